//! Saving a run as a file.

use crate::catalog::Excerpt;
use crate::screens::screen::Context;
use crate::store::own_levels::stem_for;

pub fn save_run(excerpt: Excerpt, name: &str, context: &mut Context) {
    if context.is_in_browser() {
        return context.download(format!("{}-run.ron", stem_for(name)), move |_| excerpt.ron());
    }
    let folder = context.store.levels.clone();
    context.start_announced("Saving the run", move |host| match excerpt.save(host, &folder) {
        Ok(file) => format!("Saved under Yours in the level list, as {file}"),
        Err(cause) => format!("Not saved: {cause}."),
    });
}
