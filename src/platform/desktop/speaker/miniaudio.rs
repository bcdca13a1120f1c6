//! Opens a sound device on Linux and macOS, through miniaudio.

use std::sync::Arc;

use maudio::MaResult;
use maudio::audio::sample_rate::SampleRate;
use maudio::backend::Backend;
use maudio::context::ContextBuilder;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};

use super::feed::Line;
use crate::sound::SAMPLE_RATE;

/// The device asks for samples this often, so a cue waits no longer to be mixed.
const PERIOD_MILLISECONDS: u32 = 10;

/// Others hold up to three periods. PulseAudio holds one, and at 10 it crackles on a busy machine.
const PULSE_AUDIO_PERIOD_MILLISECONDS: u32 = 20;

pub struct Device(maudio::device::Device<f32>);

impl Device {
    pub fn open(line: &Arc<Line>) -> Option<Self> {
        #[cfg(target_os = "linux")]
        hush_alsa();
        // Null would mix for nobody, and JACK prints when it finds no server.
        Backend::all_supported_on_this_platform()
            .filter(|backend| !matches!(backend, Backend::Null | Backend::Jack | Backend::Custom))
            .find_map(|backend| Self::start(backend, line).ok())
    }

    /// Always: when the user picks another output, the sound is moved there for us.
    pub fn is_wanted(&self) -> bool {
        true
    }

    fn start(backend: Backend, line: &Arc<Line>) -> MaResult<Self> {
        let period = match backend {
            Backend::PulseAudio => PULSE_AUDIO_PERIOD_MILLISECONDS,
            _ => PERIOD_MILLISECONDS,
        };
        let context = ContextBuilder::new().preferred_backends([backend]).build()?;
        let mut feed = line.feed();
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

impl Drop for Device {
    fn drop(&mut self) {
        // Only a stop wakes a lost device's thread, for which the drop would wait for ever.
        let _ = self.0.device_stop();
    }
}

/// With no sound card ALSA fills the terminal with errors, unless it is given a handler for them.
/// It is loaded at run time, here as in maudio, so that the build does not need it.
#[cfg(target_os = "linux")]
#[allow(unsafe_code)]
fn hush_alsa() {
    use std::ffi::{c_char, c_int, c_void};

    type SetHandler = unsafe extern "C" fn(extern "C" fn()) -> c_int;
    const RTLD_LAZY: c_int = 1;
    unsafe extern "C" {
        fn dlopen(name: *const c_char, flags: c_int) -> *mut c_void;
        fn dlsym(library: *mut c_void, name: *const c_char) -> Option<SetHandler>;
    }
    extern "C" fn ignore() {}

    // SAFETY: the names are C strings, and null results are checked. The library is never closed,
    // so the symbol stays valid. It takes one function pointer, and in the C calling convention a
    // handler may ignore its arguments.
    unsafe {
        let alsa = dlopen(c"libasound.so.2".as_ptr(), RTLD_LAZY);
        if !alsa.is_null()
            && let Some(set_handler) = dlsym(alsa, c"snd_lib_error_set_handler".as_ptr())
        {
            set_handler(ignore);
        }
    }
}
