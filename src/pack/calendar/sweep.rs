//! Counts every date in one search.
//!
//! Leaving a month, a day or a weekday uncovered is a move like laying a piece, allowed once each. The
//! rest of the search does not care which month was left, so dates share nearly all of their work: for
//! each partial filling it remembers the ways to finish, tallied by the parts of the date yet to come.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::board::Calendar;
use super::date::{Date, Part};
use crate::control::Control;
use crate::geometry::Mark;
use crate::pack::model::Model;
use crate::pack::{Goal, Pack};

/// With more partial fillings and tallies than this it gives up, at about 400 MB.
const MOST_REMEMBERED: usize = 14_000_000;

/// A bit for each covered cell, and above those a counter for each piece and each part of the date.
type Filling = u128;
/// Parts of a date, which add up to the number of the whole; see `number_of`.
type DateNumber = u16;

fn number_of(part: Part) -> DateNumber {
    match part {
        Part::Day(day) => u16::from(day),
        Part::Month(month) => 32 * u16::from(month),
        Part::Weekday(weekday) => 32 * 13 * u16::from(weekday),
    }
}

/// The solutions of each of `dates`. None if it was stopped, or the puzzle is not one for this search.
pub(super) fn count(pack: &Pack, calendar: &Calendar, dates: &[Date], control: &Control) -> Option<Vec<u64>> {
    if pack.goal != Goal::Fill || pack.board.count(Mark::Optional) > 0 {
        return None;
    }
    let mut undated = pack.clone();
    undated.board.paint(calendar.parts().map(|(_, cell)| cell), Mark::Optional);
    let rules = Rules::new(&Model::new(&undated, control).ok()??, calendar)?;
    let mut sweep = Sweep {
        rules: &rules,
        control,
        known: FxHashMap::default(),
        tallies: Vec::new(),
        pending: Vec::new(),
    };
    let root = sweep.finishes(0)?;
    let by_date: FxHashMap<DateNumber, u64> = sweep.tallies[root].iter().copied().collect();
    let solutions = |date: &Date| by_date.get(&date.parts().map(number_of).sum()).copied().unwrap_or(0);
    Some(dates.iter().map(solutions).collect())
}

/// A piece, or one sort of label, with its counter in a filling.
struct Supply {
    /// One in the counter's lowest bit, and all of its bits.
    one: Filling,
    counter: Filling,
    least: Filling,
    most: Filling,
    /// The cells that any of its moves covers.
    reach: Filling,
    /// By their first cell.
    moves: Vec<Vec<Move>>,
}

struct Move {
    cells: Filling,
    date: DateNumber,
}

struct Rules {
    all_cells: Filling,
    supplies: Vec<Supply>,
}

impl Rules {
    /// None if a filling would not fit its bits.
    fn new(model: &Model, calendar: &Calendar) -> Option<Self> {
        let cover = &model.cover;
        let pieces = &cover.quotas[..cover.spare()];
        let date_parts = if calendar.has_weekdays() { 3 } else { 2 };
        let counts = pieces.iter().map(|quota| (quota.least, quota.most)).chain(vec![(1, 1); date_parts]);
        let mut supplies = Vec::new();
        let mut next_bit = cover.items as u32;
        for (least, most) in counts {
            let bits = least.max(most).max(1).ilog2() + 1;
            if next_bit + bits > Filling::BITS {
                return None;
            }
            supplies.push(Supply {
                one: 1 << next_bit,
                counter: ((1 << bits) - 1) << next_bit,
                least: (least as Filling) << next_bit,
                most: (most as Filling) << next_bit,
                reach: 0,
                moves: (0..cover.items).map(|_| Vec::new()).collect(),
            });
            next_bit += bits;
        }
        for option in (0..cover.options.len()).filter(|&option| cover.is_piece(option)) {
            let cells = cover.items_of(option).iter().map(|&item| 1 << item).sum();
            supplies[cover.quota_of(option)].add(Move { cells, date: 0 });
        }
        for (part, cell) in calendar.parts() {
            let sort = match part {
                Part::Month(_) => 0,
                Part::Day(_) => 1,
                Part::Weekday(_) => 2,
            };
            if let Some(item) = model.cells.iter().position(|&own| own == cell) {
                supplies[pieces.len() + sort].add(Move { cells: 1 << item, date: number_of(part) });
            }
        }
        Some(Self { all_cells: (1 << cover.items) - 1, supplies })
    }
}

impl Supply {
    fn add(&mut self, new: Move) {
        self.reach |= new.cells;
        self.moves[new.cells.trailing_zeros() as usize].push(new);
    }

    /// Whether more of it is owed, and all the cells that it could take are gone.
    fn is_shut_out(&self, filling: Filling) -> bool {
        filling & self.counter < self.least && self.reach & !filling == 0
    }
}

struct Sweep<'a> {
    rules: &'a Rules,
    control: &'a Control,
    /// For each filling met, its place in `tallies`.
    known: FxHashMap<[u64; 2], Range<u32>>,
    tallies: Vec<(DateNumber, u64)>,
    /// The tallies being gathered, by all the calls under way.
    pending: Vec<(DateNumber, u64)>,
}

impl Sweep<'_> {
    /// The ways to finish `filling`, as a range of `tallies`.
    fn finishes(&mut self, filling: Filling) -> Option<Range<usize>> {
        let rules = self.rules;
        if rules.supplies.iter().any(|supply| supply.is_shut_out(filling)) {
            return Some(0..0);
        }
        // As two halves it needs less alignment, which saves a quarter of the memory.
        let key = [filling as u64, (filling >> 64) as u64];
        if let Some(known) = self.known.get(&key) {
            return Some(known.start as usize..known.end as usize);
        }
        let first_pending = self.pending.len();
        if filling & rules.all_cells == rules.all_cells {
            self.pending.push((0, 1));
        } else if !self.try_moves(filling)? {
            return Some(0..0);
        }
        let tallied = self.tally(first_pending)?;
        self.known.insert(key, tallied.start as u32..tallied.end as u32);
        let is_time_to_look = self.known.len().is_multiple_of(4096);
        if is_time_to_look
            && (self.control.check().is_err() || self.known.len() + self.tallies.len() > MOST_REMEMBERED)
        {
            return None;
        }
        Some(tallied)
    }

    /// Covers the first empty cell in every way. False if there is none, which is not worth remembering.
    fn try_moves(&mut self, filling: Filling) -> Option<bool> {
        let first_empty = filling.trailing_ones() as usize;
        let mut has_moved = false;
        for supply in self.rules.supplies.iter().filter(|supply| filling & supply.counter < supply.most) {
            for next in supply.moves[first_empty].iter().filter(|next| next.cells & filling == 0) {
                has_moved = true;
                let onward = self.finishes((filling | next.cells) + supply.one)?;
                self.pending
                    .extend(self.tallies[onward].iter().map(|&(date, ways)| (date + next.date, ways)));
            }
        }
        Some(has_moved)
    }

    /// Moves the pending tallies from `first` on into `tallies`, adding up those of one date.
    fn tally(&mut self, first: usize) -> Option<Range<usize>> {
        let start = self.tallies.len();
        self.pending[first..].sort_unstable();
        for alike in self.pending[first..].chunk_by(|a, b| a.0 == b.0) {
            let ways = alike.iter().try_fold(0u64, |sum, &(_, ways)| sum.checked_add(ways))?;
            self.tallies.push((alike[0].0, ways));
        }
        self.pending.truncate(first);
        Some(start..self.tallies.len())
    }
}
