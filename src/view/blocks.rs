//! `/invitations`.

use super::{Screen, Words, say};
use crate::model::blocks::Blocks;

pub const MOST_LISTED: usize = 20;

pub fn list(blocks: &Blocks, words: Words) -> Screen {
    let key = if blocks.everyone { "invitations-nobody" } else { "invitations-anyone" };
    let mut lines = vec![say!(words, key)];
    if !blocks.people.is_empty() {
        let listed = blocks.people.iter().take(MOST_LISTED);
        let players = Vec::from_iter(listed.map(|&user| words.person(user))).join(", ");
        lines.push(say!(words, "invitations-blocked", players));
    }
    if let Some(more @ 1..) = blocks.people.len().checked_sub(MOST_LISTED) {
        lines.push(say!(words, "and-more", count = more));
    }
    Screen::list(&lines)
}
