//! Every text, in every language, with the owner's overrides on top.

use std::{collections::HashMap, sync::OnceLock};

use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};

use super::{
    Names,
    names::escaped,
    overrides::{self, BadOverride, messages},
};
use crate::{
    ai::Level,
    model::{CLOCKS, GuildId, Language, Link, Player, RoleId, Time, UserId},
    rules::Variant,
};

/// `say!(words, "key", name = value, ..)` is that message with its arguments filled in. `name` alone
/// is short for `name = name`.
macro_rules! say {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($words:expr, $key:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        let args = fluent_bundle::FluentArgs::from_iter::<[(&str, fluent_bundle::FluentValue); _]>([
            $((stringify!($name), $crate::view::say!(@value $name $($value)?).into())),*
        ]);
        $words.format(&$key, &args)
    }};
}
pub(crate) use say;

/// A language is parsed when it is first used.
pub struct Catalog(Vec<OnceLock<Bundle>>);

type Bundle = FluentBundle<FluentResource>;

impl Default for Catalog {
    fn default() -> Self {
        Self(Language::all().map(|_| OnceLock::new()).collect())
    }
}

fn built_in(language: Language) -> Bundle {
    let mut bundle = Bundle::new_concurrent(language.code().parse().into_iter().collect());
    // The isolation marks would break mentions and show in terminals.
    bundle.set_use_isolating(false);
    bundle.add_resource_overriding(readable(language.source().into()));
    bundle
}

fn readable(source: String) -> FluentResource {
    FluentResource::try_new(source).unwrap_or_else(|(readable, _)| readable)
}

fn format(bundle: &Bundle, key: &str, args: &FluentArgs) -> Option<String> {
    let mut errors = Vec::new();
    let text = bundle.format_pattern(bundle.get_message(key)?.value()?, Some(args), &mut errors);
    (errors.is_empty() && !text.trim().is_empty()).then(|| text.into_owned())
}

impl Catalog {
    fn bundle(&self, language: Language) -> &Bundle {
        self.0[language.index()].get_or_init(|| built_in(language))
    }

    pub fn words(&self, language: Language) -> Words<'_> {
        Words { catalog: self, language, names: None }
    }

    /// The messages that take no argument, by key, each in the order of [`Language::all`]. A language
    /// is parsed for this alone, one at a time: together they would take several MiB.
    pub fn plain_texts(&self) -> HashMap<String, Vec<String>> {
        let english = readable(Language::ENGLISH.source().into());
        let plain =
            messages(&english).filter(|(_, used)| used.iter().all(|name| !name.starts_with('$')));
        let mut texts: HashMap<_, _> =
            plain.map(|(key, _)| (key.to_owned(), Vec::with_capacity(self.0.len()))).collect();
        for language in Language::all() {
            let parsed = OnceLock::new();
            let bundle = self.0[language.index()]
                .get()
                .unwrap_or_else(|| parsed.get_or_init(|| built_in(language)));
            for (key, texts) in &mut texts {
                let own = format(bundle, key, &FluentArgs::new());
                texts.push(own.unwrap_or_else(|| say!(self.words(Language::ENGLISH), key)));
            }
        }
        texts
    }

    /// Lays the messages of a Fluent file over a language's own. Returns those that it skips,
    /// which name a message or an argument that does not exist, or does no longer.
    pub fn override_with(
        &mut self,
        language: Language,
        source: &str,
    ) -> Result<Vec<BadOverride>, BadOverride> {
        let bundle = self.bundle(language);
        let english = readable(Language::ENGLISH.source().into());
        let (kept, skipped) = overrides::check(source, &english, |key| bundle.has_message(key))?;
        let mut bundle = self.0[language.index()].take().unwrap_or_else(|| built_in(language));
        bundle.add_resource_overriding(readable(kept));
        self.0[language.index()] = bundle.into();
        Ok(skipped)
    }
}

/// The catalog, in one language.
#[derive(Clone, Copy)]
pub struct Words<'a> {
    catalog: &'a Catalog,
    language: Language,
    /// With the most characters to show of each.
    names: Option<(&'a Names, usize)>,
}

impl<'a> Words<'a> {
    /// Writes these people's names out, in place of mentions.
    pub fn with_names(self, names: &'a Names) -> Self {
        Self { names: Some((names, 32)), ..self }
    }

    pub(super) fn with_names_cut_to(self, most: usize) -> Self {
        Self { names: self.names.map(|(names, _)| (names, most)), ..self }
    }

    /// Falls back to English where the language lacks the message.
    pub fn format(self, key: &str, args: &FluentArgs) -> String {
        let mut languages = [self.language, Language::ENGLISH].into_iter();
        let text = languages.find_map(|language| format(self.catalog.bundle(language), key, args));
        text.unwrap_or_else(|| format!("{{{key}}}"))
    }

    pub fn game(self, variant: Variant) -> String {
        say!(self, format!("game-{}", variant.id()))
    }

    pub fn level(self, level: Level) -> String {
        say!(self, format!("level-{}", level.id()))
    }

    pub fn person(self, user: UserId) -> String {
        let name = self.names.and_then(|(names, most)| Some(escaped(names.get(&user)?, most)));
        name.filter(|name| !name.is_empty()).unwrap_or_else(|| format!("<@{user}>"))
    }

    /// A game's name, with its rule in one line.
    pub fn about(self, variant: Variant) -> String {
        format!("**{}**: {}", self.game(variant), self.rule(variant))
    }

    pub fn rule(self, variant: Variant) -> String {
        say!(self, format!("about-{}", variant.id()))
    }

    /// The time for a move, in the largest unit that fits.
    pub fn clock(self, seconds: u32) -> String {
        let in_days = CLOCKS.iter().find(|&&(_, length)| length == seconds && seconds >= 86_400);
        match in_days {
            Some((id, _)) => {
                say!(self, "invite-long-clock", time = say!(self, format!("clock-{id}")))
            }
            None if seconds.is_multiple_of(60) => {
                say!(self, "invite-minutes", minutes = seconds / 60)
            }
            None => say!(self, "invite-clock", seconds),
        }
    }

    pub fn board_link(self, board: Link) -> String {
        self.link("link", board)
    }

    pub fn card_link(self, card: Link) -> String {
        self.link("link-tournament", card)
    }

    fn link(self, key: &str, Link { place, message }: Link) -> String {
        let guild = place.guild.map_or_else(|| "@me".into(), |guild| guild.to_string());
        let label = say!(self, key);
        format!("[{label}](https://discord.com/channels/{guild}/{}/{message})", place.channel)
    }

    pub fn player(self, player: Player) -> String {
        match player {
            Player::Person(user) => self.person(user),
            Player::Computer(level) => say!(self, "computer", level = self.level(level)),
            Player::Anyone | Player::Erased => say!(self, "former-player"),
        }
    }
}

pub fn role_mention(role: RoleId, guild: Option<GuildId>) -> String {
    if role.is_everyone(guild) { "@everyone".into() } else { format!("<@&{role}>") }
}

/// A time that Discord words for each reader, such as "in 2 minutes".
pub(super) fn relative(time: Time) -> String {
    format!("<t:{}:R>", time.seconds())
}

/// Points as players write them, such as 2½.
pub(super) fn points(halves: u32) -> String {
    match (halves / 2, halves % 2) {
        (whole, 0) => whole.to_string(),
        (0, _) => "½".into(),
        (whole, _) => format!("{whole}½"),
    }
}
