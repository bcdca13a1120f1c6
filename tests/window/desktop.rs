//! A private X server with the real game in it, worked by xdotool.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::ops::Range;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Duration;

use eggfall::canvas::{Ink, Palette, Point, USUAL_SCREEN};
use tempfile::TempDir;

use crate::reading::{LONGEST_MENU, places_of};
use crate::waiting::Process;
pub use crate::waiting::eventually;

pub const EGG: u32 = 0xFFA300;
pub const BASKET: u32 = 0x29ADFF;

fn colour_of(ink: Ink) -> u32 {
    let [red, green, blue] = Palette::Normal.colours()[ink as usize];
    u32::from_be_bytes([0, red, green, blue])
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Patch {
    pub left: usize,
    pub width: usize,
    pub height: usize,
    pub pixels: usize,
}

pub struct Desktop {
    game: Option<Process>,
    manager: Option<Process>,
    _server: Process,
    display: String,
    window: String,
    home: TempDir,
}

impl Desktop {
    pub fn new() -> Self {
        Self::with_screen("1600x1000")
    }

    pub fn with_screen(size: &str) -> Self {
        let home = TempDir::new().unwrap();
        let mut server = Command::new("Xvfb")
            .args(["-displayfd", "1", "-screen", "0", &format!("{size}x24")])
            .args(["-noreset", "-nocursor", "-fbdir"])
            .arg(home.path())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .map(Process)
            .expect("Xvfb is installed");
        let number =
            BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self {
            game: None,
            manager: None,
            _server: server,
            display: format!(":{number}"),
            window: String::new(),
            home,
        }
    }

    pub fn with_window_manager(mut self) -> Self {
        let ready = self.path("manager-ready");
        let mut openbox = self.command("openbox");
        openbox
            .args(["--startup", &format!("touch {}", ready.display())])
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        self.manager = Some(Process(openbox.spawn().expect("Openbox is installed")));
        eventually("the window manager", || ready.exists().then_some(()));
        self
    }

    pub fn with_display_scale(self, percent: u32) -> Self {
        let mut xrdb = self
            .command("xrdb")
            .arg("-nocpp")
            .stdin(Stdio::piped())
            .spawn()
            .expect("xrdb is installed");
        writeln!(xrdb.stdin.take().unwrap(), "Xft.dpi: {}", 96 * percent / 100).unwrap();
        assert!(xrdb.wait().unwrap().success());
        self
    }

    pub fn set_layout(&self, layout: &str) {
        self.run("setxkbmap", layout);
    }

    /// Runs `eggfall` with `level` as its last argument.
    pub fn launch(self, arguments: &[&str], level: &str) -> Self {
        fs::write(self.path("level.in"), level).unwrap();
        self.start(&[arguments, &["level.in"]].concat())
    }

    /// Runs `eggfall`, and waits for the basket.
    pub fn start(mut self, arguments: &[&str]) -> Self {
        let [out, errors] =
            ["out", "errors"].map(|name| fs::File::create(self.path(name)).unwrap());
        let mut game = self.command(env!("CARGO_BIN_EXE_eggfall"));
        game.args(arguments).stdout(out).stderr(errors);
        self.game = Some(Process(game.spawn().unwrap()));
        eventually("some of the basket", || self.patch_of(BASKET));
        self.window = self.xdotool("search --onlyvisible --name ^Eggfall$");
        self.xdotool("windowfocus --sync WINDOW");
        self
    }

    /// A second game with the same home, which takes the focus. Dropping it kills it.
    pub fn open_another(&self, arguments: &[&str]) -> Process {
        let mut game = self.command(env!("CARGO_BIN_EXE_eggfall"));
        let game = Process(game.args(arguments).spawn().unwrap());
        let window = eventually("its window", || {
            let all = self.xdotool("search --onlyvisible --name ^Eggfall$");
            all.lines().find(|&window| window != self.window).map(String::from)
        });
        self.xdotool(&format!("windowfocus --sync {window}"));
        game
    }

    pub fn copy(&self, text: &str) {
        fs::write(self.path("copied"), text).unwrap();
        // xclip stays behind to serve the text, and ends with the server.
        let mut xclip = self.command("xclip");
        xclip
            .args(["-selection", "clipboard", "copied"])
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        assert!(xclip.status().expect("xclip is installed").success());
    }

    /// Sends the game SIGKILL, and runs it again with no arguments.
    pub fn kill_and_start_again(mut self) -> Self {
        self.game = None;
        eventually("the window to go", || self.patch_of(EGG).is_none().then_some(()));
        self.game = Some(Process(self.command(env!("CARGO_BIN_EXE_eggfall")).spawn().unwrap()));
        self.window = self.xdotool("search --sync --onlyvisible --name ^Eggfall$");
        self.xdotool("windowfocus --sync WINDOW");
        self
    }

    pub fn xdotool(&self, arguments: &str) -> String {
        self.run("xdotool", arguments)
    }

    /// What `program` prints. `WINDOW` stands for the game's window.
    pub fn run(&self, program: &str, arguments: &str) -> String {
        let arguments = arguments.replace("WINDOW", &self.window);
        let output = self.command(program).args(arguments.split(' ')).output().expect(program);
        assert!(output.status.success(), "{program} {arguments}");
        String::from_utf8(output.stdout).unwrap().trim().to_owned()
    }

    /// Waits until the window has a size such as `960x540`.
    #[track_caller]
    pub fn expect_size(&self, size: &str) {
        eventually(size, || self.xdotool("getwindowgeometry WINDOW").ends_with(size).then_some(()));
    }

    /// Closes the window as a player would, which needs a window manager.
    pub fn close(&mut self) {
        self.xdotool("key alt+F4");
        assert_eq!(self.exit_status(), Some(0));
    }

    pub fn printed(&self) -> String {
        eventually("a printed line", || Some(self.read("out")).filter(|out| out.ends_with('\n')))
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn exit_status(&mut self) -> Option<i32> {
        eventually("the game's exit", || self.game.as_mut()?.0.try_wait().unwrap()).code()
    }

    /// The processor time that the game takes while `time` passes, in the kernel's ticks.
    pub fn work_during(&self, time: Duration) -> u64 {
        let so_far = || -> u64 {
            let stat =
                fs::read_to_string(format!("/proc/{}/stat", self.game.as_ref().unwrap().0.id()))
                    .unwrap();
            stat.split(' ').skip(13).take(2).map(|field| field.parse::<u64>().unwrap()).sum()
        };
        let before = so_far();
        std::thread::sleep(time);
        so_far() - before
    }

    pub fn open_descriptors(&self) -> usize {
        let game = self.game.as_ref().unwrap();
        fs::read_dir(format!("/proc/{}/fd", game.0.id())).unwrap().count()
    }

    /// Waits for its two whole squares, as a screen that is dissolving shows only some dots.
    pub fn basket(&self) -> Patch {
        let is_whole = |patch: &Patch| {
            patch.pixels == 2 * patch.height.pow(2) && patch.width < 3 * patch.height
        };
        eventually("the basket", || self.patch_of(BASKET).filter(is_whole))
    }

    /// The stretch of the screen's width that Blue's basket takes, and Pink's. None unless both
    /// are whole.
    pub fn two_baskets(&self) -> Option<[Range<usize>; 2]> {
        let (pixels, width) = self.screen();
        // Pink's colour is found elsewhere too, so only the baskets' row is searched.
        let row = pixels.chunks(width).rfind(|row| row.contains(&BASKET))?;
        let stretch = |colour: u32| {
            let squares: Vec<_> =
                row.chunk_by(|a, b| a == b).filter(|it| it[0] == colour).collect();
            let left = row.iter().position(|&pixel| pixel == colour)?;
            let right = row.iter().rposition(|&pixel| pixel == colour)?;
            (squares.len() == 2).then_some(left..right + 1)
        };
        let [blue, pink] = [stretch(BASKET)?, stretch(colour_of(Ink::Rose))?];
        (blue.len() == pink.len()).then_some([blue, pink])
    }

    #[track_caller]
    pub fn expect(&self, words: &str) {
        eventually(words, || self.colours_of(words));
    }

    /// Moves down a menu to the item with this label, and chooses it.
    pub fn choose(&self, item: &str) {
        let is_selected =
            || eventually(item, || self.colours_of(item)).contains(&colour_of(Ink::Gold));
        for _ in 0..LONGEST_MENU {
            if is_selected() {
                // A menu ignores a hand that is too quick, and a busy game may have a press to come.
                std::thread::sleep(Duration::from_millis(400));
                if is_selected() {
                    self.xdotool("key Return");
                    return;
                }
            }
            self.xdotool("key Down sleep 0.15");
        }
        panic!("{item:?} is not in the menu")
    }

    /// The colours in which `words` stand in the window, if they do.
    fn colours_of(&self, words: &str) -> Option<Vec<u32>> {
        let geometry = self.xdotool("getwindowgeometry --shell WINDOW");
        let mut numbers = geometry.lines().skip(1).map(|line| line.split_once('=').unwrap().1);
        let [x, y, width, _] = [(); 4].map(|()| numbers.next().unwrap().parse::<i32>().unwrap());
        let (pixels, stride) = self.screen();
        let scale = width / USUAL_SCREEN.width;
        let at = |dot: Point| {
            pixels[(y + dot.y * scale) as usize * stride + (x + dot.x * scale) as usize]
        };
        let places = places_of(words, USUAL_SCREEN, at);
        (!places.is_empty()).then(|| places.into_iter().map(|(_, colour)| colour).collect())
    }

    /// The server's own framebuffer, and its width.
    fn screen(&self) -> (Vec<u32>, usize) {
        let xwd = fs::read(self.path("Xvfb_screen0")).unwrap();
        let header =
            |field: usize| u32::from_be_bytes(xwd[4 * field..][..4].try_into().unwrap()) as usize;
        let pixels = xwd[header(0) + 12 * header(19)..].as_chunks::<4>().0.iter();
        (
            pixels
                .map(|&[blue, green, red, _]| u32::from_le_bytes([blue, green, red, 0]))
                .collect(),
            header(12) / 4,
        )
    }

    /// The pixels of one colour, and the box around them.
    pub fn patch_of(&self, colour: u32) -> Option<Patch> {
        let (pixels, width) = self.screen();
        let matches = pixels.iter().enumerate().filter(|&(_, &pixel)| pixel == colour);
        let (xs, ys): (Vec<_>, Vec<_>) =
            matches.map(|(index, _)| (index % width, index / width)).unzip();
        let (left, right) = (*xs.iter().min()?, *xs.iter().max()?);
        Some(Patch {
            left,
            width: right - left + 1,
            height: ys.last()? - ys[0] + 1,
            pixels: xs.len(),
        })
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    /// Where a test may start a session bus. The user's own is never within the game's reach.
    pub fn bus_address(&self) -> String {
        format!("unix:path={}", self.path("bus").display())
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.home.path()).env("DISPLAY", &self.display);
        command.env("DBUS_SESSION_BUS_ADDRESS", self.bus_address());
        // The user's sound server and card stay out of reach too, so that nothing plays in the room.
        command.env("PULSE_SERVER", self.path("no-server"));
        command.env("ALSA_CONFIG_PATH", self.path("alsa.conf"));
        command.envs(["XDG_CONFIG_HOME", "XDG_DATA_HOME"].map(|name| (name, self.home.path())));
        command
    }
}
