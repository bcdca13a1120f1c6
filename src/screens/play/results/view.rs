//! Drawing the results.

use super::{CELEBRATION_SECONDS, Losses, REVEAL_SECONDS, Results, Standing};
use crate::canvas::{Canvas, Ink, LINE_HEIGHT, Point, Rect, SCREEN, Sprite, Text, scatter};
use crate::formats::counted;
use crate::level::Score;
use crate::round::Endless;
use crate::rules::Medal;
use crate::screens::scene::{SidePanel, Timeline, draw_burst};
use crate::screens::screen::Context;
use crate::screens::widgets::words::grouped;
use crate::screens::widgets::{ROW_HEIGHT, draw_headed_panel, medal_name, medal_sprite};
use crate::solver::{Blame, Loss};
use crate::store::HighScore;

const AREA: Rect = Rect::new(32, 17, 256, 140);
pub const MENU: Rect = Rect::new(180, 37, 102, 6 * ROW_HEIGHT);
const EMBLEM: Point = Point::new(62, 58);
const FIGURES: Rect = Rect::new(94, 39, 76, 66);
const TIMELINE: Rect = Rect::new(44, 119, 232, 2);

impl Results {
    pub fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let still = context.settings().reduced_motion;
        let age = if still { CELEBRATION_SECONDS } else { self.age - REVEAL_SECONDS };
        if age < 0.0 {
            return;
        }
        canvas.dim(SCREEN);
        canvas.dim(SidePanel::AREA);
        let heading = if self.ends_the_game() { "Game over" } else { &self.loaded.name };
        draw_headed_panel(canvas, AREA, heading);
        self.draw_figures(canvas);
        self.menu.draw(canvas);
        self.draw_losses(canvas);
        let (remark, ink) = self.remark(context);
        Text::new(&remark, ink)
            .draw_centred(canvas, Point::new(AREA.centre().x, AREA.bottom() - 15));
        match self.game() {
            Some(game) => draw_lives(canvas, game, self.round.lost()),
            None => draw_medal(canvas, self.round.medal(), age),
        }
    }

    fn score(&self) -> Score {
        self.round.state().score()
    }

    fn previous_best(&self) -> Option<Score> {
        if let Standing::Level { previous_best } = self.standing { previous_best } else { None }
    }

    fn ends_the_game(&self) -> bool {
        self.round.lives() == Some(0)
    }

    fn draw_figures(&self, canvas: &mut Canvas) {
        let optimum = self.loaded.solved.optimum();
        let headline = format!("{}/{optimum}", self.score());
        let large = Text::new(&headline, Ink::White).scaled(2);
        let mut top = FIGURES.y;
        if large.width() <= FIGURES.width {
            large.draw(canvas, FIGURES.corner());
            top += 20;
        }
        let rows = [
            ("Caught", Some(self.score())),
            ("Optimum", Some(optimum)),
            (
                "Fair score",
                self.loaded
                    .solved
                    .fair
                    .as_ref()
                    .map(|run| run.state().score())
                    .filter(|&fair| fair != optimum),
            ),
            ("Your best", self.previous_best().map(|best| best.max(self.score()))),
            ("All waves", self.game().map(|game| game.caught)),
        ];
        for (label, value) in rows.into_iter().filter_map(|(label, value)| Some((label, value?))) {
            Text::new(label, Ink::Fog).draw(canvas, Point::new(FIGURES.x, top));
            Text::new(&grouped(value.into()), Ink::White)
                .draw_right(canvas, Point::new(FIGURES.right(), top));
            top += LINE_HEIGHT;
        }
    }

    fn draw_losses(&self, canvas: &mut Canvas) {
        let timeline = Timeline { bar: TIMELINE, last_tick: self.loaded.level().last_tick() };
        timeline.draw(canvas, 0);
        let summary = match &self.losses {
            Losses::Finding(_) => "Reviewing your run…".into(),
            Losses::Failed => "This run could not be reviewed".into(),
            Losses::Found(losses) => {
                timeline.draw_losses(canvas, losses, None);
                summarise(losses)
            }
        };
        Text::new(&summary, Ink::White)
            .draw_centred(canvas, Point::new(AREA.centre().x, TIMELINE.y + 10));
    }

    fn remark(&self, context: &Context) -> (String, Ink) {
        let optimum = self.loaded.solved.optimum();
        let next_medal = Medal::ALL
            .into_iter()
            .rev()
            .filter(|medal| medal.needs(optimum) > self.score())
            .min_by_key(|medal| medal.needs(optimum));
        let goal = next_medal.map(|medal| {
            format!(
                "{} more for {}",
                medal.needs(optimum) - self.score(),
                medal_name(medal).0.to_lowercase()
            )
        });
        let is_new_best = self.previous_best().is_some_and(|best| self.score() > best);
        let is_this_game = |entry: &HighScore| {
            self.game()
                .is_some_and(|game| (&game.seed, game.assisted) == (&entry.seed, entry.assisted))
        };
        let assists: Vec<_> = self.assists.iter().map(|assist| assist.name()).collect();
        let rank = context.store.progress.high_scores().iter().position(is_this_game);
        match (goal, rank.filter(|_| self.ends_the_game())) {
            (_, Some(rank)) => (format!("Number {} in the high scores", rank + 1), Ink::Gold),
            _ if !assists.is_empty() => (format!("Assisted: {}", assists.join(", ")), Ink::Steel),
            _ if self.game().is_some() => {
                ("Each egg short of the optimum costs a life".into(), Ink::Steel)
            }
            (Some(goal), _) if is_new_best => (format!("A new best! {goal}"), Ink::Lime),
            (None, _) if is_new_best => ("A new best!".into(), Ink::Lime),
            (Some(goal), _) => (goal, Ink::Fog),
            (None, _) => ("Nobody could have caught more".into(), Ink::Gold),
        }
    }
}

fn summarise(losses: &[Loss]) -> String {
    let tally = |blame| {
        let of_kind = losses.iter().filter(|loss| loss.blame == blame);
        (of_kind.clone().count() as u64, u64::from(of_kind.map(|loss| loss.eggs).sum::<Score>()))
    };
    let ((mistakes, by_mistake), (_, by_luck)) = (tally(Blame::Mistake), tally(Blame::BadLuck));
    let blamed = format!("{} cost {}", counted(mistakes, "mistake"), counted(by_mistake, "egg"));
    match (mistakes, by_luck) {
        (0, 0) => "No mistakes".into(),
        (0, _) => format!("No mistakes, but bad luck cost {}", counted(by_luck, "egg")),
        (_, 0) => blamed,
        _ => format!("{blamed}, bad luck {}", grouped(by_luck)),
    }
}

fn draw_medal(canvas: &mut Canvas, medal: Option<Medal>, age: f64) {
    const DROP_SECONDS: f64 = 0.15;
    let drop = (10.0 * (1.0 - age / DROP_SECONDS).max(0.0)) as i32;
    medal_sprite(medal).draw(canvas, EMBLEM.offset(0, -drop));
    let (name, ink) = medal.map_or(("No medal", Ink::Steel), medal_name);
    Text::new(name, ink).draw_centred(canvas, EMBLEM.offset(0, 24));
    let Some(medal) = medal.filter(|_| (DROP_SECONDS..CELEBRATION_SECONDS).contains(&age)) else {
        return;
    };
    let rank = medal as u32 + 1;
    draw_burst(
        canvas,
        EMBLEM,
        age - DROP_SECONDS,
        12 * rank,
        90.0 + 25.0 * f64::from(rank),
        [ink, Ink::White],
    );
    for twinkle in 0..rank {
        let place = scatter((age * 6.0) as u32 * 4 + twinkle);
        let offset = |bits: u32| (bits % 41) as i32 - 20;
        Sprite::named("twinkle").draw(canvas, EMBLEM.offset(offset(place), offset(place >> 8)));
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
