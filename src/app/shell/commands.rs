//! From keys to commands, and from commands to what they do.

use eframe::egui::{Event, Popup};

use super::Shell;
use super::dialogs::Dialog;
use super::export::ExportDialog;
use super::file_dialog::Purpose;
use super::files::Intent;
use super::new_puzzle::{ExamplesDialog, RandomDialog};
use super::tab::Tab;
use crate::app::command::{Command, SHORTCUTS, ShellCommand};
use crate::puzzle::Document;

impl Shell {
    pub(super) fn read_keys(&mut self) {
        if self.ctx.text_edit_focused() || Popup::is_any_open(&self.ctx) {
            return;
        }
        for event in self.ctx.input(|input| input.events.clone()) {
            let Event::Key { key, pressed: true, modifiers, .. } = event else { continue };
            let mut matching = SHORTCUTS
                .iter()
                .filter(|(_, keys)| keys.logical_key == key && modifiers.matches_exact(keys.modifiers));
            if let Some(&(command, _)) = matching.find(|(command, _)| self.offers(*command)) {
                self.ctx.input_mut(|input| input.consume_key(modifiers, key));
                self.perform(command);
            }
        }
    }

    pub(super) fn offers(&self, command: Command) -> bool {
        let tab = self.tab();
        match command {
            Command::Puzzle(action) => tab.view.offers(action),
            Command::Shell(ShellCommand::Undo) => tab.editor.can_undo(),
            Command::Shell(ShellCommand::Redo) => tab.editor.can_redo(),
            Command::Shell(ShellCommand::Use(tool)) => tab.view.tools().contains(&tool),
            Command::Shell(ShellCommand::Export | ShellCommand::CopyPicture) => !self.errand.is_running(),
            Command::Shell(_) => true,
        }
    }

    pub(super) fn perform(&mut self, command: Command) {
        match command {
            Command::Shell(command) => self.perform_own(command),
            Command::Puzzle(action) => self.with_view(|view, desk| {
                if view.offers(action) {
                    view.perform(action, desk);
                }
            }),
        }
    }

    fn perform_own(&mut self, command: ShellCommand) {
        match command {
            ShellCommand::New => {
                self.proceed(Intent::replace_with(Tab::fresh(Document::blank(self.current))))
            }
            ShellCommand::NewRandom => self.dialogs.push(Dialog::Random(RandomDialog::new(self.current))),
            ShellCommand::Open => self.choose_path(Purpose::Open),
            ShellCommand::Save => self.save(self.current, None),
            ShellCommand::SaveAs => self.choose_path(Purpose::Save { kind: self.current, then: None }),
            ShellCommand::Export => {
                let options = self.with_view(|view, _| view.picture_options());
                self.dialogs
                    .push(Dialog::Export(ExportDialog::new(self.tab().editor.document().clone(), options)));
            }
            ShellCommand::Quit => self.proceed(Intent::Quit { next: 0 }),
            ShellCommand::Undo => self.tab_mut().editor.undo(),
            ShellCommand::Redo => self.tab_mut().editor.redo(),
            ShellCommand::Copy => self.copy_text(),
            ShellCommand::CopyPicture => self.copy_picture(),
            ShellCommand::Paste => self.ctx.send_viewport_cmd(eframe::egui::ViewportCommand::RequestPaste),
            ShellCommand::Title => {
                self.dialogs.push(Dialog::Title(self.tab().editor.document().title.clone()))
            }
            ShellCommand::Show(kind) => self.current = kind,
            ShellCommand::Use(tool) => self.tab_mut().tool = tool,
            ShellCommand::Examples => self.dialogs.push(Dialog::Examples(ExamplesDialog::new(self.current))),
            ShellCommand::Help => self.dialogs.push(Dialog::Help),
            ShellCommand::About => self.dialogs.push(Dialog::About),
        }
    }
}
