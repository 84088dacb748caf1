//! The rate limits that Discord announces in its answers.
//!
//! serenity's limiter is not used: it sleeps through a 429 out of the caller's sight, and reports
//! its own waits as if they were 429s.

use std::{
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    sync::Arc,
    time::Duration,
};

use dashmap::DashMap;
use reqwest::{StatusCode, header::HeaderMap};
use serde_json::Value;
use serenity::http::{LightMethod, RatelimitingBucket, Request, Route};
use tokio::{
    sync::{Mutex, watch},
    time::{Instant, timeout_at},
};

/// After this, it is worth asking again whatever the answer said.
const LONGEST_WAIT: Duration = Duration::from_secs(3600);
const DEFAULT_WAIT: Duration = Duration::from_secs(1);
/// Reactions and deletions have strict limits, which hold even if an answer does not name them.
const UNTOLD_WAIT: Duration = Duration::from_millis(250);
const DEFAULT_BAN: Duration = Duration::from_secs(60);

/// What a 429 holds up.
pub enum Limit {
    Route,
    /// Everything but answers to interactions.
    Global,
    /// Everything: Cloudflare has blocked the IP address.
    Ban,
}

impl Limit {
    pub fn of_429(headers: &HeaderMap, body: &Value) -> (Self, Duration) {
        let seconds = body["retry_after"].as_f64().or_else(|| header(headers, "retry-after"));
        let wait = seconds.and_then(duration);
        let scope = headers.get("x-ratelimit-scope");
        // A ban is a web page, or JSON with code 0 and nothing else that Discord's own 429s have.
        let is_discords = scope.is_some()
            || headers.contains_key("x-ratelimit-bucket")
            || body["retry_after"].is_number()
            || body["code"].as_u64() > Some(0);
        if body["global"] == true || scope.is_some_and(|scope| scope == "global") {
            (Self::Global, wait.unwrap_or(DEFAULT_WAIT))
        } else if is_discords {
            (Self::Route, wait.unwrap_or(DEFAULT_WAIT))
        } else {
            (Self::Ban, wait.unwrap_or(DEFAULT_BAN))
        }
    }
}

fn header<T: std::str::FromStr>(headers: &HeaderMap, name: &str) -> Option<T> {
    headers.get(name)?.to_str().ok()?.parse().ok()
}

fn duration(seconds: f64) -> Option<Duration> {
    Duration::try_from_secs_f64(seconds).ok().map(|wait| wait.min(LONGEST_WAIT))
}

/// A method, a path with its channel or server, and the hash of an interaction's token.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct RouteKey(LightMethod, RatelimitingBucket, u64);

impl RouteKey {
    /// `None` for an interaction's first answer, of which there is only one.
    pub fn of(request: &Request<'_>) -> Option<Self> {
        let token = match *request.route_ref() {
            Route::InteractionResponse { .. } => return None,
            Route::WebhookOriginalInteractionResponse { token, .. }
            | Route::WebhookFollowupMessages { token, .. } => token,
            _ => "",
        };
        let token = BuildHasherDefault::<DefaultHasher>::new().hash_one(token);
        Some(Self(*request.method_ref(), request.route_ref().ratelimiting_bucket(), token))
    }
}

struct Counts {
    /// What a new window allows. One, until an answer has told.
    limit: u32,
    /// What Discord has said is left until `reset`.
    remaining: u32,
    reset: Instant,
    /// Requests that were let in and have had no answer, so that `remaining` may not count them.
    pending: u32,
}

impl Counts {
    fn allowed(&self) -> u32 {
        if self.reset > Instant::now() { self.remaining } else { self.limit }
    }

    /// Answers come in any order, so within a window the strictest stands.
    fn learn(&mut self, remaining: u32, wait: Duration) {
        let now = Instant::now();
        self.remaining = if self.reset > now { remaining.min(self.remaining) } else { remaining };
        self.reset = self.reset.max(now + wait);
    }
}

struct Bucket {
    /// Held by the first of those who wait, so that they go in order.
    queue: Mutex<()>,
    counts: watch::Sender<Counts>,
}

impl Bucket {
    fn new() -> Arc<Self> {
        let counts = Counts { limit: 1, remaining: 0, reset: Instant::now(), pending: 0 };
        Arc::new(Self { queue: Mutex::new(()), counts: watch::Sender::new(counts) })
    }

    async fn take(self: &Arc<Self>) -> Permit {
        let _first = self.queue.lock().await;
        let mut changes = self.counts.subscribe();
        loop {
            let now = Instant::now();
            let is_free = self.counts.send_if_modified(|counts| {
                let is_free = counts.pending < counts.allowed();
                counts.pending += u32::from(is_free);
                is_free
            });
            if is_free {
                return Permit { bucket: self.clone(), is_unanswered: false };
            }
            let reset = Some(self.counts.borrow().reset).filter(|&reset| reset > now);
            timeout_at(reset.unwrap_or(now + LONGEST_WAIT), changes.changed()).await.ok();
        }
    }
}

/// Room in a bucket for one request.
pub struct Permit {
    bucket: Arc<Bucket>,
    is_unanswered: bool,
}

impl Permit {
    /// Call this just before sending. It is false if answers have since taken the room away.
    pub fn begin(&mut self) -> bool {
        let counts = self.bucket.counts.borrow();
        self.is_unanswered = counts.pending <= counts.allowed();
        self.is_unanswered
    }

    pub fn answered(&mut self, status: StatusCode, headers: &HeaderMap) {
        let remaining = header(headers, "x-ratelimit-remaining");
        let window = remaining.zip(header(headers, "x-ratelimit-reset-after").and_then(duration));
        self.is_unanswered = window.is_none() && status.is_server_error();
        self.bucket.counts.send_modify(|counts| match window {
            Some((remaining, wait)) => {
                counts.limit = header(headers, "x-ratelimit-limit").unwrap_or(1).max(1);
                counts.learn(remaining, wait);
            }
            None if status == StatusCode::NO_CONTENT => counts.learn(0, UNTOLD_WAIT),
            // The route has no limit of its own.
            None if status.is_success() => counts.limit = u32::MAX,
            None => {}
        });
    }

    pub fn close_for(&self, wait: Duration) {
        self.bucket.counts.send_modify(|counts| {
            // Only the 429 knows how long its own limit lasts, and it may have named none.
            counts.limit = 1;
            counts.learn(0, wait);
        });
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        self.bucket.counts.send_modify(|counts| {
            counts.pending -= 1;
            if self.is_unanswered {
                // Discord may have counted it, even in a window of which we know nothing yet.
                counts.remaining = counts.remaining.saturating_sub(1);
                counts.limit = 1;
            }
        });
    }
}

/// How many requests each route has left.
#[derive(Default)]
pub struct Buckets(DashMap<RouteKey, Arc<Bucket>>);

impl Buckets {
    /// Waits for room on the route. As soon as that is known to come after `deadline`, says how
    /// long to wait instead.
    pub async fn enter(&self, route: RouteKey, deadline: Instant) -> Result<Permit, Duration> {
        let bucket = self.0.entry(route).or_insert_with(Bucket::new).clone();
        let mut changes = bucket.counts.subscribe();
        let too_late = async {
            let is_full = |counts: &Counts| counts.remaining == 0 && counts.reset > deadline;
            timeout_at(deadline, changes.wait_for(is_full)).await.ok();
        };
        tokio::select! {
            biased;
            permit = bucket.take() => Ok(permit),
            () = too_late => {
                let left = bucket.counts.borrow().reset - Instant::now();
                Err(if left.is_zero() { DEFAULT_WAIT } else { left })
            }
        }
    }

    pub fn sweep(&self) {
        let now = Instant::now();
        self.0.retain(|_, bucket| {
            Arc::strong_count(bucket) > 1 || bucket.counts.borrow().reset > now
        });
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng, rngs::SmallRng};
    use tokio::{task::JoinSet, time::sleep};

    use super::*;

    const LIMIT: u32 = 5;
    const WINDOW: Duration = Duration::from_secs(5);

    fn route() -> RouteKey {
        RouteKey::of(&Request::new(Route::UserMe, LightMethod::Get)).unwrap()
    }

    /// Discord's side: when its window ends, and how many requests it has had.
    fn count(window: &mut (Instant, u32)) -> HeaderMap {
        if window.0 <= Instant::now() {
            *window = (Instant::now() + WINDOW, 0);
        }
        window.1 += 1;
        assert!(window.1 <= LIMIT, "a request went past the limit");
        let left = (window.0 - Instant::now()).as_secs_f64();
        [("limit", LIMIT.into()), ("remaining", (LIMIT - window.1).into()), ("reset-after", left)]
            .into_iter()
            .map(|(name, value): (_, f64)| {
                (format!("x-ratelimit-{name}").parse().unwrap(), value.to_string().parse().unwrap())
            })
            .collect()
    }

    #[tokio::test(start_paused = true)]
    async fn no_request_passes_the_limit_however_they_are_delayed() {
        for seed in 0..200 {
            let mut rng = SmallRng::seed_from_u64(seed);
            let start = Instant::now();
            let buckets = Arc::new(Buckets::default());
            let window = Arc::new(Mutex::new((start, 0)));
            let mut requests = JoinSet::new();
            for _ in 0..40 {
                let [arrival, pacing, there, back] = [20_000, 1500, 400, 400]
                    .map(|most| Duration::from_millis(rng.random_range(0..most)));
                let buckets = buckets.clone();
                let window = window.clone();
                requests.spawn(async move {
                    sleep(arrival).await;
                    let mut permit = loop {
                        buckets.sweep();
                        let mut permit =
                            buckets.enter(route(), start + LONGEST_WAIT).await.unwrap();
                        sleep(pacing).await;
                        if permit.begin() {
                            break permit;
                        }
                    };
                    sleep(there).await;
                    let headers = count(&mut *window.lock().await);
                    sleep(back).await;
                    permit.answered(StatusCode::OK, &headers);
                });
            }
            requests.join_all().await;
            assert!(start.elapsed() < WINDOW * 14, "seed {seed} took {:?}", start.elapsed());
        }
    }

    #[tokio::test(start_paused = true)]
    async fn an_empty_answer_that_names_no_limit_still_spaces_its_route() {
        let buckets = Buckets::default();
        let start = Instant::now();
        for _ in 0..3 {
            let mut permit = buckets.enter(route(), start + LONGEST_WAIT).await.unwrap();
            permit.answered(StatusCode::NO_CONTENT, &HeaderMap::new());
        }
        assert_eq!(start.elapsed(), UNTOLD_WAIT * 2);
    }

    #[tokio::test(start_paused = true)]
    async fn a_hasty_request_behind_a_patient_one_is_told_its_wait_at_once() {
        let buckets = Buckets::default();
        let start = Instant::now();
        let first = buckets.enter(route(), start).await.unwrap();
        let patient = buckets.enter(route(), start + LONGEST_WAIT);
        let hasty = async { (buckets.enter(route(), start + WINDOW).await.err(), start.elapsed()) };
        let refused = async move { first.close_for(WINDOW * 2) };
        let (patient, hasty, ()) = tokio::join!(patient, hasty, refused);
        assert!(patient.is_ok());
        assert_eq!(hasty, (Some(WINDOW * 2), Duration::ZERO));
    }
}
