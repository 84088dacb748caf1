//! The slash commands as Discord is told of them, described in every language.

use serde_json::{Map, Value, json};

use crate::{
    ai::Level,
    rules::Variant,
    table::{First, Mark, Named},
    view::{Catalog, Language, limits, say},
};

const STRING: u8 = 3;
const BOOLEAN: u8 = 5;
const USER: u8 = 6;

pub fn definitions(catalog: &Catalog) -> Value {
    let define = Definer(catalog);
    let game =
        || define.choice("game", Variant::all().map(|game| define.worded("game", game.id())));
    let level = || {
        define.choice("difficulty", Level::all().map(|level| define.worded("level", level.id())))
    };
    let play_options = [
        define.option("opponent", USER),
        define.option("open", BOOLEAN),
        game(),
        level(),
        define.choice("mark", Mark::ids().map(|id| json!({ "name": id, "value": id }))),
        define.choice("first", First::ids().map(|id| define.worded("first", id))),
    ];
    json!([
        define.command("tictactoe", &play_options),
        define.command("resign", &[]),
        define.command("hint", &[]),
        define.command("undo", &[]),
        define.command("help", &[]),
    ])
}

/// Whether Discord's list of commands is `wanted`, leaving aside the fields that Discord adds.
pub fn is_registered(wanted: &Value, registered: &Value) -> bool {
    let (Some(wanted), Some(registered)) = (wanted.as_array(), registered.as_array()) else {
        return false;
    };
    wanted.len() == registered.len()
        && wanted.iter().all(|command| registered.iter().any(|other| contains(other, command)))
}

fn contains(whole: &Value, part: &Value) -> bool {
    match (whole, part) {
        (_, Value::Object(fields)) => {
            fields.iter().all(|(name, value)| contains(&whole[name], value))
        }
        (Value::Array(all), Value::Array(some)) => {
            all.len() == some.len() && all.iter().zip(some).all(|(a, b)| contains(a, b))
        }
        (Value::Null, Value::Array(none)) => none.is_empty(),
        _ => whole == part,
    }
}

struct Definer<'a>(&'a Catalog);

impl Definer<'_> {
    /// Sets `field` to a message in English, with its translations beside it.
    fn localised(&self, mut json: Value, field: &str, key: &str) -> Value {
        let text = |language| {
            Value::from(limits::clip(&say!(self.0.words(language), key), limits::DESCRIPTION))
        };
        let translations = Language::all()
            .filter(|&language| language != Language::ENGLISH)
            .flat_map(|language| {
                language
                    .discord_locales()
                    .into_iter()
                    .map(move |locale| (locale.to_string(), text(language)))
            });
        json[field] = text(Language::ENGLISH);
        json[format!("{field}_localizations")] = translations.collect::<Map<_, _>>().into();
        json
    }

    /// Offered in servers, DMs and group DMs, and whether a server or a person installed the bot.
    fn command(&self, name: &str, options: &[Value]) -> Value {
        let json = json!({ "name": name, "type": 1, "options": options, "contexts": [0, 1, 2], "integration_types": [0, 1] });
        self.localised(json, "description", &format!("command-{name}"))
    }

    fn option(&self, name: &str, kind: u8) -> Value {
        self.localised(
            json!({ "name": name, "type": kind }),
            "description",
            &format!("option-{}", name.replace('_', "-")),
        )
    }

    fn choice(&self, name: &str, choices: impl Iterator<Item = Value>) -> Value {
        let mut option = self.option(name, STRING);
        option["choices"] = choices.collect();
        option
    }

    fn worded(&self, family: &str, value: &str) -> Value {
        self.localised(json!({ "value": value }), "name", &format!("{family}-{value}"))
    }
}
