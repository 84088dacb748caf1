//! The lines that must not wrap on a phone, in every language. Widths are in columns of a terminal,
//! and were fitted to a screen of 390 px.

use unicode_width::UnicodeWidthStr;

use super::*;
use crate::model::fairness::Casual;

const LINE: usize = 40;
const SMALL_LINE: usize = 49;
/// What the labels of three buttons have together.
const THREE_LABELS: usize = 25;

/// The lines outside the code block, as a phone shows them to people with short names.
#[track_caller]
fn check_lines(screen: &Screen, most: usize) {
    let prose: String = screen.text.split("```").step_by(2).collect();
    let lines = Vec::from_iter(prose.lines().filter(|line| !line.is_empty()));
    assert!(lines.len() <= most, "{prose}");
    for line in lines {
        let parts = line.split(['<', '>']).map(|part| match part.as_bytes() {
            [b'@', ..] => "@alice",
            [b't', b':', ..] => "in 2 minutes",
            _ => part,
        });
        let shown = String::from_iter(parts).replace("**", "");
        let (shown, room) =
            shown.strip_prefix("-# ").map_or((&*shown, LINE), |rest| (rest, SMALL_LINE));
        assert!(shown.width() <= room, "{shown}");
    }
}

#[test]
fn an_invitation_is_four_lines() {
    let catalog = Catalog::default();
    let reasons = [None, Some(Casual::NewAccount), Some(Casual::FirstMove), Some(Casual::Capped)];
    let firsts = [First::Me, First::Opponent, First::Random];
    for language in Language::all() {
        let style = BoardStyle { language, ..BoardStyle::default() };
        for (number, variant) in Variant::all().enumerate() {
            let terms = Terms {
                first: firsts[number % 3],
                casual: reasons[number % 4],
                best_of: Some(3),
                ..Terms::new(variant, [600, 30, 259_200][number % 3])
            };
            for guest in [Player::Anyone, Player::Person(user())] {
                let state = Match::new(terms, user(), guest, true, Time(0));
                check_lines(&draw(&catalog, &state, &style, None), 4);
            }
        }
    }
}

#[test]
fn a_game_in_play_is_two_lines_and_one_row_of_controls() {
    let catalog = Catalog::default();
    let guest = "1".parse().unwrap();
    let computer = Player::Computer(Level::Medium);
    let mut duel = state("classic", Player::Person(guest), "");
    duel.apply(Event::Accept { by: guest }, Time(0)).unwrap();
    let over = state("classic", computer, "a1 a2 b1 b2 c1");
    let live = [
        duel,
        state("classic", computer, ""),
        state("misere", computer, ""),
        state("wild", computer, ""),
        state("vanishing", computer, ""),
        state("vanishing", computer, "a1 b1 c1 a2 b3 c2"),
    ];
    for language in Language::all() {
        let style = BoardStyle { language, ..BoardStyle::default() };
        live.iter().for_each(|state| check_lines(&draw(&catalog, state, &style, None), 2));
        for state in [&live[1], &over] {
            let controls = draw(&catalog, state, &style, None).rows.pop().unwrap();
            let labels = String::from_iter(controls.into_iter().filter_map(|button| button.label));
            assert!(labels.width() <= THREE_LABELS, "{labels}");
        }
    }
}
