//! `/help`: how to play, a menu of every game's rules, and a way to start each.

use super::{Button, Control, Menu, Screen, Tone, Words, say};
use crate::rules::Variant;

/// With a game, that game's rules.
pub fn help(game: Option<Variant>, words: Words) -> Screen {
    let text = match game {
        Some(game) => {
            format!("**{}**\n{}", words.game(game), say!(words, format!("rules-{}", game.id())))
        }
        None => {
            let games = Vec::from_iter(Variant::all().map(|game| words.game(game)));
            format!(
                "{}\n{}",
                say!(words, "help"),
                say!(words, "help-games", games = games.join(", "))
            )
        }
    };
    let offered = game.unwrap_or(Variant::CLASSIC);
    let label = say!(words, "button-play", game = words.game(offered));
    Screen {
        rows: vec![vec![Button::new(Control::Play(offered), label, Tone::Blue)]],
        menu: Some(Menu::of_games(Control::Rules, "menu-rules", game, words)),
        ..text.into()
    }
}
