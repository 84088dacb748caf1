//! Puzzles as a person meets them: which one, their attempt at it, and their streak.

mod attempt;
mod id;
mod post;
mod recall;
mod shown;
mod streak;
#[cfg(test)]
mod tests;

pub use attempt::{Attempt, MOST_MISSES, Status};
pub use id::{OwnPosition, PuzzleId, Source};
pub use post::DailyPost;
pub use recall::Recall;
pub use shown::{Progress, Shown};
pub use streak::Streak;
