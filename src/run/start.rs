//! Everything that must be in place before the gateway connects.

use std::{io::Write, sync::Arc};

use anyhow::Result;
use secrecy::{ExposeSecret, SecretString};
use tokio::task::JoinHandle;

use crate::{
    config::Config,
    discord::{
        Misconfigured,
        account::{Account, Application, Commands},
        api::{Api, ApiError},
    },
    model::Shards,
    monitor::Monitor,
    retry,
    store::{Store, Unreachable},
    view::Catalog,
};

pub struct Prepared {
    pub catalog: Catalog,
    pub monitor: Option<Monitor>,
    pub store: Store,
    pub api: Arc<Api>,
    pub account: Account,
    pub shards: Shards,
    /// Ends if another process takes these shards.
    pub claim: JoinHandle<()>,
    /// Ends with whether the commands are registered.
    pub registration: JoinHandle<bool>,
}

pub async fn prepare(config: &Config, token: &SecretString) -> Result<Prepared> {
    for warning in &config.warnings {
        tracing::warn!("{warning}");
    }
    let catalog = config.catalog().map_err(|error| Misconfigured(format!("{error:#}")))?;
    let monitor = match config.http_addr {
        Some(address) => Some(Monitor::bind(address, config.metrics_token.clone()).await?),
        None => None,
    };
    let api = Arc::new(Api::new(token, config.api_url.clone())?);
    let url = config.database_url.expose_secret();
    let sign_in = keep_trying("connect", || Account::fetch(&api));
    // A file's faults show at once. PostgreSQL needs the network, which is up once Discord answers.
    let (store, account) = if url.starts_with("sqlite:") {
        (Store::open(url).await?, sign_in.await?)
    } else {
        let account = sign_in.await?;
        (keep_trying("open it", || Store::open(url)).await?, account)
    };
    let shards = account.shards(config)?;
    let stand_by = || {
        monitor.iter().for_each(Monitor::stand_by);
        tracing::warn!("another process serves these shards; standing by until it stops");
    };
    let claim = tokio::spawn(store.claim(&shards, stand_by).await.keep());
    api.pacer.take_share(shards.ids.len(), shards.count);
    let registration =
        tokio::spawn(register(Commands::new(&account.application, &catalog), api.clone()));
    announce(&account.application, config.json_logs);
    Ok(Prepared { catalog, monitor, store, api, account, shards, claim, registration })
}

/// Runs beside the games, which need no change to the commands.
async fn register(commands: Commands, api: Arc<Api>) -> bool {
    let registered = keep_trying("register the commands", || commands.register(&api)).await;
    if let Err(error) = &registered {
        tracing::error!("cannot register the commands, so they stay as they were: {error:#}");
    }
    registered.is_ok()
}

/// Tells the owner, in one plain line, once all is ready.
pub async fn announce_running(
    name: String,
    registration: JoinHandle<bool>,
    servers: impl Future<Output = Option<usize>>,
    as_json: bool,
) {
    let (Ok(true), Some(servers)) = (registration.await, servers.await) else { return };
    let plural = if servers == 1 { "" } else { "s" };
    let line = format!(
        "The bot is running as {name}, in {servers} server{plural}. To stop it, press Ctrl+C, or stop its service."
    );
    if as_json {
        tracing::info!("{line}");
    } else {
        writeln!(std::io::stdout(), "{line}").ok();
    }
}

/// Waits out the troubles of the network, Discord and PostgreSQL, however long they last.
async fn keep_trying<T, F>(goal: &str, attempt: impl Fn() -> F) -> Result<T>
where
    F: Future<Output = Result<T>>,
{
    let mut failures = 0;
    loop {
        let error = match attempt().await {
            Ok(value) => return Ok(value),
            Err(error) => error,
        };
        let least_wait = match error.downcast_ref::<ApiError>() {
            Some(cause) if cause.is_transient() => cause.retry_after,
            None if error.is::<Unreachable>() => None,
            _ => return Err(error),
        };
        failures += 1;
        let wait = retry::backoff(failures).max(least_wait.unwrap_or_default());
        tracing::warn!("{error:#}; trying again to {goal} in {:.1} s", wait.as_secs_f64());
        tokio::time::sleep(wait).await;
    }
}

fn announce(application: &Application, as_json: bool) {
    for problem in application.problems() {
        match problem.is_serious {
            true => tracing::error!("in the Developer Portal, {}", problem.advice),
            false => tracing::warn!("in the Developer Portal, {}", problem.advice),
        }
    }
    for (purpose, link) in application.install_links() {
        if as_json {
            tracing::info!(link, "{}", purpose.to_lowercase());
        } else {
            writeln!(std::io::stdout(), "{purpose}: {link}").ok();
        }
    }
}
