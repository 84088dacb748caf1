//! Leaderboards, statistics and history.

use std::time::Duration;

use super::{App, Result};
use crate::{
    model::{
        GuildId, UserId,
        ladder::{Leaderboard, LeaderboardPage, PastGame, Stats},
    },
    rules::Variant,
    store,
};

const PATIENCE: Duration = Duration::from_secs(10);

impl App {
    pub async fn most_played(&self, guild: GuildId) -> Result<Variant> {
        Ok(in_time(self.store.most_played(guild)).await?.unwrap_or(Variant::CLASSIC))
    }

    /// Leaves out the people in `hidden`.
    pub async fn leaderboard(
        &self,
        guild: GuildId,
        at: LeaderboardPage,
        hidden: &[UserId],
    ) -> Result<Leaderboard> {
        in_time(self.store.leaderboard(guild, at, hidden, self.now())).await
    }

    pub async fn stats(
        &self,
        guild: Option<GuildId>,
        player: UserId,
        viewer: UserId,
    ) -> Result<Stats> {
        let puzzles = self.streak(player).await?;
        in_time(self.store.stats(guild, player, viewer, puzzles, self.now())).await
    }

    pub async fn history(&self, guild: Option<GuildId>, player: UserId) -> Result<Vec<PastGame>> {
        in_time(self.store.history(guild, player)).await
    }
}

/// Waits for a long read, though not for ever.
pub(super) async fn in_time<T>(read: impl Future<Output = store::Result<T>>) -> Result<T> {
    Ok(tokio::time::timeout(PATIENCE, read).await.unwrap_or(Err(store::Error::Slow))?)
}
