//! The piece that a person is holding, in Fit and in Pack.

use std::f32::consts::FRAC_PI_2;

use eframe::egui::{
    Color32, CursorIcon, Event, Id, LayerId, MouseWheelUnit, Order, Painter, PointerButton, Pos2, Rect, Ui,
    Vec2,
};

use super::command::Action;
use super::theme::piece_colour;
use super::widgets::grid::{GridFrame, GridView, Press};
use super::widgets::piece::{Flight, Look, Pose, paint_lifted};
use super::widgets::status::Status;
use crate::geometry::{Cell, Turn, Turning};
use crate::picture::{Point, rounded};

/// A press that moves less than this before its release is a click, and the piece stays in hand.
const DRAG_DISTANCE: f32 = 6.0;
const SLIDE_SECONDS: f64 = 0.3;
/// How far a trackpad scrolls for one turn.
const SCROLL_PER_TURN: f32 = 60.0;
/// Some X servers report one notch of the wheel twice.
const SECONDS_BETWEEN_NOTCHES: f64 = 0.08;

/// A piece where it lies.
#[derive(Clone)]
pub(super) struct Resting {
    pub piece: usize,
    pub name: String,
    /// Sorted.
    pub cells: Vec<Cell>,
    pub pose: Pose,
    /// Its place among the played pieces, if it lies on the board.
    pub played: Option<usize>,
}

struct Held {
    home: Resting,
    /// Sorted, and counted from the cell that it is held by.
    cells: Vec<Cell>,
    /// Its angle and mirror are what is left of the last turn's animation.
    pose: Pose,
    dragged_from: Option<Pos2>,
    by_keyboard: bool,
    /// The cells of the board it would land on.
    target: Option<Vec<Cell>>,
    scrolled: f32,
    wheel_turned_at: f64,
    /// Beyond the panes it would hide the buttons that turn it.
    clip: Rect,
}

/// How a held piece was let go.
pub(super) enum Release {
    On(Vec<Cell>),
    OffTheBoard,
}

#[derive(Default)]
pub(super) struct Hand {
    held: Option<Held>,
    sliding: Option<(Flight, Resting, Option<f64>)>,
    /// Why the last move was refused.
    pub complaint: Option<String>,
}

impl Hand {
    pub fn holding(&self) -> Option<&Resting> {
        self.held.as_ref().map(|held| &held.home)
    }

    /// The piece that is not where it belongs: held, or on its way back.
    pub fn away(&self) -> Option<&Resting> {
        self.holding().or(self.sliding.as_ref().map(|(_, home, _)| home))
    }

    pub fn target(&self) -> Option<&[Cell]> {
        self.held.as_ref()?.target.as_deref()
    }

    pub fn is_by_keyboard(&self) -> bool {
        self.held.as_ref().is_some_and(|held| held.by_keyboard)
    }

    /// `press` is on one of the piece's cells, and near it if from the pointer.
    pub fn pick_up(&mut self, ui: &Ui, home: Resting, press: Press) {
        let middle = home.pose.to_screen(rounded::centre(press.cell));
        let grip = press.pointer.map_or(Vec2::ZERO, |pointer| {
            ((pointer - middle) / home.pose.scale).clamp(Vec2::splat(-0.5), Vec2::splat(0.5))
        });
        let held = Held {
            cells: home.cells.iter().map(|&cell| cell - press.cell).collect(),
            pose: Pose::upright(
                Point::new(grip.x, grip.y) + 0.5,
                press.pointer.unwrap_or(middle),
                home.pose.scale,
            ),
            dragged_from: press.pointer.filter(|_| ui.input(|input| input.pointer.primary_down())),
            by_keyboard: press.pointer.is_none(),
            target: None,
            scrolled: 0.0,
            wheel_turned_at: f64::MIN,
            clip: Rect::EVERYTHING,
            home,
        };
        *self = Self { held: Some(held), ..Self::default() };
        ui.ctx().request_repaint();
    }

    /// Carries out Turn, Turn back, Flip and Put back.
    pub fn perform(&mut self, action: Action, turning: Turning) {
        match action {
            Action::Turn => self.turn(Turn::CLOCKWISE, turning),
            Action::TurnBack => self.turn(Turn::ANTICLOCKWISE, turning),
            Action::Flip => self.turn(Turn::FLIP, turning),
            _ => self.slide_home(),
        }
    }

    fn turn(&mut self, turn: Turn, turning: Turning) {
        let Some(held) = &mut self.held else { return };
        self.complaint = (!turning.turns().contains(&turn)).then(|| match turning {
            Turning::Fixed => "The rule is “No turning”, so pieces stay as they are drawn.".to_owned(),
            _ => "The rule is “Rotate”, so pieces may not be flipped.".to_owned(),
        });
        if self.complaint.is_none() {
            held.cells.iter_mut().for_each(|cell| *cell = turn.apply(*cell));
            held.cells.sort_unstable();
            let grip = held.pose.pivot - 0.5;
            let (grip, angle) = match turn {
                Turn::FLIP => (Point::new(-grip.x, grip.y), 0.0),
                Turn::CLOCKWISE => (grip.perp(), -FRAC_PI_2),
                _ => (-grip.perp(), FRAC_PI_2),
            };
            let mirror = if turn.flip { -held.pose.mirror } else { held.pose.mirror };
            held.pose = Pose { pivot: grip + 0.5, angle: held.pose.angle + angle, mirror, ..held.pose };
        }
    }

    /// Lets go over the board, and returns where the piece came from unless `misfit` forbids the drop.
    /// Then it slides back; from the keyboard it stays in hand, since steering it there was work.
    pub fn put_down(&mut self, misfit: Option<String>) -> Option<Resting> {
        let Some(why) = misfit else { return std::mem::take(self).held.map(|held| held.home) };
        self.complaint =
            self.holding().map(|home| format!("Piece {} does not go there: it {why}.", home.name));
        if !self.is_by_keyboard() {
            self.slide_home();
        }
        None
    }

    /// Returns the held piece's place among the played ones. One that was not played slides back instead.
    pub fn take_off(&mut self) -> Option<usize> {
        let played = self.holding()?.played;
        if played.is_none() {
            self.slide_home();
        }
        played
    }

    pub fn slide_home(&mut self) {
        if let Some(Held { home, cells, pose, .. }) = self.held.take() {
            let flight = Flight::new((&cells, pose), (&home.cells, home.pose), Turning::RotateAndFlip);
            self.sliding = Some((flight, home, None));
        }
    }

    /// Follows the pointer or the board's cursor within `area`, which holds both panes.
    pub fn follow(
        &mut self,
        ui: &Ui,
        area: Rect,
        (view, board): (&GridView, &GridFrame),
        turning: Turning,
    ) -> Option<Release> {
        self.held.as_mut()?.clip = area;
        let mut let_go = board.pressed.is_some_and(|press| press.pointer.is_none() && !press.is_secondary);
        for event in ui.input(|input| input.events.clone()) {
            let_go |= self.handle(&event, ui.input(|input| input.time), area, turning);
        }
        let (held, canvas) = (self.held.as_mut()?, &board.canvas);
        held.by_keyboard |= view.by_keyboard && board.response.has_focus();
        let easing = 1.0 - (-22.0 * ui.input(|input| input.stable_dt).min(0.05)).exp();
        let to_middle = Vec2::new(0.5 - held.pose.pivot.x, 0.5 - held.pose.pivot.y) * canvas.pose.scale;
        let pose = &mut held.pose;
        let (anchor, wanted) = match held.by_keyboard {
            true => (view.cursor, canvas.cell_rect(view.cursor).center() - to_middle),
            false => (canvas.pose.cell_at(pose.at + to_middle), pose.at),
        };
        pose.at = pose.at.lerp(wanted, easing);
        pose.scale += (canvas.pose.scale - pose.scale) * easing;
        (pose.angle, pose.mirror) = (pose.angle * (1.0 - easing), pose.mirror + (1.0 - pose.mirror) * easing);
        if pose.at.distance(wanted)
            + (pose.scale - canvas.pose.scale).abs()
            + 100.0 * (pose.angle.abs() + 1.0 - pose.mirror)
            > 0.1
        {
            ui.ctx().request_repaint();
        }
        let cells: Vec<Cell> = held.cells.iter().map(|&cell| cell + anchor).collect();
        let is_over_board = held.by_keyboard || canvas.painter.clip_rect().expand(16.0).contains(pose.at);
        let target =
            (is_over_board && cells.iter().any(|&cell| canvas.visible.contains(cell))).then_some(cells);
        if std::mem::replace(&mut held.target, target.clone())
            .is_some_and(|before| Some(&before) != target.as_ref())
        {
            self.complaint = None;
        }
        let_go.then(|| target.map_or(Release::OffTheBoard, Release::On))
    }

    /// True if the event lets go of the piece.
    fn handle(&mut self, event: &Event, now: f64, area: Rect, turning: Turning) -> bool {
        let Some(held) = &mut self.held else { return false };
        match *event {
            Event::PointerMoved(position) => (held.pose.at, held.by_keyboard) = (area.clamp(position), false),
            Event::PointerButton { button: PointerButton::Primary, pressed: true, pos, .. }
                if area.contains(pos) =>
            {
                (held.pose.at, held.by_keyboard) = (pos, false);
                return true;
            }
            Event::PointerButton { button: PointerButton::Primary, pressed: false, pos, .. } => {
                return held.dragged_from.take().is_some_and(|start| start.distance(pos) > DRAG_DISTANCE);
            }
            Event::PointerButton { button: PointerButton::Secondary, pressed: true, .. } => {
                self.turn(Turn::CLOCKWISE, turning)
            }
            Event::MouseWheel { unit, delta, .. } if now - held.wheel_turned_at > SECONDS_BETWEEN_NOTCHES => {
                held.scrolled +=
                    if unit == MouseWheelUnit::Point { delta.y / SCROLL_PER_TURN } else { delta.y };
                if held.scrolled.abs() >= 1.0 {
                    held.wheel_turned_at = now;
                    let turn = if std::mem::take(&mut held.scrolled) < 0.0 {
                        Turn::CLOCKWISE
                    } else {
                        Turn::ANTICLOCKWISE
                    };
                    self.turn(turn, turning);
                }
            }
            _ => {}
        }
        false
    }

    /// `misfit` is why the piece may not lie on its target, if it may not.
    pub fn paint(&mut self, ui: &Ui, board: &GridFrame, misfit: Option<&str>) {
        let painter = above_the_panes(ui);
        if let Some(held) = &self.held {
            let painter = painter.with_clip_rect(held.clip);
            let (colours, colour) = (board.canvas.colours, piece_colour(held.home.piece));
            let verdict = if misfit.is_some() { colours.bad } else { colours.good };
            if let Some(target) = &held.target {
                board.canvas.overlay(target, Look::filled(verdict.gamma_multiply(0.25)), "");
            }
            paint_lifted(&painter, &held.cells, held.pose, 1.0, colour, &held.home.name);
            // The outline goes over the piece, which would hide it when the two are nearly in line.
            if let Some(target) = &held.target {
                let look = Look { dashed: misfit.is_some(), ..Look::dashed(verdict, 3.0) };
                super::widgets::piece::paint_piece(&painter, target, board.canvas.pose, look, "");
            }
            ui.ctx().set_cursor_icon(CursorIcon::Grabbing);
        }
        if let Some((flight, home, since)) = &mut self.sliding {
            let now = ui.input(|input| input.time);
            let along = (now - *since.get_or_insert(now)) / SLIDE_SECONDS;
            flight.paint(&painter, along as f32, piece_colour(home.piece), &home.name);
            self.sliding = self.sliding.take().filter(|_| along < 1.0);
            ui.ctx().request_repaint();
        }
    }

    /// The status while a piece is held, under the view's headline.
    pub fn status(&self, headline: &str, misfit: Option<&str>) -> Option<Status> {
        let held = self.held.as_ref()?;
        let name = &held.home.name;
        let detail = match (&self.complaint, misfit) {
            (Some(complaint), _) => complaint.clone(),
            (None, Some(misfit)) => format!("Here piece {name} {misfit}."),
            (None, None) if held.target.is_some() => format!("Piece {name} fits here."),
            (None, None) => {
                "R, the wheel or the right button turns it. F flips it. Esc puts it back.".to_owned()
            }
        };
        Some(Status::new(headline, detail).with([Action::Turn, Action::Flip, Action::PutBack]))
    }

    pub fn offers(&self, action: Action) -> bool {
        matches!(action, Action::Turn | Action::TurnBack | Action::Flip | Action::PutBack | Action::TakeOff)
            && self.held.is_some()
    }
}

/// For pieces that cross from one pane to the other.
pub(super) fn above_the_panes(ui: &Ui) -> Painter {
    ui.ctx().layer_painter(LayerId::new(Order::Middle, Id::unique("moving pieces")))
}

/// A place that a hint points to.
pub(super) fn hinted_look(piece: usize, ink: Color32) -> Look {
    Look {
        fill: Some(piece_colour(piece).gamma_multiply(0.35)),
        ink,
        ..Look::dashed(piece_colour(piece), 3.0)
    }
}
