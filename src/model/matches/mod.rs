//! One match as a state machine: invitation, turns, ending and rematch. It knows nothing of its board
//! or of outages, so only its table can tell whether time has fairly run out.

mod events;
mod offers;
mod phase;
mod refusal;
mod terms;
#[cfg(test)]
mod tests;

use std::time::Duration;

pub use events::Event;
pub use offers::{Offer, Offers};
pub use phase::{End, Phase, Rematch};
pub use refusal::Refusal;
pub use terms::{CLOCKS, First, Mark, PairingId, Player, RunningScore, Side, Solo, Terms};

use super::{GameId, Time, Toss, UserId, fairness::Casual};
use crate::{
    ai::Level,
    rules::{Game, Seat},
};

/// How long a paused game can be continued.
pub const PAUSE_SECONDS: i64 = 30 * 86_400;

/// Changes only through [`Match::apply`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match(MatchData);

/// The fields of a match, from which a stored one is rebuilt.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MatchData {
    pub terms: Terms,
    /// The host, then the guest.
    pub players: [Player; 2],
    pub starter: Side,
    pub game: Game,
    pub phase: Phase,
    /// Grows whenever the board's message changes.
    pub version: u32,
    /// The turn's number: the version at which it began, or at which the match ended.
    pub turn: u32,
    /// Whether a hint or an undo was used.
    pub assisted: bool,
    pub score_before: RunningScore,
    /// The host's, then the guest's.
    pub offers: [Offers; 2],
    /// Whether each side has moved in an earlier game of this series.
    pub moved_before: [bool; 2],
    pub toss: Option<Toss>,
    /// The moderator who ended it, if one did.
    pub ended_by: Option<Player>,
}

impl From<MatchData> for Match {
    fn from(data: MatchData) -> Self {
        Self(data)
    }
}

/// Read-only: there is no `DerefMut`.
impl std::ops::Deref for Match {
    type Target = MatchData;

    fn deref(&self) -> &MatchData {
        &self.0
    }
}

impl Match {
    /// A game against the computer starts at once; any other is an invitation.
    pub fn new(terms: Terms, host: UserId, guest: Player, toss: bool, now: Time) -> Self {
        let phase = match guest {
            Player::Computer(_) => {
                Phase::Playing { deadline: now.plus_seconds(terms.turn_seconds) }
            }
            _ => Phase::Invited { deadline: now.plus_seconds(terms.invite_seconds) },
        };
        Self(MatchData {
            terms,
            players: [Player::Person(host), guest],
            starter: terms.first.starter(toss),
            game: terms.variant.start(),
            phase,
            version: 0,
            turn: 0,
            assisted: false,
            score_before: RunningScore::default(),
            offers: Default::default(),
            moved_before: [false; 2],
            toss: None,
            ended_by: None,
        })
    }

    /// A game between two people who need no invitation.
    pub fn between(terms: Terms, people: [UserId; 2], now: Time) -> Self {
        let invitation = Self::new(terms, people[0], Player::Person(people[1]), true, now);
        invitation.resumed(now)
    }

    /// The same position, live again as a new game.
    pub fn resumed(&self, now: Time) -> Self {
        let phase = Phase::Playing { deadline: now.plus_seconds(self.terms.turn_seconds) };
        Self(MatchData { phase, version: 0, turn: 0, ..self.0.clone() })
    }

    /// The next game. In a duel or a series the players take turns to start; otherwise the choice stands.
    pub fn rematch(&self, terms: Terms, guest: Player, toss: bool, now: Time) -> Self {
        let is_same = terms.variant == self.terms.variant && guest == self.player(Side::Guest);
        let keeps_score = is_same && (terms.best_of.is_none() || self.series_goes_on());
        let takes_turns = self.is_duel() || self.series_goes_on();
        let starter = if takes_turns { self.starter.other() } else { terms.first.starter(toss) };
        // A series is casual as a whole. Otherwise only the players' own choice carries over.
        let is_series = self.series_goes_on();
        let casual = terms.casual.filter(|&why| why == Casual::Chosen || is_series);
        Self(MatchData {
            terms: Terms { casual, ..terms },
            players: [self.player(Side::Host), guest],
            starter,
            game: terms.variant.start(),
            phase: Phase::Playing { deadline: now.plus_seconds(terms.turn_seconds) },
            version: 0,
            turn: 0,
            assisted: false,
            score_before: if keeps_score { self.score() } else { RunningScore::default() },
            offers: Default::default(),
            moved_before: Side::BOTH.map(|side| is_series && self.has_moved_in_series(side)),
            toss: None,
            ended_by: None,
        })
    }

    pub fn player(&self, side: Side) -> Player {
        self.players[side.index()]
    }

    pub fn side_of(&self, user: UserId) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.player(side) == Player::Person(user))
    }

    pub fn side_at(&self, seat: Seat) -> Side {
        match seat {
            Seat::First => self.starter,
            Seat::Second => self.starter.other(),
        }
    }

    pub fn seat_of(&self, side: Side) -> Seat {
        if side == self.starter { Seat::First } else { Seat::Second }
    }

    pub fn mark(&self, side: Side) -> Mark {
        if (side == Side::Host) == (self.terms.mark == Mark::X) { Mark::X } else { Mark::O }
    }

    pub fn to_move(&self) -> Side {
        self.side_at(self.game.turn())
    }

    pub fn level(&self) -> Option<Level> {
        match self.player(Side::Guest) {
            Player::Computer(level) => Some(level),
            _ => None,
        }
    }

    pub fn is_duel(&self) -> bool {
        self.level().is_none()
    }

    /// Whether it is played for ratings. `has_rated_result` says which endings move them.
    pub fn is_rated(&self) -> bool {
        self.is_duel() && self.terms.casual.is_none()
    }

    pub fn is_playing(&self) -> bool {
        matches!(self.phase, Phase::Playing { .. })
    }

    /// Whether a board of this version shows the present turn.
    pub fn is_current(&self, version: u32) -> bool {
        (self.turn..=self.version).contains(&version)
    }

    /// The computer's level, if it is the computer's move.
    pub fn awaits_computer(&self) -> Option<Level> {
        self.level().filter(|_| self.is_playing() && self.to_move() == Side::Guest)
    }

    pub fn deadline(&self) -> Option<Time> {
        match self.phase {
            Phase::Invited { deadline } | Phase::Playing { deadline } => Some(deadline),
            Phase::Over { .. } => None,
        }
    }

    pub fn end(&self) -> Option<End> {
        match self.phase {
            Phase::Over { end, .. } => Some(end),
            _ => None,
        }
    }

    /// The running score, this game included once it has a result.
    pub fn score(&self) -> RunningScore {
        let mut score = self.score_before;
        match self.end().filter(|end| end.has_result()).map(End::winner) {
            Some(Some(side)) => score.wins[side.index()] += 1,
            Some(None) => score.draws += 1,
            None => {}
        }
        if let (Some(End::Forfeited(side)), Some(games)) = (self.end(), self.terms.best_of) {
            score.wins[side.other().index()] += u32::from(games).saturating_sub(score.games());
        }
        score
    }

    /// Whether this game of a series is over, and another must follow.
    pub fn series_goes_on(&self) -> bool {
        let (Some(games), Some(end)) = (self.terms.best_of, self.end()) else { return false };
        let score = self.score();
        let left = u32::from(games).saturating_sub(score.games());
        let is_undecided = left > 0 && score.wins[0].abs_diff(score.wins[1]) <= left;
        let has_next = end.has_result() || end == End::Missed(Side::Host);
        has_next && is_undecided && !self.players.contains(&Player::Erased)
    }

    pub fn have_both_moved(&self) -> bool {
        Side::BOTH.into_iter().all(|side| self.last_move_of(side).is_some())
    }

    /// Until when a paused game can be continued.
    pub fn paused_until(&self) -> Option<Time> {
        match self.phase {
            Phase::Over { end: End::Paused, at, .. } => Some(at.plus_seconds(PAUSE_SECONDS)),
            _ => None,
        }
    }

    /// Whether moves may still follow: it is an invitation, in play, or paused.
    pub fn is_unfinished(&self) -> bool {
        self.end().is_none_or(|end| end == End::Paused)
    }

    /// Whether Play again is on offer.
    pub fn offers_rematch(&self) -> bool {
        let was_played = self.end().is_some_and(|end| !end.is_before_play() && end != End::Paused);
        was_played && self.terms.pairing_id.is_none() && !self.series_goes_on()
    }

    /// The place in the game's history of the side's latest move.
    pub fn last_move_of(&self, side: Side) -> Option<usize> {
        self.game.history().iter().rposition(|&(seat, _)| self.side_at(seat) == side)
    }

    pub fn is_invitation(&self) -> bool {
        matches!(self.phase, Phase::Invited { .. })
    }

    /// Whether this is one of the side's open games. An invitation counts only for its sender.
    pub fn counts_for(&self, side: Side) -> bool {
        self.is_playing() || (self.is_invitation() && side == Side::Host)
    }

    /// Whether it is this person's move, or their invitation to answer.
    pub fn waits_for(&self, user: UserId) -> bool {
        let side = if self.is_invitation() { Side::Guest } else { self.to_move() };
        self.end().is_none() && self.player(side) == Player::Person(user)
    }

    /// Who has asked to play again, and is waiting for the other.
    pub fn rematch_asked_by(&self) -> Option<Side> {
        match self.phase {
            Phase::Over { rematch: Rematch::AskedBy(side), .. } if self.is_duel() => Some(side),
            _ => None,
        }
    }

    /// The game that followed this one.
    pub fn successor(&self) -> Option<GameId> {
        match self.phase {
            Phase::Over { rematch: Rematch::Started(next), .. } => Some(next),
            _ => None,
        }
    }

    /// The whole time for the move, or for the answer to the invitation, that is awaited.
    pub fn allowance(&self) -> Duration {
        let Terms { invite_seconds, turn_seconds, .. } = self.terms;
        let is_arriving = self.opens_pairing() && self.is_first_turn();
        let seconds =
            if self.is_invitation() || is_arriving { invite_seconds } else { turn_seconds };
        Duration::from_secs(seconds.into())
    }

    /// Whether it is a pairing's first game to be played, for which its players must turn up.
    pub fn opens_pairing(&self) -> bool {
        self.terms.pairing_id.is_some() && self.score_before.games() == 0
    }

    /// Whether the player to move has yet to move in this game.
    pub fn is_first_turn(&self) -> bool {
        self.last_move_of(self.to_move()).is_none()
    }

    /// Whether it has ended for good since it was in play as `before`.
    pub fn has_ended_since(&self, before: &Self) -> bool {
        before.is_playing() && !self.is_unfinished()
    }

    /// How the match would end if time ran out now.
    pub fn end_by_time(&self) -> End {
        match self.terms.best_of {
            _ if self.is_invitation() => End::Lapsed,
            _ if !self.is_duel() => End::Paused,
            _ if self.opens_pairing() && self.game.history().is_empty() => {
                End::Missed(self.to_move())
            }
            Some(_) if self.is_first_turn() => End::Forfeited(self.to_move()),
            None if !self.have_both_moved() => End::CalledOff,
            _ => End::TimedOut(self.to_move()),
        }
    }
}
