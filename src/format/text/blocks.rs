//! Finds the blocks of lines that are drawn in letters or digits, among titles and other words.

use super::labels::Labels;
use crate::format::budget::Budget;
use crate::format::error::{AtLine, Cause, ReadError};
use crate::words::shortened;

/// What a drawing may hold beside letters and digits.
const SIGNS: &[u8] = b" \t.#?*@-_,;|\"";

pub(super) struct Blocks {
    pub drawings: Vec<Labels>,
    /// The first line that touches a drawing and looks like one more row of it.
    pub slip: Option<ReadError>,
}

pub(super) fn find(text: &str) -> Result<Blocks, ReadError> {
    let lines: Vec<&str> = text.split('\n').map(str::trim_end).collect();
    let beside =
        |index: usize| [index.wrapping_sub(1), index + 1].map(|index| *lines.get(index).unwrap_or(&""));
    let is_row: Vec<bool> = (0..lines.len()).map(|index| is_row(lines[index], beside(index))).collect();
    let mut blocks = Blocks { drawings: Vec::new(), slip: None };
    let mut budget = Budget::default();
    let mut end = 0;
    for run in is_row.chunk_by(|a, b| a == b) {
        let start = end;
        end += run.len();
        if !run[0] || (run.len() == 1 && is_size_or_count(lines[start])) {
            continue;
        }
        let first =
            start + usize::from(is_size_or_count(lines[start]) && !has_digits(&lines[start + 1..end]));
        let labels = Labels::parse(&lines[first..end], first + 1)?;
        budget.spend(labels.bounds().area()).at_line(labels.line)?;
        blocks.drawings.push(labels);
        for (outside, inside) in [(start.wrapping_sub(1), start), (end, end - 1)] {
            if blocks.slip.is_none()
                && let Some(stray) = lines.get(outside).and_then(|line| slip(line, lines[inside]))
            {
                blocks.slip = Some(Cause::StrayLabel(shortened(stray, 20)).at(outside + 1));
            }
        }
    }
    Ok(blocks)
}

pub(super) fn could_be_row(line: &str) -> bool {
    line.bytes().all(|byte| byte.is_ascii_alphanumeric() || SIGNS.contains(&byte))
}

/// Unlike a title, a row has its letters next to more of the same, or is like the row beside it.
fn is_row(line: &str, beside: [&str; 2]) -> bool {
    let is_rule = line.bytes().all(|byte| b" \t-_,;|\"".contains(&byte));
    if is_rule || !could_be_row(line) {
        return false;
    }
    let bytes = line.as_bytes();
    let letters = || bytes.iter().enumerate().filter(|(_, byte)| byte.is_ascii_alphabetic());
    let Some((_, first)) = letters().next() else { return true };
    let has_company = |&(place, letter): &(usize, &u8)| {
        let along = [place.wrapping_sub(2), place.wrapping_sub(1), place + 1, place + 2];
        along.iter().any(|&place| bytes.get(place) == Some(letter))
            || beside.iter().any(|other| other.as_bytes().get(place) == Some(letter))
    };
    let is_like = |other: &&str| {
        let is_as_wide = other.len() == line.len() || other.trim_start().len() == line.trim_start().len();
        is_as_wide && could_be_row(other) && cases(other) == cases(line)
    };
    let is_lone_mark =
        beside == ["", ""] && letters().all(|(_, letter)| letter == first) && !has_digits(&[line]);
    let is_mostly_marks = 4 * letters().count() <= bytes.iter().filter(|&&byte| byte != b' ').count();
    is_mostly_marks
        || 3 * letters().filter(has_company).count() >= 2 * letters().count()
        || beside.iter().any(is_like)
        || is_lone_mark
}

/// Whether it has small letters, and whether it has capitals.
fn cases(line: &str) -> [bool; 2] {
    [
        line.contains(|next: char| next.is_ascii_lowercase()),
        line.contains(|next: char| next.is_ascii_uppercase()),
    ]
}

fn has_digits(lines: &[&str]) -> bool {
    lines.iter().any(|line| line.contains(|next: char| next.is_ascii_digit()))
}

fn is_size_or_count(line: &str) -> bool {
    let is_number = |word: &str| {
        word.parse::<u32>().is_ok() && (word == "1" || word.contains(|next| !"01".contains(next)))
    };
    line.split_whitespace().count() <= 2 && line.split_whitespace().all(is_number)
}

/// What is amiss in a `line` that is as wide as `row` and in the same letter case, but is not a row.
fn slip<'a>(line: &'a str, row: &str) -> Option<&'a str> {
    let mut strays = line.split_inclusive(|_| true).filter(|character| !could_be_row(character));
    let is_like_row = line.chars().count() == row.len() && cases(line) == cases(row) && !line.ends_with(':');
    let first = strays.next()?;
    (is_like_row && 3 * (strays.count() + 1) <= row.len()).then_some(first)
}
