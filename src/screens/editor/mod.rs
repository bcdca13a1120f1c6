//! The level editor, with the solver's verdict on every stroke.

mod analysis;
mod draft;
mod modal;
mod property;
mod saving;
mod strokes;
mod view;

use std::sync::Arc;

use super::scene::Camera;
use super::screen::{Context, Destination, Input, Intent, Next, PlayMode, Screen, Tip};
use super::widgets::words::compact;
use super::widgets::{Item, MENU_INTENTS, Menu, Pick, Prompt, RELOADED};
use crate::canvas::Canvas;
use crate::catalog::{LoadedLevel, Origin, Reloader};
use crate::formats::{self, counted};
use crate::level::{Level, Spot};
use crate::sound::{Cue, Music, Track};
use crate::world::World;
use analysis::Analyst;
use draft::Draft;
use modal::Modal;
use property::Property;
use saving::{AfterSaving, Home};
use strokes::Stroke;

const BLANK: &str = r#"Level(version: 1, name: "My level", width: 12, start: At(6), sight: Rows(14), length: 60, eggs: List([]))"#;
const WORLD: World = World::Orchard;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Command {
    Test,
    Save,
    SaveCopy,
    Undo,
    Redo,
    Dials,
    Type(Property),
    Go(AfterSaving),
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
    pub fn blank(context: &Context) -> Self {
        let level = Arc::new(
            formats::read(BLANK.as_bytes(), None).expect("the blank level is valid").level,
        );
        Self::new(Arc::clone(&level), None, Reloader::until_mended(Origin::Ready(level)), context)
    }

    pub fn of(loaded: &LoadedLevel, context: &Context) -> Self {
        // A puzzle file is named by its file, which a saved copy must remember.
        let mut level = Arc::clone(loaded.level());
        if level.about.name.is_none() {
            Arc::make_mut(&mut level).about.name = Some(loaded.name.clone());
        }
        Self::new(level, Home::of(loaded, context), Reloader::of(loaded), context)
    }

    fn new(level: Arc<Level>, home: Option<Home>, reloader: Reloader, context: &Context) -> Self {
        let mut editor = Self {
            camera: camera_for(&level),
            cursor: Spot::new(level.last_tick().min(4), level.field().usual_start()),
            fitted_cell: camera_for(&level).cell(),
            draft: Draft::new(level),
            analyst: Analyst::new(),
            stroke: None,
            dials: Menu::new(view::DIALS, Vec::new()),
            dials_have_focus: false,
            modal: None,
            home,
            reloader,
        };
        editor.refresh(context);
        editor
    }

    fn name(&self) -> &str {
        self.draft.level().about.name.as_deref().unwrap_or("Untitled")
    }

    /// Brings everything that is derived from the draft up to date.
    fn refresh(&mut self, context: &Context) {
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
        self.analyst.follow(&level, &context.jobs);
    }

    fn set(&mut self, property: Property, text: &str, context: &mut Context) {
        match property.set(self.draft.level(), text) {
            Ok(level) => {
                let lost = (self.draft.level().eggs().len() - level.eggs().len()) as u64;
                if lost > 0 {
                    context.notify(format!(
                        "{} no longer fit. Undo brings back what was cut.",
                        counted(lost, "egg")
                    ));
                }
                self.draft.change(level);
            }
            Err(refusal) => context.refuse(refusal.to_string()),
        }
    }

    fn obey(&mut self, command: Command, context: &mut Context) -> Next {
        self.stroke = None;
        match command {
            Command::Test => {
                return Next::Push(Destination::play(
                    Origin::Ready(Arc::clone(self.draft.level())),
                    WORLD,
                    PlayMode::Test,
                ));
            }
            Command::Save => return self.save(AfterSaving::Stay, context),
            Command::SaveCopy => return self.save_copy(AfterSaving::Stay, context),
            Command::Undo => context.cue(if self.draft.undo() { Cue::Undo } else { Cue::Denied }),
            Command::Redo => context.cue(if self.draft.redo() { Cue::Undo } else { Cue::Denied }),
            Command::Dials => self.dials_have_focus = !self.dials_have_focus,
            Command::Type(property) => {
                self.modal = Some(Modal::Typing(
                    Prompt::new(property.label(), property.get(self.draft.level())),
                    property,
                ));
            }
            Command::Go(after) => return self.ask_then(after, context),
        }
        Next::Stay
    }

    fn interpret(&mut self, input: Input, context: &mut Context) -> Option<Command> {
        if let Input::Hover(point) | Input::Click(_, point) = input {
            self.dials_have_focus = view::DIALS.contains(point);
        }
        if self.dials_have_focus {
            self.stroke = None;
        }
        if let Some(direction) = input.zoom() {
            self.camera = self.camera.zoomed(direction);
        }
        match input.intent() {
            Some(Intent::Test) => return Some(Command::Test),
            Some(Intent::Save) => return Some(Command::Save),
            Some(Intent::Undo) => return Some(Command::Undo),
            Some(Intent::Redo) => return Some(Command::Redo),
            Some(Intent::NextPage) => return Some(Command::Dials),
            Some(Intent::Back) if !self.dials_have_focus => {
                (self.modal, self.stroke) = (Some(Modal::menu(context)), None)
            }
            _ if !self.dials_have_focus => self.draw_with(input, context),
            _ => match self.dials.handle(input, context)? {
                Pick::Chosen(property) => return Some(Command::Type(property)),
                Pick::Adjusted(property, direction) => {
                    self.set(property, &property.nudged(self.draft.level(), direction), context)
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
    fn listens_for(&self) -> Vec<Intent> {
        use Intent::*;
        let focused: &[_] = if self.dials_have_focus { &[] } else { &[Draw, Erase] };
        let always = [Test, Save, Undo, Redo, NextPage, ZoomIn, ZoomOut];
        self.modal.as_ref().map_or([focused, &always, &MENU_INTENTS].concat(), Modal::intents)
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Next {
        let next = match self.modal.take() {
            _ if input == Input::CloseRequested => self.ask_then(AfterSaving::Quit, context),
            Some(modal) => self.answer(modal, input, context),
            None => self
                .interpret(input, context)
                .map_or(Next::Stay, |command| self.obey(command, context)),
        };
        self.refresh(context);
        next
    }

    fn update(&mut self, seconds: f64, context: &mut Context) -> Next {
        if let Some(Modal::Open(picker)) = &mut self.modal
            && let Some(picked) = picker.update(seconds, context)
        {
            return modal::open(picked);
        }
        match self.reloader.update(seconds, &context.jobs) {
            Some(loaded) if self.draft.is_saved() => {
                *self =
                    Self { camera: self.camera, cursor: self.cursor, ..Self::of(&loaded, context) };
                context.notify(RELOADED);
            }
            Some(_) => context.notify("The file changed on disk. Your changes here are kept."),
            None => {}
        }
        self.refresh(context);
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, _context: &Context) {
        self.draw_view(canvas);
    }

    fn tips(&self, _context: &Context) -> Vec<Tip> {
        match &self.modal {
            Some(modal) => modal.tips(),
            None if self.dials_have_focus => {
                vec![
                    Tip::upright("choose"),
                    Tip::sideways("change"),
                    Tip::new(Intent::Choose, "type"),
                    Tip::new(Intent::NextPage, "draw"),
                ]
            }
            None => vec![
                Tip::new(Intent::Draw, "egg"),
                Tip::several([Intent::Undo, Intent::Redo], "undo"),
                Tip::new(Intent::NextPage, "settings"),
                Tip::new(Intent::Test, "test"),
                Tip::new(Intent::Save, "save"),
                Tip::new(Intent::Back, "menu"),
            ],
        }
    }

    fn music(&self) -> Option<Music> {
        Some(Track::Calm.into())
    }

    fn holds_input(&self) -> bool {
        matches!(&self.modal, Some(Modal::Open(picker)) if picker.holds_input())
    }

    fn has_unsaved_work(&self) -> bool {
        !self.draft.is_saved()
    }
}
