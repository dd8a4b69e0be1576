//! Writes RON by hand, because a grid should stand one row to a line and a small piece on one line.

use crate::geometry::{Cell, Grid};

pub(super) struct Writer {
    text: String,
    depth: usize,
    version: u64,
}

impl Writer {
    /// Its lines start `depth` steps in.
    pub fn indented(depth: usize) -> Self {
        Self { text: String::new(), depth, version: 1 }
    }

    /// Notes that the file uses a field which came with `version`.
    pub fn needs_version(&mut self, version: u64) {
        self.version = self.version.max(version);
    }

    /// The oldest format version that has every field written so far.
    pub fn version(&self) -> u64 {
        self.version
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn line(&mut self, line: &str) {
        self.text.push_str(&"    ".repeat(self.depth));
        self.text.push_str(line);
        self.text.push('\n');
    }

    pub fn nested(&mut self, open: &str, close: &str, inside: impl FnOnce(&mut Self)) {
        self.line(open);
        self.depth += 1;
        inside(self);
        self.depth -= 1;
        self.line(close);
    }

    /// The rows of `grid` as a list, between `before` and `after`.
    pub fn rows(&mut self, before: &str, grid: &Grid, after: &str) {
        self.nested(&format!("{before}["), &format!("]{after},"), |out| {
            for row in grid.text_rows() {
                out.line(&format!("\"{row}\","));
            }
        });
    }

    pub fn grid(&mut self, field: &str, grid: &Grid) {
        self.rows(&format!("{field}: "), grid, "");
    }

    /// Each entry is a struct's fields, on one line. The list is left out when there are none.
    pub fn optional_list(&mut self, field: &str, entries: impl ExactSizeIterator<Item = String>) {
        if entries.len() > 0 {
            self.nested(&format!("{field}: ["), "],", |out| {
                for entry in entries {
                    out.line(&format!("({entry}),"));
                }
            });
        }
    }
}

/// RON's strings escape as Rust's do.
pub(super) fn quoted(text: &str) -> String {
    format!("{text:?}")
}

pub(super) fn position(cell: Cell) -> String {
    format!("[{}, {}]", cell.row, cell.col)
}

pub(super) fn positions(cells: &[Cell]) -> String {
    format!("[{}]", cells.iter().copied().map(position).collect::<Vec<_>>().join(", "))
}
