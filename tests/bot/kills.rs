//! Kills at random moments, under duels, slow games, puzzles and tournaments at once.
//!
//! A kill cuts every player short, so each works out its next step from what Discord shows.

use std::cell::{Cell, RefCell};

use rand::{RngExt, SeedableRng, rngs::SmallRng};
use serde_json::json;

use crate::{
    puzzles::{Solution, puzzle_step, set_puzzle_channel, try_move},
    scene::*,
    slow::LOOK_AWAY,
    steps::*,
    tournaments::{PODIUM, SUMMONS},
};

/// One kind of event, held again and again, each time in a new place with new people.
#[derive(Default)]
struct Runs {
    finished: RefCell<Vec<Place>>,
    current: Cell<Option<Place>>,
    /// How far the current one is known to have got.
    progress: Cell<usize>,
}

impl Runs {
    fn place(&self, scene: &Scene) -> Place {
        self.current.set(self.current.get().or_else(|| Some(scene.channel())));
        self.current.get().unwrap()
    }

    fn finish(&self) {
        self.finished.borrow_mut().extend(self.current.take());
        self.progress.set(0);
    }
}

fn person(place: Place, number: usize) -> Person {
    Person::new(place.channel + 1 + number as u64)
}

#[derive(Default)]
struct Crowd {
    moves: Cell<usize>,
    slow_moves: Cell<usize>,
    slow_games: Runs,
    puzzles: Runs,
    tournaments: Runs,
}

impl Crowd {
    /// The answer must keep every mark that the board showed.
    async fn make_move(&self, scene: &Scene, board: &Message) {
        let after = move_on(scene, board).await;
        let old = board.marks();
        let new = after.marks();
        let is_kept = old.chars().zip(new.chars()).all(|(old, new)| old == '.' || old == new);
        // The next game of a series leaves this board no grid.
        let has_ended = labels(&after) == ["Review"];
        assert!(
            has_ended || is_kept && mark_count(&after) > mark_count(board),
            "{old} became {new}:\n{}",
            after.text
        );
        self.moves.update(|moves| moves + 1);
    }

    async fn play_quickly(&self, scene: &Scene, place: Place, is_duel: bool) {
        loop {
            let latest = scene
                .world()
                .public_messages(place)
                .into_iter()
                .rfind(|message| message.has_button("Join") || to_move(message).is_some());
            match latest {
                Some(open) if open.has_button("Join") => _ = scene.press(BOB, &open, "Join").await,
                Some(board) => self.make_move(scene, &board).await,
                None => _ = scene.slash(ANN, place, "tictactoe", json!({ "open": is_duel })).await,
            }
        }
    }

    /// Nobody moves before they are pinged.
    async fn play_slowly(&self, scene: &Scene) {
        loop {
            let place = self.slow_games.place(scene);
            let first = scene.world().public_messages(place).into_iter().next();
            let Some(board) = first else {
                let options = json!({ "open": true, "clock": "1d", "first": "me" });
                scene.slash(person(place, 0), place, "tictactoe", options).await;
                continue;
            };
            if board.has_button("Join") {
                scene.press(person(place, 1), &board, "Join").await;
            } else if let Some(mover) = to_move(&board) {
                let is_pinged = |world: &World| count_pings(world, mover) > mark_count(&board) / 2;
                scene.until("a ping", |world| is_pinged(world).then_some(())).await;
                self.make_move(scene, &board).await;
                self.slow_moves.update(|moves| moves + 1);
            } else {
                self.slow_games.finish();
            }
        }
    }

    async fn solve_puzzles(&self, scene: &Scene, solution: &Solution) {
        loop {
            let place = self.puzzles.place(scene);
            if scene.world().public_messages(place).is_empty() {
                set_puzzle_channel(scene, place).await;
            }
            let post = scene.message_number(place, 1).await;
            let solver = person(place, 0);
            let mut puzzle = scene.press(solver, &post, "Solve").await;
            loop {
                let (_, step) = puzzle_step(&puzzle);
                assert!(self.puzzles.progress.replace(step) <= step, "a puzzle's move was lost");
                let Some(&(_, mv)) = solution.moves.iter().find(|&&(at, _)| at == step) else {
                    break;
                };
                puzzle = try_move(scene, solver, &puzzle, mv).await;
                self.moves.update(|moves| moves + 1);
            }
            assert_has(&puzzle.text, "Solved!");
            scene.press(solver, &puzzle, "Share").await;
            self.puzzles.finish();
        }
    }

    /// Four players, and two rounds.
    async fn hold_tournaments(&self, scene: &Scene) {
        loop {
            let place = self.tournaments.place(scene);
            let progress = &self.tournaments.progress;
            if scene.world().public_messages(place).is_empty() {
                let options = json!({ "game": "classic", "clock": "10m" });
                scene.slash(ORGANISER, place, "tournament", options).await;
            }
            let card = until_post(scene, place, "Tournament:").await;
            while progress.get() < 4 {
                scene.press(person(place, progress.get()), &card, "Join").await;
                progress.update(|joined| joined + 1);
            }
            if card.has_button("Start") {
                scene.press(ORGANISER, &card, "Start").await;
            }
            let next = |world: &World| {
                let threads = world.threads(place).into_iter().map(|thread| thread.place);
                let mut summoned = threads.filter(|&at| !posts(world, at, SUMMONS).is_empty());
                let board = summoned.find_map(|thread| live_boards(world, thread).pop());
                board.map(Some).or(posts(world, place, PODIUM).pop().map(|_| None))
            };
            while let Some(board) = scene.until("a board or the podium", next).await {
                self.make_move(scene, &board).await;
            }
            self.tournaments.finish();
        }
    }

    /// How many slow moves, puzzles and tournaments there have been.
    fn finished(&self) -> [usize; 3] {
        let count = |runs: &Runs| runs.finished.borrow().len();
        [self.slow_moves.get(), count(&self.puzzles), count(&self.tournaments)]
    }

    fn assert_nothing_repeats(&self, world: &World) {
        for &place in self.slow_games.finished.borrow().iter().chain(&self.slow_games.current.get())
        {
            let Some(board) = world.public_messages(place).into_iter().next() else { continue };
            let pings = [0, 1].map(|number| count_pings(world, person(place, number)));
            // One more is for the move that is awaited, or for the game's end.
            let turns = mark_count(&board)..=mark_count(&board) + 1;
            assert!(
                turns.into_iter().any(|turns| pings == [turns.div_ceil(2), turns / 2]),
                "{pings:?}"
            );
        }
        for &place in self.puzzles.finished.borrow().iter() {
            let shared = posts(world, place, "🧩").len();
            assert!(shared <= 1 && posts(world, place, "Puzzle #").len() == 1 + shared);
        }
        for &place in self.tournaments.finished.borrow().iter() {
            let threads = world.threads(place);
            assert_eq!(threads.len(), 4, "a spare thread was made");
            let count = |part| -> usize {
                threads.iter().map(|thread| posts(world, thread.place, part).len()).sum()
            };
            assert_eq!([count(SUMMONS), count(" wins!"), count("```\n|")], [4, 8, 8]);
            assert_eq!(posts(world, place, PODIUM).len(), 1);
            // The last round's card may still have its forerunner beside it.
            assert!((1..=2).contains(&posts(world, place, "Tournament:").len()));
        }
    }
}

/// The kills go on past `least` until there has been one of each kind of event.
async fn survive_kills(least: usize) {
    let mut scene = Scene::new().await;
    let solution = Solution::of_today(&scene.launcher).await;
    let crowd = Crowd::default();
    let places = [(); 2].map(|()| scene.channel());
    let rng = &mut SmallRng::seed_from_u64(1);
    let mut kills = 0;
    while kills < least || crowd.finished().contains(&0) {
        assert!(kills < least + 200, "stuck at {:?}:\n{}", crowd.finished(), scene.bot.log());
        // Answers far outnumber the outbox's posts, so every other kill is aimed at those.
        let (kind, most) = [("", 100), ("POST /channels", 8)][kills % 2];
        let earlier = scene.world().requests.len();
        let goal = rng.random_range(0..most);
        let is_due = |world: &World| {
            world.requests[earlier..]
                .iter()
                .filter(|line| line.starts_with(kind))
                .nth(goal)
                .map(drop)
        };
        tokio::select! {
            () = crowd.play_quickly(&scene, places[0], true) => {}
            () = crowd.play_quickly(&scene, places[1], false) => {}
            () = crowd.play_slowly(&scene) => {}
            () = crowd.solve_puzzles(&scene, &solution) => {}
            () = crowd.hold_tournaments(&scene) => {}
            () = scene.until("enough play", is_due) => {}
        }
        scene.bot.kill().await;
        kills += 1;
        // The other times, the bot is the first to open the file that it left.
        if rng.random_bool(0.8) {
            scene.sql(&format!("{LOOK_AWAY}; UPDATE outbox SET due_at = 0 WHERE due_at > 0")).await;
            // A nonce would hide a post that is repeated although its fate was known.
            if scene.number("SELECT COUNT(unknown_since) FROM outbox").await == 0 {
                scene.world().nonces.clear();
            }
        }
        scene.bot = scene.launcher.start().await;
    }
    scene.bot.stop().await;
    crowd.assert_nothing_repeats(&scene.world());
    let finished =
        "SELECT COUNT(host_id) + COUNT(guest_id) FROM games WHERE state IN ('won', 'drawn')";
    let counted = scene.number("SELECT SUM(wins + draws + losses) FROM tallies").await;
    assert_eq!(counted, scene.number(finished).await);
    assert_eq!(
        scene.number("SELECT SUM(games) FROM ratings").await,
        scene.number("SELECT COUNT(rating) FROM results").await
    );
    let [slow_moves, puzzles, tournaments] = crowd.finished();
    let world = scene.world();
    println!(
        "{kills} kills, {} moves, {counted} results, {} pings, {slow_moves} slow moves, \
        {puzzles} daily posts, {tournaments} tournaments",
        crowd.moves.get(),
        world.pings.len(),
    );
}

#[tokio::test]
async fn a_few_kills_lose_no_shown_move_and_repeat_nothing() {
    within_a_day(async || survive_kills(5).await).await;
}

#[tokio::test]
#[ignore = "the long run"]
async fn a_thousand_kills_lose_no_shown_move_and_repeat_nothing() {
    within_a_day(async || survive_kills(1000).await).await;
}
