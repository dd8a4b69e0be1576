//! Help and About.

use eframe::egui::{self, Context, RichText, ScrollArea, Ui};

use super::dialogs::{Answer, question};
use crate::app::command::{Command, SHORTCUTS};
use crate::app::theme::bold;

pub(super) const ABOUT: &str = "Draw, solve and play puzzles made of squares.\n\n\
    Fit is problem 84021 at Programmers, and Fold began as problem 1917 at Baekjoon Online Judge.\n\n\
    Licensed under MIT or Apache-2.0. The typeface is Inter, under the SIL Open Font License.";

/// What grids and pieces answer to, besides the commands.
const GESTURES: [(&str, &str); 11] = [
    ("Toggle, paint", "Click, drag"),
    ("Erase, take off", "Right button"),
    ("Turn a held piece", "Wheel, right"),
    ("Zoom", "Wheel, + and −"),
    ("Pan", "Shift+drag"),
    ("Show all", "0"),
    ("Next grid or button", "Tab"),
    ("Move the cursor", "Arrows"),
    ("Toggle, pick up, drop", "Space"),
    ("Erase at the cursor", "Backspace"),
    ("Larger window text", "Ctrl++"),
];

pub(super) fn shortcuts(ctx: &Context) -> Option<Answer> {
    let commands = |of_puzzle: bool| -> Vec<(&str, String)> {
        let listed =
            SHORTCUTS.iter().filter(|(command, _)| matches!(command, Command::Puzzle(_)) == of_puzzle);
        listed
            .map(|(command, keys)| (command.label().trim_end_matches('…'), ctx.format_shortcut(keys)))
            .collect()
    };
    let gestures = GESTURES.iter().map(|&(what, how)| (what, how.to_owned())).collect();
    let sections = [("Window", commands(false)), ("Solving", commands(true)), ("On a grid", gestures)];
    question(ctx, "Shortcuts", 680.0, &["Close"], |ui| {
        ScrollArea::vertical().max_height(ctx.content_rect().height() - 160.0).show(ui, |ui| {
            ui.horizontal_top(|ui| {
                ui.spacing_mut().item_spacing.x = 28.0;
                for (title, lines) in &sections {
                    ui.vertical(|ui| section(ui, title, lines));
                }
            });
        });
        true
    })
}

fn section(ui: &mut Ui, title: &str, lines: &[(&str, String)]) {
    ui.label(RichText::new(title).font(bold(13.5)));
    egui::Grid::new(title).min_row_height(17.0).spacing([10.0, 3.0]).show(ui, |ui| {
        for (what, how) in lines {
            ui.label(RichText::new(*what).size(12.5));
            ui.label(RichText::new(how).size(12.5).weak());
            ui.end_row();
        }
    });
}
