//! Sending things out of the game: to the clipboard, as a download, or as a file.

use std::fmt::Display;
use std::sync::Arc;

use jiff::civil::Date;

use super::Context;
use crate::catalog::{Excerpt, code};
use crate::host::{Folder, Host};
use crate::level::Level;
use crate::owner;
use crate::store::own_levels::stem_for;

pub fn copy_code(excerpt: Excerpt, context: &mut Context) {
    let what = if excerpt.is_run() { "This run's code" } else { "This level's code" };
    copy(what, context, move || excerpt.code().map_err(|error| error.to_string()));
}

/// For a level that is being drawn.
pub fn copy_level(level: impl FnOnce() -> Arc<Level> + Send + 'static, context: &mut Context) {
    copy("This level's code", context, || code::write(&level(), None).map_err(|it| it.to_string()));
}

/// Of the day's level and of its puzzle, if either is over.
pub fn daily_result(date: Date, context: &Context) -> Option<String> {
    let progress = &context.store.progress;
    let streak = progress.streak_of_days(date);
    let level = progress.day(date).filter(|_| !owner::try_goes_on(&context.store, date));
    let puzzle = progress.puzzle_day(date).filter(|day| day.routes_left() == 0);
    let texts =
        [level.map(|it| it.to_share(date, streak)), puzzle.map(|it| it.to_share(date, streak))];
    texts.into_iter().flatten().reduce(|level, puzzle| format!("{level}\n\n{puzzle}"))
}

pub fn copy_daily_result(date: Date, context: &mut Context) {
    if let Some(text) = daily_result(date, context) {
        copy("Your result", context, || Ok(text));
    }
}

/// Among the player's levels, or as a download where those are out of their reach.
pub fn save_run(excerpt: Excerpt, name: &str, context: &mut Context) {
    if context.host().file_exchange().is_some() {
        return download(format!("{}-run", stem_for(name)), context, move |_| excerpt.ron());
    }
    let folder = context.store.levels.clone();
    start_errand("Saving the run", context, move |host| match excerpt.save(host, &folder) {
        Ok(file) => format!("Saved among your levels, as {file}"),
        Err(cause) => format!("Not saved: {cause}."),
    });
}

/// Puts a RON file among the player's downloads, and writes over none.
pub fn download<E: Display>(
    stem: String,
    context: &mut Context,
    write: impl FnOnce(&dyn Host) -> Result<Vec<u8>, E> + Send + 'static,
) {
    start_errand("Saving", context, move |host| {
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
        return start_errand("Copying", context, |host| attempt(host).err().unwrap_or(copied));
    }
    match attempt(context.host()) {
        Ok(()) => context.once_copied = Some(copied),
        Err(refusal) => context.notify(refusal),
    }
}

fn start_errand(
    what: &'static str,
    context: &mut Context,
    work: impl FnOnce(&dyn Host) -> String + Send + 'static,
) {
    context.errands.push(context.jobs.start(what, |task| work(task.host())));
}
