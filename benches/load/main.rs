//! Drives bots through the tests' stand-in, and prints their figures side by side. Linux only.
//!
//! The bots run at the same time, since the speed of shared cores drifts. Presses go out on a fixed
//! schedule, however slowly they are answered, and each is timed from when it was due until the
//! computer's reply shows.

mod player;
mod usage;

use std::{
    path::Path,
    time::{Duration, Instant},
};

use clap::Parser;
use futures_util::future::join_all;
use player::{Player, Report};
use stand_in::{Bot, Discord, Launcher};
use tokio::{sync::mpsc, task::JoinSet};

#[derive(Parser)]
struct Args {
    /// Open games, each with one person in one channel.
    #[arg(long, default_value_t = 300)]
    games: usize,
    /// Presses a second. Several rates are run one after another on the same process.
    #[arg(long, default_value = "100", value_delimiter = ',')]
    rate: Vec<u32>,
    #[arg(long, default_value_t = 30)]
    seconds: u32,
    /// Also run a bare serenity bot, with and without a synced row for each move. Build it first,
    /// in the same profile: cargo build --profile dist --example floor
    #[arg(long)]
    floor: bool,
    /// Also run npm's discord-tictactoe. Install it first: npm install --prefix benches/peer
    #[arg(long)]
    peer: bool,
    /// Also run this command, with absolute paths. It gets DISCORD_TOKEN and DISCORD_API_URL.
    #[arg(long)]
    bot: Vec<String>,
    /// How long Discord takes to answer a request, once the games are open.
    #[arg(long, default_value_t = 0)]
    delay_ms: u64,
    /// Our bot's DATABASE_URL, in place of a new SQLite file. It must be empty, and on this machine.
    #[arg(long)]
    database: Option<String>,
    /// Processes of our bot, with a shard each. Their CPU and memory are added up.
    #[arg(long, default_value_t = 1)]
    processes: u16,
    /// Another build of our bot, in place of this one.
    #[arg(long)]
    build: Option<String>,
    /// Passed by cargo.
    #[arg(long, hide = true)]
    bench: bool,
}

/// The rows that are counted over a run, and divided by its presses.
const PER_PRESS: [(&str, Counter); 4] = [
    ("CPU a press, ms", usage::cpu_ms),
    ("written a press, KB", usage::written_kb),
    ("write calls a press", usage::write_calls),
    ("thread switches a press", usage::thread_switches),
];

type Counter = fn(u32) -> f64;
/// Each row's label and figure.
type Column = Vec<(&'static str, f64)>;

/// One bot, with a stand-in of its own and its games open.
struct Contender {
    name: String,
    processes: Vec<Bot>,
    free: mpsc::UnboundedSender<Player>,
    waiting: mpsc::UnboundedReceiver<Player>,
    _launcher: Launcher,
}

impl Contender {
    /// With no `command`, it is our bot.
    async fn start(name: &str, command: Option<Vec<String>>, args: &Args) -> Self {
        let discord = Discord::start().await;
        discord.world().is_under_load = true;
        // Servers with an odd number of channels fall on each shard in turn.
        let channels_per_server = (args.games / 2000).max(10) | usize::from(args.processes > 1);
        let mut places = Vec::new();
        for n in 0..args.games {
            places.push(match n % channels_per_server {
                0 => discord.channel(),
                _ => discord.channel_beside(places[n - 1]),
            });
        }
        let mut launcher = Launcher::new(&discord, env!("CARGO_BIN_EXE_tictactoe-bot"));
        launcher.set("TICTACTOE_DIFFICULTY", "expert");
        launcher.set("TICTACTOE_TURN_SECONDS", 840);
        let shards = if command.is_none() { args.processes } else { 1 };
        if let Some(url) = args.database.as_ref().filter(|_| command.is_none()) {
            launcher.set("DATABASE_URL", url);
        }
        launcher.command =
            command.or(args.build.clone().map(|path| vec![path])).unwrap_or(launcher.command);
        let mut processes = Vec::new();
        for shard in 0..shards {
            launcher.set("TICTACTOE_SHARD_COUNT", shards);
            launcher.set("TICTACTOE_SHARD_IDS", shard);
            processes.push(launcher.start().await);
        }
        let players = places.into_iter().zip(0..).map(|(at, seed)| Player::new(&discord, at, seed));
        let (free, waiting) = mpsc::unbounded_channel();
        for player in player::open_all(players.collect()).await {
            free.send(player).ok();
        }
        until_idle(processes[0].pid()).await;
        discord.world().delay = Duration::from_millis(args.delay_ms);
        Self { name: name.into(), processes, free, waiting, _launcher: launcher }
    }

    fn total(&self, figure: impl Fn(u32) -> f64) -> f64 {
        self.processes.iter().map(|bot| figure(bot.pid())).sum()
    }

    async fn press(&mut self, start: Instant, rate: u32, seconds: u32) -> Vec<Report> {
        let mut turns = JoinSet::new();
        for n in 0..rate * seconds {
            let due = start + Duration::from_secs(n.into()) / rate;
            tokio::time::sleep_until(due.into()).await;
            for bot in &self.processes {
                assert!(bot.is_running(), "{} exited:\n{}", self.name, bot.log());
            }
            let Ok(mut player) = self.waiting.try_recv() else { continue };
            let Some(board) = player.board.take() else { continue };
            let free = self.free.clone();
            turns.spawn(async move {
                let report = player.turn(board, due).await;
                free.send(player).ok();
                report
            });
        }
        turns.join_all().await
    }

    async fn measure(&mut self, start: Instant, rate: u32, seconds: u32) -> Column {
        let before = PER_PRESS.map(|(_, counter)| self.total(counter));
        let reports = self.press(start, rate, seconds).await;
        let presses = reports.len() as f64;
        let mut column = Column::new();
        for ((label, counter), before) in PER_PRESS.into_iter().zip(before) {
            column.push((label, (self.total(counter) - before) / presses));
        }
        let mut replies: Vec<_> = reports.iter().filter_map(|report| report.reply).collect();
        replies.sort_unstable();
        let percentile = |share: usize| {
            let reply = replies.get(replies.len() * share / 100);
            reply.map_or(f64::NAN, |reply| reply.as_secs_f64() * 1000.0)
        };
        let count = |counts: fn(&&Report) -> bool| reports.iter().filter(counts).count() as f64;
        let memory = |name| self.total(|pid| usage::memory_mib(pid, name));
        column.extend([
            ("peak memory, MiB", memory("VmHWM:")),
            ("memory at the end, MiB", memory("VmRSS:")),
            ("of that, not in files", memory("RssAnon:")),
            ("press to reply, median ms", percentile(50)),
            ("press to reply, p99 ms", percentile(99)),
            ("presses", presses),
            ("unanswered", count(|report| report.is_unanswered)),
            ("not played", count(|report| report.reply.is_none())),
            ("new games turned away", count(|report| report.was_turned_away)),
        ]);
        column
    }
}

/// A bot may show a board before it is ready for a press on it, which is not what is measured here.
async fn until_idle(pid: u32) {
    for _ in 0..60 {
        let before = usage::cpu_ms(pid);
        tokio::time::sleep(Duration::from_millis(500)).await;
        if usage::cpu_ms(pid) - before <= 20.0 {
            return;
        }
    }
}

/// Cargo puts examples beside the binary of the same profile.
fn floor_program() -> String {
    let path = Path::new(env!("CARGO_BIN_EXE_tictactoe-bot")).with_file_name("examples/floor");
    assert!(
        path.exists(),
        "no {}: run cargo build --example floor in this profile",
        path.display()
    );
    path.display().to_string()
}

/// The name and command of each bot but ours.
fn others(args: &Args) -> Vec<(&str, Vec<String>)> {
    let mut others = Vec::new();
    if args.floor {
        others.push(("durable floor", vec![floor_program(), "--durable".into()]));
        others.push(("bare floor", vec![floor_program()]));
    }
    if args.peer {
        let launcher = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/peer/launch.js");
        others.push(("discord-tictactoe", vec!["node".into(), launcher.into()]));
    }
    for command in &args.bot {
        others.push((command, command.split_whitespace().map(String::from).collect()));
    }
    others
}

fn print(contenders: &[Contender], columns: &[Column]) {
    let print_row = |label: &str, cells: Vec<String>| {
        let cells: Vec<_> = cells.iter().map(|cell| format!("{cell:>22}")).collect();
        println!("| {label:25} | {} |", cells.join(" | "));
    };
    print_row("", contenders.iter().map(|contender| contender.name.clone()).collect());
    for (row, &(label, ours)) in columns[0].iter().enumerate() {
        let cell = |(place, column): (usize, &Column)| match column[row].1 {
            figure if figure.fract() == 0.0 || figure.is_nan() => figure.to_string(),
            figure if place == 0 => format!("{figure:.2}"),
            figure => format!("{figure:.2} (ours ×{:.2})", ours / figure),
        };
        print_row(label, columns.iter().enumerate().map(cell).collect());
    }
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let args = Args::parse();
    let mut contenders = vec![Contender::start("tictactoe-bot", None, &args).await];
    for (name, command) in others(&args) {
        contenders.push(Contender::start(name, Some(command), &args).await);
    }
    for &rate in &args.rate {
        // Their presses take turns, so that one bot seldom waits for another's.
        let offset = Duration::from_secs(1) / rate / contenders.len() as u32;
        let starts = (0..).map(|place| Instant::now() + offset * place);
        let runs = contenders.iter_mut().zip(starts);
        let columns = join_all(runs.map(|(bot, at)| bot.measure(at, rate, args.seconds))).await;
        println!("\n{} games, {rate} presses a second, {} s", args.games, args.seconds);
        print(&contenders, &columns);
    }
}
