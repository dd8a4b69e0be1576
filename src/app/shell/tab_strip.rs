//! The strip of tabs: each shows its kind, its name and whether it is unsaved.

use eframe::egui::scroll_area::ScrollBarVisibility;
use eframe::egui::{
    Align2, Id, PointerButton, Popup, Pos2, Rect, Response, Role, ScrollArea, Sense, Stroke, StrokeKind, Ui,
    UiBuilder, Vec2, WidgetInfo, vec2,
};

use super::menus::{new_entries, style_as_menu};
use crate::app::command::{Command, WindowCommand};
use crate::app::theme::{Colours, bold, regular};
use crate::app::widgets::controls::{fitted_line, focus_ring, small_button};
use crate::app::workspace::{DocumentId, OpenDocument, Tabs};
use crate::language::{Localized, tr};

const NARROWEST: f32 = 124.0;
const WIDEST: f32 = 250.0;
const BUTTON_WIDTH: f32 = 26.0;

#[derive(Default)]
pub(super) struct TabStrip {
    /// The tab that was last scrolled into view, and the strip's width then.
    scrolled_to: Option<(DocumentId, f32)>,
}

impl TabStrip {
    /// Clicks and drags on the tabs take effect at once; anything else is returned.
    pub fn show(&mut self, ui: &mut Ui, rect: Rect, tabs: &mut Tabs) -> Option<Command> {
        let count = tabs.all().len() as f32;
        let is_crowded = NARROWEST * count > rect.width() - BUTTON_WIDTH;
        let room = rect.width() - BUTTON_WIDTH * if is_crowded { 2.0 } else { 1.0 };
        let width = (room / count).clamp(NARROWEST, WIDEST).floor();
        let strip = rect.with_max_x(rect.left() + room.min(width * count));
        let mut strip_ui = ui.new_child(UiBuilder::new().max_rect(strip));
        strip_ui.style_mut().always_scroll_the_only_direction = true;
        let scroll = ScrollArea::horizontal().id_salt("tabs").auto_shrink(false).animated(false);
        let closed = scroll
            .scroll_bar_visibility(ScrollBarVisibility::AlwaysHidden)
            .show(&mut strip_ui, |ui| self.tabs(ui, vec2(width, rect.height()), tabs))
            .inner;

        let middle = strip.right_center() + vec2(BUTTON_WIDTH / 2.0, 0.0);
        if is_crowded {
            list_of_tabs(ui, middle + vec2(BUTTON_WIDTH, 0.0), tabs);
        }
        let new =
            small_button(ui, middle, Id::unique("new tab"), "+", &tr!(tab_new)).on_hover_text(tr!(tab_new));
        let chosen = Popup::menu(&new).show(|ui| {
            style_as_menu(ui);
            new_entries(ui)
        });
        closed.map(|id| WindowCommand::CloseTab(id).into()).or(chosen.and_then(|menu| menu.inner))
    }

    /// Returns the tab that is to be closed.
    fn tabs(&mut self, ui: &mut Ui, size: Vec2, tabs: &mut Tabs) -> Option<DocumentId> {
        let (_, all) = ui.allocate_space(vec2(size.x * tabs.all().len() as f32, size.y));
        let front = tabs.front().map(|open| open.id);
        let (mut pressed, mut dragged, mut closed) = (None, None, None);
        for (place, open) in tabs.all().iter().enumerate() {
            let rect = Rect::from_min_size(all.min + vec2(size.x * place as f32, 0.0), size);
            let is_front = front == Some(open.id);
            if is_front && self.scrolled_to != Some((open.id, ui.clip_rect().width())) {
                self.scrolled_to = Some((open.id, ui.clip_rect().width()));
                ui.scroll_to_rect(rect, None);
            }
            if !ui.is_rect_visible(rect) {
                continue;
            }
            let (response, is_crossed) = tab(ui, rect.shrink2(vec2(1.5, 0.0)), open, is_front);
            if is_crossed || response.clicked_by(PointerButton::Middle) {
                closed = Some(open.id);
            } else if response.clicked() || response.drag_started() {
                pressed = Some(open.id);
            } else if response.dragged_by(PointerButton::Primary) {
                dragged = response
                    .interact_pointer_pos()
                    .map(|pointer| (open.id, (pointer.x - all.left()) / size.x));
            }
        }
        if let Some(id) = pressed {
            tabs.show(id);
        }
        if let Some((id, place)) = dragged {
            tabs.move_to(id, place as usize);
        }
        closed
    }
}

/// The way to the tabs that have scrolled out of sight.
fn list_of_tabs(ui: &Ui, middle: Pos2, tabs: &mut Tabs) {
    let button =
        small_button(ui, middle, Id::unique("all tabs"), "…", &tr!(tab_list)).on_hover_text(tr!(tab_list));
    let front = tabs.front().map(|open| open.id);
    let mut chosen = None;
    Popup::menu(&button).show(|ui| {
        style_as_menu(ui);
        ScrollArea::vertical().max_height(ui.ctx().content_rect().height() - 80.0).show(ui, |ui| {
            for open in tabs.all() {
                if ui.selectable_label(front == Some(open.id), description(open)).clicked() {
                    chosen = Some(open.id);
                }
            }
        });
    });
    if let Some(id) = chosen {
        tabs.show(id);
    }
}

fn description(open: &OpenDocument) -> String {
    let (kind, name) = (open.kind().localized(), open.name());
    if open.editor.is_unsaved() {
        tr!(tab_unsaved, kind = kind, name = name)
    } else {
        format!("{kind}: {name}")
    }
}

/// Also returns whether its cross was clicked.
fn tab(ui: &Ui, rect: Rect, open: &OpenDocument, is_front: bool) -> (Response, bool) {
    let colours = Colours::of(ui);
    let (kind, name) = (open.kind().localized(), open.name());
    let description = description(open);
    let response = ui.interact(rect, Id::unique(("tab", open.id)), Sense::click_and_drag());
    response.widget_info(|| WidgetInfo::selected(Role::Tab, ui.is_enabled(), is_front, &description));
    let is_pointed_at = ui.rect_contains_pointer(rect);
    if is_front {
        let fill = if ui.visuals().dark_mode { colours.button } else { colours.card };
        ui.painter().rect(rect, 7, fill, Stroke::new(1.0, colours.border), StrokeKind::Inside);
    } else {
        ui.painter().rect_filled(
            rect,
            7,
            colours.track.gamma_multiply(if is_pointed_at { 1.0 } else { 0.55 }),
        );
    }
    focus_ring(ui, &response, 7);

    let accent = if is_front { colours.accent.lerp_to_gamma(colours.text, 0.2) } else { colours.muted };
    let kind_rect =
        ui.painter().text(rect.left_center() + vec2(9.0, 0.0), Align2::LEFT_CENTER, kind, bold(12.5), accent);
    let corner = rect.right_center() - vec2(13.0, 0.0);
    let has_sign = is_front || is_pointed_at || open.editor.is_unsaved();
    let room = rect.right() - kind_rect.right() - if has_sign { 29.0 } else { 12.0 };
    let ink = if is_front { colours.text } else { colours.muted };
    fitted_line(
        ui,
        kind_rect.right_center() + vec2(6.0, 0.0),
        Align2::LEFT_CENTER,
        &name,
        regular(12.5),
        ink,
        room,
    );

    let mut is_crossed = false;
    if open.editor.is_unsaved() && !is_pointed_at {
        ui.painter().circle_filled(corner, 3.5, ink);
    } else if has_sign {
        is_crossed =
            small_button(ui, corner, response.id.with("close"), "×", &tr!(tab_close, name = &name)).clicked();
    }
    let tip = match open.origin.path() {
        Some(path) => format!("{description}\n{}", path.display()),
        None => description,
    };
    (response.on_hover_text(tip), is_crossed)
}
