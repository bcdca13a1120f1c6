//! Drawing the results.

use super::{Emblem, REVEAL_SECONDS, Results};
use crate::canvas::{
    Backdrop, CEREMONY_SECONDS, Canvas, FieldView, Ink, LINE_HEIGHT, Mood, Point, Rank, Rect, Text,
    draw_ceremony, draw_confetti, draw_medal, wrapped,
};
use crate::catalog::LevelKind;
use crate::formats::counted;
use crate::level::Score;
use crate::rules::Medal;
use crate::scene::Layout;
use crate::screens::play::moment::Subject;
use crate::ui::widgets::words::{cause_in_words, compact, grouped};
use crate::ui::widgets::{
    HEADING_HEIGHT, HIGH_SCORES_HEIGHT, draw_headed_panel, draw_high_scores, medal_name,
};
use crate::ui::{Context, Viewport};

const EMBLEM: Rect = Rect::new(0, 0, 56, 42);
const CARD_WIDTH: i32 = 180;
const ROWS: i32 = 6;
/// The score counts up for this long.
const COUNT_UP_SECONDS: f64 = 0.4;

/// The card stands to the right of the replay or, on a narrow screen, below it.
pub struct Places {
    card: Rect,
    menu: Rect,
    beside: Rect,
}

impl Places {
    pub fn of(results: &Results, viewport: Viewport) -> Self {
        let menu_height = results.menu.height(2, viewport).max(2 * viewport.row);
        let height = HEADING_HEIGHT + EMBLEM.height + ROWS * LINE_HEIGHT + menu_height + 6;
        let mut beside = viewport.body.inset(2).narrowed(2).middle(440, 340);
        let card = if viewport.is_narrow() {
            beside.take_bottom(height)
        } else {
            beside.take_right(CARD_WIDTH).middle(CARD_WIDTH, height)
        };
        Self {
            card,
            menu: card.inset(3).take_bottom(menu_height),
            beside: beside.inset(1).moved(-1, 0),
        }
    }

    pub fn replay_layout(&self) -> Layout {
        let mut field = self.beside.narrowed(FieldView::FRAME + 1);
        field.take_top(LINE_HEIGHT + FieldView::FRAME + 2);
        field.take_bottom(FieldView::GROUND + FieldView::FRAME + 1);
        Layout::bare(field)
    }
}

/// Words on the left, and perhaps a figure on the right.
struct Row {
    words: String,
    figure: String,
    ink: Ink,
}

impl Row {
    fn of_loss(words: &str, eggs: Score, ink: Ink) -> Self {
        Self { words: words.into(), figure: format!("−{}", compact(eggs.into())), ink }
    }

    fn all_of(words: &str, ink: Ink, width: i32) -> impl Iterator<Item = Self> {
        wrapped(words, width, 3).into_iter().map(move |words| Self {
            words,
            figure: String::new(),
            ink,
        })
    }
}

impl Results {
    pub fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let age = if context.settings().reduced_motion {
            CEREMONY_SECONDS
        } else {
            (self.age - REVEAL_SECONDS).min(CEREMONY_SECONDS)
        };
        let places = Places::of(self, context.viewport);
        let is_gold = matches!(self.summary.emblem, Emblem::Medal(Some(Medal::Gold)));

        self.draw_beside_card(canvas, places.beside, context);
        if is_gold {
            // Confetti stays clear of the replay.
            let column = Rect { y: 0, height: canvas.area().height, ..places.card.inset(-2) };
            let area = if context.viewport.is_narrow() { places.card.inset(-2) } else { column };
            canvas.clipped(area, |canvas| draw_confetti(canvas, age));
        }
        let mut inside = draw_headed_panel(canvas, places.card, &self.summary.heading);
        if is_gold {
            canvas.outline(places.card, Ink::Gold);
        }
        inside.take_bottom(places.menu.height);
        self.draw_score(canvas, inside.take_top(EMBLEM.height), age);
        let mut inside = inside.narrowed(2).moved(0, 2);
        for Row { words, figure, ink } in self.rows(inside) {
            let row = inside.take_top(LINE_HEIGHT);
            Text::new(&words, ink).draw(canvas, row.corner());
            Text::new(&figure, ink).draw_right(canvas, Point::new(row.right(), row.y));
        }
        self.menu.draw(canvas, places.menu, context.viewport);
    }

    /// The high scores after an endless game, and otherwise the replay.
    fn draw_beside_card(&self, canvas: &mut Canvas, area: Rect, context: &Context) {
        if let LevelKind::Endless(seed) = &self.loaded.identity.kind {
            Backdrop::of(self.world).draw(canvas, Mood::default());
            let panel = area.middle(area.width - 2, HEADING_HEIGHT + HIGH_SCORES_HEIGHT + 4);
            let inside = draw_headed_panel(canvas, panel, "High scores");
            let table = context.store.progress.high_scores.table();
            draw_high_scores(canvas, inside, &table, Some(seed));
            return;
        }
        let Some(moment) = &self.moment else {
            Backdrop::of(self.world).draw(canvas, Mood::default());
            return;
        };
        moment.draw(canvas);
        let (caption, ink) = match moment.subject {
            Subject::Mistake(mistake, _) if mistake.cause.is_avoidable() => {
                ("Your costliest mistake", Ink::White)
            }
            Subject::Mistake(..) => ("Bad luck", Ink::Lilac),
            Subject::Trade(_) => ("Your best trade", Ink::Lime),
            Subject::Finish => ("The finish", Ink::White),
        };
        let field = moment.playback.scene.area(&moment.playback.round);
        let top = Point::new(area.centre().x, field.y - FieldView::FRAME - LINE_HEIGHT);
        Text::new(caption, ink).outlined().draw_centred(canvas, top);
    }

    fn draw_score(&self, canvas: &mut Canvas, mut area: Rect, age: f64) {
        self.draw_emblem(canvas, area.take_left(EMBLEM.width), age);
        area.take_left(6);
        let out_of = Text::new(&self.summary.out_of, Ink::Fog);
        let width = Text::new(&grouped(self.summary.score), Ink::White).width();
        let scale = ((area.width - out_of.width() - 4) / width).clamp(1, 3);
        let counted_up = self.summary.score as f64 * (age / COUNT_UP_SECONDS).min(1.0);
        let baseline = area.corner().offset(0, 25);
        Text::new(&grouped(counted_up as u64), Ink::White)
            .scaled(scale)
            .draw(canvas, baseline.offset(0, -7 * scale));
        out_of.draw(canvas, baseline.offset(scale * width + 4, -7));
        if let Emblem::Medal(medal) = self.summary.emblem {
            let (name, ink) = medal.map_or(("No medal", Ink::Steel), medal_name);
            Text::new(name, ink).draw(canvas, baseline.offset(0, 4));
        }
    }

    /// News, good trades, losses and how it was played, always in that order. The losses add up to
    /// all that was lost, so it is the news that gives way if there are too many rows.
    fn rows(&self, area: Rect) -> Vec<Row> {
        let mut rows = self.review_rows();
        if let Some(remark) = &self.summary.remark {
            rows.extend(Row::all_of(remark, Ink::Steel, area.width));
        }
        let space = ((area.height + 2) / LINE_HEIGHT) as usize;
        let mut news = Vec::new();
        for (words, ink) in &self.summary.news {
            let more: Vec<_> = Row::all_of(words, *ink, area.width).collect();
            if news.len() + more.len() + rows.len() <= space {
                news.extend(more);
            }
        }
        news.into_iter().chain(rows).take(space).collect()
    }

    fn review_rows(&self) -> Vec<Row> {
        let mut rows = Vec::new();
        let Some(review) = &self.review else { return rows };
        if !review.trades.is_empty() {
            let gain: u64 = review.trades.iter().map(|trade| u64::from(trade.gain)).sum();
            let words = counted(review.trades.len() as u64, "good trade");
            rows.push(Row { words, figure: format!("+{}", compact(gain)), ink: Ink::Lime });
        }
        let groups = review.mistakes.groups();
        let named = if groups.len() > 2 { &groups[..1] } else { groups };
        for group in named {
            let ink = if group.cause.is_avoidable() { Ink::Rose } else { Ink::Lilac };
            rows.push(Row::of_loss(cause_in_words(group.cause), group.eggs, ink));
        }
        if named.len() < groups.len() {
            rows.push(Row::of_loss(
                "Lost in other ways",
                review.mistakes.lost() - groups[0].eggs,
                Ink::Rose,
            ));
        }
        rows
    }

    fn draw_emblem(&self, canvas: &mut Canvas, area: Rect, age: f64) {
        let centre = area.centre();
        match &self.summary.emblem {
            Emblem::Figure(figure, words) => {
                let scale = if figure.len() <= 2 { 3 } else { 2 };
                Text::new(figure, Ink::Lime)
                    .scaled(scale)
                    .draw_centred(canvas, centre.offset(0, 4 - 7 * scale));
                Text::new(words, Ink::Fog).draw_centred(canvas, centre.offset(0, 8));
            }
            Emblem::Medal(medal) => {
                let rank = medal.map(rank_of);
                if let Some(rank) = rank {
                    draw_ceremony(canvas, area.inset(-1), centre, rank, age);
                }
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
