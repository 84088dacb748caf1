//! Everything that the stand-in remembers.

use std::{
    collections::{HashMap, HashSet, VecDeque},
    time::Instant,
};

use serde_json::Value;
use tokio::sync::{oneshot, watch};

use super::{Answer, Limits, Message, Place, Thread, faults::Faults, gateway::Session};

/// A channel forgets all but this many messages and tokens, so that a long run stays small.
const REMEMBERED: usize = 512;

pub type Rewrite = fn(&mut Value);

pub struct Channel {
    pub place: Place,
    /// Set for a thread that the bot made.
    pub thread: Option<Thread>,
    pub is_deleted: bool,
    pub messages: VecDeque<u64>,
    pub tokens: VecDeque<String>,
    /// The public message that changed last.
    pub latest: watch::Sender<Option<Message>>,
}

pub struct Interaction {
    pub place: Place,
    pub sent: Instant,
    /// The pressed message and, after an answer, the one that the token edits.
    pub original: Option<u64>,
    /// Taken by the one answer.
    pub answer: Option<oneshot::Sender<Answer>>,
    /// Set by a deferral, and taken by the message that completes it.
    pub completion: Option<oneshot::Sender<Message>>,
    pub is_expired: bool,
}

#[derive(Default)]
pub struct World {
    last_id: u64,
    pub channels: HashMap<u64, Channel>,
    /// The servers that have the bot, each with its channels.
    pub guilds: HashMap<u64, Vec<u64>>,
    pub messages: HashMap<u64, Message>,
    /// The post that each nonce made. Clear it to let them lapse.
    pub nonces: HashMap<String, Message>,
    /// Display names. Whoever is not here gets one made from their id.
    pub names: HashMap<u64, String>,
    /// Each server and person that have parted.
    pub departed: HashSet<(u64, u64)>,
    /// The private threads that the bot has been added to.
    pub joined_threads: HashSet<u64>,
    pub interactions: HashMap<String, Interaction>,
    /// The application's settings in the Developer Portal.
    pub application: Value,
    pub commands: Vec<Value>,
    pub custom_emoji: HashSet<String>,
    /// Custom emoji that a button may show, but that Discord turns into bare names in text.
    pub unwritable_emoji: Vec<&'static str>,
    pub sessions: Vec<Session>,
    /// The path of each socket that was asked for.
    pub gateway_paths: Vec<String>,
    pub identifies: usize,
    pub resumes: usize,
    /// The sequence number that each heartbeat carried.
    pub heartbeats: Vec<Value>,
    /// The gateway answers 503 to every new connection.
    pub is_gateway_down: bool,
    pub refused_connections: usize,
    /// A close code, or `INVALID_SESSION`, with which every IDENTIFY is refused.
    pub refuse_identify: Option<u16>,
    pub used_session_starts: usize,
    pub faults: Faults,
    /// Changes each answer, and each event of the sessions that begin from now on.
    pub rewrite: Option<Rewrite>,
    pub limits: Limits,
    /// `METHOD /path` of each request, unless `is_under_load`.
    pub requests: Vec<String>,
    pub is_under_load: bool,
    /// How long the answer to each request is held back.
    pub delay: std::time::Duration,
    /// Everyone who has been notified by a mention. Edits, silent and private messages notify nobody.
    pub pings: Vec<u64>,
    /// Every request that was refused, and why.
    pub violations: Vec<String>,
}

impl World {
    /// Consecutive ids fall on consecutive shards.
    pub fn new_id(&mut self) -> u64 {
        self.last_id += 1;
        (300_000_000_000 + self.last_id) << 22
    }

    pub fn count_requests(&self, part: &str) -> usize {
        self.requests.iter().filter(|request| request.contains(part)).count()
    }

    /// Oldest first.
    pub fn public_messages(&self, place: Place) -> Vec<Message> {
        let all =
            self.channels[&place.channel].messages.iter().filter_map(|id| self.messages.get(id));
        all.filter(|message| !message.is_private).cloned().collect()
    }

    fn remembered(&self) -> usize {
        if self.is_under_load { 8 } else { REMEMBERED }
    }

    pub fn keep_message(&mut self, message: &Message) {
        if self.is_under_load && message.is_private {
            // A run of refusals would push the board out.
            return;
        }
        let most = self.remembered();
        let channel = self.channels.get_mut(&message.channel).unwrap();
        if self.messages.insert(message.id, message.clone()).is_none() {
            channel.messages.push_back(message.id);
        }
        if channel.messages.len() > most {
            self.messages.remove(&channel.messages.pop_front().unwrap());
        }
        if !message.is_private {
            channel.latest.send_replace(Some(message.clone()));
        }
    }

    pub fn keep_interaction(&mut self, token: String, interaction: Interaction) {
        let most = self.remembered();
        let tokens = &mut self.channels.get_mut(&interaction.place.channel).unwrap().tokens;
        tokens.push_back(token.clone());
        if tokens.len() > most {
            self.interactions.remove(&tokens.pop_front().unwrap());
        }
        self.interactions.insert(token, interaction);
    }
}
