//! Drawing the results.

use super::{REVEAL_SECONDS, Results, Review, Standing};
use crate::canvas::{
    CEREMONY_SECONDS, Canvas, Ink, LINE_HEIGHT, Point, Rank, Rect, SCREEN, Text, draw_ceremony,
    draw_medal, ellipsised,
};
use crate::formats::counted;
use crate::level::Score;
use crate::round::{Endless, Lapses};
use crate::rules::Medal;
use crate::screens::scene::{SidePanel, Timeline, lapse_ink};
use crate::screens::screen::Context;
use crate::screens::widgets::words::{compact, grouped};
use crate::screens::widgets::{
    HEADING_HEIGHT, ROW_HEIGHT, draw_headed_panel, draw_paragraph, medal_name,
};
use crate::solver::Lapse;
use crate::store::HighScore;

const AREA: Rect = Rect::new(24, 14, 272, 148);
const BANNER: Rect = Rect { height: HEADING_HEIGHT - 4, ..AREA.inset(1) };
pub const MENU: Rect = Rect::new(190, 33, 101, 6 * ROW_HEIGHT);
const EMBLEM: Point = Point::new(60, 58);
const FIGURES: Rect = Rect::new(98, 35, 88, 70);
const TIMELINE: Rect = Rect::new(36, 119, 248, 2);
/// The score counts up for this long.
const COUNT_UP_SECONDS: f64 = 0.4;

impl Results {
    pub fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let still = context.settings().reduced_motion;
        let age = if still { CEREMONY_SECONDS } else { self.age - REVEAL_SECONDS };
        if age < 0.0 {
            return;
        }
        // A perfect run keeps the lights on.
        let is_gold = self.medal() == Some(Medal::Gold);
        canvas.dim(if is_gold { SidePanel::AREA } else { SCREEN });
        canvas.dim(SidePanel::AREA);
        draw_headed_panel(
            canvas,
            AREA,
            if self.ends_the_game() { "Game over" } else { &self.loaded.name },
        );
        if is_gold {
            canvas.outline(AREA, Ink::Gold);
            canvas.fill(BANNER, Ink::Gold);
            let heading = ellipsised(&format!("Perfect!  {}", self.loaded.name), AREA.width - 12);
            Text::new(&heading, Ink::Black)
                .draw_centred(canvas, Point::new(AREA.centre().x, AREA.y + 4));
        }
        self.draw_emblem(canvas, age);
        self.draw_figures(canvas, age, context);
        self.menu.draw(canvas);
        self.draw_lapses(canvas);
        let assists: Vec<_> = self.assists.iter().map(|assist| assist.name()).collect();
        if !assists.is_empty() {
            draw_line(canvas, 2, &format!("Assisted: {}", assists.join(", ")), Ink::Steel);
        }
    }

    fn score(&self) -> Score {
        self.round.state().score()
    }

    /// Only a whole level wins one.
    fn medal(&self) -> Option<Medal> {
        self.round.medal().filter(|_| matches!(self.standing, Standing::Level { .. }))
    }

    fn ends_the_game(&self) -> bool {
        self.round.lives() == Some(0)
    }

    fn draw_emblem(&self, canvas: &mut Canvas, age: f64) {
        let (name, ink) = match &self.standing {
            Standing::Endless(game) => return draw_lives(canvas, game, self.round.lost()),
            Standing::EndedEarly => {
                let optimum = u64::from(self.loaded.solved.optimum());
                let percent = (100 * u64::from(self.score())).checked_div(optimum).unwrap_or(100);
                Text::new(&format!("{percent}%"), Ink::Lime)
                    .scaled(2)
                    .draw_centred(canvas, EMBLEM.offset(0, -10));
                ("so far", Ink::Fog)
            }
            Standing::Level { .. } => {
                let rank = self.medal().map(rank_of);
                let room = Rect::new(
                    AREA.x + 1,
                    BANNER.bottom(),
                    FIGURES.x - AREA.x - 3,
                    TIMELINE.y - 9 - BANNER.bottom(),
                );
                rank.into_iter().for_each(|rank| draw_ceremony(canvas, room, EMBLEM, rank, age));
                draw_medal(canvas, EMBLEM, rank, age);
                self.medal().map_or(("No medal", Ink::Steel), medal_name)
            }
        };
        Text::new(name, ink).outlined().draw_centred(canvas, EMBLEM.offset(0, 28));
    }

    /// The score, then what matters most about it, then any figure that has not been said.
    fn draw_figures(&self, canvas: &mut Canvas, age: f64, context: &Context) {
        let (score, optimum) = (self.score(), self.loaded.solved.optimum());
        let fits = |scale| {
            Text::new(&format!("{score}/{optimum}"), Ink::White).scaled(scale).width()
                <= FIGURES.width
        };
        let counted_up = (f64::from(score) * (age / COUNT_UP_SECONDS).min(1.0)) as Score;
        Text::new(&format!("{counted_up}/{optimum}"), Ink::White)
            .scaled(if fits(2) { 2 } else { 1 })
            .draw(canvas, FIGURES.corner());

        let mut top = FIGURES.y + 20;
        for (words, ink) in self.news(context) {
            let lines = if Text::new(&words, ink).width() > FIGURES.width { 2 } else { 1 };
            draw_paragraph(
                canvas,
                Rect { y: top, height: lines * LINE_HEIGHT, ..FIGURES },
                &words,
                ink,
            );
            top += lines * LINE_HEIGHT;
        }
        let fair = self.loaded.solved.fair.as_ref().map(|run| run.state().score());
        let rows = [
            ("Your best", self.previous_best().filter(|&best| best > score)),
            ("Fair score", fair.filter(|&fair| fair != optimum)),
            ("All waves", self.game().map(|game| game.caught).filter(|&caught| caught != score)),
        ];
        for (label, value) in rows.into_iter().filter_map(|(label, value)| Some((label, value?))) {
            Text::new(label, Ink::Fog).draw(canvas, Point::new(FIGURES.x, top + 2));
            Text::new(&compact(value.into()), Ink::White)
                .draw_right(canvas, Point::new(FIGURES.right() - 6, top + 2));
            top += LINE_HEIGHT;
        }
    }

    fn previous_best(&self) -> Option<Score> {
        if let Standing::Level { previous_best } = self.standing { previous_best } else { None }
    }

    fn news(&self, context: &Context) -> Vec<(String, Ink)> {
        let (score, optimum) = (self.score(), self.loaded.solved.optimum());
        match &self.standing {
            Standing::EndedEarly => {
                vec![(
                    format!("Against the best play to tick {}", grouped(self.round.state().now())),
                    Ink::Fog,
                )]
            }
            Standing::Endless(game) => {
                let is_this_game = |entry: &HighScore| {
                    (&game.seed, game.assisted) == (&entry.seed, entry.assisted)
                };
                let rank = context.store.progress.high_scores().iter().position(is_this_game);
                let rank = rank.filter(|_| self.ends_the_game());
                rank.map(|rank| (format!("Number {} in the high scores", rank + 1), Ink::Gold))
                    .into_iter()
                    .collect()
            }
            Standing::Level { previous_best } => {
                let gain = previous_best.filter(|&best| score > best).map(|best| score - best);
                let new_best = gain
                    .map(|gain| (format!("A new best, by {}!", compact(gain.into())), Ink::Lime));
                let missed =
                    Medal::ALL.into_iter().rev().filter(|medal| medal.needs(optimum) > score);
                let goal = match missed.min_by_key(|medal| medal.needs(optimum)) {
                    Some(medal) => {
                        let ((name, ink), more) = (medal_name(medal), medal.needs(optimum) - score);
                        (format!("{} more for {}", compact(more.into()), name.to_lowercase()), ink)
                    }
                    None => ("Nobody could have caught more".into(), Ink::Gold),
                };
                new_best.into_iter().chain([goal]).collect()
            }
        }
    }

    fn draw_lapses(&self, canvas: &mut Canvas) {
        let timeline = Timeline { bar: TIMELINE, last_tick: self.loaded.level().last_tick() };
        timeline.draw(canvas, self.round.state().now());
        match &self.review {
            Review::Finding(_) => draw_line(canvas, 0, "Reviewing your run…", Ink::Fog),
            Review::Failed => draw_line(canvas, 0, "This run could not be reviewed", Ink::Rose),
            Review::Found(lapses) => {
                timeline.draw_lapses(canvas, lapses, None);
                draw_line(canvas, 0, &summary(lapses), Ink::White);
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

fn summary(lapses: &Lapses) -> String {
    let (mistakes, by_luck) = (lapses.mistakes() as u64, u64::from(lapses.lost_by_luck()));
    let blamed = format!(
        "{} cost {}",
        counted(mistakes, "lapse"),
        counted(lapses.lost_by_mistake().into(), "egg")
    );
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

fn draw_lives(canvas: &mut Canvas, game: &Endless, lost: Score) {
    let ink = if game.lives > 0 { Ink::Rose } else { Ink::Slate };
    Text::new("♥", ink).scaled(6).draw_centred(canvas, EMBLEM.offset(0, -24));
    let lives = if game.lives == 1 { "1 life".into() } else { format!("{} lives", game.lives) };
    Text::new(&lives, Ink::White).draw_centred(canvas, EMBLEM.offset(0, 18));
    if lost > 0 && game.lives > 0 {
        Text::new(&format!("−{lost}"), Ink::Rose)
            .draw_centred(canvas, EMBLEM.offset(0, 18 + LINE_HEIGHT));
    }
}
