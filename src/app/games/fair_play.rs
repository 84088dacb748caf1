//! Looks up what the rules of fair play need to know, and applies them.

use super::{GameKey, Games};
use crate::{
    app::{Deps, Result},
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
}

impl Games {
    pub(super) async fn permit_approach(&self, approach: Option<Approach>) -> Result<()> {
        match approach {
            Some(approach) if Box::pin(self.deps.store.is_blocked(approach)).await? => {
                Err(Refusal::Blocked.into())
            }
            _ => Ok(()),
        }
    }

    /// Resigns each game whose loss would cost them rating.
    pub(in crate::app) async fn resign_rated(&self, by: UserId) -> Result<()> {
        for (record, _) in self.of_person(by).await? {
            let state = &record.state;
            if state.is_playing() && state.is_rated() && state.have_both_moved() {
                self.end(GameKey::of(&record), Event::Resign { by, seen: None }).await?;
            }
        }
        Ok(())
    }

    pub(in crate::app) async fn call_off_all_of(&self, user: UserId) -> Result<()> {
        // They are listed a hundred at a time, the live ones first.
        loop {
            let mut games = self.of_person(user).await?;
            games.retain(|(record, _)| record.state.end().is_none());
            if games.is_empty() {
                return Ok(());
            }
            for (record, _) in games {
                // So that one which memory takes to be over is not listed for ever.
                self.reload(GameKey::of(&record)).await?;
                self.end(GameKey::of(&record), Event::CallOff).await?;
            }
        }
    }
}
