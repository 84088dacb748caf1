//! One interaction, reduced to what the bot needs of it.

use serenity::all::{ChannelType, InteractionContext, InteractionId, Permissions};

use super::{
    api::message::is_ephemeral,
    error::Error,
    payload::interaction::{self as payload, Action},
};
use crate::model::{Access, ChannelId, GuildId, Language, Place, UserId};

/// The key of a server's install among an interaction's owners.
pub const GUILD_INSTALL: &str = "0";
/// What Discord has allowed at the least, for an interaction that does not say.
const LEAST_FILE_LIMIT: usize = 8 << 20;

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
    /// Whether the person, and whether the bot, may ping every role here.
    pub may_ping_all: bool,
    pub bot_may_ping_all: bool,
    /// Whether the bot is a member here, and not only someone's own app.
    pub has_bot: bool,
    /// The size of the largest file that may be attached, if any may.
    pub file_limit: Option<usize>,
    /// Whether anyone else will see a public answer.
    pub has_audience: bool,
    pub action: Action,
}

impl Interaction {
    pub fn of(payload::Interaction { user, action, fields }: payload::Interaction) -> Self {
        let granted = fields.app_permissions.unwrap_or_default().0;
        let (nick, member) =
            fields.member.map(|member| (member.nick, member.permissions)).unwrap_or_default();
        let member = member.unwrap_or_default().0;
        let owners = fields.authorizing_integration_owners.unwrap_or_default();
        let has_bot = owners.is_empty() || owners.contains_key(GUILD_INSTALL);
        let guild = fields.guild_id.map(|id| GuildId(id.into()));
        let kind = fields.channel.and_then(|channel| channel.kind);
        let mut access = match (has_bot, guild) {
            (false, Some(_)) if !allows(member, Permissions::USE_EXTERNAL_APPS) => Access::HIDDEN,
            (false, _) => Access::empty(),
            (true, None) => Access::EDIT | Access::READ | Access::POST | Access::REACT,
            (true, Some(_)) => access(granted, kind),
        };
        access.set(Access::ATTACH, allows(granted, Permissions::ATTACH_FILES));
        access.set(Access::PRIVATE_THREAD, kind == Some(ChannelType::PrivateThread));
        let own_language = fields.locale.as_deref().and_then(Language::from_locale);
        let guild_language = fields.guild_locale.as_deref().map(Language::from_locale);
        Self {
            id: fields.id,
            token: fields.token,
            user: UserId(user.id.into()),
            name: nick.or(user.global_name).or(user.username).unwrap_or_else(|| "?".into()),
            place: Place { guild, channel: ChannelId(fields.channel_id.into()) },
            access,
            barrier: match has_bot {
                true => lacks_connect(granted, kind).then_some(Error::CannotConnect),
                false => Some(Error::CannotHostAsGuest),
            },
            needs_membership: has_bot
                && kind == Some(ChannelType::PrivateThread)
                && !allows(granted, Permissions::MANAGE_THREADS),
            own_language,
            place_language: guild_language.unwrap_or(own_language).unwrap_or_default(),
            may_manage: allows(member, Permissions::MANAGE_GUILD),
            may_manage_events: allows(member, Permissions::MANAGE_EVENTS),
            may_ping_all: allows(member, Permissions::MENTION_EVERYONE),
            bot_may_ping_all: allows(granted, Permissions::MENTION_EVERYONE),
            has_bot,
            file_limit: access
                .contains(Access::ATTACH)
                .then_some(fields.attachment_size_limit.unwrap_or(LEAST_FILE_LIMIT)),
            has_audience: !access.is_hidden() && fields.context != Some(InteractionContext::BotDm),
            action,
        }
    }

    /// Leaves the bot only the interaction's token.
    pub fn shut_out(&mut self, cause: Error) {
        self.access &= Access::ATTACH | Access::PRIVATE_THREAD;
        self.barrier = Some(cause);
    }

    /// The access to the pressed message. Its flags say whether it is hidden, not the presser's permissions.
    pub fn pressed_access(&self) -> Access {
        let mut access = self.access;
        if let Action::Press { message, .. } = &self.action {
            access.set(Access::HIDDEN, is_ephemeral(message.flags));
        }
        access
    }

    pub fn language(&self) -> Language {
        self.own_language.unwrap_or(self.place_language)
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

pub fn is_thread(kind: ChannelType) -> bool {
    matches!(kind, ChannelType::PublicThread | ChannelType::PrivateThread | ChannelType::NewsThread)
}

pub fn access(granted: Permissions, kind: Option<ChannelType>) -> Access {
    let has = |wanted| {
        !lacks_connect(granted, kind) && allows(granted, Permissions::VIEW_CHANNEL | wanted)
    };
    let send = match kind.is_some_and(is_thread) {
        true => Permissions::SEND_MESSAGES_IN_THREADS,
        false => Permissions::SEND_MESSAGES,
    };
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
