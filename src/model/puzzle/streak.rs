//! A person's run of solved daily puzzles.

use std::collections::BTreeSet;

use super::Status;

/// Runs of days whose puzzles were all solved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    /// The run that reaches today or, unless today's has been failed, yesterday.
    pub current: u32,
    pub best: u32,
}

impl Streak {
    /// The days may come in any order. Those after `today` do not count.
    pub fn new(attempts: &[(i64, Status)], today: i64) -> Self {
        let solved =
            attempts.iter().filter(|&&(day, status)| day <= today && status == Status::Solved);
        let days = BTreeSet::from_iter(solved.map(|&(day, _)| day));
        let mut run = 0;
        let mut best = 0;
        let mut last = None;
        for day in days {
            run = if last.is_some_and(|last| day - 1 == last) { run + 1 } else { 1 };
            best = best.max(run);
            last = Some(day);
        }
        let alive = last.is_some_and(|last| today.abs_diff(last) <= 1)
            && !attempts.contains(&(today, Status::Failed));
        Self { current: if alive { run } else { 0 }, best }
    }
}
