//! A command's options. Discord checks them, but an outdated registration can send anything.

use std::ops::RangeInclusive;

use serde_json::Value;

use crate::{
    discord::{
        error::{Error, Result},
        interaction::{self, Interaction},
        payload::{Unreadable, interaction::Command},
    },
    model::{CLOCKS, ChannelId, RoleId, UserId, local_time::Zone},
};

#[derive(Clone, Copy)]
pub struct Options<'a>(pub &'a Command);

impl Options<'_> {
    fn read<T>(self, name: &str, read: impl Fn(&Value) -> Option<T>) -> Result<Option<T>> {
        let option = self.0.options.iter().find(|option| option.name == name);
        let unreadable = || {
            Unreadable::logged("INTERACTION_CREATE".into(), format!("data.options[{name}].value"));
            Error::Unreadable
        };
        option.map(|option| read(&option.value).ok_or_else(unreadable)).transpose()
    }

    pub fn text<T>(self, name: &str, parse: impl Fn(&str) -> Option<T>) -> Result<Option<T>> {
        self.read(name, |value| parse(value.as_str()?))
    }

    pub fn number(self, name: &str, range: RangeInclusive<u16>) -> Result<Option<u16>> {
        self.read(name, |value| {
            value.as_i64()?.try_into().ok().filter(|number| range.contains(number))
        })
    }

    pub fn flag(self, name: &str) -> Result<bool> {
        Ok(self.maybe_flag(name)?.unwrap_or(false))
    }

    pub fn maybe_flag(self, name: &str) -> Result<Option<bool>> {
        self.read(name, Value::as_bool)
    }

    /// The person in whose menu the command was chosen.
    pub fn target(self) -> Option<UserId> {
        self.0.target_id.map(|id| UserId(id.into()))
    }

    pub fn user(self, name: &str) -> Result<Option<UserId>> {
        self.text(name, |id| id.parse().ok())
    }

    /// Seconds for a move.
    pub fn clock(self) -> Result<Option<u32>> {
        self.text("clock", |id| {
            CLOCKS.iter().find(|(known, _)| *known == id).map(|&(_, seconds)| seconds)
        })
    }

    pub fn channel(self, name: &str) -> Result<Option<ChannelId>> {
        self.text(name, |id| id.parse().ok())
    }

    pub fn zone(self) -> Result<Option<Zone>> {
        let zone = self.text("timezone", |name| Some(Zone::by_name(name)))?;
        zone.map(|zone| zone.ok_or(Error::BadZone)).transpose()
    }

    /// A role that both the person and the bot may ping in this channel.
    pub fn role_to_ping(self, name: &str, asked: &Interaction) -> Result<Option<RoleId>> {
        let Some(role) = self.text(name, |id| id.parse::<RoleId>().ok())? else { return Ok(None) };
        let roles = self.0.resolved.roles.as_ref();
        let is_open = roles.and_then(|roles| roles.get(&role.0.into())?.mentionable) == Some(true)
            && !role.is_everyone(asked.place.guild);
        match (is_open || asked.may_ping_all, is_open || asked.bot_may_ping_all) {
            (false, _) => Err(Error::PingNotYours),
            (_, false) => Err(Error::PingNotMine),
            _ => Ok(Some(role)),
        }
    }

    /// Whether the person who used the command may post there.
    pub fn may_post_in(self, channel: ChannelId) -> bool {
        let channels = self.0.resolved.channels.as_ref();
        let granted = channels.and_then(|channels| channels.get(&channel.0.into())?.permissions);
        granted.is_none_or(|granted| interaction::access(granted.0, None).can_host())
    }

    /// Discord describes a person as a member only if they are in the server.
    pub fn is_member(self, user: UserId) -> bool {
        self.0.resolved.members.as_ref().is_some_and(|members| members.contains_key(&user.0.into()))
    }

    pub fn is_bot(self, user: UserId) -> bool {
        let users = self.0.resolved.users.as_ref();
        users.and_then(|users| users.get(&user.0.into())).is_some_and(|user| user.bot)
    }
}
