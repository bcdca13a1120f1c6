//! Drawing the map.

use super::{Map, Stop, egg_condition, reached, stops};
use crate::campaign;
use crate::canvas::{
    Backdrop, Canvas, Ink, LINE_HEIGHT, Mood, Point, Rect, Sprite, Text, ellipsised,
};
use crate::catalog::journey;
use crate::catalog::journey::Medals;
use crate::level::Level;
use crate::rules::RunKind;
use crate::store::{Progress, Record};
use crate::ui::widgets::{
    bonus_level_condition, draw_centred, draw_difficulty, draw_egg, draw_eggs_won, draw_panel,
    draw_paragraph, draw_pip, medal_name,
};
use crate::ui::{Context, Viewport};

const STOP: i32 = 15;
/// How far each stop of a wide path stands above or below the middle.
const WINDING: [i32; 11] = [6, -3, 4, 10, 1, -7, 0, 8, 0, -8, 3];
const STOPS_IN_A_ROW: usize = 4;

impl Map {
    /// The level at the stop, unless that is locked or the egg, with its record.
    pub(super) fn level<'a>(
        &self,
        progress: &'a Progress,
    ) -> Option<(&'static Level, Option<&'a Record>)> {
        let (level, id) = match self.playlist(progress).and(Some(self.stop))? {
            Stop::Level(index) => {
                (&campaign::levels_of(self.world)[index], &journey::ids_of(self.world)[index])
            }
            _ => (
                campaign::bonus_level_of(self.world),
                &journey::bonus_level_ids()[self.world as usize],
            ),
        };
        Some((level, progress.record(id)))
    }

    pub(super) fn stop_under(&self, point: Point, viewport: Viewport) -> Option<Stop> {
        let distance = |at: Point| (at.x - point.x).abs().max((at.y - point.y).abs());
        let nearest = self.path(viewport).into_iter().min_by_key(|&(_, at)| distance(at))?;
        (distance(nearest.1) <= STOP.max(viewport.row) * 2 / 3).then_some(nearest.0)
    }

    /// Across a wide room, and to and fro up a narrow one.
    fn path(&self, viewport: Viewport) -> Vec<(Stop, Point)> {
        let (stops, body) = (stops(self.world), viewport.body);
        let place = |index: usize| {
            if !viewport.is_narrow() {
                let pitch = (body.width.min(440) - 32) / (stops.len() as i32 - 1);
                let x = body.centre().x + pitch * (2 * index as i32 + 1 - stops.len() as i32) / 2;
                return Point::new(x, body.bottom() - 27 + WINDING[index % WINDING.len()]);
            }
            let (row, along) = ((index / STOPS_IN_A_ROW) as i32, (index % STOPS_IN_A_ROW) as i32);
            let (across, rise) = ((body.width - 44) / 3, ((body.height - 130) / 3).min(52));
            let x = (along * across - 3 * across / 2) * if row % 2 == 0 { 1 } else { -1 };
            Point::new(body.centre().x + x, body.bottom() - 18 - row * rise - 4 * along)
        };
        stops.iter().enumerate().map(|(index, &stop)| (stop, place(index))).collect()
    }

    pub(super) fn draw_view(&self, canvas: &mut Canvas, context: &Context) {
        let (viewport, progress) = (context.viewport, &context.store.progress);
        // The world blooms with its medals.
        let medals = Medals::on(journey::ids_of(self.world), progress);
        let streak = Mood::FULL_STREAK * medals.total() as u32 / medals.levels as u32;
        Backdrop::of(self.world)
            .draw(canvas, Mood { seconds: self.age, streak, ..Mood::default() });
        let path = self.path(viewport);
        path.windows(2).for_each(|leg| draw_trail(canvas, leg[0].1, leg[1].1));
        for &(stop, at) in &path {
            self.draw_stop(canvas, stop, at, progress);
            if reached(progress) == (self.world, stop) {
                Sprite::named("mother-stand").draw_frame(
                    canvas,
                    at.offset(0, -20),
                    (4.0 * self.age) as usize,
                );
            }
        }

        let mut top = viewport.body.inset(4).middle(236, viewport.body.height - 8);
        let mut header = top.take_top(viewport.row.max(14));
        draw_eggs_won(
            canvas,
            header.take_right(62).centre().offset(2, 0),
            &journey::eggs_won(progress),
        );
        self.pager.draw(canvas, header, self.world.name(), true);
        top.take_top(3);
        draw_centred(canvas, &mut top, campaign::chapters()[self.world as usize].idea, Ink::White);
        let card = top.take_top(4 * LINE_HEIGHT + 8).moved(0, 2);
        draw_panel(canvas, card);
        self.draw_card(canvas, card.inset(5), progress);
    }

    fn draw_stop(&self, canvas: &mut Canvas, stop: Stop, at: Point, progress: &Progress) {
        let record = match stop {
            Stop::Level(index) => progress.record(&journey::ids_of(self.world)[index]),
            Stop::BonusLevel => progress.record(&journey::bonus_level_ids()[self.world as usize]),
            Stop::Egg => None,
        };
        let (disc, won) = (Rect::around(at, STOP, STOP), record.and_then(Record::medal));
        if stop == self.stop {
            canvas.fill_rounded(disc.inset(-3), Ink::Black);
            canvas.fill_rounded(disc.inset(-2), Ink::White);
        }
        canvas.fill_rounded(disc.inset(-1), Ink::Black);
        canvas.fill_rounded(disc, won.map_or(Ink::Steel, |(medal, _)| medal_name(medal).1));
        if won.is_none() {
            canvas.fill_rounded(disc.inset(1), Ink::Deep);
        }
        let ink = if won.is_some() { Ink::Black } else { Ink::White };
        match stop {
            Stop::Level(index) => {
                Text::new(&(index + 1).to_string(), ink).draw_centred(canvas, at.offset(0, -3))
            }
            Stop::Egg => draw_egg(canvas, at, egg_condition(self.world, progress).is_none()),
            Stop::BonusLevel if journey::short_of_bonus_level(self.world, progress) > 0 => {
                Sprite::named("padlock").draw(canvas, at)
            }
            Stop::BonusLevel => Text::new("!", ink).draw_centred(canvas, at.offset(0, -3)),
        }
        if let Some((medal, kind)) = won.filter(|&(_, kind)| kind != RunKind::Unassisted) {
            draw_pip(canvas, at.offset(7, 7), medal, kind);
        }
    }

    fn draw_card(&self, canvas: &mut Canvas, mut inside: Rect, progress: &Progress) {
        let mut first = inside.take_top(LINE_HEIGHT + 1);
        let Some((level, record)) = self.level(progress) else {
            let (name, words) = match (self.stop, egg_condition(self.world, progress)) {
                (Stop::Egg, Some(condition)) => {
                    (format!("The {}'s egg", self.world.name()), condition)
                }
                (Stop::Egg, None) => {
                    (format!("The {}'s egg", self.world.name()), "Safe in the cart again.".into())
                }
                _ => (
                    "Encore: a harder level".into(),
                    bonus_level_condition(journey::short_of_bonus_level(self.world, progress)),
                ),
            };
            Text::new(&name, Ink::Gold).draw(canvas, first.corner());
            return draw_paragraph(canvas, inside, &words, Ink::White);
        };
        if let Some(rating) = &self.rating {
            draw_difficulty(
                canvas,
                first.take_right(19).corner().offset(0, 2),
                rating.difficulty(),
            );
            Text::new("difficulty", Ink::Steel)
                .draw_right(canvas, first.take_right(46).corner().offset(43, 0));
        }
        Text::new(
            &ellipsised(level.about.name.as_deref().unwrap_or_default(), first.width),
            Ink::Gold,
        )
        .draw(canvas, first.corner());
        let last = inside.take_bottom(LINE_HEIGHT - 3).corner();
        draw_paragraph(
            canvas,
            inside,
            level.about.advice.as_deref().unwrap_or_default(),
            Ink::White,
        );
        if let Some(((best, kind), rating)) =
            record.and_then(Record::highest).zip(self.rating.as_ref())
        {
            let (name, ink) = record
                .and_then(Record::medal)
                .map_or(("No medal", Ink::Fog), |it| medal_name(it.0));
            Text::new(
                &format!("{name}: best {} of {}{}", best.score, rating.optimum, kind.remark()),
                ink,
            )
            .draw(canvas, last);
        }
    }
}

fn draw_trail(canvas: &mut Canvas, from: Point, to: Point) {
    let steps = ((to.x - from.x).abs().max((to.y - from.y).abs()) / 5).max(1);
    for step in 1..steps {
        let at = from.offset((to.x - from.x) * step / steps, (to.y - from.y) * step / steps);
        canvas.fill_rounded(Rect::around(at, 4, 4), Ink::Black);
        canvas.fill(Rect::around(at, 2, 2), Ink::White);
    }
}
