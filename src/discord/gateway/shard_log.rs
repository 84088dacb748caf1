//! What serenity's runner is doing, which it tells only through the spans of its log.

use std::fmt::Debug;

use tracing::{
    Level, Metadata,
    field::Field,
    span::{Attributes, Id},
};
use tracing_subscriber::{Layer, Registry, filter::filter_fn, layer::Context};

use super::connection::CURRENT;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Step {
    /// It is about to read the socket.
    Read,
    Identify,
    Resume,
    /// With its sequence number.
    Event(u64),
    /// A heartbeat was answered, or the stage of the connection changed.
    Acknowledged,
    /// With Discord's close code.
    Closed(u64),
    /// The session cannot be resumed.
    GiveUp,
}

/// Each span is named after the function that opens it.
fn step_of(span: &Metadata) -> Option<fn(&Attributes) -> Step> {
    Some(match span.name() {
        _ if !span.target().starts_with("serenity::gateway") => return None,
        "recv_event" => |_| Step::Read,
        "identify" => |_| Step::Identify,
        "resume" => |_| Step::Resume,
        "handle_gateway_dispatch" => |span| Step::Event(number_in(span, "seq")),
        "update_manager" => |_| Step::Acknowledged,
        "handle_gateway_closed" => |span| Step::Closed(number_in(span, "data")),
        "request_restart" => |_| Step::GiveUp,
        _ => return None,
    })
}

/// The first number in a field, or 0.
fn number_in(span: &Attributes, name: &str) -> u64 {
    let mut text = String::new();
    span.record(&mut |field: &Field, value: &dyn Debug| {
        if field.name() == name {
            text = format!("{value:?}");
        }
    });
    text.split(|c: char| !c.is_ascii_digit()).find_map(|word| word.parse().ok()).unwrap_or(0)
}

/// Hands each step to the connection whose runner took it.
pub fn listener() -> impl Layer<Registry> {
    Listener.with_filter(filter_fn(|span| step_of(span).is_some()).with_max_level_hint(Level::INFO))
}

struct Listener;

impl Layer<Registry> for Listener {
    fn on_new_span(&self, span: &Attributes<'_>, _: &Id, _: Context<'_, Registry>) {
        if let Some(step) = step_of(span.metadata()) {
            CURRENT.try_with(|connection| connection.note(step(span))).ok();
        }
    }
}
