//! Four in a row with falling marks: an exact solver, and a book for the openings.

mod book;
mod node;
mod pairing;
pub mod promise;
mod solver;

pub use book::{Book, Entry};
pub use node::{Node, mirrored};
pub use solver::{Solver, Trial};
