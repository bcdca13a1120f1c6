//! The parts that menus and dialogs are made of.

mod day_strip;
mod dialog;
mod game_title;
mod high_scores;
mod item;
pub mod key_bar;
mod medal;
mod menu;
mod notices;
pub mod options_page;
mod pager;
mod prompt;
mod scroll;
pub mod touch_bar;
pub mod words;

pub use day_strip::draw_day_strip;
pub use dialog::Dialog;
pub use game_title::draw_game_title;
pub use high_scores::{HIGH_SCORES_HEIGHT, draw_high_scores};
pub use item::{Action, Item};
pub use medal::{
    MEDAL_COUNTS_WIDTH, best_label, draw_difficulty, draw_egg, draw_eggs_won, draw_medal_counts,
    draw_pip, draw_pip_or_gap, medal_name,
};
pub use menu::{MENU_INTENTS, Menu};
pub use notices::{Notices, RELOADED};
pub use pager::Pager;
pub use prompt::{MOST_LETTERS, Prompt};
pub use scroll::Scroll;

use crate::canvas::{
    Backdrop, Canvas, Ink, LINE_HEIGHT, Mood, Point, Rect, Text, ellipsised, wrapped,
};
use crate::world::World;

/// The height that a panel's heading takes.
pub const HEADING_HEIGHT: i32 = 17;

pub fn draw_panel(canvas: &mut Canvas, area: Rect) {
    canvas.fill_rounded(area.inset(-1), Ink::Black);
    canvas.fill_rounded(area, Ink::Slate);
    canvas.fill(area.inset(1), Ink::Night);
}

/// Something for a finger to press.
pub fn draw_button(canvas: &mut Canvas, area: Rect, ink: Ink) {
    canvas.fill_rounded(area, Ink::Black);
    canvas.fill_rounded(Rect { height: area.height - 1, ..area }, ink);
}

/// Returns the area inside it.
pub fn draw_headed_panel(canvas: &mut Canvas, area: Rect, heading: &str) -> Rect {
    draw_panel(canvas, area);
    canvas.fill(Rect { height: HEADING_HEIGHT - 4, ..area.inset(1) }, Ink::Slate);
    let heading = ellipsised(heading, area.width - 12);
    Text::new(&heading, Ink::White).draw_centred(canvas, Point::new(area.centre().x, area.y + 4));
    Rect {
        y: area.y + HEADING_HEIGHT,
        height: area.height - HEADING_HEIGHT - 4,
        ..area.narrowed(4)
    }
}

/// A whole screen that is one panel before a world's scenery.
pub fn draw_page(canvas: &mut Canvas, world: World, area: Rect, heading: &str) -> Rect {
    Backdrop::of(world).draw(canvas, Mood::default());
    draw_headed_panel(canvas, area, heading)
}

/// Wraps `text` into `area`, cutting what does not fit.
pub fn draw_paragraph(canvas: &mut Canvas, area: Rect, text: &str, ink: Ink) {
    let lines = wrapped(text, area.width, (area.height / LINE_HEIGHT) as usize);
    for (row, line) in (0..).zip(&lines) {
        Text::new(line, ink).draw(canvas, area.corner().offset(0, row * LINE_HEIGHT));
    }
}

/// The same, with each line in the middle and a black edge, to be read over anything.
pub fn draw_centred(canvas: &mut Canvas, area: &mut Rect, text: &str, ink: Ink) {
    for line in wrapped(text, area.width, (area.height / LINE_HEIGHT).max(1) as usize) {
        let row = area.take_top(LINE_HEIGHT);
        Text::new(&line, ink).outlined().draw_centred(canvas, Point::new(row.centre().x, row.y));
    }
}

pub fn paragraph_height(text: &str, width: i32) -> i32 {
    const MOST_LINES: usize = 9;
    wrapped(text, width, MOST_LINES).len() as i32 * LINE_HEIGHT
}

/// Words on a small panel around `centre`, no wider than `width`, and moved to stay on the screen.
pub fn draw_sign(canvas: &mut Canvas, centre: Point, width: i32, text: &str, ink: Ink) -> Rect {
    let lines = sign_lines(canvas.area(), width, text);
    let area = sign_area(canvas.area(), centre, width, text);
    draw_panel(canvas, area);
    for (row, line) in (0..).zip(&lines) {
        Text::new(line, ink)
            .draw_centred(canvas, Point::new(area.centre().x, area.y + 4 + row * LINE_HEIGHT));
    }
    area
}

/// What `draw_sign` would cover.
pub fn sign_area(screen: Rect, centre: Point, width: i32, text: &str) -> Rect {
    let lines = sign_lines(screen, width, text);
    let widest = lines.iter().map(|line| Text::new(line, Ink::White).width()).max().unwrap_or(0);
    let area = Rect::around(centre, widest + 10, lines.len() as i32 * LINE_HEIGHT + 5);
    let screen = screen.inset(3);
    Rect {
        x: area.x.min(screen.right() - area.width).max(screen.x),
        y: area.y.max(screen.y),
        ..area
    }
}

fn sign_lines(screen: Rect, width: i32, text: &str) -> Vec<String> {
    wrapped(text, width.min(screen.width - 6) - 8, 6)
}

/// A bar filled to `share` of its width.
pub fn draw_bar(canvas: &mut Canvas, area: Rect, share: f64, ink: Ink) {
    canvas.fill(area.inset(-1), Ink::Black);
    canvas.fill(area, Ink::Slate);
    canvas
        .fill(Rect { width: (f64::from(area.width) * share.clamp(0.0, 1.0)) as i32, ..area }, ink);
}
