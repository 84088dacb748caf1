//! The routes that take an interaction's token.

use serde_json::json;
use tokio::sync::oneshot;

use super::{
    Answer, Message, Place, World,
    people::DEADLINE,
    rest::{Outcome, Refusal, Upload, refusal},
};

const EPHEMERAL: u64 = 1 << 6;

impl World {
    pub(super) fn callback(&mut self, token: &str, Upload { mut body, file }: Upload) -> Outcome {
        let interaction =
            self.interactions.get(token).ok_or(refusal(404, 10062, "unknown interaction"))?;
        if interaction.answer.is_none() {
            return Err(refusal(400, 40060, "answered twice"));
        }
        if interaction.sent.elapsed() > DEADLINE {
            return Err(refusal(404, 10062, "answered late"));
        }
        let place = self.known_place(interaction.place.channel)?;
        let pressed = interaction.original;
        let kind = body["type"].as_u64().unwrap_or(0);
        let upload = Upload { body: body["data"].take(), file };
        let message = match kind {
            4 | 5 => self.reply(place, upload)?,
            6 => self.message(pressed)?,
            7 => self.edit(self.message(pressed)?, upload)?,
            8 => suggestions(&upload.body)?,
            _ => return Err(refusal(400, 50035, "bad callback type")),
        };
        let interaction = self.interactions.get_mut(token).unwrap();
        interaction.original = Some(message.id);
        let answer = json!({
            "interaction": {
                "id": "1", "type": 2, "response_message_id": message.id.to_string(),
                "response_message_ephemeral": message.is_private,
            },
            "resource": { "type": kind, "message": message.to_json() },
        });
        let (sender, completion) = matches!(kind, 5 | 6).then(oneshot::channel).unzip();
        interaction.completion = sender;
        interaction.answer.take().unwrap().send(Answer { kind, message, completion }).ok();
        Ok(Some(answer))
    }

    pub(super) fn webhook(
        &mut self,
        method: &str,
        token: &str,
        rest: &[&str],
        upload: Upload,
    ) -> Outcome {
        let interaction =
            self.interactions.get(token).filter(|interaction| interaction.answer.is_none());
        let interaction = interaction.ok_or(refusal(404, 10015, "unknown webhook"))?;
        if interaction.is_expired {
            return Err(refusal(401, 50027, "expired token"));
        }
        let place = self.known_place(interaction.place.channel)?;
        let message = match rest {
            ["messages", id] => {
                let message = self.message(id.parse().ok().or(interaction.original))?;
                if method != "PATCH" {
                    return self.change(method, message, upload);
                }
                self.edit(message, upload)?
            }
            _ => self.reply(place, upload)?,
        };
        let json = message.to_json();
        if let Some(completion) = self.interactions.get_mut(token).unwrap().completion.take() {
            completion.send(message).ok();
        }
        Ok(Some(json))
    }

    fn reply(&mut self, place: Place, upload: Upload) -> Result<Message, Refusal> {
        let asks_private = upload.body["flags"].as_u64().unwrap_or(0) & EPHEMERAL != 0;
        self.create(place, asks_private || place.forces_private, upload)
    }
}

/// The values of an autocomplete, a line each.
fn suggestions(data: &serde_json::Value) -> Result<Message, Refusal> {
    let choices = data["choices"].as_array().filter(|choices| choices.len() <= 25);
    let values = choices.ok_or(refusal(400, 50035, "bad choices"))?.iter();
    let text = Vec::from_iter(values.filter_map(|choice| choice["value"].as_str())).join("\n");
    Ok(Message { text, ..Message::default() })
}
