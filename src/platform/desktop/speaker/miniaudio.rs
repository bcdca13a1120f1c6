//! Opens a sound device on Linux and macOS, through miniaudio.

use std::sync::Arc;

use maudio::MaResult;
use maudio::audio::sample_rate::SampleRate;
use maudio::backend::Backend;
use maudio::context::ContextBuilder;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};

use super::feed::MixerLink;
use crate::sound::SAMPLE_RATE;

/// The device asks for samples this often, so a cue waits no longer to be mixed.
const PERIOD_MILLISECONDS: u32 = 10;

/// Other backends buffer up to three periods. PulseAudio buffers one, and crackles at 10 ms.
const PULSE_AUDIO_PERIOD_MILLISECONDS: u32 = 20;

pub struct SoundDevice(maudio::device::Device<f32>);

impl SoundDevice {
    pub fn open(link: &Arc<MixerLink>) -> Option<Self> {
        #[cfg(target_os = "linux")]
        super::linux::silence_alsa_errors();
        Backend::all_supported_on_this_platform()
            .filter(|&backend| is_worth_trying(backend))
            .find_map(|backend| Self::start(backend, link).ok())
    }

    /// This is always true, as miniaudio moves the sound when the user picks another output.
    pub fn is_wanted(&self) -> bool {
        true
    }

    fn start(backend: Backend, link: &Arc<MixerLink>) -> MaResult<Self> {
        let period = match backend {
            Backend::PulseAudio => PULSE_AUDIO_PERIOD_MILLISECONDS,
            _ => PERIOD_MILLISECONDS,
        };
        let context = ContextBuilder::new().preferred_backends([backend]).build()?;
        let mut feed = link.feed();
        let mut device = DeviceBuilder::playback()
            .f32()
            .context(&context)
            .playback_channels(1)
            .sample_rate(SampleRate::try_from(SAMPLE_RATE)?)
            .period_size_millis(period)
            // Despite its name this lets the size vary, which saves a further buffer and its delay.
            .fixed_callback_size(true)
            .with_callback(move |_, out| feed(out))?;
        device.device_start()?;
        Ok(Self(device))
    }
}

impl Drop for SoundDevice {
    fn drop(&mut self) {
        // Only a stop wakes a lost device's thread, for which the drop would wait for ever.
        let _ = self.0.device_stop();
    }
}

fn is_worth_trying(backend: Backend) -> bool {
    match backend {
        // Null would mix for nobody, and JACK prints when it finds no server.
        Backend::Null | Backend::Jack | Backend::Custom => false,
        #[cfg(target_os = "linux")]
        Backend::PulseAudio => !super::linux::is_pulse_audio_down(),
        _ => true,
    }
}
