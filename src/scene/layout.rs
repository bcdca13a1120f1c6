//! Where a field goes in the viewport, and what stands beside it or, on a narrow screen, above it.

use crate::canvas::{FieldView, Rect};
use crate::ui::Viewport;

/// What a scenic layout leaves on each side of the field.
pub const SIDE: i32 = 74;
const LINE: i32 = 13;
/// On a narrow screen a file's name has a line of its own, above its timeline.
pub const NAME_HEIGHT: i32 = 11;
/// For the hen, and three lines of her words.
const ABOVE_A_NARROW_FIELD: i32 = 38;
/// The most that the plate with the level's name takes, above the hen.
const NAME_PLATE: i32 = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    /// The most that the field may take.
    pub field: Rect,
    /// A line for the level's name.
    pub top: Rect,
    /// The panel for the score and other figures.
    pub panel: Rect,
    pub is_narrow: bool,
    /// Whether the field stands in the scenery, with no panel of figures.
    pub is_scenic: bool,
    /// The part of the screen that no scoreboard takes, for the hen and her words.
    pub free: Rect,
}

impl Layout {
    /// The field in the middle, with scenery on both sides.
    pub fn scenic(viewport: Viewport) -> Self {
        let mut field = above_ground(viewport);
        let is_narrow = viewport.is_narrow();
        if is_narrow {
            let top = field.take_top(LINE);
            let panel = field.take_top(24).narrowed(4);
            let free = field;
            field.take_top(ABOVE_A_NARROW_FIELD);
            let field = field.narrowed(FieldView::FRAME);
            return Self { field, top, panel, is_narrow, is_scenic: true, free };
        }
        let free = field.moved(0, NAME_PLATE);
        field.take_top(5);
        Self {
            field: field.narrowed(SIDE),
            top: Rect::default(),
            panel: Rect::default(),
            is_narrow,
            is_scenic: true,
            free,
        }
    }

    /// With a panel of this `width` beside the field, or of this `height` above it.
    pub fn with_panel(viewport: Viewport, width: i32, height: i32) -> Self {
        let mut field = above_ground(viewport);
        let is_narrow = viewport.is_narrow();
        let top = field.take_top(LINE.max(viewport.row) + if is_narrow { NAME_HEIGHT } else { 0 });
        if is_narrow {
            let panel = field.take_top(height).narrowed(2);
            field.take_top(6);
            let free = field;
            return Self {
                field: field.narrowed(FieldView::FRAME),
                top,
                panel,
                is_narrow,
                is_scenic: false,
                free,
            };
        }
        let strip = field.take_right(width + 3);
        let panel = Rect { width, height: strip.height + FieldView::FRAME, ..strip };
        field.take_top(1);
        Self { field: field.narrowed(6), top, panel, is_narrow, is_scenic: false, free: field }
    }

    /// Only a field, with nothing around it.
    pub fn bare(field: Rect) -> Self {
        let none = Rect::default();
        Self { field, top: none, panel: none, is_narrow: false, is_scenic: false, free: field }
    }

    /// The layout for a file, with its figures and its overview.
    pub fn with_figures(viewport: Viewport) -> Self {
        Self::with_panel(viewport, 77, 56)
    }

    /// The part of the panel that shows a whole level.
    pub fn overview(self) -> Rect {
        let mut inside = self.panel.inset(5);
        if self.is_narrow { inside.take_right(34) } else { inside.take_bottom(inside.height - 94) }
    }
}

fn above_ground(viewport: Viewport) -> Rect {
    // Buttons, unlike the key bar, do not cover the foot of the frame.
    let frame = if viewport.is_touched { FieldView::FRAME + 1 } else { 0 };
    Rect { height: viewport.body.height - FieldView::GROUND - frame, ..viewport.body }
}
