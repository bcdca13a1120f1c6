//! The level list. Every level is open from the start, so no one level can block a player.

mod card;
mod tab;
mod view;

use std::ops::Range;
use std::sync::Arc;

use super::screen::{
    Button, Context, Destination, Input, Intent, Next, Purpose, Reply, Screen, Tip, WatchMode,
};
use super::widgets::MENU_INTENTS;
use crate::campaign;
use crate::canvas::{Canvas, Point};
use crate::host::Location;
use crate::level::Level;
use crate::sound::Cue;
use crate::store::{LevelId, Record};
use crate::world::World;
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
    pub fn built_in(context: &Context) -> Self {
        let is_new =
            |level: &Arc<Level>| context.store.progress.record(&LevelId::of(level)).is_none();
        let mut chapters = campaign::chapters().iter().enumerate();
        let unplayed = chapters
            .find_map(|(number, chapter)| Some((number, chapter.levels.iter().position(is_new)?)));
        let (tab, index) = unplayed.unwrap_or_default();
        let (idea, folder) = ("Levels that you save in the editor", context.store.levels.clone());
        let mut tabs = Tab::of_chapters();
        tabs.push(Tab::of_folder(
            "Yours".into(),
            idea.into(),
            folder,
            World::Orchard,
            &context.jobs,
        ));
        Self::at(tabs, tab, index)
    }

    pub fn of_folder(folder: Location, context: &Context) -> Self {
        let (name, idea) = (folder.name(), "The levels in this folder".into());
        Self::at(vec![Tab::of_folder(name, idea, folder, World::Glacier, &context.jobs)], 0, 0)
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

    fn open(&self, purpose: Purpose, context: &mut Context) -> Next {
        context.cue(Cue::Confirm);
        let destination = self
            .current()
            .playlist_at(self.index)
            .map(|playlist| Destination::Load(playlist, purpose));
        Next::Push(destination.unwrap_or(Destination::NewLevel))
    }
}

fn record_of<'a>(tab: &Tab, index: usize, context: &'a Context) -> Option<&'a Record> {
    context.store.progress.record(&tab.card(index)?.as_ref().ok()?.id)
}

impl Screen for LevelList {
    fn listens_for(&self) -> Vec<Intent> {
        [&MENU_INTENTS[..], &[Intent::Watch, Intent::Edit, Intent::NextPage]].concat()
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Next {
        let before = (self.tab, self.index);
        match (input, input.intent(), input.direction()) {
            (_, Some(Intent::Back), _) | (Input::Click(Button::Other, _), ..) => {
                context.cue(Cue::Back);
                return Next::BACK;
            }
            (_, Some(Intent::Choose), _) => return self.open(Purpose::PLAY, context),
            (_, Some(Intent::Watch), _) => {
                return self.open(Purpose::Watch(WatchMode::Loop), context);
            }
            (_, Some(Intent::Edit), _) => return self.open(Purpose::Edit, context),
            (_, Some(Intent::NextPage), _) => self.select(self.tab + 1, 0),
            (_, _, Some((right, up))) => self.walk(right, up),
            (Input::Hover(point), ..) => {
                self.select(self.tab, self.index_under(point).unwrap_or(self.index))
            }
            (Input::Click(Button::Main, point), ..) => {
                if let Some(index) = self.index_under(point) {
                    self.select(self.tab, index);
                    return self.open(Purpose::PLAY, context);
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
            context.cue(Cue::Select);
        }
        Next::Stay
    }

    fn update(&mut self, _seconds: f64, context: &mut Context) -> Next {
        let shown = self.shown();
        self.tabs[self.tab].fetch(shown, &context.jobs);
        self.select(self.tab, self.index);
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        self.draw_view(canvas, context);
    }

    fn tips(&self, _context: &Context) -> Vec<Tip> {
        let mut tips = vec![Tip::several(Intent::ARROWS, "")];
        tips.extend((self.tabs.len() > 1).then(|| Tip::new(Intent::NextPage, "world")));
        if self.current().count() == 0 {
            tips.push(Tip::new(Intent::Choose, "draw a level"));
        } else {
            tips.extend([
                Tip::new(Intent::Choose, "play"),
                Tip::new(Intent::Watch, "watch"),
                Tip::new(Intent::Edit, "edit"),
            ]);
        }
        tips.push(Tip::new(Intent::Back, "back"));
        tips
    }

    fn resume(&mut self, reply: Option<Reply>, context: &mut Context) {
        self.tabs.iter_mut().for_each(|tab| tab.refresh(&context.jobs));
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
}
