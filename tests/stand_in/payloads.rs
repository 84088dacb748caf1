//! Discord's JSON, with the fields that serenity and discord.js need.

use serde_json::{Value, json};

use super::{BOT_ID, Person, Place, permission, world::Channel};

pub const LONG_AGO: &str = "2025-01-01T00:00:00+00:00";
/// People with ids up to this are bots.
const LAST_BOT: u64 = 9999;

pub fn user(id: u64) -> Value {
    // In hexadecimal, so that a search for someone's id does not find their name.
    json!({
        "id": id.to_string(), "username": format!("user{id:x}"), "global_name": format!("Player {id:x}"),
        "discriminator": "0", "avatar": null, "bot": id <= LAST_BOT,
    })
}

/// A member as a command's option gives it.
pub fn partial_member(permissions: u64) -> Value {
    json!({ "roles": [], "joined_at": LONG_AGO, "flags": 0, "permissions": permissions.to_string() })
}

pub fn member(user: Value) -> Value {
    json!({ "user": user, "roles": [], "joined_at": LONG_AGO, "deaf": false, "mute": false, "flags": 0 })
}

pub fn command(mut stored: Value) -> Value {
    stored["application_id"] = BOT_ID.to_string().into();
    stored["version"] = "1".into();
    stored
}

pub fn guild(id: u64, channels: &[u64]) -> Value {
    let channel = |channel: &u64| json!({ "id": channel.to_string(), "type": 0, "name": "games", "position": 0, "permission_overwrites": [] });
    let everyone = json!({
        "id": id.to_string(), "name": "@everyone", "permissions": permission::USUAL.to_string(), "position": 0,
        "color": 0, "colors": { "primary_color": 0 }, "hoist": false, "managed": false, "mentionable": false, "flags": 0,
    });
    json!({
        "id": id.to_string(), "name": "Game night", "owner_id": "1", "preferred_locale": "en-US", "joined_at": LONG_AGO,
        "channels": channels.iter().map(channel).collect::<Value>(), "roles": [everyone], "members": [member(user(BOT_ID))],
        "verification_level": 0, "default_message_notifications": 0, "explicit_content_filter": 0, "mfa_level": 0,
        "nsfw_level": 0, "premium_tier": 0, "system_channel_flags": 0, "premium_progress_bar_enabled": false,
        "large": false, "unavailable": false, "member_count": 1, "emojis": [], "stickers": [], "features": [],
        "threads": [], "voice_states": [], "presences": [], "stage_instances": [], "guild_scheduled_events": [],
    })
}

/// An interaction, less its id, token, type and data.
pub fn interaction(person: Person, user: Value, place: Place) -> Value {
    let guild_id = place.guild.map(|guild| guild.to_string());
    let owners = match place.has_bot {
        true => json!({ "0": guild_id.as_deref().unwrap_or("0") }),
        false => json!({ "1": person.id.to_string() }),
    };
    let mut payload = json!({
        "application_id": BOT_ID.to_string(), "version": 1, "locale": person.locale, "entitlements": [],
        "channel_id": place.channel.to_string(), "channel": { "id": place.channel.to_string(), "type": place.kind },
        "app_permissions": place.permissions.to_string(), "authorizing_integration_owners": owners,
        "attachment_size_limit": 10 << 20,
    });
    if let Some(guild_id) = guild_id {
        payload["guild_id"] = guild_id.into();
        payload["guild_locale"] = place.locale.into();
        payload["member"] = member(user);
        payload["member"]["permissions"] = person.permissions.to_string().into();
        payload["context"] = 0.into();
    } else {
        payload["user"] = user;
        payload["context"] = if place.has_bot { 1 } else { 2 }.into();
    }
    payload
}

impl Channel {
    /// Its overwrite turns the server's usual permissions into the bot's own here.
    pub(super) fn to_json(&self) -> Value {
        let Place { guild, channel, kind, permissions, .. } = self.place;
        let overwrite = json!({
            "id": BOT_ID.to_string(), "type": 1, "allow": permissions.to_string(),
            "deny": (permission::USUAL & !permissions).to_string(),
        });
        let mut payload = json!({
            "id": channel.to_string(), "guild_id": guild.map(|id| id.to_string()), "type": kind,
            "name": "games", "position": 0, "permission_overwrites": [overwrite],
        });
        if let Some(thread) = &self.thread {
            payload["name"] = thread.name.as_str().into();
            payload["owner_id"] = BOT_ID.to_string().into();
            payload["message_count"] = self.messages.len().into();
            payload["parent_id"] = thread.parent.to_string().into();
            payload["thread_metadata"] = json!({
                "archived": thread.archived, "auto_archive_duration": 10080, "archive_timestamp": LONG_AGO, "locked": false,
            });
        } else if self.place.is_thread() {
            // Every thread has a parent, and a test that makes one names none.
            payload["parent_id"] = payload["id"].clone();
        }
        payload
    }

    /// The channel as a command's option gives it.
    pub(super) fn resolved_for(&self, invoker: Person) -> Value {
        let mut payload = self.to_json();
        payload.as_object_mut().unwrap().remove("permission_overwrites");
        payload["permissions"] = invoker.permissions.to_string().into();
        if self.place.has_bot {
            payload["app_permissions"] = self.place.permissions.to_string().into();
        }
        payload
    }
}
