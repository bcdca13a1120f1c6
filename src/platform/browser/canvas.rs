//! Puts the framebuffer on the page, and beside it the tiles for a finger.

use super::page;
use super::protocol::Call;
use crate::canvas::{Canvas, Ink, Palette, Rect, SCREEN};
use crate::platform::picture::{Look, Picture, SCANLINE_SHADE};
use crate::platform::touch::{Fingers, Layout};
use crate::platform::viewport::Viewport;
use crate::screens::{App, TouchButton};

/// In physical pixels.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Size {
    pub width: f32,
    pub height: f32,
    pub point: f32,
}

pub struct PageCanvas {
    pub size: Size,
    pub tiles: Vec<(TouchButton, Rect)>,
    picture: Picture,
    layout: Option<Layout>,
    /// What is drawn around the picture.
    surround: Option<Surround>,
}

#[derive(PartialEq)]
struct Surround {
    size: Size,
    look: Look,
    /// Each with whether it is held.
    tiles: Vec<(TouchButton, Rect, bool)>,
}

impl PageCanvas {
    pub fn new() -> Self {
        Self {
            size: Size::default(),
            tiles: Vec::new(),
            picture: Picture::new(),
            layout: None,
            surround: None,
        }
    }

    /// A page wipes its canvas as it sizes it.
    pub fn resize(&mut self, size: Size) {
        (self.size, self.surround) = (size, None);
    }

    pub fn viewport(&self) -> Viewport {
        self.picture.look.viewport
    }

    pub fn show(&mut self, app: &mut App, fingers: &Fingers) {
        let (Size { width, height, point }, buttons) = (self.size, app.buttons());
        // A first touch must not move the picture from under itself.
        let has_tiles = buttons.is_some() && (self.layout.is_some() || !fingers.is_pointing());
        self.layout = has_tiles.then(|| Layout::new(width, height, point));
        self.tiles =
            self.layout.zip(buttons).map_or(Vec::new(), |(it, buttons)| it.place(&buttons));

        let viewport = self.layout.map_or(Viewport::within(width, height), |it| it.viewport);
        let look = Look { palette: app.palette(), scanlines: app.settings().scanlines, viewport };
        let tiles =
            self.tiles.iter().map(|&(button, area)| (button, area, fingers.holds(button.tile)));
        let surround = Surround { size: self.size, look, tiles: tiles.collect() };
        let is_wiped = self.surround.as_ref() != Some(&surround);
        if is_wiped {
            page::tell(&Call::Clear, &[]);
            let (scale, mut canvas) =
                (self.layout.map_or(1, |it| it.tile_scale), Canvas::default());
            for &(button, area, is_held) in &surround.tiles {
                let inner = Rect::new(0, 0, area.width / scale, area.height / scale);
                canvas.fill(inner, Ink::Black);
                button.draw(&mut canvas, inner.inset(1), is_held);
                draw_part(&canvas, inner.overlap(SCREEN), area, scale, look.palette);
            }
            self.surround = Some(surround);
        }
        if self.picture.load(app.draw(), look) || is_wiped {
            let (Viewport { left: x, top: y, scale }, Rect { width, height, .. }) =
                (viewport, SCREEN);
            let (scanline, shade) = (look.scanline().unwrap_or(0.0), SCANLINE_SHADE);
            page::tell(
                &Call::Draw { x, y, width, height, scale, scanline, shade },
                &self.picture.rgba,
            );
        }
    }
}

/// Black is left clear, so that a tile has no square around it.
fn draw_part(canvas: &Canvas, part: Rect, to: Rect, scale: i32, palette: Palette) {
    let colours = palette.colours();
    let rgba = part.points().map(|point| canvas.get(point)).flat_map(|ink| {
        let [red, green, blue] = colours[ink as usize];
        [red, green, blue, if ink == Ink::Black { 0 } else { u8::MAX }]
    });
    let (Rect { width, height, .. }, [x, y, scale]) =
        (part, [to.x, to.y, scale].map(|it| it as f32));
    let draw = Call::Draw { x, y, width, height, scale, scanline: 0.0, shade: 0.0 };
    page::tell(&draw, &rgba.collect::<Vec<_>>());
}
