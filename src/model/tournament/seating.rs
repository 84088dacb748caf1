//! What a pairing needs next, given its games.

use crate::model::{BoardMessage, End, Match, MatchRecord, Place, Player, Side, UserId};

pub const GAMES_PER_PAIRING: u8 = 2;
/// The least time for a player's first move of a pairing.
pub const ARRIVAL_SECONDS: u32 = 90;

pub enum Step {
    Wait,
    /// Its game goes on in the tournament's channel, where its players are called again.
    Resume(Box<Match>),
    Report {
        half_points: [u8; 2],
        no_show: [bool; 2],
    },
    /// The tournament cannot go on.
    Cancel,
}

/// `home` is the tournament's channel.
pub fn next_step(
    latest: Option<&(MatchRecord, BoardMessage)>,
    people: [Option<UserId>; 2],
    home: Place,
) -> Step {
    let is_erased = Side::BOTH.map(|side| {
        people[side.index()].is_none()
            || latest.is_some_and(|(game, _)| game.state.player(side) == Player::Erased)
    });
    let can_go_on = is_erased == [false; 2];
    let end = latest.and_then(|(game, _)| game.state.end());
    match latest {
        Some(_) if end.is_none() => return Step::Wait,
        Some(_) if end == Some(End::Voided) => return Step::Cancel,
        Some((game, _)) if can_go_on && game.state.series_goes_on() => return Step::Wait,
        Some((game, board)) if can_go_on && end == Some(End::CalledOff) => {
            if game.place == home && board.id.is_none() {
                return Step::Cancel;
            } else if game.place != home || game.awaits_call() {
                return Step::Resume(game.state.clone().into());
            }
        }
        None if can_go_on => return Step::Wait,
        _ => {}
    }
    let score = latest.map(|(game, _)| game.state.score()).unwrap_or_default();
    let unplayed = u32::from(GAMES_PER_PAIRING).saturating_sub(score.games());
    let half_points = Side::BOTH.map(|side| {
        let is_left_alone = is_erased[side.other().index()] && !is_erased[side.index()];
        (2 * (score.wins[side.index()] + if is_left_alone { unplayed } else { 0 }) + score.draws)
            as u8
    });
    Step::Report { half_points, no_show: Side::BOTH.map(|side| end == Some(End::Forfeited(side))) }
}
