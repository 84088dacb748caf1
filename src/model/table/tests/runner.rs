//! Plays the parts of the scheduler, the database and Discord for one table, on a clock that jumps.

use std::{sync::Arc, time::Duration};

use super::*;
use crate::model::table::*;

const START: Time = Time(1_800_000_000_000);
const MOST_TASKS: usize = 2000;

struct Runner {
    now: Time,
    /// How far the bot's clock has been set back.
    set_back: i64,
    table: Table,
    stored: (MatchRecord, BoardMessage),
    /// The id and version of the newest message, unless it has been deleted.
    message: Option<(MessageId, u32)>,
    messages_posted: u64,
    refusal: Option<Delivery>,
    holds_next: bool,
    held: Option<BoardRequest>,
    shard: ShardState,
    is_silent: bool,
    down_since: Option<Time>,
    /// The start and end of each.
    outages: Vec<(Time, Time)>,
    holds_pings: bool,
    log: Vec<(i64, Vec<String>)>,
}

pub fn run(setup: Setup, script: &[(i64, Step)]) -> Vec<String> {
    let mut runner = Runner::new(setup);
    let ends_early = matches!(script.last(), Some((_, Stop)));
    for (second, step) in script {
        runner.run_until(*second);
        runner.take(step.clone());
    }
    if !ends_early {
        runner.run_until(30 * DAY);
    }
    let lines = Vec::from_iter(runner.log.into_iter().map(|(second, mut done)| {
        let is_busy = done.iter().any(|what| what != "idle");
        done.retain(|what| what != "idle" || !is_busy);
        done.dedup_by(|one, next| one == next && one != "edit");
        (time(second), done.join(", "))
    }));
    let describe = |same: &[(String, String)]| match same {
        [(first, what), .., (last, _)] => format!("{first} to {last}: {what} x{}", same.len()),
        _ => format!("{}: {}", same[0].0, same[0].1),
    };
    lines.chunk_by(|one, next| one.1 == next.1).map(describe).collect()
}

/// As in `1d2h`, from the game's start.
fn time(seconds: i64) -> String {
    let parts = [(seconds / DAY, "d"), (seconds % DAY / HOUR, "h")];
    let parts = parts.into_iter().chain([(seconds % HOUR / MINUTE, "m"), (seconds % MINUTE, "s")]);
    let text: String =
        parts.filter(|part| part.0 > 0).map(|(n, unit)| format!("{n}{unit}")).collect();
    if text.is_empty() { "0s".into() } else { text }
}

fn name(user: UserId) -> &'static str {
    if user == ANN { "Ann" } else { "Bob" }
}

fn record(setup: Setup) -> MatchRecord {
    let mut state = MatchData::clone(&Match::new(setup.terms, ANN, setup.guest, true, START));
    state.score_before.draws = setup.games_before;
    let mut state = Match::from(state);
    if let Some(moves) = setup.moves {
        let mut data = MatchData::clone(&state.resumed(START));
        moves.split_whitespace().for_each(|mv| data.game.play(mv.parse().unwrap()).unwrap());
        state = data.into();
    }
    let record =
        MatchRecord::new(GameId::new(START, 0), state, Place::NOWHERE, BoardStyle::default());
    if record.state.opens_pairing() { record.with_first_pings() } else { record }
}

impl Runner {
    fn new(setup: Setup) -> Self {
        let record = record(setup);
        let board = BoardMessage { access: setup.access, ..BoardMessage::default() };
        Self {
            now: START,
            set_back: 0,
            table: Table::new(record.clone(), board.clone(), START),
            stored: (record, board),
            message: None,
            messages_posted: 0,
            refusal: None,
            holds_next: false,
            held: None,
            shard: ShardState {
                up_since: Some(START),
                heard_at: Some(START),
                downtime: Duration::ZERO,
            },
            is_silent: false,
            down_since: None,
            outages: Vec::new(),
            holds_pings: false,
            log: Vec::new(),
        }
    }

    fn second_of(&self, time: Time) -> i64 {
        time.plus_seconds(self.set_back).since(START).as_secs() as i64
    }

    fn log(&mut self, what: impl Into<String>) {
        let second = self.second_of(self.now);
        if self.log.last().is_none_or(|line| line.0 != second) {
            self.log.push((second, Vec::new()));
        }
        self.log.last_mut().unwrap().1.push(what.into());
    }

    /// Does all that is due before this second. Of what is due together, a tick comes first.
    fn run_until(&mut self, second: i64) {
        let end = START.plus_seconds(second - self.set_back);
        for _ in 0..MOST_TASKS {
            let request = self.table.next_request();
            let due = [self.table.next_wake(), request.map(|(at, _)| at), self.table.next_save()];
            let Some(next) = due.into_iter().flatten().min().filter(|&at| at.max(self.now) < end)
            else {
                self.now = end;
                return;
            };
            self.now = self.now.max(next);
            match due.map(|at| at.is_some_and(|at| at <= self.now)) {
                [true, ..] => self.tick(),
                [_, true, _] => {
                    self.command(Command::PrepareDraw);
                    self.send(request.unwrap().1);
                }
                _ => {
                    self.stored.1 = self.table.begin_save(self.now);
                    self.tell(News::BoardSaved(self.stored.1.clone()));
                }
            }
        }
        panic!("the table spins: {:?}", self.log.last());
    }

    fn take(&mut self, step: Step) {
        match step {
            Play(square) => {
                let state = &self.table.record().state;
                let by = state.player(state.to_move()).user().unwrap();
                let seen = self.message.map(|(_, version)| version);
                self.press(by, Event::Move { by, seen, mv: square.parse().unwrap() });
            }
            Button(event) => self.press(event.ender().unwrap_or(ANN), event),
            Slash(event) => self.command(Command::Act(event, None)),
            Repost => {
                self.command(Command::PrepareDraw);
                let version = self.table.record().state.version;
                let message = self.post(version);
                self.command(Command::MoveBoard { message, token: None, version });
            }
            Refuse(delivery) => self.refusal = Some(delivery),
            Recover => self.refusal = None,
            Hold => self.holds_next = true,
            Release => {
                let request = self.held.take().unwrap();
                self.land(request);
            }
            DeleteBoard => self.message = None,
            DeleteChannel => self.tell(News::ChannelDeleted),
            LockThread => {
                self.refusal = Some(Delivery::Locked);
                self.tell(News::ThreadLocked);
            }
            OpenThread => {
                self.refusal = None;
                self.tell(News::ThreadOpened);
            }
            LoseMove => self.message.as_mut().unwrap().1 += 1,
            Down => {
                self.down_since = Some(self.now);
                self.shard.up_since = None;
            }
            Silent => self.is_silent = true,
            Up => {
                self.outages.extend(self.down_since.take().map(|since| (since, self.now)));
                self.is_silent = false;
                self.shard.up_since.get_or_insert(self.now);
                self.hear();
            }
            Reload => {
                self.table = Table::restored(self.stored.0.clone(), self.stored.1.clone(), self.now)
            }
            Doubt => self.tell(News::CommitInDoubt),
            SetClockBack(seconds) => {
                self.set_back += seconds;
                self.now = self.now.plus_seconds(-seconds);
                self.shard.up_since = Some(self.now);
                self.shard.heard_at = Some(self.now);
                self.tell(News::ClockWentBack);
            }
            HoldPings => self.holds_pings = true,
            DeliverPing(user) => self.command(Command::StartClock(user)),
            Stop => {}
        }
    }

    fn hear(&mut self) {
        self.shard.heard_at = Some(self.now);
        if self.table.awaits_shard() {
            self.tell(News::WakeAt(self.now));
        }
    }

    fn tell(&mut self, news: News) {
        self.table.note(news, self.now);
    }

    fn tick(&mut self) {
        let record = self.table.record();
        let mut shard = self.shard;
        if record.state.terms.is_slow() {
            let uncounted = self.outages.iter().filter(|outage| outage.1 > record.clock_from);
            shard.downtime =
                uncounted.map(|&(start, end)| end.since(start.max(record.clock_from))).sum();
        }
        self.log("idle");
        match self.table.tick(shard, self.now).unwrap() {
            Tick::Nothing => {}
            Tick::Probe => {
                self.log("probe");
                if !self.is_silent {
                    self.hear();
                }
            }
            Tick::Fetch(request) => self.dispatch(request),
            Tick::Commit(change) => self.commit(*change),
        }
    }

    fn press(&mut self, by: UserId, event: Event) {
        let (message, seen) = self.message.unwrap();
        let access = self.table.access();
        self.hear();
        self.command(Command::Press(Press { by, message, access, seen, language: None }));
        self.command(Command::Act(event, None));
        self.send(RequestKind::Draw);
    }

    fn command(&mut self, command: Command) {
        match self.table.decide(command, self.now) {
            Err(refusal) => self.log(format!("{refusal:?}")),
            Ok(Decision::Nothing) => {}
            Ok(Decision::Think(mut state)) => {
                let mv = state.game.legal_moves()[0];
                state.apply(Event::ComputerMove(mv), self.now).unwrap();
                self.commit(*self.table.after_reply(*state, self.now));
            }
            Ok(Decision::Commit(change)) => self.commit(*change),
        }
    }

    fn commit(&mut self, Change { record, board, has_new_message, jobs }: Change) {
        let before = self.table.record().state.clone();
        let after = &record.state;
        match (after.end(), after.deadline()) {
            (Some(end), _) if before.end() != Some(end) => self.log(format!("{end:?}")),
            (_, Some(at)) if before.deadline() != Some(at) => {
                self.log(format!("deadline {}", time(self.second_of(at))))
            }
            _ => {}
        }
        self.stored = (record.clone(), board.clone());
        self.tell(News::Committed(Arc::new(record), has_new_message.then_some(board)));
        jobs.into_iter().for_each(|job| self.queue(job));
    }

    fn queue(&mut self, change: JobChange) {
        let (text, pinged) = match change {
            JobChange::Withdraw { user, .. } => (format!("unping {}", name(user)), None),
            JobChange::Add { job, .. } => match job {
                Job::Ping { user, reason, .. } => {
                    (format!("ping {} {reason:?}", name(user)), Some(Some(user)))
                }
                Job::PingPairing { .. } => ("ping both".into(), Some(None)),
                Job::Ended { user, .. } => (format!("ping {} Ended", name(user)), None),
                Job::Redirect { message, .. } => (format!("redirect #{message}"), None),
                Job::BoardDeleted { .. } => ("tell channel".into(), None),
                Job::Advance { .. } => ("advance".into(), None),
                other => (format!("{other:?}"), None),
            },
        };
        self.log(text);
        if let Some(user) = pinged.filter(|_| !self.holds_pings) {
            self.command(Command::StartClock(user));
        }
    }

    fn send(&mut self, kind: RequestKind) {
        let request = self.table.begin_request(kind, self.now);
        self.dispatch(request);
    }

    fn dispatch(&mut self, request: BoardRequest) {
        if std::mem::take(&mut self.holds_next) {
            self.log("held");
            self.held = Some(request);
        } else {
            self.land(request);
        }
    }

    fn post(&mut self, version: u32) -> MessageId {
        self.messages_posted += 1;
        let message = MessageId(NonZeroU64::new(self.messages_posted).unwrap());
        self.message = Some((message, version));
        self.log(format!("post #{message}"));
        message
    }

    fn land(&mut self, request: BoardRequest) {
        let target = request.board.id;
        let version = request.record.state.version;
        let method = match target {
            None => "post",
            Some(_) if request.kind == RequestKind::Fetch => "fetch",
            Some(_) if request.kind == RequestKind::Poll => "poll",
            Some(_) => "edit",
        };
        let exists = self.message.is_some_and(|(id, _)| Some(id) == target);
        let refusal =
            self.refusal.clone().or((target.is_some() && !exists).then_some(Delivery::Gone));
        let delivery = match refusal {
            Some(Delivery::Failed { retry_after }) => {
                self.log(format!("{method} failed"));
                Delivery::Failed { retry_after }
            }
            Some(refusal) => {
                self.log(format!("{method} {refusal:?}"));
                refusal
            }
            None if target.is_none() => {
                Delivery::Shown { message: Some(self.post(version)), token: None }
            }
            None if !request.kind.draws() => {
                self.log(method);
                Delivery::Present(Shows::Version(self.message.unwrap().1))
            }
            None => {
                self.log(method);
                self.message = target.map(|id| (id, version));
                Delivery::Shown { message: None, token: None }
            }
        };
        self.tell(News::Answered(request, delivery));
    }
}
