//! The intents that screens listen for, and the one table of their keys and buttons.

use super::{Bindings, Device, FingerId, Key, KeyAction, Modifiers, PadButton};
use crate::rules::Move;

/// One key can mean several of these. Each screen lists those that it listens for, and the first
/// that fits is the one meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    Left,
    Right,
    Up,
    Down,
    PageUp,
    PageDown,
    First,
    Last,
    Confirm,
    /// Like `Confirm`, where Space has no other job.
    Choose,
    Back,
    FullScreen,
    Mute,
    /// Any key or button at all.
    Wake,
    /// Any key, to be bound. It arrives as `Input::Captured`.
    NameKey,

    Steer(Move),
    /// The steering of two players.
    FirstLeft,
    FirstRight,
    SecondLeft,
    SecondRight,
    Rewind,
    Hint,
    Restart,
    Skip,
    LookAhead,
    EggByEgg,
    Practise,
    ZoomIn,
    ZoomOut,

    PlayOrPause,
    /// Seeks to this many tenths of the way through.
    Seek(u8),
    OtherPlayer,
    Table,
    NextLevel,

    NextPage,
    Watch,
    Edit,

    Draw,
    Erase,
    Undo,
    Redo,
    Test,
    Save,
    Select,
    Copy,
    Cut,
    /// Picks up the copied eggs, to choose where they go.
    Place,
    /// Puts the copied eggs down at once.
    PasteEggs,
    Mirror,

    DeleteLetter,
    SelectAll,
    Paste,

    CopyCode,
    /// Where nothing is being typed, what is pasted is a code or a level.
    OpenPasted,
}

/// Something that the player presses to trigger an intent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Gesture {
    Key(Key),
    Shortcut(Modifiers, Key),
    Pad(PadButton),
    /// A finger on the on-screen button for an intent.
    Finger(FingerId, Intent),
}

/// The keys that are pressed with a modifier. The first for an intent is the one to show.
const SHORTCUTS: [(Intent, Modifiers, Key); 13] = {
    use Key::Char;
    use Modifiers::*;
    [
        (Intent::FullScreen, Alt, Key::Enter),
        (Intent::Rewind, Control, Char('z')),
        (Intent::Undo, Control, Char('z')),
        (Intent::Redo, ControlShift, Char('z')),
        (Intent::Redo, Control, Char('y')),
        (Intent::Save, Control, Char('s')),
        (Intent::Copy, Control, Char('c')),
        (Intent::Cut, Control, Char('x')),
        (Intent::SelectAll, Control, Char('a')),
        (Intent::CopyCode, Control, Char('c')),
        (Intent::Paste, Control, Char('v')),
        (Intent::PasteEggs, Control, Char('v')),
        (Intent::OpenPasted, Control, Char('v')),
    ]
};

/// For an intent that a pad reaches only through a menu.
const BY_MENU: &[PadButton] = &[];

/// The letters that the game takes with Ctrl, which a browser must then leave to it.
pub fn shortcut_letters() -> String {
    let mut letters = String::new();
    for (_, _, key) in SHORTCUTS {
        if let Key::Char(letter) = key {
            letters.push(letter);
        }
    }
    letters
}

impl Intent {
    pub const ARROWS: [Self; 4] = [Self::Left, Self::Right, Self::Up, Self::Down];
    pub const PAGING: [Self; 4] = [Self::PageUp, Self::PageDown, Self::First, Self::Last];
    pub const ZOOM: [Self; 2] = [Self::ZoomIn, Self::ZoomOut];

    /// Its keys, and its buttons on a pad. The first of each is the one that the key bar shows.
    fn keys_and_buttons(self, bindings: &Bindings) -> (Vec<Key>, &'static [PadButton]) {
        use Key::*;
        use PadButton as Pad;
        let bound = |action: KeyAction| [action.fixed_keys(), &[bindings.key(action)]].concat();
        match self {
            Self::Left => (vec![Left], &[Pad::Left, Pad::SecondLeft]),
            Self::Right => (vec![Right], &[Pad::Right, Pad::SecondRight]),
            Self::Up => (vec![Up], &[Pad::Up]),
            Self::Down => (vec![Down], &[Pad::Down]),
            Self::PageUp => (vec![PageUp], BY_MENU),
            Self::PageDown => (vec![PageDown], BY_MENU),
            Self::First => (vec![Home], BY_MENU),
            Self::Last => (vec![End], BY_MENU),
            Self::Confirm => (vec![Enter], &[Pad::A]),
            Self::Choose | Self::Wake => (vec![Enter, Space], &[Pad::A]),
            Self::NameKey => (vec![Enter, Space], BY_MENU),
            Self::Back => (vec![Escape], &[Pad::B, Pad::Start]),
            Self::FullScreen => (vec![F11], BY_MENU),
            Self::Mute => (vec![Char('m')], BY_MENU),

            Self::Steer(Move::Left) => (bound(KeyAction::Left), &[Pad::Left, Pad::SecondLeft]),
            Self::Steer(Move::Right) => (bound(KeyAction::Right), &[Pad::Right, Pad::SecondRight]),
            Self::FirstLeft => (vec![Char('a')], &[Pad::Left]),
            Self::FirstRight => (vec![Char('d')], &[Pad::Right]),
            Self::SecondLeft => (vec![Left], &[Pad::SecondLeft]),
            Self::SecondRight => (vec![Right], &[Pad::SecondRight]),
            Self::Steer(Move::Stay) => (bound(KeyAction::Wait), &[Pad::A, Pad::Down]),
            Self::Rewind => (bound(KeyAction::Undo), &[Pad::LeftBumper]),
            Self::Hint => (bound(KeyAction::Hint), &[Pad::Y]),
            Self::Restart => (bound(KeyAction::Restart), &[Pad::Select]),
            Self::Skip => (bound(KeyAction::Skip), &[Pad::RightBumper]),
            Self::LookAhead => (vec![bindings.key(KeyAction::Pause)], BY_MENU),
            Self::EggByEgg => (vec![Char('e')], &[Pad::X]),
            Self::Practise => (vec![Char('p')], &[Pad::LeftTrigger]),
            Self::ZoomIn => (bound(KeyAction::ZoomIn), &[Pad::RightTrigger]),
            Self::ZoomOut => (bound(KeyAction::ZoomOut), &[Pad::LeftTrigger]),

            Self::PlayOrPause => (vec![Space], &[Pad::X]),
            Self::Seek(tenths) => (vec![Char((b'0' + tenths).into())], BY_MENU),
            Self::OtherPlayer => (vec![Char('f')], &[Pad::LeftBumper]),
            Self::Table | Self::Test => (vec![Char('t')], &[Pad::Y]),
            Self::NextLevel => (vec![Char('n')], BY_MENU),

            Self::NextPage => (vec![Tab], &[Pad::RightBumper]),
            Self::Watch => (vec![Char('w')], &[Pad::X]),
            Self::Edit => (vec![Char('e')], &[Pad::Y]),

            Self::Draw => (vec![Space, Enter], &[Pad::A]),
            Self::Erase => (vec![Delete], BY_MENU),
            Self::Undo => (vec![Char('z'), Backspace], &[Pad::LeftBumper]),
            Self::Redo => (vec![Char('y')], BY_MENU),
            Self::Save => (vec![Char('s')], &[Pad::Select]),
            Self::Select => (vec![Char('a')], &[Pad::X]),
            Self::Copy => (vec![Char('c')], BY_MENU),
            Self::Cut => (vec![Char('x')], BY_MENU),
            Self::Place => (vec![Char('v')], BY_MENU),
            Self::Mirror => (vec![Char('m')], BY_MENU),

            Self::DeleteLetter => (vec![Backspace, Delete], &[Pad::X]),
            Self::Paste => (vec![], &[Pad::Y]),
            Self::SelectAll | Self::CopyCode | Self::PasteEggs | Self::OpenPasted => {
                (vec![], BY_MENU)
            }
        }
    }

    /// Every key and shortcut that triggers this intent.
    pub(super) fn gestures(self, bindings: &Bindings) -> Vec<Gesture> {
        let shortcuts = SHORTCUTS.into_iter().filter(|&(intent, ..)| intent == self);
        let keys = self.keys_and_buttons(bindings).0.into_iter().map(Gesture::Key);
        keys.chain(shortcuts.map(|(_, held, key)| Gesture::Shortcut(held, key))).collect()
    }

    pub(super) fn is_triggered_by(self, gesture: Gesture, bindings: &Bindings) -> bool {
        match (self, gesture) {
            (Self::NameKey, Gesture::Key(_)) | (Self::Wake, Gesture::Key(_) | Gesture::Pad(_)) => {
                true
            }
            (_, Gesture::Pad(button)) => self.keys_and_buttons(bindings).1.contains(&button),
            (_, Gesture::Finger(_, intent)) => self == intent,
            _ => self.gestures(bindings).contains(&gesture),
        }
    }

    /// What to press on `device`, if it has a button with a name of its own.
    pub fn label(self, device: Device, bindings: &Bindings) -> Option<String> {
        let gesture = match device {
            Device::Keyboard => self.gestures(bindings)[0],
            Device::Pad => Gesture::Pad(*self.keys_and_buttons(bindings).1.first()?),
            Device::Touch => return None,
        };
        let control = if cfg!(target_os = "macos") { "Cmd" } else { "Ctrl" };
        Some(match gesture {
            Gesture::Key(key) => key.to_string(),
            Gesture::Shortcut(Modifiers::Control, key) => format!("{control}+{key}"),
            Gesture::Shortcut(Modifiers::ControlShift, key) => format!("{control}+Shift+{key}"),
            Gesture::Shortcut(Modifiers::Alt, key) => format!("Alt+{key}"),
            Gesture::Pad(button) => button.to_string(),
            Gesture::Finger(..) => return None,
        })
    }

    /// Only what moves something repeats, so one long Enter cannot run through several screens.
    pub(super) fn repeats(self) -> bool {
        let moves_cursor =
            Self::ARROWS.contains(&self) || matches!(self, Self::PageUp | Self::PageDown);
        let moves_round = matches!(self, Self::Steer(_) | Self::Rewind | Self::Skip);
        let edits = matches!(self, Self::Undo | Self::Redo | Self::DeleteLetter);
        moves_cursor || moves_round || edits
    }
}
