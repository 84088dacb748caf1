//! What the bot may do in a channel, where no interaction says so.

use std::{num::NonZeroUsize, time::Duration};

use lru::LruCache;
use serde::Deserialize;
use serenity::{
    all::{GuildChannel, Member, PartialGuild, Permissions},
    http::Route,
};
use tokio::{sync::Mutex, time::timeout};

use super::{
    api::{Api, ApiError, calls, code},
    bot::Bot,
    error::{Error, Result},
    interaction::{self, Interaction, InteractionData},
    names::member_route,
};
use crate::{
    app,
    model::{Access, ChannelId, GuildId, UserId},
};

const MOST_THREADS: NonZeroUsize = NonZeroUsize::new(10_000).unwrap();
/// The answer to the interaction waits for this.
const TIMEOUT: Duration = Duration::from_secs(1);

/// Whether the bot is in each private thread. An interaction's permissions are those of the
/// thread's channel, so only a request can tell.
pub struct Memberships(Mutex<LruCache<ChannelId, bool>>);

impl Memberships {
    pub fn new() -> Self {
        Self(Mutex::new(LruCache::sparse(MOST_THREADS)))
    }

    /// A command always asks, since the bot may just have been added. A press need not wait.
    pub async fn check(&self, bot: &Bot, interaction: &mut Interaction) {
        let thread = interaction.place.channel;
        let is_press = matches!(interaction.data, InteractionData::Press { .. });
        let known = self.0.lock().await.get(&thread).copied().filter(|_| is_press);
        let is_member = match known {
            Some(is_member) => is_member,
            None => {
                let call = calls::get("permissions", calls::channel_route(thread));
                match timeout(TIMEOUT, bot.api.send(call.within(TIMEOUT))).await {
                    Ok(Ok(_)) => true,
                    Ok(Err(error)) if error.code == code::MISSING_ACCESS => false,
                    _ => return,
                }
            }
        };
        self.0.lock().await.put(thread, is_member);
        if !is_member {
            interaction.shut_out(Error::NotInThread);
        }
    }

    /// For a thread that Discord has told of, as it does when the bot is added to one.
    pub async fn forget(&self, thread: ChannelId) {
        self.0.lock().await.pop(&thread);
    }
}

impl Bot {
    /// Discord sends these with a channel option too, but serenity drops them.
    pub(super) async fn access_in(&self, guild: GuildId, channel: ChannelId) -> Result<Access> {
        match granted(&self.api, self.user, channel, TIMEOUT * 10).await {
            Ok((found, granted)) if found.guild_id == guild.0.get() => {
                Ok(interaction::access(granted, Some(found.kind)))
            }
            Err(error) if error.is_transient() => Err(app::Error::Overloaded.into()),
            _ => Err(Error::CannotPostThere),
        }
    }
}

/// A server's channel, and the permissions that the bot has in it.
pub async fn granted(
    api: &Api,
    bot: UserId,
    channel: ChannelId,
    max_wait: Duration,
) -> std::result::Result<(GuildChannel, Permissions), ApiError> {
    let read = |route| api.send(calls::get("permissions", route).within(max_wait));
    let unreadable = |error| {
        tracing::warn!(%error, "could not read the bot's permissions");
        ApiError::unsent(&format!("the answer is not that for a server's channel ({error})"))
    };
    let channel = GuildChannel::deserialize(read(calls::channel_route(channel)).await?)
        .map_err(unreadable)?;
    let (guild, member) = tokio::try_join!(
        read(Route::Guild { guild_id: channel.guild_id }),
        read(member_route(GuildId(channel.guild_id.into()), bot)),
    )?;
    let guild = PartialGuild::deserialize(guild).map_err(unreadable)?;
    let member = Member::deserialize(member).map_err(unreadable)?;
    // A thread has the permissions of its channel.
    let granted = match channel.parent_id.filter(|_| is_thread(&channel)) {
        Some(channel_id) => {
            let parent = GuildChannel::deserialize(read(Route::Channel { channel_id }).await?);
            guild.user_permissions_in(&parent.map_err(unreadable)?, &member)
        }
        None => guild.user_permissions_in(&channel, &member),
    };
    Ok((channel, granted))
}

pub fn is_thread(channel: &GuildChannel) -> bool {
    channel.thread_metadata.is_some()
}
