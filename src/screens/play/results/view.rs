//! Drawing the results.

use super::{Emblem, REVEAL_SECONDS, Results, Review, Summary};
use crate::canvas::{
    Backdrop, CEREMONY_SECONDS, Canvas, Ink, LINE_HEIGHT, Mood, Point, Rank, Rect, SCREEN, Text,
    draw_ceremony, draw_medal, ellipsised, wrapped,
};
use crate::formats::counted;
use crate::round::Lapses;
use crate::rules::Medal;
use crate::screens::scene::{SidePanel, Timeline, lapse_ink};
use crate::screens::screen::Context;
use crate::screens::widgets::words::{compact, grouped};
use crate::screens::widgets::{HEADING_HEIGHT, ROW_HEIGHT, draw_headed_panel, medal_name};
use crate::solver::Lapse;

const AREA: Rect = Rect::new(24, 14, 272, 148);
/// With nothing under the figures.
const SHORT_HEIGHT: i32 = 78;
const BANNER: Rect = Rect { height: HEADING_HEIGHT - 4, ..AREA.inset(1) };
pub const MENU: Rect = Rect::new(190, 31, 101, 7 * ROW_HEIGHT);
const EMBLEM: Point = Point::new(60, 58);
const FIGURES: Rect = Rect::new(98, 35, 88, 70);
const TIMELINE: Rect = Rect::new(36, 119, 248, 2);
/// The score counts up for this long.
const COUNT_UP_SECONDS: f64 = 0.4;

impl Results {
    pub fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let still = context.settings().reduced_motion;
        let age = if still { CEREMONY_SECONDS } else { self.age - REVEAL_SECONDS };
        if self.age < REVEAL_SECONDS {
            return;
        }
        match self.summary.emblem {
            Emblem::Medal(Some(Medal::Gold)) => self.draw_gilded_panel(canvas, age),
            _ => {
                canvas.dim(SCREEN);
                canvas.dim(SidePanel::AREA);
                let height = if self.summary.shows_lapses || self.summary.remark.is_some() {
                    AREA.height
                } else {
                    SHORT_HEIGHT
                };
                draw_headed_panel(canvas, Rect { height, ..AREA }, &self.summary.heading);
            }
        }
        self.draw_emblem(canvas, age);
        self.draw_figures(canvas, age);
        self.sharing.as_ref().unwrap_or(&self.menu).draw(canvas);
        if self.summary.shows_lapses {
            self.draw_lapses(canvas);
        }
        self.summary.remark.iter().for_each(|remark| draw_line(canvas, 2, remark, Ink::Steel));
    }

    fn draw_gilded_panel(&self, canvas: &mut Canvas, age: f64) {
        let mood = Mood {
            seconds: age.min(CEREMONY_SECONDS),
            streak: Mood::FULL_STREAK,
            ..Mood::default()
        };
        Backdrop::of(self.world).draw(canvas, mood);
        draw_headed_panel(canvas, AREA, "");
        canvas.outline(AREA, Ink::Gold);
        canvas.fill(BANNER, Ink::Gold);
        let heading = ellipsised(&format!("Perfect!  {}", self.summary.heading), AREA.width - 12);
        Text::new(&heading, Ink::Black)
            .draw_centred(canvas, Point::new(AREA.centre().x, AREA.y + 4));
    }

    fn draw_emblem(&self, canvas: &mut Canvas, age: f64) {
        let (name, ink, below) = match &self.summary.emblem {
            Emblem::Figure(figure, words) => {
                let scale = if figure.len() <= 2 { 4 } else { 2 };
                Text::new(figure, Ink::Lime)
                    .scaled(scale)
                    .draw_centred(canvas, EMBLEM.offset(0, 10 - 7 * scale));
                (*words, Ink::Fog, 16)
            }
            Emblem::Medal(medal) => {
                let room =
                    Rect { y: BANNER.bottom(), height: AREA.height - HEADING_HEIGHT, ..BANNER };
                medal
                    .iter()
                    .for_each(|&medal| draw_ceremony(canvas, room, EMBLEM, rank_of(medal), age));
                draw_medal(canvas, EMBLEM, medal.map(rank_of), age);
                let (name, ink) = medal.map_or(("No medal", Ink::Steel), medal_name);
                (name, ink, 28)
            }
        };
        Text::new(name, ink).outlined().draw_centred(canvas, EMBLEM.offset(0, below));
    }

    fn draw_figures(&self, canvas: &mut Canvas, age: f64) {
        let Summary { score, out_of, news, figures, .. } = &self.summary;
        let headline =
            |score: u64| out_of.map_or(grouped(score), |optimum| format!("{score}/{optimum}"));
        let fits = Text::new(&headline(*score), Ink::White).scaled(2).width() <= FIGURES.width;
        let counted_up = headline((*score as f64 * (age / COUNT_UP_SECONDS).min(1.0)) as u64);
        Text::new(&counted_up, Ink::White)
            .scaled(if fits { 2 } else { 1 })
            .outlined()
            .draw(canvas, FIGURES.corner());

        if out_of.is_none() {
            let width = Text::new(&counted_up, Ink::White).scaled(2).width();
            Text::new("points", Ink::Fog).draw(canvas, FIGURES.corner().offset(width + 4, 7));
        }

        let mut top = FIGURES.y + 20;
        for (words, ink) in news {
            for line in wrapped(words, FIGURES.width, 2) {
                Text::new(&line, *ink).outlined().draw(canvas, Point::new(FIGURES.x, top));
                top += LINE_HEIGHT;
            }
        }
        for (label, value) in figures {
            Text::new(label, Ink::Fog).outlined().draw(canvas, Point::new(FIGURES.x, top + 2));
            Text::new(value, Ink::White).draw_right(canvas, Point::new(FIGURES.right(), top + 2));
            top += LINE_HEIGHT;
        }
    }

    fn draw_lapses(&self, canvas: &mut Canvas) {
        let timeline = Timeline { bar: TIMELINE, last_tick: self.run.state().now() };
        timeline.draw(canvas, self.run.state().now());
        match &self.review {
            Review::Finding(_) => draw_line(canvas, 0, "Reviewing your run…", Ink::Fog),
            Review::Failed => draw_line(canvas, 0, "This run could not be reviewed", Ink::Rose),
            Review::Found(lapses) => {
                timeline.draw_lapses(canvas, lapses, None);
                draw_line(canvas, 0, &tally(lapses, self.summary.lives_lost.is_some()), Ink::White);
                let costliest =
                    lapses.to_show().iter().take(3).filter(|lapse| lapse.cause.is_mistake());
                let name = |lapse: &Lapse| {
                    format!("{} −{}", lapse.cause.name(), compact(lapse.eggs.into()))
                };
                if let Some(&first) = lapses.to_show().first() {
                    draw_line(
                        canvas,
                        1,
                        &costliest.map(name).collect::<Vec<_>>().join("  ·  "),
                        lapse_ink(first),
                    );
                }
            }
        }
    }
}

/// One of the three lines under the timeline.
fn draw_line(canvas: &mut Canvas, line: i32, words: &str, ink: Ink) {
    let middle = Point::new(AREA.centre().x, TIMELINE.y + 8 + line * (LINE_HEIGHT + 1));
    Text::new(&ellipsised(words, AREA.width - 8), ink).draw_centred(canvas, middle);
}

fn tally(lapses: &Lapses, in_lives: bool) -> String {
    let (mistakes, by_luck) = (lapses.mistakes() as u64, u64::from(lapses.lost_by_luck()));
    let cost = match lapses.lost_by_mistake() {
        eggs if !in_lives => counted(eggs.into(), "egg"),
        1 => "1 life".into(),
        lives => format!("{lives} lives"),
    };
    let blamed = format!("{} cost {cost}", counted(mistakes, "lapse"));
    match (mistakes, by_luck) {
        (0, 0) => "No mistakes".into(),
        (0, _) => format!("No mistakes, but bad luck cost {}", counted(by_luck, "egg")),
        (_, 0) => blamed,
        _ => format!("{blamed}, bad luck {}", grouped(by_luck)),
    }
}

fn rank_of(medal: Medal) -> Rank {
    match medal {
        Medal::Bronze => Rank::Bronze,
        Medal::Silver => Rank::Silver,
        Medal::Gold => Rank::Gold,
    }
}
