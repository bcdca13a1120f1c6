//! Sending things out of the game: to the clipboard, as a download, or as a file.

use std::fmt::Display;
use std::sync::Arc;

use jiff::civil::Date;

use super::Context;
use crate::catalog::{Excerpt, code};
use crate::host::{Folder, Host};
use crate::level::Level;
use crate::store::own_levels::stem_for;
use crate::store::{Day, PuzzleDay, Store};

pub fn copy_code(excerpt: Excerpt, context: &mut Context) {
    let what = if excerpt.is_run() { "This run's code" } else { "This level's code" };
    copy(what, context, move || excerpt.code().map_err(|error| error.to_string()));
}

/// For a level that is being drawn.
pub fn copy_level(level: impl FnOnce() -> Arc<Level> + Send + 'static, context: &mut Context) {
    copy("This level's code", context, || code::write(&level(), None).map_err(|it| it.to_string()));
}

/// Whether the try at the day's level, or its puzzle, is over.
pub fn has_daily_result(date: Date, store: &Store) -> bool {
    finished_try(date, store).is_some() || finished_puzzle(date, store).is_some()
}

fn finished_try(date: Date, store: &Store) -> Option<&Day> {
    store.progress.day(date).filter(|_| !store.is_try_waiting(date))
}

fn finished_puzzle(date: Date, store: &Store) -> Option<&PuzzleDay> {
    store.progress.puzzle_day(date).filter(|day| day.routes_left() == 0)
}

pub fn copy_daily_result(date: Date, context: &mut Context) {
    let streak = context.store.progress.streak_of_days(date);
    let mut results = Vec::new();
    if let Some(day) = finished_try(date, &context.store) {
        results.push(day.to_share(date, streak));
    }
    if let Some(puzzle) = finished_puzzle(date, &context.store) {
        results.push(puzzle.to_share(date, streak));
    }
    if !results.is_empty() {
        copy("Your result", context, move || Ok(results.join("\n\n")));
    }
}

/// Among the player's levels, or as a download where those are out of their reach.
pub fn save_run(excerpt: Excerpt, name: &str, context: &mut Context) {
    if context.host().file_exchange().is_some() {
        return download(format!("{}-run", stem_for(name)), context, move |_| excerpt.ron());
    }
    let folder = context.store.levels.clone();
    start_background_task("Saving the run", context, move |host| {
        match excerpt.save(host, &folder) {
            Ok(file) => format!("Saved among your levels, as {file}"),
            Err(cause) => format!("Not saved: {cause}."),
        }
    });
}

/// Puts a RON file among the player's downloads, and writes over none.
pub fn download<E: Display>(
    stem: String,
    context: &mut Context,
    write: impl FnOnce(&dyn Host) -> Result<Vec<u8>, E> + Send + 'static,
) {
    start_background_task("Saving", context, move |host| {
        let name = |number| {
            if number == 1 { format!("{stem}.ron") } else { format!("{stem}-{number}.ron") }
        };
        let put = |bytes: Vec<u8>| match host.file_exchange() {
            Some(exchange) => {
                exchange.download(&name(1), &bytes);
                Ok(format!("Look for {} in your downloads.", name(1)))
            }
            None => host
                .write_numbered(|number| host.folder(Folder::Downloads).join(&name(number)), &bytes)
                .map(|file| format!("Saved as {file}"))
                .map_err(|cause| cause.to_string()),
        };
        let saved = write(host).map_err(|cause| cause.to_string()).and_then(put);
        saved.unwrap_or_else(|cause| format!("Not saved: {cause}."))
    });
}

fn copy(
    what: &'static str,
    context: &mut Context,
    write: impl FnOnce() -> Result<String, String> + Send + 'static,
) {
    let copied = format!("{what} is copied.");
    let attempt = |host: &dyn Host| {
        let set = |text| host.set_clipboard(text).map_err(|error| error.to_string());
        write().and_then(set).map_err(|cause| format!("Not copied: {cause}."))
    };
    if context.host().abilities().can_copy_freely {
        return start_background_task("Copying", context, |host| {
            attempt(host).err().unwrap_or(copied)
        });
    }
    match attempt(context.host()) {
        Ok(()) => context.copy_notice = Some(copied),
        Err(refusal) => context.notify(refusal),
    }
}

fn start_background_task(
    what: &'static str,
    context: &mut Context,
    work: impl FnOnce(&dyn Host) -> String + Send + 'static,
) {
    context.background_tasks.push(context.jobs.start(what, |task| work(task.host())));
}
