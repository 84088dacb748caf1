//! What moderators do: end games, kick, exclude and allow.

use super::{Actor, Tournaments, unless_refused};
use crate::{
    app::{Error, GameKey, Result},
    model::{
        ChannelId, Event as MatchEvent, GuildId, JobQueue, Match, MatchRecord, PairingId, Place,
        UserId,
        tournament::{Event, Refusal, steps},
    },
};

impl Tournaments {
    /// Calls off the player's games that can be seen in this channel.
    pub async fn end_games(&self, channel: ChannelId, player: UserId, by: UserId) -> Result<()> {
        let mut games = self.games.of_person_in(channel, player).await?;
        games.retain(|(game, board)| game.state.end().is_none() && !board.access.is_hidden());
        if games.is_empty() {
            return Err(Error::NotPlayingHere);
        }
        let is_own = |game: &Match| {
            let counts = game.is_rated() || game.terms.pairing_id.is_some();
            counts && game.is_playing() && game.side_of(by).is_some()
        };
        if games.iter().any(|(game, _)| is_own(&game.state)) {
            return Err(Error::OwnGame);
        }
        for (game, _) in games {
            // First, or the pairing would resume a game that is called off.
            if let Some(PairingId { tournament, pairing }) = game.state.terms.pairing_id {
                let half_points = steps::half_points(game.state.score());
                let report = Event::Report { pairing, half_points, no_show: [false; 2] };
                unless_refused(
                    self.change(tournament, |record| Ok(record.state.apply(report)?)).await,
                )?;
            }
            self.games.end(GameKey::of(&game), MatchEvent::CallOff).await?;
        }
        Ok(())
    }

    /// From the channel's tournament, or from the one whose pairing is played in this thread.
    pub async fn kick(&self, place: Place, player: UserId, by: Actor) -> Result<()> {
        let games = self.games.of_person_in(place.channel, player).await?;
        let pairing_id = games.iter().find_map(|(game, _)| game.state.terms.pairing_id);
        let own = self.deps.store.live_tournament_in(place.channel).await?;
        let id = own.or(pairing_id.map(|pairing_id| pairing_id.tournament));
        let id = id.ok_or(Error::NoTournamentHere)?;
        let _held = self.locks.lock(id).await;
        let record = self.get(id).await?;
        by.permit(&record)?;
        record.state.entrant_of(player).ok_or(Refusal::NotEntered)?;
        // Or a kick would be a way out of a lost position.
        let is_own = |game: &MatchRecord| {
            let state = &game.state;
            state.terms.pairing_id.is_some_and(|pairing_id| pairing_id.tournament == id)
                && state.is_playing()
                && state.have_both_moved()
                && state.side_of(by.user).is_some()
        };
        if self.games.of_person(player).await?.iter().any(|(game, _)| is_own(game)) {
            return Err(Error::OwnGame);
        }
        self.change_locked(id, Some(player), |record| {
            Ok(record.state.apply(Event::Kick(player))?)
        })
        .await
        .map(drop)
    }

    /// Returns how many ratings were given points back.
    pub async fn exclude(&self, guild: GuildId, player: UserId) -> Result<usize> {
        let excluded = self.deps.store.exclude(guild, player, self.deps.now());
        let refunds = self.deps.write(excluded).await;
        self.deps.wake(JobQueue::Urgent);
        refunds
    }

    /// False if they were not excluded.
    pub async fn allow(&self, guild: GuildId, player: UserId) -> Result<bool> {
        self.deps.write(self.deps.store.allow(guild, player)).await
    }
}
