//! Files and folders, dropped on the window as Explorer drops them.

use std::fs;
use std::os::windows::ffi::OsStrExt;
use std::os::windows::io::AsRawHandle;
use std::path::Path;
use std::ptr::{null, null_mut};

use windows_sys::Win32::System::Diagnostics::Debug::WriteProcessMemory;
use windows_sys::Win32::System::Memory::{MEM_COMMIT, PAGE_READWRITE, VirtualAllocEx};
use windows_sys::Win32::UI::Input::KeyboardAndMouse::VK_RETURN;
use windows_sys::Win32::UI::Shell::DROPFILES;
use windows_sys::Win32::UI::WindowsAndMessaging::{SendMessageW, WM_DROPFILES};

use crate::EXAMPLE;
use crate::game::Game;
use crate::waiting::eventually;

/// Windows would copy the list into the game's memory. Wine leaves that to the sender.
fn drop_on(game: &Game, paths: &[&Path]) {
    let head = DROPFILES { pFiles: size_of::<DROPFILES>() as u32, fWide: 1, ..Default::default() };
    // SAFETY: the structure is packed, and holds only numbers.
    let head: [u16; size_of::<DROPFILES>() / 2] = unsafe { std::mem::transmute(head) };
    let names = paths.iter().flat_map(|path| path.as_os_str().encode_wide().chain([0]));
    let list: Vec<_> = head.into_iter().chain(names).chain([0]).collect();
    let process = game.process.0.as_raw_handle();
    let bytes = 2 * list.len();
    // SAFETY: the copy is as long as the list.
    unsafe {
        let copy = VirtualAllocEx(process, null(), bytes, MEM_COMMIT, PAGE_READWRITE);
        assert_ne!(WriteProcessMemory(process, copy, list.as_ptr().cast(), bytes, null_mut()), 0);
        SendMessageW(game.window, WM_DROPFILES, copy as usize, 0);
    }
}

#[test]
#[ignore = "needs Wine"]
fn a_file_opens_whatever_its_name_and_however_long_its_path() {
    let game = Game::start();
    let folder = game.path("").join("deep".repeat(40)).join("down".repeat(40));
    fs::create_dir_all(&folder).unwrap();
    let file = folder.join("Яйцо é 🥚.in");
    fs::write(&file, EXAMPLE).unwrap();
    drop_on(&game, &[&file]);
    assert_eq!(game.catch_all(), "Яйцо é 🥚: caught 7, optimum 7\n");
    game.close();
}

#[test]
#[ignore = "needs Wine"]
fn a_folder_is_listed() {
    let game = Game::start();
    fs::create_dir(game.path("set")).unwrap();
    fs::write(game.path("set/inside.in"), EXAMPLE).unwrap();
    drop_on(&game, &[&game.path("set")]);
    eventually("the list", || game.zoom().is_none().then_some(()));
    game.press(&[VK_RETURN]);
    game.wait_for_basket();
    assert_eq!(game.catch_all(), "inside: caught 7, optimum 7\n");
    game.close();
}

#[test]
#[ignore = "needs Wine"]
fn an_empty_folder_or_a_file_that_has_gone_does_not_end_the_game() {
    let game = Game::start();
    fs::create_dir(game.path("empty")).unwrap();
    drop_on(&game, &[&game.path("empty")]);
    drop_on(&game, &[&game.path("empty"), &game.path("gone.in")]);
    game.close();
}
