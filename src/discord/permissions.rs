//! What the bot may do in a channel, where no interaction says so.

use std::{num::NonZeroUsize, time::Duration};

use lru::LruCache;
use serenity::{all::Permissions, http::Route};
use tokio::{sync::Mutex, time::timeout};

use super::{
    api::{Api, ApiError, calls, code},
    bot::Bot,
    error::{Error, Result},
    interaction::{self, Interaction},
    names::member_route,
    payload::{
        Id,
        answers::{MemberRoles, Overwrite, ServerChannel, ServerRoles},
        interaction::Action,
    },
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
        let is_press = matches!(interaction.action, Action::Press { .. });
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
            Ok((found, granted)) if found.guild_id == Id::from(guild.0) => {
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
) -> std::result::Result<(ServerChannel, Permissions), ApiError> {
    let get = |route| api.send(calls::get("permissions", route).within(max_wait));
    let mut channel: ServerChannel = get(calls::channel_route(channel)).await?.read()?;
    let guild = GuildId(channel.guild_id.into());
    let (server, member) = tokio::try_join!(
        get(Route::Guild { guild_id: guild.0.into() }),
        get(member_route(guild, bot)),
    )?;
    // A thread has the permissions of its channel.
    let overwrites = match channel.parent_id.filter(|_| interaction::is_thread(channel.kind)) {
        Some(parent) => {
            let parent = get(calls::channel_route(ChannelId(parent.into()))).await?;
            parent.read::<ServerChannel>()?.permission_overwrites
        }
        None => channel.permission_overwrites.take(),
    };
    let MemberRoles { roles } = member.read()?;
    let holders = [&[channel.guild_id][..], &roles, &[bot.0.into()]];
    Ok((channel, resolve(&server.read()?, &overwrites.unwrap_or_default(), holders)))
}

/// Discord's rule. The overwrites apply in the order of `holders`: `@everyone`, whose id is the
/// server's, then the member's roles together, then the member.
fn resolve(server: &ServerRoles, overwrites: &[Overwrite], holders: [&[Id]; 3]) -> Permissions {
    let held = server.roles.iter().filter(|role| holders.iter().any(|ids| ids.contains(&role.id)));
    let base = Permissions::from_iter(held.map(|role| role.permissions.0));
    if base.administrator() {
        return Permissions::all();
    }
    holders.into_iter().fold(base, |granted, ids| {
        let own = overwrites.iter().filter(|overwrite| ids.contains(&overwrite.id));
        let denied = Permissions::from_iter(own.clone().map(|overwrite| overwrite.deny.0));
        (granted - denied) | own.map(|overwrite| overwrite.allow.0).collect()
    })
}

#[cfg(test)]
mod tests {
    use serde_json::{from_value, json};

    use super::*;

    #[test]
    fn overwrites_apply_to_everyone_then_to_roles_together_then_to_the_member() {
        let check = |roles: [u64; 3], overwrites: &[[u64; 3]], expected: u64| {
            let roles = (1..).zip(roles).map(|(id, bits)| json!({ "id": id, "permissions": bits }));
            let overwrite = |[id, allow, deny]: &[u64; 3]| {
                from_value(json!({ "id": id, "allow": allow, "deny": deny })).unwrap()
            };
            let server = from_value(json!({ "roles": Vec::from_iter(roles) })).unwrap();
            let overwrites = Vec::from_iter(overwrites.iter().map(overwrite));
            let [everyone, role, other_role, member] = [1, 2, 4, 9].map(Id::new);
            let granted =
                resolve(&server, &overwrites, [&[everyone], &[role, other_role], &[member]]);
            assert_eq!(granted.bits(), expected, "{overwrites:?}");
        };
        check([1, 2, 4], &[[3, 16, 1]], 3);
        check([1, 2, 0], &[[2, 1, 0], [1, 0, 3]], 1);
        check([1, 0, 0], &[[2, 2, 0], [4, 0, 3]], 2);
        check([1, 0, 0], &[[9, 4, 2], [2, 2, 4]], 5);
        check([1, 8, 0], &[[9, 0, 1]], Permissions::all().bits());
    }
}
