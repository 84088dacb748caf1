//! Reads what the rules of fair play need to know, and applies them.

use super::{Deps, Result};
use crate::{
    model::{
        Event, MatchRecord, Refusal, UserId,
        blocks::Approach,
        engine_rule,
        fairness::{self, Circumstances},
    },
    rules::Game,
};

impl Deps {
    /// Call it before storing a duel that is offered or starts.
    pub async fn settle_rated(&self, record: &mut MatchRecord) -> Result<()> {
        if !record.state.is_rated() {
            return Ok(());
        }
        let now = self.now();
        let known = match record.place.guild {
            Some(guild) => Box::pin(self.store.circumstances(&record.state, guild, now)).await?,
            None => Circumstances::default(),
        };
        if let Some(why) = fairness::why_casual(&record.state, record.place, known, now) {
            record.state.apply(Event::MakeCasual(why), now)?;
        }
        Ok(())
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
