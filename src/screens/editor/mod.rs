//! The level editor, with the solver's verdict on every stroke.

mod analysis;
mod draft;
mod modal;
mod property;
mod saving;
mod strokes;
mod view;

use std::sync::Arc;

use super::frame::{Destination, Input, Next, Occasion, Screen, Shell, Tip};
use super::scene::Camera;
use super::widgets::words::compact;
use super::widgets::{Item, Menu, Pick, Prompt, RELOADED};
use crate::canvas::Canvas;
use crate::formats::{self, counted};
use crate::input::Key;
use crate::level::{Level, Spot};
use crate::play::{Reloader, Source, Stage};
use crate::sound::{Cue, Track};
use analysis::Analyst;
use draft::Draft;
use modal::Modal;
use property::Property;
use saving::{Errand, Home};
use strokes::Stroke;

const BLANK: &str = r#"Level(version: 1, name: "My level", width: 12, start: At(6), sight: Rows(14), length: 60, eggs: List([]))"#;
const WORLD: usize = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Command {
    Test,
    Save,
    SaveCopy,
    Undo,
    Redo,
    Dials,
    Type(Property),
    Go(Errand),
}

pub struct Editor {
    draft: Draft,
    analyst: Analyst,
    camera: Camera,
    /// The cell size last chosen for the level, which the player may since have zoomed from.
    fitted_cell: i32,
    cursor: Spot,
    stroke: Option<Stroke>,
    dials: Menu<Property>,
    dials_have_focus: bool,
    modal: Option<Modal>,
    home: Option<Home>,
    reloader: Reloader,
}

impl Editor {
    pub fn blank() -> Self {
        let level = Arc::new(
            formats::read(BLANK.as_bytes(), None).expect("the blank level is valid").level,
        );
        Self::new(Arc::clone(&level), None, Reloader::from_now(Source::Ready(level)))
    }

    pub fn of(stage: &Stage, shell: &Shell) -> Self {
        // A puzzle file is named by its file, which a saved copy must remember.
        let mut level = Arc::clone(&stage.level);
        if level.about.name.is_none() {
            Arc::make_mut(&mut level).about.name = Some(stage.name.clone());
        }
        Self::new(level, Home::of(stage, shell), Reloader::of(stage))
    }

    fn new(level: Arc<Level>, home: Option<Home>, reloader: Reloader) -> Self {
        let mut editor = Self {
            camera: camera_for(&level),
            cursor: Spot::new(level.last_tick().min(4), level.field().usual_start()),
            fitted_cell: camera_for(&level).cell(),
            draft: Draft::new(level),
            analyst: Analyst::default(),
            stroke: None,
            dials: Menu::new(view::DIALS, Vec::new()),
            dials_have_focus: false,
            modal: None,
            home,
            reloader,
        };
        editor.refresh();
        editor
    }

    fn name(&self) -> &str {
        self.draft.level().about.name.as_deref().unwrap_or("Untitled")
    }

    /// Brings everything that is derived from the draft up to date.
    fn refresh(&mut self) {
        let level = Arc::clone(self.draft.level());
        let cell = camera_for(&level).cell();
        // Not in mid-stroke, or the cells would move under the pointer.
        if self.camera.field() != level.field()
            || (self.dials_have_focus && self.fitted_cell != cell)
        {
            self.fitted_cell = cell;
            let bottom = *self.camera.ticks().start();
            self.camera = camera_for(&level).scrolled(0, 0, bottom..=bottom);
        }
        self.move_cursor(0, 0);
        let dial = |property: Property| {
            let value = property.get(&level);
            Item::new(property, property.label()).adjusting(value.parse().map_or(value, compact))
        };
        self.dials.set_items(
            Property::DIALS
                .into_iter()
                .map(dial)
                .chain([Item::new(Property::Name, "Name…")])
                .collect(),
        );
        self.analyst.follow(&level);
    }

    fn set(&mut self, property: Property, text: &str, shell: &mut Shell) {
        match property.set(self.draft.level(), text) {
            Ok(level) => {
                let lost = (self.draft.level().eggs().len() - level.eggs().len()) as u64;
                if lost > 0 {
                    shell.notify(format!(
                        "{} no longer fit. Undo brings back what was cut.",
                        counted(lost, "egg")
                    ));
                }
                self.draft.change(level);
            }
            Err(refusal) => shell.refuse(refusal.to_string()),
        }
    }

    fn obey(&mut self, command: Command, shell: &mut Shell) -> Next {
        self.stroke = None;
        match command {
            Command::Test => {
                return Next::Push(Destination::play(
                    Arc::clone(self.draft.level()),
                    WORLD,
                    Occasion::Test,
                ));
            }
            Command::Save => return self.save(Errand::Stay, shell),
            Command::SaveCopy => return self.save_copy(Errand::Stay, shell),
            Command::Undo => shell.cue(if self.draft.undo() { Cue::Undo } else { Cue::Denied }),
            Command::Redo => shell.cue(if self.draft.redo() { Cue::Undo } else { Cue::Denied }),
            Command::Dials => self.dials_have_focus = !self.dials_have_focus,
            Command::Type(property) => {
                self.modal = Some(Modal::Typing(
                    Prompt::new(property.label(), property.get(self.draft.level())),
                    property,
                ));
            }
            Command::Go(errand) => return self.ask_then(errand, shell),
        }
        Next::Stay
    }

    fn interpret(&mut self, input: Input, shell: &mut Shell) -> Option<Command> {
        if let Input::Hover(point) | Input::Click(_, point) = input {
            self.dials_have_focus = view::DIALS.contains(point);
        }
        if self.dials_have_focus {
            self.stroke = None;
        }
        if let Some(direction) = input.zoom() {
            self.camera = self.camera.zoomed(direction);
        }
        match input.key() {
            Some(Key::Char('t')) => return Some(Command::Test),
            Some(Key::Char('s')) => return Some(Command::Save),
            Some(Key::Char('z') | Key::Backspace) => return Some(Command::Undo),
            Some(Key::Char('y')) => return Some(Command::Redo),
            Some(Key::Tab) => return Some(Command::Dials),
            Some(Key::Escape) if !self.dials_have_focus => {
                (self.modal, self.stroke) = (Some(Modal::menu()), None)
            }
            _ if !self.dials_have_focus => self.draw_with(input, shell),
            _ => match self.dials.handle(input, shell)? {
                Pick::Chosen(property) => return Some(Command::Type(property)),
                Pick::Adjusted(property, direction) => {
                    self.set(property, &property.nudged(self.draft.level(), direction), shell)
                }
                Pick::Cancelled => return Some(Command::Dials),
            },
        }
        None
    }
}

/// A short level gets large cells, with a few rows to grow into.
fn camera_for(level: &Level) -> Camera {
    Camera::showing_rows(level.field(), (level.last_tick() + 3).clamp(8, 18))
}

impl Screen for Editor {
    fn handle(&mut self, input: Input, shell: &mut Shell) -> Next {
        let next = match self.modal.take() {
            _ if input == Input::CloseRequested => self.ask_then(Errand::Quit, shell),
            Some(modal) => self.answer(modal, input, shell),
            None => {
                self.interpret(input, shell).map_or(Next::Stay, |command| self.obey(command, shell))
            }
        };
        self.refresh();
        next
    }

    fn update(&mut self, seconds: f64, shell: &mut Shell) -> Next {
        match self.reloader.update(seconds) {
            Some(stage) if self.draft.is_saved() => {
                *self =
                    Self { camera: self.camera, cursor: self.cursor, ..Self::of(&stage, shell) };
                shell.notify(RELOADED);
            }
            Some(_) => shell.notify("The file changed on disk. Your changes here are kept."),
            None => {}
        }
        self.refresh();
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, _shell: &Shell) {
        self.draw_view(canvas);
    }

    fn tips(&self, _shell: &Shell) -> Vec<Tip> {
        match &self.modal {
            Some(modal) => modal.tips(),
            None if self.dials_have_focus => {
                vec![
                    Tip::upright("choose"),
                    Tip::sideways("change"),
                    Tip::new(Key::Enter, "type"),
                    Tip::new(Key::Tab, "draw"),
                ]
            }
            None => vec![
                Tip::new(Key::Space, "egg"),
                Tip { keys: vec![Key::Char('z'), Key::Char('y')], label: "undo" },
                Tip::new(Key::Tab, "settings"),
                Tip::new(Key::Char('t'), "test"),
                Tip::new(Key::Char('s'), "save"),
                Tip::new(Key::Escape, "menu"),
            ],
        }
    }

    fn track(&self) -> Option<Track> {
        Some(Track::Calm)
    }

    fn is_busy(&self) -> bool {
        self.analyst.is_busy() || self.reloader.is_busy()
    }

    fn has_unsaved_work(&self) -> bool {
        !self.draft.is_saved()
    }
}
