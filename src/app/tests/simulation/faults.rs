//! What goes wrong, and how it passes.

use super::*;

impl Bot {
    pub async fn fail(self: Arc<Self>, store: &Store) -> Arc<Self> {
        let Discord { turn, gateway, .. } = *self.discord();
        let board = {
            let Discord { messages, rng, .. } = &mut *self.discord();
            messages
                .iter()
                .rev()
                .take(4)
                .choose(rng)
                .map(|(&id, message)| (id, message.shows.place))
        };
        match (self.roll(9), board) {
            (0, _) if gateway == Gateway::Up => self.discord().gateway = Gateway::Silent,
            (1, _) => self.discord().gateway = Gateway::Down,
            (2, _) => store.run("PRAGMA query_only = true").await,
            (3, _) => {
                let step = (2 + self.roll(3 * turn.as_secs() + 300) as i64) * 1000;
                self.clock
                    .fetch_add(if self.roll(2) == 0 { step } else { -step }, Ordering::Relaxed);
            }
            (4, _) => self.pass(turn * 2, false),
            (5, Some((id, _))) => self.discord().messages.get_mut(&id).unwrap().is_deleted = true,
            (6, Some((_, place))) if gateway == Gateway::Up => {
                // A lock that comes and goes unheard of cannot be allowed for.
                store.run("PRAGMA query_only = false").await;
                self.discord().locked.insert(place.channel);
                self.app.games.thread_locked(place.channel).await.unwrap();
                self.app.games.save_boards(None).await.unwrap();
            }
            _ => {
                let requests = std::mem::take(&mut self.discord().requests);
                for request in requests {
                    if request.lands_at.is_some() && self.roll(2) == 0 {
                        self.discord().land(&request);
                    }
                }
                self.pass(turn, false);
                return Self::boot(store, self.clock.clone(), self.discord.clone()).await;
            }
        }
        self
    }

    pub async fn recover(&self, store: &Store) {
        store.run("PRAGMA query_only = false").await;
        let gateway = self.discord().gateway;
        // A silent connection is replaced.
        self.discord().gateway =
            if gateway == Gateway::Silent { Gateway::Down } else { Gateway::Up };
        if gateway == Gateway::Up {
            let locked = std::mem::take(&mut self.discord().locked);
            for channel in locked {
                self.app.games.thread_opened(channel).await.unwrap();
            }
        }
    }
}
