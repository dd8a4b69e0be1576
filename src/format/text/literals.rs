//! Nested lists in any language: brackets that hold rows, which are brackets or strings that hold cells.

use super::Found;
use super::marks::{is_mark, word_mark};
use crate::format::Budget;
use crate::format::error::{AtLine, Cause, ReadError};
use crate::geometry::{GridBuilder, Mark};
use crate::limits::{GRID_SIDE, NESTING};
use crate::words::shortened;

/// A bracket that is open, and what has been met directly inside it.
#[derive(Default)]
struct List {
    bracket: u8,
    start: usize,
    line: usize,
    /// Round brackets make a list only after a word such as `arrayOf`, or when they hold several rows.
    is_call: bool,
    /// As in `grid[0]`.
    is_index: bool,
    cells: Vec<Mark>,
    grid: GridBuilder,
    rows: usize,
    marks: usize,
    strays: usize,
    /// It holds operators or grids, so it is neither a row nor a grid.
    is_code: bool,
    /// As in `[(0, 0)]`, which is a list of one position and no grid.
    holds_tuple: bool,
    fault: Option<ReadError>,
}

struct Scanner<'a> {
    text: &'a str,
    at: usize,
    line: usize,
    top: List,
    outer: Vec<List>,
    found: Vec<Found>,
    budget: Budget,
}

pub(super) fn find(text: &str) -> Result<Vec<Found>, ReadError> {
    let mut scanner = Scanner {
        text,
        at: 0,
        line: 1,
        top: List::default(),
        outer: Vec::new(),
        found: Vec::new(),
        budget: Budget::default(),
    };
    if text.contains(['[', '{', '(']) {
        scanner.scan()?;
    }
    Ok(scanner.found)
}

impl<'a> Scanner<'a> {
    fn scan(&mut self) -> Result<(), ReadError> {
        while let Some(&byte) = self.text.as_bytes().get(self.at) {
            match byte {
                b'\n' => (self.at, self.line) = (self.at + 1, self.line + 1),
                b' ' | b'\t' | b',' => self.at += 1,
                b'[' | b'{' | b'(' => self.open(byte)?,
                b']' | b'}' | b')' => self.close(byte)?,
                b';' if self.top.bracket == b'[' => {
                    self.top.end_row(self.line);
                    self.at += 1;
                }
                _ if self.skip_comment() => {}
                b'"' | b'\'' => self.quoted(byte),
                _ => self.word(),
            }
        }
        let mut open = self.outer.iter().chain([&self.top]).skip(1);
        let cut_short = open.find(|list| list.marks > 0 && (list.rows > 0 || list.bracket != b'('));
        cut_short.map_or(Ok(()), |list| Err(Cause::Unclosed.at(list.line)))
    }

    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    fn skip_comment(&mut self) -> bool {
        let rest = self.rest();
        let end = match rest.as_bytes() {
            [b'/', b'*', ..] => "*/",
            [b'/', b'/', ..] | [b'-', b'-', b' ', ..] | [b'%', b' ', ..] => "\n",
            // Not `Case #1`, `C#` or the mark in `[#, .]`.
            [b'#', next, ..]
                if !b"0123456789,]})".contains(next)
                    && !self.text[..self.at].ends_with(char::is_alphanumeric) =>
            {
                "\n"
            }
            _ => return false,
        };
        let length =
            rest.find(end).map_or(rest.len(), |place| if end == "\n" { place } else { place + end.len() });
        self.line += rest[..length].matches('\n').count();
        self.at += length;
        true
    }

    /// A word, or one character of anything else. A word that leads into a bracket only names its type.
    fn word(&mut self) {
        let rest = self.rest();
        let first = rest.chars().next().map_or(1, char::len_utf8);
        let in_word = |next: char| next.is_alphanumeric() || "_.-#?!<>:&".contains(next);
        if !rest.starts_with(in_word) {
            self.top.is_code |= rest.starts_with(['*', '=', '+', '/']);
            self.at += first;
            return;
        }
        let word = &rest[..rest.find(|next| !in_word(next)).unwrap_or(rest.len())];
        self.at += word.len();
        let names_type = word == "new" || self.rest().trim_start_matches(' ').starts_with(['[', '{', '(']);
        if word_mark(word).is_some() || !names_type {
            self.top.add_cell(word, self.line);
        }
    }

    fn quoted(&mut self, quote: u8) {
        let rest = &self.rest()[1..];
        let length = rest.bytes().position(|byte| byte == quote || b"\n[]{}".contains(&byte));
        self.at += 1;
        // Quotes round a whole list, and apostrophes, are passed over.
        let Some(inside) =
            length.filter(|&length| rest.as_bytes()[length] == quote).map(|length| &rest[..length])
        else {
            return;
        };
        self.at += inside.len() + 1;
        let cells = || inside.chars().filter(|next| !" ,".contains(*next));
        if word_mark(inside).is_none() && 2 * cells().filter(|&next| is_mark(next)).count() > cells().count()
        {
            let mut row = List::default();
            cells().for_each(|cell| row.add_cell(cell.encode_utf8(&mut [0; 4]), self.line));
            self.top.add_row(row, self.line);
        } else {
            self.top.add_cell(inside, self.line);
        }
    }

    fn open(&mut self, bracket: u8) -> Result<(), ReadError> {
        NESTING.check(self.outer.len() + 1).at_line(self.line)?;
        let before = &self.text[..self.at];
        let word = before
            .rsplit(|last: char| !last.is_ascii_alphanumeric() && !"_.<>".contains(last))
            .next()
            .unwrap_or_default();
        let is_call = bracket == b'('
            && !["array", "list", "vec"].iter().any(|name| word.to_ascii_lowercase().contains(name));
        let is_index = bracket == b'[' && (!word.is_empty() || before.ends_with(']'));
        let list = List { bracket, start: self.at, line: self.line, is_call, is_index, ..List::default() };
        self.outer.push(std::mem::replace(&mut self.top, list));
        self.at += 1;
        Ok(())
    }

    fn close(&mut self, bracket: u8) -> Result<(), ReadError> {
        self.at += 1;
        let Some(outer) = self.outer.pop() else {
            let stray = std::mem::take(&mut self.top);
            return if stray.rows > 1 && stray.marks > 1 {
                Err(Cause::Unopened.at(self.line))
            } else {
                Ok(())
            };
        };
        let mut list = std::mem::replace(&mut self.top, outer);
        let matches = [b"[]", b"{}", b"()"].contains(&&[list.bracket, bracket]);
        if !matches && list.rows > 0 && list.marks > 0 {
            return Err(Cause::Unclosed.at(list.line));
        }
        if list.rows == 0 {
            if !list.is_index || list.cells.len() > 1 {
                self.top.add_row(list, self.line);
            }
            return Ok(());
        }
        self.top.is_code = true;
        let is_list = list.rows > 1 || !(list.is_call || list.holds_tuple || !list.cells.is_empty());
        let has_arguments = list.is_code || (list.is_call && !list.cells.is_empty());
        if is_list && !has_arguments && list.marks > 0 && list.marks >= list.strays {
            list.end_row(self.line);
            let grid = list.fault.map_or_else(|| list.grid.finish().at_line(list.line), Err);
            self.budget.spend(grid.as_ref().map_or(0, |grid| grid.bounds().area())).at_line(list.line)?;
            self.found.push(Found { bytes: list.start..self.at, line: list.line, grid, is_stacked: false });
        }
        Ok(())
    }
}

impl List {
    fn add_cell(&mut self, word: &str, line: usize) {
        let mark = word_mark(word);
        if mark.is_some() {
            self.marks += 1;
        } else {
            self.strays += 1;
            self.fault.get_or_insert_with(|| Cause::StrayCell(shortened(word, 20)).at(line));
        }
        if self.cells.len() <= GRID_SIDE.most {
            self.cells.push(mark.unwrap_or(Mark::Empty));
        }
    }

    fn add_row(&mut self, row: List, line: usize) {
        self.is_code |= row.is_code;
        self.holds_tuple |= row.is_call;
        if !row.cells.is_empty() {
            (self.marks, self.strays) = (self.marks + row.marks, self.strays + row.strays);
            self.fault = self.fault.take().or(row.fault);
            self.push(&row.cells, line);
        }
    }

    /// Makes a row of the loose cells, as a semicolon does in `[1 0; 0 1]`.
    fn end_row(&mut self, line: usize) {
        let cells = std::mem::take(&mut self.cells);
        if !cells.is_empty() {
            self.push(&cells, line);
        }
    }

    fn push(&mut self, cells: &[Mark], line: usize) {
        self.rows += 1;
        if self.fault.is_none() {
            self.fault = self.grid.push(cells).at_line(line).err();
        }
    }
}
