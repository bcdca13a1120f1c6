//! The level list. Every level but the encores is open from the start, so no one level can block a player.

mod card;
mod tab;
mod thumbnail;
mod view;

use std::ops::Range;

use super::screen::{
    Button, Context, Destination, Input, Intent, Next, Purpose, Reply, Screen, Tip, WatchMode,
};
use super::widgets::{MENU_INTENTS, encore_condition};
use crate::canvas::{Canvas, Point};
use crate::catalog::Playlist;
use crate::catalog::career;
use crate::host::Location;
use crate::sound::Cue;
use crate::store::Record;
use crate::world::World;
use tab::Tab;

const COLUMNS: usize = 5;
const ROWS: usize = 2;
/// A page waits this long for its cards, so that they do not pop in one by one.
const UNNOTICED_SECONDS: f64 = 0.1;

pub struct LevelList {
    /// Never empty.
    tabs: Vec<Tab>,
    tab: usize,
    index: usize,
    first_row: usize,
    /// Whether its first tabs are the campaign's chapters.
    has_chapters: bool,
    /// The seconds since the tab was turned to or looked at again.
    age: f64,
}

impl LevelList {
    /// The worlds and the player's own levels, where the player was.
    pub fn built_in(context: &Context) -> Self {
        let progress = &context.store.progress;
        let place = career::last_played(progress).or(career::next_to_play(progress)).unwrap_or(0);
        let (idea, folder) = ("Levels that you save in the editor", context.store.levels.clone());
        let mut tabs = Tab::of_chapters();
        tabs.push(Tab::of_folder(
            "Yours".into(),
            idea.into(),
            folder,
            World::Orchard,
            &context.jobs,
        ));
        let mut list = Self { has_chapters: true, ..Self::new(tabs) };
        list.go_to(place);
        list
    }

    /// At the first that is unsolved.
    pub fn of_puzzles(context: &Context) -> Self {
        let unsolved = career::puzzles_solved(&context.store.progress).position(|it| it.is_none());
        let mut list = Self::new(vec![Tab::of_puzzles()]);
        list.select(0, unsolved.unwrap_or(0));
        list
    }

    pub fn of_playlist(playlist: Playlist) -> Self {
        Self::new(vec![Tab::of_playlist(playlist)])
    }

    pub fn of_folder(folder: Location, context: &Context) -> Self {
        let (name, idea) = (folder.name(), "The levels in this folder".into());
        Self::new(vec![Tab::of_folder(name, idea, folder, World::Glacier, &context.jobs)])
    }

    fn new(tabs: Vec<Tab>) -> Self {
        Self { tabs, tab: 0, index: 0, first_row: 0, has_chapters: false, age: 0.0 }
    }

    /// Selects a place in the playlist that the present tab is part of.
    fn go_to(&mut self, place: usize) {
        let is_folder = self.current().is_folder();
        let mut tabs = self.tabs.iter().enumerate().filter(|(_, tab)| tab.is_folder() == is_folder);
        if let Some((tab, index)) =
            tabs.find_map(|(number, tab)| Some((number, tab.index_of(place)?)))
        {
            self.select(tab, index);
        }
    }

    fn fetch_cards(&mut self, context: &Context) {
        let shown = self.shown();
        self.tabs[self.tab].fetch(shown, &context.jobs);
    }

    fn current(&self) -> &Tab {
        &self.tabs[self.tab]
    }

    fn shown(&self) -> Range<usize> {
        self.first_row * COLUMNS..self.current().count().min((self.first_row + ROWS) * COLUMNS)
    }

    fn select(&mut self, tab: usize, index: usize) {
        if std::mem::replace(&mut self.tab, tab % self.tabs.len()) != self.tab {
            self.age = 0.0;
        }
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
        if self.current().is_listing() && self.current().count() == 0 {
            context.refuse("The folder is still being read.");
            return Next::Stay;
        }
        if let Some(short) = self.current().lock(self.index, &context.store.progress) {
            context.refuse(format!("This encore is locked. {}", encore_condition(short)));
            return Next::Stay;
        }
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
        // Watching a puzzle would show its answer, and so would the editor.
        if self.current().has_puzzles() {
            return MENU_INTENTS.into();
        }
        [&MENU_INTENTS[..], &[Intent::Watch, Intent::Edit, Intent::NextPage]].concat()
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Next {
        let before = (self.tab, self.index);
        match (input, input.intent(), input.direction()) {
            (_, Some(Intent::Back), _) | (Input::Click(Button::Other, _), ..) => {
                context.cue(Cue::Back);
                return Next::BACK;
            }
            (_, Some(Intent::Choose), _) => return self.open(Purpose::Play, context),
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
                    return self.open(Purpose::Play, context);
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
            self.fetch_cards(context);
        }
        Next::Stay
    }

    fn update(&mut self, seconds: f64, context: &mut Context) -> Next {
        self.age += seconds;
        if let Some(index) = self.tabs[self.tab].take_listing(&context.jobs) {
            self.select(self.tab, index);
        }
        self.fetch_cards(context);
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        self.draw_view(canvas, context);
    }

    fn tips(&self, context: &Context) -> Vec<Tip> {
        let mut tips = vec![Tip::several(Intent::ARROWS, "")];
        tips.extend((self.tabs.len() > 1).then(|| Tip::new(Intent::NextPage, "world")));
        if self.current().count() == 0 {
            tips.push(Tip::new(Intent::Choose, "draw a level"));
        } else if self.current().has_puzzles() {
            tips.push(Tip::new(Intent::Choose, "play"));
        } else if self.current().lock(self.index, &context.store.progress).is_none() {
            tips.extend([
                Tip::new(Intent::Choose, "play"),
                Tip::new(Intent::Watch, "watch"),
                Tip::new(Intent::Edit, "edit"),
            ]);
        }
        tips.push(Tip::new(Intent::Back, "back"));
        tips
    }

    fn resume(&mut self, reply: Option<Reply>, context: &mut Context) -> Next {
        if let Some(Reply::Reached(place)) = reply
            && !self.current().is_encore(self.index)
        {
            self.go_to(place);
        }
        for (number, tab) in self.tabs.iter_mut().enumerate() {
            tab.refresh(if number == self.tab { self.index } else { 0 }, &context.jobs);
        }
        self.age = 0.0;
        Next::Stay
    }

    fn holds_input(&self) -> bool {
        self.current().is_listing() && self.is_blank()
    }

    fn is_blank(&self) -> bool {
        self.age < UNNOTICED_SECONDS && self.current().is_reading()
    }
}
