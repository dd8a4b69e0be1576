//! The words `board` and `table`, which make a text Fit and say which grid is which.

use super::Found;
use crate::format::error::{Cause, ReadError};

#[derive(Clone, Copy, PartialEq)]
enum Caption {
    /// 0 for the board, 1 for the table.
    Name(usize),
    /// Both names, with the one that comes first.
    Header(usize),
}

/// Each board with its table; `None` if the text names nothing.
pub(super) fn named_pairs<'a>(
    text: &str,
    found: &'a [Found],
) -> Result<Option<Vec<[&'a Found; 2]>>, ReadError> {
    let ends = [0].into_iter().chain(found.iter().map(|grid| grid.bytes.end));
    let captions: Vec<Option<Caption>> =
        ends.zip(found).map(|(end, grid)| caption(text.get(end..grid.bytes.start)?, end > 0)).collect();
    if captions.iter().all(Option::is_none) {
        return Ok(None);
    }
    let names_both = [0, 1].iter().all(|&role| captions.contains(&Some(Caption::Name(role))));
    let mut roles: [Vec<&Found>; 2] = Default::default();
    let mut unnamed = Vec::new();
    let mut next_in_row = None;
    for (grid, caption) in found.iter().zip(captions) {
        match (caption, next_in_row) {
            (Some(Caption::Name(role)), _) => {
                roles[role].push(grid);
                next_in_row = next_in_row.map(|_| 1 - role);
            }
            // Such as the list of directions in a program that names its two grids.
            _ if names_both && grid.grid.is_err() => {}
            (Some(Caption::Header(role)), _) | (None, Some(role)) => {
                roles[role].push(grid);
                next_in_row = Some(1 - role);
            }
            (None, None) => unnamed.push(grid),
        }
    }
    if let Some(missing) =
        roles.iter().position(Vec::is_empty).filter(|&missing| roles[1 - missing].len() == unnamed.len())
    {
        roles[missing].append(&mut unnamed);
    }
    let [boards, tables] = roles;
    if let Some(stray) = unnamed.first() {
        Err(stray.grid.clone().err().unwrap_or(Cause::Unnamed.at(stray.line)))
    } else if boards.len() != tables.len() {
        Err(ReadError::new(Cause::Unpaired { boards: boards.len(), tables: tables.len() }))
    } else {
        Ok(Some(boards.into_iter().zip(tables).map(Into::into).collect()))
    }
}

/// The nearest naming in the text before a grid. A name counts on the grid's own line, and on an
/// earlier one that is not a sentence.
fn caption(before: &str, follows_a_grid: bool) -> Option<Caption> {
    let mut lines = before.rsplit('\n').enumerate().peekable();
    while let Some((distance, line)) = lines.next() {
        let ends_last_grid = follows_a_grid && distance > 0 && lines.peek().is_none();
        let words = || {
            line.split(|next: char| !next.is_alphanumeric() && next != '_')
                .filter(|word| word.starts_with(char::is_alphabetic))
        };
        let Some(first) = words().find_map(role_of) else { continue };
        let leads_on = line.trim_end().ends_with(['=', ':', '(', '[', '{']);
        if ends_last_grid && !leads_on {
            break;
        }
        let leads_on = leads_on || distance == 0;
        if words().filter_map(role_of).any(|role| role != first) {
            if leads_on || words().count() <= 4 || line.contains(['\t', '|']) {
                return Some(Caption::Header(first));
            }
        } else if leads_on || (words().count() <= 2 && !line.contains(['[', '{'])) {
            return Some(Caption::Name(first));
        }
    }
    None
}

fn role_of(word: &str) -> Option<usize> {
    let stem = word.trim_end_matches(|last: char| last.is_ascii_digit() || last == '_');
    let names: [&[&str]; 2] =
        [&["game_board", "gameboard", "board", "보드", "게임보드"], &["table", "테이블"]];
    names.iter().position(|names| names.iter().any(|name| stem.eq_ignore_ascii_case(name)))
}
