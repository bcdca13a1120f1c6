//! Walks through folders to a level file, or to a folder of them.

use std::io;

use super::{Answer, Item, MENU_INTENTS, Menu, Pick, Prompt, draw_headed_panel, draw_paragraph};
use crate::canvas::{Canvas, Ink};
use crate::catalog::Playlist;
use crate::formats::counted;
use crate::host::{Host, Job, Listing, Location};
use crate::ui::{Context, Device, Input, Intent, KeyHint, Viewport};

/// Keys wait this long for a folder to be read. After that they act on the one that is shown.
const UNNOTICED_SECONDS: f64 = 0.15;

const ABOUT_FILES: &str = "A puzzle input in the eggs or the deltas format opens here, and so \
    does a level or a run in RON. It is read on this device, and sent nowhere.";

pub enum Picked {
    /// The levels of a folder, standing at the one that was picked.
    Level(Playlist),
    Folder(Location),
    /// The code or the level on the clipboard.
    Pasted,
    /// Whatever the player picks in a browser's own chooser.
    Chooser,
    Nothing,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Row {
    Parent,
    Whole,
    Folder(usize),
    Level(usize),
    Typed,
    Pasted,
    Chooser,
}

/// A folder, ready to be shown.
struct Page {
    folder: Location,
    folders: Vec<Location>,
    levels: Option<Playlist>,
    menu: Menu<Row>,
}

enum Found {
    Page(Page),
    Level(Option<Playlist>),
    Error(String),
}

/// What there is to pick besides files.
#[derive(Clone, Copy)]
struct Offers {
    /// Whole folders, and what is pasted.
    folders: bool,
    /// A browser's chooser, in place of ways to other folders.
    chooser: bool,
    drop: bool,
}

pub struct Picker {
    page: Page,
    offers: Offers,
    /// A place that is being looked at, and for how many seconds.
    looking: Job<Found>,
    waited: f64,
    prompt: Option<Prompt>,
}

impl Picker {
    /// Opens at the first of `folders` that can be read.
    pub fn new(folders: Vec<Location>, offers_folders: bool, context: &Context) -> Self {
        let offers = Offers {
            folders: offers_folders,
            chooser: context.host().file_exchange().is_some(),
            drop: context.device == Device::Keyboard,
        };
        let page = Page::new(folders[0].clone(), Listing::default(), None, offers);
        let mut picker = Self { page, offers, looking: Job::default(), waited: 0.0, prompt: None };
        picker.go_to(folders, context);
        picker
    }

    /// A browser's folder grows as files are handed over.
    pub fn refresh(&mut self, context: &Context) {
        if self.offers.chooser {
            self.go_to(vec![self.page.folder.clone()], context);
        }
    }

    pub fn intents(&self) -> Vec<Intent> {
        match self.prompt {
            Some(_) => Prompt::INTENTS.into(),
            None => [&MENU_INTENTS[..], &[Intent::DeleteLetter]].concat(),
        }
    }

    pub fn holds_input(&self) -> bool {
        self.looking.is_running() && self.waited < UNNOTICED_SECONDS
    }

    pub fn handle(&mut self, input: Input, context: &mut Context) -> Option<Picked> {
        if let Some(prompt) = &mut self.prompt {
            if let Answer::Given(text) = prompt.handle(input)? {
                self.go_to(vec![self.page.folder.join(&text)], context);
            }
            self.prompt = None;
            return None;
        }
        let Page { folder, folders, levels, menu } = &mut self.page;
        let row = match (input.intent(), menu.handle(input, context)) {
            (_, Some(Pick::Chosen(row))) => row,
            (_, Some(Pick::Cancelled)) => return Some(Picked::Nothing),
            (Some(Intent::Left | Intent::DeleteLetter), _) if !self.offers.chooser => Row::Parent,
            (Some(Intent::Right), _) => {
                menu.selected().filter(|row| matches!(row, Row::Folder(_)))?
            }
            _ => return None,
        };
        let place = match row {
            Row::Parent => folder.parent()?,
            Row::Folder(index) => folders[index].clone(),
            Row::Whole => return Some(Picked::Folder(folder.clone())),
            Row::Level(index) => return Some(Picked::Level(levels.as_ref()?.at(index))),
            Row::Pasted => return Some(Picked::Pasted),
            Row::Chooser => return Some(Picked::Chooser),
            Row::Typed => {
                self.prompt = Some(Prompt::new("Go to a folder or file", ""));
                return None;
            }
        };
        self.go_to(vec![place], context);
        None
    }

    pub fn update(&mut self, seconds: f64, context: &mut Context) -> Option<Picked> {
        self.waited += seconds;
        match self.looking.take()? {
            Found::Page(page) => context.jobs.discard(std::mem::replace(&mut self.page, page)),
            Found::Level(playlist) => return playlist.map(Picked::Level),
            Found::Error(message) => context.refuse(message),
        }
        None
    }

    pub fn draw(&self, canvas: &mut Canvas, viewport: Viewport) {
        let area = viewport.body.inset(5).middle(if viewport.is_touched { 330 } else { 260 }, 300);
        // The end of a long path says most about where it is.
        let path: Vec<_> = self.page.folder.to_string().chars().collect();
        let cut = path.len().saturating_sub(area.width as usize / 6);
        let heading: String = (cut > 0).then_some(&'…').into_iter().chain(&path[cut..]).collect();
        let is_slow = self.looking.is_running() && !self.holds_input();
        let heading = if self.offers.chooser { "Open a file" } else { &heading };
        let mut inside =
            draw_headed_panel(canvas, area, if is_slow { "Reading…" } else { heading });
        inside.width -= 1;
        self.page.menu.draw(canvas, inside, viewport);
        if self.offers.chooser && self.page.levels.is_none() {
            inside.take_top(self.page.menu.height(1, viewport) + 6);
            draw_paragraph(canvas, inside.inset(3), ABOUT_FILES, Ink::Steel);
        }
        if let Some(prompt) = &self.prompt {
            prompt.draw(canvas, viewport);
        }
    }

    pub fn key_hints(&self) -> Vec<KeyHint> {
        if self.prompt.is_some() {
            return Prompt::key_hints();
        }
        let above = (!self.offers.chooser).then(|| KeyHint::new(Intent::Left, "folder above"));
        let key_hints = [KeyHint::upright("choose"), KeyHint::for_keys(Intent::Choose, "open")];
        key_hints.into_iter().chain(above).chain([KeyHint::new(Intent::Back, "back")]).collect()
    }

    fn go_to(&mut self, places: Vec<Location>, context: &Context) {
        let (came_from, offers) = (self.page.folder.clone(), self.offers);
        let job = context.jobs.start("Reading a folder", move |task| {
            let mut found = Found::Level(None);
            for place in places {
                match look_at(task.host(), &place, &came_from, offers) {
                    Ok(found) => return found,
                    Err(error) => found = Found::Error(format!("{}: {error}", place.name())),
                }
            }
            found
        });
        (self.looking, self.waited) = (job, 0.0);
    }
}

fn look_at(
    host: &dyn Host,
    place: &Location,
    came_from: &Location,
    offers: Offers,
) -> io::Result<Found> {
    Ok(match host.stamp(place) {
        Some(_) => Found::Level(Playlist::of_files([place.clone()])),
        None => Found::Page(Page::new(place.clone(), host.list(place)?, Some(came_from), offers)),
    })
}

impl Page {
    fn new(
        folder: Location,
        listing: Listing,
        came_from: Option<&Location>,
        offers: Offers,
    ) -> Self {
        let Listing { folders, levels } = listing;
        let mut items = Vec::new();
        if offers.chooser {
            items.push(Item::new(Row::Chooser, "→ Choose files…").showing(if offers.drop {
                "or drop them here"
            } else {
                ""
            }));
        } else {
            items.extend(folder.parent().map(|_| Item::new(Row::Parent, "↑ Folder above")));
            items.push(Item::new(Row::Typed, "→ Type a path"));
        }
        items.extend(offers.folders.then(|| Item::new(Row::Pasted, "→ Paste a code or a level")));
        if offers.folders && !levels.is_empty() {
            let count = counted(levels.len() as u64, "file");
            items.push(Item::new(Row::Whole, "▶ Open this folder").showing(count));
        }
        let inner =
            |(index, inner): (usize, &Location)| Item::new(Row::Folder(index), inner.name());
        items.extend(folders.iter().enumerate().map(inner).map(|item| item.showing("folder")));
        items.extend(
            levels
                .iter()
                .enumerate()
                .map(|(index, file)| Item::new(Row::Level(index), file.name())),
        );

        let mut menu = Menu::new(items);
        let first = if levels.is_empty() { Row::Folder(0) } else { Row::Level(0) };
        menu.select(
            folders.iter().position(|inner| Some(inner) == came_from).map_or(first, Row::Folder),
        );
        Self { folder, folders, levels: Playlist::of_files(levels), menu }
    }
}
