//! The game in a page. The script in `web` reports what happens, and does what is asked of it.

mod host;
mod naming;
mod page;
mod protocol;
mod screen;
mod sound;
mod tab;

use std::cell::RefCell;

use super::picture::icon;
use protocol::{Call, Report};
use tab::Tab;

const ICON_SIDE: u32 = 32;

thread_local! {
    static TAB: RefCell<Option<Tab>> = const { RefCell::new(None) };
}

fn take(report: Report) {
    TAB.with_borrow_mut(|tab| match (report, tab) {
        (Report::Start { has_full_screen, has_touch, entropy }, tab) => {
            // Nothing unwinds here, so a panic is the end, and the page must say so.
            std::panic::set_hook(Box::new(|panic| {
                page::tell(&Call::Crash { cause: &panic.to_string() }, &[]);
            }));
            let rgba: [u8; (4 * ICON_SIDE * ICON_SIDE) as usize] = icon();
            page::tell(&Call::Icon { side: ICON_SIDE }, &rgba);
            *tab = Some(Tab::new(has_full_screen, has_touch, entropy));
        }
        (report, Some(tab)) => tab.take(report),
        (_, None) => {}
    });
}
