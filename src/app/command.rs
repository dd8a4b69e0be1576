//! Everything a person can ask for. Menus, buttons, shortcuts and Help all take their words from here.

use eframe::egui::{Key, KeyboardShortcut, Modifiers};

use crate::puzzle::Kind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tool {
    Draw,
    Move,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Command {
    Shell(ShellCommand),
    Puzzle(Action),
}

/// Commands that mean the same in every tab.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ShellCommand {
    New,
    NewRandom,
    Open,
    Save,
    SaveAs,
    Export,
    Quit,
    Undo,
    Redo,
    Copy,
    CopyPicture,
    Paste,
    Title,
    Show(Kind),
    Use(Tool),
    Examples,
    Help,
    About,
}

/// Commands that the view of a puzzle carries out, where it offers them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Action {
    Solve,
    Fold,
    Count,
    Stop,
    Hint,
    FollowHint,
    Turn,
    TurnBack,
    Flip,
    PutBack,
    TakeOff,
    Reset,
    TakeOver,
    Reveal,
    Conceal,
    StartAfresh,
    BestFill,
    AllowFlips,
    Lock,
    Unlock,
    Previous,
    Next,
    OpenInPack,
    AllNets,
    AddNet,
    DuplicateNet,
    RemoveNet,
    Yes,
    No,
}

impl From<ShellCommand> for Command {
    fn from(command: ShellCommand) -> Self {
        Self::Shell(command)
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

const fn shell(command: ShellCommand, modifiers: Modifiers, key: Key) -> (Command, KeyboardShortcut) {
    (Command::Shell(command), KeyboardShortcut::new(modifiers, key))
}

const fn action(action: Action, modifiers: Modifiers, key: Key) -> (Command, KeyboardShortcut) {
    (Command::Puzzle(action), KeyboardShortcut::new(modifiers, key))
}

/// In the order of Help. Commands share a key only if they are never offered together.
pub(super) const SHORTCUTS: &[(Command, KeyboardShortcut)] = &[
    shell(ShellCommand::New, CTRL, Key::N),
    shell(ShellCommand::NewRandom, CTRL, Key::R),
    shell(ShellCommand::Open, CTRL, Key::O),
    shell(ShellCommand::Save, CTRL, Key::S),
    shell(ShellCommand::SaveAs, CTRL_SHIFT, Key::S),
    shell(ShellCommand::Export, CTRL, Key::E),
    shell(ShellCommand::Quit, CTRL, Key::Q),
    shell(ShellCommand::Undo, CTRL, Key::Z),
    shell(ShellCommand::Redo, CTRL_SHIFT, Key::Z),
    shell(ShellCommand::Redo, CTRL, Key::Y),
    shell(ShellCommand::Copy, CTRL, Key::C),
    shell(ShellCommand::Paste, CTRL, Key::V),
    shell(ShellCommand::Show(Kind::Fit), CTRL, Key::Num1),
    shell(ShellCommand::Show(Kind::Fold), CTRL, Key::Num2),
    shell(ShellCommand::Show(Kind::Pack), CTRL, Key::Num3),
    shell(ShellCommand::Use(Tool::Draw), BARE, Key::D),
    shell(ShellCommand::Use(Tool::Move), BARE, Key::M),
    shell(ShellCommand::Help, BARE, Key::F1),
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
    action(Action::TakeOff, BARE, Key::Delete),
    action(Action::Previous, BARE, Key::PageUp),
    action(Action::Next, BARE, Key::PageDown),
    action(Action::Yes, BARE, Key::Y),
    action(Action::No, BARE, Key::N),
];

impl Command {
    pub fn shortcut(self) -> Option<KeyboardShortcut> {
        SHORTCUTS.iter().find(|(command, _)| *command == self).map(|(_, shortcut)| *shortcut)
    }

    pub fn label(self) -> &'static str {
        self.words().0
    }

    /// The label, and what a tooltip adds to it.
    pub fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Shell(command) => command.words(),
            Self::Puzzle(action) => action.words(),
        }
    }
}

impl ShellCommand {
    fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::New => ("New", ""),
            Self::NewRandom => ("New random puzzle…", ""),
            Self::Open => ("Open…", ""),
            Self::Save => ("Save", ""),
            Self::SaveAs => ("Save As…", ""),
            Self::Export => ("Export…", ""),
            Self::Quit => ("Quit", ""),
            Self::Undo => ("Undo", ""),
            Self::Redo => ("Redo", ""),
            Self::Copy => ("Copy as Text", ""),
            Self::CopyPicture => ("Copy Picture", ""),
            Self::Paste => ("Paste", ""),
            Self::Title => ("Title…", ""),
            Self::Show(Kind::Fit) => ("Fit", "Which pieces fill the holes exactly?"),
            Self::Show(Kind::Fold) => ("Fold", "Does this net fold into a box?"),
            Self::Show(Kind::Pack) => ("Pack", "Fill a region with pieces"),
            Self::Use(Tool::Draw) => ("Draw", "Change the puzzle"),
            Self::Use(Tool::Move) => ("Move", "Solve it by hand"),
            Self::Examples => ("Examples", ""),
            Self::Help => ("Shortcuts", ""),
            Self::About => ("About Polyfold", ""),
        }
    }
}

impl Action {
    fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Solve => ("Solve", "Carry on from the pieces already placed"),
            Self::Fold => ("Fold", "Watch the paper close"),
            Self::Count => ("Count", "Count the solutions and step through them"),
            Self::Stop => ("Stop", "Stop the search"),
            Self::Hint => ("Hint", "Show one piece"),
            Self::FollowHint => ("Do it", "Make the move that the hint shows"),
            Self::Turn => ("Turn", "Turn the piece in your hand"),
            Self::TurnBack => ("Turn back", ""),
            Self::Flip => ("Flip", "Flip the piece in your hand"),
            Self::PutBack => ("Put back", "Return the piece to where it was"),
            Self::TakeOff => ("Take off", "Take the piece off the board"),
            Self::Reset => ("Reset", "Take off all the pieces you have placed"),
            Self::TakeOver => ("Take over", "Keep this solution and move its pieces by hand"),
            Self::Reveal => ("Show them", "Step through the solutions"),
            Self::Conceal => ("Hide solution", "Go back to the pieces you have placed"),
            Self::StartAfresh => ("Start afresh", "Take off your pieces and solve"),
            Self::BestFill => ("Best partial fill", "Cover as many cells as possible"),
            Self::AllowFlips => ("Allow flips", "Change the turning rule and solve"),
            Self::Lock => ("Lock pieces", "Make the placed pieces part of the puzzle"),
            Self::Unlock => ("Unlock", "Let the locked pieces be moved again"),
            Self::Previous => ("Previous", "The solution or net before this one"),
            Self::Next => ("Next", "The solution or net after this one"),
            Self::OpenInPack => ("Open in Pack", "Allow several pieces in one hole"),
            Self::AllNets => ("All nets", "Browse every net of a box"),
            Self::AddNet => ("Add a net", ""),
            Self::DuplicateNet => ("Duplicate net", ""),
            Self::RemoveNet => ("Remove net", ""),
            Self::Yes => ("Yes", "It folds"),
            Self::No => ("No", "It does not fold"),
        }
    }
}
