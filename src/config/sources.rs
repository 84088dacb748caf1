//! Where settings come from: `config.toml`, under `.env`, under the environment.
//!
//! Any line of these may hold the token, so no error quotes one.

use std::{
    collections::{BTreeMap, HashSet},
    io::ErrorKind,
    ops::Range,
    path::Path,
};

use serde::Deserialize;
use toml::de::{DeTable, ValueDeserializer};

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

#[derive(Default)]
pub struct Sources {
    pub files: Settings,
    pub environment: Settings,
    /// Each thing that could not be read, as one line.
    pub faults: Vec<String>,
}

/// Text from a settings file, unless it is long enough to be a secret put in the wrong place.
pub fn quoted(text: &str) -> String {
    if text.chars().count() <= 24 { format!("{text:?}") } else { "(not shown)".into() }
}

pub fn gather(config_file: Option<&Path>) -> Sources {
    let mut sources = Sources::default();
    let path = config_file.unwrap_or(Path::new("config.toml"));
    if let Some(text) = sources.read(path, config_file.is_some()) {
        sources.add_toml(&text, &path.display().to_string());
    }
    if let Some(text) = sources.read(Path::new(".env"), false) {
        let variables = sources.parse_dotenv(&text);
        let settings = sources.settings_among(&variables);
        sources.files.extend(settings);
    }
    let variables = std::env::vars_os().map(|(name, value)| {
        let value = unquote(value.to_string_lossy().trim()).into();
        (name.display().to_string(), Setting { value, origin: "the environment".into() })
    });
    sources.environment = sources.settings_among(&variables.collect());
    sources
}

/// `docker --env-file` and Windows's `set` keep the quotes around a value.
fn unquote(value: &str) -> &str {
    let inside = |quote| value.strip_prefix(quote)?.strip_suffix(quote);
    inside('"').or_else(|| inside('\'')).unwrap_or(value)
}

/// An empty value is no value, as in a template that was not filled in.
fn set(settings: &mut Settings, key: &str, value: &str, origin: String) {
    if !value.trim().is_empty() {
        settings.insert(key.to_lowercase(), Setting { value: value.trim().into(), origin });
    }
}

impl Sources {
    fn read(&mut self, path: &Path, required: bool) -> Option<String> {
        let is_absent =
            path.symlink_metadata().is_err_and(|error| error.kind() == ErrorKind::NotFound);
        // Python's virtual environments are often called `.env`.
        if !required && (is_absent || path.join("pyvenv.cfg").exists()) {
            return None;
        }
        let file = path.display();
        self.faults.push(match text_file::read(path) {
            Ok(text) => return Some(text),
            Err(_) if path.is_dir() => format!(
                "{file} is a folder, not a file. Docker makes one when the file to mount does not exist"
            ),
            Err(error) => format!("cannot read {file}: {error}"),
        });
        None
    }

    fn add_toml(&mut self, text: &str, file: &str) {
        let line_ends = Vec::from_iter(text.match_indices('\n').map(|(offset, _)| offset));
        let at = |span: Range<usize>| {
            format!("{file}, line {}", line_ends.partition_point(|&end| end < span.start) + 1)
        };
        let (table, errors) = DeTable::parse_recoverable(text);
        let mut broken = HashSet::new();
        for error in errors {
            let origin = at(error.span().unwrap_or_default());
            if broken.insert(origin.clone()) {
                self.faults.push(format!("{origin}: {}", error.message()));
            }
        }
        for (key, value) in table.into_inner() {
            let origin = at(key.span());
            let key = key.get_ref();
            match toml::Value::deserialize(ValueDeserializer::from(value)) {
                _ if broken.contains(&origin) => {}
                Ok(toml::Value::String(text)) => set(&mut self.files, key, &text, origin),
                Ok(toml::Value::Table(_) | toml::Value::Array(_)) | Err(_) => {
                    self.faults.push(format!(
                        "{origin}: {} must be one plain value; there are no sections or lists",
                        quoted(key)
                    ))
                }
                Ok(other) => set(&mut self.files, key, &other.to_string(), origin),
            }
        }
    }

    /// `variables` are by their own names.
    fn settings_among(&mut self, variables: &Settings) -> Settings {
        let mut settings = Settings::new();
        if let Some(file) =
            variables.get("DISCORD_TOKEN_FILE").filter(|file| !file.value.is_empty())
        {
            let origin = format!("the file named by DISCORD_TOKEN_FILE in {}", file.origin);
            match text_file::read(Path::new(&file.value)) {
                Ok(token) => set(&mut settings, "token", &token, origin),
                Err(error) => self.faults.push(format!("cannot read {origin}: {error}")),
            }
        }
        let aliased =
            ALIASES.into_iter().filter_map(|(name, key)| Some((name, key, variables.get(name)?)));
        let prefixed = variables
            .iter()
            .filter_map(|(name, value)| Some((name.as_str(), name.strip_prefix(PREFIX)?, value)));
        for (name, key, Setting { value, origin }) in aliased.chain(prefixed) {
            set(&mut settings, key, value, format!("{name} in {origin}"));
        }
        settings
    }

    /// The dotenv crates refuse `DISCORD_TOKEN=Bot abc`, quote the bad line in their error, and
    /// expand a `$` in a password, so this reads the format itself.
    fn parse_dotenv(&mut self, text: &str) -> Settings {
        let mut variables = Settings::new();
        for (number, line) in (1..).zip(text.lines().map(str::trim)) {
            if line.is_empty() || line.starts_with('#') {
                continue;
            }
            let origin = format!(".env, line {number}");
            match parse_variable(line) {
                Ok((name, value)) => {
                    variables
                        .insert(name.to_ascii_uppercase(), Setting { value: value.into(), origin });
                }
                Err(cause) => self.faults.push(format!("{origin}: {cause}")),
            }
        }
        variables
    }
}

fn parse_variable(line: &str) -> Result<(&str, &str), &'static str> {
    let exported = line.strip_prefix("export").filter(|rest| rest.starts_with(char::is_whitespace));
    let (name, value) = exported.unwrap_or(line).split_once('=').ok_or("expected NAME=value")?;
    let value = match value.trim_start().split_at_checked(1) {
        Some((quote @ ("\"" | "'"), rest)) => {
            rest.split_once(quote).ok_or("the closing quote is missing")?.0
        }
        _ => {
            let mut hashes = value.match_indices('#').map(|(offset, _)| &value[..offset]);
            hashes.find(|before| before.ends_with(char::is_whitespace)).unwrap_or(value)
        }
    };
    Ok((name.trim(), value.trim()))
}
