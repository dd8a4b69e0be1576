//! Fold: whether a net folds into a box, which nets do, and the questions that are asked about them.

mod answer;
mod cube_view;
mod english;
mod folding;
mod frame;
mod hinged;
mod listing;
mod marks;
mod net;
mod outline;
mod question;
mod sides;
mod surface;
#[cfg(test)]
mod tests;
mod verdict;
mod whole_faces;

pub(crate) use answer::SolvedNet;
pub(crate) use cube_view::{CubeView, Miss};
pub use folding::Folding;
pub(crate) use folding::{Edge, Square};
pub(crate) use frame::{Face, Frame, Vector};
pub(crate) use listing::NetSearch;
pub(crate) use marks::{FaceMark, Marks, Symbol};
pub(crate) use net::Net;
pub(crate) use outline::{GridPoint, Outline, Run};
pub(crate) use question::{Choice, Question, QuestionKind};
pub(crate) use sides::{BoxShape, Sides};
pub use verdict::Verdict;
pub(crate) use verdict::{Clash, Flaw, Judge, NearestBox};
pub(crate) use whole_faces::{WholeFaceNet, whole_face_nets};

use std::collections::BTreeMap;

use crate::geometry::Grid;
use crate::invalid::Invalid;
use crate::limits::{LIST_ENTRIES, TooLarge};

/// One or more nets, each the filled cells of a grid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fold {
    /// Never empty.
    pub(crate) nets: Vec<Grid>,
    /// Whether the nets are to make a box with no lid.
    pub(crate) open: bool,
    /// The nets that are more than a grid, by their place.
    annotated: BTreeMap<usize, Net>,
}

impl Fold {
    /// Needs at least one net.
    pub fn new(nets: Vec<Grid>) -> Result<Self, Invalid> {
        if nets.is_empty() {
            return Err(Invalid::NoNets);
        }
        LIST_ENTRIES.check(nets.len())?;
        let nets: Vec<Grid> = nets.into_iter().map(Grid::without_optional_cells).collect::<Result<_, _>>()?;
        Ok(Self::of_nets(nets.into_iter().map(Net::from).collect()))
    }

    /// Of closed boxes. There must be at least one net, and no optional cell.
    pub(crate) fn of_nets(nets: Vec<Net>) -> Self {
        let grids = nets.iter().map(|net| net.grid.clone()).collect();
        let annotated = nets.into_iter().enumerate().filter(|(_, net)| *net != Net::from(net.grid.clone()));
        Self { nets: grids, open: false, annotated: annotated.collect() }
    }

    pub(crate) fn net(&self, index: usize) -> Net {
        let annotated = self.annotated.get(&index).filter(|net| net.grid == self.nets[index]);
        annotated.cloned().unwrap_or_else(|| Net::from(self.nets[index].clone()))
    }

    /// A verdict for each net, in order. A net of more than 2,000 squares is refused.
    pub fn solve(&self) -> impl Iterator<Item = Result<Verdict, TooLarge>> + '_ {
        let mut judge = Judge::new(self.open);
        self.nets.iter().map(move |net| judge.verdict(net))
    }
}
