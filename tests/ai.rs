//! The computer against known right answers.

use std::{collections::HashMap, collections::HashSet, time::Duration};

use rand::{RngExt, SeedableRng, rngs::SmallRng, seq::IndexedRandom};
use tictactoe_bot::{
    ai::{self, Level, Value},
    rules::{Game, Move, Outcome, Seat, Variant},
};

/// So long that no result depends on the machine's speed.
const AMPLE: Duration = Duration::from_secs(600);

fn after(game: &Game, mv: Move) -> Game {
    let mut next = game.clone();
    next.play(mv).unwrap();
    next
}

/// Who holds each square of a classic board, in keypad order.
fn cells(game: &Game) -> [Option<Seat>; 9] {
    let mut cells = [None; 9];
    game.history().iter().for_each(|&(seat, mv)| cells[cell(mv)] = Some(seat));
    cells
}

fn cell(mv: Move) -> usize {
    usize::from(mv.square.row() * 3 + mv.square.column())
}

fn open_positions() -> Vec<Game> {
    let mut open = HashMap::new();
    let mut waiting = vec![Variant::CLASSIC.start()];
    while let Some(game) = waiting.pop() {
        if game.outcome().is_none() && open.insert(cells(&game), game.clone()).is_none() {
            waiting.extend(game.legal_moves().into_iter().map(|mv| after(&game, mv)));
        }
    }
    open.into_values().collect()
}

/// Every move that `level` makes here, over many seeds.
fn choices(game: &Game, level: Level, seeds: u64) -> HashSet<Move> {
    (0..seeds).map(|seed| ai::choose(game, level, AMPLE, seed).unwrap()).collect()
}

#[test]
fn medium_follows_the_five_steps_in_all_4520_open_positions() {
    const LINES: [[usize; 3]; 8] =
        [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];
    let positions = open_positions();
    assert_eq!(positions.len(), 4520);
    for game in positions {
        let cells = cells(&game);
        let completes = |at: usize, seat| {
            LINES.iter().any(|line| {
                line.contains(&at) && line.iter().all(|&n| n == at || cells[n] == Some(seat))
            })
        };
        let steps: [&dyn Fn(usize) -> bool; 5] = [
            &|at| completes(at, game.turn()),
            &|at| completes(at, game.turn().other()),
            &|at| [0, 2, 6, 8].contains(&at),
            &|at| at == 4,
            &|at| at % 2 == 1,
        ];
        let allowed = |step: &dyn Fn(usize) -> bool| -> HashSet<Move> {
            game.legal_moves().into_iter().filter(|&mv| step(cell(mv))).collect()
        };
        let (step, expected) = steps
            .into_iter()
            .map(allowed)
            .enumerate()
            .find(|(_, moves)| !moves.is_empty())
            .unwrap();
        let chosen = choices(&game, Level::Medium, 40);
        assert!(chosen.is_subset(&expected), "after {}", game.notation());
        // Any win or block will do, but corners and sides must be taken at random.
        assert!(step < 2 || chosen == expected, "after {}", game.notation());
    }
}

/// The expert's chance of winning against a random opponent. Panics if any line is lost.
fn winning_chance(game: &Game, expert: Seat, known: &mut HashMap<[Option<Seat>; 9], f64>) -> f64 {
    if let Some(outcome) = game.outcome() {
        assert_ne!(outcome, Outcome::Won(expert.other()), "lost {}", game.notation());
        return f64::from(outcome == Outcome::Won(expert));
    }
    if let Some(&chance) = known.get(&cells(game)) {
        return chance;
    }
    let moves: Vec<_> = match game.turn() == expert {
        true => choices(game, Level::Expert, 40).into_iter().collect(),
        false => game.legal_moves(),
    };
    let total: f64 = moves.iter().map(|&mv| winning_chance(&after(game, mv), expert, known)).sum();
    known.insert(cells(game), total / moves.len() as f64);
    total / moves.len() as f64
}

#[test]
fn expert_loses_no_line_and_sets_the_best_traps() {
    for (seat, limit) in [(Seat::First, 191.0 / 192.0), (Seat::Second, 866.0 / 945.0)] {
        let chance = winning_chance(&Variant::CLASSIC.start(), seat, &mut HashMap::new());
        assert!((chance - limit).abs() < 1e-9, "{seat:?} wins {chance}");
    }
}

#[test]
fn expert_takes_a_win_in_one() {
    for game in open_positions() {
        let wins = |mv| after(&game, mv).outcome() == Some(Outcome::Won(game.turn()));
        if game.legal_moves().into_iter().any(wins) {
            assert!(choices(&game, Level::Expert, 4).into_iter().all(wins), "{}", game.notation());
        }
    }
}

#[test]
fn expert_wins_vanishing_in_13_plies_whatever_the_defence() {
    fn longest(game: &Game) -> usize {
        let moves = match (game.outcome(), game.turn()) {
            (Some(outcome), _) => {
                assert_eq!(outcome, Outcome::Won(Seat::First));
                return game.history().len();
            }
            (None, Seat::First) => Vec::from_iter(choices(game, Level::Expert, 1)),
            (None, Seat::Second) => game.legal_moves(),
        };
        moves.into_iter().map(|mv| longest(&after(game, mv))).max().unwrap()
    }
    assert_eq!(longest(&Variant::by_id("vanishing").unwrap().start()), 13);
}

#[test]
fn expert_solves_every_listed_position() {
    let mut checked = 0;
    for row in include_str!("data/positions.tsv").lines().skip(1) {
        let [variant, moves, value, best] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let game = Variant::by_id(variant).unwrap().replay(moves).unwrap();
        let promised =
            !matches!((variant, game.history().len()), ("sos5", ..6) | ("ultimate", ..50));
        let think = if promised { AMPLE } else { Duration::from_millis(20) };
        let (mv, found) = ai::analyze(&game, Level::Expert, think, checked).unwrap();
        if !promised && found == Value::Unknown {
            continue;
        }
        assert_eq!(found.to_string(), value, "{row}");
        assert!(best.split(' ').any(|listed| listed == mv.to_string()), "{mv} in {row}");
        checked += 1;
    }
    assert!(checked > 1630, "{checked}");
}

#[test]
fn every_level_plays_every_game_to_its_end() {
    for variant in Variant::all() {
        for level in Level::all() {
            let mut game = variant.start();
            while let Some(mv) = ai::choose(&game, level, Duration::ZERO, 3) {
                game.play(mv).unwrap();
            }
            assert!(game.outcome().is_some(), "{variant:?} {level:?}");
        }
    }
}

fn connect4(moves: &str) -> Game {
    Variant::by_id("connect4").unwrap().replay(moves).unwrap()
}

/// A random move, though not one that ends the game while there are others.
fn prolonging(game: &Game, rng: &mut SmallRng) -> Option<Move> {
    let legal = game.legal_moves();
    let mut open = legal.clone();
    open.retain(|&mv| after(game, mv).outcome().is_none());
    open.choose(rng).or(legal.first()).copied()
}

/// What best play brings `seat`, by trying every line: more for a sooner win, 0 for a draw.
/// `None` if that takes more than `steps`.
fn minimax(game: &Game, seat: Seat, steps: &mut u32) -> Option<i32> {
    *steps = steps.checked_sub(1)?;
    let soon = 1000 - game.history().len() as i32;
    match game.outcome() {
        Some(Outcome::Won(winner)) => return Some(if winner == seat { soon } else { -soon }),
        Some(Outcome::Draw) => return Some(0),
        None => {}
    }
    let scores = game.legal_moves().into_iter().map(|mv| minimax(&after(game, mv), seat, steps));
    let scores = scores.collect::<Option<Vec<_>>>()?.into_iter();
    if game.turn() == seat { scores.max() } else { scores.min() }
}

/// The last positions of random games, each with what every move brings by `minimax`.
fn endings(variant: Variant, games: u64) -> Vec<(Game, HashMap<Move, i32>)> {
    let mut endings = Vec::new();
    for seed in 0..games {
        let rng = &mut SmallRng::seed_from_u64(seed);
        let mut game = variant.start();
        let mut positions = Vec::new();
        while let Some(mv) = prolonging(&game, rng) {
            positions.push(game.clone());
            game.play(mv).unwrap();
        }
        endings.extend(positions.into_iter().rev().map_while(|game| {
            let steps = &mut 20_000;
            let score = |mv| Some((mv, minimax(&after(&game, mv), game.turn(), steps)?));
            let scores = game.legal_moves().into_iter().map(score).collect::<Option<_>>()?;
            Some((game, scores))
        }));
    }
    endings
}

/// Catches a solver that is handed a game whose rules it does not know.
#[test]
fn no_game_is_proven_wrongly() {
    for variant in Variant::all() {
        let endings = endings(variant, 12);
        assert!(!endings.is_empty(), "{variant:?}");
        for (game, scores) in endings {
            let best = scores.values().max().unwrap().signum();
            let (mv, value) = ai::analyze(&game, Level::Expert, AMPLE, 1).unwrap();
            if value != Value::Unknown {
                let truth = [Value::Loss, Value::Draw, Value::Win][(best + 1) as usize];
                assert_eq!((value, scores[&mv].signum()), (truth, best), "{game:?}");
            }
        }
    }
}

#[test]
fn connect4_expert_wins_soonest_and_loses_latest() {
    let endings = endings(connect4("").variant(), 150);
    assert!(endings.len() > 1000, "{}", endings.len());
    for (game, scores) in endings {
        let mv = ai::choose(&game, Level::Expert, AMPLE, 1).unwrap();
        assert_eq!(Some(&scores[&mv]), scores.values().max(), "{mv} after {}", game.notation());
    }
}

#[test]
fn connect4_openings_have_their_published_values() {
    let value = |moves| ai::analyze(&connect4(moves), Level::Easy, Duration::ZERO, 1).unwrap().1;
    assert_eq!(value(""), Value::Win);
    let replies = ["a1", "b1", "c1", "d1", "e1", "f1", "g1"].map(|mv| value(mv).to_string());
    assert_eq!(replies, ["win", "win", "draw", "loss", "draw", "win", "win"]);
}

#[test]
fn ultimate_expert_beats_medium_with_no_time_to_think() {
    let variant = Variant::by_id("ultimate").unwrap();
    let score = head_to_head(variant, [Level::Medium, Level::Expert], 10, Duration::ZERO);
    assert!(score >= 90.0, "{score}");
}

#[test]
fn connect4_medium_wins_blocks_hands_over_nothing_and_likes_the_centre() {
    for (moves, expected) in [
        ("a1 g1 a2 g2 a3 g3", "a4"),
        ("a1 g1 a2 g2 a3", "a4"),
        // The block lets the opponent win on top of it, and is still the only try.
        ("b1 a1 b2 a2 c1 g1 c2 g2 d1 f1 d2", "e1"),
        ("a1 b1 c1 a2 g1 b2 g2 c2", "c3 e1"),
        ("", "d1"),
        ("d1 d2 d3 d4 d5 d6", "c1 e1"),
    ] {
        let expected = expected.split(' ').map(|mv| mv.parse().unwrap()).collect();
        assert_eq!(choices(&connect4(moves), Level::Medium, 20), expected, "after {moves}");
    }
}

#[test]
fn connect4_expert_moving_first_wins_every_game() {
    for seed in 0..40 {
        let rng = &mut SmallRng::seed_from_u64(seed);
        let mut game = connect4("");
        while game.outcome().is_none() {
            // In turn: random play, medium, hard, and a new one of the three at each move.
            let style = if seed % 4 == 3 { rng.random_range(0..3) } else { seed % 4 };
            let mv = match (game.turn(), style) {
                (Seat::First, _) => ai::choose(&game, Level::Expert, AMPLE, rng.random()),
                (_, 0) => game.legal_moves().choose(rng).copied(),
                (_, 1) => ai::choose(&game, Level::Medium, Duration::ZERO, rng.random()),
                _ => ai::choose(&game, Level::Hard, Duration::ZERO, rng.random()),
            };
            game.play(mv.unwrap()).unwrap();
        }
        assert_eq!(game.outcome(), Some(Outcome::Won(Seat::First)), "{}", game.notation());
    }
}

/// The percentage of points that `level` takes from `below`, starting every other game.
fn head_to_head(variant: Variant, [below, level]: [Level; 2], games: u64, think: Duration) -> f64 {
    let points = (0..games).map(|round| {
        let rng = &mut SmallRng::seed_from_u64(round);
        let seat = if round % 2 == 0 { Seat::First } else { Seat::Second };
        let mut game = variant.start();
        let player = |game: &Game| if game.turn() == seat { level } else { below };
        while let Some(mv) = ai::choose(&game, player(&game), think, rng.random()) {
            game.play(mv).unwrap();
        }
        match game.outcome() {
            Some(Outcome::Won(winner)) => f64::from(winner == seat),
            _ => 0.5,
        }
    });
    100.0 * points.sum::<f64>() / games as f64
}

#[track_caller]
fn check_ladder(id: &str, games: u64, think: Duration) {
    for (below, level) in Level::all().zip(Level::all().skip(1)) {
        let score = head_to_head(Variant::by_id(id).unwrap(), [below, level], games, think);
        assert!(score >= 55.0, "{id}: {level:?} scores {score} against {below:?}");
    }
}

#[test]
fn each_level_beats_the_one_below_in_the_small_games() {
    for id in ["classic", "misere", "vanishing", "wild"] {
        check_ladder(id, 400, AMPLE);
    }
}

#[test]
#[ignore = "takes a minute; run with --release"]
fn each_level_beats_the_one_below_in_the_large_games() {
    for id in ["5x5", "sos4", "sos5", "ultimate", "connect4"] {
        check_ladder(id, 40, Duration::from_millis(20));
    }
}

/// In these two `medium` all but never loses, so the levels above it can only draw with it.
#[test]
fn medium_beats_easy_and_holds_expert_where_there_is_no_more_room() {
    for variant in ["sos3", "4x4"].map(|id| Variant::by_id(id).unwrap()) {
        assert!(head_to_head(variant, [Level::Easy, Level::Medium], 100, AMPLE) >= 55.0);
        let score = head_to_head(variant, [Level::Medium, Level::Expert], 100, AMPLE);
        assert!((50.0..55.0).contains(&score), "{variant:?}: {score}");
    }
}

#[test]
fn careful_play_beats_hard_at_classic_now_and_then() {
    // Expert never loses, so what it takes above a half is half of its wins.
    let wins =
        2.0 * head_to_head(Variant::CLASSIC, [Level::Hard, Level::Expert], 1000, AMPLE) - 100.0;
    assert!((12.0..25.0).contains(&wins), "{wins}% of games");
}
