//! What nearly every test starts with: a stand-in, a channel, and the bot.

use std::{
    panic::AssertUnwindSafe,
    time::{Duration, UNIX_EPOCH},
};

use futures_util::FutureExt;
use serde_json::{Value, json};
use sqlx::{
    AssertSqlSafe, ConnectOptions, Connection, SqliteConnection, sqlite::SqliteConnectOptions,
};

pub use stand_in::*;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_tictactoe-bot");
pub const ANN: Person = Person::new(811_111_111_111_111_111);
pub const BOB: Person = Person::new(822_222_222_222_222_222);
pub const EVE: Person = Person::new(833_333_333_333_333_333);
pub const MANAGER: Person = Person { permissions: permission::MANAGE_SERVER, ..EVE };

pub struct Scene {
    pub discord: Discord,
    pub launcher: Launcher,
    pub bot: Bot,
    pub here: Place,
}

impl std::ops::Deref for Scene {
    type Target = Discord;

    fn deref(&self) -> &Discord {
        &self.discord
    }
}

impl Scene {
    pub async fn new() -> Self {
        Self::with(&[]).await
    }

    pub async fn with(env: &[(&str, &str)]) -> Self {
        let discord = Discord::start().await;
        let mut launcher = Launcher::new(&discord, PROGRAM);
        env.iter().for_each(|(name, value)| launcher.set(name, value));
        Self::launch(discord, launcher).await
    }

    pub async fn launch(discord: Discord, launcher: Launcher) -> Self {
        let here = discord.channel();
        Self { bot: launcher.start().await, discord, launcher, here }
    }

    pub async fn crash_and_restart(&mut self) {
        self.bot.kill().await;
        self.bot = self.launcher.start().await;
    }

    /// Restarts the bot with this much time for every open game, so that setting up races no clock.
    pub async fn restart_with_clocks(&mut self, seconds: u32) {
        self.bot.stop().await;
        self.sql(&format!("UPDATE games SET turn_seconds = {seconds}, invite_seconds = {seconds}"))
            .await;
        self.bot = self.launcher.start().await;
        self.bot.logged("every shard is connected").await;
    }

    /// For a test that posts a lot, and is not about waiting for Discord's five seconds.
    pub fn shorten_rate_limits(&self) {
        for route in ["POST /channels/{}/messages", "PATCH /channels/{}/messages/{}"] {
            self.world().limits.set(route, 5, Duration::from_millis(500));
        }
    }

    pub async fn until_text(&self, message: &Message, part: &str) -> Message {
        self.until_message(message.id, |message| message.text.contains(part)).await
    }

    pub async fn http_addr(&mut self) -> String {
        self.bot.logged("/healthz").await.rsplit('=').next().unwrap().into()
    }

    /// For a bot that was started with `http_addr`.
    pub async fn get(&mut self, path: &str) -> reqwest::Response {
        let url = format!("http://{}{path}", self.http_addr().await);
        let client = reqwest::Client::builder().no_proxy().build().unwrap();
        client.get(url).send().await.unwrap()
    }

    pub async fn health(&mut self) -> u16 {
        self.get("/healthz").await.status().as_u16()
    }

    /// Stands in for a full disk: the bot can write only this far into any file.
    pub fn limit_file_size(&self, bytes: &str) {
        let args = [format!("--pid={}", self.bot.pid()), format!("--fsize={bytes}:")];
        assert!(std::process::Command::new("prlimit").args(args).status().unwrap().success());
    }

    /// Stops the bot, and checks that Discord refused nothing but what is listed.
    pub async fn end(&mut self, refusals: &[&str]) {
        self.bot.stop().await;
        assert_eq!(self.world().violations, refusals, "{}", self.bot.log());
    }

    pub async fn ask(&self, person: Person, options: Value) -> Message {
        self.slash(person, self.here, "tictactoe", options).await
    }

    /// Ann against the computer, with Ann to move.
    pub async fn solo(&self, place: Place) -> Message {
        self.solo_of("classic", place).await
    }

    /// Ann against Bob, with Ann to move.
    pub async fn duel(&self, place: Place) -> Message {
        self.duel_of("classic", place).await
    }

    pub async fn solo_of(&self, game: &str, place: Place) -> Message {
        self.slash(ANN, place, "tictactoe", json!({ "game": game, "first": "me" })).await
    }

    pub async fn duel_of(&self, game: &str, place: Place) -> Message {
        let options = json!({ "game": game, "open": true, "first": "me" });
        self.press(BOB, &self.slash(ANN, place, "tictactoe", options).await, "Join").await
    }

    /// Ann and Bob take turns to press these keys.
    pub async fn play(&self, mut board: Message, keys: &str) -> Message {
        for key in keys.split(' ') {
            board = self.press(mover(&board), &board, key).await;
        }
        board
    }

    /// Presses the first free square until the game is over.
    pub async fn finish(&self, mut board: Message) -> Message {
        while let Some(square) = board.free_squares().first() {
            board = self.press(mover(&board), &board, &square.label).await;
        }
        board
    }

    /// Presses Resign and Confirm. Returns the board once it shows the end.
    pub async fn resign(&self, person: Person, board: &Message) -> Message {
        self.press(person, &self.press(person, board, "Resign").await, "Confirm").await;
        self.until_message(board.id, |board| board.has_button("Review")).await
    }

    /// Presses Review. Returns the review once it is worked out.
    pub async fn review(&self, person: Person, over: &Message) -> Message {
        self.until_text(&self.press(person, over, "Review").await, "Review: ").await
    }

    /// The channel's public message number `count`, once there is one.
    pub async fn message_number(&self, place: Place, count: usize) -> Message {
        self.until("a new message", |world| world.public_messages(place).get(count - 1).cloned())
            .await
    }

    pub async fn database(&self) -> SqliteConnection {
        SqliteConnectOptions::new()
            .filename(self.launcher.path("tictactoe.db"))
            .connect()
            .await
            .unwrap()
    }

    pub async fn sql(&self, sql: &str) {
        let mut db = self.database().await;
        sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut db).await.unwrap();
        db.close().await.unwrap();
    }

    pub async fn number(&self, sql: &str) -> i64 {
        let mut db = self.database().await;
        let number = sqlx::query_scalar(AssertSqlSafe(sql)).fetch_one(&mut db).await.unwrap();
        db.close().await.unwrap();
        number
    }
}

pub fn now() -> Duration {
    UNIX_EPOCH.elapsed().unwrap()
}

/// The puzzle and the seasons turn over at midnight UTC, so a test of them starts again then.
pub async fn within_a_day(test: impl AsyncFn()) {
    let midnight = Duration::from_secs((now().as_secs() / 86_400 + 1) * 86_400);
    let first_try = AssertUnwindSafe(test()).catch_unwind();
    match tokio::time::timeout(midnight.saturating_sub(now()), first_try).await {
        Ok(Ok(())) => {}
        Ok(Err(panic)) if now() < midnight => std::panic::resume_unwind(panic),
        _ => test().await,
    }
}

pub fn mover(board: &Message) -> Person {
    if board.text.contains(&format!("{}, your move", BOB.mention())) { BOB } else { ANN }
}

pub fn labels(message: &Message) -> Vec<&str> {
    message.buttons().map(|button| button.label.as_str()).collect()
}

/// The end of a link to this message.
pub fn link_to(message: &Message) -> String {
    format!("/{}/{}", message.channel, message.id)
}

pub fn mark_count(board: &Message) -> usize {
    board.marks().matches(['X', 'O']).count()
}

#[track_caller]
pub fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "no {part:?} in:\n{text}");
}

#[track_caller]
pub fn assert_private(message: &Message, part: &str) {
    assert_has(&message.text, part);
    assert!(message.is_private, "this is public: {}", message.text);
}
