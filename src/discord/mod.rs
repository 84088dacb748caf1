//! The adapter for Discord: serenity's gateway in, requests out. It knows nothing of the store, and
//! leaves decisions to `app` and `model`.

pub mod account;
pub mod api;
mod boards;
mod bot;
mod commands;
mod context;
mod error;
mod gateway;
mod interaction;
mod jobs;
mod names;
mod payload;
mod permissions;
mod responder;
mod threads;
mod trial;

pub use account::Misconfigured;
pub use bot::Bot;
pub use gateway::{Gateway, GatewayTrial, shard_log, try_gateway};
pub use trial::try_channel;
