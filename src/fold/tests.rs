use std::collections::BTreeSet;
use std::sync::Mutex;

use super::*;
use crate::control::Control;
use crate::geometry::{Shape, Turning};

fn verdict(rows: &[&str]) -> Verdict {
    Judge::default().verdict(&Grid::from_rows(rows).unwrap()).unwrap()
}

fn nets(first: &str, second: Option<&str>, threads: usize) -> Vec<Shape> {
    let found = Mutex::new(Vec::new());
    let search = NetSearch::new(first.parse().unwrap(), second.map(|sides| sides.parse().unwrap())).unwrap();
    let keep = |cells: &[_]| found.lock().unwrap().push(Shape::of(cells).canonical(Turning::RotateAndFlip));
    let count = search.run(&Control::new().with_threads(threads), &keep).unwrap();
    let mut found = found.into_inner().unwrap();
    assert_eq!(found.len() as u64, count);
    found.sort();
    found
}

#[test]
fn listing_and_judging_agree_on_every_polyomino() {
    for (size, sides, published) in [(6, "1x1x1", 11), (10, "1x1x2", 723)] {
        let mut judge = Judge::default();
        let mut folding = Shape::polyominoes(size, Turning::RotateAndFlip);
        folding.retain(|shape| {
            let verdict = judge.verdict(&Grid::around(shape.cells(), 0)).unwrap();
            assert_eq!(verdict.reason().is_none(), verdict.folds());
            verdict.folds()
        });
        assert_eq!(folding.len(), published);
        assert_eq!(nets(sides, None, 1), folding);
        assert_eq!(nets(sides, None, 3), folding);
    }
}

#[test]
fn common_nets_make_both_boxes_exactly() {
    let common = nets("1x1x5", Some("1x2x3"), 2);
    assert_eq!(common.iter().collect::<BTreeSet<_>>().len(), 2263);
    assert_eq!(common.len(), 2263);
    let mut judge = Judge::default();
    for shape in common {
        let verdict = judge.verdict(&Grid::around(shape.cells(), 1)).unwrap();
        assert_eq!(verdict.foldings().iter().map(Folding::sides).collect::<Vec<_>>(), [[1, 1, 5], [1, 2, 3]]);
        for folding in verdict.foldings() {
            assert!(folding.gaps.is_empty() && folding.clashes().is_empty());
            let cells = shape.cells();
            let cut_edges =
                cells.iter().flat_map(|cell| cell.neighbours()).filter(|next| !cells.contains(next));
            assert_eq!(folding.seams().len() * 2, cut_edges.count());
        }
    }
    assert!(nets("1x1x1", Some("1x1x2"), 1).is_empty());
}

#[test]
fn the_drawn_side_ends_up_outside() {
    assert_eq!(verdict(&[".#..", "####", ".#.."]).foldings()[0].faces(), [".U..", "LFRB", ".D.."]);
}

#[test]
fn every_no_has_its_reason() {
    let reason = |rows| verdict(rows).reason().unwrap();
    assert_eq!(reason(&["..."]), "Nothing is drawn.");
    assert!(reason(&["###.###"]).contains("2 separate parts"));
    assert!(reason(&["#######"]).contains("6 (a cube) and 10 (a 1×1×2 box)"));
    assert!(reason(&["###", "###"]).starts_with("Four squares lie round one corner"));
    assert!(reason(&["#..#", "####"]).contains("both land on the top face, and the bottom face stays open"));
    assert!(reason(&["##########"]).starts_with("It comes closest to a 1×1×2 box"));
}

#[test]
fn the_largest_nets_are_answered_and_larger_ones_refused() {
    let (a, b, c) = (10, 20, 26);
    let cross = Grid::from_fn(2 * a + b, 2 * (a + c), |cell| {
        let inside = (a..a + b).contains(&(cell.row as usize)) || (cell.col as usize) < c;
        if inside { crate::geometry::Mark::Filled } else { crate::geometry::Mark::Empty }
    });
    assert_eq!(Judge::default().verdict(&cross).unwrap().foldings()[0].sides(), [a, b, c]);
    let too_many = Grid::of_mark(45, 45, crate::geometry::Mark::Filled);
    assert!(Judge::default().verdict(&too_many).unwrap_err().to_string().contains("2,000 squares"));
}
