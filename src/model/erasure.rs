//! The steps of erasing one person's data, and which of them wait for which.

use serde::{Deserialize, Serialize};

use super::UserId;

/// It is stored in its outbox job, which is the only record of how far it has come.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Erasure {
    /// Tells one person's job from another's.
    pub pseudonym: i64,
    /// `None` once their rows are gone, or the job itself would leave a trace of them.
    pub user: Option<UserId>,
    /// Those that are left.
    pub steps: Vec<Step>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Step {
    /// First, so that old data cannot undo even an erasure that a kill has cut short.
    Journal,
    Games,
    Rows,
    /// SQLite's `VACUUM`.
    FreeSpace,
    /// Empties the WAL, which a reader can hold up for as long as it likes.
    Wal,
    Copies,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Progress {
    Begun,
    /// No table holds their id, but a file may.
    Deleted,
    Finished,
}

impl Erasure {
    pub fn new(user: UserId, pseudonym: i64) -> Self {
        let steps =
            [vec![Step::Journal, Step::Games, Step::Rows], Self::of_traces().steps].concat();
        Self { pseudonym, user: Some(user), steps }
    }

    /// For rows that are gone already.
    pub fn of_traces() -> Self {
        Self { pseudonym: 0, user: None, steps: vec![Step::FreeSpace, Step::Wal, Step::Copies] }
    }

    /// A step that fails holds up only those that build on it.
    pub fn is_ready_for(&self, step: Step) -> bool {
        let needed = match step {
            Step::Journal | Step::Games => return true,
            Step::Rows => Step::Games,
            Step::FreeSpace | Step::Copies => Step::Rows,
            Step::Wal => Step::FreeSpace,
        };
        !self.steps.contains(&needed)
    }

    pub fn after(&self, done: Step) -> Self {
        Self {
            pseudonym: self.pseudonym,
            user: self.user.filter(|_| done != Step::Rows),
            steps: self.steps.iter().copied().filter(|&step| step != done).collect(),
        }
    }

    pub fn progress(&self) -> Progress {
        match self.user {
            Some(_) => Progress::Begun,
            None if self.steps.is_empty() => Progress::Finished,
            None => Progress::Deleted,
        }
    }
}
