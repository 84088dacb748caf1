//! Asks both solvers for win, draw or loss, each with an empty table and no book.

use std::time::{Duration, Instant};

use rand::{SeedableRng, rngs::SmallRng, seq::IteratorRandom};
use tictactoe_bot::ai::{
    clock::Clock,
    connect4::{Book, Node, Solver},
};

/// The columns played, from 0.
type Line = Vec<usize>;

fn node(line: &[usize]) -> Node {
    line.iter().fold(Node::new(0, 0), |node, &played| {
        let mv = node.move_list().into_iter().find(|&mv| column(mv) == played);
        node.after(mv.expect("a legal move"))
    })
}

fn column(mv: u64) -> usize {
    mv.trailing_zeros() as usize / 7
}

fn listed(plies: std::ops::Range<usize>) -> Vec<Line> {
    include_str!("../../tests/data/positions.tsv")
        .lines()
        .filter_map(|row| row.strip_prefix("connect4\t")?.split('\t').next())
        .map(|moves| moves.split_whitespace().map(|mv| usize::from(mv.as_bytes()[0] - b'a')))
        .map(Vec::from_iter)
        .filter(|line| plies.contains(&line.len()))
        .collect()
}

/// Games of random moves that never allow a win in one.
fn random(plies: usize) -> Vec<Line> {
    let rng = &mut SmallRng::seed_from_u64(1);
    let play = || {
        let mut line = Line::new();
        for _ in 0..plies {
            let node = node(&line);
            let safe = node.move_list().into_iter().filter(|mv| mv & node.safe_moves() != 0);
            line.push(column(safe.choose(rng)?));
        }
        Some(line)
    };
    std::iter::repeat_with(play).flatten().take(300).collect()
}

/// 1 for a win, 0 for a draw and -1 for a loss.
fn value(mut scores: impl FnMut(i8) -> bool) -> i8 {
    [1, 0].into_iter().find(|&need| scores(need)).unwrap_or(-1)
}

/// Our time includes making the table, as it does in play.
fn ours(line: &[usize]) -> (i8, Duration) {
    let node = node(line);
    let clock = &mut Clock::new(Duration::MAX);
    let started = Instant::now();
    let mut solver = Solver::default();
    solver.book = Book(&[]);
    let value = value(|need| solver.scores(&node, need, clock).expect("time enough"));
    (value, started.elapsed())
}

fn theirs(solver: &mut connect_four_ai::Solver, line: &[usize]) -> (i8, Duration) {
    let mut position = connect_four_ai::Position::new();
    line.iter().for_each(|&column| position.play(column));
    let left = (connect_four_ai::Position::BOARD_SIZE - position.get_moves()) as u8;
    solver.reset();
    let started = Instant::now();
    let value = value(|need| {
        position.can_win_next() || solver.negamax(&position, left, need - 1, need) >= need
    });
    (value, started.elapsed())
}

fn main() {
    let mut peer = connect_four_ai::Solver::empty();
    println!("| positions | count | ours, mean | ours, worst | peer, mean | peer, worst | ratio |");
    for (name, games) in [
        ("listed, plies 8-11", listed(8..12)),
        ("listed, plies 12-19", listed(12..20)),
        ("listed, plies 20-34", listed(20..35)),
        ("random, ply 12", random(12)),
        ("random, ply 16", random(16)),
        ("random, ply 20", random(20)),
        ("random, ply 24", random(24)),
        ("random, ply 28", random(28)),
        ("random, ply 32", random(32)),
        ("random, ply 34", random(34)),
    ] {
        let mut totals = [Duration::ZERO; 2];
        let mut worst = [Duration::ZERO; 2];
        for game in &games {
            let answers = [ours(game), theirs(&mut peer, game)];
            assert_eq!(answers[0].0, answers[1].0, "they disagree after {game:?}");
            for (side, (_, time)) in answers.into_iter().enumerate() {
                totals[side] += time;
                worst[side] = worst[side].max(time);
            }
        }
        let count = games.len();
        let ratio = totals[1].div_duration_f64(totals[0]);
        let [ours, peer] =
            [0, 1].map(|side| format!("{:.1?} | {:.1?}", totals[side] / count as u32, worst[side]));
        println!("| {name} | {count} | {ours} | {peer} | {ratio:.1} |");
    }
}
