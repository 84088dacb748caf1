//! Tables and records as text, buttons and pictures, in any language. Plain data, no I/O.

mod buttons;
pub mod coach;
mod control;
mod diagram;
mod help;
mod language;
mod picture;
pub mod records;
mod refusal;
mod scene;
mod screen;
pub mod settings;
#[cfg(test)]
mod tests;
mod words;

pub use control::{Action, Control};
pub use help::help;
pub use language::Language;
pub use refusal::refusal;
pub use scene::{Look, Scene};
pub use screen::{Button, File, Screen, Tone, limits};
pub use settings::{HouseRules, ServerSettings};
pub(crate) use words::say;
pub use words::{Catalog, Words};
