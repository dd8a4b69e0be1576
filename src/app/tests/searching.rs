use super::*;

/// Counting its solutions takes far longer than any test.
const ENDLESS: &str = include_str!("../../../puzzles/pack-hexominoes.ron");

#[test]
fn stop_ends_a_search_that_went_on_behind_another_tab() {
    let home = home();
    let mut window = Window::with_file(home.path(), ENDLESS);
    window.click("Count");
    window.expect("Counting…");
    window.ctrl(Key::Num1);
    window.ctrl(Key::Num9);
    assert!(window.shows("Counting…"));
    window.click("Stop");
    window.expect("The count is not known");
}

#[test]
fn an_edit_during_a_search_drops_it() {
    let home = home();
    let mut window = Window::with_file(home.path(), ENDLESS);
    window.click("Draw");
    window.click("Count");
    window.expect("Counting…");
    window.click_cell("Board", 0, 0);
    assert!(!window.shows("Counting…") && !window.shows("Stop"));
    window.click("Solve");
    window.expect("The pieces have 210 cells and the board has 209");
}

#[test]
fn an_impossible_puzzle_is_not_blamed_on_the_played_pieces() {
    let home = home();
    let odd = r###"(version: 1, puzzle: Pack(board: ["....."], pieces: [(shape: ["##"], count: Unlimited)],
        played: [(piece: 0, cells: [[0, 0], [0, 1]])]))"###;
    let mut window = Window::with_file(home.path(), odd);
    window.click("Solve");
    window.expect("Impossible");
    assert!(!window.shows("your pieces"));
}

#[test]
fn a_proof_stays_on_the_board_and_gives_the_sum_of_a_held_piece() {
    let home = home();
    let bars = r####"(version: 1, puzzle: Pack(board: ["#....", ".....", ".....", ".....", "....."],
        pieces: [(shape: ["###"], count: Unlimited)], played: [(piece: 0, cells: [[2, 0], [2, 1], [2, 2]])]))"####;
    let mut window = Window::with_file(home.path(), bars);
    window.click("Solve");
    window.expect("Every piece covers a sum of 0, but the board adds up to");
    window.click_cell("Board", 2, 1);
    window.expect("Here this piece covers a sum of 0");
    window.click_cell("Board", 3, 2);
    window.expect("The whole board:");
    window.click("Hide the proof");
    assert!(!window.shows("The whole board:"));
}

#[test]
fn a_proof_in_two_colours_counts_cells_and_has_no_negative_number() {
    let home = home();
    let dominoes = r####"(version: 1, puzzle: Pack(board: [".#..", "....", "....", "..#."],
        pieces: [(shape: ["##"], count: Unlimited)], played: [(piece: 0, cells: [[1, 0], [1, 1]])]))"####;
    let mut window = Window::with_file(home.path(), dominoes);
    window.click("Solve");
    window.expect("as many dark cells as light ones, but the board has 8 dark and 6 light cells.");
    window.click_cell("Board", 1, 1);
    window.expect("Here this piece covers 1 dark and 1 light cell");
    assert!(window.shows("The whole board: 8 dark and 6 light cells") && !window.shows("−"));
}

#[test]
fn the_gallery_picks_a_solution() {
    let home = home();
    let strip = r###"(version: 1, puzzle: Pack(board: [".....", "....."], pieces: [(shape: ["##"], count: Unlimited)]))"###;
    let mut window = Window::with_file(home.path(), strip);
    window.click("Count");
    window.expect("1 of 5");
    window.click("Gallery");
    window.click("Solution 3");
    window.click("Close gallery");
    window.expect("3 of 5");
}
