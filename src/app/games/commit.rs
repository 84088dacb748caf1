//! Reading a locked game, and carrying out what its table decides.

use std::{sync::Arc, time::Instant};

use super::{GameKey, Games, clocks::PROBE_TIME, tables::TableLock};
use crate::{
    ai::{self, Level},
    app::{Error, Result, deps::retry_conflicts, timers::Timer},
    model::{
        BoardMessage, Event, Match, MatchRecord, Side,
        engine_rule::WEAKEST_WITHHELD,
        table::{Change, Effects, Input, Table},
    },
    store::{StoredGame, Update},
};

impl Games {
    /// The game as it stands.
    pub async fn get(&self, key: GameKey) -> Result<StoredGame> {
        let lock = self.tables.lock(key).await;
        let record = self.current(&lock).await?;
        Ok((MatchRecord::clone(&record), lock.with(|table| table.board())?))
    }

    /// Reads it again if it is in memory, since another process or an erasure may have changed it.
    pub async fn reload(&self, key: GameKey) -> Result<()> {
        let lock = self.tables.lock(key).await;
        if lock.held().is_some() {
            lock.set_stale(true);
            self.current(&lock).await?;
        }
        Ok(())
    }

    /// The record, from memory if that is known to be current, or else from the database.
    pub(super) async fn current(&self, lock: &TableLock) -> Result<Arc<MatchRecord>> {
        let held = lock.held();
        if let Some((record, false)) = held {
            return Ok(record);
        }
        let key = lock.key();
        let found = match Box::pin(self.deps.store.game(key.game)).await.map_err(Error::from) {
            Err(Error::UnknownGame) => None,
            found => found?.filter(|(record, _)| record.place.channel == key.channel),
        };
        let now = self.deps.now();
        match (held, found) {
            (Some((before, _)), Some((record, _))) => self.install(lock, &before, record)?,
            (None, Some((record, board))) => {
                self.tables.insert(Table::restored(record, board, now))
            }
            (Some((before, _)), None) => {
                self.invitations.close(&before, None, now);
                lock.remove();
            }
            (None, None) => {}
        }
        lock.set_stale(false);
        lock.with(|table| table.record().clone())
    }

    /// Hands the table an input, and carries out its effects.
    pub(super) async fn handle(&self, lock: &TableLock, input: impl Fn() -> Input) -> Result<()> {
        retry_conflicts(|| async {
            let before = self.current(lock).await?;
            let effects = lock.handle(input(), self.deps.now())?;
            self.carry_out(lock, &before, effects).await
        })
        .await
    }

    /// A player's action and the computer's reply are one commit.
    pub(super) async fn carry_out(
        &self,
        lock: &TableLock,
        before: &MatchRecord,
        mut effects: Effects,
    ) -> Result<()> {
        if let Effects::Think(mut state) = effects {
            self.reply(&mut state).await?;
            effects = lock.handle(Input::Replied(*state), self.deps.now())?;
        }
        match effects {
            Effects::None | Effects::Think(_) => Ok(()),
            Effects::Probe => {
                let shard = self.deps.shards.own_id_of(before.place.guild);
                self.deps.uptime.probe(shard);
                self.deps.timers.set(Timer::Shard(shard), self.deps.now().plus(PROBE_TIME));
                Ok(())
            }
            // Boxed, so that the futures of the many inputs that store nothing stay small.
            Effects::Store(change) => Box::pin(self.store(lock, before, change)).await,
        }
    }

    async fn store(
        &self,
        lock: &TableLock,
        before: &MatchRecord,
        mut change: Box<Change>,
    ) -> Result<()> {
        let state = &change.record.state;
        if state.series_goes_on() && state.successor().is_none() {
            return Box::pin(self.commit_with_next_game(lock, before, *change)).await;
        }
        let mut _room = Vec::new();
        if state.is_playing() && !before.state.is_playing() {
            _room = Box::pin(self.take_room(&change.record, change.board.access)).await?;
            self.deps.settle_rated(&mut change.record).await?;
        }
        self.commit(lock, before, *change, None).await
    }

    /// Plays the computer's turn, if it is that.
    pub(super) async fn reply(&self, state: &mut Match) -> Result<()> {
        let Some(level) = state.awaits_computer() else { return Ok(()) };
        let game = state.game.clone();
        let seed = self.deps.random();
        let search = move |think| {
            let started = Instant::now();
            let moves = ai::take_turn(&game, level, think, seed);
            metrics::histogram!("tictactoe_search_seconds", "game" => game.variant().id())
                .record(started.elapsed());
            moves
        };
        let think = self.deps.defaults.think;
        let moves = match ai::is_instant(&state.game, level) {
            true => search(think),
            false => self.deps.searches.run(think, search).await?,
        };
        let now = self.deps.now();
        moves.into_iter().try_for_each(|mv| state.apply(Event::ComputerMove(mv), now))?;
        // Afterwards, since a turn of several moves can pass through a duel's position.
        match state.player(Side::Host).user().filter(|_| level >= WEAKEST_WITHHELD) {
            Some(user) => self.deps.permit_engine(user, &state.game).await,
            None => Ok(()),
        }
    }

    /// The next game of a series is in the same commit, and takes over the room of this one.
    async fn commit_with_next_game(
        &self,
        lock: &TableLock,
        before: &MatchRecord,
        mut change: Change,
    ) -> Result<()> {
        let id = self.deps.new_id();
        let now = self.deps.now();
        let ended = &mut change.record.state;
        ended.apply(Event::NextGame(id), now)?;
        let mut state = ended.rematch(ended.terms, ended.player(Side::Guest), true, now);
        self.reply(&mut state).await?;
        let mut next = MatchRecord::new(id, state, before.place, before.style.clone());
        self.deps.settle_rated(&mut next).await?;
        let next = if next.state.opens_pairing() { next.with_first_pings() } else { next };
        let board = BoardMessage { access: change.board.access, ..BoardMessage::default() };
        let game = (next, board);
        self.add(&game, self.commit(lock, before, change, Some(&game))).await.map(drop)
    }

    /// Writes the change, and only then lets the table know of it.
    pub(super) async fn commit(
        &self,
        lock: &TableLock,
        before: &MatchRecord,
        Change { mut record, board, has_moved, mut jobs }: Change,
        successor: Option<&StoredGame>,
    ) -> Result<()> {
        self.deps.drop_unwanted_webhooks(&mut jobs);
        let update =
            Update { before, after: &mut record, board: &board, has_moved, successor, jobs: &jobs };
        let written = self.deps.write_with(&jobs, self.deps.store.update(update)).await;
        match written {
            Ok(()) => {
                count_progress(Some(&before.state), &record.state);
                self.install(lock, before, record)?;
                if has_moved {
                    self.tables.tell(lock.key(), Input::Moved(board));
                }
            }
            Err(Error::Conflict | Error::Locked | Error::Unconfirmed) => {
                // The game is read again, and its board drawn from whatever the database holds.
                // That starts its turn afresh.
                lock.set_stale(true);
                self.tables.tell(lock.key(), Input::Doubted);
            }
            Err(_) => {}
        }
        written
    }

    /// Takes a new game into memory if `write` stores it, or may have.
    pub(super) async fn add(
        &self,
        (record, board): &StoredGame,
        write: impl Future<Output = Result<()>>,
    ) -> Result<TableLock> {
        let lock = self.tables.lock(GameKey::of(record)).await;
        let written = write.await;
        if let Ok(()) | Err(Error::Unconfirmed) = written {
            count_progress(None, &record.state);
            self.tables.insert(Table::new(record.clone(), board.clone(), self.deps.now()));
            lock.set_stale(written.is_err());
        }
        written.map(|()| lock)
    }

    fn install(&self, lock: &TableLock, before: &MatchRecord, after: MatchRecord) -> Result<()> {
        let now = self.deps.now();
        if before.state.is_invitation() && !after.state.is_invitation() {
            let was_seen = lock.with(|table| table.message().is_some())?;
            self.invitations.close(before, after.state.end().filter(|_| was_seen), now);
        }
        lock.handle(Input::Stored(after.into()), now).map(drop)
    }
}

fn count_progress(before: Option<&Match>, after: &Match) {
    let is_on = |state: &Match| state.is_playing() || state.paused_until().is_some();
    let name = match (before.is_some_and(is_on), is_on(after)) {
        (false, true) => "tictactoe_games_started_total",
        (true, false) => "tictactoe_games_finished_total",
        _ => return,
    };
    let opponent = after.level().map_or("person", Level::id);
    metrics::counter!(name, "game" => after.terms.variant.id(), "opponent" => opponent)
        .increment(1);
}
