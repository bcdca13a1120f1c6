//! What the game asks to hear, on its way to the mixer's thread.

use serde::{Deserialize, Serialize};

use super::{Cue, Mixer, Music};

#[derive(Debug, Serialize, Deserialize)]
pub struct Orders {
    pub music: Option<Music>,
    /// When the pulse was taken, by the mixer's clock.
    pub music_set_at: f64,
    /// The volumes of the music and of the effects.
    pub volumes: (f32, f32),
    /// The player's setting, in seconds. `music` is already this far ahead of the game.
    pub sound_delay: f64,
    pub cues: Vec<Cue>,
}

impl Orders {
    /// Each cue is played once and removed. The other orders stay in force.
    pub fn give_to(&mut self, mixer: &mut Mixer) {
        mixer.set_volumes(self.volumes.0, self.volumes.1);
        mixer.set_sound_delay(self.sound_delay);
        mixer.set_music(self.music, self.music_set_at);
        for cue in self.cues.drain(..) {
            mixer.play(cue);
        }
    }
}
