//! What stands in the scenery around a field: the level's name, a large score, and one gauge.

use super::layout::SIDE;
use super::{MedalBar, Scene};
use crate::canvas::{Canvas, FieldView, Ink, LINE_HEIGHT, Point, Rect, Text, ellipsised, wrapped};
use crate::level::Score;
use crate::round::Round;
use crate::ui::widgets::words::{compact, grouped, signed};
use crate::ui::widgets::{draw_bar, draw_centred, draw_panel};

/// Words stand on plates at least this wide, as a sun or a cloud behind them would swallow them.
const PLATE: i32 = 58;
const LONGEST_GAUGE: i32 = 110;

pub struct Scoreboard<'a> {
    /// The heading above the name, such as the world's name.
    pub kicker: &'a str,
    pub name: String,
    /// How much of the level has gone by, from 0 to 1.
    pub time: Option<f64>,
    /// The most important first.
    pub notes: Vec<(String, Ink)>,
    pub label: &'a str,
    pub score: String,
    pub target: Option<Score>,
    pub gauge: Gauge,
}

#[derive(Clone, Copy)]
pub enum Gauge {
    None,
    Medals(MedalBar),
    /// The lives that are left, and the lives that a game starts with.
    Lives(Score, Score),
}

impl<'a> Scoreboard<'a> {
    /// A level's name, its time and its score. A duel's score is the lead.
    pub fn of(round: &Round, kicker: &'a str, name: String) -> Self {
        let state = round.state();
        let board = Self {
            kicker,
            name,
            time: Some(state.now() as f64 / round.level().last_tick().max(1) as f64),
            notes: Vec::new(),
            label: "Caught",
            score: grouped(state.score().into()),
            target: Some(round.solved().optimum()),
            gauge: Gauge::Medals(MedalBar::of(round)),
        };
        if !round.level().is_duel() {
            return board;
        }
        Self {
            label: "Lead",
            score: signed(state.lead()),
            target: None,
            gauge: Gauge::None,
            ..board
        }
    }

    /// Around the `field` of a scenic layout.
    pub fn draw(&self, canvas: &mut Canvas, scene: &Scene, field: Rect) {
        // In a duel the catch may be the rival's, which is nothing to celebrate.
        let is_flashing = scene.effects.has_fresh_catch() && scene.rival.is_none();
        let ink = if is_flashing { Ink::Gold } else { Ink::White };
        if scene.layout.is_narrow {
            self.draw_above(canvas, scene, ink);
            return;
        }
        let bounds = scene.layout.field;
        let frame = FieldView::FRAME;
        let width = (field.x - frame).min(SIDE + 16);
        let side = |x| Rect { x, width, y: bounds.y + 4, height: bounds.height - 16 }.narrowed(2);
        self.draw_name(canvas, side(field.x - frame - width));
        self.draw_score(canvas, side(field.right() + frame), ink);
    }

    fn draw_name(&self, canvas: &mut Canvas, side: Rect) {
        let width = side.width.min(SIDE + 4) - 6;
        let wrap =
            |text: &str, ink| wrapped(text, width, 3).into_iter().map(move |line| (line, ink));
        let mut lines: Vec<_> =
            wrap(self.kicker, Ink::Gold).chain(wrap(&self.name, Ink::White)).collect();
        let above_bar = lines.len();
        let bar = if self.time.is_some() { 6 } else { 0 };
        lines.extend(self.notes.iter().flat_map(|(note, ink)| wrap(note, *ink)));
        let widest =
            lines.iter().map(|(line, ink)| Text::new(line, *ink).width()).fold(PLATE - 6, i32::max);
        let mut plate = Rect {
            height: lines.len() as i32 * LINE_HEIGHT + bar,
            ..side.middle(widest + 6, side.height)
        };
        draw_panel(canvas, Rect { height: plate.height + 6, ..plate.moved(0, -4) });
        for (row, (line, ink)) in lines.iter().enumerate() {
            let middle = Point::new(plate.centre().x, plate.take_top(LINE_HEIGHT).y);
            Text::new(line, *ink).draw_centred(canvas, middle);
            if let Some(time) = self.time
                && row + 1 == above_bar
            {
                draw_bar(canvas, plate.take_top(bar).middle(40, 2).moved(0, -1), time, Ink::White);
            }
        }
    }

    fn draw_score(&self, canvas: &mut Canvas, mut side: Rect, ink: Ink) {
        let lines = 1 + i32::from(self.target.is_some()) + i32::from(self.loss().is_some());
        let plate = Rect { height: 31 + lines * LINE_HEIGHT, ..side.middle(PLATE, side.height) };
        draw_panel(canvas, plate.moved(0, -4));
        draw_centred(canvas, &mut side, self.label, Ink::Gold);
        let score = Text::new(&self.score, ink);
        let score = score.scaled(((plate.width - 4) / score.width()).clamp(1, 3));
        score.draw_centred(canvas, Point::new(side.centre().x, side.take_top(25).y + 1));
        if let Some(target) = self.target {
            draw_centred(canvas, &mut side, &format!("of {}", grouped(target.into())), Ink::White);
        }
        let mut loss_row = side.take_top(16);
        if let Some(loss) = self.loss() {
            draw_centred(canvas, &mut loss_row, &loss, Ink::Rose);
        }
        let bar = Rect::new(side.centre().x - 14, side.y + 4, 7, side.height.min(LONGEST_GAUGE));
        match self.gauge {
            Gauge::None => {}
            Gauge::Medals(medals) => medals.draw(canvas, bar),
            Gauge::Lives(left, all) => draw_lives(canvas, side.middle(45, side.height), left, all),
        }
    }

    fn draw_above(&self, canvas: &mut Canvas, scene: &Scene, ink: Ink) {
        let mut top = scene.layout.top.narrowed(4).moved(0, 3);
        let mut panel = scene.layout.panel;
        canvas.fill(Rect { height: panel.bottom() - 2, ..canvas.area() }, Ink::Night);
        if let Some(time) = self.time {
            canvas.fill(
                Rect::new(0, 0, (time * f64::from(canvas.area().width)) as i32, 1),
                Ink::White,
            );
        }
        let mut draw_note = |note: &str, ink| {
            let note = Text::new(note, ink).outlined();
            note.draw(canvas, top.take_right(note.width()).corner());
            top.take_right(6);
        };
        if let Some(loss) = self.loss() {
            draw_note(&loss, Ink::Rose);
        }
        if let Some((note, ink)) = self.notes.first() {
            draw_note(note, *ink);
        }
        Text::new(&ellipsised(&self.name, top.width), Ink::White)
            .outlined()
            .draw(canvas, top.corner());

        let score = Text::new(&self.score, ink).scaled(2).outlined();
        let label = self.label.to_lowercase();
        let beside = match self.target {
            Some(target) => format!("of {} {label}", grouped(target.into())),
            None => label,
        };
        let beside = Text::new(&beside, Ink::White).outlined();
        let corner = panel.take_left((score.width() + beside.width() + 12).max(72)).corner();
        score.draw(canvas, corner.offset(0, 3));
        beside.draw(canvas, corner.offset(score.width() + 4, 10));
        match self.gauge {
            Gauge::None => {}
            Gauge::Medals(medals) => {
                medals.draw(canvas, Rect::new(panel.x, panel.y + 3, panel.width - 4, 6))
            }
            Gauge::Lives(left, all) => draw_lives(canvas, panel.take_right(72), left, all),
        }
    }

    fn loss(&self) -> Option<String> {
        let Gauge::Medals(MedalBar { lost: lost @ 1.., .. }) = self.gauge else { return None };
        Some(format!("{} lost", compact(lost.into())))
    }
}

fn draw_lives(canvas: &mut Canvas, area: Rect, left: Score, all: Score) {
    const PITCH: i32 = 9;
    for life in 0..all as i32 {
        let across = area.width / PITCH;
        let ink = if life < left as i32 { Ink::Rose } else { Ink::Slate };
        let corner = area.corner().offset(life % across * PITCH, life / across * PITCH);
        Text::new("♥", ink).outlined().draw(canvas, corner);
    }
}
