//! A screen as Discord's JSON.

use serde_json::{Value, json};
use serenity::{
    all::{CreateAttachment, ReactionType},
    http::{LightMethod, Multipart, MultipartUpload, Request, Route},
};

use crate::{
    table::MessageId,
    view::{
        Button, Screen, Tone,
        limits::{self, clip},
    },
};

pub const EPHEMERAL: u32 = 1 << 6;

pub fn message(screen: &Screen) -> Value {
    let row = |row: &Vec<Button>| json!({ "type": 1, "components": row.iter().map(button).collect::<Value>() });
    let mut message = json!({
        "content": clip(&screen.text, limits::TEXT),
        "components": screen.rows.iter().map(row).collect::<Value>(),
        "allowed_mentions": { "parse": [] },
    });
    if let Some(user) = screen.ping {
        message["allowed_mentions"]["users"] = json!([user.to_string()]);
    }
    if let Some(file) = &screen.file {
        message["attachments"] = json!([{ "id": "0", "filename": file.name }]);
        if let Some(alt_text) = &file.alt_text {
            message["attachments"][0]["description"] = clip(alt_text, limits::ALT_TEXT).into();
        }
    }
    message
}

fn button(button: &Button) -> Value {
    let style = match button.tone {
        Tone::Blue => 1,
        Tone::Plain => 2,
        Tone::Green => 3,
        Tone::Red => 4,
    };
    let mut json = json!({ "type": 2, "style": style, "custom_id": button.control.to_string(), "disabled": !button.enabled });
    if let Some(label) = &button.label {
        json["label"] = clip(label, limits::LABEL).into();
    }
    if let Some(emoji) = &button.emoji {
        json["emoji"] = match ReactionType::try_from(emoji.as_str()) {
            Ok(ReactionType::Custom { animated, id, name }) => {
                json!({ "id": id, "name": name, "animated": animated })
            }
            _ => json!({ "name": emoji }),
        };
    }
    json
}

pub fn json_request<'a>(route: Route<'a>, method: LightMethod, body: &Value) -> Request<'a> {
    Request::new(route, method).body(Some(body.to_string().into_bytes()))
}

/// `body` holds the screen's `message`; the screen's file, if it has one, goes beside it.
pub fn request<'a>(
    route: Route<'a>,
    method: LightMethod,
    body: &Value,
    screen: &Screen,
) -> Request<'a> {
    let Some(file) = &screen.file else { return json_request(route, method, body) };
    Request::new(route, method).multipart(Some(Multipart {
        upload: MultipartUpload::Attachments(vec![CreateAttachment::bytes(
            file.bytes.clone(),
            file.name,
        )]),
        fields: Vec::new(),
        payload_json: Some(body.to_string()),
    }))
}

pub fn message_id(message: &Value) -> Option<MessageId> {
    message["id"].as_str()?.parse().ok()
}

/// Whether a message on Discord is this screen, judged by its first button.
pub fn shows(message: &Value, screen: &Screen) -> bool {
    let own =
        screen.rows.first().and_then(|row| row.first()).map(|button| button.control.to_string());
    own.is_some_and(|own| message["components"][0]["components"][0]["custom_id"] == own)
}
