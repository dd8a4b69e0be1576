//! Answering each net's question before the fold shows the answer.

use std::collections::BTreeMap;

use crate::fold::{Choice, Net};

#[derive(Clone, Default)]
struct Attempt {
    picks: Vec<Choice>,
    /// Known once a pick is wrong, or all the right ones are made.
    is_right: Option<bool>,
}

#[derive(Default)]
pub(super) struct Quiz {
    /// By the net's place.
    attempts: BTreeMap<usize, Attempt>,
}

impl Quiz {
    /// Returns whether that settles the question.
    pub fn pick(&mut self, net: usize, choice: Choice, key: &[Choice]) -> bool {
        let attempt = self.attempts.entry(net).or_default();
        if attempt.is_right.is_some() || attempt.picks.contains(&choice) {
            return false;
        }
        attempt.picks.push(choice);
        if !key.contains(&choice) {
            attempt.is_right = Some(false);
        } else if attempt.picks.len() == key.len() {
            attempt.is_right = Some(true);
        }
        attempt.is_right.is_some()
    }

    pub fn picks(&self, net: usize) -> &[Choice] {
        self.attempts.get(&net).map_or(&[], |attempt| &attempt.picks)
    }

    pub fn was_right(&self, net: usize) -> Option<bool> {
        self.attempts.get(&net)?.is_right
    }

    pub fn answered(&self) -> usize {
        self.attempts.values().filter(|attempt| attempt.is_right.is_some()).count()
    }

    pub fn right(&self) -> usize {
        self.attempts.values().filter(|attempt| attempt.is_right == Some(true)).count()
    }

    /// Each answer goes with its net to its new place. Only that of a changed or removed net is lost.
    pub fn follow(&mut self, before: &[Net], after: &[Net]) {
        let same = |(old, new): &(&Net, &Net)| old == new;
        let head = before.iter().zip(after).take_while(same).count();
        let tail = before[head..].iter().rev().zip(after[head..].iter().rev()).take_while(same).count();
        for (old, attempt) in std::mem::take(&mut self.attempts) {
            let new = if old < head {
                Some(old)
            } else if old >= before.len() - tail {
                Some(old + after.len() - before.len())
            } else {
                (head..after.len() - tail)
                    .find(|new| after[*new] == before[old] && !self.attempts.contains_key(new))
            };
            if let Some(new) = new {
                self.attempts.insert(new, attempt);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::{Grid, Mark};

    #[test]
    fn answers_follow_their_nets() {
        let nets = |widths: &[usize]| -> Vec<Net> {
            widths.iter().map(|&width| Grid::of_mark(1, width, Mark::Filled).into()).collect()
        };
        let answers_in = |after: &[usize]| {
            let mut quiz = Quiz::default();
            quiz.pick(0, Choice::Yes, &[Choice::Yes]);
            quiz.pick(2, Choice::No, &[Choice::Yes]);
            quiz.follow(&nets(&[1, 2, 3]), &nets(after));
            (0..after.len()).map(|net| quiz.was_right(net)).collect::<Vec<_>>()
        };
        assert_eq!(answers_in(&[1, 3]), [Some(true), Some(false)]);
        assert_eq!(answers_in(&[3, 1, 2]), [Some(false), Some(true), None]);
        assert_eq!(answers_in(&[1, 1, 2, 3]), [Some(true), None, None, Some(false)]);
        assert_eq!(answers_in(&[4, 2, 3]), [None, None, Some(false)]);
    }
}
