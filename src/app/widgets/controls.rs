//! Buttons, switches and dialogs in the program's style.

use std::ops::RangeInclusive;
use std::sync::Arc;

use eframe::egui::text::{LayoutJob, TextWrapping};
use eframe::egui::{
    Align, Align2, Button, Color32, Context, DragValue, FontId, Frame, Galley, Id, Layout, Modal, Popup,
    Pos2, Rect, Response, RichText, Role, Sense, Stroke, StrokeKind, Ui, UiBuilder, Vec2, WidgetInfo, vec2,
};

use crate::app::command::Command;
use crate::app::theme::{CONTROL_HEIGHT, Colours, bold, regular};

/// Lays `contents` out in a row across `rect`, from the given end.
pub(in crate::app) fn row<R>(ui: &mut Ui, rect: Rect, from: Align, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let layout = if from == Align::Min {
        Layout::left_to_right(Align::Center)
    } else {
        Layout::right_to_left(Align::Center)
    };
    contents(&mut ui.new_child(UiBuilder::new().max_rect(rect).layout(layout)))
}

/// Text that ends in an ellipsis where it would be wider or longer than allowed.
pub(in crate::app) fn fitted(
    ui: &Ui,
    text: &str,
    font: FontId,
    colour: Color32,
    width: f32,
    rows: usize,
) -> Arc<Galley> {
    let mut job = LayoutJob::simple(text.to_owned(), font, colour, width);
    job.wrap = TextWrapping {
        max_width: width.max(1.0),
        max_rows: rows,
        break_anywhere: rows == 1,
        ..TextWrapping::default()
    };
    ui.painter().layout_job(job)
}

pub(in crate::app) fn fitted_line(
    ui: &Ui,
    at: Pos2,
    anchor: Align2,
    text: &str,
    font: FontId,
    colour: Color32,
    width: f32,
) {
    let galley = fitted(ui, text, font, colour, width, 1);
    ui.painter().galley(anchor.anchor_size(at, galley.size()).min, galley, colour);
}

pub(in crate::app) fn button(label: &str) -> Button<'_> {
    Button::new(label).min_size(vec2(56.0, CONTROL_HEIGHT))
}

pub(in crate::app) fn primary_button(ui: &mut Ui, label: &str, enabled: bool) -> Response {
    let colours = Colours::of(ui);
    let scope = ui.scope(|ui| {
        let widgets = &mut ui.visuals_mut().widgets;
        let pressed = colours.accent.lerp_to_gamma(Color32::BLACK, 0.14);
        for (widget, fill) in [
            (&mut widgets.noninteractive, colours.accent),
            (&mut widgets.inactive, colours.accent),
            (&mut widgets.hovered, pressed),
            (&mut widgets.active, pressed),
        ] {
            (widget.weak_bg_fill, widget.bg_stroke.color) = (fill, fill);
        }
        widgets.active.bg_stroke.color = colours.text;
        ui.add_enabled(
            enabled,
            Button::new(RichText::new(label).font(bold(13.5)).color(Color32::WHITE))
                .min_size(vec2(68.0, CONTROL_HEIGHT)),
        )
    });
    scope.inner
}

pub(in crate::app) fn with_tooltip(response: Response, command: Command) -> Response {
    let keys = command
        .shortcut()
        .map(|keys| format!("  ({})", response.ctx.format_shortcut(&keys)))
        .unwrap_or_default();
    match command.words() {
        (_, "") => response,
        (_, tip) => response.on_hover_text(format!("{tip}{keys}")),
    }
}

/// A row of choices, of which one is on. Returns each one's response, in order.
pub(in crate::app) fn segments(ui: &mut Ui, labels: &[&str], chosen: usize) -> Vec<Response> {
    let colours = Colours::of(ui);
    let widths: Vec<f32> = labels
        .iter()
        .map(|&label| {
            ui.painter().layout_no_wrap(label.into(), bold(13.5), colours.text).size().x.ceil() + 24.0
        })
        .collect();
    let (rect, track) =
        ui.allocate_exact_size(vec2(widths.iter().sum::<f32>() + 4.0, CONTROL_HEIGHT), Sense::hover());
    ui.painter().rect_filled(
        rect,
        8,
        if ui.visuals().dark_mode {
            colours.track.lerp_to_gamma(colours.button, 0.15)
        } else {
            colours.track
        },
    );
    let mut left = rect.left() + 2.0;
    let segment = |(index, (&label, width)): (usize, (&&str, f32))| {
        let rect = Rect::from_x_y_ranges(left..=left + width, rect.y_range().shrink(2.0));
        left += width;
        let (response, is_on) = (ui.interact(rect, track.id.with(index), Sense::click()), index == chosen);
        response.widget_info(|| WidgetInfo::selected(Role::RadioButton, ui.is_enabled(), is_on, label));
        if is_on {
            ui.painter().rect_filled(
                rect,
                6,
                if ui.visuals().dark_mode { colours.hover } else { colours.button },
            );
        }
        focus_ring(ui, &response, 6);
        let colour = if is_on || response.hovered() { colours.text } else { colours.muted };
        ui.painter().text(
            rect.center(),
            Align2::CENTER_CENTER,
            label,
            if is_on { bold(13.5) } else { regular(13.5) },
            colour,
        );
        response
    };
    labels.iter().zip(widths).enumerate().map(segment).collect()
}

fn labels_and_choice<'a, T: PartialEq>(value: &T, choices: &[(T, &'a str)]) -> (Vec<&'a str>, usize) {
    (
        choices.iter().map(|(_, label)| *label).collect(),
        choices.iter().position(|(choice, _)| choice == value).unwrap_or(0),
    )
}

/// Returns the choice that was clicked.
pub(in crate::app) fn segmented<T: Copy + PartialEq>(
    ui: &mut Ui,
    value: T,
    choices: &[(T, &str)],
) -> Option<T> {
    let (labels, chosen) = labels_and_choice(&value, choices);
    segments(ui, &labels, chosen).iter().position(Response::clicked).map(|index| choices[index].0)
}

/// A button with a chevron, to hang a popup on.
pub(in crate::app) fn opener(ui: &mut Ui, label: &str, height: f32) -> Response {
    let colours = Colours::of(ui);
    let galley = ui.painter().layout_no_wrap(label.into(), regular(13.5), colours.text);
    let (rect, response) = ui.allocate_exact_size(vec2(galley.size().x + 36.0, height), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, ui.is_enabled(), label));
    let look = ui.style().interact(&response);
    ui.painter().rect(rect, look.corner_radius, look.weak_bg_fill, look.bg_stroke, StrokeKind::Inside);
    ui.painter().galley(rect.left_center() + vec2(11.0, -galley.size().y / 2.0), galley, colours.text);
    let tip = rect.right_center() + vec2(-14.0, 2.5);
    ui.painter()
        .line(vec![tip + vec2(-4.0, -4.0), tip, tip + vec2(4.0, -4.0)], Stroke::new(1.4, colours.muted));
    response
}

/// As [`segmented`], in less room.
pub(in crate::app) fn dropdown<T: Copy + PartialEq>(
    ui: &mut Ui,
    shown: &str,
    value: T,
    choices: &[(T, &str)],
) -> Option<T> {
    let list = |ui: &mut Ui| {
        choices.iter().fold(None, |clicked, &(choice, label)| {
            ui.selectable_label(choice == value, label).clicked().then_some(choice).or(clicked)
        })
    };
    Popup::menu(&opener(ui, shown, CONTROL_HEIGHT)).show(list)?.inner
}

/// A switch with its label.
pub(in crate::app) fn switch(ui: &mut Ui, is_on: bool, label: &str) -> Response {
    let colours = Colours::of(ui);
    let galley = ui.painter().layout_no_wrap(label.into(), regular(13.5), colours.text);
    let (rect, response) =
        ui.allocate_exact_size(vec2(galley.size().x + 44.0, CONTROL_HEIGHT), Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::CheckBox, ui.is_enabled(), is_on, label));
    let along = ui.ctx().animate_bool_responsive(response.id, is_on);
    let track = Rect::from_center_size(rect.left_center() + vec2(18.0, 0.0), vec2(30.0, 18.0));
    ui.painter().rect_filled(
        track,
        9,
        colours.muted.lerp_to_gamma(colours.card, 0.45).lerp_to_gamma(colours.accent, along),
    );
    ui.painter().circle_filled(track.left_center() + vec2(9.0 + 12.0 * along, 0.0), 7.0, Color32::WHITE);
    ui.painter().galley(rect.left_center() + vec2(40.0, -galley.size().y / 2.0), galley, colours.text);
    focus_ring(ui, &response, 7);
    response
}

/// A number that can be typed or stepped.
pub(in crate::app) fn stepper(ui: &mut Ui, name: &str, value: &mut usize, range: RangeInclusive<usize>) {
    let step = |ui: &mut Ui, sign: &str, verb: &str, enabled: bool| {
        ui.add_enabled(enabled, Button::new(sign).min_size(Vec2::splat(28.0)))
            .accessible_name(format!("{verb} {name}"))
            .clicked()
    };
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        ui.spacing_mut().button_padding.x = 6.0;
        *value -= usize::from(step(ui, "−", "Fewer", *value > *range.start()));
        ui.add_sized(
            vec2(52.0, 28.0),
            DragValue::new(value).range(range.clone()).speed(0.1).update_while_editing(false),
        )
        .accessible_name(name);
        *value += usize::from(step(ui, "+", "More", *value < *range.end()));
    });
}

/// A character that acts as a button, for the corners of cards. The keyboard passes it by.
pub(in crate::app) fn small_button(ui: &Ui, centre: Pos2, id: Id, sign: &str, name: &str) -> Response {
    let colours = Colours::of(ui);
    let response = ui.interact(Rect::from_center_size(centre, Vec2::splat(18.0)), id, Sense::CLICK);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, ui.is_enabled(), name));
    if response.hovered() {
        ui.painter().rect_filled(response.rect, 5, colours.hover);
    }
    ui.painter().text(
        centre,
        Align2::CENTER_CENTER,
        sign,
        regular(14.0),
        if response.hovered() { colours.text } else { colours.muted },
    );
    response
}

/// A small card that can be chosen: a piece, a net, an example.
pub(in crate::app) fn tile(
    ui: &Ui,
    rect: Rect,
    id: Id,
    sense: Sense,
    name: &str,
    edge: Option<Color32>,
) -> Response {
    let colours = Colours::of(ui);
    let response = ui.interact(rect, id, sense);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, ui.is_enabled(), name));
    let plain = Stroke::new(1.0, if response.hovered() { colours.muted } else { colours.border });
    ui.painter().rect(
        rect,
        8,
        colours.floor,
        edge.map_or(plain, |colour| Stroke::new(2.0, colour)),
        StrokeKind::Inside,
    );
    focus_ring(ui, &response, 8);
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    response
}

fn focus_ring(ui: &Ui, response: &Response, radius: u8) {
    if response.has_focus() {
        ui.painter().rect_stroke(
            response.rect,
            radius,
            Stroke::new(2.0, Colours::of(ui).accent),
            StrokeKind::Inside,
        );
    }
}

/// A dialog over the window. Returns what `contents` does, and whether it was dismissed with Esc or a click outside.
pub(in crate::app) fn dialog<R>(
    ctx: &Context,
    title: &str,
    width: f32,
    contents: impl FnOnce(&mut Ui) -> R,
) -> (R, bool) {
    let frame = Frame::popup(&ctx.global_style()).inner_margin(18).corner_radius(12);
    let shown = Modal::new(Id::unique(title))
        .frame(frame)
        .backdrop_color(Color32::from_black_alpha(90))
        .show(ctx, |ui| {
            ui.set_width(width.min(ctx.content_rect().width() - 72.0));
            ui.heading(title);
            ui.add_space(2.0);
            contents(ui)
        });
    let dismissed = shown.should_close();
    (shown.inner, dismissed)
}

/// A dialog's last row. The first button is the main one, and stands on the right. Returns the one clicked.
pub(in crate::app) fn dialog_buttons(ui: &mut Ui, labels: &[&str], main_enabled: bool) -> Option<usize> {
    ui.add_space(6.0);
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), CONTROL_HEIGHT), Sense::hover());
    row(ui, rect, Align::Max, |ui| {
        let main = primary_button(ui, labels[0], main_enabled);
        let enter_is_free = ui.memory(|memory| memory.focused().is_none()) && !Popup::is_any_open(ui.ctx());
        let entered = main_enabled
            && enter_is_free
            && ui.input(|input| input.key_pressed(eframe::egui::Key::Enter) && input.modifiers.is_none());
        let others = labels[1..].iter().map(|label| ui.add(button(label)).clicked());
        [main.clicked() || entered]
            .into_iter()
            .chain(others)
            .collect::<Vec<bool>>()
            .iter()
            .position(|&clicked| clicked)
    })
}

/// A one-line field that takes the keyboard when nothing else has it.
pub(in crate::app) fn text_field(ui: &mut Ui, name: &str, text: &mut String) {
    let field = eframe::egui::TextEdit::singleline(text).desired_width(f32::INFINITY).margin(vec2(8.0, 6.0));
    let response = ui.add(field).accessible_name(name);
    if !response.lost_focus() && ui.memory(|memory| memory.focused().is_none()) {
        response.request_focus();
    }
}

/// A scrolling grid of equal tiles, of which only those in view are made.
pub(in crate::app) fn tile_rows(
    ui: &mut Ui,
    count: usize,
    columns: usize,
    height: f32,
    mut each: impl FnMut(&mut Ui, usize, Rect),
) {
    eframe::egui::ScrollArea::vertical().auto_shrink(false).show_rows(
        ui,
        height,
        count.div_ceil(columns),
        |ui, rows| {
            let gap = ui.spacing().item_spacing.x;
            for row in rows {
                let (_, line) = ui.allocate_space(vec2(ui.available_width(), height));
                let step = (line.width() + gap) / columns as f32;
                for (index, column) in (row * columns..count).zip(0..columns) {
                    each(
                        ui,
                        index,
                        Rect::from_min_size(
                            line.min + vec2(step * column as f32, 0.0),
                            vec2(step - gap, height),
                        ),
                    );
                }
            }
        },
    );
}
