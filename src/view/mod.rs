//! Matches and records as text, buttons and pictures, in any language. It returns plain data, and
//! knows nothing of serenity or I/O.

pub mod blocks;
mod board;
pub mod coach;
mod control;
mod diagram;
pub mod exclusions;
pub mod games;
mod grid;
pub mod help;
pub mod leaderboard;
mod names;
mod overrides;
mod picture;
pub mod pings;
mod position;
pub mod privacy;
pub mod puzzle;
pub mod records;
pub mod refusal;
mod screen;
pub mod settings;
#[cfg(test)]
mod tests;
pub mod tournament;
mod words;

pub use board::BoardView;
pub use control::{Action, CardAction, Control};
pub use diagram::Diagram;
pub use names::Names;
pub use picture::board_picture;
pub use position::Position;
pub use screen::{Button, File, Mentions, Menu, Screen, Tone, limits};
pub(crate) use words::say;
pub use words::{Catalog, Words, role_mention};
