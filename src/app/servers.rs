//! Each server's settings, and whether the bot is in it: its data goes some time after the bot does.

use std::{collections::HashSet, sync::Arc};

use dashmap::DashSet;

use super::{Deps, Error, Result};
use crate::{
    model::{
        EffectiveSettings, GameId, GuildId, JobQueue, Language, RoleId, ServerSettings,
        SettingsChange, Shards,
    },
    store,
};

/// A ladder's reset that has deleted nothing for this long has been cut short.
const RESET_RESUMED_SECONDS: i64 = 5;
const ROLE_PING_SPACING_SECONDS: i64 = 30 * 60;

pub struct Servers {
    deps: Arc<Deps>,
    /// The servers that READY listed, until Discord has sent each one's details.
    expected: DashSet<GuildId>,
    /// The shards whose servers are known. A server may have invited
    /// the bot back while it was offline, so nothing is deleted before its shard's READY.
    synced: DashSet<u16>,
    /// Arrivals that could not be saved. Nothing is deleted until they are.
    unsaved: DashSet<GuildId>,
}

impl Servers {
    pub(super) fn new(deps: Arc<Deps>) -> Self {
        Self { deps, expected: DashSet::new(), synced: DashSet::new(), unsaved: DashSet::new() }
    }

    /// `language` is the place's own, for when neither the server nor the owner has chosen one.
    pub async fn settings(
        &self,
        guild: Option<GuildId>,
        language: Language,
    ) -> Result<EffectiveSettings> {
        self.deps.settings(guild, language).await
    }

    pub fn with_defaults(&self, server: ServerSettings, language: Language) -> EffectiveSettings {
        self.deps.defaults.under(server, language)
    }

    /// Only what the server has chosen itself.
    pub async fn own_settings(&self, guild: GuildId) -> Result<ServerSettings> {
        Ok(self.deps.store.settings(guild).await?)
    }

    pub async fn change_settings(
        &self,
        guild: GuildId,
        change: &SettingsChange,
        place_language: Language,
    ) -> Result<ServerSettings> {
        let place_language = Some(place_language);
        let change = change.clone();
        let apply = move |settings| ServerSettings { place_language, ..settings }.changed(&change);
        let changed = self.deps.write(self.deps.store.change_settings(guild, apply)).await?;
        // The store has queued the daily post's plan.
        self.deps.wake(JobQueue::Background);
        changed.ok_or(Error::BadEmoji)
    }

    /// The role to tell of this open invitation, unless it has been pinged lately.
    pub async fn claim_role_ping(&self, guild: GuildId, game: GameId) -> Result<Option<RoleId>> {
        let now = self.deps.now();
        let quiet_since = now.plus_seconds(-ROLE_PING_SPACING_SECONDS);
        self.deps.write(self.deps.store.claim_role_ping(guild, game, quiet_since, now)).await
    }

    pub async fn reset_ladder(&self, guild: GuildId) -> Result<()> {
        loop {
            let resume_at = self.deps.now().plus_seconds(RESET_RESUMED_SECONDS);
            if !self.deps.write(self.deps.store.reset_ladder(guild, resume_at)).await? {
                return Ok(());
            }
        }
    }

    /// READY lists every server of the shard, even those in an outage.
    pub async fn listed(&self, id: u16, present: HashSet<GuildId>) {
        present.iter().for_each(|&guild| _ = self.expected.insert(guild));
        let count = self.deps.shards.count;
        let shard = Shards { ids: id..=id, count };
        let synced = async {
            self.deps.store.sync_membership(&shard, &present, self.deps.now()).await?;
            self.synced.insert(id);
            self.deps.store.purge_departed(&shard, self.deps.now()).await
        };
        report(synced.await);
    }

    pub(super) async fn purge_departed(&self) {
        let unsaved: Vec<_> = self.unsaved.iter().map(|guild| *guild).collect();
        if self.deps.store.note_membership(&unsaved, None).await.inspect_err(warn).is_err() {
            return;
        }
        self.unsaved.retain(|guild| !unsaved.contains(guild));
        let synced: Vec<_> = self.synced.iter().map(|shard| *shard).collect();
        let count = self.deps.shards.count;
        for id in synced {
            report(
                self.deps
                    .store
                    .purge_departed(&Shards { ids: id..=id, count }, self.deps.now())
                    .await,
            );
        }
    }

    pub async fn joined(&self, guild: GuildId) {
        if self.expected.remove(&guild).is_none()
            && self.deps.store.note_membership(&[guild], None).await.inspect_err(warn).is_err()
        {
            self.unsaved.insert(guild);
        }
    }

    pub async fn left(&self, guild: GuildId) {
        self.expected.remove(&guild);
        self.unsaved.remove(&guild);
        report(self.deps.store.note_membership(&[guild], Some(self.deps.now())).await);
    }
}

/// The next READY mends whatever is missed.
fn report(outcome: store::Result<()>) {
    outcome.inspect_err(warn).ok();
}

fn warn(error: &store::Error) {
    tracing::warn!(%error, "could not update the list of servers");
}
