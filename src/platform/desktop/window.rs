//! Opens the window and runs the game in it, frame by frame.

use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use macroquad::miniquad::conf::{Icon, LinuxX11Gl, Platform};
use macroquad::window::Conf;

use super::NoWindow;
use super::events::Frame;
use super::size::opening_size;
use super::speaker::Speaker;
use super::surface::Surface;
use super::system::Display;
use crate::app::App;
use crate::platform::picture::icon;
use crate::ui::Output;

/// Runs `app` until it ends. `report` is given what it has to print, as that happens.
pub fn run(mut app: App, report: impl FnMut(&Output) + 'static) -> Result<(), NoWindow> {
    let display = Display::connect()?;
    let size = opening_size(app.window().size(), display.monitor());
    let config = Conf {
        window_title: "Eggfall".into(),
        window_width: size.width as i32,
        window_height: size.height as i32,
        // On Windows it would round the size down; `via_miniquad` asks for real pixels there.
        high_dpi: !cfg!(windows),
        sample_count: 0,
        icon: Some(Icon { small: icon(), medium: icon(), big: icon() }),
        platform: Platform {
            linux_wm_class: "eggfall",
            // GLX is how `x11` finds the window.
            linux_x11_gl: LinuxX11Gl::GLXOnly,
            ..Platform::default()
        },
        ..Conf::default()
    };

    // macroquad's only way to say that it has no OpenGL is to panic before the first frame.
    let opened = Arc::new(AtomicBool::new(false));
    let for_hook = Arc::clone(&opened);
    let for_frames = Arc::clone(&opened);
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if for_hook.load(Ordering::Relaxed) {
            usual_hook(panic);
        }
    }));
    let frames = async move {
        for_frames.store(true, Ordering::Relaxed);
        play(app, Surface::new(display), report).await;
    };
    match panic::catch_unwind(AssertUnwindSafe(|| macroquad::Window::from_config(config, frames))) {
        Err(panic) if opened.load(Ordering::Relaxed) => panic::resume_unwind(panic),
        outcome => outcome.map_err(|_| NoWindow::OpenGl),
    }
}

async fn play(mut app: App, mut surface: Surface, mut report: impl FnMut(&Output)) {
    let speaker = Speaker::open();
    loop {
        let Frame { events, seconds } = surface.wait(app.is_moving());
        if let Some(size) = surface.new_size() {
            app.window().set_size(size);
        }
        app.resize(surface.scaling.screen, 0);
        for event in events {
            app.handle(event);
        }
        app.update(seconds);

        let output = app.take_output();
        report(&output);
        if app.is_finished() {
            return;
        }
        speaker.order(&app, output.cues);
        surface.set_full_screen(app.is_full_screen());
        surface.keep_awake(app.keeps_awake());
        let palette = app.palette();
        let scanlines = app.settings().scanlines;
        surface.show(|| app.draw(), palette, scanlines).await;
    }
}
