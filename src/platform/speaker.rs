//! The sound device: runs the mixer on the device's thread, and is silent where there is none.

use std::convert::Infallible;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU32, AtomicUsize};
use std::sync::mpsc::{self, Receiver, Sender, SyncSender};
use std::thread;

use maudio::MaResult;
use maudio::audio::sample_rate::SampleRate;
use maudio::backend::Backend;
use maudio::context::ContextBuilder;
use maudio::device::Device;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};

use crate::sound::{Cue, Mixer, Music, SAMPLE_RATE, Track};

/// The device asks for samples this often, so a cue waits no longer to be mixed.
const PERIOD_MILLISECONDS: u32 = 10;

/// Cues beyond this many are dropped until the device takes some.
const WAITING_CUES: usize = 64;

/// No method waits for the device. Dropping the speaker closes it.
#[derive(Debug)]
pub struct Speaker {
    cues: SyncSender<Cue>,
    dials: Arc<Dials>,
    _keep_open: Sender<Infallible>,
}

/// The settings of which only the latest value matters.
#[derive(Debug)]
struct Dials {
    /// An index into `Track::ALL`, or one past it for no music.
    track: AtomicUsize,
    /// The bits of an `f32`, as is `effects`.
    music: AtomicU32,
    effects: AtomicU32,
}

impl Speaker {
    /// Starts at full volume with no music. The device opens in the background, which can be slow.
    pub fn open() -> Self {
        let (cues, waiting) = mpsc::sync_channel(WAITING_CUES);
        let (keep_open, closed) = mpsc::channel();
        let full = || AtomicU32::new(1f32.to_bits());
        let dials =
            Arc::new(Dials { track: Track::ALL.len().into(), music: full(), effects: full() });
        let shared = Arc::clone(&dials);
        // Without a thread, as without a device, the game goes on in silence.
        let _ = thread::Builder::new().name("speaker".into()).spawn(move || {
            if let Ok(_device) = start_device(waiting, shared) {
                let Err(_) = closed.recv();
            }
        });
        Self { cues, dials, _keep_open: keep_open }
    }

    pub fn play(&self, cue: Cue) {
        let _ = self.cues.try_send(cue);
    }

    pub fn set_music(&self, music: Option<Music>) {
        self.dials
            .track
            .store(music.map_or(Track::ALL.len(), |music| music.track as usize), Relaxed);
    }

    /// Each is from 0 to 1.
    pub fn set_volumes(&self, music: f32, effects: f32) {
        self.dials.music.store(music.to_bits(), Relaxed);
        self.dials.effects.store(effects.to_bits(), Relaxed);
    }
}

fn start_device(cues: Receiver<Cue>, dials: Arc<Dials>) -> MaResult<Device<f32>> {
    #[cfg(target_os = "linux")]
    hush_alsa();
    // Null would mix for nobody, and JACK prints when it finds no server.
    let backends = Backend::all_supported_on_this_platform()
        .filter(|backend| !matches!(backend, Backend::Null | Backend::Jack | Backend::Custom));
    let context = ContextBuilder::new().preferred_backends(backends).build()?;

    let mut mixer = Mixer::default();
    let mut device = DeviceBuilder::playback()
        .f32()
        .context(&context)
        .playback_channels(1)
        .sample_rate(SampleRate::try_from(SAMPLE_RATE)?)
        .period_size_millis(PERIOD_MILLISECONDS)
        .with_callback(move |_, out| {
            let volume = |bits: &AtomicU32| f32::from_bits(bits.load(Relaxed));
            mixer.set_volumes(volume(&dials.music), volume(&dials.effects));
            mixer.set_music(Track::ALL.get(dials.track.load(Relaxed)).copied());
            cues.try_iter().take(WAITING_CUES).for_each(|cue| mixer.play(cue));
            mixer.render(out);
        })?;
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
