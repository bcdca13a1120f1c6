//! Words on the field: what to do before time runs, and the count. None ever hides an egg.

use crate::canvas::{Canvas, Ink, Point, Rect, Text};
use crate::round::{Phase, Round};
use crate::scene::Scene;
use crate::ui::widgets::{draw_sign, sign_area};
use crate::ui::{Context, Device, Intent};

/// What the player should read before the round goes on, with the level's own `advice`.
pub fn instruction(round: &Round, advice: Option<&str>, context: &Context) -> Option<String> {
    match round.phase() {
        Phase::Choosing => Some(match context.device {
            Device::Touch => "Slide to a start, then tap the basket.".into(),
            _ => format!(
                "Choose a start, then press {}.",
                context.label(Intent::Confirm).unwrap_or_default()
            ),
        }),
        Phase::AwaitingKey { .. } => Some(advice.unwrap_or("Ready? Move to start.").into()),
        Phase::Running if round.pace().waits() && round.state().now() == 0 => {
            advice.map(String::from)
        }
        _ => None,
    }
}

/// Draws `words` on a sign in an empty part of the field. Returns false if there is none.
pub fn draw_in_field(canvas: &mut Canvas, scene: &Scene, round: &Round, words: &str) -> bool {
    let field = scene.area(round);
    let bounds = scene.layout.field;
    let width = (field.width - 6).clamp(150, 220).min(bounds.width);
    let sign = |centre| sign_area(canvas.area(), centre, width, words).inset(-2);
    let fits = |area: Rect| field.y <= area.y && canvas.is_clear_of_eggs(area);
    let Some(centre) = places_from_the_bottom(field).find(|&centre| fits(sign(centre))) else {
        return false;
    };
    draw_sign(canvas, centre, width, words, Ink::White);
    true
}

/// The count before play, or the sign of a rewind.
pub fn draw_count(canvas: &mut Canvas, round: &Round, scene: &Scene) {
    let sign = match round.phase() {
        Phase::Counting { .. } => round.beats_left().to_string(),
        Phase::Rewinding { .. } => "◀◀".into(),
        _ => return,
    };
    let field = scene.area(round);
    let places = places_from_the_bottom(field);
    draw_large(
        canvas,
        places.flat_map(|it| [0, -1, 1].map(|side| it.offset(side * field.width / 3, 0))),
        &sign,
        3,
        Ink::White,
    );
}

/// Draws large letters around the first of `centres` where they hide no egg.
pub fn draw_large(
    canvas: &mut Canvas,
    centres: impl IntoIterator<Item = Point>,
    words: &str,
    scale: i32,
    ink: Ink,
) {
    let text = Text::new(words, ink).scaled(scale).outlined();
    let area = |centre| Rect::around(centre, text.width() + 4, 7 * scale + 4);
    let is_free = |area: Rect| canvas.area().overlap(area) == area && canvas.is_clear_of_eggs(area);
    if let Some(centre) = centres.into_iter().find(|&centre| is_free(area(centre))) {
        text.draw_centred(canvas, centre.offset(0, -7 * scale / 2));
    }
}

/// A level usually opens with empty rows at the bottom.
fn places_from_the_bottom(field: Rect) -> impl Iterator<Item = Point> {
    let rows = (field.y + 14..field.bottom() - 34).rev().step_by(6);
    rows.map(move |y| Point::new(field.centre().x, y))
}
