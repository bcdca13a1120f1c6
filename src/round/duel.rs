//! What a round does with a second basket, whether a rival's habit steers it or another player.

use super::feel::Leeway;
use super::lookahead::eggs_under;
use super::steering::Steering;
use super::{Event, Phase, Round, feel};
use crate::level::{Column, Score, Spot};
use crate::rules::{self, Move, State, duel};

impl Round {
    /// Hands the rival's basket to a second player.
    pub fn add_second_player(&mut self) {
        if let Some(rival) = self.state.rival() {
            self.second_player = Some(Steering::new(self.level().field(), rival.place));
        }
    }

    pub fn has_two_players(&self) -> bool {
        self.second_player.is_some()
    }

    /// The egg that the rival is after. A second player has none.
    pub fn rival_target(&self) -> Option<duel::Target> {
        if self.second_player.is_some() {
            None
        } else {
            duel::rival_target(self.level(), self.state)
        }
    }

    /// Where the player's basket and the other are to be seen. A press shows at once, and the
    /// rival's move shows with it or else a little later.
    pub fn duel_places(&self) -> Option<[Column; 2]> {
        let places = [self.state.place(), self.state.rival()?.place];
        let is_due = self.progress >= feel::RECORDED_STEP;
        let step = match &self.steering {
            Some(steering) if !self.is_replaying() => steering.next_move(),
            _ if is_due => self.run.route().move_at(self.state.now()),
            _ => Move::Stay,
        };
        let rival_step = match &self.second_player {
            Some(steering) => steering.next_move(),
            None if is_due || step != Move::Stay => duel::rival_move(self.level(), self.state),
            None => Move::Stay,
        };
        Some(duel::places_after(self.level().field(), places, [step, rival_step]))
    }

    pub(super) fn press_second(&mut self, step: Move) {
        let is_steered = matches!(self.phase, Phase::Counting { .. } | Phase::Running);
        if let Some(steering) = &mut self.second_player {
            if is_steered {
                steering.tap(step, None);
            }
            steering.press(step);
        }
    }

    /// Ticks come strictly on time, since waiting for one player's late press would cheat the other.
    pub(super) fn fall_with_two_players(&mut self, seconds: f64) {
        let leeway = Leeway::at(self.speed());
        let ticks = self.whole_steps(seconds * self.speed());
        let is_step_due = ticks > 0 || (1.0 - self.progress) / self.speed() <= leeway.hold_lead;
        for steering in self.steering.iter_mut().chain(&mut self.second_player) {
            steering.pass(seconds);
            if is_step_due && steering.held().is_some_and(|(_, seconds)| seconds >= leeway.tap) {
                steering.carry_on(1);
            }
        }
        for _ in 0..ticks {
            let (Some(first), Some(second), Phase::Running) =
                (&mut self.steering, &mut self.second_player, self.phase)
            else {
                return;
            };
            let steps = [first.take(1).0, second.take(1).0];
            let next = rules::tick_against(&self.solved.level, self.state, steps[0], steps[1]);
            self.tell_of_duel_tick(next, steps);
            self.state = next;
            self.hold_back_blocked_baskets();
            self.finish_if_over();
        }
    }

    /// Steering takes each move for made, and must hear of one that was blocked.
    pub(super) fn hold_back_blocked_baskets(&mut self) {
        let Some(rival) = self.state.rival() else { return };
        if let Some(steering) = &mut self.steering {
            steering.hold_back_at(self.state.place());
        }
        if let Some(steering) = &mut self.second_player {
            steering.hold_back_at(rival.place);
        }
    }

    /// Adds the events of the tick that leads to `next`. No egg of a duel is called lost.
    pub(super) fn tell_of_duel_tick(&mut self, next: State, steps: [Move; 2]) {
        let (Some(rival), Some(rival_next)) = (self.state.rival(), next.rival()) else { return };
        let level = &self.solved.level;
        let wanted =
            |side: usize, place| steps[side].repeated(level.field(), Spot::new(0, place), 1);
        let is_blocked = wanted(0, self.state.place()).column() != next.place()
            || wanted(1, rival.place).column() != rival_next.place;
        // Baskets that go on leaning against each other bump only once.
        if is_blocked && !self.is_pushing {
            self.events.push(Event::Bumped);
        }
        self.is_pushing = is_blocked;

        let caught = eggs_under(level, next.basket());
        let caught_by_rival = eggs_under(level, Spot::new(next.now(), rival_next.place));
        for stack in level.eggs_landing(next.now()..=next.now()).chunk_by(|one, other| one == other)
        {
            let egg = stack[0];
            let eggs = stack.len() as Score;
            self.events.push(if caught.contains(&egg) {
                Event::Caught { egg, eggs, streak: eggs.max(next.lead().max(0) as Score) }
            } else if caught_by_rival.contains(&egg) {
                Event::RivalCaught { egg }
            } else {
                Event::LetGo { egg }
            });
        }
    }
}
