//! Days of play in an instant: the test moves the wall clock, and steps the scheduler by hand.

mod exports;
mod invitations;
mod manners;
mod moving;
mod outbox;
mod pings;
mod puzzles;
mod simulation;
mod slow;
mod tournaments;
mod trouble;

use std::{
    collections::HashMap,
    future::pending,
    sync::{
        atomic::{AtomicI64, Ordering},
        mpsc,
    },
    time::Duration,
};

use rand::SeedableRng;
use tokio::sync::Notify;

use super::{scheduler::Task, *};
use crate::{
    ai::Level,
    model::{
        table::{BoardRequest, Delivery, Press, RequestKind, Shows},
        *,
    },
    rules::Variant,
    store::tests::id,
};

const ANN: UserId = UserId(id(71));
const BOB: UserId = UserId(id(72));
const GUILD: GuildId = GuildId(id(1));
const HERE: Place = Place { guild: Some(GUILD), channel: ChannelId(id(2)) };
const MONDAY: i64 = 20_808;
const HOUR: i64 = 3600;
const DAY: i64 = 24 * HOUR;
const NONCE_SECONDS: i64 = 180;
const ACCESS: Access = Access::EDIT
    .union(Access::READ)
    .union(Access::POST)
    .union(Access::REACT)
    .union(Access::ATTACH)
    .union(Access::CREATE_THREADS);
const SHARDS: Shards = Shards { ids: 0..=0, count: 1 };
const DEFAULTS: Defaults = Defaults {
    level: Level::Easy,
    language: None,
    games_per_channel: 1,
    turn_seconds: 4,
    invite_seconds: 4,
    think: Duration::ZERO,
    has_webhook: false,
    backup_dir: None,
};

impl App {
    pub async fn for_tests() -> Self {
        let store = Store::open("sqlite::memory:").await.unwrap();
        let rng = SmallRng::seed_from_u64(1);
        Self::open(store, DEFAULTS, SHARDS, Arc::new(system_time), rng).await.unwrap()
    }

    /// Does all that is due, one task at a time. Returns the jobs that `sends` does not want sent.
    async fn run_due(
        &self,
        transport: &impl Transport,
        sends: impl Fn(&Job) -> bool,
    ) -> Vec<QueuedJob> {
        let mut unsent = Vec::new();
        let mut tasks = Vec::new();
        for _ in 0..10_000 {
            match tasks.pop().or_else(|| self.scheduler.take_due()) {
                Some(Task::Job(job)) if !sends(&job.job) => unsent.push(*job),
                Some(task) => tasks.extend(self.scheduler.perform(task, transport).await),
                None => return unsent,
            }
        }
        panic!("the scheduler spins");
    }
}

/// While a blocking task runs, tokio does not skip ahead when we wait for SQLite's thread.
fn keep_time_still() -> mpsc::Sender<()> {
    let (keep, released) = mpsc::channel();
    tokio::task::spawn_blocking(move || released.recv());
    keep
}

fn challenge(by: UserId, place: Place, clock: Option<u32>) -> Challenge {
    Challenge {
        host_language: None,
        by,
        opponent: Opponent::Anyone,
        choice: Solo { variant: Variant::CLASSIC, level: None, mark: Mark::X, first: First::Me },
        clock,
        best_of: None,
        is_casual: false,
        place,
        access: ACCESS,
        language: Language::ENGLISH,
    }
}

fn plan(by: UserId, place: Place, turn_seconds: u32) -> TournamentPlan {
    TournamentPlan {
        by,
        terms: crate::model::tournament::TermsChange {
            variant: Some(Variant::CLASSIC),
            turn_seconds: Some(turn_seconds),
            ..Default::default()
        },
        place,
        access: ACCESS,
        language: Language::ENGLISH,
    }
}

/// The clock, the database and Discord, which outlive each process.
struct World {
    store: Store,
    clock: Arc<AtomicI64>,
    discord: Mutex<Discord>,
    _keeps_time_still: mpsc::Sender<()>,
}

#[derive(Default)]
struct Discord {
    /// Each job that posted a message. Its place in the list, from 1, is the message's id.
    posts: Vec<Job>,
    deleted: Vec<MessageId>,
    nonces: HashMap<String, (Time, MessageId)>,
    /// The answer to every request to a board, if it is not the usual one.
    boards_get: Option<Delivery>,
    /// The version that a fetch finds on a board, if that can be told.
    board_version: Option<u32>,
    /// The answer to every post, if it is not the usual one.
    posts_get: Option<JobOutcome>,
}

/// Dropping it is a kill.
struct Process<'a> {
    world: &'a World,
    app: App,
}

impl World {
    /// At noon on a Monday.
    async fn new() -> Self {
        Self {
            _keeps_time_still: keep_time_still(),
            store: Store::open("sqlite::memory:").await.unwrap(),
            clock: AtomicI64::new(Time::start_of_day(MONDAY).plus_seconds(12 * HOUR).0).into(),
            discord: Mutex::default(),
        }
    }

    fn discord(&self) -> MutexGuard<'_, Discord> {
        lock(&self.discord)
    }

    fn now(&self) -> Time {
        Time(self.clock.load(Ordering::Relaxed))
    }

    /// To a process that is running, this is a suspend.
    fn pass(&self, seconds: i64) {
        self.clock.fetch_add(seconds * 1000, Ordering::Relaxed);
    }

    async fn boot(&self) -> Process<'_> {
        let clock = self.clock.clone();
        let clock = Arc::new(move || Time(clock.load(Ordering::Relaxed)));
        let rng = SmallRng::seed_from_u64(1);
        let app = App::open(self.store.share(), DEFAULTS, SHARDS, clock, rng).await.unwrap();
        app.uptime.set_connected(0, true);
        Process { world: self, app }
    }

    /// A process that has done all that was due.
    async fn start(&self) -> Process<'_> {
        let process = self.boot().await;
        process.run_for(0).await;
        process
    }

    /// What Discord does with a job.
    fn take(&self, queued: QueuedJob) -> JobOutcome {
        let Discord { posts, deleted, nonces, posts_get, .. } = &mut *self.discord();
        deleted.extend(queued.message);
        if queued.message.is_some() || !queued.job.is_post() {
            return JobOutcome::Done;
        } else if let Some(outcome) = *posts_get {
            return outcome;
        }
        nonces.retain(|_, (at, _)| self.now() < at.plus_seconds(NONCE_SECONDS));
        let &mut (_, message) = nonces.entry(queued.key).or_insert_with(|| {
            posts.push(queued.job);
            (self.now(), MessageId(id(posts.len() as u64)))
        });
        JobOutcome::Posted(message)
    }

    fn pings(&self) -> Vec<(UserId, PingReason)> {
        let ping = |job: &Job| match *job {
            Job::Ping { user, reason, .. } => Some((user, reason)),
            _ => None,
        };
        self.discord().posts.iter().filter_map(ping).collect()
    }

    fn take_posts(&self) -> Vec<Job> {
        std::mem::take(&mut self.discord().posts)
    }

    async fn state(&self, key: GameKey) -> Match {
        self.store.game(key.game).await.unwrap().unwrap().0.state
    }
}

impl Transport for World {
    async fn send_board(&self, request: &mut BoardRequest) -> Delivery {
        let discord = self.discord();
        let found = discord.board_version.filter(|_| !request.kind.draws());
        let found = found.map(|version| Delivery::Present(Shows::Version(version)));
        discord.boards_get.clone().or(found).unwrap_or_else(|| usual_delivery(request))
    }

    async fn probe(&self, _: u16) {}

    async fn send_job(&self, job: QueuedJob) -> JobOutcome {
        self.take(job)
    }
}

/// Sends each job with a function.
struct Sender<F>(F);

impl<F, Sent> Transport for Sender<F>
where
    F: Fn(QueuedJob) -> Sent + Sync,
    Sent: Future<Output = JobOutcome> + Send,
{
    async fn send_board(&self, request: &mut BoardRequest) -> Delivery {
        usual_delivery(request)
    }

    async fn probe(&self, _: u16) {}

    async fn send_job(&self, job: QueuedJob) -> JobOutcome {
        self.0(job).await
    }
}

fn usual_delivery(request: &BoardRequest) -> Delivery {
    match request.kind {
        RequestKind::Fetch | RequestKind::Poll => Delivery::Present(Shows::Unknown),
        _ => Delivery::Shown { message: Some(MessageId(request.record.id.0)), token: None },
    }
}

impl Process<'_> {
    /// Stays up for this long, and does nothing.
    fn idle(&self, seconds: i64) {
        self.app.uptime.heard(0);
        self.world.pass(seconds);
        self.app.uptime.stay_up();
        self.app.uptime.heard(0);
    }

    /// Does all that is due but send the posts and start the pairings, which it returns.
    async fn wake(&self) -> Vec<QueuedJob> {
        self.idle(0);
        let sends = |job: &Job| !job.is_post() && !matches!(job, Job::StartPairing { .. });
        self.app.run_due(self.world, sends).await
    }

    async fn attempt(&self, job: QueuedJob, transport: &impl Transport) {
        self.app.scheduler.perform(Task::Job(job.into()), transport).await;
    }

    /// Stays up for this long, and then does all that is due.
    async fn run_for(&self, seconds: i64) {
        self.idle(seconds);
        self.app.run_due(self.world, |_| true).await;
        self.save().await;
    }

    /// Like `run_for`, a second at a time.
    async fn tick_for(&self, seconds: u32) {
        for _ in 0..seconds {
            self.run_for(1).await;
        }
    }

    /// Answers a command or a press with this board.
    fn show(&self, request: BoardRequest) {
        let delivery = usual_delivery(&request);
        self.app.games.report(request, delivery);
    }

    async fn save(&self) {
        self.app.games.save_boards(None).await.unwrap();
    }

    /// Is killed while it sends this job.
    async fn die_sending(self, job: QueuedJob, reaches_discord: bool) {
        let sent = Notify::new();
        let sender = Sender(|job| {
            if reaches_discord {
                self.world.take(job);
            }
            sent.notify_one();
            pending()
        });
        tokio::select! {
            () = self.attempt(job, &sender) => panic!("the job was not sent"),
            () = sent.notified() => {}
        }
    }

    /// Ann invites anyone to a game with this long for a move, which she is to start.
    async fn invite(&self, seconds: i64) -> GameKey {
        self.open(challenge(ANN, HERE, Some(seconds as u32))).await
    }

    async fn open(&self, challenge: Challenge) -> GameKey {
        let token = Token { secret: "".into(), issued: self.app.now() };
        let request = self.app.games.start(challenge, token).await.unwrap();
        let key = GameKey::of(&request.record);
        self.show(request);
        key
    }

    async fn press(&self, key: GameKey, by: UserId, event: Event) {
        let seen = self.world.state(key).await.version;
        let press =
            Press { by, message: MessageId(key.game.0), access: ACCESS, seen, language: None };
        self.show(self.app.games.press(key, event, press).await.unwrap());
        self.save().await;
    }

    async fn play(&self, key: GameKey, by: UserId, square: &str) {
        self.press(key, by, Event::Move { by, seen: None, mv: square.parse().unwrap() }).await;
    }

    async fn slow_game(&self) -> GameKey {
        self.duel(3 * DAY).await
    }

    /// Ann and Bob have just made a move each.
    async fn duel(&self, seconds: i64) -> GameKey {
        self.accept_and_open(self.invite(seconds).await).await
    }

    async fn accept_and_open(&self, key: GameKey) -> GameKey {
        self.press(key, BOB, Event::Accept { by: BOB }).await;
        self.play(key, ANN, "b2").await;
        self.play(key, BOB, "a1").await;
        key
    }
}
