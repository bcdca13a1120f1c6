//! Drawing the results.

use super::{Emblem, REVEAL_SECONDS, Results};
use crate::canvas::{
    CEREMONY_SECONDS, Canvas, Ink, LINE_HEIGHT, Mood, Rank, Rect, Text, draw_ceremony,
    draw_confetti, draw_medal,
};
use crate::round::Mistakes;
use crate::rules::Medal;
use crate::scene::{Poster, Subject};
use crate::ui::widgets::words::{group_in_words, grouped};
use crate::ui::widgets::{
    HEADING_HEIGHT, draw_headed_panel, draw_panel, draw_paragraph, medal_name, paragraph_height,
};
use crate::ui::{Context, Viewport};

const EMBLEM: Rect = Rect::new(0, 0, 56, 46);
const LINES: i32 = 4;
/// The score counts up for this long.
const COUNT_UP_SECONDS: f64 = 0.4;

struct Places {
    poster: Rect,
    card: Rect,
    /// On the card, or else on a panel of its own.
    menu: Rect,
}

impl Results {
    pub fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let still = context.settings().reduced_motion;
        let age = if still {
            CEREMONY_SECONDS
        } else {
            (self.age - REVEAL_SECONDS).min(CEREMONY_SECONDS)
        };
        let (viewport, places) = (context.viewport, self.places(context.viewport));
        let is_gold = matches!(self.summary.emblem, Emblem::Medal(Some(Medal::Gold)));
        let mood = Mood {
            seconds: age,
            streak: if is_gold { Mood::FULL_STREAK } else { 0 },
            ..Mood::default()
        };
        let subject = Subject {
            level: self.loaded.level(),
            ticks: 0..=self.run.state().now(),
            routes: &[(self.run.route(), Ink::White)],
            lost: self.mistakes().map_or(&[], Mistakes::lost_eggs),
        };
        Poster::new(subject, places.poster).draw(canvas, self.world, mood);
        if is_gold {
            draw_confetti(canvas, age);
        }
        let mut inside = draw_headed_panel(canvas, places.card, &self.summary.heading);
        if is_gold {
            canvas.outline(places.card, Ink::Gold);
        }
        if viewport.is_narrow() {
            draw_panel(canvas, places.menu.inset(-3));
        } else {
            inside.take_bottom(places.menu.height);
        }
        self.draw_card(canvas, inside, viewport, age);
        self.menu.draw(canvas, places.menu, viewport);
    }

    fn places(&self, viewport: Viewport) -> Places {
        let mut rest = viewport.body.inset(3);
        if viewport.is_narrow() {
            let card = rest.take_top(HEADING_HEIGHT + 22 + LINES * LINE_HEIGHT + 2);
            let menu = rest
                .take_bottom(self.menu.height(1 + usize::from(viewport.is_touched), viewport) + 6)
                .inset(3);
            rest.take_bottom(5);
            return Places {
                poster: rest.narrowed(1).middle(rest.width, rest.height - 12),
                card,
                menu,
            };
        }
        let above = HEADING_HEIGHT + EMBLEM.height + LINES * LINE_HEIGHT + 7;
        let columns = 1 + usize::from(above + self.menu.height(1, viewport) > rest.height);
        let mut rest = rest.middle(480, 260);
        let card = rest.take_right(if columns == 1 { 132 } else { 190 });
        let card = card.middle(card.width, above + self.menu.height(columns, viewport));
        let menu = card.inset(4).take_bottom(self.menu.height(columns, viewport));
        rest.take_bottom(5);
        Places { poster: rest.inset(4).moved(-2, 0), card, menu }
    }

    fn mistakes(&self) -> Option<&Mistakes> {
        Some(&*self.found.as_ref()?.mistakes)
    }

    fn draw_card(&self, canvas: &mut Canvas, mut inside: Rect, viewport: Viewport, age: f64) {
        let mut beside = if viewport.is_narrow() { inside } else { inside.take_top(EMBLEM.height) };
        self.draw_emblem(canvas, beside.take_left(EMBLEM.width), age);
        beside.take_left(4);
        let counted_up =
            grouped((self.summary.score as f64 * (age / COUNT_UP_SECONDS).min(1.0)) as u64);
        let width = Text::new(&grouped(self.summary.score), Ink::White).width();
        let scale = if 2 * width <= beside.width { 2 } else { 1 };
        let mut corner =
            beside.take_top(if viewport.is_narrow() { 19 } else { 20 }).corner().offset(0, 2);
        Text::new(&counted_up, Ink::White).scaled(scale).draw(canvas, corner);
        let out_of = Text::new(&self.summary.out_of, Ink::Fog);
        let is_beside = viewport.is_narrow() || scale * width + 4 + out_of.width() <= beside.width;
        corner = if is_beside {
            corner.offset(scale * width + 4, 7 * scale - 7)
        } else {
            beside.take_top(LINE_HEIGHT).corner()
        };
        out_of.draw(canvas, corner);
        if let (Emblem::Medal(medal), false) = (&self.summary.emblem, viewport.is_narrow()) {
            let (name, ink) = medal.map_or(("No medal", Ink::Steel), medal_name);
            Text::new(name, ink).draw(canvas, beside.corner().offset(0, 2));
        }
        let mut lines = if viewport.is_narrow() { beside } else { inside.narrowed(3).moved(0, 3) };
        for (words, ink) in self.lines() {
            let height = paragraph_height(&words, lines.width).min(2 * LINE_HEIGHT);
            if lines.height >= LINE_HEIGHT {
                draw_paragraph(canvas, lines.take_top(height), &words, ink);
            }
        }
    }

    /// The news, with the costliest cause after the first of it.
    fn lines(&self) -> Vec<(String, Ink)> {
        let mut lines = self.summary.news.clone();
        let cause = match self.mistakes().map(Mistakes::groups) {
            None if self.finding.is_running() => Some(("Looking for mistakes…".into(), Ink::Steel)),
            Some([first, ..]) => Some((
                group_in_words(*first),
                if first.cause.is_avoidable() { Ink::Rose } else { Ink::Lilac },
            )),
            _ => None,
        };
        let mut findings = Vec::new();
        if let Some(found) = self.found.as_ref().filter(|found| !found.trades.is_empty()) {
            let gain: u32 = found.trades.iter().map(|trade| trade.gain).sum();
            let trades = crate::formats::counted(found.trades.len() as u64, "good trade");
            findings.push((format!("{trades}: +{gain}"), Ink::Lime));
        }
        findings.extend(cause);
        findings.extend(self.summary.remark.clone().map(|it| (it, Ink::Steel)));
        lines.splice(lines.len().min(1)..lines.len().min(1), findings);
        lines
    }

    fn draw_emblem(&self, canvas: &mut Canvas, area: Rect, age: f64) {
        let centre = area.centre();
        match &self.summary.emblem {
            Emblem::Figure(figure, words) => {
                let scale = if figure.len() <= 2 { 4 } else { 2 };
                Text::new(figure, Ink::Lime)
                    .scaled(scale)
                    .draw_centred(canvas, centre.offset(0, 8 - 7 * scale));
                Text::new(words, Ink::Fog).draw_centred(canvas, centre.offset(0, 12));
            }
            Emblem::Medal(medal) => {
                let rank = medal.map(rank_of);
                rank.into_iter()
                    .for_each(|rank| draw_ceremony(canvas, area.inset(-1), centre, rank, age));
                canvas.clipped(area.inset(-2), |canvas| draw_medal(canvas, centre, rank, age));
            }
        }
    }
}

fn rank_of(medal: Medal) -> Rank {
    match medal {
        Medal::Bronze => Rank::Bronze,
        Medal::Silver => Rank::Silver,
        Medal::Gold => Rank::Gold,
    }
}
