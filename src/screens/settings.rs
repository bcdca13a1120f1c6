//! The settings menu. Each change is saved as it is made.

use super::frame::{Destination, Input, Next, Screen, Shell, Tip};
use super::widgets::words::on_or_off;
use super::widgets::{Item, Menu, Pick, options_page};
use crate::canvas::Canvas;
use crate::store::{Settings, Timing};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Row {
    Timing,
    Speed,
    Music,
    Effects,
    /// An index into `SWITCHES`.
    Switch(usize),
    Keys,
}

struct Switch {
    label: &'static str,
    help: &'static str,
    value: fn(&mut Settings) -> &mut bool,
}

const SWITCHES: [Switch; 6] = [
    Switch {
        label: "Best still possible",
        help: "A meter of the score that you can still reach",
        value: |s| &mut s.meter,
    },
    Switch {
        label: "Ghost of your best",
        help: "Your best run plays beside you",
        value: |s| &mut s.ghost,
    },
    Switch {
        label: "Full screen",
        help: "F11 does this on any screen",
        value: |s| &mut s.full_screen,
    },
    Switch {
        label: "Reduced motion",
        help: "No sparks and no transitions",
        value: |s| &mut s.reduced_motion,
    },
    Switch {
        label: "High contrast",
        help: "A black field and brighter text",
        value: |s| &mut s.high_contrast,
    },
    Switch { label: "Scanlines", help: "The look of an old monitor", value: |s| &mut s.scanlines },
];

pub struct SettingsMenu {
    menu: Menu<Row>,
}

impl SettingsMenu {
    pub fn new(shell: &Shell) -> Self {
        Self { menu: Menu::new(options_page::ROWS, items(shell)) }
    }
}

fn items(shell: &Shell) -> Vec<Item<Row>> {
    let mut settings = shell.settings().clone();
    let timing = if shell.timing() == Timing::RealTime { "real time" } else { "turn by turn" };
    let speed = shell
        .options
        .speed
        .map_or(format!("{}%", settings.speed.percent()), |speed| format!("{speed}/s"));
    let mut items = vec![
        Item::new(Row::Timing, "Play").adjusting(timing),
        Item::new(Row::Speed, "Speed").adjusting(speed),
        Item::new(Row::Music, "Music").adjusting(format!("{}%", settings.music.percent())),
        Item::new(Row::Effects, "Effects").adjusting(format!("{}%", settings.effects.percent())),
    ];
    for (index, switch) in SWITCHES.iter().enumerate() {
        items.push(
            Item::new(Row::Switch(index), switch.label)
                .adjusting(on_or_off(*(switch.value)(&mut settings))),
        );
    }
    items.push(Item::new(Row::Keys, "Keys…"));
    items
}

/// A choice made here also ends whatever the command line had put in its place.
fn adjust(row: Row, notches: i32, shell: &mut Shell) {
    let mut now = shell.settings().clone();
    let timing =
        if shell.timing() == Timing::RealTime { Timing::TurnByTurn } else { Timing::RealTime };
    let saved = &mut shell.store.settings;
    match row {
        Row::Timing => {
            shell.options.step = false;
            saved.change(move |settings| settings.timing = timing);
        }
        Row::Speed => {
            shell.options.speed = None;
            saved.change(move |settings| settings.speed = now.speed.turned(notches));
        }
        Row::Music => saved.change(move |settings| settings.music = now.music.turned(notches)),
        Row::Effects => {
            saved.change(move |settings| settings.effects = now.effects.turned(notches))
        }
        Row::Switch(index) => {
            let value = SWITCHES[index].value;
            let on = !*value(&mut now);
            saved.change(move |settings| *value(settings) = on);
        }
        Row::Keys => {}
    }
}

impl Screen for SettingsMenu {
    fn handle(&mut self, input: Input, shell: &mut Shell) -> Next {
        match self.menu.handle(input, shell) {
            Some(Pick::Cancelled) => return Next::BACK,
            Some(Pick::Chosen(Row::Keys)) => return Next::Push(Destination::Bindings),
            Some(Pick::Chosen(row)) => adjust(row, 1, shell),
            Some(Pick::Adjusted(row, notches)) => adjust(row, notches, shell),
            None => {}
        }
        Next::Stay
    }

    fn update(&mut self, _seconds: f64, shell: &mut Shell) -> Next {
        self.menu.set_items(items(shell));
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, _shell: &Shell) {
        let help = match self.menu.selected() {
            Some(Row::Timing) => "Turn by turn counts as assisted",
            Some(Row::Speed) => "Below 100% counts as assisted",
            Some(Row::Switch(index)) => SWITCHES[index].help,
            Some(Row::Keys) => "Choose your own key for each action",
            Some(Row::Music | Row::Effects) | None => "0% is silent",
        };
        options_page::draw(canvas, "Settings", &self.menu, help);
    }

    fn tips(&self, _shell: &Shell) -> Vec<Tip> {
        Tip::for_menu_with_dials()
    }
}
