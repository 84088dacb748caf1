//! The rate limits that Discord announces in its answers.
//!
//! serenity's limiter is not used: it sleeps through a 429 out of the caller's sight, and reports
//! its own waits as if they were 429s.

use std::{
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash},
    mem::discriminant,
    sync::Arc,
    time::Duration,
};

use dashmap::DashMap;
use reqwest::{StatusCode, header::HeaderMap};
use serde_json::Value;
use serenity::http::{Request, Route};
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

fn hash(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(value)
}

/// Both parts are hashes, so that no interaction's token is kept.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct RouteKey {
    /// The method and the path without its ids, or else Discord's name for their bucket.
    kind: u64,
    /// The channel, the server or the interaction, each of which is counted apart.
    resource: u64,
}

impl RouteKey {
    /// `None` for an interaction's first answer, of which there is only one.
    pub fn of(request: &Request<'_>) -> Option<Self> {
        let route = request.route_ref();
        let resource = match *route {
            Route::InteractionResponse { .. } => return None,
            Route::WebhookOriginalInteractionResponse { token, .. }
            | Route::WebhookFollowupMessages { token, .. } => hash(token),
            _ => {
                let path = route.path();
                let mut parts = path.split('/');
                hash(parts.find(|&part| matches!(part, "channels" | "guilds")).zip(parts.next()))
            }
        };
        Some(Self { kind: hash((request.method_ref(), discriminant(route))), resource })
    }
}

struct Counts {
    /// What a new window allows. One, until an answer has told.
    limit: u32,
    /// What Discord has said is left until `reset`.
    remaining: u32,
    reset: Instant,
    /// The end of a 429's wait, which need not be that of the window.
    closed_until: Instant,
    /// Requests that were let in and have had no answer, so that `remaining` may not count them.
    pending: u32,
}

impl Counts {
    fn allowed(&self) -> u32 {
        match Instant::now() {
            now if now < self.closed_until => 0,
            now if now < self.reset => self.remaining,
            _ => self.limit,
        }
    }

    /// Nothing is allowed before this.
    fn opens_at(&self) -> Instant {
        if self.remaining == 0 { self.reset.max(self.closed_until) } else { self.closed_until }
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
        let now = Instant::now();
        let counts = Counts { limit: 1, remaining: 0, reset: now, closed_until: now, pending: 0 };
        Arc::new(Self { queue: Mutex::new(()), counts: watch::Sender::new(counts) })
    }

    async fn take(self: &Arc<Self>, route: RouteKey) -> Permit {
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
                return Permit { route, bucket: self.clone(), is_unanswered: false };
            }
            let Counts { reset, closed_until, .. } = *self.counts.borrow();
            let next = [reset, closed_until].into_iter().filter(|&time| time > now).min();
            timeout_at(next.unwrap_or(now + LONGEST_WAIT), changes.changed()).await.ok();
        }
    }
}

/// Room in a bucket for one request.
pub struct Permit {
    route: RouteKey,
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
            counts.closed_until = counts.closed_until.max(Instant::now() + wait);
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
pub struct Buckets {
    buckets: DashMap<RouteKey, Arc<Bucket>>,
    /// The `X-RateLimit-Bucket` of each kind of route. Kinds with one name share their limit.
    names: DashMap<u64, u64>,
}

impl Buckets {
    fn bucket(&self, route: RouteKey) -> Arc<Bucket> {
        let name = self.names.get(&route.kind).map(|name| *name);
        // What was learned before the name was known carries over.
        let unnamed = name.and_then(|_| self.buckets.remove(&route));
        let entry = self.buckets.entry(RouteKey { kind: name.unwrap_or(route.kind), ..route });
        entry.or_insert_with(|| unnamed.map_or_else(Bucket::new, |(_, bucket)| bucket)).clone()
    }

    /// Moves the permit to the bucket that its answer names, which is the one to learn from it.
    pub fn regroup(&self, permit: &mut Permit, headers: &HeaderMap) {
        let Some(name) = headers.get("x-ratelimit-bucket") else { return };
        self.names.insert(permit.route.kind, hash(name));
        let bucket = self.bucket(permit.route);
        if !Arc::ptr_eq(&bucket, &permit.bucket) {
            bucket.counts.send_modify(|counts| counts.pending += 1);
            *permit = Permit { route: permit.route, bucket, is_unanswered: true };
        }
    }

    /// Waits for room on the route. As soon as that is known to come after `deadline`, says how
    /// long to wait instead.
    pub async fn enter(&self, route: RouteKey, deadline: Instant) -> Result<Permit, Duration> {
        loop {
            let permit = self.enter_once(route, deadline).await?;
            // An answer may have put the route in another bucket meanwhile.
            if Arc::ptr_eq(&permit.bucket, &self.bucket(route)) {
                return Ok(permit);
            }
        }
    }

    async fn enter_once(&self, route: RouteKey, deadline: Instant) -> Result<Permit, Duration> {
        let bucket = self.bucket(route);
        let mut changes = bucket.counts.subscribe();
        let too_late = async {
            let is_full = |counts: &Counts| counts.opens_at() > deadline;
            timeout_at(deadline, changes.wait_for(is_full)).await.ok();
        };
        tokio::select! {
            biased;
            permit = bucket.take(route) => Ok(permit),
            () = too_late => {
                let left = bucket.counts.borrow().opens_at() - Instant::now();
                Err(if left.is_zero() { DEFAULT_WAIT } else { left })
            }
        }
    }

    pub fn sweep(&self) {
        let now = Instant::now();
        self.buckets.retain(|_, bucket| {
            let counts = bucket.counts.borrow();
            Arc::strong_count(bucket) > 1 || counts.reset.max(counts.closed_until) > now
        });
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng, rngs::SmallRng};
    use serenity::http::LightMethod;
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
    async fn a_429_holds_its_route_until_the_reset_only_if_none_remain() {
        for (used, held) in [(0, DEFAULT_WAIT), (LIMIT - 1, WINDOW)] {
            let buckets = Buckets::default();
            let start = Instant::now();
            let mut permit = buckets.enter(route(), start).await.unwrap();
            permit.answered(StatusCode::TOO_MANY_REQUESTS, &count(&mut (start + WINDOW, used)));
            permit.close_for(DEFAULT_WAIT);
            drop(permit);
            buckets.enter(route(), start + LONGEST_WAIT).await.unwrap();
            assert_eq!(start.elapsed(), held);
        }
    }

    #[tokio::test(start_paused = true)]
    async fn routes_that_name_one_bucket_share_its_limit_in_each_channel() {
        let buckets = Buckets::default();
        let start = Instant::now();
        let mut windows = [(start, 0); 2];
        for (channel, window) in (1..).zip(&mut windows) {
            let channel_id = u64::into(channel);
            let post = Request::new(Route::ChannelMessages { channel_id }, LightMethod::Post);
            let get = Request::new(Route::Channel { channel_id }, LightMethod::Get);
            for request in [&post, &get].repeat(3) {
                let route = RouteKey::of(request).unwrap();
                let mut permit = buckets.enter(route, start + LONGEST_WAIT).await.unwrap();
                let mut headers = count(window);
                headers.insert("x-ratelimit-bucket", "abcd".parse().unwrap());
                buckets.regroup(&mut permit, &headers);
                permit.answered(StatusCode::OK, &headers);
            }
        }
        assert_eq!(start.elapsed(), WINDOW * 2);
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
