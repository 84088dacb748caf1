//! Ultimate before it can be proven: alpha-beta over a learned judgement.

pub mod inputs;
mod search;

pub use search::Search;
