//! A Fit puzzle in a file.

use serde::Deserialize;

use super::fields::{List, Position, Rows, sorted};
use super::turning::{self, Turning};
use super::writer::{Writer, positions};
use crate::fit::{self as model, FitPlacement};
use crate::format::error::Cause;
use crate::invalid::BadEntry;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Fit {
    board: Rows,
    table: Rows,
    #[serde(default = "Turning::in_fit")]
    turning: Turning,
    #[serde(default)]
    played: List<Move>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Move {
    from: Vec<Position>,
    to: Vec<Position>,
}

impl Fit {
    pub fn into_model(self) -> Result<model::Fit, Cause> {
        let mut fit = model::Fit::new(self.board.0, self.table.0, self.turning.into_model())?;
        fit.played = self.played.0.into_iter().map(|played| played.into_model().into()).collect();
        match fit.drop_invalid_played() {
            Some(index) => Err(Cause::Placement { list: "played", index, cause: BadEntry::FillsNoHole }),
            None => Ok(fit),
        }
    }
}

impl Move {
    fn into_model(self) -> FitPlacement {
        FitPlacement { from: sorted(self.from), to: sorted(self.to) }
    }
}

pub(super) fn write(out: &mut Writer, fit: &model::Fit) {
    out.grid("board", &fit.board);
    out.grid("table", &fit.table);
    turning::write(out, fit.turning);
    let entry =
        |played: &FitPlacement| format!("from: {}, to: {}", positions(&played.from), positions(&played.to));
    out.optional_list("played", fit.played.iter().map(|played| entry(played)));
}
