//! A tournament with its terms, its place and its timetable.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantNames};

use super::{Event, Pairing, Refusal, Stage, Status, Tournament};
use crate::{
    model::{
        Access, Job, JobChange, Language, Link, MessageId, Place, Player, Time, TournamentId,
        UserId,
        powers::{Act, Trace},
    },
    rules::Variant,
};

const DEFAULT_GAME: &str = "connect4";
const DEFAULT_TURN_SECONDS: u32 = 30;
const REMINDER_SECONDS: i64 = 300;
/// An edition that cannot start within this long of its time is missed.
const LATEST_START_SECONDS: i64 = 3600;
const MOST_EMPTY_EDITIONS: u8 = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct TournamentRecord {
    pub id: TournamentId,
    pub revision: u32,
    pub state: Tournament,
    /// `None` once they have erased their data.
    pub organiser: Option<UserId>,
    pub variant: Variant,
    pub turn_seconds: u32,
    pub starts_at: Option<Time>,
    pub repetition: Option<Repetition>,
    pub place: Place,
    pub access: Access,
    pub language: Language,
    pub card: Option<MessageId>,
    /// The round in which the card was posted.
    pub card_round: u8,
    /// In the order in which they happened.
    pub traces: Vec<Trace>,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Serialize, Deserialize, EnumString, IntoStaticStr, VariantNames,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Repeat {
    Daily,
    Weekly,
}

/// What each edition hands on to the next. It is stored as JSON.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Repetition {
    pub every: Repeat,
    /// As asked, since each edition's start fills in its own default.
    pub rounds: Option<u8>,
    /// How many in a row have found no players.
    pub empty_editions: u8,
    /// The latest edition that had a winner.
    pub last_won: Option<TournamentId>,
}

/// The options of one `/tournament`. `None` leaves a term as it is.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct TermsChange {
    pub variant: Option<Variant>,
    pub rounds: Option<u8>,
    pub turn_seconds: Option<u32>,
    pub starts_in_minutes: Option<u16>,
    pub repeat: Option<Repeat>,
}

impl TournamentRecord {
    pub fn new(id: TournamentId, place: Place, seed: u64) -> Self {
        Self {
            id,
            revision: 0,
            state: Tournament::new(None, seed),
            organiser: None,
            variant: Variant::by_id(DEFAULT_GAME).unwrap_or(Variant::CLASSIC),
            turn_seconds: DEFAULT_TURN_SECONDS,
            starts_at: None,
            repetition: None,
            place,
            access: Access::default(),
            language: Language::default(),
            card: None,
            card_round: 0,
            traces: Vec::new(),
        }
    }

    pub fn link(&self) -> Option<Link> {
        self.card.map(|message| Link { place: self.place, message })
    }

    /// Who can play a pairing. `None` is a bye, or someone who was kicked or has erased their data.
    pub fn people(&self, pairing: &Pairing) -> [Option<UserId>; 2] {
        pairing.entrants().map(|entrant| {
            let entrant = self.state.entrants.get(entrant?)?;
            entrant.user.filter(|_| entrant.status != Status::Kicked)
        })
    }

    /// What must be done because it is no longer as `before`.
    pub fn jobs_since(&self, before: &Self) -> Vec<Job> {
        let tournament = self.id;
        let mut jobs = Vec::new();
        for (pairing, paired) in self.state.pairings.iter().enumerate() {
            if before.state.pairings.get(pairing) != Some(paired) {
                jobs.push(match paired.half_points {
                    Some(_) => Job::Outcome { tournament, pairing },
                    None => Job::StartPairing { tournament, pairing },
                });
            }
        }
        if self.state.has_finished() && !before.state.has_finished() {
            jobs.extend([Job::Podium { tournament }, Job::TournamentWebhook { tournament }]);
        }
        jobs.extend((self.state != before.state).then_some(Job::Card { tournament }));
        jobs
    }

    /// Keeps the entrants. `Err` means that nothing changed.
    pub fn change_terms(&mut self, change: TermsChange, now: Time) -> Result<(), Refusal> {
        let starts_at =
            change.starts_in_minutes.map(|minutes| now.plus_seconds(i64::from(minutes) * 60));
        let starts_at = starts_at.or(self.starts_at);
        if change.repeat.is_some() && starts_at.is_none() {
            return Err(Refusal::NoStartTime);
        }
        self.state.apply(Event::SetRounds(change.rounds.or(self.state.rounds)))?;
        self.starts_at = starts_at;
        self.variant = change.variant.unwrap_or(self.variant);
        self.turn_seconds = change.turn_seconds.unwrap_or(self.turn_seconds);
        let before = self.repetition;
        self.repetition = change.repeat.or(before.map(|old| old.every)).map(|every| Repetition {
            every,
            rounds: self.state.rounds,
            empty_editions: before.map_or(0, |old| old.empty_editions),
            last_won: before.and_then(|old| old.last_won),
        });
        Ok(())
    }

    /// The time of a start that is still to come.
    pub fn timed_start(&self) -> Option<Time> {
        self.starts_at.filter(|_| self.state.stage == Stage::Open)
    }

    /// The jobs of a timed start.
    pub fn timetable(&self) -> Vec<JobChange> {
        let Some(at) = self.timed_start() else { return Vec::new() };
        let tournament = self.id;
        let reminder = Job::Reminder { tournament, start: at };
        vec![
            JobChange::Add { job: reminder, at: at.plus_seconds(-REMINDER_SECONDS) },
            JobChange::Add { job: Job::Advance { tournament }, at },
        ]
    }

    /// Starts it if its time has come, or else cancels it if it cannot start.
    pub fn start_if_due(&mut self, now: Time) -> Result<(), Refusal> {
        let Some(due) = self.timed_start().filter(|&at| at <= now) else { return Ok(()) };
        let mut started = self.state.clone();
        match (started.apply(Event::Start), &mut self.repetition) {
            (Ok(()), Some(_)) if now > due.plus_seconds(LATEST_START_SECONDS) => {}
            (Ok(()), _) => {
                self.state = started;
                return Ok(());
            }
            (Err(_), Some(repetition)) => {
                repetition.empty_editions = repetition.empty_editions.saturating_add(1);
            }
            (Err(_), None) => {}
        }
        self.state.apply(Event::Cancel)
    }

    pub fn kick(&mut self, user: UserId, moderator: Player) -> Result<(), Refusal> {
        let before = self.state.clone();
        self.state.apply(Event::Kick(user))?;
        self.traces.extend((self.state != before).then_some(Trace { act: Act::Kick, moderator }));
        Ok(())
    }

    /// With the points so far.
    pub fn end_pairing(
        &mut self,
        pairing: usize,
        half_points: [u8; 2],
        moderator: UserId,
    ) -> Result<(), Refusal> {
        self.state.apply(Event::Report { pairing, half_points, no_show: [false; 2] })?;
        self.traces.push(Trace { act: Act::EndPairing, moderator: Player::Person(moderator) });
        Ok(())
    }

    /// This edition alone.
    pub fn cancel_by(&mut self, moderator: UserId) -> Result<(), Refusal> {
        self.state.apply(Event::Cancel)?;
        self.traces.push(Trace { act: Act::Cancel, moderator: Player::Person(moderator) });
        Ok(())
    }

    /// This edition goes on, and is the last.
    pub fn stop_repeating(&mut self) -> Result<(), Refusal> {
        if self.state.is_over() {
            return Err(Refusal::Over);
        }
        self.repetition = None;
        Ok(())
    }

    pub fn cancel_all_editions(&mut self) -> Result<(), Refusal> {
        self.stop_repeating()?;
        self.state.apply(Event::Cancel)
    }

    /// The editions in a row, up to this one, that found no players. Skipping one does not count.
    fn empty_editions(&self) -> u8 {
        let before = self.repetition.map_or(0, |repetition| repetition.empty_editions);
        if (0..self.state.entrants.len()).any(|entrant| self.state.has_played(entrant)) {
            0
        } else {
            before.saturating_add(self.state.has_finished().into())
        }
    }

    /// Whether it was to repeat, and stops for want of players.
    pub fn has_died_out(&self) -> bool {
        self.repetition.is_some() && self.empty_editions() >= MOST_EMPTY_EDITIONS
    }

    /// What follows an edition that is over. Times that have passed are not made up.
    pub fn next_edition(&self, id: TournamentId, seed: u64, now: Time) -> Option<Self> {
        let repetition =
            self.repetition.filter(|_| self.state.is_over() && !self.has_died_out())?;
        let period = match repetition.every {
            Repeat::Daily => 86_400,
            Repeat::Weekly => 7 * 86_400,
        };
        let passed = now.since(self.starts_at?).as_secs() as i64 / period;
        let has_winner = self.state.podium().first().is_some_and(|first| first.place == 1);
        Some(Self {
            id,
            revision: 0,
            state: Tournament::new(repetition.rounds, seed),
            starts_at: Some(self.starts_at?.plus_seconds((passed + 1) * period)),
            repetition: Some(Repetition {
                empty_editions: self.empty_editions(),
                last_won: if has_winner { Some(self.id) } else { repetition.last_won },
                ..repetition
            }),
            card: None,
            card_round: 0,
            traces: Vec::new(),
            ..*self
        })
    }
}
