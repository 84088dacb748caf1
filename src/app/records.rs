//! Leaderboards, statistics and history.

use std::{num::NonZeroU64, sync::Arc, time::Duration};

use super::{Deps, Puzzles, Result};
use crate::{
    model::{
        GuildId, UserId,
        ladder::{History, HistoryPage, Leaderboard, LeaderboardPage, Period, Ranking, Stats},
    },
    rules::Variant,
    store,
};

const TIMEOUT: Duration = Duration::from_secs(10);

pub struct Records {
    deps: Arc<Deps>,
    puzzles: Arc<Puzzles>,
}

impl Records {
    pub(super) fn new(deps: Arc<Deps>, puzzles: Arc<Puzzles>) -> Self {
        Self { deps, puzzles }
    }

    /// In that period, or else ever.
    pub async fn most_played(&self, guild: GuildId, period: Period) -> Result<Variant> {
        let store = &self.deps.store;
        if let Some(days) = period.days(self.deps.now())
            && let Some(variant) = in_time(store.most_played_in(guild, days)).await?
        {
            return Ok(variant);
        }
        Ok(in_time(store.most_played(guild)).await?.unwrap_or(Variant::CLASSIC))
    }

    /// The first three places at last week's most played game.
    pub async fn last_weeks_best(&self, guild: GuildId, hidden: &[UserId]) -> Result<Leaderboard> {
        let period = Period::LastWeek;
        let variant = self.most_played(guild, period).await?;
        let at = LeaderboardPage {
            variant,
            period,
            ..LeaderboardPage::first(Ranking::Ratings, UserId(NonZeroU64::MIN))
        };
        let mut board = self.leaderboard(guild, at, hidden).await?;
        board.rows.retain(|row| row.place <= 3);
        Ok(board)
    }

    /// Leaves out the people in `hidden`.
    pub async fn leaderboard(
        &self,
        guild: GuildId,
        at: LeaderboardPage,
        hidden: &[UserId],
    ) -> Result<Leaderboard> {
        in_time(self.deps.store.leaderboard(guild, at, hidden, self.deps.now())).await
    }

    pub async fn stats(
        &self,
        guild: Option<GuildId>,
        player: UserId,
        viewer: UserId,
    ) -> Result<Stats> {
        let puzzles = self.puzzles.streak(player).await?;
        in_time(self.deps.store.stats(guild, player, viewer, puzzles, self.deps.now())).await
    }

    /// The game that they played last, or classic.
    pub async fn last_played(&self, user: UserId) -> Result<Variant> {
        Ok(self.deps.store.last_played(user).await?.unwrap_or(Variant::CLASSIC))
    }

    pub async fn history(&self, guild: Option<GuildId>, at: HistoryPage) -> Result<History> {
        in_time(self.deps.store.history(guild, at)).await
    }
}

/// Waits for a long read, though not for ever.
pub(super) async fn in_time<T>(read: impl Future<Output = store::Result<T>>) -> Result<T> {
    Ok(tokio::time::timeout(TIMEOUT, read).await.unwrap_or(Err(store::Error::Slow))?)
}
