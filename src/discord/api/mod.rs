//! Sends requests to Discord, within its rate limits. It knows nothing of why they are made.

mod answer;
pub mod calls;
mod client;
mod error;
mod limits;
pub mod message;
mod pace;

pub use answer::Answer;
pub use client::{Api, Call};
pub use error::{ApiError, code};
pub use pace::RequestClass;
