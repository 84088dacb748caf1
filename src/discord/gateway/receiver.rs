//! Reads one session's events, keeps what the connection needs of them, and hands them on. It knows
//! nothing of games.

use std::sync::Arc;

use serenity::all::{Context, Event as Parsed, RawEventHandler};
use tokio::sync::Mutex;

use super::ShardGroup;
use crate::discord::payload::events::Event;

/// Each event comes in a task of its own, so two that arrive together come in either order.
#[serenity::async_trait]
pub(super) trait Handler: Send + Sync {
    async fn handle(&self, shard: u16, event: Event);
}

/// A raw handler, because only that kind sees the events that serenity could not parse.
pub(super) struct Receiver {
    pub group: Arc<ShardGroup>,
    pub shard: u16,
    /// Where the runner opens its next socket, which is to resume.
    pub url: Arc<Mutex<String>>,
}

#[serenity::async_trait]
impl RawEventHandler for Receiver {
    async fn raw_event(&self, _: Context, parsed: Parsed) {
        let Self { group, shard, url } = self;
        let event = Event::read(parsed);
        if event.fault().is_some() {
            metrics::counter!("tictactoe_unparsed_events_total").increment(1);
        }
        match &event {
            Event::Ready(ready) => {
                if let Some(given) = &ready.resume_gateway_url {
                    url.lock().await.clone_from(given);
                }
                group.servers.send_modify(|servers| _ = servers.insert(*shard, ready.guilds.len()));
                tracing::info!(shard, servers = ready.guilds.len(), "connected");
                count_connect("identify");
            }
            Event::Resumed => count_connect("resume"),
            _ => {}
        }
        group.handler.handle(*shard, event).await;
    }
}

fn count_connect(kind: &'static str) {
    metrics::counter!("tictactoe_gateway_connects_total", "kind" => kind).increment(1);
}
