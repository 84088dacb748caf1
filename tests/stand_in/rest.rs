//! HTTP: reads each request, injects faults, and picks the route.

use std::time::Duration;

use axum::{
    Json,
    body::Bytes,
    extract::{FromRequest, Multipart, Request, State},
    http::StatusCode,
    response::{Html, IntoResponse, Response},
};
use serde_json::{Value, json};

use super::{BOT_ID, Discord, Fault, TOKEN, World, payloads};

const ENTRY_POINT: u8 = 4;
/// Unknown member and missing access: a bot can learn these only by asking.
const ORDINARY_CODES: [u64; 2] = [10007, 50001];

/// A status, Discord's error code, and why.
pub type Refusal = (u16, u64, String);
pub type Outcome = Result<Option<Value>, Refusal>;

pub struct Upload {
    pub body: Value,
    /// Its name and its bytes.
    pub file: Option<(String, Vec<u8>)>,
}

pub fn refusal(status: u16, code: u64, why: &str) -> Refusal {
    (status, code, why.into())
}

fn error(status: u16, body: Value) -> Response {
    (StatusCode::from_u16(status).unwrap(), Json(body)).into_response()
}

fn rate_limit(wait: Duration, is_global: bool) -> Response {
    let headers = [
        ("retry-after", wait.as_secs_f64().ceil().to_string()),
        ("x-ratelimit-scope", if is_global { "global" } else { "user" }.into()),
    ];
    let body = json!({ "message": "rate limited", "retry_after": wait.as_secs_f64(), "global": is_global });
    (headers, error(429, body)).into_response()
}

/// Discord stores no null, false or empty field of a command.
fn drop_empty_fields(value: &mut Value) {
    match value {
        Value::Array(list) => list.iter_mut().for_each(drop_empty_fields),
        Value::Object(fields) => fields.retain(|_, field| {
            drop_empty_fields(field);
            ![Value::Null, json!(false), json!([]), json!({})].contains(field)
        }),
        _ => {}
    }
}

/// Ends the connection's task, and so the connection, without the noise of a panic.
fn cut() -> ! {
    std::panic::resume_unwind(Box::new(()))
}

async fn read(request: Request) -> Option<Upload> {
    let mut upload = Upload { body: Value::Null, file: None };
    if !request
        .headers()
        .get("content-type")
        .is_some_and(|kind| kind.as_bytes().starts_with(b"multipart"))
    {
        upload.body = serde_json::from_slice(&Bytes::from_request(request, &()).await.ok()?)
            .unwrap_or_default();
        return Some(upload);
    }
    let mut parts = Multipart::from_request(request, &()).await.ok()?;
    while let Some(part) = parts.next_field().await.ok()? {
        match part.name() {
            Some("payload_json") => {
                upload.body = serde_json::from_slice(&part.bytes().await.ok()?).ok()?
            }
            _ => {
                let name = part.file_name().unwrap_or_default().into();
                upload.file = Some((name, part.bytes().await.ok()?.into()));
            }
        }
    }
    Some(upload)
}

pub async fn handle(State(discord): State<Discord>, request: Request) -> Response {
    let line = format!(
        "{} {}",
        request.method(),
        request.uri().path().trim_start_matches("/api/v10").replace("%40", "@")
    );
    let wants_message =
        request.uri().query().is_some_and(|query| query.contains("with_response=true"));
    let has_token = request
        .headers()
        .get("authorization")
        .is_some_and(|given| *given == format!("Bot {TOKEN}"));
    let Some(upload) = read(request).await else { cut() };
    let fault = discord.world().admit(&line);
    discord.changed.send_replace(());
    match &fault {
        Some(Fault::Refuse(status, code)) => {
            return error(*status, json!({ "code": code, "message": "injected" }));
        }
        Some(Fault::RateLimit(wait)) => return rate_limit(*wait, false),
        Some(Fault::GlobalRateLimit(wait)) => return rate_limit(*wait, true),
        Some(Fault::Cloudflare(wait)) => {
            let headers = [("retry-after", wait.as_secs_f64().to_string())];
            return (StatusCode::TOO_MANY_REQUESTS, headers, Html("<html>Error 1015</html>"))
                .into_response();
        }
        Some(Fault::CutBefore) => cut(),
        Some(Fault::Hold(release)) => release.notified().await,
        Some(Fault::CutAfter | Fault::Unanswered) | None => {}
    }
    let verdict = discord.world().limits.count(&line);
    if let Some(wait) = verdict.retry_after {
        if verdict.is_violation {
            discord.world().violations.push(format!("past the rate limit: {line}"));
        }
        return (verdict.headers, rate_limit(wait, false)).into_response();
    }
    let outcome = discord.world().route(&line, upload, has_token, &discord);
    if let Err((_, code, why)) = &outcome
        && !ORDINARY_CODES.contains(code)
    {
        discord.world().violations.push(why.clone());
    }
    discord.changed.send_replace(());
    let delay = discord.world().delay;
    if !delay.is_zero() {
        tokio::time::sleep(delay).await;
    }
    let answer = match outcome {
        _ if matches!(fault, Some(Fault::CutAfter)) => cut(),
        _ if matches!(fault, Some(Fault::Unanswered)) => std::future::pending().await,
        Ok(Some(mut body)) if wants_message || !line.ends_with("/callback") => {
            discord.world().rewrite.inspect(|rewrite| rewrite(&mut body));
            Json(body).into_response()
        }
        Ok(_) => StatusCode::NO_CONTENT.into_response(),
        Err((status, code, why)) => error(status, json!({ "code": code, "message": why })),
    };
    (verdict.headers, answer).into_response()
}

impl World {
    fn admit(&mut self, line: &str) -> Option<Fault> {
        if !self.is_under_load {
            self.requests.push(line.into());
        }
        if line == "GET /users/@me" {
            self.limits.note_new_process();
        }
        if self.faults.is_too_soon(line) {
            self.violations.push("retried before retry_after".into());
        }
        self.faults.take(line)
    }

    fn route(&mut self, line: &str, upload: Upload, has_token: bool, discord: &Discord) -> Outcome {
        let parts: Vec<_> = line.split('/').map(str::trim).collect();
        match parts[..] {
            ["POST", "interactions", _, token, "callback"] => self.callback(token, upload),
            [method, "webhooks", _, token, ref rest @ ..] => {
                self.webhook(method, token, rest, upload)
            }
            _ if !has_token => Err(refusal(401, 0, "bad token")),
            [method, "channels", channel, ref rest @ ..] => {
                self.channel(method, channel, rest, upload)
            }
            ["GET", "gateway", ..] => Ok(Some(json!({
                "url": format!("ws://{}", discord.address), "shards": 1,
                "session_start_limit": { "total": 1000, "remaining": 1000 - self.used_session_starts, "reset_after": 60_000, "max_concurrency": 1 },
            }))),
            ["GET", "oauth2", "applications", "@me"] => {
                let mut application = self.application.clone();
                application["id"] = BOT_ID.to_string().into();
                application["approximate_guild_count"] = self.guilds.len().into();
                Ok(Some(application))
            }
            ["GET", "guilds", guild] => {
                let guild = self.known_guild(guild)?;
                Ok(Some(payloads::guild(guild, &self.guilds[&guild])))
            }
            ["GET", "guilds", guild, "members", id] => {
                self.get_member(self.known_guild(guild)?, id)
            }
            ["GET", "users", "@me"] => Ok(Some(payloads::user(BOT_ID))),
            ["GET", "users", id] => self.get_user(id),
            ["PUT", "applications", _, "commands"] => {
                self.overwrite_commands(upload.body)?;
                Ok(Some(self.commands.iter().cloned().map(payloads::command).collect()))
            }
            ["GET", "applications", _, "commands"] => Ok(Some(self.commands.clone().into())),
            _ => Err((404, 0, format!("no route {line}"))),
        }
    }

    fn known_guild(&self, id: &str) -> Result<u64, Refusal> {
        let known = id.parse().ok().filter(|id| self.guilds.contains_key(id));
        known.ok_or(refusal(404, 10004, "unknown guild"))
    }

    fn overwrite_commands(&mut self, mut body: Value) -> Result<(), Refusal> {
        drop_empty_fields(&mut body);
        let mut commands = body.as_array().cloned().unwrap_or_default();
        let has_entry_point =
            |all: &[Value]| all.iter().any(|command| command["type"] == ENTRY_POINT);
        if has_entry_point(&self.commands) && !has_entry_point(&commands) {
            return Err(refusal(400, 50240, "the Entry Point command was dropped"));
        }
        let allowed = self.application["integration_types_config"].as_object();
        for (command, id) in commands.iter_mut().zip(1..) {
            let mut kinds = command["integration_types"].as_array().into_iter().flatten();
            if allowed
                .is_some_and(|allowed| kinds.any(|kind| !allowed.contains_key(&kind.to_string())))
            {
                return Err(refusal(400, 50035, "that kind of install is off"));
            }
            command["id"] = id.to_string().into();
        }
        self.commands = commands;
        Ok(())
    }
}
