//! What is legal and who won, for every game the bot hosts. It knows nothing of randomness,
//! people or words.
//!
//! ```
//! use tictactoe_bot::rules::{Outcome, Seat, Variant};
//!
//! let game = Variant::CLASSIC.replay("a1 a2 b1 b2 c1")?;
//! assert_eq!(game.outcome(), Some(Outcome::Won(Seat::First)));
//! # Ok::<(), tictactoe_bot::rules::ReplayError>(())
//! ```

mod board;
pub(crate) mod connect4;
mod game;
pub(crate) mod grid;
pub(crate) mod lines;
mod notation;
mod position;
pub(crate) mod sos;
pub(crate) mod ultimate;
pub(crate) mod vanishing;
mod variant;
mod wild;

pub(crate) use board::{Board, Naming, Piece, Region, Shape};
pub use game::{Game, IllegalMove, ReplayError};
pub use notation::{BadNotation, Letter, Move, Square};
pub use position::{Outcome, Seat};
pub(crate) use position::{Position, Rules};
pub use variant::Variant;
