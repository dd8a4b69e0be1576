//! The questions that can be asked of a Pack puzzle, and which strategy answers each.

use std::ops::ControlFlow;

use num_bigint::BigUint;

use super::listing::enumerate;
use super::model::Model;
use super::refute::quick_obstacle;
use super::strategy::portfolio::{self, Effort};
use super::strategy::sweep::{self, Memory};
use super::sums::Sums;
use super::symmetry::{Symmetry, break_on_one_piece};
use super::{Count, Counts, Goal, Impossibility, Obstacle, Pack, PackError, PackPlacement, Packing, Status};
use crate::control::{Control, Stopped};
use crate::geometry::Turning;
use crate::limits::TooLarge;

impl Pack {
    /// Finds one solution; under [`Goal::Most`], improves one until it is proved best or stopped.
    pub fn solve(&self, control: &Control) -> Result<Packing, PackError> {
        let mut packing = self.search(Effort::Unbounded, control)?;
        if let Some(impossibility) = &mut packing.impossibility {
            impossibility.flips_would_help = self.flips_would_help(control);
        }
        Ok(packing)
    }

    /// Counts the solutions exactly, in all and up to symmetry.
    pub fn count(&self, control: &Control) -> Result<Counts, PackError> {
        self.count_within(sweep::MEMORY, control)
    }

    pub(super) fn count_within(&self, memory: Memory, control: &Control) -> Result<Counts, PackError> {
        let mut counts = Counts::default();
        let Some(mut model) = self.model_for_counting(control)? else { return Ok(counts) };
        let mut obstacle = quick_obstacle(&model);
        if obstacle.is_none() && count_into(&mut counts, &mut model, memory, control) == Ok(BigUint::ZERO) {
            obstacle = Some(Obstacle::AllTried);
        }
        drop(model);
        let explained = |obstacle| {
            Counts::none(Impossibility { obstacle, flips_would_help: self.flips_would_help(control) })
        };
        Ok(obstacle.map_or(counts, explained))
    }

    pub(crate) fn solved_by(&self, placements: Vec<PackPlacement>) -> Packing {
        let covered = self.covered_by(&placements);
        Packing { status: Status::Solved, covered, placements, bound: None, impossibility: None }
    }

    /// Running out of `effort` is reported like a stop.
    pub(super) fn search(&self, effort: Effort, control: &Control) -> Result<Packing, TooLarge> {
        let cannot_be_filled = self.goal == Goal::Most && self.plainly_cannot_be_filled(control)?;
        let Some(model) = Model::new(self, control)? else { return Ok(Packing::empty(None)) };
        Ok(if self.goal == Goal::Most {
            best_fill(&model, cannot_be_filled, effort, control)
        } else {
            first_solution(&model, effort, control)
        })
    }

    fn plainly_cannot_be_filled(&self, control: &Control) -> Result<bool, TooLarge> {
        let mut filling = Pack { goal: Goal::Fill, ..self.clone() };
        filling
            .pieces
            .iter_mut()
            .for_each(|piece| piece.count = piece.count.most().map_or(Count::Unlimited, Count::AtMost));
        Ok(Model::new(&filling, control)?.is_some_and(|model| quick_obstacle(&model).is_some()))
    }

    fn flips_would_help(&self, control: &Control) -> bool {
        let flipping = Pack { turning: Turning::RotateAndFlip, ..self.clone() };
        self.turning != flipping.turning
            && flipping.search(Effort::Glance, control).is_ok_and(|packing| packing.status == Status::Solved)
    }
}

fn first_solution(model: &Model, effort: Effort, control: &Control) -> Packing {
    let impossible = |obstacle| Packing::empty(Some(Impossibility { obstacle, flips_would_help: false }));
    if let Some(obstacle) = quick_obstacle(model) {
        return impossible(obstacle);
    }
    let mut solution = None;
    let searched = portfolio::search(&model.cover, effort, control, |options| {
        solution = Some(options);
        None
    });
    match (solution, searched) {
        (Some(options), _) => model.pack.solved_by(model.placements(&options)),
        (None, Ok(())) => impossible(Obstacle::AllTried),
        (None, Err(Stopped)) => Packing::empty(None),
    }
}

fn best_fill(model: &Model, cannot_be_filled: bool, effort: Effort, control: &Control) -> Packing {
    let cover = &model.cover;
    let open = model.cells.iter().filter(|&&cell| model.is_open(cell)).count();
    let reachable = model
        .cells
        .iter()
        .zip(cover.placements_by_item())
        .filter(|&(&cell, ways)| ways > 0 && model.is_open(cell));
    let ceiling = reachable.count().min(open.saturating_sub(usize::from(cannot_be_filled)));
    // The scores worth trying for: pieces come in whole sizes, and may spill onto optional cells.
    let areas = Sums::of_areas(&cover.quotas[..cover.spare()], cover.items);
    let scores: Vec<usize> =
        (0..=ceiling).filter(|&score| areas.has_any(score..=score + cover.items - open)).collect();
    let already = model.pack.covered_by(&model.pack.given);
    let bound = already + scores.last().unwrap_or(&0);
    control.report_bound(bound as u64);

    let mut best = Vec::new();
    let searched = portfolio::search(cover, effort, control, |options| {
        let score = open - options.iter().filter(|&&option| cover.quota_of(option) == cover.waste()).count();
        control.report_found((already + score) as u64);
        best = options;
        scores.iter().find(|&&higher| higher > score).map(|higher| open - higher)
    });
    let packing = model.pack.solved_by(model.placements(&best));
    match searched {
        Ok(()) => Packing { bound: Some(packing.covered), ..packing },
        Err(Stopped) => Packing { status: Status::Stopped, bound: Some(bound), ..packing },
    }
}

/// Fills in `counts` as they become known, and returns the number of solutions.
fn count_into(
    counts: &mut Counts,
    model: &mut Model,
    memory: Memory,
    control: &Control,
) -> Result<BigUint, Stopped> {
    let symmetries = Symmetry::all_of(model);
    break_on_one_piece(&mut model.cover, &symmetries);
    let model = &*model;
    let (solutions, distinct) = match count_by_sweeping(counts, model, &symmetries, memory, control)? {
        Some(both) => both,
        None => {
            let (mut solutions, mut distinct) = (0u64, 0u64);
            enumerate(model, &symmetries, control, |search, solution, is_distinct| {
                let weight: u64 =
                    solution.iter().map(|&option| u64::from(model.cover.options[option].weight)).product();
                (solutions, distinct) = (solutions + weight, distinct + u64::from(is_distinct));
                control.report_found(solutions);
                control.report_fraction(search.fraction());
                ControlFlow::Continue(())
            })?;
            (solutions.into(), distinct.into())
        }
    };
    counts.solutions = Some(solutions.clone().into());
    counts.distinct = Some(distinct.into());
    Ok(solutions)
}

/// By Burnside's lemma, the distinct solutions are the average over all symmetries of those left unchanged.
fn count_by_sweeping(
    counts: &mut Counts,
    model: &Model,
    symmetries: &[Symmetry],
    memory: Memory,
    control: &Control,
) -> Result<Option<(BigUint, BigUint)>, Stopped> {
    const SHARE_OF_EACH: f64 = 0.02;
    let mut done = 1.0 - SHARE_OF_EACH * symmetries.len() as f64;
    let Some(solutions) = sweep::count(&model.cover, memory, control, 0.0..done)? else {
        return Ok(None);
    };
    counts.solutions = Some(solutions.clone().into());
    let mut unchanged = solutions.clone();
    for symmetry in symmetries.iter().filter(|_| solutions != BigUint::ZERO) {
        let fixed = symmetry.fixed_cover(&model.cover, control)?;
        let Some(count) = sweep::count(&fixed, memory, control, done..done + SHARE_OF_EACH)? else {
            return Ok(None);
        };
        unchanged += count;
        done += SHARE_OF_EACH;
    }
    Ok(Some((solutions, unchanged / (symmetries.len() + 1))))
}
