//! Grids as people paste them. The rules, in their fixed order, are in docs/formats.md.

mod literals;
mod marks;
mod names;
mod row;
mod rows;

use std::ops::Range;

use super::error::{AtLine, Cause, ReadError, Role};
use crate::fit::Fit;
use crate::fold::Fold;
use crate::geometry::{Grid, Mark, Regions, Turning};
use crate::limits::FILE_LINES;
use crate::puzzle::{Document, Kind};

/// The judge's nets are six squares on a grid of six by six.
const NET_SIZE: usize = 6;

/// Something in the text that is meant as a grid. Its faults matter only if it is used.
struct Found {
    bytes: Range<usize>,
    line: usize,
    grid: Result<Grid, ReadError>,
    /// It was cut from an unbroken block of the judge's nets.
    is_stacked: bool,
}

pub(super) fn read(text: &str, kind: Option<Kind>) -> Result<Vec<Document>, ReadError> {
    let text = marks::tidy(text);
    let found = find_grids(&text)?;
    if kind == Some(Kind::Pack) {
        return Err(ReadError::new(Cause::NoBoardAndPieces));
    }
    if kind != Some(Kind::Fold)
        && let Some(pairs) = names::named_pairs(&text, &found)?
    {
        return pairs.into_iter().map(|[board, table]| fit(board, table)).collect();
    }
    let is_fit = match (kind, &found[..]) {
        (Some(kind), _) => kind == Kind::Fit,
        (None, [first, _]) if first.is_stacked => false,
        (None, [first, second]) if is_hexomino(first) && is_hexomino(second) => {
            return Err(ReadError::new(Cause::Ambiguous));
        }
        (None, grids) => grids.len() == 2,
    };
    if !is_fit {
        let nets = found.iter().map(usable).collect::<Result<_, _>>()?;
        Ok(vec![Document::new(Fold::new(nets).map_err(ReadError::new)?)])
    } else if found.len() % 2 == 0 {
        found.chunks(2).map(|pair| fit(&pair[0], &pair[1])).collect()
    } else {
        Err(ReadError::new(Cause::Unpaired { boards: found.len() / 2 + 1, tables: found.len() / 2 }))
    }
}

pub(super) fn lone_grid(text: &str) -> Option<Grid> {
    let [only] = <[Found; 1]>::try_from(find_grids(&marks::tidy(text)).ok()?).ok()?;
    only.grid.ok()
}

fn find_grids(text: &str) -> Result<Vec<Found>, ReadError> {
    FILE_LINES.check(text.bytes().filter(|&byte| byte == b'\n').count()).map_err(ReadError::new)?;
    let literals = literals::find(text)?;
    if literals.is_empty() {
        return Some(rows::find(text)?)
            .filter(|found| !found.is_empty())
            .ok_or(ReadError::new(Cause::NoGrid));
    }
    let is_plainly_a_grid = |grid: &Grid| {
        grid.rows().min(grid.cols()) > 1 && grid.count(Mark::Filled).min(grid.count(Mark::Empty)) > 0
    };
    let starts = [0].into_iter().chain(literals.iter().map(|found| found.bytes.end));
    for (start, end) in starts.zip(literals.iter().map(|found| found.bytes.start).chain([text.len()])) {
        let between = rows::find(text.get(start..end).unwrap_or_default()).unwrap_or_default();
        if let Some(bare) = between.iter().find(|found| found.grid.as_ref().is_ok_and(is_plainly_a_grid)) {
            return Err(Cause::MixedForms.at(text[..start].matches('\n').count() + bare.line));
        }
    }
    Ok(literals)
}

fn usable(found: &Found) -> Result<Grid, ReadError> {
    found.grid.clone()?.without_optional_cells().at_line(found.line)
}

fn fit(board: &Found, table: &Found) -> Result<Document, ReadError> {
    // Both lists are often on one line, which then does not tell them apart.
    let named = |found: &Found, name: Role| usable(found).map_err(|error| error.within(name));
    Fit::new(named(board, Role::Board)?, named(table, Role::Table)?, Turning::Rotate)
        .map(Document::new)
        .map_err(ReadError::new)
}

fn is_hexomino(found: &Found) -> bool {
    found
        .grid
        .as_ref()
        .is_ok_and(|grid| grid.count(Mark::Filled) == NET_SIZE && Regions::of(grid, Mark::Filled).len() == 1)
}

/// The nets as the judge gives them: rows of 0 and 1, with no gap between nets of six by six.
pub(crate) fn judges_rows(fold: &Fold) -> String {
    let is_stacked = fold
        .nets
        .iter()
        .all(|net| (net.rows(), net.cols(), net.count(Mark::Filled)) == (NET_SIZE, NET_SIZE, NET_SIZE));
    let rows = |net: &Grid| net.mark_rows().map(|row| digits(row, " ") + "\n").collect::<String>();
    fold.nets.iter().map(rows).collect::<Vec<_>>().join(if is_stacked { "" } else { "\n" })
}

fn digits(row: &[Mark], separator: &str) -> String {
    row.iter().map(|&mark| if mark == Mark::Filled { "1" } else { "0" }).collect::<Vec<_>>().join(separator)
}

/// The board and the table as the judge's two lists, to paste into code.
pub(crate) fn judges_lists(fit: &Fit) -> String {
    let list = |grid: &Grid| {
        format!("[[{}]]", grid.mark_rows().map(|row| digits(row, ",")).collect::<Vec<_>>().join("],["))
    };
    format!("{},\n{}\n", list(&fit.board), list(&fit.table))
}
