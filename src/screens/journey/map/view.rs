//! Drawing the map.

use super::Map;
use super::marker::{Marker, egg_condition};
use crate::campaign;
use crate::canvas::{Backdrop, Canvas, Ink, LINE_HEIGHT, Mood, Point, Rect, Sprite, Text};
use crate::catalog::journey::{self, Stop, StopKind};
use crate::rules::{Medal, RunKind};
use crate::scene::{Character, Face};
use crate::store::{Cutscene, Store};
use crate::ui::widgets::{
    draw_centred, draw_egg, draw_eggs_won, draw_panel, draw_paragraph, draw_pip, medal_name,
};
use crate::ui::{Context, Viewport};
use crate::world::World;

const MARKER_SIZE: i32 = 15;
/// How far each marker of a wide path stands below the middle.
const WINDING: [i32; 11] = [6, -3, 4, 10, 1, -7, 0, 8, 0, -8, 3];
const MARKERS_IN_A_ROW: usize = 4;

pub struct Layout {
    header: Rect,
    idea: Rect,
    pub card: Rect,
    /// The line that says what the egg needs.
    goal: Rect,
    markers: Vec<(Marker, Point)>,
    /// A pointer this near to a marker is on it.
    reach: i32,
}

impl Layout {
    pub fn of(world: World, viewport: Viewport) -> Self {
        let mut top = viewport.body.inset(4).middle(236, viewport.body.height - 8);
        let header = top.take_top(viewport.row.max(14));
        top.take_top(3);
        let idea = top.take_top(LINE_HEIGHT + 2);
        let card = top.take_top(4 * LINE_HEIGHT + 6);
        top.take_top(4);
        let markers = Marker::all_of(world);
        let points = (0..markers.len()).map(|index| place_on_path(index, markers.len(), viewport));
        Self {
            header,
            idea,
            card,
            goal: top.take_top(2 * LINE_HEIGHT),
            markers: markers.iter().copied().zip(points).collect(),
            reach: MARKER_SIZE.max(viewport.row) * 2 / 3,
        }
    }

    pub fn marker_under(&self, point: Point) -> Option<Marker> {
        let distance = |at: Point| (at.x - point.x).abs().max((at.y - point.y).abs());
        let &(marker, at) = self.markers.iter().min_by_key(|&&(_, at)| distance(at))?;
        if distance(at) <= self.reach { Some(marker) } else { None }
    }
}

/// The path runs across a wide screen, and to and fro up a narrow one.
fn place_on_path(index: usize, count: usize, viewport: Viewport) -> Point {
    let body = viewport.body;
    if !viewport.is_narrow() {
        let pitch = (body.width.min(440) - 32) / (count as i32 - 1);
        let x = body.centre().x + pitch * (2 * index as i32 + 1 - count as i32) / 2;
        return Point::new(x, body.bottom() - 24 + WINDING[index % WINDING.len()]);
    }
    let row = (index / MARKERS_IN_A_ROW) as i32;
    let along = (index % MARKERS_IN_A_ROW) as i32;
    let pitch = (body.width - 44) / 3;
    let rise = ((body.height - 130) / 3).min(52);
    let direction = if row % 2 == 0 { 1 } else { -1 };
    let x = body.centre().x + direction * (along * pitch - 3 * pitch / 2);
    Point::new(x, body.bottom() - 18 - row * rise - 4 * along)
}

impl Map {
    pub(super) fn draw_view(&self, canvas: &mut Canvas, context: &Context) {
        let world = self.world();
        let progress = &context.store.progress;
        let mut layout = Layout::of(world, context.viewport);

        // The world blooms with its medals.
        let medals = journey::medals_on(journey::path_of(world), progress);
        let streak = Mood::FULL_STREAK * medals.total() as u32 / medals.levels as u32;
        Backdrop::of(world).draw(canvas, Mood { seconds: self.age, streak, ..Mood::default() });

        for leg in layout.markers.windows(2) {
            let is_side_road = matches!(leg[1].0, Marker::SideLevels(_));
            draw_trail(
                canvas,
                leg[0].1,
                leg[1].1,
                if is_side_road { Ink::Steel } else { Ink::White },
            );
        }
        for &(marker, at) in &layout.markers {
            draw_marker(canvas, marker, at, marker == self.cursor, &context.store);
            let rival = marker.stop().and_then(|stop| stop.level.rival());
            if let Some(rival) = rival {
                let face = if journey::has_egg(world, progress) { Face::Sulk } else { Face::Calm };
                Character::with(rival.habit).draw(canvas, at.offset(0, -8), face, self.age);
            }
            if marker == Marker::reached(progress) {
                // She stands before a rival, and not on top of it.
                let centre = at.offset(if rival.is_some() { -24 } else { 0 }, -20);
                Sprite::named("mother-stand").draw_frame(canvas, centre, (4.0 * self.age) as usize);
            }
        }

        let eggs = layout.header.take_right(62).centre().offset(2, 0);
        draw_eggs_won(canvas, eggs, &journey::eggs_won(progress));
        self.pager.draw(canvas, layout.header, world.name(), true);
        draw_centred(canvas, &mut layout.idea, campaign::idea_of_world(world), Ink::White);
        draw_card(canvas, layout.card, self.cursor, &context.store);
        if let Some(condition) = egg_condition(world, progress) {
            let goal = format!("For the egg, {}", condition.to_lowercase());
            draw_centred(canvas, &mut layout.goal, &goal, Ink::Gold);
        }
    }
}

fn draw_marker(canvas: &mut Canvas, marker: Marker, at: Point, is_selected: bool, store: &Store) {
    let progress = &store.progress;
    let passed = marker.stop().filter(|stop| stop.is_passed(progress));
    let medal = passed.and_then(|stop| progress.record(&stop.id)?.medal());
    let disc = Rect::around(at, MARKER_SIZE, MARKER_SIZE);
    if is_selected {
        canvas.fill_rounded(disc.inset(-3), Ink::Black);
        canvas.fill_rounded(disc.inset(-2), Ink::White);
    }
    draw_disc(canvas, disc, medal.map(|(medal, _)| medal));

    let ink = if medal.is_some() { Ink::Black } else { Ink::White };
    let mut write = |sign: &str| Text::new(sign, ink).draw_centred(canvas, at.offset(1, -3));
    match (marker, marker.stop()) {
        (Marker::Cutscene(Cutscene::Egg(world)), _) => {
            draw_egg(canvas, at, journey::has_egg(world, progress))
        }
        _ if marker.condition(progress).is_some() => Sprite::named("padlock").draw(canvas, at),
        (_, Some(stop)) if stop.is_puzzle() => write("?"),
        (_, Some(stop)) if stop.kind == StopKind::Duel => write("vs"),
        (_, Some(stop)) => write(&number_of(stop).to_string()),
        (Marker::SideLevels(_), _) => write("+"),
        _ => write("▶"),
    }

    if marker.stop().is_some_and(|stop| store.runs.run(&stop.id).is_some()) {
        draw_pause_badge(canvas, at.offset(7, 7));
    } else if let Some((medal, kind @ (RunKind::ByTurns | RunKind::Assisted))) = medal {
        draw_pip(canvas, at.offset(7, 7), medal, kind);
    }
}

/// A level's number in its world, where puzzles have none.
fn number_of(stop: &Stop) -> usize {
    let up_to_here = journey::path_of(stop.world).iter().take_while(|it| it.place <= stop.place);
    up_to_here.filter(|it| it.is_level()).count()
}

/// A medal is shaded like metal, which tells silver from the white of the cursor.
fn draw_disc(canvas: &mut Canvas, disc: Rect, medal: Option<Medal>) {
    let (shade, face) = match medal {
        None => (Ink::Steel, Ink::Deep),
        Some(Medal::Bronze) => (Ink::Brick, Ink::Clay),
        Some(Medal::Silver) => (Ink::Steel, Ink::Fog),
        Some(Medal::Gold) => (Ink::Amber, Ink::Gold),
    };
    canvas.fill_rounded(disc.inset(-1), Ink::Black);
    canvas.fill_rounded(disc, shade);
    canvas.fill_rounded(disc.inset(1), face);
    if medal.is_some() {
        canvas.fill(Rect::new(disc.x + 2, disc.y + 1, 5, 1), Ink::White);
        canvas.fill(Rect::new(disc.x + 1, disc.y + 2, 1, 5), Ink::White);
    }
}

fn draw_pause_badge(canvas: &mut Canvas, centre: Point) {
    canvas.fill_rounded(Rect::around(centre, 9, 9), Ink::Black);
    for side in [-2, 1] {
        canvas.fill(Rect::new(centre.x + side, centre.y - 2, 2, 5), Ink::Lime);
    }
}

fn draw_card(canvas: &mut Canvas, card: Rect, marker: Marker, store: &Store) {
    draw_panel(canvas, card);
    let mut inside = Rect { height: card.height - 6, ..card.inset(4) }.narrowed(1);
    let top = inside.take_top(LINE_HEIGHT);
    Text::new(&marker.name(), Ink::Gold).draw(canvas, top.corner());
    if let Some(stop) = marker.stop() {
        if !stop.is_level() {
            let kind = if stop.is_puzzle() { "Puzzle" } else { "Duel" };
            Text::new(kind, Ink::Fog).draw_right(canvas, Point::new(top.right(), top.y));
        }
        if let Some((status, ink)) = status_of(stop, store) {
            Text::new(&status, ink)
                .draw(canvas, inside.take_bottom(LINE_HEIGHT).corner().offset(0, 1));
        }
    }
    draw_paragraph(canvas, inside, &marker.description(&store.progress), Ink::White);
}

fn status_of(stop: &Stop, store: &Store) -> Option<(String, Ink)> {
    if store.runs.run(&stop.id).is_some() {
        return Some(("Your run is waiting".into(), Ink::Lime));
    }
    let record = store.progress.record(&stop.id)?;
    if stop.is_puzzle() {
        return Some((format!("Solved{}", record.solved()?.remark()), Ink::Lime));
    }
    let (best, kind) = record.highest()?;
    let (medal, ink) =
        record.medal().map_or(("No medal", Ink::Fog), |(medal, _)| medal_name(medal));
    let result = match (stop.kind, best.score) {
        (StopKind::Duel, 0) => return Some(("Not yet won".into(), Ink::Fog)),
        (StopKind::Duel, lead) => format!("won by {lead}"),
        (_, eggs) => format!("{eggs} caught"),
    };
    let alone =
        record.hidden_by_help().map_or(String::new(), |best| format!(", {} alone", best.score));
    Some((format!("{medal}: {result}{}{alone}", kind.remark()), ink))
}

fn draw_trail(canvas: &mut Canvas, from: Point, to: Point, ink: Ink) {
    let steps = ((to.x - from.x).abs().max((to.y - from.y).abs()) / 5).max(1);
    for step in 1..steps {
        let at = from.offset((to.x - from.x) * step / steps, (to.y - from.y) * step / steps);
        canvas.fill_rounded(Rect::around(at, 4, 4), Ink::Black);
        canvas.fill(Rect::around(at, 2, 2), ink);
    }
}
