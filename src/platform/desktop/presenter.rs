//! Puts the framebuffer on the screen.

use macroquad::prelude::{
    BLACK, Color, DrawTextureParams, FilterMode, Texture2D, WHITE, clear_background,
    draw_rectangle, draw_texture_ex, screen_dpi_scale, vec2,
};

use crate::canvas::{Canvas, Palette, Rect};
use crate::platform::picture::{Appearance, RgbaFrame, SCANLINE_SHADE};
use crate::platform::scaling::Scaling;

const SCANLINE: Color = Color::new(0.0, 0.0, 0.0, SCANLINE_SHADE);

pub struct Presenter {
    /// The texture is replaced only when the size changes: making one each frame has leaked.
    texture: Texture2D,
    picture: RgbaFrame,
}

impl Presenter {
    pub fn new() -> Self {
        Self { texture: Texture2D::from_rgba8(1, 1, &[0; 4]), picture: RgbaFrame::new() }
    }

    /// Takes the picture that `draw` will draw, and tells whether it differs from the last.
    pub fn load(
        &mut self,
        canvas: &Canvas,
        palette: Palette,
        scanlines: bool,
        scaling: Scaling,
    ) -> bool {
        let is_new = self.picture.load(canvas, Appearance { palette, scanlines, scaling });
        let Rect { width, height, .. } = canvas.area();
        let rgba = &self.picture.rgba;
        if self.texture.size() != vec2(width as f32, height as f32) {
            self.texture = Texture2D::from_rgba8(width as u16, height as u16, rgba);
        } else if is_new {
            self.texture.update_from_bytes(width as u32, height as u32, rgba);
        }
        is_new
    }

    pub fn draw(&self) {
        let scaling = self.picture.appearance.scaling;
        // Shrunk, whole rows of pixels would vanish unless they are blended.
        self.texture.set_filter(if scaling.scale < 1.0 {
            FilterMode::Linear
        } else {
            FilterMode::Nearest
        });
        // macroquad draws in logical units, which are not whole pixels at 125%.
        let [left, top, scale] = [scaling.left, scaling.top, scaling.scale]
            .map(|physical| physical / screen_dpi_scale());
        let size = self.texture.size() * scale;
        clear_background(BLACK);
        draw_texture_ex(
            &self.texture,
            left,
            top,
            WHITE,
            DrawTextureParams { dest_size: Some(size), ..Default::default() },
        );
        if let Some(physical) = self.picture.appearance.scanline() {
            let thickness = physical / screen_dpi_scale();
            for row in 1..=scaling.screen.height {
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
