//! Messages, and the limits that Discord puts on them.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{BOT_ID, payloads};

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct Button {
    #[serde(rename = "type")]
    kind: u8,
    pub style: u8,
    pub custom_id: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub label: String,
    #[serde(default, skip_serializing_if = "Value::is_null")]
    pub emoji: Value,
    #[serde(default)]
    pub disabled: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Message {
    pub id: u64,
    pub channel: u64,
    pub is_private: bool,
    pub text: String,
    pub rows: Vec<Vec<Button>>,
    pub file: Option<Vec<u8>>,
    pub alt_text: String,
    pub has_bot_reaction: bool,
}

impl Message {
    /// Lays a request's fields over the message, or says which limit they break.
    pub fn edit(
        &mut self,
        body: &Value,
        file: Option<Vec<u8>>,
        custom_emoji: &HashSet<String>,
    ) -> Result<(), String> {
        if let Some(text) = body["content"].as_str() {
            self.text = text.into();
        }
        if let Some(rows) = body["components"].as_array() {
            let row = |row: &Value| {
                Vec::deserialize(&row["components"]).map_err(|error| error.to_string())
            };
            self.rows = rows.iter().map(row).collect::<Result<_, _>>()?;
        }
        self.alt_text = body["attachments"][0]["description"].as_str().unwrap_or_default().into();
        self.file = file;
        let ids: HashSet<_> = self.buttons().map(|button| &button.custom_id).collect();
        let is_unknown = |button: &Button| {
            button.emoji["id"].as_str().is_some_and(|id| !custom_emoji.contains(id))
        };
        let rules = [
            (self.text.chars().count() > 2000, "the content is too long"),
            (self.alt_text.chars().count() > 1024, "the alt text is too long"),
            (self.rows.len() > 5, "too many rows"),
            (
                self.rows.iter().any(|row| !(1..=5).contains(&row.len())),
                "a row holds 1 to 5 buttons",
            ),
            (ids.len() < self.buttons().count(), "a custom_id repeats"),
            (ids.iter().any(|id| !(1..=100).contains(&id.len())), "a custom_id is 1 to 100 long"),
            (self.buttons().any(|button| button.label.chars().count() > 80), "a label is too long"),
            (
                self.buttons().any(|button| button.label.is_empty() && button.emoji.is_null()),
                "a button is blank",
            ),
            (self.buttons().any(is_unknown), "invalid emoji"),
        ];
        rules
            .iter()
            .find(|(is_broken, _)| *is_broken)
            .map_or(Ok(()), |(_, why)| Err(why.to_string()))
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
        self.grid().into_iter().filter(|button| !button.disabled).collect()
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
        let rows = self.rows.iter().map(|row| json!({ "type": 1, "components": row }));
        json!({
            "id": self.id.to_string(), "channel_id": self.channel.to_string(), "author": payloads::user(BOT_ID),
            "type": 0, "content": self.text, "components": rows.collect::<Value>(), "flags": u8::from(self.is_private) << 6,
            "timestamp": payloads::LONG_AGO, "edited_timestamp": null, "tts": false, "pinned": false,
            "mention_everyone": false, "mentions": [], "mention_roles": [], "attachments": [], "embeds": [],
        })
    }
}
