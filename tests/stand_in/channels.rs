//! The routes under `/channels`, with the permissions that each needs.

use serde_json::Value;

use super::{
    Message, Place, World, permission,
    rest::{Outcome, Refusal, Upload, refusal},
};

#[derive(Clone, Debug)]
pub struct Thread {
    pub place: Place,
    pub parent: u64,
    pub name: String,
    pub archived: bool,
}

fn may(place: Place, needed: u64) -> bool {
    place.has_bot
        && (place.guild.is_none() || (needed | permission::VIEW) & !place.permissions == 0)
}

fn needed(place: Place, method: &str, rest: &[&str], upload: &Upload) -> u64 {
    let attach = if upload.file.is_some() { permission::ATTACH } else { 0 };
    attach
        | match (method, rest) {
            ("POST", ["threads"]) => permission::CREATE_THREADS,
            ("POST", _) if place.is_thread() => permission::SEND_IN_THREADS,
            ("POST", _) => permission::SEND,
            ("DELETE", []) => permission::MANAGE_THREADS,
            ("PUT", _) => permission::REACT | permission::READ_HISTORY,
            ("GET", ["messages", ..]) => permission::READ_HISTORY,
            _ => 0,
        }
}

impl World {
    /// The threads that the bot has made there and nobody has deleted, oldest first.
    pub fn threads(&self, parent: Place) -> Vec<Thread> {
        let standing = self.channels.values().filter(|channel| !channel.is_deleted);
        let threads = standing.filter_map(|channel| channel.thread.clone());
        let mut threads = Vec::from_iter(threads.filter(|thread| thread.parent == parent.channel));
        threads.sort_by_key(|thread| thread.place.channel);
        threads
    }

    /// For a test to archive a thread, as Discord does to a quiet one.
    pub fn thread_mut(&mut self, channel: u64) -> Option<&mut Thread> {
        self.channels.get_mut(&channel)?.thread.as_mut()
    }

    pub(super) fn known_place(&self, channel: u64) -> Result<Place, Refusal> {
        let channel = self.channels.get(&channel).filter(|channel| !channel.is_deleted);
        Ok(channel.ok_or(refusal(404, 10003, "unknown channel"))?.place)
    }

    pub(super) fn channel(
        &mut self,
        method: &str,
        channel: &str,
        rest: &[&str],
        upload: Upload,
    ) -> Outcome {
        let place = self.known_place(channel.parse().unwrap_or(0))?;
        let is_allowed = may(place, needed(place, method, rest, &upload));
        let has_access = match place.kind {
            2 => may(place, permission::CONNECT),
            12 => {
                self.joined_threads.contains(&place.channel)
                    || may(place, permission::MANAGE_THREADS)
            }
            _ => true,
        };
        match (method, rest) {
            _ if !has_access => Err(refusal(403, 50001, "missing access")),
            ("GET", []) if !is_allowed => Err(refusal(403, 50001, "missing access")),
            ("DELETE", []) if is_allowed && place.is_thread() => {
                self.delete_channel(place);
                Ok(None)
            }
            _ if !is_allowed => Err(refusal(403, 50013, "forbidden")),
            ("GET", []) => Ok(Some(self.channels[&place.channel].to_json())),
            ("PATCH", []) => self.edit_thread(place, &upload.body),
            ("POST", ["threads"]) => self.start_thread(place, &upload.body),
            ("POST", ["messages"]) => Ok(Some(self.post(place, upload)?.to_json())),
            ("GET", ["messages"]) => {
                Ok(Some(self.public_messages(place).iter().rev().map(Message::to_json).collect()))
            }
            ("PUT" | "DELETE", ["messages", id, "reactions", ..]) => {
                self.set_reaction(self.public_message(place, id)?, method == "PUT")
            }
            (_, ["messages", id]) => self.change(method, self.public_message(place, id)?, upload),
            _ => Err((404, 0, format!("no route {method} /channels/{channel}/{}", rest.join("/")))),
        }
    }

    fn public_message(&self, place: Place, id: &str) -> Result<Message, Refusal> {
        let is_here = |message: &Message| message.channel == place.channel && !message.is_private;
        self.message(id.parse().ok().filter(|id| self.messages.get(id).is_some_and(is_here)))
    }

    fn start_thread(&mut self, parent: Place, body: &Value) -> Outcome {
        let name = body["name"].as_str().unwrap_or_default();
        if parent.kind != 0 || parent.guild.is_none() {
            return Err(refusal(400, 50024, "no threads in this kind of channel"));
        }
        if body["type"] != 11 {
            return Err(refusal(400, 50035, "the thread is not public"));
        }
        if !(1..=100).contains(&name.chars().count()) {
            return Err(refusal(400, 50035, "a thread's name is 1 to 100 long"));
        }
        let place = Place { channel: self.new_id(), kind: 11, ..parent };
        let thread = Thread { place, parent: parent.channel, name: name.into(), archived: false };
        self.add_channel(place, Some(thread));
        let payload = self.channels[&place.channel].to_json();
        self.dispatch(place.guild, "THREAD_CREATE", &payload);
        Ok(Some(payload))
    }

    /// The bot may change only the threads that it made.
    fn edit_thread(&mut self, place: Place, body: &Value) -> Outcome {
        let thread = self.thread_mut(place.channel).ok_or(refusal(403, 50013, "forbidden"))?;
        thread.archived = body["archived"].as_bool().unwrap_or(thread.archived);
        Ok(Some(self.channels[&place.channel].to_json()))
    }
}
