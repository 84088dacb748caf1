//! Carries out the outbox's jobs on Discord. Each is drawn from the newest state when its turn comes.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    sync::Arc,
    time::Duration,
};

use serde_json::{Value, json};
use serenity::{
    all::ChannelType,
    http::{LightMethod, Request, Route},
};

use super::{
    api::{ApiError, Call, Lane, code, message},
    boards::{Ask, PATIENCE},
    bot::Bot,
    names::Freshness,
};
use crate::{
    app::{self, GameKey, JobOutcome, QueuedJob},
    model::{
        BoardMessage, ChannelId, Fixture, GameId, Job, Link, MatchRecord, MessageId, Rights, Token,
        TournamentId, TournamentRecord,
    },
    view::{self, Names, Screen, Words, puzzle::SOLVERS_SHOWN},
};

/// A pairing that would wait longer than this for its thread is played in the channel.
const THREAD_PATIENCE: Duration = Duration::from_secs(5);
const THREAD_ATTEMPTS: u32 = 4;
const ARCHIVE_AFTER_MINUTES: u32 = 10_080;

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
            let route =
                Route::ChannelMessage { channel_id: channel.0.into(), message_id: ping.0.into() };
            return self
                .call("delete", Request::new(route, LightMethod::Delete))
                .await
                .map(|_| JobOutcome::Done);
        }
        match queued.job {
            Job::Ping { game, user, notice, .. } => {
                self.ping(queued, game, |record, link, words| {
                    view::notices::ping(record, user, notice, link, words)
                })
                .await
            }
            Job::Summons { game } => self.ping(queued, game, view::notices::summons).await,
            // Its board's edit may find the thread archived, which this post is to mend.
            Job::Ended { game, .. } if self.app.games.is_drawing(GameKey { channel, game }) => {
                Err(Failure::NotYet)
            }
            Job::Ended { game, user, .. } => {
                self.ping(queued, game, |record, link, words| {
                    view::notices::ended(record, user, link, words)
                })
                .await
            }
            Job::Redirect { game, message, ref token } => {
                self.redirect(GameKey { channel, game }, message, token.clone()).await
            }
            Job::DailyPuzzle { day } => self.post_puzzle(queued, day).await,
            Job::Card { tournament } => self.draw_card(tournament).await,
            Job::OpenTable { tournament, pairing } => {
                self.open_table(Fixture { tournament, pairing }, queued.attempts).await
            }
            Job::Podium { tournament } => {
                let record = self.app.tournaments.get(tournament).await?;
                let names = self.entrants_names(&record).await;
                let screen = view::tournament::podium(
                    &record,
                    self.catalog.words(record.language).with_names(&names),
                );
                self.post(channel, &screen, &queued.key).await.map(JobOutcome::Posted)
            }
            // An archived thread's board could not be closed.
            Job::Archive { thread } if self.app.games.is_drawing_in(thread) => Err(Failure::NotYet),
            Job::Archive { thread } => {
                let route = Route::Channel { channel_id: thread.0.into() };
                self.call(
                    "thread",
                    message::json_request(route, LightMethod::Patch, &json!({ "archived": true })),
                )
                .await
                .map(|_| JobOutcome::Done)
            }
            // These have nothing for Discord.
            Job::Erase
            | Job::Erased
            | Job::PlanPuzzle
            | Job::Advance { .. }
            | Job::GameWebhook { .. }
            | Job::TournamentWebhook { .. } => Ok(JobOutcome::Done),
        }
    }

    async fn call(&self, name: &'static str, request: Request<'_>) -> Result<Value> {
        Ok(self.api.send(Call::new(name, Lane::Bot, request).once().within(PATIENCE)).await?)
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
        let posted = self.api.send(call.once().within(PATIENCE)).await?;
        Ok(message::message_id(&posted).ok_or(app::Error::Internal)?)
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
        if self.app.games.is_drawing(key) {
            return Err(Failure::NotYet);
        }
        let (record, board) = self.app.games.get(key).await?;
        let link = record.link(board.id).filter(|_| !board.rights.is_hidden());
        let screen = app::Error::Moved(link).text(self.catalog.words(record.style.language)).into();
        self.request(
            key.channel,
            &BoardMessage { id: Some(old), token, ..board },
            Ask::Edit(&screen),
        )
        .await
        .transpose()?;
        Ok(JobOutcome::Done)
    }

    async fn post_puzzle(self: &Arc<Self>, queued: &QueuedJob, day: i64) -> Result {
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
        let names = self
            .names(
                Some(guild),
                solvers.iter().copied().take(SOLVERS_SHOWN).collect::<Vec<_>>(),
                Freshness::POST,
            )
            .await;
        let draw = move |catalog: &view::Catalog| {
            [true, false].map(|may_attach| {
                view::puzzle::daily_post(
                    day,
                    &solvers,
                    may_attach,
                    catalog.words(language).with_names(&names),
                )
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

    async fn entrants_names(&self, record: &TournamentRecord) -> Names {
        let users: Vec<_> =
            record.state.entrants.iter().filter_map(|entrant| entrant.user).collect();
        self.names(record.place.guild, users, Freshness::POST).await
    }

    /// Posts the card again if it has been deleted.
    async fn draw_card(&self, id: TournamentId) -> Result {
        let record = self.app.tournaments.get(id).await?;
        let names = self.entrants_names(&record).await;
        let channel = record.place.channel;
        let screen =
            view::tournament::card(&record, self.catalog.words(record.language).with_names(&names));
        if record.card.is_some() {
            let card =
                BoardMessage { id: record.card, rights: record.rights, ..BoardMessage::default() };
            match self.request(channel, &card, Ask::Edit(&screen)).await.transpose() {
                Err(error) if error.is_gone() || error.code == code::ARCHIVED_THREAD => {}
                edited => return Ok(edited.map(|_| JobOutcome::Done)?),
            }
        }
        match self.post(channel, &screen, &(id, record.card)).await {
            Err(Failure::Api(error)) if error.is_gone() => self.app.tournaments.cancel(id).await?,
            posted => self.app.tournaments.set_card(id, posted?).await?,
        }
        Ok(JobOutcome::Done)
    }

    async fn open_table(&self, fixture: Fixture, attempts: u32) -> Result {
        let Some((record, people)) = self.app.tournaments.unseated(fixture).await? else {
            return Ok(JobOutcome::Done);
        };
        let mut thread = None;
        if record.rights.contains(Rights::CREATE_THREADS) {
            let names = self.names(record.place.guild, people.into(), Freshness::POST).await;
            let names = people.map(|user| names.get(&user).map_or("?", String::as_str));
            let name = view::tournament::thread_name(
                record.state.round(),
                names,
                self.catalog.words(record.language),
            );
            let body = json!({ "name": name, "type": ChannelType::PublicThread, "auto_archive_duration": ARCHIVE_AFTER_MINUTES });
            let route = Route::ChannelThreads { channel_id: record.place.channel.0.into() };
            thread = match self
                .call("thread", message::json_request(route, LightMethod::Post, &body))
                .await
            {
                Ok(made) => made["id"].as_str().and_then(|id| id.parse().ok()),
                Err(Failure::Api(error)) if error.is_gone() => {
                    self.app.tournaments.cancel(record.id).await?;
                    return Ok(JobOutcome::Done);
                }
                Err(Failure::Api(error))
                    if error.is_transient()
                        && error.retry_after <= Some(THREAD_PATIENCE)
                        && attempts < THREAD_ATTEMPTS =>
                {
                    return Err(error.into());
                }
                Err(_) => None,
            };
        }
        self.app.tournaments.seat(&record, fixture.pairing, people, thread).await?;
        Ok(JobOutcome::Done)
    }
}
