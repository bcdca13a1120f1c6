//! A screen that is nothing but one dialog, in front of a world's scenery.

use super::widgets::Dialog;
use super::{Context, Destination, Input, Intent, KeyHint, Next, Screen};
use crate::canvas::{Backdrop, Canvas, Mood};
use crate::world::World;

pub trait DialogPage: Send + Sized + 'static {
    /// What the key bar calls Escape, if that does anything.
    const BACK_LABEL: Option<&'static str> = Some("back");
    /// Whether the page stands between the player and leaving the game.
    const GUARDS_EXIT: bool = false;

    fn world(&self) -> World;

    /// The dialog as it should be now, or None while there is nothing to show.
    fn dialog(&self, context: &Context) -> Option<Dialog<Self>>;

    fn update(&mut self, _seconds: f64, _context: &mut Context) -> Next {
        Next::Stay
    }

    /// Whether a choice is still being carried out, so that input must wait.
    fn is_working(&self) -> bool {
        false
    }

    fn into_screen(self, context: &Context) -> Box<dyn Screen> {
        Box::new(PageScreen { dialog: self.dialog(context), page: self })
    }

    fn into_destination(self, context: &Context) -> Destination {
        Destination::Built(self.into_screen(context))
    }
}

struct PageScreen<P> {
    page: P,
    dialog: Option<Dialog<P>>,
}

impl<P: DialogPage> PageScreen<P> {
    /// The dialog, and so its cursor, stays for as long as its words do.
    fn refresh_dialog(&mut self, context: &mut Context) {
        let dialog = self.page.dialog(context);
        if dialog.as_ref().map(Dialog::words) != self.dialog.as_ref().map(Dialog::words) {
            self.dialog = dialog;
            context.input_guard.note_new_view();
        }
    }
}

impl<P: DialogPage> Screen for PageScreen<P> {
    fn handle(&mut self, input: Input, context: &mut Context) -> Next {
        let Some(dialog) = &mut self.dialog else { return Next::Stay };
        if input == Input::CloseRequested {
            return Next::QuitAnyway;
        }
        let Some(action) = dialog.menu.handle(input, context) else { return Next::Stay };
        let next = action.run(&mut self.page, context);
        self.refresh_dialog(context);
        next
    }

    fn update(&mut self, seconds: f64, context: &mut Context) -> Next {
        let next = self.page.update(seconds, context);
        self.refresh_dialog(context);
        next
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        Backdrop::of(self.page.world()).draw(canvas, Mood::default());
        if let Some(dialog) = &self.dialog {
            dialog.draw_panel(canvas, context.viewport);
        }
    }

    fn key_hints(&self, _context: &Context) -> Vec<KeyHint> {
        let mut hints =
            vec![KeyHint::up_down("choose"), KeyHint::keys_only(Intent::Choose, "confirm")];
        if let Some(label) = P::BACK_LABEL {
            hints.push(KeyHint::new(Intent::Back, label));
        }
        hints
    }

    fn holds_input(&self) -> bool {
        self.page.is_working()
    }

    fn is_blank(&self) -> bool {
        self.dialog.is_none()
    }

    fn has_unsaved_work(&self) -> bool {
        P::GUARDS_EXIT
    }
}
