//! People's display names, as their presses carry them or as they are fetched for lists. They are
//! kept for a short while, in memory only.

use std::{
    num::NonZeroUsize,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use futures_util::future::join_all;
use lru::LruCache;
use serenity::http::Route;
use tokio::time::timeout;

use super::{
    api::{Answer, ApiError, calls, code},
    bot::Bot,
    payload::answers::{MemberName, UserName},
};
use crate::{
    model::{GuildId, Time, UserId},
    view::Names,
};

const MOST_KEPT: NonZeroUsize = NonZeroUsize::new(20_000).unwrap();
const KEPT_FOR: Duration = Duration::from_secs(3600);
/// How long Discord's word on who is in a server is trusted.
const CHECKED_FOR: Duration = Duration::from_secs(60);
/// How long to wait for a look-up that can be done without.
const SHORT_TIMEOUT: Duration = Duration::from_millis(1200);

/// Whom to look up, and how long to wait for a name that is not known at all.
#[derive(Clone, Copy)]
pub struct Freshness {
    /// Whether to ask about those whose names are known too, since they may have left.
    checks_members: bool,
    max_wait: Duration,
}

impl Freshness {
    /// Someone is waiting. Discord gives about five members a second.
    pub const ANSWER: Self = Self { checks_members: true, max_wait: Duration::from_secs(6) };
    pub const POST: Self = Self { checks_members: false, max_wait: Duration::from_secs(15) };
}

#[derive(Default)]
struct Entry {
    name: Option<String>,
    named_at: Option<Time>,
    has_left: bool,
    checked_at: Option<Time>,
    /// Held during a look-up, so that lists which are asked for together share it.
    lookup: Option<Arc<tokio::sync::Mutex<()>>>,
}

impl Entry {
    fn is_checked(&self, now: Time) -> bool {
        self.checked_at.is_some_and(|at| now.since(at) < CHECKED_FOR)
    }
}

/// With the server whose nicknames apply.
type Key = (Option<GuildId>, UserId);

pub struct NameCache(Mutex<LruCache<Key, Entry>>);

impl Default for NameCache {
    fn default() -> Self {
        Self(Mutex::new(LruCache::sparse(MOST_KEPT)))
    }
}

impl NameCache {
    fn entries(&self) -> MutexGuard<'_, LruCache<Key, Entry>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn with_entry<T>(&self, key: Key, change: impl FnOnce(&mut Entry) -> T) -> T {
        change(self.entries().get_or_insert_mut(key, Entry::default))
    }

    fn name(&self, key: Key) -> Option<String> {
        self.entries().get(&key)?.name.clone()
    }

    /// Every interaction brings its own person's name.
    pub fn remember(&self, guild: Option<GuildId>, user: UserId, name: &str, now: Time) {
        self.with_entry((guild, user), |entry| {
            name.clone_into(entry.name.get_or_insert_default());
            entry.named_at = Some(now);
            entry.has_left = false;
        });
    }

    /// Like `remember`, for whoever asks for a list: they need not be looked up for it.
    pub fn note(&self, guild: Option<GuildId>, user: UserId, name: &str, now: Time) {
        self.remember(guild, user, name, now);
        self.with_entry((guild, user), |entry| entry.checked_at = Some(now));
    }

    /// Those who were lately found not to be in the server.
    pub fn departed(&self, guild: GuildId, now: Time) -> Vec<UserId> {
        let entries = self.entries();
        let departed = entries.iter().filter(|&(key, entry)| {
            key.0 == Some(guild) && entry.has_left && entry.is_checked(now)
        });
        departed.map(|(&(_, user), _)| user).collect()
    }

    pub fn forget_old(&self, now: Time) {
        self.entries().retain(|_, entry| {
            entry.named_at.max(entry.checked_at).is_some_and(|at| now.since(at) < KEPT_FOR)
        });
    }

    pub fn forget(&self, user: UserId) {
        self.entries().retain(|&(_, other), _| other != user);
    }
}

impl Bot {
    /// The names that can be had in time. Give `guild` only if the bot is a member of it.
    pub(super) async fn names(
        &self,
        guild: Option<GuildId>,
        mut users: Vec<UserId>,
        freshness: Freshness,
    ) -> Names {
        users.sort_unstable();
        users.dedup();
        let (known, unknown): (Vec<_>, Vec<_>) =
            users.iter().partition(|&&user| self.names.name((guild, user)).is_some());
        let needed = unknown.into_iter().map(|user| (user, freshness.max_wait));
        let checks = known.into_iter().filter(|_| freshness.checks_members);
        let lookups = needed.chain(checks.map(|user| (user, SHORT_TIMEOUT)));
        join_all(lookups.map(|(user, time)| timeout(time, self.look_up((guild, user), time))))
            .await;
        users.into_iter().filter_map(|user| Some((user, self.names.name((guild, user))?))).collect()
    }

    /// Only Discord's own word counts as a no.
    pub(super) async fn is_member(&self, guild: GuildId, user: UserId) -> bool {
        let member = timeout(SHORT_TIMEOUT, self.fetch(member_route(guild, user), SHORT_TIMEOUT));
        !matches!(member.await, Ok(Err(error)) if error.code == code::UNKNOWN_MEMBER)
    }

    async fn look_up(&self, key @ (guild, user): Key, max_wait: Duration) -> Option<()> {
        let _alone = self
            .names
            .with_entry(key, |entry| entry.lookup.get_or_insert_default().clone())
            .lock_owned()
            .await;
        let now = self.app.now();
        if self.names.with_entry(key, |entry| entry.is_checked(now)) {
            return None;
        }
        if let Some(guild) = guild {
            match self.fetch(member_route(guild, user), max_wait).await {
                Ok(member) => {
                    let member: MemberName = member.read().ok()?;
                    let name = member.nick.or_else(|| member.user?.shown())?;
                    self.names.note(Some(guild), user, &name, now);
                    return Some(());
                }
                Err(error) if error.code == code::UNKNOWN_MEMBER => {
                    self.names.with_entry(key, |entry| {
                        entry.has_left = true;
                        entry.checked_at = Some(now);
                    })
                }
                Err(_) => return None,
            }
        }
        let found = self.fetch(Route::User { user_id: user.0.into() }, max_wait).await.ok()?;
        self.names.with_entry(key, |entry| {
            entry.name = found.read().ok().and_then(UserName::shown);
            entry.checked_at = Some(now);
        });
        Some(())
    }

    async fn fetch(&self, route: Route<'_>, max_wait: Duration) -> Result<Answer, ApiError> {
        self.api.send(calls::get("name", route).within(max_wait)).await
    }
}

pub fn member_route(guild: GuildId, user: UserId) -> Route<'static> {
    Route::GuildMember { guild_id: guild.0.into(), user_id: user.0.into() }
}
