//! Times the record-keeping commands on large databases, and a crowd of searches, on the real binary.

use std::time::{Duration, Instant, UNIX_EPOCH};

use futures_util::future::join_all;
use serde_json::json;
use sqlx::{AssertSqlSafe, ConnectOptions, Connection, sqlite::SqliteConnectOptions};
use stand_in::{Bot, Discord, Launcher, Message, Person, Place, permission};

const GAMES: u64 = 1_000_000;
const FIRST_PLAYER: u64 = 800_000_000_000_000_000;
const ROUNDS: u64 = 30;
/// Time for the rate limit to allow another page of names, so that waiting for it is not measured.
const NAMES_PAUSE: Duration = Duration::from_millis(600);

/// The hardest shape: everyone is on one server's ladder, and one person plays every thousandth game.
/// Everyone has a live streak, and every 23 games are a tournament.
fn filling(guild: u64, players: u64, apart_ms: u64) -> String {
    let first_end = now() - GAMES * apart_ms;
    format!(
        "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {GAMES})
        INSERT INTO games (id, revision, version, guild_id, channel_id, message_id, rights, language, variant, host_id,
            guest_id, host_mark, first_choice, starter, turn_seconds, invite_seconds, moves, assisted, state, winner,
            ended_at, host_wins, guest_wins, draws, turn, shown_version, display)
        SELECT i, 7, 6, {guild}, 1, i, 15, 'en', 'classic', {FIRST_PLAYER} + IIF(i % 1000 = 0, 0, i % {players}),
            {FIRST_PLAYER} + (i * 7919 + i / {players} * 2 + 1) % {players}, 'X', 'me', 'host', 120, 120, 'a1 a2 b1 b2 c1', 0,
            'won', 'host', {first_end} + i * {apart_ms}, 0, 0, 0, 6, 6, 'auto' FROM n;
        INSERT INTO results SELECT id, host_id, guild_id, guest_id, NULL, variant, 2, 0, 1400 + id % 293, ended_at FROM games;
        INSERT OR IGNORE INTO results SELECT id, guest_id, guild_id, host_id, NULL, variant, 0, 0, 1400 + id % 293, ended_at FROM games;
        INSERT INTO tallies SELECT user_id, guild_id, 'people', 0, SUM(half_points / 2), 0, SUM(1 - half_points / 2), 1, 1
            FROM results GROUP BY user_id;
        INSERT INTO ratings SELECT user_id, guild_id, 'classic', 1000 + (user_id - {FIRST_PLAYER}) / 100.0, 80, 0.06, wins + losses, {first_end}, 9e15 FROM tallies;
        INSERT INTO puzzle_players SELECT user_id, guild_id, 1 + user_id % 50, 99999 FROM tallies;
        INSERT INTO entrants (tournament_id, number, guild_id, user_id, is_active, is_winner)
            SELECT id, 0, guild_id, guest_id, 1, 1 FROM games WHERE id % 23 = 0;"
    )
}

fn now() -> u64 {
    UNIX_EPOCH.elapsed().unwrap().as_millis() as u64
}

/// Three-day duels that have just begun, each with its board shown and its ping sent.
fn slow_games(guild: u64, games: u64) -> String {
    let now = now();
    format!(
        "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {games})
        INSERT INTO games (id, revision, version, shown_version, guild_id, channel_id, message_id, rights, language, variant,
            host_id, guest_id, host_mark, first_choice, starter, turn_seconds, invite_seconds, moves, assisted, state,
            host_wins, guest_wins, draws, notices, clock_from, wake_at, deadline, turn, display)
        SELECT i, 3, 3, 3, {guild}, i, i, 15, 'en', 'classic', {FIRST_PLAYER} + i, {FIRST_PLAYER} + i + 1, 'X', 'me', 'host',
            259200, 86400, 'a1 a2', 0, 'playing', 0, 0, 0, 2, {now}, {now} + 207360000, {now} + 259200000, 3, 'auto' FROM n;"
    )
}

fn print(name: &str, mut times: Vec<Duration>) {
    times.sort_unstable();
    println!("| {name} | {:.1?} | {:.1?} |", times[times.len() / 2], times[times.len() - 1]);
}

/// The first time is the busiest player's, which would hide everyone else's worst.
fn print_busiest_apart(name: &str, mut times: Vec<Duration>) {
    let busiest = times.remove(0);
    print(name, times);
    println!("| {name}, busiest player | | {busiest:.1?} |");
}

/// The first is the busiest player, and the last on the ladder.
fn people() -> impl Iterator<Item = Person> {
    (0..ROUNDS).map(|n| manager(FIRST_PLAYER + n * 301))
}

fn manager(id: u64) -> Person {
    Person { permissions: permission::MANAGE_SERVER, ..Person::new(id) }
}

async fn reports(discord: &Discord, place: Place) {
    for (command, options) in [
        ("leaderboard", json!({})),
        ("leaderboard", json!({ "period": "month" })),
        ("leaderboard", json!({ "period": "last_month" })),
        ("leaderboard", json!({ "period": "last_week" })),
        ("leaderboard", json!({ "show": "streaks" })),
        ("leaderboard", json!({ "show": "titles" })),
        ("games", json!({})),
        ("puzzle", json!({})),
        ("tictactoe", json!({ "private": true })),
        ("board", json!({})),
        ("tournament", json!({})),
        ("stats", json!({ "player": FIRST_PLAYER })),
        ("history", json!({})),
        ("settings", json!({ "turn_seconds": 60 })),
    ] {
        let mut times = Vec::new();
        for person in people() {
            if ["leaderboard", "history"].contains(&command) {
                tokio::time::sleep(NAMES_PAUSE).await;
            }
            let place = if command == "tournament" { discord.channel_beside(place) } else { place };
            let started = Instant::now();
            let answer = discord.slash(person, place, command, options.clone()).await;
            times.push(started.elapsed());
            assert!(
                ["**", "```", "don't have any games going"]
                    .iter()
                    .any(|part| answer.text.contains(part)),
                "refused: {}",
                answer.text
            );
        }
        print_busiest_apart(&format!("/{command} {options}"), times);
    }
    let oldest_games = format!("y1:{FIRST_PLAYER}:99:1");
    for (name, button) in [
        ("the last page of ratings", "l2:classic:9999:1:all"),
        ("the last page of streaks", "l4:streaks:9999:1"),
        ("the last page of titles", "l4:titles:9999:1"),
        ("the busiest player's 100th page of /history", &oldest_games),
    ] {
        let mut times = Vec::new();
        for person in people() {
            let message = discord.slash(person, place, "help", json!({})).await;
            tokio::time::sleep(NAMES_PAUSE).await;
            let started = Instant::now();
            discord.send_press(person, &message, button).await.unwrap();
            times.push(started.elapsed());
        }
        print_busiest_apart(name, times);
    }
}

async fn exports(discord: &Discord, place: Place) {
    let mut answered = Vec::new();
    let mut done = Vec::new();
    for person in people() {
        let started = Instant::now();
        let notice = discord.slash(person, place, "privacy", json!({})).await;
        answered.push(started.elapsed());
        assert!(notice.has_button("Delete my data"), "{}", notice.text);
        discord.file_since(&notice).await;
        done.push(started.elapsed());
    }
    print_busiest_apart("/privacy", answered);
    print_busiest_apart("/privacy, until the file", done);
}

/// Times `/settings`, which writes, again and again until `work` is done.
async fn others_during(discord: &Discord, place: Place, work: impl Future) -> Vec<Duration> {
    let mut times = Vec::new();
    let someone_else_writes = async {
        for seconds in (60..120).cycle() {
            let asked = Instant::now();
            let answer = discord
                .slash(manager(1), place, "settings", json!({ "turn_seconds": seconds }))
                .await;
            assert!(!answer.text.is_empty());
            times.push(asked.elapsed());
            tokio::time::sleep(Duration::from_millis(5)).await;
        }
    };
    tokio::select! {
        _ = work => {}
        () = someone_else_writes => {}
    }
    times
}

/// Only the first erasure is timed to its end: the next `VACUUM` must wait for minutes.
async fn erasure(discord: &Discord, place: Place) {
    let person = manager(FIRST_PLAYER);
    let message = discord.slash(person, place, "help", json!({})).await;
    let erase = async {
        let started = Instant::now();
        discord.send_press(person, &message, "p1:erase").await.unwrap();
        discord
            .until_message(message.id, |message| message.text.contains("has been deleted"))
            .await;
        print("the busiest player's erasure", vec![started.elapsed()]);
        // So that a write which waited for it is counted.
        tokio::time::sleep(Duration::from_secs(2)).await;
    };
    print("/settings meanwhile", others_during(discord, discord.channel(), erase).await);
}

async fn reset(discord: &Discord, place: Place) {
    let message = discord.slash(manager(2), place, "help", json!({})).await;
    let reset = async {
        let started = Instant::now();
        discord.send_press(manager(2), &message, "r1").await.unwrap();
        discord.until_message(message.id, |answer| answer.text != message.text).await;
        print("the ladder's reset", vec![started.elapsed()]);
    };
    print("/settings meanwhile", others_during(discord, discord.channel(), reset).await);
}

fn peak_mib(bot: &Bot) -> f64 {
    let status = std::fs::read_to_string(format!("/proc/{}/status", bot.pid())).unwrap();
    let kib =
        status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.split_whitespace().next());
    kib.unwrap().parse::<f64>().unwrap() / 1024.0
}

/// A million games of 200 people, so 10,000 each, that all ended in the last 17 minutes.
async fn rush() {
    let discord = Discord::start().await;
    let place = discord.channel();
    let launcher = Launcher::new(&discord, env!("CARGO_BIN_EXE_tictactoe-bot"));
    fill(&launcher, filling(place.guild.unwrap(), 200, 1)).await;
    let mut bot = launcher.start().await;
    let people = |count| (1..=count).map(|n| Person::new(FIRST_PLAYER + n));
    let before = peak_mib(&bot);
    let started = Instant::now();
    join_all(people(10).map(|person| discord.slash(person, place, "privacy", json!({})))).await;
    let is_last = |message: &&Message| {
        message.file.as_ref().is_some_and(|file| {
            String::from_utf8_lossy(&file[..file.len().min(200)]).contains("\"complete\":true")
        })
    };
    discord
        .until("the exports", |world| world.messages.values().filter(is_last).nth(9).map(drop))
        .await;
    let peak = peak_mib(&bot);
    println!(
        "\nten exports at once: {:.1?}, peak memory from {before:.1} to {peak:.1} MiB",
        started.elapsed()
    );

    let started = Instant::now();
    let season = async |person| {
        let answer =
            discord.slash(person, place, "leaderboard", json!({ "period": "month" })).await;
        assert!(answer.text.contains("**"), "refused: {}", answer.text);
        started.elapsed()
    };
    println!("| a month of a million games | median | worst |");
    print("50 leaderboards at once", join_all(people(50).map(season)).await);
    bot.stop().await;
}

async fn fill(launcher: &Launcher, sql: String) {
    launcher.start().await.stop().await;
    let options = SqliteConnectOptions::new()
        .filename(launcher.path("tictactoe.db"))
        .pragma("cache_size", "-1000000");
    let mut db = options.connect().await.unwrap();
    sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut db).await.unwrap();
    db.close().await.unwrap();
}

async fn sleepers(games: u64) {
    let discord = Discord::start().await;
    let place = discord.channel();
    let launcher = Launcher::new(&discord, env!("CARGO_BIN_EXE_tictactoe-bot"));
    fill(&launcher, slow_games(place.guild.unwrap(), games)).await;
    let started = Instant::now();
    let mut bot = launcher.start().await;
    let ready = started.elapsed();
    tokio::time::sleep(Duration::from_secs(5)).await;
    println!("{games} slow games: ready in {ready:.1?}, peak memory {:.1} MiB", peak_mib(&bot));
    bot.stop().await;
}

async fn records(players: u64) {
    let discord = Discord::start().await;
    let place = discord.channel();
    let launcher = Launcher::new(&discord, env!("CARGO_BIN_EXE_tictactoe-bot"));
    // They end four minutes apart, so a month has over 10,000.
    fill(&launcher, filling(place.guild.unwrap(), players, 240_000)).await;
    let started = Instant::now();
    let mut bot = launcher.start().await;
    let size = launcher.path("tictactoe.db").metadata().unwrap().len() >> 20;
    println!(
        "\n| {players} players, {size} MiB, ready in {:.1?} | median | worst |",
        started.elapsed()
    );

    reports(&discord, place).await;
    exports(&discord, place).await;
    erasure(&discord, place).await;
    reset(&discord, place).await;
    let started = Instant::now();
    bot.stop().await;
    println!("stopped in {:.1?}", started.elapsed());
}

/// Fifty expert games of ultimate think at once, while someone plays classic.
async fn crowd() {
    let discord = Discord::start().await;
    let launcher = Launcher::new(&discord, env!("CARGO_BIN_EXE_tictactoe-bot"));
    let mut bot = launcher.start().await;
    let open = async |person, game| {
        discord
            .slash(
                person,
                discord.channel(),
                "tictactoe",
                json!({ "game": game, "difficulty": "expert", "first": "me" }),
            )
            .await
    };
    let mut big = Vec::new();
    let mut small = Vec::new();
    for person in (0..50).map(|n| Person::new(FIRST_PLAYER + n)) {
        big.push((person, discord.press(person, &open(person, "ultimate").await, "5").await));
        small.push((person, open(person, "classic").await));
    }
    let started = Instant::now();
    let mut searches = tokio::task::JoinSet::new();
    for &(person, ref board) in &big {
        let answer = discord.try_press(person, board, "e5");
        searches.spawn(async move {
            answer
                .await
                .filter(|answer| answer.kind == 7)
                .map(|_| started.elapsed())
                .expect("no board")
        });
    }
    let mut presses = Vec::new();
    for &(person, ref board) in &small {
        let started = Instant::now();
        discord.press(person, board, "5").await;
        presses.push(started.elapsed());
        tokio::time::sleep(Duration::from_millis(15)).await;
    }
    println!("| 50 searches at once | median | worst |");
    print("ultimate, expert", searches.join_all().await);
    print("classic meanwhile", presses);
    bot.stop().await;
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    crowd().await;
    rush().await;
    sleepers(1).await;
    sleepers(100_000).await;
    records(10_000).await;
    records(100_000).await;
}
