//! One process of the bot, whose scheduler is stepped by hand.

use super::*;

/// It returns the tasks that follow from it.
pub type RunningTask = BoxFuture<'static, Vec<Task>>;

pub struct Bot {
    pub app: App,
    pub clock: Arc<AtomicI64>,
    pub discord: Arc<Mutex<Discord>>,
    /// The request that the running task has begun to wait for.
    sent: watch::Sender<Option<(BoardRequest, oneshot::Sender<Delivery>)>>,
}

impl Transport for Bot {
    async fn send_board(&self, request: &mut BoardRequest) -> Delivery {
        let (reply, delivery) = oneshot::channel();
        self.sent.send_replace(Some((request.clone(), reply)));
        delivery.await.unwrap()
    }

    async fn probe(&self, _: u16) {}

    async fn send_job(&self, job: QueuedJob) -> JobOutcome {
        let told = match job.job {
            _ if job.message.is_some() => return JobOutcome::Done,
            Job::StartPairing { tournament, pairing } => {
                let started = self.start_pairing(PairingId { tournament, pairing }).await;
                return started.map_or_else(JobOutcome::from, |()| JobOutcome::Done);
            }
            Job::PingPairing { game } => {
                let (record, _) = self.app.deps.store.game(game).await.unwrap().unwrap();
                record
                    .state
                    .players
                    .iter()
                    .filter_map(|player| Some((game, player.user()?)))
                    .collect()
            }
            _ if job.job.is_post() => job.job.addressee().into_iter().collect(),
            _ => return JobOutcome::Done,
        };
        self.discord().post(&job, told)
    }
}

impl Bot {
    pub async fn boot(
        store: &Store,
        clock: Arc<AtomicI64>,
        discord: Arc<Mutex<Discord>>,
    ) -> Arc<Self> {
        let rng = SmallRng::seed_from_u64(lock(&discord).rng.random());
        let wall = clock.clone();
        let wall = Arc::new(move || Time(wall.load(Ordering::Relaxed)));
        lock(&discord).gateway = Gateway::Down;
        let app = App::open(store.share(), DEFAULTS, SHARDS, wall, rng).await.unwrap();
        Self { app, clock, discord, sent: watch::Sender::new(None) }.into()
    }

    pub fn discord(&self) -> MutexGuard<'_, Discord> {
        lock(&self.discord)
    }

    pub fn roll(&self, sides: u64) -> u64 {
        self.discord().rng.random_range(0..sides)
    }

    pub fn token(&self) -> Token {
        Token { secret: "".into(), issued: self.app.now() }
    }

    pub async fn start_pairing(&self, pairing_id: PairingId) -> Result<()> {
        let Some((record, people)) = self.app.tournaments.unstarted_pairing(pairing_id).await?
        else {
            return Ok(());
        };
        let thread = (self.roll(3) > 0).then(|| ChannelId(id(100 + self.roll(1 << 40))));
        self.app.tournaments.start_pairing(&record, pairing_id.pairing, people, thread).await
    }

    pub fn pass(&self, time: Duration, is_bot_running: bool) {
        self.discord().pass(time, is_bot_running);
        self.clock.fetch_add(time.as_millis() as i64, Ordering::Relaxed);
    }

    /// Time passes with the bot running, and it does what is due.
    pub async fn step(self: &Arc<Self>, time: Duration) {
        let uptime = &self.app.uptime;
        let gateway = self.discord().gateway;
        self.deliver().await;
        uptime.set_connected(0, gateway != Gateway::Down);
        self.pass(time, true);
        uptime.stay_up();
        if gateway == Gateway::Up {
            uptime.heard(0);
        }
        let mut tasks = Vec::new();
        for _ in 0..10_000 {
            let Some(task) = tasks.pop().or_else(|| self.app.scheduler.take_due()) else { return };
            let bot = self.clone();
            let task = async move { bot.app.scheduler.perform(task, &*bot).await };
            tasks.extend(self.drive(Box::pin(task)).await);
        }
        panic!("the scheduler spins");
    }

    /// Runs a task until it ends, or waits for a request to a board.
    async fn drive(&self, mut task: RunningTask) -> Vec<Task> {
        let mut sent = self.sent.subscribe();
        tokio::select! {
            tasks = &mut task => return tasks,
            _ = sent.changed() => {}
        }
        let (request, reply) = self.sent.send_replace(None).unwrap();
        self.discord().send(request, Some((reply, task)));
        Vec::new()
    }

    /// Tells the bot of each request that has ended.
    pub async fn deliver(&self) {
        let ended = self.discord().deliver();
        for InFlight { request, task, reply, .. } in ended {
            let delivery = reply.unwrap_or(Delivery::FAILED);
            match task {
                Some((reply, task)) => {
                    reply.send(delivery).unwrap();
                    self.drive(task).await;
                }
                None => self.app.games.report(request, delivery),
            }
        }
    }
}
