//! Walks through folders to a level file, or to a folder of them.

use std::io;

use crate::canvas::{Backdrop, Canvas, Ink, Mood};
use crate::catalog::Playlist;
use crate::formats::counted;
use crate::host::{Folder, Host, Job, Listing, Location};
use crate::sound::Cue;
use crate::ui::widgets::{Item, MENU_INTENTS, Menu, Prompt, draw_headed_panel, draw_paragraph};
use crate::ui::{
    Context, Destination, Device, Input, Intent, KeyHint, Next, Purpose, Reply, Screen,
};
use crate::world::World;

/// Keys wait this long for a folder to be read. After that they act on the one that is shown.
const UNNOTICED_SECONDS: f64 = 0.15;

const ABOUT_FILES: &str = "A puzzle input in the eggs or the deltas format opens here, and so \
    does a level or a run in RON. It is read on this device, and sent nowhere.";

pub struct FilePicker {
    page: Page,
    setup: Setup,
    /// Reads the folder or the file that the player has asked for.
    reading: Job<Found>,
    seconds_reading: f64,
}

/// What decides the items that stand above the files.
#[derive(Clone, Copy)]
struct Setup {
    purpose: Purpose,
    /// A browser has its own file chooser, and no other folders to go to.
    is_in_browser: bool,
    can_drop_files: bool,
}

/// A folder, ready to be shown.
struct Page {
    folder: Location,
    subfolders: Vec<Location>,
    first_subfolder_row: usize,
    has_levels: bool,
    menu: Menu<FilePicker>,
}

enum Found {
    Folder(Page),
    OneFile(Location),
    Error(String),
}

impl FilePicker {
    /// With `Purpose::Edit` it lies over the editor, and the picked level replaces the one there.
    pub fn for_levels(purpose: Purpose, context: &Context) -> Self {
        let start = match purpose {
            Purpose::Edit => context.store.levels.clone(),
            _ => context.host().folder(Folder::Current),
        };
        Self::new(start, purpose, context)
    }

    pub fn for_saves(context: &Context) -> Self {
        Self::new(context.host().folder(Folder::Downloads), Purpose::Play, context)
    }

    /// Opens at `start` or, if that cannot be read, in the current folder.
    fn new(start: Location, purpose: Purpose, context: &Context) -> Self {
        let setup = Setup {
            purpose,
            is_in_browser: context.host().file_exchange().is_some(),
            can_drop_files: context.device == Device::Keyboard,
        };
        let page = Page::new(start.clone(), Listing::default(), &start, setup);
        let reading = context.jobs.start("Reading a folder", move |task| {
            let host = task.host();
            let current = host.folder(Folder::Current);
            read(host, &start, &start, setup)
                .or_else(|_| read(host, &current, &start, setup))
                .unwrap_or_else(|error| Found::error(&current, error))
        });
        Self { page, setup, reading, seconds_reading: 0.0 }
    }

    fn go_to(&mut self, place: Location, context: &Context) {
        let came_from = self.page.folder.clone();
        let setup = self.setup;
        self.seconds_reading = 0.0;
        self.reading = context.jobs.start("Reading a folder", move |task| {
            read(task.host(), &place, &came_from, setup)
                .unwrap_or_else(|error| Found::error(&place, error))
        });
    }

    fn go_up(&mut self, context: &mut Context) {
        if let Some(parent) = self.page.folder.parent() {
            self.go_to(parent, context);
        }
    }

    fn enter_selected_folder(&mut self, context: &mut Context) {
        if let Some(index) =
            self.page.menu.selected_row().checked_sub(self.page.first_subfolder_row)
            && let Some(folder) = self.page.subfolders.get(index)
        {
            context.cue(Cue::Select);
            self.go_to(folder.clone(), context);
        }
    }

    fn ask_for_path(&mut self, _context: &mut Context) -> Next {
        Next::dialog(Prompt::new(
            "Go to a folder or file",
            "",
            |picker: &mut Self, path, context| {
                picker.go_to(picker.page.folder.join(&path), context);
            },
        ))
    }

    fn open(&self, playlist: Playlist) -> Next {
        let purpose = self.setup.purpose;
        if purpose == Purpose::Edit {
            let entry = playlist.current().clone();
            let level = Playlist::single(entry.origin, entry.world);
            Next::back_then(Next::Replace(Destination::Load(level, purpose)))
        } else {
            Next::Push(Destination::Load(playlist, purpose))
        }
    }

    fn heading(&self, width: i32) -> String {
        if self.reading.is_running() && !self.holds_input() {
            return "Reading…".into();
        }
        if self.setup.is_in_browser {
            return "Open a file".into();
        }
        // The end of a long path says most about where it is.
        let path = self.page.folder.to_string();
        match path.chars().count().saturating_sub(width as usize / 6) {
            0 => path,
            excess => format!("…{}", path.chars().skip(excess).collect::<String>()),
        }
    }
}

impl Found {
    fn error(place: &Location, error: io::Error) -> Self {
        Self::Error(format!("{}: {error}", place.name()))
    }
}

fn read(
    host: &dyn Host,
    place: &Location,
    came_from: &Location,
    setup: Setup,
) -> io::Result<Found> {
    if host.stamp(place).is_some() {
        return Ok(Found::OneFile(place.clone()));
    }
    Ok(Found::Folder(Page::new(place.clone(), host.list(place)?, came_from, setup)))
}

impl Page {
    /// The cursor starts on the folder that the player `came_from`, or else on the first level.
    fn new(folder: Location, listing: Listing, came_from: &Location, setup: Setup) -> Self {
        let Listing { folders: subfolders, levels } = listing;
        let mut items = top_items(&folder, levels.len(), setup);

        let first_subfolder_row = items.len();
        for subfolder in &subfolders {
            let target = subfolder.clone();
            let item = Item::doing(subfolder.name(), move |picker: &mut FilePicker, context| {
                picker.go_to(target.clone(), context);
            });
            items.push(item.showing("folder"));
        }

        let first_level_row = items.len();
        if let Some(playlist) = Playlist::of_files(levels.iter().cloned()) {
            for (index, file) in levels.iter().enumerate() {
                let playlist = playlist.at(index);
                let open = move |picker: &mut FilePicker, _: &mut _| picker.open(playlist.clone());
                items.push(Item::new(file.name(), open));
            }
        }

        let mut menu = Menu::new(items);
        if let Some(index) = subfolders.iter().position(|subfolder| subfolder == came_from) {
            menu.select_row(first_subfolder_row + index);
        } else if !levels.is_empty() {
            menu.select_row(first_level_row);
        } else if !subfolders.is_empty() {
            menu.select_row(first_subfolder_row);
        }
        Self { folder, subfolders, first_subfolder_row, has_levels: !levels.is_empty(), menu }
    }
}

fn top_items(folder: &Location, level_count: usize, setup: Setup) -> Vec<Item<FilePicker>> {
    let mut items = Vec::new();
    if setup.is_in_browser {
        let remark = if setup.can_drop_files { "or drop them here" } else { "" };
        let choose = Item::new("→ Choose files…", move |_, _| Next::ChooseFiles(setup.purpose));
        items.push(choose.showing(remark));
    } else {
        if folder.parent().is_some() {
            items.push(Item::doing("↑ Folder above", FilePicker::go_up));
        }
        items.push(Item::new("→ Type a path", FilePicker::ask_for_path));
    }
    if setup.purpose != Purpose::Edit {
        items.push(Item::new("→ Paste a code or a level", |_, _| Next::OpenPasted));
        if level_count > 0 {
            let folder = folder.clone();
            let open =
                Item::opening("▶ Open this folder", move || Destination::Folder(folder.clone()));
            items.push(open.showing(counted(level_count as u64, "file")));
        }
    }
    items
}

impl Screen for FilePicker {
    fn listens_for(&self) -> Vec<Intent> {
        [&MENU_INTENTS[..], &[Intent::DeleteLetter]].concat()
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Next {
        match input.intent() {
            Some(Intent::Left | Intent::DeleteLetter) if !self.setup.is_in_browser => {
                self.go_up(context);
            }
            Some(Intent::Right) => self.enter_selected_folder(context),
            _ => {
                if let Some(action) = self.page.menu.handle(input, context) {
                    return action.run(self, context);
                }
            }
        }
        Next::Stay
    }

    fn update(&mut self, seconds: f64, context: &mut Context) -> Next {
        self.seconds_reading += seconds;
        match self.reading.take() {
            Some(Found::Folder(page)) => {
                context.jobs.discard(std::mem::replace(&mut self.page, page));
            }
            Some(Found::OneFile(file)) => {
                return self.open(Playlist::of_files([file]).expect("there is one file"));
            }
            Some(Found::Error(message)) => context.refuse(message),
            None => {}
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        Backdrop::of(World::Glacier).draw(canvas, Mood::default());
        let viewport = context.viewport;
        let area = viewport.body.inset(5).middle(if viewport.is_touched { 330 } else { 260 }, 300);
        let mut inside = draw_headed_panel(canvas, area, &self.heading(area.width));
        inside.width -= 1;
        self.page.menu.draw(canvas, inside, viewport);
        if self.setup.is_in_browser && !self.page.has_levels {
            inside.take_top(self.page.menu.height(1, viewport) + 6);
            draw_paragraph(canvas, inside.inset(3), ABOUT_FILES, Ink::Steel);
        }
    }

    fn key_hints(&self, _context: &Context) -> Vec<KeyHint> {
        let mut hints =
            vec![KeyHint::up_down("choose"), KeyHint::keys_only(Intent::Choose, "open")];
        if !self.setup.is_in_browser {
            hints.push(KeyHint::new(Intent::Left, "folder above"));
        }
        hints.push(KeyHint::new(Intent::Back, "back"));
        hints
    }

    fn on_return(&mut self, _reply: Option<Reply>, context: &mut Context) -> Next {
        // A browser's folder grows as the player hands files over.
        if self.setup.is_in_browser {
            self.go_to(self.page.folder.clone(), context);
        }
        Next::Stay
    }

    fn holds_input(&self) -> bool {
        self.reading.is_running() && self.seconds_reading < UNNOTICED_SECONDS
    }

    fn opens_files_for(&self) -> Purpose {
        self.setup.purpose
    }
}
