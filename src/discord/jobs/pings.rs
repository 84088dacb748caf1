//! The jobs that ping a player or a role about a game.

use super::{Failure, Result};
use crate::{
    app::{GameKey, JobOutcome, QueuedJob},
    discord::{bot::Bot, names::Freshness},
    model::{GameId, Job, Link, MatchRecord, PingReason, Side, UserId, blocks::Approach},
    view::{Screen, Words, pings},
};

impl Bot {
    pub(super) async fn ping(
        &self,
        queued: &QueuedJob,
        game: GameId,
        screen: impl Fn(&MatchRecord, Option<Link>, Words) -> Screen,
    ) -> Result {
        let (record, board) =
            self.app.games.get(GameKey { channel: queued.place.channel, game }).await?;
        let link = record.link(board.id);
        if !record.state.is_playing() && !matches!(queued.job, Job::Ended { .. }) {
            return Ok(JobOutcome::Done);
        } else if link.is_none() && record.state.is_playing() {
            return Err(Failure::NotYet);
        }
        let screen = screen(&record, link, self.catalog.words(record.style.language));
        self.post(record.place.channel, &screen, &queued.key).await.map(JobOutcome::Posted)
    }

    /// Unless they have answered, or have blocked whoever asked.
    pub(super) async fn ping_for_rematch(
        &self,
        queued: &QueuedJob,
        game: GameId,
        to: UserId,
    ) -> Result {
        let channel = queued.place.channel;
        let (record, board) = self.app.games.get(GameKey { channel, game }).await?;
        let asker =
            record.state.rematch_asked_by().and_then(|side| record.state.player(side).user());
        let Some(from) = asker.filter(|&asker| asker != to) else { return Ok(JobOutcome::Done) };
        if self.app.blocks.stops(Approach { from, to }).await? {
            return Ok(JobOutcome::Done);
        }
        let names = self.names(record.place.guild, vec![from], Freshness::POST).await;
        let words = self.catalog.words(record.style.language).with_names(&names);
        let screen = pings::turn(&record, to, PingReason::Rematch, record.link(board.id), words);
        self.post(channel, &screen, &queued.key).await.map(JobOutcome::Posted)
    }

    /// It is a post of its own, since the invitation may be a deferred answer, which pings nobody.
    pub(super) async fn ping_role(&self, queued: &QueuedJob, game: GameId) -> Result {
        let channel = queued.place.channel;
        let (record, board) = self.app.games.get(GameKey { channel, game }).await?;
        let Some(guild) = record.place.guild.filter(|_| record.may_ping_role(board.access)) else {
            return Ok(JobOutcome::Done);
        };
        let link = record.link(board.id).ok_or(Failure::NotYet)?;
        let Some(role) = self.app.servers.claim_role_ping(guild, game).await? else {
            return Ok(JobOutcome::Done);
        };
        let host = Vec::from_iter(record.state.player(Side::Host).user());
        let names = self.names(Some(guild), host, Freshness::POST).await;
        let words = self.catalog.words(record.style.language).with_names(&names);
        let screen = pings::role(&record, role, Some(link), words);
        self.post(channel, &screen, &queued.key).await.map(JobOutcome::Posted)
    }
}
