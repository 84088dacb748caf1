//! Pictures, drawn from strokes alone so that no font is needed.

mod canvas;
mod chart;
mod replay;

pub use chart::chart;
pub use replay::replay;
