//! Nobody judges their own case, and a power leaves a trace.

use strum::{EnumIter, EnumString, IntoStaticStr};

use super::{Match, Player, Time, Tournament, TournamentRecord, UserId, tournament::Stage};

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
    /// Whether the power's holder has erased their data since those opened, and so may be any nameless entrant.
    pub has_erased: bool,
}

/// Why someone may not use a power. Each converts to the key of its message.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case", prefix = "refuse-own-")]
pub enum OwnCase {
    Exclusion,
    Game,
    Tournament,
    LateEntry,
}

/// Whether `by`, who holds the power, may use it in this case.
pub fn permit(by: UserId, power: Power, case: Case) -> Result<(), OwnCase> {
    let is_playing = |game: &&Match| game.is_playing() && game.side_of(by).is_some();
    let mut own_games = case.games.iter().filter(is_playing);
    let is_entrant = |tournament: &Tournament| {
        let mut entrants = tournament.entrants.iter();
        tournament.stage == Stage::Running
            && entrants.any(|entrant| may_be(entrant.user, by, case.has_erased))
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

/// Whoever has used a power on a tournament cannot enter it once it has started.
pub fn permit_entry(by: UserId, has_erased: bool, to: &TournamentRecord) -> Result<(), OwnCase> {
    let has_acted = to.traces.iter().any(|trace| may_be(trace.moderator.user(), by, has_erased));
    if to.state.stage == Stage::Running && has_acted { Err(OwnCase::LateEntry) } else { Ok(()) }
}

/// An erasure takes a person's id out of a tournament, but does not make it someone else's case.
fn may_be(named: Option<UserId>, user: UserId, has_erased: bool) -> bool {
    named.map_or(has_erased, |named| named == user)
}

/// Whether an exclusion by `moderator` gives this opponent back what they lost.
pub fn is_refunded(opponent: UserId, moderator: UserId) -> bool {
    opponent != moderator
}

/// A power that was used on a tournament.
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
    /// The pairing's board tells of this one, and the card of the others.
    EndPairing,
}

/// Someone who is off a server's ladder.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exclusion {
    pub player: Player,
    /// By whom, and when. Earlier formats kept neither.
    pub made: Option<(Player, Time)>,
}
