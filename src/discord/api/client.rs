//! Requests to Discord, with pacing and bounded retries.

use std::time::Duration;

use anyhow::Context;
use reqwest::{StatusCode, header::HeaderMap};
use secrecy::{ExposeSecret, SecretString};
use serde_json::Value;
use serenity::http::{Http, HttpBuilder, Request};
use tokio::{
    sync::{Semaphore, SemaphorePermit},
    time::{Instant, sleep_until, timeout_at},
};

use super::{
    Answer, ApiError,
    limits::{Buckets, Limit, Permit, RouteKey},
    pace::{Pacer, RequestClass},
};
use crate::retry;

/// Each request in flight has a connection of its own, and half as many again are kept idle.
/// This carries 600 presses a second when Discord takes 1 s to answer, and bounds memory under overload.
const MOST_CONNECTIONS: u64 = 1152;
/// For the gateway, the database and the rest.
const OTHER_FILES: u64 = 256;
const ATTEMPTS: u32 = 3;
/// How long after its deadline a request that is already on the wire may still be answered.
const GRACE: Duration = Duration::from_secs(2);
/// How long a request with no deadline of its own is worth trying.
const TIMEOUT: Duration = Duration::from_secs(30);

pub struct Call<'a> {
    /// For logs and metrics, which must not see the URL.
    pub name: &'static str,
    pub request: Request<'a>,
    pub class: RequestClass,
    pub deadline: Instant,
    /// Whether sending it twice does no harm.
    pub is_repeatable: bool,
    pub attempts: u32,
}

impl<'a> Call<'a> {
    pub fn new(name: &'static str, class: RequestClass, request: Request<'a>) -> Self {
        Self {
            name,
            request,
            class,
            deadline: Instant::now() + TIMEOUT,
            is_repeatable: true,
            attempts: ATTEMPTS,
        }
    }

    /// For a request that must not be repeated as it is: its sender works out what to try next.
    pub fn once(self) -> Self {
        Self { attempts: 1, ..self }
    }

    pub fn within(self, time: Duration) -> Self {
        Self { deadline: Instant::now() + time, ..self }
    }
}

pub struct Api {
    client: reqwest::Client,
    token: SecretString,
    origin: Option<String>,
    pub pacer: Pacer,
    buckets: Buckets,
    connections: Semaphore,
    pub most_connections: usize,
}

impl Api {
    pub fn new(token: &SecretString, origin: Option<String>) -> anyhow::Result<Self> {
        let most_connections = most_connections();
        let mut builder = reqwest::Client::builder()
            .use_rustls_tls()
            .redirect(reqwest::redirect::Policy::none())
            .connect_timeout(Duration::from_secs(5))
            .timeout(Duration::from_secs(15))
            .pool_max_idle_per_host(most_connections / 2);
        if origin.is_some() {
            builder = builder.no_proxy();
        } else if let Some(path) = std::env::var_os("SSL_CERT_FILE") {
            let pem = std::fs::read(path).context("cannot read SSL_CERT_FILE")?;
            let roots =
                reqwest::Certificate::from_pem_bundle(&pem).context("cannot read SSL_CERT_FILE")?;
            builder = roots.into_iter().fold(builder, reqwest::ClientBuilder::add_root_certificate);
        }
        let client = builder.build().context("cannot set up HTTP")?;
        let token = SecretString::from(format!("Bot {}", token.expose_secret()));
        Ok(Self {
            client,
            token,
            origin,
            pacer: Pacer::default(),
            buckets: Buckets::default(),
            connections: Semaphore::new(most_connections),
            most_connections,
        })
    }

    pub fn origin(&self) -> &str {
        self.origin.as_deref().unwrap_or("https://discord.com")
    }

    /// The client that serenity's gateway wants, aimed at the same place.
    pub fn for_gateway(&self) -> Http {
        HttpBuilder::new(self.token.expose_secret())
            .client(self.client.clone())
            .proxy(self.origin())
            .ratelimiter_disabled(true)
            .build()
    }

    pub async fn send(&self, call: Call<'_>) -> Result<Answer, ApiError> {
        let mut attempt = 1;
        let mut may_have_applied = false;
        loop {
            let mut failure = match self.attempt(&call).await {
                Ok(answer) => return Ok(answer),
                Err(failure) => failure,
            };
            count_failure(call.name, failure.status);
            let backoff =
                (failure.may_have_applied && call.is_repeatable).then(|| retry::backoff(attempt));
            may_have_applied |= failure.may_have_applied;
            let retry_at = failure.retry_after.or(backoff).map(|wait| Instant::now() + wait);
            match retry_at.filter(|&at| attempt < call.attempts && at < call.deadline) {
                Some(at) => sleep_until(at).await,
                None => {
                    failure.may_have_applied = may_have_applied;
                    return Err(failure);
                }
            }
            attempt += 1;
        }
    }

    /// Waits until every limit allows the request at the same moment.
    async fn admit(
        &self,
        call: &Call<'_>,
    ) -> Result<(Option<Permit>, SemaphorePermit<'_>), ApiError> {
        let limited =
            |wait| ApiError::held_back("not sent, to stay under the rate limit", Some(wait));
        loop {
            let mut permit = match RouteKey::of(&call.request) {
                Some(route) => {
                    Some(self.buckets.enter(route, call.deadline).await.map_err(limited)?)
                }
                None => None,
            };
            self.pacer.wait(call.class, call.deadline).await.map_err(limited)?;
            let Ok(Ok(connection)) = timeout_at(call.deadline, self.connections.acquire()).await
            else {
                return Err(ApiError::held_back("too many requests are in flight", None));
            };
            if !self.pacer.is_paused(call.class) && permit.as_mut().is_none_or(Permit::begin) {
                return Ok((permit, connection));
            }
        }
    }

    async fn attempt(&self, call: &Call<'_>) -> Result<Answer, ApiError> {
        let (mut permit, _connection) = self.admit(call).await?;
        let (status, headers, answer) = timeout_at(call.deadline + GRACE, self.exchange(call))
            .await
            .map_err(|_| ApiError::unanswered("no answer in time"))??;
        if let Some(permit) = &mut permit {
            self.buckets.regroup(permit, &headers);
            permit.answered(status, &headers);
        }
        if status.is_success() {
            return Ok(answer);
        }
        // An error's message is shown to the owner, and a proxy's may quote the request.
        let token = self.token.expose_secret().trim_start_matches("Bot ");
        let body = String::from_utf8_lossy(&answer.body).replace(token, "[hidden]");
        let body: Value = serde_json::from_str(&body).unwrap_or_default();
        let mut error = ApiError::refused(status, &body);
        if status == StatusCode::TOO_MANY_REQUESTS {
            let (limit, wait) = Limit::of_429(&headers, &body);
            match limit {
                Limit::Route => _ = permit.inspect(|permit| permit.close_for(wait)),
                Limit::Global => {
                    self.pacer.pause(&[RequestClass::Bot, RequestClass::Reaction], wait)
                }
                Limit::Ban => {
                    self.pacer.pause(
                        &[RequestClass::Bot, RequestClass::Reaction, RequestClass::Interaction],
                        wait,
                    );
                    error = ApiError::banned();
                }
            }
            error.retry_after = Some(wait);
        }
        Err(error)
    }

    async fn exchange(&self, call: &Call<'_>) -> Result<(StatusCode, HeaderMap, Answer), ApiError> {
        let request = call
            .request
            .clone()
            .build(&self.client, self.token.expose_secret(), self.origin.as_deref())
            .map_err(|_| ApiError::unsent("the request could not be built"))?;
        let mut response = request.send().await.map_err(ApiError::network)?;
        let status = response.status();
        let headers = std::mem::take(response.headers_mut());
        let method = call.request.method_ref().reqwest_method();
        let url = response.url().clone();
        let body = response.bytes().await.map_err(ApiError::network)?;
        Ok((status, headers, Answer { method, url, body }))
    }

    /// There is a bucket for every channel that has been called. Spent ones are dropped here.
    pub fn sweep_buckets(&self) {
        self.buckets.sweep();
    }
}

/// Raises the limit on open files as far as it is needed and allowed.
fn most_connections() -> usize {
    let wanted = OTHER_FILES + MOST_CONNECTIONS * 3 / 2;
    let limit = rlimit::increase_nofile_limit(wanted).unwrap_or(1024).min(wanted);
    let most = (limit.saturating_sub(OTHER_FILES) * 2 / 3).max(64);
    if limit < wanted {
        tracing::warn!(
            "only {limit} files may be open, which allows {most} requests at once; raise the hard limit to {wanted} for a busy bot"
        );
    }
    most as usize
}

fn count_failure(request: &'static str, status: Option<u16>) {
    let status = status.map_or_else(|| "none".into(), |status| status.to_string());
    metrics::counter!("tictactoe_discord_errors_total", "request" => request, "status" => status)
        .increment(1);
}

#[cfg(test)]
mod tests {
    use axum::Router;
    use serenity::http::{LightMethod, Route};

    use super::*;

    /// A client of a server that always gives this answer.
    async fn api(status: u16, headers: &[(&'static str, &str)], body: &'static str) -> Api {
        let headers: HeaderMap = headers
            .iter()
            .map(|(name, value)| (name.parse().unwrap(), value.parse().unwrap()))
            .collect();
        let answer = (StatusCode::from_u16(status).unwrap(), headers, body);
        let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
        let origin = format!("http://{}", listener.local_addr().unwrap());
        let routes = Router::new().fallback(move || std::future::ready(answer.clone()));
        tokio::spawn(axum::serve(listener, routes).into_future());
        Api::new(&"se.cr.et".into(), Some(origin)).unwrap()
    }

    #[tokio::test]
    async fn an_error_that_quotes_the_token_is_shown_without_it() {
        let api = api(403, &[], r#"{ "message": "not for se.cr.et" }"#).await;
        let call =
            Call::new("test", RequestClass::Bot, Request::new(Route::UserMe, LightMethod::Get));
        let error = api.send(call).await.err().unwrap();
        assert_eq!(error.to_string(), "status 403, code 0 (not for [hidden])");
    }

    /// Sends one request. Then says whether the same route, another route and an interaction
    /// are held back, each for about ten minutes.
    async fn held_back_after(
        status: u16,
        headers: &[(&'static str, &str)],
        body: &'static str,
    ) -> [bool; 3] {
        let api = api(status, headers, body).await;
        let is_held_back = async |class, channel: u64| {
            let route = Route::Channel { channel_id: channel.into() };
            let sent = api.send(Call::new("test", class, Request::new(route, LightMethod::Get)));
            let Err(error @ ApiError { status: None, .. }) = sent.await else { return false };
            assert!(error.is_transient() && !error.may_have_applied, "{error}");
            assert!((500..=600).contains(&error.retry_after.unwrap().as_secs()));
            true
        };
        assert!(!is_held_back(RequestClass::Bot, 1).await);
        [
            is_held_back(RequestClass::Bot, 1).await,
            is_held_back(RequestClass::Bot, 2).await,
            is_held_back(RequestClass::Interaction, 3).await,
        ]
    }

    #[tokio::test]
    async fn each_limit_holds_back_what_it_covers_and_our_wait_is_no_429() {
        let left = |count| [("x-ratelimit-remaining", count), ("x-ratelimit-reset-after", "600")];
        assert_eq!(held_back_after(200, &left("1"), "{}").await, [false; 3]);
        assert_eq!(held_back_after(200, &left("0"), "{}").await, [true, false, false]);
        let route = r#"{ "retry_after": 600, "global": false }"#;
        assert_eq!(held_back_after(429, &[], route).await, [true, false, false]);
        let global = r#"{ "retry_after": 600, "global": true }"#;
        assert_eq!(held_back_after(429, &[], global).await, [true, true, false]);
        let wait = [("retry-after", "600")];
        for unscoped in [r#"{ "code": 30046 }"#, r#"{ "retry_after": 600 }"#] {
            assert_eq!(held_back_after(429, &wait, unscoped).await, [true, false, false]);
        }
        for ban in ["<html>", r#"{ "code": 0, "message": "You are being blocked" }"#] {
            assert_eq!(held_back_after(429, &wait, ban).await, [true; 3]);
        }
    }
}
