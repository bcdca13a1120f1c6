//! Canvases as PNG and GIF files.

use std::io::{self, Write};
use std::num::NonZeroU8;

use super::{Canvas, Ink, Palette, Point, Rect, SCREEN};

/// The palette index, past the last ink, of a GIF pixel that keeps its colour.
const UNCHANGED: u8 = Ink::COUNT as u8;

pub fn write_png(
    canvas: &Canvas,
    palette: Palette,
    scale: NonZeroU8,
    out: impl Write,
) -> io::Result<()> {
    let (width, height) = scaled_size(SCREEN, scale);
    let mut encoder = png::Encoder::new(out, width.into(), height.into());
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette.colours().concat());
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&enlarged(SCREEN, scale, |point| canvas.get(point) as u8))?;
    Ok(writer.finish()?)
}

/// A looping GIF in which each frame stores only what changed.
pub struct Gif<W: Write> {
    encoder: gif::Encoder<W>,
    scale: NonZeroU8,
    shown: Option<Canvas>,
}

impl<W: Write> Gif<W> {
    pub fn new(palette: Palette, scale: NonZeroU8, out: W) -> io::Result<Self> {
        let (width, height) = scaled_size(SCREEN, scale);
        let mut colours = palette.colours();
        colours.resize(usize::from(UNCHANGED) + 1, [0; 3]);
        let mut encoder =
            gif::Encoder::new(out, width, height, &colours.concat()).map_err(io::Error::other)?;
        encoder.set_repeat(gif::Repeat::Infinite).map_err(io::Error::other)?;
        Ok(Self { encoder, scale, shown: None })
    }

    pub fn add(&mut self, canvas: &Canvas, centiseconds: u16) -> io::Result<()> {
        let changed =
            |point| self.shown.as_ref().is_none_or(|shown| shown.get(point) != canvas.get(point));
        let area = bounds(SCREEN.points().filter(|&point| changed(point)));
        let (width, height) = scaled_size(area, self.scale);
        let (left, top) = scaled_size(Rect::new(0, 0, area.x, area.y), self.scale);
        let pixel = |point| if changed(point) { canvas.get(point) as u8 } else { UNCHANGED };
        let frame = gif::Frame {
            delay: centiseconds,
            dispose: gif::DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            left,
            top,
            width,
            height,
            buffer: enlarged(area, self.scale, pixel).into(),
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

/// The smallest rectangle around `points`, or one pixel, since a GIF frame cannot be empty.
fn bounds(points: impl Iterator<Item = Point>) -> Rect {
    let corners = points.map(|point| (point, point)).reduce(|(low, high), (point, _)| {
        (Point::new(low.x.min(point.x), low.y), Point::new(high.x.max(point.x), point.y))
    });
    let (low, high) = corners.unwrap_or_default();
    Rect::new(low.x, low.y, high.x - low.x + 1, high.y - low.y + 1)
}

fn scaled_size(area: Rect, scale: NonZeroU8) -> (u16, u16) {
    let scale = u16::from(scale.get());
    (area.width as u16 * scale, area.height as u16 * scale)
}

fn enlarged(area: Rect, scale: NonZeroU8, pixel: impl Fn(Point) -> u8) -> Vec<u8> {
    let scale = usize::from(scale.get());
    let mut bytes = Vec::new();
    for y in area.y..area.bottom() {
        let row = Rect { y, height: 1, ..area }.points();
        let row: Vec<_> = row.flat_map(|point| std::iter::repeat_n(pixel(point), scale)).collect();
        bytes.extend(row.repeat(scale));
    }
    bytes
}
