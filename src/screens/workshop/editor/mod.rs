//! The level editor, with the solver's verdict on every stroke. Only this file sees all its parts.

mod analysis;
mod block;
mod commands;
mod cursor;
mod edit;
mod freed_later;
mod history;
mod menus;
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
use crate::catalog::{LoadedLevel, Origin, Playlist, Reloader};
use crate::formats;
use crate::host::Job;
use crate::level::Level;
use crate::sound::{Cue, Music, Track};
use crate::store::drafts::{DraftId, OrphanedDraft};
use crate::store::own_levels::{self, OwnFile, SaveError};
use crate::ui::widgets::RELOADED;
use crate::ui::{
    Context, Destination, Device, Input, Intent, KeyHint, Keymap, Next, Purpose, Screen, share,
};
use analysis::Analyst;
use commands::{Command, Then, Tool};
use cursor::Cursor;
use edit::Edit;
use history::{History, Step};
use panel::Dials;
use pen::Pen;
use property::Property;
use saving::Saver;
use selection::Selection;
use sheet::{LevelEnd, Sheet, UNTITLED};
use view::{View, WORLD};

const BLANK: &str = r#"Level(version: 1, name: "My level", width: 12, start: At(6), sight: Rows(14), length: 2, eggs: List([]))"#;
/// A job that ends this soon is not mentioned.
const UNNOTICED_SECONDS: f64 = 0.2;

pub struct Editor {
    history: History,
    analyst: Analyst,
    cursor: Cursor,
    pen: Pen,
    selection: Selection,
    dials: Dials,
    saver: Saver,
    /// What follows the save that is under way. With `Then::Stay`, the player can draw meanwhile.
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
        Self::of_own_level(Arc::new(level), None, context.store.drafts.new_id(), context)
    }

    pub fn of(loaded: Arc<LoadedLevel>, context: &mut Context) -> Self {
        let source = loaded.origin.file().cloned();
        let own_file = match &source {
            // Saving over a run would lose its moves.
            Some(file) if loaded.run.is_none() => {
                OwnFile::among(&context.store.levels, file.clone(), loaded.stamp)
            }
            _ => None,
        };
        let end = if own_file.is_some() { LevelEnd::of(loaded.level()) } else { LevelEnd::Fixed };
        // A contest input is named by its file, which a saved copy must remember.
        let sheet = Sheet::new(Arc::clone(loaded.level()), &loaded.name, end, &context.jobs);
        let draft_id = context.store.drafts.new_id();
        let saver = Saver::new(own_file, source, Reloader::of(&loaded), draft_id);
        context.jobs.discard(loaded);
        Self::new(sheet, saver, context)
    }

    /// Goes on with a draft that was left behind, whose content is `level`.
    fn resuming(draft: OrphanedDraft, level: Arc<Level>, context: &mut Context) -> Self {
        let own_file = draft.label.as_ref().and_then(|label| label.own_file(&context.store.levels));
        let draft_id = context.store.drafts.adopt(draft);
        let mut editor = Self::of_own_level(level, own_file, draft_id, context);
        editor.history.saved = None;
        editor
    }

    fn of_own_level(
        level: Arc<Level>,
        own_file: Option<OwnFile>,
        draft_id: DraftId,
        context: &mut Context,
    ) -> Self {
        let reloader = match &own_file {
            Some(own) => Reloader::since(Origin::File(own.file.clone(), None), &level, own.stamp),
            None => Reloader::until_readable(Origin::Ready(Arc::clone(&level))),
        };
        let source = own_file.as_ref().map(|own| own.file.clone());
        let end = LevelEnd::of(&level);
        let sheet = Sheet::new(level, UNTITLED, end, &context.jobs);
        Self::new(sheet, Saver::new(own_file, source, reloader, draft_id), context)
    }

    fn new(sheet: Sheet, saver: Saver, context: &mut Context) -> Self {
        let mut editor = Self {
            cursor: Cursor::new(&sheet, panel::layout(context.viewport)),
            history: History::new(sheet, context),
            analyst: Analyst::new(),
            pen: Pen::default(),
            selection: Selection::default(),
            dials: Dials::new(),
            saver,
            after_saving: Then::Stay,
            testing: Job::default(),
            deferred: None,
            seconds_busy: 0.0,
        };
        editor.analyst.follow(editor.history.sheet(), 0.0, &context.jobs);
        editor.follow_changes(context);
        editor
    }

    /// Switches to another level. The copied eggs can still be pasted there.
    fn replace_with(&mut self, mut other: Self, context: &mut Context) {
        self.saver.remove_draft(context);
        other.selection.clip = self.selection.clip.take();
        context.jobs.discard(std::mem::replace(self, other));
    }

    fn is_busy(&self) -> bool {
        self.history.is_working() || self.saver.is_saving() || self.testing.is_running()
    }

    fn keymap(&self, device: Device) -> Keymap<Command> {
        let tool = if self.dials.have_focus { None } else { Some(self.selection.tool) };
        commands::keymap(tool, self.selection.clip.is_some(), device)
    }

    /// Brings the cursor, the dials and the draft on disk up to date with the level.
    fn follow_changes(&mut self, context: &mut Context) {
        let sheet = self.history.sheet();
        if self.cursor.camera.field().width() != sheet.head().field().width() {
            self.selection.tool = Tool::Pen;
        }
        self.cursor.follow(sheet, panel::layout(context.viewport), self.dials.have_focus);
        self.dials.follow(sheet);
        self.saver.update_draft(&self.history, context);
    }

    /// Gives input that is no command to the dials, or to the tool in hand.
    fn pass_on(&mut self, input: Input, context: &mut Context) -> Next {
        if self.dials.have_focus {
            self.pen.lift();
            if let Some(action) = self.dials.menu.handle(input, context) {
                return action.run(self, context);
            }
        } else if self.selection.tool == Tool::Pen {
            self.pen.handle(input, &mut self.cursor, &mut self.history, context);
        } else if let Some(command) =
            self.selection.handle(input, &mut self.cursor, self.history.sheet())
        {
            return self.run(command, context);
        }
        Next::Stay
    }

    /// Left and Right change a dial by one notch, and Enter asks for a value.
    fn turn_dial(&mut self, property: Property, step: i32, context: &mut Context) -> Next {
        if step == 0 {
            return self.run(Command::Type(property), context);
        }
        let value = property.nudged(self.history.sheet().head(), step);
        self.history.edit(Edit::Set(property, value), Step::New, context);
        Next::Stay
    }

    fn run(&mut self, command: Command, context: &mut Context) -> Next {
        use Command::*;
        self.pen.lift();
        let sheet = Arc::clone(self.history.sheet());
        match command {
            Test | Download | CopyCode | Save(_) | SaveCopy | Go(_) if self.is_busy() => {
                self.deferred = Some(command)
            }
            PassOn => {}
            Zoom(direction) => self.cursor.camera = self.cursor.camera.zoomed(direction),
            Undo => context.cue(if self.history.undo() { Cue::Undo } else { Cue::Denied }),
            Redo => context.cue(if self.history.redo() { Cue::Undo } else { Cue::Denied }),
            Dials => self.dials.have_focus = !self.dials.have_focus,
            DropTool => self.selection.tool = Tool::Pen,
            Menu => return Next::dialog(menus::main_menu(context)),
            BlockMenu => {
                let has_selection = self.selection.tool.selection().is_some();
                return Next::dialog(menus::block_menu(has_selection, context));
            }
            Block(command) => {
                self.dials.have_focus = false;
                self.selection.run(command, &mut self.cursor, &mut self.history, context);
            }
            Stack => {
                let cell = self.cursor.spot;
                let stack = (cell, sheet.eggs_at(cell) + 1);
                self.history.edit(Edit::Cells(vec![stack]), Step::New, context);
            }
            Type(property) => return Next::dialog(menus::prompt_for(property, &sheet)),
            Test if sheet.egg_count() == 0 => context.refuse("Draw some eggs first."),
            Test => self.testing = context.jobs.start("Testing", move |_| sheet.level()),
            Download => {
                let stem = own_levels::stem_for(&sheet.name());
                let source = self.saver.source().cloned();
                share::download(stem, context, move |host| {
                    own_levels::ron_with_comments(host, &sheet.level(), source.as_ref())
                });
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
            Go(then) if self.history.is_saved() => return self.go_on(then, context),
            Go(then) => return Next::dialog(menus::save_first(&sheet.name(), then)),
            Discard(then) => {
                // The changes go at once, since the player may come back from the file picker.
                if !self.history.discard_changes(&context.jobs) {
                    self.replace_with(Self::blank(context), context);
                }
                return self.go_on(then, context);
            }
        }
        Next::Stay
    }

    /// Does what the player asked for, now that the work is saved or discarded.
    fn go_on(&mut self, then: Then, context: &mut Context) -> Next {
        if then != Then::Stay {
            self.saver.remove_draft(context);
        }
        match then {
            Then::Stay => Next::Stay,
            Then::New => {
                self.replace_with(Self::blank(context), context);
                Next::Stay
            }
            Then::Open => Next::Push(Destination::FilePicker(Purpose::Edit)),
            Then::Leave => Next::BACK,
            Then::Quit => Next::Quit,
        }
    }

    fn finish_save(&mut self, result: Result<(), SaveError>, context: &mut Context) -> Next {
        let then = std::mem::replace(&mut self.after_saving, Then::Stay);
        match result {
            Ok(()) => return self.go_on(then, context),
            Err(SaveError::Taken(other)) => {
                return Next::dialog(menus::file_taken(&other, then, context));
            }
            Err(SaveError::Failed(cause)) if context.host().file_exchange().is_some() => {
                context.refuse(format!("Not saved: {cause}. The menu can download it as a file."))
            }
            Err(SaveError::Failed(cause)) => context.refuse(format!("Not saved: {cause}")),
        }
        Next::Stay
    }

    /// Takes the results of finished jobs, and then runs the command that waited for them.
    fn finish_jobs(&mut self, seconds: f64, context: &mut Context) -> Next {
        if !self.history.update(context) {
            self.pen.lift();
        }
        if let Some(result) = self.saver.poll(&mut self.history, context) {
            return self.finish_save(result, context);
        }
        if let Some(level) = self.testing.take() {
            let playlist = Playlist::single(Origin::Ready(level), WORLD);
            return Next::Push(Destination::Load(playlist, Purpose::TestPlay));
        }
        // The file is not watched during a job, or a save would look like a change from outside.
        if self.is_busy() {
            return Next::Stay;
        }
        if let Some(command) = self.deferred.take() {
            return self.run(command, context);
        }
        if let Some(loaded) = self.saver.reloader.update(seconds, &context.jobs) {
            self.reload(loaded, context);
        }
        Next::Stay
    }

    fn reload(&mut self, loaded: Arc<LoadedLevel>, context: &mut Context) {
        if self.history.is_saved() {
            context.notify(RELOADED);
            self.replace_with(Self { cursor: self.cursor, ..Self::of(loaded, context) }, context);
        } else {
            context.notify("The file changed on disk. Your changes here are kept.");
            context.jobs.discard(loaded);
        }
    }

    /// What stands before the level's name.
    fn status(&self) -> &'static str {
        if self.seconds_busy > UNNOTICED_SECONDS {
            if self.saver.is_saving() { "Saving… " } else { "Working… " }
        } else if self.history.is_saved() {
            ""
        } else {
            "* "
        }
    }
}

impl Screen for Editor {
    fn listens_for(&self) -> Vec<Intent> {
        self.keymap(Device::Keyboard).intents()
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Next {
        self.dials.follow_pointer(input, context.viewport);
        let command = if input == Input::CloseRequested {
            self.testing = Job::default();
            Some(Command::Go(Then::Quit))
        } else {
            input.intent().and_then(|intent| self.keymap(context.device).action(intent))
        };
        let next = match command {
            Some(Command::PassOn) | None => self.pass_on(input, context),
            Some(command) => self.run(command, context),
        };
        self.follow_changes(context);
        next
    }

    fn update(&mut self, seconds: f64, context: &mut Context) -> Next {
        let next = self.finish_jobs(seconds, context);
        self.seconds_busy = if self.is_busy() { self.seconds_busy + seconds } else { 0.0 };
        self.analyst.follow(self.history.sheet(), seconds, &context.jobs);
        self.follow_changes(context);
        next
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let view = View {
            sheet: self.history.sheet(),
            analyst: &self.analyst,
            selection: &self.selection,
            cursor: self.cursor,
        };
        view.draw(canvas, self.status(), !self.dials.have_focus, context.device);
        panel::draw(canvas, &view, &self.dials, context.viewport);
    }

    fn warning(&self) -> Option<String> {
        self.saver.reloader.warning()
    }

    fn key_hints(&self, context: &Context) -> Vec<KeyHint> {
        self.keymap(context.device).key_hints()
    }

    fn music(&self) -> Option<Music> {
        Some(Track::Calm.into())
    }

    fn follows_finger(&self) -> bool {
        !self.dials.have_focus
    }

    fn holds_input(&self) -> bool {
        self.history.is_working()
            || self.testing.is_running()
            || self.deferred.is_some()
            || (self.saver.is_saving() && self.after_saving != Then::Stay)
    }

    fn has_unsaved_work(&self) -> bool {
        !self.history.is_saved() || self.is_busy()
    }
}
