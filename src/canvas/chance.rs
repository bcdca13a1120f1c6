//! Disorder that is the same on every run.

/// A number that looks random but is the same on every run, for scattering stars and sparks.
pub fn scatter(seed: u32) -> u32 {
    let mixed = seed.wrapping_add(1).wrapping_mul(0x9E37_79B9);
    let mixed = (mixed ^ (mixed >> 15)).wrapping_mul(0x85EB_CA6B);
    mixed ^ (mixed >> 13)
}

/// From 0 up to 1: one quality of one of many things, such as the height of the third star.
pub(super) fn lot(thing: u32, quality: u32) -> f64 {
    f64::from(scatter(scatter(thing).wrapping_add(quality)) >> 8) / f64::from(1 << 24)
}

/// From 0 up to 1, wandering smoothly to a new value at each whole number.
pub(super) fn wander(along: f64, quality: u32) -> f64 {
    let whole = along.floor();
    let [from, to] = [0, 1].map(|next| lot((whole as i64 + next) as u32, quality));
    from + (to - from) * eased(along - whole)
}

/// From 0 up to 1.5: round lobes of uneven size, about three units wide, like clouds or treetops.
pub(super) fn billows(along: f64, quality: u32) -> f64 {
    let lobe = (along + 3.0 * wander(along / 3.7, 2 * quality)).sin().abs().sqrt();
    lobe * (0.5 + wander(along / 5.4, 2 * quality + 1))
}

/// From 0 to 1 as `share` is, but slow at both ends.
pub fn eased(share: f64) -> f64 {
    let share = share.clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}
