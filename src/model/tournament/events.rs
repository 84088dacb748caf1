//! Everything that can happen in a tournament.

use super::{Entrant, PAIRING_HALF_POINTS, PLAYERS, Refusal, Stage, Status, Tournament};
use crate::model::UserId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// After the start, this enters or returns for the later rounds.
    Join(UserId),
    /// Withdraws from later rounds. The current pairing still needs its report.
    Leave(UserId),
    /// Withdraws and forgets the user, even after the end. The results stay.
    Erase(UserId),
    /// Its pairing is then reported as for someone erased. Results stay.
    Kick(UserId),
    SetRounds(Option<u8>),
    Start,
    Cancel,
    /// The arrays hold the pairing's `first`, then its `second`. A no-show is withdrawn.
    Report {
        pairing: usize,
        half_points: [u8; 2],
        no_show: [bool; 2],
    },
}

impl Tournament {
    /// `Err` means that nothing changed.
    pub fn apply(&mut self, event: Event) -> Result<(), Refusal> {
        match event {
            Event::Erase(user) => self.erase(user),
            _ if self.is_over() => Err(Refusal::Over),
            Event::Join(user) => self.join(user),
            Event::Leave(user) => self.leave(user),
            Event::Kick(user) => {
                let entrant = self.entrant_of(user).ok_or(Refusal::NotEntered)?;
                self.0.entrants[entrant].status = Status::Kicked;
                self.withdraw(entrant);
                Ok(())
            }
            Event::SetRounds(_) if self.stage != Stage::Open => Err(Refusal::Started),
            Event::SetRounds(rounds) => {
                self.0.rounds = rounds;
                Ok(())
            }
            Event::Start => self.start(),
            Event::Cancel => {
                self.0.stage = Stage::Cancelled;
                Ok(())
            }
            Event::Report { pairing, half_points, no_show } => {
                self.report(pairing, half_points, no_show)
            }
        }
    }

    fn join(&mut self, user: UserId) -> Result<(), Refusal> {
        match self.entrant_of(user) {
            Some(entrant) if self.entrants[entrant].is_active() => return Err(Refusal::AlreadyIn),
            Some(entrant) if self.entrants[entrant].status == Status::Kicked => {
                return Err(Refusal::Kicked);
            }
            _ if self.stage == Stage::Running && !self.has_later_round() => {
                return Err(Refusal::Started);
            }
            Some(entrant) => self.0.entrants[entrant].status = Status::Active,
            // Those who withdrew count too, which bounds the list and lets them return.
            None if self.entrants.len() >= *PLAYERS.end() => return Err(Refusal::Full),
            None => self.0.entrants.push(Entrant { user: Some(user), status: Status::Active }),
        }
        Ok(())
    }

    fn leave(&mut self, user: UserId) -> Result<(), Refusal> {
        let entrant = self.entrant_of(user).filter(|&entrant| self.entrants[entrant].is_active());
        self.withdraw(entrant.ok_or(Refusal::NotIn)?);
        Ok(())
    }

    fn erase(&mut self, user: UserId) -> Result<(), Refusal> {
        let entrant = self.entrant_of(user).ok_or(Refusal::NotIn)?;
        self.0.entrants[entrant].user = None;
        self.withdraw(entrant);
        Ok(())
    }

    fn withdraw(&mut self, entrant: usize) {
        if self.stage == Stage::Open {
            // No pairing holds an index yet.
            self.0.entrants.remove(entrant);
        } else if let Some(entrant) =
            self.0.entrants.get_mut(entrant).filter(|each| each.is_active())
        {
            entrant.status = Status::Withdrawn;
        }
    }

    fn start(&mut self) -> Result<(), Refusal> {
        if self.stage != Stage::Open {
            return Err(Refusal::Started);
        }
        let players = self.active().len();
        if players < *PLAYERS.start() {
            return Err(Refusal::TooFew);
        }
        // Each round halves the number who have won every pairing.
        self.0.rounds.get_or_insert(players.next_power_of_two().ilog2() as u8);
        self.0.stage = Stage::Running;
        self.advance();
        Ok(())
    }

    fn report(
        &mut self,
        index: usize,
        half_points: [u8; 2],
        no_show: [bool; 2],
    ) -> Result<(), Refusal> {
        let (_, &pairing) =
            self.open_pairings().find(|&(open, _)| open == index).ok_or(Refusal::Stale)?;
        if half_points[0].saturating_add(half_points[1]) > PAIRING_HALF_POINTS {
            return Err(Refusal::Stale);
        }
        self.0.pairings[index].half_points = Some(half_points);
        self.0.pairings[index].no_show = no_show;
        for (entrant, is_absent) in pairing.entrants().into_iter().zip(no_show) {
            if let Some(entrant) = entrant.filter(|_| is_absent) {
                self.withdraw(entrant);
            }
        }
        if self.open_pairings().next().is_none() {
            self.advance();
        }
        Ok(())
    }

    fn advance(&mut self) {
        if !self.has_later_round() {
            self.0.stage = Stage::Finished;
        } else if let Some(pairings) = self.pair_next_round() {
            self.0.pairings.extend(pairings);
        } else {
            self.0.stage = Stage::FinishedEarly;
        }
    }
}
