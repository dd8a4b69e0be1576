use rustc_hash::FxHashSet;

use super::Cell;

/// A bend in an outline, which is walked with the shape on the right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Corner {
    /// The cell whose edge leads into the bend.
    pub cell: Cell,
    /// The direction of that edge, as an index into [`Cell::STEPS`].
    pub heading: usize,
    pub convex: bool,
}

/// The closed loops round a set of cells and round the gaps inside it.
pub(crate) fn outline(cells: &[Cell]) -> Vec<Vec<Corner>> {
    const RIGHTWARD: usize = 1;
    let inside: FxHashSet<Cell> = cells.iter().copied().collect();
    let mut walked_tops = FxHashSet::default();
    let mut loops = Vec::new();
    // Every loop runs along the top of some cell.
    for &start in cells {
        if inside.contains(&(start + Cell::STEPS[0])) || walked_tops.contains(&start) {
            continue;
        }
        let (mut cell, mut heading, mut corners) = (start, RIGHTWARD, Vec::new());
        while heading != RIGHTWARD || walked_tops.insert(cell) {
            let left = (heading + 3) % 4;
            let ahead = cell + Cell::STEPS[heading];
            if !inside.contains(&ahead) {
                corners.push(Corner { cell, heading, convex: true });
                heading = (heading + 1) % 4;
            } else if inside.contains(&(ahead + Cell::STEPS[left])) {
                corners.push(Corner { cell, heading, convex: false });
                cell = ahead + Cell::STEPS[left];
                heading = left;
            } else {
                cell = ahead;
            }
        }
        loops.push(corners);
    }
    loops
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::{Grid, Mark};

    fn corners_by_loop(rows: &[&str]) -> Vec<usize> {
        let cells: Vec<_> = Grid::from_rows(rows).unwrap().cells(Mark::Filled).collect();
        outline(&cells).iter().map(Vec::len).collect()
    }

    #[test]
    fn loops_follow_edges_and_do_not_cross_at_shared_corners() {
        assert_eq!(corners_by_loop(&["#.", "##"]), [6]);
        assert_eq!(corners_by_loop(&["###", "#.#", "###"]), [4, 4]);
        assert_eq!(corners_by_loop(&["#.", ".#"]), [4, 4]);
    }
}
