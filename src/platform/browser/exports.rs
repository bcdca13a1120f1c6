//! What the page's script calls in the game.
#![allow(unsafe_code)]

use std::cell::RefCell;

use super::page::{self, fetched};
use super::protocol::{Call, PageEvent};
use super::sound;
use super::tab::BrowserTab;
use crate::input::shortcut_letters;
use crate::platform::picture::icon;

const ICON_SIDE: u32 = 32;

thread_local! {
    static TAB: RefCell<Option<BrowserTab>> = const { RefCell::new(None) };
}

/// # Safety
/// `length` must be that of the report that the page has ready.
#[unsafe(no_mangle)]
unsafe extern "C" fn report(length: usize) {
    // SAFETY: the page promises the length.
    let report = serde_json::from_slice(&unsafe { fetched(length) });
    TAB.with_borrow_mut(|tab| match (report.expect("the page follows the protocol"), tab) {
        (PageEvent::Start(start), tab) => {
            // Nothing unwinds here, so a panic is the end, and the page must say so.
            std::panic::set_hook(Box::new(|panic| {
                page::tell(&Call::Crash { cause: &panic.to_string() }, &[]);
            }));
            let rgba: [u8; (4 * ICON_SIDE * ICON_SIDE) as usize] = icon();
            page::tell(&Call::Icon { side: ICON_SIDE }, &rgba);
            page::tell(&Call::OwnShortcuts { letters: shortcut_letters() }, &[]);
            *tab = Some(BrowserTab::new(&start));
        }
        (report, Some(tab)) => tab.handle(report),
        (_, None) => {}
    });
}

/// # Safety
/// `length` must be that of the orders that the page has ready.
#[unsafe(no_mangle)]
unsafe extern "C" fn order(length: usize) {
    // SAFETY: the page promises the length.
    sound::obey(&unsafe { fetched(length) });
}

#[unsafe(no_mangle)]
extern "C" fn mix(count: usize, heard_at: f64) {
    sound::mix(count, heard_at);
}
