//! A puzzle being solved, its daily post, and the line that shares it.

use super::{
    Action, Button, Control, Diagram, Screen, Tone, Words,
    grid::Grid,
    leaderboard, limits,
    position::{Position, is_pictured},
    say,
    words::relative,
};
use crate::{
    ai::puzzle::number,
    model::{
        BoardStyle, Mark, Time, UserId,
        ladder::Leaderboard,
        puzzle::{Attempt, MOST_MISSES, Progress, PuzzleId, Shown, Source, Status, Streak},
    },
    rules::{Shape, Square},
};

pub const SOLVERS_SHOWN: usize = 20;

fn title(attempt: &Attempt, words: Words) -> String {
    let game = words.game(attempt.game().variant());
    let title = match attempt.id() {
        PuzzleId::Daily(day) => say!(words, "puzzle-title", number = number(day), game),
        PuzzleId::Practice(_) | PuzzleId::DailyPractice(_) => {
            say!(words, "puzzle-practice-title", game)
        }
        PuzzleId::Own(at) => say!(words, "puzzle-own-title", game, number = at.ply + 1),
    };
    format!("**{title}**")
}

fn task(attempt: &Attempt, position: Position, style: &BoardStyle) -> String {
    let words = position.words;
    let mark = position.marks_to_play(style);
    match attempt.mistake() {
        Some(mv) => say!(words, "puzzle-own-task", mark, move = position.name(mv)),
        None if attempt.played().is_empty() => {
            say!(words, "puzzle-task", mark, turns = attempt.turns())
        }
        None if attempt.game().history().last().is_some_and(|&(by, _)| by == attempt.seat()) => {
            say!(words, "puzzle-go-again", mark)
        }
        None => say!(
            words,
            "puzzle-go-on",
            moves = position.latest_moves(),
            mark,
            turns = attempt.turns_needed()
        ),
    }
}

fn points(attempt: &Attempt, position: Position, style: &BoardStyle) -> Option<String> {
    let Shape::Scored { points, .. } = position.diagram.board.shape else { return None };
    let [own, other] = [attempt.seat(), attempt.seat().other()].map(|seat| {
        format!("{} **{}**", position.sign(seat, style).unwrap_or_default(), points[seat.index()])
    });
    Some(say!(position.words, "puzzle-points", own, other))
}

/// What has just happened, and what is asked now.
pub fn status(attempt: &Attempt, shown: &Shown, style: &BoardStyle, words: Words) -> String {
    let game = attempt.game();
    let position =
        Position { game, diagram: &Diagram::new(game, attempt.first_mark(), false), words };
    match shown {
        Shown::Task if attempt.status() == Status::Solved => say!(words, "puzzle-solved"),
        Shown::Task => task(attempt, position, style),
        Shown::Miss(mv) => {
            let miss = say!(words, "puzzle-miss", move = position.name(*mv));
            let mark = position.marks_to_play(style);
            format!("{miss}\n{}", say!(words, "puzzle-task", mark, turns = attempt.turns_needed()))
        }
        Shown::Punishment(mv, reply) => {
            let key = if reply.is_empty() { "puzzle-mistake" } else { "puzzle-punished" };
            say!(words, key, move = position.name(*mv), moves = position.names(reply.iter().copied()))
        }
        Shown::Solution { line, step } => {
            let key = if attempt.mistake().is_some() { "puzzle-better" } else { "puzzle-solution" };
            let name = position.names(line.get(step.saturating_sub(1)).copied());
            say!(words, key, move = name, number = step, count = line.len())
        }
    }
}

/// With a picture, it is too slow for an async worker.
pub fn screen(
    progress: &Progress,
    picked: Option<Square>,
    style: &BoardStyle,
    may_attach: bool,
    words: Words,
) -> Screen {
    let Progress { attempt, shown, streak, today } = progress;
    let id = attempt.id();
    let game = &shown.game(attempt);
    let is_asking =
        attempt.status() == Status::Open && matches!(shown, Shown::Task | Shown::Miss(_));
    let diagram = &Diagram::new(game, attempt.first_mark(), is_asking).with_pick(picked);
    let position = Position { game, diagram, words };
    let grid = Grid {
        position,
        style,
        tried: attempt.tried(),
        control: &|action| Control::Puzzle { id, step: attempt.step(), action },
    };
    let file = (may_attach && is_pictured(game, style)).then(|| position.picture(None)).flatten();
    let mut lines = vec![title(attempt, words)];
    lines.extend(file.is_none().then(|| position.text()));
    lines.extend(points(attempt, position, style));
    lines.push(status(attempt, shown, style, words));
    let mut notes = Vec::from_iter(position.prompt(file.is_none()));
    if attempt.misses() > 0 && attempt.mistake().is_none() {
        notes.push(say!(words, "puzzle-misses", misses = attempt.misses(), most = MOST_MISSES));
    }
    if is_asking && !attempt.tried().is_empty() {
        notes.push(say!(words, "puzzle-tried", moves = position.names(attempt.tried().to_vec())));
    }
    if is_asking && attempt.is_slower() {
        notes.push(say!(words, "puzzle-slower", turns = attempt.turns_left()));
    }
    if let PuzzleId::Daily(day) = id {
        notes
            .extend((!is_asking).then(|| {
                say!(words, "stats-puzzles", streak = streak.current, best = streak.best)
            }));
        notes.extend(
            (day >= *today)
                .then(|| say!(words, "puzzle-next", when = relative(Time::start_of_day(day + 1)))),
        );
    }
    if is_asking && attempt.step() == 0 && attempt.mistake().is_none() {
        lines.push(format!("-# {}", words.about(game.variant())));
    }
    lines.extend((!notes.is_empty()).then(|| format!("-# {}", notes.join(" · "))));
    let mut rows = if is_asking { grid.rows() } else { controls(progress, grid) };
    rows.extend((diagram.picked.is_some() && rows.len() < limits::ROWS).then(|| vec![grid.back()]));
    Screen { rows, file, ..lines.join("\n").into() }
}

/// The buttons for when no move is asked for.
fn controls(progress: &Progress, grid: Grid) -> Vec<Vec<Button>> {
    let next = grid.worded(Action::Again, "button-next", Tone::Blue);
    let practice = grid.worded(Action::Again, "button-practice", Tone::Blue);
    let mut rows = Vec::new();
    let last_row = match (progress.attempt.id(), &progress.shown) {
        (PuzzleId::Own(_), Shown::Punishment(..)) => vec![
            grid.worded(Action::Back, "button-retry", Tone::Blue),
            grid.worded(Action::Step(1), "button-solution", Tone::Plain),
        ],
        (PuzzleId::Own(_), _) | (PuzzleId::Practice(_), Shown::Task) => return vec![vec![next]],
        (PuzzleId::Practice(_) | PuzzleId::DailyPractice(_), _) => vec![practice],
        (PuzzleId::Daily(day), _) => {
            let today = Button::new(
                Control::Solve(progress.today),
                say!(grid.position.words, "button-today"),
                Tone::Blue,
            );
            let share = grid.worded(Action::Share, "button-share", Tone::Plain);
            vec![share, if day < progress.today { today } else { practice }]
        }
    };
    if let Shown::Solution { line, step } = &progress.shown {
        let to = |step, key| {
            grid.worded(Action::Step(step), key, Tone::Plain)
                .enabled_if((1..=line.len()).contains(&step))
        };
        rows.push(vec![to(step.saturating_sub(1), "button-previous"), to(step + 1, "button-next")]);
    }
    rows.push(last_row);
    rows
}

/// For when `source` has no more of the person's own positions.
pub fn none_left(source: Source, words: Words) -> Screen {
    let key = if source == Source::Review { "puzzle-own-done" } else { "puzzle-own-none" };
    let practice = Button::new(Control::Practice, say!(words, "button-practice"), Tone::Blue);
    Screen { rows: vec![vec![practice]], ..say!(words, key).into() }
}

/// Says nothing of the answer.
pub fn shared(user: UserId, day: i64, attempt: &Attempt, streak: Streak, words: Words) -> Screen {
    let mut tries = "❌".repeat(attempt.misses().into());
    tries.extend((attempt.status() == Status::Solved).then_some('✅'));
    let lines = [
        format!("🧩 {}", title(attempt, words)),
        format!("{} {tries}", words.person(user)),
        say!(words, "stats-puzzles", streak = streak.current, best = streak.best),
    ];
    Screen { rows: vec![vec![solve(day, words)]], ..Screen::list(&lines) }
}

fn solve(day: i64, words: Words) -> Button {
    Button::new(Control::Solve(day), say!(words, "button-solve"), Tone::Blue)
}

/// `solvers` are yesterday's, and `so_far` counts today's. With a picture, it is too slow for an async worker.
pub fn daily_post(
    day: i64,
    solvers: &[UserId],
    so_far: u32,
    last_week: Option<&Leaderboard>,
    may_attach: bool,
    words: Words,
) -> Option<Screen> {
    let attempt = &Attempt::new(PuzzleId::Daily(day))?;
    let position = Position {
        game: attempt.game(),
        diagram: &Diagram::new(attempt.game(), Mark::X, true),
        words,
    };
    let file = may_attach.then(|| position.picture(None)).flatten();
    let mut lines = vec![title(attempt, words)];
    lines.extend(file.is_none().then(|| position.text()));
    lines.push(task(attempt, position, &BoardStyle::default()));
    lines.extend((so_far > 0).then(|| say!(words, "puzzle-solved-so-far", count = so_far)));
    if !solvers.is_empty() {
        let mut names: Vec<_> =
            solvers.iter().take(SOLVERS_SHOWN).map(|&user| words.person(user)).collect();
        names.extend(
            (solvers.len() > SOLVERS_SHOWN)
                .then(|| say!(words, "and-more", count = solvers.len() - SOLVERS_SHOWN)),
        );
        lines.push(say!(words, "puzzle-solvers", players = names.join(", ")));
    }
    lines.extend(last_week.into_iter().flat_map(|board| leaderboard::podium(board, words)));
    Some(Screen { rows: vec![vec![solve(day, words)]], file, ..Screen::list(&lines) })
}
