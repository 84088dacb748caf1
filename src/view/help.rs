//! `/help`: how to play, a menu of every game's rules, and a way to start each.

use super::{Button, Control, Menu, Screen, Tone, Words, say};
use crate::rules::Variant;

/// With a game, that game's rules. `is_hosted` is whether it is asked in a server that has the bot.
pub fn help(game: Option<Variant>, is_hosted: bool, words: Words) -> Screen {
    let text = match game {
        Some(game) => {
            format!("**{}**\n{}", words.game(game), say!(words, format!("rules-{}", game.id())))
        }
        None => {
            let games = Vec::from_iter(Variant::all().map(|game| words.game(game)));
            let mut lines = vec![say!(words, "help")];
            lines.extend(is_hosted.then(|| format!("-# {}", say!(words, "help-server"))));
            lines.push(say!(words, "help-games", games = games.join(", ")));
            lines.join("\n")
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
