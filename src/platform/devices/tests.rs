//! Tests that the game gets clean events, whatever the system sends.

use Event::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::input::{Key, Modifiers};

const V: Key = Key::Char('v');
const HERE: Point = Point::new(3, 4);

fn stroke(id: u32, key: Key, text: &str, modifiers: Option<Modifiers>) -> Keystroke {
    Keystroke { id: KeyId(id), key: Some(key), text: text.into(), modifiers }
}

fn release(devices: &mut Devices, id: u32) {
    devices.keys_up(|held| held == KeyId(id));
}

#[test]
fn a_held_key_goes_down_once_and_then_repeats_and_types() {
    let mut devices = Devices::new();
    devices.key_down(stroke(1, V, "v", None));
    devices.key_down(stroke(1, V, "V", None));
    devices.key_down(stroke(1, V, "v", Some(Modifiers::Control)));
    devices.key_down(stroke(1, Key::Char('k'), "k", None));
    assert!(devices.is_held());
    release(&mut devices, 1);
    assert_eq!(
        devices.take(),
        [Typed('v'), KeyDown(V), Typed('V'), KeyRepeat(V), Typed('k'), KeyRepeat(V), KeyUp(V)]
    );
    assert!(!devices.is_held());
}

#[test]
fn a_shortcut_comes_once_and_types_nothing_when_its_modifier_is_let_go_first() {
    let mut devices = Devices::new();
    for modifiers in [Some(Modifiers::Control), Some(Modifiers::Control), None] {
        devices.key_down(stroke(1, V, "v", modifiers));
    }
    release(&mut devices, 1);
    assert_eq!(devices.take(), [Shortcut(Modifiers::Control, V)]);
}

#[test]
fn arrows_steer_under_a_modifier() {
    let mut devices = Devices::new();
    devices.key_down(stroke(1, Key::Left, "", Some(Modifiers::Alt)));
    release(&mut devices, 1);
    assert_eq!(devices.take(), [KeyDown(Key::Left), KeyUp(Key::Left)]);
}

#[test]
fn a_key_held_through_a_loss_of_focus_is_not_pressed_again() {
    let mut devices = Devices::new();
    devices.key_down(stroke(1, Key::F11, "", None));
    devices.set_focus(false);
    devices.key_down(stroke(1, Key::F11, "", None));
    release(&mut devices, 1);
    assert_eq!(devices.take(), [KeyDown(Key::F11), KeyUp(Key::F11), Focus(false), Focus(true)]);
}

#[test]
fn a_click_proves_focus_and_losing_it_ends_the_drag() {
    let mut devices = Devices::new();
    devices.set_focus(false);
    devices.button_down(Button::Main, HERE);
    devices.button_up(Button::Other);
    assert_eq!(devices.take(), [Focus(false), Focus(true), ButtonDown(Button::Main, HERE)]);
    devices.set_focus(false);
    devices.button_up(Button::Main);
    assert_eq!(devices.take(), [ButtonUp, Focus(false)]);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn presses_and_releases_pair_up_whatever_the_system_sends(
        steps in prop::collection::vec((0..7, 0..4u32, 0..3usize, any::<bool>()), 0..60),
    ) {
        let mut devices = Devices::new();
        for (step, id, key, flag) in steps {
            let key = [V, Key::Left, Key::Enter][key];
            let button = if flag { Button::Main } else { Button::Other };
            match step {
                0 | 1 => devices.key_down(stroke(id, key, "", None)),
                2 => devices.key_down(stroke(id, key, "", Some(Modifiers::Control))),
                3 => release(&mut devices, id),
                4 => devices.set_focus(flag),
                5 => devices.button_down(button, HERE),
                _ => devices.button_up(button),
            }
        }
        devices.set_focus(false);

        let mut down = Vec::new();
        let mut dragging = false;
        for event in devices.take() {
            match event {
                KeyDown(key) | KeyUp(key) => {
                    prop_assert_eq!(down.contains(&key), event == KeyUp(key));
                    down.retain(|&held| held != key);
                    if event == KeyDown(key) {
                        down.push(key);
                    }
                }
                KeyRepeat(key) => prop_assert!(down.contains(&key)),
                ButtonDown(..) | ButtonUp => {
                    prop_assert_eq!(dragging, event == ButtonUp);
                    dragging = !dragging;
                }
                _ => {}
            }
        }
        prop_assert!(down.is_empty() && !dragging);
    }
}

#[test]
fn a_pad_presses_nothing_while_another_window_is_in_front() {
    use crate::input::PadButton::A;
    let mut devices = Devices::new();
    let holding = |buttons: &[_]| Some(PadState { buttons: buttons.into(), stick: (0.0, 0.0) });
    devices.set_focus(false);
    devices.set_pad(0, holding(&[A]));
    devices.set_focus(true);
    devices.set_pad(0, holding(&[A]));
    assert_eq!(devices.take(), [Focus(false), Focus(true)]);
    devices.set_pad(0, holding(&[]));
    devices.set_pad(0, holding(&[A]));
    assert_eq!(devices.take(), [PadUp(A), PadDown(A)]);
}
