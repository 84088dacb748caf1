//! Drives bots through the tests' stand-in, and prints their figures side by side. Linux only.
//!
//! Presses go out on a fixed schedule, however slowly they are answered, and each is timed from
//! when it was due until the computer's reply shows.

use std::{
    fs,
    path::Path,
    time::{Duration, Instant},
};

use clap::Parser;
use rand::{SeedableRng, rngs::SmallRng, seq::IndexedRandom};
use serde_json::json;
use stand_in::{Bot, Discord, Launcher, Message, Person, Place};
use tokio::{sync::mpsc, task::JoinSet, time::timeout};

const GIVE_UP: Duration = Duration::from_secs(10);
/// Nobody presses sooner than this after a board changes.
const PAUSE: Duration = Duration::from_millis(100);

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
    /// Also run a bare serenity bot, and print our ratios to it. Build it first, in the same
    /// profile: cargo build --profile dist --example floor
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

struct Table {
    discord: Discord,
    place: Place,
    board: Option<Message>,
    rng: SmallRng,
}

#[derive(Default)]
struct Report {
    /// `None` if the move never showed.
    reply: Option<Duration>,
    is_unanswered: bool,
    was_turned_away: bool,
}

fn is_over(board: &Message) -> bool {
    const LINES: [[usize; 3]; 8] =
        [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];
    let marks = board.marks().into_bytes();
    !marks.contains(&b'.')
        || LINES
            .iter()
            .any(|&[a, b, c]| marks[a] != b'.' && marks[a] == marks[b] && marks[b] == marks[c])
}

fn mark_count(board: &Message) -> usize {
    board.marks().matches(['X', 'O']).count()
}

impl Table {
    fn person(&self) -> Person {
        Person::new(self.place.channel + 1)
    }

    async fn shown(&self, wanted: impl Fn(&Message) -> bool) -> Option<Message> {
        let mut latest = self.discord.world().channels[&self.place.channel].latest.subscribe();
        timeout(GIVE_UP, latest.wait_for(|message| message.as_ref().is_some_and(&wanted)))
            .await
            .ok()?
            .ok()?
            .clone()
    }

    async fn open(&mut self) -> Option<()> {
        let command = self.discord.command(self.person(), self.place, "tictactoe", &json!({}));
        let posted = self
            .discord
            .interact(self.place, command)
            .await
            .filter(|answer| !answer.message.is_private)?
            .message
            .id;
        self.board =
            Some(self.shown(|board| board.id == posted && !board.free_squares().is_empty()).await?);
        Some(())
    }

    async fn press(&mut self, board: Message, due: Instant) -> Report {
        // A bot may have made its opening move in a later edit.
        let board = self.discord.current(&board);
        let square =
            board.free_squares().choose(&mut self.rng).expect("an open game").custom_id.clone();
        let answer = self.discord.send_press(self.person(), &board, &square).await;
        let has_moved_on = |next: &Message| {
            is_over(next)
                || (mark_count(next) >= mark_count(&board) + 2 && !next.free_squares().is_empty())
        };
        let next = match &answer {
            Some(answer) if answer.message.is_private => None,
            _ => self.shown(has_moved_on).await,
        };
        let reply = next.is_some().then(|| due.elapsed());
        self.board = Some(next.unwrap_or(board)).filter(|board| !is_over(board));
        Report { reply, is_unanswered: answer.is_none(), was_turned_away: false }
    }

    /// One press, and a new game if that ends it.
    async fn turn(&mut self, board: Message, due: Instant) -> Report {
        let mut report = self.press(board, due).await;
        tokio::time::sleep(PAUSE).await;
        for attempt in 0..60 {
            if self.board.is_some() || self.open().await.is_some() {
                break;
            }
            report.was_turned_away = true;
            tokio::time::sleep(PAUSE * (attempt + 5)).await;
        }
        tokio::time::sleep(PAUSE).await;
        report
    }
}

fn total(bots: &[Bot], figure: impl Fn(u32) -> f64) -> f64 {
    bots.iter().map(|bot| figure(bot.pid())).sum()
}

fn cpu_ms(pid: u32) -> f64 {
    let stat = fs::read_to_string(format!("/proc/{pid}/stat")).expect("the bot has exited");
    let fields = stat.rsplit(") ").next().unwrap_or_default().split(' ');
    // User and system time, in hundredths of a second.
    10.0 * fields.skip(11).take(2).filter_map(|ticks| ticks.parse::<f64>().ok()).sum::<f64>()
}

fn memory_mib(pid: u32, field: &str) -> f64 {
    let status = fs::read_to_string(format!("/proc/{pid}/status")).expect("the bot has exited");
    let kib = status
        .lines()
        .find_map(|line| line.strip_prefix(field)?.split_whitespace().next()?.parse::<f64>().ok());
    kib.unwrap_or(f64::NAN) / 1024.0
}

async fn open_all(mut closed: Vec<Table>) -> Vec<Table> {
    let mut opening = JoinSet::new();
    let mut open = Vec::new();
    loop {
        while opening.len() < 16
            && let Some(mut table) = closed.pop()
        {
            opening.spawn(async move { table.open().await.map(|()| table) });
        }
        match opening.join_next().await {
            Some(table) => open.push(table.unwrap().expect("a game did not open")),
            None => return open,
        }
    }
}

/// A bot may show a board before it is ready for a press on it, which is not what is measured here.
async fn until_idle(pid: u32) {
    for _ in 0..60 {
        let before = cpu_ms(pid);
        tokio::time::sleep(Duration::from_millis(500)).await;
        if cpu_ms(pid) - before <= 20.0 {
            return;
        }
    }
}

/// The rows that get a ratio.
const COMPARED: [&str; 4] =
    ["CPU per press", "peak memory", "press to reply, p99", "memory not in files"];

/// One bot at one rate.
struct Column {
    rate: u32,
    /// In the order of `COMPARED`.
    figures: [f64; 4],
    /// Each row's label and text.
    cells: Vec<(&'static str, String)>,
}

impl Column {
    fn ratio_to(&self, floor: &Self) -> Self {
        let figures = [0, 1, 2, 3].map(|at| self.figures[at] / floor.figures[at]);
        let cells = self.cells.iter().map(|&(label, _)| {
            let text = match COMPARED.iter().position(|&compared| compared == label) {
                Some(at) => format!("{:.2}", figures[at]),
                None if label.is_empty() => format!("times the floor, {}/s", self.rate),
                None => String::new(),
            };
            (label, text)
        });
        Self { rate: self.rate, figures, cells: cells.collect() }
    }
}

/// Cargo puts examples beside the binary of the same profile.
fn floor_command() -> Vec<String> {
    let path = Path::new(env!("CARGO_BIN_EXE_tictactoe-bot")).with_file_name("examples/floor");
    assert!(
        path.exists(),
        "no {}: run cargo build --example floor in this profile",
        path.display()
    );
    vec![path.display().to_string()]
}

async fn measure(name: &str, command: Option<Vec<String>>, args: &Args) -> Vec<Column> {
    let discord = Discord::start().await;
    discord.world().is_under_load = true;
    let mut tables: Vec<Table> = Vec::new();
    let channels_per_server = (args.games / 2000).max(10) | usize::from(args.processes > 1);
    for n in 0..args.games {
        let place = if n % channels_per_server == 0 {
            // Servers with an odd number of channels fall on each shard in turn.
            discord.channel()
        } else {
            discord.channel_beside(tables[n - 1].place)
        };
        tables.push(Table {
            discord: discord.clone(),
            place,
            board: None,
            rng: SmallRng::seed_from_u64(n as u64),
        });
    }
    let mut launcher = Launcher::new(&discord, env!("CARGO_BIN_EXE_tictactoe-bot"));
    launcher.set("TICTACTOE_DIFFICULTY", "expert");
    launcher.set("TICTACTOE_TURN_SECONDS", 840);
    let processes = if command.is_none() { args.processes } else { 1 };
    if let Some(url) = args.database.as_ref().filter(|_| command.is_none()) {
        launcher.set("DATABASE_URL", url);
    }
    launcher.command =
        command.or(args.build.clone().map(|path| vec![path])).unwrap_or(launcher.command);
    let mut bots = Vec::new();
    for shard in 0..processes {
        launcher.set("TICTACTOE_SHARD_COUNT", processes);
        launcher.set("TICTACTOE_SHARD_IDS", shard);
        bots.push(launcher.start().await);
    }
    let (free, mut waiting) = mpsc::unbounded_channel();
    open_all(tables).await.into_iter().for_each(|table| drop(free.send(table)));
    until_idle(bots[0].pid()).await;
    discord.world().delay = Duration::from_millis(args.delay_ms);

    let mut columns = Vec::new();
    for &rate in &args.rate {
        let presses = rate * args.seconds;
        let cpu_before = total(&bots, cpu_ms);
        let started = Instant::now();
        let mut turns = JoinSet::new();
        let mut memory = Vec::new();
        for n in 0..presses {
            let due = started + Duration::from_secs(n.into()) / rate;
            tokio::time::sleep_until(due.into()).await;
            if (n + 1) % presses.div_ceil(5) == 0 {
                memory.push(format!("{:.0}", total(&bots, |pid| memory_mib(pid, "VmRSS:"))));
            }
            bots.iter().for_each(|bot| assert!(bot.is_running(), "{name} exited:\n{}", bot.log()));
            let Ok(mut table) = waiting.try_recv() else { continue };
            let (Some(board), free) = (table.board.take(), free.clone()) else { continue };
            turns.spawn(async move {
                let report = table.turn(board, due).await;
                free.send(table).ok();
                report
            });
        }
        let reports = turns.join_all().await;
        let mut replies: Vec<_> = reports.iter().filter_map(|report| report.reply).collect();
        replies.sort_unstable();
        let percentile = |share: usize| {
            replies
                .get(replies.len() * share / 100)
                .map_or(f64::NAN, |reply| reply.as_secs_f64() * 1000.0)
        };
        let count =
            |counts: fn(&&Report) -> bool| reports.iter().filter(counts).count().to_string();
        let cpu = (total(&bots, cpu_ms) - cpu_before) / reports.len() as f64;
        let peak = total(&bots, |pid| memory_mib(pid, "VmHWM:"));
        let p99 = percentile(99);
        let own = total(&bots, |pid| memory_mib(pid, "RssAnon:"));
        let cells = vec![
            ("", format!("{name}, {rate}/s")),
            (COMPARED[0], format!("{cpu:.2} ms")),
            (COMPARED[1], format!("{peak:.1} MiB")),
            (COMPARED[3], format!("{own:.1} MiB")),
            ("memory at each fifth", format!("{} MiB", memory.join(" "))),
            ("press to reply, median", format!("{:.1} ms", percentile(50))),
            (COMPARED[2], format!("{p99:.1} ms")),
            ("presses", reports.len().to_string()),
            ("unanswered", count(|report| report.is_unanswered)),
            ("not played", count(|report| report.reply.is_none())),
            ("new games turned away", count(|report| report.was_turned_away)),
        ];
        columns.push(Column { rate, figures: [cpu, peak, p99, own], cells });
    }
    columns
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let args = Args::parse();
    let floor = args.floor.then(floor_command);
    let mut columns = measure("tictactoe-bot", None, &args).await;
    if floor.is_some() {
        let floor = measure("floor", floor, &args).await;
        let ratios =
            Vec::from_iter(columns.iter().zip(&floor).map(|(ours, floor)| ours.ratio_to(floor)));
        columns.extend(floor.into_iter().chain(ratios));
    }
    if args.peer {
        let launcher = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/peer/launch.js");
        columns.extend(
            measure("discord-tictactoe", Some(vec!["node".into(), launcher.into()]), &args).await,
        );
    }
    for bot in &args.bot {
        columns.extend(
            measure(bot, Some(bot.split_whitespace().map(String::from).collect()), &args).await,
        );
    }
    println!("{} games, {} s", args.games, args.seconds);
    for (row, (label, _)) in columns[0].cells.iter().enumerate() {
        let cells: Vec<_> =
            columns.iter().map(|column| format!("{:24}", column.cells[row].1)).collect();
        println!("| {label:22} | {} |", cells.join(" | "));
    }
}
