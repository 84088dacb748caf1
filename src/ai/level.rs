//! The computer's strengths.

/// How well the computer plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Level {
    /// Plays at random, and notices half of its wins.
    Easy,
    /// Wins if it can; else blocks; else takes a corner, the centre, a side.
    #[default]
    Medium,
    /// A hasty expert that now and then plays like `Medium`.
    Hard,
    /// Perfect wherever the game can be solved in time, and sets traps.
    Expert,
}

impl Level {
    /// Every level, weakest first.
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::Easy, Self::Medium, Self::Hard, Self::Expert].into_iter()
    }

    /// The level with this id, in any letter case.
    pub fn by_id(id: &str) -> Option<Self> {
        Self::all().find(|level| level.id().eq_ignore_ascii_case(id))
    }

    /// The name used in commands and storage.
    pub fn id(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
        }
    }
}
