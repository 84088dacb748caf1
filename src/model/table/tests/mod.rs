//! The table's rules, as data: a game, a script of what happens at which second, and everything
//! that the table then does.

mod boards;
mod clock;
mod pings;
mod runner;

use std::num::NonZeroU64;

use Step::*;

use super::Delivery;
use crate::{
    ai::Level,
    model::{fairness::Casual, *},
    rules::Variant,
};

const ANN: UserId = UserId(NonZeroU64::new(1).unwrap());
const BOB: UserId = UserId(NonZeroU64::new(2).unwrap());
const MINUTE: i64 = 60;
const HOUR: i64 = 60 * MINUTE;
const DAY: i64 = 24 * HOUR;

#[derive(Clone)]
enum Step {
    /// Whoever is to move presses this square, on the board as it shows.
    Play(&'static str),
    /// A button on the board.
    Button(Event),
    /// A slash command, whose answer does not draw the board.
    Slash(Event),
    /// `/board`.
    Repost,
    /// Discord gives this answer to every request to the board, until `Recover`.
    Refuse(Delivery),
    Recover,
    /// The next request stays on its way until `Release`.
    Hold,
    Release,
    /// No event tells of this.
    DeleteBoard,
    DeleteChannel,
    LockThread,
    OpenThread,
    /// The message shows a move that the database has lost.
    LoseMove,
    /// The shard is disconnected, the process is paused or the database takes no writes.
    Down,
    /// The shard seems connected, but answers no probe.
    Silent,
    Up,
    /// The table is read from what was stored.
    Reload,
    /// A write's outcome is unknown.
    Doubt,
    SetClockBack(i64),
    /// No ping arrives by itself from now on.
    HoldPings,
    /// A ping reaches this person or, with `None`, both.
    DeliverPing(Option<UserId>),
    /// The script ends here, before the game has.
    Stop,
}

/// A game of classic that Ann starts, and that is created at second 0.
#[derive(Clone, Copy)]
struct Setup {
    terms: Terms,
    guest: Player,
    /// The moves so far. `None` for an invitation.
    moves: Option<&'static str>,
    games_before: u32,
    access: Access,
}

/// Casual, with a move made by each.
fn duel(seconds: i64) -> Setup {
    let terms = Terms::new(Variant::CLASSIC, seconds as u32);
    Setup {
        terms: Terms { first: First::Me, casual: Some(Casual::Chosen), ..terms },
        guest: Player::Person(BOB),
        moves: Some("b2 a1"),
        games_before: 0,
        access: Access::EDIT | Access::READ | Access::POST,
    }
}

fn rated(seconds: i64) -> Setup {
    let mut setup = duel(seconds);
    setup.terms.casual = None;
    setup
}

fn solo(seconds: i64) -> Setup {
    Setup { guest: Player::Computer(Level::Easy), ..duel(seconds) }
}

fn invitation(seconds: i64) -> Setup {
    Setup { moves: None, ..duel(seconds) }
}

fn series(seconds: i64) -> Setup {
    let mut setup = duel(seconds);
    setup.terms.best_of = Some(3);
    setup
}

/// A pairing's first game, with five minutes to turn up or, if that is longer, the time for a move.
fn pairing(seconds: i64) -> Setup {
    let mut setup = duel(seconds).after("");
    setup.terms.best_of = Some(2);
    setup.terms.invite_seconds = seconds.max(5 * MINUTE) as u32;
    setup.terms.pairing_id = Some(PairingId { tournament: TournamentId(ANN.0), pairing: 0 });
    setup
}

fn second_game_of_pairing(seconds: i64) -> Setup {
    Setup { games_before: 1, ..pairing(seconds) }
}

impl Setup {
    fn after(self, moves: &'static str) -> Self {
        Self { moves: Some(moves), ..self }
    }

    fn started_by_bob(mut self) -> Self {
        self.terms.first = First::Opponent;
        self
    }

    fn in_own_thread(self) -> Self {
        Self { access: self.access | Access::OWN_THREAD, ..self }
    }

    fn without(self, access: Access) -> Self {
        Self { access: self.access - access, ..self }
    }
}

/// `expected` has a line for each moment at which the table does anything. "idle" is a tick that
/// had nothing to do.
#[track_caller]
fn check(setup: Setup, script: &[(i64, Step)], expected: &[&str]) {
    assert_eq!(runner::run(setup, script), expected);
}
