//! The view of a Fold puzzle.

mod brush;
mod depth;
mod gallery;
mod net_pane;
mod paper;
mod quiz;
mod solid_pane;
mod strip;

use eframe::egui::{Color32, Rect, Ui};
use rustc_hash::FxHashMap;

use super::command::Action;
use super::storage::Tool;
use super::task::Task;
use super::theme::paint;
use super::view::{View, ViewContext};
use super::widgets::controls::switch;
use super::widgets::grid::GridView;
use super::widgets::status::{Item, Status, Tone};
use super::workspace::Side;
use crate::fold::{Edge, Face, Flaw, Fold, Folding, Judge, Verdict};
use crate::geometry::{Cell, Grid, Mark};
use crate::invalid::Invalid;
use crate::picture::{self, palette};
use crate::puzzle::{Document, Puzzle};
use gallery::Gallery;
use quiz::Quiz;
use solid_pane::Solid;
use strip::Strip;

#[derive(Default)]
pub(super) struct FoldView {
    selected: usize,
    /// Which of the selected net's boxes is shown.
    choice: usize,
    verdict: Task<Verdict>,
    markings: Option<Markings>,
    pointed_at: Option<Cell>,
    grid: GridView,
    strip: Strip,
    solid: Solid,
    quiz: Option<Quiz>,
    gallery: Option<Gallery>,
}

/// What both views show on the squares of a judged net.
#[derive(Default)]
struct Markings {
    faces: FxHashMap<Cell, Face>,
    /// Sorted.
    faulty: Vec<Cell>,
    seams: Vec<[Edge; 2]>,
}

impl Markings {
    fn new(verdict: &Verdict, choice: usize) -> Self {
        let shown = verdict.shown(choice);
        // Round a corner, the paper never reaches the faces it was meant for.
        let squares = shown
            .filter(|_| !matches!(verdict.flaw, Some(Flaw::RoundACorner(_))))
            .into_iter()
            .flat_map(|folding| &folding.squares);
        let mut faulty = verdict.faulty_cells().to_vec();
        if let (Some(Flaw::Clash(_)), Some(attempt)) = (&verdict.flaw, shown) {
            faulty.extend(attempt.clashes().into_iter().flatten().map(|square| attempt.squares[square].cell));
        }
        faulty.sort_unstable();
        let seams = shown.filter(|_| verdict.folds()).map(Folding::seams).unwrap_or_default();
        Self { faces: squares.map(|square| (square.cell, square.frame.face())).collect(), faulty, seams }
    }

    fn is_faulty(&self, cell: Cell) -> bool {
        self.faulty.binary_search(&cell).is_ok()
    }

    fn colour(&self, cell: Cell) -> Color32 {
        paint(if self.is_faulty(cell) {
            palette::FAULT
        } else {
            self.faces.get(&cell).map_or(palette::PLAIN, |&face| palette::face(face))
        })
    }

    /// The face's whole name if a square's side has `room` for it.
    fn label(&self, cell: Cell, room: f32) -> String {
        match self.faces.get(&cell) {
            Some(face) if room >= 54.0 => face.name().to_owned(),
            Some(face) => face.letter().to_string(),
            None if self.is_faulty(cell) => "×".to_owned(),
            None => String::new(),
        }
    }

    /// Whether `cell` is the square pointed at, or lies on the opposite face.
    fn is_lit(&self, cell: Cell, pointed_at: Option<Cell>) -> bool {
        let faces = pointed_at.and_then(|pointed| self.faces.get(&pointed).zip(self.faces.get(&cell)));
        pointed_at == Some(cell)
            || faces.is_some_and(|(pointed, face)| pointed != face && pointed.axis() == face.axis())
    }
}

impl FoldView {
    fn net<'a>(&self, fold: &'a Fold) -> &'a Grid {
        &fold.nets[self.selected]
    }

    fn set_net(&self, net: Grid, cx: &mut ViewContext<Fold>) {
        cx.edit(|fold| fold.nets[self.selected] = net);
    }

    fn select(&mut self, net: usize) {
        self.selected = net;
        self.verdict = Task::Idle;
        self.markings = None;
        self.choice = 0;
        self.solid = Solid::default();
        self.strip.bring_into_view();
    }

    fn is_hidden(&self, net: usize) -> bool {
        self.quiz.as_ref().is_some_and(|quiz| quiz.was_right(net).is_none())
    }

    /// After the last net, a quiz goes back to one that was skipped.
    fn next(&self, fold: &Fold) -> Option<usize> {
        Some(self.selected + 1)
            .filter(|&next| next < fold.nets.len())
            .or_else(|| (0..self.selected).find(|&net| self.is_hidden(net)))
    }

    /// The selected net's, unless the quiz hides it.
    fn verdict(&self) -> Option<&Verdict> {
        self.verdict.result().filter(|_| !self.is_hidden(self.selected))
    }

    fn folding(&self) -> Option<&Folding> {
        self.verdict()?.shown(self.choice)
    }

    fn describe(&self, verdict: &Verdict) -> Status {
        if verdict.flaw == Some(Flaw::NothingDrawn) {
            return Status::new(
                "Nothing is drawn",
                "Click or drag to draw squares; six make a cube. Or paste the judge's input.",
            );
        }
        let how = "Opposite faces share a hue, and edges with the same number meet. Point at a square to find it in both views.";
        Status::new(verdict.headline(), verdict.reason().unwrap_or(how.to_owned()))
            .toned(if verdict.folds() { Tone::Good } else { Tone::Bad })
    }
}

impl View for FoldView {
    type Puzzle = Fold;

    const EDIT_MENU: &'static [Action] = &[Action::AddNet, Action::DuplicateNet, Action::RemoveNet];

    fn puzzle_in(document: &Document) -> Option<&Fold> {
        if let Puzzle::Fold(fold) = &document.puzzle { Some(fold) } else { None }
    }

    fn new(fold: &Fold, item: usize) -> Self {
        let mut view = Self::default();
        view.select(item.min(fold.nets.len() - 1));
        view
    }

    fn first_tool(_: &Fold) -> Option<Tool> {
        None
    }

    fn item(&self) -> usize {
        self.selected
    }

    fn puzzle_changed(&mut self, before: &Fold, after: &Fold) {
        if let Some(quiz) = &mut self.quiz {
            quiz.forget_changed(&before.nets, &after.nets);
        }
        // Going to the net that changed shows a new net, and lets an undo be seen.
        let changed = after.nets.iter().zip(&before.nets).take_while(|(new, old)| new == old).count();
        self.select(changed.min(after.nets.len() - 1));
    }

    fn poll(&mut self, cx: &mut ViewContext<Fold>) {
        if self.verdict.is_idle() {
            let net = self.net(cx.puzzle).clone();
            self.verdict = Task::try_start(cx.ctx, move |_| Judge::default().verdict(&net));
        }
        self.verdict.poll();
        if self.markings.is_none() {
            self.markings = self.verdict().map(|verdict| Markings::new(verdict, self.choice));
        }
    }

    fn rules(&mut self, ui: &mut Ui, _: &mut ViewContext<Fold>) {
        if switch(ui, self.quiz.is_some(), "Quiz")
            .on_hover_text("Hide each verdict until you have answered")
            .clicked()
        {
            self.quiz = self.quiz.is_none().then(Quiz::default);
            self.select(self.selected);
        }
    }

    fn buttons(&self) -> Vec<Action> {
        vec![Action::AllNets, Action::Fold]
    }

    fn panes(&mut self, ui: &mut Ui, [left, right]: [Rect; 2], cx: &mut ViewContext<Fold>) {
        let on_net = self.net_pane(ui, left, cx);
        let pointed_at = on_net.or(self.solid_pane(ui, right));
        if std::mem::replace(&mut self.pointed_at, pointed_at) != pointed_at {
            ui.ctx().request_repaint();
        }
        if let Some(outcome) = self.gallery.as_mut().and_then(|gallery| gallery.show(ui.ctx())) {
            self.gallery = None;
            match outcome {
                gallery::Outcome::Closed => {}
                gallery::Outcome::Chosen(net) if self.net(cx.puzzle).count(Mark::Filled) == 0 => {
                    self.set_net(net, cx)
                }
                gallery::Outcome::Chosen(net) => cx.edit(|fold| fold.nets.push(net)),
            }
        }
    }

    fn status(&self, cx: &ViewContext<Fold>) -> Status {
        let mut status = match (&self.verdict, &self.quiz) {
            (Task::Failed(message), _) => return Status::failure(message),
            (Task::Done(verdict), None) => return self.describe(verdict),
            (Task::Done(verdict), Some(quiz)) => {
                quiz.status(self.selected, cx.puzzle.nets.len(), self.net(cx.puzzle), self.describe(verdict))
            }
            _ => return Status::new("Wrapping it round each box…", ""),
        };
        if !self.is_hidden(self.selected) && self.offers(Action::Next, cx.puzzle) {
            status.items.push(Item::MainButton(Action::Next));
        }
        status
    }

    fn offers(&self, action: Action, fold: &Fold) -> bool {
        match action {
            Action::AllNets | Action::AddNet | Action::DuplicateNet => true,
            Action::Fold => self.folding().is_some(),
            Action::RemoveNet => fold.nets.len() > 1,
            Action::Previous => self.selected > 0,
            Action::Next => self.next(fold).is_some(),
            Action::Yes | Action::No => self.is_hidden(self.selected) && self.verdict.result().is_some(),
            _ => false,
        }
    }

    fn perform(&mut self, action: Action, cx: &mut ViewContext<Fold>) {
        let selected = self.selected;
        match action {
            Action::Fold => self.solid.play(),
            Action::AllNets => {
                self.gallery = Some(Gallery::new(cx.ctx, self.folding().map(|folding| folding.sides)))
            }
            Action::AddNet => {
                let net = self.net(cx.puzzle);
                cx.edit(|fold| fold.nets.push(Grid::of_mark(net.rows(), net.cols(), Mark::Empty)));
            }
            Action::DuplicateNet => {
                cx.edit(|fold| fold.nets.insert(selected + 1, fold.nets[selected].clone()))
            }
            Action::RemoveNet => cx.edit(|fold| {
                fold.nets.remove(selected);
            }),
            Action::Previous => self.select(selected - 1),
            Action::Next => self.select(self.next(cx.puzzle).unwrap_or(selected)),
            Action::Yes | Action::No => {
                if let (Some(quiz), Some(verdict)) = (&mut self.quiz, self.verdict.result()) {
                    quiz.answer(selected, verdict.folds() == (action == Action::Yes));
                    self.solid.play();
                }
            }
            _ => {}
        }
    }

    fn paste(&mut self, grid: Grid, _: Side, cx: &mut ViewContext<Fold>) -> Result<String, Invalid> {
        let told = crate::language::tr!(notice_pasted_net, size = grid.size_text());
        self.set_net(grid.without_optional_cells()?, cx);
        Ok(told)
    }

    fn picture_options(&self) -> picture::Options {
        picture::Options {
            solved: self.verdict().is_some(),
            net: Some(self.selected),
            folding: self.choice,
            ..picture::Options::default()
        }
    }
}
