//! A stand-in for Discord on loopback: the gateway, the REST routes the bot uses, and people.
//! It enforces the three-second deadline, one answer per interaction, the message limits, and the
//! rate limits of single routes.

mod answers;
mod channels;
mod components;
mod faults;
mod gateway;
mod limits;
mod members;
mod message;
mod payloads;
mod people;
mod places;
mod posts;
mod process;
mod rest;
mod tunnel;
mod world;

use std::{
    net::SocketAddr,
    sync::{Arc, Mutex, MutexGuard},
    time::Duration,
};

use axum::{Router, routing::get, serve::ListenerExt};
pub use channels::Thread;
pub use components::{Button, Menu};
pub use faults::Fault;
pub use gateway::INVALID_SESSION;
pub use limits::Limits;
pub use message::Message;
pub use people::{Answer, Person};
pub use places::{Place, permission};
pub use process::{Bot, INHERITED, Launcher};
use tokio::{net::TcpListener, sync::watch, time::Instant};
pub use world::{Rewrite, World};

pub const TOKEN: &str = "MTIzNDU2Nzg5MDEyMzQ1Njc4.stand.in-token";
pub const BOT_ID: u64 = 4242;

/// Only a failing test ever waits this long.
pub const GIVE_UP: Duration = Duration::from_secs(40);

#[derive(Clone)]
pub struct Discord {
    pub address: SocketAddr,
    world: Arc<Mutex<World>>,
    changed: watch::Sender<()>,
}

impl Discord {
    pub async fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let discord = Self {
            address: listener.local_addr().unwrap(),
            world: Arc::default(),
            changed: watch::Sender::new(()),
        };
        let routes = Router::new()
            .route("/", get(gateway::connect))
            .route("/resume", get(gateway::connect))
            .fallback(rest::handle)
            .layer(axum::extract::DefaultBodyLimit::max(11 << 20))
            .with_state(discord.clone());
        let listener = listener.tap_io(|socket| drop(socket.set_nodelay(true)));
        tokio::spawn(axum::serve(listener, routes).into_future());
        discord
    }

    pub fn world(&self) -> MutexGuard<'_, World> {
        self.world.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
    }

    /// Waits until `check` finds something, looking again after each request or gateway frame.
    pub async fn until<T>(&self, what: &str, check: impl Fn(&World) -> Option<T>) -> T {
        let mut changes = self.changed.subscribe();
        let deadline = Instant::now() + GIVE_UP;
        loop {
            if let Some(found) = check(&self.world()) {
                return found;
            }
            if tokio::time::timeout_at(deadline, changes.changed()).await.is_err() {
                let World { violations, requests, .. } = &*self.world();
                let latest = &requests[requests.len().saturating_sub(40)..];
                panic!(
                    "gave up waiting for {what}; violations: {violations:?}; the last requests: {latest:#?}"
                );
            }
        }
    }

    /// The message, once it satisfies `check`.
    pub async fn until_message(&self, id: u64, check: impl Fn(&Message) -> bool) -> Message {
        self.until("a message to change", |world| {
            world.messages.get(&id).filter(|message| check(message)).cloned()
        })
        .await
    }

    /// This message or a later one, once one has a file.
    pub async fn file_since(&self, first: &Message) -> Message {
        self.until("a file", |world| {
            let mut messages = world.messages.values();
            messages.find(|message| message.id >= first.id && message.file.is_some()).cloned()
        })
        .await
    }

    pub fn current(&self, message: &Message) -> Message {
        self.world().messages[&message.id].clone()
    }
}
