//! Requests to boards, and news of them.

use std::sync::Arc;

use super::{
    GameKey, Games, Queue, Reservation,
    tables::{TableLock, Tables},
};
use crate::{
    app::{Error, Result, Work},
    model::{
        BoardMessage, ChannelId, GameId, MatchRecord, MessageId, Time, Token, UserId,
        table::{Delivery, Input, Press, Request},
    },
    rules::Square,
    store::{self, BOARD_BATCH},
};

/// One request to a board, from the newest state. Dropping it unfinished reports a failure, so
/// the scheduler takes over.
#[must_use]
pub struct Drawing {
    pub record: Arc<MatchRecord>,
    pub board: BoardMessage,
    pub request: Request,
    /// The first half of a move, if the board is waiting for the second.
    pub picked: Option<Square>,
    /// Whom the new message may notify.
    pub ping: Option<UserId>,
    /// Set by the sender if Discord refuses the picture.
    pub omits_picture: bool,
    /// It is sent as a new message, which becomes the board through [`Games::adopt`].
    pub is_move: bool,
    delivery: Delivery,
    tables: Arc<Tables>,
}

impl Drawing {
    /// Discord has refused the server's emoji, so this and later drawings go without them.
    pub fn omit_emoji(&mut self) {
        self.request.omits_emoji = true;
        self.tables.tell(GameKey::of(&self.record), Input::EmojiRefused);
    }

    pub fn note_hidden(&self) {
        self.tables.tell(GameKey::of(&self.record), Input::Hidden);
    }

    pub fn finish(mut self, delivery: Delivery) {
        self.delivery = delivery;
    }
}

impl Drop for Drawing {
    fn drop(&mut self) {
        let delivery = std::mem::replace(&mut self.delivery, Delivery::Elsewhere);
        let answered = Input::Answered {
            ticket: self.request.ticket,
            target: self.board.id,
            delivery: if self.is_move { Delivery::Elsewhere } else { delivery },
        };
        self.tables.tell(GameKey::of(&self.record), answered);
    }
}

impl Games {
    pub(super) fn begin_drawing(&self, lock: &TableLock, may_look: bool) -> Result<Drawing> {
        lock.with(|table| Drawing {
            record: table.record().clone(),
            board: table.board(),
            request: table.begin_request(may_look, self.deps.now()),
            picked: table.picked(),
            ping: None,
            omits_picture: false,
            is_move: false,
            delivery: Delivery::Failed { retry_after: None },
            tables: self.tables.clone(),
        })
    }

    /// The board for the pressed message, unless the game has moved to another.
    pub(super) fn answer(&self, lock: &TableLock, press: Press) -> Result<Drawing> {
        lock.with(|table| match table.record().link(table.message()) {
            Some(link) if link.message != press.message => {
                Err(Error::Moved(Some(link).filter(|_| !table.access().is_hidden())))
            }
            _ => Ok(()),
        })??;
        self.begin_drawing(lock, false)
    }

    /// `None` if there is nothing to send after all.
    pub(in crate::app) async fn prepare_drawing(&self, game: Reservation) -> Option<Drawing> {
        let lock = game.lock().await;
        lock.with(|table| table.next_request()).ok()??;
        // If only the write fails, a tick moves the deadline later.
        let is_current = self.handle(&lock, || Input::Drawing).await.is_ok()
            || lock.held().is_some_and(|(_, is_stale)| !is_stale);
        self.begin_drawing(&lock, true).ok().filter(|_| is_current)
    }

    /// The board, to be sent as a new message. Pass that to [`Self::adopt`].
    pub async fn draw_anew(&self, key: GameKey) -> Result<Drawing> {
        self.deps.load.admit(Work::NewGame)?;
        let lock = self.tables.lock(key).await;
        self.handle(&lock, || Input::Drawing).await?;
        let mut drawing = self.begin_drawing(&lock, false)?;
        drawing.is_move = true;
        Ok(drawing)
    }

    /// Counts one use of `/board`.
    pub fn admit_repost(&self, by: UserId) -> Result<()> {
        self.deps.limits.reposts.take(by, self.deps.now()).map_err(Error::TooManyBoards)
    }

    /// The drawing has made this message. If the board was another, the older becomes a link.
    pub async fn adopt(
        &self,
        drawing: &mut Drawing,
        message: MessageId,
        token: Option<Token>,
    ) -> Result<()> {
        let lock = self.tables.lock(GameKey::of(&drawing.record)).await;
        if drawing.is_move || lock.with(|table| table.message().is_some())? {
            let version = drawing.record.state.version;
            self.handle(&lock, || Input::Posted { message, token: token.clone(), version }).await?;
            drawing.is_move = false;
            drawing.board.id = Some(message);
        }
        Ok(())
    }

    /// Whether this board has a request in flight, or needs one.
    pub fn is_drawing(&self, key: GameKey) -> bool {
        self.tables.with(key, |table| table.is_drawing()) == Some(true)
    }

    pub fn is_drawing_in(&self, channel: ChannelId) -> bool {
        self.tables.in_channel(channel, |table| Some(table.is_drawing())).contains(&true)
    }

    /// The boards that keep this channel busy.
    pub fn boards_in(&self, channel: ChannelId) -> Vec<(GameKey, BoardMessage)> {
        self.tables.in_channel(channel, |table| {
            table.record().state.is_playing().then(|| (GameKey::of(table.record()), table.board()))
        })
    }

    pub fn board_deleted(&self, key: GameKey, message: MessageId) {
        self.tables.tell(key, Input::BoardDeleted(message));
    }

    pub async fn channel_deleted(&self, channel: ChannelId) -> Result<()> {
        let stored = self.deps.store.slow_games_in(channel).await;
        self.tell_channel(channel, stored, || Input::ChannelDeleted).await
    }

    pub async fn thread_locked(&self, channel: ChannelId) -> Result<()> {
        let stored = self.deps.store.slow_games_in(channel).await;
        self.tell_channel(channel, stored, || Input::ThreadLocked).await
    }

    /// Also draws the boards that could not be closed while their thread was archived.
    pub async fn thread_opened(&self, channel: ChannelId) -> Result<()> {
        let stored = self.deps.store.boards_behind(channel).await;
        self.tell_channel(channel, stored, || Input::ThreadOpened).await
    }

    /// Tells the channel's games in memory, and those `stored`.
    async fn tell_channel(
        &self,
        channel: ChannelId,
        stored: store::Result<Vec<GameId>>,
        news: impl Fn() -> Input,
    ) -> Result<()> {
        let held = self.tables.in_channel(channel, |table| Some(table.record().id));
        for &game in &held {
            self.tables.tell(GameKey { channel, game }, news());
        }
        for game in stored?.into_iter().filter(|game| !held.contains(game)) {
            self.handle(&self.tables.lock(GameKey { channel, game }).await, &news).await?;
        }
        Ok(())
    }

    /// Saves a batch of what is known of the boards that are due `by` then. False if none was.
    pub(in crate::app) async fn save_boards(&self, by: Time) -> Result<bool> {
        let now = self.deps.now();
        let due = self.tables.due(Queue::Saves, by, BOARD_BATCH);
        let save =
            |key: GameKey| self.tables.with(key, |table| (key, (key.game, table.begin_save(now))));
        let (keys, boards): (Vec<_>, Vec<_>) = due.into_iter().filter_map(save).unzip();
        if keys.is_empty() {
            return Ok(false);
        }
        let left_out = self.deps.write(self.deps.store.save_boards(boards.clone())).await?;
        let has_saved = left_out.len() < keys.len();
        for (key, (game, board)) in keys.into_iter().zip(boards) {
            if !left_out.contains(&game) {
                self.tables.tell(key, Input::BoardSaved(board));
            }
        }
        Ok(has_saved)
    }
}
