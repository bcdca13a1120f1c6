//! Opens a sound device on Windows, through cpal.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{BufferSize, ErrorKind, Stream, StreamConfig};

use super::feed::MixerLink;
use crate::sound::SAMPLE_RATE;

/// Windows converts this to the device's own format, and asks for samples every 10 ms.
const FORMAT: StreamConfig =
    StreamConfig { channels: 1, sample_rate: SAMPLE_RATE, buffer_size: BufferSize::Default };

pub struct SoundDevice {
    _stream: Stream,
    replaced: Arc<AtomicBool>,
}

impl SoundDevice {
    pub fn open(link: &Arc<MixerLink>) -> Option<Self> {
        let replaced = Arc::new(AtomicBool::new(false));
        let mut feed = link.feed();
        let flag = Arc::clone(&replaced);
        let on_error = move |error: cpal::Error| {
            if error.kind() == ErrorKind::StreamInvalidated {
                flag.store(true, Ordering::Relaxed);
            }
        };
        let output = cpal::default_host().default_output_device()?;
        let stream =
            output.build_output_stream(FORMAT, move |out, _| feed(out), on_error, None).ok()?;
        stream.play().ok()?;
        Some(Self { _stream: stream, replaced })
    }

    /// This turns false when the user picks another output, as the stream would stay on the old one.
    pub fn is_wanted(&self) -> bool {
        !self.replaced.load(Ordering::Relaxed)
    }
}
