//! The computer against known right answers.

use std::{collections::HashMap, collections::HashSet, time::Duration};

use tictactoe_bot::{
    ai::{self, Level},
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
    let (mut open, mut waiting) = (HashMap::new(), vec![Variant::CLASSIC.start()]);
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
        if matches!((variant, game.history().len()), ("sos5", ..10) | ("ultimate", ..50)) {
            continue;
        }
        let (mv, found) = ai::analyze(&game, Level::Expert, AMPLE, checked).unwrap();
        assert_eq!(found.to_string(), value, "{row}");
        assert!(best.split(' ').any(|listed| listed == mv.to_string()), "{mv} in {row}");
        checked += 1;
    }
    assert!(checked > 1400, "{checked}");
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
