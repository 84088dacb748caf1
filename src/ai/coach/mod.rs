//! Hints during a game, and a review after it.

mod mistake;
#[cfg(test)]
mod tests;

use std::time::Duration;

use rand::{SeedableRng, rngs::SmallRng};

pub(crate) use mistake::{Fault, Mistake};

use super::{
    DEFAULT_THINK, Level, Value,
    clock::Clock,
    estimate, expert,
    proof::Prover,
    puzzle::{Verdict, search::Search},
    steps,
};
use crate::rules::{Game, Move, Position, Rules, Seat};

/// How long a review may search.
pub(crate) const REVIEW_TIME: Duration = Duration::from_secs(2);
/// How long one move of a retry may be judged. It has none of a review's later proofs to build on.
const JUDGING_TIME: Duration = Duration::from_secs(5);
/// Four in a row is never estimated, so on a crowded machine its proofs may take this long.
const CONNECT4_CEILING: Duration = Duration::from_secs(10);
/// The least fall in expected score that an estimate calls a likely mistake.
const NOTABLE_FALL: f32 = 0.15;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    Wins,
    Scores,
    Blocks,
    TwoThreats,
    ForcesWin,
    HoldsDraw,
    Resists,
    Promising,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Hint {
    pub mv: Move,
    pub reason: Reason,
}

pub(crate) fn hint(game: &Game, think: Duration, seed: u64) -> Option<Hint> {
    let (mut mv, value) = expert::best(game, think, &mut SmallRng::seed_from_u64(seed))?;
    let position = game.position();
    // When every move loses, advice that ignores a threat on the board is no advice.
    let sensible = steps::sensible(position);
    if value == Value::Loss && !sensible.contains(&mv) {
        mv = *sensible.first()?;
    }
    let next = position.after(mv);
    let reason = match value {
        _ if next.won_by(position.turn()) => Reason::Wins,
        _ if next.turn() == position.turn() => Reason::Scores,
        _ if blocks(position, mv) => Reason::Blocks,
        Value::Win if threats(&next) >= 2 => Reason::TwoThreats,
        Value::Win => Reason::ForcesWin,
        Value::Draw => Reason::HoldsDraw,
        Value::Loss => Reason::Resists,
        Value::Unknown => Reason::Promising,
    };
    Some(Hint { mv, reason })
}

/// The squares on which the seat that is waiting could win after some move of the mover's.
fn threatened(position: &Position) -> Vec<Move> {
    // With shared letters a threat serves whoever moves next, so nobody can be said to hold one.
    if !position.board().letters().is_empty() {
        return Vec::new();
    }
    let free = position.moves();
    let mut moves = Vec::new();
    for &mv in &free {
        moves.extend(steps::winning(&position.after(mv)).filter(|win| free.contains(win)));
    }
    moves.sort_unstable();
    moves.dedup();
    moves
}

fn blocks(position: &Position, mv: Move) -> bool {
    threatened(position).contains(&mv)
}

fn threats(position: &Position) -> usize {
    threatened(position).len()
}

/// A move that gave something away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Slip {
    /// Its place in the game, from 1.
    pub number: usize,
    pub seat: Seat,
    pub played: Move,
    pub mistake: Mistake,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Review {
    /// In the order played.
    pub slips: Vec<Slip>,
    /// How many of the first moves could not be proven right or wrong.
    pub unproven: usize,
    /// The value of the last position, for the seat to move in it.
    pub last: Value,
}

impl Review {
    /// The proven positions in which `seat` made a mistake, each as the count of moves before it.
    pub fn retries(&self, seat: Seat) -> impl Iterator<Item = usize> {
        let proven = self.slips.iter().filter(|slip| slip.number > self.unproven);
        proven.filter(move |slip| slip.seat == seat).map(|slip| slip.number - 1)
    }
}

/// What a review would say of this legal move. The outer `None` means that nothing was proven in time.
pub(crate) fn mistake_in(game: &Game, mv: Move) -> Option<Option<Mistake>> {
    let clock = Clock::new(JUDGING_TIME);
    let proof = mistake::prove(&mut Prover::new(Clock::new(clock.left())), game.position(), mv)?;
    mistake::proven(&mut Search::new(clock), game.position(), mv, proof)
}

/// Judges a move of a retry, where any that is no mistake is right. `None` if nothing was proven in time.
pub(crate) fn judge(game: &Game, mv: Move) -> Option<Verdict> {
    let mut after = game.clone();
    if after.play(mv).is_err() {
        return Some(Verdict::Wrong);
    }
    Some(match mistake_in(game, mv)? {
        None => Verdict::Right { reply: Vec::new(), turns: 0 },
        Some(_) if after.turn() == game.turn() => Verdict::Wrong,
        Some(_) => {
            Verdict::Punished { reply: super::take_turn(&after, Level::Expert, DEFAULT_THINK, 0) }
        }
    })
}

/// Proves the game backwards from its end for as long as `time` lasts.
pub(crate) fn review(game: &Game, time: Duration) -> Review {
    let clock = Clock::new(time);
    let history = game.history();
    let before = |ply| game.rewound(ply).position().clone();
    let proof_time = match game.position() {
        Position::Connect4(_) => CONNECT4_CEILING.max(time),
        _ => time.mul_f32(0.7),
    };
    let mut prover = Prover::new(Clock::new(proof_time));
    let last = prover.value(game.position());
    let proofs = (0..history.len()).rev();
    let proofs = Vec::from_iter(
        proofs.map_while(|ply| mistake::prove(&mut prover, &before(ply), history[ply].1)),
    );
    let unproven = history.len() - proofs.len();
    // One search's tables at a time.
    drop(prover);
    let mut search = Search::new(Clock::new(clock.left()));
    let mut slips = Vec::new();
    for (back, (ply, &(seat, played))) in history.iter().enumerate().rev().enumerate() {
        let before = &before(ply);
        let found =
            proofs.get(back).and_then(|&proof| mistake::proven(&mut search, before, played, proof));
        let found = found.unwrap_or_else(|| mistake::plain(before, played));
        slips.extend(found.map(|mistake| Slip { number: ply + 1, seat, played, mistake }));
    }
    drop(search);
    if slips.is_empty() && unproven > 0 {
        slips.extend(likeliest_slip(game, unproven, clock.left().min(time.mul_f32(0.3))));
    }
    slips.reverse();
    Review { slips, unproven, last }
}

/// The move among the first `plies` after which its maker's estimated prospects fell the most.
fn likeliest_slip(game: &Game, plies: usize, time: Duration) -> Option<Slip> {
    let rng = &mut SmallRng::seed_from_u64(0);
    let guesses: Vec<_> = (0..=plies)
        .map(|ply| {
            let position = game.rewound(ply).position().clone();
            let clock = Clock::new(time / (plies as u32 + 1));
            let guess = estimate::best(&position, &steps::ranked(&position, rng), clock, rng)?;
            Some((position.turn(), guess))
        })
        .collect();
    let falls = guesses.windows(2).zip(game.history()).zip(1..).filter_map(
        |((pair, &(seat, played)), number)| {
            let (_, before) = pair[0]?;
            let (next_seat, after) = pair[1]?;
            let kept = if next_seat == seat { after.prospects } else { 1.0 - after.prospects };
            let slip = Slip {
                number,
                seat,
                played,
                mistake: Mistake { fault: Fault::Estimated, better: before.mv },
            };
            (before.mv != played).then_some((before.prospects - kept, slip))
        },
    );
    falls
        .filter(|&(fall, _)| fall >= NOTABLE_FALL)
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, slip)| slip)
}
