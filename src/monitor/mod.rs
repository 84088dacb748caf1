//! Serves `/healthz` and `/metrics`. It knows nothing of what makes the bot healthy: it is handed a check.

mod series;
mod server;

use std::{
    net::{Ipv4Addr, SocketAddr},
    sync::{
        Arc, OnceLock,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use anyhow::{Context, Result, anyhow, bail};
use futures_util::future::BoxFuture;
use hyper::{
    HeaderMap, Method, Request, Response, StatusCode,
    body::Incoming,
    header::{self, HeaderValue},
};
use metrics_exporter_prometheus::{PrometheusBuilder, PrometheusHandle};
use ring::digest::{SHA256, digest};
use secrecy::{ExposeSecret, SecretString};
use tokio::net::TcpListener;

const BUCKETS: [f64; 12] = [0.0001, 0.001, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.0, 3.0];

type HealthCheck = Box<dyn Fn() -> BoxFuture<'static, Option<&'static str>> + Send + Sync>;

/// Who may read `/metrics`.
#[derive(Clone)]
enum Readers {
    Anyone,
    BearersOf(SecretString),
    Nobody,
}

#[derive(Clone)]
pub struct Monitor {
    recorder: PrometheusHandle,
    readers: Readers,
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
        series::describe();
        series::zero();
        tracing::info!(address = %listener.local_addr()?, "serving /healthz and /metrics");

        let readers = match token {
            _ if address.ip().to_canonical().is_loopback() => Readers::Anyone,
            Some(token) => Readers::BearersOf(token),
            None => {
                tracing::info!(
                    "/metrics is off: http_addr is not a loopback address, and metrics_token is not set"
                );
                Readers::Nobody
            }
        };
        let monitor =
            Self { recorder, readers, check: Arc::default(), has_stood_by: Arc::default() };
        let asked = monitor.clone();
        tokio::spawn(server::serve(listener, move |request| asked.clone().answer(request)));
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

    async fn answer(self, request: Request<Incoming>) -> Response<String> {
        let (status, body) = match (request.uri().path(), &self.readers) {
            _ if ![Method::GET, Method::HEAD].contains(request.method()) => {
                (StatusCode::METHOD_NOT_ALLOWED, String::new())
            }
            ("/healthz", _) => self.health().await,
            ("/metrics", Readers::BearersOf(token)) if !bears(request.headers(), token) => {
                (StatusCode::UNAUTHORIZED, String::new())
            }
            ("/metrics", Readers::Anyone | Readers::BearersOf(_)) => {
                (StatusCode::OK, self.recorder.render())
            }
            _ => (StatusCode::NOT_FOUND, String::new()),
        };
        let mut response = Response::new(body);
        *response.status_mut() = status;
        let headers = response.headers_mut();
        headers.insert(header::CONTENT_TYPE, HeaderValue::from_static("text/plain; charset=utf-8"));
        if status == StatusCode::UNAUTHORIZED {
            headers.insert(header::WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
        }
        response
    }

    async fn health(&self) -> (StatusCode, String) {
        let trouble = match self.check.get() {
            Some(check) => check().await,
            None if self.has_stood_by.load(Ordering::Relaxed) => None,
            None => Some("the bot is starting\n"),
        };
        trouble.map_or((StatusCode::OK, "ok\n".into()), |why| {
            (StatusCode::SERVICE_UNAVAILABLE, why.into())
        })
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
