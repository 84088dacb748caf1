//! The same games on standard input and output. It knows nothing of Discord or the store.

mod analyze;
mod input;
mod play;
mod prompt;
mod puzzle;
mod retry;

pub use analyze::analyze;
pub use play::{Choices, play};
pub use puzzle::{list_puzzles, play_puzzle};
