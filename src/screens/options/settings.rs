//! The settings menu. Each change is saved as it is made.

use crate::canvas::Canvas;
use crate::store::{Settings, Timing};
use crate::ui::widgets::{Item, Menu, Pick, options_page};
use crate::ui::{Context, Destination, Device, Input, KeyHint, Next, Screen};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Row {
    Timing,
    Speed,
    Music,
    Effects,
    SoundDelay,
    /// An index into `SWITCHES`.
    Switch(usize),
    FullScreen,
    Keys,
}

/// A label, a line of help, and the setting.
type Switch = (&'static str, &'static str, fn(&mut Settings) -> &mut bool);

const SWITCHES: [Switch; 6] = [
    ("Medal bar", "Shows what is caught, and what is lost", |s| &mut s.medal_bar),
    ("Stepping eggs", "Eggs step from row to row, and do not glide", |s| &mut s.stepping_eggs),
    ("Ghost of your best", "Your best run plays beside you", |s| &mut s.ghost),
    ("Reduced motion", "No gliding, sparks or moving scenery", |s| &mut s.reduced_motion),
    ("High contrast", "A black field and brighter text", |s| &mut s.high_contrast),
    ("Scanlines", "The look of an old monitor", |s| &mut s.scanlines),
];

/// The row at which "Full screen" is inserted.
const FULL_SCREEN_ROW: usize = 8;

pub struct SettingsMenu {
    menu: Menu<Row>,
}

impl SettingsMenu {
    pub fn new(context: &Context) -> Self {
        Self { menu: Menu::new(items(context)) }
    }
}

fn items(context: &Context) -> Vec<Item<Row>> {
    let mut settings = context.settings().clone();
    let timing = if context.timing() == Timing::RealTime { "real time" } else { "turn by turn" };
    let speed = context
        .options
        .speed
        .map_or(format!("{}%", settings.speed.percent()), |speed| format!("{speed}/s"));
    let mut items = vec![
        Item::new(Row::Timing, "Play").adjusting(timing),
        Item::new(Row::Speed, "Speed").adjusting(speed),
        Item::new(Row::Music, "Music").adjusting(format!("{}%", settings.music.percent())),
        Item::new(Row::Effects, "Effects").adjusting(format!("{}%", settings.effects.percent())),
        Item::new(Row::SoundDelay, "Sound delay…").showing(settings.sound_delay.to_string()),
    ];
    for (index, &(label, _, value)) in SWITCHES.iter().enumerate() {
        items.push(Item::new(Row::Switch(index), label).switched(*value(&mut settings)));
    }
    if let Some(is_on) = context.full_screen() {
        items.insert(FULL_SCREEN_ROW, Item::new(Row::FullScreen, "Full screen").switched(is_on));
    }
    items.extend((context.device != Device::Touch).then(|| Item::new(Row::Keys, "Keys…")));
    items
}

/// A choice made here also ends whatever the command line had put in its place.
fn adjust(row: Row, notches: i32, context: &mut Context) {
    let mut now = context.settings().clone();
    let timing =
        if context.timing() == Timing::RealTime { Timing::TurnByTurn } else { Timing::RealTime };
    let saved = &mut context.store.settings;
    match row {
        Row::Timing => {
            context.options.step = false;
            saved.change(move |settings| settings.timing = timing);
        }
        Row::Speed => {
            context.options.speed = None;
            saved.change(move |settings| settings.speed = now.speed.turned(notches));
        }
        Row::Music => saved.change(move |settings| settings.music = now.music.turned(notches)),
        Row::Effects => {
            saved.change(move |settings| settings.effects = now.effects.turned(notches))
        }
        Row::Switch(index) => {
            let value = SWITCHES[index].2;
            let on = !*value(&mut now);
            saved.change(move |settings| *value(settings) = on);
        }
        Row::FullScreen => context.toggle_full_screen(),
        Row::SoundDelay | Row::Keys => {}
    }
}

impl Screen for SettingsMenu {
    fn handle(&mut self, input: Input, context: &mut Context) -> Next {
        match self.menu.handle(input, context) {
            Some(Pick::Cancelled) => return Next::BACK,
            Some(Pick::Chosen(Row::Keys)) => return Next::Push(Destination::Bindings),
            Some(Pick::Chosen(Row::SoundDelay)) => return Next::Push(Destination::SoundDelay),
            Some(Pick::Chosen(row)) => adjust(row, 1, context),
            Some(Pick::Adjusted(row, notches)) => adjust(row, notches, context),
            None => {}
        }
        Next::Stay
    }

    fn update(&mut self, _seconds: f64, context: &mut Context) -> Next {
        self.menu.set_items(items(context));
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let help = match self.menu.selected() {
            Some(Row::Timing) => "Turn by turn has medals of its own",
            Some(Row::Speed) => "Below 100% counts as assisted",
            Some(Row::Switch(index)) => SWITCHES[index].1,
            Some(Row::FullScreen) if context.device != Device::Keyboard => "Nothing but the game",
            Some(Row::FullScreen) => "F11 does this on any screen",
            Some(Row::Keys) => "Choose your own key for each action",
            Some(Row::SoundDelay) => "Keeps the beat on wireless speakers",
            Some(Row::Music | Row::Effects) if context.device == Device::Touch => {
                "An iPhone's silent switch mutes the game"
            }
            Some(Row::Music | Row::Effects) | None => "0% is silent",
        };
        options_page::draw(canvas, context.viewport, "Settings", &self.menu, help);
    }

    fn key_hints(&self, _context: &Context) -> Vec<KeyHint> {
        KeyHint::for_menu_with_dials()
    }
}
