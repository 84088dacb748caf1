use std::{
    collections::{BTreeMap, HashSet},
    time::Duration,
};

use fluent_bundle::{FluentArgs, FluentResource};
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

#[track_caller]
fn check_limits(screen: &Screen) {
    let text = &screen.text;
    assert_eq!(limits::clip(text, limits::TEXT), text);
    assert!(!text.contains('{'), "a message is missing or lacks an argument: {text}");
    assert!(
        screen.rows.len() + usize::from(screen.menu.is_some()) <= limits::ROWS
            && screen.rows.iter().all(|row| (1..=5).contains(&row.len()))
    );
    let mut ids = HashSet::new();
    for button in screen.rows.concat() {
        let id = button.control.to_string();
        assert_eq!(Control::parse(&id), Some(button.control));
        assert!(id.len() <= 100 && ids.insert(id), "{text}");
        assert!(button.label.is_none_or(|label| limits::clip(&label, limits::LABEL) == label));
    }
    let prose: String = text.split('`').step_by(2).collect();
    assert!(!prose.replace("**", "").contains('*'), "a lone star starts italics: {text}");
    let block = text.split("```").nth(1).unwrap_or_default();
    assert!(!block.starts_with("\n "), "Android would trim this: {block}");
    assert!(block.is_ascii() && block.lines().all(|line| line.len() <= 26), "{block}");
}

/// Plays by pressing random buttons, as a person would, and checks every screen on the way.
#[test]
fn every_game_in_every_language_fits_discord() {
    let catalog = Catalog::default();
    let rng = &mut SmallRng::seed_from_u64(1);
    let emoji = Some(format!("<a:{}:{}>", "e".repeat(32), u64::MAX));
    for (language, variant) in
        Language::all().flat_map(|language| Variant::all().map(move |game| (language, game)))
    {
        let style = BoardStyle {
            language,
            emoji: [(); 2].map(|()| emoji.as_deref().map(Into::into)),
            ..BoardStyle::default()
        };
        let guest = "1".repeat(19).parse().unwrap();
        let fresh = MatchData::clone(&state(variant.id(), Player::Person(guest), ""));
        let mut state = Match::from(MatchData {
            score_before: RunningScore { wins: [9999; 2], draws: 9999 },
            ..fresh
        });
        check_limits(&draw(&catalog, &state, &style, None));
        state.apply(Event::Accept { by: guest }, Time(0)).unwrap();
        let mut picked = None;
        while state.is_playing() {
            let screen = draw(&catalog, &state, &style, picked);
            check_limits(&screen);
            let buttons: Vec<_> =
                screen.rows.concat().into_iter().filter(|button| button.enabled).collect();
            match buttons.choose(rng).unwrap().control {
                Control::Game { action: Action::Pick(square), .. } => picked = Some(square),
                Control::Game { action: Action::Move(mv), .. } => {
                    play(&mut state, mv);
                    picked = None;
                }
                _ => picked = None,
            }
        }
        state.apply(Event::Rematch { by: guest, next: "1".parse().unwrap() }, Time(0)).unwrap();
        check_limits(&draw(&catalog, &state, &style, None));
        let words = catalog.words(language);
        let review = ai::coach::review(&state.game, Duration::from_millis(2));
        let names = state.players.map(|player| words.player(player));
        check_limits(&coach::review(&state, &review, &names, words).into());
    }
}

#[test]
fn resign_never_stands_where_the_last_press_was() {
    let catalog = Catalog::default();
    let style = BoardStyle::default();
    let rng = &mut SmallRng::seed_from_u64(1);
    let guest = "1".parse().unwrap();
    let is_resign =
        |button: &Button| matches!(button.control, Control::Game { action: Action::Resign, .. });
    for variant in Variant::all() {
        for opponent in [Player::Person(guest), Player::Computer(Level::Easy)].repeat(5) {
            let mut state = state(variant.id(), opponent, "");
            state.apply(Event::Accept { by: guest }, Time(0)).ok();
            let mut picked = None;
            let mut pressed = None;
            while state.is_playing() {
                let rows = draw(&catalog, &state, &style, picked).rows;
                let mut places = Vec::new();
                for (row, buttons) in rows.iter().enumerate() {
                    for (column, button) in buttons.iter().enumerate() {
                        // Buttons differ in width, so no part of a grid's row is safe.
                        let was_pressed = |(at, across, was_back): (usize, usize, bool)| {
                            at == row && (across == column || !was_back)
                        };
                        assert!(
                            !(is_resign(button) && pressed.is_some_and(was_pressed)),
                            "{state:?}"
                        );
                        if let Control::Game {
                            action: action @ (Action::Move(_) | Action::Pick(_) | Action::Back),
                            ..
                        } = button.control
                        {
                            places.extend(button.enabled.then_some((row, column, action)));
                        }
                    }
                }
                let &(row, column, action) = places.choose(rng).unwrap();
                picked = None;
                pressed = Some((row, column, action == Action::Back));
                match action {
                    Action::Pick(square) => picked = Some(square),
                    Action::Move(mv) => play(&mut state, mv),
                    _ => {}
                }
            }
        }
    }
}

#[test]
fn help_fits_one_phone_screen_and_has_every_games_rules() {
    let catalog = Catalog::default();
    for words in Language::all().map(|language| catalog.words(language)) {
        let first = help::help(None, words);
        assert!(first.text.chars().count() < 700, "{}", first.text);
        assert_eq!(first.menu.unwrap().options.len(), Variant::all().count());
        Variant::all().for_each(|game| check_limits(&help::help(Some(game), words)));
    }
}

#[track_caller]
fn check_text(variant: &str, moves: &str, expected: &[&str]) {
    let state = state(variant, Player::Computer(Level::Easy), moves);
    let text = draw(&Catalog::default(), &state, &BoardStyle::default(), None).text;
    for part in expected {
        assert!(text.contains(part), "no {part:?} in\n{text}");
    }
}

#[test]
fn boards_mark_what_matters_without_colour() {
    check_text("classic", "c3 b2", &["|   |   | X |\n+---+---+---+\n|   |(O)|   |\n"]);
    check_text("classic", "a1 a2 b1 b2 c1", &["[X]|[X]|[X]", "wins with a line"]);
    check_text("misere", "a1 a2 b1 b2 c1", &["so Computer (easy) wins"]);
    check_text("vanishing", "a1 b1 c1 a2 b3 c2", &["~X~| O | X", "Square 1 vanishes next"]);
    check_text("sos3", "S:a1 O:b1 S:c1", &["[S]|[O]|[S]", "goes again", "> **1–0** 🔴 Computer"]);
    check_text("5x5", "", &["/hint · /undo · /resign"]);
    check_text(
        "ultimate",
        "e5 d4",
        &["4  . . . |(O). . | . . .", "1  * * * | . . .", "small board 1"],
    );
}

#[test]
fn a_picture_has_the_rule_above_it_only_until_the_player_has_moved() {
    let catalog = Catalog::default();
    let words = catalog.words(Language::ENGLISH);
    for (variant, moves) in [("sos4", "S:a1 S:d4"), ("ultimate", "e5 d4"), ("connect4", "d1 d2")] {
        let screen = |moves| {
            let state = &state(variant, Player::Computer(Level::Easy), moves);
            let style = &BoardStyle::default();
            let id = "1".parse().unwrap();
            BoardView {
                id,
                state,
                style,
                picked: None,
                rating: RatingNote::Unrated,
                may_attach: true,
            }
            .screen(&catalog)
        };
        assert!(screen("").text.contains(&words.about(Variant::by_id(variant).unwrap())));
        let later = screen(moves);
        assert_eq!(later.text.lines().count(), 2, "{}", later.text);
        assert!(later.file.unwrap().alt_text.unwrap().contains("Latest: "));
    }
}

#[test]
fn a_move_is_named_by_its_buttons() {
    let catalog = Catalog::default();
    for (variant, moves, latest, all) in [
        ("classic", "b2 a1", "Square 1", "5 1"),
        ("sos3", "S:a1 O:b1 S:c1 S:c3", "Square 3 (S), Square 9 (S)", "S:1 O:2 S:3 S:9"),
        ("sos4", "O:b2", "b2 (O)", "O:b2"),
        ("connect4", "d1 a1", "Column 1", "4 1"),
    ] {
        let game = &Variant::by_id(variant).unwrap().replay(moves).unwrap();
        let diagram = &Diagram::new(game, crate::model::Mark::X, true);
        let position =
            position::Position { game, diagram, words: catalog.words(Language::ENGLISH) };
        assert_eq!([position.latest_moves(), position.all_moves()], [latest, all]);
    }
}

#[test]
fn a_replay_opens_on_the_ending_and_has_a_frame_for_each_move() {
    let state = state("ultimate", Player::Computer(Level::Easy), "e5 d4 a1");
    let file = coach::replay(
        "1".parse().unwrap(),
        &state,
        true,
        Catalog::default().words(Language::ENGLISH),
    )
    .file
    .unwrap();
    assert!(file.alt_text.unwrap().ends_with("e5 d4 a1"));
    let decoder = gif::Decoder::new(&file.bytes[..]).unwrap();
    let frames: Vec<_> = decoder.into_iter().map(|frame| frame.unwrap().buffer).collect();
    assert_eq!(frames.len(), 5);
    assert!(frames[0] == frames[4] && frames.windows(2).all(|pair| pair[0] != pair[1]));
}

#[test]
fn every_language_has_englishs_keys_arguments_and_lengths() {
    let outline = |language: Language| -> BTreeMap<String, _> {
        let resource = FluentResource::try_new(language.source().into())
            .map_err(|(_, errors)| errors)
            .unwrap();
        overrides::messages(&resource).map(|(key, used)| (key.into(), used)).collect()
    };
    let english = outline(Language::ENGLISH);
    let catalog = Catalog::default();
    for language in Language::all() {
        let code = language.code();
        let own = outline(language);
        let missing: Vec<_> = english.keys().filter(|&key| !own.contains_key(key)).collect();
        assert!(missing.is_empty(), "{code} lacks {missing:?}");
        for (key, used) in &own {
            assert_eq!(Some(used), english.get(key), "{code} {key}");
            let limit = match key.split('-').next() {
                Some("button") => limits::LABEL,
                Some("command" | "option" | "first" | "game" | "level") => limits::DESCRIPTION,
                _ => limits::TEXT,
            };
            // Each argument is as long as a mention.
            let mut args = FluentArgs::new();
            used.iter()
                .filter_map(|name| name.strip_prefix('$'))
                .for_each(|name| args.set(name, "9".repeat(23)));
            let text = catalog.words(language).format(key, &args);
            assert!(!text.contains('{'), "{code} {key}: {text}");
            assert_eq!(limits::clip(&text, limit), text, "{code} {key}");
        }
    }
}

#[test]
fn overrides_replace_texts_and_name_their_bad_lines() {
    let mut catalog = Catalog::default();
    catalog
        .override_with(Language::ENGLISH, "-bot = Robo\r\ncomputer = { -bot } { $level }\r\n")
        .unwrap();
    assert_eq!(catalog.words(Language::ENGLISH).player(Player::Computer(Level::Hard)), "Robo hard");
    for (source, error) in
        [("drawn = Tie\n\nnonsense\n", "line 3: "), ("drawn = { oops\n", "line 1: ")]
    {
        let found = catalog.override_with(Language::ENGLISH, source).unwrap_err().to_string();
        assert!(found.starts_with(error), "{found}");
    }
}

#[test]
fn an_override_of_a_removed_message_or_argument_is_skipped_and_the_rest_hold() {
    let mut catalog = Catalog::default();
    let source = "privacy-kept = Kept\nstats-rating = { $game } { $rating }\ndrawn = Tie\n";
    let skipped = catalog.override_with(Language::ENGLISH, source).unwrap();
    assert_eq!(
        Vec::from_iter(skipped.iter().map(ToString::to_string)),
        [
            "line 1: there is no message called `privacy-kept`",
            "line 2: `stats-rating` cannot use `$game`"
        ]
    );
    let words = catalog.words(Language::ENGLISH);
    assert_eq!(
        [say!(words, "stats-rating", rating = 7), say!(words, "drawn")],
        ["rating 7", "Tie"]
    );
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

#[test]
fn every_refusal_of_a_match_or_a_power_has_words() {
    let catalog = Catalog::default();
    for why in <crate::model::powers::OwnCase as strum::IntoEnumIterator>::iter() {
        check_limits(&refusal::plain(why, catalog.words(Language::ENGLISH)).into());
    }
    for why in <crate::model::Refusal as strum::IntoEnumIterator>::iter() {
        check_limits(&refusal::of_match(why, catalog.words(Language::ENGLISH)).into());
    }
}

#[test]
fn yesterdays_puzzle_offers_todays_once_it_is_over() {
    use crate::model::puzzle::{Attempt, Progress, PuzzleId, Shown, Streak};
    let screen = |today| {
        let attempt = Attempt::restore(PuzzleId::Daily(20_808), "", 3).unwrap();
        let shown = Shown::Solution { line: ai::puzzle::solution(attempt.game()), step: 1 };
        let progress = &Progress { attempt, shown, streak: Streak::default(), today };
        let catalog = Catalog::default();
        let screen = puzzle::screen(
            progress,
            None,
            &BoardStyle::default(),
            false,
            catalog.words(Language::ENGLISH),
        );
        check_limits(&screen);
        let offers =
            screen.rows.concat().iter().any(|button| button.control == Control::Solve(today));
        (screen.text.contains("The next puzzle comes"), offers)
    };
    assert_eq!([screen(20_808), screen(20_809)], [(true, false), (false, true)]);
}
