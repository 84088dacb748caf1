//! Why a match refuses an event.

use strum::{EnumIter, IntoStaticStr};

use crate::model::Time;

/// Each converts to the key of its message.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case", prefix = "refuse-")]
pub enum Refusal {
    /// The press was for a board that has since changed.
    Stale,
    NotPlayer,
    NotYourTurn,
    NotInvited,
    NotChallenger,
    SeatTaken,
    Yourself,
    Taken,
    GameOver,
    /// No enabled button offers such a move.
    #[strum(serialize = "unreadable")]
    IllegalMove,
    ComputerOnly,
    NothingToUndo,
    AlreadyAsked,
    RematchStarted,
    OpponentGone,
    PausedTooLong,
    DuelsOnly,
    CasualOnly,
    NoOffersInTournament,
    AlreadyOffered,
    DrawTooEarly,
    DrawTooSoon,
    TakebackTooSoon(Time),
    /// Its words do not say so.
    #[strum(serialize = "unavailable")]
    Blocked,
    /// For a quick duel to end.
    EngineWaits,
    /// For a slow duel to leave its position.
    EngineWaitsForMove,
}
