//! Starts the bot's parts and their background tasks, and stops them in good order. It knows nothing
//! of games.

mod start;

use std::{sync::Arc, time::Duration};

use anyhow::{Context, Result, bail};
use secrecy::{ExposeSecret, SecretString};
use start::Prepared;
use tokio::{
    task::JoinHandle,
    time::{Instant, sleep, timeout_at},
};

use crate::{
    app::{self, App, Defaults, JobOutcome, QueuedJob, Transport},
    config::Config,
    discord::{Bot, Gateway, shard_log},
    logging,
    model::{
        JobQueue,
        table::{BoardRequest, Delivery},
    },
    monitor::Monitor,
    webhook::Webhook,
};

/// Discord, and the owner's webhook and monitor if there are any.
struct Network {
    bot: Arc<Bot>,
    webhook: Option<Webhook>,
    monitor: Option<Monitor>,
}

impl Transport for Network {
    async fn send_board(&self, request: &mut BoardRequest) -> Delivery {
        self.bot.send_board(request).await
    }

    async fn send_job(&self, job: QueuedJob) -> JobOutcome {
        match &self.webhook {
            Some(webhook) if job.queue == JobQueue::Webhook => {
                webhook.send(&self.bot.app, job).await
            }
            _ => self.bot.send_job(job).await,
        }
    }

    async fn probe(&self, shard: u16) {
        self.bot.app.uptime.probe(shard).await;
    }

    fn tidy(&self) {
        self.bot.sweep();
        self.monitor.iter().for_each(Monitor::tidy);
    }
}

/// Hosts games until a signal comes, Discord refuses the bot, or a background task dies.
pub async fn run(config: &Config, token: &SecretString) -> Result<()> {
    logging::start(config.json_logs, token.expose_secret(), shard_log::listener());
    let mut stop = std::pin::pin!(stop_signal()?);
    let (network, mut gateway, claim) = tokio::select! {
        started = start(config, token) => started?,
        () = &mut stop => return Ok(()),
    };
    let bot = network.bot.clone();
    let scheduler = tokio::spawn(bot.app.scheduler.clone().run(network));
    tokio::select! {
        refused = gateway.run() => return refused,
        cause = scheduler => {
            bail!("a background task died: {}", cause.unwrap_or_else(|error| error.to_string()))
        }
        _ = claim => bail!("another process has taken over these shards"),
        () = stop => {}
    }

    tracing::info!("stopping");
    let began = Instant::now();
    let by = |millis| began + Duration::from_millis(millis);
    gateway.stop().await;
    timeout_at(by(3200), drain(&bot)).await.ok();
    timeout_at(by(3800), bot.app.close()).await.ok();
    Ok(())
}

async fn start(
    config: &Config,
    token: &SecretString,
) -> Result<(Network, Gateway, JoinHandle<()>)> {
    let Prepared { catalog, monitor, store, api, account, shards, claim, registration } =
        start::prepare(config, token).await?;
    let Config {
        difficulty: level,
        language,
        games_per_channel,
        turn_seconds,
        invite_seconds,
        think,
        ..
    } = *config;
    let defaults = Defaults {
        level,
        language,
        games_per_channel,
        turn_seconds,
        invite_seconds,
        think,
        has_webhook: config.webhook_url.is_some(),
        backup_dir: config.backup_dir.clone(),
    };
    let app =
        App::open(store, defaults, shards.clone(), Arc::new(app::system_time), rand::make_rng())
            .await
            .context("cannot restore the games")?;
    tracing::info!(bot = account.user.username, games = app.games.live_count(), ?shards.ids, shards.count, "starting");

    let bot = Bot::new(app, catalog, api, &account);
    if let Some(monitor) = &monitor {
        let bot = bot.clone();
        monitor.serve(move || {
            let bot = bot.clone();
            async move { bot.health().await }
        });
    }
    let webhook = config.webhook_url.clone().zip(config.webhook_secret.clone());
    let webhook = webhook.map(|(url, secret)| Webhook::new(url, secret)).transpose();
    let webhook = webhook.context("cannot set up the webhook")?;
    let gateway = Gateway::new(bot.clone(), account.gateway, shards);
    let name = account.user.username;
    tokio::spawn(start::announce_running(name, registration, gateway.servers(), config.json_logs));
    Ok((Network { bot, webhook, monitor }, gateway, claim))
}

/// Waits for the answers in flight, and for the boards that they leave behind.
async fn drain(bot: &Bot) {
    bot.tasks.close();
    bot.tasks.wait().await;
    while bot.app.scheduler.has_requests() || !bot.tasks.is_empty() {
        sleep(Duration::from_millis(10)).await;
    }
}

#[cfg(unix)]
fn stop_signal() -> Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    const SIGXFSZ: i32 = 25;
    // Once this is handled, a file that reaches its size limit gives an error instead of killing us.
    drop(signal(SignalKind::from_raw(SIGXFSZ))?);
    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}
