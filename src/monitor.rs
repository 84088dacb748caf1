//! `/healthz` and `/metrics`.

use std::{
    net::{Ipv4Addr, SocketAddr},
    sync::{
        Arc, OnceLock,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use anyhow::{Context, Result, anyhow, bail};
use axum::{
    Router,
    http::{HeaderMap, StatusCode, header},
    response::{IntoResponse, Response},
    routing::get,
};
use futures_util::future::BoxFuture;
use metrics::{counter, describe_counter, describe_gauge, describe_histogram, gauge, histogram};
use metrics_exporter_prometheus::{PrometheusBuilder, PrometheusHandle};
use ring::digest::{SHA256, digest};
use secrecy::{ExposeSecret, SecretString};
use tokio::net::TcpListener;

use crate::{ai::Level, rules::Variant};

const BUCKETS: [f64; 12] = [0.0001, 0.001, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.0, 3.0];

/// The names of our requests to Discord.
const REQUESTS: [&str; 11] = [
    "start",
    "callback",
    "edit",
    "follow_up",
    "delete",
    "post",
    "find",
    "react",
    "name",
    "thread",
    "permissions",
];

type HealthCheck = Box<dyn Fn() -> BoxFuture<'static, Option<&'static str>> + Send + Sync>;

#[derive(Clone)]
pub struct Monitor {
    recorder: PrometheusHandle,
    check: Arc<OnceLock<HealthCheck>>,
    has_stood_by: Arc<AtomicBool>,
}

impl Monitor {
    /// Takes the port and starts recording. Until this is called, metrics cost nothing.
    /// `/healthz` says that the bot is starting until `serve` is called.
    pub async fn bind(address: SocketAddr, token: Option<SecretString>) -> Result<Self> {
        let listener = TcpListener::bind(address)
            .await
            .with_context(|| format!("cannot listen on http_addr {address}"))?;
        let recorder = PrometheusBuilder::new().set_buckets(&BUCKETS)?.install_recorder()?;
        describe_metrics();
        zero_metrics();
        tracing::info!(address = %listener.local_addr()?, "serving /healthz and /metrics");

        let monitor = Self {
            recorder: recorder.clone(),
            check: Arc::default(),
            has_stood_by: Arc::default(),
        };
        let asked = monitor.clone();
        let mut routes = Router::new().route("/healthz", get(move || asked.clone().health()));
        let is_local = address.ip().to_canonical().is_loopback();
        if is_local || token.is_some() {
            let token = token.filter(|_| !is_local);
            let answer = move |headers: HeaderMap| {
                let is_let_in = token.as_ref().is_none_or(|token| bears(&headers, token));
                std::future::ready(if is_let_in {
                    recorder.render().into_response()
                } else {
                    unauthorized()
                })
            };
            routes = routes.route("/metrics", get(answer));
        } else {
            tracing::info!(
                "/metrics is off: http_addr is not a loopback address, and metrics_token is not set"
            );
        }
        tokio::spawn(axum::serve(listener, routes).into_future());
        Ok(monitor)
    }

    /// Samples pile up in memory until they are sorted into the buckets.
    pub fn tidy(&self) {
        self.recorder.run_upkeep();
    }

    /// A process that waits for its shards is healthy, or a rolling deploy would never stop the old one.
    pub fn stand_by(&self) {
        self.has_stood_by.store(true, Ordering::Relaxed);
    }

    /// `trouble` gives what is wrong, if anything is.
    pub fn serve<F>(&self, trouble: impl Fn() -> F + Send + Sync + 'static)
    where
        F: Future<Output = Option<&'static str>> + Send + 'static,
    {
        self.check.get_or_init(|| Box::new(move || Box::pin(trouble())));
    }

    async fn health(self) -> (StatusCode, &'static str) {
        let trouble = match self.check.get() {
            Some(check) => check().await,
            None if self.has_stood_by.load(Ordering::Relaxed) => None,
            None => Some("the bot is starting\n"),
        };
        trouble.map_or((StatusCode::OK, "ok\n"), |why| (StatusCode::SERVICE_UNAVAILABLE, why))
    }
}

fn bears(headers: &HeaderMap, token: &SecretString) -> bool {
    let given =
        headers.get(header::AUTHORIZATION).and_then(|value| value.to_str().ok()?.split_once(' '));
    // Hashes are compared, so that the time taken says nothing about the token.
    let hash = |text: &str| digest(&SHA256, text.trim().as_bytes());
    given.is_some_and(|(scheme, given)| {
        scheme.eq_ignore_ascii_case("bearer")
            && hash(given).as_ref() == hash(token.expose_secret()).as_ref()
    })
}

fn unauthorized() -> Response {
    (StatusCode::UNAUTHORIZED, [(header::WWW_AUTHENTICATE, "Bearer")]).into_response()
}

fn describe_metrics() {
    describe_counter!("tictactoe_games_started_total", "Games started.");
    describe_counter!("tictactoe_games_finished_total", "Games finished.");
    describe_gauge!("tictactoe_live_games", "Games and invitations in memory.");
    describe_histogram!(
        "tictactoe_answer_seconds",
        "Time until Discord has an interaction's answer."
    );
    describe_histogram!("tictactoe_search_seconds", "Time that the computer takes for a turn.");
    describe_counter!("tictactoe_discord_errors_total", "Failed requests, retries included.");
    describe_counter!("tictactoe_gateway_connects_total", "Gateway connections and reconnections.");
    describe_gauge!("tictactoe_shards_connected", "This process's shards that are connected.");
    describe_counter!("tictactoe_unparsed_events_total", "Gateway events that could not be read.");
    describe_counter!("tictactoe_storage_errors_total", "Database failures.");
    describe_counter!("tictactoe_shed_total", "Work turned away under load.");
}

/// Prometheus sees no increase in a series that first appears at 1.
fn zero_metrics() {
    for game in Variant::all().map(Variant::id) {
        _ = histogram!("tictactoe_search_seconds", "game" => game);
        for opponent in Level::all().map(Level::id).chain(["person"]) {
            for name in ["tictactoe_games_started_total", "tictactoe_games_finished_total"] {
                counter!(name, "game" => game, "opponent" => opponent).increment(0);
            }
        }
    }
    for request in REQUESTS {
        for status in ["none", "429"] {
            counter!("tictactoe_discord_errors_total", "request" => request, "status" => status)
                .increment(0);
        }
    }
    for kind in ["identify", "resume"] {
        counter!("tictactoe_gateway_connects_total", "kind" => kind).increment(0);
    }
    counter!("tictactoe_unparsed_events_total").increment(0);
    counter!("tictactoe_storage_errors_total").increment(0);
    counter!("tictactoe_shed_total").increment(0);
    gauge!("tictactoe_live_games").set(0);
    gauge!("tictactoe_shards_connected").set(0);
    _ = histogram!("tictactoe_answer_seconds");
}

/// For health checks in images that have no HTTP client of their own.
pub async fn ask_health(mut address: SocketAddr) -> Result<()> {
    if address.ip().is_unspecified() {
        address.set_ip(Ipv4Addr::LOCALHOST.into());
    }
    let client = reqwest::Client::builder().no_proxy().timeout(Duration::from_secs(4)).build()?;
    let asked = async {
        let answer = client.get(format!("http://{address}/healthz")).send().await?;
        reqwest::Result::Ok((answer.status(), answer.text().await?))
    };
    let (status, text) = asked
        .await
        .map_err(|error| anyhow!("no bot answers at {address}: {}", anyhow!(error).root_cause()))?;
    match (status, text.trim()) {
        (StatusCode::OK, "ok") => Ok(()),
        (StatusCode::SERVICE_UNAVAILABLE, why) if why.lines().count() == 1 => bail!("{why}"),
        _ => bail!("something other than the bot answers at {address}, with status {status}"),
    }
}
