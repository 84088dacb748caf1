//! Nobody gains from a game that they did not finish: once they have moved, every way out is rated
//! as a resignation would be, and before that none gives them a new toss.

use strum::{EnumString, IntoStaticStr};

use super::{End, Event, First, Match, Side};

/// How a lost toss from an earlier game bore on who starts this one. The names are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Toss {
    /// Whoever moves second carried one.
    Stands,
    /// Both carried one.
    Afresh,
}

/// What a game does to the count of lost tosses that a player carries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TossChange {
    /// One more, since games that were tossed side by side can each be left.
    Add,
    /// At least one.
    Keep,
    /// One fewer, if they carry any.
    Pay,
}

impl Match {
    /// Whether it has a result that moves ratings, unless a player has been excluded meanwhile.
    pub fn has_rated_result(&self) -> bool {
        let counts = match self.end() {
            Some(End::Resigned(_)) => true,
            Some(End::TimedOut(side) | End::Forfeited(side)) => self.is_bound(side),
            end => end.is_some_and(End::has_result),
        };
        self.is_rated() && counts
    }

    /// Whether this side can no longer leave without a loss.
    pub fn is_bound(&self, side: Side) -> bool {
        self.have_both_moved() || (self.terms.best_of.is_some() && self.has_moved_in_series(side))
    }

    /// Otherwise it calls the game off.
    pub fn resigning_loses(&self) -> bool {
        self.have_both_moved() || self.terms.best_of.is_some()
    }

    pub(super) fn has_moved_in_series(&self, side: Side) -> bool {
        self.moved_before[side.index()] || self.last_move_of(side).is_some()
    }

    /// What settles who starts a duel that is about to begin, if either side `carries` a lost toss.
    pub fn settle_toss(&self, carries: [bool; 2], coin: bool) -> Option<Event> {
        let (toss, starter) = match carries {
            // A pairing's players start one game each.
            _ if !self.is_rated() || self.terms.pairing_id.is_some() => return None,
            [false, false] => return None,
            [true, false] => (Toss::Stands, Side::Guest),
            [false, true] => (Toss::Stands, Side::Host),
            [true, true] if self.terms.first == First::Random => {
                (Toss::Afresh, First::Random.starter(coin))
            }
            [true, true] => (Toss::Afresh, self.starter),
        };
        Some(Event::SettleToss { toss, starter })
    }

    /// What follows for each side's lost tosses because the match is no longer as `before`.
    pub fn toss_changes(&self, before: &Match) -> Vec<(Side, TossChange)> {
        let is_rated_duel = self.is_rated() && self.terms.pairing_id.is_none();
        if !is_rated_duel || !before.is_playing() || before.have_both_moved() {
            return Vec::new();
        }
        let games_before = self.terms.best_of.map_or(0, |_| self.score_before.games());
        if games_before > 0 {
            // The first game of a series in which both move pays for the series' toss.
            let loser =
                if games_before.is_multiple_of(2) { self.starter.other() } else { self.starter };
            let pays = self.have_both_moved() && self.moved_before != [true; 2];
            return Vec::from_iter(pays.then_some((loser, TossChange::Pay)));
        }
        // A rematch counts as tossed, since its start follows from the toss of the game before.
        let is_toss_left = self.end().is_some() && self.terms.first == First::Random;
        let second = match (self.have_both_moved(), self.toss) {
            (true, Some(_)) => TossChange::Pay,
            (false, Some(_)) if is_toss_left => TossChange::Keep,
            (false, None) if is_toss_left => TossChange::Add,
            _ => return Vec::new(),
        };
        // Whoever wins a fresh toss has paid, or the loser could call off until they won one.
        let first = (self.toss == Some(Toss::Afresh)).then_some((self.starter, TossChange::Pay));
        [(self.starter.other(), second)].into_iter().chain(first).collect()
    }
}
