//! What a player can mean, and the one table of how to say it.

use super::{Action, Bindings, Device, Key, Modifiers, PadButton, Tile};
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
    /// Any key or button at all.
    Wake,
    /// Any key, to be bound. It arrives as `Input::Captured`.
    NameKey,

    Steer(Move),
    Rewind,
    Hint,
    Restart,
    Skip,
    LookAhead,
    EggByEgg,
    ZoomIn,
    ZoomOut,

    PlayOrPause,
    /// To this many tenths of the way through.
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
    /// Takes up the copied eggs, to choose where they go.
    Place,
    /// Puts the copied eggs down at once.
    PasteEggs,
    Mirror,

    RubOut,
    SelectAll,
    Paste,

    CopyCode,
    /// Where nothing is being typed, what is pasted is a code or a level.
    OpenPasted,
}

/// One way to say an intent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Gesture {
    Key(Key),
    Shortcut(Modifiers, Key),
    Pad(PadButton),
    Tile(Intent),
}

impl From<Tile> for Gesture {
    fn from(tile: Tile) -> Self {
        match tile {
            Tile::Arrow(key) => Self::Key(key),
            Tile::Action(intent) => Self::Tile(intent),
        }
    }
}

impl Intent {
    pub const ARROWS: [Self; 4] = [Self::Left, Self::Right, Self::Up, Self::Down];
    pub const PAGING: [Self; 4] = [Self::PageUp, Self::PageDown, Self::First, Self::Last];
    pub const ZOOM: [Self; 2] = [Self::ZoomIn, Self::ZoomOut];

    /// The first gesture is the one that the key bar shows.
    pub(super) fn gestures(self, bindings: &Bindings) -> Vec<Gesture> {
        use Key::*;
        use Modifiers::{Alt, Control, ControlShift};
        let keys = |keys: &[Key]| keys.iter().copied().map(Gesture::Key).collect::<Vec<_>>();
        let bound = |action: Action| keys(&[action.fixed_keys(), &[bindings.key(action)]].concat());
        let and = |mut plain: Vec<Gesture>, shortcuts: &[(Modifiers, Key)]| {
            plain.extend(shortcuts.iter().map(|&(held, key)| Gesture::Shortcut(held, key)));
            plain
        };
        match self {
            Self::Left => keys(&[Left]),
            Self::Right => keys(&[Right]),
            Self::Up => keys(&[Up]),
            Self::Down => keys(&[Down]),
            Self::PageUp => keys(&[PageUp]),
            Self::PageDown => keys(&[PageDown]),
            Self::First => keys(&[Home]),
            Self::Last => keys(&[End]),
            Self::Confirm => keys(&[Enter]),
            Self::Choose | Self::Wake | Self::NameKey => keys(&[Enter, Space]),
            Self::Back => keys(&[Escape]),
            Self::FullScreen => and(keys(&[F11]), &[(Alt, Enter)]),

            Self::Steer(Move::Left) => bound(Action::Left),
            Self::Steer(Move::Right) => bound(Action::Right),
            Self::Steer(Move::Stay) => bound(Action::Wait),
            Self::Rewind => and(bound(Action::Undo), &[(Control, Char('z'))]),
            Self::Hint => bound(Action::Hint),
            Self::Restart => bound(Action::Restart),
            Self::Skip => bound(Action::Skip),
            Self::LookAhead => keys(&[bindings.key(Action::Pause)]),
            Self::ZoomIn => bound(Action::ZoomIn),
            Self::ZoomOut => bound(Action::ZoomOut),

            Self::PlayOrPause => keys(&[Space]),
            Self::Seek(tenths) => keys(&[Char((b'0' + tenths).into())]),
            Self::OtherPlayer => keys(&[Char('f')]),
            Self::Table => keys(&[Char('t')]),
            Self::NextLevel => keys(&[Char('n')]),

            Self::NextPage => keys(&[Tab]),
            Self::Watch => keys(&[Char('w')]),
            Self::Edit | Self::EggByEgg => keys(&[Char('e')]),

            Self::Draw => keys(&[Space, Enter]),
            Self::Erase => keys(&[Delete]),
            Self::Undo => and(keys(&[Char('z'), Backspace]), &[(Control, Char('z'))]),
            Self::Redo => {
                and(keys(&[Char('y')]), &[(ControlShift, Char('z')), (Control, Char('y'))])
            }
            Self::Test => keys(&[Char('t')]),
            Self::Save => and(keys(&[Char('s')]), &[(Control, Char('s'))]),
            Self::Select => keys(&[Char('a')]),
            Self::Copy => and(keys(&[Char('c')]), &[(Control, Char('c'))]),
            Self::Cut => and(keys(&[Char('x')]), &[(Control, Char('x'))]),
            Self::Place => keys(&[Char('v')]),
            Self::Mirror => keys(&[Char('m')]),

            Self::RubOut => keys(&[Backspace, Delete]),
            Self::SelectAll => vec![Gesture::Shortcut(Control, Char('a'))],
            Self::CopyCode => vec![Gesture::Shortcut(Control, Char('c'))],
            Self::Paste | Self::PasteEggs | Self::OpenPasted => {
                vec![Gesture::Shortcut(Control, Char('v'))]
            }
        }
    }

    /// The first button is the one that the key bar shows. What has none is in a menu.
    fn pad_buttons(self) -> &'static [PadButton] {
        use PadButton::*;
        match self {
            Self::Left | Self::Steer(Move::Left) => &[Left],
            Self::Right | Self::Steer(Move::Right) => &[Right],
            Self::Up => &[Up],
            Self::Down => &[Down],
            Self::Steer(Move::Stay) => &[A, Down],
            Self::Confirm | Self::Choose | Self::Wake | Self::Draw => &[A],
            Self::Back => &[B, Start],
            Self::EggByEgg | Self::PlayOrPause | Self::Watch | Self::Select | Self::RubOut => &[X],
            Self::Hint | Self::Table | Self::Edit | Self::Test | Self::Paste => &[Y],
            Self::Rewind | Self::Undo | Self::OtherPlayer => &[LeftBumper],
            Self::Skip | Self::NextPage => &[RightBumper],
            Self::ZoomIn => &[RightTrigger],
            Self::ZoomOut => &[LeftTrigger],
            Self::Restart | Self::Save => &[Select],
            _ => &[],
        }
    }

    pub(super) fn is_said_by(self, gesture: Gesture, bindings: &Bindings) -> bool {
        match (self, gesture) {
            (Self::NameKey, Gesture::Key(_)) | (Self::Wake, Gesture::Key(_) | Gesture::Pad(_)) => {
                true
            }
            (_, Gesture::Pad(button)) => self.pad_buttons().contains(&button),
            (_, Gesture::Tile(intent)) => self == intent,
            _ => self.gestures(bindings).contains(&gesture),
        }
    }

    /// The tile that says it. There are always four arrows, and others come as they are needed.
    pub fn tile(self, bindings: &Bindings) -> Tile {
        match self.gestures(bindings)[0] {
            Gesture::Key(key) if key.is_arrow() && self != Self::Steer(Move::Stay) => {
                Tile::Arrow(key)
            }
            _ => Tile::Action(self),
        }
    }

    /// What to press on `device`, if it has a button with a name of its own.
    pub fn label(self, device: Device, bindings: &Bindings) -> Option<String> {
        let gesture = match (device, self.tile(bindings)) {
            (Device::Keyboard, _) => self.gestures(bindings)[0],
            (Device::Pad, _) => Gesture::Pad(*self.pad_buttons().first()?),
            (Device::Touch, tile) => tile.into(),
        };
        let control = if cfg!(target_os = "macos") { "Cmd" } else { "Ctrl" };
        Some(match gesture {
            Gesture::Key(key) => key.to_string(),
            Gesture::Shortcut(Modifiers::Control, key) => format!("{control}+{key}"),
            Gesture::Shortcut(Modifiers::ControlShift, key) => format!("{control}+Shift+{key}"),
            Gesture::Shortcut(Modifiers::Alt, key) => format!("Alt+{key}"),
            Gesture::Pad(button) => button.to_string(),
            Gesture::Tile(_) => return None,
        })
    }

    /// Only what moves something repeats, so one long Enter cannot run through several screens.
    pub(super) fn repeats(self) -> bool {
        use Intent::*;
        matches!(
            self,
            Left | Right
                | Up
                | Down
                | PageUp
                | PageDown
                | Steer(_)
                | Rewind
                | Skip
                | Undo
                | Redo
                | RubOut
        )
    }
}
