//! Opening a tournament, and what people do on its card.

mod pairings;

use std::sync::Arc;

use super::{Error, Games, Result, Shared, Work, locks::Locks, shared::retry_conflicts};
use crate::{
    model::{
        Job, JobChange, Language, MessageId, Place, Rights, TournamentId, TournamentRecord, UserId,
        tournament::{Event, Stage, Tournament},
    },
    rules::Variant,
};

/// If the answer that should be the card has not been heard of by then, the card is posted.
const CARD_PATIENCE_SECONDS: i64 = 10;

pub struct Tournaments {
    shared: Arc<Shared>,
    games: Arc<Games>,
    /// A tournament is locked while it is changed, so that a rush to join is not a rush of
    /// conflicts. So is a channel while one is opened in it.
    locks: Locks,
}

pub struct TournamentPlan {
    pub by: UserId,
    pub variant: Variant,
    pub rounds: Option<u8>,
    pub turn_seconds: u32,
    pub starts_in_minutes: Option<u16>,
    pub place: Place,
    pub rights: Rights,
    /// The place's own language.
    pub language: Language,
}

impl Tournaments {
    pub(super) fn new(shared: Arc<Shared>, games: Arc<Games>) -> Self {
        Self { shared, games, locks: Locks::default() }
    }

    pub async fn open(&self, plan: TournamentPlan) -> Result<TournamentRecord> {
        let TournamentPlan { variant, turn_seconds, place, rights, .. } = plan;
        let shared = &self.shared;
        shared.load.admit(Work::NewGame)?;
        if !rights.can_host() {
            return Err(Error::CannotHost);
        }
        let _channel = self.locks.lock(place.channel).await;
        if let Some(tournament) = shared.store.live_tournament_in(place.channel).await? {
            // In case its card has been deleted.
            shared.queue(place, Job::Card { tournament }).await.ok();
            return Err(Error::TournamentBusy(self.get(tournament).await?.link()));
        }
        let now = shared.now();
        let tournament = TournamentId(shared.new_id().0);
        let record = TournamentRecord {
            id: tournament,
            revision: 0,
            state: Tournament::new(plan.rounds, shared.random()),
            organiser: Some(plan.by),
            starts_at: plan
                .starts_in_minutes
                .map(|minutes| now.plus_seconds(i64::from(minutes) * 60)),
            language: shared.settings(place.guild, plan.language).await?.style.language,
            card: None,
            variant,
            turn_seconds,
            place,
            rights,
        };
        let at = now.plus_seconds(CARD_PATIENCE_SECONDS);
        let mut jobs = vec![JobChange::Add { job: Job::Card { tournament }, at }];
        jobs.extend(
            record.starts_at.map(|at| JobChange::Add { job: Job::Advance { tournament }, at }),
        );
        shared.write_with(&jobs, shared.store.save_tournament(None, &record, &jobs)).await?;
        Ok(record)
    }

    pub async fn get(&self, id: TournamentId) -> Result<TournamentRecord> {
        self.shared.store.tournament(id).await?.ok_or(Error::UnknownTournament)
    }

    /// A press on the card. Starting and cancelling are for the organiser and for managers.
    pub async fn press_card(
        &self,
        id: TournamentId,
        event: Event,
        by: UserId,
        is_manager: bool,
        card: MessageId,
    ) -> Result<TournamentRecord> {
        self.change(id, |record| {
            if matches!(event, Event::Start | Event::Cancel)
                && !is_manager
                && record.organiser != Some(by)
            {
                return Err(Error::NotOrganiser);
            }
            record.card = record.card.max(Some(card));
            Ok(record.state.apply(event)?)
        })
        .await
    }

    pub async fn set_card(&self, id: TournamentId, card: MessageId) -> Result<()> {
        let set = |record: &mut TournamentRecord| {
            record.card = Some(card);
            Ok(())
        };
        self.change(id, set).await.map(drop)
    }

    /// For one whose channel is gone.
    pub async fn cancel(&self, id: TournamentId) -> Result<()> {
        self.change(id, |record| Ok(record.state.apply(Event::Cancel)?)).await.map(drop)
    }

    pub(super) async fn erase(&self, user: UserId) -> Result<()> {
        for id in self.shared.store.live_tournaments_of(user).await? {
            // The erasure itself sees to one that fails here.
            self.change(id, |record| Ok(record.state.apply(Event::Erase(user))?)).await.ok();
        }
        Ok(())
    }

    async fn change(
        &self,
        id: TournamentId,
        change: impl Fn(&mut TournamentRecord) -> Result<()>,
    ) -> Result<TournamentRecord> {
        let _held = self.locks.lock(id).await;
        retry_conflicts(|| async {
            let before = self.get(id).await?;
            let mut after = before.clone();
            change(&mut after)?;
            // Its pairings may have lost a player, or be over.
            let is_affected = before.state.stage == Stage::Running && before.state != after.state;
            let jobs = is_affected.then_some(Job::Advance { tournament: id });
            self.save(&before, &after, jobs.into_iter().collect()).await.map(|()| after)
        })
        .await
    }

    /// Queues `jobs`, and whatever else follows from the change.
    async fn save(
        &self,
        before: &TournamentRecord,
        after: &TournamentRecord,
        mut jobs: Vec<Job>,
    ) -> Result<()> {
        let tournament = after.id;
        let old = &before.state;
        let new = &after.state;
        let tables = new.open_pairings().filter(|&(pairing, _)| pairing >= old.pairings.len());
        jobs.extend(tables.map(|(pairing, _)| Job::OpenTable { tournament, pairing }));
        if old.stage != new.stage && matches!(new.stage, Stage::Finished | Stage::FinishedEarly) {
            jobs.extend([Job::Podium { tournament }, Job::TournamentWebhook { tournament }]);
        }
        jobs.extend((old != new).then_some(Job::Card { tournament }));
        if jobs.is_empty() && before == after {
            return Ok(());
        }
        let at = self.shared.now();
        let mut jobs = jobs.into_iter().map(|job| JobChange::Add { job, at }).collect();
        self.shared.drop_unwanted_webhooks(&mut jobs);
        let saved = self.shared.store.save_tournament(Some(before), after, &jobs);
        self.shared.write_with(&jobs, saved).await
    }
}
