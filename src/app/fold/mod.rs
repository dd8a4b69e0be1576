//! The Fold tab.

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

use super::command::{Action, Tool};
use super::task::Task;
use super::theme::paint;
use super::view::{Desk, Side, View};
use super::widgets::controls::switch;
use super::widgets::grid::GridView;
use super::widgets::status::{Item, Status, Tone};
use crate::fold::{Edge, Face, Flaw, Fold, Folding, Judge, Verdict};
use crate::geometry::{Cell, Grid, Mark};
use crate::invalid::Invalid;
use crate::picture::{self, palette};
use crate::puzzle::Puzzle;
use gallery::Gallery;
use quiz::Quiz;
use solid_pane::Solid;
use strip::Strip;

pub(super) struct FoldView {
    fold: Fold,
    revision: u64,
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
    pub fn new(fold: &Fold) -> Self {
        Self {
            fold: fold.clone(),
            revision: 0,
            selected: 0,
            choice: 0,
            verdict: Task::Idle,
            markings: None,
            pointed_at: None,
            grid: GridView::default(),
            strip: Strip::default(),
            solid: Solid::default(),
            quiz: None,
            gallery: None,
        }
    }

    fn net(&self) -> &Grid {
        &self.fold.nets[self.selected]
    }

    fn edit(&mut self, desk: &mut Desk, change: impl FnOnce(&mut Vec<Grid>)) {
        let mut fold = self.fold.clone();
        change(&mut fold.nets);
        desk.editor.set_puzzle(fold);
        self.update(desk);
    }

    fn set_net(&mut self, net: Grid, desk: &mut Desk) {
        let selected = self.selected;
        self.edit(desk, |nets| nets[selected] = net);
    }

    fn insert(&mut self, net: Grid, place: usize, desk: &mut Desk) {
        self.edit(desk, |nets| nets.insert(place, net));
        self.select(place);
    }

    fn select(&mut self, net: usize) {
        self.selected = net.min(self.fold.nets.len() - 1);
        (self.verdict, self.markings, self.choice, self.solid) = (Task::Idle, None, 0, Solid::default());
        self.strip.bring_into_view();
    }

    fn is_hidden(&self, net: usize) -> bool {
        self.quiz.as_ref().is_some_and(|quiz| quiz.was_right(net).is_none())
    }

    /// After the last net, a quiz goes back to one that was skipped.
    fn next(&self) -> Option<usize> {
        Some(self.selected + 1)
            .filter(|&next| next < self.fold.nets.len())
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
    fn update(&mut self, desk: &mut Desk) {
        if std::mem::replace(&mut self.revision, desk.editor.revision()) != self.revision
            && let Puzzle::Fold(fold) = &desk.editor.document().puzzle
            && *fold != self.fold
        {
            // Going to the net that changed lets an undo be seen.
            let changed = fold.nets.iter().zip(&self.fold.nets).take_while(|(new, old)| new == old).count();
            self.quiz.iter_mut().for_each(|quiz| quiz.forget_changed(&self.fold.nets, &fold.nets));
            self.fold = fold.clone();
            self.select(changed);
        }
        if self.verdict.is_idle() {
            let net = self.net().clone();
            self.verdict = Task::try_start(desk.ctx, move |_| {
                Judge::default().verdict(&net).map_err(|error| format!("this net is {error}"))
            });
        }
        self.verdict.poll();
        if self.markings.is_none() {
            self.markings = self.verdict().map(|verdict| Markings::new(verdict, self.choice));
        }
    }

    fn tools(&self) -> &'static [Tool] {
        &[]
    }

    fn rules(&mut self, ui: &mut Ui, _: &mut Desk) {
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

    fn panes(&mut self, ui: &mut Ui, [left, right]: [Rect; 2], desk: &mut Desk) {
        let on_net = self.net_pane(ui, left, desk);
        let pointed_at = on_net.or(self.solid_pane(ui, right));
        if std::mem::replace(&mut self.pointed_at, pointed_at) != pointed_at {
            ui.ctx().request_repaint();
        }
        if let Some(outcome) = self.gallery.as_mut().and_then(|gallery| gallery.show(ui.ctx())) {
            self.gallery = None;
            match outcome {
                gallery::Outcome::Closed => {}
                gallery::Outcome::Chosen(net) if self.net().count(Mark::Filled) == 0 => {
                    self.set_net(net, desk)
                }
                gallery::Outcome::Chosen(net) => self.insert(net, self.fold.nets.len(), desk),
            }
        }
    }

    fn status(&self, _: &Desk) -> Status {
        let mut status = match (&self.verdict, &self.quiz) {
            (Task::Failed(message), _) => return Status::failure(message),
            (Task::Done(verdict), None) => return self.describe(verdict),
            (Task::Done(verdict), Some(quiz)) => {
                quiz.status(self.selected, self.fold.nets.len(), self.net(), self.describe(verdict))
            }
            _ => return Status::new("Wrapping it round each box…", ""),
        };
        if !self.is_hidden(self.selected) && self.offers(Action::Next) {
            status.items.push(Item::MainButton(Action::Next));
        }
        status
    }

    fn offers(&self, action: Action) -> bool {
        match action {
            Action::AllNets | Action::AddNet | Action::DuplicateNet => true,
            Action::Fold => self.folding().is_some(),
            Action::RemoveNet => self.fold.nets.len() > 1,
            Action::Previous => self.selected > 0,
            Action::Next => self.next().is_some(),
            Action::Yes | Action::No => self.is_hidden(self.selected) && self.verdict.result().is_some(),
            _ => false,
        }
    }

    fn perform(&mut self, action: Action, desk: &mut Desk) {
        let selected = self.selected;
        match action {
            Action::Fold => self.solid.play(),
            Action::AllNets => {
                self.gallery = Some(Gallery::new(desk.ctx, self.folding().map(|folding| folding.sides)))
            }
            Action::AddNet => self.insert(
                Grid::of_mark(self.net().rows(), self.net().cols(), Mark::Empty),
                self.fold.nets.len(),
                desk,
            ),
            Action::DuplicateNet => self.insert(self.net().clone(), selected + 1, desk),
            Action::RemoveNet => self.edit(desk, |nets| _ = nets.remove(selected)),
            Action::Previous => self.select(selected - 1),
            Action::Next => self.select(self.next().unwrap_or(selected)),
            Action::Yes | Action::No => {
                if let (Some(quiz), Some(verdict)) = (&mut self.quiz, self.verdict.result()) {
                    quiz.answer(selected, verdict.folds() == (action == Action::Yes));
                    self.solid.play();
                }
            }
            _ => {}
        }
    }

    fn paste(&mut self, grid: Grid, _: Side, desk: &mut Desk) -> Result<String, Invalid> {
        let told = format!("a net on {}", grid.size_text());
        self.set_net(grid.without_optional_cells()?, desk);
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
