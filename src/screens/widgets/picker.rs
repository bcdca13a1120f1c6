//! Walks through folders to a level file, or to a folder of them.

use std::io;
use std::path::{Path, PathBuf};

use super::{Answer, HEADING_HEIGHT, Item, Menu, Pick, Prompt, ROW_HEIGHT, draw_headed_panel};
use crate::canvas::{Canvas, Rect};
use crate::files::{self, name_of};
use crate::formats::counted;
use crate::input::Key;
use crate::screens::frame::{Input, Shell, Tip};

const AREA: Rect = Rect::new(30, 8, 260, 154);
const ROWS: Rect = Rect::new(AREA.x + 4, AREA.y + HEADING_HEIGHT, AREA.width - 9, 12 * ROW_HEIGHT);
/// The end of a long path says most about where it is.
const LONGEST_HEADING: usize = 44;

pub enum Picked {
    /// The levels of a folder, and the one among them that was picked.
    File(Vec<PathBuf>, usize),
    Folder(PathBuf),
    Nothing,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Row {
    Parent,
    Whole,
    Folder(usize),
    File(usize),
    Typed,
}

pub struct Picker {
    folder: PathBuf,
    folders: Vec<PathBuf>,
    files: Vec<PathBuf>,
    offers_folders: bool,
    menu: Menu<Row>,
    prompt: Option<Prompt>,
}

impl Picker {
    pub fn new(folder: &Path, offers_folders: bool, shell: &mut Shell) -> Self {
        let mut picker = Self {
            folder: folder.to_owned(),
            folders: Vec::new(),
            files: Vec::new(),
            offers_folders,
            menu: Menu::new(ROWS, Vec::new()),
            prompt: None,
        };
        picker.enter(folder, shell);
        picker
    }

    pub fn handle(&mut self, input: Input, shell: &mut Shell) -> Option<Picked> {
        if let Some(prompt) = &mut self.prompt {
            let answer = prompt.handle(input)?;
            self.prompt = None;
            let Answer::Given(text) = answer else { return None };
            let path = self.folder.join(text);
            if path.is_file() {
                return Some(Picked::File(vec![path], 0));
            }
            self.enter(&path, shell);
            return None;
        }
        let row = match (input.key(), self.menu.handle(input, shell)) {
            (_, Some(Pick::Chosen(row))) => row,
            (_, Some(Pick::Cancelled)) => return Some(Picked::Nothing),
            (Some(Key::Left | Key::Backspace), _) => Row::Parent,
            (Some(Key::Right), _) => {
                self.menu.selected().filter(|row| matches!(row, Row::Folder(_)))?
            }
            _ => return None,
        };
        match row {
            Row::Parent => self.enter(self.folder.clone().parent()?, shell),
            Row::Folder(index) => self.enter(&self.folders[index].clone(), shell),
            Row::Whole => return Some(Picked::Folder(self.folder.clone())),
            Row::File(index) => return Some(Picked::File(self.files.clone(), index)),
            Row::Typed => self.prompt = Some(Prompt::new("Go to a folder or file", "")),
        }
        None
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let path: Vec<_> = self.folder.to_string_lossy().chars().collect();
        let cut = path.len().saturating_sub(LONGEST_HEADING);
        let heading: String = (cut > 0).then_some(&'…').into_iter().chain(&path[cut..]).collect();
        draw_headed_panel(canvas, AREA, &heading);
        self.menu.draw(canvas);
        if let Some(prompt) = &self.prompt {
            prompt.draw(canvas);
        }
    }

    pub fn tips(&self) -> Vec<Tip> {
        if self.prompt.is_some() {
            return Prompt::tips();
        }
        let open = Tip::new(Key::Enter, "open");
        vec![
            Tip::upright("choose"),
            open,
            Tip::new(Key::Left, "folder above"),
            Tip::new(Key::Escape, "back"),
        ]
    }

    /// Shows `folder`, or stays and says why it cannot be read.
    fn enter(&mut self, folder: &Path, shell: &mut Shell) {
        let previous = self.folder.clone();
        if let Err(error) = self.read(folder) {
            shell.refuse(format!("{}: {error}", name_of(folder)));
        }
        let mut items = Vec::new();
        items.extend(self.folder.parent().map(|_| Item::new(Row::Parent, "↑ Folder above")));
        items.push(Item::new(Row::Typed, "→ Type a path"));
        if self.offers_folders && !self.files.is_empty() {
            items.push(
                Item::new(Row::Whole, "▶ Open this folder")
                    .showing(counted(self.files.len() as u64, "file")),
            );
        }
        let folders = self.folders.iter().enumerate();
        items.extend(
            folders.map(|(index, path)| {
                Item::new(Row::Folder(index), name_of(path)).showing("folder")
            }),
        );
        items.extend(
            self.files
                .iter()
                .enumerate()
                .map(|(index, path)| Item::new(Row::File(index), name_of(path))),
        );
        self.menu = Menu::new(ROWS, items);
        let came_from = self.folders.iter().position(|folder| *folder == previous);
        let first = if self.files.is_empty() { Row::Folder(0) } else { Row::File(0) };
        self.menu.select(came_from.map_or(first, Row::Folder));
    }

    fn read(&mut self, folder: &Path) -> io::Result<()> {
        let folder = std::path::absolute(folder)?;
        let paths = std::fs::read_dir(&folder)?.flatten().map(|entry| entry.path());
        let mut folders: Vec<_> =
            paths.filter(|path| path.is_dir() && !name_of(path).starts_with('.')).collect();
        folders.sort_by_cached_key(|path| name_of(path).to_lowercase());
        self.files = files::levels_in(&folder)?;
        (self.folder, self.folders) = (folder, folders);
        Ok(())
    }
}
