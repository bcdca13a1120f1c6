//! What is on the screen.

use std::ptr::null_mut;

use windows_sys::Win32::Graphics::Gdi::*;

use crate::game::Bounds;

/// The width and height of the box around the pixels of one colour, and their number.
pub fn patch_of(colour: u32, within: Bounds) -> Option<(i32, i32, i32)> {
    let width = within[2];
    let matches = (0..).zip(pixels(within)).filter(|&(_, pixel)| pixel == colour);
    let (xs, ys): (Vec<_>, Vec<_>) = matches.map(|(at, _)| (at % width, at / width)).unzip();
    let span = |all: &[i32]| Some(all.iter().max()? - all.iter().min()? + 1);
    Some((span(&xs)?, span(&ys)?, xs.len() as i32))
}

/// Row by row from the top, as `0xRRGGBB`.
pub fn pixels([left, top, width, height]: Bounds) -> Vec<u32> {
    let header = BITMAPINFOHEADER {
        biSize: size_of::<BITMAPINFOHEADER>() as u32,
        biWidth: width,
        biHeight: -height,
        biPlanes: 1,
        biBitCount: 32,
        ..Default::default()
    };
    let mut format = BITMAPINFO { bmiHeader: header, ..Default::default() };
    let mut pixels = vec![0_u32; (width * height) as usize];
    // SAFETY: the buffer is as large as its format says, and each handle is freed after its use.
    unsafe {
        let screen = GetDC(null_mut());
        let (copy, bitmap) =
            (CreateCompatibleDC(screen), CreateCompatibleBitmap(screen, width, height));
        SelectObject(copy, bitmap);
        BitBlt(copy, 0, 0, width, height, screen, left, top, SRCCOPY);
        DeleteDC(copy);
        let buffer = pixels.as_mut_ptr().cast();
        GetDIBits(screen, bitmap, 0, height as u32, buffer, &mut format, DIB_RGB_COLORS);
        DeleteObject(bitmap);
        ReleaseDC(null_mut(), screen);
    }
    pixels.into_iter().map(|pixel| pixel & 0xFF_FFFF).collect()
}
