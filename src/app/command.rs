//! Everything a person can ask for. Menus, buttons, shortcuts and Help all take their words from here.

use eframe::egui::{Key, KeyboardShortcut, Modifiers};

use super::storage::Tool;
use super::workspace::DocumentId;
use crate::language::{Localized, tr};
use crate::puzzle::Kind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Command {
    Window(WindowCommand),
    Document(DocumentCommand),
    Puzzle(Action),
}

/// Commands that need no document in front.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum WindowCommand {
    /// Of the kind in front, unless another is named.
    New(Option<Kind>),
    NewRandom,
    NewWorksheet,
    Open,
    /// With its place in the list.
    OpenRecent(usize),
    Paste,
    Quit,
    NextTab,
    PreviousTab,
    /// Counted from 0.
    TabAt(usize),
    LastTab,
    CloseTab(DocumentId),
    Examples,
    Help,
    About,
}

/// Commands that mean the same for a document of any kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum DocumentCommand {
    Save,
    SaveAs,
    Export,
    Close,
    Undo,
    Redo,
    Copy,
    CopyPicture,
    Title,
    TestProgram,
    Use(Tool),
}

/// Commands that the view of a puzzle carries out, where it offers them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Action {
    Solve,
    Stop,
    Previous,
    Next,

    Hint,
    FollowHint,
    Turn,
    TurnBack,
    Flip,
    PutBack,
    TakeOff,
    Reset,
    TakeOver,
    Conceal,
    OpenInPack,

    Count,
    Reveal,
    Gallery,
    CloseGallery,
    HideProof,
    StartAfresh,
    BestFill,
    AllowFlips,

    Lock,
    Unlock,
    LeaveSomeOver,
    MatchBoard,
    MakeCards,
    EnterCard,
    KeepCard,
    CancelCard,
    PrintBooklet,
    PutCardAway,
    RemoveCards,
    PreviousCard,
    NextCard,
    Today,
    AllDates,

    Fold,
    NetOfBox,
    Projector,
    CopyFolded,
    AddNet,
    DuplicateNet,
    RemoveNet,
    MoveNetEarlier,
    MoveNetLater,
    RestartQuiz,
    Yes,
    No,

    TestAgain,
    TestDetails,
    CloseTest,
}

impl From<WindowCommand> for Command {
    fn from(command: WindowCommand) -> Self {
        Self::Window(command)
    }
}

impl From<DocumentCommand> for Command {
    fn from(command: DocumentCommand) -> Self {
        Self::Document(command)
    }
}

impl From<Action> for Command {
    fn from(action: Action) -> Self {
        Self::Puzzle(action)
    }
}

const CTRL: Modifiers = Modifiers::COMMAND;
const CTRL_SHIFT: Modifiers = Modifiers::COMMAND.plus(Modifiers::SHIFT);
const BARE: Modifiers = Modifiers::NONE;

type Shortcut = (Command, KeyboardShortcut);

const fn window(command: WindowCommand, modifiers: Modifiers, key: Key) -> Shortcut {
    (Command::Window(command), KeyboardShortcut::new(modifiers, key))
}

const fn document(command: DocumentCommand, modifiers: Modifiers, key: Key) -> Shortcut {
    (Command::Document(command), KeyboardShortcut::new(modifiers, key))
}

const fn action(action: Action, modifiers: Modifiers, key: Key) -> Shortcut {
    (Command::Puzzle(action), KeyboardShortcut::new(modifiers, key))
}

/// In the order of Help. Of commands that share a key, the first on offer is meant.
pub(super) const SHORTCUTS: &[Shortcut] = &[
    window(WindowCommand::New(None), CTRL, Key::N),
    window(WindowCommand::NewRandom, CTRL, Key::R),
    window(WindowCommand::Open, CTRL, Key::O),
    document(DocumentCommand::Save, CTRL, Key::S),
    document(DocumentCommand::SaveAs, CTRL_SHIFT, Key::S),
    document(DocumentCommand::Export, CTRL, Key::E),
    document(DocumentCommand::Close, CTRL, Key::W),
    window(WindowCommand::Quit, CTRL, Key::Q),
    document(DocumentCommand::Undo, CTRL, Key::Z),
    document(DocumentCommand::Redo, CTRL_SHIFT, Key::Z),
    document(DocumentCommand::Redo, CTRL, Key::Y),
    document(DocumentCommand::Copy, CTRL, Key::C),
    window(WindowCommand::Paste, CTRL, Key::V),
    // Cmd+Tab is the Mac's own, so these are Ctrl there too.
    window(WindowCommand::NextTab, Modifiers::CTRL, Key::Tab),
    window(WindowCommand::PreviousTab, Modifiers::CTRL.plus(Modifiers::SHIFT), Key::Tab),
    window(WindowCommand::TabAt(0), CTRL, Key::Num1),
    window(WindowCommand::TabAt(1), CTRL, Key::Num2),
    window(WindowCommand::TabAt(2), CTRL, Key::Num3),
    window(WindowCommand::TabAt(3), CTRL, Key::Num4),
    window(WindowCommand::TabAt(4), CTRL, Key::Num5),
    window(WindowCommand::TabAt(5), CTRL, Key::Num6),
    window(WindowCommand::TabAt(6), CTRL, Key::Num7),
    window(WindowCommand::TabAt(7), CTRL, Key::Num8),
    window(WindowCommand::LastTab, CTRL, Key::Num9),
    document(DocumentCommand::Use(Tool::Draw), BARE, Key::D),
    document(DocumentCommand::Use(Tool::Move), BARE, Key::M),
    window(WindowCommand::Help, BARE, Key::F1),
    action(Action::Solve, CTRL, Key::Enter),
    action(Action::Fold, CTRL, Key::Enter),
    action(Action::Count, CTRL_SHIFT, Key::Enter),
    action(Action::Hint, BARE, Key::H),
    action(Action::Turn, BARE, Key::R),
    action(Action::TurnBack, Modifiers::SHIFT, Key::R),
    action(Action::Flip, BARE, Key::F),
    action(Action::PutBack, BARE, Key::Escape),
    action(Action::Stop, BARE, Key::Escape),
    action(Action::Conceal, BARE, Key::Escape),
    action(Action::TakeOff, BARE, Key::Backspace),
    action(Action::TakeOff, BARE, Key::Delete),
    action(Action::Previous, BARE, Key::PageUp),
    action(Action::Next, BARE, Key::PageDown),
    action(Action::PreviousCard, BARE, Key::PageUp),
    action(Action::NextCard, BARE, Key::PageDown),
    action(Action::KeepCard, CTRL, Key::Enter),
    action(Action::Today, BARE, Key::T),
    action(Action::Projector, BARE, Key::F5),
    action(Action::Yes, BARE, Key::Y),
    action(Action::No, BARE, Key::N),
];

impl Command {
    pub fn shortcut(self) -> Option<KeyboardShortcut> {
        SHORTCUTS.iter().find(|(command, _)| *command == self).map(|(_, shortcut)| *shortcut)
    }

    pub fn label(self) -> String {
        match self {
            Self::Window(command) => command.label(),
            Self::Document(command) => command.label(),
            Self::Puzzle(action) => action.words().0,
        }
    }

    /// What a tooltip adds to the label.
    pub fn tip(self) -> Option<String> {
        match self {
            Self::Document(DocumentCommand::Use(Tool::Draw)) => Some(tr!(command_draw_tip)),
            Self::Document(DocumentCommand::Use(Tool::Move)) => Some(tr!(command_move_tip)),
            Self::Document(DocumentCommand::TestProgram) => Some(tr!(command_test_program_tip)),
            Self::Puzzle(action) => action.words().1,
            _ => None,
        }
    }
}

impl WindowCommand {
    fn label(self) -> String {
        match self {
            Self::New(None) => tr!(command_new),
            Self::New(Some(kind)) => kind.localized(),
            Self::NewWorksheet => tr!(command_new_worksheet),
            Self::NewRandom => tr!(command_new_random),
            Self::Open | Self::OpenRecent(_) => tr!(command_open),
            Self::Paste => tr!(command_paste),
            Self::Quit => tr!(command_quit),
            Self::NextTab => tr!(command_next_tab),
            Self::PreviousTab => tr!(command_previous_tab),
            Self::TabAt(_) => tr!(command_tab_at),
            Self::LastTab => tr!(command_last_tab),
            Self::CloseTab(_) => tr!(command_close),
            Self::Examples => tr!(command_examples),
            Self::Help => tr!(command_help),
            Self::About => tr!(command_about),
        }
    }
}

impl DocumentCommand {
    fn label(self) -> String {
        match self {
            Self::Save => tr!(command_save),
            Self::SaveAs => tr!(command_save_as),
            Self::Export => tr!(command_export),
            Self::Close => tr!(command_close),
            Self::Undo => tr!(command_undo),
            Self::Redo => tr!(command_redo),
            Self::Copy => tr!(command_copy),
            Self::CopyPicture => tr!(command_copy_picture),
            Self::Title => tr!(command_title),
            Self::TestProgram => tr!(command_test_program),
            Self::Use(Tool::Draw) => tr!(command_draw),
            Self::Use(Tool::Move) => tr!(command_move),
        }
    }
}

impl Action {
    pub fn label(self) -> String {
        self.words().0
    }

    /// The label and the tip.
    fn words(self) -> (String, Option<String>) {
        match self {
            Self::Solve => (tr!(action_solve), Some(tr!(action_solve_tip))),
            Self::Stop => (tr!(action_stop), Some(tr!(action_stop_tip))),
            Self::Previous => (tr!(action_previous), Some(tr!(action_previous_tip))),
            Self::Next => (tr!(action_next), Some(tr!(action_next_tip))),

            Self::Hint => (tr!(action_hint), Some(tr!(action_hint_tip))),
            Self::FollowHint => (tr!(action_follow_hint), Some(tr!(action_follow_hint_tip))),
            Self::Turn => (tr!(action_turn), Some(tr!(action_turn_tip))),
            Self::TurnBack => (tr!(action_turn_back), None),
            Self::Flip => (tr!(action_flip), Some(tr!(action_flip_tip))),
            Self::PutBack => (tr!(action_put_back), Some(tr!(action_put_back_tip))),
            Self::TakeOff => (tr!(action_take_off), Some(tr!(action_take_off_tip))),
            Self::Reset => (tr!(action_reset), Some(tr!(action_reset_tip))),
            Self::TakeOver => (tr!(action_take_over), Some(tr!(action_take_over_tip))),
            Self::Conceal => (tr!(action_conceal), Some(tr!(action_conceal_tip))),
            Self::OpenInPack => (tr!(action_open_in_pack), Some(tr!(action_open_in_pack_tip))),

            Self::Count => (tr!(action_count), Some(tr!(action_count_tip))),
            Self::Gallery => (tr!(action_gallery), Some(tr!(action_gallery_tip))),
            Self::CloseGallery => (tr!(action_close_gallery), None),
            Self::HideProof => (tr!(action_hide_proof), None),
            Self::Reveal => (tr!(action_reveal), Some(tr!(action_reveal_tip))),
            Self::StartAfresh => (tr!(action_start_afresh), Some(tr!(action_start_afresh_tip))),
            Self::BestFill => (tr!(action_best_fill), Some(tr!(action_best_fill_tip))),
            Self::AllowFlips => (tr!(action_allow_flips), Some(tr!(action_allow_flips_tip))),

            Self::Lock => (tr!(action_lock), Some(tr!(action_lock_tip))),
            Self::Unlock => (tr!(action_unlock), Some(tr!(action_unlock_tip))),
            Self::LeaveSomeOver => (tr!(action_leave_some_over), Some(tr!(action_leave_some_over_tip))),
            Self::MatchBoard => (tr!(action_match_board), Some(tr!(action_match_board_tip))),
            Self::MakeCards => (tr!(action_make_cards), Some(tr!(action_make_cards_tip))),
            Self::EnterCard => (tr!(action_enter_card), Some(tr!(action_enter_card_tip))),
            Self::KeepCard => (tr!(action_keep_card), Some(tr!(action_keep_card_tip))),
            Self::CancelCard => (tr!(action_cancel_card), None),
            Self::PrintBooklet => (tr!(action_print_booklet), Some(tr!(action_print_booklet_tip))),
            Self::PutCardAway => (tr!(action_put_card_away), Some(tr!(action_put_card_away_tip))),
            Self::RemoveCards => (tr!(action_remove_cards), None),
            Self::PreviousCard => (tr!(action_previous_card), None),
            Self::NextCard => (tr!(action_next_card), None),
            Self::Today => (tr!(action_today), Some(tr!(action_today_tip))),
            Self::AllDates => (tr!(action_all_dates), Some(tr!(action_all_dates_tip))),

            Self::Fold => (tr!(action_fold), Some(tr!(action_fold_tip))),
            Self::NetOfBox => (tr!(action_net_of_box), Some(tr!(action_net_of_box_tip))),
            Self::Projector => (tr!(action_projector), Some(tr!(action_projector_tip))),
            Self::CopyFolded => (tr!(action_copy_folded), None),
            Self::AddNet => (tr!(action_add_net), None),
            Self::DuplicateNet => (tr!(action_duplicate_net), None),
            Self::RemoveNet => (tr!(action_remove_net), None),
            Self::MoveNetEarlier => (tr!(action_move_net_earlier), None),
            Self::MoveNetLater => (tr!(action_move_net_later), None),
            Self::RestartQuiz => (tr!(action_restart_quiz), None),
            Self::Yes => (tr!(action_yes), Some(tr!(action_yes_tip))),
            Self::No => (tr!(action_no), Some(tr!(action_no_tip))),

            Self::TestAgain => (tr!(action_test_again), Some(tr!(action_test_again_tip))),
            Self::TestDetails => (tr!(action_test_details), None),
            Self::CloseTest => (tr!(action_close_test), Some(tr!(action_close_test_tip))),
        }
    }
}
