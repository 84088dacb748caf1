//! A Discord bot that hosts tic-tac-toe, SOS and their relatives.
//!
//! [`rules`] and [`ai`] are for use in other programs; [`main`] is the bot itself.

pub mod ai;
mod app;
mod cli;
mod config;
mod discord;
mod logging;
mod model;
mod monitor;
mod retry;
pub mod rules;
mod run;
mod store;
mod terminal;
mod view;
mod webhook;

pub use cli::main;
#[doc(hidden)]
pub use view::board_picture;
