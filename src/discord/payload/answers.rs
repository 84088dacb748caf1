//! The answers to requests. One object has a type for each use, with the fields of that use.

use serde::Deserialize;
use serenity::all::ChannelType;

use super::{Bits, Id};
use crate::view::Control;

/// The first answer to an interaction.
#[derive(Debug, Deserialize)]
pub struct Callback {
    pub resource: Resource,
}

#[derive(Debug, Deserialize)]
pub struct Resource {
    pub message: SentMessage,
}

#[derive(Debug, Deserialize)]
pub struct SentMessage {
    pub id: Id,
    pub flags: Option<u64>,
    pub content: Option<String>,
}

#[derive(Debug, Deserialize)]
pub struct FoundMessage {
    pub id: Id,
    pub content: Option<String>,
    pub components: Option<Vec<Component>>,
}

#[derive(Debug, Deserialize)]
pub struct Component {
    custom_id: Option<String>,
    components: Option<Vec<Component>>,
}

impl FoundMessage {
    pub fn controls(&self) -> impl Iterator<Item = Control> {
        let rows = self.components.iter().flatten();
        let components = rows.flat_map(|row| row.components.iter().flatten());
        components.filter_map(|component| Control::parse(component.custom_id.as_ref()?))
    }
}

/// A message, as far as it may be Discord's own notice of a new thread.
#[derive(Debug, Deserialize)]
pub struct Notice {
    pub id: Id,
    #[serde(rename = "type")]
    pub kind: Option<u64>,
    pub message_reference: Option<Reference>,
}

#[derive(Debug, Deserialize)]
pub struct Reference {
    pub channel_id: Option<Id>,
}

/// A channel, as far as it may be a locked thread.
#[derive(Debug, Deserialize)]
pub struct Lockable {
    pub thread_metadata: Option<Lock>,
}

#[derive(Debug, Deserialize)]
pub struct Lock {
    pub locked: Option<bool>,
}

#[derive(Debug, Deserialize)]
pub struct ServerChannel {
    pub guild_id: Id,
    #[serde(rename = "type")]
    pub kind: ChannelType,
    pub parent_id: Option<Id>,
    pub permission_overwrites: Option<Vec<Overwrite>>,
}

/// `id` is a role's or a member's.
#[derive(Debug, Deserialize)]
pub struct Overwrite {
    pub id: Id,
    pub allow: Bits,
    pub deny: Bits,
}

#[derive(Debug, Deserialize)]
pub struct ServerRoles {
    pub roles: Vec<Role>,
}

#[derive(Debug, Deserialize)]
pub struct Role {
    pub id: Id,
    pub permissions: Bits,
}

#[derive(Debug, Deserialize)]
pub struct MemberRoles {
    pub roles: Vec<Id>,
}

#[derive(Debug, Deserialize)]
pub struct MemberName {
    pub nick: Option<String>,
    pub user: Option<UserName>,
}

#[derive(Debug, Deserialize)]
pub struct UserName {
    global_name: Option<String>,
    username: Option<String>,
}

impl UserName {
    pub fn shown(self) -> Option<String> {
        self.global_name.or(self.username)
    }
}
