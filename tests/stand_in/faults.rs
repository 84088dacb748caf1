//! Failures to inject into REST traffic.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use tokio::sync::Notify;

#[derive(Clone)]
pub enum Fault {
    /// This status and Discord error code, with nothing applied.
    Refuse(u16, u64),
    RateLimit(Duration),
    GlobalRateLimit(Duration),
    /// A 429 in HTML, as when Cloudflare blocks an IP address.
    Cloudflare(Duration),
    CutBefore,
    /// The request is applied, but its answer is lost.
    CutAfter,
    /// The request is applied, and its answer never comes.
    Unanswered,
    /// The request waits, unapplied, until it is notified.
    Hold(Arc<Notify>),
}

#[derive(Default)]
pub struct Faults {
    waiting: Vec<(&'static str, Fault, usize)>,
    limited: Option<(String, Instant)>,
}

impl Faults {
    /// Hits the next `times` requests whose `METHOD /path` contains `part`.
    pub fn add(&mut self, part: &'static str, fault: Fault, times: usize) {
        self.waiting.push((part, fault, times));
    }

    pub fn clear(&mut self) {
        self.waiting.clear();
    }

    pub(super) fn take(&mut self, request: &str) -> Option<Fault> {
        let (_, fault, times) = self
            .waiting
            .iter_mut()
            .find(|(part, _, times)| *times > 0 && request.contains(part))?;
        *times -= 1;
        if let Fault::RateLimit(wait) | Fault::GlobalRateLimit(wait) | Fault::Cloudflare(wait) =
            fault
        {
            self.limited = Some((request.into(), Instant::now() + *wait));
        }
        Some(fault.clone())
    }

    pub(super) fn is_too_soon(&self, request: &str) -> bool {
        self.limited
            .as_ref()
            .is_some_and(|(limited, until)| limited == request && Instant::now() < *until)
    }
}
