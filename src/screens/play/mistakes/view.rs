//! Drawing the screen for mistakes. All its words are on the panel, clear of the eggs.

use super::attempt::Attempt;
use super::{MistakesScreen, Source, advice};
use crate::canvas::{Canvas, Ink, LINE_HEIGHT, Point, Rect, Text};
use crate::scene::{Layout, mistake_ink};
use crate::screens::play::moment::Subject;
use crate::ui::widgets::words::compact;
use crate::ui::widgets::{draw_panel, draw_paragraph, paragraph_height};

const HEADLINE_HEIGHT: i32 = 19;

impl MistakesScreen {
    pub(super) fn draw_view(&self, canvas: &mut Canvas, layout: Layout) {
        match &self.attempt {
            Some(attempt) => attempt.draw(canvas),
            None => self.moment.draw(canvas),
        }
        let Subject::Mistake(mistake, better) = &self.moment.subject else { return };
        let own_route = self.moment.playback.round.run().route();
        let timeline = self.timeline(layout);
        let (whose, is_egg_by_egg) = match &self.source {
            Source::Run(run) => {
                timeline.draw_named(canvas, &run.loaded.name, self.moment.now());
                timeline.draw_mistakes(canvas, &run.mistakes, Some(*mistake));
                (if run.is_own { "you" } else { "this run" }, run.mistakes.is_egg_by_egg())
            }
            Source::Saved(drills) => {
                timeline.draw_named(canvas, &drills[self.index].name, self.moment.now());
                ("you", drills[self.index].level.is_egg_by_egg)
            }
        };

        let mut paragraphs =
            vec![(advice::what_to_do(*mistake, own_route, better, is_egg_by_egg), Ink::White)];
        if self.attempt.as_ref().is_some_and(Attempt::is_only_the_start) {
            paragraphs.push(("Try just the moment where it began.".into(), Ink::Fog));
        } else if let Source::Run(run) = &self.source
            && run.loaded.shows_figures()
        {
            paragraphs.push((
                advice::exactly(&run.loaded, own_route, *mistake, &better.missed),
                Ink::Fog,
            ));
        }
        let (headline, ink) = match &self.attempt {
            Some(attempt) => attempt.status(),
            None if self.fixed.contains(&self.index) => ("Fixed!".into(), Ink::Lime),
            None => (format!("{} lost", compact(mistake.eggs.into())), mistake_ink(*mistake)),
        };

        let width = layout.panel.width - 8;
        let height_of = |(words, _): &(String, Ink)| paragraph_height(words, width) + 3;
        let height =
            8 + 2 * LINE_HEIGHT + HEADLINE_HEIGHT + paragraphs.iter().map(height_of).sum::<i32>();
        let panel = Rect { height: height.min(layout.panel.height), ..layout.panel };
        draw_panel(canvas, panel);
        let mut inside = panel.inset(4);
        self.draw_count(canvas, inside.take_top(LINE_HEIGHT));
        Text::new(&headline, ink).scaled(2).draw(canvas, inside.take_top(HEADLINE_HEIGHT).corner());
        let key = inside.take_bottom(LINE_HEIGHT - 2);
        if self.attempt.is_none() {
            draw_key(canvas, key, [(whose, mistake_ink(*mistake)), ("better", Ink::Lime)]);
        }
        for paragraph in &paragraphs {
            if height_of(paragraph) - 3 <= inside.height {
                draw_paragraph(
                    canvas,
                    inside.take_top(height_of(paragraph)),
                    &paragraph.0,
                    paragraph.1,
                );
            }
        }
    }

    fn draw_count(&self, canvas: &mut Canvas, row: Rect) {
        let count = format!(
            "{} of {}",
            compact(self.index as u64 + 1),
            compact(self.source.count() as u64)
        );
        Text::new(&count, Ink::Fog).draw(canvas, row.corner());
        if !self.fixed.is_empty() {
            let fixed = format!("{} fixed", self.fixed.len());
            Text::new(&fixed, Ink::Lime).draw_right(canvas, Point::new(row.right(), row.y));
        }
    }
}

/// Says which line is which.
fn draw_key(canvas: &mut Canvas, mut row: Rect, lines: [(&str, Ink); 2]) {
    for (name, ink) in lines {
        canvas.fill(Rect::new(row.take_left(10).x, row.y + 3, 7, 2), ink);
        let name = Text::new(name, ink);
        name.draw(canvas, row.take_left(name.width() + 6).corner());
    }
}
