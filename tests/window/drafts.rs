//! The editor's work outlives a kill.

use std::fs;

use crate::EXAMPLE;
use crate::desktop::{Desktop, eventually};

#[test]
#[ignore = "needs an X server"]
fn a_draft_is_offered_back_after_a_kill() {
    let desktop = Desktop::new().launch(&["--step"], EXAMPLE);
    desktop.xdotool("key Escape");
    desktop.choose("This file");
    desktop.choose("Open in the editor");
    desktop.xdotool("key Up Up space Right space t");
    let draft = desktop.path("eggfall/drafts/draft-1.ron");
    eventually("both eggs in the draft", || {
        fs::read_to_string(&draft).ok().filter(|text| text.contains("eggs:12"))
    });

    let desktop = desktop.kill_and_start_again();
    desktop.choose("Go on editing");
    desktop.xdotool("key s");
    eventually("the draft to go", || (!draft.exists()).then_some(()));
    let file = fs::File::open(desktop.path("eggfall/levels/level.ron")).unwrap();
    assert_eq!(eggfall::formats::read(file, None).unwrap().level.eggs().len(), 12);
}
