//! The owner's settings, read and checked once at start-up. It knows nothing of a server's own
//! settings, which are in the database.

mod reader;
mod sources;
mod text_file;
mod texts;
pub mod token;

use std::{
    net::{Ipv4Addr, SocketAddr, ToSocketAddrs},
    ops::RangeInclusive,
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::{Result, ensure};
use reader::Reader;
use reqwest::Url;
use secrecy::{ExposeSecret, SecretString};
use texts::Texts;

use crate::{
    ai::{self, Level},
    model::{GAMES_PER_CHANNEL, Language, SECONDS},
    store,
    view::Catalog,
    webhook,
};

/// Of faults or warnings. A file of the wrong kind can have one on every line.
const MOST_LINES: usize = 50;

pub struct Config {
    pub token: Option<SecretString>,
    pub api_url: Option<String>,
    pub database_url: SecretString,
    pub backup_dir: Option<PathBuf>,
    pub difficulty: Level,
    pub language: Option<Language>,
    pub games_per_channel: u16,
    pub turn_seconds: u16,
    pub invite_seconds: u16,
    pub think: Duration,
    pub shard_count: Option<u16>,
    pub shard_ids: Option<RangeInclusive<u16>>,
    pub http_addr: Option<SocketAddr>,
    pub metrics_token: Option<SecretString>,
    pub json_logs: bool,
    pub webhook_url: Option<Url>,
    pub webhook_secret: Option<webhook::Secret>,
    /// Mistakes that need not stop the bot.
    pub warnings: Vec<String>,
    locales_dir: Option<PathBuf>,
}

impl Config {
    pub fn load(file: Option<&Path>) -> Result<Self> {
        let (config, faults) = Self::read(file);
        fail_on(faults)?;
        Ok(config)
    }

    /// With a line for each fault. A setting that is at fault has its default.
    pub fn read(file: Option<&Path>) -> (Self, Vec<String>) {
        let mut reader = Reader::new(sources::gather(file));
        let levels = one_of(Level::all().map(Level::id));
        let languages = one_of(Language::all().map(Language::code));
        let mut config = Self {
            token: reader.secret(
                "token",
                "a bot token, on one line and without spaces",
                token::parse,
            ),
            api_url: reader.secret(
                "api_url",
                "an origin such as http://127.0.0.1:8080",
                read_origin,
            ),
            database_url: reader
                .secret(
                    "database_url",
                    "sqlite://FILE, sqlite::memory: or postgres://…, with special characters percent-encoded",
                    read_database_url,
                )
                .unwrap_or_else(|| "sqlite://tictactoe.db".into()),
            backup_dir: None,
            difficulty: reader.value("difficulty", &levels, Level::by_id).unwrap_or_default(),
            language: reader.value("language", &languages, Language::from_locale),
            games_per_channel: reader.number("games_per_channel", GAMES_PER_CHANNEL).unwrap_or(1),
            turn_seconds: reader.number("turn_seconds", SECONDS).unwrap_or(120),
            invite_seconds: reader.number("invite_seconds", SECONDS).unwrap_or(120),
            think: reader
                .number("think_ms", 1..=1500)
                .map_or(ai::DEFAULT_THINK, |ms| Duration::from_millis(ms.into())),
            shard_count: reader.number("shard_count", 1..=u16::MAX),
            shard_ids: reader.value(
                "shard_ids",
                "one id such as 2, or a range such as 0-3",
                read_range,
            ),
            http_addr: reader.value(
                "http_addr",
                "an address such as 127.0.0.1:9090",
                read_address,
            ),
            metrics_token: reader.secret("metrics_token", "ASCII text without spaces", |text| {
                text.bytes().all(|byte| byte.is_ascii_graphic()).then(|| text.into())
            }),
            json_logs: reader
                .value("log_format", "text or json", read_log_format)
                .unwrap_or(false),
            locales_dir: reader.value("locales_dir", "a folder", |path| Some(path.into())),
            webhook_url: reader.secret("webhook_url", "an http:// or https:// address", read_url),
            webhook_secret: reader.secret("webhook_secret", "whsec_ and the base64 of 24 to 64 bytes, as from `openssl rand -base64 32`", webhook::Secret::parse),
            warnings: Vec::new(),
        };
        let has_file = store::is_file_url(config.database_url.expose_secret());
        let folder = "unset unless database_url is a SQLite file. For PostgreSQL, use pg_dump";
        config.backup_dir =
            reader.secret("backup_dir", folder, |path| has_file.then(|| path.into()));
        let conflicts = config.conflicts(&reader.failed);
        let (mut faults, warnings) = reader.finish();
        faults.extend(conflicts);
        config.warnings = warnings;
        // A file that cannot be read stops only the commands that need texts.
        config.warnings.extend(config.texts().warnings);
        (config, faults)
    }

    /// A setting that has `failed` is not also missing.
    fn conflicts(&self, failed: &[&str]) -> Vec<String> {
        let lacks_secret = self.webhook_url.is_some()
            && self.webhook_secret.is_none()
            && !failed.contains(&"webhook_secret");
        let webhook = lacks_secret.then(|| {
            "webhook_url needs webhook_secret, so that the receiver can tell our events from others".into()
        });
        let shards = match (&self.shard_ids, self.shard_count) {
            (Some(_), None) if !failed.contains(&"shard_count") => Some(
                "shard_ids needs shard_count, so that every process divides the servers alike"
                    .into(),
            ),
            (Some(ids), Some(count)) if *ids.end() >= count => Some(format!(
                "shard_ids reaches {}, but with shard_count {count} the last id is {}",
                ids.end(),
                count - 1
            )),
            _ => None,
        };
        webhook.into_iter().chain(shards).collect()
    }

    /// Every text, with the overrides in `locales_dir` applied.
    pub fn catalog(&self) -> Result<Catalog> {
        let Texts { catalog, faults, .. } = self.texts();
        fail_on(faults)?;
        Ok(catalog)
    }

    pub fn texts(&self) -> Texts {
        self.locales_dir.as_deref().map(Texts::read).unwrap_or_default()
    }
}

fn fail_on(faults: Vec<String>) -> Result<()> {
    ensure!(faults.is_empty(), "{}", shortened(faults).join("\n"));
    Ok(())
}

/// The first few lines, and how many more there are.
pub fn shortened(mut lines: Vec<String>) -> Vec<String> {
    if lines.len() > MOST_LINES {
        let more = lines.drain(MOST_LINES..).count();
        lines.push(format!("and {more} more"));
    }
    lines
}

pub fn one_of<'a>(names: impl Iterator<Item = &'a str>) -> String {
    format!("one of {}", names.collect::<Vec<_>>().join(", "))
}

fn read_url(text: &str) -> Option<Url> {
    Url::parse(text).ok().filter(|url| matches!(url.scheme(), "http" | "https"))
}

fn read_origin(text: &str) -> Option<String> {
    Some(read_url(text)?.as_str().trim_end_matches('/').trim_end_matches("/api/v10").into())
}

fn read_database_url(text: &str) -> Option<SecretString> {
    let has_scheme =
        ["sqlite:", "postgres://", "postgresql://"].iter().any(|scheme| text.starts_with(scheme));
    (has_scheme && store::is_valid_url(text)).then(|| text.into())
}

fn read_range(text: &str) -> Option<RangeInclusive<u16>> {
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    Some(first.trim().parse().ok()?..=last.trim().parse().ok()?).filter(|range| !range.is_empty())
}

/// A port alone listens on loopback.
fn read_address(text: &str) -> Option<SocketAddr> {
    match text.parse::<u16>() {
        Ok(port) => Some((Ipv4Addr::LOCALHOST, port).into()),
        Err(_) => text.to_socket_addrs().ok()?.next(),
    }
}

fn read_log_format(text: &str) -> Option<bool> {
    match text.to_lowercase().as_str() {
        "json" => Some(true),
        "text" => Some(false),
        _ => None,
    }
}
