//! What moderators and organisers do: end games, kick, cancel, exclude and allow.

use super::{Actor, Tournaments, unless_refused};
use crate::{
    app::{Error, GameKey, Result},
    model::{
        Event as MatchEvent, GuildId, JobQueue, Match, PairingId, Place, Player, TournamentId,
        TournamentRecord, UserId,
        powers::{self, Case, Exclusion, Power},
        tournament::{Refusal, steps},
    },
};

impl Tournaments {
    /// Calls off the player's games that can be seen in this channel.
    pub async fn end_games(&self, place: Place, player: UserId, by: UserId) -> Result<()> {
        let mut games = self.games.of_person_in(place.channel, player).await?;
        games.retain(|(game, board)| game.state.end().is_none() && !board.access.is_hidden());
        if games.is_empty() {
            return Err(Error::NotPlayingHere);
        }
        let states = Vec::from_iter(games.iter().map(|(game, _)| game.state.clone()));
        self.permit_over(place.guild, player, &states, by, Power::EndGames).await?;
        for (game, _) in games {
            // First, or the pairing would resume a game that is called off.
            if let Some(PairingId { tournament, pairing }) = game.state.terms.pairing_id {
                let half_points = steps::half_points(game.state.score());
                let end = |record: &mut TournamentRecord| {
                    Ok(record.end_pairing(pairing, half_points, by)?)
                };
                unless_refused(self.change(tournament, end).await)?;
            }
            self.games.end(GameKey::of(&game), MatchEvent::Moderate { by }).await?;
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
        let has_erased = self.deps.has_erased(by.user, id).await?;
        let kick = |record: &mut TournamentRecord| {
            by.permit(Power::Kick, record, has_erased)?;
            Ok(record.kick(player, Player::Person(by.user))?)
        };
        let _held = self.locks.lock(id).await;
        self.change_locked(id, Some(player), kick).await.map(drop)
    }

    /// The tournament, and whether this person may cancel it. If not, they may stop its later editions.
    pub async fn ask_to_cancel(
        &self,
        id: TournamentId,
        by: Actor,
    ) -> Result<(TournamentRecord, bool)> {
        let record = self.get(id).await?;
        match by.permit(Power::Cancel, &record, self.deps.has_erased(by.user, id).await?) {
            Err(Error::OwnCase(_)) if record.repetition.is_some() => Ok((record, false)),
            Err(error) => Err(error),
            Ok(()) if record.state.is_over() => Err(Refusal::Over.into()),
            Ok(()) => Ok((record, true)),
        }
    }

    /// This edition, the later ones, or both.
    pub async fn cancel(&self, id: TournamentId, by: Actor, powers: &[Power]) -> Result<()> {
        let has_erased = self.deps.has_erased(by.user, id).await?;
        let cancel = |record: &mut TournamentRecord| {
            for &power in powers {
                by.permit(power, record, has_erased)?;
                match power {
                    Power::StopRepeating => record.stop_repeating()?,
                    _ => record.cancel_by(by.user)?,
                }
            }
            Ok(())
        };
        self.change(id, cancel).await.map(drop)
    }

    /// Whether this moderator may exclude the player now.
    pub async fn ask_to_exclude(&self, guild: GuildId, player: UserId, by: UserId) -> Result<()> {
        let games = self.games_in(guild, player).await?;
        self.permit_over(Some(guild), player, &games, by, Power::Exclude(player)).await
    }

    /// Returns how many ratings were given points back.
    pub async fn exclude(&self, guild: GuildId, player: UserId, by: UserId) -> Result<usize> {
        self.ask_to_exclude(guild, player, by).await?;
        let excluded = self.deps.store.exclude(guild, player, by, self.deps.now());
        let refunds = self.deps.write(excluded).await;
        self.deps.wake(JobQueue::Urgent);
        refunds
    }

    /// False if they were not excluded.
    pub async fn allow(&self, guild: GuildId, player: UserId, by: UserId) -> Result<bool> {
        let games = self.games_in(guild, player).await?;
        self.permit_over(Some(guild), player, &games, by, Power::Allow(player)).await?;
        self.deps.write(self.deps.store.allow(guild, player)).await
    }

    pub async fn exclusions(&self, guild: GuildId) -> Result<Vec<Exclusion>> {
        Ok(self.deps.store.exclusions(guild).await?)
    }

    async fn games_in(&self, guild: GuildId, player: UserId) -> Result<Vec<Match>> {
        let games = self.games.of_person(player).await?.into_iter().map(|(game, _)| game);
        Ok(games.filter(|game| game.place.guild == Some(guild)).map(|game| game.state).collect())
    }

    /// For a power over a person, which touches these games and the tournaments that they are in here.
    async fn permit_over(
        &self,
        guild: Option<GuildId>,
        player: UserId,
        games: &[Match],
        by: UserId,
        power: Power,
    ) -> Result<()> {
        let mut tournaments = Vec::new();
        let mut has_erased = false;
        for id in self.deps.store.live_tournaments_of(player).await? {
            let record = self.get(id).await?;
            if record.place.guild == guild {
                has_erased |= self.deps.has_erased(by, id).await?;
                tournaments.push(record.state);
            }
        }
        Ok(powers::permit(by, power, Case { games, tournaments: &tournaments, has_erased })?)
    }
}
