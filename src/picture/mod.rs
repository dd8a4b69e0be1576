//! Pictures of puzzles, for the screen and for paper.
//!
//! A puzzle becomes `figures`, which `layout` arranges on pages: one drawing list that the window
//! paints and that `svg` writes. PNG and PDF are rendered from the SVG.

mod booklet;
mod drawing;
mod error;
mod figures;
mod fonts;
mod layout;
mod nets;
pub(crate) mod palette;
mod render;
pub(crate) mod rounded;
mod svg;
#[cfg(test)]
mod tests;

pub(crate) use booklet::Inks;
pub(crate) use drawing::{Item, Page, Pen, Point};
pub(crate) use error::PictureError;
pub(crate) use fonts::{BOLD_FONT, FontFile, REGULAR_FONT, bold_korean_font, missing_characters};
pub(crate) use layout::Paper;
pub(crate) use render::{FileType, Pixels, icon, pixels};

use crate::pack::{Goal, Pack, PackPlacement, Packing, Status};
use crate::puzzle::{Document, Puzzle};
use layout::Plan;

pub(crate) const CELL_SIZES_MM: std::ops::RangeInclusive<f32> = 2.0..=200.0;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Options {
    /// Without paper, the picture is in colour and as large as it needs to be.
    pub paper: Option<Paper>,
    /// Without it, a size that suits the page.
    pub cell_mm: Option<f32>,
    pub solved: bool,
    /// Pack: the solution to draw when `solved`, since finding one may take long.
    pub packing: Vec<PackPlacement>,
    /// Pack: why there is none.
    pub no_solution: Option<String>,
    /// Pack: print its cards instead.
    pub booklet: Option<Inks>,
    /// Fold: only this net.
    pub net: Option<usize>,
    /// Fold: which of a net's boxes.
    pub folding: usize,
}

impl Options {
    /// With what a search of `pack` found. `None` if it was stopped with nothing to show.
    pub fn with_packing(self, pack: &Pack, packing: &Packing) -> Option<Self> {
        (packing.status() != Status::Stopped || pack.goal == Goal::Most).then(|| Self {
            packing: packing.placements().to_vec(),
            no_solution: packing.reason(),
            ..self
        })
    }

    /// A picture shows the pieces played so far; paper is for starting from the beginning.
    fn shows_progress(&self) -> bool {
        self.paper.is_none()
    }
}

pub(crate) fn pages(document: &Document, options: &Options) -> Result<Vec<Page>, PictureError> {
    if let Some(inks) = options.booklet {
        return booklet::pages(document, inks, options);
    }
    let plan: Plan = match &document.puzzle {
        Puzzle::Fit(fit) => figures::of_fit(fit, options)?,
        Puzzle::Fold(fold) => nets::of_fold(fold, options)?,
        Puzzle::Pack(pack) => figures::of_pack(pack, options)?,
    };
    let is_key = options.solved && matches!(document.puzzle, Puzzle::Fold(_)) && plan.figures.len() > 1;
    let title = match (is_key, document.title.as_str()) {
        (false, title) => title.to_owned(),
        (true, "") => "Answer key".to_owned(),
        (true, title) => format!("{title} (answer key)"),
    };
    plan.into_pages(&title, options)
}
