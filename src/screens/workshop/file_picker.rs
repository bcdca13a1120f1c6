//! Opens a level file, or a folder of them, from inside the game.

use crate::canvas::{Backdrop, Canvas, Mood};
use crate::host::Folder;
use crate::ui::widgets::{Picked, Picker};
use crate::ui::{Context, Destination, Input, Intent, KeyHint, Next, Purpose, Reply, Screen};
use crate::world::World;

pub struct FilePicker {
    picker: Picker,
}

impl FilePicker {
    pub fn new(start: Folder, context: &Context) -> Self {
        let folders = [start, Folder::Current].map(|it| context.host().folder(it));
        Self { picker: Picker::new(folders.into(), true, context) }
    }
}

fn open(picked: Option<Picked>) -> Next {
    match picked {
        Some(Picked::Level(playlist)) => Next::Push(Destination::Load(playlist, Purpose::Play)),
        Some(Picked::Folder(folder)) => Next::Push(Destination::Folder(folder)),
        Some(Picked::Pasted) => Next::OpenPasted,
        Some(Picked::Chooser) => Next::ChooseFiles(Purpose::Play),
        Some(Picked::Nothing) => Next::BACK,
        None => Next::Stay,
    }
}

impl Screen for FilePicker {
    fn listens_for(&self) -> Vec<Intent> {
        self.picker.intents()
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Next {
        open(self.picker.handle(input, context))
    }

    fn update(&mut self, seconds: f64, context: &mut Context) -> Next {
        open(self.picker.update(seconds, context))
    }

    fn resume(&mut self, _reply: Option<Reply>, context: &mut Context) -> Next {
        self.picker.refresh(context);
        Next::Stay
    }

    fn holds_input(&self) -> bool {
        self.picker.holds_input()
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        Backdrop::of(World::Glacier).draw(canvas, Mood::default());
        self.picker.draw(canvas, context.viewport);
    }

    fn key_hints(&self, _context: &Context) -> Vec<KeyHint> {
        self.picker.key_hints()
    }
}
