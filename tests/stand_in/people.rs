//! People, the places where they meet, and what they do there.

use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tokio::sync::{oneshot, watch};

use super::{
    BOT_ID, Discord, Message, payloads,
    world::{Channel, Interaction},
};

pub const DEADLINE: Duration = Duration::from_secs(3);

pub mod permission {
    pub const MANAGE_SERVER: u64 = 1 << 5;
    pub const REACT: u64 = 1 << 6;
    pub const VIEW: u64 = 1 << 10;
    pub const SEND: u64 = 1 << 11;
    pub const EMBED: u64 = 1 << 14;
    pub const ATTACH: u64 = 1 << 15;
    pub const READ_HISTORY: u64 = 1 << 16;
    pub const SEND_IN_THREADS: u64 = 1 << 38;
    pub const EXTERNAL_APPS: u64 = 1 << 50;
    pub const USUAL: u64 =
        REACT | VIEW | SEND | EMBED | ATTACH | READ_HISTORY | SEND_IN_THREADS | EXTERNAL_APPS;
}

#[derive(Clone, Copy, Debug)]
pub struct Person {
    pub id: u64,
    pub locale: &'static str,
    pub permissions: u64,
}

impl Person {
    pub const fn new(id: u64) -> Self {
        Self { id, locale: "en-US", permissions: permission::USUAL }
    }

    pub fn mention(self) -> String {
        format!("<@{}>", self.id)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Place {
    pub guild: Option<u64>,
    pub channel: u64,
    /// Discord's channel type: 0 for text, 1 for a DM, 11 for a thread.
    pub kind: u8,
    /// Otherwise it is there only as somebody's own app.
    pub has_bot: bool,
    /// The bot's.
    pub permissions: u64,
    pub locale: &'static str,
}

#[derive(Debug)]
pub struct Answer {
    /// The callback's type: 4 for a message, 7 for an update, 5 and 6 for deferrals.
    pub kind: u64,
    pub message: Message,
}

impl Discord {
    /// A text channel in a new server.
    pub fn channel(&self) -> Place {
        self.place(|_| {})
    }

    /// Another channel in the same server.
    pub fn channel_beside(&self, other: Place) -> Place {
        self.place(|place| place.guild = other.guild)
    }

    pub fn place(&self, adjust: impl FnOnce(&mut Place)) -> Place {
        let mut world = self.world();
        let id = world.new_id();
        let mut place = Place {
            guild: Some(id),
            channel: id + 1,
            kind: 0,
            has_bot: true,
            permissions: permission::USUAL,
            locale: "en-US",
        };
        adjust(&mut place);
        if let Some(guild) = place.guild.filter(|_| place.has_bot) {
            world.guilds.entry(guild).or_default().push(place.channel);
        }
        let channel = Channel {
            place,
            messages: [].into(),
            tokens: [].into(),
            latest: watch::Sender::new(None),
        };
        world.channels.insert(place.channel, channel);
        place
    }

    /// Sends an interaction at once. The future gives its answer, or `None` if none comes in time.
    pub fn interact(
        &self,
        place: Place,
        mut payload: Value,
    ) -> impl Future<Output = Option<Answer>> + use<> {
        let (sender, receiver) = oneshot::channel();
        let mut world = self.world();
        let id = world.new_id();
        let token = format!("{}-{id}", "interaction".repeat(18));
        payload["id"] = id.to_string().into();
        payload["token"] = token.clone().into();
        let original = payload["message"]["id"].as_str().and_then(|id| id.parse().ok());
        world.keep_interaction(
            token,
            Interaction {
                place,
                sent: Instant::now(),
                original,
                answer: Some(sender),
                is_expired: false,
            },
        );
        world.dispatch(place.guild, "INTERACTION_CREATE", &payload);
        async { tokio::time::timeout(DEADLINE, receiver).await.ok()?.ok() }
    }

    /// `options` is an object. A number too large for an integer option names a person.
    pub fn command(&self, person: Person, place: Place, name: &str, options: &Value) -> Value {
        let mut users = json!({});
        let options = options.as_object().into_iter().flatten().map(|(name, value)| match value {
            Value::Bool(_) => json!({ "name": name, "type": 5, "value": value }),
            Value::Number(id) if id.as_u64() > Some(1000) => {
                users[id.to_string()] = payloads::user(id.as_u64().unwrap());
                json!({ "name": name, "type": 6, "value": id.to_string() })
            }
            Value::Number(_) => json!({ "name": name, "type": 4, "value": value }),
            _ => json!({ "name": name, "type": 3, "value": value }),
        });
        let options: Value = options.collect();
        let mut payload = payloads::interaction(person, place);
        payload["type"] = 2.into();
        payload["data"] = json!({ "id": "1", "name": name, "type": 1, "options": options, "resolved": { "users": users } });
        payload
    }

    pub async fn slash(&self, person: Person, place: Place, name: &str, options: Value) -> Message {
        self.interact(place, self.command(person, place, name, &options))
            .await
            .expect("no answer to a command")
            .message
    }

    /// Sends a press at once, on the message as it was when `message` was taken.
    pub fn send_press(
        &self,
        person: Person,
        message: &Message,
        custom_id: &str,
    ) -> impl Future<Output = Option<Answer>> + use<> {
        let place = self.world().channels[&message.channel].place;
        let mut payload = payloads::interaction(person, place);
        payload["type"] = 3.into();
        payload["message"] = message.to_json();
        payload["data"] = json!({ "component_type": 2, "custom_id": custom_id });
        self.interact(place, payload)
    }

    pub fn try_press(
        &self,
        person: Person,
        message: &Message,
        label: &str,
    ) -> impl Future<Output = Option<Answer>> + use<> {
        let button = message.buttons().find(|button| button.label == label && !button.disabled);
        self.send_press(
            person,
            message,
            &button.unwrap_or_else(|| panic!("no {label:?} under {}", message.text)).custom_id,
        )
    }

    pub async fn press(&self, person: Person, message: &Message, label: &str) -> Message {
        self.try_press(person, message, label).await.expect("no answer to a press").message
    }

    pub fn react(&self, person: Person, message: &Message) {
        let mut world = self.world();
        let guild = world.channels[&message.channel].place.guild;
        let payload = json!({
            "user_id": person.id.to_string(), "channel_id": message.channel.to_string(), "message_id": message.id.to_string(),
            "guild_id": guild.map(|id| id.to_string()), "message_author_id": BOT_ID.to_string(),
            "emoji": { "id": null, "name": "🔄" }, "burst": false, "type": 0,
        });
        world.dispatch(guild, "MESSAGE_REACTION_ADD", &payload);
    }
}
