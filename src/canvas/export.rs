//! Canvases as PNG and GIF files.

use std::hint::select_unpredictable;
use std::io::{self, Write};
use std::num::NonZeroU8;

use super::{Canvas, Ink, Palette, Point, Rect, USUAL_SCREEN};

/// The palette index, past the last ink, of a GIF pixel that keeps its colour.
const UNCHANGED: u8 = Ink::COUNT as u8;

pub fn write_png(
    canvas: &Canvas,
    palette: Palette,
    scale: NonZeroU8,
    out: impl Write,
) -> io::Result<()> {
    let (width, height) = scaled_size(canvas.area, scale);
    let mut encoder = png::Encoder::new(out, width.into(), height.into());
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette.colours().concat());
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&enlarged(&indices(canvas), canvas.area, canvas.area, scale))?;
    Ok(writer.finish()?)
}

const WIDTH: usize = USUAL_SCREEN.width as usize;

/// A looping GIF of the usual size, in which each frame stores only what changed.
pub struct Gif<W: Write> {
    encoder: gif::Encoder<W>,
    scale: NonZeroU8,
    shown: Option<Canvas>,
}

impl<W: Write> Gif<W> {
    pub fn new(palette: Palette, scale: NonZeroU8, out: W) -> io::Result<Self> {
        let (width, height) = scaled_size(USUAL_SCREEN, scale);
        let mut colours = palette.colours();
        colours.resize(usize::from(UNCHANGED) + 1, [0; 3]);
        let mut encoder =
            gif::Encoder::new(out, width, height, &colours.concat()).map_err(io::Error::other)?;
        encoder.set_repeat(gif::Repeat::Infinite).map_err(io::Error::other)?;
        Ok(Self { encoder, scale, shown: None })
    }

    pub fn add(&mut self, canvas: &Canvas, centiseconds: u16) -> io::Result<()> {
        let mut changes = indices(canvas);
        if let Some(shown) = &self.shown {
            for (byte, &before) in changes.iter_mut().zip(shown.pixels()) {
                *byte = select_unpredictable(*byte == before as u8, UNCHANGED, *byte);
            }
        }
        let area = bounds(&changes);
        let (width, height) = scaled_size(area, self.scale);
        let (left, top) = scaled_size(Rect::new(0, 0, area.x, area.y), self.scale);
        let frame = gif::Frame {
            delay: centiseconds,
            dispose: gif::DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            left,
            top,
            width,
            height,
            buffer: enlarged(&changes, USUAL_SCREEN, area, self.scale).into(),
            ..gif::Frame::default()
        };
        self.encoder.write_frame(&frame).map_err(io::Error::other)?;
        self.shown = Some(canvas.clone());
        Ok(())
    }

    pub fn finish(self) -> io::Result<()> {
        self.encoder.into_inner().map_err(io::Error::other)?.flush()
    }
}

/// The smallest rectangle around what changed, or one pixel, since a GIF frame cannot be empty.
fn bounds(changes: &[u8]) -> Rect {
    let rows = (0..).zip(changes.chunks(WIDTH)).filter(|(_, row)| *row != [UNCHANGED; WIDTH]);
    let mut corners: Option<(Point, Point)> = None;
    for (y, row) in rows {
        let left = row.iter().position(|&byte| byte != UNCHANGED).unwrap_or(0) as i32;
        let right = row.iter().rposition(|&byte| byte != UNCHANGED).unwrap_or(0) as i32;
        let (low, high) = corners.get_or_insert((Point::new(left, y), Point::new(right, y)));
        low.x = low.x.min(left);
        *high = Point::new(high.x.max(right), y);
    }
    let (low, high) = corners.unwrap_or_default();
    Rect::new(low.x, low.y, high.x - low.x + 1, high.y - low.y + 1)
}

fn scaled_size(area: Rect, scale: NonZeroU8) -> (u16, u16) {
    let scale = u16::from(scale.get());
    (area.width as u16 * scale, area.height as u16 * scale)
}

fn indices(canvas: &Canvas) -> Vec<u8> {
    canvas.pixels.iter().map(|&ink| ink as u8).collect()
}

/// The part `area` of a picture that is as large as `whole`.
fn enlarged(indices: &[u8], whole: Rect, area: Rect, scale: NonZeroU8) -> Vec<u8> {
    let scale = usize::from(scale.get());
    let width = area.width as usize;
    let mut all = Vec::new();
    let mut wide = vec![0; width * scale];
    for y in area.y..area.bottom() {
        let row = &indices[whole.index_of(Point::new(area.x, y))..][..width];
        for (dots, &ink) in wide.chunks_mut(scale).zip(row) {
            dots.fill(ink);
        }
        for _ in 0..scale {
            all.extend_from_slice(&wide);
        }
    }
    all
}
