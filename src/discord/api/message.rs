//! A screen as Discord's JSON.

use serde::Serialize;
use serde_json::{Value, json};
use serenity::{
    all::CreateAttachment,
    http::{LightMethod, Multipart, MultipartUpload, Request, Route},
};

use super::{Call, RequestClass};
use crate::{
    model::{ChannelId, UserId},
    view::{
        Button, File, Mentions, Menu, Screen, Tone,
        limits::{self, clip},
    },
};

pub const EPHEMERAL: u32 = 1 << 6;
const SUPPRESS_NOTIFICATIONS: u32 = 1 << 12;

pub fn is_ephemeral(flags: Option<u64>) -> bool {
    flags.is_some_and(|flags| flags & u64::from(EPHEMERAL) != 0)
}

/// Typed rather than built as a `Value`, which cost a tenth of each press.
#[derive(Serialize)]
pub struct Message<'a> {
    content: &'a str,
    components: Vec<Row<'a>>,
    allowed_mentions: AllowedMentions,
    /// Always sent, since an edit without the list may keep the old file.
    attachments: Vec<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    flags: Option<u32>,
}

#[derive(Serialize)]
struct AllowedMentions {
    parse: &'static [&'static str],
    users: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    roles: Option<[String; 1]>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Row<'a> {
    Buttons { r#type: u8, components: Vec<Component<'a>> },
    Menu(Value),
}

#[derive(Serialize)]
struct Component<'a> {
    r#type: u8,
    style: u8,
    custom_id: String,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    disabled: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    label: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    emoji: Option<Value>,
}

/// A server's own emoji. serenity's parser for these panics on text that is not ASCII.
#[derive(Serialize)]
pub struct CustomEmoji<'a> {
    pub id: &'a str,
    name: &'a str,
    animated: bool,
}

impl<'a> CustomEmoji<'a> {
    /// Reads `<:name:id>` or `<a:name:id>`.
    pub fn parse(text: &'a str) -> Option<Self> {
        let (kind, rest) = text.strip_prefix('<')?.strip_suffix('>')?.split_once(':')?;
        let (name, id) = rest.split_once(':')?;
        let is_name = (2..=32).contains(&name.len())
            && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
        let is_id = id.parse::<std::num::NonZeroU64>().is_ok_and(|number| number.to_string() == id);
        (matches!(kind, "" | "a") && is_name && is_id).then_some(Self {
            id,
            name,
            animated: kind == "a",
        })
    }
}

/// The first answer to an interaction.
#[derive(Serialize)]
pub struct Callback<'a> {
    pub r#type: u8,
    pub data: Message<'a>,
}

/// For an edit, which notifies nobody.
pub fn message(screen: &Screen) -> Message<'_> {
    let rows = screen
        .rows
        .iter()
        .map(|row| Row::Buttons { r#type: 1, components: row.iter().map(component).collect() });
    let mut users: Vec<_> = match &screen.mentions {
        Mentions::Silent => mentioned(&screen.text).collect(),
        Mentions::Only(users) => users.clone(),
        Mentions::Role(_) | Mentions::Everyone => Vec::new(),
    };
    users.sort_unstable();
    users.dedup();
    Message {
        content: clip(&screen.text, limits::TEXT),
        components: rows.chain(screen.menu.as_ref().map(menu)).collect(),
        allowed_mentions: AllowedMentions {
            parse: if screen.mentions == Mentions::Everyone { &["everyone"] } else { &[] },
            roles: match screen.mentions {
                Mentions::Role(role) => Some([role.to_string()]),
                _ => None,
            },
            users: users.iter().map(ToString::to_string).collect(),
        },
        attachments: screen.file.iter().map(attachment).collect(),
        flags: None,
    }
}

pub fn new_message(screen: &Screen, is_private: bool) -> Message<'_> {
    let message = message(screen);
    let is_silent =
        screen.mentions == Mentions::Silent && !message.allowed_mentions.users.is_empty();
    let flags =
        if is_private { EPHEMERAL } else { 0 } | if is_silent { SUPPRESS_NOTIFICATIONS } else { 0 };
    Message { flags: Some(flags).filter(|&flags| flags != 0), ..message }
}

fn mentioned(text: &str) -> impl Iterator<Item = UserId> {
    text.split("<@").skip(1).filter_map(|rest| rest.split_once('>')?.0.parse().ok())
}

fn menu(menu: &Menu) -> Row<'_> {
    let option = |(value, label): &(&str, String)| json!({ "value": value, "label": clip(label, limits::DESCRIPTION) });
    let menu = json!({
        "type": 3,
        "custom_id": menu.control.to_string(),
        "placeholder": clip(&menu.placeholder, limits::DESCRIPTION),
        "options": menu.options.iter().map(option).collect::<Value>(),
    });
    Row::Menu(json!({ "type": 1, "components": [menu] }))
}

fn attachment(file: &File) -> Value {
    let mut attachment = json!({ "id": "0", "filename": file.name });
    if let Some(text) = &file.alt_text {
        attachment["description"] = clip(text, limits::ALT_TEXT).into();
    }
    attachment
}

fn component(button: &Button) -> Component<'_> {
    Component {
        r#type: 2,
        style: match button.tone {
            Tone::Blue => 1,
            Tone::Plain => 2,
            Tone::Green => 3,
            Tone::Red => 4,
        },
        custom_id: button.control.to_string(),
        disabled: !button.enabled,
        label: button.label.as_deref().map(|label| clip(label, limits::LABEL)),
        emoji: button.emoji.as_deref().map(|emoji| {
            CustomEmoji::parse(emoji)
                .map_or_else(|| json!({ "name": emoji }), |custom| json!(custom))
        }),
    }
}

pub fn json_request<'a>(
    route: Route<'a>,
    method: LightMethod,
    body: &impl Serialize,
) -> Request<'a> {
    Request::new(route, method).body(serde_json::to_vec(body).ok())
}

/// `body` holds the screen's `message`; the screen's file, if it has one, goes beside it.
pub fn request<'a>(
    route: Route<'a>,
    method: LightMethod,
    body: &impl Serialize,
    screen: &Screen,
) -> Request<'a> {
    let Some(file) = &screen.file else { return json_request(route, method, body) };
    Request::new(route, method).multipart(Some(Multipart {
        upload: MultipartUpload::Attachments(vec![CreateAttachment::bytes(
            file.bytes.clone(),
            file.name,
        )]),
        fields: Vec::new(),
        payload_json: serde_json::to_string(body).ok(),
    }))
}

/// A message of the bot's own. For a few minutes Discord posts nothing new for a repeated `nonce`.
pub fn post(channel: ChannelId, screen: &Screen, nonce: &str) -> Call<'static> {
    let mut body = json!(new_message(screen, false));
    body["nonce"] = nonce.into();
    body["enforce_nonce"] = true.into();
    let route = Route::ChannelMessages { channel_id: channel.0.into() };
    Call {
        is_repeatable: false,
        ..Call::new("post", RequestClass::Bot, request(route, LightMethod::Post, &body, screen))
    }
}
