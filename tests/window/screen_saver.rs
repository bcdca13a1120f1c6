//! The screen saver is held off, both on the X server and through D-Bus.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::Stdio;
use std::thread::sleep;
use std::time::Duration;

use dbus::blocking::Connection;
use dbus::{Message, MessageType};

use crate::QUIET_LEVEL;
use crate::desktop::{BASKET, Desktop, eventually};
use crate::waiting::Process;

const SERVICE: &str = "org.freedesktop.ScreenSaver";

/// Starts the desktop's own session bus, and connects to it as the screen saver.
fn start_mock_saver(desktop: &Desktop) -> (Process, Connection) {
    let address = desktop.bus_address();
    let config = format!(
        r#"<busconfig><listen>{address}</listen><policy context="default">
        <allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/>
        </policy></busconfig>"#
    );
    fs::write(desktop.path("bus.conf"), config).unwrap();
    let mut command = desktop.command("dbus-daemon");
    command
        .args(["--config-file=bus.conf", "--print-address"])
        .stdout(Stdio::piped())
        .stderr(Stdio::null());
    let mut daemon = Process(command.spawn().expect("dbus-daemon is installed"));
    // It prints its address once it is listening.
    BufReader::new(daemon.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let saver = Connection::new_address(&address).unwrap();
    saver.request_name(SERVICE, false, false, true).unwrap();
    (daemon, saver)
}

#[track_caller]
fn expect_call(saver: &Connection, method: &str) -> Message {
    let call = eventually(method, || {
        let message = saver.channel().blocking_pop_message(Duration::ZERO).unwrap()?;
        (message.msg_type() == MessageType::MethodCall).then_some(message)
    });
    assert_eq!(&*call.path().unwrap(), "/org/freedesktop/ScreenSaver");
    assert_eq!(&*call.interface().unwrap(), SERVICE);
    assert_eq!(&*call.member().unwrap(), method);
    call
}

#[test]
#[ignore = "needs an X server"]
fn the_x_servers_saver_stays_off_while_a_level_is_watched_and_only_then() {
    let desktop = Desktop::new().launch(&["watch", "--speed", "1"], QUIET_LEVEL);
    desktop.run("xset", "s 3 s noblank s expose");
    for _ in 0..25 {
        sleep(Duration::from_millis(200));
        assert!(desktop.patch_of(BASKET).is_some());
    }
    desktop.xdotool("key space");
    eventually("the screen saver", || desktop.patch_of(BASKET).is_none().then_some(()));
}

#[test]
#[ignore = "needs an X server"]
fn the_desktops_saver_is_inhibited_while_a_level_is_watched_and_only_then() {
    let desktop = Desktop::new();
    let (_daemon, saver) = start_mock_saver(&desktop);
    let desktop = desktop.launch(&["watch", "--speed", "1"], QUIET_LEVEL);
    for cookie in [41_u32, 42] {
        let inhibit = expect_call(&saver, "Inhibit");
        assert_eq!(inhibit.read2::<&str, &str>().unwrap().0, "Eggfall");
        saver.channel().send(inhibit.method_return().append1(cookie)).unwrap();
        saver.channel().flush();
        desktop.xdotool("key space");
        assert_eq!(expect_call(&saver, "UnInhibit").read1::<u32>().unwrap(), cookie);
        desktop.xdotool("key space");
    }
}
