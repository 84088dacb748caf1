//! Pictures, drawn from strokes alone so that no font is needed.

mod canvas;
mod replay;

pub use replay::replay;
