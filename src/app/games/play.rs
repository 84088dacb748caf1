//! Changing a game that exists, by a press or a command, and finding a person's games.

use std::sync::Arc;

use super::{Drawing, GameKey, Games, tables::TableLock};
use crate::{
    app::{Error, Result},
    model::{
        ChannelId, Event, MatchRecord, Refusal, Side, UserId,
        blocks::Approach,
        table::{Input, Press},
    },
    rules::Variant,
    store::StoredGame,
};

/// Far more than the limit on open games, since some kinds do not count towards it.
const MOST_LISTED: usize = 100;

impl Games {
    /// Commits the event, and returns the board to answer with. A press on an outdated board
    /// changes nothing, and gets the true one.
    pub async fn press(&self, key: GameKey, event: Event, press: Press) -> Result<Drawing> {
        let lock = self.lock_pressed(key, press).await?;
        self.permit_approach(lock.with(|table| Approach::of(event, &table.record().state))?)
            .await?;
        let input = || match (event, press.language) {
            (Event::Accept { by }, Some(language)) => Input::Accept(by, language),
            _ => Input::Act(event),
        };
        match self.handle(&lock, input).await {
            Ok(()) | Err(Error::Refused(Refusal::Stale)) => self.answer(&lock, press),
            Err(error) => Err(error),
        }
    }

    /// Commits the event, and leaves the board to the scheduler.
    pub async fn act(&self, key: GameKey, event: Event) -> Result<Arc<MatchRecord>> {
        let lock = self.tables.lock(key).await;
        self.handle(&lock, || Input::Act(event)).await?;
        self.current(&lock).await
    }

    /// Like `act`, for an event that ends a game. It does nothing to one that has ended meanwhile.
    pub(in crate::app) async fn end(&self, key: GameKey, event: Event) -> Result<()> {
        match self.act(key, event).await {
            Ok(_) | Err(Error::Refused(Refusal::Stale)) => Ok(()),
            Err(error) => Err(error),
        }
    }

    /// The board as it stands, to answer this press with.
    pub async fn refresh(&self, key: GameKey, press: Press) -> Result<Drawing> {
        self.answer(&self.lock_pressed(key, press).await?, press)
    }

    /// This person's games, invitations and paused games: those that wait for them first, then by deadline.
    pub async fn of_person(&self, user: UserId) -> Result<Vec<StoredGame>> {
        let mut games = self.deps.store.open_games_of(user, MOST_LISTED).await?;
        let now = self.deps.now();
        games.retain(|(record, _)| record.state.paused_until().is_none_or(|until| until > now));
        for (record, board) in &mut games {
            // Memory learns of a message before the database does.
            let held = self.tables.with(GameKey::of(record), |table| table.message());
            board.id = held.unwrap_or(board.id);
        }
        games.sort_by_key(|(record, _)| {
            let deadline = record.state.deadline();
            (!record.state.waits_for(user), deadline.is_none(), deadline)
        });
        Ok(games)
    }

    /// Their games in this channel: those in play first, and of those the one that they pressed last.
    pub async fn of_person_in(&self, channel: ChannelId, user: UserId) -> Result<Vec<StoredGame>> {
        let mut games = self.of_person(user).await?;
        games.retain(|(record, _)| record.place.channel == channel);
        games.sort_by_cached_key(|(record, _)| {
            let state = &record.state;
            let side = state.side_of(user).unwrap_or(Side::Host);
            let pressed_at = self.tables.with(GameKey::of(record), |table| table.pressed_at(side));
            std::cmp::Reverse((state.is_playing(), state.is_invitation(), pressed_at, record.id))
        });
        Ok(games)
    }

    /// The game that they played last, or classic.
    pub async fn last_played(&self, user: UserId) -> Result<Variant> {
        Ok(self.deps.store.last_played(user).await?.unwrap_or(Variant::CLASSIC))
    }

    pub(super) async fn lock_pressed(&self, key: GameKey, press: Press) -> Result<TableLock> {
        let lock = self.tables.lock(key).await;
        // If another process has shown a later board, the database knows more than we do.
        if lock.held().is_some_and(|(record, _)| press.seen > record.state.version) {
            lock.set_stale(true);
        }
        self.handle(&lock, || Input::Pressed(press)).await?;
        Ok(lock)
    }
}
