//! The window's icon, enlarged from a 16-pixel sprite.

use macroquad::miniquad::conf::Icon;

use crate::canvas::{Palette, Point, Sprite};

pub fn icon() -> Icon {
    Icon { small: enlarged(), medium: enlarged(), big: enlarged() }
}

fn enlarged<const BYTES: usize>() -> [u8; BYTES] {
    let (sprite, colours) = (Sprite::named("icon"), Palette::Normal.colours());
    let side = (BYTES / 4).isqrt();
    let scale = side / sprite.width() as usize;
    let mut bytes = [0; BYTES];
    for (index, pixel) in bytes.chunks_exact_mut(4).enumerate() {
        if let Some(ink) =
            sprite.get(0, Point::new((index % side / scale) as i32, (index / side / scale) as i32))
        {
            let [red, green, blue] = colours[ink as usize];
            pixel.copy_from_slice(&[red, green, blue, u8::MAX]);
        }
    }
    bytes
}
