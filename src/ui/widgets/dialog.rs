//! A menu in a panel, with a heading and perhaps a message.

use super::menu::Pick;
use super::{
    Action, HEADING_HEIGHT, Item, MENU_INTENTS, Menu, draw_headed_panel, draw_paragraph,
    paragraph_height,
};
use crate::canvas::{Canvas, Ink};
use crate::ui::{Context, Input, Intent, KeyHint, Next, Overlay, OverlayResult, Screen, Viewport};

const PADDING: i32 = 4;
const WIDTH: i32 = 150;
const WIDTH_WITH_MESSAGE: i32 = 216;
const WIDTH_IN_TWO_COLUMNS: i32 = 300;

type BuildItems<S> = fn(&S, &Context) -> Vec<Item<S>>;

/// A dialog whose items act on the screen `S`.
pub struct Dialog<S> {
    pub menu: Menu<S>,
    heading: String,
    message: String,
    /// Keys that work here as they do on the screen below.
    shortcuts: Vec<(Intent, Action<S>)>,
    on_browser_back: Option<Action<S>>,
    rebuild_items: Option<BuildItems<S>>,
}

impl<S> Dialog<S> {
    pub fn new(heading: impl Into<String>, items: Vec<Item<S>>) -> Self {
        Self::explaining(heading, String::new(), items)
    }

    pub fn explaining(heading: impl Into<String>, message: String, items: Vec<Item<S>>) -> Self {
        Self {
            menu: Menu::new(items),
            heading: heading.into(),
            message,
            shortcuts: Vec::new(),
            on_browser_back: None,
            rebuild_items: None,
        }
    }

    /// A question, which cannot be answered before the player has had time to see it. Put the
    /// harmless answer first, so that nothing is lost to a key that is pressed once too often.
    pub fn asking(heading: impl Into<String>, message: String, items: Vec<Item<S>>) -> Self {
        let dialog = Self::explaining(heading, message, items);
        Self { menu: dialog.menu.guarded(), ..dialog }
    }

    /// A dialog with dials. Its items are built again after each turn, to show the new value.
    pub fn with_dials(heading: &str, items: BuildItems<S>, screen: &S, context: &Context) -> Self {
        Self { rebuild_items: Some(items), ..Self::new(heading, items(screen, context)) }
    }

    pub fn with_shortcut(
        mut self,
        intent: Intent,
        run: impl Fn(&mut S, &mut Context) -> Next + Send + Sync + 'static,
    ) -> Self {
        self.shortcuts.push((intent, Action::new(run)));
        self
    }

    /// The same, for a key after which this dialog is still there.
    pub fn with_shortcut_keeping_dialog(
        mut self,
        intent: Intent,
        run: impl Fn(&mut S, &mut Context) -> Next + Send + Sync + 'static,
    ) -> Self {
        let mut action = Action::new(run);
        action.keeps_dialog = true;
        self.shortcuts.push((intent, action));
        self
    }

    pub fn on_cancel(
        self,
        run: impl Fn(&mut S, &mut Context) -> Next + Send + Sync + 'static,
    ) -> Self {
        Self { menu: self.menu.on_cancel(run), ..self }
    }

    /// For a menu that Escape both opens and closes. The browser's Back must lead out of it, or
    /// else a few presses would use up the page's history and leave the site.
    pub fn on_browser_back(
        self,
        run: impl Fn(&mut S, &mut Context) -> Next + Send + Sync + 'static,
    ) -> Self {
        Self { on_browser_back: Some(Action::new(run)), ..self }
    }

    pub fn words(&self) -> (&str, &str) {
        (&self.heading, &self.message)
    }

    /// Draws the dialog without dimming what is behind it.
    pub fn draw_panel(&self, canvas: &mut Canvas, viewport: Viewport) {
        let body = viewport.body.inset(PADDING);
        let message_height =
            |width: i32| match paragraph_height(&self.message, width.min(body.width) - 14) {
                0 => 0,
                height => height + 6,
            };
        let height = |width, columns| {
            HEADING_HEIGHT + message_height(width) + self.menu.height(columns, viewport) + PADDING
        };
        let usual_width = if self.message.is_empty() { WIDTH } else { WIDTH_WITH_MESSAGE };
        let is_split = !viewport.is_narrow() && height(usual_width, 1) > body.height;
        let width = if is_split { WIDTH_IN_TWO_COLUMNS } else { usual_width };
        let panel = body.middle(width, height(width, if is_split { 2 } else { 1 }));
        let mut inside = draw_headed_panel(canvas, panel, &self.heading);
        let message_area = inside.take_top(message_height(width)).narrowed(3).moved(0, 2);
        draw_paragraph(canvas, message_area, &self.message, Ink::White);
        self.menu.draw(canvas, inside, viewport);
    }

    fn shortcut(&self, input: Input) -> Option<Action<S>> {
        let (_, action) =
            self.shortcuts.iter().find(|(intent, _)| input == Input::Press(*intent))?;
        Some(action.clone())
    }
}

impl<S: Screen> Overlay for Dialog<S> {
    fn listens_for(&self) -> Vec<Intent> {
        MENU_INTENTS.into_iter().chain(self.shortcuts.iter().map(|&(intent, _)| intent)).collect()
    }

    fn handle(
        &mut self,
        input: Input,
        screen: &mut dyn Screen,
        context: &mut Context,
    ) -> OverlayResult {
        let pick = match self.shortcut(input) {
            Some(action) => Some(Pick::Action(action)),
            None => self.menu.pick(input, context),
        };
        let action = match pick {
            Some(Pick::Action(action)) => action,
            Some(Pick::Cancelled) => return OverlayResult::Cancelled,
            None => return OverlayResult::StaysOpen(Next::Stay),
        };
        let screen = screen.downcast::<S>();
        let next = action.run(screen, context);
        if !action.keeps_dialog {
            return OverlayResult::Done(next);
        }
        if let Some(items) = self.rebuild_items {
            self.menu.set_items(items(screen, context));
        }
        OverlayResult::StaysOpen(next)
    }

    fn browser_back(&mut self, screen: &mut dyn Screen, context: &mut Context) -> Option<Next> {
        Some(self.on_browser_back.as_ref()?.run(screen.downcast::<S>(), context))
    }

    fn draw(&self, canvas: &mut Canvas, viewport: Viewport) {
        canvas.dim(viewport.screen);
        self.draw_panel(canvas, viewport);
    }

    fn key_hints(&self) -> Vec<KeyHint> {
        if self.menu.has_dials() { KeyHint::for_menu_with_dials() } else { KeyHint::for_menu() }
    }
}
