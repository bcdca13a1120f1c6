//! Finds how late the sound is, from taps in time with a beat that is heard and not seen.

use crate::canvas::{Canvas, Ink, LINE_HEIGHT, Rect, Text};
use crate::sound::{Music, Pulse, Track};
use crate::store::SoundDelay;
use crate::ui::widgets::{
    HEADING_HEIGHT, Item, Menu, draw_button, draw_page, draw_paragraph, paragraph_height,
};
use crate::ui::{Button, Context, Input, Intent, KeyHint, Next, Screen, Viewport};
use crate::world::World;

/// Longer than any delay, so that a tap can belong to only one beat.
const BEAT_SECONDS: f64 = 0.75;
/// A tap this much before a beat is an early one, and not a very late one.
const EARLIEST: f64 = 0.2;
const TAPS: usize = 8;
/// The middle half of the taps must lie within this many seconds.
const WIDEST_SPREAD: f64 = 0.08;
/// Those who tap along go on for a while after the last tap that was asked for.
const SECONDS_TO_STOP: f64 = 2.0 * BEAT_SECONDS;
const FLASH_SECONDS: f64 = 0.12;
const PAD_HEIGHT: i32 = 40;

const ASKING: &str = "Wireless speakers play late. To find how late, tap in time with the beat.";
const UNEVEN: &str = "Those taps were uneven. Listen for a moment, and try again.";
const CHECKING: &str = "The light should now flash on the beat. If not, change it or tap again.";
const SILENT: &str = "The music is off. Turn it up to hear the beat.";

pub struct DelayFinder {
    clock: f64,
    /// How long after its beat each tap came.
    taps: Vec<f64>,
    /// A tap is timed in the next update, as that update's seconds passed before the tap.
    is_tapped: bool,
    last_tap: f64,
    words: &'static str,
    dial: Menu<Self>,
}

impl DelayFinder {
    pub fn new(context: &Context) -> Self {
        Self {
            clock: 0.0,
            taps: Vec::new(),
            is_tapped: false,
            last_tap: f64::NEG_INFINITY,
            words: ASKING,
            dial: Menu::new(dial(context)),
        }
    }

    fn tap(&mut self, context: &mut Context) {
        let seconds_since_last_tap = self.clock - self.last_tap;
        self.last_tap = self.clock;
        if seconds_since_last_tap > SECONDS_TO_STOP {
            self.taps.clear();
            self.words = ASKING;
        }
        if self.taps.len() == TAPS {
            return;
        }
        // The beat is played early by the delay that is set already.
        let since_played = self.clock + context.settings().sound_delay.seconds();
        self.taps.push((since_played + EARLIEST).rem_euclid(BEAT_SECONDS) - EARLIEST);
        if self.taps.len() == TAPS {
            self.taps.sort_by(f64::total_cmp);
            match &self.taps[TAPS / 4..TAPS - TAPS / 4] {
                middle @ [first, .., last] if last - first <= WIDEST_SPREAD => {
                    let mean = middle.iter().sum::<f64>() / middle.len() as f64;
                    self.set(SoundDelay::nearest(mean), context);
                }
                _ => self.words = UNEVEN,
            }
        }
    }

    fn set(&mut self, delay: SoundDelay, context: &mut Context) {
        context.store.settings.change(move |settings| settings.sound_delay = delay);
        self.words = CHECKING;
    }
}

fn dial(context: &Context) -> Vec<Item<DelayFinder>> {
    let turn = |finder: &mut DelayFinder, notches, context: &mut Context| {
        if notches != 0 {
            finder.set(context.settings().sound_delay.turned(notches), context);
        }
        Next::Stay
    };
    vec![Item::dial("Delay", context.settings().sound_delay, turn)]
}

/// The panel, and the height of its words.
fn lay_out(viewport: Viewport) -> (Rect, i32) {
    let area = viewport.body.inset(3).middle(220, 0);
    let words = paragraph_height(ASKING, area.width - 14) + LINE_HEIGHT;
    let height = HEADING_HEIGHT + words + PAD_HEIGHT + viewport.row + 12;
    (viewport.body.middle(area.width, height), words)
}

impl Screen for DelayFinder {
    fn handle(&mut self, input: Input, context: &mut Context) -> Next {
        let dial_top = lay_out(context.viewport).0.bottom() - context.viewport.row - 4;
        match input {
            Input::Press(Intent::Choose) => self.is_tapped = true,
            Input::Click(Button::Main, point) if point.y < dial_top => self.is_tapped = true,
            _ => {
                if let Some(action) = self.dial.handle(input, context) {
                    return action.run(self, context);
                }
            }
        }
        Next::Stay
    }

    fn update(&mut self, seconds: f64, context: &mut Context) -> Next {
        self.clock += seconds;
        if std::mem::take(&mut self.is_tapped) {
            self.tap(context);
        }
        self.dial.set_items(dial(context));
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let viewport = context.viewport;
        let (area, words_height) = lay_out(viewport);
        let mut inside = draw_page(canvas, World::Night, area, "Sound delay");
        let is_silent = context.is_muted || context.settings().music.percent() == 0;
        let words = inside.take_top(words_height).narrowed(3).moved(0, 2);
        draw_paragraph(canvas, words, if is_silent { SILENT } else { self.words }, Ink::White);
        self.dial.draw(canvas, inside.take_bottom(viewport.row), viewport);

        let pad = inside.middle(inside.width, PAD_HEIGHT);
        let is_pressed = self.clock - self.last_tap < FLASH_SECONDS;
        draw_button(canvas, pad, if is_pressed { Ink::Slate } else { Ink::Deep });
        let label =
            context.label(Intent::Choose).map_or("Tap here".into(), |it| format!("Tap {it}"));
        Text::new(&label, Ink::White).draw_centred(canvas, pad.centre().offset(0, -12));
        let middle = pad.centre().offset(0, 7);
        // The beat is only shown once the delay is set, or the player would tap by eye.
        if self.words == CHECKING {
            let is_lit = self.clock % BEAT_SECONDS < FLASH_SECONDS;
            canvas.fill(Rect::around(middle, 12, 12), if is_lit { Ink::Gold } else { Ink::Black });
            return;
        }
        for index in 0..TAPS {
            let pip =
                Rect::around(middle.offset(10 * index as i32 - 5 * (TAPS as i32 - 1), 0), 6, 6);
            canvas.fill(pip, if index < self.taps.len() { Ink::Gold } else { Ink::Black });
        }
    }

    fn key_hints(&self, _context: &Context) -> Vec<KeyHint> {
        let tap = KeyHint::keys_only(Intent::Choose, "tap");
        vec![tap, KeyHint::left_right("change"), KeyHint::new(Intent::Back, "back")]
    }

    fn music(&self) -> Option<Music> {
        let tick = self.clock / BEAT_SECONDS;
        let ticks_per_second = 1.0 / BEAT_SECONDS;
        Some(Music {
            track: Track::Metronome,
            pulse: Some(Pulse { tick, ticks_per_second, streak: 0 }),
        })
    }

    fn is_moving(&self, context: &Context) -> bool {
        context.focused
    }

    fn follows_finger(&self) -> bool {
        true
    }
}
