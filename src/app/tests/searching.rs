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
    window.expect("Impossible");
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
