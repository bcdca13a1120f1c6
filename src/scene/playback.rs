//! A recorded run on screen: a round that plays it, and the scene that follows the round.

use std::sync::Arc;

use super::{Layout, Motion, Scene, cues_for, music_for};
use crate::level::Tick;
use crate::round::{Command, Pace, Round, Run, SolvedLevel};
use crate::sound::{Cue, Music};
use crate::world::World;

pub struct Playback {
    pub round: Round,
    pub scene: Scene,
}

impl Playback {
    pub fn new(
        solved: &Arc<SolvedLevel>,
        run: &Arc<Run>,
        pace: Pace,
        world: World,
        motion: Motion,
        layout: Layout,
    ) -> Self {
        let round = Round::replaying(Arc::clone(solved), Arc::clone(run), pace);
        Self { scene: Scene::new(&round, world, motion, layout), round }
    }

    /// Lets time pass, and returns the sounds of what has happened since it last did.
    pub fn pass(&mut self, seconds: f64) -> Vec<Cue> {
        self.round.pass(seconds);
        let events = self.round.take_events();
        self.scene.follow(&self.round, &events, seconds);
        cues_for(&events).collect()
    }

    pub fn seek(&mut self, tick: Tick) {
        self.round.apply(Command::Seek(tick));
        self.scene.look_at(&self.round);
    }

    pub fn now(&self) -> Tick {
        self.round.state().now()
    }

    pub fn music(&self) -> Music {
        music_for(&self.round, self.scene.world)
    }
}
