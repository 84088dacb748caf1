//! Carries out the outbox's jobs on Discord. Each is drawn from the newest state when its turn comes.

mod tournaments;

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    sync::Arc,
};

use super::{
    api::{ApiError, Call, calls, message},
    boards::{MessageRequest, TIMEOUT},
    bot::Bot,
    names::Freshness,
    payload::{Identified, Unreadable},
};
use crate::{
    app::{self, GameKey, JobOutcome, QueuedJob},
    model::{BoardMessage, ChannelId, GameId, Job, Link, MatchRecord, MessageId, PairingId, Token},
    view::{self, Screen, Words, puzzle::SOLVERS_SHOWN},
};

/// Why a job is not done.
enum Failure {
    App(app::Error),
    Api(ApiError),
    /// It must wait for a board.
    NotYet,
}

impl From<app::Error> for Failure {
    fn from(error: app::Error) -> Self {
        Self::App(error)
    }
}

impl From<ApiError> for Failure {
    fn from(error: ApiError) -> Self {
        Self::Api(error)
    }
}

type Result<T = JobOutcome> = std::result::Result<T, Failure>;

impl Bot {
    pub async fn send_job(self: &Arc<Self>, job: QueuedJob) -> JobOutcome {
        let _tracked = self.tasks.token();
        match self.attempt(&job).await {
            Ok(outcome) => outcome,
            Err(Failure::App(error)) => error.into(),
            Err(Failure::NotYet) => JobOutcome::LATER,
            Err(Failure::Api(error)) if error.is_transient() => JobOutcome::Retry {
                after: error.retry_after,
                may_have_applied: error.may_have_applied,
            },
            Err(Failure::Api(error)) => {
                tracing::warn!(%error, job = job.key, "Discord refused a job");
                if error.is_gone() { JobOutcome::Done } else { JobOutcome::Refused }
            }
        }
    }

    async fn attempt(self: &Arc<Self>, queued: &QueuedJob) -> Result {
        let channel = queued.place.channel;
        if let Some(ping) = queued.message {
            return self.delete(channel, ping).await;
        }
        match queued.job {
            Job::Ping { game, user, reason, .. } => {
                self.ping(queued, game, |record, link, words| {
                    view::pings::turn(record, user, reason, link, words)
                })
                .await
            }
            Job::PingPairing { game } => self.ping(queued, game, view::pings::pairing).await,
            // Its board's edit may find the thread archived, which this post is to mend.
            Job::Ended { game, .. } if self.app.games.has_request(GameKey { channel, game }) => {
                Err(Failure::NotYet)
            }
            Job::Ended { game, user, .. } => {
                self.ping(queued, game, |record, link, words| {
                    view::pings::ended(record, user, link, words)
                })
                .await
            }
            Job::BoardDeleted { game } => {
                let (record, _) = self.app.games.get(GameKey { channel, game }).await?;
                let screen = view::games::kept_being_deleted(
                    &record,
                    self.catalog.words(record.style.language),
                );
                self.post(channel, &screen, &queued.key).await.map(JobOutcome::Posted)
            }
            Job::Redirect { game, message, ref token } => {
                self.redirect(GameKey { channel, game }, message, token.clone()).await
            }
            Job::DailyPuzzle { day, opens_week } => self.post_puzzle(queued, day, opens_week).await,
            Job::Card { tournament } => self.draw_card(queued, tournament).await,
            Job::StartPairing { tournament, pairing } => {
                self.start_pairing(PairingId { tournament, pairing }, queued.attempts).await
            }
            Job::Reminder { tournament, start } => self.remind(queued, tournament, start).await,
            Job::Outcome { tournament, pairing } => {
                self.post_outcome(queued, PairingId { tournament, pairing }).await
            }
            Job::Podium { tournament } => self.post_podium(queued, tournament).await,
            Job::Delete { message } => self.delete(channel, message).await,
            // An archived thread's board could not be closed.
            Job::Archive { thread } if self.app.games.has_request_in(thread) => {
                Err(Failure::NotYet)
            }
            Job::Archive { thread } => self.carry_out(calls::archive(thread)).await,
            // These have nothing for Discord.
            Job::Erase(_)
            | Job::Backup
            | Job::Reload { .. }
            | Job::ResetLadder
            | Job::DeletePing
            | Job::PlanPuzzle
            | Job::Advance { .. }
            | Job::GameWebhook { .. }
            | Job::TournamentWebhook { .. } => Ok(JobOutcome::Done),
        }
    }

    async fn carry_out(&self, call: Call<'_>) -> Result {
        self.api.send(call.once().within(TIMEOUT)).await?;
        Ok(JobOutcome::Done)
    }

    async fn delete(&self, channel: ChannelId, message: MessageId) -> Result {
        self.carry_out(calls::delete(calls::message_route(channel, message))).await
    }

    /// A repeat with the same `key` posts nothing new.
    async fn post(
        &self,
        channel: ChannelId,
        screen: &Screen,
        key: &impl Hash,
    ) -> Result<MessageId> {
        // A nonce has room for 25 characters.
        let mut nonce = DefaultHasher::new();
        key.hash(&mut nonce);
        let call = message::post(channel, screen, &nonce.finish().to_string());
        let posted = self.api.send(call.once().within(TIMEOUT)).await?;
        let unconfirmed = |fault: Unreadable| ApiError::unanswered(&fault.to_string());
        Ok(MessageId(posted.read::<Identified>().map_err(unconfirmed)?.id.into()))
    }

    async fn ping(
        &self,
        queued: &QueuedJob,
        game: GameId,
        screen: impl Fn(&MatchRecord, Option<Link>, Words) -> Screen,
    ) -> Result {
        let (record, board) =
            self.app.games.get(GameKey { channel: queued.place.channel, game }).await?;
        let link = record.link(board.id);
        if !record.state.is_playing() && !matches!(queued.job, Job::Ended { .. }) {
            return Ok(JobOutcome::Done);
        } else if link.is_none() && record.state.is_playing() {
            return Err(Failure::NotYet);
        }
        let screen = screen(&record, link, self.catalog.words(record.style.language));
        self.post(record.place.channel, &screen, &queued.key).await.map(JobOutcome::Posted)
    }

    async fn redirect(&self, key: GameKey, old: MessageId, token: Option<Token>) -> Result {
        // The answer to a press on the old message would cover the link.
        if self.app.games.has_request(key) {
            return Err(Failure::NotYet);
        }
        let (record, board) = self.app.games.get(key).await?;
        let link = record.link(board.id).filter(|_| !board.access.is_hidden());
        let screen = app::Error::Moved(link).text(self.catalog.words(record.style.language)).into();
        self.reach_message(
            key.channel,
            &BoardMessage { id: Some(old), token, ..board },
            MessageRequest::Edit(&screen),
        )
        .await
        .transpose()?;
        Ok(JobOutcome::Done)
    }

    async fn post_puzzle(
        self: &Arc<Self>,
        queued: &QueuedJob,
        day: i64,
        opens_week: bool,
    ) -> Result {
        let Some(guild) = queued.place.guild.filter(|_| day == self.app.now().day()) else {
            return Ok(JobOutcome::Done);
        };
        let settings = self.app.servers.own_settings(guild).await?;
        let Some(channel) =
            settings.puzzle_channel.filter(|&channel| channel == queued.place.channel)
        else {
            return Ok(JobOutcome::Done);
        };
        let place_language = settings.place_language.unwrap_or_default();
        let language = self.app.servers.with_defaults(settings, place_language).style.language;
        let solvers = self.app.puzzles.solvers(Some(guild), day - 1).await?;
        let departed = || self.names.departed(guild, self.app.now());
        let mut best = None;
        if opens_week {
            best = Some(self.app.records.last_weeks_best(guild, &departed()).await?);
        }
        let mut users: Vec<_> = solvers.iter().copied().take(SOLVERS_SHOWN).collect();
        users.extend(best.iter().flat_map(|board| &board.rows).map(|row| row.user));
        let names = self.names(Some(guild), users, Freshness::POST).await;
        best.iter_mut().for_each(|board| board.rows.retain(|row| !departed().contains(&row.user)));
        let draw = move |catalog: &view::Catalog| {
            let words = catalog.words(language).with_names(&names);
            [true, false].map(|may_attach| {
                view::puzzle::daily_post(day, &solvers, best.as_ref(), may_attach, words)
            })
        };
        let [Some(pictured), Some(plain)] = self.render(draw).await else {
            return Ok(JobOutcome::Done);
        };
        let posted = match self.post(channel, &pictured, &queued.key).await {
            Err(Failure::Api(error)) if error.blames_content() => {
                self.post(channel, &plain, &queued.key).await
            }
            posted => posted,
        };
        posted.map(JobOutcome::Posted)
    }
}
