//! A tournament's jobs: its card, its threads and its posts.

use std::time::Duration;

use super::{Failure, Result};
use crate::{
    app::{JobOutcome, QueuedJob, may_repeat},
    discord::{
        api::{ApiError, code},
        boards::MessageRequest,
        bot::Bot,
        names::Freshness,
        payload::answers::FoundMessage,
    },
    model::{
        Access, BoardMessage, MessageId, PairingId, Time, TournamentId, TournamentRecord, UserId,
        tournament::CardStep,
    },
    view::{self, CardAction, Control, Names, Screen, role_mention, tournament::Card},
};

/// A pairing that would wait longer than this for its thread is played in the channel.
const THREAD_TIMEOUT: Duration = Duration::from_secs(5);
const THREAD_ATTEMPTS: u32 = 4;

impl Bot {
    async fn entrants_names(&self, record: &TournamentRecord, others: &[UserId]) -> Names {
        let entrants = record.state.entrants.iter().filter_map(|entrant| entrant.user);
        let moderators = record.traces.iter().filter_map(|trace| trace.moderator.user());
        let users = entrants.chain(moderators).chain(others.iter().copied()).collect();
        self.names(record.place.guild, users, Freshness::POST).await
    }

    /// Edits the card, and posts a new one if the tournament wants that.
    pub(super) async fn draw_card(&self, queued: &QueuedJob, id: TournamentId) -> Result {
        let tournaments = &self.app.tournaments;
        let record = &tournaments.get(id).await?;
        let boards = &tournaments.boards(record).await?;
        let last_winners = &tournaments.last_winners(record).await?;
        let names = self.entrants_names(record, last_winners).await;
        let words = self.catalog.words(record.language).with_names(&names);
        let card = Card { record, boards, last_winners };

        let shown = self.edit_card(record, &card.screen(words)).await?;
        let round = match record.card_step(shown.is_none(), boards) {
            CardStep::Keep => return Ok(JobOutcome::Done),
            CardStep::WaitForBoards => return Err(Failure::NotYet),
            CardStep::Post { round } => round,
        };
        let is_quiet = record.posts_card_quietly(may_repeat(queued, self.app.now()));
        let screen = if is_quiet { card.screen(words) } else { card.post(words) };
        let posted = match self.find_lost_card(queued, record).await {
            Ok(None) => {
                let posted = self.post(record.place.channel, &screen, &(id, record.card)).await;
                posted.map(|card| (card, true))
            }
            Ok(Some(found)) => Ok((MessageId(found.id.into()), mentions_role(&found, record))),
            Err(error) => Err(error.into()),
        };
        match posted {
            Err(Failure::Api(error)) if error.is_gone() => {
                tournaments.channel_deleted(id).await?;
                Ok(JobOutcome::Done)
            }
            posted => {
                let (card, has_pinged) = posted?;
                tournaments.card_posted(record, card, round, has_pinged, shown).await?;
                // It may be an earlier post, with an earlier state.
                Ok(JobOutcome::Again(self.app.now()))
            }
        }
    }

    /// The newest card in the channel, if it was never saved.
    async fn find_lost_card(
        &self,
        queued: &QueuedJob,
        record: &TournamentRecord,
    ) -> std::result::Result<Option<FoundMessage>, ApiError> {
        if !record.searches_for_card(queued.unknown_since.is_some()) {
            return Ok(None);
        }
        let latest = match self.latest_messages(record.place.channel).await {
            Err(error) if !error.is_transient() => return Ok(None),
            latest => latest?,
        };
        let is_its = |control| control == Control::Card(record.id, CardAction::Join);
        let cards = latest.into_iter().filter(|found| found.controls().any(is_its));
        let newest = cards.max_by_key(|found| found.id);
        Ok(newest.filter(|found| Some(MessageId(found.id.into())) > record.card))
    }

    /// Returns the card's message, unless it has none that can be edited.
    async fn edit_card(
        &self,
        record: &TournamentRecord,
        screen: &Screen,
    ) -> Result<Option<MessageId>> {
        let card =
            BoardMessage { id: record.card, access: record.access, ..BoardMessage::default() };
        match self.reach_message(record.place.channel, &card, MessageRequest::Edit(screen)).await {
            Some(Err(error)) if error.is_gone() || error.code == code::ARCHIVED_THREAD => Ok(None),
            Some(Err(error)) => Err(error.into()),
            _ => Ok(record.card),
        }
    }

    /// Unless the start has moved or passed.
    pub(super) async fn remind(&self, queued: &QueuedJob, id: TournamentId, start: Time) -> Result {
        let record = self.app.tournaments.get(id).await?;
        let is_ahead = record.timed_start() == Some(start) && self.app.now() < start;
        if !is_ahead || record.state.entrants.is_empty() {
            return Ok(JobOutcome::Done);
        }
        let screen = view::tournament::reminder(&record, self.catalog.words(record.language));
        self.post(record.place.channel, &screen, &queued.key).await.map(JobOutcome::Posted)
    }

    /// Tells a pairing its outcome where it was played, or a player of their bye.
    pub(super) async fn post_outcome(&self, queued: &QueuedJob, pairing_id: PairingId) -> Result {
        let tournaments = &self.app.tournaments;
        let record = tournaments.get(pairing_id.tournament).await?;
        let Some(pairing) = record.state.pairings.get(pairing_id.pairing) else {
            return Ok(JobOutcome::Done);
        };
        let place = tournaments.place_of(pairing_id).await?.unwrap_or(record.place);
        let names = self.entrants_names(&record, &[]).await;
        let words = self.catalog.words(record.language);
        let screen = view::tournament::outcome(&record, pairing, &names, words);
        self.post(place.channel, &screen, &queued.key).await.map(JobOutcome::Posted)
    }

    pub(super) async fn post_podium(&self, queued: &QueuedJob, id: TournamentId) -> Result {
        let record = self.app.tournaments.get(id).await?;
        let names = self.entrants_names(&record, &[]).await;
        let words = self.catalog.words(record.language).with_names(&names);
        let screen = view::tournament::podium(&record, words);
        self.post(record.place.channel, &screen, &queued.key).await.map(JobOutcome::Posted)
    }

    pub(super) async fn start_pairing(&self, pairing_id: PairingId, attempts: u32) -> Result {
        let Some((record, people)) = self.app.tournaments.unstarted_pairing(pairing_id).await?
        else {
            return Ok(JobOutcome::Done);
        };
        let mut thread = None;
        if record.access.contains(Access::CREATE_THREADS) {
            let names = self.names(record.place.guild, people.into(), Freshness::POST).await;
            let names = people.map(|user| names.get(&user).map_or("?", String::as_str));
            let name = view::tournament::thread_name(
                record.state.round(),
                names,
                self.catalog.words(record.language),
            );
            thread = match self.thread_for(pairing_id, record.place, &name, attempts > 1).await {
                Ok(thread) => thread,
                Err(error) if error.is_gone() => {
                    self.app.tournaments.channel_deleted(record.id).await?;
                    return Ok(JobOutcome::Done);
                }
                Err(error)
                    if error.is_transient()
                        && error.retry_after <= Some(THREAD_TIMEOUT)
                        && attempts < THREAD_ATTEMPTS =>
                {
                    return Err(error.into());
                }
                Err(_) => None,
            };
        }
        self.app.tournaments.start_pairing(&record, pairing_id.pairing, people, thread).await?;
        Ok(JobOutcome::Done)
    }
}

fn mentions_role(card: &FoundMessage, record: &TournamentRecord) -> bool {
    let mention = record.ping.map(|role| role_mention(role, record.place.guild));
    card.content.iter().flat_map(|text| text.lines()).any(|line| mention.as_deref() == Some(line))
}
