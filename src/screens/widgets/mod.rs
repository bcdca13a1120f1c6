//! The parts that menus and dialogs are made of.

mod day_strip;
mod dialog;
mod high_scores;
pub mod key_bar;
mod masthead;
mod medal;
mod menu;
mod notices;
pub mod options_page;
mod picker;
mod prompt;
pub mod touch_buttons;
pub mod words;

pub use day_strip::draw_day_strip;
pub use dialog::Dialog;
pub use high_scores::{HIGH_SCORES_WIDTH, draw_high_scores};
pub use masthead::draw_masthead;
pub use medal::{
    MEDAL_COUNTS_WIDTH, best_label, draw_medal_counts, draw_pip, draw_pip_or_gap, encore_condition,
    medal_name,
};
pub use menu::{Item, MENU_INTENTS, Menu, Pick, ROW_HEIGHT};
pub use notices::{Notices, RELOADED, draw_reload_error};
pub use picker::{Picked, Picker};
pub use prompt::{Answer, MOST_LETTERS, Prompt};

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

pub fn draw_headed_panel(canvas: &mut Canvas, area: Rect, heading: &str) {
    draw_panel(canvas, area);
    canvas.fill(Rect { height: HEADING_HEIGHT - 4, ..area.inset(1) }, Ink::Slate);
    let heading = ellipsised(heading, area.width - 12);
    Text::new(&heading, Ink::White).draw_centred(canvas, Point::new(area.centre().x, area.y + 4));
}

/// A whole screen that is one panel before a world's scenery.
pub fn draw_page(canvas: &mut Canvas, world: World, area: Rect, heading: &str) {
    Backdrop::of(world).draw(canvas, Mood::default());
    draw_headed_panel(canvas, area, heading);
}

/// Wraps `text` into `area`, cutting what does not fit.
pub fn draw_paragraph(canvas: &mut Canvas, area: Rect, text: &str, ink: Ink) {
    let lines = wrapped(text, area.width, (area.height / LINE_HEIGHT) as usize);
    for (row, line) in (0..).zip(&lines) {
        Text::new(line, ink).draw(canvas, area.corner().offset(0, row * LINE_HEIGHT));
    }
}

/// A bar filled to `share` of its width.
pub fn draw_bar(canvas: &mut Canvas, area: Rect, share: f64, ink: Ink) {
    canvas.fill(area.inset(-1), Ink::Black);
    canvas.fill(area, Ink::Slate);
    canvas
        .fill(Rect { width: (f64::from(area.width) * share.clamp(0.0, 1.0)) as i32, ..area }, ink);
}
