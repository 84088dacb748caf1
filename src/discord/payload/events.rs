//! The gateway's events.

use serde::{Deserialize, de::DeserializeOwned};
use serde_json::to_vec;
use serenity::all::{Event as Parsed, ReadyEvent};

use super::{
    Id, Identified, Unreadable,
    interaction::{Interaction, ReplyTo},
};

#[derive(Debug)]
pub enum Event {
    Ready(Ready),
    Resumed,
    ServerCreated(Server),
    ServerDeleted(Availability),
    /// It is new, or has changed.
    Thread(Thread),
    /// Or a thread.
    ChannelDeleted(Identified),
    Reaction(Reaction),
    Interaction(Box<Interaction>),
    UnreadableInteraction(Unreadable, Option<ReplyTo>),
    Unreadable(Unreadable),
    Ignored,
}

#[derive(Debug, Deserialize)]
pub struct Ready {
    pub guilds: Vec<Identified>,
    pub resume_gateway_url: Option<String>,
    /// serenity cannot resume a session whose READY it could not parse.
    #[serde(skip)]
    pub bars_resuming: Option<Unreadable>,
}

#[derive(Debug, Deserialize)]
pub struct Server {
    pub id: Id,
    pub unavailable: Option<bool>,
    pub threads: Option<Vec<Thread>>,
    /// Why it has no threads, if they could not be read.
    #[serde(skip)]
    pub fault: Option<Unreadable>,
}

#[derive(Debug, Deserialize)]
pub struct Availability {
    pub id: Id,
    /// It is in an outage, and still has the bot.
    pub unavailable: Option<bool>,
}

#[derive(Debug, Deserialize)]
pub struct Thread {
    pub id: Id,
    pub parent_id: Option<Id>,
    pub owner_id: Option<Id>,
    pub name: Option<String>,
    pub message_count: Option<i64>,
    pub thread_metadata: Option<ThreadState>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub struct ThreadState {
    pub archived: bool,
    pub locked: Option<bool>,
}

#[derive(Debug, Deserialize)]
pub struct Reaction {
    pub user_id: Id,
    pub message_id: Id,
    pub guild_id: Option<Id>,
    pub message_author_id: Option<Id>,
    pub emoji: Emoji,
}

#[derive(Debug, Deserialize)]
pub struct Emoji {
    pub name: Option<String>,
}

/// An event's name, and its JSON.
struct Frame<'a> {
    kind: &'a str,
    data: Vec<u8>,
}

impl Event {
    pub fn read(mut parsed: Parsed) -> Self {
        // Most of a press is its message, of which only the id and the flags are used.
        if let Parsed::InteractionCreate(event) = &mut parsed
            && let serenity::all::Interaction::Component(press) = &mut event.interaction
        {
            let whole = std::mem::take(&mut *press.message);
            press.message.id = whole.id;
            press.message.flags = whole.flags;
        }
        let Some(frame) = Frame::of(&parsed) else { return Self::Ignored };
        frame.event(&parsed).unwrap_or_else(Self::Unreadable)
    }

    pub fn fault(&self) -> Option<&Unreadable> {
        match self {
            Self::Unreadable(fault) | Self::UnreadableInteraction(fault, _) => Some(fault),
            Self::ServerCreated(server) => server.fault.as_ref(),
            Self::Ready(ready) => ready.bars_resuming.as_ref(),
            _ => None,
        }
    }
}

impl<'a> Frame<'a> {
    /// serenity keeps its frames to itself. What it parsed and what it could not are both turned
    /// back into one, so there is one way in for each kind of event. `None` for one that is unused.
    fn of(parsed: &'a Parsed) -> Option<Self> {
        // Serialising `parsed` whole would take a second pass, to find the name and the data in it.
        let (kind, data) = match parsed {
            Parsed::Unknown(event) => (event.kind.as_str(), to_vec(&event.value)),
            Parsed::Ready(event) => ("READY", to_vec(event)),
            Parsed::Resumed(event) => ("RESUMED", to_vec(event)),
            Parsed::GuildCreate(event) => ("GUILD_CREATE", to_vec(event)),
            Parsed::GuildDelete(event) => ("GUILD_DELETE", to_vec(event)),
            Parsed::ThreadCreate(event) => ("THREAD_CREATE", to_vec(event)),
            Parsed::ThreadUpdate(event) => ("THREAD_UPDATE", to_vec(event)),
            Parsed::ThreadDelete(event) => ("THREAD_DELETE", to_vec(event)),
            Parsed::ChannelDelete(event) => ("CHANNEL_DELETE", to_vec(event)),
            Parsed::ReactionAdd(event) => ("MESSAGE_REACTION_ADD", to_vec(event)),
            Parsed::InteractionCreate(event) => ("INTERACTION_CREATE", to_vec(event)),
            _ => return None,
        };
        Some(Self { kind, data: data.unwrap_or_default() })
    }

    fn event(&self, parsed: &Parsed) -> Result<Event, Unreadable> {
        Ok(match self.kind {
            "READY" => {
                let is_unparsed = matches!(parsed, Parsed::Unknown(_));
                let bars_resuming = is_unparsed.then(|| self.read::<ReadyEvent>().err()).flatten();
                Event::Ready(Ready { bars_resuming, ..self.read()? })
            }
            "RESUMED" => Event::Resumed,
            // One bad thread must not keep its server in an outage.
            "GUILD_CREATE" => Event::ServerCreated(self.read().or_else(|fault| {
                let Availability { id, unavailable } = self.read()?;
                Ok(Server { id, unavailable, threads: None, fault: Some(fault) })
            })?),
            "GUILD_DELETE" => Event::ServerDeleted(self.read()?),
            "THREAD_CREATE" | "THREAD_UPDATE" => Event::Thread(self.read()?),
            "THREAD_DELETE" | "CHANNEL_DELETE" => Event::ChannelDeleted(self.read()?),
            "MESSAGE_REACTION_ADD" => Event::Reaction(self.read()?),
            "INTERACTION_CREATE" => {
                // Serialising loses this one field.
                let kind = match parsed {
                    Parsed::InteractionCreate(event) => Some(event.interaction.kind()),
                    _ => None,
                };
                match self.read().and_then(|fields| Interaction::checked(fields, kind)) {
                    Ok(interaction) => interaction.map_or(Event::Ignored, Event::Interaction),
                    Err(fault) => Event::UnreadableInteraction(fault, self.read().ok()),
                }
            }
            _ => Event::Ignored,
        })
    }

    fn read<T: DeserializeOwned>(&self) -> Result<T, Unreadable> {
        super::read(&self.data, || self.kind.into())
    }
}
