//! Keeps each shard connected to Discord's gateway.
//!
//! serenity's runner speaks the protocol. Its shard manager is left idle, because it identifies
//! without limit and does not notice a runner that has ended.

mod connection;
mod events;
mod receiver;
#[cfg(test)]
mod reconnect_tests;
mod sessions;
pub mod shard_log;
#[cfg(test)]
mod tests;
mod trial;

use std::{collections::BTreeMap, sync::Arc, time::Duration};

use anyhow::{Context, Result};
use connection::{Disconnect, ShardConnection};
use receiver::{Handler, Receiver};
use serenity::all::{
    GatewayIntents, Http, Shard, ShardId, ShardInfo, ShardManager, ShardManagerOptions,
    ShardRunner, ShardRunnerOptions,
};
use sessions::{IDENTIFY_SPACING, Sessions};
use tokio::{
    sync::{Mutex, watch},
    task::JoinSet,
    time::{Instant, sleep, timeout},
};
use tokio_util::{sync::CancellationToken, task::TaskTracker};

pub use self::trial::{GatewayTrial, try_gateway};
use super::{Misconfigured, account, api::Api, bot::Bot};
use crate::{app::Uptime, model::Shards, retry};

/// None is privileged. `GUILDS` tells when the bot is removed from a server.
const INTENTS: GatewayIntents = GatewayIntents::GUILDS
    .union(GatewayIntents::GUILD_MESSAGE_REACTIONS)
    .union(GatewayIntents::DIRECT_MESSAGE_REACTIONS);
const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);
/// Between tries that cost no IDENTIFY.
const LONGEST_RECONNECT_WAIT: Duration = Duration::from_secs(4);
/// That is 640 a day. Discord resets the token after 1,000.
const LONGEST_IDENTIFY_WAIT: Duration = Duration::from_secs(135);
/// The steps of the retry policy that sessions in quick succession go through: 2.7 s and up.
const IDENTIFY_STEPS: std::ops::RangeInclusive<u32> = 4..=8;

pub struct Gateway {
    group: Arc<ShardGroup>,
    tasks: TaskTracker,
}

/// What the shards of this process have in common.
struct ShardGroup {
    api: Arc<Api>,
    uptime: Arc<Uptime>,
    url: String,
    shards: Shards,
    http: Arc<Http>,
    manager: Arc<ShardManager>,
    handler: Box<dyn Handler>,
    /// How many servers each shard's last READY listed.
    servers: watch::Sender<BTreeMap<u16, usize>>,
    sessions: Sessions,
    shards_up: watch::Sender<usize>,
    stop: CancellationToken,
}

impl Gateway {
    pub fn new(bot: Arc<Bot>, gateway: account::Gateway, shards: Shards) -> Self {
        let events = Box::new(events::Events::new(bot.clone()));
        let group =
            ShardGroup::new(bot.api.clone(), bot.app.uptime.clone(), events, gateway, shards);
        Self { group: group.into(), tasks: TaskTracker::new() }
    }

    /// Returns only if Discord refuses the bot for good, or a shard's task dies.
    pub async fn run(&mut self) -> Result<()> {
        let mut shards_up = self.group.shards_up.subscribe();
        let mut ends = JoinSet::new();
        for id in self.group.shards.ids.clone() {
            // The shard outlives this future, so that `stop` can log it off.
            ends.spawn(self.tasks.spawn(self.group.clone().keep_connected(id)));
        }
        let mut before = 0;
        loop {
            tokio::select! {
                Some(end) = ends.join_next() => return Ok(end?.context("a shard's task died")??),
                changed = shards_up.changed() => changed?,
            }
            let up = *shards_up.borrow_and_update();
            metrics::gauge!("tictactoe_shards_connected").set(up as f64);
            if up == self.group.shards.ids.len() {
                tracing::info!("every shard is connected");
            } else if up < before {
                tracing::warn!("a shard is disconnected");
            }
            before = up;
        }
    }

    /// Gives the number of servers, once every shard has listed its own.
    pub fn servers(&self) -> impl Future<Output = Option<usize>> + use<> {
        let mut listed = self.group.servers.subscribe();
        let shards = self.group.shards.ids.len();
        async move { Some(listed.wait_for(|listed| listed.len() == shards).await.ok()?.values().sum()) }
    }

    pub async fn stop(&self) {
        self.group.stop.cancel();
        self.tasks.close();
        self.tasks.wait().await;
    }
}

impl ShardGroup {
    fn new(
        api: Arc<Api>,
        uptime: Arc<Uptime>,
        handler: Box<dyn Handler>,
        gateway: account::Gateway,
        shards: Shards,
    ) -> Self {
        let http = Arc::new(api.for_gateway());
        let (manager, _) = ShardManager::new(ShardManagerOptions {
            data: Arc::default(),
            event_handlers: Vec::new(),
            raw_event_handlers: Vec::new(),
            shard_index: 0,
            shard_init: 0,
            shard_total: 0,
            ws_url: Arc::default(),
            http: http.clone(),
            intents: INTENTS,
            presence: None,
        });
        Self {
            api,
            uptime,
            handler,
            servers: watch::Sender::default(),
            url: gateway.url,
            sessions: Sessions::new(gateway.session_start_limit, shards.count),
            shards,
            http,
            manager,
            shards_up: watch::Sender::new(0),
            stop: CancellationToken::new(),
        }
    }

    async fn keep_connected(self: Arc<Self>, id: u16) -> Result<(), Misconfigured> {
        let mut step = *IDENTIFY_STEPS.start();
        let mut failures = 0;
        let mut wait = Duration::ZERO;
        let mut has_identified = false;
        loop {
            let turn = async {
                sleep(wait).await;
                match (failures, has_identified) {
                    (0, true) => self.sessions.take(|| account::session_limit(&self.api)).await,
                    (0, false) => self.sessions.take_first().await,
                    // The try that failed did not spend its session.
                    _ => {}
                }
            };
            self.stop.run_until_cancelled(turn).await;
            let (end, session) = self.run_session(id).await;
            let cause = match end {
                Disconnect::Stopped => return Ok(()),
                Disconnect::Refused(why) => return Err(why),
                Disconnect::Lost(cause) => cause,
            };
            if let Some(lasted) = session {
                // Only time wins the quick tries back, so a session that is cut at once does not.
                let forgiven = lasted.div_duration_f32(LONGEST_IDENTIFY_WAIT) as u32;
                step = step.saturating_sub(forgiven).max(*IDENTIFY_STEPS.start());
                wait = retry::backoff_up_to(LONGEST_IDENTIFY_WAIT, step).saturating_sub(lasted);
                step = (step + 1).min(*IDENTIFY_STEPS.end());
                failures = 0;
                has_identified = true;
            } else {
                failures += 1;
                wait = retry::backoff_up_to(LONGEST_RECONNECT_WAIT, failures);
            }
            // A long outage would otherwise fill the log.
            if failures == 0 || failures.is_power_of_two() {
                tracing::warn!(shard = id, cause, ?wait, "connecting to the gateway again");
            }
        }
    }

    /// Tells why the session ended and, if it identified, how long ago that was.
    async fn run_session(self: &Arc<Self>, id: u16) -> (Disconnect, Option<Duration>) {
        match self.stop.run_until_cancelled(self.connect(id)).await {
            Some(Ok((runner, url))) => ShardConnection::run(self.clone(), id, runner, &url).await,
            Some(Err(error)) => (Disconnect::Lost(format!("{error:#}")), None),
            None => (Disconnect::Stopped, None),
        }
    }

    /// Opens a socket, on which the runner will identify. It locks the URL to open another.
    async fn connect(self: &Arc<Self>, id: u16) -> Result<(ShardRunner, Arc<Mutex<String>>)> {
        let mut next_identify = self.sessions.turn(id).await;
        let url = Arc::new(Mutex::new(self.url.clone()));
        let receiver = Receiver { group: self.clone(), shard: id, url: url.clone() };
        let info = ShardInfo { id: ShardId(id.into()), total: self.shards.count.into() };
        let opening = Shard::new(url.clone(), self.http.token(), info, INTENTS, None);
        let opened = timeout(CONNECT_TIMEOUT, opening).await.context("no answer")?;
        let runner = ShardRunner::new(ShardRunnerOptions {
            data: Arc::default(),
            event_handlers: Vec::new(),
            raw_event_handlers: vec![Arc::new(receiver)],
            manager: self.manager.clone(),
            shard: opened.map_err(|error| anyhow::anyhow!("{error}"))?,
            http: self.http.clone(),
        });
        *next_identify = Instant::now() + IDENTIFY_SPACING;
        Ok((runner, url))
    }
}
