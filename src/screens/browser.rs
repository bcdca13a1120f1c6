//! Opens a puzzle file, or a folder of them, from inside the game.

use std::path::Path;

use super::frame::{Destination, Input, Next, Purpose, Screen, Shell, Tip};
use super::widgets::{Picked, Picker};
use crate::canvas::{Backdrop, Canvas, Mood};
use crate::play::Playlist;
use crate::world::World;

pub struct Browser {
    picker: Picker,
}

impl Browser {
    pub fn new(shell: &mut Shell) -> Self {
        Self { picker: Picker::new(Path::new("."), true, shell) }
    }
}

impl Screen for Browser {
    fn handle(&mut self, input: Input, shell: &mut Shell) -> Next {
        match self.picker.handle(input, shell) {
            Some(Picked::File(paths, index)) => Playlist::of_files(paths, None)
                .map_or(Next::Stay, |playlist| {
                    Next::Push(Destination::load(playlist.at(index), Purpose::PLAY))
                }),
            Some(Picked::Folder(folder)) => Next::Push(Destination::Folder(folder)),
            Some(Picked::Nothing) => Next::BACK,
            None => Next::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas, _shell: &Shell) {
        Backdrop::of(World::Glacier).draw(canvas, Mood::default());
        self.picker.draw(canvas);
    }

    fn tips(&self, _shell: &Shell) -> Vec<Tip> {
        self.picker.tips()
    }
}
