//! Guessing each net's verdict before it is shown.

use std::collections::BTreeMap;

use crate::app::command::Action;
use crate::app::widgets::status::{Item, Status, Tone};
use crate::fold::Sides;
use crate::geometry::{Grid, Mark};
use crate::words::grouped;

#[derive(Default)]
pub(super) struct Quiz {
    /// For each net that has been answered, whether the answer was right.
    answers: BTreeMap<usize, bool>,
}

impl Quiz {
    pub fn answer(&mut self, net: usize, is_right: bool) {
        self.answers.insert(net, is_right);
    }

    pub fn was_right(&self, net: usize) -> Option<bool> {
        self.answers.get(&net).copied()
    }

    pub fn forget_changed(&mut self, before: &[Grid], after: &[Grid]) {
        self.answers.retain(|&net, _| before.get(net) == after.get(net));
    }

    /// `verdict` is what would be said outside the quiz.
    pub fn status(&self, selected: usize, nets: usize, net: &Grid, verdict: Status) -> Status {
        let right = self.answers.values().filter(|&&is_right| is_right).count();
        let title = if self.answers.len() == nets { "Final score" } else { "Score" };
        let score = Item::Text(format!("{title}: {} of {}", grouped(right), grouped(self.answers.len())));
        let Some(was_right) = self.was_right(selected) else {
            let solid = if net.count(Mark::Filled) == Sides::CUBE.area() { "a cube" } else { "a box" };
            let question = Status::new(
                format!("Does this net fold into {solid}?"),
                "Answer, and the fold shows why. The keys Y and N answer too.",
            );
            return Status { items: vec![score], ..question }.with([Action::Yes, Action::No]);
        };
        let (word, tone) = if was_right { ("Correct", Tone::Good) } else { ("Wrong", Tone::Bad) };
        Status { headline: format!("{word}. {}", verdict.headline), tone, items: vec![score], ..verdict }
    }
}
