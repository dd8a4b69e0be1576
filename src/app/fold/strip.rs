//! The thumbnails of a file's nets, which can be chosen and dragged into another order.

use std::ops::Range;

use eframe::egui::{
    Align2, Color32, Id, Rect, Response, ScrollArea, Sense, Stroke, Ui, UiBuilder, Vec2, vec2,
};
use rustc_hash::FxHashMap;

use super::quiz::Quiz;
use crate::app::command::Action;
use crate::app::task::Task;
use crate::app::theme::{Colours, bold, regular};
use crate::app::widgets::controls::{fitted_line, small_button};
use crate::app::widgets::piece::paint_thumbnail;
use crate::app::widgets::tiles::tile;
use crate::fold::{Fold, NetChecker, QuestionKind};
use crate::geometry::{Cell, Grid, Mark};
use crate::language::tr;
use crate::limits::NET_SQUARES;

pub(super) const HEIGHT: f32 = 76.0;
const TILE_WIDTH: f32 = 70.0;
const SPACING: f32 = 6.0;
const STEP: f32 = TILE_WIDTH + SPACING;
const ADD_WIDTH: f32 = 46.0;

pub(super) enum StripInput {
    Chosen(usize),
    /// To be done to that net.
    Asked(usize, Action),
    Moved {
        from: usize,
        to: usize,
    },
}

struct Thumbnail {
    grid: Grid,
    open: bool,
    cells: Vec<Cell>,
    /// `None` for a net that is too large to judge.
    folds: Option<bool>,
}

/// Judges only the nets in view, since a file may have hundreds of thousands.
#[derive(Default)]
pub(super) struct Strip {
    thumbnails: FxHashMap<usize, Thumbnail>,
    judging: Task<Vec<(usize, Thumbnail)>>,
    must_scroll: bool,
    dragged: Option<usize>,
}

impl Strip {
    pub fn bring_into_view(&mut self) {
        self.must_scroll = true;
    }

    /// In a quiz it shows the marks earned, and changes nothing.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        fold: &Fold,
        selected: usize,
        quiz: Option<&Quiz>,
    ) -> Option<StripInput> {
        let width = STEP * fold.nets.len() as f32 - SPACING;
        let room = if quiz.is_some() { rect.width() } else { rect.width() - ADD_WIDTH - SPACING };
        let list = rect.with_max_x(rect.left() + width.min(room));
        let mut list_ui = ui.new_child(UiBuilder::new().max_rect(list));
        list_ui.style_mut().always_scroll_the_only_direction = true;
        let scroll_area = ScrollArea::horizontal().auto_shrink(false).animated(false);
        let tiles = scroll_area.show_viewport(&mut list_ui, |ui, viewport| {
            let (_, all) = ui.allocate_space(vec2(width, HEIGHT));
            if std::mem::take(&mut self.must_scroll) {
                ui.scroll_to_rect(place(all, selected), None);
            }
            let in_view = (viewport.left() / STEP) as usize
                ..fold.nets.len().min((viewport.right() / STEP) as usize + 1);
            self.check_nets(ui, fold, in_view.clone());
            let mut input = None;
            for net in in_view {
                let edge = (net == selected).then_some(Colours::of(ui).accent);
                let name = tr!(net_numbered, number = net + 1);
                let response =
                    tile(ui, place(all, net), Id::unique(("net", net)), Sense::click_and_drag(), &name, edge);
                self.paint(ui, response.rect, net, fold, quiz);
                if response.clicked() {
                    input = Some(StripInput::Chosen(net));
                }
                if quiz.is_none() && response.drag_started() {
                    self.dragged = Some(net);
                }
                if quiz.is_none() && self.dragged.is_none() {
                    input = corner_buttons(ui, &response, fold.nets.len())
                        .map(|action| StripInput::Asked(net, action))
                        .or(input);
                }
            }
            self.follow_drag(ui, all, list, fold.nets.len()).or(input)
        });
        if quiz.is_none() && add_tile(ui, list).clicked() {
            return Some(StripInput::Asked(selected, Action::AddNet));
        }
        tiles.inner
    }

    /// Shows where the dragged net would go, and scrolls while it is held at an end of the `list`.
    fn follow_drag(&mut self, ui: &Ui, all: Rect, list: Rect, nets: usize) -> Option<StripInput> {
        let from = self.dragged.take().filter(|&from| from < nets)?;
        let x = ui.ctx().pointer_latest_pos()?.x;
        let gap = (((list.x_range().clamp(x) - all.left()) / STEP).round() as usize).min(nets);
        if !ui.input(|input| input.pointer.any_down()) {
            return Some(StripInput::Moved { from, to: if gap > from { gap - 1 } else { gap } });
        }
        self.dragged = Some(from);
        let line = list.x_range().shrink(2.0).clamp(all.left() + STEP * gap as f32 - SPACING / 2.0);
        ui.painter().vline(line, all.y_range(), Stroke::new(3.0, Colours::of(ui).accent));
        let beyond = x - list.x_range().shrink(16.0).clamp(x);
        if beyond != 0.0 {
            ui.scroll_with_delta(vec2(-beyond.clamp(-40.0, 40.0) / 4.0, 0.0));
            ui.ctx().request_repaint();
        }
        None
    }

    fn check_nets(&mut self, ui: &Ui, fold: &Fold, in_view: Range<usize>) {
        let open = fold.open;
        self.thumbnails.extend(self.judging.take().unwrap_or_default());
        self.thumbnails.retain(|net, known| {
            in_view.contains(net) && known.grid == fold.nets[*net].grid && known.open == open
        });
        let missing = in_view.filter(|net| !self.thumbnails.contains_key(net));
        let missing: Vec<(usize, Grid)> = missing.map(|net| (net, fold.nets[net].grid.clone())).collect();
        if missing.is_empty() || !self.judging.is_idle() {
            return;
        }
        self.judging = Task::start(ui.ctx(), move |_| {
            let mut checker = NetChecker::new(open);
            let thumbnail = |(net, grid): (usize, Grid)| {
                let cells = grid.cells(Mark::Filled).take(NET_SQUARES.most).collect();
                let folds = checker.verdict(&grid).ok().map(|verdict| verdict.folds());
                (net, Thumbnail { grid, open, cells, folds })
            };
            missing.into_iter().map(thumbnail).collect()
        });
        self.thumbnails.extend(self.judging.take().unwrap_or_default());
    }

    fn paint(&self, ui: &Ui, rect: Rect, net: usize, fold: &Fold, quiz: Option<&Quiz>) {
        let Some(thumbnail) = self.thumbnails.get(&net) else { return };
        let colours = Colours::of(ui);
        let picture = Rect::from_min_max(rect.min + vec2(10.0, 9.0), rect.max - vec2(10.0, 24.0));
        let fading = if self.dragged == Some(net) { 0.7 } else { 0.2 };
        paint_thumbnail(
            ui.painter(),
            picture,
            &thumbnail.cells,
            colours.muted.lerp_to_gamma(colours.floor, fading),
        );
        let (word, colour) = match quiz.map(|quiz| quiz.was_right(net)) {
            Some(None) => ("?".to_owned(), colours.muted),
            Some(Some(true)) => (tr!(strip_right), colours.good),
            Some(Some(false)) => (tr!(strip_wrong), colours.bad),
            None => caption(thumbnail, fold.nets[net].question.kind(), colours),
        };
        let at = rect.center_bottom() - vec2(0.0, 13.0);
        fitted_line(ui, at, Align2::CENTER_CENTER, &word, bold(12.0), colour, TILE_WIDTH - 4.0);
    }
}

fn place(all: Rect, net: usize) -> Rect {
    Rect::from_min_size(all.min + vec2(STEP * net as f32, 0.0), vec2(TILE_WIDTH, HEIGHT))
}

fn caption(thumbnail: &Thumbnail, kind: QuestionKind, colours: &Colours) -> (String, Color32) {
    let word = match (kind, thumbnail.folds) {
        _ if thumbnail.cells.is_empty() => tr!(strip_empty),
        (_, None) => tr!(strip_too_large),
        (QuestionKind::YesOrNo, Some(true)) => return (tr!(strip_yes), colours.good),
        (QuestionKind::YesOrNo, Some(false)) => return (tr!(strip_no), colours.bad),
        (QuestionKind::Opposite, _) => tr!(strip_opposite),
        (QuestionKind::Meeting, _) => tr!(strip_meeting),
        (QuestionKind::MissingSquare, _) => tr!(strip_missing_square),
        (QuestionKind::Die, _) => tr!(strip_die),
        (QuestionKind::WhichCube, _) => tr!(strip_which_cube),
    };
    (word, colours.muted)
}

/// They show while the pointer is on the tile. The only net cannot be removed.
fn corner_buttons(ui: &Ui, tile: &Response, nets: usize) -> Option<Action> {
    if !ui.rect_contains_pointer(tile.rect) {
        return None;
    }
    let inside = tile.rect.shrink2(Vec2::splat(11.0));
    let mut buttons = vec![(inside.left_top(), "+", Action::DuplicateNet)];
    if nets > 1 {
        buttons.push((inside.right_top(), "×", Action::RemoveNet));
    }
    let mut clicked = None;
    for (centre, sign, action) in buttons {
        if small_button(ui, centre, tile.id.with(sign), sign, &action.label())
            .on_hover_text(action.label())
            .clicked()
        {
            clicked = Some(action);
        }
    }
    clicked
}

fn add_tile(ui: &Ui, list: Rect) -> Response {
    let label = Action::AddNet.label();
    let rect = Rect::from_min_size(list.right_top() + vec2(SPACING, 0.0), vec2(ADD_WIDTH, HEIGHT));
    let response = tile(ui, rect, Id::unique("add a net"), Sense::click(), &label, None);
    ui.painter().text(rect.center(), Align2::CENTER_CENTER, "+", regular(20.0), Colours::of(ui).muted);
    response.on_hover_text(label)
}
