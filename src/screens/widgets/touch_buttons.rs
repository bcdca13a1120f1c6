//! A screen's tips as tiles, large enough for a finger.

use crate::canvas::{Canvas, Ink, LINE_HEIGHT, Point, Rect, Text, wrapped};
use crate::input::{Controls, Tile};
use crate::rules::Move;
use crate::screens::screen::{Context, Intent, Tip};

/// The tiles of one moment. Each kind has a place of its own, so that a second tap on "start"
/// does not land on "rewind".
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TouchButtons {
    /// Left, right, up and down.
    pub arrows: [Option<TouchButton>; 4],
    pub main: Option<TouchButton>,
    pub back: Option<TouchButton>,
    /// From the nearest to the thumb.
    pub others: [Option<TouchButton>; Self::OTHERS],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TouchButton {
    pub tile: Tile,
    pub label: &'static str,
    pub is_main: bool,
}

impl TouchButtons {
    pub const OTHERS: usize = 6;

    pub(in crate::screens) fn new(tips: &[Tip], controls: &Controls, context: &Context) -> Self {
        let (keys, mut buttons) = (&context.settings().keys, Self::default());
        if !tips.is_empty() {
            let arrows = Intent::ARROWS.map(|arrow| TouchButton {
                tile: arrow.tile(keys),
                label: "",
                is_main: false,
            });
            buttons.arrows =
                arrows.map(|button| controls.listens_to(button.tile, keys).then_some(button));
        }
        let mut unplaced = Vec::new();
        let all = tips.iter().flat_map(|tip| tip.intents.iter().map(|&it| (it, tip.label)));
        for (intent, label) in all.filter(|&(it, _)| it.tile(keys) == Tile::Action(it)) {
            let is_main = buttons.main.is_none() && is_main(intent);
            let button = TouchButton {
                tile: Tile::Action(intent),
                label: own_label(intent, label),
                is_main,
            };
            match (intent, usual_place(intent)) {
                (Intent::Back, _) => buttons.back = Some(button),
                _ if is_main => buttons.main = Some(button),
                (_, Some(place)) if buttons.others[place].is_none() => {
                    buttons.others[place] = Some(button)
                }
                _ => unplaced.push(button),
            }
        }
        let free = buttons.others.iter_mut().filter(|place| place.is_none());
        free.zip(unplaced).for_each(|(place, button)| *place = Some(button));
        buttons
    }
}

fn is_main(intent: Intent) -> bool {
    use Intent::*;
    matches!(intent, Choose | Confirm | Wake | Draw | PlayOrPause | Steer(Move::Stay))
}

/// For the tiles that stay while others come and go.
fn usual_place(intent: Intent) -> Option<usize> {
    Some(match intent {
        Intent::Hint | Intent::Undo => 0,
        Intent::Rewind | Intent::Redo | Intent::Place => 1,
        Intent::Restart | Intent::Skip | Intent::Select => 2,
        Intent::ZoomOut => 4,
        Intent::ZoomIn => 5,
        _ => return None,
    })
}

/// Some intents share a tip with their opposite.
fn own_label(intent: Intent, shared: &'static str) -> &'static str {
    match intent {
        Intent::ZoomIn => "zoom in",
        Intent::ZoomOut => "zoom out",
        Intent::Redo => "redo",
        _ => shared,
    }
}

impl TouchButton {
    /// A key with a lip, which sinks when it is held.
    pub fn draw(self, canvas: &mut Canvas, area: Rect, is_held: bool) {
        const LIP: i32 = 2;
        let (body, lip) =
            if self.is_main { (Ink::Leaf, Ink::Pine) } else { (Ink::Slate, Ink::Deep) };
        let y = area.y + if is_held { LIP } else { 0 };
        let top = Rect { y, height: area.height - LIP, ..area };
        canvas.fill_rounded(Rect { y: area.y + LIP, ..top }, lip);
        canvas.fill_rounded(top, body);
        let (ink, centre) = (if is_held { Ink::Gold } else { Ink::White }, top.centre());
        if let Tile::Arrow(key) = self.tile {
            let sign = key.to_string();
            return Text::new(&sign, ink).scaled(2).draw_centred(canvas, centre.offset(0, -7));
        }
        let lines = wrapped(self.label, top.width - 4, (top.height / LINE_HEIGHT).max(1) as usize);
        let first = centre.y - (lines.len() as i32 * LINE_HEIGHT - 2) / 2;
        for (row, line) in (0..).zip(&lines) {
            let middle = Point::new(centre.x, first + row * LINE_HEIGHT);
            Text::new(line, ink).draw_centred(canvas, middle);
        }
    }
}
