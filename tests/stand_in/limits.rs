//! The limits on single routes. Discord documents none; these are the ones that users report.

use std::{
    collections::HashMap,
    time::{Duration, Instant},
};

use axum::http::HeaderMap;

/// Each is counted for one channel or server: the first id in the path.
const REPORTED: [(&str, u32, u64); 7] = [
    ("POST /channels/{}/messages", 5, 5000),
    ("PATCH /channels/{}/messages/{}", 5, 5000),
    ("DELETE /channels/{}/messages/{}", 5, 1000),
    ("PUT /channels/{}/messages/{}/reactions/{}/@me", 1, 250),
    ("POST /channels/{}/threads", 50, 300_000),
    ("POST /channels/{}/messages/{}/threads", 50, 300_000),
    ("GET /guilds/{}/members/{}", 5, 1000),
];

pub struct Limits {
    routes: HashMap<String, (u32, Duration)>,
    windows: HashMap<(String, String), Window>,
}

struct Window {
    until: Instant,
    used: u32,
    /// Whether the process that now runs can know how full it is.
    is_known: bool,
}

/// What a limit makes of one request.
#[derive(Default)]
pub(super) struct Verdict {
    pub headers: HeaderMap,
    /// Set if the request is over the limit.
    pub retry_after: Option<Duration>,
    pub is_violation: bool,
}

impl Default for Limits {
    fn default() -> Self {
        let mut limits = Self { routes: HashMap::new(), windows: HashMap::new() };
        for (route, most, millis) in REPORTED {
            limits.set(route, most, Duration::from_millis(millis));
        }
        limits
    }
}

impl Limits {
    /// `route` is `METHOD /path`, with `{}` for each id.
    pub fn set(&mut self, route: &str, most: u32, window: Duration) {
        self.routes.insert(route.into(), (most, window));
    }

    /// The counts outlive a process, but a new one learns them only by asking.
    pub(super) fn note_new_process(&mut self) {
        self.windows.values_mut().for_each(|window| window.is_known = false);
    }

    pub(super) fn count(&mut self, line: &str) -> Verdict {
        let is_id = |part: &&str| part.starts_with(|c: char| c.is_ascii_digit() || c == '%');
        let parts = line.split('/').map(|part| if is_id(&part) { "{}" } else { part });
        let route = Vec::from_iter(parts).join("/");
        let Some(&(most, length)) = self.routes.get(&route) else { return Verdict::default() };
        let now = Instant::now();
        let fresh = || Window { until: now + length, used: 0, is_known: true };
        let owner = line.split('/').find(is_id).unwrap_or_default();
        let window = self.windows.entry((route, owner.into())).or_insert_with(fresh);
        if window.until <= now {
            *window = fresh();
        }
        window.used += 1;
        let left = window.until - now;
        let headers = [
            ("x-ratelimit-limit", most.to_string()),
            ("x-ratelimit-remaining", most.saturating_sub(window.used).to_string()),
            ("x-ratelimit-reset-after", left.as_secs_f64().to_string()),
        ];
        let headers = headers.map(|(name, value)| (name.parse().unwrap(), value.parse().unwrap()));
        let was_known = std::mem::replace(&mut window.is_known, true);
        Verdict {
            headers: headers.into_iter().collect(),
            retry_after: (window.used > most).then_some(left),
            is_violation: window.used > most && was_known,
        }
    }
}
