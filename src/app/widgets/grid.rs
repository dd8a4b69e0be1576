//! The one widget behind every grid on screen: zoom and pan, the cell cursor, and strokes of paint.

use eframe::egui::{
    Align, Event, EventFilter, Id, Key, PointerButton, Popup, Pos2, Rect, Response, Role, Sense, Stroke,
    StrokeKind, TextureHandle, Ui, Vec2, WidgetInfo, vec2,
};

use super::canvas::{Canvas, Scene};
use super::controls::{button, row};
use super::piece::Pose;
use crate::app::theme::{CONTROL_HEIGHT, Colours};
use crate::geometry::{Bounds, Cell, Grid, Mark};
use crate::picture::Point;

const LARGEST_CELL: f32 = 104.0;
/// Zooming stops here, so on a small grid the wheel does nothing.
const LARGEST_ZOOMED_CELL: f32 = 56.0;
const ARROWS: [Key; 4] = [Key::ArrowUp, Key::ArrowRight, Key::ArrowDown, Key::ArrowLeft];

#[derive(Default)]
pub(in crate::app) struct GridView {
    /// The side of a cell and the point in the middle of the view; `None` shows the whole grid.
    zoom: Option<(f32, Point)>,
    pub cursor: Cell,
    /// The keyboard was used since the pointer last moved.
    pub by_keyboard: bool,
    /// The cell that a drag last painted, and with what.
    stroke: Option<(Cell, Mark)>,
    texture: Option<TextureHandle>,
}

/// A grid as it stands in this frame.
pub(in crate::app) struct GridFrame {
    pub canvas: Canvas,
    pub response: Response,
    /// Under the pointer, or under the cursor while the keyboard is in use.
    pub hovered: Option<Cell>,
    pub pressed: Option<Press>,
}

/// The left button or Space or Enter went down on a cell, or the right button or Backspace did.
#[derive(Clone, Copy)]
pub(in crate::app) struct Press {
    pub cell: Cell,
    pub is_secondary: bool,
    /// `None` from the keyboard.
    pub pointer: Option<Pos2>,
}

pub(in crate::app) fn grid_id(name: &str) -> Id {
    Id::unique(("grid", name))
}

impl GridView {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        area: Rect,
        name: &str,
        bounds: Bounds,
        wheel_zooms: bool,
    ) -> GridFrame {
        let mut whole = Pose::within(area.shrink(2.0), bounds, LARGEST_CELL);
        whole.scale = if whole.scale > 12.0 { whole.scale.floor() } else { whole.scale.max(0.01) };
        let response = ui.interact(
            self.canvas(ui, area, bounds, whole).rect_of(bounds).intersect(area),
            grid_id(name),
            Sense::click_and_drag(),
        );
        response.widget_info(|| WidgetInfo::labeled(Role::Grid, ui.is_enabled(), format!("{name} grid")));
        let fit_button =
            Rect::from_min_max(area.max - vec2(96.0, CONTROL_HEIGHT + 6.0), area.max - Vec2::splat(6.0));
        let is_over = response.contains_pointer()
            && !Popup::is_any_open(ui.ctx())
            && !(self.zoom.is_some() && ui.rect_contains_pointer(fit_button));

        self.cursor =
            Cell::new(self.cursor.row.clamp(0, bounds.rows - 1), self.cursor.col.clamp(0, bounds.cols - 1));
        self.by_keyboard &=
            !ui.input(|input| input.pointer.delta() != Vec2::ZERO || input.pointer.any_pressed());
        let key_press = response.has_focus().then(|| self.read_keys(ui, response.id, area, bounds)).flatten();
        self.steer(ui, &response, area, whole, is_over && wheel_zooms);
        let canvas = self.canvas(ui, area, bounds, whole);

        let pointer_press = ui
            .input(|input| input.events.iter().find_map(|event| pointer_press(event, &canvas)))
            .filter(|_| is_over);
        if let Some(press) = pointer_press {
            self.cursor = press.cell;
            response.request_focus();
        }
        let hovered = match self.by_keyboard && response.has_focus() {
            true => Some(self.cursor),
            false => {
                ui.ctx().pointer_hover_pos().filter(|_| is_over).and_then(|pointer| canvas.cell_at(pointer))
            }
        };
        GridFrame { canvas, response, hovered, pressed: pointer_press.or(key_press) }
    }

    fn canvas(&self, ui: &Ui, area: Rect, bounds: Bounds, whole: Pose) -> Canvas {
        let pose = self.zoom.map_or(whole, |(scale, middle)| Pose::upright(middle, area.center(), scale));
        let inside = |position: Pos2| {
            let cell = pose.cell_at(position);
            Cell::new(cell.row.clamp(0, bounds.rows - 1), cell.col.clamp(0, bounds.cols - 1))
        };
        let visible = Bounds::of([inside(area.min), inside(area.max)]);
        Canvas { painter: ui.painter_at(area), pose, colours: Colours::of(ui), bounds, visible }
    }

    fn read_keys(&mut self, ui: &Ui, id: Id, area: Rect, bounds: Bounds) -> Option<Press> {
        let filter = EventFilter {
            horizontal_arrows: true,
            vertical_arrows: true,
            escape: true,
            ..EventFilter::default()
        };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(id, filter));
        let mut press = None;
        for event in ui.input(|input| input.events.clone()) {
            let Event::Key { key, pressed: true, modifiers, .. } = event else { continue };
            if let Some(side) = ARROWS.iter().position(|&arrow| arrow == key) {
                self.cursor = Some(self.cursor + Cell::STEPS[side])
                    .filter(|&next| bounds.contains(next))
                    .unwrap_or(self.cursor);
                // A grid that has only just got the focus would lose it to the arrow.
                ui.memory_mut(|memory| memory.move_focus(eframe::egui::FocusDirection::None));
            } else if matches!(key, Key::Space | Key::Enter | Key::Backspace) && !modifiers.command {
                press = Some(Press { cell: self.cursor, is_secondary: key == Key::Backspace, pointer: None });
            } else if key != Key::Tab {
                continue;
            }
            self.by_keyboard = true;
            if let Some((scale, middle)) = &mut self.zoom {
                let (cursor, reach) = (
                    crate::picture::rounded::centre(self.cursor),
                    Point::new(area.width(), area.height()) / *scale / 2.0 - 1.0,
                );
                *middle = middle.max(cursor - reach).min(cursor + reach);
            }
        }
        press
    }

    fn steer(&mut self, ui: &Ui, response: &Response, area: Rect, whole: Pose, takes_wheel: bool) {
        let (mut scale, mut middle) = self.zoom.unwrap_or((whole.scale, whole.pivot));
        let point = |vector: Vec2| Point::new(vector.x, vector.y);
        let takes_keys = (takes_wheel || response.has_focus()) && !ui.ctx().text_edit_focused();
        ui.input(|input| {
            let pressed = |keys: &[Key]| {
                i32::from(
                    takes_keys && !input.modifiers.command && keys.iter().any(|&key| input.key_pressed(key)),
                )
            };
            let mut factor = 1.5f32.powi(
                pressed(&[Key::Plus, Key::Equals]) - pressed(&[Key::Minus]) - 99 * pressed(&[Key::Num0]),
            );
            let mut focus = Point::ZERO;
            if takes_wheel {
                factor *= input.zoom_delta() * (input.smooth_scroll_delta.y / 160.0).exp();
                focus = point(input.pointer.hover_pos().unwrap_or(area.center()) - area.center());
                middle.x -= input.smooth_scroll_delta.x / scale;
            }
            let zoomed = (scale * factor).min(LARGEST_ZOOMED_CELL).max(whole.scale);
            middle += focus / scale - focus / zoomed;
            scale = zoomed;
        });
        if response.dragged_by(PointerButton::Middle)
            || (response.dragged() && ui.input(|input| input.modifiers.shift))
        {
            middle -= point(response.drag_delta()) / scale;
        }
        let slack = (whole.pivot - point(area.size()) / scale / 2.0 + 0.05).max(Point::ZERO);
        self.zoom = (scale > whole.scale * 1.001)
            .then(|| (scale, middle.clamp(whole.pivot - slack, whole.pivot + slack)));
    }

    /// The grid after this frame's drawing, if that changes it. A stroke lays `brush`, or erases if
    /// it began on `brush` or with the right button.
    pub fn draw(&mut self, ui: &Ui, frame: &GridFrame, grid: &Grid, brush: Mark) -> Option<Grid> {
        let mut drawn = grid.clone();
        let mark_for = |grid: &Grid, press: Press| {
            if press.is_secondary || grid.get(press.cell) == Some(brush) { Mark::Empty } else { brush }
        };
        if let Some(press @ Press { pointer: None, .. }) = frame.pressed {
            drawn.paint([press.cell], mark_for(grid, press));
        }
        // Every event counts, since a quick hand crosses many cells between two frames.
        for event in ui.input(|input| input.events.clone()) {
            if let Some(press) = pointer_press(&event, &frame.canvas).filter(|_| frame.pressed.is_some()) {
                self.stroke = Some((press.cell, mark_for(&drawn, press)));
            }
            if let (
                Event::PointerMoved(position) | Event::PointerButton { pos: position, .. },
                Some((last, mark)),
            ) = (&event, &mut self.stroke)
            {
                let path = last.path_to(frame.canvas.pose.cell_at(*position));
                *last = path[path.len() - 1];
                drawn.paint(path.into_iter().filter(|&cell| frame.canvas.visible.contains(cell)), *mark);
            }
            if matches!(event, Event::PointerButton { pressed: false, .. }) {
                self.stroke = None;
            }
        }
        self.stroke = self.stroke.filter(|_| ui.input(|input| input.pointer.any_down()));
        (drawn != *grid).then_some(drawn)
    }

    /// `between` paints what belongs above the ground and below the shapes.
    pub fn paint(&mut self, frame: &GridFrame, scene: &impl Scene, between: impl FnOnce(&Canvas)) {
        frame.canvas.paint(scene, &mut self.texture, between);
    }

    /// What goes above everything else: the cursor, and the way back from a zoom.
    pub fn finish(&mut self, ui: &mut Ui, frame: &GridFrame, marks_hover: bool) {
        let canvas = &frame.canvas;
        if let Some(cell) = frame.hovered.filter(|_| self.by_keyboard || marks_hover) {
            let stroke = if self.by_keyboard {
                Stroke::new(3.0, canvas.colours.accent)
            } else {
                Stroke::new(1.5, canvas.colours.accent.gamma_multiply(0.7))
            };
            canvas.painter.rect_stroke(canvas.cell_rect(cell), 3, stroke, StrokeKind::Inside);
        }
        if self.zoom.is_some() {
            let area = canvas.painter.clip_rect().shrink(6.0);
            let show_all = |ui: &mut Ui| {
                ui.add(button("Show all"))
                    .on_hover_text("Shift+drag or the middle button pans  (0)")
                    .clicked()
            };
            self.zoom = self
                .zoom
                .filter(|_| !row(ui, area.with_min_y(area.bottom() - CONTROL_HEIGHT), Align::Max, show_all));
        }
    }
}

fn pointer_press(event: &Event, canvas: &Canvas) -> Option<Press> {
    let &Event::PointerButton { pos, button, pressed: true, modifiers } = event else { return None };
    let is_secondary = button == PointerButton::Secondary;
    let press = Press { cell: canvas.cell_at(pos)?, is_secondary, pointer: Some(pos) };
    ((is_secondary || button == PointerButton::Primary) && !modifiers.shift).then_some(press)
}
