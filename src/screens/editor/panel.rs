//! The editor's side panel. The dials stand at a fixed place, so each figure keeps to one line.

use super::property::Property;
use super::sheet::Sheet;
use super::view::View;
use crate::canvas::{Canvas, Ink, LINE_HEIGHT, Rect, Text};
use crate::screens::scene::SidePanel;
use crate::screens::screen::Input;
use crate::screens::widgets::words::{compact, grouped};
use crate::screens::widgets::{Item, Menu, ROW_HEIGHT};

const DIALS: Rect = Rect::new(SidePanel::AREA.x + 1, 52, SidePanel::AREA.width - 2, 7 * ROW_HEIGHT);

/// Inside the panel's padding, less the gap between a label and its value.
const ROW_WIDTH: i32 = SidePanel::AREA.width - 10;
const FIGURES_BOTTOM: i32 = SidePanel::AREA.y + 4 + 3 * LINE_HEIGHT;

pub struct Dials {
    pub menu: Menu<Property>,
    pub have_focus: bool,
}

impl Dials {
    pub fn new() -> Self {
        Self { menu: Menu::new(DIALS, Vec::new()), have_focus: false }
    }

    pub fn follow(&mut self, sheet: &Sheet) {
        let dial = |property: Property| {
            let value = property.get(sheet.head());
            Item::new(property, property.label()).adjusting(value.parse().map_or(value, compact))
        };
        let dials = Property::DIALS.into_iter().map(dial);
        self.menu.set_items(dials.chain([Item::new(Property::Name, "Name…")]).collect());
    }

    pub fn follow_pointer(&mut self, input: Input) {
        if let Input::Hover(point) | Input::Click(_, point) = input {
            self.have_focus = DIALS.contains(point);
        }
    }
}

pub fn draw(canvas: &mut Canvas, view: &View, dials: &Dials) {
    let mut panel = SidePanel::open(canvas);
    draw_figures(&mut panel, view);
    panel.skip_to(FIGURES_BOTTOM);
    panel.rule();
    panel.skip_to(DIALS.bottom() + 1);
    panel.rule();
    let at = view.cursor.spot;
    let rows: [(&[_], _); 2] = match view.selection.tool.selection() {
        Some(block) => [(&["Columns"], block.width().into()), (&["Rows"], block.height())],
        None => [(&["Column", "Col"], u64::from(at.column()) + 1), (&["Tick"], at.tick())],
    };
    for (labels, number) in rows {
        draw_row(&mut panel, labels, &grouped(number), Ink::White);
    }
    dials.menu.draw_with_cursor(canvas, dials.have_focus);
}

fn draw_figures(panel: &mut SidePanel, view: &View) {
    let analysis = view.analyst.latest();
    let fresh = |ink| if view.analyst.is_stale() { Ink::Steel } else { ink };
    let (score, rating) = analysis.map_or(("…".into(), "…".into()), |analysis| {
        let [optimum, eggs] = [analysis.rating.optimum.into(), analysis.eggs as u64];
        (format!("{}/{}", compact(optimum), compact(eggs)), analysis.rating.to_string())
    });
    draw_row(panel, &["Optimum", "Best"], &score, fresh(Ink::Lime));
    draw_row(panel, &["Difficulty", "Rating"], &rating, fresh(Ink::White));
    if view.sheet.is_known_too_large() || analysis.is_some_and(|it| !it.can_be_saved) {
        return panel.line("Too big to save", Ink::Rose);
    }
    match analysis.map(|analysis| analysis.first_guess) {
        Some(Ok(None)) => panel.line("Needs no guess", fresh(Ink::Lime)),
        Some(Ok(Some(tick))) => {
            draw_row(panel, &["Guess at", "Guess"], &compact(tick), fresh(Ink::Rose))
        }
        Some(Err(_)) => panel.line("Guess: too big", Ink::Steel),
        None => {}
    }
}

/// With the first of `labels` that leaves room for the value, or with none.
fn draw_row(panel: &mut SidePanel, labels: &[&str], value: &str, ink: Ink) {
    let width = |text| Text::new(text, ink).width();
    let label = labels.iter().find(|label| width(label) + width(value) <= ROW_WIDTH);
    panel.row(label.unwrap_or(&""), value, ink);
}
