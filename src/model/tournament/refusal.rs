//! Why a tournament refuses an event.

use strum::{EnumIter, IntoStaticStr};

/// Each converts to the key of its message.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case", prefix = "refuse-tournament-")]
pub enum Refusal {
    Over,
    Full,
    AlreadyIn,
    NotIn,
    /// As `NotIn`, of someone else.
    NotEntered,
    Kicked,
    NoStartTime,
    NoZone,
    DayWithoutTime,
    /// `time` with `starts_in`.
    TwoStarts,
    TooFew,
    /// A second start, or an entry when the last round has begun.
    Started,
    /// The pairing awaits no report, or cannot have that score.
    Stale,
}
