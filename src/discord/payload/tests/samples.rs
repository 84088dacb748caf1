//! One payload of each kind that the bot reads, with the fields that Discord documents for it.

use std::fmt::Debug;

use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use serenity::all::Event as Parsed;

use crate::discord::{
    account::{Application, Gateway, User},
    payload::{Identified, answers::*, events::Event, read},
};

const LONG_AGO: &str = "2025-01-01T00:00:00+00:00";
const HASH: &str = "0123456789abcdef0123456789abcdef";

pub struct Sample {
    pub payload: Value,
    /// JSON pointers, less their first slash.
    used: String,
    /// What the bot makes of such a payload.
    pub read: Box<dyn Fn(&Value) -> String>,
}

impl Sample {
    pub fn used(&self) -> impl Iterator<Item = String> {
        self.used.split_whitespace().map(|field| format!("/{field}"))
    }
}

fn event(kind: &'static str, payload: Value, used: &str) -> Sample {
    let parse = move |payload: &Value| {
        serde_json::from_value::<Parsed>(json!({ "t": kind, "d": payload })).unwrap()
    };
    // So the whole payload comes in as serenity's type, and most changed ones as its unknown event.
    assert!(!matches!(parse(&payload), Parsed::Unknown(_)), "serenity refuses {payload}");
    let read = move |payload: &Value| match Event::read(parse(payload)) {
        Event::Ready(ready) => format!("{:?} {:?}", ready.guilds, ready.resume_gateway_url),
        other => format!("{other:?}"),
    };
    Sample { payload, used: used.into(), read: Box::new(read) }
}

fn answer<T: DeserializeOwned + Debug>(payload: Value, used: &str) -> Sample {
    let read =
        |payload: &Value| format!("{:?}", read::<T>(payload.to_string().as_bytes(), String::new));
    Sample { payload, used: used.into(), read: Box::new(read) }
}

/// The fields of both.
fn with(mut payload: Value, more: Value) -> Value {
    payload.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    payload
}

fn user(id: &str) -> Value {
    json!({
        "id": id, "username": "ann", "global_name": "Ann", "discriminator": "0", "avatar": HASH,
        "bot": true, "system": false, "banner": null, "accent_color": 255, "public_flags": 64,
        "avatar_decoration_data": { "asset": HASH, "sku_id": "5" },
        "primary_guild": { "identity_guild_id": "6", "identity_enabled": true, "tag": "SOS", "badge": HASH },
    })
}

fn partial_member() -> Value {
    json!({
        "nick": "Annie", "roles": ["31"], "permissions": "2048", "joined_at": LONG_AGO, "flags": 0,
        "avatar": null, "premium_since": null, "pending": false, "communication_disabled_until": null,
    })
}

fn member() -> Value {
    with(partial_member(), json!({ "user": user("21"), "deaf": false, "mute": false }))
}

fn channel() -> Value {
    json!({
        "id": "12", "guild_id": "11", "type": 0, "name": "games", "parent_id": "13", "position": 3,
        "topic": null, "nsfw": false, "flags": 0, "rate_limit_per_user": 0, "last_message_id": "40",
        "permission_overwrites": [{ "id": "31", "type": 0, "allow": "2048", "deny": "64" }],
    })
}

fn thread() -> Value {
    with(
        channel(),
        json!({
            "type": 11, "owner_id": "42", "message_count": 2, "member_count": 1, "total_message_sent": 2,
            "member": { "id": "12", "user_id": "42", "join_timestamp": LONG_AGO, "flags": 0 },
            "thread_metadata": { "archived": true, "locked": true, "auto_archive_duration": 60, "archive_timestamp": LONG_AGO },
        }),
    )
}

fn message() -> Value {
    let button = json!({ "type": 2, "id": 2, "style": 2, "label": "5", "custom_id": "ours", "emoji": { "name": "❌" } });
    json!({
        "id": "40", "channel_id": "12", "type": 20, "flags": 64, "content": "Your move", "author": user("42"),
        "timestamp": LONG_AGO, "edited_timestamp": null, "tts": false, "pinned": false, "webhook_id": "42",
        "mention_everyone": false, "mentions": [user("21")], "mention_roles": [], "application_id": "42",
        "attachments": [{ "id": "41", "filename": "board.png", "size": 9, "url": "u", "proxy_url": "p" }],
        "embeds": [], "components": [{ "type": 1, "id": 1, "components": [button] }], "position": 0,
        "message_reference": { "type": 0, "channel_id": "14", "guild_id": "11" },
    })
}

fn server() -> Value {
    let role = json!({
        "id": "31", "name": "Gamers", "permissions": "1024", "position": 1, "color": 0, "flags": 0,
        "colors": { "primary_color": 0 }, "hoist": false, "managed": false, "mentionable": true,
    });
    json!({
        "id": "11", "unavailable": false, "name": "Club", "owner_id": "21", "preferred_locale": "tr",
        "icon": HASH, "afk_timeout": 300, "joined_at": LONG_AGO, "large": false, "member_count": 2,
        "verification_level": 0, "default_message_notifications": 0, "explicit_content_filter": 0,
        "mfa_level": 0, "nsfw_level": 0, "premium_tier": 0, "system_channel_flags": 0,
        "premium_progress_bar_enabled": false, "features": ["COMMUNITY"], "emojis": [], "stickers": [],
        "roles": [role], "members": [member()], "channels": [channel()], "threads": [thread()],
        "voice_states": [], "presences": [], "stage_instances": [], "guild_scheduled_events": [],
    })
}

fn interaction(more: Value, more_used: &str) -> Sample {
    let common = json!({
        "id": "50", "token": "t", "application_id": "42", "version": 1, "locale": "tr", "channel_id": "12",
        "channel": channel(), "app_permissions": "2048", "authorizing_integration_owners": { "0": "11" },
        "context": 0, "attachment_size_limit": 1000,
        "entitlements": [{ "id": "7", "sku_id": "5", "application_id": "42", "type": 8, "deleted": false }],
    });
    let common_used = "id token type locale channel_id channel/type app_permissions
        authorizing_integration_owners/0 context attachment_size_limit";
    event("INTERACTION_CREATE", with(common, more), &format!("{common_used} {more_used}"))
}

fn in_server(more: Value, more_used: &str) -> Sample {
    let place = json!({
        "guild_id": "11", "guild_locale": "de", "member": member(),
        "guild": { "id": "11", "locale": "de", "features": [] },
    });
    let used = "guild_id guild_locale member/nick member/permissions member/user/id
        member/user/username member/user/global_name";
    interaction(with(place, more), &format!("{used} {more_used}"))
}

fn interactions() -> Vec<Sample> {
    let options = json!([
        { "name": "opponent", "type": 6, "value": "22" },
        { "name": "puzzle_channel", "type": 7, "value": "12" },
        { "name": "game", "type": 3, "value": "sos3" },
        { "name": "best_of", "type": 4, "value": 3 },
        { "name": "open", "type": 5, "value": true },
    ]);
    let resolved = json!({
        "users": { "22": user("22") }, "members": { "22": partial_member() },
        "roles": { "31": server()["roles"][0] },
        "channels": { "12": with(channel(), json!({ "permissions": "1024" })) },
    });
    let command = json!({ "id": "60", "type": 1, "name": "tictactoe", "options": options, "resolved": resolved });
    let each_option = (0..5).map(|n| format!("data/options/{n}/name data/options/{n}/value "));
    let command_used = String::from_iter(each_option)
        + "data/name data/resolved/users/22/bot data/resolved/members/22 data/resolved/channels/12/permissions
            data/resolved/roles/31/mentionable";
    let press = json!({ "id": 2, "component_type": 2, "custom_id": "ours" });
    let choice = json!({ "id": 2, "component_type": 3, "custom_id": "ours", "values": ["sos3"] });
    let on_user = json!({ "id": "60", "type": 2, "name": "Play", "target_id": "22", "resolved": { "users": { "22": user("22") } } });
    let typed = json!([{ "name": "timezone", "type": 3, "value": "ist", "focused": true }]);
    let typing = json!({ "id": "60", "type": 1, "name": "settings", "options": typed });
    vec![
        in_server(json!({ "type": 2, "data": command }), &command_used),
        in_server(
            json!({ "type": 3, "data": press, "message": message() }),
            "data/custom_id message/id message/flags",
        ),
        in_server(
            json!({ "type": 4, "data": typing }),
            "data/name data/options/0/name data/options/0/value",
        ),
        in_server(
            json!({ "type": 2, "data": on_user }),
            "data/name data/target_id data/resolved/users/22/bot",
        ),
        interaction(
            json!({ "type": 3, "data": choice, "message": message(), "user": user("21") }),
            "data/custom_id data/values message/id message/flags user/id user/username user/global_name",
        ),
    ]
}

fn other_events() -> Vec<Sample> {
    let of_thread =
        "id parent_id owner_id name message_count thread_metadata/archived thread_metadata/locked";
    let in_list =
        String::from_iter(of_thread.split(' ').map(|field| format!(" threads/0/{field}")));
    let ready = json!({
        "v": 10, "user": user("42"), "guilds": [{ "id": "11", "unavailable": true }], "session_id": "s",
        "shard": [0, 1], "resume_gateway_url": "wss://resume", "application": { "id": "42", "flags": 0 },
    });
    let reaction = json!({
        "user_id": "21", "channel_id": "12", "message_id": "40", "guild_id": "11", "member": member(),
        "message_author_id": "42", "emoji": { "id": null, "name": "🔄" }, "burst": false, "burst_colors": [], "type": 0,
    });
    vec![
        event("READY", ready, "guilds/0/id resume_gateway_url"),
        event("GUILD_CREATE", server(), &format!("id unavailable {in_list}")),
        event(
            "GUILD_DELETE",
            json!({ "id": "11", "unavailable": true, "geo_restricted": false }),
            "id unavailable",
        ),
        event("THREAD_CREATE", thread(), of_thread),
        event("THREAD_UPDATE", thread(), of_thread),
        event(
            "THREAD_DELETE",
            json!({ "id": "12", "guild_id": "11", "parent_id": "13", "type": 11 }),
            "id",
        ),
        event("CHANNEL_DELETE", channel(), "id"),
        event(
            "MESSAGE_REACTION_ADD",
            reaction,
            "user_id message_id guild_id message_author_id emoji/name",
        ),
    ]
}

fn answers() -> Vec<Sample> {
    let callback = json!({
        "interaction": { "id": "50", "type": 2, "response_message_id": "40", "response_message_loading": false },
        "resource": { "type": 4, "message": message() },
    });
    let limit = json!({ "total": 1000, "remaining": 7, "reset_after": 5, "max_concurrency": 16 });
    let application = json!({
        "id": "42", "name": "SOS", "icon": HASH, "description": "", "flags": 0, "verify_key": HASH,
        "owner": user("21"), "team": null, "bot_public": true, "bot_require_code_grant": false,
        "approximate_guild_count": 3, "privacy_policy_url": "https://p", "interactions_endpoint_url": "https://i",
    });
    vec![
        answer::<Callback>(
            callback,
            "resource/message/id resource/message/flags resource/message/content",
        ),
        answer::<SentMessage>(message(), "id flags content"),
        answer::<Identified>(message(), "id"),
        answer::<Identified>(thread(), "id"),
        answer::<Vec<FoundMessage>>(
            json!([message()]),
            "0/id 0/content 0/components/0/components/0/custom_id",
        ),
        answer::<Vec<Notice>>(json!([message()]), "0/id 0/type 0/message_reference/channel_id"),
        answer::<Lockable>(thread(), "thread_metadata/locked"),
        answer::<ServerChannel>(
            channel(),
            "guild_id type parent_id permission_overwrites/0/id permission_overwrites/0/allow permission_overwrites/0/deny",
        ),
        answer::<ServerRoles>(server(), "roles/0/id roles/0/permissions"),
        answer::<MemberRoles>(member(), "roles"),
        answer::<MemberName>(member(), "nick user/global_name user/username"),
        answer::<UserName>(user("21"), "global_name username"),
        answer::<User>(user("42"), "id username"),
        answer::<Gateway>(
            json!({ "url": "wss://g", "shards": 2, "session_start_limit": limit, "region": "eu" }),
            "url shards session_start_limit/total session_start_limit/remaining
            session_start_limit/reset_after session_start_limit/max_concurrency",
        ),
        answer::<Application>(
            application,
            "id bot_public bot_require_code_grant approximate_guild_count privacy_policy_url interactions_endpoint_url",
        ),
    ]
}

/// The first is a command, and the second a press.
pub fn samples() -> Vec<Sample> {
    [interactions(), other_events(), answers()].into_iter().flatten().collect()
}
