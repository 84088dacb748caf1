//! The messages that ping a player, or a role.

use super::{Mentions, Screen, Words, refusal::to_board, role_mention, say, words::relative};
use crate::model::{Link, MatchRecord, PingReason, Player, RoleId, Side, UserId};

pub fn turn(
    record: &MatchRecord,
    user: UserId,
    reason: PingReason,
    link: Option<Link>,
    words: Words,
) -> Screen {
    let key = match reason {
        _ if !record.state.is_duel() => "ping-waiting",
        PingReason::None | PingReason::Turn => "ping-turn",
        PingReason::Accepted => "ping-accepted",
        PingReason::Reminder => "ping-last-call",
        PingReason::Rematch => "ping-rematch",
    };
    let when = relative(record.state.deadline().unwrap_or_default());
    let opponent = record.state.rematch_asked_by().map(|side| record.state.player(side));
    let text = say!(
        words,
        key,
        player = format!("<@{user}>"),
        opponent = opponent.map(|player| words.player(player)).unwrap_or_default(),
        game = words.game(record.state.terms.variant),
        when
    );
    Screen { mentions: Mentions::Only(vec![user]), ..to_board(text, link, words).into() }
}

pub fn ended(record: &MatchRecord, user: UserId, link: Option<Link>, words: Words) -> Screen {
    let game = words.game(record.state.terms.variant);
    let text = say!(words, "ping-ended", player = words.person(user), game);
    Screen { mentions: Mentions::Only(vec![user]), ..to_board(text, link, words).into() }
}

pub fn pairing(record: &MatchRecord, link: Option<Link>, words: Words) -> Screen {
    let [host, guest] = record.state.players.map(|player| words.player(player));
    let people = record.state.players.into_iter().filter_map(Player::user).collect();
    Screen {
        mentions: Mentions::Only(people),
        ..to_board(say!(words, "ping-pairing", host, guest), link, words).into()
    }
}

pub fn role(record: &MatchRecord, role: RoleId, link: Option<Link>, words: Words) -> Screen {
    let guild = record.place.guild;
    let host = words.player(record.state.player(Side::Host));
    let game = words.game(record.state.terms.variant);
    let text = say!(words, "ping-role", role = role_mention(role, guild), host, game);
    Screen { mentions: Mentions::of_role(role, guild), ..to_board(text, link, words).into() }
}
