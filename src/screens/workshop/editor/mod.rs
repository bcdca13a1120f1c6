//! The level editor, with the solver's verdict on every stroke. Only this file sees all its parts.

mod analysis;
mod block;
mod commands;
mod cursor;
mod draft;
mod edit;
mod freed_later;
mod modal;
mod offer;
mod panel;
mod pen;
mod property;
mod saving;
mod selection;
mod sheet;
mod view;

use std::sync::Arc;

pub use offer::DraftOffer;

use crate::canvas::Canvas;
use crate::catalog::{Identity, LoadedLevel, Origin, Playlist, Reloader};
use crate::formats;
use crate::host::{Folder, Job};
use crate::level::Level;
use crate::sound::{Cue, Music, Track};
use crate::store::drafts::{DraftId, OrphanedDraft};
use crate::store::own_levels;
use crate::store::own_levels::{Home, SaveError};
use crate::ui::widgets::{Pick, Picked, Picker, Prompt, RELOADED, draw_reload_error};
use crate::ui::{
    Context, Destination, Device, Input, Intent, KeyHint, Keymap, Next, Purpose, Screen, share,
};
use analysis::Analyst;
use commands::{Command, Then, Tool};
use cursor::Cursor;
use draft::{Draft, Step};
use edit::Edit;
use modal::{Closed, Modal};
use panel::Dials;
use pen::Pen;
use saving::Saver;
use selection::Selection;
use sheet::{LevelEnd, Sheet, UNTITLED};
use view::{View, WORLD};

const BLANK: &str = r#"Level(version: 1, name: "My level", width: 12, start: At(6), sight: Rows(14), length: 2, eggs: List([]))"#;
/// A job that ends this soon is not mentioned.
const UNNOTICED_SECONDS: f64 = 0.2;

pub struct Editor {
    draft: Draft,
    analyst: Analyst,
    cursor: Cursor,
    pen: Pen,
    selection: Selection,
    dials: Dials,
    modal: Option<Modal>,
    saver: Saver,
    /// What follows the save that is under way. Drawing goes on meanwhile, if that is to stay.
    after_saving: Then,
    /// The level being put together for test play.
    testing: Job<Arc<Level>>,
    /// A command that waits for a job to end. All later input waits behind it.
    deferred: Option<Command>,
    seconds_busy: f64,
}

impl Editor {
    pub fn blank(context: &mut Context) -> Self {
        let level = formats::read(BLANK.as_bytes(), None).expect("the blank level is valid").level;
        Self::own(Arc::new(level), None, context.store.drafts.new_id(), context)
    }

    pub fn of(loaded: Arc<LoadedLevel>, context: &mut Context) -> Self {
        // Saving over a run would lose its moves.
        let file = loaded.origin.file().filter(|_| loaded.run.is_none()).cloned();
        let home = file.and_then(|file| Home::among(&context.store.levels, file, loaded.stamp));
        let end = if home.is_some() { LevelEnd::of(loaded.level()) } else { LevelEnd::Fixed };
        // A contest input is named by its file, which a saved copy must remember.
        let sheet = Sheet::new(Arc::clone(loaded.level()), &loaded.name, end, &context.jobs);
        let mut saver = Saver::new(home, Reloader::of(&loaded), context.store.drafts.new_id());
        saver.identity = Some(loaded.identity.clone());
        context.jobs.discard(loaded);
        Self::new(sheet, saver, context)
    }

    /// Goes on with a draft that was left behind, whose content is `level`.
    pub fn resuming(
        draft: OrphanedDraft,
        level: Arc<Level>,
        identity: Identity,
        context: &mut Context,
    ) -> Self {
        let home = draft.label.as_ref().and_then(|label| label.home(&context.store.levels));
        let mut editor = Self::own(level, home, context.store.drafts.adopt(draft), context);
        (editor.draft.saved, editor.saver.identity) = (None, Some(identity));
        editor
    }

    fn own(level: Arc<Level>, home: Option<Home>, draft: DraftId, context: &mut Context) -> Self {
        let reloader = match &home {
            Some(home) => {
                Reloader::since(Origin::File(home.file.clone(), None), &level, home.stamp)
            }
            None => Reloader::until_mended(Origin::Ready(Arc::clone(&level))),
        };
        let end = LevelEnd::of(&level);
        let sheet = Sheet::new(level, UNTITLED, end, &context.jobs);
        Self::new(sheet, Saver::new(home, reloader, draft), context)
    }

    fn new(sheet: Sheet, saver: Saver, context: &mut Context) -> Self {
        let mut editor = Self {
            cursor: Cursor::new(&sheet, panel::layout(context.viewport)),
            draft: Draft::new(sheet, context),
            analyst: Analyst::new(),
            pen: Pen::default(),
            selection: Selection::default(),
            dials: Dials::new(),
            modal: None,
            saver,
            after_saving: Then::Stay,
            testing: Job::default(),
            deferred: None,
            seconds_busy: 0.0,
        };
        editor.analyst.follow(editor.draft.sheet(), 0.0, &context.jobs);
        _ = editor.conclude(Next::Stay, context);
        editor
    }

    /// Becomes another editor, which takes over what has been copied.
    fn give_way_to(&mut self, mut other: Self, context: &mut Context) {
        self.saver.drop_draft(context);
        other.selection.clip = self.selection.clip.take();
        context.jobs.discard(std::mem::replace(self, other));
    }

    fn is_busy(&self) -> bool {
        self.draft.is_working() || self.saver.is_saving() || self.testing.is_running()
    }

    fn keymap(&self, device: Device) -> Keymap<Command> {
        let tool = (!self.dials.have_focus).then_some(self.selection.tool);
        commands::keymap(tool, self.selection.clip.is_some(), device)
    }

    /// Ends a turn of the screen, which closes only with the work saved or discarded.
    fn conclude(&mut self, next: Next, context: &mut Context) -> Next {
        let sheet = self.draft.sheet();
        if self.cursor.camera.field().width() != sheet.head().field().width() {
            self.selection.tool = Tool::Pen;
        }
        self.cursor.follow(sheet, panel::layout(context.viewport), self.dials.have_focus);
        self.dials.follow(sheet);
        match next {
            Next::Stay | Next::Push(_) | Next::ChooseFiles(_) => {
                self.saver.keep_draft(&self.draft, context)
            }
            _ => self.saver.drop_draft(context),
        }
        next
    }

    fn interpret(&mut self, input: Input, context: &mut Context) -> Option<Command> {
        self.dials.follow_pointer(input, context.viewport);
        match input.intent().and_then(|intent| self.keymap(context.device).action(intent)) {
            Some(Command::PassOn) | None if self.dials.have_focus => {
                self.pen.lift();
                match self.dials.menu.handle(input, context)? {
                    Pick::Chosen(property) => return Some(Command::Type(property)),
                    Pick::Cancelled => return Some(Command::Dials),
                    Pick::Adjusted(property, direction) => {
                        let value = property.nudged(self.draft.sheet().head(), direction);
                        self.draft.edit(Edit::Set(property, value), Step::New, context);
                    }
                }
            }
            Some(Command::PassOn) | None if self.selection.tool == Tool::Pen => {
                self.pen.handle(input, &mut self.cursor, &mut self.draft, context)
            }
            Some(Command::PassOn) | None => {
                return self.selection.handle(input, &mut self.cursor, self.draft.sheet());
            }
            command => return command,
        }
        None
    }

    fn obey(&mut self, command: Command, context: &mut Context) -> Next {
        use Command::*;
        self.pen.lift();
        let sheet = Arc::clone(self.draft.sheet());
        match command {
            Test | Download | CopyCode | Save(_) | SaveCopy | Go(_) if self.is_busy() => {
                self.deferred = Some(command)
            }
            PassOn => {}
            Zoom(direction) => self.cursor.camera = self.cursor.camera.zoomed(direction),
            Undo => context.cue(if self.draft.undo() { Cue::Undo } else { Cue::Denied }),
            Redo => context.cue(if self.draft.redo() { Cue::Undo } else { Cue::Denied }),
            Dials => self.dials.have_focus = !self.dials.have_focus,
            DropTool => self.selection.tool = Tool::Pen,
            Menu => self.modal = Some(Modal::menu(context)),
            BlockMenu => {
                self.modal =
                    Some(Modal::block_menu(self.selection.tool.selection().is_some(), context))
            }
            Block(command) => {
                self.dials.have_focus = false;
                self.selection.obey(command, &mut self.cursor, &mut self.draft, context);
            }
            Type(property) => {
                let prompt = Prompt::new(property.label(), property.get(sheet.head()));
                self.modal = Some(Modal::Typing(prompt, property));
            }
            Test => self.testing = context.jobs.start("Testing", move |_| sheet.level()),
            Download => {
                let stem = own_levels::stem_for(&sheet.name());
                share::download(stem, context, move |_| own_levels::ron_of(&sheet.level()));
            }
            CopyCode => share::copy_level(move || sheet.level(), context),
            SaveCopy => self.saver.save_copy(&sheet, context),
            Save(then) => {
                self.after_saving = then;
                self.saver.save(&sheet, context);
            }
            SaveAnyway { replaces, then } => {
                self.after_saving = then;
                self.saver.save_anyway(replaces, &sheet, context);
            }
            Go(then) if self.draft.is_saved() => return self.go_on(then, context),
            Go(then) => self.modal = Some(Modal::save_first(&sheet.name(), then)),
            Discard(then) => {
                // Now, since the player may come back here from the choice of a file.
                if !self.draft.discard_changes(&context.jobs) {
                    self.give_way_to(Self::blank(context), context);
                }
                return self.go_on(then, context);
            }
        }
        Next::Stay
    }

    fn go_on(&mut self, then: Then, context: &mut Context) -> Next {
        match then {
            Then::Stay => {}
            Then::New => self.give_way_to(Self::blank(context), context),
            Then::Open => {
                let folders =
                    vec![context.store.levels.clone(), context.host().folder(Folder::Current)];
                self.modal = Some(Modal::Open(Box::new(Picker::new(folders, false, context))));
            }
            Then::Leave => return Next::BACK,
            Then::Quit => return Next::Quit,
        }
        Next::Stay
    }

    fn close_modal(&mut self, closed: Closed, context: &mut Context) -> Next {
        // A picker may hold a long list of files.
        context.jobs.discard(self.modal.take());
        match closed {
            Closed::Chosen(command) => return self.obey(command, context),
            Closed::Typed(property, text) => {
                _ = self.draft.edit(Edit::Set(property, text), Step::New, context)
            }
            Closed::Picked(Picked::Level(playlist)) => {
                let entry = playlist.current().clone();
                let alone = Playlist::single(entry.origin, entry.world);
                return Next::Replace(Destination::Load(alone, Purpose::Edit));
            }
            Closed::Picked(Picked::Chooser) => return Next::ChooseFiles(Purpose::Edit),
            Closed::Picked(_) | Closed::Cancelled => {}
        }
        Next::Stay
    }

    /// Takes in what the jobs have done, and then does what waited for them.
    fn finish_jobs(&mut self, seconds: f64, context: &mut Context) -> Option<Next> {
        if !self.draft.update(context) {
            self.pen.lift();
        }
        if let Some(saved) = self.saver.finish(&mut self.draft, context) {
            let then = std::mem::replace(&mut self.after_saving, Then::Stay);
            match saved {
                Ok(()) => return Some(self.go_on(then, context)),
                Err(error @ SaveError::Taken(_)) => {
                    self.modal = Some(Modal::name_taken(error.to_string(), then))
                }
                Err(error) if context.host().file_exchange().is_some() => {
                    context.refuse(format!("{error}. The menu can download it as a file."))
                }
                Err(error) => context.refuse(error.to_string()),
            }
        }
        if let Some(level) = self.testing.take() {
            let playlist = Playlist::single(Origin::Ready(level), WORLD);
            return Some(Next::Push(Destination::Load(playlist, Purpose::Trial)));
        }
        if let Some(Modal::Open(picker)) = &mut self.modal
            && let Some(picked) = picker.update(seconds, context)
        {
            return Some(self.close_modal(Closed::Picked(picked), context));
        }
        // The file is not watched during a job, or a save would look like a change from outside.
        if self.is_busy() {
            return None;
        }
        if let Some(command) = self.deferred.take() {
            return Some(self.obey(command, context));
        }
        let loaded = self.saver.reloader.update(seconds, &context.jobs)?;
        if self.draft.is_saved() {
            context.notify(RELOADED);
            self.give_way_to(Self { cursor: self.cursor, ..Self::of(loaded, context) }, context);
        } else {
            context.notify("The file changed on disk. Your changes here are kept.");
            context.jobs.discard(loaded);
        }
        None
    }
}

impl Screen for Editor {
    fn listens_for(&self) -> Vec<Intent> {
        self.modal.as_ref().map_or_else(|| self.keymap(Device::Keyboard).intents(), Modal::intents)
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Next {
        let next = if input == Input::CloseRequested {
            (self.modal, self.testing) = (None, Job::default());
            Some(self.obey(Command::Go(Then::Quit), context))
        } else if let Some(modal) = &mut self.modal {
            modal.handle(input, context).map(|closed| self.close_modal(closed, context))
        } else {
            self.interpret(input, context).map(|command| self.obey(command, context))
        };
        self.conclude(next.unwrap_or(Next::Stay), context)
    }

    fn update(&mut self, seconds: f64, context: &mut Context) -> Next {
        let next = self.finish_jobs(seconds, context).unwrap_or(Next::Stay);
        self.seconds_busy = if self.is_busy() { self.seconds_busy + seconds } else { 0.0 };
        self.analyst.follow(self.draft.sheet(), seconds, &context.jobs);
        self.conclude(next, context)
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let state = match (self.seconds_busy > UNNOTICED_SECONDS, self.saver.is_saving()) {
            (true, true) => "Saving… ",
            (true, false) => "Working… ",
            _ if self.draft.is_saved() => "",
            _ => "* ",
        };
        let Self { analyst, selection, cursor, .. } = self;
        let view = View { sheet: self.draft.sheet(), analyst, selection, cursor: *cursor };
        view.draw(canvas, state, !self.dials.have_focus, context.device);
        panel::draw(canvas, &view, &self.dials, context.viewport);
        self.modal.iter().for_each(|modal| modal.draw(canvas, context.viewport));
        draw_reload_error(canvas, &self.saver.reloader);
    }

    fn key_hints(&self, context: &Context) -> Vec<KeyHint> {
        self.modal
            .as_ref()
            .map_or_else(|| self.keymap(context.device).key_hints(), Modal::key_hints)
    }

    fn shows_solution_of(&self) -> Option<&Identity> {
        self.saver.identity.as_ref()
    }

    fn music(&self) -> Option<Music> {
        Some(Track::Calm.into())
    }

    fn follows_finger(&self) -> bool {
        self.modal.is_none() && !self.dials.have_focus
    }

    fn holds_input(&self) -> bool {
        self.draft.is_working()
            || self.testing.is_running()
            || self.deferred.is_some()
            || (self.saver.is_saving() && self.after_saving != Then::Stay)
            || matches!(&self.modal, Some(Modal::Open(picker)) if picker.holds_input())
    }

    fn has_unsaved_work(&self) -> bool {
        !self.draft.is_saved() || self.is_busy()
    }
}
