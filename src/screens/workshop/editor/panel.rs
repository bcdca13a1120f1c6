//! The editor's figures and its dials. Where the panel has no room for the dials, they come over
//! the field while they have the focus.

use super::Editor;
use super::commands::Command;
use super::property::Property;
use super::sheet::Sheet;
use super::view::View;
use crate::canvas::{Canvas, Ink, LINE_HEIGHT, Rect, Text};
use crate::scene::{Layout, SidePanel};
use crate::ui::widgets::words::{compact, grouped};
use crate::ui::widgets::{Item, Menu, draw_panel};
use crate::ui::{Input, Next, Viewport};

/// The figures above the dials, and a rule.
const FIGURES: i32 = 4 + 3 * LINE_HEIGHT + 5;

pub fn layout(viewport: Viewport) -> Layout {
    Layout::with_panel(viewport, 77, 4 + 3 * LINE_HEIGHT + 2)
}

pub fn has_dials(viewport: Viewport) -> bool {
    !viewport.is_narrow() && !viewport.is_touched
}

pub struct Dials {
    pub menu: Menu<Editor>,
    pub have_focus: bool,
}

impl Dials {
    pub fn new() -> Self {
        let menu = Menu::new(Vec::new()).on_cancel(|editor: &mut Editor, _| {
            editor.dials.have_focus = false;
            Next::Stay
        });
        Self { menu, have_focus: false }
    }

    pub fn follow(&mut self, sheet: &Sheet) {
        let mut items = Vec::new();
        for property in Property::DIALS {
            let text = property.get(sheet.head());
            let value = text.parse().map_or(text, compact);
            items.push(Item::dial(
                property.label(),
                value,
                move |editor: &mut Editor, step, context| editor.turn_dial(property, step, context),
            ));
        }
        items.push(Item::new("Name…", |editor: &mut Editor, context| {
            editor.run(Command::Type(Property::Name), context)
        }));
        self.menu.set_items(items);
    }

    pub fn follow_pointer(&mut self, input: Input, viewport: Viewport) {
        match input {
            Input::Hover(point) | Input::Click(_, point) if has_dials(viewport) => {
                self.have_focus = self.area(viewport).contains(point)
            }
            _ => {}
        }
    }

    fn area(&self, viewport: Viewport) -> Rect {
        let panel = layout(viewport).panel;
        let height = self.menu.height(1, viewport);
        if has_dials(viewport) {
            Rect { y: panel.y + FIGURES, height, ..panel.narrowed(1) }
        } else if height + 8 <= viewport.body.height {
            viewport.body.inset(4).middle(150, height)
        } else {
            viewport.body.inset(4).middle(290, self.menu.height(2, viewport))
        }
    }
}

pub fn draw(canvas: &mut Canvas, view: &View, dials: &Dials, viewport: Viewport) {
    let mut panel = SidePanel::open(canvas, view.cursor.layout);
    draw_figures(&mut panel, view);
    if has_dials(viewport) {
        panel.rule();
        panel.take(dials.area(viewport).height + 1);
        panel.rule();
    }
    let at = view.cursor.spot;
    let rows: [(&[_], _); 2] = match view.selection.tool.selection() {
        Some(block) => [(&["Columns"], block.width().into()), (&["Rows"], block.height())],
        None => [(&["Column", "Col"], u64::from(at.column()) + 1), (&["Tick"], at.tick())],
    };
    for (labels, number) in rows {
        draw_row(&mut panel, labels, &grouped(number), Ink::White);
    }
    if !has_dials(viewport) && dials.have_focus {
        canvas.dim(canvas.area());
        draw_panel(canvas, dials.area(viewport).inset(-3));
    }
    if has_dials(viewport) || dials.have_focus {
        dials.menu.draw_with_cursor(canvas, dials.area(viewport), viewport, dials.have_focus);
    }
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
        None => panel.line("", Ink::Steel),
    }
}

/// With the first of `labels` that leaves room for the value, or with none.
fn draw_row(panel: &mut SidePanel, labels: &[&str], value: &str, ink: Ink) {
    let width = |text| Text::new(text, ink).width();
    let label = labels.iter().find(|label| width(label) + width(value) + 2 <= panel.width());
    panel.row(label.unwrap_or(&""), value, ink);
}
