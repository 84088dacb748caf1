//! `/help`: how to play, and every game's rules.

use super::{Screen, Words, limits, say};
use crate::rules::Variant;

/// One message, or two in a language whose words do not fit in one.
pub fn help(words: Words) -> Vec<Screen> {
    let games: Vec<_> = Variant::all()
        .map(|variant| (words.game(variant), say!(words, format!("rules-{}", variant.id()))))
        .collect();
    let mut pages = Vec::new();
    let mut page = say!(words, "help") + "\n";
    for alike in games.chunk_by(|a, b| a.1 == b.1) {
        let names: Vec<_> = alike.iter().map(|(name, _)| name.as_str()).collect();
        let line = format!("\n**{}**: {}", names.join(", "), alike[0].1);
        if page.encode_utf16().count() + line.encode_utf16().count() > limits::TEXT {
            pages.push(std::mem::take(&mut page).into());
        }
        page += &line;
    }
    pages.push(page.into());
    pages
}
