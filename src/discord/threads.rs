//! Makes threads. That request cannot safely be repeated, so after a lost answer or a kill the
//! first thread is looked for among those that the gateway has told of.

use std::{collections::HashSet, num::NonZeroUsize, time::Duration};

use lru::LruCache;
use tokio::{sync::watch, time::timeout};

use super::{
    api::{ApiError, calls},
    boards::TIMEOUT,
    bot::Bot,
    payload::{Identified, events},
};
use crate::model::{ChannelId, GuildId, PairingId, Place};

const MOST_KEPT: NonZeroUsize = NonZeroUsize::new(4096).unwrap();
/// After a start, a server's threads are listed only once its shard has connected.
const LISTING_TIME: Duration = Duration::from_secs(60);
/// How long the gateway may take to tell of a new thread.
const NEWS_TIME: Duration = Duration::from_secs(1);

pub struct Threads(watch::Sender<Known>);

struct Known {
    /// The bot's own threads.
    threads: LruCache<ChannelId, Thread>,
    listed: HashSet<GuildId>,
}

#[derive(PartialEq)]
enum Thread {
    Empty {
        parent: ChannelId,
        name: String,
    },
    /// It stays this pairing's, even if the pairing's first game cannot be stored yet.
    Taken(PairingId),
}

impl Known {
    fn find(&self, wanted: &Thread) -> Option<ChannelId> {
        self.threads.iter().find(|&(_, thread)| thread == wanted).map(|(&id, _)| id)
    }
}

impl Default for Threads {
    fn default() -> Self {
        Self(watch::Sender::new(Known { threads: LruCache::sparse(MOST_KEPT), listed: [].into() }))
    }
}

impl Bot {
    /// For a server's list of threads, which comes with the server.
    pub(super) fn list_threads(&self, guild: GuildId, threads: &[events::Thread]) {
        threads.iter().for_each(|thread| self.note_thread(thread));
        self.threads.0.send_modify(|known| _ = known.listed.insert(guild));
    }

    pub(super) fn note_thread(&self, thread: &events::Thread) {
        if thread.owner_id == Some(self.user.0.into())
            && thread.thread_metadata.is_some_and(|state| !state.archived)
            && thread.message_count.unwrap_or(0) == 0
            && let (Some(parent), Some(name)) = (thread.parent_id, &thread.name)
        {
            let empty = || Thread::Empty { parent: ChannelId(parent.into()), name: name.clone() };
            let id = ChannelId(thread.id.into());
            self.threads.0.send_modify(|known| _ = known.threads.get_or_insert(id, empty));
        }
    }

    pub(super) async fn thread_for(
        &self,
        pairing_id: PairingId,
        parent: Place,
        name: &str,
        is_repeat: bool,
    ) -> Result<Option<ChannelId>, ApiError> {
        let empty = Thread::Empty { parent: parent.channel, name: name.into() };
        let mut thread = self.threads.0.borrow().find(&Thread::Taken(pairing_id));
        if is_repeat && thread.is_none() {
            let is_listed =
                |known: &Known| parent.guild.is_none_or(|id| known.listed.contains(&id));
            timeout(LISTING_TIME, self.threads.0.subscribe().wait_for(is_listed)).await.ok();
            thread = self.threads.0.borrow().find(&empty);
        }
        if thread.is_none() {
            match self.api.send(calls::open_thread(parent.channel, name).within(TIMEOUT)).await {
                Ok(made) => thread = made.read().ok().map(|Identified { id }| ChannelId(id.into())),
                Err(error) if error.may_have_applied => {
                    let mut news = self.threads.0.subscribe();
                    let is_made = |known: &Known| known.find(&empty).is_some();
                    timeout(NEWS_TIME, news.wait_for(is_made)).await.ok();
                    thread = Some(news.borrow().find(&empty).ok_or(error)?);
                }
                Err(error) => return Err(error),
            }
        }
        if let Some(thread) = thread {
            self.threads
                .0
                .send_modify(|known| _ = known.threads.put(thread, Thread::Taken(pairing_id)));
        }
        Ok(thread)
    }
}
