//! Numbers and moves as short text.

use crate::rules::Move;
use crate::solver::{BestMoves, Cause};

/// `1,234,567`
pub fn grouped(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// `+3`, `0`, `−3`
pub fn signed(number: i64) -> String {
    match number {
        1.. => format!("+{number}"),
        0 => "0".into(),
        _ => format!("−{}", -number),
    }
}

/// At most five characters: `1234`, `330k`, `12M`.
pub fn compact(number: u64) -> String {
    match number {
        0..10_000 => number.to_string(),
        10_000..10_000_000 => format!("{}k", number / 1_000),
        _ => format!("{}M", number / 1_000_000),
    }
}

/// At most eight characters: `0:42`, `33 min`, `5 hours`, `23 days`.
pub fn duration(seconds: f64) -> String {
    const DAY: u64 = 24 * 3600;
    match seconds.ceil() as u64 {
        seconds @ ..600 => format!("{}:{:02}", seconds / 60, seconds % 60),
        seconds @ ..7200 => format!("{} min", seconds / 60),
        seconds if seconds < 2 * DAY => format!("{} hours", seconds / 3600),
        seconds if seconds < 730 * DAY => format!("{} days", seconds / DAY),
        seconds => format!("{} yrs", seconds / (365 * DAY)),
    }
}

/// What went wrong, as the results say it. The command line has shorter names.
pub fn cause_in_words(cause: Cause) -> &'static str {
    match cause {
        Cause::Late => "Set off too late",
        Cause::Early => "Left too soon",
        Cause::Overshot => "Went too far",
        Cause::StoppedShort => "Stopped short",
        Cause::SmallerBunch => "Bigger bunches got away",
        Cause::WrongWay => "Went the wrong way",
        Cause::StoodStill => "Stood still",
        Cause::BadStart => "Started too far away",
        Cause::BadLuck => "Bad luck, out of sight",
    }
}

pub fn on_or_off(on: bool) -> &'static str {
    if on { "on" } else { "off" }
}

pub fn move_name(step: Move) -> &'static str {
    match step {
        Move::Left => "←",
        Move::Stay => "stay",
        Move::Right => "→",
    }
}

/// `← stay`, or `any` when all three tie.
pub fn move_names(moves: BestMoves) -> String {
    let names: Vec<_> = moves.iter().map(move_name).collect();
    if names.len() == Move::ALL.len() { "any".into() } else { names.join(" or ") }
}
