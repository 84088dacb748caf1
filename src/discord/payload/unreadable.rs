//! A field that the bot uses is wrong: which one, told without its value, and not too often.

use std::{
    collections::BTreeMap,
    sync::{Mutex, PoisonError},
    time::{Duration, Instant},
};

use serde_path_to_error::Segment;

const LOG_SPACING: Duration = Duration::from_secs(60);
/// Of different faults within that time.
const MOST_LOGGED: usize = 256;

static LOGGED: Mutex<BTreeMap<Unreadable, Instant>> = Mutex::new(BTreeMap::new());

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, thiserror::Error)]
#[error("cannot read {payload}: {field} is missing or wrong")]
pub struct Unreadable {
    payload: String,
    field: String,
}

impl Unreadable {
    /// Logs the fault, unless that was done within the last minute.
    pub fn logged(payload: String, field: String) -> Self {
        let fault = Self { payload, field };
        let mut logged = LOGGED.lock().unwrap_or_else(PoisonError::into_inner);
        logged.retain(|_, at| at.elapsed() < LOG_SPACING);
        if logged.len() < MOST_LOGGED && !logged.contains_key(&fault) {
            logged.insert(fault.clone(), Instant::now());
            tracing::warn!("{fault}");
        }
        fault
    }

    /// serde's own message may quote the value, so it gives only the name of a missing field.
    pub(super) fn of(
        payload: String,
        error: &serde_path_to_error::Error<serde_json::Error>,
    ) -> Self {
        let message = error.inner().to_string();
        let missing =
            message.strip_prefix("missing field `").and_then(|rest| rest.split('`').next());
        let mut path: String = error.path().iter().map(step).collect();
        path.extend(missing.map(|name| format!(".{name}")));
        let field = if path.is_empty() { "the body" } else { path.trim_start_matches('.') };
        Self::logged(payload, field.into())
    }
}

/// An index or an id is left out, so that one fault is one line and names nobody.
fn step(segment: &Segment) -> String {
    match segment {
        Segment::Seq { .. } => "[]".into(),
        Segment::Map { key } if key.parse::<u64>().is_err() => format!(".{key}"),
        _ => ".*".into(),
    }
}
