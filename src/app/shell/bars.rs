//! The menu bar and the toolbar.

use eframe::egui::{Align, Button, Label, MenuBar, Rect, RichText, Ui, UiBuilder, vec2};

use super::Shell;
use super::tab::file_name;
use crate::app::command::{Action, Command, ShellCommand};
use crate::app::storage::ThemeChoice;
use crate::app::theme::Colours;
use crate::app::widgets::controls::{primary_button, row, segments, with_tooltip};
use crate::puzzle::Kind;
use crate::words::shortened;

impl Shell {
    pub(super) fn menu_bar(&mut self, ui: &mut Ui, rect: Rect) {
        let mut bar = ui.new_child(UiBuilder::new().max_rect(rect.shrink2(vec2(0.0, 4.0))));
        bar.spacing_mut().interact_size.y = 24.0;
        MenuBar::new().ui(&mut bar, |ui| {
            (ui.spacing_mut().button_padding.x, ui.spacing_mut().item_spacing.x) = (8.0, 0.0);
            self.menu(ui, "File", Self::file_menu);
            self.menu(ui, "Edit", Self::edit_menu);
            self.menu(ui, "View", Self::view_menu);
            if ui.button(Command::from(ShellCommand::Examples).label()).clicked() {
                self.ask(ShellCommand::Examples);
            }
            self.menu(ui, "Help", |shell, ui| shell.items(ui, &[ShellCommand::Help, ShellCommand::About]));
            let text = match self.current_notice() {
                Some(notice) => RichText::new(notice)
                    .color(Colours::of(ui).accent.lerp_to_gamma(Colours::of(ui).text, 0.25)),
                None => RichText::new(
                    shortened(&self.tab().editor.document().title, 200).replace(char::is_control, " "),
                )
                .weak(),
            };
            row(
                ui,
                rect.with_min_x(ui.cursor().left() + 16.0).with_max_x(rect.right() - 4.0),
                Align::Max,
                |ui| ui.add(Label::new(text).truncate()),
            );
        });
    }

    fn menu(&mut self, ui: &mut Ui, name: &str, contents: fn(&mut Self, &mut Ui)) {
        ui.menu_button(name, |ui| {
            ui.set_min_width(230.0);
            (ui.spacing_mut().item_spacing.y, ui.spacing_mut().button_padding.x) = (1.0, 8.0);
            contents(self, ui);
        });
    }

    fn items(&mut self, ui: &mut Ui, commands: &[impl Into<Command> + Copy]) {
        for command in commands.iter().map(|&command| command.into()) {
            let keys = command.shortcut().map(|keys| ui.ctx().format_shortcut(&keys)).unwrap_or_default();
            if ui
                .add_enabled(self.offers(command), Button::new(command.label()).shortcut_text(keys))
                .clicked()
            {
                self.ask(command);
            }
        }
    }

    fn file_menu(&mut self, ui: &mut Ui) {
        self.items(ui, &[ShellCommand::New, ShellCommand::NewRandom, ShellCommand::Open]);
        ui.add_enabled_ui(!self.preferences.recent.is_empty(), |ui| {
            ui.menu_button("Open Recent", |ui| {
                (ui.spacing_mut().item_spacing.y, ui.spacing_mut().button_padding.x) = (1.0, 8.0);
                for path in self.preferences.recent.clone() {
                    if ui
                        .add(
                            Button::new(shortened(&file_name(&path), 48))
                                .wrap_mode(eframe::egui::TextWrapMode::Extend),
                        )
                        .on_hover_text(path.to_string_lossy())
                        .clicked()
                    {
                        self.open(&path);
                    }
                }
            });
        });
        ui.separator();
        self.items(ui, &[ShellCommand::Save, ShellCommand::SaveAs, ShellCommand::Export]);
        ui.separator();
        self.items(ui, &[ShellCommand::Quit]);
    }

    fn edit_menu(&mut self, ui: &mut Ui) {
        self.items(ui, &[ShellCommand::Undo, ShellCommand::Redo]);
        ui.separator();
        self.items(ui, &[ShellCommand::Copy, ShellCommand::CopyPicture, ShellCommand::Paste]);
        ui.separator();
        self.items(ui, &[ShellCommand::Title]);
        let actions: &[Action] = match self.current {
            Kind::Fit => &[Action::Reset, Action::OpenInPack],
            Kind::Fold => &[Action::AddNet, Action::DuplicateNet, Action::RemoveNet],
            Kind::Pack => &[Action::TakeOver, Action::Reset, Action::Lock, Action::Unlock],
        };
        self.items(ui, actions);
    }

    fn view_menu(&mut self, ui: &mut Ui) {
        self.items(ui, &Kind::ALL.map(ShellCommand::Show));
        ui.separator();
        for (theme, label) in [
            (ThemeChoice::System, "Theme of the system"),
            (ThemeChoice::Light, "Light"),
            (ThemeChoice::Dark, "Dark"),
        ] {
            ui.radio_value(&mut self.preferences.theme, theme, label);
        }
        ui.separator();
        ui.checkbox(&mut self.preferences.outlook, "Warn of dead ends");
    }

    pub(super) fn toolbar(&mut self, ui: &mut Ui, rect: Rect) {
        row(ui, rect, Align::Min, |ui| {
            self.command_segments(ui, &Kind::ALL.map(ShellCommand::Show), ShellCommand::Show(self.current));
            let tools: Vec<ShellCommand> =
                self.tab().view.tools().iter().copied().map(ShellCommand::Use).collect();
            if !tools.is_empty() {
                self.command_segments(ui, &tools, ShellCommand::Use(self.tab().tool));
            }
            self.with_view(|view, desk| view.rules(ui, desk));
        });
        row(ui, rect, Align::Max, |ui| {
            self.with_view(|view, desk| {
                let mut buttons = view.buttons().into_iter().rev();
                let main = buttons.next().filter(|&main| {
                    let command = Command::from(main);
                    with_tooltip(primary_button(ui, command.label(), view.offers(main)), command).clicked()
                });
                buttons.for_each(|action| desk.button(ui, action, view.offers(action)));
                main
            })
        })
        .into_iter()
        .for_each(|action| self.ask(action));
    }

    fn command_segments(&mut self, ui: &mut Ui, commands: &[ShellCommand], current: ShellCommand) {
        let labels: Vec<&str> = commands.iter().map(|&command| Command::from(command).label()).collect();
        let responses =
            segments(ui, &labels, commands.iter().position(|&command| command == current).unwrap_or(0));
        for (response, &command) in responses.into_iter().zip(commands) {
            if with_tooltip(response, command.into()).clicked() {
                self.ask(command);
            }
        }
    }
}
