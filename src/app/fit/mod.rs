//! The Fit tab.

mod panes;
mod scenes;
mod status;

use std::sync::Arc;

use eframe::egui::{Context, Rect, Ui};

use super::command::{Action, Tool};
use super::hand::Hand;
use super::task::Task;
use super::view::{Desk, Request, Side, View, turning_control};
use super::widgets::grid::GridView;
use super::widgets::status::{Status, sentence};
use crate::fit::{Fit, FitSolution};
use crate::geometry::{Grid, Regions, Shape};
use crate::invalid::Invalid;
use crate::limits::{PACK_CELLS, PIECE_CELLS};
use crate::pack::{Count, Goal, Pack, Piece};
use crate::picture;
use crate::puzzle::{Document, Puzzle};

/// Up to this many cells, holes and pieces are found within the frame, so colours never lag a stroke.
const MOST_CELLS_SURVEYED_AT_ONCE: usize = 50_000;

pub(super) struct FitView {
    fit: Fit,
    revision: u64,
    /// On a large grid this may be a few strokes behind `fit`.
    parts: Arc<Parts>,
    survey: Task<Parts>,
    /// The best filling that keeps the played pieces. It is needed for more than it is shown for.
    best: Task<FitSolution>,
    shown: Shown,
    /// The played pieces with their holes, in the order of `fit.played`.
    played: Vec<(usize, usize)>,
    pointed_at: Option<Part>,
    board: GridView,
    table: GridView,
    hand: Hand,
}

struct Parts {
    grids: [Grid; 2],
    holes: Regions,
    pieces: Regions,
}

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Hole(usize),
    Piece(usize),
}

#[derive(Clone, Copy, PartialEq)]
enum Shown {
    Nothing,
    Hint,
    /// With the time at which the pieces set off.
    Solution(Option<f64>),
}

impl Parts {
    fn of(fit: &Fit) -> Self {
        Self { grids: [fit.board.clone(), fit.table.clone()], holes: fit.holes(), pieces: fit.pieces() }
    }
}

impl FitView {
    pub fn new(fit: &Fit) -> Self {
        Self {
            fit: fit.clone(),
            revision: 0,
            parts: Arc::new(Parts::of(fit)),
            survey: Task::Idle,
            best: Task::Idle,
            shown: Shown::Nothing,
            played: Vec::new(),
            pointed_at: None,
            board: GridView::default(),
            table: GridView::default(),
            hand: Hand::default(),
        }
    }

    fn edit(&mut self, desk: &mut Desk, change: impl FnOnce(&mut Fit)) {
        let mut fit = self.fit.clone();
        change(&mut fit);
        desk.editor.set_puzzle(fit);
        self.update(desk);
    }

    fn survey_again(&mut self, ctx: &Context) {
        if self.parts.grids[0] == self.fit.board && self.parts.grids[1] == self.fit.table {
            self.survey = Task::Idle;
        } else if self.fit.board.bounds().area() + self.fit.table.bounds().area()
            <= MOST_CELLS_SURVEYED_AT_ONCE
        {
            (self.parts, self.survey) = (Arc::new(Parts::of(&self.fit)), Task::Idle);
        } else if self.survey.is_idle() {
            let fit = self.fit.clone();
            self.survey = Task::start(ctx, move |_| Parts::of(&fit));
        }
        let Parts { holes, pieces, .. } = &*self.parts;
        self.played = self
            .fit
            .played
            .iter()
            .filter_map(|played| pieces.at(played.from[0]).zip(holes.at(played.to[0])))
            .collect();
    }

    /// The best filling, once it and the parts that it numbers are both up to date.
    fn best(&self) -> Option<&FitSolution> {
        self.best.result().filter(|_| self.survey.is_idle())
    }

    fn solution(&self) -> Option<&FitSolution> {
        self.best().filter(|_| matches!(self.shown, Shown::Solution(_)))
    }

    /// The piece and the hole that the hint shows.
    fn hint(&self) -> Option<(usize, usize)> {
        self.best().filter(|_| self.shown == Shown::Hint)?.pairs().find(|pair| !self.played.contains(pair))
    }

    fn take_over(&mut self, desk: &mut Desk) {
        if let Some(played) = self.solution().map(|solution| solution.placements().collect()) {
            self.shown = Shown::Nothing;
            self.edit(desk, |fit| fit.played = played);
            *desk.tool = Tool::Move;
        }
    }

    fn as_pack(&self, title: &str) -> Request {
        let Parts { holes, pieces, .. } = &*self.parts;
        if let Err(error) = PACK_CELLS.check(holes.total_cells()).and(PIECE_CELLS.check(pieces.total_cells()))
        {
            return Request::Error("Cannot open it in Pack", sentence(&format!("the puzzle is {error}")));
        }
        let pieces =
            pieces.iter().map(|cells| Piece::from_shape(&Shape::of(cells), Count::AtMost(1))).collect();
        let pack = Pack::new(self.fit.board.clone(), pieces, self.fit.turning, Goal::Most);
        Request::Open(Document { title: title.to_owned(), puzzle: pack.into() })
    }
}

impl View for FitView {
    fn update(&mut self, desk: &mut Desk) {
        if std::mem::replace(&mut self.revision, desk.editor.revision()) != self.revision
            && let Puzzle::Fit(fit) = &desk.editor.document().puzzle
        {
            self.fit = fit.clone();
            (self.best, self.shown, self.hand, self.pointed_at) =
                (Task::Idle, Shown::Nothing, Hand::default(), None);
            self.survey_again(desk.ctx);
        }
        if let Some(parts) = self.survey.take() {
            (self.parts, self.pointed_at) = (Arc::new(parts), None);
            self.survey_again(desk.ctx);
        }
        if *desk.tool == Tool::Draw {
            self.hand.slide_home();
        }
        let wants_best =
            self.shown != Shown::Nothing || *desk.tool == Tool::Move || !self.fit.played.is_empty();
        if wants_best && self.best.is_idle() && self.survey.is_idle() {
            let fit = self.fit.clone();
            self.best = Task::start(desk.ctx, move |_| fit.solve_from_played());
        }
        self.best.poll();
    }

    fn rules(&mut self, ui: &mut Ui, desk: &mut Desk) {
        if let Some(turning) = turning_control(ui, self.fit.turning, true) {
            self.edit(desk, |fit| fit.turning = turning);
        }
    }

    fn buttons(&self) -> Vec<Action> {
        vec![Action::Hint, Action::Solve]
    }

    fn panes(&mut self, ui: &mut Ui, panes: [Rect; 2], desk: &mut Desk) {
        self.show_panes(ui, panes, desk);
    }

    fn status(&self, desk: &Desk) -> Status {
        self.describe(*desk.tool, *desk.outlook)
    }

    fn offers(&self, action: Action) -> bool {
        match action {
            Action::Solve | Action::Hint => true,
            Action::OpenInPack => self.survey.is_idle(),
            Action::FollowHint => self.hint().is_some(),
            Action::TakeOver => self.solution().is_some_and(|solution| solution.filled() > 0),
            Action::Conceal => self.solution().is_some(),
            Action::Reset => !self.fit.played.is_empty(),
            _ => self.hand.offers(action),
        }
    }

    fn perform(&mut self, action: Action, desk: &mut Desk) {
        match action {
            Action::Solve => {
                self.hand.slide_home();
                self.shown = Shown::Solution(None);
            }
            Action::Hint => (self.shown, *desk.tool, self.hand.complaint) = (Shown::Hint, Tool::Move, None),
            Action::FollowHint => {
                let placement =
                    self.hint().zip(self.best()).map(|((piece, hole), best)| best.placement(piece, hole));
                self.edit(desk, |fit| fit.played.extend(placement));
            }
            Action::TakeOver => self.take_over(desk),
            Action::Conceal => self.shown = Shown::Nothing,
            Action::TakeOff => self.take_off(desk),
            Action::Reset => self.edit(desk, |fit| fit.played.clear()),
            Action::OpenInPack => desk.requests.push(self.as_pack(&desk.editor.document().title)),
            _ => self.hand.perform(action, self.fit.turning),
        }
    }

    fn paste(&mut self, grid: Grid, side: Side, desk: &mut Desk) -> Result<String, Invalid> {
        let grid = grid.without_optional_cells()?;
        let told = format!("{} {}", if side == Side::Left { "board" } else { "table" }, grid.size_text());
        self.edit(desk, |fit| *(if side == Side::Left { &mut fit.board } else { &mut fit.table }) = grid);
        Ok(told)
    }

    fn picture_options(&self) -> picture::Options {
        picture::Options { solved: self.solution().is_some(), ..picture::Options::default() }
    }
}
