use super::*;
use crate::canvas::SCREEN;
use crate::input::{Intent, Key};
use crate::screens::TouchButtons;

/// Width and height in points, and the pixels in a point: phones small and large, with and
/// without a browser's bars, and tablets.
const SCREENS: [(f32, f32, f32); 7] = [
    (320.0, 568.0, 2.0),
    (375.0, 667.0, 2.0),
    (390.0, 844.0, 3.0),
    (340.0, 750.0, 3.0),
    (412.0, 915.0, 2.625),
    (768.0, 1024.0, 2.0),
    (800.0, 1280.0, 1.5),
];

/// As many tiles as the editor has, which is the most.
fn fullest_deck() -> TouchButtons {
    let button = |tile| TouchButton { tile, label: "", is_main: false };
    TouchButtons {
        arrows: Key::ARROWS.map(|key| Some(button(Tile::Arrow(key)))),
        main: Some(button(Tile::Action(Intent::Draw))),
        back: Some(button(Tile::Action(Intent::Back))),
        others: [Some(button(Tile::Action(Intent::Undo))); TouchButtons::OTHERS],
    }
}

#[test]
fn every_tile_fits_a_finger_and_hides_nothing_in_either_orientation() {
    for (short, long, point) in SCREENS {
        for [width, height] in [[short, long], [long, short]].map(|it| it.map(|s| s * point)) {
            let layout = Layout::new(width.floor(), height.floor(), point);
            let Viewport { left, top, scale } = layout.viewport;
            assert!(scale >= 2.0 && [left, top, scale].iter().all(|it| it.fract() == 0.0));
            let (x, y, scale) = (left as i32, top as i32, scale as i32);
            let mut areas = vec![Rect::new(x, y, SCREEN.width * scale, SCREEN.height * scale)];
            areas.extend(layout.place(&fullest_deck()).into_iter().map(|(_, area)| area));
            assert_eq!(areas.len(), 13);
            let screen = Rect::new(0, 0, width as i32, height as i32);
            for (index, &area) in areas.iter().enumerate() {
                let case = format!("{area:?} in {width} by {height}");
                assert_eq!(area.overlap(screen), area, "{case}");
                assert!(area.width.min(area.height) as f32 >= 42.0 * point, "{case}");
                assert!(areas[..index].iter().all(|it| it.overlap(area).width == 0), "{case}");
            }
        }
    }
}

fn on(tile: Option<Tile>) -> Contact {
    Contact { tile, in_picture: Point::new(1, 2) }
}

#[test]
fn a_thumb_rolls_between_arrows_but_not_onto_other_tiles() {
    let [left, right] = [Key::Left, Key::Right].map(Tile::Arrow);
    let mut fingers = Fingers::default();
    assert_eq!(fingers.land(1, on(Some(left))), [Event::TileDown(left)]);
    assert_eq!(fingers.slide(1, on(Some(right))), [Event::TileUp(left), Event::TileDown(right)]);
    assert_eq!(fingers.slide(1, on(Some(Tile::Action(Intent::Back)))), []);
    assert_eq!(fingers.slide(1, on(None)), []);
    assert_eq!(fingers.lift(1, false), [Event::TileUp(right)]);
}

#[test]
fn the_latest_finger_points_and_an_earlier_one_says_no_more() {
    let mut fingers = Fingers::default();
    fingers.land(1, on(None));
    fingers.land(2, on(None));
    assert_eq!(fingers.slide(1, on(None)), []);
    assert_eq!(fingers.lift(1, false), []);
    assert_eq!(fingers.slide(2, on(None)), [Event::FingerMoved(Point::new(1, 2))]);
    assert_eq!(fingers.lift(2, true), [Event::FingerLost]);
}
