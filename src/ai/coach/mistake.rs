//! Whether one move is a mistake, and of which kind.

use rand::{SeedableRng, rngs::SmallRng};

use super::blocks;
use crate::{
    ai::{Value, proof::Prover, puzzle::search::Search, steps},
    rules::{Move, Position, Rules},
};

/// In a lost position, a move that loses within this many turns is a mistake if another lasts
/// twice as long.
const QUICK_LOSS: u8 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    MissedWin,
    MissedBlock,
    /// The mover's value before and after it.
    Fall(Value, Value),
    /// It loses much sooner than it must.
    QuickLoss,
    /// Nothing is proven.
    Estimated,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Mistake {
    pub fault: Fault,
    pub better: Move,
}

/// What a position was worth to the mover, a move that keeps that, and what the one played kept.
#[derive(Clone, Copy)]
pub(super) struct Proof {
    had: Value,
    best: Move,
    kept: Value,
}

pub(super) fn prove(prover: &mut Prover, before: &Position, played: Move) -> Option<Proof> {
    let after = before.after(played);
    let kept = match prover.value(&after) {
        Value::Unknown => return None,
        value if after.turn() == before.turn() => value,
        value => value.reversed(),
    };
    let (best, had) = match kept {
        Value::Win => (played, kept),
        _ => prover.best(before, &ranked(before))?,
    };
    Some(Proof { had, best, kept })
}

/// A mistake that shows one move ahead, whatever the position is worth.
pub(super) fn plain(before: &Position, played: Move) -> Option<Mistake> {
    if ends_by_count(before) || before.after(played).won_by(before.turn()) {
        return None;
    }
    if let Some(better) = steps::winning(before).next() {
        return Some(Mistake { fault: Fault::MissedWin, better });
    }
    if !loses_at_once(before, played) {
        return None;
    }
    let better = ranked(before).into_iter().find(|&mv| !loses_at_once(before, mv))?;
    Some(named(before, played, better, Fault::QuickLoss))
}

/// Any mistake in a proven position. The outer `None` means that time ran out.
pub(super) fn proven(
    search: &mut Search,
    before: &Position,
    played: Move,
    Proof { had, best, kept }: Proof,
) -> Option<Option<Mistake>> {
    let plain = plain(before, played);
    Some(if plain.is_some_and(|plain| plain.fault == Fault::MissedWin) {
        plain
    } else if had != kept {
        Some(named(before, played, best, Fault::Fall(had, kept)))
    } else if had == Value::Loss && !ends_by_count(before) {
        let better = far_longer_defence(search, before, played)?;
        better.map(|better| named(before, played, better, Fault::QuickLoss))
    } else {
        None
    })
}

fn far_longer_defence(
    search: &mut Search,
    before: &Position,
    played: Move,
) -> Option<Option<Move>> {
    let winner = before.turn().other();
    let Some(turns) = search.distance(&before.after(played), winner, QUICK_LOSS)? else {
        return Some(None);
    };
    let mut longest = None;
    let mut to_match = (2 * turns).max(1);
    for mv in ranked(before) {
        match search.distance(&before.after(mv), winner, 2 * QUICK_LOSS - 1)? {
            None => return Some(Some(mv)),
            Some(lasts) if lasts >= to_match => {
                longest = Some(mv);
                to_match = lasts + 1;
            }
            Some(_) => {}
        }
    }
    Some(longest)
}

fn named(before: &Position, played: Move, better: Move, otherwise: Fault) -> Mistake {
    let is_block = loses_at_once(before, played) && blocks(before, better);
    Mistake { fault: if is_block { Fault::MissedBlock } else { otherwise }, better }
}

fn loses_at_once(before: &Position, mv: Move) -> bool {
    let after = before.after(mv);
    after.won_by(before.turn().other()) || steps::winning(&after).next().is_some()
}

/// Such a game always fills its board, so no move ends it sooner.
fn ends_by_count(position: &Position) -> bool {
    matches!(position, Position::Sos(_))
}

/// In the same order every time, so that a review and a retry give the same answer.
fn ranked(position: &Position) -> Vec<Move> {
    steps::ranked(position, &mut SmallRng::seed_from_u64(0))
}
