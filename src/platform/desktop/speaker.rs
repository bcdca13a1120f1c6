//! The sound device: runs the mixer on the device's thread, and is silent while there is none.

use std::convert::Infallible;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use maudio::MaResult;
use maudio::audio::sample_rate::SampleRate;
use maudio::backend::Backend;
use maudio::context::ContextBuilder;
use maudio::device::Device;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};

use crate::sound::{Cue, Mixer, Music, SAMPLE_RATE};

/// The device asks for samples this often, so a cue waits no longer to be mixed.
const PERIOD_MILLISECONDS: u32 = 10;

/// Others hold up to three periods. PulseAudio holds one, and at 10 it crackles on a busy machine.
const PULSE_AUDIO_PERIOD_MILLISECONDS: u32 = 20;

/// The music is mixed this many seconds early. A device does not say how much it holds, and the
/// picture is late too, so the guess is on the low side.
const BUFFERED_SECONDS: f64 = 0.015;

/// A device that has asked for nothing in this long is lost, and a missing one is sought again.
const CHECK_EVERY: Duration = Duration::from_secs(2);

/// Each vain search for PulseAudio leaks a file descriptor in miniaudio. So searches are at least
/// this share of the silence apart, which makes fewer than 100 in a day.
const SEARCH_SPACING: f64 = 0.125;

/// Cues beyond this many are dropped until the device takes some.
const WAITING_CUES: usize = 64;

/// No method waits for the device. Dropping the speaker closes it.
#[derive(Debug)]
pub struct Speaker {
    orders: Arc<Mutex<Orders>>,
    _keep_open: Sender<Infallible>,
}

/// What the game has asked for. It outlasts any one device.
#[derive(Debug)]
struct Orders {
    /// The zero of the mixer's clock.
    epoch: Instant,
    music: Option<Music>,
    music_set_at: f64,
    volumes: (f32, f32),
    cues: Vec<Cue>,
}

impl Speaker {
    /// Starts at full volume with no music. The device opens in the background, which can be slow.
    pub fn open() -> Self {
        let orders = Arc::new(Mutex::new(Orders {
            epoch: Instant::now(),
            music: None,
            music_set_at: 0.0,
            volumes: (1.0, 1.0),
            cues: Vec::with_capacity(WAITING_CUES),
        }));
        let (shared, (keep_open, closed)) = (Arc::clone(&orders), mpsc::channel());
        // Without a thread, as without a device, the game goes on in silence.
        let _ = thread::Builder::new().name("speaker".into()).spawn(move || tend(&shared, &closed));
        Self { orders, _keep_open: keep_open }
    }

    pub fn play(&self, cue: Cue) {
        let cues = &mut lock(&self.orders).cues;
        if cues.len() < WAITING_CUES {
            cues.push(cue);
        }
    }

    /// Call it every frame, as soon as the pulse is known: the music stops if pulses do.
    pub fn set_music(&self, music: Option<Music>) {
        let mut orders = lock(&self.orders);
        (orders.music, orders.music_set_at) = (music, orders.epoch.elapsed().as_secs_f64());
    }

    /// Each is from 0 to 1.
    pub fn set_volumes(&self, music: f32, effects: f32) {
        lock(&self.orders).volumes = (music, effects);
    }
}

fn lock(orders: &Mutex<Orders>) -> MutexGuard<'_, Orders> {
    orders.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Keeps a device open until the speaker is dropped. miniaudio does not reconnect by itself, nor
/// always say that a device has gone, so one is judged by whether it still asks for samples.
fn tend(orders: &Arc<Mutex<Orders>>, closed: &Receiver<Infallible>) {
    #[cfg(target_os = "linux")]
    hush_alsa();
    let (mut device, mut last_heard) = (find_device(orders), Instant::now());
    let mut wait = CHECK_EVERY;
    while closed.recv_timeout(wait) == Err(RecvTimeoutError::Timeout) {
        if device.as_ref().is_some_and(|device| device.get_callback_notifier().take_delta() > 0) {
            (last_heard, wait) = (Instant::now(), CHECK_EVERY);
            continue;
        }
        if let Some(mut lost) = device.take() {
            // Only a stop wakes its thread, for which the drop would otherwise wait for ever.
            let _ = lost.device_stop();
        }
        device = find_device(orders);
        wait = last_heard.elapsed().mul_f64(SEARCH_SPACING).max(CHECK_EVERY);
    }
}

fn find_device(orders: &Arc<Mutex<Orders>>) -> Option<Device<f32>> {
    // Null would mix for nobody, and JACK prints when it finds no server.
    Backend::all_supported_on_this_platform()
        .filter(|backend| !matches!(backend, Backend::Null | Backend::Jack | Backend::Custom))
        .find_map(|backend| start_device(backend, orders).ok())
}

fn start_device(backend: Backend, orders: &Arc<Mutex<Orders>>) -> MaResult<Device<f32>> {
    let period = match backend {
        Backend::PulseAudio => PULSE_AUDIO_PERIOD_MILLISECONDS,
        _ => PERIOD_MILLISECONDS,
    };
    let context = ContextBuilder::new().preferred_backends([backend]).build()?;
    let (shared, epoch, mut mixer) = (Arc::clone(orders), lock(orders).epoch, Mixer::default());
    let mut device = DeviceBuilder::playback()
        .f32()
        .context(&context)
        .playback_channels(1)
        .sample_rate(SampleRate::try_from(SAMPLE_RATE)?)
        .period_size_millis(period)
        // Despite its name this lets the size vary, which saves a further buffer and its delay.
        .fixed_callback_size(true)
        .with_callback(move |_, out| {
            let heard_at = epoch.elapsed().as_secs_f64() + BUFFERED_SECONDS;
            // Orders that are being written can wait for the next period; the device cannot.
            if let Ok(mut orders) = shared.try_lock() {
                mixer.set_volumes(orders.volumes.0, orders.volumes.1);
                mixer.set_music(orders.music, orders.music_set_at);
                orders.cues.drain(..).for_each(|cue| mixer.play(cue));
            }
            mixer.render(out, heard_at);
        })?;
    // Those from while there was no device are stale.
    lock(orders).cues.clear();
    device.device_start()?;
    Ok(device)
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
