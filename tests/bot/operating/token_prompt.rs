//! A first start in a pseudo-terminal, which util-linux's `script` provides.

use std::{fs, os::unix::fs::PermissionsExt, time::Duration};

use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    process::{Child, Command},
    time::timeout,
};

use crate::scene::*;

const GIVE_UP: Duration = Duration::from_secs(40);

struct Terminal {
    child: Child,
    /// All that has been shown, and how much of it has been waited for.
    screen: String,
    seen: usize,
}

impl Terminal {
    fn open(launcher: &mut Launcher) -> Self {
        launcher.env.remove("DISCORD_TOKEN");
        launcher.set("BOT", env!("CARGO_BIN_EXE_tictactoe-bot"));
        launcher.command =
            ["script", "-qec", "tty; exec \"$BOT\"", "/dev/null"].map(String::from).into();
        Self { child: launcher.command().spawn().unwrap(), screen: String::new(), seen: 0 }
    }

    /// Returns false at the end of the output.
    async fn read(&mut self) -> bool {
        let mut bytes = Vec::new();
        let read = timeout(GIVE_UP, self.child.stdout.as_mut().unwrap().read_buf(&mut bytes)).await;
        assert!(read.is_ok(), "nothing follows:\n{}", self.screen);
        self.screen += &String::from_utf8_lossy(&bytes);
        !bytes.is_empty()
    }

    async fn expect(&mut self, text: &str) {
        while !self.screen[self.seen..].contains(text) {
            assert!(self.read().await, "no {text:?} in:\n{}", self.screen);
        }
        self.seen += self.screen[self.seen..].find(text).unwrap() + text.len();
    }

    async fn answer(&mut self, question: &str, keys: &str) {
        self.expect(question).await;
        self.child.stdin.as_mut().unwrap().write_all(keys.as_bytes()).await.unwrap();
    }

    /// Echo goes off just after the prompt shows, and only the terminal's settings tell when.
    async fn paste(&mut self, token: &str) {
        self.expect("Paste the token").await;
        let device = self.screen.lines().next().unwrap().trim();
        let is_hidden = async || {
            let settings = Command::new("stty").args(["-a", "-F", device]).output().await.unwrap();
            String::from_utf8_lossy(&settings.stdout).contains(" -echo ")
        };
        timeout(GIVE_UP, async { while !is_hidden().await {} }).await.expect("echo stayed on");
        self.answer("", &format!("{token}\r")).await;
    }

    async fn end(mut self) -> String {
        while self.read().await {}
        assert!(self.child.wait().await.unwrap().success(), "{}", self.screen);
        assert!(!self.screen.contains(TOKEN), "{}", self.screen);
        self.screen
    }
}

#[tokio::test]
async fn the_token_is_asked_for_unseen_then_checked_saved_and_used() {
    let mut launcher = Launcher::new(&Discord::start().await, PROGRAM);
    let dotenv = launcher.path(".env");
    fs::write(&dotenv, "DISCORD_TOKEN=\nTICTACTOE_DIFFICULTY=hard").unwrap();
    let mut terminal = Terminal::open(&mut launcher);
    terminal.expect("3. On its Bot page").await;
    terminal.paste("two secrets").await;
    terminal.expect("not a token").await;
    terminal.paste("wrong.secrets").await;
    terminal.expect("Discord refused that token").await;
    terminal.paste(&format!(" Bot {TOKEN} ")).await;
    terminal.answer("Save it to .env", "\r").await;
    terminal.expect("&integration_type=1&scope=applications.commands").await;
    terminal.answer("every shard is connected", "\x03").await;
    assert!(!terminal.end().await.contains("secrets"));

    let saved = format!("DISCORD_TOKEN=\nTICTACTOE_DIFFICULTY=hard\nDISCORD_TOKEN={TOKEN}\n");
    assert_eq!(fs::read_to_string(&dotenv).unwrap(), saved);
    assert_eq!(dotenv.metadata().unwrap().permissions().mode() & 0o777, 0o600);
    let mut terminal = Terminal::open(&mut launcher);
    terminal.answer("every shard is connected", "\x03").await;
    assert!(!terminal.end().await.contains("Paste"));
}

#[tokio::test]
async fn the_token_is_not_saved_against_the_owners_wish() {
    let mut launcher = Launcher::new(&Discord::start().await, PROGRAM);
    let mut terminal = Terminal::open(&mut launcher);
    terminal.paste(TOKEN).await;
    terminal.answer("Save it to .env", "n\r").await;
    terminal.answer("every shard is connected", "\x03").await;
    terminal.end().await;
    assert!(!launcher.path(".env").exists());
}

#[tokio::test]
async fn an_empty_answer_offers_the_terminal_game() {
    let discord = Discord::start().await;
    let mut launcher = Launcher::new(&discord, PROGRAM);
    let mut terminal = Terminal::open(&mut launcher);
    terminal.paste("").await;
    terminal.answer("Play a game here meanwhile?", "\r").await;
    terminal.answer("X or O", "\x04").await;
    terminal.end().await;
    assert!(discord.world().requests.is_empty());
}
