//! The framebuffer and the icon in colour, as a window or a page takes them.

use super::scaling::Scaling;
use crate::canvas::{Canvas, Ink, Palette, Point, Sprite};

/// How much of the light a scanline takes.
pub const SCANLINE_SHADE: f32 = 0.35;

/// How the framebuffer is to be shown.
#[derive(Clone, Copy, PartialEq)]
pub struct Appearance {
    pub palette: Palette,
    pub scanlines: bool,
    pub scaling: Scaling,
}

impl Appearance {
    /// The thickness of the line at the foot of each row, in physical pixels.
    pub fn scanline(self) -> Option<f32> {
        let scale = self.scaling.scale;
        (self.scanlines && scale >= 2.0).then(|| (scale / 3.0).round())
    }
}

/// The picture that is on show.
pub struct RgbaFrame {
    inks: Vec<Ink>,
    pub rgba: Vec<u8>,
    pub appearance: Appearance,
}

impl RgbaFrame {
    pub fn new() -> Self {
        let scaling = Scaling::within(0.0, 0.0);
        Self {
            inks: Vec::new(),
            rgba: Vec::new(),
            appearance: Appearance { palette: Palette::Normal, scanlines: false, scaling },
        }
    }

    /// Takes the next picture, and tells whether it differs from the last.
    pub fn load(&mut self, canvas: &Canvas, appearance: Appearance) -> bool {
        if appearance == self.appearance && canvas.pixels() == self.inks {
            return false;
        }
        self.appearance = appearance;
        canvas.pixels().clone_into(&mut self.inks);
        let colours = appearance.palette.colours();
        self.rgba.resize(4 * self.inks.len(), u8::MAX);
        for (pixel, &ink) in self.rgba.as_chunks_mut::<4>().0.iter_mut().zip(&self.inks) {
            pixel[..3].copy_from_slice(&colours[ink as usize]);
        }
        true
    }
}

/// The icon, enlarged from a 16-pixel sprite to a square of this many bytes.
pub fn icon<const BYTES: usize>() -> [u8; BYTES] {
    let sprite = Sprite::named("icon");
    let colours = Palette::Normal.colours();
    let side = (BYTES / 4).isqrt();
    let scale = side / sprite.width() as usize;
    let mut bytes = [0; BYTES];
    for (index, pixel) in bytes.as_chunks_mut::<4>().0.iter_mut().enumerate() {
        if let Some(ink) =
            sprite.get(0, Point::new((index % side / scale) as i32, (index / side / scale) as i32))
        {
            let [red, green, blue] = colours[ink as usize];
            pixel.copy_from_slice(&[red, green, blue, u8::MAX]);
        }
    }
    bytes
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_packaged_icon_is_the_windows() {
        let file = std::fs::read(concat!(env!("CARGO_MANIFEST_DIR"), "/packaging/eggfall.png"));
        let mut reader =
            png::Decoder::new(std::io::Cursor::new(file.unwrap())).read_info().unwrap();
        let mut rgba = vec![0; reader.output_buffer_size().unwrap()];
        reader.next_frame(&mut rgba).unwrap();
        let dots = rgba.as_chunks::<4>().0;
        let small = icon::<{ 4 * 16 * 16 }>();
        let wanted =
            (0..512 * 512).map(|at| small.as_chunks::<4>().0[at / 512 / 32 * 16 + at % 512 / 32]);
        assert!(dots.iter().copied().eq(wanted));
    }
}
