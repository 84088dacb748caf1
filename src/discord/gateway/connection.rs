//! One run of serenity's runner: whether its shard is up, and why it ends.

use std::{sync::Arc, time::Duration};

use serde_json::json;
use serenity::all::{ShardMessenger, ShardRunner};
use tokio::{
    sync::{Mutex, watch},
    time::{Instant, sleep, sleep_until, timeout},
};

use super::{
    LONGEST_RECONNECT_WAIT, ShardGroup,
    shard_log::{Close, Step},
};
use crate::{discord::Misconfigured, retry};

/// Discord allows a connection 120 events a minute.
const PROBE_SPACING: Duration = Duration::from_secs(1);
/// A shard that leaves a probe unanswered for this long is down.
const PROBE_TIMEOUT: Duration = Duration::from_secs(2);
/// Longer than Discord's usual 41 s between heartbeats.
const PROBE_AFTER: Duration = Duration::from_secs(50);
const LONGEST_SILENCE: Duration = Duration::from_secs(60);
/// The runner reads a quiet socket twice a second, and a dead one as fast as it can.
const MOST_EMPTY_READS: u32 = 1000;
const CLOSE_TIMEOUT: Duration = Duration::from_millis(500);

tokio::task_local! {
    /// The connection whose runner this task is running.
    pub(super) static CURRENT: Arc<ShardConnection>;
}

#[derive(Clone)]
pub(super) enum Disconnect {
    Stopped,
    Lost(String),
    Refused(Misconfigured),
}

pub(super) struct ShardConnection {
    group: Arc<ShardGroup>,
    shard: u16,
    messenger: ShardMessenger,
    state: watch::Sender<State>,
}

struct State {
    identified_at: Option<Instant>,
    /// The number of the last event. `None` until the session is ready, and while it resumes.
    sequence: Option<u64>,
    heard_at: Instant,
    is_up: bool,
    /// Tries since the last event.
    resumes: u32,
    empty_reads: u32,
    close_code: Option<u16>,
    unlogged_close: Option<Close>,
    end: Option<Disconnect>,
}

impl ShardConnection {
    /// Tells why it ended and, if it identified, how long ago that was.
    pub async fn run(
        group: Arc<ShardGroup>,
        shard: u16,
        mut runner: ShardRunner,
        url: &Mutex<String>,
    ) -> (Disconnect, Option<Duration>) {
        let state = watch::Sender::new(State {
            identified_at: None,
            sequence: None,
            heard_at: Instant::now(),
            is_up: false,
            resumes: 0,
            empty_reads: 0,
            close_code: None,
            unlogged_close: None,
            end: None,
        });
        let mut changes = state.subscribe();
        let this = Arc::new(Self { group, shard, messenger: ShardMessenger::new(&runner), state });
        let cause = tokio::select! {
            _ = CURRENT.scope(this.clone(), runner.run()) => Disconnect::Lost("a write failed".into()),
            () = this.probe_until_silent() => Disconnect::Lost("nothing was heard for a minute".into()),
            () = this.group.stop.cancelled() => Disconnect::Stopped,
            () = this.supervise(url) => Disconnect::Stopped,
        };
        this.log_close();
        // The cause that the runner's own steps gave comes first.
        this.state.send_modify(|state| this.end(state, cause));
        timeout(CLOSE_TIMEOUT, runner.run()).await.ok();
        let state = changes.borrow_and_update();
        (
            state.end.clone().unwrap_or(Disconnect::Stopped),
            state.identified_at.map(|at| at.elapsed()),
        )
    }

    /// Called from inside the runner, which on a dead socket never lets anything else run.
    /// It must not log: an entry made while a span is being opened confuses the log's filters.
    pub fn note(&self, step: Step) {
        let is_resume = step == Step::Resume;
        self.state.send_if_modified(|state| {
            match step {
                _ if state.end.is_some() => {}
                Step::Identify => state.identified_at = Some(Instant::now()),
                Step::Event(sequence) => {
                    state.sequence = Some(sequence);
                    state.resumes = 0;
                    state.close_code = None;
                    self.hear(state);
                }
                Step::Acknowledged if state.sequence.is_some() => self.hear(state),
                Step::Acknowledged => {}
                Step::Closed(close) => {
                    state.sequence = None;
                    state.close_code = Some(close.code);
                    if let Some(why) = refusal(close.code) {
                        self.end(state, Disconnect::Refused(why));
                    }
                    state.unlogged_close = Some(close);
                }
                Step::Resume => {
                    state.sequence = None;
                    state.resumes += 1;
                    self.set_up(state, false);
                }
                Step::Read if state.empty_reads < MOST_EMPTY_READS => state.empty_reads += 1,
                Step::Read | Step::GiveUp => {
                    let cause = match state.close_code {
                        Some(code) => format!("close code {code}"),
                        None => "the session was lost".into(),
                    };
                    self.end(state, Disconnect::Lost(cause));
                }
            }
            is_resume || state.end.is_some()
        });
    }

    fn log_close(&self) {
        let mut close = None;
        self.state.send_if_modified(|state| {
            close = state.unlogged_close.take();
            false
        });
        if let Some(Close { code, reason }) = close {
            tracing::info!(shard = self.shard, code, reason, "Discord closed the gateway's socket");
        }
    }

    fn hear(&self, state: &mut State) {
        state.heard_at = Instant::now();
        state.empty_reads = 0;
        self.set_up(state, true);
        self.group.uptime.heard(self.shard);
    }

    fn set_up(&self, state: &mut State, is_up: bool) {
        if std::mem::replace(&mut state.is_up, is_up) != is_up {
            self.group.uptime.set_connected(self.shard, is_up);
            self.group.shards_up.send_modify(|up| if is_up { *up += 1 } else { *up -= 1 });
        }
    }

    /// Makes the runner log off and return: it cannot send anything after the close frame.
    fn end(&self, state: &mut State, end: Disconnect) {
        state.end.get_or_insert(end);
        self.set_up(state, false);
        self.messenger.shutdown_clean();
        self.messenger.websocket_message("".into());
    }

    /// Returns once the connection has ended. Until then it slows down resumes, which serenity
    /// would repeat at once and for ever, by holding the lock on `url`.
    async fn supervise(&self, url: &Mutex<String>) {
        let mut changes = self.state.subscribe();
        while changes.borrow_and_update().end.is_none() {
            self.log_close();
            let resumes = self.state.borrow().resumes;
            if resumes > 0 {
                let wait = retry::backoff_up_to(LONGEST_RECONNECT_WAIT, resumes);
                if resumes > 1 {
                    tracing::warn!(shard = self.shard, ?wait, "the gateway refused a resume");
                }
                let _held = url.lock().await;
                let mut ends = self.state.subscribe();
                timeout(wait, ends.wait_for(|state| state.end.is_some())).await.ok();
            }
            changes.changed().await.ok();
        }
    }

    /// Sends a heartbeat whenever the clocks or a long quiet call for one, until it is answered.
    async fn probe_until_silent(&self) {
        let heard_at = || self.state.borrow().heard_at;
        loop {
            tokio::select! {
                () = self.group.uptime.probe_wanted(self.shard) => {}
                () = sleep_until(heard_at() + PROBE_AFTER) => if heard_at().elapsed() < PROBE_AFTER {
                    continue;
                }
            }
            let asked_at = Instant::now();
            while heard_at() < asked_at {
                if asked_at.elapsed() >= PROBE_TIMEOUT {
                    self.state.send_if_modified(|state| {
                        self.set_up(state, false);
                        false
                    });
                    if heard_at().elapsed() >= LONGEST_SILENCE {
                        return;
                    }
                }
                if let Some(sequence) = self.state.borrow().sequence {
                    let heartbeat = json!({ "op": 1, "d": sequence });
                    self.messenger.websocket_message(heartbeat.to_string().into());
                }
                sleep(PROBE_SPACING).await;
            }
        }
    }
}

/// The close codes after which Discord says not to connect again.
fn refusal(code: u16) -> Option<Misconfigured> {
    let (cause, remedy) = match code {
        4004 => return Some(Misconfigured::token()),
        4010 => ("refused the shard", "Check shard_count and shard_ids"),
        4011 => ("needs more shards", "Raise shard_count, or unset it"),
        4012 => ("no longer takes this version of its gateway", "Upgrade the bot"),
        4013 | 4014 => ("refused the bot's intents", "Upgrade the bot"),
        _ => return None,
    };
    Some(Misconfigured(format!("Discord {cause} (close code {code}). {remedy}")))
}
