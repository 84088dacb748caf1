//! Refusals in words.

use super::{Button, Control, Screen, Tone, Words, say, words::relative};
use crate::model::{Link, Player, Refusal, Solo, Time};

/// For a refusal that converts to the key of a message without arguments.
pub fn plain(refusal: impl Into<&'static str>, words: Words) -> String {
    say!(words, refusal.into())
}

pub fn of_match(refusal: Refusal, words: Words) -> String {
    match refusal {
        Refusal::TakebackTooSoon(when) => until(refusal, when, words),
        _ => plain(refusal, words),
    }
}

/// For one whose message says when to try again.
pub fn until(refusal: impl Into<&'static str>, when: Time, words: Words) -> String {
    say!(words, refusal.into(), when = relative(when))
}

/// For one whose message is followed by a link.
pub fn with_link(refusal: impl Into<&'static str>, link: Option<Link>, words: Words) -> String {
    linked(plain(refusal, words), link, words)
}

pub fn channel_busy(
    players: [Player; 2],
    board: Option<Link>,
    free_at: Time,
    words: Words,
) -> String {
    let [host, guest] = players.map(|player| words.player(player));
    linked(say!(words, "refuse-channel-busy", host, guest, when = relative(free_at)), board, words)
}

/// Adds a way to play all the same, and for a manager a way to make room.
pub fn offer_private_game(mut text: String, solo: Solo, is_manager: bool, words: Words) -> Screen {
    if is_manager {
        text += &format!("\n-# {}", say!(words, "busy-for-managers"));
    }
    let button =
        Button::new(Control::PlayPrivately(solo), say!(words, "button-private"), Tone::Blue);
    Screen { rows: vec![vec![button]], ..text.into() }
}

pub(super) fn linked(text: String, link: Option<Link>, words: Words) -> String {
    [text].into_iter().chain(link.map(|link| words.link(link))).collect::<Vec<_>>().join(" ")
}
