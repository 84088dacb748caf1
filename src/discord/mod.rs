//! The Discord side: serenity's gateway in, requests out.

mod account;
mod ask;
mod boards;
mod bot;
mod commands;
mod doctor;
mod erasure;
mod events;
mod load;
mod membership;
mod pace;
mod reply;
mod rest;
mod run;
mod symptoms;
mod timers;
mod turn;
mod wire;

pub use account::Misconfigured;
pub use doctor::doctor;
pub use run::run;
