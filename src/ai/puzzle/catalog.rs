//! The schedule and the practice pool, which `examples/puzzles.rs` writes.

use super::Puzzle;
use crate::rules::Variant;

const DAILY: &str = include_str!("../../../data/puzzles-daily.tsv");
const PRACTICE: &str = include_str!("../../../data/puzzles-practice.tsv");

/// Monday 2026-12-21, in days since 1970.
pub(crate) const FIRST_DAY: i64 = 20_808;
/// Whole weeks, so that a puzzle keeps its weekday when the schedule starts again.
pub(super) const DAYS: i64 = 157 * 7;

fn rows(table: &str) -> impl Iterator<Item = &str> {
    table.lines().skip(1)
}

fn variant_of(row: &str) -> Option<Variant> {
    Variant::by_id(row.split_once('\t')?.0)
}

fn parse(row: &str) -> Option<Puzzle> {
    let (moves, turns) = row.split_once('\t')?.1.split_once('\t')?;
    Some(Puzzle { game: variant_of(row)?.replay(moves).ok()?, turns: turns.parse().ok()? })
}

/// The puzzle of a UTC day, counted from 1970. The schedule repeats in both directions.
pub(crate) fn daily(day: i64) -> Puzzle {
    let index = (day % DAYS - FIRST_DAY).rem_euclid(DAYS) as usize;
    rows(DAILY).nth(index).and_then(parse).expect("the schedule has a puzzle for each day")
}

/// The number of that day's puzzle. Days before the first are number 1 too.
pub(crate) fn number(day: i64) -> u32 {
    day.saturating_sub(FIRST_DAY - 1).clamp(1, u32::MAX.into()) as u32
}

pub(crate) fn practice(index: usize) -> Option<Puzzle> {
    rows(PRACTICE).nth(index).and_then(parse)
}

/// The index and the turns of each practice puzzle of one game, or of all.
pub(super) fn pool(variant: Option<Variant>) -> impl Iterator<Item = (usize, u8)> {
    let fitting = rows(PRACTICE)
        .enumerate()
        .filter(move |(_, row)| variant.is_none() || variant_of(row) == variant);
    fitting.filter_map(|(index, row)| Some((index, row.rsplit_once('\t')?.1.parse().ok()?)))
}

/// The games that have practice puzzles, in the order in which games are offered.
pub(crate) fn practice_games() -> impl Iterator<Item = Variant> {
    Variant::all().filter(|&variant| rows(PRACTICE).any(|row| variant_of(row) == Some(variant)))
}
