//! The frame round the views: tabs, menus, files and dialogs.

mod bars;
mod clipboard;
mod commands;
mod dialogs;
mod export;
mod file_dialog;
mod files;
mod help;
mod new_puzzle;
mod tab;

use std::time::Duration;

use eframe::egui::{Context, Key, Popup, Rect, Theme, ThemePreference, Ui, ViewportCommand, pos2};

use super::command::{Action, Command};
use super::storage::{Abandoned, Folders, Preferences, Recovery, ThemeChoice};
use super::task::Task;
use super::theme::{self, CONTROL_HEIGHT, Colours, GAP};
use super::view::{Desk, Request, View};
use super::widgets::grid::grid_id;
use super::widgets::status;
use crate::puzzle::Kind;
use dialogs::Dialog;
use file_dialog::FileDialog;
use files::Intent;
pub(super) use tab::Tab;

const MENU_HEIGHT: f32 = 34.0;
const NOTICE_SECONDS: f64 = 6.0;

pub(crate) struct Shell {
    ctx: Context,
    tabs: [Tab; 3],
    current: Kind,
    requests: Vec<Request>,
    /// The last is the one in view.
    dialogs: Vec<Dialog>,
    file_dialog: FileDialog,
    /// An export or a copy of a picture. It ends in a notice.
    errand: Task<String>,
    /// With the time it was given.
    notice: Option<(String, f64)>,
    /// Where the right pane begins, for pasting into the pane under the pointer.
    divide: f32,
    window_title: String,
    folders: Folders,
    preferences: Preferences,
    saved_preferences: Preferences,
    desktop_theme: Task<Theme>,
    recovery: Recovery,
    /// Another window's work, on its way into this one.
    restoring: Option<Abandoned>,
    may_close: bool,
}

impl Shell {
    pub fn new(ctx: &Context, folders: Folders, preferences: Preferences) -> Self {
        Self {
            ctx: ctx.clone(),
            tabs: Kind::ALL.map(Tab::first_example),
            current: Kind::Fit,
            requests: Vec::new(),
            dialogs: Abandoned::find(&folders).map(Dialog::Restore).into_iter().collect(),
            file_dialog: FileDialog::default(),
            errand: Task::Idle,
            notice: None,
            divide: 0.0,
            window_title: String::new(),
            saved_preferences: preferences.clone(),
            preferences,
            desktop_theme: Task::start(ctx, |_| theme::desktop_theme()),
            recovery: Recovery::start(&folders),
            folders,
            restoring: None,
            may_close: false,
        }
    }

    pub fn ui(&mut self, ui: &mut Ui) {
        self.follow_theme();
        // This brings the view up to date, which the keys need to know what it offers.
        self.with_view(|_, _| ());
        let is_blocked = self.file_dialog.is_open()
            || !self.dialogs.is_empty()
            || ui.memory(|memory| memory.top_modal_layer().is_some());
        if !is_blocked {
            self.read_keys();
            self.read_clipboard_and_drops();
        }
        let is_pressing = ui.input(|input| input.pointer.any_down() || input.pointer.any_released());
        self.tab_mut().editor.set_gesture(is_pressing);
        self.lay_out(ui);
        self.tab_mut().editor.set_gesture(ui.input(|input| input.pointer.any_down()));

        self.show_dialog();
        self.poll_file_dialog();
        self.poll_errand();
        self.carry_out_requests();
        self.guard_closing();
        self.keep_records();
    }

    fn lay_out(&mut self, ui: &mut Ui) {
        let window = ui.ctx().content_rect();
        ui.painter().rect_filled(window, 0, Colours::of(ui).window);
        let inside = window.shrink(GAP).with_min_y(window.top());
        let band = |top: f32, height: f32| {
            Rect::from_min_max(pos2(inside.left(), top), pos2(inside.right(), top + height))
        };
        let (toolbar, status_card) = (
            band(inside.top() + MENU_HEIGHT, CONTROL_HEIGHT),
            band(inside.bottom() - status::HEIGHT, status::HEIGHT),
        );
        let panes = inside.with_min_y(toolbar.bottom() + GAP).with_max_y(status_card.top() - GAP);
        self.divide = panes.center().x.round();
        let panes = [panes.with_max_x(self.divide - GAP / 2.0), panes.with_min_x(self.divide + GAP / 2.0)];

        self.menu_bar(ui, band(inside.top(), MENU_HEIGHT));
        self.toolbar(ui, toolbar);
        let clicked = self.with_view(|view, desk| {
            view.panes(ui, panes, desk);
            view.status(desk).ui(ui, status_card, |action| view.offers(action))
        });
        self.requests.extend(clicked.map(|action: Action| Request::Command(action.into())));
        if !Popup::is_any_open(&self.ctx)
            && ui.memory(|memory| memory.focused().is_none() && memory.top_modal_layer().is_none())
        {
            let arrows = [Key::ArrowUp, Key::ArrowDown, Key::ArrowLeft, Key::ArrowRight];
            if ui.input(|input| arrows.iter().any(|&arrow| input.key_pressed(arrow))) {
                ui.memory_mut(|memory| {
                    memory.request_focus(grid_id(if self.current == Kind::Fold { "Net" } else { "Board" }))
                });
            }
        }
    }

    pub(super) fn tab(&self) -> &Tab {
        &self.tabs[self.current as usize]
    }

    fn tab_mut(&mut self) -> &mut Tab {
        &mut self.tabs[self.current as usize]
    }

    fn with_view<R>(&mut self, work: impl FnOnce(&mut dyn View, &mut Desk) -> R) -> R {
        let Tab { editor, view, tool, .. } = &mut self.tabs[self.current as usize];
        let revision = editor.revision();
        let mut desk = Desk {
            ctx: &self.ctx,
            editor,
            tool,
            outlook: &mut self.preferences.outlook,
            requests: &mut self.requests,
        };
        view.update(&mut desk);
        let result = work(view.as_mut(), &mut desk);
        if editor.revision() != revision {
            self.ctx.request_repaint();
        }
        result
    }

    fn ask(&mut self, command: impl Into<Command>) {
        self.requests.push(Request::Command(command.into()));
    }

    fn carry_out_requests(&mut self) {
        for request in std::mem::take(&mut self.requests) {
            match request {
                Request::Command(command) => self.perform(command),
                Request::Open(document) => self.proceed(Intent::replace_with(Tab::unsaved(document))),
                Request::Error(title, text) => self.complain(title, text),
            }
            self.ctx.request_repaint();
        }
    }

    fn announce(&mut self, text: String) {
        self.notice = Some((text, self.ctx.input(|input| input.time)));
        self.ctx.request_repaint();
    }

    fn current_notice(&self) -> Option<&str> {
        let (text, since) = self.notice.as_ref()?;
        let left =
            Duration::try_from_secs_f64(since + NOTICE_SECONDS - self.ctx.input(|input| input.time)).ok()?;
        self.ctx.request_repaint_after(left);
        Some(text)
    }

    fn complain(&mut self, title: &'static str, text: String) {
        self.dialogs.push(Dialog::Error { title, text });
    }

    fn poll_errand(&mut self) {
        if let Some(done) = self.errand.take() {
            self.announce(done);
        } else if let Some(message) = self.errand.failure().map(status::sentence) {
            self.errand = Task::Idle;
            self.complain("The picture was not made", message);
        }
    }

    fn follow_theme(&mut self) {
        if self.ctx.input(|input| input.events.contains(&eframe::egui::Event::WindowFocused(true))) {
            self.desktop_theme = Task::start(&self.ctx, |_| theme::desktop_theme());
        }
        if let Some(theme) = self.desktop_theme.take() {
            self.ctx.options_mut(|options| options.fallback_theme = theme);
            self.ctx.request_repaint();
        }
        let wanted = match self.preferences.theme {
            ThemeChoice::System => ThemePreference::System,
            ThemeChoice::Light => ThemePreference::Light,
            ThemeChoice::Dark => ThemePreference::Dark,
        };
        if self.ctx.options(|options| options.theme_preference) != wanted {
            self.ctx.set_theme(wanted);
            self.ctx.request_discard("the theme has changed");
        }
    }

    fn guard_closing(&mut self) {
        if self.ctx.input(|input| input.viewport().close_requested()) && !self.may_close {
            self.ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            if !self
                .dialogs
                .iter()
                .any(|dialog| matches!(dialog, Dialog::Unsaved { then: Intent::Quit { .. }, .. }))
            {
                self.proceed(Intent::Quit { next: 0 });
            }
        }
    }

    /// The title bar, the recovery copies and the preferences.
    fn keep_records(&mut self) {
        let title = format!(
            "{}{} — Polyfold",
            self.tab().name(),
            if self.tab().editor.is_unsaved() { " *" } else { "" }
        );
        if std::mem::replace(&mut self.window_title, title.clone()) != title {
            self.ctx.send_viewport_cmd(ViewportCommand::Title(title));
        }
        self.keep_unsaved_work();
        if let Some(error) = self.recovery.failure() {
            self.announce(format!("No recovery copy could be kept: {error}"));
        }
        let size = self.ctx.content_rect().size() * self.ctx.zoom_factor();
        self.preferences.size = Some((size.x as u16, size.y as u16));
        // The size alone changes too often to write each time; it is written at the end.
        self.saved_preferences.size = self.preferences.size;
        if self.preferences != self.saved_preferences {
            self.save_preferences();
        }
    }

    fn keep_unsaved_work(&mut self) {
        self.recovery.keep(self.tabs.each_ref().map(|tab| tab.unsaved_work().filter(|_| !self.may_close)));
    }

    fn save_preferences(&mut self) {
        self.saved_preferences = self.preferences.clone();
        if let Err(error) = self.preferences.save(&self.folders) {
            self.announce(format!("Preferences could not be saved: {error}"));
        }
    }

    /// Work that the person did not choose to discard stays in the recovery copies.
    pub fn exit(&mut self) {
        self.keep_unsaved_work();
        self.recovery.finish();
        self.save_preferences();
    }
}
