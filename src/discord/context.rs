//! One interaction being served. It leaves with exactly one answer.

use std::{panic::AssertUnwindSafe, sync::Arc, time::Duration};

use futures_util::FutureExt;

use super::{
    api::code,
    boards,
    bot::Bot,
    error::{Error, Result},
    interaction::Interaction,
    names::Freshness,
    responder::{Responder, ResponseKind, Sent},
};
use crate::{
    app::{self, Drawing, GameKey},
    model::{
        Access, GameId, GuildId, Language, MatchRecord, Refusal, Token, UserId, table::Delivery,
    },
    view::{Catalog, Names, Screen, Words, refusal, say},
};

/// An answer that is not ready by now is deferred, a second before Discord's deadline.
const DEFER_AFTER: Duration = Duration::from_secs(2);

pub struct Context<'a> {
    pub bot: &'a Arc<Bot>,
    pub interaction: &'a Interaction,
    pub responder: Responder<'a>,
}

impl<'a> Context<'a> {
    pub fn new(bot: &'a Arc<Bot>, interaction: &'a Interaction) -> Self {
        Self {
            bot,
            interaction,
            responder: Responder::new(bot, interaction.id, &interaction.token),
        }
    }

    /// Runs the handler, deferring if it is slow. If it refuses or panics, the person is told.
    pub async fn serve(&self, deferral: ResponseKind, handler: impl Future<Output = Result>) {
        let answer = async {
            let outcome = AssertUnwindSafe(handler).catch_unwind().await;
            if let Err(error) = outcome.unwrap_or(Err(app::Error::Internal.into())) {
                self.refuse(error).await;
            }
        };
        let defer_if_slow = async {
            tokio::time::sleep_until(self.responder.arrived + DEFER_AFTER).await;
            self.responder.defer(deferral).await;
            std::future::pending().await
        };
        tokio::select! {
            () = answer => {}
            () = defer_if_slow => {}
        }
    }

    async fn refuse(&self, error: Error) {
        let words = self.words();
        let text = error.text(words);
        let (kind, screen) = match error {
            Error::App(app::Error::Moved(_)) => (ResponseKind::Update, text.into()),
            Error::App(app::Error::ChannelBusy { solo, .. }) => (
                ResponseKind::Ephemeral,
                refusal::offer_private_game(text, solo, self.interaction.may_manage, words),
            ),
            _ => (ResponseKind::Ephemeral, text.into()),
        };
        self.responder.tell(kind, screen).await;
    }

    /// Answers with the message of this key.
    pub async fn report(&self, kind: ResponseKind, key: &str) -> Result {
        self.responder.tell(kind, say!(self.words(), key)).await;
        Ok(())
    }

    /// Answers with a board, as a new message.
    pub async fn post(&self, drawing: Drawing) -> Result<Option<Sent>> {
        let kind = if drawing.board.access.contains(Access::PRIVATE) {
            ResponseKind::Ephemeral
        } else {
            ResponseKind::Public
        };
        self.show(kind, drawing).await
    }

    /// Answers with a board, in place of the pressed one.
    pub async fn update(&self, drawing: Drawing) -> Result {
        self.show(ResponseKind::Update, drawing).await.map(drop)
    }

    async fn show(&self, kind: ResponseKind, mut drawing: Drawing) -> Result<Option<Sent>> {
        let sent = loop {
            match self.responder.send(kind, &self.bot.board_screen(&drawing).await).await {
                Err(error) if boards::simplify(&mut drawing, &error) => {}
                sent => break sent,
            }
        };
        let delivery = match &sent {
            Ok(sent) => Delivery::Shown {
                message: sent.message,
                token: sent.is_original.then(|| self.token()),
            },
            // Another process on the same shard has answered, from the same database.
            Err(error) if error.code == code::ALREADY_ANSWERED && kind == ResponseKind::Update => {
                Delivery::Shown { message: None, token: None }
            }
            Err(error) if error.is_gone() => Delivery::Gone,
            Err(error) if kind != ResponseKind::Update && !error.may_have_applied => Delivery::Gone,
            Err(_) => Delivery::Failed { retry_after: None },
        };
        let is_hidden = sent.as_ref().is_ok_and(|sent| sent.is_hidden);
        if is_hidden && !drawing.is_move {
            drawing.note_hidden();
        }
        if is_hidden && drawing.is_move && drawing.record.state.is_duel() {
            // The opponent cannot see this message, so the board stays where it is.
            return self.report(ResponseKind::Update, "refuse-no-duels-here").await.map(|()| None);
        }
        if let (true, Delivery::Shown { message: Some(message), token }) =
            (drawing.is_move, &delivery)
        {
            // If this fails, the first press on the new message moves the board.
            self.bot.app.games.adopt(&mut drawing, *message, token.clone()).boxed().await.ok();
        }
        self.bot.finish_drawing(drawing, delivery, sent.as_ref().err());
        match sent {
            Err(error) if error.blames_content() => Err(app::Error::Internal.into()),
            sent => Ok(sent.ok()),
        }
    }

    /// Answers with what `draw` makes: with a file if it may attach one, and without if Discord refuses that.
    pub async fn tell_drawn(
        &self,
        kind: ResponseKind,
        draw: impl Fn(&Catalog, bool) -> Screen + Send + Sync + 'static,
    ) {
        let draw = Arc::new(draw);
        let may_attach = self.interaction.access.contains(Access::ATTACH);
        let first = draw.clone();
        let screen = self.bot.render(move |catalog| first(catalog, may_attach)).await;
        match self.responder.send(kind, &screen).await {
            Err(error) if error.blames_content() && screen.file.is_some() => {
                self.responder.tell(kind, draw(&self.bot.catalog, false)).await
            }
            Err(error) => tracing::warn!(%error, "could not answer"),
            Ok(_) => {}
        }
    }

    /// The names of these people, and of the person who asked.
    pub async fn names(&self, mut users: Vec<UserId>) -> Names {
        users.push(self.interaction.user);
        self.bot.names(self.note_own_name(), users, Freshness::ANSWER).await
    }

    /// For a list that reaches beyond this server.
    pub async fn global_names(&self, mut users: Vec<UserId>) -> Names {
        users.retain(|&user| user != self.interaction.user);
        self.bot.names(None, users, Freshness::ANSWER).await
    }

    /// Returns the server whose members the bot can look up.
    pub fn note_own_name(&self) -> Option<GuildId> {
        let Interaction { place, has_bot, user, ref name, .. } = *self.interaction;
        let guild = place.guild.filter(|_| has_bot);
        self.bot.names.note(guild, user, name, self.bot.app.now());
        guild
    }

    pub fn actor(&self) -> app::Actor {
        let Interaction { user, may_manage, may_manage_events, .. } = *self.interaction;
        app::Actor { user, is_moderator: may_manage || may_manage_events }
    }

    pub fn token(&self) -> Token {
        Token { secret: self.interaction.token.as_str().into(), issued: self.bot.app.now() }
    }

    pub fn key(&self, game: GameId) -> GameKey {
        GameKey { channel: self.interaction.place.channel, game }
    }

    /// This person's games in play here, the one that they pressed last first. There is at least one.
    pub async fn own_games(&self) -> Result<Vec<MatchRecord>> {
        let games = self
            .bot
            .app
            .games
            .of_person_in(self.interaction.place.channel, self.interaction.user)
            .await?;
        let games: Vec<_> = games
            .into_iter()
            .map(|(record, _)| record)
            .filter(|record| record.state.is_playing())
            .collect();
        if games.is_empty() { Err(app::Error::NoGameHere.into()) } else { Ok(games) }
    }

    /// The game here that a hint or an undo is for.
    pub async fn own_solo_game(&self) -> Result<GameKey> {
        let games = self.own_games().await?;
        let solo = games.iter().find(|record| !record.state.is_duel());
        Ok(GameKey::of(solo.ok_or(Refusal::ComputerOnly)?))
    }

    /// For private answers.
    pub fn words(&self) -> Words<'a> {
        self.bot.catalog.words(self.interaction.language())
    }

    /// An answer is in its person's language, unless it is public and the server or the owner chose one.
    pub async fn language_for(&self, kind: ResponseKind) -> Result<Language> {
        let own = self.interaction.language();
        if kind == ResponseKind::Ephemeral {
            return Ok(own);
        }
        Ok(self.bot.app.servers.settings(self.interaction.place.guild, own).await?.style.language)
    }

    pub async fn words_for(&self, kind: ResponseKind) -> Result<Words<'a>> {
        Ok(self.bot.catalog.words(self.language_for(kind).await?))
    }
}
