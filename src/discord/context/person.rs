//! What follows from who is asking, and where: their games, their powers, names and the language.

use super::Context;
use crate::{
    app::{self, GameKey},
    discord::{error::Result, interaction::Interaction, names::Freshness, responder::ResponseKind},
    model::{GameId, GuildId, Language, MatchRecord, Refusal, Token, UserId},
    view::{Names, Words},
};

impl<'a> Context<'a> {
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

    /// Whoever asked for a list turns its pages. Anyone else gets a private copy.
    pub fn page_turn(&self, asker: UserId) -> ResponseKind {
        if self.interaction.user == asker { ResponseKind::Update } else { ResponseKind::Ephemeral }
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
