//! The buttons under a match's message: the grid first, then the controls.

use crate::{
    ai::Level,
    model::{End, Match, Offer, Phase, Player, Side},
    view::{Action, Button, Menu, Tone, grid::Grid, limits, position::needs_picture},
};

pub fn rows(state: &Match, grid: Grid) -> (Vec<Vec<Button>>, Option<Menu>) {
    let controls = match state.phase {
        Phase::Invited { .. } => return (vec![replies(state, grid)], None),
        Phase::Over { end, .. } if end.is_before_play() => return (Vec::new(), None),
        Phase::Over { .. } if state.successor().is_some() => {
            return (vec![vec![review(grid)]], None);
        }
        Phase::Over { end: End::Paused, .. } => {
            vec![grid.worded(Action::Continue, "button-continue", Tone::Blue)]
        }
        Phase::Over { .. } => after_play(state, grid),
        // Commands stand in for the controls.
        Phase::Playing { .. } if grid.fills_message() => return (grid.rows(), None),
        Phase::Playing { .. } => during_play(state, grid),
    };
    let menu = (state.offers_rematch() && !state.is_duel()).then(|| {
        Menu::of_games(
            (grid.control)(Action::Switch),
            "menu-other-game",
            Some(state.terms.variant),
            grid.position.words,
        )
    });
    let mut rows = grid.rows();
    // Beside a picture, the dead buttons of a finished game would add only height.
    let is_spent = !state.is_unfinished() && needs_picture(&state.game);
    if is_spent || rows.len() + 1 + usize::from(menu.is_some()) > limits::ROWS {
        rows.clear();
    }
    rows.push(controls);
    (rows, menu)
}

/// Resign keeps its place through both halves of a move.
fn during_play(state: &Match, grid: Grid) -> Vec<Button> {
    let diagram = grid.position.diagram;
    let resign = grid.worded(Action::Resign, "button-resign", Tone::Red);
    if state.is_duel() {
        let has_two_presses = diagram.is_nested() || !diagram.board.letters().is_empty();
        let back = has_two_presses.then(|| grid.back());
        let offers = [Offer::Draw, Offer::Takeback].map(|offer| offer_button(state, offer, grid));
        return [back, Some(resign)].into_iter().chain(offers).flatten().collect();
    }
    let first = if diagram.picked.is_some() {
        grid.back()
    } else {
        grid.worded(Action::Hint, "button-hint", Tone::Plain)
    };
    let has_moved = state.last_move_of(Side::Host).is_some();
    vec![first, grid.worded(Action::Undo, "button-undo", Tone::Plain).enabled_if(has_moved), resign]
}

/// It has its place from the start of the game, and becomes the button that accepts.
fn offer_button(state: &Match, offer: Offer, grid: Grid) -> Option<Button> {
    let (ask, agree, is_possible) = match offer {
        Offer::Draw => ("button-offer-draw", "button-accept-draw", state.have_both_moved()),
        Offer::Takeback => {
            ("button-take-back", "button-allow-takeback", !state.game.history().is_empty())
        }
    };
    state.forbids(offer).is_none().then(|| match state.offered_by(offer) {
        Some(_) => grid.worded(Action::Agree(offer), agree, Tone::Green),
        None => grid.worded(Action::Offer(offer), ask, Tone::Plain).enabled_if(is_possible),
    })
}

fn review(grid: Grid) -> Button {
    grid.worded(Action::Review, "button-review", Tone::Plain)
}

fn after_play(state: &Match, grid: Grid) -> Vec<Button> {
    if !state.offers_rematch() {
        return vec![review(grid)];
    }
    let again = grid.worded(Action::Again, "button-again", Tone::Blue);
    [again, review(grid)].into_iter().chain(next_level(state, grid)).collect()
}

/// Easier after a loss, and Harder after a win or a draw, if there is such a level.
fn next_level(state: &Match, grid: Grid) -> Option<Button> {
    let level = state.level()?;
    let end = state.end().filter(|end| end.has_result())?;
    let has_lost = match (state.terms.best_of, state.score().wins) {
        (Some(_), [own, other]) => own < other,
        (None, _) => end.winner() == Some(Side::Guest),
    };
    let (other, key) = match has_lost {
        true => (Level::all().filter(|&other| other < level).last(), "button-easier"),
        false => (Level::all().find(|&other| other > level), "button-harder"),
    };
    Some(grid.worded(Action::AgainAt(other?), key, Tone::Plain))
}

fn replies(state: &Match, grid: Grid) -> Vec<Button> {
    let cancel = grid.worded(Action::Cancel, "button-cancel", Tone::Plain);
    match state.player(Side::Guest) {
        Player::Anyone => vec![grid.worded(Action::Accept, "button-join", Tone::Green), cancel],
        _ => vec![
            grid.worded(Action::Accept, "button-accept", Tone::Green),
            grid.worded(Action::Decline, "button-decline", Tone::Red),
            cancel,
            grid.worded(Action::Block, "button-block", Tone::Plain),
        ],
    }
}
