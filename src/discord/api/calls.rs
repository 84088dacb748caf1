//! The bot's own requests that carry no screen.

use serde_json::json;
use serenity::{
    all::ChannelType,
    http::{LightMethod, Request, Route},
};

use super::{Call, RequestClass, message::json_request};
use crate::model::{ChannelId, MessageId};

const PLAY_AGAIN_IN_A_URL: &str = "%F0%9F%94%84";
const ARCHIVE_AFTER_MINUTES: u32 = 10_080;

pub fn channel_route(channel: ChannelId) -> Route<'static> {
    Route::Channel { channel_id: channel.0.into() }
}

pub fn message_route(channel: ChannelId, message: MessageId) -> Route<'static> {
    Route::ChannelMessage { channel_id: channel.0.into(), message_id: message.0.into() }
}

pub fn get<'a>(name: &'static str, route: Route<'a>) -> Call<'a> {
    Call::new(name, RequestClass::Bot, Request::new(route, LightMethod::Get))
}

pub fn delete(route: Route<'_>) -> Call<'_> {
    Call::new("delete", RequestClass::Bot, Request::new(route, LightMethod::Delete))
}

pub fn latest_messages(channel: ChannelId) -> Call<'static> {
    let request =
        Request::new(Route::ChannelMessages { channel_id: channel.0.into() }, LightMethod::Get);
    Call::new("find", RequestClass::Bot, request.params(Some(vec![("limit", "50".into())])))
}

/// Adds the bot's own 🔄, or takes it off.
pub fn offer_play_again(channel: ChannelId, message: MessageId, is_offered: bool) -> Call<'static> {
    let route = Route::ChannelMessageReactionMe {
        channel_id: channel.0.into(),
        message_id: message.0.into(),
        reaction: PLAY_AGAIN_IN_A_URL,
    };
    let method = if is_offered { LightMethod::Put } else { LightMethod::Delete };
    Call::new("react", RequestClass::Reaction, Request::new(route, method))
}

pub fn open_thread(parent: ChannelId, name: &str) -> Call<'static> {
    let route = Route::ChannelThreads { channel_id: parent.0.into() };
    let body = json!({
        "name": name,
        "type": ChannelType::PublicThread,
        "auto_archive_duration": ARCHIVE_AFTER_MINUTES,
    });
    Call::new("thread", RequestClass::Bot, json_request(route, LightMethod::Post, &body)).once()
}

pub fn archive(thread: ChannelId) -> Call<'static> {
    let body = json!({ "archived": true });
    Call::new(
        "thread",
        RequestClass::Bot,
        json_request(channel_route(thread), LightMethod::Patch, &body),
    )
}
