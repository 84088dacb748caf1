//! The buttons under a match's message: the grid first, then the controls.

use super::{Action, Button, Menu, Tone, grid::Grid, limits, position::needs_picture};
use crate::{
    ai::Level,
    model::{End, Match, Phase, Player, Side},
};

pub fn rows(state: &Match, grid: Grid) -> (Vec<Vec<Button>>, Option<Menu>) {
    let controls = match state.phase {
        Phase::Invited { .. } => return (vec![replies(state, grid)], None),
        Phase::Over { end, .. } if end.is_before_play() => return (Vec::new(), None),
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
    let is_spent = state.end().is_some_and(|end| end != End::Paused) && needs_picture(&state.game);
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
        return has_two_presses.then(|| grid.back()).into_iter().chain([resign]).collect();
    }
    let first = if diagram.picked.is_some() {
        grid.back()
    } else {
        grid.worded(Action::Hint, "button-hint", Tone::Plain)
    };
    let has_moved = state.last_move_of(Side::Host).is_some();
    vec![first, grid.worded(Action::Undo, "button-undo", Tone::Plain).enabled_if(has_moved), resign]
}

fn after_play(state: &Match, grid: Grid) -> Vec<Button> {
    let review = grid.worded(Action::Review, "button-review", Tone::Plain);
    if !state.offers_rematch() {
        return vec![review];
    }
    let again = grid.worded(Action::Again, "button-again", Tone::Blue);
    let mut buttons = vec![Button { emoji: Some("🔄".into()), ..again }, review];
    if let Some(level) = state.level() {
        let easier = Level::all().filter(|&other| other < level).last();
        let harder = Level::all().find(|&other| other > level);
        for (other, key) in [(easier, "button-easier"), (harder, "button-harder")] {
            buttons.push(
                grid.worded(Action::AgainAt(other.unwrap_or(level)), key, Tone::Plain)
                    .enabled_if(other.is_some()),
            );
        }
    }
    buttons
}

fn replies(state: &Match, grid: Grid) -> Vec<Button> {
    let cancel = grid.worded(Action::Cancel, "button-cancel", Tone::Plain);
    match state.player(Side::Guest) {
        Player::Anyone => vec![grid.worded(Action::Accept, "button-join", Tone::Green), cancel],
        _ => vec![
            grid.worded(Action::Accept, "button-accept", Tone::Green),
            grid.worded(Action::Decline, "button-decline", Tone::Red),
            cancel,
        ],
    }
}
