//! Which move to play, and what a position is worth. It knows nothing of matches, people or async.
//!
//! ```
//! use tictactoe_bot::{ai, rules::Variant};
//!
//! let game = Variant::CLASSIC.replay("a1 b2 b1")?;
//! let block = ai::choose(&game, ai::Level::Medium, ai::DEFAULT_THINK, 7);
//! assert_eq!(block, "c1".parse().ok());
//! # Ok::<(), tictactoe_bot::rules::ReplayError>(())
//! ```

// The hidden modules are public only for the examples and benchmarks.
#[doc(hidden)]
pub mod clock;
pub(crate) mod coach;
#[doc(hidden)]
pub mod connect4;
mod estimate;
mod expert;
mod level;
#[doc(hidden)]
pub mod network;
mod proof;
pub(crate) mod puzzle;
mod steps;
mod table;
#[doc(hidden)]
pub mod ultimate;

use std::time::Duration;

use rand::{RngExt, SeedableRng, rngs::SmallRng, seq::IndexedRandom};

pub(crate) use expert::is_unbeatable;
pub use level::Level;
pub use proof::Value;
#[doc(hidden)]
pub use puzzle::quality;

use crate::rules::{Game, Move, Position};

/// How long a search may take unless told otherwise.
pub const DEFAULT_THINK: Duration = Duration::from_millis(400);

/// How often `easy` notices that it can win or score.
const EASY_ALERTNESS: f64 = 0.5;
/// How often `hard` plays by `medium`'s steps instead of searching.
const HARD_LAPSES: f64 = 1.0 / 3.0;
/// `hard` thinks for one part in this many of `expert`'s time.
const HARD_HASTE: u32 = 20;

/// The move that `level` plays, or `None` if the game is over.
///
/// `think` limits a search that only estimates. Where `expert` is perfect, its proof is finished
/// even if that takes longer. `seed` decides between equal moves.
pub fn choose(game: &Game, level: Level, think: Duration, seed: u64) -> Option<Move> {
    let rng = &mut SmallRng::seed_from_u64(seed);
    let position = game.position();
    match level {
        Level::Easy => {
            let gain = steps::gaining(position).filter(|_| rng.random_bool(EASY_ALERTNESS));
            gain.or_else(|| game.legal_moves().choose(rng).copied())
        }
        Level::Medium => steps::ranked(position, rng).first().copied(),
        Level::Hard if rng.random_bool(HARD_LAPSES) => {
            steps::ranked(position, rng).first().copied()
        }
        Level::Hard => expert::best(game, think / HARD_HASTE, rng).map(|(mv, _)| mv),
        Level::Expert => expert::best(game, think, rng).map(|(mv, _)| mv),
    }
}

/// The move that `level` plays, with the position's value for the side to move under best play.
pub fn analyze(game: &Game, level: Level, think: Duration, seed: u64) -> Option<(Move, Value)> {
    match level {
        Level::Expert => expert::best(game, think, &mut SmallRng::seed_from_u64(seed)),
        _ => Some((choose(game, level, think, seed)?, expert::value(game, think))),
    }
}

/// Whether `choose` takes only microseconds, so that it needs no thread of its own.
pub(crate) fn is_instant(game: &Game, level: Level) -> bool {
    matches!(level, Level::Easy | Level::Medium)
        || matches!(game.position(), Position::Lines(lines) if lines.size == 3)
}

/// The moves of one whole turn, which in SOS can be several. They share `think`.
pub(crate) fn take_turn(game: &Game, level: Level, think: Duration, seed: u64) -> Vec<Move> {
    let started = std::time::Instant::now();
    let seat = game.turn();
    let mut game = game.clone();
    let mut moves = Vec::new();
    while game.turn() == seat
        && let Some(mv) = choose(&game, level, think.saturating_sub(started.elapsed()), seed)
        && game.play(mv).is_ok()
    {
        moves.push(mv);
    }
    moves
}
