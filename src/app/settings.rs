//! The owner's defaults, and each server's settings over them.

use std::time::Duration;

use super::{App, Error, Result};
use crate::{
    ai::Level,
    model::{BoardStyle, EffectiveSettings, GuildId, Language, ServerSettings, SettingsChange},
};

/// The owner's settings, which hold wherever a server has none of its own.
#[derive(Clone, Copy)]
pub struct Defaults {
    pub level: Level,
    pub language: Option<Language>,
    pub games_per_channel: u16,
    pub turn_seconds: u16,
    pub invite_seconds: u16,
    pub think: Duration,
    /// Whether results are queued for a webhook.
    pub has_webhook: bool,
}

impl App {
    /// `language` is the place's own, for when neither the server nor the owner has chosen one.
    pub async fn settings(
        &self,
        guild: Option<GuildId>,
        language: Language,
    ) -> Result<EffectiveSettings> {
        let server = match guild {
            Some(guild) => self.server_settings(guild).await?,
            None => ServerSettings::default(),
        };
        Ok(self.with_defaults(server, language))
    }

    pub fn with_defaults(&self, server: ServerSettings, language: Language) -> EffectiveSettings {
        let owner = &self.defaults;
        EffectiveSettings {
            level: server.level.unwrap_or(owner.level),
            style: BoardStyle {
                language: server.language.or(owner.language).unwrap_or(language),
                display: server.display.unwrap_or_default(),
                emoji: server.emoji,
            },
            games_per_channel: server.games_per_channel.unwrap_or(owner.games_per_channel),
            turn_seconds: server.turn_seconds.unwrap_or(owner.turn_seconds),
        }
    }

    pub async fn server_settings(&self, guild: GuildId) -> Result<ServerSettings> {
        Ok(self.store.settings(guild).await?)
    }

    pub async fn change_settings(
        &self,
        guild: GuildId,
        change: &SettingsChange,
        place_language: Language,
    ) -> Result<ServerSettings> {
        let place_language = Some(place_language);
        let change = change.clone();
        let apply = move |settings| ServerSettings { place_language, ..settings }.changed(&change);
        let changed = self.store.change_settings(guild, apply).await;
        self.note_write(changed)?.ok_or(Error::BadEmoji)
    }

    pub async fn reset_ladder(&self, guild: GuildId) -> Result<()> {
        self.note_write(self.store.reset_ladder(guild).await)
    }
}
