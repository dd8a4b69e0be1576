//! The wheel and the right button, as turns.

use eframe::egui::{Event, MouseWheelUnit, PointerButton};

use crate::geometry::Turn;

/// How far a trackpad scrolls for one turn.
const SCROLL_PER_TURN: f32 = 60.0;
/// Some X servers report one notch of the wheel twice.
const SECONDS_BETWEEN_NOTCHES: f64 = 0.08;

#[derive(Default)]
pub(super) struct Wheel {
    scrolled: f32,
    turned_at: Option<f64>,
}

impl Wheel {
    pub fn turn_asked_by(&mut self, event: &Event, now: f64) -> Option<Turn> {
        let is_rested = self.turned_at.is_none_or(|then| now - then > SECONDS_BETWEEN_NOTCHES);
        match *event {
            Event::PointerButton { button: PointerButton::Secondary, pressed: true, .. } => {
                Some(Turn::CLOCKWISE)
            }
            Event::MouseWheel { unit, delta, .. } if is_rested => {
                self.scrolled +=
                    if unit == MouseWheelUnit::Point { delta.y / SCROLL_PER_TURN } else { delta.y };
                if self.scrolled.abs() < 1.0 {
                    return None;
                }
                self.turned_at = Some(now);
                let is_downward = std::mem::take(&mut self.scrolled) < 0.0;
                Some(if is_downward { Turn::CLOCKWISE } else { Turn::ANTICLOCKWISE })
            }
            _ => None,
        }
    }
}
