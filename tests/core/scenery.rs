//! What the scenery and the ceremony promise, whatever they look like.

use eggfall::canvas::{
    Backdrop, CEREMONY_SECONDS, Canvas, FieldView, Ink, Mood, Palette, Point, Rank, Rect,
    USUAL_SCREEN, draw_ceremony, draw_confetti,
};
use eggfall::world::World;

const AREA: Rect = Rect::new(6, 14, 228, 150);
const VIEW: FieldView = FieldView { area: AREA, cell: 6, scroll: 0, fog_bottom: 50 };

fn mood(seconds: f64, streak: u32) -> Mood {
    Mood { seconds, streak, ..Mood::default() }
}

fn scene(world: World, view: FieldView, mood: Mood) -> Canvas {
    let mut canvas = Canvas::default();
    Backdrop::of(world).draw(&mut canvas, mood);
    Backdrop::of(world).draw_field(&mut canvas, view, mood);
    canvas
}

fn changes(before: &Canvas, after: &Canvas) -> usize {
    before.pixels().iter().zip(after.pixels()).filter(|(before, after)| before != after).count()
}

/// From 0 to 255.
fn brightness([red, green, blue]: [u8; 3]) -> u32 {
    (21 * u32::from(red) + 72 * u32::from(green) + 7 * u32::from(blue)) / 100
}

#[test]
fn a_field_is_dark_and_has_nothing_in_the_inks_of_eggs_and_basket() {
    let shocked = Mood { since_loss: Some(0.1), ..mood(3.0, 12) };
    let moods = [Mood::default(), mood(7.0, 8), mood(23.0, 30), mood(1e9, u32::MAX), shocked];
    for (world, mood) in World::ALL.into_iter().flat_map(|world| moods.map(|mood| (world, mood))) {
        let canvas = scene(world, VIEW, mood);
        assert!(!canvas.pixels().iter().any(|ink| matches!(ink, Ink::Egg | Ink::Basket)));
        let floor = Rect { y: VIEW.fog_bottom, height: AREA.bottom() - VIEW.fog_bottom, ..AREA };
        for colours in [Palette::Normal.colours(), Palette::HighContrast.colours()] {
            let of = |ink: Ink| brightness(colours[ink as usize]);
            let brightest = floor.points().map(|point| of(canvas.get(point))).max().unwrap();
            // A streak's light may wash out the grid, but never the eggs or the basket.
            let limit = if mood.streak == 0 {
                of(Ink::Slate)
            } else {
                3 * of(Ink::Basket).min(of(Ink::Egg)) / 4
            };
            assert!(brightest < limit, "{world:?} is too bright in {mood:?}");
        }
    }
}

#[test]
fn each_world_has_a_floor_and_a_frame_of_its_own() {
    let scenes = World::ALL.map(|world| scene(world, VIEW, Mood::default()));
    for (index, one) in scenes.iter().enumerate() {
        for other in &scenes[..index] {
            assert!(AREA.points().all(|point| one.get(point) != other.get(point)));
            let side = Rect { x: AREA.x - 2, width: 1, ..AREA }.points();
            let alike = side.filter(|&point| one.get(point) == other.get(point)).count();
            assert!(alike < AREA.height as usize / 2);
        }
    }
}

#[test]
fn even_around_the_widest_field_each_step_of_a_streak_shows() {
    for world in World::ALL {
        let at = |streak| scene(world, VIEW, mood(5.0, streak));
        for streak in 1..=Mood::FULL_STREAK {
            assert!(at(streak) != at(streak - 1), "{world:?} at {streak}");
        }
        assert!(at(200) == at(Mood::FULL_STREAK));
        let after = |since| scene(world, VIEW, Mood { since_loss: Some(since), ..mood(5.0, 0) });
        assert!(after(0.1) != at(0) && after(1.0) == at(0));
    }
}

#[test]
fn scenery_moves_but_changes_little_from_frame_to_frame() {
    for (world, streak) in World::ALL.into_iter().flat_map(|world| [(world, 0), (world, 30)]) {
        let frames: Vec<_> = (0..50)
            .map(|frame| scene(world, VIEW, mood(0.04 * f64::from(frame), streak)))
            .collect();
        let most = frames.windows(2).map(|pair| changes(&pair[0], &pair[1])).max().unwrap();
        assert!((1..frames[0].pixels().len() / 30).contains(&most), "{world:?}: {most}");
    }
}

#[test]
fn stripes_scroll_with_the_columns_of_the_widest_level() {
    let floor = |scroll| {
        let mut canvas = Canvas::default();
        let view = FieldView { cell: 2, scroll, ..VIEW };
        Backdrop::of(World::Night).draw_field(&mut canvas, view, Mood::default());
        (AREA.x..AREA.right()).map(|x| canvas.get(Point::new(x, 100))).collect::<Vec<_>>()
    };
    let far = 2 * i64::from(u32::MAX);
    assert_eq!(floor(far - 4)[4..], floor(far)[..AREA.width as usize - 4]);
    assert!(floor(0).chunk_by(|left, right| left == right).all(|stripe| stripe.len() == 2));
}

#[test]
fn a_mood_follows_a_broken_streak_down_in_a_second_at_any_frame_rate() {
    for rate in [30, 60, 240] {
        let after = |frames| {
            (0..frames).fold(mood(0.0, 200), |mood, _| mood.following(0, 1.0 / f64::from(rate)))
        };
        assert!((10..=15).contains(&after(rate / 2).streak));
        assert_eq!(after(rate + 1).streak, 0);
    }
}

#[test]
fn a_ceremony_keeps_to_its_area_and_confetti_settles() {
    let area = Rect::around(USUAL_SCREEN.centre(), 80, 80);
    for rank in [Rank::Bronze, Rank::Silver, Rank::Gold] {
        let mut canvas = Canvas::default();
        draw_ceremony(&mut canvas, area, area.centre(), rank, 1.0);
        assert!(canvas != Canvas::default());
        canvas.fill(area, Ink::Black);
        assert!(canvas == Canvas::default());
    }
    let confetti = |age| {
        let mut canvas = Canvas::default();
        draw_confetti(&mut canvas, age);
        changes(&canvas, &Canvas::default())
    };
    assert!(confetti(1.0) > 300 && confetti(CEREMONY_SECONDS) == 0);
}

#[test]
fn a_blend_and_a_dither_take_the_same_share_of_the_same_pixels() {
    let mut white = Canvas::default();
    white.fill(USUAL_SCREEN, Ink::White);
    for sixteenths in 0..=16 {
        let mut blended = Canvas::default();
        let mut dithered = Canvas::default();
        blended.blend(&white, sixteenths);
        dithered.dither(Rect::new(-9, -9, 110, 500), Ink::White, sixteenths);
        dithered.dither(Rect::new(101, 0, 500, 180), Ink::White, sixteenths);
        assert!(blended == dithered);
        assert_eq!(changes(&blended, &Canvas::default()), 3600 * usize::from(sixteenths));
    }
}
