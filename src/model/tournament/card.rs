//! When a tournament's card is posted again, at the bottom of its channel.

use std::collections::HashMap;

use super::TournamentRecord;
use crate::model::{MessageId, Place};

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

impl TournamentRecord {
    /// The card is posted if it is missing, and again once each round's games have started.
    pub fn card_step(&self, is_missing: bool, boards: &PairingBoards) -> CardStep {
        let open = Vec::from_iter(self.state.open_pairings().map(|(index, _)| boards.get(&index)));
        let has_started = !open.is_empty() && !open.contains(&None);
        let is_new_round = has_started && self.card_round < self.state.round();
        let lacks_board = open.iter().flatten().any(|(_, board)| board.is_none());
        match (is_missing, is_new_round) {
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
}
