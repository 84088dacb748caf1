//! Nobody judges their own case, and a power leaves a trace.

use strum::{EnumIter, EnumString, IntoStaticStr};

use super::{Match, Player, Time, Tournament, UserId, tournament::Stage};

/// What a moderator or an organiser can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Power {
    EndGames,
    Exclude(UserId),
    Allow(UserId),
    Kick,
    Start,
    Cancel,
    /// Calls off the editions after this one.
    StopRepeating,
}

/// What a power would touch.
#[derive(Clone, Copy, Default)]
pub struct Case<'a> {
    /// The games that it ends, or those of the person whom it is about.
    pub games: &'a [Match],
    /// The tournament that it acts on, or those which that person has entered.
    pub tournaments: &'a [Tournament],
}

/// Why someone may not use a power. Each converts to the key of its message.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case", prefix = "refuse-own-")]
pub enum OwnCase {
    Exclusion,
    Game,
    Tournament,
}

/// Whether `by`, who holds the power, may use it in this case.
pub fn permit(by: UserId, power: Power, case: Case) -> Result<(), OwnCase> {
    let is_playing = |game: &&Match| game.is_playing() && game.side_of(by).is_some();
    let mut own_games = case.games.iter().filter(is_playing);
    let is_entrant = |tournament: &Tournament| {
        tournament.stage == Stage::Running && tournament.entrant_of(by).is_some()
    };
    match power {
        Power::Start | Power::StopRepeating => Ok(()),
        Power::Exclude(player) | Power::Allow(player) if player == by => Err(OwnCase::Exclusion),
        _ if case.tournaments.iter().any(is_entrant) => Err(OwnCase::Tournament),
        Power::Exclude(_) | Power::Allow(_) if own_games.next().is_some() => Err(OwnCase::Game),
        Power::EndGames if own_games.any(|game| game.is_rated()) => Err(OwnCase::Game),
        _ => Ok(()),
    }
}

/// Whether an exclusion by `moderator` gives this opponent back what they lost.
pub fn is_refunded(opponent: UserId, moderator: UserId) -> bool {
    opponent != moderator
}

/// A power that was used on a tournament, which its card tells of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trace {
    pub act: Act,
    pub moderator: Player,
}

/// The names are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Act {
    Kick,
    Cancel,
}

/// Someone who is off a server's ladder.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exclusion {
    pub player: Player,
    /// By whom, and when. Earlier formats kept neither.
    pub made: Option<(Player, Time)>,
}
