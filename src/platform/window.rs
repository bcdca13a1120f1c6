//! Opens the window and runs the game in it, frame by frame.

use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use macroquad::window::{Conf, next_frame};

use super::events::Listener;
use super::icon::icon;
use super::pacing::Pacer;
use super::presenter::Presenter;
use super::speaker::Speaker;
use crate::canvas::SCREEN;
use crate::screens::{App, Event, Output};

const FIRST_SCALE: i32 = 3;

#[derive(Debug, thiserror::Error)]
#[error(
    "cannot open a window: there is no display, or it has no OpenGL.\n\
     Without one, `eggfall solve FILE` prints a level's answer and `eggfall render` draws it."
)]
pub struct NoDisplay;

/// Runs `app` until it ends. `report` is given what it has to print, as that happens.
pub fn run(
    app: App,
    _settings_folder: PathBuf,
    report: impl FnMut(&Output) + 'static,
) -> Result<(), NoDisplay> {
    let config = Conf {
        window_title: "Eggfall".into(),
        window_width: FIRST_SCALE * SCREEN.width,
        window_height: FIRST_SCALE * SCREEN.height,
        high_dpi: true,
        sample_count: 0,
        icon: Some(icon()),
        ..Conf::default()
    };

    // macroquad's only way to say that it has no display is to panic before the first frame.
    let opened = Arc::new(AtomicBool::new(false));
    let (for_hook, for_frames) = (Arc::clone(&opened), Arc::clone(&opened));
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if for_hook.load(Ordering::Relaxed) {
            usual_hook(panic);
        }
    }));
    let frames = async move {
        for_frames.store(true, Ordering::Relaxed);
        play(app, report).await;
    };
    match panic::catch_unwind(AssertUnwindSafe(|| macroquad::Window::from_config(config, frames))) {
        Err(panic) if opened.load(Ordering::Relaxed) => panic::resume_unwind(panic),
        outcome => outcome.map_err(|_| NoDisplay),
    }
}

async fn play(mut app: App, mut report: impl FnMut(&Output)) {
    let (listener, speaker) = (Listener::new(), Speaker::open());
    let (mut presenter, mut pacer) = (Presenter::new(), Pacer::new());
    loop {
        let events = listener.take(Presenter::viewport());
        let seconds = pacer.begin_frame(events.iter().any(|event| *event != Event::Focus(false)));
        events.into_iter().for_each(|event| app.handle(event));
        app.update(seconds);

        let (output, settings) = (app.take_output(), app.settings().clone());
        report(&output);
        if app.is_finished() {
            return;
        }
        speaker.set_volumes(settings.music.share() as f32, settings.effects.share() as f32);
        speaker.set_music(app.music());
        output.cues.into_iter().for_each(|cue| speaker.play(cue));
        presenter.set_full_screen(settings.full_screen);
        let palette = app.palette();
        presenter.show(app.draw(), palette, settings.scanlines);
        pacer.rest(&app);
        next_frame().await;
    }
}
