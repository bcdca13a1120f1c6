//! Puts the framebuffer on the screen.

use macroquad::miniquad::window::screen_size;
use macroquad::prelude::{
    BLACK, Color, DrawTextureParams, FilterMode, Texture2D, WHITE, clear_background,
    draw_rectangle, draw_texture_ex, request_new_screen_size, screen_dpi_scale, set_fullscreen,
    vec2,
};

use super::viewport::Viewport;
use crate::canvas::{Canvas, Palette, SCREEN};

const SCANLINE: Color = Color::new(0.0, 0.0, 0.0, 0.35);

pub struct Presenter {
    /// One texture for the whole run: making one each frame has leaked.
    texture: Texture2D,
    bytes: Vec<u8>,
    /// The logical size to go back to, while in full screen.
    windowed_size: Option<(f32, f32)>,
}

impl Presenter {
    pub fn new() -> Self {
        let bytes = vec![u8::MAX; (4 * SCREEN.width * SCREEN.height) as usize];
        let texture = Texture2D::from_rgba8(SCREEN.width as u16, SCREEN.height as u16, &bytes);
        Self { texture, bytes, windowed_size: None }
    }

    pub fn viewport() -> Viewport {
        let (width, height) = screen_size();
        Viewport::within(width, height)
    }

    pub fn set_full_screen(&mut self, wanted: bool) {
        if wanted == self.windowed_size.is_some() {
            return;
        }
        set_fullscreen(wanted);
        match self.windowed_size.take() {
            // Windows would otherwise keep a window as large as the screen.
            Some((width, height)) => request_new_screen_size(width, height),
            None => {
                self.windowed_size = Some((
                    screen_size().0 / screen_dpi_scale(),
                    screen_size().1 / screen_dpi_scale(),
                ))
            }
        }
    }

    pub fn show(&mut self, canvas: &Canvas, palette: Palette, scanlines: bool) {
        let colours = palette.colours();
        for (pixel, &ink) in self.bytes.chunks_exact_mut(4).zip(canvas.pixels()) {
            pixel[..3].copy_from_slice(&colours[ink as usize]);
        }
        self.texture.update_from_bytes(SCREEN.width as u32, SCREEN.height as u32, &self.bytes);

        let viewport = Self::viewport();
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
