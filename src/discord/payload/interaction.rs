//! A command or a press, as Discord sends it.

use std::collections::BTreeMap;

use serde::{Deserialize, de::IgnoredAny};
use serde_json::Value;
use serenity::all::{ChannelType, InteractionContext, InteractionId, InteractionType};

use super::{Bits, Id, Unreadable};

/// One that has all that its kind needs.
#[derive(Debug)]
pub struct Interaction {
    pub user: User,
    pub action: Action,
    pub fields: Fields,
}

#[derive(Debug)]
pub enum Action {
    Command(Command),
    /// A command that is still being typed.
    Autocomplete(Command),
    /// `value` is what was chosen in a menu.
    Press {
        custom_id: String,
        message: PressedMessage,
        value: Option<String>,
    },
}

#[derive(Debug)]
pub struct Command {
    pub name: String,
    pub options: Vec<CommandOption>,
    pub resolved: Resolved,
    pub target_id: Option<Id>,
}

#[derive(Debug, Deserialize)]
pub struct Fields {
    pub id: InteractionId,
    pub token: String,
    pub guild_id: Option<Id>,
    pub channel_id: Id,
    pub channel: Option<Channel>,
    pub member: Option<Member>,
    pub app_permissions: Option<Bits>,
    pub locale: Option<String>,
    pub guild_locale: Option<String>,
    /// Has a key for each kind of install that brings the bot here.
    pub authorizing_integration_owners: Option<BTreeMap<String, IgnoredAny>>,
    pub context: Option<InteractionContext>,
    pub attachment_size_limit: Option<usize>,
    #[serde(rename = "type")]
    kind: Option<InteractionType>,
    user: Option<User>,
    message: Option<PressedMessage>,
    data: Option<Data>,
}

#[derive(Debug, Deserialize)]
struct Data {
    name: Option<String>,
    options: Option<Vec<CommandOption>>,
    resolved: Option<Resolved>,
    target_id: Option<Id>,
    custom_id: Option<String>,
    values: Option<Vec<String>>,
}

#[derive(Debug, Deserialize)]
pub struct PressedMessage {
    pub id: Id,
    pub flags: Option<u64>,
}

#[derive(Debug, Deserialize)]
pub struct Channel {
    #[serde(rename = "type")]
    pub kind: Option<ChannelType>,
}

#[derive(Debug, Deserialize)]
pub struct Member {
    pub nick: Option<String>,
    pub permissions: Option<Bits>,
    user: Option<User>,
}

#[derive(Debug, Deserialize)]
pub struct User {
    pub id: Id,
    pub global_name: Option<String>,
    pub username: Option<String>,
}

#[derive(Debug, Deserialize)]
pub struct CommandOption {
    pub name: String,
    #[serde(default)]
    pub value: Value,
}

/// What the options name.
#[derive(Debug, Default, Deserialize)]
pub struct Resolved {
    pub users: Option<BTreeMap<Id, ResolvedUser>>,
    pub members: Option<BTreeMap<Id, IgnoredAny>>,
    pub channels: Option<BTreeMap<Id, ResolvedChannel>>,
    pub roles: Option<BTreeMap<Id, ResolvedRole>>,
}

#[derive(Debug, Deserialize)]
pub struct ResolvedUser {
    #[serde(default)]
    pub bot: bool,
}

#[derive(Debug, Deserialize)]
pub struct ResolvedChannel {
    /// Those of the person who chose it.
    pub permissions: Option<Bits>,
}

#[derive(Debug, Deserialize)]
pub struct ResolvedRole {
    pub mentionable: Option<bool>,
}

/// Enough to tell someone that their interaction could not be read.
#[derive(Debug, Deserialize)]
pub struct ReplyTo {
    pub id: InteractionId,
    pub token: String,
    #[serde(default)]
    pub locale: Value,
}

impl Interaction {
    /// `None` for the kinds of interaction that the bot never offers.
    pub(super) fn checked(
        mut fields: Fields,
        kind: Option<InteractionType>,
    ) -> Result<Option<Box<Self>>, Unreadable> {
        let kind = needed(fields.kind.take().or(kind), "type")?;
        if !matches!(
            kind,
            InteractionType::Command | InteractionType::Autocomplete | InteractionType::Component
        ) {
            return Ok(None);
        }
        let data = needed(fields.data.take(), "data")?;
        let action = if kind == InteractionType::Component {
            Action::Press {
                custom_id: needed(data.custom_id, "data.custom_id")?,
                message: needed(fields.message.take(), "message")?,
                value: data.values.and_then(|mut values| values.pop()),
            }
        } else {
            let command = Command {
                name: needed(data.name, "data.name")?,
                options: data.options.unwrap_or_default(),
                resolved: data.resolved.unwrap_or_default(),
                target_id: data.target_id,
            };
            match kind {
                InteractionType::Command => Action::Command(command),
                _ => Action::Autocomplete(command),
            }
        };
        // serenity makes up a user for an interaction that has none.
        let alone = fields.user.take().filter(|user| user.id != Id::default());
        let user = match &mut fields.member {
            Some(member) => needed(member.user.take().or(alone), "member.user")?,
            None => needed(alone, if fields.guild_id.is_some() { "member" } else { "user" })?,
        };
        Ok(Some(Box::new(Self { user, action, fields })))
    }
}

fn needed<T>(value: Option<T>, field: &str) -> Result<T, Unreadable> {
    value.ok_or_else(|| Unreadable::logged("INTERACTION_CREATE".into(), field.into()))
}
