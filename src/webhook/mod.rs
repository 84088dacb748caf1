//! Posts results to the owner's address, in the Standard Webhooks form. It knows nothing of Discord,
//! and leaves retries to the outbox.

mod payload;

use std::time::Duration;

use base64::{Engine, prelude::BASE64_STANDARD};
use reqwest::{Client, StatusCode, Url, redirect::Policy};
use ring::hmac;

use crate::{
    app::{App, Error, JobOutcome, QueuedJob},
    retry,
};

const TIMEOUT: Duration = Duration::from_secs(15);
/// Before jitter, whatever a receiver's `Retry-After` asks for.
const LONGEST_WAIT: Duration = Duration::from_secs(3600);
const USER_AGENT: &str = concat!(env!("CARGO_PKG_NAME"), "/", env!("CARGO_PKG_VERSION"));

#[derive(Clone)]
pub struct Secret(hmac::Key);

impl Secret {
    /// Reads `whsec_` and the base64 of 24 to 64 bytes.
    pub fn parse(text: &str) -> Option<Self> {
        let bytes = BASE64_STANDARD.decode(text.strip_prefix("whsec_").unwrap_or(text)).ok()?;
        (24..=64).contains(&bytes.len()).then(|| Self(hmac::Key::new(hmac::HMAC_SHA256, &bytes)))
    }

    fn sign(&self, id: &str, timestamp: i64, body: &str) -> String {
        format!(
            "v1,{}",
            BASE64_STANDARD
                .encode(hmac::sign(&self.0, format!("{id}.{timestamp}.{body}").as_bytes()))
        )
    }
}

pub struct Webhook {
    client: Client,
    url: Url,
    secret: Secret,
}

impl Webhook {
    pub fn new(url: Url, secret: Secret) -> reqwest::Result<Self> {
        let client = Client::builder()
            .use_rustls_tls()
            .user_agent(USER_AGENT)
            .redirect(Policy::none())
            .timeout(TIMEOUT)
            .build()?;
        Ok(Self { client, url, secret })
    }

    /// The payload is built afresh each time, so that it never names someone who has erased their data.
    pub async fn send(&self, app: &App, job: QueuedJob) -> JobOutcome {
        let body = match payload::build(app, &job).await {
            Ok(body) => body.to_string(),
            Err(Error::UnknownGame | Error::UnknownTournament) => return JobOutcome::Done,
            Err(_) => return JobOutcome::LATER,
        };
        let timestamp = app.now().seconds();
        let request = self
            .client
            .post(self.url.clone())
            .header("content-type", "application/json")
            .header("webhook-id", &job.key)
            .header("webhook-timestamp", timestamp)
            .header("webhook-signature", self.secret.sign(&job.key, timestamp, &body));
        let (cause, asked) = match request.body(body).send().await {
            Ok(answer) if answer.status().is_success() || answer.status() == StatusCode::GONE => {
                return JobOutcome::Done;
            }
            Ok(answer) => {
                let seconds = answer
                    .headers()
                    .get("retry-after")
                    .and_then(|value| value.to_str().ok()?.parse::<u64>().ok());
                (answer.status().to_string(), seconds.map(Duration::from_secs))
            }
            // The address may hold a secret.
            Err(error) => (anyhow::Error::new(error.without_url()).root_cause().to_string(), None),
        };
        if job.attempts == 1 {
            tracing::warn!(
                cause,
                event = job.key,
                "the webhook's receiver did not take an event; it will be sent again"
            );
        }
        JobOutcome::Retry { after: Some(wait_after(job.attempts, asked)), may_have_applied: false }
    }
}

fn wait_after(failures: u32, asked: Option<Duration>) -> Duration {
    let asked = asked.unwrap_or_default().min(LONGEST_WAIT);
    retry::with_jitter(retry::backoff_up_to(LONGEST_WAIT, failures).max(asked))
}

#[test]
fn events_that_failed_together_wait_for_different_times() {
    for (failures, asked, least) in [(1, Some(60), 60), (1, Some(u64::MAX), 3600), (99, None, 3600)]
    {
        let waits = [(); 8].map(|()| wait_after(failures, asked.map(Duration::from_secs)));
        assert!(waits.iter().all(|wait| (least..=least * 5 / 4).contains(&wait.as_secs())));
        assert!(waits.iter().any(|&wait| wait != waits[0]));
    }
}

#[test]
fn the_signature_is_that_of_the_specifications_example() {
    let secret = Secret::parse("whsec_MfKQ9r8GKYqrTwjUPD8ILPZIo2LaLaSw").unwrap();
    let signature =
        secret.sign("msg_p5jXN8AQM9LWM0D4loKWxJek", 1614265330, r#"{"test": 2432232314}"#);
    assert_eq!(signature, "v1,g0hM9SsE+OTPJTGt/tmIKtSyZlE3uFJELVlNIOLJ1OE=");
}
