//! The thumbnails of a file's nets, with their verdicts.

use eframe::egui::{Align2, Id, Rect, ScrollArea, Sense, Ui, UiBuilder, vec2};
use rustc_hash::FxHashMap;

use super::quiz::Quiz;
use crate::app::command::{Action, Command};
use crate::app::task::Task;
use crate::app::theme::{Colours, bold, regular};
use crate::app::widgets::controls::small_button;
use crate::app::widgets::piece::paint_thumbnail;
use crate::app::widgets::tiles::tile;
use crate::fold::Judge;
use crate::geometry::{Cell, Grid, Mark};
use crate::limits::NET_SQUARES;

pub(super) const HEIGHT: f32 = 76.0;
const STEP: f32 = 76.0;
const TILE_WIDTH: f32 = 70.0;
const ADD_WIDTH: f32 = 46.0;

struct Thumbnail {
    net: Grid,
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
}

impl Strip {
    pub fn bring_into_view(&mut self) {
        self.must_scroll = true;
    }

    /// Returns the net that was clicked, and what was asked for.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        nets: &[Grid],
        selected: usize,
        quiz: Option<&Quiz>,
    ) -> (Option<usize>, Option<Action>) {
        let (mut clicked, mut action) = (None, None);
        let list = rect
            .with_max_x((rect.right() - ADD_WIDTH - 6.0).min(rect.left() + STEP * nets.len() as f32 - 6.0));
        let mut list_ui = ui.new_child(UiBuilder::new().max_rect(list));
        list_ui.style_mut().always_scroll_the_only_direction = true;
        ScrollArea::horizontal().auto_shrink(false).animated(false).show_viewport(
            &mut list_ui,
            |ui, viewport| {
                let (_, all) = ui.allocate_space(vec2(STEP * nets.len() as f32 - 6.0, HEIGHT));
                let place = |net: usize| {
                    Rect::from_min_size(all.min + vec2(STEP * net as f32, 0.0), vec2(TILE_WIDTH, HEIGHT))
                };
                if std::mem::take(&mut self.must_scroll) {
                    ui.scroll_to_rect(place(selected), None);
                }
                let in_view =
                    (viewport.left() / STEP) as usize..nets.len().min((viewport.right() / STEP) as usize + 1);
                self.judge(ui, nets, in_view.clone());
                for net in in_view {
                    let edge = (net == selected).then_some(Colours::of(ui).accent);
                    let response = tile(
                        ui,
                        place(net),
                        Id::unique(("net", net)),
                        Sense::click(),
                        &format!("Net {}", net + 1),
                        edge,
                    );
                    self.paint(ui, response.rect, net, quiz);
                    clicked = response.clicked().then_some(net).or(clicked);
                    if ui.rect_contains_pointer(response.rect) {
                        let corners = [
                            (response.rect.left_top() + vec2(11.0, 11.0), "+", Action::DuplicateNet),
                            (response.rect.right_top() + vec2(-11.0, 11.0), "×", Action::RemoveNet),
                        ];
                        for (centre, sign, wanted) in corners.into_iter().take(nets.len()) {
                            let label = Command::from(wanted).label();
                            if small_button(ui, centre, response.id.with(sign), sign, &label)
                                .on_hover_text(label)
                                .clicked()
                            {
                                (clicked, action) = (Some(net), Some(wanted));
                            }
                        }
                    }
                }
            },
        );
        let label = Command::from(Action::AddNet).label();
        let add = tile(
            ui,
            Rect::from_min_size(list.right_top() + vec2(6.0, 0.0), vec2(ADD_WIDTH, HEIGHT)),
            Id::unique("add a net"),
            Sense::click(),
            &label,
            None,
        );
        ui.painter().text(
            add.rect.center(),
            Align2::CENTER_CENTER,
            "+",
            regular(20.0),
            Colours::of(ui).muted,
        );
        (clicked, add.on_hover_text(label).clicked().then_some(Action::AddNet).or(action))
    }

    fn judge(&mut self, ui: &Ui, nets: &[Grid], in_view: std::ops::Range<usize>) {
        self.thumbnails.extend(self.judging.take().unwrap_or_default());
        self.thumbnails.retain(|net, thumbnail| in_view.contains(net) && thumbnail.net == nets[*net]);
        let missing: Vec<(usize, Grid)> = in_view
            .filter(|net| !self.thumbnails.contains_key(net))
            .map(|net| (net, nets[net].clone()))
            .collect();
        if missing.is_empty() || !self.judging.is_idle() {
            return;
        }
        self.judging = Task::start(ui.ctx(), |_| {
            let mut judge = Judge::default();
            let thumbnail = |(index, net): (usize, Grid)| {
                let cells = net.cells(Mark::Filled).take(NET_SQUARES.most).collect();
                (
                    index,
                    Thumbnail { cells, folds: judge.verdict(&net).ok().map(|verdict| verdict.folds()), net },
                )
            };
            missing.into_iter().map(thumbnail).collect()
        });
        self.thumbnails.extend(self.judging.take().unwrap_or_default());
    }

    fn paint(&self, ui: &Ui, rect: Rect, net: usize, quiz: Option<&Quiz>) {
        let Some(thumbnail) = self.thumbnails.get(&net) else { return };
        let colours = Colours::of(ui);
        let picture = Rect::from_min_max(rect.min + vec2(10.0, 9.0), rect.max - vec2(10.0, 24.0));
        paint_thumbnail(
            ui.painter(),
            picture,
            &thumbnail.cells,
            colours.muted.lerp_to_gamma(colours.floor, 0.2),
        );
        let (word, colour) = match (quiz.map(|quiz| quiz.was_right(net)), thumbnail.folds) {
            (Some(None), _) => ("?", colours.muted),
            (Some(Some(true)), _) => ("right", colours.good),
            (Some(Some(false)), _) => ("wrong", colours.bad),
            _ if thumbnail.cells.is_empty() => ("empty", colours.muted),
            (None, Some(true)) => ("yes", colours.good),
            (None, Some(false)) => ("no", colours.bad),
            (None, None) => ("too large", colours.muted),
        };
        ui.painter().text(
            rect.center_bottom() - vec2(0.0, 13.0),
            Align2::CENTER_CENTER,
            word,
            bold(12.0),
            colour,
        );
    }
}
