//! Adds a trackpad's tiny steps up to notches.

use std::time::Duration;

/// A rest this long ends a gesture.
const REST: Duration = Duration::from_millis(250);

pub struct Wheel {
    /// The steps in one notch.
    notch: f32,
    /// The notches that have been turned but not reported, and when.
    carried: Option<(f32, Duration)>,
}

impl Wheel {
    pub fn new(notch: f32) -> Self {
        Self { notch, carried: None }
    }

    /// The whole notches that these steps complete. `now` counts from any fixed moment.
    pub fn turn(&mut self, steps: f32, now: Duration) -> i32 {
        if steps == 0.0 {
            return 0;
        }
        let turned = steps / self.notch;
        let total = match self.carried.filter(|&(_, then)| now - then < REST) {
            Some((carried, _)) => carried + turned,
            // macOS makes a slow click of a wheel as small as a trackpad's step, and it must count.
            None => turned.abs().max(1.0).copysign(turned),
        };
        self.carried = Some((total.fract(), now));
        total as i32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn notches(steps: &[f32], apart: Duration) -> Vec<i32> {
        let mut wheel = Wheel::new(120.0);
        (0..).zip(steps).map(|(index, &step)| wheel.turn(step, apart * index)).collect()
    }

    #[test]
    fn a_wheel_gives_each_notch() {
        assert_eq!(notches(&[120.0, 240.0, -120.0], REST / 10), [1, 2, -1]);
        assert_eq!(notches(&[-1.0, -1.0, 0.0], REST), [-1, -1, 0]);
    }

    #[test]
    fn tiny_steps_add_up_and_a_tremor_is_nothing() {
        assert_eq!(notches(&[7.5; 64], REST / 30).iter().sum::<i32>(), 4);
        assert_eq!(notches(&[5.0, -5.0, 5.0, -5.0], REST / 30), [1, 0, 0, 0]);
    }
}
