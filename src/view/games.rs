//! Messages about games whose boards are elsewhere: a person's list, the question before resigning,
//! and the notice of a lost board.

use super::{Action, Button, Control, Screen, Tone, Words, limits, say, words::relative};
use crate::model::{BoardMessage, MatchRecord, Player, Side, UserId};

/// Leaves room for the line that counts the rest.
const LONGEST_LIST: usize = limits::TEXT - 100;

/// The game, and whom `user` plays it against.
fn title(record: &MatchRecord, user: UserId, words: Words) -> String {
    let opponent =
        match record.state.player(record.state.side_of(user).map_or(Side::Guest, Side::other)) {
            Player::Anyone => say!(words, "anyone"),
            opponent => words.player(opponent),
        };
    format!("{} · {opponent}", words.game(record.state.terms.variant))
}

/// `/games`.
pub fn open_games(user: UserId, games: &[(MatchRecord, BoardMessage)], words: Words) -> Screen {
    let mut lines = vec![if games.is_empty() {
        say!(words, "games-none")
    } else {
        format!("**{}**", say!(words, "games-title"))
    }];
    for (shown, (record, board)) in games.iter().enumerate() {
        let state = &record.state;
        let key = match (state.is_invitation(), state.waits_for(user)) {
            _ if state.paused_until().is_some() => "games-paused",
            (true, true) => "games-invited",
            (true, false) => "games-inviting",
            (false, true) => "games-your-move",
            (false, false) => "games-their-move",
        };
        // Nothing can link to a private message.
        let link = record.link(board.id).filter(|_| !board.access.is_hidden()).map_or_else(
            || format!("<#{}> /board", record.place.channel),
            |link| words.board_link(link),
        );
        let until = state.deadline().filter(|_| state.is_duel()).or(state.paused_until());
        let countdown = until.map(|until| format!("⏳ {} · ", relative(until))).unwrap_or_default();
        lines.push(format!(
            "{} · {}\n-# {countdown}{link}",
            say!(words, key),
            title(record, user, words)
        ));
        if lines.iter().map(|line| line.encode_utf16().count() + 1).sum::<usize>() > LONGEST_LIST {
            lines[shown + 1] = say!(words, "and-more", count = games.len() - shown);
            break;
        }
    }
    Screen::list(&lines)
}

fn resignation(record: &MatchRecord) -> Control {
    let action =
        if record.state.resigning_loses() { Action::ConfirmResign } else { Action::ConfirmCallOff };
    Control::Game { game: record.id, version: record.state.version, action }
}

pub fn confirm_resign(record: &MatchRecord, words: Words) -> Screen {
    let key =
        if record.state.resigning_loses() { "resign-confirm" } else { "resign-confirm-early" };
    Screen::confirmation(say!(words, key), resignation(record), words)
}

/// For `/resign` with several games in the channel.
pub fn choose_resignation(user: UserId, games: &[MatchRecord], words: Words) -> Screen {
    let mut lines = vec![say!(words, "resign-which")];
    let mut buttons = Vec::new();
    for (number, record) in (1..).zip(games).take(limits::ROWS * limits::ROW_LENGTH) {
        lines.push(format!("`{number:>2}` {}", title(record, user, words)));
        buttons.push(Button::new(resignation(record), number.to_string(), Tone::Red));
    }
    Screen { rows: Button::in_rows(&buttons), ..Screen::list(&lines) }
}

pub fn kept_being_deleted(record: &MatchRecord, words: Words) -> Screen {
    let [host, guest] = record.state.players.map(|player| words.player(player));
    say!(words, "called-off-deleted", host, guest).into()
}
