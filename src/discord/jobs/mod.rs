//! Carries out the outbox's jobs on Discord. Each is drawn from the newest state when its turn comes.

mod pings;
mod puzzles;
mod tournaments;

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    sync::Arc,
};

use super::{
    api::{ApiError, Call, calls, message},
    boards::{MessageRequest, TIMEOUT},
    bot::Bot,
    payload::{Identified, Unreadable},
};
use crate::{
    app::{self, GameKey, JobOutcome, QueuedJob},
    model::{BoardMessage, ChannelId, Job, MessageId, PairingId, PingReason, Token},
    view::{self, Screen},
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
            Job::Ping { game, user, reason: PingReason::Rematch, .. } => {
                self.ping_for_rematch(queued, game, user).await
            }
            Job::PingRole { game } => self.ping_role(queued, game).await,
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
            Job::CountSolvers => self.count_solvers(queued).await,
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
            | Job::Reopen { .. }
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
}
