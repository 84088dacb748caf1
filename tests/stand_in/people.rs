//! People, and what they do.

use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tokio::sync::oneshot;

use super::{BOT_ID, Discord, GIVE_UP, Message, Place, payloads, permission, world::Interaction};

pub const DEADLINE: Duration = Duration::from_secs(3);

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

#[derive(Debug)]
pub struct Answer {
    /// The callback's type: 4 for a message, 7 for an update, 5 and 6 for deferrals.
    pub kind: u64,
    pub message: Message,
    /// After a deferral, the edit or the follow-up that completes it.
    pub(super) completion: Option<oneshot::Receiver<Message>>,
}

impl Answer {
    /// What the person sees in the end. On a machine that stalls, any answer can be deferred.
    async fn completed(self) -> Message {
        let Some(completion) = self.completion else { return self.message };
        let completed = tokio::time::timeout(GIVE_UP, completion).await;
        completed.ok().and_then(Result::ok).expect("a deferred answer never came")
    }
}

impl Discord {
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
                completion: None,
                is_expired: false,
            },
        );
        world.dispatch(place.guild, "INTERACTION_CREATE", &payload);
        async { tokio::time::timeout(DEADLINE, receiver).await.ok()?.ok() }
    }

    /// `options` is an object. A number too large for an integer option names a person,
    /// `{ "channel": id }` a channel, and `{ "role": id, "mentionable": bool }` a role.
    pub fn command(&self, person: Person, place: Place, name: &str, options: &Value) -> Value {
        let world = self.world();
        let mut resolved = json!({});
        let options = options.as_object().into_iter().flatten().map(|(name, value)| match value {
            Value::Bool(_) => json!({ "name": name, "type": 5, "value": value }),
            Value::Number(id) if id.as_u64() > Some(1000) => {
                let id = id.as_u64().unwrap();
                resolved["users"][id.to_string()] = world.user(id);
                if place.guild.is_some_and(|guild| !world.departed.contains(&(guild, id))) {
                    resolved["members"][id.to_string()] =
                        payloads::partial_member(permission::USUAL);
                }
                json!({ "name": name, "type": 6, "value": id.to_string() })
            }
            Value::Number(_) => json!({ "name": name, "type": 4, "value": value }),
            Value::Object(role) if role.contains_key("role") => {
                let id = value["role"].to_string();
                resolved["roles"][&id] = json!({ "id": id, "mentionable": value["mentionable"] });
                json!({ "name": name, "type": 8, "value": id })
            }
            Value::Object(_) => {
                let id = value["channel"].as_u64().expect("a channel's id");
                resolved["channels"][id.to_string()] = world.channels[&id].resolved_for(person);
                json!({ "name": name, "type": 7, "value": id.to_string() })
            }
            _ => json!({ "name": name, "type": 3, "value": value }),
        });
        let options: Value = options.collect();
        let mut payload = payloads::interaction(person, world.user(person.id), place);
        payload["type"] = 2.into();
        payload["data"] =
            json!({ "id": "1", "name": name, "type": 1, "options": options, "resolved": resolved });
        payload
    }

    pub async fn slash(&self, person: Person, place: Place, name: &str, options: Value) -> Message {
        let answer = self.interact(place, self.command(person, place, name, &options)).await;
        answer.expect("no answer to a command").completed().await
    }

    /// Sends a press at once, on the message as it was when `message` was taken.
    pub fn send_press(
        &self,
        person: Person,
        message: &Message,
        custom_id: &str,
    ) -> impl Future<Output = Option<Answer>> + use<> {
        self.use_component(person, message, json!({ "component_type": 2, "custom_id": custom_id }))
    }

    fn use_component(
        &self,
        person: Person,
        message: &Message,
        data: Value,
    ) -> impl Future<Output = Option<Answer>> + use<> {
        let place = self.world().channels[&message.channel].place;
        let mut payload = payloads::interaction(person, self.world().user(person.id), place);
        payload["type"] = 3.into();
        payload["message"] = message.to_json();
        payload["data"] = data;
        self.interact(place, payload)
    }

    pub fn try_press(
        &self,
        person: Person,
        message: &Message,
        label: &str,
    ) -> impl Future<Output = Option<Answer>> + use<> {
        let labelled = message.buttons().filter(|button| button.label == label && !button.disabled);
        // A letter to write has the same label as a mark.
        let button = labelled.min_by_key(|button| button.is_mark());
        self.send_press(
            person,
            message,
            &button.unwrap_or_else(|| panic!("no {label:?} under {}", message.text)).custom_id,
        )
    }

    pub async fn press(&self, person: Person, message: &Message, label: &str) -> Message {
        self.try_press(person, message, label)
            .await
            .expect("no answer to a press")
            .completed()
            .await
    }

    /// Chooses the option with this value from the message's menu.
    pub async fn select(&self, person: Person, message: &Message, value: &str) -> Message {
        let menu =
            message.menu.as_ref().filter(|menu| !menu.disabled && menu.values().contains(&value));
        let menu = menu.unwrap_or_else(|| panic!("no choice {value:?} under {}", message.text));
        let data = json!({ "component_type": 3, "custom_id": menu.custom_id, "values": [value] });
        let answer = self.use_component(person, message, data).await;
        answer.expect("no answer to a choice").completed().await
    }

    /// The bot is not told, because it does not ask for message events.
    pub fn delete_message(&self, message: &Message) {
        self.world().messages.remove(&message.id);
        self.changed.send_replace(());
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
