//! Words over the field: what to do before time runs, the count, and each new wave.

use crate::canvas::{Canvas, Ink, Point, Rect, Text};
use crate::round::{Phase, Round};
use crate::scene::Scene;
use crate::ui::widgets::draw_sign;
use crate::ui::{Context, Device, Intent};

/// A sign is no narrower than this, however narrow the field.
const NARROWEST: i32 = 150;
/// A level opens with empty rows at the bottom, so that is where words go.
fn low_in(field: Rect, scene: &Scene) -> Point {
    Point::new(field.centre().x, field.bottom() - scene.camera.cell().min(12) - 24)
}

/// Clear of the eggs that land first, and of the scoreboard.
pub fn middle_of(field: Rect) -> Point {
    field.centre().offset(0, -field.height / 14)
}

pub fn draw_large(canvas: &mut Canvas, middle: Point, words: &str, scale: i32, ink: Ink) {
    Text::new(words, ink).scaled(scale).outlined().draw_centred(canvas, middle);
}

/// Whatever the round is waiting for, with any `advice`.
pub fn draw_phase(
    canvas: &mut Canvas,
    round: &Round,
    scene: &Scene,
    advice: Option<&str>,
    context: &Context,
) {
    let (field, now) = (scene.area(round), round.state().now());
    let low = low_in(field, scene);
    // A drill or a file may begin with its first eggs just where the words would be.
    let covered = (field.bottom() - low.y) / scene.camera.cell();
    let is_clear = round.level().eggs_landing(now + 1..=now + covered as u64).is_empty();
    let place = if is_clear { low } else { middle_of(field) };
    let note = |canvas: &mut Canvas, words: &str| {
        if !words.is_empty() {
            draw_sign(canvas, place, (field.width - 6).clamp(NARROWEST, 220), words, Ink::White);
        }
    };
    match (round.phase(), advice) {
        (Phase::Choosing, _) => {
            let key = context.label(Intent::Confirm).unwrap_or_default();
            let how = match context.device {
                Device::Touch => "Slide to where you want to start, then tap the basket.".into(),
                _ => format!("Choose where to start, then press {key}."),
            };
            note(canvas, &advice.map_or(how.clone(), |advice| format!("{advice} {how}")));
        }
        (Phase::AwaitingKey { .. }, Some(advice)) => note(canvas, advice),
        (Phase::AwaitingKey { .. }, None) => note(canvas, "Ready? Move to start."),
        (Phase::Counting { .. }, _) => {
            draw_large(canvas, low.offset(0, -8), &round.beats_left().to_string(), 3, Ink::White)
        }
        (Phase::Rewinding { .. }, _) => draw_large(canvas, low.offset(0, -8), "◀◀", 3, Ink::White),
        (Phase::Running, Some(advice)) if round.pace().waits() && round.state().now() == 0 => {
            note(canvas, advice)
        }
        (Phase::Running | Phase::Over, _) => {}
    }
}
