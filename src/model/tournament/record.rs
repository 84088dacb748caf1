//! A tournament with its terms and its place.

use jiff::civil::{self, Weekday};

use super::{
    Announcement, Event, Pairing, Refusal, Status, Tournament,
    timetable::{LocalStart, Repeat, Repetition},
};
use crate::{
    model::{
        Access, Job, Language, Link, MessageId, Place, Player, RoleId, Time, TournamentId, UserId,
        local_time::Zone,
        powers::{Act, Trace},
    },
    rules::Variant,
};

pub const LONGEST_NAME: u16 = 50;
const DEFAULT_GAME: &str = "connect4";
const DEFAULT_TURN_SECONDS: u32 = 30;

#[derive(Clone, Debug, PartialEq)]
pub struct TournamentRecord {
    pub id: TournamentId,
    pub revision: u32,
    pub state: Tournament,
    /// `None` once they have erased their data.
    pub organiser: Option<UserId>,
    pub variant: Variant,
    pub turn_seconds: u32,
    pub name: Option<String>,
    /// Whom its announcement pings.
    pub ping: Option<RoleId>,
    /// The one that its organiser named, in place of the server's.
    pub zone: Option<Zone>,
    pub starts_at: Option<Time>,
    /// Without one, it repeats by UTC.
    pub local_start: Option<LocalStart>,
    pub repetition: Option<Repetition>,
    pub announcement: Announcement,
    pub place: Place,
    pub access: Access,
    pub language: Language,
    pub card: Option<MessageId>,
    /// The round in which the card was posted.
    pub card_round: u8,
    /// In the order in which they happened.
    pub traces: Vec<Trace>,
}

/// The options of one `/tournament`. `None` leaves a term as it is.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct TermsChange {
    pub variant: Option<Variant>,
    pub rounds: Option<u8>,
    pub turn_seconds: Option<u32>,
    pub starts_in_minutes: Option<u16>,
    pub time: Option<civil::Time>,
    pub day: Option<Weekday>,
    pub zone: Option<Zone>,
    pub repeat: Option<Repeat>,
    pub name: Option<String>,
    pub ping: Option<RoleId>,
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
            name: None,
            ping: None,
            zone: None,
            starts_at: None,
            local_start: None,
            repetition: None,
            announcement: Announcement::Waiting,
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
        let falls_due =
            self.announcement == Announcement::Due && before.announcement != Announcement::Due;
        jobs.extend((self.state != before.state || falls_due).then_some(Job::Card { tournament }));
        jobs
    }

    /// Keeps the entrants. `Err` means that nothing changed.
    pub fn change_terms(
        &mut self,
        change: &TermsChange,
        server_zone: Option<&Zone>,
        now: Time,
    ) -> Result<(), Refusal> {
        let (starts_at, local_start) = self.start_after(change, server_zone, now)?;
        if change.repeat.is_some() && starts_at.is_none() {
            return Err(Refusal::NoStartTime);
        }
        self.state.apply(Event::SetRounds(change.rounds.or(self.state.rounds)))?;
        self.starts_at = starts_at;
        self.local_start = local_start;
        self.zone = change.zone.clone().or(self.zone.take());
        self.name = change.name.clone().or(self.name.take());
        self.ping = change.ping.or(self.ping);
        self.variant = change.variant.unwrap_or(self.variant);
        self.turn_seconds = change.turn_seconds.unwrap_or(self.turn_seconds);
        let before = self.repetition;
        self.repetition = change.repeat.or(before.map(|old| old.every)).map(|every| Repetition {
            every,
            rounds: self.state.rounds,
            empty_editions: before.map_or(0, |old| old.empty_editions),
            last_won: before.and_then(|old| old.last_won),
        });
        self.announce_if_due(now);
        Ok(())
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
}
