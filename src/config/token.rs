//! The bot token: reading it, saving it, and helping to find it.

use std::{fs, io, io::Write, path::Path};

use anyhow::Result;
use secrecy::{ExposeSecret, SecretString};

use super::text_file;

pub fn parse(text: &str) -> Option<SecretString> {
    let words: Vec<_> = text.trim().trim_matches(['"', '\'']).split_whitespace().collect();
    let token = match words[..] {
        [token] => token,
        [scheme, token] if scheme.eq_ignore_ascii_case("bot") => token,
        _ => return None,
    };
    token.bytes().all(|byte| byte.is_ascii_graphic()).then(|| token.into())
}

/// Adds the token to `.env`, which only its owner can then read.
pub fn save(token: &SecretString) -> Result<()> {
    let mut text = match text_file::read(Path::new(".env")) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => String::new(),
        other => other?,
    };
    if !text.is_empty() && !text.ends_with('\n') {
        text.push('\n');
    }
    // Renamed only when whole, so that a failure loses none of the other settings.
    let draft = format!(".env.partial-{}", std::process::id());
    let mut options = fs::File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let mut file = options.write(true).create_new(true).open(&draft)?;
    let saved = writeln!(file, "{text}DISCORD_TOKEN={}", token.expose_secret())
        .and_then(|()| file.sync_all())
        .and_then(|()| fs::rename(&draft, ".env"));
    fs::remove_file(&draft).ok();
    Ok(saved?)
}

/// Says that there is no token, and names any file that looks meant to hold it.
pub fn missing() -> String {
    let entries = fs::read_dir(".").into_iter().flatten().flatten();
    let mut found: Vec<_> = entries
        .filter_map(|entry| {
            let name = entry.file_name().into_string().ok()?;
            let lower = name.trim().to_lowercase();
            let stem = lower.trim_end_matches(".txt");
            let wanted = match stem {
                "config" | "config.toml" | "config.toml.toml" => "config.toml",
                "env" | ".env.local" => ".env",
                _ if stem.ends_with(".env") => ".env",
                _ => return None,
            };
            (name != wanted && entry.path().is_file())
                .then(|| format!(" Found {name:?}, which is not read: rename it to {wanted}."))
        })
        .collect();
    found.sort();
    format!("no bot token is set.{}", found.concat())
}
