//! Opens a sound device on Windows, through cpal.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{BufferSize, ErrorKind, Stream, StreamConfig};

use super::feed::Line;
use crate::sound::SAMPLE_RATE;

/// Windows converts this to the device's own format, and asks for samples every 10 ms.
const FORMAT: StreamConfig =
    StreamConfig { channels: 1, sample_rate: SAMPLE_RATE, buffer_size: BufferSize::Default };

pub struct Device {
    _stream: Stream,
    replaced: Arc<AtomicBool>,
}

impl Device {
    pub fn open(line: &Arc<Line>) -> Option<Self> {
        let replaced = Arc::new(AtomicBool::new(false));
        let (mut feed, flag) = (line.feed(), Arc::clone(&replaced));
        let on_error = move |error: cpal::Error| {
            flag.fetch_or(error.kind() == ErrorKind::StreamInvalidated, Ordering::Relaxed);
        };
        let output = cpal::default_host().default_output_device()?;
        let stream =
            output.build_output_stream(FORMAT, move |out, _| feed(out), on_error, None).ok()?;
        stream.play().ok()?;
        Some(Self { _stream: stream, replaced })
    }

    /// Until the user picks another output. The stream would play on in the old one.
    pub fn is_wanted(&self) -> bool {
        !self.replaced.load(Ordering::Relaxed)
    }
}
