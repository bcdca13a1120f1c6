//! The settings menu. Each change is saved as it is made.

use crate::canvas::Canvas;
use crate::store::Settings;
use crate::ui::widgets::{Item, Menu, options_page};
use crate::ui::{Context, Destination, Device, Input, KeyHint, Next, Screen};

pub struct SettingsMenu {
    menu: Menu<Self>,
}

type SettingsItem = Item<SettingsMenu>;

impl SettingsMenu {
    pub fn new(context: &Context) -> Self {
        Self { menu: Menu::new(items(context)) }
    }
}

fn items(context: &Context) -> Vec<SettingsItem> {
    let settings = context.settings();
    let is_touched = context.device == Device::Touch;
    let volume_help =
        if is_touched { "An iPhone's silent switch mutes the game" } else { "0% is silent" };
    let mut items = vec![
        timing_dial(context).with_help("Turn by turn has medals of its own"),
        speed_dial(context).with_help("Below 100% counts as assisted"),
        dial("Music", percent(settings.music.percent()), |notches, context| {
            let volume = context.settings().music.turned(notches);
            context.store.settings.change(move |settings| settings.music = volume);
        })
        .with_help(volume_help),
        dial("Effects", percent(settings.effects.percent()), |notches, context| {
            let volume = context.settings().effects.turned(notches);
            context.store.settings.change(move |settings| settings.effects = volume);
        })
        .with_help(volume_help),
        Item::opening("Sound delay…", || Destination::SoundDelay)
            .showing(settings.sound_delay)
            .with_help("Keeps the beat on wireless speakers"),
        switch("Medal bar", settings.medal_bar, |settings| &mut settings.medal_bar)
            .with_help("Shows what is caught, and what is lost"),
        switch("Stepping eggs", settings.stepping_eggs, |settings| &mut settings.stepping_eggs)
            .with_help("Eggs step from row to row, and do not glide"),
        switch("Ghost of your best", settings.ghost, |settings| &mut settings.ghost)
            .with_help("Your best run plays beside you"),
    ];
    if let Some(is_on) = context.full_screen() {
        let has_keys = context.device == Device::Keyboard;
        let help = if has_keys { "F11 does this on any screen" } else { "Nothing but the game" };
        let item = Item::switch("Full screen", is_on, |_, context| context.toggle_full_screen());
        items.push(item.with_help(help));
    }
    items.extend([
        switch("Reduced motion", settings.reduced_motion, |settings| &mut settings.reduced_motion)
            .with_help("No gliding, sparks or moving scenery"),
        switch("High contrast", settings.high_contrast, |settings| &mut settings.high_contrast)
            .with_help("A black field and brighter text"),
        switch("Scanlines", settings.scanlines, |settings| &mut settings.scanlines)
            .with_help("The look of an old monitor"),
    ]);
    if !is_touched {
        let keys = Item::opening("Keys…", || Destination::Bindings);
        items.push(keys.with_help("Choose your own key for each action"));
    }
    items
}

/// Turning it also overrides `--step` on the command line.
fn timing_dial(context: &Context) -> SettingsItem {
    let is_turn_by_turn = context.is_turn_by_turn();
    let value = if is_turn_by_turn { "turn by turn" } else { "real time" };
    dial("Play", value.into(), |_, context| {
        let turn_by_turn = !context.is_turn_by_turn();
        context.options.step = false;
        context.store.settings.change(move |settings| settings.turn_by_turn = turn_by_turn);
    })
}

/// Turning it also overrides `--speed` on the command line.
fn speed_dial(context: &Context) -> SettingsItem {
    let value = match context.options.speed {
        Some(speed) => format!("{speed}/s"),
        None => percent(context.settings().speed.percent()),
    };
    dial("Speed", value, |notches, context| {
        let speed = context.settings().speed.turned(notches);
        context.options.speed = None;
        context.store.settings.change(move |settings| settings.speed = speed);
    })
}

/// A dial that Enter turns up by one notch.
fn dial(label: &str, value: String, turn: fn(i32, &mut Context)) -> SettingsItem {
    Item::dial(label, value, move |_, step, context| {
        turn(if step == 0 { 1 } else { step }, context);
        Next::Stay
    })
}

fn switch(label: &str, is_on: bool, setting: fn(&mut Settings) -> &mut bool) -> SettingsItem {
    Item::switch(label, is_on, move |_, context| {
        context.store.settings.change(move |settings| *setting(settings) = !is_on);
    })
}

fn percent(number: u8) -> String {
    format!("{number}%")
}

impl Screen for SettingsMenu {
    fn handle(&mut self, input: Input, context: &mut Context) -> Next {
        let Some(action) = self.menu.handle(input, context) else { return Next::Stay };
        let next = action.run(self, context);
        self.menu.set_items(items(context));
        next
    }

    /// F11 and other windows change the settings too.
    fn update(&mut self, _seconds: f64, context: &mut Context) -> Next {
        self.menu.set_items(items(context));
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let help = self.menu.selected_help();
        options_page::draw(canvas, context.viewport, "Settings", &self.menu, help);
    }

    fn key_hints(&self, _context: &Context) -> Vec<KeyHint> {
        KeyHint::for_menu_with_dials()
    }
}
