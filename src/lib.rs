//! A Discord bot that hosts tic-tac-toe, SOS and their relatives.
//!
//! [`rules`] and [`ai`] are for use in other programs; [`main`] is the bot itself.

pub mod ai;
mod cli;
mod config;
mod discord;
mod host;
mod ladder;
mod logging;
mod monitor;
pub mod rules;
mod store;
mod table;
mod terminal;
mod view;

pub use cli::main;
