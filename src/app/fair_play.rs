//! Reads what the rules of fair play need to know, and applies them.

use super::{Deps, Result};
use crate::{
    model::{
        Access, Event, GameId, MatchRecord, Refusal, TournamentId, UserId,
        blocks::Approach,
        engine_rule,
        fairness::{self, Circumstances},
    },
    rules::Game,
};

impl Deps {
    /// Settles whether a duel is rated, and who starts it. Call it before storing one that is offered
    /// or starts, but not for a later game of a series.
    pub async fn settle_terms(&self, record: &mut MatchRecord, access: Access) -> Result<()> {
        if !record.state.is_rated() {
            return Ok(());
        }
        let now = self.now();
        let mut known = match record.place.guild {
            Some(guild) => Box::pin(self.store.circumstances(record, guild, now)).await?,
            None => Circumstances::default(),
        };
        known.is_in_private_thread = access.contains(Access::PRIVATE_THREAD);
        let casual = fairness::why_casual(&record.state, record.place, known, now);
        let toss = || record.state.settle_toss(known.lost_tosses, self.coin());
        if let Some(event) = casual.map(Event::MakeCasual).or_else(toss) {
            record.state.apply(event, now)?;
        }
        Ok(())
    }

    /// Whether they have erased their data since this tournament was opened.
    pub async fn has_erased(&self, user: UserId, tournament: TournamentId) -> Result<bool> {
        Ok(self.store.erased_since(user, GameId(tournament.0).created()).await?)
    }

    /// Whether this person may have the engine's view of `game` now.
    pub async fn permit_engine(&self, user: UserId, game: &Game) -> Result<()> {
        let duels = Box::pin(self.store.duels_of(user, game.variant())).await?;
        match duels.iter().find(|duel| engine_rule::withholds(&duel.state, game)) {
            Some(duel) if duel.state.terms.is_slow() => Err(Refusal::EngineWaitsForMove.into()),
            Some(_) => Err(Refusal::EngineWaits.into()),
            None => Ok(()),
        }
    }

    pub async fn permit_approach(&self, approach: Option<Approach>) -> Result<()> {
        match approach {
            Some(approach) if Box::pin(self.store.is_blocked(approach)).await? => {
                Err(Refusal::Blocked.into())
            }
            _ => Ok(()),
        }
    }
}
