//! The list of those who are off a server's ladder.

use super::{Screen, Words, say};
use crate::model::powers::Exclusion;

/// With names cut short, no more are sure to fit in a message.
pub const MOST_LISTED: usize = 15;
const LONGEST_NAME: usize = 16;

pub fn list(exclusions: &[Exclusion], words: Words) -> Screen {
    if exclusions.is_empty() {
        return Screen::list(&[say!(words, "exclusions-none")]);
    }
    let words = words.with_names_cut_to(LONGEST_NAME);
    let mut lines = vec![format!("**{}**", say!(words, "exclusions-title"))];
    for &Exclusion { player, made } in exclusions.iter().take(MOST_LISTED) {
        let player = words.player(player);
        let line = match made {
            Some((by, at)) => {
                let when = format!("<t:{}:d>", at.seconds());
                say!(words, "exclusions-row", player, moderator = words.player(by), when)
            }
            None => player,
        };
        lines.push(format!("• {line}"));
    }
    let rest = exclusions.len().saturating_sub(MOST_LISTED);
    lines.extend((rest > 0).then(|| say!(words, "and-more", count = rest)));
    Screen::list(&lines)
}
