mod boards;
mod catalog;
mod phone;
pub(super) mod screens;

use std::time::Duration;

use rand::{SeedableRng, rngs::SmallRng, seq::IndexedRandom};

use super::*;
use crate::{
    ai::{self, Level},
    model::ladder::RatingNote,
    model::{
        BoardStyle, Event, First, Language, Match, MatchData, Player, RunningScore, Terms, Time,
        UserId,
    },
    rules::{Move, Square, Variant},
};

fn user() -> UserId {
    u64::MAX.to_string().parse().unwrap()
}

fn state(variant: &str, guest: Player, moves: &str) -> Match {
    let variant = Variant::by_id(variant).unwrap();
    let terms = Terms { first: First::Me, ..Terms::new(variant, 840) };
    let mut state = Match::new(terms, user(), guest, true, Time(0));
    moves.split_whitespace().for_each(|mv| play(&mut state, mv.parse().unwrap()));
    state
}

fn play(state: &mut Match, mv: Move) {
    let by = state.player(state.to_move()).user();
    let event = by.map_or(Event::ComputerMove(mv), |by| Event::Move { by, seen: None, mv });
    state.apply(event, Time(0)).unwrap();
}

fn draw(catalog: &Catalog, state: &Match, style: &BoardStyle, picked: Option<Square>) -> Screen {
    BoardView {
        id: u64::MAX.to_string().parse().unwrap(),
        state,
        style,
        picked,
        rating: RatingNote::Changed([(1500, 1662); 2]),
        may_attach: false,
    }
    .screen(catalog)
}

#[test]
fn posted_custom_ids_keep_their_meaning() {
    let action = Action::Move("S:b2".parse().unwrap());
    assert_eq!(
        Control::parse("g1:7:3:move:S:b2"),
        Some(Control::Game { game: "7".parse().unwrap(), version: 3, action })
    );
    for bad in [
        "",
        "g1",
        "g1:0:0:hint",
        "g1:1:-1:hint",
        "g1:1:1:move:z9",
        "g1:1:1:hint:",
        "g2:1:1:hint",
        "l1:classic:0:1",
        "p1:keep",
        "g1:1:1:pick:é",
    ] {
        assert_eq!(Control::parse(bad), None, "{bad}");
    }
}
