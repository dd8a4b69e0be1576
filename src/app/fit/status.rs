//! What the Fit tab says.

use super::{FitView, Part, Shown};
use crate::app::command::{Action, Tool};
use crate::app::widgets::status::{Status, Tone};
use crate::fit::FitSolution;
use crate::geometry::{Cell, Shape, Turn, Turning};
use crate::words::{counted, grouped, letters};

/// Finding a piece's turn has to fit within a frame.
const MOST_CELLS_COMPARED: usize = 2_500;

impl FitView {
    pub(super) fn describe(&self, tool: Tool, gives_outlook: bool) -> Status {
        if let Some(message) = self.best.failure().or(self.survey.failure()) {
            Status::failure(message)
        } else if let Some(solution) = self.solution() {
            let detail = self
                .pointed_at
                .map_or_else(|| summary(solution), |part| about(part, solution, self.fit.turning));
            Status::new(solution.headline(), detail)
                .with(Some(Action::TakeOver).filter(|_| solution.filled() > 0))
        } else if self.shown != Shown::Nothing && self.best().is_none() {
            Status::new("Solving…", "Matching the pieces with the holes.").toned(Tone::Busy(None))
        } else if tool == Tool::Move || !self.fit.played.is_empty() {
            self.describe_play(tool, gives_outlook)
        } else if self.parts.holes.len() == 0 || self.parts.pieces.len() == 0 {
            Status::new(
                "Draw holes on the board and pieces on the table",
                "Click or drag to draw; the right button empties cells. Or paste the judge's two lists.",
            )
        } else {
            Status::new(
                "Ready to solve",
                "Press Solve, or choose Move and try it yourself. Click or drag to draw, or paste the judge's two lists.",
            )
        }
    }

    fn describe_play(&self, tool: Tool, gives_outlook: bool) -> Status {
        let filled = self.fit.played_cells();
        let Some(best) = self.best().map(FitSolution::filled) else {
            return Status::new(counted(filled, "cell") + " filled", "");
        };
        let progress = format!("{} of {}", grouped(filled), counted(best, "cell"));
        let reset = Some(Action::Reset).filter(|_| filled > 0);
        if let Some(status) = self.hand.status(&progress, self.misfit().as_deref()) {
            status
        } else if best == 0 {
            Status::new("No piece fills any hole", "Press Solve and point at a piece to see why.")
        } else if filled == best {
            Status::new(format!("Finished: {progress}"), "That is the best possible score. Well done.")
                .toned(Tone::Good)
                .with(reset)
        } else if let Some(complaint) = &self.hand.complaint {
            Status::new(progress, complaint).with(reset)
        } else if let Some((piece, _)) = self.hint() {
            Status::new(progress, format!("Hint: piece {} fills the marked hole.", letters(piece)))
                .with([Action::FollowHint])
                .with(reset)
        } else {
            let outlook = if gives_outlook { "It can still be finished. " } else { "" };
            let how = if tool == Tool::Move {
                "Drag a piece into a hole that it fills exactly, or click to pick it up."
            } else {
                "Choose Move to go on placing pieces."
            };
            Status::new(progress, format!("{outlook}{how}")).with(reset)
        }
    }
}

fn summary(solution: &FitSolution) -> String {
    let (pieces, placed) = (solution.pieces.len(), solution.pairs().count());
    let mut leftovers = (0..pieces).filter_map(|piece| Some((piece, solution.hole_of(piece).err()?)));
    let left = match (pieces - placed, leftovers.next()) {
        (1, Some((piece, why))) => format!(" Piece {} is left over: {}.", letters(piece), why.of_piece()),
        _ => String::new(),
    };
    format!(
        "{} of {} placed.{left} Point at a piece or a hole to see its partner, or why it has none.",
        grouped(placed),
        counted(pieces, "piece")
    )
}

/// How a piece was turned to fill its hole, as words that follow "fills the hole".
fn turn_in_words(from: &[Cell], to: &[Cell], turning: Turning) -> String {
    let turn =
        (from.len() <= MOST_CELLS_COMPARED).then(|| Shape::of(from).turn_onto(&Shape::of(to), turning));
    match turn.flatten() {
        None => String::new(),
        Some(Turn::NONE) => ", unturned".to_owned(),
        Some(Turn::FLIP) => ", flipped left to right".to_owned(),
        Some(Turn { flip, quarters }) => format!(
            ", {}turned {}° clockwise",
            if flip { "flipped left to right and " } else { "" },
            u32::from(quarters) * 90
        ),
    }
}

fn about(part: Part, solution: &FitSolution, turning: Turning) -> String {
    let pair = |piece: usize, hole: usize| {
        let (from, to) = (solution.pieces.cells(piece), solution.holes.cells(hole));
        format!(
            "Piece {} ({}, at {}) fills the hole at {}{}.",
            letters(piece),
            counted(from.len(), "cell"),
            from[0],
            to[0],
            turn_in_words(from, to, turning)
        )
    };
    match part {
        Part::Piece(piece) => solution.hole_of(piece).map_or_else(
            |why| format!("Piece {} is left over: {}.", letters(piece), why.of_piece()),
            |hole| pair(piece, hole),
        ),
        Part::Hole(hole) => solution.piece_of(hole).map_or_else(
            |why| format!("This hole stays empty: {}.", why.of_hole()),
            |piece| pair(piece, hole),
        ),
    }
}
