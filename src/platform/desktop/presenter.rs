//! Puts the framebuffer on the screen.

use macroquad::prelude::{
    BLACK, Color, DrawTextureParams, FilterMode, Texture2D, WHITE, clear_background,
    draw_rectangle, draw_texture_ex, screen_dpi_scale, vec2,
};

use crate::canvas::{Canvas, Ink, Palette, SCREEN};
use crate::platform::viewport::Viewport;

const SCANLINE: Color = Color::new(0.0, 0.0, 0.0, 0.35);

pub struct Presenter {
    /// One texture for the whole run: making one each frame has leaked.
    texture: Texture2D,
    bytes: Vec<u8>,
    /// What the texture holds.
    inks: Vec<Ink>,
    look: Look,
}

#[derive(Clone, Copy, PartialEq)]
struct Look {
    palette: Palette,
    scanlines: bool,
    viewport: Viewport,
}

impl Presenter {
    pub fn new() -> Self {
        let bytes = vec![u8::MAX; (4 * SCREEN.width * SCREEN.height) as usize];
        let texture = Texture2D::from_rgba8(SCREEN.width as u16, SCREEN.height as u16, &bytes);
        let viewport = Viewport::within(0.0, 0.0);
        let look = Look { palette: Palette::Normal, scanlines: false, viewport };
        Self { texture, bytes, inks: Vec::new(), look }
    }

    /// Takes the picture that `draw` will draw, and tells whether it differs from the last.
    pub fn load(
        &mut self,
        canvas: &Canvas,
        palette: Palette,
        scanlines: bool,
        viewport: Viewport,
    ) -> bool {
        let look = Look { palette, scanlines, viewport };
        if look == self.look && canvas.pixels() == self.inks {
            return false;
        }
        self.look = look;
        canvas.pixels().clone_into(&mut self.inks);
        let colours = palette.colours();
        for (pixel, &ink) in self.bytes.chunks_exact_mut(4).zip(&self.inks) {
            pixel[..3].copy_from_slice(&colours[ink as usize]);
        }
        self.texture.update_from_bytes(SCREEN.width as u32, SCREEN.height as u32, &self.bytes);
        true
    }

    pub fn draw(&self) {
        let Look { scanlines, viewport, .. } = self.look;
        // Shrunk, whole rows of pixels would vanish unless they are blended.
        self.texture.set_filter(if viewport.scale < 1.0 {
            FilterMode::Linear
        } else {
            FilterMode::Nearest
        });
        // macroquad draws in logical units, which are not whole pixels at 125%.
        let [left, top, scale] = [viewport.left, viewport.top, viewport.scale]
            .map(|physical| physical / screen_dpi_scale());
        let size = vec2(SCREEN.width as f32, SCREEN.height as f32) * scale;
        clear_background(BLACK);
        draw_texture_ex(
            &self.texture,
            left,
            top,
            WHITE,
            DrawTextureParams { dest_size: Some(size), ..Default::default() },
        );
        if scanlines && viewport.scale >= 2.0 {
            let thickness = (viewport.scale / 3.0).round() / screen_dpi_scale();
            for row in 1..=SCREEN.height {
                draw_rectangle(
                    left,
                    top + row as f32 * scale - thickness,
                    size.x,
                    thickness,
                    SCANLINE,
                );
            }
        }
    }
}
