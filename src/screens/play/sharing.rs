//! Copying a level or a run as a code, and saving a run as a file.

use super::{Choice, Overlay, Play};
use crate::catalog::Excerpt;
use crate::screens::screen::{Context, Intent};
use crate::screens::widgets::Item;
use crate::store::own_levels::stem_for;

/// What the results offer under "Share".
pub fn items(context: &Context) -> Vec<Item<Choice>> {
    vec![
        Item::new(Choice::Copy, "Copy code").keyed(Intent::CopyCode, context),
        Item::new(Choice::SaveRun, "Save to a file"),
        Item::new(Choice::Share, "Back"),
    ]
}

impl Play {
    /// The run once it has its results, and until then the level.
    pub(super) fn excerpt(&self) -> Excerpt {
        match self.overlay {
            Some(Overlay::Results(_)) => {
                Excerpt::of_run(&self.loaded, self.round.run(), self.round.state().now())
            }
            _ => Excerpt::of_level(&self.loaded),
        }
    }

    pub(super) fn save_run(&self, context: &mut Context) {
        let (excerpt, folder) = (self.excerpt(), context.store.levels.clone());
        if context.is_in_browser() {
            let name = format!("{}-run.ron", stem_for(&self.loaded.name));
            return context.download(name, move |_| excerpt.ron());
        }
        context.start_announced("Saving the run", move |host| match excerpt.save(host, &folder) {
            Ok(file) => format!("Saved under Yours in the level list, as {file}"),
            Err(cause) => format!("Not saved: {cause}."),
        });
    }
}
