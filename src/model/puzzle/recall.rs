//! When a position from someone's own game is set again.

use crate::model::Time;

/// Whether a position of one's own that has been tried comes back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Recall {
    At(Time),
    Never,
}

impl Recall {
    /// A right move just after a miss does not count, since the miss has shown the way.
    pub fn after(earlier: Option<Self>, is_right: bool, now: Time) -> Self {
        match earlier {
            _ if !is_right => Self::At(now.plus_seconds(86_400)),
            Some(Self::At(due)) if due > now => Self::At(due),
            _ => Self::Never,
        }
    }

    pub fn is_due(self, now: Time) -> bool {
        matches!(self, Self::At(due) if due <= now)
    }
}
