//! The command line: it parses the arguments, and hands over to `run`, `terminal` or `store`.
//! No other module knows of it.

mod args;
mod database;
mod doctor;
mod first_run;

use std::{
    io::{self, Write},
    process::ExitCode,
    time::Duration,
};

use anyhow::{Context, Result};
use args::{Cli, Command, Play, Puzzle};
use clap::Parser;
use jiff::civil::Date;

use crate::{
    ai::Level,
    app,
    config::Config,
    discord::Misconfigured,
    monitor, run,
    terminal::{self, Choices},
};

/// `EX_CONFIG`: the settings must be mended, so a supervisor should not restart the bot.
const BAD_SETTINGS: u8 = 78;

/// Runs the program on the process's own arguments.
pub fn main() -> ExitCode {
    match execute(Cli::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        // Whoever was reading has stopped, as `head` does.
        Err(error)
            if error
                .downcast_ref()
                .is_some_and(|error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe) =>
        {
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("error: {error:#}");
            if error.is::<Misconfigured>() { BAD_SETTINGS.into() } else { ExitCode::FAILURE }
        }
    }
}

fn execute(cli: Cli) -> Result<()> {
    let load =
        || Config::load(cli.config.as_deref()).map_err(|error| Misconfigured(format!("{error:#}")));
    let config = || load().inspect(print_warnings);
    match cli.command.unwrap_or(Command::Run) {
        Command::Run => run(&load()?),
        Command::Doctor { channel } => block_on(doctor::doctor(cli.config.as_deref(), channel)),
        Command::Backup { file } => block_on(database::backup(&config()?, &file)),
        Command::Restore { file } => block_on(database::restore(&config()?, &file)),
        Command::Import { file } => block_on(database::import(&config()?, &file)),
        Command::Health => block_on(monitor::ask_health(load()?.http_addr.context(
            "http_addr is not set. Set it, such as TICTACTOE_HTTP_ADDR=9090, for the bot and for this command",
        )?)),
        Command::Texts { language } => Ok(io::stdout().write_all(language.source().as_bytes())?),
        Command::Play(choices) => play(&config()?, &choices),
        Command::Puzzle(Puzzle { date, list: Some(days), .. }) => {
            Ok(terminal::list_puzzles(date.unwrap_or_else(today), days)?)
        }
        Command::Puzzle(choices) => puzzle(&config()?, &choices),
        Command::Analyze { game, think_ms } => {
            let level = game.difficulty.unwrap_or(Level::Expert);
            Ok(terminal::analyze(
                game.variant(),
                level,
                Duration::from_millis(think_ms),
                game.rng(),
            )?)
        }
    }
}

fn print_warnings(config: &Config) {
    config.warnings.iter().for_each(|warning| eprintln!("warning: {warning}"));
}

fn run(config: &Config) -> Result<()> {
    if let Some(token) = &config.token {
        return block_on(run::run(config, token));
    }
    // The token may be in a misspelt variable.
    print_warnings(config);
    match first_run::ask_for_token(config)? {
        Some(token) => block_on(run::run(config, &token)),
        None if first_run::confirm("Play a game here meanwhile?")? => {
            play(config, &Play::default())
        }
        None => Ok(()),
    }
}

fn play(config: &Config, play: &Play) -> Result<()> {
    let choices = Choices {
        variant: play.game.variant(),
        level: play.game.difficulty.unwrap_or(config.difficulty),
        mark: play.mark,
        first: play.first.unwrap_or_default(),
        think: config.think,
    };
    let language = play.language.or(config.language).unwrap_or_default();
    Ok(terminal::play(choices, config.catalog()?.words(language), play.game.rng())?)
}

fn puzzle(config: &Config, puzzle: &Puzzle) -> Result<()> {
    let date = puzzle.date.unwrap_or_else(today);
    let language = puzzle.language.or(config.language).unwrap_or_default();
    Ok(terminal::play_puzzle(date, config.catalog()?.words(language))?)
}

fn today() -> Date {
    app::system_time().date()
}

fn block_on<T>(work: impl Future<Output = Result<T>>) -> Result<T> {
    // The other cores are for the database and the searches; spare workers only wake each other up.
    let workers = std::thread::available_parallelism().map_or(1, |cores| cores.get().div_ceil(2));
    let runtime =
        tokio::runtime::Builder::new_multi_thread().worker_threads(workers).enable_all().build()?;
    let outcome = runtime.block_on(work);
    // A search or a stuck shard must not hold up the exit.
    runtime.shutdown_background();
    outcome
}
