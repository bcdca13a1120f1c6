//! Where the program's words go: to a terminal, to a file, or with neither, to a message box.

use std::fs::{self, File};
use std::os::windows::ffi::OsStrExt;
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::path::{self, Path};
use std::ptr::null;

use tempfile::TempDir;
use windows_sys::Win32::Foundation::{CloseHandle, STILL_ACTIVE};
use windows_sys::Win32::System::Console::*;
use windows_sys::Win32::System::Threading::*;
use windows_sys::Win32::UI::WindowsAndMessaging::*;
use windows_sys::w;

use crate::EXAMPLE;
use crate::waiting::eventually;

const PROGRAM: &str = env!("CARGO_BIN_EXE_eggfall");

fn folder_of_levels() -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("good.in"), EXAMPLE).unwrap();
    fs::write(folder.path().join("bad.in"), "6 2\n3 1\n7 3\n").unwrap();
    folder
}

/// Starts a command line and hands it no streams, which `Command` cannot do.
fn start(line: &str, folder: &Path, flags: PROCESS_CREATION_FLAGS) -> OwnedHandle {
    let mut line: Vec<_> = line.encode_utf16().chain([0]).collect();
    let folder: Vec<_> = folder.as_os_str().encode_wide().chain([0]).collect();
    let mut startup = STARTUPINFOW { cb: size_of::<STARTUPINFOW>() as u32, ..Default::default() };
    if flags != CREATE_NEW_CONSOLE {
        startup.dwFlags = STARTF_USESTDHANDLES;
    }
    let mut started = PROCESS_INFORMATION::default();
    let line = line.as_mut_ptr();
    let folder = folder.as_ptr();
    // SAFETY: both texts end in a zero, and the handles that come back are ours to close.
    unsafe {
        let done = CreateProcessW(
            null(),
            line,
            null(),
            null(),
            0,
            flags,
            null(),
            folder,
            &startup,
            &mut started,
        );
        assert_ne!(done, 0);
        CloseHandle(started.hThread);
        OwnedHandle::from_raw_handle(started.hProcess)
    }
}

fn exit_status(process: &OwnedHandle) -> u32 {
    eventually("the exit", || {
        let mut status = 0;
        // SAFETY: it is given a number to fill.
        unsafe { GetExitCodeProcess(process.as_raw_handle(), &mut status) };
        (status != STILL_ACTIVE as u32).then_some(status)
    })
}

/// Runs `lines` at a prompt in a new console, does `more` from within it, and gives its words.
fn words_in_console(folder: &Path, lines: &[&str], more: impl FnOnce()) -> String {
    let programs = path::absolute(PROGRAM).unwrap();
    let first = format!("@echo off\r\npath {}", programs.parent().unwrap().display());
    let script = [&[&*first], lines, &["echo >done", "pause >nul", ""]].concat().join("\r\n");
    fs::write(folder.join("all.bat"), script).unwrap();
    let prompt = start("cmd /c all.bat", folder, CREATE_NEW_CONSOLE);
    eventually("the last line", || fs::remove_file(folder.join("done")).ok());

    let streams = [STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE];
    let mut letters = [0; 2000];
    let mut count = 0;
    // SAFETY: the buffer is as long as it is said to be, and the test's own streams are put back.
    unsafe {
        let own = streams.map(|stream| (stream, GetStdHandle(stream)));
        FreeConsole();
        AttachConsole(GetProcessId(prompt.as_raw_handle()));
        more();
        if let Ok(console) = File::options().read(true).write(true).open("CONOUT$") {
            let console = console.as_raw_handle();
            let length = letters.len() as u32;
            let corner = COORD::default();
            ReadConsoleOutputCharacterW(console, letters.as_mut_ptr(), length, corner, &mut count);
        }
        FreeConsole();
        for (stream, handle) in own {
            SetStdHandle(stream, handle);
        }
        TerminateProcess(prompt.as_raw_handle(), 0);
    }
    let text = String::from_utf16_lossy(&letters[..count as usize]);
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
#[ignore = "needs Wine"]
fn answers_errors_and_the_status_reach_the_terminal() {
    let folder = folder_of_levels();
    for program in ["eggfall.exe", "eggfall.com"] {
        let [good, bad] = ["good", "bad"].map(|name| format!("{program} solve {name}.in"));
        let status = "echo (%errorlevel%)";
        let words = words_in_console(folder.path(), &[&good, status, &bad, status], || ());
        let is_whole = words.starts_with("7 (0) eggfall: bad.in: line 3") && words.ends_with("(1)");
        assert!(is_whole, "{program}: {words}");
    }
}

/// Wine's prompt hands its streams to a windowed program. That of Windows need not.
#[test]
#[ignore = "needs Wine"]
fn handed_no_streams_it_finds_the_terminal_that_started_it() {
    let folder = folder_of_levels();
    let words = words_in_console(folder.path(), &[], || {
        exit_status(&start(
            &format!("\"{PROGRAM}\" solve good.in"),
            folder.path(),
            DETACHED_PROCESS,
        ));
    });
    assert_eq!(words, "7");
}

#[test]
#[ignore = "needs Wine"]
fn a_terminal_can_still_redirect_each_stream() {
    let folder = folder_of_levels();
    let lines = [
        "eggfall.exe solve <good.in >answer",
        "eggfall.exe solve bad.in 2>error",
        "eggfall.exe solve bad.in 2>nul",
        "eggfall.exe --version 2>nul",
    ];
    let words = words_in_console(folder.path(), &lines, || ());
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    assert_eq!(read("answer"), "7\n");
    assert!(read("error").starts_with("eggfall: bad.in: line 3"));
    assert_eq!(words, concat!("eggfall ", env!("CARGO_PKG_VERSION")));
}

#[test]
#[ignore = "needs Wine"]
fn with_no_terminal_only_a_failure_is_shown_in_a_message_box() {
    let folder = folder_of_levels();
    // Like Explorer, the test then has no console.
    // SAFETY: it takes no pointer.
    unsafe { FreeConsole() };
    let run = |words| start(&format!("\"{PROGRAM}\" {words}"), folder.path(), DETACHED_PROCESS);
    assert_eq!(exit_status(&run("solve good.in")), 0);
    for (arguments, expected, status) in [("bad.in", "bad.in: line 3", 1), ("--odd", "--odd", 2)] {
        let process = run(arguments);
        eventually(expected, || close_box_that_says(expected));
        assert_eq!(exit_status(&process), status);
    }
}

fn close_box_that_says(words: &str) -> Option<()> {
    const TEXT: i32 = 0xFFFF;
    let mut letters = [0; 1000];
    // SAFETY: the names end in a zero, and the buffer is as long as it is said to be.
    unsafe {
        let dialog = FindWindowW(w!("#32770"), w!("Eggfall"));
        let count = GetDlgItemTextW(dialog, TEXT, letters.as_mut_ptr(), letters.len() as i32);
        String::from_utf16_lossy(&letters[..count as usize]).find(words)?;
        PostMessageW(dialog, WM_CLOSE, 0, 0);
    }
    Some(())
}
