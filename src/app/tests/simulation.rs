//! Random schedules of duels, series and tournaments, quick and slow, with offers, takebacks and
//! blocks, under delayed and lost answers, rate limits, locked threads, outages, suspends, clock
//! steps and restarts.

use std::collections::{BTreeMap, BTreeSet};

use rand::{
    RngExt,
    seq::{IndexedRandom, IteratorRandom},
};

use super::*;
use crate::model::tournament::Event as CardEvent;

const SCHEDULES: u64 = 600;
const JOINER: UserId = UserId(id(9));
const STEPS_PER_TURN: u32 = 8;
/// A slow turn's deadline is not moved for less than a second, each time that it is looked at.
const SLOW_TOLERANCE: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, PartialEq)]
enum Gateway {
    Up,
    /// Nothing arrives, and nothing says so.
    Silent,
    Down,
}

/// A board as the players see it.
struct Message {
    shows: Arc<MatchRecord>,
    is_deleted: bool,
}

/// For how long a turn could be played by someone who knew that they must.
#[derive(Default, Debug)]
struct Chance {
    unbroken: Duration,
    longest: Duration,
    total: Duration,
}

struct Request {
    drawing: Drawing,
    is_answer: bool,
    /// `None` once it has landed, or if it never will.
    lands_at: Option<Duration>,
    ends_at: Duration,
    /// What the bot will be told.
    reply: Option<Delivery>,
    is_reply_lost: bool,
}

/// Discord and its people.
struct Outside {
    rng: SmallRng,
    /// The true time, which the bot's clock need not follow.
    elapsed: Duration,
    turn: Duration,
    is_calm: bool,
    gateway: Gateway,
    locked: BTreeSet<ChannelId>,
    messages: BTreeMap<MessageId, Message>,
    requests: Vec<Request>,
    /// When each post was first made.
    posts: HashMap<String, Duration>,
    /// Who knows of a game: they have been pinged for it, or have pressed its board.
    aware: BTreeSet<(GameId, UserId)>,
    /// By game, and count of moves played.
    chances: BTreeMap<(GameId, usize), Chance>,
    /// The hosts who have blocked the person who joins open games.
    blockers: BTreeSet<UserId>,
    /// Each offer that was accepted, and each join that was blocked.
    manners: Vec<&'static str>,
}

impl Outside {
    fn step_length(&self) -> Duration {
        self.turn / STEPS_PER_TURN
    }

    fn is_unlucky(&mut self, odds: f64) -> bool {
        !self.is_calm && self.rng.random_bool(odds)
    }

    fn delay(&mut self) -> Duration {
        self.step_length() * if self.is_unlucky(0.2) { self.rng.random_range(1..12) } else { 0 }
    }

    fn send(&mut self, drawing: Drawing, is_answer: bool) {
        let lands_at = self.elapsed + self.delay();
        let request = Request {
            drawing,
            is_answer,
            lands_at: (!self.is_unlucky(0.08)).then_some(lands_at),
            ends_at: lands_at + self.delay(),
            reply: None,
            is_reply_lost: self.is_unlucky(0.08),
        };
        self.requests.push(request);
    }

    /// What Discord does with a request.
    fn land(&mut self, Request { drawing, is_answer, .. }: &Request) -> Delivery {
        let Drawing { record, board, request, .. } = drawing;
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
            message if request.is_look => {
                Delivery::Present { version: Some(message.shows.state.version) }
            }
            message => {
                message.shows = record.clone();
                Delivery::Shown { message: None, token: None }
            }
        }
    }

    fn deliver(&mut self) {
        let mut requests = std::mem::take(&mut self.requests);
        requests.sort_by_cached_key(|_| self.rng.random::<u8>());
        for mut request in requests {
            if request.lands_at.take_if(|at| *at <= self.elapsed).is_some() {
                request.reply = Some(self.land(&request)).filter(|_| !request.is_reply_lost);
            }
            if request.ends_at > self.elapsed {
                self.requests.push(request);
            } else if let Some(delivery) = request.reply {
                request.drawing.finish(delivery);
            }
        }
    }

    /// What Discord does with a post for these people.
    fn post(&mut self, job: &QueuedJob, told: Vec<(GameId, UserId)>) -> JobOutcome {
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
    fn pass(&mut self, time: Duration, is_bot_running: bool) {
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

struct Run {
    app: App,
    clock: Arc<AtomicI64>,
    outside: Mutex<Outside>,
}

impl Transport for Run {
    async fn draw(&self, drawing: Drawing) {
        self.outside().send(drawing, false);
    }

    async fn send(&self, job: QueuedJob) -> JobOutcome {
        let told = match job.job {
            _ if job.message.is_some() => return JobOutcome::Done,
            Job::StartPairing { tournament, pairing } => {
                let seated = self.seat(PairingId { tournament, pairing }).await;
                return seated.map_or_else(JobOutcome::from, |()| JobOutcome::Done);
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
        self.outside().post(&job, told)
    }
}

impl Run {
    async fn boot(store: &Store, clock: Arc<AtomicI64>, mut outside: Outside) -> Self {
        let rng = SmallRng::seed_from_u64(outside.rng.random());
        let wall = clock.clone();
        let wall = Arc::new(move || Time(wall.load(Ordering::Relaxed)));
        outside.gateway = Gateway::Down;
        let app = App::open(store.share(), DEFAULTS, SHARDS, wall, rng).await.unwrap();
        Self { app, clock, outside: outside.into() }
    }

    fn outside(&self) -> MutexGuard<'_, Outside> {
        lock(&self.outside)
    }

    fn roll(&self, sides: u64) -> u64 {
        self.outside().rng.random_range(0..sides)
    }

    fn token(&self) -> Token {
        Token { secret: "".into(), issued: self.app.now() }
    }

    async fn seat(&self, pairing_id: PairingId) -> Result<()> {
        let Some((record, people)) = self.app.tournaments.unstarted_pairing(pairing_id).await?
        else {
            return Ok(());
        };
        let thread = (self.roll(3) > 0).then(|| ChannelId(id(100 + self.roll(1 << 40))));
        self.app.tournaments.start_pairing(&record, pairing_id.pairing, people, thread).await
    }

    fn pass(&self, time: Duration, is_bot_running: bool) {
        self.outside().pass(time, is_bot_running);
        self.clock.fetch_add(time.as_millis() as i64, Ordering::Relaxed);
    }

    /// Time passes with the bot running, and it does what is due.
    async fn step(&self, time: Duration) {
        let uptime = &self.app.uptime;
        let gateway = self.outside().gateway;
        self.outside().deliver();
        uptime.set_connected(0, gateway != Gateway::Down);
        self.pass(time, true);
        uptime.stay_up();
        if gateway == Gateway::Up {
            uptime.heard(0);
        }
        self.app.run_due(self, |_| true).await;
    }

    async fn invite(&self) -> Result<Option<Drawing>> {
        let by = UserId(id(1 + self.roll(3)));
        let place = Place { channel: ChannelId(by.0), ..HERE };
        let turn_seconds = self.outside().turn.as_secs() as u32;
        let mut challenge = challenge(by, place, Some(turn_seconds));
        challenge.choice.first = First::Random;
        challenge.is_casual = self.roll(2) == 0;
        if self.roll(4) == 0 {
            self.app.people.block(by, Some(JOINER)).await?;
            self.outside().blockers.insert(by);
        } else if self.outside().blockers.contains(&by) {
            self.app.people.unblock(by, Some(JOINER)).await?;
            self.outside().blockers.remove(&by);
        }
        match self.roll(8) {
            0 => challenge.opponent = Opponent::Computer,
            1 | 2 => challenge.best_of = Some(3),
            3 | 4 => {
                let tournaments = &self.app.tournaments;
                let opened = tournaments.open(plan(by, place, turn_seconds)).await?;
                let Some(TournamentRecord { id, .. }) = opened else { return Ok(None) };
                let joins = (0..2 + self.roll(3))
                    .map(|number| CardEvent::Join(UserId(super::id(20 + number))));
                for event in joins.chain([CardEvent::Start]).collect::<Vec<_>>() {
                    tournaments
                        .press(id, event, Actor { user: by, is_moderator: false }, None)
                        .await?;
                }
                return Ok(None);
            }
            _ => {}
        }
        self.app.games.start(challenge, self.token()).await.map(Some)
    }

    /// Someone presses a recent board, as they see it.
    async fn press(&self) -> Result<Option<Drawing>> {
        let (message, record, side, mv) = {
            let Outside { messages, locked, rng, .. } = &mut *self.outside();
            let usable = |(_, message): &(&MessageId, &Message)| {
                !message.is_deleted && !locked.contains(&message.shows.place.channel)
            };
            let Some((&id, message)) = messages.iter().rev().filter(usable).take(3).choose(rng)
            else {
                return Ok(None);
            };
            let state = &message.shows.state;
            let side =
                if state.is_playing() { state.to_move() } else { *Side::BOTH.choose(rng).unwrap() };
            (id, message.shows.clone(), side, state.game.legal_moves().choose(rng).copied())
        };
        let games = &self.app.games;
        let key = GameKey::of(&record);
        let state = &record.state;
        let by = state.player(side).user().unwrap_or(JOINER);
        let press = Press { by, message, access: ACCESS, seen: state.version, language: None };
        self.outside().aware.insert((record.id, by));
        let offer = [Offer::Draw, Offer::Takeback][self.roll(2) as usize];
        let odds = if state.offered_by(offer).is_some() { 1 } else { 2 };
        if state.is_playing() && state.forbids(offer).is_none() && self.roll(odds) == 0 {
            return self.press_offer(&record, press, offer).await.map(Some);
        }
        let event = match mv {
            _ if state.is_invitation() => return self.join(&record, press).await.map(Some),
            Some(mv) if state.is_playing() => Event::Move { by, seen: Some(state.version), mv },
            _ if self.roll(2) == 0 => {
                return games.rematch_by_reaction(key, by).await.map(|()| None);
            }
            _ => {
                return games
                    .rematch(key, press, NextGame::default(), self.token())
                    .await
                    .map(Some);
            }
        };
        games.press(key, event, press).await.map(Some)
    }

    async fn join(&self, shown: &MatchRecord, press: Press) -> Result<Drawing> {
        let key = GameKey::of(shown);
        let was_open = self.app.games.get(key).await?.0.state.is_invitation();
        let joined = self.app.games.press(key, Event::Accept { by: press.by }, press).await;
        let host = shown.state.player(Side::Host).user().unwrap();
        let is_blocked = was_open && self.outside().blockers.contains(&host);
        match joined {
            Err(Error::Refused(Refusal::Blocked)) if is_blocked => {
                self.outside().manners.push("block")
            }
            Err(error) => assert_ne!(error, Error::Refused(Refusal::Blocked)),
            Ok(_) => assert!(!is_blocked, "a blocked person joined"),
        }
        joined
    }

    /// Presses the button that makes this offer or, if the board shows one, accepts it.
    async fn press_offer(
        &self,
        shown: &MatchRecord,
        press: Press,
        offer: Offer,
    ) -> Result<Drawing> {
        let key = GameKey::of(shown);
        let sender = shown.state.offered_by(offer);
        let side = sender.map_or(Side::BOTH[self.roll(2) as usize], Side::other);
        let by = shown.state.player(side).user().unwrap();
        let seen = Some(press.seen);
        let event = match sender {
            Some(_) => Event::Agree { by, seen, offer },
            None => Event::Offer { by, seen, offer },
        };
        let before = self.app.games.get(key).await?.0.state;
        let drawing = self.app.games.press(key, event, Press { by, ..press }).await?;
        let after = &drawing.record.state;
        if after.turn != before.turn {
            assert!(sender.is_some(), "an offer began a turn");
            assert_eq!(shown.state.turn, before.turn, "a late press accepted an offer");
            assert_eq!(after.end() == Some(End::Agreed), offer == Offer::Draw);
            let outside = &mut *self.outside();
            outside.manners.push(if after.is_playing() { "takeback" } else { "draw" });
            // The turns that were taken back are played afresh.
            outside.chances.retain(|&(game, _), _| game != shown.id);
        }
        Ok(drawing)
    }

    async fn play(&self) {
        self.app.uptime.set_connected(0, true);
        self.app.uptime.heard(0);
        match if self.roll(7) == 0 { self.invite().await } else { self.press().await } {
            // Posting a board anew is tested apart.
            Ok(Some(drawing)) if !drawing.is_move => self.outside().send(drawing, true),
            Ok(_) => {}
            Err(Error::Storage) => self.outside().pass(Duration::ZERO, false),
            Err(error) => assert_ne!(error, Error::UnknownGame, "a shown game was lost"),
        }
        self.outside().deliver();
    }

    async fn mishap(self, store: &Store) -> Self {
        let Outside { turn, gateway, .. } = *self.outside();
        let board = {
            let Outside { messages, rng, .. } = &mut *self.outside();
            messages
                .iter()
                .rev()
                .take(4)
                .choose(rng)
                .map(|(&id, message)| (id, message.shows.place))
        };
        match (self.roll(9), board) {
            (0, _) if gateway == Gateway::Up => self.outside().gateway = Gateway::Silent,
            (1, _) => self.outside().gateway = Gateway::Down,
            (2, _) => store.run("PRAGMA query_only = true").await,
            (3, _) => {
                let step = (2 + self.roll(3 * turn.as_secs() + 300) as i64) * 1000;
                self.clock
                    .fetch_add(if self.roll(2) == 0 { step } else { -step }, Ordering::Relaxed);
            }
            (4, _) => self.pass(turn * 2, false),
            (5, Some((id, _))) => self.outside().messages.get_mut(&id).unwrap().is_deleted = true,
            (6, Some((_, place))) if gateway == Gateway::Up => {
                // A lock that comes and goes unheard of cannot be allowed for.
                store.run("PRAGMA query_only = false").await;
                self.outside().locked.insert(place.channel);
                self.app.games.thread_locked(place.channel).await.unwrap();
                self.app.games.save_boards(Time(i64::MAX)).await.unwrap();
            }
            _ => {
                let requests = std::mem::take(&mut self.outside().requests);
                for request in requests {
                    if request.lands_at.is_some() && self.roll(2) == 0 {
                        self.outside().land(&request);
                    }
                }
                self.pass(turn, false);
                return Self::boot(store, self.clock, self.outside.into_inner().unwrap()).await;
            }
        }
        self
    }

    async fn recover(&self, store: &Store) {
        store.run("PRAGMA query_only = false").await;
        let gateway = self.outside().gateway;
        // A silent connection is replaced.
        self.outside().gateway =
            if gateway == Gateway::Silent { Gateway::Down } else { Gateway::Up };
        if gateway == Gateway::Up {
            let locked = std::mem::take(&mut self.outside().locked);
            for channel in locked {
                self.app.games.thread_opened(channel).await.unwrap();
            }
        }
    }

    /// Returns the kind of each game that was lost on time.
    async fn check(&self, store: &Store) -> Vec<&'static str> {
        let messages = std::mem::take(&mut self.outside().messages);
        let chances = std::mem::take(&mut self.outside().chances);
        let mut results = 0;
        let mut timeouts = Vec::new();
        for game in BTreeSet::from_iter(messages.values().map(|message| message.shows.id)) {
            let (record, board) = store.game(game).await.unwrap().unwrap();
            let state = record.state;
            if let Some(message) =
                board.id.map(|id| &messages[&id]).filter(|message| !message.is_deleted)
            {
                assert_eq!(
                    message.shows.state.turn, state.turn,
                    "{state:?} shows as {:?}",
                    message.shows
                );
            }
            if matches!(state.end(), Some(End::TimedOut(_) | End::Forfeited(_) | End::Missed(_))) {
                let chance = chances.get(&(game, state.game.history().len()));
                let had = chance.map_or(Duration::ZERO, |chance| match state.terms.is_slow() {
                    true => chance.total + SLOW_TOLERANCE,
                    false => chance.longest,
                });
                assert!(had >= state.allowance(), "lost on time with {chance:?}: {state:?}");
                timeouts.push(kind(&state));
            }
            if state.end().is_some_and(End::has_result) {
                results += state.players.iter().filter_map(|player| player.user()).count() as u32;
            }
        }
        assert_eq!(store.count("results").await, results);
        assert_eq!(store.total("wins + draws + losses", "tallies").await, results);
        timeouts
    }
}

fn kind(state: &Match) -> &'static str {
    match (state.terms.is_slow(), state.terms.pairing_id, state.terms.best_of) {
        (false, Some(_), _) => "quick pairing",
        (false, _, Some(_)) => "quick series",
        (false, ..) => "quick duel",
        (true, Some(_), _) => "slow pairing",
        (true, _, Some(_)) => "slow series",
        (true, ..) => "slow duel",
    }
}

async fn run(store: &Store, seed: u64) -> Vec<&'static str> {
    let outside = Outside {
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
    };
    let step = outside.step_length();
    let mut run = Run::boot(store, Arc::new(AtomicI64::new(1 << 41)), outside).await;
    for _ in 0..80 {
        let gateway = run.outside().gateway;
        match run.roll(100) {
            0..6 => run = run.mishap(store).await,
            6..18 => run.recover(store).await,
            18..64 if gateway == Gateway::Up => run.play().await,
            _ => {}
        }
        // Now and then, long enough for the first turn of a quick pairing.
        run.step(if run.roll(12) == 0 { step.max(Duration::from_secs(45)) } else { step }).await;
    }
    run.outside().is_calm = true;
    for steps in 0.. {
        let unfinished = "(SELECT id FROM games WHERE ended_at IS NULL UNION ALL SELECT id FROM tournaments WHERE stage = 'running') AS open";
        if steps < 3 {
            run.recover(store).await;
        } else if run.app.games.is_empty() && store.count(unfinished).await == 0 {
            break;
        }
        assert!(steps < 300, "a game or a tournament never ends");
        // Ever longer, so that invitations of a day lapse too.
        run.step(step * (1 + steps * steps / 16)).await;
    }
    let mut seen = run.check(store).await;
    seen.append(&mut run.outside().manners);
    let tables =
        "games results tallies ratings blocks tournaments entrants outbox heartbeats outages";
    for table in tables.split(' ') {
        store.run(&format!("DELETE FROM {table}")).await;
    }
    seen
}

#[tokio::test(start_paused = true)]
async fn boards_end_true_nobody_loses_an_unseen_turn_and_results_count_once() {
    let _still = keep_time_still();
    let store = Store::open("sqlite::memory:").await.unwrap();
    let mut seen = BTreeMap::<_, u64>::new();
    for seed in 0..SCHEDULES {
        println!("seed {seed}");
        for kind in run(&store, seed).await {
            *seen.entry(kind).or_default() += 1;
        }
    }
    let is_tried = |count: &u64| *count > SCHEDULES / 50;
    assert!(seen.len() == 9 && seen.values().all(is_tried), "too few of a kind: {seen:?}");
}
