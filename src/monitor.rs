//! `/healthz` and `/metrics`.

use std::{
    net::{Ipv4Addr, SocketAddr},
    time::Duration,
};

use anyhow::{Context, Result, anyhow, ensure};
use axum::{Router, http::StatusCode, routing::get};
use metrics_exporter_prometheus::{PrometheusBuilder, PrometheusHandle};
use tokio::net::TcpListener;

const BUCKETS: [f64; 12] = [0.0001, 0.001, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.0, 3.0];
/// Samples pile up in memory until they are sorted into the buckets.
const UPKEEP_EVERY: Duration = Duration::from_secs(5);

pub struct Monitor {
    listener: TcpListener,
    figures: PrometheusHandle,
}

impl Monitor {
    /// Takes the port and starts recording. Until this is called, metrics cost nothing.
    pub async fn bind(address: SocketAddr) -> Result<Self> {
        let listener = TcpListener::bind(address)
            .await
            .with_context(|| format!("cannot listen on http_addr {address}"))?;
        let figures = PrometheusBuilder::new().set_buckets(&BUCKETS)?.install_recorder()?;
        tracing::info!(address = %listener.local_addr()?, "serving /healthz and /metrics");
        Ok(Self { listener, figures })
    }

    /// `trouble` gives what is wrong, if anything is.
    pub fn serve<F>(self, trouble: impl Fn() -> F + Clone + Send + Sync + 'static)
    where
        F: Future<Output = Option<&'static str>> + Send + 'static,
    {
        let health = move || {
            let trouble = trouble();
            async {
                trouble
                    .await
                    .map_or((StatusCode::OK, "ok\n"), |why| (StatusCode::SERVICE_UNAVAILABLE, why))
            }
        };
        let figures = self.figures.clone();
        let render = move || std::future::ready(figures.render());
        let routes = Router::new().route("/healthz", get(health)).route("/metrics", get(render));
        tokio::spawn(axum::serve(self.listener, routes).into_future());
        tokio::spawn(async move {
            loop {
                tokio::time::sleep(UPKEEP_EVERY).await;
                self.figures.run_upkeep();
            }
        });
    }
}

/// For health checks in images that have no HTTP client of their own.
pub async fn ask_health(mut address: SocketAddr) -> Result<()> {
    if address.ip().is_unspecified() {
        address.set_ip(Ipv4Addr::LOCALHOST.into());
    }
    let client = reqwest::Client::builder().no_proxy().timeout(Duration::from_secs(4)).build()?;
    let answer =
        client.get(format!("http://{address}/healthz")).send().await.map_err(|error| {
            anyhow!("no bot answers at {address}: {}", anyhow!(error).root_cause())
        })?;
    ensure!(answer.status().is_success(), "{}", answer.text().await?.trim());
    Ok(())
}
