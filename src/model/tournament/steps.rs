//! What a pairing needs next, given its games.

use crate::model::{
    BoardMessage, ChannelId, End, GameId, Match, MatchRecord, Place, Player, RunningScore, Side,
    UserId,
};

pub const GAMES_PER_PAIRING: u8 = 2;
/// The least time for a player's first move of a pairing.
pub const ARRIVAL_SECONDS: u32 = 90;

pub enum Step {
    Wait,
    /// One of its players is out.
    CallOff(ChannelId, GameId),
    /// Its game goes on in the tournament's channel, where its players are pinged again.
    Resume(Box<Match>),
    Report {
        half_points: [u8; 2],
        no_show: [bool; 2],
    },
    /// The tournament cannot go on.
    Cancel,
}

/// `home` is the tournament's channel. A pairing that `has_lost_game`, one that cannot be read, is
/// not waited for: it keeps the score of those before.
pub fn next_step(
    latest: Option<&(MatchRecord, BoardMessage)>,
    has_lost_game: bool,
    people: [Option<UserId>; 2],
    home: Place,
) -> Step {
    let is_out = Side::BOTH.map(|side| {
        people[side.index()].is_none()
            || latest.is_some_and(|(game, _)| game.state.player(side) == Player::Erased)
    });
    let can_go_on = is_out == [false; 2];
    let end = latest.and_then(|(game, _)| game.state.end());
    match latest {
        Some((game, _)) if end.is_none() && !can_go_on => {
            return Step::CallOff(game.place.channel, game.id);
        }
        Some(_) if end.is_none() => return Step::Wait,
        Some(_) if end == Some(End::Voided) => return Step::Cancel,
        _ if has_lost_game => {}
        Some((game, _)) if can_go_on && game.state.series_goes_on() => return Step::Wait,
        Some((game, board)) if can_go_on && end == Some(End::CalledOff) => {
            if game.place == home && board.id.is_none() {
                return Step::Cancel;
            } else if game.place != home || game.awaits_ping() {
                return Step::Resume(game.state.clone().into());
            }
        }
        None if can_go_on => return Step::Wait,
        _ => {}
    }
    let mut score = latest.map(|(game, _)| game.state.score()).unwrap_or_default();
    let is_left_alone = |side: &Side| is_out[side.other().index()] && !is_out[side.index()];
    if let Some(side) = Side::BOTH.into_iter().find(is_left_alone) {
        score.wins[side.index()] += u32::from(GAMES_PER_PAIRING).saturating_sub(score.games());
    }
    // The guest is asked to start only once the host has not.
    let no_show = Side::BOTH
        .map(|side| [End::Forfeited(side), End::Missed(Side::Guest)].map(Some).contains(&end));
    Step::Report { half_points: half_points(score), no_show }
}

pub fn half_points(score: RunningScore) -> [u8; 2] {
    score.wins.map(|wins| (2 * wins + score.draws) as u8)
}
