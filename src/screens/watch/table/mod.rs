//! The row table laid over the field: it fills cell by cell, then the best route is traced back.

mod filling;
mod film;
mod grid;
mod view;

use std::ops::RangeInclusive;
use std::sync::Arc;

pub use film::TableFilm;

use crate::canvas::Canvas;
use crate::catalog::LoadedLevel;
use crate::host::Job;
use crate::level::Tick;
use crate::solver::Table;
use crate::sound::{Music, Track};
use crate::ui::{Context, Input, Intent, KeyHint, Next, Screen};
use crate::world::World;
use filling::Filling;
use view::TableView;

pub struct TableScreen {
    /// The largest table takes several frames to work out.
    job: Job<Option<TableView>>,
    view: Option<TableView>,
}

impl TableScreen {
    pub fn new(
        loaded: Arc<LoadedLevel>,
        ticks: RangeInclusive<Tick>,
        world: World,
        context: &Context,
    ) -> Self {
        let viewport = context.viewport;
        let speed = context.options.speed;
        let job = context.jobs.start("Filling the table", move |_| {
            let table = Table::slice(loaded.level(), ticks).ok()?;
            let filling = Filling::new(table, loaded.solved.optimal.route(), speed);
            Some(TableView::new(loaded, world, filling, viewport))
        });
        Self { job, view: None }
    }
}

impl Screen for TableScreen {
    fn listens_for(&self) -> Vec<Intent> {
        let own = [Intent::Back, Intent::Table, Intent::PlayOrPause, Intent::Confirm];
        [own, Intent::ARROWS, Intent::PAGING].concat()
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Next {
        let Some(view) = &mut self.view else { return Next::Stay };
        match (input.intent(), input.direction()) {
            (Some(Intent::Back | Intent::Table), _) => return Next::BACK,
            (Some(Intent::PlayOrPause), _) => view.filling.play_or_pause(),
            (Some(Intent::Confirm | Intent::Last), _) => view.filling.go_to(u64::MAX),
            (_, Some((right, up))) => view.filling.step_by(right, up),
            _ => {}
        }
        view.follow(context.viewport);
        Next::Stay
    }

    fn update(&mut self, seconds: f64, context: &mut Context) -> Next {
        match (self.job.poll(), &mut self.view) {
            (Some(Ok(Some(view))), _) => self.view = Some(view),
            (Some(_), _) => return Next::BACK,
            (None, Some(view)) => view.filling.pass(seconds),
            (None, None) => {}
        }
        if let Some(view) = &mut self.view {
            view.follow(context.viewport);
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, _context: &Context) {
        if let Some(view) = &self.view {
            view.draw(canvas);
        }
    }

    fn key_hints(&self, context: &Context) -> Vec<KeyHint> {
        vec![
            KeyHint::new(
                Intent::PlayOrPause,
                if self.is_moving(context) { "pause" } else { "play" },
            ),
            KeyHint::left_right("cell"),
            KeyHint::up_down("row"),
            KeyHint::new(Intent::Confirm, "finish"),
            KeyHint::new(Intent::Back, "back"),
        ]
    }

    fn music(&self) -> Option<Music> {
        Some(Track::Calm.into())
    }

    fn is_moving(&self, _context: &Context) -> bool {
        self.view.as_ref().is_some_and(|view| view.filling.is_playing())
    }

    fn holds_input(&self) -> bool {
        self.is_blank()
    }

    fn is_blank(&self) -> bool {
        self.view.is_none()
    }
}
