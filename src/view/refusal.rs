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

/// For one whose message is followed by a link to a board.
pub fn with_board(refusal: impl Into<&'static str>, board: Option<Link>, words: Words) -> String {
    to_board(plain(refusal, words), board, words)
}

/// The same, to a tournament's card.
pub fn with_card(refusal: impl Into<&'static str>, card: Option<Link>, words: Words) -> String {
    to_card(plain(refusal, words), card, words)
}

pub fn channel_busy(
    players: [Player; 2],
    board: Option<Link>,
    free_at: Time,
    words: Words,
) -> String {
    let [host, guest] = players.map(|player| words.player(player));
    to_board(
        say!(words, "refuse-channel-busy", host, guest, when = relative(free_at)),
        board,
        words,
    )
}

/// Adds a way to play the computer all the same, if `solo` was asked for, and a way to make room.
pub fn offer_ways_round(
    mut text: String,
    solo: Option<Solo>,
    may_change_settings: bool,
    words: Words,
) -> Screen {
    if may_change_settings {
        text += &format!("\n-# {}", say!(words, "busy-for-managers"));
    }
    let row = |solo| {
        vec![Button::new(Control::PlayPrivately(solo), say!(words, "button-private"), Tone::Blue)]
    };
    Screen { rows: solo.map(row).into_iter().collect(), ..text.into() }
}

pub(super) fn to_board(text: String, board: Option<Link>, words: Words) -> String {
    board.into_iter().fold(text, |text, board| format!("{text} {}", words.board_link(board)))
}

pub(super) fn to_card(text: String, card: Option<Link>, words: Words) -> String {
    card.into_iter().fold(text, |text, card| format!("{text} {}", words.card_link(card)))
}
