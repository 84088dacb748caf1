//! Discord's JSON, with the fields that serenity and discord.js need.

use serde_json::{Value, json};

use super::{BOT_ID, Person, Place, permission};

pub const LONG_AGO: &str = "2025-01-01T00:00:00+00:00";
/// People with ids up to this are bots.
const LAST_BOT: u64 = 9999;

pub fn user(id: u64) -> Value {
    json!({ "id": id.to_string(), "username": "someone", "discriminator": "0", "avatar": null, "bot": id <= LAST_BOT })
}

pub fn member(id: u64, permissions: u64) -> Value {
    json!({
        "user": user(id), "roles": [], "joined_at": LONG_AGO, "deaf": false, "mute": false, "flags": 0,
        "permissions": permissions.to_string(),
    })
}

pub fn guild(id: u64, channels: &[u64]) -> Value {
    let channel = |channel: &u64| json!({ "id": channel.to_string(), "type": 0, "name": "games", "position": 0, "permission_overwrites": [] });
    let everyone = json!({
        "id": id.to_string(), "name": "@everyone", "permissions": permission::USUAL.to_string(), "position": 0,
        "color": 0, "colors": { "primary_color": 0 }, "hoist": false, "managed": false, "mentionable": false, "flags": 0,
    });
    json!({
        "id": id.to_string(), "name": "Game night", "owner_id": "1", "preferred_locale": "en-US", "joined_at": LONG_AGO,
        "channels": channels.iter().map(channel).collect::<Value>(), "roles": [everyone], "members": [member(BOT_ID, 0)],
        "verification_level": 0, "default_message_notifications": 0, "explicit_content_filter": 0, "mfa_level": 0,
        "nsfw_level": 0, "premium_tier": 0, "system_channel_flags": 0, "premium_progress_bar_enabled": false,
        "large": false, "unavailable": false, "member_count": 1, "emojis": [], "stickers": [], "features": [],
        "threads": [], "voice_states": [], "presences": [], "stage_instances": [], "guild_scheduled_events": [],
    })
}

/// An interaction, less its id, token, type and data.
pub fn interaction(person: Person, place: Place) -> Value {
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
        payload["member"] = member(person.id, person.permissions);
        payload["context"] = 0.into();
    } else {
        payload["user"] = user(person.id);
        payload["context"] = if place.has_bot { 1 } else { 2 }.into();
    }
    payload
}
