//! Whether a channel, its players and the process can take one more game.

use std::collections::BTreeSet;

use super::Games;
use crate::{
    app::{Error, Result, locks::IdLock},
    model::{Access, MatchRecord, Side, Solo, Terms, UserId},
};

/// Bounds the memory that live games can take.
const MOST_LIVE_GAMES: usize = 250_000;
const INVITATIONS_PER_CHANNEL: usize = 25;
/// Games, and invitations sent.
const GAMES_PER_PERSON: usize = 25;

impl Games {
    /// Hold the locks until the game is in, so that two games cannot take one place.
    pub(super) async fn check_capacity(
        &self,
        record: &MatchRecord,
        access: Access,
    ) -> Result<Vec<IdLock<'_>>> {
        let state = &record.state;
        let sides = Side::BOTH.into_iter().filter(|&side| state.counts_for(side));
        let people: Vec<_> = sides.filter_map(|side| state.player(side).user()).collect();
        let channel = holds_channel(record, access).then_some(record.place.channel.0);
        let mut locks = Vec::new();
        // In one order, which rules out deadlock.
        for id in BTreeSet::from_iter(people.iter().map(|user| user.0).chain(channel)) {
            locks.push(self.capacity.lock(id).await);
        }
        if channel.is_some() {
            self.check_channel(record, access).await?;
        }
        if self.live_count() >= MOST_LIVE_GAMES {
            return Err(Error::Overloaded);
        }
        for user in people {
            self.check_person(user, record).await?;
        }
        Ok(locks)
    }

    async fn check_person(&self, user: UserId, record: &MatchRecord) -> Result<()> {
        if self.deps.store.is_surely_under(user, GAMES_PER_PERSON) {
            return Ok(());
        }
        let mut games = self.deps.store.counted_games_of(user).await?;
        games.retain(|&(game, _)| game != record.id);
        match games.iter().map(|&(_, deadline)| deadline).min() {
            Some(soonest) if games.len() >= GAMES_PER_PERSON => {
                Err(Error::TooManyGames(soonest.max(self.deps.now())))
            }
            _ => Ok(()),
        }
    }

    async fn check_channel(&self, record: &MatchRecord, access: Access) -> Result<()> {
        let in_the_way = self.open.in_channel(record.place.channel, |table| {
            let other = table.record();
            // A board that Discord hides is in nobody's way but its own player's.
            let is_shared = !(access | table.access()).is_hidden()
                || other.state.players[0] == record.state.players[0];
            let holds = table.is_in_channel() && holds_channel(other, table.access());
            (other.id != record.id && holds && is_shared).then(|| (other.clone(), table.message()))
        });
        let (games, invitations): (Vec<_>, Vec<_>) =
            in_the_way.into_iter().partition(|(other, _)| other.state.is_playing());
        if let Some((other, message)) = games.iter().min_by_key(|(other, _)| other.state.deadline())
        {
            let settings = self.deps.settings(record.place.guild, record.style.language).await?;
            if games.len() >= settings.games_per_channel.into() {
                let Terms { variant, mark, first, .. } = record.state.terms;
                return Err(Error::ChannelBusy {
                    players: other.state.players,
                    board: other.link(*message),
                    free_at: other.state.deadline().unwrap_or_default(),
                    solo: record.state.level().map(|level| Solo {
                        variant,
                        level: Some(level),
                        mark,
                        first,
                    }),
                });
            }
        }
        if record.state.is_invitation() && invitations.len() >= INVITATIONS_PER_CHANNEL {
            return Err(Error::TooManyInvitations);
        }
        Ok(())
    }
}

fn holds_channel(record: &MatchRecord, access: Access) -> bool {
    let terms = record.state.terms;
    !(access.contains(Access::PRIVATE) || terms.is_slow() || terms.pairing_id.is_some())
}
