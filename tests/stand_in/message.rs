//! Messages, and the limits that Discord puts on them.

use std::collections::HashSet;

use serde_json::{Value, json};

use super::{BOT_ID, Button, Menu, components, payloads, rest::Upload};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Message {
    pub id: u64,
    pub channel: u64,
    pub is_private: bool,
    pub text: String,
    /// Everyone who is both named in the text and allowed, whether or not they were notified.
    pub mentions: Vec<u64>,
    /// The rows of buttons. The menu's row is not among them.
    pub rows: Vec<Vec<Button>>,
    pub menu: Option<Menu>,
    pub file: Option<Vec<u8>>,
    pub file_name: String,
    pub alt_text: String,
    pub has_bot_reaction: bool,
    /// Whether it has ever offered a review. An edit that was overtaken can show its game in play
    /// again for a moment.
    pub has_ended: bool,
}

impl Button {
    pub fn is_mark(&self) -> bool {
        self.custom_id.contains(":taken:")
    }
}

impl Message {
    /// Lays a request's fields over the message, or says which limit they break.
    pub(super) fn edit(
        &mut self,
        Upload { body, file }: Upload,
        custom_emoji: &HashSet<String>,
    ) -> Result<(), String> {
        if let Some(text) = body["content"].as_str() {
            self.text = text.into();
            self.mentions = mentions(text, &body["allowed_mentions"]);
        }
        if let Some(rows) = body["components"].as_array() {
            (self.rows, self.menu) = components::read(rows, custom_emoji)?;
            self.has_ended |= self.has_button("Review");
        }
        let listed = &body["attachments"];
        if let Some((name, bytes)) = file {
            self.file = Some(bytes);
            self.file_name = listed[0]["filename"].as_str().map_or(name, String::from);
            self.alt_text = listed[0]["description"].as_str().unwrap_or_default().into();
        } else if listed.as_array().is_some_and(Vec::is_empty) {
            (self.file, self.file_name, self.alt_text) = Default::default();
        }
        components::check([
            (self.text.chars().count() > 2000, "the content is too long"),
            (self.alt_text.chars().count() > 1024, "the alt text is too long"),
            (self.file.is_none() && !listed[0].is_null(), "an attachment has no file"),
        ])
    }

    pub fn buttons(&self) -> impl Iterator<Item = &Button> {
        self.rows.iter().flatten()
    }

    pub fn has_button(&self, label: &str) -> bool {
        self.buttons().any(|button| button.label == label && !button.disabled)
    }

    /// The buttons of the square grid, if there is one.
    pub fn grid(&self) -> Vec<&Button> {
        let size = self.rows.first().map_or(0, Vec::len);
        let is_square = size >= 3 && self.rows.len() >= size;
        self.buttons().take(if is_square { size * size } else { 0 }).collect()
    }

    pub fn free_squares(&self) -> Vec<&Button> {
        self.grid().into_iter().filter(|button| !button.disabled && !button.is_mark()).collect()
    }

    /// The grid from the top left, as `X`, `O` and `.`.
    pub fn marks(&self) -> String {
        let mark = |button: &Button| match button.label.as_str() {
            "X" => 'X',
            "O" => 'O',
            _ => '.',
        };
        self.grid().into_iter().map(mark).collect()
    }

    pub fn to_json(&self) -> Value {
        let mut rows =
            Vec::from_iter(self.rows.iter().map(|row| json!({ "type": 1, "components": row })));
        if let Some(menu) = &self.menu {
            rows.insert(menu.row, json!({ "type": 1, "components": [menu] }));
        }
        let attachments = Vec::from_iter(self.file.iter().map(|file| {
            json!({ "id": self.id.to_string(), "filename": self.file_name, "size": file.len(), "url": "", "proxy_url": "" })
        }));
        json!({
            "id": self.id.to_string(), "channel_id": self.channel.to_string(), "author": payloads::user(BOT_ID),
            "type": 0, "content": self.text, "components": rows, "flags": u8::from(self.is_private) << 6,
            "timestamp": payloads::LONG_AGO, "edited_timestamp": null, "tts": false, "pinned": false,
            "mention_everyone": false, "mentions": [], "mention_roles": [], "attachments": attachments, "embeds": [],
        })
    }
}

/// With no `allowed` at all, everyone named is mentioned.
fn mentions(text: &str, allowed: &Value) -> Vec<u64> {
    let lists = |list: &str, item: &str| {
        allowed[list].as_array().is_some_and(|list| list.contains(&json!(item)))
    };
    let named = text.split("<@").skip(1).filter_map(|rest| Some(rest.split_once('>')?.0));
    let mut seen = HashSet::new();
    named
        .filter(|id| allowed.is_null() || lists("parse", "users") || lists("users", id))
        .filter_map(|id| id.parse().ok())
        .filter(|&id| seen.insert(id))
        .collect()
}
