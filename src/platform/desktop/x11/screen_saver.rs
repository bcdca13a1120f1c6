//! Holds the screen saver off through D-Bus.
//!
//! Under XWayland the compositor owns the idle timer, and ignores the X server's.

use std::convert::Infallible;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;
use std::{env, thread};

use dbus::blocking::Connection;

/// The service and its interface have the same name.
const SERVICE: &str = "org.freedesktop.ScreenSaver";
const OBJECT: &str = "/org/freedesktop/ScreenSaver";
/// The usual time limit of a D-Bus call.
const TIMEOUT: Duration = Duration::from_secs(25);

/// The screen saver stays off until this is dropped. The calls have a thread of their own, so
/// that no frame waits for the bus.
pub struct Inhibitor {
    _until_dropped: Sender<Infallible>,
}

impl Inhibitor {
    /// Does nothing on a desktop that lacks the bus or the service.
    pub fn start() -> Self {
        let (sender, dropped) = mpsc::channel();
        // Without an address, libdbus would launch a bus of its own.
        if let Ok(address) = env::var("DBUS_SESSION_BUS_ADDRESS") {
            let thread = thread::Builder::new().name("screen saver".into());
            thread.spawn(move || inhibit_until(&dropped, &address)).ok();
        }
        Self { _until_dropped: sender }
    }
}

fn inhibit_until(dropped: &Receiver<Infallible>, address: &str) -> Result<(), dbus::Error> {
    let bus = Connection::new_address(address)?;
    let saver = bus.with_proxy(SERVICE, OBJECT, TIMEOUT);
    let (cookie,): (u32,) =
        saver.method_call(SERVICE, "Inhibit", ("Eggfall", "A level is playing"))?;
    dropped.recv().ok();
    saver.method_call(SERVICE, "UnInhibit", (cookie,))
}
