//! The whole screen, for the projector or the quiz.

use eframe::egui::{
    Align2, Color32, Context, Frame, Id, Key, Modal, Modifiers, Rect, Ui, UiBuilder, ViewportCommand,
};

use crate::app::theme::{Colours, bold};
use crate::app::widgets::fitted;

pub(super) struct FullScreen {
    was_fullscreen: bool,
}

impl FullScreen {
    pub fn open(ctx: &Context) -> Self {
        let was_fullscreen = ctx.input(|input| input.viewport().fullscreen) == Some(true);
        ctx.send_viewport_cmd(ViewportCommand::Fullscreen(true));
        Self { was_fullscreen }
    }

    pub fn close(&self, ctx: &Context) {
        ctx.send_viewport_cmd(ViewportCommand::Fullscreen(self.was_fullscreen));
    }
}

/// As a modal it has the keyboard to itself, so no other tab can come to the front behind it.
pub(super) fn cover_window<R>(ctx: &Context, contents: impl FnOnce(&mut Ui, Rect) -> R) -> R {
    let modal = Modal::new(Id::unique("full screen")).frame(Frame::NONE).backdrop_color(Color32::TRANSPARENT);
    let shown = modal.show(ctx, |ui| {
        let screen = ctx.content_rect();
        ui.set_min_size(screen.size());
        ctx.layer_painter(ui.layer_id()).rect_filled(screen, 0, Colours::of(ui).panel);
        contents(ui, screen.shrink(16.0))
    });
    shown.inner
}

/// The height of type that can be read from across a room.
pub(super) fn large_type(ctx: &Context) -> f32 {
    let screen = ctx.content_rect();
    (screen.height() / 27.0).min(screen.width() / 40.0).round()
}

/// Cuts room for two lines off the top of `area`, and writes there.
pub(super) fn cut_caption(ui: &mut Ui, area: &mut Rect, text: &str) {
    let size = large_type(ui.ctx());
    let room = area.with_max_y(area.top() + size * 2.7);
    let galley = fitted(ui, text, bold(size), Colours::of(ui).text, room.width(), 2);
    let place = Align2::CENTER_CENTER.anchor_size(room.center(), galley.size());
    ui.new_child(UiBuilder::new().max_rect(place)).label(galley);
    area.min.y = room.bottom() + size * 0.3;
}

pub(super) fn is_pressed(ctx: &Context, key: Key) -> bool {
    ctx.input_mut(|input| input.consume_key(Modifiers::NONE, key))
}
