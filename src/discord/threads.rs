//! Makes threads. That request cannot safely be repeated, so after a lost answer or a kill the
//! first thread is looked for among those that the gateway has told of.

use std::{collections::HashSet, num::NonZeroUsize, time::Duration};

use lru::LruCache;
use serenity::all::GuildChannel;
use tokio::{sync::watch, time::timeout};

use super::{
    api::{ApiError, calls},
    boards::PATIENCE,
    bot::Bot,
};
use crate::model::{ChannelId, GuildId, Place};

const MOST_KEPT: NonZeroUsize = NonZeroUsize::new(4096).unwrap();
/// After a start, a server's threads are listed only once its shard has connected.
const LISTING_TIME: Duration = Duration::from_secs(60);
/// How long the gateway may take to tell of a new thread.
const NEWS_TIME: Duration = Duration::from_secs(1);

pub struct Threads(watch::Sender<Known>);

struct Known {
    /// The parent and name of each of the bot's empty threads, or `None` once it is in use.
    spare: LruCache<ChannelId, Option<(ChannelId, String)>>,
    listed: HashSet<GuildId>,
}

impl Known {
    fn find(&self, parent: ChannelId, name: &str) -> Option<ChannelId> {
        let wanted = Some((parent, name.into()));
        self.spare.iter().find(|(_, spare)| **spare == wanted).map(|(&thread, _)| thread)
    }
}

impl Default for Threads {
    fn default() -> Self {
        Self(watch::Sender::new(Known { spare: LruCache::sparse(MOST_KEPT), listed: [].into() }))
    }
}

impl Bot {
    /// For a server's list of threads, and for each new one.
    pub(super) fn note_threads(&self, guild: GuildId, threads: &[GuildChannel]) {
        self.threads.0.send_modify(|known| {
            known.listed.insert(guild);
            for thread in threads {
                if thread.owner_id == Some(self.user.0.into())
                    && thread.thread_metadata.is_some_and(|state| !state.archived)
                    && thread.message_count.unwrap_or(0) == 0
                    && let Some(parent) = thread.parent_id
                {
                    let spare = || Some((ChannelId(parent.into()), thread.name.clone()));
                    known.spare.get_or_insert(ChannelId(thread.id.into()), spare);
                }
            }
        });
    }

    pub(super) async fn thread_for(
        &self,
        parent: Place,
        name: &str,
        is_repeat: bool,
    ) -> Result<Option<ChannelId>, ApiError> {
        let mut thread = None;
        if is_repeat {
            let is_listed =
                |known: &Known| parent.guild.is_none_or(|id| known.listed.contains(&id));
            timeout(LISTING_TIME, self.threads.0.subscribe().wait_for(is_listed)).await.ok();
            thread = self.threads.0.borrow().find(parent.channel, name);
        }
        if thread.is_none() {
            match self.api.send(calls::open_thread(parent.channel, name).within(PATIENCE)).await {
                Ok(made) => thread = made["id"].as_str().and_then(|id| id.parse().ok()),
                Err(error) if error.may_have_applied => {
                    let mut news = self.threads.0.subscribe();
                    let is_made = |known: &Known| known.find(parent.channel, name).is_some();
                    timeout(NEWS_TIME, news.wait_for(is_made)).await.ok();
                    thread = Some(news.borrow().find(parent.channel, name).ok_or(error)?);
                }
                Err(error) => return Err(error),
            }
        }
        if let Some(thread) = thread {
            self.threads.0.send_modify(|known| _ = known.spare.put(thread, None));
        }
        Ok(thread)
    }
}
