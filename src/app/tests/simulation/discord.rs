//! Discord and its people: what each message shows, and the requests on their way.

use super::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Gateway {
    Up,
    /// Nothing arrives, and nothing says so.
    Silent,
    Down,
}

/// A board as the players see it.
pub struct Message {
    pub shows: Arc<MatchRecord>,
    pub is_deleted: bool,
}

/// For how long a turn could be played by someone who knew that they must.
#[derive(Default, Debug)]
pub struct Chance {
    pub unbroken: Duration,
    pub longest: Duration,
    pub total: Duration,
}

pub struct InFlight {
    pub request: BoardRequest,
    /// The scheduler's task that waits for it. An answer to a person has none.
    pub task: Option<(oneshot::Sender<Delivery>, RunningTask)>,
    /// `None` once it has landed, or if it never will.
    pub lands_at: Option<Duration>,
    pub ends_at: Duration,
    /// What the bot will be told.
    pub reply: Option<Delivery>,
    pub is_reply_lost: bool,
}

pub struct Discord {
    pub rng: SmallRng,
    /// The true time, which the bot's clock need not follow.
    pub elapsed: Duration,
    pub turn: Duration,
    pub is_calm: bool,
    pub gateway: Gateway,
    pub locked: BTreeSet<ChannelId>,
    pub messages: BTreeMap<MessageId, Message>,
    pub requests: Vec<InFlight>,
    /// When each post was first made.
    pub posts: HashMap<String, Duration>,
    /// Who knows of a game: they have been pinged for it, or have pressed its board.
    pub aware: BTreeSet<(GameId, UserId)>,
    /// By game, and count of moves played.
    pub chances: BTreeMap<(GameId, usize), Chance>,
    /// The hosts who have blocked the person who joins open games.
    pub blockers: BTreeSet<UserId>,
    /// Each offer that was accepted, and each join that was blocked.
    pub manners: Vec<&'static str>,
}

impl Discord {
    pub fn new(seed: u64) -> Self {
        Self {
            rng: SmallRng::seed_from_u64(seed),
            elapsed: Duration::ZERO,
            turn: Duration::from_secs(if seed.is_multiple_of(2) { 4 } else { 960 }),
            is_calm: false,
            gateway: Gateway::Down,
            locked: BTreeSet::new(),
            messages: BTreeMap::new(),
            requests: Vec::new(),
            posts: HashMap::new(),
            aware: BTreeSet::new(),
            chances: BTreeMap::new(),
            blockers: BTreeSet::new(),
            manners: Vec::new(),
        }
    }

    pub fn step_length(&self) -> Duration {
        self.turn / STEPS_PER_TURN
    }

    pub fn is_unlucky(&mut self, odds: f64) -> bool {
        !self.is_calm && self.rng.random_bool(odds)
    }

    pub fn delay(&mut self) -> Duration {
        self.step_length() * if self.is_unlucky(0.2) { self.rng.random_range(1..12) } else { 0 }
    }

    pub fn send(
        &mut self,
        request: BoardRequest,
        task: Option<(oneshot::Sender<Delivery>, RunningTask)>,
    ) {
        let lands_at = self.elapsed + self.delay();
        let request = InFlight {
            request,
            task,
            lands_at: (!self.is_unlucky(0.08)).then_some(lands_at),
            ends_at: lands_at + self.delay(),
            reply: None,
            is_reply_lost: self.is_unlucky(0.08),
        };
        self.requests.push(request);
    }

    /// What Discord does with a request.
    pub fn land(&mut self, InFlight { request, task, .. }: &InFlight) -> Delivery {
        let BoardRequest { record, board, .. } = request;
        let is_answer = task.is_none();
        if self.locked.contains(&record.place.channel) && !is_answer {
            return Delivery::Locked;
        }
        let Some(target) = board.id else {
            let mut standing = self.messages.iter().filter(|(_, message)| !message.is_deleted);
            return match standing.find(|(_, message)| message.shows.id == record.id) {
                Some((&found, _)) if !is_answer => Delivery::Found(found),
                _ if !is_answer && (board.token.is_some() || record.state.end().is_some()) => {
                    Delivery::Gone
                }
                _ => {
                    let new = MessageId(id(self.messages.len() as u64 + 1));
                    self.messages.insert(new, Message { shows: record.clone(), is_deleted: false });
                    Delivery::Shown { message: Some(new), token: None }
                }
            };
        };
        match self.messages.get_mut(&target).unwrap() {
            message if message.is_deleted => Delivery::Gone,
            message if !request.kind.draws() => {
                Delivery::Present(Shows::Version(message.shows.state.version))
            }
            message => {
                message.shows = record.clone();
                Delivery::Shown { message: None, token: None }
            }
        }
    }

    /// Returns the requests that have ended.
    pub fn deliver(&mut self) -> Vec<InFlight> {
        let mut requests = std::mem::take(&mut self.requests);
        requests.sort_by_cached_key(|_| self.rng.random::<u8>());
        for request in &mut requests {
            if request.lands_at.take_if(|at| *at <= self.elapsed).is_some() {
                request.reply = Some(self.land(request)).filter(|_| !request.is_reply_lost);
            }
        }
        self.requests = requests.extract_if(.., |request| request.ends_at > self.elapsed).collect();
        requests
    }

    /// What Discord does with a post for these people.
    pub fn post(&mut self, job: &QueuedJob, told: Vec<(GameId, UserId)>) -> JobOutcome {
        if self.locked.contains(&job.place.channel) {
            return JobOutcome::Refused;
        } else if self.is_unlucky(0.4) {
            let after = Some(self.turn * self.rng.random_range(1..30));
            return JobOutcome::Retry { after, may_have_applied: false };
        }
        let first = *self.posts.entry(job.key.clone()).or_insert(self.elapsed);
        assert!(
            (self.elapsed - first).as_secs() < NONCE_SECONDS as u64,
            "{} was repeated",
            job.key
        );
        self.aware.extend(told);
        match self.is_unlucky(0.08) {
            true => JobOutcome::Retry { after: None, may_have_applied: true },
            false => JobOutcome::Posted(MessageId(id(u64::MAX))),
        }
    }

    /// Counts this time towards each turn that can be played through it.
    pub fn pass(&mut self, time: Duration, is_bot_running: bool) {
        self.elapsed += time;
        let is_playable = |message: &&Message| {
            let MatchRecord { id, state, place, .. } = &*message.shows;
            let knows =
                |user| state.terms.pairing_id.is_none() || self.aware.contains(&(*id, user));
            is_bot_running
                && self.gateway == Gateway::Up
                && !message.is_deleted
                && !self.locked.contains(&place.channel)
                && state.is_playing()
                && state.player(state.to_move()).user().is_some_and(knows)
        };
        let playable = self.messages.values().filter(is_playable);
        let turns = BTreeSet::from_iter(
            playable.map(|message| (message.shows.id, message.shows.state.game.history().len())),
        );
        turns.iter().for_each(|&turn| _ = self.chances.entry(turn).or_default());
        for (turn, chance) in &mut self.chances {
            let played = if turns.contains(turn) { time } else { Duration::ZERO };
            chance.unbroken =
                if turns.contains(turn) { chance.unbroken + time } else { Duration::ZERO };
            chance.longest = chance.longest.max(chance.unbroken);
            chance.total += played;
        }
    }
}
