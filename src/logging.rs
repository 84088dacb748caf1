//! Logs that never hold a token.

use std::io::{self, IsTerminal, Write};

use tracing::Level;
use tracing_subscriber::{
    EnvFilter, Layer, Registry,
    filter::{FilterExt, LevelFilter, Targets},
    layer::SubscriberExt,
    util::SubscriberInitExt,
};

/// Bot and interaction tokens are longer than this, and no word or id is.
const LONGEST_WORD: usize = 48;
/// serenity logs a frame that it cannot parse whole.
const LONGEST_TEXT_LINE: usize = 2000;

/// Starts logging. `listener` hears the entries that it asks for, whether or not they are printed.
pub fn start(as_json: bool, token: &str, listener: impl Layer<Registry> + Send + Sync) {
    let wanted =
        EnvFilter::builder().with_default_directive(LevelFilter::INFO.into()).from_env_lossy();
    // Below `warn` these print whole requests and frames, and slow every request down.
    let libraries =
        ["serenity", "tungstenite", "tokio_tungstenite", "hyper_util", "reqwest", "rustls", "sqlx"];
    let cap = Targets::new()
        .with_default(Level::TRACE)
        .with_targets(libraries.map(|name| (name, Level::WARN)));
    let token: &'static str = String::leak(token.into());
    let output = tracing_subscriber::fmt::layer()
        .with_writer(move || Redacting { token, as_json })
        .with_ansi(!as_json && io::stderr().is_terminal());
    let output = if as_json { output.json().boxed() } else { output.boxed() };
    let layers =
        tracing_subscriber::registry().with(listener).with(output.with_filter(cap.and(wanted)));
    // This fails only when a program that embeds the bot already logs, and then its logger stands.
    layers.try_init().ok();
}

/// Prints nothing, for a command that reports by itself.
pub fn start_silent(listener: impl Layer<Registry> + Send + Sync) {
    tracing_subscriber::registry().with(listener).try_init().ok();
}

/// Is handed one whole log entry at a time.
struct Redacting {
    token: &'static str,
    as_json: bool,
}

impl Write for Redacting {
    fn write(&mut self, entry: &[u8]) -> io::Result<usize> {
        let mut text = redact(&String::from_utf8_lossy(entry), self.token);
        if !self.as_json && text.len() > LONGEST_TEXT_LINE {
            text.replace_range(text.floor_char_boundary(LONGEST_TEXT_LINE).., "…\n");
        }
        // anstream makes colours work on a Windows console. A closed or full log must not stop the games.
        anstream::stderr().write_all(text.as_bytes()).ok();
        Ok(entry.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn redact(text: &str, token: &str) -> String {
    let is_gap = |c: char| !(c.is_ascii_alphanumeric() || "-_.".contains(c));
    let mut clean = String::new();
    for piece in text.split_inclusive(is_gap) {
        let word = piece.trim_end_matches(is_gap);
        clean += if word.len() > LONGEST_WORD || word == token { "[hidden]" } else { word };
        clean += &piece[word.len()..];
    }
    clean
}

#[cfg(test)]
mod tests {
    #[test]
    fn tokens_are_hidden_and_the_rest_is_kept() {
        let text = format!("é /interactions/12/{}/callback Bot sh.or-t", "aW50-".repeat(40));
        assert_eq!(
            super::redact(&text, "sh.or-t"),
            "é /interactions/12/[hidden]/callback Bot [hidden]"
        );
    }
}
