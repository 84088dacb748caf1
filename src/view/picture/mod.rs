//! Pictures, drawn from strokes alone so that no font is needed.

mod advice;
mod canvas;
mod chart;
mod glyphs;
mod layout;
mod palette;
mod position;
mod regions;
mod replay;
#[cfg(test)]
mod tests;

pub use advice::Advice;
pub use chart::chart;
pub use position::board;
pub use replay::replay;

/// The PNG of a game's position, for the benchmark.
pub fn board_picture(game: &crate::rules::Game) -> Option<Vec<u8>> {
    board(&super::Diagram::new(game, crate::model::Mark::X, true), None)
}
