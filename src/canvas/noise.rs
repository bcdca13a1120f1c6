//! Hashes and noise for the art, which give the same picture every time.

/// A number that looks random but is the same on every run, for scattering stars and sparks.
pub fn scatter(seed: u32) -> u32 {
    let mixed = seed.wrapping_add(1).wrapping_mul(0x9E37_79B9);
    let mixed = (mixed ^ (mixed >> 15)).wrapping_mul(0x85EB_CA6B);
    mixed ^ (mixed >> 13)
}

/// From 0 up to 1: one random property of one of many things, such as the height of the third star.
pub(super) fn random(thing: u32, property: u32) -> f64 {
    f64::from(scatter(scatter(thing).wrapping_add(property)) >> 8) / f64::from(1 << 24)
}

/// Value noise from 0 up to 1, which moves smoothly to a new value at each whole number.
pub(super) fn value_noise(along: f64, property: u32) -> f64 {
    let whole = along.floor();
    let [from, to] = [0, 1].map(|next| random((whole as i64 + next) as u32, property));
    from + (to - from) * eased(along - whole)
}

/// From 0 up to 1.5: round lobes of uneven size, about three units wide, like clouds or treetops.
pub(super) fn billows(along: f64, property: u32) -> f64 {
    let lobe = (along + 3.0 * value_noise(along / 3.7, 2 * property)).sin().abs().sqrt();
    lobe * (0.5 + value_noise(along / 5.4, 2 * property + 1))
}

/// Smoothstep: from 0 to 1 as `share` is, but slow at both ends.
pub fn eased(share: f64) -> f64 {
    let share = share.clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}
