//! For `doctor`: opens one shard, waits for its servers, and closes it. It answers no interaction.

use std::{
    collections::{BTreeSet, HashSet},
    sync::Arc,
    time::Duration,
};

use anyhow::{Result, bail};
use tokio::{sync::watch, time::timeout};

use super::{ShardGroup, connection::Disconnect, receiver::Handler};
use crate::{
    app::{self, Uptime},
    discord::{
        account::Account,
        api::Api,
        payload::{Id, Unreadable, events::Event},
    },
    model::Shards,
};

/// With fewer sessions than this left for the day, the bot itself may need them all.
const LEAST_SESSIONS: usize = 100;
const TRYING_TIME: Duration = Duration::from_secs(20);

pub enum GatewayTrial {
    Skipped { sessions_left: usize },
    Opened { shard: u16, listed: usize, arrived: usize, faults: Vec<String> },
}

#[derive(Default)]
struct Seen {
    /// `None` until READY.
    listed: Option<Vec<Id>>,
    arrived: HashSet<Id>,
    unavailable: HashSet<Id>,
    faults: BTreeSet<Unreadable>,
    /// Of events. Each may have been a server's.
    unreadable: usize,
}

impl Seen {
    fn is_complete(&self) -> bool {
        let settled = self.arrived.union(&self.unavailable).count() + self.unreadable;
        self.listed.as_ref().map_or(self.unreadable > 0, |listed| settled >= listed.len())
    }
}

#[serenity::async_trait]
impl Handler for watch::Sender<Seen> {
    async fn handle(&self, _: u16, event: Event) {
        self.send_modify(|seen| {
            seen.faults.extend(event.fault().cloned());
            match event {
                Event::Ready(ready) => {
                    seen.listed = Some(ready.guilds.iter().map(|guild| guild.id).collect())
                }
                Event::ServerCreated(server) if server.unavailable != Some(true) => {
                    _ = seen.arrived.insert(server.id)
                }
                Event::ServerCreated(server) => _ = seen.unavailable.insert(server.id),
                Event::ServerDeleted(server) => _ = seen.unavailable.insert(server.id),
                Event::Unreadable(_) => seen.unreadable += 1,
                _ => {}
            }
        });
    }
}

/// The log must have [`listener`](super::shard_log::listener) among its layers.
pub async fn try_gateway(api: Arc<Api>, account: &Account, shards: Shards) -> Result<GatewayTrial> {
    let sessions_left = account.gateway.session_start_limit.remaining;
    if sessions_left < LEAST_SESSIONS {
        return Ok(GatewayTrial::Skipped { sessions_left });
    }
    let shard = *shards.ids.start();
    let (handler, mut seen) = watch::channel(Seen::default());
    let uptime = Arc::new(Uptime::new(shards.clone(), Arc::new(app::system_time)));
    let group = ShardGroup::new(api, uptime, Box::new(handler), account.gateway.clone(), shards);
    let group = Arc::new(group);
    let session = async {
        let (end, _) = group.run_session(shard).await;
        group.stop.cancel();
        end
    };
    let close_when_done = async {
        let done = timeout(TRYING_TIME, seen.wait_for(Seen::is_complete));
        group.stop.run_until_cancelled(done).await;
        group.stop.cancel();
    };
    const REMEDY: &str = "Check that this machine may open WebSockets, and try again in a minute";
    match tokio::join!(session, close_when_done).0 {
        Disconnect::Refused(why) => bail!(why),
        Disconnect::Lost(cause) => bail!("cannot open shard {shard}: {cause}. {REMEDY}"),
        Disconnect::Stopped => {}
    }
    let Seen { listed, arrived, faults, .. } = &*seen.borrow();
    let faults = Vec::from_iter(faults.iter().map(ToString::to_string));
    match listed {
        Some(listed) => {
            let arrived = listed.iter().filter(|id| arrived.contains(id)).count();
            Ok(GatewayTrial::Opened { shard, listed: listed.len(), arrived, faults })
        }
        None if faults.is_empty() => bail!("no READY came in {TRYING_TIME:?}. {REMEDY}"),
        None => bail!("{}", faults.join("; ")),
    }
}
