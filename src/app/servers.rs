//! Each server's settings, and whether the bot is in it: its data goes some time after the bot does.

use std::{collections::HashSet, sync::Arc};

use dashmap::DashSet;

use super::{Error, Result, Shared};
use crate::{
    model::{EffectiveSettings, GuildId, Lane, Language, ServerSettings, SettingsChange, Shards},
    store,
};

/// A ladder's reset that has deleted nothing for this long has been cut short.
const RESET_RESUMED_SECONDS: i64 = 5;

pub struct Servers {
    shared: Arc<Shared>,
    /// The servers that READY listed, until Discord has sent each one's details.
    expected: DashSet<GuildId>,
    /// The shards whose servers are known. A server may have invited
    /// the bot back while it was offline, so nothing is deleted before its shard's roll call.
    counted: DashSet<u16>,
    /// Arrivals that could not be saved. Nothing is deleted until they are.
    unsaved: DashSet<GuildId>,
}

impl Servers {
    pub(super) fn new(shared: Arc<Shared>) -> Self {
        Self { shared, expected: DashSet::new(), counted: DashSet::new(), unsaved: DashSet::new() }
    }

    /// `language` is the place's own, for when neither the server nor the owner has chosen one.
    pub async fn settings(
        &self,
        guild: Option<GuildId>,
        language: Language,
    ) -> Result<EffectiveSettings> {
        self.shared.settings(guild, language).await
    }

    pub fn with_defaults(&self, server: ServerSettings, language: Language) -> EffectiveSettings {
        self.shared.defaults.under(server, language)
    }

    /// Only what the server has chosen itself.
    pub async fn own_settings(&self, guild: GuildId) -> Result<ServerSettings> {
        Ok(self.shared.store.settings(guild).await?)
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
        let changed = self.shared.write(self.shared.store.change_settings(guild, apply)).await?;
        // The store has queued the daily post's plan.
        self.shared.wake(Lane::Background);
        changed.ok_or(Error::BadEmoji)
    }

    pub async fn reset_ladder(&self, guild: GuildId) -> Result<()> {
        loop {
            let resume_at = self.shared.now().plus_seconds(RESET_RESUMED_SECONDS);
            if !self.shared.write(self.shared.store.reset_ladder(guild, resume_at)).await? {
                return Ok(());
            }
        }
    }

    /// READY lists every server of the shard, even those in an outage.
    pub async fn listed(&self, id: u16, present: HashSet<GuildId>) {
        present.iter().for_each(|&guild| _ = self.expected.insert(guild));
        let count = self.shared.shards.count;
        let shard = Shards { ids: id..=id, count };
        let counted = async {
            self.shared.store.note_roll_call(&shard, &present, self.shared.now()).await?;
            self.counted.insert(id);
            self.shared.store.purge_departed(&shard, self.shared.now()).await
        };
        report(counted.await);
    }

    pub(super) async fn purge_departed(&self) {
        let unsaved: Vec<_> = self.unsaved.iter().map(|guild| *guild).collect();
        if self.shared.store.note_membership(&unsaved, None).await.inspect_err(warn).is_err() {
            return;
        }
        self.unsaved.retain(|guild| !unsaved.contains(guild));
        let counted: Vec<_> = self.counted.iter().map(|shard| *shard).collect();
        let count = self.shared.shards.count;
        for id in counted {
            report(
                self.shared
                    .store
                    .purge_departed(&Shards { ids: id..=id, count }, self.shared.now())
                    .await,
            );
        }
    }

    pub async fn joined(&self, guild: GuildId) {
        if self.expected.remove(&guild).is_none()
            && self.shared.store.note_membership(&[guild], None).await.inspect_err(warn).is_err()
        {
            self.unsaved.insert(guild);
        }
    }

    pub async fn left(&self, guild: GuildId) {
        self.expected.remove(&guild);
        self.unsaved.remove(&guild);
        report(self.shared.store.note_membership(&[guild], Some(self.shared.now())).await);
    }
}

/// The next roll call mends whatever is missed.
fn report(outcome: store::Result<()>) {
    outcome.inspect_err(warn).ok();
}

fn warn(error: &store::Error) {
    tracing::warn!(%error, "could not update the list of servers");
}
