//! Builds commands and options, described in every language.

use std::{collections::HashMap, ops::RangeInclusive};

use serenity::all::{
    CommandOptionType, CommandType, CreateCommand, CreateCommandOption, InstallationContext,
    InteractionContext,
};

use crate::{
    ai::Level,
    model::{CLOCKS, Language},
    rules::Variant,
    view::limits,
};

const LONGEST_NAME: usize = 32;

/// It holds [`Catalog::plain_texts`](crate::view::Catalog::plain_texts).
#[derive(Clone, Copy)]
pub struct Definition<'a>(pub &'a HashMap<String, Vec<String>>);

impl Definition<'_> {
    fn text(self, language: Language, key: &str) -> String {
        let text = self
            .0
            .get(key)
            .map(|texts| limits::clip(&texts[language.index()], limits::DESCRIPTION));
        text.map_or_else(|| format!("{{{key}}}"), String::from)
    }

    /// The message under each of Discord's locales in which it is not the same as in English.
    fn translations(self, key: &str) -> impl Iterator<Item = (&'static str, String)> {
        let english = self.text(Language::ENGLISH, key);
        let texts = Language::all().map(move |language| (language, self.text(language, key)));
        texts.filter(move |(_, text)| *text != english).flat_map(|(language, text)| {
            language.discord_locales().into_iter().map(move |locale| (locale, text.clone()))
        })
    }

    pub fn command(self, name: &str) -> CreateCommand {
        let key = format!("command-{}", name.to_lowercase());
        let command = everywhere(name, CommandType::ChatInput)
            .description(self.text(Language::ENGLISH, &key));
        self.translations(&key)
            .fold(command, |command, (locale, text)| command.description_localized(locale, text))
    }

    /// One in a person's right-click menu. It has no description, and its message is its name.
    pub fn for_people(self, name: &str) -> CreateCommand {
        let key = format!("command-{}", name.to_lowercase());
        let command = everywhere(name, CommandType::User);
        self.translations(&key).fold(command, |command, (locale, text)| {
            command.name_localized(locale, limits::clip(&text, LONGEST_NAME))
        })
    }

    pub fn option(self, name: &str, kind: CommandOptionType) -> CreateCommandOption {
        self.described(name, &format!("option-{}", name.replace('_', "-")), kind)
    }

    /// For an option whose name has another meaning in another command.
    pub fn described(self, name: &str, key: &str, kind: CommandOptionType) -> CreateCommandOption {
        let option = CreateCommandOption::new(kind, name, self.text(Language::ENGLISH, key));
        let option = self
            .translations(key)
            .fold(option, |option, (locale, text)| option.description_localized(locale, text));
        // Discord refuses every command over one bad name, and an owner can override these.
        let key = format!("name-{}", name.replace('_', "-"));
        self.translations(&key)
            .filter(|(_, text)| is_option_name(text))
            .fold(option, |option, (locale, text)| option.name_localized(locale, text))
    }

    pub fn number(self, name: &str, range: RangeInclusive<u16>) -> CreateCommandOption {
        self.option(name, CommandOptionType::Integer)
            .min_int_value((*range.start()).into())
            .max_int_value((*range.end()).into())
    }

    /// Each value is worded by the message `{family}-{value}`.
    pub fn choice<'v>(
        self,
        name: &str,
        family: &str,
        values: impl IntoIterator<Item = &'v str>,
    ) -> CreateCommandOption {
        values.into_iter().fold(self.option(name, CommandOptionType::String), |option, value| {
            let key = format!("{family}-{}", value.replace('_', "-"));
            option.add_string_choice_localized(
                self.text(Language::ENGLISH, &key),
                value,
                self.translations(&key),
            )
        })
    }

    pub fn game(self) -> CreateCommandOption {
        self.choice("game", "game", Variant::all().map(Variant::id))
    }

    pub fn clock(self) -> CreateCommandOption {
        self.choice("clock", "clock", CLOCKS.map(|(id, _)| id))
    }

    pub fn timezone(self) -> CreateCommandOption {
        self.option("timezone", CommandOptionType::String).set_autocomplete(true)
    }

    pub fn difficulty(self) -> CreateCommandOption {
        self.choice("difficulty", "level", Level::all().map(Level::id))
    }
}

/// Offered in servers, DMs and group DMs, and whether a server or a person installed the bot.
fn everywhere(name: &str, kind: CommandType) -> CreateCommand {
    CreateCommand::new(name)
        .kind(kind)
        .contexts(vec![
            InteractionContext::Guild,
            InteractionContext::BotDm,
            InteractionContext::PrivateChannel,
        ])
        .integration_types(vec![InstallationContext::Guild, InstallationContext::User])
}

/// Discord's rule: 1 to 32 letters, digits, `-` or `_`, in lower case. It allows Thai's marks too.
fn is_option_name(name: &str) -> bool {
    let is_allowed = |c: char| {
        (c.is_alphanumeric() && !c.is_uppercase())
            || matches!(c, '-' | '_' | '\u{e01}'..='\u{e3a}' | '\u{e40}'..='\u{e5b}')
    };
    (1..=LONGEST_NAME).contains(&name.chars().count()) && name.chars().all(is_allowed)
}
