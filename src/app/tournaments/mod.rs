//! Runs tournaments: opening one, and what people do on its card. It knows nothing of threads or posts,
//! which it leaves to the outbox's jobs.

mod moderation;
mod pairings;

use std::sync::Arc;

use super::{Deps, Error, Games, Result, Work, deps::retry_conflicts, locks::Locks};
use crate::model::{
    Access, Job, JobChange, Language, MessageId, Place, Time, TournamentId, TournamentRecord,
    UserId,
    local_time::Zone,
    powers::{self, Case, Power},
    tournament::{Event, Stage, TermsChange},
};

/// If the answer that should be the card has not been heard of by then, the card is posted.
const CARD_TIMEOUT_SECONDS: i64 = 10;
/// Time for the last post in a thread, which would open it again.
const ARCHIVE_SECONDS: i64 = 3;

pub struct Tournaments {
    deps: Arc<Deps>,
    games: Arc<Games>,
    /// A tournament is locked while it is changed, so that a rush to join is not a rush of
    /// conflicts. So is a channel while one is opened in it.
    locks: Locks,
}

pub struct TournamentPlan {
    pub by: UserId,
    pub terms: TermsChange,
    pub place: Place,
    pub access: Access,
    /// The place's own language.
    pub language: Language,
}

#[derive(Clone, Copy)]
pub struct Actor {
    pub user: UserId,
    pub is_moderator: bool,
}

impl Actor {
    /// Whether they hold this power over the tournament, and may use it.
    fn permit(self, power: Power, record: &TournamentRecord, has_erased: bool) -> Result<()> {
        if !self.is_moderator && record.organiser != Some(self.user) {
            return Err(Error::NotOrganiser);
        }
        let case =
            Case { tournaments: std::slice::from_ref(&record.state), games: &[], has_erased };
        Ok(powers::permit(self.user, power, case)?)
    }
}

impl Tournaments {
    pub(super) fn new(deps: Arc<Deps>, games: Arc<Games>) -> Self {
        Self { deps, games, locks: Locks::default() }
    }

    /// `None` if it changed the terms of the one that was already there.
    pub async fn open(&self, plan: TournamentPlan) -> Result<Option<TournamentRecord>> {
        let deps = &self.deps;
        deps.load.admit(Work::NewGame)?;
        if !plan.access.can_host() {
            return Err(Error::CannotHost);
        }
        let _channel = self.locks.lock(plan.place.channel).await;
        let settings = deps.settings(plan.place.guild, plan.language).await?;
        let zone = settings.zone.as_ref();
        if let Some(live) = deps.store.live_tournament_in(plan.place.channel).await? {
            return self.change_terms(live, &plan, zone).await.map(|()| None);
        }
        let now = deps.now();
        let tournament = TournamentId(deps.new_id().0);
        let mut record = TournamentRecord {
            organiser: Some(plan.by),
            access: plan.access,
            language: settings.style.language,
            ..TournamentRecord::new(tournament, plan.place, deps.random())
        };
        record.change_terms(&plan.terms, zone, now)?;
        record.announce_in_answer();
        self.insert(&record, now.plus_seconds(CARD_TIMEOUT_SECONDS)).await?;
        Ok(Some(record))
    }

    async fn insert(&self, record: &TournamentRecord, card_at: Time) -> Result<()> {
        let deps = &self.deps;
        let mut jobs = record.timetable(deps.now());
        jobs.push(JobChange::Add { job: Job::Card { tournament: record.id }, at: card_at });
        deps.write_with(&jobs, deps.store.save_tournament(None, record, None, None, &jobs)).await
    }

    /// Follows a repeating tournament that a restore has cancelled, unless its channel has another.
    pub(super) async fn reopen(&self, cancelled: TournamentId) -> Result<()> {
        let deps = &self.deps;
        let cancelled = self.get(cancelled).await?;
        let _channel = self.locks.lock(cancelled.place.channel).await;
        let is_free = deps.store.live_tournament_in(cancelled.place.channel).await?.is_none();
        match cancelled.reopened(TournamentId(deps.new_id().0), deps.random(), deps.now()) {
            Some(next) if is_free => self.insert(&next, deps.now()).await,
            _ => Ok(()),
        }
    }

    async fn change_terms(
        &self,
        tournament: TournamentId,
        plan: &TournamentPlan,
        zone: Option<&Zone>,
    ) -> Result<()> {
        let change = |record: &mut TournamentRecord| {
            let is_own = record.organiser.is_none_or(|organiser| organiser == plan.by);
            if !is_own || record.state.stage != Stage::Open || plan.terms == TermsChange::default()
            {
                return Err(Error::TournamentBusy(record.link()));
            }
            record.access = plan.access;
            Ok(record.change_terms(&plan.terms, zone, self.deps.now())?)
        };
        let changed = self.change(tournament, change).await;
        // In case its card has been deleted.
        self.deps.queue(plan.place, Job::Card { tournament }).await.ok();
        changed.map(drop)
    }

    pub async fn get(&self, id: TournamentId) -> Result<TournamentRecord> {
        self.deps.store.tournament(id).await?.ok_or(Error::UnknownTournament)
    }

    /// The winners of the latest edition before this one that had any.
    pub async fn last_winners(&self, record: &TournamentRecord) -> Result<Vec<UserId>> {
        let Some(id) = record.repetition.and_then(|each| each.last_won) else { return Ok(vec![]) };
        Ok(self.deps.store.tournament(id).await?.map_or(vec![], |won| won.state.winners()))
    }

    /// Joins, leaves or starts. `card` is the pressed message, unless that is no card.
    pub async fn press(
        &self,
        id: TournamentId,
        event: Event,
        by: Actor,
        card: Option<MessageId>,
    ) -> Result<TournamentRecord> {
        let _held = self.locks.lock(id).await;
        let is_join = matches!(event, Event::Join(_));
        if is_join
            && let Some(guild) = self.get(id).await?.place.guild
            && self.deps.store.is_excluded(guild, by.user, Some(id)).await?
        {
            return Err(Error::Excluded);
        }
        // An erasure bears on no other press.
        let has_erased = is_join && self.deps.has_erased(by.user, id).await?;
        let press = |record: &mut TournamentRecord| {
            match event {
                Event::Start => by.permit(Power::Start, record, has_erased)?,
                Event::Join(_) => powers::permit_entry(by.user, has_erased, record)?,
                _ => {}
            }
            record.card_pressed(card);
            Ok(record.state.apply(event)?)
        };
        self.change_locked(id, None, press).await
    }

    pub async fn channel_deleted(&self, id: TournamentId) -> Result<()> {
        self.change(id, |record| Ok(record.cancel_all_editions()?)).await.map(drop)
    }

    /// `card` was drawn from `record`, and is the card now, as that of `round`. The `old` one is deleted.
    pub async fn card_posted(
        &self,
        record: &TournamentRecord,
        card: MessageId,
        round: u8,
        has_pinged: bool,
        old: Option<MessageId>,
    ) -> Result<()> {
        if let Some(message) = old {
            self.queue(record.place, Job::Delete { message }).await?;
        }
        let set = |latest: &mut TournamentRecord| {
            latest.card_posted(record, card, round, has_pinged);
            Ok(())
        };
        self.change(record.id, set).await.map(drop)
    }

    /// For a job that follows from what Discord has done.
    pub async fn queue(&self, place: Place, job: Job) -> Result<()> {
        self.deps.queue(place, job).await
    }

    pub(super) async fn erase(&self, user: UserId) -> Result<()> {
        for id in self.deps.store.live_tournaments_of(user).await? {
            match self.change(id, |record| Ok(record.state.apply(Event::Erase(user))?)).await {
                // The erasure reaches the rows of one that cannot be read.
                Err(Error::UnknownGame | Error::UnknownTournament) => {}
                changed => unless_refused(changed)?,
            }
        }
        Ok(())
    }

    async fn change(
        &self,
        id: TournamentId,
        change: impl Fn(&mut TournamentRecord) -> Result<()>,
    ) -> Result<TournamentRecord> {
        let _held = self.locks.lock(id).await;
        self.change_locked(id, None, change).await
    }

    /// Whoever is `kicked` by the change cannot join again.
    async fn change_locked(
        &self,
        id: TournamentId,
        kicked: Option<UserId>,
        change: impl Fn(&mut TournamentRecord) -> Result<()>,
    ) -> Result<TournamentRecord> {
        retry_conflicts(|| async {
            let before = self.get(id).await?;
            let mut after = before.clone();
            change(&mut after)?;
            // Its pairings may have lost a player, or be over.
            let is_affected = before.state.stage == Stage::Running && before.state != after.state;
            let jobs = is_affected.then_some(Job::Advance { tournament: id });
            self.save(&before, &after, kicked, jobs.into_iter().collect()).await.map(|()| after)
        })
        .await
    }

    /// Queues `jobs`, and whatever else follows from the change. An edition's end and the next
    /// edition are one write, so there is always exactly one.
    async fn save(
        &self,
        before: &TournamentRecord,
        after: &TournamentRecord,
        kicked: Option<UserId>,
        mut jobs: Vec<Job>,
    ) -> Result<()> {
        if jobs.is_empty() && before == after {
            return Ok(());
        }
        let deps = &self.deps;
        let at = deps.now();
        jobs.extend(after.jobs_since(before));
        let add = |job| match job {
            Job::Archive { .. } => JobChange::Add { job, at: at.plus_seconds(ARCHIVE_SECONDS) },
            _ => JobChange::Add { job, at },
        };
        let mut jobs: Vec<_> = jobs.into_iter().map(add).collect();
        if after.starts_at != before.starts_at {
            jobs.extend(after.timetable(at));
        }
        let next = after.next_edition(TournamentId(deps.new_id().0), deps.random(), at);
        let next = next.filter(|_| !before.state.is_over());
        if let Some(next) = &next {
            jobs.extend(next.timetable(at));
            // A moment later, to stand below the podium.
            let job = Job::Card { tournament: next.id };
            jobs.push(JobChange::Add { job, at: at.plus_seconds(1) });
        }
        deps.drop_unwanted_webhooks(&mut jobs);
        let saved = deps.store.save_tournament(Some(before), after, next.as_ref(), kicked, &jobs);
        deps.write_with(&jobs, saved).await
    }
}

/// A tournament that has moved on needs no change.
fn unless_refused(changed: Result<TournamentRecord>) -> Result<()> {
    match changed {
        Ok(_) | Err(Error::Tournament(_)) => Ok(()),
        Err(error) => Err(error),
    }
}
