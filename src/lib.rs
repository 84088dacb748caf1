//! A Discord bot that hosts tic-tac-toe, SOS and their relatives.
//!
//! [`rules`] and [`ai`] are for use in other programs.

pub mod ai;
pub mod rules;
