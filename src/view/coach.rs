//! Hints and reviews in words.

use super::{
    Action, Button, Control, Diagram, File, Screen, Tone, Words,
    picture::{self, Advice},
    position::Position,
    say,
};
use crate::{
    ai::{
        Value,
        coach::{Fault, Hint, Reason, Review, Slip},
    },
    model::{
        End, GameId, Match, UserId,
        puzzle::{OwnPosition, PuzzleId, Source},
    },
};

/// A review lists this many of the last slips, and counts the others.
const SLIPS_SHOWN: usize = 4;

/// `has_buttons` is false in the terminal, where no move takes two presses.
pub fn hint(state: &Match, hint: Hint, has_buttons: bool, words: Words) -> String {
    let key = match hint.reason {
        Reason::Wins => "hint-wins",
        Reason::Scores => "hint-scores",
        Reason::Blocks => "hint-blocks",
        Reason::TwoThreats => "hint-two-threats",
        Reason::ForcesWin => "hint-forces-win",
        Reason::HoldsDraw => "hint-holds-draw",
        Reason::Resists => "hint-resists",
        Reason::Promising => "hint-promising",
    };
    let diagram = &Diagram::of(state, &state.game);
    let mut name = Position { game: &state.game, diagram, words }.name(hint.mv);
    if let Some(region) = diagram.pick_for(hint.mv).filter(|_| has_buttons && diagram.is_nested()) {
        name = say!(words, "board-then-square", board = region.key(), square = name);
    }
    say!(words, key, move = name)
}

pub fn title(state: &Match, words: Words) -> String {
    say!(words, "review-title", game = words.game(state.terms.variant))
}

/// What went wrong, and the moves. `names` are the host's and the guest's.
pub fn review(state: &Match, review: &Review, names: &[String; 2], words: Words) -> String {
    if state.game.history().is_empty() {
        return say!(words, "review-no-moves");
    }
    let earlier = review.slips.len().saturating_sub(SLIPS_SHOWN);
    let mut lines: Vec<_> =
        review.slips[earlier..].iter().map(|slip| describe(state, slip, names, words)).collect();
    lines.extend((earlier > 0).then(|| say!(words, "review-earlier", count = earlier)));
    lines.extend(summary(state, review, names, words));
    lines.push(say!(words, "review-moves", moves = all_moves(state, words)));
    lines.join("\n")
}

fn all_moves(state: &Match, words: Words) -> String {
    Position { game: &state.game, diagram: &Diagram::of(state, &state.game), words }.all_moves()
}

fn describe(state: &Match, slip: &Slip, names: &[String; 2], words: Words) -> String {
    let key = match slip.mistake.fault {
        Fault::MissedWin => "review-missed-win",
        Fault::MissedBlock => "review-missed-block",
        Fault::Fall(Value::Win, Value::Draw) => "review-win-to-draw",
        Fault::Fall(Value::Win, _) => "review-win-to-loss",
        Fault::Fall(..) => "review-draw-to-loss",
        Fault::QuickLoss => "review-quick-loss",
        Fault::Estimated => "review-estimated",
    };
    let position = Position { game: &state.game, diagram: &Diagram::of(state, &state.game), words };
    let player = &names[state.side_at(slip.seat).index()];
    say!(words, key, number = slip.number, player, move = position.name(slip.played), better = position.name(slip.mistake.better))
}

/// What can be said of the game as a whole.
fn summary(state: &Match, review: &Review, names: &[String; 2], words: Words) -> Vec<String> {
    let mut lines = Vec::from_iter(
        (review.unproven > 0).then(|| say!(words, "review-unproven", number = review.unproven)),
    );
    lines.extend((state.end() == Some(End::Agreed)).then(|| say!(words, "drawn-agreed")));
    if state.end().is_some_and(|end| !end.has_result()) {
        return lines;
    }
    if let Some(End::Resigned(side) | End::TimedOut(side) | End::Forfeited(side)) = state.end() {
        match if side == state.to_move() { review.last } else { review.last.reversed() } {
            Value::Loss => {}
            Value::Unknown => return lines,
            _ => {
                lines.push(say!(words, "review-not-lost", player = &names[side.index()]));
                return lines;
            }
        }
    }
    if review.slips.iter().all(|slip| slip.mistake.fault == Fault::Estimated) {
        match review.unproven {
            0 => lines.push(say!(words, "review-flawless")),
            unproven if unproven < state.game.history().len() => {
                lines.push(say!(words, "review-no-slip-since", number = unproven + 1))
            }
            _ => {}
        }
    }
    lines
}

/// The review at the position after `ply` moves, or with `None` at the move that decided the game.
/// With a picture, it is too slow for an async worker.
pub fn review_step(
    id: GameId,
    state: &Match,
    review: &Review,
    ply: Option<usize>,
    viewer: UserId,
    may_attach: bool,
    words: Words,
) -> Screen {
    let plies = state.game.history().len();
    let names = state.players.map(|player| words.player(player));
    let mut lines = vec![format!("**{}**", title(state, words))];
    if plies == 0 {
        lines.push(say!(words, "review-no-moves"));
        return lines.join("\n").into();
    }
    let ply = ply.or(review.slips.last().map(|slip| slip.number)).unwrap_or(plies).clamp(1, plies);
    let game = &state.game.rewound(ply);
    let (seat, mv) = state.game.history()[ply - 1];
    let position = Position { game, diagram: &Diagram::of(state, game), words };
    let slip = review.slips.iter().find(|slip| slip.number == ply);
    let advice = slip.map(|slip| Advice { mistake: slip.played, better: slip.mistake.better });
    let file = may_attach.then(|| position.picture(advice)).flatten();
    lines.extend(file.is_none().then(|| position.text()));
    lines.push(match slip {
        Some(slip) => describe(state, slip, &names, words),
        None => say!(words, "review-step", number = ply, player = &names[state.side_at(seat).index()], move = position.name(mv)),
    });
    let others: Vec<_> = review
        .slips
        .iter()
        .filter(|slip| slip.number != ply)
        .map(|slip| slip.number.to_string())
        .collect();
    lines.extend(
        (!others.is_empty()).then(|| say!(words, "review-mistakes", numbers = others.join(", "))),
    );
    lines.extend(summary(state, review, &names, words));
    lines.push(format!("-# {}", say!(words, "review-moves", moves = all_moves(state, words))));
    let step =
        |ply, key| button(id, Action::Step(ply), key, words).enabled_if((1..=plies).contains(&ply));
    let first_mistake =
        state.side_of(viewer).and_then(|side| review.retries(state.seat_of(side)).next());
    let retry = first_mistake.map(|ply| {
        let id = PuzzleId::Own(OwnPosition { game: id, ply, source: Source::Review });
        Button::new(
            Control::Puzzle { id, step: 0, action: Action::Back },
            say!(words, "button-retry"),
            Tone::Blue,
        )
    });
    let replay = may_attach.then(|| button(id, Action::Replay, "button-replay", words));
    // After the last mistake comes the first.
    let mistakes = review.slips.iter().map(|slip| slip.number).filter(|&number| number != ply);
    let next_mistake = mistakes.min_by_key(|&number| (number < ply, number));
    let next_mistake =
        next_mistake.map(|ply| button(id, Action::Mistake(ply), "button-next-mistake", words));
    let steps = [step(ply - 1, "button-previous"), step(ply + 1, "button-next")];
    let mut rows = vec![steps.into_iter().chain(next_mistake).collect()];
    rows.extend(Button::in_rows(&Vec::from_iter(retry.into_iter().chain(replay))));
    Screen { rows, file, ..lines.join("\n").into() }
}

/// The whole game as an animation, in place of its review. It is too slow for an async worker.
pub fn replay(
    id: GameId,
    state: &Match,
    may_share: bool,
    may_attach: bool,
    words: Words,
) -> Screen {
    let back = button(id, Action::Step(state.game.history().len()), "button-review", words);
    let share = may_share.then(|| button(id, Action::Share, "button-share", words));
    let screen = animation(state, None, may_attach, words);
    Screen { rows: vec![[back].into_iter().chain(share).collect()], ..screen }
}

/// The same, for everyone in the channel.
pub fn shared_replay(id: GameId, state: &Match, may_attach: bool, words: Words) -> Screen {
    let [host, guest] = state.players.map(|player| words.player(player));
    let screen = animation(state, Some(say!(words, "versus", host, guest)), may_attach, words);
    Screen { rows: vec![vec![button(id, Action::Review, "button-review", words)]], ..screen }
}

fn animation(state: &Match, players: Option<String>, may_attach: bool, words: Words) -> Screen {
    let moves = all_moves(state, words);
    let game = words.game(state.terms.variant);
    let alt_text = Some(say!(words, "replay-alt", game = &game, moves = &moves));
    let bytes = may_attach.then(|| picture::replay(state)).flatten();
    let mut lines = vec![format!("**{}**", say!(words, "replay-title", game))];
    lines.extend(players);
    lines.push(format!("-# {}", say!(words, "review-moves", moves)));
    let file = bytes.map(|bytes| File { name: "replay.gif", alt_text, bytes });
    Screen { file, ..Screen::list(&lines) }
}

fn button(game: GameId, action: Action, key: &str, words: Words) -> Button {
    Button::new(Control::Game { game, version: 0, action }, say!(words, key), Tone::Plain)
}
