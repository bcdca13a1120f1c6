//! The level list. Every level is open from the start, so no one level can block a player.

mod card;
mod tab;
mod view;

use std::ops::Range;
use std::path::PathBuf;

use super::frame::{
    Button, Destination, Input, Next, Programme, Purpose, Reply, Screen, Shell, Tip,
};
use crate::canvas::{Canvas, Point};
use crate::files::name_of;
use crate::input::Key;
use crate::sound::Cue;
use crate::store::Record;
use tab::Tab;

const COLUMNS: usize = 5;
const ROWS: usize = 2;

pub struct LevelList {
    /// Never empty.
    tabs: Vec<Tab>,
    tab: usize,
    index: usize,
    first_row: usize,
}

impl LevelList {
    /// The worlds and the player's own levels, at the first level not yet played.
    pub fn built_in(shell: &Shell) -> Self {
        let mut tabs = Tab::of_worlds();
        let unplayed = tabs.iter_mut().enumerate().find_map(|(number, tab)| {
            tab.fetch(0..tab.count());
            (0..tab.count())
                .find(|&index| record_of(tab, index, shell).is_none())
                .map(|index| (number, index))
        });
        let (tab, index) = unplayed.unwrap_or_default();
        tabs.push(Tab::of_folder(
            "Yours".into(),
            "Levels that you save in the editor".into(),
            shell.store.levels.clone(),
            1,
        ));
        Self::at(tabs, tab, index)
    }

    pub fn of_folder(folder: PathBuf) -> Self {
        Self::at(
            vec![Tab::of_folder(name_of(&folder), "The levels in this folder".into(), folder, 3)],
            0,
            0,
        )
    }

    fn at(tabs: Vec<Tab>, tab: usize, index: usize) -> Self {
        let mut list = Self { tabs, tab: 0, index: 0, first_row: 0 };
        list.select(tab, index);
        list
    }

    fn current(&self) -> &Tab {
        &self.tabs[self.tab]
    }

    fn shown(&self) -> Range<usize> {
        self.first_row * COLUMNS..self.current().count().min((self.first_row + ROWS) * COLUMNS)
    }

    fn select(&mut self, tab: usize, index: usize) {
        self.tab = tab % self.tabs.len();
        self.index = index.min(self.current().count().saturating_sub(1));
        let row = self.index / COLUMNS;
        let last_first_row = self.current().count().div_ceil(COLUMNS).saturating_sub(ROWS);
        self.first_row =
            self.first_row.clamp((row + 1).saturating_sub(ROWS), row).min(last_first_row);
        let shown = self.shown();
        self.tabs[self.tab].fetch(shown);
    }

    /// Moves the cursor, crossing into the next or the previous tab at the ends.
    fn walk(&mut self, right: i64, up: i64) {
        let (count, column) = (self.current().count(), self.index % COLUMNS);
        let (next, previous) = (self.tab + 1, (self.tab + self.tabs.len() - 1) % self.tabs.len());
        let last_row = |count: usize| count.saturating_sub(1) / COLUMNS * COLUMNS;
        match self.index.checked_add_signed((right - up.signum() * COLUMNS as i64) as isize) {
            None if up == 0 => self.select(previous, usize::MAX),
            None => self.select(previous, last_row(self.tabs[previous].count()) + column),
            Some(index) if index < count || (up < 0 && self.index < last_row(count)) => {
                self.select(self.tab, index)
            }
            Some(_) => self.select(next, if up == 0 { 0 } else { column }),
        }
    }

    fn index_under(&self, point: Point) -> Option<usize> {
        self.shown().find(|&index| self.card_area(index).contains(point))
    }

    fn open(&self, purpose: Purpose, shell: &mut Shell) -> Next {
        shell.cue(Cue::Confirm);
        let destination = self
            .current()
            .playlist_at(self.index)
            .map(|playlist| Destination::load(playlist, purpose));
        Next::Push(destination.unwrap_or(Destination::NewLevel))
    }
}

fn record_of<'a>(tab: &Tab, index: usize, shell: &'a Shell) -> Option<&'a Record> {
    shell.store.progress.record(&tab.card(index)?.as_ref().ok()?.id)
}

impl Screen for LevelList {
    fn handle(&mut self, input: Input, shell: &mut Shell) -> Next {
        let before = (self.tab, self.index);
        match (input, input.key(), input.direction()) {
            (_, Some(Key::Escape), _) | (Input::Click(Button::Other, _), ..) => {
                shell.cue(Cue::Back);
                return Next::BACK;
            }
            (_, Some(Key::Enter | Key::Space), _) => return self.open(Purpose::PLAY, shell),
            (_, Some(Key::Char('w')), _) => {
                return self.open(Purpose::Watch(Programme::Loop), shell);
            }
            (_, Some(Key::Char('e')), _) => return self.open(Purpose::Edit, shell),
            (_, Some(Key::Tab), _) => self.select(self.tab + 1, 0),
            (_, _, Some((right, up))) => self.walk(right, up),
            (Input::Hover(point), ..) => {
                self.select(self.tab, self.index_under(point).unwrap_or(self.index))
            }
            (Input::Click(Button::Main, point), ..) => {
                if let Some(index) = self.index_under(point) {
                    self.select(self.tab, index);
                    return self.open(Purpose::PLAY, shell);
                }
                if let Some(tab) =
                    (0..self.tabs.len()).find(|&tab| self.tab_area(tab).contains(point))
                {
                    self.select(tab, 0);
                }
            }
            _ => {}
        }
        if (self.tab, self.index) != before {
            shell.cue(Cue::Select);
        }
        Next::Stay
    }

    fn update(&mut self, _seconds: f64, _shell: &mut Shell) -> Next {
        self.select(self.tab, self.index);
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, shell: &Shell) {
        self.draw_view(canvas, shell);
    }

    fn tips(&self, _shell: &Shell) -> Vec<Tip> {
        let mut tips = vec![Tip::arrows("")];
        tips.extend((self.tabs.len() > 1).then(|| Tip::new(Key::Tab, "world")));
        if self.current().count() == 0 {
            tips.push(Tip::new(Key::Enter, "draw a level"));
        } else {
            tips.extend([
                Tip::new(Key::Enter, "play"),
                Tip::new(Key::Char('w'), "watch"),
                Tip::new(Key::Char('e'), "edit"),
            ]);
        }
        tips.push(Tip::new(Key::Escape, "back"));
        tips
    }

    fn resume(&mut self, reply: Option<Reply>, _shell: &mut Shell) {
        self.tabs.iter_mut().for_each(Tab::refresh);
        let is_folder = self.current().is_folder();
        let reached = match reply {
            Some(Reply::Reached(place)) => {
                let mut tabs =
                    self.tabs.iter().enumerate().filter(|(_, tab)| tab.is_folder() == is_folder);
                tabs.find_map(|(number, tab)| Some((number, tab.index_of(place)?)))
            }
            _ => None,
        };
        let (tab, index) = reached.unwrap_or((self.tab, self.index));
        self.select(tab, index);
    }

    fn is_busy(&self) -> bool {
        self.current().is_busy()
    }
}
