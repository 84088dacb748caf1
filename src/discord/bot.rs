//! What every handler shares.

use std::sync::{
    Arc,
    atomic::{AtomicUsize, Ordering},
};

use serenity::all::ApplicationId;
use tokio_util::task::TaskTracker;

use super::{account::Account, api::Api, names::NameCache, threads::Threads};
use crate::{app::App, model::UserId, view::Catalog};

/// After this many unreadable interactions in a row, the bot is not healthy.
const MOST_UNREADABLE: usize = 10;

pub struct Bot {
    pub app: App,
    pub catalog: Catalog,
    pub api: Arc<Api>,
    pub application_id: ApplicationId,
    pub user: UserId,
    pub(super) privacy_policy: Option<String>,
    pub(super) names: NameCache,
    pub(super) threads: Threads,
    pub(super) unreadable_in_a_row: AtomicUsize,
    /// Everything that a stop waits for.
    pub tasks: TaskTracker,
}

impl Bot {
    pub fn new(app: App, catalog: Catalog, api: Arc<Api>, account: &Account) -> Arc<Self> {
        Arc::new(Self {
            app,
            catalog,
            api,
            application_id: account.application.id,
            user: UserId(account.user.id.into()),
            privacy_policy: account.application.privacy_policy(),
            names: NameCache::default(),
            threads: Threads::default(),
            unreadable_in_a_row: AtomicUsize::new(0),
            tasks: TaskTracker::new(),
        })
    }

    pub(super) fn note_interaction(&self, is_readable: bool) {
        match is_readable {
            true => self.unreadable_in_a_row.store(0, Ordering::Relaxed),
            false => _ = self.unreadable_in_a_row.fetch_add(1, Ordering::Relaxed),
        }
    }

    /// What is wrong, if anything is.
    pub async fn health(&self) -> Option<&'static str> {
        if self.unreadable_in_a_row.load(Ordering::Relaxed) >= MOST_UNREADABLE {
            return Some("the last ten interactions were unreadable; the log names the field\n");
        }
        self.app.health().await
    }

    /// Drops the rate limits and the names that have expired.
    pub fn sweep(&self) {
        self.api.sweep_buckets();
        self.names.forget_old(self.app.now());
    }

    /// Runs `draw` off the async workers, as anything with a picture must be.
    pub(super) async fn render<T: Send + 'static>(
        self: &Arc<Self>,
        draw: impl FnOnce(&Catalog) -> T + Send + 'static,
    ) -> T {
        let bot = self.clone();
        let drawn = tokio::task::spawn_blocking(move || draw(&bot.catalog)).await;
        drawn.unwrap_or_else(|error| std::panic::resume_unwind(Box::new(error)))
    }
}
