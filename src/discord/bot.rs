//! What every handler shares.

use std::sync::Arc;

use serenity::all::ApplicationId;
use tokio_util::task::TaskTracker;

use super::{account::Account, api::Api, names::NameCache, threads::Threads};
use crate::{app::App, model::UserId, view::Catalog};

pub struct Bot {
    pub app: App,
    pub catalog: Catalog,
    pub api: Arc<Api>,
    pub application_id: ApplicationId,
    pub user: UserId,
    pub(super) privacy_policy: Option<String>,
    pub(super) names: NameCache,
    pub(super) threads: Threads,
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
            tasks: TaskTracker::new(),
        })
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
