//! A round on screen. Play, watching, review and rendered files are all drawn from these parts.

mod camera;
mod drawing;
mod effects;
pub mod field;
mod hen;
mod layout;
pub mod marks;
mod medal_bar;
mod overview;
mod playback;
mod poster;
mod rival;
mod scoreboard;
mod shower;
mod side_panel;
mod sounds;
mod timeline;
mod zoom;

pub use camera::Camera;
pub use hen::Remark;
pub use layout::Layout;
pub use medal_bar::MedalBar;
pub use overview::Overview;
pub use playback::Playback;
pub use poster::{Poster, Subject};
pub use rival::{Character, Face};
pub use scoreboard::{Gauge, Scoreboard};
pub use shower::Shower;
pub use side_panel::SidePanel;
pub use sounds::{cues_for, music_for};
pub use timeline::{Timeline, blame_ink, mistake_ink};

use crate::canvas::{Ink, Mood};
use crate::level::{Score, Tick};
use crate::round::{Endless, Event, Pace, Round, WaveEnd, feel};
use crate::rules::Move;
use crate::solver::Blame;
use crate::store::Settings;
use crate::world::World;
use effects::{EffectKind, Effects};
use hen::{Hen, Pose};
use rival::RivalView;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    /// Eggs glide between rows, and the basket between columns.
    Gliding,
    Stepping,
    /// Stepping, with no sparks and still scenery.
    Reduced,
}

impl Motion {
    pub fn chosen(settings: &Settings, pace: Pace) -> Self {
        match settings {
            Settings { reduced_motion: true, .. } => Self::Reduced,
            Settings { stepping_eggs: false, .. } if !pace.waits() => Self::Gliding,
            _ => Self::Stepping,
        }
    }

    /// For a picture that stands still to be studied, with each egg in its row.
    pub fn in_steps(self) -> Self {
        if self == Self::Gliding { Self::Stepping } else { self }
    }
}

/// A camera on a round, and what its events set off.
#[derive(Clone, Debug)]
pub struct Scene {
    pub camera: Camera,
    pub layout: Layout,
    pub world: World,
    /// Zoomed out past one-dot cells, the ticks that the field's height stands for.
    pub far_span: Option<Tick>,
    pub motion: Motion,
    /// The dots from the left wall to where the basket is drawn.
    basket: i64,
    effects: Effects,
    hen: Hen,
    rival: Option<RivalView>,
    /// What the hen says for as long as she has no news of the play.
    pub caption: Option<Remark>,
    streak: Score,
    mood: Mood,
    pub has_still_scenery: bool,
    /// Whether a loss or a big catch has its count beside it.
    pub shows_labels: bool,
}

impl Scene {
    pub fn new(round: &Round, world: World, motion: Motion, layout: Layout) -> Self {
        let mut scene =
            Self::with_camera(camera_for(round, motion, layout), round, world, motion, layout);
        scene.zoom_out_to_eggs(round);
        scene
    }

    /// Changes to another layout. The effects that are playing go on.
    pub fn fit(&mut self, layout: Layout, round: &Round) {
        if self.layout != layout {
            self.layout = layout;
            self.camera = camera_for(round, self.motion, layout);
            self.look_at(round);
        }
    }

    fn with_camera(
        camera: Camera,
        round: &Round,
        world: World,
        motion: Motion,
        layout: Layout,
    ) -> Self {
        let mut scene = Self {
            camera,
            layout,
            world,
            far_span: None,
            motion,
            basket: 0,
            effects: Effects::default(),
            hen: Hen::default(),
            rival: Character::in_round(round).map(RivalView::new),
            caption: None,
            streak: 0,
            mood: Mood::default(),
            has_still_scenery: false,
            shows_labels: true,
        };
        scene.look_at(round);
        scene
    }

    /// Brings the picture up to date with `round`, in which `events` happened in the last `seconds`.
    pub fn follow(&mut self, round: &Round, events: &[Event], seconds: f64) {
        self.effects.update(seconds);
        self.hen.update(seconds);
        if let Some(rival) = &mut self.rival {
            rival.update(seconds);
        }
        self.streak = round.streak();
        if !round.is_paused() && !round.is_over() {
            self.mood = self.mood.following(self.streak, seconds);
        }
        for &event in events {
            self.show(event, round);
        }
        self.slide_basket(round, seconds);
        if !round.is_paused() {
            self.camera = self.camera.following(round.state().now(), self.basket);
        }
    }

    /// Moves the drawn basket towards its place in the round, plus a dot in the direction that it leans.
    fn slide_basket(&mut self, round: &Round, seconds: f64) {
        let lean = match round.lean() {
            Move::Left => -1,
            Move::Stay => 0,
            Move::Right => 1,
        };
        let cell = i64::from(self.camera.cell());
        let columns = seconds * (1.0 / feel::SLIDE).max(1.5 * round.speed());
        let reach = if self.motion == Motion::Gliding {
            (columns * cell as f64).ceil() as i64
        } else {
            i64::MAX
        };
        // However fast the round goes, a drawn basket is never more than two cells behind.
        let slide = |dots: &mut i64, goal: i64| {
            let gap = goal - *dots;
            *dots += gap.signum() * gap.abs().min(reach).max(gap.abs() - 2 * cell);
        };
        slide(&mut self.basket, self.camera.dots_to(round.basket_place()) + lean);
        if let (Some(rival), Some([_, place])) = (&mut self.rival, round.duel_places()) {
            slide(&mut rival.basket, self.camera.dots_to(place));
        }
    }

    /// Puts the basket and the view where the round stands, with no sliding.
    pub fn look_at(&mut self, round: &Round) {
        self.basket = self.camera.dots_to(round.basket_place());
        if let (Some(rival), Some([_, place])) = (&mut self.rival, round.duel_places()) {
            rival.basket = self.camera.dots_to(place);
        }
        self.camera = self.camera.following(round.state().now(), self.basket);
    }

    /// The side panel's overview, for a level that has more in sight than the field can show.
    pub fn inset<'a>(&self, round: &'a Round) -> Option<Overview<'a>> {
        let level = round.level();
        self.is_worth_zooming(level).then(|| self.overview(level, round.state().now()))
    }

    /// What the hen has to say of the last moment of play.
    pub fn news(&self) -> Option<&Remark> {
        self.hen.remark()
    }

    /// What the hen is saying.
    fn remark(&self) -> Option<&Remark> {
        self.hen.remark().or(self.caption.as_ref())
    }

    pub fn is_moving(&self) -> bool {
        !self.effects.is_empty()
            || self.hen.is_moving()
            || self.rival.as_ref().is_some_and(RivalView::is_moving)
    }

    fn show(&mut self, event: Event, round: &Round) {
        let [left, right] = self.corners().map(|corner| corner.column());
        match event {
            Event::Caught { egg, eggs, streak } => {
                self.effects.add(EffectKind::Caught(eggs), egg.column());
                if self.motion != Motion::Reduced {
                    self.hen.receive_egg(self.square_at(egg, round).centre().x);
                }
                if let Some(rival) = &mut self.rival {
                    rival.react(Face::Sulk);
                } else if sounds::passes_a_milestone(eggs, streak) {
                    self.effects.add(EffectKind::Cheer, egg.column());
                    if self.hen.remark().is_none() {
                        self.hen.say(format!("{streak} in a row"), Ink::Lime);
                    }
                }
            }
            Event::RivalCaught { egg } => {
                self.effects.add(EffectKind::Caught(1), egg.column());
                if let Some(rival) = &mut self.rival {
                    rival.react(Face::Gloat);
                }
            }
            Event::Bumped => {
                if let Some(rival) = self.rival.as_mut().filter(|_| self.motion != Motion::Reduced)
                {
                    rival.bump();
                }
            }
            Event::GoodTrade(trade) => {
                self.effects.add(EffectKind::Cheer, round.state().place());
                self.hen.react(Pose::Cheering);
                self.hen.say(format!("Good trade +{}", trade.gain), Ink::Gold);
            }
            Event::WaveEnded(end) => {
                let wave = round.mode().endless().map_or(0, Endless::wave_number);
                let (praise, ink) = match end {
                    WaveEnd::Flawed => ("", Ink::White),
                    WaveEnd::Perfect => ("Perfect! ", Ink::Gold),
                    WaveEnd::LifeBack => ("Perfect! +♥ ", Ink::Gold),
                };
                self.hen.say(format!("{praise}Wave {wave}"), ink);
            }
            Event::LetGo { egg } if (left..=right).contains(&egg.column()) => {
                self.effects.add(EffectKind::LetGo, egg.column())
            }
            Event::Lost { egg, eggs, blame } => {
                // An egg that breaks out of view is shown breaking at the edge.
                let column = egg.column().clamp(left, right);
                self.effects.add(EffectKind::Lost(eggs, blame), column);
                if blame == Blame::Mistake {
                    self.mood.since_loss = Some(0.0);
                    self.hen.react(Pose::Wincing);
                }
            }
            Event::Jumped => {
                self.effects = Effects::default();
                self.hen = Hen::default();
                self.mood = Mood { streak: self.streak, since_loss: None, ..self.mood };
                self.look_at(round);
            }
            Event::LetGo { .. } | Event::Count { .. } | Event::Go | Event::Finished => {}
        }
    }
}

fn camera_for(round: &Round, motion: Motion, layout: Layout) -> Camera {
    // A gliding egg comes into sight one row higher.
    let rows = round.level().last_in_sight(0) + 1 + u64::from(motion == Motion::Gliding);
    let camera = Camera::showing_rows(layout.field, round.level().field(), rows);
    // Rows that are never in sight would only be fog, so the scenery shows in their place.
    if layout.is_scenic { camera.no_taller_than(rows + 1) } else { camera }
}
