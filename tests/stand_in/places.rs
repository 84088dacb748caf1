//! The places where people meet, and how a test makes and deletes them.

use tokio::sync::watch;

use super::{Discord, Thread, World, world::Channel};

pub mod permission {
    pub const MANAGE_SERVER: u64 = 1 << 5;
    pub const REACT: u64 = 1 << 6;
    pub const VIEW: u64 = 1 << 10;
    pub const SEND: u64 = 1 << 11;
    pub const EMBED: u64 = 1 << 14;
    pub const ATTACH: u64 = 1 << 15;
    pub const READ_HISTORY: u64 = 1 << 16;
    pub const MENTION_EVERYONE: u64 = 1 << 17;
    pub const CONNECT: u64 = 1 << 20;
    pub const MANAGE_EVENTS: u64 = 1 << 33;
    pub const MANAGE_THREADS: u64 = 1 << 34;
    pub const CREATE_THREADS: u64 = 1 << 35;
    pub const SEND_IN_THREADS: u64 = 1 << 38;
    pub const EXTERNAL_APPS: u64 = 1 << 50;
    pub const USUAL: u64 = REACT
        | VIEW
        | SEND
        | EMBED
        | ATTACH
        | READ_HISTORY
        | CREATE_THREADS
        | SEND_IN_THREADS
        | EXTERNAL_APPS;
}

#[derive(Clone, Copy, Debug)]
pub struct Place {
    pub guild: Option<u64>,
    pub channel: u64,
    /// Discord's channel type: 0 for text, 1 for a DM, 2 for voice, 11 for a thread, 12 for a
    /// private one.
    pub kind: u8,
    /// Otherwise it is there only as somebody's own app.
    pub has_bot: bool,
    /// The bot's.
    pub permissions: u64,
    pub locale: &'static str,
    /// Answers to interactions are private here, whatever the bot asks for.
    pub forces_private: bool,
}

impl Place {
    pub fn is_thread(self) -> bool {
        matches!(self.kind, 11 | 12)
    }
}

impl Discord {
    /// A text channel in a new server.
    pub fn channel(&self) -> Place {
        self.place(|_| {})
    }

    /// Another channel in the same server.
    pub fn channel_beside(&self, other: Place) -> Place {
        self.place(|place| place.guild = other.guild)
    }

    pub fn place(&self, adjust: impl FnOnce(&mut Place)) -> Place {
        let mut world = self.world();
        let id = world.new_id();
        let mut place = Place {
            guild: Some(id),
            channel: id + 1,
            kind: 0,
            has_bot: true,
            permissions: permission::USUAL,
            locale: "en-US",
            forces_private: false,
        };
        adjust(&mut place);
        if let Some(guild) = place.guild.filter(|_| place.has_bot) {
            world.guilds.entry(guild).or_default().push(place.channel);
        }
        world.add_channel(place, None);
        place
    }

    pub fn add_bot_to(&self, private_thread: Place) {
        self.world().joined_threads.insert(private_thread.channel);
    }

    /// Changes the bot's permissions. It is not told.
    pub fn set_permissions(&self, place: Place, permissions: u64) {
        self.world().channels.get_mut(&place.channel).unwrap().place.permissions = permissions;
    }

    /// Deletes a channel or a thread, with everything in it.
    pub fn delete_channel(&self, place: Place) {
        self.world().delete_channel(place);
        self.changed.send_replace(());
    }
}

impl World {
    pub(super) fn add_channel(&mut self, place: Place, thread: Option<Thread>) {
        let channel = Channel {
            place,
            thread,
            is_deleted: false,
            messages: [].into(),
            tokens: [].into(),
            latest: watch::Sender::new(None),
        };
        self.channels.insert(place.channel, channel);
    }

    pub(super) fn delete_channel(&mut self, place: Place) {
        self.threads(place).iter().for_each(|thread| self.delete_channel(thread.place));
        self.channels.get_mut(&place.channel).unwrap().is_deleted = true;
        self.messages.retain(|_, message| message.channel != place.channel);
        let Some(channels) = place.guild.and_then(|guild| self.guilds.get_mut(&guild)) else {
            return;
        };
        channels.retain(|&channel| channel != place.channel);
        let event = if place.is_thread() { "THREAD_DELETE" } else { "CHANNEL_DELETE" };
        self.dispatch(place.guild, event, &self.channels[&place.channel].to_json());
    }
}
