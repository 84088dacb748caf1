//! The Discord side: serenity's gateway in, requests out.

mod account;
mod ask;
mod boards;
mod bot;
mod commands;
mod events;
mod pace;
mod reply;
mod rest;
mod run;
mod timers;
mod wire;

pub use account::Misconfigured;
pub use run::run;
