//! When a tournament starts, and when it comes back.

use jiff::civil::{Date, DateTime};
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantNames};

use super::{Announcement, Event, Refusal, Stage, TermsChange, Tournament, TournamentRecord};
use crate::model::{Job, JobChange, Time, TournamentId, local_time::Zone};

const ANNOUNCEMENT_SECONDS: i64 = 3600;
const REMINDER_SECONDS: i64 = 300;
/// An edition that cannot start within this long of its time is missed.
const LATEST_START_SECONDS: i64 = 3600;
const MOST_EMPTY_EDITIONS: u8 = 3;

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

/// A start on a local clock. It is stored as JSON.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LocalStart {
    zone: Zone,
    /// As it was asked for, even if summer time skips it.
    at: DateTime,
    given: Given,
}

/// How the organiser gave the start.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Given {
    Minutes,
    Time,
    DayAndTime,
}

impl LocalStart {
    fn of(at: Time, zone: &Zone) -> Self {
        Self { zone: zone.clone(), at: zone.local(at), given: Given::Minutes }
    }
}

impl TournamentRecord {
    /// The start that it has after this change. What the change does not name stays as it was given.
    pub(super) fn start_after(
        &self,
        change: &TermsChange,
        server_zone: Option<&Zone>,
        now: Time,
    ) -> Result<(Option<Time>, Option<LocalStart>), Refusal> {
        let old = self.local_start.as_ref();
        let given = old.map_or(Given::Minutes, |old| old.given);
        let own_zone = change.zone.as_ref().or(self.zone.as_ref());
        let zone = own_zone.or(server_zone).or(old.map(|old| &old.zone));
        let fixed =
            |at: Option<Time>| (at, at.zip(zone).map(|(at, zone)| LocalStart::of(at, zone)));
        match (change.starts_in_minutes, change.time, change.day) {
            (Some(_), Some(_), _) => Err(Refusal::TwoStarts),
            (Some(_), None, Some(_)) => Err(Refusal::DayWithoutTime),
            (None, None, Some(_)) if self.starts_at.is_none() => Err(Refusal::DayWithoutTime),
            (Some(minutes), None, None) => {
                Ok(fixed(Some(now.plus_seconds(i64::from(minutes) * 60))))
            }
            (None, None, None)
                if given == Given::Minutes
                    && (change.zone.is_some() || change.repeat.is_some()) =>
            {
                Ok(fixed(self.starts_at))
            }
            (None, None, None) if change.zone.is_none() => Ok((self.starts_at, old.cloned())),
            (None, ..) => {
                let (local, at) = self
                    .start_by_clock(change, zone.ok_or(Refusal::NoZone)?, now)
                    .ok_or(Refusal::NoStartTime)?;
                Ok((Some(at), Some(local)))
            }
        }
    }

    fn start_by_clock(
        &self,
        change: &TermsChange,
        zone: &Zone,
        now: Time,
    ) -> Option<(LocalStart, Time)> {
        let old = self.local_start.clone().or(self.starts_at.map(|at| LocalStart::of(at, zone)));
        let time = change.time.or(old.as_ref().map(|old| old.at.time()))?;
        let is_weekly = self.repetition.is_some_and(|each| each.every == Repeat::Weekly);
        let has_day = |old: &LocalStart| old.given == Given::DayAndTime || is_weekly;
        let kept_date =
            old.filter(|old| change.day.is_none() && has_day(old)).map(|old| old.at.date());
        let day = change.day.or(kept_date.map(Date::weekday));
        let (at, starts_at) = zone.next(time, day, kept_date, now)?;
        let given = if day.is_some() { Given::DayAndTime } else { Given::Time };
        Some((LocalStart { zone: zone.clone(), at, given }, starts_at))
    }

    /// The time of a start that is still to come.
    pub fn timed_start(&self) -> Option<Time> {
        self.starts_at.filter(|_| self.state.stage == Stage::Open)
    }

    pub(super) fn announced_at(&self) -> Option<Time> {
        self.timed_start().map(|at| at.plus_seconds(-ANNOUNCEMENT_SECONDS))
    }

    /// When time alone next brings a step: the announcement, or the start.
    pub fn next_step_at(&self, now: Time) -> Option<Time> {
        self.announced_at().filter(|&at| at > now).or(self.timed_start())
    }

    /// The jobs of a timed start.
    pub fn timetable(&self, now: Time) -> Vec<JobChange> {
        let Some((start, first)) = self.timed_start().zip(self.announced_at()) else {
            return Vec::new();
        };
        let tournament = self.id;
        let reminder = Job::Reminder { tournament, start };
        vec![
            JobChange::Add { job: reminder, at: start.plus_seconds(-REMINDER_SECONDS) },
            JobChange::Add { job: Job::Advance { tournament }, at: first.max(now) },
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
        self.edition_after(false, id, seed, now)
    }

    /// The same, after a restore has cancelled it. If it had not begun, its own time may still come.
    pub fn reopened(&self, id: TournamentId, seed: u64, now: Time) -> Option<Self> {
        let mut next = self.edition_after(self.state.round() == 0, id, seed, now)?;
        // It may have been announced since the backup.
        if next.announcement == Announcement::Due {
            next.announcement = Announcement::Pinged;
        }
        Some(next)
    }

    fn edition_after(
        &self,
        may_keep_date: bool,
        id: TournamentId,
        seed: u64,
        now: Time,
    ) -> Option<Self> {
        let repetition =
            self.repetition.filter(|_| self.state.is_over() && !self.has_died_out())?;
        let old = self.local_start.clone().unwrap_or(LocalStart::of(self.starts_at?, &Zone::UTC));
        let day = (repetition.every == Repeat::Weekly).then(|| old.at.weekday());
        let from = if may_keep_date { old.at.date() } else { old.at.date().tomorrow().ok()? };
        let (at, starts_at) = old.zone.next(old.at.time(), day, Some(from), now)?;
        let has_winner = self.state.podium().first().is_some_and(|first| first.place == 1);
        let mut next = Self {
            id,
            revision: 0,
            state: Tournament::new(repetition.rounds, seed),
            starts_at: Some(starts_at),
            local_start: self.local_start.is_some().then_some(LocalStart { at, ..old }),
            repetition: Some(Repetition {
                empty_editions: self.empty_editions(),
                last_won: if has_winner { Some(self.id) } else { repetition.last_won },
                ..repetition
            }),
            announcement: Announcement::Waiting,
            card: None,
            card_round: 0,
            traces: Vec::new(),
            ..self.clone()
        };
        next.announce_if_due(now);
        Some(next)
    }
}
