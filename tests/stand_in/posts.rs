//! What happens to a message, by whichever route it is reached.

use serde_json::Value;

use super::{
    Message, Place, World,
    rest::{Outcome, Refusal, Upload, refusal},
};

const SILENT: u64 = 1 << 12;

impl World {
    pub(super) fn message(&self, id: Option<u64>) -> Result<Message, Refusal> {
        let message = id.and_then(|id| self.messages.get(&id));
        message.cloned().ok_or(refusal(404, 10008, "unknown message"))
    }

    /// A post by the channel's route, which a nonce makes safe to repeat.
    pub(super) fn post(&mut self, place: Place, upload: Upload) -> Result<Message, Refusal> {
        let nonce = match &upload.body["nonce"] {
            Value::Null => return self.create(place, false, upload),
            Value::String(text) => text.clone(),
            number => number.to_string(),
        };
        if nonce.chars().count() > 25 {
            return Err(refusal(400, 50035, "the nonce is too long"));
        }
        if let Some(earlier) = self.nonces.get(&nonce)
            && upload.body["enforce_nonce"] == true
        {
            return Ok(self.messages.get(&earlier.id).unwrap_or(earlier).clone());
        }
        let message = self.create(place, false, upload)?;
        if !self.is_under_load {
            self.nonces.insert(nonce, message.clone());
        }
        Ok(message)
    }

    pub(super) fn create(
        &mut self,
        place: Place,
        is_private: bool,
        upload: Upload,
    ) -> Result<Message, Refusal> {
        let is_silent = upload.body["flags"].as_u64().unwrap_or(0) & SILENT != 0;
        let allowed = upload.body["allowed_mentions"].clone();
        let blank =
            Message { id: self.new_id(), channel: place.channel, is_private, ..Message::default() };
        let message = self.write(blank, upload)?;
        if !is_private && let Some(thread) = self.thread_mut(place.channel) {
            thread.archived = false;
        }
        if !(self.is_under_load || is_silent || is_private) {
            self.pings.extend(&message.mentions);
            let roles = allowed["roles"].as_array().into_iter().flatten().filter_map(Value::as_str);
            let named = roles.filter(|role| message.text.contains(&format!("<@&{role}>")));
            self.pings.extend(named.filter_map(|role| role.parse::<u64>().ok()));
            // The role @everyone has its server's id.
            let is_everyone =
                allowed["parse"][0] == "everyone" && message.text.contains("@everyone");
            self.pings.extend(place.guild.filter(|_| is_everyone));
        }
        Ok(message)
    }

    pub(super) fn change(&mut self, method: &str, message: Message, upload: Upload) -> Outcome {
        match method {
            "GET" => Ok(Some(message.to_json())),
            "PATCH" => Ok(Some(self.edit(message, upload)?.to_json())),
            "DELETE" => {
                self.messages.remove(&message.id);
                Ok(None)
            }
            _ => Err(refusal(405, 0, "method not allowed")),
        }
    }

    pub(super) fn edit(&mut self, message: Message, upload: Upload) -> Result<Message, Refusal> {
        self.refuse_if_archived(message.channel)?;
        self.write(message, upload)
    }

    pub(super) fn set_reaction(&mut self, message: Message, has_bot_reaction: bool) -> Outcome {
        self.refuse_if_archived(message.channel)?;
        self.messages.insert(message.id, Message { has_bot_reaction, ..message });
        Ok(None)
    }

    fn refuse_if_archived(&self, channel: u64) -> Result<(), Refusal> {
        match &self.channels[&channel].thread {
            Some(thread) if thread.archived => Err(refusal(400, 50083, "the thread is archived")),
            _ => Ok(()),
        }
    }

    fn write(&mut self, mut message: Message, upload: Upload) -> Result<Message, Refusal> {
        message.edit(upload, &self.custom_emoji).map_err(|why| (400, 50035, why))?;
        for emoji in &self.unwritable_emoji {
            let name = emoji.split(':').nth(1).unwrap_or_default();
            message.text = message.text.replace(emoji, &format!(":{name}:"));
        }
        self.keep_message(&message);
        Ok(message)
    }
}
