//! Playing again, by button or by reaction.

use super::{Drawing, GameKey, Games, tables::TableLock};
use crate::{
    ai::Level,
    app::{Error, Result, Work, deps::retry_conflicts},
    model::{
        Access, BoardMessage, Event, GuildId, MatchRecord, MessageId, Player, Refusal, Side, Token,
        UserId,
        blocks::Approach,
        table::{Effects, Input, Press},
    },
    rules::Variant,
};

/// What is to differ in a rematch. Only one against the computer can differ.
#[derive(Clone, Copy, Default)]
pub struct NextGame {
    pub variant: Option<Variant>,
    pub level: Option<Level>,
}

impl Games {
    /// Play again, pressed. Returns the new board once everyone has asked, and until then the old.
    pub async fn rematch(
        &self,
        key: GameKey,
        press: Press,
        wanted: NextGame,
        token: Token,
    ) -> Result<Drawing> {
        self.deps.load.admit(Work::NewGame)?;
        let lock = self.lock_pressed(key, press).await?;
        let ask = || self.ask_rematch(&lock, press.by, wanted, Some(token.clone()));
        match retry_conflicts(ask).await {
            Ok(Some(next)) => self.begin_drawing(&next, false),
            Ok(None) | Err(Error::Refused(Refusal::Stale)) => self.answer(&lock, press),
            Err(started @ Error::Refused(Refusal::RematchStarted)) => {
                let game = self.current(&lock).await?.state.successor().ok_or(started)?;
                let next = GameKey { game, ..key };
                // A rate limit may be holding back the board that a reaction asked for.
                match self.tables.with(next, |table| table.awaits_post()) {
                    Some(true) => self.draw_anew(next).await,
                    _ => Err(started),
                }
            }
            Err(error) => Err(error),
        }
    }

    /// The game on which a 🔄 reaction counts, if the bot can post its rematch. A repeat costs nothing.
    pub async fn reacted_to(
        &self,
        guild: Option<GuildId>,
        message: MessageId,
        by: UserId,
    ) -> Result<GameKey> {
        self.deps.load.admit(Work::Reaction)?;
        let reactions = &self.deps.limits.reactions;
        reactions.take((by, message), self.deps.now()).map_err(|_| Refusal::AlreadyAsked)?;
        let found = self.deps.store.finished_game_on(guild, message).await?;
        let postable = found.filter(|(_, board)| board.access.contains(Access::POST));
        postable.map(|(record, _)| GameKey::of(&record)).ok_or(Error::UnknownGame)
    }

    /// A reaction cannot be answered, so the scheduler posts the new board.
    pub async fn rematch_by_reaction(&self, key: GameKey, by: UserId) -> Result<()> {
        let lock = self.tables.lock(key).await;
        retry_conflicts(|| self.ask_rematch(&lock, by, NextGame::default(), None)).await.map(drop)
    }

    /// However often it is asked, a finished game gives one new game.
    async fn ask_rematch(
        &self,
        lock: &TableLock,
        by: UserId,
        wanted: NextGame,
        token: Option<Token>,
    ) -> Result<Option<TableLock>> {
        if let Some(game) = self.current(lock).await?.state.successor() {
            self.forget_lost_rematch(lock, GameKey { game, ..lock.key() }, by).await?;
        }
        let before = self.current(lock).await?;
        let next = self.deps.new_id();
        let now = self.deps.now();
        let event = Event::Rematch { by, next };
        let Effects::Store(change) = lock.handle(Input::Act(event), now)? else { return Ok(None) };
        self.permit_approach(Approach::of(event, &before.state)).await?;
        let ended = &change.record.state;
        if ended.successor() != Some(next) {
            return self.commit(lock, &before, *change, None).await.map(|()| None);
        }
        let settings = self.deps.settings(before.place.guild, before.style.language).await?;
        let mut terms = ended.terms;
        let mut guest = ended.player(Side::Guest);
        if !terms.has_own_clock {
            terms.turn_seconds = settings.turn_seconds.into();
        }
        if let Player::Computer(level) = &mut guest {
            terms.variant = wanted.variant.unwrap_or(terms.variant);
            *level = wanted.level.unwrap_or(*level);
        }
        let state = ended.rematch(terms, guest, self.toss(), now);
        let board = BoardMessage { token, access: change.board.access, ..BoardMessage::default() };
        let mut game = (MatchRecord::new(next, state, before.place, settings.style), board);
        let _room = self.seat(&mut game).await?;
        self.add(&game, self.commit(lock, &before, *change, Some(&game))).await.map(Some)
    }

    /// If the board of the rematch never appeared, `by` may ask for another.
    async fn forget_lost_rematch(&self, lock: &TableLock, next: GameKey, by: UserId) -> Result<()> {
        let next = self.tables.lock(next).await;
        match self.current(&next).await {
            Ok(_) if next.with(|table| table.never_appeared())? => {
                self.handle(lock, || Input::Act(Event::RematchFailed { by })).await
            }
            Ok(_) | Err(Error::UnknownGame) => Ok(()),
            Err(error) => Err(error),
        }
    }
}
