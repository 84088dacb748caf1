//! The same games on standard input and output.

mod analyze;
mod input;
mod play;

pub use analyze::analyze;
pub use play::{Choices, play};
