//! Changing a game that exists, by a press or a command, and finding a person's games.

use std::sync::Arc;

use super::{GameKey, Games, open::LockedGame};
use crate::{
    app::{Error, Result},
    model::{
        ChannelId, Event, MatchRecord, Refusal, Side, UserId,
        blocks::Approach,
        table::{BoardRequest, Command, Press},
    },
    store::StoredGame,
};

/// Far more than the limit on open games, since some kinds do not count towards it.
const MOST_LISTED: usize = 100;

impl Games {
    /// Commits the event, and returns the board to answer with. A press on an outdated board
    /// changes nothing, and gets the true one.
    pub async fn press(&self, key: GameKey, event: Event, press: Press) -> Result<BoardRequest> {
        let game = self.lock_pressed(key, press).await?;
        self.deps.permit_approach(Approach::of(event, &game.record()?.state)).await?;
        match self.run(&game, Command::Act(event, press.language)).await {
            Ok(()) | Err(Error::Refused(Refusal::Stale)) => game.answer(press),
            Err(error) => Err(error),
        }
    }

    /// Commits the event, and leaves the board to the scheduler.
    pub async fn act(&self, key: GameKey, event: Event) -> Result<Arc<MatchRecord>> {
        let game = self.open.lock(key).await;
        self.run(&game, Command::Act(event, None)).await?;
        game.record()
    }

    /// Like `act`, for an event that ends a game. It does nothing to one that has ended meanwhile.
    pub(in crate::app) async fn end(&self, key: GameKey, event: Event) -> Result<()> {
        match self.act(key, event).await {
            Ok(_) | Err(Error::Refused(Refusal::Stale)) => Ok(()),
            Err(error) => Err(error),
        }
    }

    /// The board as it stands, to answer this press with.
    pub async fn refresh(&self, key: GameKey, press: Press) -> Result<BoardRequest> {
        self.lock_pressed(key, press).await?.answer(press)
    }

    /// A ping has reached this person or, with `None`, both players.
    pub(in crate::app) async fn start_clock(
        &self,
        key: GameKey,
        user: Option<UserId>,
    ) -> Result<()> {
        self.run(&self.open.lock(key).await, Command::StartClock(user)).await
    }

    pub async fn get(&self, key: GameKey) -> Result<StoredGame> {
        let game = self.open.lock(key).await;
        let record = self.load(&game).await?;
        Ok((MatchRecord::clone(&record), game.read(|table| table.stored_board())?))
    }

    /// Reads it again if it is in memory, since another process or an erasure may have changed it.
    pub async fn reload(&self, key: GameKey) -> Result<()> {
        let game = self.open.lock(key).await;
        if game.record().is_ok() {
            game.set_stale(true);
            self.load(&game).await?;
        }
        Ok(())
    }

    /// This person's games, invitations and paused games: games in play first and
    /// invitations last, and of each kind first those that wait for them, then by deadline.
    pub async fn of_person(&self, user: UserId) -> Result<Vec<StoredGame>> {
        let mut games = self.deps.store.open_games_of(user, MOST_LISTED).await?;
        let now = self.deps.now();
        games.retain(|(record, _)| record.state.paused_until().is_none_or(|until| until > now));
        for (record, board) in &mut games {
            // Memory learns of a message before the database does.
            let held = self.open.with(GameKey::of(record), |table| table.message());
            board.id = held.unwrap_or(board.id);
        }
        games.sort_by_key(|(record, _)| {
            let deadline = record.state.deadline();
            (
                record.state.is_invitation(),
                !record.state.waits_for(user),
                deadline.is_none(),
                deadline,
            )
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
            let pressed_at = self.open.with(GameKey::of(record), |table| table.pressed_at(side));
            std::cmp::Reverse((state.is_playing(), state.is_invitation(), pressed_at, record.id))
        });
        Ok(games)
    }

    pub(super) async fn lock_pressed(&self, key: GameKey, press: Press) -> Result<LockedGame> {
        let game = self.open.lock(key).await;
        // If another process has shown a later board, the database knows more than we do.
        if game.record().is_ok_and(|record| press.seen > record.state.version) {
            game.set_stale(true);
        }
        self.run(&game, Command::Press(press)).await?;
        Ok(game)
    }
}
