//! The owner's settings, read and checked once at start-up. It knows nothing of a server's own
//! settings, which are in the database.

mod sources;
mod text_file;
pub mod token;

use std::{
    net::{Ipv4Addr, SocketAddr, ToSocketAddrs},
    ops::RangeInclusive,
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::{Context, Result, bail};
use reqwest::Url;
use secrecy::SecretString;
use sources::{PREFIX, Setting, Settings, quoted};

use crate::{
    ai::{self, Level},
    model::{GAMES_PER_CHANNEL, Language, SECONDS},
    store,
    view::Catalog,
    webhook,
};

pub struct Config {
    pub token: Option<SecretString>,
    pub api_url: Option<String>,
    pub database_url: SecretString,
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
        let (files, environment) = sources::gather(file)?;
        let mut reader = Reader { files, environment, known: Vec::new() };
        let levels = one_of(Level::all().map(Level::id));
        let languages = one_of(Language::all().map(Language::code));
        let mut config = Self {
            token: reader.secret(
                "token",
                "a bot token, on one line and without spaces",
                token::parse,
            )?,
            api_url: reader.secret(
                "api_url",
                "an origin such as http://127.0.0.1:8080",
                read_origin,
            )?,
            database_url: reader
                .secret(
                    "database_url",
                    "sqlite://FILE, sqlite::memory: or postgres://…, with special characters percent-encoded",
                    read_database_url,
                )?
                .unwrap_or_else(|| "sqlite://tictactoe.db".into()),
            difficulty: reader.value("difficulty", &levels, Level::by_id)?.unwrap_or_default(),
            language: reader.value("language", &languages, Language::from_locale)?,
            games_per_channel: reader.number("games_per_channel", GAMES_PER_CHANNEL)?.unwrap_or(1),
            turn_seconds: reader.number("turn_seconds", SECONDS)?.unwrap_or(120),
            invite_seconds: reader.number("invite_seconds", SECONDS)?.unwrap_or(120),
            think: reader
                .number("think_ms", 1..=1500)?
                .map_or(ai::DEFAULT_THINK, |ms| Duration::from_millis(ms.into())),
            shard_count: reader.number("shard_count", 1..=u16::MAX)?,
            shard_ids: reader.value(
                "shard_ids",
                "one id such as 2, or a range such as 0-3",
                read_range,
            )?,
            http_addr: reader.value(
                "http_addr",
                "an address such as 127.0.0.1:9090",
                read_address,
            )?,
            metrics_token: reader.secret("metrics_token", "ASCII text without spaces", |text| {
                text.bytes().all(|byte| byte.is_ascii_graphic()).then(|| text.into())
            })?,
            json_logs: reader
                .value("log_format", "text or json", read_log_format)?
                .unwrap_or(false),
            locales_dir: reader.value("locales_dir", "a folder", |path| Some(path.into()))?,
            webhook_url: reader.secret("webhook_url", "an http:// or https:// address", read_url)?,
            webhook_secret: reader.secret("webhook_secret", "whsec_ and the base64 of 24 to 64 bytes, as from `openssl rand -base64 32`", webhook::Secret::parse)?,
            warnings: reader.finish()?,
        };
        // A file that cannot be read stops only the commands that need texts.
        config.warnings.extend(config.read_texts().into_iter().flat_map(|(_, skipped)| skipped));
        if config.webhook_url.is_some() && config.webhook_secret.is_none() {
            bail!(
                "webhook_url needs webhook_secret, so that the receiver can tell our events from others"
            );
        }
        match (&config.shard_ids, config.shard_count) {
            (Some(_), None) => bail!(
                "shard_ids needs shard_count, so that every process divides the servers alike"
            ),
            (Some(ids), Some(count)) if *ids.end() >= count => {
                bail!(
                    "shard_ids reaches {}, but with shard_count {count} the last id is {}",
                    ids.end(),
                    count - 1
                )
            }
            _ => Ok(config),
        }
    }

    /// Every text, with the overrides in `locales_dir` applied.
    pub fn catalog(&self) -> Result<Catalog> {
        self.read_texts().map(|(catalog, _)| catalog)
    }

    /// With a warning for each override that is skipped, so that a file outlives the texts it names.
    fn read_texts(&self) -> Result<(Catalog, Vec<String>)> {
        let mut catalog = Catalog::default();
        let mut warnings = Vec::new();
        let Some(folder) = &self.locales_dir else { return Ok((catalog, warnings)) };
        let entries = folder
            .read_dir()
            .with_context(|| format!("cannot read locales_dir {}", folder.display()))?;
        for entry in entries {
            let path = entry?.path();
            let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
            let Some(code) = name.strip_suffix(".ftl").filter(|code| !code.starts_with('.')) else {
                continue;
            };
            let Some(language) = Language::from_locale(code) else {
                bail!(
                    "{}: the name must be {}, with .ftl",
                    path.display(),
                    one_of(Language::all().map(Language::code))
                );
            };
            let source = text_file::read(&path)
                .with_context(|| format!("cannot read {}", path.display()))?;
            let skipped = catalog
                .override_with(language, &source)
                .with_context(|| path.display().to_string())?;
            warnings.extend(
                skipped.iter().map(|why| format!("{}: {why}, so it is skipped", path.display())),
            );
        }
        Ok((catalog, warnings))
    }
}

pub fn one_of<'a>(names: impl Iterator<Item = &'a str>) -> String {
    format!("one of {}", names.collect::<Vec<_>>().join(", "))
}

/// Hands out each setting once, so that whatever is left over is a mistake.
struct Reader {
    files: Settings,
    environment: Settings,
    known: Vec<&'static str>,
}

impl Reader {
    fn take(&mut self, key: &'static str) -> Option<Setting> {
        self.known.push(key);
        self.environment.remove(key).or(self.files.remove(key))
    }

    fn value<T>(
        &mut self,
        key: &'static str,
        expected: &str,
        read: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>> {
        let Some(Setting { value, origin }) = self.take(key) else { return Ok(None) };
        read(&value)
            .map(Some)
            .with_context(|| format!("{origin}: {key} must be {expected}, not {}", quoted(&value)))
    }

    /// Like `value`, for text that an error must never repeat.
    fn secret<T>(
        &mut self,
        key: &'static str,
        expected: &str,
        read: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>> {
        let Some(Setting { value, origin }) = self.take(key) else { return Ok(None) };
        read(&value).map(Some).with_context(|| format!("{origin}: {key} must be {expected}"))
    }

    fn number(&mut self, key: &'static str, range: RangeInclusive<u16>) -> Result<Option<u16>> {
        let expected = format!("a whole number from {} to {}", range.start(), range.end());
        self.value(key, &expected, |text| text.parse().ok().filter(|number| range.contains(number)))
    }

    /// An unknown variable is only a warning, because others set some: Kubernetes makes
    /// `TICTACTOE_BOT_PORT` for a service called tictactoe-bot.
    fn finish(self) -> Result<Vec<String>> {
        if let Some((key, Setting { origin, .. })) = self.files.first_key_value() {
            bail!(
                "{origin}: unknown setting {} (the nearest is {}); expected {}",
                quoted(key),
                self.nearest(key),
                one_of(self.known.iter().copied())
            );
        }
        let warnings = self.environment.iter().map(|(key, Setting { origin, .. })| {
            let nearest = self.nearest(key).to_uppercase();
            format!("{origin} is not a setting, and is ignored; the nearest is {PREFIX}{nearest}")
        });
        Ok(warnings.collect())
    }

    fn nearest(&self, key: &str) -> &'static str {
        let likeness = |known| strsim::jaro_winkler(key, known);
        let known = self.known.iter().copied();
        known.max_by(|a, b| likeness(a).total_cmp(&likeness(b))).unwrap_or_default()
    }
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
