//! Levels as a grid of cards: the puzzles, the samples, or a folder of files.

mod card;
mod tab;
mod thumbnail;
mod view;

use crate::campaign;
use crate::canvas::Canvas;
use crate::catalog::{Playlist, puzzles};
use crate::host::Location;
use crate::sound::Cue;
use crate::ui::widgets::{MENU_INTENTS, Pager, Scroll};
use crate::ui::{
    Button, Context, Destination, Input, Intent, KeyHint, Next, Purpose, Reply, Screen,
};
use crate::world::World;
use tab::{Folder, Holding, Tab};
use view::Grid;

/// A page waits this long for its cards, so that they do not pop in one by one.
const UNNOTICED_SECONDS: f64 = 0.1;

pub struct LevelList {
    /// Never empty.
    tabs: Vec<Tab>,
    tab: usize,
    index: usize,
    scroll: Scroll,
    pager: Pager,
    /// The seconds since the tab was turned to or looked at again.
    age: f64,
}

impl LevelList {
    pub fn of_samples() -> Self {
        Self::new(vec![Tab::of_all("Sample files", World::Meadow, Playlist::samples())])
    }

    pub fn of_side_levels(world: World, context: &Context) -> Self {
        let levels = Playlist::side_levels(world, &context.store.progress);
        let mut tab = Tab::of_all(&format!("More of the {}", world.name()), world, levels);
        tab.holding = Holding::SideLevels;
        Self::new(vec![tab])
    }

    pub fn of_own_levels(context: &Context) -> Self {
        Self::new(vec![Tab::of_folder(
            "Yours".into(),
            World::Orchard,
            context.store.levels.clone(),
            &context.jobs,
        )])
    }

    /// At the first that is unsolved, or else where the numbered ones begin.
    pub fn of_puzzles(context: &Context) -> Self {
        let all = Playlist::puzzles();
        let chapters =
            campaign::puzzle_chapters().into_iter().enumerate().map(|(turn, (name, places))| {
                let name = format!("{}. {name}", turn + 1);
                let mut tab = Tab::of_part(&name, World::in_turn(turn + 1), all.clone(), places);
                tab.holding = Holding::Puzzles;
                tab
            });
        let mut list = Self::new(chapters.chain([Tab::of_numbered_puzzles()]).collect());
        match puzzles::solved(&context.store.progress).position(|is_solved| !is_solved) {
            Some(place) => list.go_to(place),
            None => list.select(list.tabs.len() - 1, 0),
        }
        list
    }

    pub fn of_playlist(playlist: Playlist) -> Self {
        Self::new(vec![Tab::of_all("Levels", World::Glacier, playlist)])
    }

    pub fn of_folder(folder: Location, context: &Context) -> Self {
        Self::new(vec![Tab::of_folder(folder.name(), World::Glacier, folder, &context.jobs)])
    }

    fn new(tabs: Vec<Tab>) -> Self {
        Self {
            tabs,
            tab: 0,
            index: 0,
            scroll: Scroll::default(),
            pager: Pager::default(),
            age: 0.0,
        }
    }

    /// Selects a place in the playlist that the tabs are parts of.
    fn go_to(&mut self, place: usize) {
        let mut tabs = self.tabs.iter().enumerate();
        if let Some((tab, index)) =
            tabs.find_map(|(number, tab)| Some((number, tab.index_of(place)?)))
        {
            self.select(tab, index);
            self.scroll.follow_cursor();
        }
    }

    fn fetch_cards(&mut self, context: &Context) {
        let shown = self.shown(Grid::of(context.viewport));
        self.tabs[self.tab].fetch(shown, &context.jobs);
    }

    fn current(&self) -> &Tab {
        &self.tabs[self.tab]
    }

    fn select(&mut self, tab: usize, index: usize) {
        if std::mem::replace(&mut self.tab, tab % self.tabs.len()) != self.tab {
            self.age = 0.0;
            self.scroll.follow_cursor();
        }
        self.index = index.min(self.current().count().saturating_sub(1));
    }

    /// Moves the cursor, crossing into the next or the previous tab at the ends.
    fn walk(&mut self, right: i64, up: i64, columns: usize) {
        let count = self.current().count();
        let column = self.index % columns;
        let next = self.tab + 1;
        let previous = (self.tab + self.tabs.len() - 1) % self.tabs.len();
        let last_row = |count: usize| count.saturating_sub(1) / columns * columns;
        match self.index.checked_add_signed((right - up.signum() * columns as i64) as isize) {
            None if up == 0 => self.select(previous, usize::MAX),
            None => self.select(previous, last_row(self.tabs[previous].count()) + column),
            Some(index) if index < count || (up < 0 && self.index < last_row(count)) => {
                self.select(self.tab, index)
            }
            Some(_) => self.select(next, if up == 0 { 0 } else { column }),
        }
    }

    fn open(&self, purpose: Purpose, context: &mut Context) -> Next {
        if self.current().is_listing() && self.current().count() == 0 {
            context.refuse("The folder is still being read.");
            return Next::Stay;
        }
        if self.current().is_locked(self.index) {
            context
                .refuse(view::bonus_level_condition(self.current().world, &context.store.progress));
            return Next::Stay;
        }
        context.cue(Cue::Confirm);
        let folder = self.current().folder_at(self.index).cloned().map(|folder| match folder {
            Folder::Files(folder) => Destination::Folder(folder),
            Folder::NumberedPuzzles => Destination::NumberedPuzzles,
        });
        let level = self.current().playlist_at(self.index).map(|it| Destination::Load(it, purpose));
        Next::Push(folder.or(level).unwrap_or(Destination::NewLevel))
    }
}

impl Screen for LevelList {
    fn listens_for(&self) -> Vec<Intent> {
        // Watching a puzzle would show its answer, and so would the editor.
        let others: &[_] =
            if self.current().has_puzzles() { &[] } else { &[Intent::Watch, Intent::Edit] };
        [&MENU_INTENTS[..], others, &[Intent::NextPage]].concat()
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Next {
        let before = (self.tab, self.index);
        let grid = Grid::of(context.viewport);
        self.scroll.handle(input);
        if let Some(purpose) = input.intent().and_then(Purpose::asked_by) {
            return self.open(purpose, context);
        }
        match (input, input.intent(), input.direction()) {
            (_, Some(Intent::Back), _) | (Input::Click(Button::Other, _), ..) => {
                context.cue(Cue::Back);
                return Next::BACK;
            }
            (_, Some(Intent::NextPage), _) => self.select(self.tab + 1, 0),
            (_, Some(Intent::First), _) => self.select(self.tab, 0),
            (_, Some(Intent::Last), _) => self.select(self.tab, usize::MAX),
            (_, _, Some((right, up))) => self.walk(right, up, grid.columns),
            (Input::Hover(point) | Input::Click(_, point), ..) => {
                if let Some(index) = self.index_under(point, grid) {
                    self.select(self.tab, index);
                    if let Input::Click(..) = input {
                        return self.open(Purpose::Play, context);
                    }
                } else if let Some(turn) = self.pager.turn(input) {
                    self.select(
                        (self.tab + self.tabs.len()).saturating_add_signed(turn as isize),
                        0,
                    );
                }
            }
            _ => {}
        }
        if (self.tab, self.index) != before {
            context.cue(Cue::Select);
        }
        self.fetch_cards(context);
        Next::Stay
    }

    fn update(&mut self, seconds: f64, context: &mut Context) -> Next {
        self.age += seconds;
        if let Some(index) = self.tabs[self.tab].take_listing(self.index, &context.jobs) {
            self.select(self.tab, index);
        }
        self.fetch_cards(context);
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        self.draw_view(canvas, context);
    }

    fn key_hints(&self, _context: &Context) -> Vec<KeyHint> {
        let tab = self.current();
        let mut key_hints = Vec::new();
        if tab.count() > 1 {
            key_hints.push(KeyHint::several(Intent::ARROWS, ""));
        }
        if self.tabs.len() > 1 {
            key_hints.push(KeyHint::keys_only(Intent::NextPage, "chapter"));
        }
        match tab.playlist_at(self.index) {
            None if tab.count() == 0 => {
                key_hints.push(KeyHint::new(Intent::Choose, "draw a level"))
            }
            None => key_hints.push(KeyHint::keys_only(Intent::Choose, "open")),
            Some(_) => key_hints.push(KeyHint::keys_only(Intent::Choose, "play")),
        }
        if tab.playlist_at(self.index).is_some() && !tab.has_puzzles() {
            key_hints
                .extend([KeyHint::new(Intent::Watch, "watch"), KeyHint::new(Intent::Edit, "edit")]);
        }
        key_hints.push(KeyHint::new(Intent::Back, "back"));
        key_hints
    }

    fn on_return(&mut self, reply: Option<Reply>, context: &mut Context) -> Next {
        if self.current().holding == Holding::SideLevels {
            let levels = Playlist::side_levels(self.current().world, &context.store.progress);
            self.tabs[self.tab].lengthen(levels);
        }
        if let Some(Reply::Reached(place)) = reply {
            self.go_to(place);
        }
        self.tabs[self.tab].refresh(&context.jobs);
        self.age = 0.0;
        Next::Stay
    }

    fn on_saves_brought_in(&mut self, context: &mut Context) {
        self.tabs[self.tab].refresh(&context.jobs);
    }

    fn holds_input(&self) -> bool {
        self.current().is_listing() && self.is_blank()
    }

    fn is_blank(&self) -> bool {
        self.age < UNNOTICED_SECONDS && self.current().is_reading()
    }
}
