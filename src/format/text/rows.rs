//! Grids written as bare rows, one to a line, among blank lines, titles and comments.

use std::ops::Range;

use super::marks::word_mark;
use super::row::{Row, Slot};
use super::{Found, NET_SIZE};
use crate::format::Budget;
use crate::format::error::{AtLine, Cause, ReadError};
use crate::geometry::{Grid, GridBuilder, Mark};
use crate::limits::GRID_SIDE;
use crate::words::shortened;

#[derive(Clone, Copy, PartialEq)]
enum Sort {
    Blank,
    Cells,
    Words,
}

struct Line<'a> {
    number: usize,
    bytes: Range<usize>,
    row: Row<'a>,
    sort: Sort,
}

pub(super) fn find(text: &str) -> Result<Vec<Found>, ReadError> {
    let mut lines = split(text);
    drop_spacing(&mut lines);
    refuse_spoilt_rows(&lines)?;
    let blocks = lines.chunk_by(|a, b| a.sort == b.sort).filter(|block| block[0].sort == Sort::Cells);
    let has_real_grid = blocks.clone().any(|block| block.len() > 1);
    let (mut found, mut budget) = (Vec::new(), Budget::default());
    for block in
        blocks.filter(|block| !(has_real_grid && block.len() == 1 && block[0].row.numbers().is_some()))
    {
        let block = without_numbers(block);
        let is_stacked = block.len() > NET_SIZE
            && block.len().is_multiple_of(NET_SIZE)
            && block.chunks(NET_SIZE).all(is_judges_net);
        for part in block.chunks(if is_stacked { NET_SIZE } else { block.len() }) {
            for grid in grids(part)? {
                budget.spend(grid.bounds().area()).at_line(part[0].number)?;
                let bytes = part[0].bytes.start..part[part.len() - 1].bytes.end;
                found.push(Found { bytes, line: part[0].number, grid: Ok(grid), is_stacked });
            }
        }
    }
    Ok(found)
}

fn split(text: &str) -> Vec<Line<'_>> {
    let mut start = 0;
    let lines = text.split('\n').zip(1..).map(|(line, number)| {
        let (row, bytes) = (Row::new(line), start..start + line.len());
        start = bytes.end + 1;
        let sort = match row.words().next() {
            None if !line.contains("//") => Sort::Blank,
            Some(_) if row.is_all_cells() => Sort::Cells,
            _ => Sort::Words,
        };
        Line { number, bytes, row, sort }
    });
    lines.filter(|line| !line.row.is_table_rule()).collect()
}

/// A blank line after every single row is spacing, not a break.
fn drop_spacing(lines: &mut Vec<Line>) {
    if lines.windows(2).all(|pair| pair[0].sort != Sort::Cells || pair[1].sort != Sort::Cells) {
        let mut previous = Sort::Blank;
        lines.retain(|line| {
            std::mem::replace(&mut previous, line.sort) == Sort::Blank || line.sort != Sort::Blank
        });
    }
}

/// A row with a slip in it must not pass for a title, or the grid would lose a row in silence.
fn refuse_spoilt_rows(lines: &[Line]) -> Result<(), ReadError> {
    for (index, line) in lines.iter().enumerate().filter(|(_, line)| line.sort == Sort::Words) {
        let units = line.row.units();
        let Some(stray) = units.iter().find(|unit| word_mark(unit).is_none()) else { continue };
        let marks = units.iter().filter(|unit| word_mark(unit).is_some()).count();
        let is_spaced = line.row.words().nth(1).is_some();
        let looks_like_cells =
            2 * marks >= units.len() || (is_spaced && units.iter().all(|unit| unit.chars().count() == 1));
        let counts_columns = units.len() > 2
            && units
                .windows(2)
                .take(8)
                .all(|pair| pair[0].as_bytes()[0].wrapping_add(1) == pair[1].as_bytes()[0]);
        let mut beside = [index.wrapping_sub(1), index + 1].into_iter().filter_map(|index| lines.get(index));
        let is_as_wide = |other: &Line| {
            let width = other.row.units().len();
            width == units.len()
                || (other.sort == Sort::Cells && is_spaced && units.len() > 3 && 2 * marks > units.len())
        };
        if looks_like_cells
            && !counts_columns
            && beside.any(|other| (other.sort == Sort::Cells || marks > 2) && is_as_wide(other))
        {
            return Err(Cause::StrayCell(shortened(stray, 20)).at(line.number));
        }
    }
    Ok(())
}

/// Leaves off a count or a size above the rows and an expected answer below, where what remains is
/// square, or a stack of squares, or of just that size.
fn without_numbers<'a, 'text>(block: &'a [Line<'text>]) -> &'a [Line<'text>] {
    let middle = block[block.len() / 2].row;
    let width = middle.units().len();
    let numbers = |line: &Line| {
        line.row.numbers().filter(|_| {
            line.row.units().len() != width && block.iter().any(|line| line.row.has_empty_marks())
        })
    };
    let (above, below) = (numbers(&block[0]), numbers(&block[block.len() - 1]));
    let rest = &block[usize::from(above.is_some())..block.len() - usize::from(below.is_some())];
    let is_announced = above.is_some_and(|numbers| {
        numbers == [rest.len(), width]
            || (numbers == [1] && middle.words().all(|word| word.contains(['#', '.'])))
    });
    if rest.len().is_multiple_of(width) || is_announced { rest } else { block }
}

fn is_judges_net(lines: &[Line]) -> bool {
    matches!(grids(lines).as_deref(), Ok([net]) if net.cols() == NET_SIZE && net.count(Mark::Filled) == NET_SIZE)
}

/// A block is one grid, or several side by side with a column of gaps between them.
fn grids(block: &[Line]) -> Result<Vec<Grid>, ReadError> {
    GRID_SIDE.check(block.len()).at_line(block[0].number)?;
    let gaps_are_cells = !block.iter().any(|line| line.row.has_empty_marks());
    let rows: Vec<Vec<Slot>> = block.iter().map(|line| line.row.slots(gaps_are_cells)).collect();
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    let is_gap: Vec<bool> =
        (0..width).map(|column| rows.iter().all(|row| row.get(column).is_none_or(Option::is_none))).collect();
    let build = |marks_of: &dyn Fn(&[Slot]) -> Vec<Mark>| {
        let mut builder = GridBuilder::default();
        block
            .iter()
            .zip(&rows)
            .try_for_each(|(line, row)| builder.push(&marks_of(row)).at_line(line.number))?;
        builder.finish().at_line(block[0].number)
    };
    let columns: Vec<usize> = (0..width).collect();
    if gaps_are_cells {
        // Marks with a space after each, as in `# # #`, leave every second column empty.
        let may_be_spaced = width > 2 && !block.iter().any(|line| line.row.is_delimited());
        let unused =
            (0..2).find(|&parity| may_be_spaced && is_gap.iter().skip(parity).step_by(2).all(|&gap| gap));
        let used = || columns.iter().filter(|&&column| Some(column % 2) != unused);
        return Ok(vec![build(&|row| {
            used().map(|&column| row.get(column).copied().flatten().unwrap_or(Mark::Empty)).collect()
        })?]);
    }
    let parts = columns.split(|&column| is_gap[column]).filter(|part| !part.is_empty());
    let parts: Vec<&[usize]> =
        if parts.clone().all(|part| part.len() > 1) { parts.collect() } else { vec![&columns] };
    parts
        .into_iter()
        .map(|part| build(&|row| part.iter().filter_map(|&column| *row.get(column)?).collect()))
        .collect()
}
