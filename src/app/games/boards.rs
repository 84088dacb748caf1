//! Requests to boards, and news of them.

use std::panic::AssertUnwindSafe;

use futures_util::FutureExt;

use super::{GameKey, Games, Queue, Reservation, open::LockedGame, rematch::NextBoard};
use crate::{
    app::{Error, Result, Transport, Work},
    model::{
        BoardMessage, ChannelId, GameId, MessageId, Time, Token, UserId,
        table::{BoardRequest, Command, Delivery, News, Press, RequestKind},
    },
    store::{self, BOARD_BATCH},
};

impl LockedGame {
    pub fn request(&self, kind: RequestKind) -> Result<BoardRequest> {
        self.with(|table, now| table.begin_request(kind, now))
    }

    /// The board for the pressed message, unless the game has moved to another.
    pub fn answer(&self, press: Press) -> Result<BoardRequest> {
        self.with(|table, now| match table.record().link(table.message()) {
            Some(link) if link.message != press.message => {
                Err(Error::Moved(Some(link).filter(|_| !table.access().is_hidden())))
            }
            _ => Ok(table.begin_request(RequestKind::Draw, now)),
        })?
    }
}

impl Games {
    /// Whoever is given a [`BoardRequest`] must report how it went.
    pub fn report(&self, request: BoardRequest, delivery: Delivery) {
        self.open.note(GameKey::of(&request.record), News::Answered(request, delivery));
    }

    /// Sends the request that a board needs, if it still needs one.
    pub(in crate::app) async fn update_board(&self, game: Reservation, transport: &impl Transport) {
        let game = game.lock().await;
        let next = || game.read(|table| table.next_request()).ok().flatten();
        if next().is_none() {
            return;
        }
        // If only the write fails, a tick moves the deadline later.
        let is_current = self.run(&game, Command::PrepareDraw).await.is_ok() || !game.is_stale();
        let next_board = Box::pin(self.next_board(&game)).await.ok().flatten();
        let Some(Ok(request)) = next().map(|(_, kind)| game.request(kind)) else { return };
        drop(game);
        match (is_current, next_board) {
            (true, None) => self.send(request, transport).await,
            // The board stays as it is, since a press on its Play again can bring the next one.
            (true, Some(NextBoard::Lost)) => {
                self.report(request, Delivery::Shown { message: None, token: None })
            }
            // So that it backs off, until the game can be read or the next board is there.
            (false, _) | (_, Some(NextBoard::Coming)) => self.report(request, Delivery::FAILED),
        }
    }

    pub(super) async fn send(&self, mut request: BoardRequest, transport: &impl Transport) {
        // One board that cannot be drawn must not stop the rest. It backs off.
        let sent =
            AssertUnwindSafe(Box::pin(transport.send_board(&mut request))).catch_unwind().await;
        self.report(request, sent.unwrap_or(Delivery::FAILED));
    }

    /// The board, to be sent as a new message. Pass that to [`Self::adopt`].
    pub async fn post_anew(&self, key: GameKey) -> Result<BoardRequest> {
        self.deps.load.admit(Work::NewGame)?;
        let game = self.open.lock(key).await;
        self.run(&game, Command::PrepareDraw).await?;
        game.request(RequestKind::NewMessage)
    }

    /// Counts one use of `/board`.
    pub fn admit_repost(&self, by: UserId) -> Result<()> {
        self.deps.limits.reposts.take(by, self.deps.now()).map_err(Error::TooManyBoards)
    }

    /// The request has made this message. If the board was another, the older becomes a link.
    pub async fn adopt(
        &self,
        request: &mut BoardRequest,
        message: MessageId,
        token: Option<Token>,
    ) -> Result<()> {
        let game = self.open.lock(GameKey::of(&request.record)).await;
        if request.kind == RequestKind::NewMessage
            || game.read(|table| table.message().is_some())?
        {
            let version = request.record.state.version;
            self.run(&game, Command::MoveBoard { message, token, version }).await?;
            request.kind = RequestKind::Draw;
            request.board.id = Some(message);
        }
        Ok(())
    }

    /// Whether this board has a request in flight, or needs one.
    pub fn has_request(&self, key: GameKey) -> bool {
        self.open.with(key, |table| table.has_request()) == Some(true)
    }

    pub fn has_request_in(&self, channel: ChannelId) -> bool {
        self.open.in_channel(channel, |table| Some(table.has_request())).contains(&true)
    }

    /// The boards of this channel's games in play that are in memory.
    pub fn boards_in(&self, channel: ChannelId) -> Vec<(GameKey, BoardMessage)> {
        self.open.in_channel(channel, |table| {
            let record = table.record();
            record.state.is_playing().then(|| (GameKey::of(record), table.stored_board()))
        })
    }

    pub fn board_deleted(&self, key: GameKey, message: MessageId) {
        self.open.note(key, News::BoardDeleted(message));
    }

    pub async fn channel_deleted(&self, channel: ChannelId) -> Result<()> {
        let stored = self.deps.store.slow_games_in(channel).await;
        self.tell_channel(channel, stored, News::ChannelDeleted).await
    }

    pub async fn thread_locked(&self, channel: ChannelId) -> Result<()> {
        let stored = self.deps.store.slow_games_in(channel).await;
        self.tell_channel(channel, stored, News::ThreadLocked).await
    }

    /// Also draws the boards that could not be closed while their thread was archived.
    pub async fn thread_opened(&self, channel: ChannelId) -> Result<()> {
        let stored = self.deps.store.boards_behind(channel).await;
        self.tell_channel(channel, stored, News::ThreadOpened).await
    }

    /// Tells the channel's games in memory, and those `stored`.
    async fn tell_channel(
        &self,
        channel: ChannelId,
        stored: store::Result<Vec<GameId>>,
        news: News,
    ) -> Result<()> {
        let held = self.open.in_channel(channel, |table| Some(table.record().id));
        held.iter().for_each(|&game| self.open.note(GameKey { channel, game }, news.clone()));
        for game in stored?.into_iter().filter(|game| !held.contains(game)) {
            let game = self.open.lock(GameKey { channel, game }).await;
            self.load(&game).await?;
            game.with(|table, now| table.note(news.clone(), now))?;
        }
        Ok(())
    }

    /// Saves a batch of what is known of the boards that are due `by` then, or of any. False if none was.
    pub(in crate::app) async fn save_boards(&self, by: Option<Time>) -> Result<bool> {
        let now = self.deps.now();
        let due = self.open.queues().due(Queue::Saves, by, BOARD_BATCH);
        let save =
            |key: GameKey| self.open.with(key, |table| (key, (key.game, table.begin_save(now))));
        let (keys, boards): (Vec<_>, Vec<_>) = due.into_iter().filter_map(save).unzip();
        if keys.is_empty() {
            return Ok(false);
        }
        let left_out = self.deps.write(self.deps.store.save_boards(boards.clone())).await?;
        let has_saved = left_out.len() < keys.len();
        for (key, (game, board)) in keys.into_iter().zip(boards) {
            if !left_out.contains(&game) {
                self.open.note(key, News::BoardSaved(board));
            }
        }
        Ok(has_saved)
    }
}
