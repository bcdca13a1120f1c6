//! The level editor, with the solver's verdict on every stroke.

mod analysis;
mod block;
mod bulky;
mod draft;
mod edit;
mod modal;
mod offer;
mod panel;
mod property;
mod saving;
mod selection;
mod sheet;
mod strokes;
mod tips;
mod view;

use std::sync::Arc;

pub use offer::DraftOffer;

use super::scene::Camera;
use super::screen::{Context, Destination, Input, Intent, Next, Purpose, Screen, Tip};
use super::widgets::{MOST_LETTERS, Menu, Pick, Prompt, RELOADED};
use crate::canvas::Canvas;
use crate::catalog::{Identity, LoadedLevel, Origin, Playlist, Reloader};
use crate::formats;
use crate::host::Job;
use crate::level::{Level, Spot};
use crate::sound::{Cue, Music, Track};
use crate::store::drafts::{DraftId, Orphan};
use crate::store::own_levels::Home;
use crate::world::World;
use analysis::Analyst;
use draft::{Draft, Step};
use edit::{Clip, Edit};
use modal::Modal;
use property::Property;
use saving::{AfterSaving, Saving};
use selection::{BlockCommand, Tool};
use sheet::{Ending, Sheet, Version};
use strokes::Stroke;

const BLANK: &str = r#"Level(version: 1, name: "My level", width: 12, start: At(6), sight: Rows(14), length: 2, eggs: List([]))"#;
const UNTITLED: &str = "Untitled";
const WORLD: World = World::Orchard;
/// A job that ends this soon is not mentioned.
const UNNOTICED_SECONDS: f64 = 0.2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Command {
    Test,
    Save,
    SaveCopy,
    Download,
    Undo,
    Redo,
    Dials,
    BlockMenu,
    Block(BlockCommand),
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
    tool: Tool,
    stroke: Option<Stroke>,
    clip: Option<Clip>,
    dials: Menu<Property>,
    dials_have_focus: bool,
    modal: Option<Modal>,

    /// Of the level as it was opened or last saved.
    identity: Option<Identity>,
    home: Option<Home>,
    reloader: Reloader,
    draft_id: DraftId,
    /// The version that was last given to be kept.
    kept: Option<Version>,
    saving: Option<Saving>,
    /// The level being put together for test play.
    testing: Option<Job<Arc<Level>>>,
    /// A command that waits for a job to end. All later input waits behind it.
    deferred: Option<Command>,
    seconds_busy: f64,
}

impl Editor {
    pub fn blank(context: &mut Context) -> Self {
        let level = formats::read(BLANK.as_bytes(), None).expect("the blank level is valid").level;
        Self::own(Arc::new(level), None, context)
    }

    pub fn of(loaded: Arc<LoadedLevel>, context: &mut Context) -> Self {
        // Saving over a run would lose its moves.
        let file = loaded.origin.file().filter(|_| loaded.run.is_none()).cloned();
        let home = file.and_then(|file| Home::among(&context.store.levels, file, loaded.stamp));
        let ending = if home.is_some() { Ending::of(loaded.level()) } else { Ending::Fixed };
        // A puzzle file is named by its file, which a saved copy must remember.
        let sheet = Sheet::new(Arc::clone(loaded.level()), &loaded.name, ending, &context.jobs);
        let reloader = Reloader::of(&loaded);
        let identity = Some(loaded.identity.clone());
        context.jobs.discard(loaded);
        Self { identity, ..Self::new(sheet, home, reloader, context) }
    }

    /// Goes on with a draft that was left behind, whose content is `level`.
    pub fn resuming(draft: Orphan, level: Arc<Level>, context: &mut Context) -> Self {
        let home = draft.label.as_ref().and_then(|label| label.home(&context.store.levels));
        let mut editor = Self::own(level, home, context);
        editor.draft.saved = None;
        editor.kept = Some(editor.draft.sheet().version());
        editor.draft_id = context.store.drafts.adopt(draft);
        editor
    }

    fn own(level: Arc<Level>, home: Option<Home>, context: &mut Context) -> Self {
        let reloader = match &home {
            Some(home) => {
                Reloader::since(Origin::File(home.file.clone(), None), &level, home.stamp)
            }
            None => Reloader::until_mended(Origin::Ready(Arc::clone(&level))),
        };
        let ending = Ending::of(&level);
        Self::new(Sheet::new(level, UNTITLED, ending, &context.jobs), home, reloader, context)
    }

    fn new(sheet: Sheet, home: Option<Home>, reloader: Reloader, context: &mut Context) -> Self {
        let camera = camera_for(&sheet);
        let highest = if sheet.ending() == Ending::Fixed { sheet.head().last_tick() } else { 4 };
        let mut editor = Self {
            cursor: Spot::new(highest.min(4), camera.field().usual_start()),
            draft: Draft::new(sheet, context),
            analyst: Analyst::new(),
            camera,
            fitted_cell: camera.cell(),
            tool: Tool::Pen,
            stroke: None,
            clip: None,
            dials: Menu::new(panel::DIALS, Vec::new()),
            dials_have_focus: false,
            modal: None,
            identity: None,
            home,
            reloader,
            draft_id: context.store.drafts.new_id(),
            kept: None,
            saving: None,
            testing: None,
            deferred: None,
            seconds_busy: 0.0,
        };
        editor.refresh(context);
        editor.analyst.follow(editor.draft.sheet(), 0.0, &context.jobs);
        editor
    }

    /// Becomes another editor, which takes over what has been copied.
    fn give_way_to(&mut self, mut other: Self, context: &mut Context) {
        self.drop_draft(context);
        other.clip = self.clip.take();
        context.jobs.discard(std::mem::replace(self, other));
    }

    fn name(&self) -> String {
        let name = self.draft.sheet().head().about.name.as_deref();
        name.unwrap_or(UNTITLED).chars().take(MOST_LETTERS).collect()
    }

    fn is_busy(&self) -> bool {
        self.draft.is_working() || self.saving.is_some() || self.testing.is_some()
    }

    fn is_visibly_busy(&self) -> bool {
        self.seconds_busy > UNNOTICED_SECONDS
    }

    /// Brings the view and the kept draft up to date with the level.
    fn refresh(&mut self, context: &mut Context) {
        let fitted = camera_for(self.draft.sheet());
        if self.camera.field().width() != fitted.field().width() {
            self.tool = Tool::Pen;
        }
        // Not in mid-stroke, or the cells would move under the pointer.
        if self.camera.field() != fitted.field()
            || (self.dials_have_focus && self.fitted_cell != fitted.cell())
        {
            self.fitted_cell = fitted.cell();
            let bottom = *self.camera.ticks().start();
            self.camera = fitted.scrolled(0, 0, bottom..=bottom);
        }
        if self.dials_have_focus {
            self.cursor = Spot::new(self.cursor.tick().min(self.top_tick()), self.cursor.column());
        }
        self.move_cursor(0, 0);
        self.dials.set_items(self.dial_items());
        self.keep_draft(context);
    }

    /// Ends a turn of the screen. It closes only with the work saved or discarded.
    fn conclude(&mut self, next: Next, context: &mut Context) -> Next {
        match next {
            Next::Stay | Next::Push(_) => self.refresh(context),
            _ => self.drop_draft(context),
        }
        next
    }

    fn set(&mut self, property: Property, text: String, context: &mut Context) {
        self.draft.edit(Edit::Set(property, text), Step::New, context);
    }

    fn obey(&mut self, command: Command, context: &mut Context) -> Next {
        self.stroke = None;
        match command {
            Command::Test
            | Command::Save
            | Command::SaveCopy
            | Command::Download
            | Command::Go(_)
                if self.is_busy() =>
            {
                self.deferred = Some(command)
            }
            Command::Test => {
                let sheet = Arc::clone(self.draft.sheet());
                self.testing = Some(context.jobs.start("Testing", move |_| sheet.level()));
            }
            Command::Save => self.save(AfterSaving::Stay, context),
            Command::SaveCopy => self.save_copy(AfterSaving::Stay, context),
            Command::Download => self.download(context),
            Command::Undo => context.cue(if self.draft.undo() { Cue::Undo } else { Cue::Denied }),
            Command::Redo => context.cue(if self.draft.redo() { Cue::Undo } else { Cue::Denied }),
            Command::Dials => self.dials_have_focus = !self.dials_have_focus,
            Command::BlockMenu => self.modal = Some(Modal::block_menu(false, context)),
            Command::Block(command) => self.work_on_block(command, context),
            Command::Type(property) => {
                let prompt = Prompt::new(property.label(), property.get(self.draft.sheet().head()));
                self.modal = Some(Modal::Typing(prompt, property));
            }
            Command::Go(after) => return self.ask_then(after, context),
        }
        Next::Stay
    }

    fn interpret(&mut self, input: Input, context: &mut Context) -> Option<Command> {
        if let Input::Hover(point) | Input::Click(_, point) = input {
            self.dials_have_focus = panel::DIALS.contains(point);
        }
        if self.dials_have_focus {
            self.stroke = None;
        }
        if let Some(direction) = input.zoom() {
            self.camera = self.camera.zoomed(direction);
        }
        let mut keyed = BlockCommand::KEYED.into_iter();
        if let Some((_, command)) = keyed.find(|&(intent, _)| input.intent() == Some(intent)) {
            return Some(Command::Block(command));
        }
        match input.intent() {
            Some(Intent::Test) => return Some(Command::Test),
            Some(Intent::Save) => return Some(Command::Save),
            Some(Intent::Undo) => return Some(Command::Undo),
            Some(Intent::Redo) => return Some(Command::Redo),
            Some(Intent::NextPage) => return Some(Command::Dials),
            _ if self.dials_have_focus => match self.dials.handle(input, context)? {
                Pick::Chosen(property) => return Some(Command::Type(property)),
                Pick::Adjusted(property, direction) => {
                    let value = property.nudged(self.draft.sheet().head(), direction);
                    self.set(property, value, context);
                }
                Pick::Cancelled => return Some(Command::Dials),
            },
            Some(Intent::Back) if self.tool != Tool::Pen => self.tool = Tool::Pen,
            Some(Intent::Back) => (self.modal, self.stroke) = (Some(Modal::menu(context)), None),
            _ if self.tool == Tool::Pen => self.draw_with(input, context),
            _ => self.point_with(input, context),
        }
        None
    }

    /// Takes in what the jobs have done, and then does what waited for them.
    fn finish_jobs(&mut self, seconds: f64, context: &mut Context) -> Option<Next> {
        if !self.draft.update(context) {
            self.stroke = None;
        }
        if let Some(next) = self.finish_saving(context).filter(|it| !matches!(it, Next::Stay)) {
            return Some(next);
        }
        if let Some(level) = self.testing.as_ref().and_then(Job::poll) {
            self.testing = None;
            let origin = Origin::Ready(level.ok()?);
            return Some(Next::Push(Destination::Load(
                Playlist::single(origin, WORLD),
                Purpose::Trial,
            )));
        }
        if let Some(Modal::Open(picker)) = &mut self.modal
            && let Some(picked) = picker.update(seconds, context)
        {
            return Some(modal::open(picked));
        }
        // Nor is the file watched meanwhile, or a save would look like a change from outside.
        if self.is_busy() {
            return None;
        }
        if let Some(command) = self.deferred.take() {
            return Some(self.obey(command, context));
        }
        let loaded = self.reloader.update(seconds, &context.jobs)?;
        if self.draft.is_saved() {
            context.notify(RELOADED);
            let fresh =
                Self { camera: self.camera, cursor: self.cursor, ..Self::of(loaded, context) };
            self.give_way_to(fresh, context);
        } else {
            context.notify("The file changed on disk. Your changes here are kept.");
            context.jobs.discard(loaded);
        }
        None
    }
}

/// A short level gets large cells, with a few rows to grow into.
fn camera_for(sheet: &Sheet) -> Camera {
    const MOST_ROWS: u64 = 18;
    let rows = match sheet.ending() {
        Ending::AfterLastEgg => MOST_ROWS,
        Ending::Fixed => (sheet.head().last_tick() + 3).clamp(8, MOST_ROWS),
    };
    Camera::showing_rows(sheet.head().field(), rows)
}

impl Screen for Editor {
    fn listens_for(&self) -> Vec<Intent> {
        self.modal.as_ref().map_or_else(|| self.own_intents(), Modal::intents)
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Next {
        let next = match self.modal.take() {
            _ if input == Input::CloseRequested => {
                self.testing = None;
                self.obey(Command::Go(AfterSaving::Quit), context)
            }
            Some(modal) => self.answer(modal, input, context),
            None => self
                .interpret(input, context)
                .map_or(Next::Stay, |command| self.obey(command, context)),
        };
        self.conclude(next, context)
    }

    fn update(&mut self, seconds: f64, context: &mut Context) -> Next {
        let next = self.finish_jobs(seconds, context).unwrap_or(Next::Stay);
        self.seconds_busy = if self.is_busy() { self.seconds_busy + seconds } else { 0.0 };
        self.analyst.follow(self.draft.sheet(), seconds, &context.jobs);
        self.conclude(next, context)
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        self.draw_view(canvas, context.device);
    }

    fn tips(&self, context: &Context) -> Vec<Tip> {
        self.modal.as_ref().map_or_else(|| self.own_tips(context.device), Modal::tips)
    }

    fn shows_solution_of(&self) -> Option<&Identity> {
        self.identity.as_ref()
    }

    fn music(&self) -> Option<Music> {
        Some(Track::Calm.into())
    }

    fn follows_finger(&self) -> bool {
        self.modal.is_none()
    }

    fn holds_input(&self) -> bool {
        self.draft.is_working()
            || self.testing.is_some()
            || self.deferred.is_some()
            || self.saving.as_ref().is_some_and(|saving| saving.after != AfterSaving::Stay)
            || matches!(&self.modal, Some(Modal::Open(picker)) if picker.holds_input())
    }

    fn has_unsaved_work(&self) -> bool {
        !self.draft.is_saved() || self.is_busy()
    }
}
