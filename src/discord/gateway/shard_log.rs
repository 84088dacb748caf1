//! What serenity's runner is doing, which it tells only through the spans of its log.

use std::fmt::Debug;

use tracing::{
    Level, Metadata,
    field::Field,
    span::{Attributes, Id},
};
use tracing_subscriber::{Layer, Registry, filter::filter_fn, layer::Context};

use super::connection::CURRENT;

#[derive(PartialEq, Eq)]
pub(super) enum Step {
    /// It is about to read the socket.
    Read,
    Identify,
    Resume,
    /// With its sequence number.
    Event(u64),
    /// A heartbeat was answered, or the stage of the connection changed.
    Acknowledged,
    Closed(Close),
    /// The session cannot be resumed.
    GiveUp,
}

/// Discord's close frame.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Close {
    pub code: u16,
    pub reason: String,
}

/// The names under which the WebSocket library prints the codes from 1000 on.
const STANDARD_CODES: &str = "Normal Away Protocol Unsupported - Status Abnormal Invalid Policy Size Extension Error Restart Again";

impl Close {
    /// From the frame's `Debug` form.
    fn read(frame: &str) -> Self {
        let (code, reason) = frame.split_once(", reason: \"").unwrap_or_default();
        let code = code.trim_end_matches(')').rsplit([' ', '(']).next().unwrap_or_default();
        let standard = (1000..).zip(STANDARD_CODES.split(' ')).find(|&(_, name)| name == code);
        Self {
            code: standard.map_or_else(|| code.parse().unwrap_or(0), |(number, _)| number),
            reason: reason.trim_end_matches("\" })").into(),
        }
    }
}

/// Each span is named after the function that opens it.
fn step_of(span: &Metadata) -> Option<fn(&Attributes) -> Step> {
    Some(match span.name() {
        _ if !span.target().starts_with("serenity::gateway") => return None,
        "recv_event" => |_| Step::Read,
        "identify" => |_| Step::Identify,
        "resume" => |_| Step::Resume,
        "handle_gateway_dispatch" => |span| Step::Event(field(span, "seq").parse().unwrap_or(0)),
        "update_manager" => |_| Step::Acknowledged,
        "handle_gateway_closed" => |span| Step::Closed(Close::read(&field(span, "data"))),
        "request_restart" => |_| Step::GiveUp,
        _ => return None,
    })
}

fn field(span: &Attributes, name: &str) -> String {
    let mut text = String::new();
    span.record(&mut |field: &Field, value: &dyn Debug| {
        if field.name() == name {
            text = format!("{value:?}");
        }
    });
    text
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
