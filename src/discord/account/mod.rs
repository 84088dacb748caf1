//! What Discord says about the bot before it connects: who it is, and how it may be sharded.

mod application;
mod commands;

use std::time::Duration;

use anyhow::{Context, Result, bail};
use serde::{Deserialize, de::DeserializeOwned};
use serenity::{
    all::UserId,
    http::{LightMethod, Request, Route},
};

pub use self::{application::Application, commands::Commands};
use super::api::{Answer, Api, Call, RequestClass};
use crate::{config::Config, model::Shards};

const SERVERS_PER_SHARD: u64 = 2500;
const TIMEOUT: Duration = Duration::from_secs(8);

/// Discord said no in a way that trying again cannot mend.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct Misconfigured(pub String);

impl Misconfigured {
    pub fn token() -> Self {
        Self("Discord refused the token. Reset it on your application's Bot page at https://discord.com/developers/applications, and set the new one as DISCORD_TOKEN".into())
    }
}

#[derive(Clone, Debug, Deserialize)]
pub struct Gateway {
    pub url: String,
    shards: Option<u16>,
    #[serde(default)]
    pub(super) session_start_limit: SessionLimit,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(default)]
pub(super) struct SessionLimit {
    pub total: usize,
    pub remaining: usize,
    /// In milliseconds.
    pub reset_after: u64,
    pub max_concurrency: u16,
}

/// What Discord gives a small bot at the start of its day.
impl Default for SessionLimit {
    fn default() -> Self {
        Self { total: 1000, remaining: 1000, reset_after: 86_400_000, max_concurrency: 1 }
    }
}

#[derive(Debug, Deserialize)]
pub struct User {
    pub id: UserId,
    pub username: String,
}

pub struct Account {
    pub gateway: Gateway,
    pub application: Application,
    pub user: User,
}

/// Unless the token is refused, the error holds the `ApiError`, so that callers can try again.
async fn call(api: &Api, request: Request<'_>) -> Result<Answer> {
    api.send(Call::new("start", RequestClass::Bot, request).within(TIMEOUT)).await.map_err(
        |error| {
            let summary = match (error.status, error.retry_after) {
                (Some(401), _) => return Misconfigured::token().into(),
                (_, Some(wait)) => format!("rate limited for {} s", wait.as_secs_f64().ceil()),
                (Some(_), _) => "Discord answered with an error".into(),
                (None, _) => {
                    "cannot reach Discord (check the network, and api_url if it is set)".into()
                }
            };
            anyhow::Error::new(error).context(summary)
        },
    )
}

async fn get<T: DeserializeOwned>(api: &Api, route: Route<'_>) -> Result<T> {
    let answer = call(api, Request::new(route, LightMethod::Get)).await?;
    answer.read().context("the answer is not Discord's; check api_url")
}

/// `None` if Discord does not say at once, since a shard is waiting.
pub(super) async fn session_limit(api: &Api) -> Option<SessionLimit> {
    let asked = tokio::time::timeout(Duration::from_secs(1), get(api, Route::GatewayBot)).await;
    asked.ok()?.ok().map(|gateway: Gateway| gateway.session_start_limit)
}

impl Account {
    pub async fn fetch(api: &Api) -> Result<Self> {
        Ok(Self {
            gateway: get(api, Route::GatewayBot).await?,
            application: get(api, Route::Oauth2ApplicationCurrent).await?,
            user: get(api, Route::UserMe).await?,
        })
    }

    /// Checked before connecting, because each refused IDENTIFY counts towards a token reset.
    pub fn shards(&self, config: &Config) -> Result<Shards> {
        let advised = self.gateway.shards.unwrap_or(1).max(1);
        let count = config.shard_count.unwrap_or(advised);
        let shards = Shards { ids: config.shard_ids.clone().unwrap_or(0..=count - 1), count };
        let servers = self.application.approximate_guild_count.unwrap_or(0);
        if servers > u64::from(count) * SERVERS_PER_SHARD {
            bail!(Misconfigured(format!(
                "shard_count {count} is too low for {servers} servers, at {SERVERS_PER_SHARD} a shard. Discord advises {advised}"
            )));
        }
        let SessionLimit { remaining, reset_after, .. } = self.gateway.session_start_limit;
        if remaining < shards.ids.len() {
            bail!(
                "Discord allows {remaining} more shard starts today, and this process needs {}. Wait {} minutes, or run fewer shards",
                shards.ids.len(),
                reset_after.div_ceil(60_000)
            );
        }
        Ok(shards)
    }
}
