//! What a player can mean, and the one table of how to say it.

use super::{Action, Bindings, Key, Modifiers};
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
    /// Any key at all.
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
    /// Where nothing is being typed, what is pasted is a code.
    OpenCode,
}

/// One way to say an intent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Gesture {
    Key(Key),
    Shortcut(Modifiers, Key),
}

impl Intent {
    pub const ARROWS: [Self; 4] = [Self::Left, Self::Right, Self::Up, Self::Down];
    pub const PAGING: [Self; 4] = [Self::PageUp, Self::PageDown, Self::First, Self::Last];
    pub const ZOOM: [Self; 2] = [Self::ZoomIn, Self::ZoomOut];

    /// The first gesture is the one that the key bar shows.
    fn gestures(self, bindings: &Bindings) -> Vec<Gesture> {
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
            Self::Paste | Self::PasteEggs | Self::OpenCode => {
                vec![Gesture::Shortcut(Control, Char('v'))]
            }
        }
    }

    pub(super) fn is_said_by(self, gesture: Gesture, bindings: &Bindings) -> bool {
        match (self, gesture) {
            (Self::Wake | Self::NameKey, Gesture::Key(_)) => true,
            _ => self.gestures(bindings).contains(&gesture),
        }
    }

    /// What to press.
    pub fn label(self, bindings: &Bindings) -> String {
        let control = if cfg!(target_os = "macos") { "Cmd" } else { "Ctrl" };
        match self.gestures(bindings)[0] {
            Gesture::Key(key) => key.to_string(),
            Gesture::Shortcut(Modifiers::Control, key) => format!("{control}+{key}"),
            Gesture::Shortcut(Modifiers::ControlShift, key) => format!("{control}+Shift+{key}"),
            Gesture::Shortcut(Modifiers::Alt, key) => format!("Alt+{key}"),
        }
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
