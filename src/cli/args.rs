//! The commands and their flags.

use std::{path::PathBuf, str::FromStr};

use clap::{Args, Parser, Subcommand};
use jiff::civil::Date;
use rand::{SeedableRng, rngs::SmallRng};
use strum::VariantNames;

use crate::{
    ai::{self, Level, puzzle::FIRST_DAY},
    config::one_of,
    model::{ChannelId, First, Language, Mark, Time, local_time::read_date},
    rules::Variant,
};

const ENVIRONMENT: &str = "Environment, also read from .env:
  DISCORD_TOKEN    The bot's token. Without it, the bot asks for one in a terminal
  DATABASE_URL     Where games are kept [default: sqlite://tictactoe.db]
  TICTACTOE_<KEY>  Any key of config.toml, such as TICTACTOE_TURN_SECONDS";

/// Hosts tic-tac-toe, SOS and their relatives on Discord.
#[derive(Parser)]
#[command(version, after_help = ENVIRONMENT)]
pub struct Cli {
    /// The settings file [default: config.toml, if there is one]
    #[arg(long, global = true, value_name = "FILE")]
    pub config: Option<PathBuf>,
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Host games on Discord (the default)
    Run,
    /// Play in the terminal; needs no token
    Play(Play),
    /// Solve the daily puzzle in the terminal; needs no token
    Puzzle(Puzzle),
    /// Read one move list a line, and print a move and the position's value
    Analyze {
        #[command(flatten)]
        game: GameArgs,
        /// The time for a search that can only estimate
        #[arg(long, value_name = "N", default_value_t = ai::DEFAULT_THINK.as_millis() as u64)]
        think_ms: u64,
    },
    /// Check the settings, database, token, Developer Portal, shards and commands
    Doctor {
        /// Also try each kind of message in this channel, and remove them
        #[arg(long, value_name = "ID", value_parser = channel)]
        channel: Option<ChannelId>,
    },
    /// Copy the SQLite database to a new file, even while the bot runs
    Backup { file: PathBuf },
    /// Put a backup in place of the SQLite database; stop the bot first
    Restore { file: PathBuf },
    /// Copy a SQLite file into the empty PostgreSQL database named by database_url
    Import { file: PathBuf },
    /// Ask the running bot's /healthz, and exit 0 if it is healthy
    Health,
    /// Print the built-in messages, as a start for a file in locales_dir
    Texts {
        /// A code such as en or tr
        #[arg(long, value_name = "CODE", value_parser = language, default_value = "en")]
        language: Language,
    },
}

#[derive(Args, Default)]
pub struct GameArgs {
    #[arg(long, value_name = "ID", value_parser = variant, help = game_help())]
    game: Option<Variant>,
    /// easy, medium (the default in play), hard or expert (the default in analyze)
    #[arg(long, value_name = "LEVEL", value_parser = level)]
    pub difficulty: Option<Level>,
    /// Makes the tosses and the choices between equal moves repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl GameArgs {
    pub fn variant(&self) -> Variant {
        self.game.unwrap_or(Variant::CLASSIC)
    }

    pub fn rng(&self) -> SmallRng {
        self.seed.map_or_else(rand::make_rng, SmallRng::seed_from_u64)
    }
}

#[derive(Args, Default)]
pub struct Play {
    #[command(flatten)]
    pub game: GameArgs,
    /// X or O; asked for if not given
    #[arg(long, value_parser = named::<Mark>)]
    pub mark: Option<Mark>,
    /// me, opponent or random (the default)
    #[arg(long, value_parser = named::<First>)]
    pub first: Option<First>,
    /// A code such as en or tr
    #[arg(long, value_parser = language)]
    pub language: Option<Language>,
}

#[derive(Args)]
pub struct Puzzle {
    /// The puzzle's day [default: today, in UTC]
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = date)]
    pub date: Option<Date>,
    /// Print the date, game, moves and turns of this many days, instead of playing
    #[arg(long, value_name = "DAYS")]
    pub list: Option<usize>,
    /// A code such as en or tr
    #[arg(long, value_name = "CODE", value_parser = language)]
    pub language: Option<Language>,
}

fn game_help() -> String {
    let ids = Vec::from_iter(Variant::all().map(Variant::id));
    format!("{} [default: {}]", ids.join(", "), Variant::CLASSIC.id())
}

fn date(text: &str) -> Result<Date, String> {
    let first = Time::start_of_day(FIRST_DAY).date();
    match read_date(text) {
        Some(date) if date < first => Err(format!("the first puzzle is that of {first}")),
        Some(date) => Ok(date),
        None => Err("expected a day of the calendar as YYYY-MM-DD, such as 2027-01-31".into()),
    }
}

fn channel(id: &str) -> Result<ChannelId, &'static str> {
    id.parse().map_err(|_| "expected the number that Copy Channel ID gives, with Developer Mode on")
}

fn expected<'a>(names: impl Iterator<Item = &'a str>) -> String {
    format!("expected {}", one_of(names))
}

fn variant(id: &str) -> Result<Variant, String> {
    Variant::by_id(id).ok_or_else(|| expected(Variant::all().map(Variant::id)))
}

fn level(id: &str) -> Result<Level, String> {
    Level::by_id(id).ok_or_else(|| expected(Level::all().map(Level::id)))
}

fn language(code: &str) -> Result<Language, String> {
    Language::from_locale(code).ok_or_else(|| expected(Language::all().map(Language::code)))
}

fn named<T: FromStr + VariantNames>(id: &str) -> Result<T, String> {
    id.parse().map_err(|_| expected(T::VARIANTS.iter().copied()))
}
