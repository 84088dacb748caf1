//! Playing again, by button or by reaction.

use super::{GameKey, Games, open::LockedGame};
use crate::{
    ai::Level,
    app::{Error, Result, Work, deps::retry_conflicts},
    model::{
        Access, BoardMessage, Event, GuildId, MatchRecord, MessageId, Player, Refusal, Side, Token,
        UserId,
        blocks::Approach,
        table::{BoardRequest, Command, Decision, Press, RequestKind},
    },
    rules::Variant,
};

/// What is to differ in a rematch. Only one against the computer can differ.
#[derive(Clone, Copy, Default)]
pub struct NextGame {
    pub variant: Option<Variant>,
    pub level: Option<Level>,
}

/// Why a rematch has no board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum NextBoard {
    Coming,
    Lost,
}

impl Games {
    /// Play again, pressed. Returns the new board once everyone has asked, and until then the old.
    pub async fn rematch(
        &self,
        key: GameKey,
        press: Press,
        wanted: NextGame,
        token: Token,
    ) -> Result<BoardRequest> {
        self.deps.load.admit(Work::NewGame)?;
        let game = self.lock_pressed(key, press).await?;
        let ask = || self.ask_rematch(&game, press.by, wanted, Some(token.clone()));
        match retry_conflicts(ask).await {
            Ok(Some(next)) => next.request(RequestKind::Draw),
            Ok(None) | Err(Error::Refused(Refusal::Stale)) => game.answer(press),
            Err(started @ Error::Refused(Refusal::RematchStarted)) => {
                let next =
                    GameKey { game: game.record()?.state.successor().ok_or(started)?, ..key };
                // A rate limit may be holding back the board that a reaction asked for.
                match self.open.with(next, |table| table.awaits_post()) {
                    Some(true) => self.post_anew(next).await,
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
        let game = self.open.lock(key).await;
        retry_conflicts(|| self.ask_rematch(&game, by, NextGame::default(), None)).await.map(drop)
    }

    /// However often it is asked, a finished game gives one new game.
    async fn ask_rematch(
        &self,
        game: &LockedGame,
        by: UserId,
        wanted: NextGame,
        token: Option<Token>,
    ) -> Result<Option<LockedGame>> {
        if self.next_board(game).await? == Some(NextBoard::Lost) {
            self.run(game, Command::Act(Event::RematchFailed { by }, None)).await?;
        }
        let before = self.load(game).await?;
        let next = self.deps.new_id();
        let now = self.deps.now();
        let event = Event::Rematch { by, next };
        let decision = game.with(|table, _| table.decide(Command::Act(event, None), now))??;
        let Decision::Commit(change) = decision else { return Ok(None) };
        self.deps.permit_approach(Approach::of(event, &before.state)).await?;
        let ended = &change.record.state;
        if ended.successor() != Some(next) {
            return self.write(game, &before, *change, None).await.map(|()| None);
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
        let state = ended.rematch(terms, guest, self.deps.coin(), now);
        let board = BoardMessage { token, access: change.board.access, ..BoardMessage::default() };
        let mut next = (MatchRecord::new(next, state, before.place, settings.style), board);
        let _capacity = self.prepare(&mut next).await?;
        self.add(&next, self.write(game, &before, *change, Some(&next))).await.map(Some)
    }

    /// `None` unless the game has a rematch that has no board.
    pub(super) async fn next_board(&self, game: &LockedGame) -> Result<Option<NextBoard>> {
        let record = self.load(game).await?;
        let Some(next) = record.state.successor().filter(|_| record.state.offers_rematch()) else {
            return Ok(None);
        };
        let next = self.open.lock(GameKey { game: next, ..game.reservation.key }).await;
        match self.load(&next).await {
            Ok(_) if next.read(|table| table.never_appeared())? => Ok(Some(NextBoard::Lost)),
            Ok(_) => next.read(|table| table.message().is_none().then_some(NextBoard::Coming)),
            Err(Error::UnknownGame) => Ok(None),
            Err(error) => Err(error),
        }
    }
}
