//! The Pack tab.

mod board;
mod browser;
mod piece_editor;
mod play;
mod search;
mod sets;
mod status;
mod tray;

use eframe::egui::{Context, Rect, Ui};

use super::command::{Action, Tool};
use super::hand::Hand;
use super::task::Task;
use super::view::{Desk, Side, View, turning_control};
use super::widgets::controls::dropdown;
use super::widgets::grid::GridView;
use super::widgets::status::Status;
use crate::geometry::{Cell, Grid, Mark, Regions, Shape, Turning};
use crate::invalid::Invalid;
use crate::limits::PACK_SHAPES;
use crate::pack::{Advice, Count, Goal, Pack, PackPlacement, Piece};
use crate::picture;
use crate::puzzle::Puzzle;
use crate::words::counted;
use board::Brush;
use piece_editor::PieceEditor;
use search::Search;

/// In a narrower window the turning rule folds into a menu.
const ROOMY_WIDTH: f32 = 1_060.0;

pub(super) struct PackView {
    pack: Pack,
    revision: u64,
    facts: Facts,
    search: Search,
    /// About the pieces as they lie. It serves hints, the outlook, and finishing under Most.
    advice: Task<Advice>,
    shows_hint: bool,
    /// A piece's place in the list.
    pointed_at: Option<usize>,
    brush: Brush,
    board: GridView,
    hand: Hand,
    piece_editor: Option<PieceEditor>,
    /// The cell being labelled, and the text so far.
    label_editor: Option<(Cell, String)>,
    /// The piece whose card should take the keyboard.
    focus_card: Option<usize>,
}

/// What follows from the puzzle, worked out once for each edit.
struct Facts {
    shapes: Vec<Shape>,
    copies_placed: Vec<usize>,
    open: usize,
    optional: usize,
    covered: usize,
    piece_cells: (u64, Option<u64>),
    is_plainly_finished: bool,
}

impl Facts {
    fn of(pack: &Pack) -> Self {
        Self {
            shapes: pack.pieces.iter().map(Piece::shape).collect(),
            copies_placed: pack.copies_placed(),
            open: pack.open_cells(),
            optional: pack.board.count(Mark::Optional),
            covered: pack.covered_by(pack.placed()),
            piece_cells: pack.piece_cells(),
            is_plainly_finished: !pack.played.is_empty() && pack.is_plainly_finished(),
        }
    }
}

impl PackView {
    pub fn new(pack: &Pack) -> Self {
        Self {
            pack: pack.clone(),
            revision: 0,
            facts: Facts::of(pack),
            search: Search::None,
            advice: Task::Idle,
            shows_hint: false,
            pointed_at: None,
            brush: Brush::Block,
            board: GridView::default(),
            hand: Hand::default(),
            piece_editor: None,
            label_editor: None,
            focus_card: None,
        }
    }

    fn edit(&mut self, desk: &mut Desk, change: impl FnOnce(&mut Pack)) {
        let mut pack = self.pack.clone();
        change(&mut pack);
        desk.editor.set_puzzle(pack);
        self.update(desk);
    }

    fn set_board(&mut self, board: Grid, desk: &mut Desk) {
        self.edit(desk, |pack| {
            pack.labels.retain(|&cell, _| board.get(cell).is_some());
            pack.board = board;
        });
    }

    fn is_ready(&self) -> bool {
        self.facts.open + self.facts.optional > 0 && !self.pack.pieces.is_empty()
    }

    fn hint(&self) -> Option<&Advice> {
        self.advice.result().filter(|_| self.shows_hint)
    }

    fn solve(&mut self, ctx: &Context, pack: Pack) {
        self.hand.slide_home();
        (self.search, self.advice, self.shows_hint) = (Search::solve(ctx, pack), Task::Idle, false);
    }

    fn take_over(&mut self, desk: &mut Desk) {
        if let Some(solution) = self.search.placements().map(<[PackPlacement]>::to_vec) {
            (self.search, *desk.tool) = (Search::None, Tool::Move);
            self.edit(desk, |pack| pack.take_over(&solution));
        }
    }
}

impl View for PackView {
    fn update(&mut self, desk: &mut Desk) {
        if std::mem::replace(&mut self.revision, desk.editor.revision()) != self.revision
            && let Puzzle::Pack(pack) = &desk.editor.document().puzzle
            && *pack != self.pack
        {
            (self.pack, self.facts, self.pointed_at) = (pack.clone(), Facts::of(pack), None);
            (self.search, self.advice, self.shows_hint, self.hand) =
                (Search::None, Task::Idle, false, Hand::default());
        }
        if *desk.tool == Tool::Draw {
            self.hand.slide_home();
        }
        let is_playing = !self.pack.played.is_empty() && matches!(self.search, Search::None);
        if !(self.shows_hint || (is_playing && (*desk.outlook || self.pack.goal == Goal::Most))) {
            self.advice = Task::Idle;
        } else if self.advice.is_idle() {
            let pack = self.pack.clone();
            self.advice = Task::try_start(desk.ctx, move |control| pack.advice(control));
        }
        self.advice.poll();
        self.search.poll();
    }

    fn rules(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let is_roomy = ui.ctx().content_rect().width() >= ROOMY_WIDTH;
        if let Some(turning) = turning_control(ui, self.pack.turning, is_roomy) {
            self.edit(desk, |pack| pack.turning = turning);
        }
        let goals = [
            (Goal::Fill, "Goal: fill the board"),
            (Goal::PlaceAll, "Goal: place all pieces"),
            (Goal::Most, "Goal: cover the most"),
        ];
        let shown = if is_roomy {
            goals[self.pack.goal as usize].1
        } else {
            ["Goal: fill", "Place all", "Cover most"][self.pack.goal as usize]
        };
        if let Some(goal) = dropdown(ui, shown, self.pack.goal, &goals) {
            self.edit(desk, |pack| pack.goal = goal);
        }
    }

    fn buttons(&self) -> Vec<Action> {
        vec![Action::Hint, Action::Count, if self.search.is_running() { Action::Stop } else { Action::Solve }]
    }

    fn panes(&mut self, ui: &mut Ui, [left, right]: [Rect; 2], desk: &mut Desk) {
        let was_empty_handed = self.hand.holding().is_none();
        let board = self.board_pane(ui, left, desk);
        if *desk.tool == Tool::Move && was_empty_handed {
            self.pick_up_from_board(ui, &board, desk);
        }
        let on_tray = self.tray_pane(ui, right, &board, was_empty_handed, desk);
        if !was_empty_handed {
            self.carry(ui, left.union(right), &board, desk);
        }
        self.paint_board(ui, &board, on_tray, *desk.tool);
        self.show_label_editor(ui.ctx(), desk);
        self.show_piece_editor(ui.ctx(), desk);
    }

    fn status(&self, desk: &Desk) -> Status {
        self.describe(*desk.tool, *desk.outlook)
    }

    fn offers(&self, action: Action) -> bool {
        match action {
            Action::Solve | Action::Hint | Action::StartAfresh | Action::BestFill | Action::AllowFlips => {
                self.is_ready()
            }
            Action::Count => self.is_ready() && self.pack.goal != Goal::Most,
            Action::Stop => self.search.is_running() || (self.shows_hint && self.advice.is_running()),
            Action::FollowHint => matches!(self.hint(), Some(Advice::Place(_) | Advice::TakeBack(_))),
            Action::TakeOver => self.search.placements().is_some(),
            Action::Reveal => self.search.hides_a_solution(),
            Action::Conceal => self.search.placements().is_some() && !self.search.is_running(),
            Action::Reset | Action::Lock => !self.pack.played.is_empty(),
            Action::Unlock => !self.pack.given.is_empty(),
            Action::Previous => self.search.browser().is_some_and(|browser| browser.position() > 0),
            Action::Next => self.search.has_next(),
            _ => self.hand.offers(action),
        }
    }

    fn perform(&mut self, action: Action, desk: &mut Desk) {
        match action {
            Action::Solve => self.solve(desk.ctx, self.pack.with_played_locked()),
            Action::BestFill => self.solve(desk.ctx, Pack { goal: Goal::Most, ..self.pack.clone() }),
            Action::StartAfresh | Action::AllowFlips => {
                self.edit(desk, |pack| {
                    if action == Action::AllowFlips {
                        pack.turning = Turning::RotateAndFlip
                    } else {
                        pack.played.clear()
                    }
                });
                self.perform(Action::Solve, desk);
            }
            Action::Count => {
                (self.search, self.shows_hint, self.hand) =
                    (Search::count(desk.ctx, &self.pack), false, Hand::default())
            }
            Action::Stop => {
                self.search.stop();
                self.shows_hint = false;
            }
            Action::Hint => {
                (self.search, self.shows_hint, *desk.tool, self.hand.complaint) =
                    (Search::None, true, Tool::Move, None)
            }
            Action::FollowHint => match self.hint().cloned() {
                Some(Advice::Place(placement)) => self.edit(desk, |pack| pack.played.push(placement)),
                Some(Advice::TakeBack(index)) => self.edit(desk, |pack| _ = pack.played.remove(index)),
                _ => {}
            },
            Action::TakeOver => self.take_over(desk),
            Action::Reveal => self.search.reveal(),
            Action::Conceal => self.search = Search::None,
            Action::TakeOff => self.take_off(desk),
            Action::Reset => self.edit(desk, |pack| pack.played.clear()),
            Action::Lock => self.edit(desk, |pack| *pack = pack.with_played_locked()),
            Action::Unlock => self.edit(desk, |pack| {
                pack.played = [std::mem::take(&mut pack.given), pack.played.clone()].concat()
            }),
            Action::Previous | Action::Next => self.search.step(desk.ctx, action == Action::Next),
            _ => self.hand.perform(action, self.pack.turning),
        }
    }

    fn paste(&mut self, grid: Grid, side: Side, desk: &mut Desk) -> Result<String, Invalid> {
        if side == Side::Left {
            let told = format!("board {}", grid.size_text());
            self.set_board(grid, desk);
            return Ok(told);
        }
        let parts = Regions::of(&grid.without_optional_cells()?, Mark::Filled);
        PACK_SHAPES.check(parts.len())?;
        self.edit(desk, |pack| {
            pack.pieces
                .extend(parts.iter().map(|cells| Piece::from_shape(&Shape::of(cells), Count::Exactly(1))))
        });
        Ok(counted(parts.len(), "piece"))
    }

    fn picture_options(&self) -> picture::Options {
        let packing = self.search.placements().unwrap_or_default().to_vec();
        picture::Options { solved: !packing.is_empty(), packing, ..picture::Options::default() }
    }
}
