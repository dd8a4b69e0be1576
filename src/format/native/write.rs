//! Writes RON by hand, because a grid should stand one row to a line and a small piece on one line.

use super::VERSION;
use crate::fit::Fit;
use crate::fold::Fold;
use crate::geometry::{Cell, Grid};
use crate::limits::{FILE_BYTES, TooLarge};
use crate::pack::{Count, Pack, PackPlacement, Piece};
use crate::puzzle::{Document, Puzzle};

impl Document {
    /// The text of a puzzle file. One that would be too large to read back is refused.
    pub fn to_ron(&self) -> Result<String, TooLarge> {
        let mut out = Writer::default();
        out.nested("(", ")", |out| {
            out.line(&format!("version: {VERSION},"));
            if !self.title.is_empty() {
                out.line(&format!("title: {},", quoted(&self.title)));
            }
            out.nested(&format!("puzzle: {}(", self.puzzle.kind().name()), "),", |out| match &self.puzzle {
                Puzzle::Fit(fit) => out.fit(fit),
                Puzzle::Fold(fold) => out.fold(fold),
                Puzzle::Pack(pack) => out.pack(pack),
            });
        });
        FILE_BYTES.check(out.text.len())?;
        Ok(out.text)
    }
}

#[derive(Default)]
struct Writer {
    text: String,
    depth: usize,
}

impl Writer {
    fn line(&mut self, line: &str) {
        self.text.extend(std::iter::repeat_n("    ", self.depth).chain([line, "\n"]));
    }

    fn nested(&mut self, open: &str, close: &str, inside: impl FnOnce(&mut Self)) {
        self.line(open);
        self.depth += 1;
        inside(self);
        self.depth -= 1;
        self.line(close);
    }

    fn grid(&mut self, field: &str, grid: &Grid) {
        self.nested(&format!("{field}["), "],", |out| {
            grid.text_rows().for_each(|row| out.line(&format!("\"{row}\",")))
        });
    }

    /// Left out when there are no entries.
    fn optional_list(&mut self, field: &str, entries: impl ExactSizeIterator<Item = String>) {
        if entries.len() > 0 {
            self.nested(&format!("{field}: ["), "],", |out| {
                entries.for_each(|entry| out.line(&format!("({entry}),")))
            });
        }
    }

    fn fit(&mut self, fit: &Fit) {
        self.grid("board: ", &fit.board);
        self.grid("table: ", &fit.table);
        self.line(&format!("turning: {:?},", fit.turning));
        self.optional_list(
            "played",
            fit.played
                .iter()
                .map(|played| format!("from: {}, to: {}", cells(&played.from), cells(&played.to))),
        );
    }

    fn fold(&mut self, fold: &Fold) {
        self.nested("nets: [", "],", |out| fold.nets.iter().for_each(|net| out.grid("", net)));
    }

    fn pack(&mut self, pack: &Pack) {
        self.grid("board: ", &pack.board);
        self.nested("pieces: [", "],", |out| pack.pieces.iter().for_each(|piece| out.piece(piece)));
        self.line(&format!("turning: {:?},", pack.turning));
        self.line(&format!("goal: {:?},", pack.goal));
        self.optional_list(
            "labels",
            pack.labels
                .iter()
                .map(|(&cell, text)| format!("cell: {}, text: {}", position(cell), quoted(text))),
        );
        let placement =
            |placed: &PackPlacement| format!("piece: {}, cells: {}", placed.piece, cells(&placed.cells));
        self.optional_list("given", pack.given.iter().map(placement));
        self.optional_list("played", pack.played.iter().map(placement));
    }

    fn piece(&mut self, piece: &Piece) {
        const MOST_CELLS_ON_A_LINE: usize = 36;
        let name =
            if piece.name.is_empty() { String::new() } else { format!("name: {}, ", quoted(&piece.name)) };
        let count = if piece.count == Count::Exactly(1) {
            String::new()
        } else {
            format!(", count: {:?}", piece.count)
        };
        let rows = piece.grid.text_rows().map(|row| format!("\"{row}\""));
        if piece.grid.bounds().area() <= MOST_CELLS_ON_A_LINE {
            self.line(&format!("({name}shape: [{}]{count}),", rows.collect::<Vec<_>>().join(", ")));
        } else {
            self.nested(&format!("({name}shape: ["), &format!("]{count}),"), |out| {
                rows.for_each(|row| out.line(&format!("{row},")))
            });
        }
    }
}

/// RON's strings escape as Rust's do.
fn quoted(text: &str) -> String {
    format!("{text:?}")
}

fn position(cell: Cell) -> String {
    format!("[{}, {}]", cell.row, cell.col)
}

fn cells(cells: &[Cell]) -> String {
    format!("[{}]", cells.iter().copied().map(position).collect::<Vec<_>>().join(", "))
}
