//! Runs a bot's real program against the stand-in.

use std::{
    collections::BTreeMap,
    path::PathBuf,
    process::{ExitStatus, Stdio},
};

use tempfile::TempDir;
use tokio::{
    io::{AsyncBufReadExt, AsyncWriteExt, BufReader},
    process::{Child, Command},
    sync::watch,
    task::JoinHandle,
};

use super::{Discord, GIVE_UP, TOKEN};

/// What the bot keeps of the test's environment. Under `faketime` both must read one clock.
pub const INHERITED: [&str; 4] = ["PATH", "LD_PRELOAD", "FAKETIME", "FAKETIME_DONT_FAKE_MONOTONIC"];

/// A folder and an environment from which to start the bot, as often as needed.
pub struct Launcher {
    discord: Discord,
    folder: TempDir,
    pub command: Vec<String>,
    pub env: BTreeMap<String, String>,
}

pub struct Bot {
    child: Child,
    log: watch::Receiver<String>,
    reader: JoinHandle<()>,
}

impl Launcher {
    pub fn new(discord: &Discord, program: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let mut launcher = Self {
            discord: discord.clone(),
            folder,
            command: vec![program.into()],
            env: [].into(),
        };
        for name in INHERITED {
            launcher.env.extend(std::env::var(name).map(|value| (name.into(), value)));
        }
        launcher.set("DISCORD_TOKEN", TOKEN);
        launcher.set("DISCORD_API_URL", format!("http://{}", discord.address));
        launcher
    }

    pub fn set(&mut self, name: &str, value: impl ToString) {
        self.env.insert(name.into(), value.to_string());
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]).current_dir(&self.folder).env_clear().envs(&self.env);
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .kill_on_drop(true);
        command
    }

    /// Runs to the end. Returns the exit code, and standard output followed by standard error.
    pub async fn run(&self, args: &[&str], input: impl AsRef<[u8]>) -> (i32, String) {
        let mut child = self.command().args(args).spawn().unwrap();
        child.stdin.take().unwrap().write_all(input.as_ref()).await.ok();
        let output = tokio::time::timeout(GIVE_UP, child.wait_with_output())
            .await
            .expect("it did not exit")
            .unwrap();
        let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(!text.contains(TOKEN) && !text.contains("panicked"), "{text}");
        (output.status.code().unwrap(), text)
    }

    /// Starts the bot, and waits for nothing.
    pub fn spawn(&self) -> Bot {
        let mut child = self.command().stdout(Stdio::null()).spawn().unwrap();
        let mut lines = BufReader::new(child.stderr.take().unwrap()).lines();
        let (writer, log) = watch::channel(String::new());
        let reader = tokio::spawn(async move {
            while let Ok(Some(line)) = lines.next_line().await {
                writer.send_modify(|log| *log += &(line + "\n"));
            }
        });
        Bot { child, log, reader }
    }

    /// Returns once the bot has connected and has its commands.
    pub async fn start(&self) -> Bot {
        let identifies = self.discord.world().identifies;
        let mut bot = self.spawn();
        let connected = self.discord.until("the bot", |world| {
            (world.identifies > identifies && !world.commands.is_empty()).then_some(())
        });
        tokio::select! {
            () = connected => bot,
            _ = &mut bot.reader => panic!("the bot exited:\n{}", bot.log()),
        }
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("The bot's log:\n{}", self.log());
        }
    }
}

impl Bot {
    pub fn pid(&self) -> u32 {
        self.child.id().expect("the bot has exited")
    }

    pub fn is_running(&self) -> bool {
        !self.reader.is_finished()
    }

    pub fn log(&self) -> String {
        self.log.borrow().clone()
    }

    /// The first line of the log that contains `part`, once there is one.
    pub async fn logged(&mut self, part: &str) -> String {
        let found = tokio::time::timeout(GIVE_UP, self.log.wait_for(|log| log.contains(part)))
            .await
            .is_ok_and(|log| log.is_ok());
        assert!(found, "no {part:?} in:\n{}", self.log());
        self.log().lines().find(|line| line.contains(part)).unwrap().into()
    }

    pub async fn kill(&mut self) {
        self.child.kill().await.unwrap();
    }

    pub async fn terminate(&self) {
        self.signal("TERM").await;
    }

    pub async fn signal(&self, name: &str) {
        let kill = format!("kill -{name} {}", self.pid());
        assert!(Command::new("sh").args(["-c", &kill]).status().await.unwrap().success());
    }

    pub async fn exit(&mut self) -> ExitStatus {
        let status = tokio::time::timeout(GIVE_UP, self.child.wait())
            .await
            .expect("the bot did not exit")
            .unwrap();
        (&mut self.reader).await.unwrap();
        status
    }

    /// Stops the bot in good order, which also waits for everything that it had begun.
    pub async fn stop(&mut self) {
        self.terminate().await;
        let status = self.exit().await;
        let log = self.log();
        assert!(status.success(), "{status}:\n{log}");
        assert!(
            ["panicked", TOKEN, "interactioninteraction"].iter().all(|bad| !log.contains(bad)),
            "{log}"
        );
    }
}
