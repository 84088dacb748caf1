//! One interaction, reduced to what the bot needs of it.

use std::num::NonZeroU64;

use serde::Deserialize;
use serde_json::Value;
use serenity::all::{
    AuthorizingIntegrationOwner, ChannelType, CommandData, ComponentInteractionDataKind,
    Interaction as Event, InteractionContext, InteractionId, Permissions,
};

use super::error::Error;
use crate::model::{Access, ChannelId, GuildId, Language, MessageId, Place, UserId};

pub enum InteractionData {
    Command(Box<CommandData>),
    /// `value` is what was chosen in a menu.
    Press {
        custom_id: String,
        message: MessageId,
        value: Option<String>,
    },
}

pub struct Interaction {
    pub id: InteractionId,
    pub token: String,
    pub user: UserId,
    /// As it is shown here.
    pub name: String,
    pub place: Place,
    pub access: Access,
    /// The refusal that says why the bot is shut out of this channel, if it is.
    pub barrier: Option<Error>,
    /// Whether it is a private thread, whose members alone get in.
    pub needs_membership: bool,
    /// For private answers; `None` if we do not speak it.
    pub own_language: Option<Language>,
    /// The server's language or, outside one, the person's.
    pub place_language: Language,
    pub may_manage: bool,
    pub may_manage_events: bool,
    /// Whether the bot is a member here, and not only someone's own app.
    pub has_bot: bool,
    /// The size of the largest file that may be attached, if any may.
    pub file_limit: Option<usize>,
    /// Whether anyone else will see a public answer.
    pub has_audience: bool,
    pub data: InteractionData,
}

/// Commands and presses have these fields in common, but no common type.
macro_rules! interaction {
    ($interaction:ident, $data:expr) => {{
        let granted = $interaction.app_permissions.unwrap_or_else(Permissions::empty);
        let member = $interaction
            .member
            .as_ref()
            .and_then(|member| member.permissions)
            .unwrap_or_else(Permissions::empty);
        let owners = &$interaction.authorizing_integration_owners.0;
        let is_present = owners.is_empty()
            || owners
                .iter()
                .any(|owner| matches!(owner, AuthorizingIntegrationOwner::GuildInstall(_)));
        let guild = $interaction.guild_id.map(|id| GuildId(id.into()));
        let kind = $interaction.channel.as_ref().map(|channel| channel.kind);
        let mut access = match (is_present, guild) {
            (false, Some(_)) if !allows(member, Permissions::USE_EXTERNAL_APPS) => Access::HIDDEN,
            (false, _) => Access::empty(),
            (true, None) => Access::EDIT | Access::READ | Access::POST | Access::REACT,
            (true, Some(_)) => access(granted, kind),
        };
        access.set(Access::ATTACH, allows(granted, Permissions::ATTACH_FILES));
        access.set(Access::PRIVATE_THREAD, kind == Some(ChannelType::PrivateThread));
        let user = $interaction.user;
        let own_language = Language::from_locale(&$interaction.locale);
        Self {
            id: $interaction.id,
            user: UserId(user.id.into()),
            name: $interaction
                .member
                .and_then(|member| member.nick)
                .or(user.global_name)
                .unwrap_or(user.name),
            place: Place { guild, channel: ChannelId(NonZeroU64::from($interaction.channel_id)) },
            access,
            barrier: (is_present && lacks_connect(granted, kind)).then_some(Error::CannotConnect),
            needs_membership: is_present
                && kind == Some(ChannelType::PrivateThread)
                && !allows(granted, Permissions::MANAGE_THREADS),
            own_language,
            place_language: $interaction
                .guild_locale
                .as_deref()
                .map_or(own_language, Language::from_locale)
                .unwrap_or_default(),
            may_manage: allows(member, Permissions::MANAGE_GUILD),
            may_manage_events: allows(member, Permissions::MANAGE_EVENTS),
            has_bot: is_present,
            file_limit: access
                .contains(Access::ATTACH)
                .then_some($interaction.attachment_size_limit as usize),
            has_audience: !access.is_hidden()
                && $interaction.context != Some(InteractionContext::BotDm),
            token: $interaction.token,
            data: $data,
        }
    }};
}

impl Interaction {
    /// `None` for the kinds of interaction that the bot never offers.
    pub fn of(interaction: Event) -> Option<Self> {
        match interaction {
            Event::Command(command) => {
                Some(interaction!(command, InteractionData::Command(Box::new(command.data))))
            }
            Event::Component(press) => Some(interaction!(
                press,
                InteractionData::Press {
                    custom_id: press.data.custom_id,
                    message: MessageId(press.message.id.into()),
                    value: match press.data.kind {
                        ComponentInteractionDataKind::StringSelect { mut values } => values.pop(),
                        _ => None,
                    },
                }
            )),
            _ => None,
        }
    }

    /// Retries an interaction that serenity could not parse, without the parts it is too strict about.
    pub fn repaired(mut raw: Value) -> Option<Self> {
        strip(&mut raw);
        Self::of(Event::deserialize(raw).ok()?)
    }

    /// Leaves the bot only the interaction's token.
    pub fn shut_out(&mut self, cause: Error) {
        self.access &= Access::ATTACH | Access::PRIVATE_THREAD;
        self.barrier = Some(cause);
    }

    pub fn language(&self) -> Language {
        self.own_language.unwrap_or(self.place_language)
    }
}

fn strip(value: &mut Value) {
    const UNUSED: [&str; 4] =
        ["avatar_decoration_data", "collectibles", "primary_guild", "interaction_metadata"];
    match value {
        Value::Object(fields) => {
            fields.retain(|name, _| !UNUSED.contains(&name.as_str()));
            fields.values_mut().for_each(strip);
        }
        Value::Array(items) => items.iter_mut().for_each(strip),
        _ => {}
    }
}

fn allows(granted: Permissions, wanted: Permissions) -> bool {
    granted.administrator() || granted.contains(wanted)
}

/// A voice channel's chat is open only to those who may connect to it.
fn lacks_connect(granted: Permissions, kind: Option<ChannelType>) -> bool {
    matches!(kind, Some(ChannelType::Voice | ChannelType::Stage))
        && !allows(granted, Permissions::CONNECT)
}

pub fn access(granted: Permissions, kind: Option<ChannelType>) -> Access {
    let has = |wanted| {
        !lacks_connect(granted, kind) && allows(granted, Permissions::VIEW_CHANNEL | wanted)
    };
    let is_thread = matches!(
        kind,
        Some(ChannelType::PublicThread | ChannelType::PrivateThread | ChannelType::NewsThread)
    );
    let send =
        if is_thread { Permissions::SEND_MESSAGES_IN_THREADS } else { Permissions::SEND_MESSAGES };
    let threads = Permissions::CREATE_PUBLIC_THREADS | Permissions::SEND_MESSAGES_IN_THREADS;
    let mut access = Access::empty();
    access.set(Access::EDIT, has(Permissions::empty()));
    access.set(Access::READ, has(Permissions::READ_MESSAGE_HISTORY));
    access.set(Access::POST, has(send));
    access.set(Access::REACT, has(Permissions::READ_MESSAGE_HISTORY | Permissions::ADD_REACTIONS));
    access.set(Access::CREATE_THREADS, kind == Some(ChannelType::Text) && has(threads));
    access
}

/// Everything that `access` and `file_limit` look for, and so all that the invite link asks for.
pub const PERMISSIONS_USED: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::SEND_MESSAGES_IN_THREADS)
    .union(Permissions::CREATE_PUBLIC_THREADS)
    .union(Permissions::READ_MESSAGE_HISTORY)
    .union(Permissions::ADD_REACTIONS)
    .union(Permissions::ATTACH_FILES);
