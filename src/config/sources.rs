//! Where settings come from: `config.toml`, under `.env`, under the environment.
//!
//! Any line of these may hold the token, so no error quotes one.

use std::{collections::BTreeMap, io::ErrorKind, path::Path};

use anyhow::{Context, Result, anyhow, bail, ensure};

use super::text_file;

pub const PREFIX: &str = "TICTACTOE_";
const ALIASES: [(&str, &str); 3] =
    [("DISCORD_TOKEN", "token"), ("DISCORD_API_URL", "api_url"), ("DATABASE_URL", "database_url")];

pub struct Setting {
    pub value: String,
    /// Where it was set, for errors.
    pub origin: String,
}

pub type Settings = BTreeMap<String, Setting>;

/// Text from a settings file, unless it is long enough to be a secret put in the wrong place.
pub fn quoted(text: &str) -> String {
    if text.chars().count() <= 24 { format!("{text:?}") } else { "(not shown)".into() }
}

/// The settings of the files, and those of the environment.
pub fn gather(config_file: Option<&Path>) -> Result<(Settings, Settings)> {
    let mut settings = Settings::new();
    let path = config_file.unwrap_or(Path::new("config.toml"));
    if let Some(text) = read(path, config_file.is_some())? {
        add_toml(&mut settings, &text, &path.display().to_string())?;
    }
    if let Some(text) = read(Path::new(".env"), false)? {
        add_variables(&mut settings, &parse_dotenv(&text)?, ".env")?;
    }
    let variables = std::env::vars_os().map(|(name, value)| {
        (name.display().to_string(), unquote(value.to_string_lossy().trim()).into())
    });
    let mut environment = Settings::new();
    add_variables(&mut environment, &variables.collect(), "the environment")?;
    Ok((settings, environment))
}

/// `docker --env-file` and Windows's `set` keep the quotes around a value.
fn unquote(value: &str) -> &str {
    let inside = |quote| value.strip_prefix(quote)?.strip_suffix(quote);
    inside('"').or_else(|| inside('\'')).unwrap_or(value)
}

fn read(path: &Path, required: bool) -> Result<Option<String>> {
    let is_absent = path.symlink_metadata().is_err_and(|error| error.kind() == ErrorKind::NotFound);
    // Python's virtual environments are often called `.env`.
    if !required && (is_absent || path.join("pyvenv.cfg").exists()) {
        return Ok(None);
    }
    ensure!(
        !path.is_dir(),
        "{} is a folder, not a file. Docker makes one when the file to mount does not exist",
        path.display()
    );
    let text = text_file::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    // Lines copied from a web page bring no-break spaces along.
    Ok(Some(text.replace('\u{a0}', " ")))
}

/// An empty value is no value, as in a template that was not filled in.
fn set(settings: &mut Settings, key: &str, value: &str, origin: String) {
    if !value.trim().is_empty() {
        settings.insert(key.to_lowercase(), Setting { value: value.trim().into(), origin });
    }
}

fn add_toml(settings: &mut Settings, text: &str, file: &str) -> Result<()> {
    let table: toml::Table = text.parse().map_err(|error: toml::de::Error| {
        let before = text.bytes().take(error.span().map_or(0, |span| span.start));
        anyhow!(
            "{file}, line {}: {}",
            before.filter(|&byte| byte == b'\n').count() + 1,
            error.message()
        )
    })?;
    for (key, value) in table {
        let value = match value {
            toml::Value::String(text) => text,
            toml::Value::Table(_) | toml::Value::Array(_) => {
                bail!(
                    "{file}: {} must be one plain value; there are no sections or lists",
                    quoted(&key)
                )
            }
            other => other.to_string(),
        };
        set(settings, &key, &value, file.into());
    }
    Ok(())
}

fn add_variables(
    settings: &mut Settings,
    variables: &BTreeMap<String, String>,
    place: &str,
) -> Result<()> {
    if let Some(path) = variables.get("DISCORD_TOKEN_FILE").filter(|path| !path.is_empty()) {
        let origin = format!("the file named by DISCORD_TOKEN_FILE in {place}");
        let token =
            text_file::read(Path::new(path)).with_context(|| format!("cannot read {origin}"))?;
        set(settings, "token", &token, origin);
    }
    let aliased =
        ALIASES.into_iter().filter_map(|(name, key)| Some((name, key, variables.get(name)?)));
    let prefixed = variables
        .iter()
        .filter_map(|(name, value)| Some((name.as_str(), name.strip_prefix(PREFIX)?, value)));
    for (name, key, value) in aliased.chain(prefixed) {
        set(settings, key, value, format!("{name} in {place}"));
    }
    Ok(())
}

/// The dotenv crates refuse `DISCORD_TOKEN=Bot abc`, quote the bad line in their error, and
/// expand a `$` in a password, so this reads the format itself.
fn parse_dotenv(text: &str) -> Result<BTreeMap<String, String>> {
    let mut variables = BTreeMap::new();
    for (number, line) in (1..).zip(text.lines().map(str::trim)) {
        if line.is_empty() || line.starts_with('#') {
            continue;
        }
        let Some((name, value)) = line.strip_prefix("export ").unwrap_or(line).split_once('=')
        else {
            bail!(".env, line {number}: expected NAME=value");
        };
        let value = match value.trim_start().split_at_checked(1) {
            Some((quote @ ("\"" | "'"), rest)) => match rest.split_once(quote) {
                Some((inside, _)) => inside,
                None => bail!(".env, line {number}: the closing quote is missing"),
            },
            _ => [" #", "\t#"]
                .iter()
                .fold(value, |value, comment| value.split(comment).next().unwrap_or(value)),
        };
        variables.insert(name.trim().to_ascii_uppercase(), value.trim().into());
    }
    Ok(variables)
}
