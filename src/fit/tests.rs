use proptest::prelude::*;

use super::matching::Leftover;
use super::*;
use crate::geometry::Misfit;
use crate::geometry::Shape;

fn fit(board: &[&str], table: &[&str], turning: Turning) -> Fit {
    Fit::new(Grid::from_rows(board).unwrap(), Grid::from_rows(table).unwrap(), turning).unwrap()
}

/// Merges neighbours until nothing changes, sharing no code with `Regions`.
fn naive_parts(grid: &Grid, mark: Mark) -> Vec<Vec<Cell>> {
    let mut parts: Vec<Vec<Cell>> = Vec::new();
    for cell in grid.cells(mark) {
        let touches = |part: &Vec<Cell>| part.iter().any(|other| other.neighbours().contains(&cell));
        let (touching, apart): (Vec<_>, Vec<_>) = parts.into_iter().partition(touches);
        parts = apart;
        parts.push(touching.into_iter().flatten().chain([cell]).collect());
    }
    parts
}

fn naive_answer(fit: &Fit) -> usize {
    let mut pieces = naive_parts(&fit.table, Mark::Filled);
    let mut filled = 0;
    for hole in naive_parts(&fit.board, Mark::Empty) {
        let fits = |piece: &Vec<Cell>| Shape::of(piece).orientations(fit.turning).contains(&Shape::of(&hole));
        if let Some(index) = pieces.iter().position(fits) {
            filled += pieces.remove(index).len();
        }
    }
    filled
}

fn grids(share_filled: f64) -> impl Strategy<Value = Grid> {
    let mark = prop::bool::weighted(share_filled).prop_map(|filled| if filled { '#' } else { '.' });
    let rows = move |cols: usize| prop::collection::vec(prop::collection::vec(mark.clone(), cols), 1..14);
    (1..14usize)
        .prop_flat_map(rows)
        .prop_map(|rows| Grid::from_rows(rows.iter().map(String::from_iter)).unwrap())
}

proptest! {
    #![proptest_config(crate::seeded::cases(600))]

    #[test]
    fn agrees_with_a_naive_solver_and_places_legally(
        board in grids(0.6),
        table in grids(0.4),
        turning in prop::sample::select(&[Turning::Fixed, Turning::Rotate, Turning::RotateAndFlip][..]),
    ) {
        let mut puzzle = Fit::new(board, table, turning).unwrap();
        let solution = puzzle.solve();
        prop_assert_eq!(solution.filled(), naive_answer(&puzzle));
        puzzle.played = solution.placements().map(Arc::new).collect();
        prop_assert_eq!(puzzle.drop_invalid_played(), None);
        prop_assert_eq!(puzzle.played_cells(), solution.filled());
    }
}

#[test]
fn leftovers_say_why() {
    let reason = |board, table, turning, piece| fit(board, table, turning).solve().hole_of(piece);
    assert_eq!(reason(&["..."], &["##"], Turning::Rotate, 0), Err(Leftover::NoSuchShape));
    assert_eq!(reason(&[".#"], &["#.#"], Turning::Rotate, 1), Err(Leftover::Taken));
    assert_eq!(reason(&[".."], &["#", "#"], Turning::Fixed, 0), Err(Leftover::NeedsRotation));
    assert_eq!(reason(&["...", "##."], &["###", "#.."], Turning::Rotate, 0), Err(Leftover::NeedsFlip));
}

#[test]
fn solving_keeps_played_pieces_and_edits_drop_only_broken_ones() {
    let mut puzzle = fit(&[".#.#"], &["#.#."], Turning::Rotate);
    let crossed =
        |from, to| Arc::new(FitPlacement { from: vec![Cell::new(0, from)], to: vec![Cell::new(0, to)] });
    puzzle.played = vec![crossed(0, 2)];
    puzzle.played = puzzle.solve_from_played().placements().map(Arc::new).collect();
    assert_eq!(puzzle.played, [crossed(0, 2), crossed(2, 0)]);
    let before = puzzle.clone();
    puzzle.board.paint([Cell::new(0, 3)], Mark::Empty);
    let mut edited = puzzle.clone();
    edited.drop_played_spoiled_since(&before);
    assert_eq!(edited.played, [crossed(2, 0)]);
    assert_eq!(puzzle.drop_invalid_played(), Some(0));
    assert_eq!(puzzle.played, [crossed(2, 0)]);
    assert_eq!(puzzle.check_drop(Cell::new(0, 0), &[Cell::new(0, 2)]), Err(Misfit::LeavesGap));
    assert_eq!(
        puzzle.check_drop(Cell::new(0, 0), &[Cell::new(0, 0)]),
        Err(Misfit::Overlaps(Cell::new(0, 2)))
    );
}

proptest! {
    #![proptest_config(crate::seeded::cases(256))]

    #[test]
    fn looking_only_near_an_edit_drops_what_a_full_check_drops(seed: u64, row in 0..14, col in 0..14, on_board: bool) {
        let crate::Puzzle::Fit(mut before) = crate::puzzle::generate(crate::Kind::Fit, 14, seed).puzzle else { panic!() };
        before.played = before.solve().placements().map(Arc::new).collect();
        let mut edited = before.clone();
        let grid = if on_board { &mut edited.board } else { &mut edited.table };
        let cell = Cell::new(row, col);
        grid.paint([cell], if grid.is_filled(cell) { Mark::Empty } else { Mark::Filled });
        let mut checked = edited.clone();
        checked.drop_invalid_played();
        edited.drop_played_spoiled_since(&before);
        prop_assert_eq!(edited, checked);
    }
}
