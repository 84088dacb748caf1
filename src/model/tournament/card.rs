//! When a tournament's card is posted again, at the bottom of its channel, and whom that pings.

use std::collections::HashMap;

use strum::{EnumString, IntoStaticStr};

use super::TournamentRecord;
use crate::model::{Access, MessageId, Place, RoleId, Time};

/// Where each of this round's pairings is played, with its board if that has been posted.
pub type PairingBoards = HashMap<usize, (Place, Option<MessageId>)>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CardStep {
    Keep,
    /// A board that came after the new card would push it up the channel.
    WaitForBoards,
    /// The new card counts as that of `round`.
    Post {
        round: u8,
    },
}

/// How far an edition is with bringing its card down, an hour before its start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Announcement {
    Waiting,
    Due,
    /// It was due from the first, so the answer to `/tournament` is to make it.
    InAnswer,
    /// It was made with no role to ping.
    Made,
    Pinged,
}

impl TournamentRecord {
    pub fn announce_if_due(&mut self, now: Time) {
        let is_near = self.announced_at().is_some_and(|at| at <= now);
        self.announcement = match self.announcement {
            Announcement::Waiting | Announcement::Due if is_near => Announcement::Due,
            Announcement::Due => Announcement::Waiting,
            Announcement::Made if is_near && self.ping.is_some() => Announcement::Due,
            other => other,
        };
    }

    /// For a new one, whose first card is the answer to its command.
    pub fn announce_in_answer(&mut self) {
        if self.announcement == Announcement::Due {
            self.announcement = Announcement::InAnswer;
        }
    }

    /// Whether a card that is posted now is the announcement.
    fn is_announcing(&self) -> bool {
        matches!(self.announcement, Announcement::Due | Announcement::InAnswer)
            && self.timed_start().is_some()
    }

    /// The role that a card which is posted now pings.
    pub fn role_to_ping(&self) -> Option<RoleId> {
        self.ping.filter(|_| self.is_announcing())
    }

    /// The role that its card names.
    pub fn role_called(&self) -> Option<RoleId> {
        self.role_to_ping().or(self.ping.filter(|_| self.announcement == Announcement::Pinged))
    }

    /// Whether to search the channel for a card that was never saved: the answer to `/tournament`, which
    /// has no nonce, or an earlier post whose outcome is unknown.
    pub fn searches_for_card(&self, is_post_unknown: bool) -> bool {
        (is_post_unknown || self.card.is_none()) && self.access.contains(Access::READ)
    }

    /// Without leave to search for an earlier post, a ping is better lost than repeated.
    pub fn posts_card_quietly(&self, has_nonce_lapsed: bool) -> bool {
        let may_have_pinged = has_nonce_lapsed || self.announcement == Announcement::InAnswer;
        may_have_pinged && !self.access.contains(Access::READ)
    }

    /// A press shows that a card is there, even if its post was never answered. The announcement's own
    /// job must find that out, or it would post and ping again.
    pub fn card_pressed(&mut self, card: Option<MessageId>) {
        if self.announcement != Announcement::Due {
            self.card = self.card.max(card);
        }
    }

    /// `card` was drawn from `drawn`, an earlier state of it, and `has_pinged` if that had a role to ping.
    pub fn card_posted(&mut self, drawn: &Self, card: MessageId, round: u8, has_pinged: bool) {
        self.card = Some(card);
        self.card_round = round;
        if drawn.is_announcing() {
            self.announcement = match self.ping {
                None => Announcement::Made,
                Some(_) if has_pinged && drawn.ping.is_some() => Announcement::Pinged,
                Some(_) => Announcement::Due,
            };
        }
    }

    /// The card is posted if it is missing, as the announcement, and again once each round's games have started.
    pub fn card_step(&self, is_missing: bool, boards: &PairingBoards) -> CardStep {
        let open = Vec::from_iter(self.state.open_pairings().map(|(index, _)| boards.get(&index)));
        let has_started = !open.is_empty() && !open.contains(&None);
        let is_new_round = has_started && self.card_round < self.state.round();
        let lacks_board = open.iter().flatten().any(|(_, board)| board.is_none());
        let is_due = self.is_announcing() && self.announcement == Announcement::Due;
        match (is_missing || is_due, is_new_round) {
            (false, false) => CardStep::Keep,
            (false, true) if lacks_board => CardStep::WaitForBoards,
            (true, false) => CardStep::Post { round: self.card_round },
            (_, true) => CardStep::Post { round: self.state.round() },
        }
    }
}

#[cfg(test)]
mod tests {
    use std::num::NonZeroU64;

    use super::*;
    use crate::model::{TournamentId, UserId, tournament::Event};

    #[test]
    fn a_card_is_posted_when_it_is_missing_and_once_below_each_rounds_boards() {
        let id = |number| NonZeroU64::new(number).unwrap();
        let mut record = TournamentRecord::new(TournamentId(id(1)), Place::NOWHERE, 0);
        let none = PairingBoards::new();
        assert_eq!(record.card_step(false, &none), CardStep::Keep);
        for event in [Event::Join(UserId(id(1))), Event::Join(UserId(id(2))), Event::Start] {
            record.state.apply(event).unwrap();
        }
        let [unposted, posted] = [None, Some(MessageId(id(1)))]
            .map(|board| PairingBoards::from([(0, (Place::NOWHERE, board))]));
        for (card_round, is_missing, boards, step) in [
            (0, false, &none, CardStep::Keep),
            (0, true, &none, CardStep::Post { round: 0 }),
            (0, false, &unposted, CardStep::WaitForBoards),
            (0, true, &unposted, CardStep::Post { round: 1 }),
            (0, false, &posted, CardStep::Post { round: 1 }),
            (1, false, &posted, CardStep::Keep),
        ] {
            record.card_round = card_round;
            assert_eq!(record.card_step(is_missing, boards), step);
        }
    }

    #[test]
    fn a_card_that_may_be_there_is_searched_for_or_else_posted_without_a_ping() {
        let card = Some(MessageId(NonZeroU64::MIN));
        let (reads, blind) = (Access::READ, Access::empty());
        for (access, card, announcement, is_in_doubt, searches_and_is_quiet) in [
            (reads, card, Announcement::Due, false, [false, false]),
            (reads, card, Announcement::Due, true, [true, false]),
            (reads, None, Announcement::InAnswer, false, [true, false]),
            (blind, None, Announcement::Due, false, [false, false]),
            (blind, card, Announcement::Due, true, [false, true]),
            (blind, None, Announcement::InAnswer, false, [false, true]),
        ] {
            let new = TournamentRecord::new(TournamentId(NonZeroU64::MIN), Place::NOWHERE, 0);
            let record = TournamentRecord { access, card, announcement, ..new };
            assert_eq!(
                [record.searches_for_card(is_in_doubt), record.posts_card_quietly(is_in_doubt)],
                searches_and_is_quiet
            );
        }
    }
}
