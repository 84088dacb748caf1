//! Runs a command on a locked game: load, decide, think, commit.

use std::{sync::Arc, time::Instant};

use super::{GameKey, Games, open::LockedGame};
use crate::{
    ai::{self, Level},
    app::{Error, Result, deps::retry_conflicts},
    model::{
        BoardMessage, Event, Match, MatchRecord, Side,
        engine_rule::WEAKEST_WITHHELD,
        table::{Change, Command, Decision, News, Table},
    },
    store::{StoredGame, Update},
};

impl Games {
    /// A player's action and the computer's reply are one commit.
    pub(super) async fn run(&self, game: &LockedGame, command: Command) -> Result<()> {
        retry_conflicts(|| async {
            let before = self.load(game).await?;
            let change = match game.with(|table, now| table.decide(command.clone(), now))?? {
                Decision::Nothing => return Ok(()),
                Decision::Commit(change) => change,
                Decision::Think(mut state) => {
                    self.think(&mut state).await?;
                    game.read(|table| table.after_reply(*state, self.deps.now()))?
                }
            };
            // Boxed, so that the futures of the many commands that commit nothing stay small.
            Box::pin(self.commit(game, &before, change)).await
        })
        .await
    }

    /// The record, from memory if that is known to be current, or else from the database.
    pub(super) async fn load(&self, game: &LockedGame) -> Result<Arc<MatchRecord>> {
        let held = game.record();
        if held.is_ok() && !game.is_stale() {
            return held;
        }
        let key = game.reservation.key;
        let found = match Box::pin(self.deps.store.game(key.game)).await.map_err(Error::from) {
            Err(Error::UnknownGame) => None,
            found => found?.filter(|(record, _)| record.place.channel == key.channel),
        };
        let now = self.deps.now();
        match (held, found) {
            (Ok(before), Some((record, _))) => self.note_commit(game, &before, record, None)?,
            (Ok(before), None) => {
                self.invitations.close(&before, None, now);
                game.reservation.set(None);
            }
            (Err(_), found) => game
                .reservation
                .set(found.map(|(record, board)| Table::restored(record, board, now))),
        }
        game.set_stale(false);
        game.record()
    }

    /// Plays the computer's turn, if it is that.
    pub(super) async fn think(&self, state: &mut Match) -> Result<()> {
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

    /// Writes the change, with whatever a game needs that starts by it.
    pub(super) async fn commit(
        &self,
        game: &LockedGame,
        before: &MatchRecord,
        mut change: Box<Change>,
    ) -> Result<()> {
        let state = &change.record.state;
        if state.series_goes_on() && state.successor().is_none() {
            return Box::pin(self.commit_with_next_game(game, before, *change)).await;
        }
        let mut _capacity = Vec::new();
        if state.is_playing() && !before.state.is_playing() {
            _capacity = Box::pin(self.check_capacity(&change.record, change.board.access)).await?;
            self.deps.settle_terms(&mut change.record, change.board.access).await?;
            change = game.read(|table| table.amended(*change, self.deps.now()))?;
        }
        self.write(game, before, *change, None).await
    }

    /// The next game of a series is in the same commit, and takes this one's place in the channel.
    async fn commit_with_next_game(
        &self,
        game: &LockedGame,
        before: &MatchRecord,
        mut change: Change,
    ) -> Result<()> {
        let id = self.deps.new_id();
        let now = self.deps.now();
        let ended = &mut change.record.state;
        ended.apply(Event::NextGame(id), now)?;
        let mut state = ended.rematch(ended.terms, ended.player(Side::Guest), true, now);
        self.think(&mut state).await?;
        let next = MatchRecord::new(id, state, before.place, before.style.clone());
        let next = if next.state.opens_pairing() { next.with_first_pings() } else { next };
        let next = (next, BoardMessage { access: change.board.access, ..BoardMessage::default() });
        self.add(&next, self.write(game, before, change, Some(&next))).await.map(drop)
    }

    /// Writes the change, and only then lets the table know of it.
    pub(super) async fn write(
        &self,
        game: &LockedGame,
        before: &MatchRecord,
        Change { mut record, board, has_new_message, mut jobs }: Change,
        successor: Option<&StoredGame>,
    ) -> Result<()> {
        self.deps.drop_unwanted_webhooks(&mut jobs);
        let update = Update {
            before,
            after: &mut record,
            board: &board,
            has_new_message,
            successor,
            jobs: &jobs,
        };
        let written = self.deps.write_with(&jobs, self.deps.store.update(update)).await;
        if let Err(Error::Conflict | Error::Locked | Error::Unconfirmed) = written {
            // The game is read again and redrawn, which starts its turn afresh.
            game.set_stale(true);
            game.with(|table, now| table.note(News::CommitInDoubt, now))?;
        }
        written?;
        count_progress(Some(&before.state), &record.state);
        self.note_commit(game, before, record, has_new_message.then_some(board))
    }

    /// Takes a new game into memory if `write` stores it, or may have.
    pub(super) async fn add(
        &self,
        (record, board): &StoredGame,
        write: impl Future<Output = Result<()>>,
    ) -> Result<LockedGame> {
        let game = self.open.lock(GameKey::of(record)).await;
        let written = write.await;
        if let Ok(()) | Err(Error::Unconfirmed) = written {
            count_progress(None, &record.state);
            game.reservation.set(Some(Table::new(record.clone(), board.clone(), self.deps.now())));
            game.set_stale(written.is_err());
        }
        written.map(|()| game)
    }

    fn note_commit(
        &self,
        game: &LockedGame,
        before: &MatchRecord,
        after: MatchRecord,
        moved_to: Option<BoardMessage>,
    ) -> Result<()> {
        if before.state.is_invitation() && !after.state.is_invitation() {
            let was_seen = game.read(|table| table.message().is_some())?;
            self.invitations.close(before, after.state.end().filter(|_| was_seen), self.deps.now());
        }
        game.with(|table, now| table.note(News::Committed(after.into(), moved_to), now))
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
