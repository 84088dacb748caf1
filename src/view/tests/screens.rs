//! Every screen, in every language and at its longest, is within Discord's limits.

use std::collections::HashSet;

use super::*;
use crate::model::{
    BoardMessage, EffectiveSettings, End, MatchRecord, Phase, PingReason, Place, Rematch, RoleId,
    ServerSettings, Side,
    blocks::Blocks,
    ladder::{
        History, HistoryPage, Leaderboard, LeaderboardPage, LeaderboardRow, PAGE_LENGTH, PastGame,
        Period, RankedBy, Ranking, Rating, Score, Stats, Tally, Totals,
    },
    local_time::Zone,
    powers::Exclusion,
    puzzle::{Attempt, Progress, PuzzleId, Shown, Source, Streak},
};

#[track_caller]
pub(in crate::view) fn check_limits(screen: &Screen) {
    let text = &screen.text;
    assert_eq!(limits::clip(text, limits::TEXT), text);
    assert!(!text.contains('{'), "a message is missing or lacks an argument: {text}");
    assert!(
        screen.rows.len() + usize::from(screen.menu.is_some()) <= limits::ROWS
            && screen.rows.iter().all(|row| (1..=5).contains(&row.len()))
    );
    let is_square = |button: &Button| button.label.as_ref().is_none_or(|label| label.len() <= 2);
    assert!(screen.rows.iter().all(|row| row.len() <= 4 || row.iter().all(is_square)), "{text}");
    if let Some(menu) = &screen.menu {
        let labels = menu.options.iter().map(|(_, label)| label).chain([&menu.placeholder]);
        assert!(labels.into_iter().all(|label| limits::clip(label, limits::DESCRIPTION) == label));
    }
    let alt_text = screen.file.as_ref().and_then(|file| file.alt_text.as_ref());
    assert!(alt_text.is_none_or(|text| limits::clip(text, limits::ALT_TEXT) == text));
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
            let prose: String = screen.text.split("```").step_by(2).collect();
            let lines = prose.lines().filter(|line| !line.is_empty());
            assert!(variant.id() == "connect4" || lines.count() <= 2, "{}", screen.text);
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
        let id = u64::MAX.to_string().parse().unwrap();
        check_limits(&coach::review_step(id, &state, &review, None, user(), false, words));
        check_limits(&coach::replay(id, &state, true, false, words));
        check_limits(&coach::shared_replay(id, &state, false, words));
    }
}

#[test]
fn help_fits_one_phone_screen_and_has_every_games_rules() {
    let catalog = Catalog::default();
    for words in Language::all().map(|language| catalog.words(language)) {
        let first = help::help(None, true, words);
        assert!(first.text.chars().count() < 700, "{}", first.text);
        assert_eq!(first.menu.unwrap().options.len(), Variant::all().count());
        Variant::all().for_each(|game| check_limits(&help::help(Some(game), true, words)));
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

/// Checks what `screens` makes in each language, where [`user`] has the longest name.
fn check_in_every_language(screens: impl Fn(Words) -> Vec<Screen>) {
    let catalog = Catalog::default();
    let names = Names::from([(user(), "_".repeat(32))]);
    for language in Language::all() {
        screens(catalog.words(language).with_names(&names)).iter().for_each(check_limits);
    }
}

#[test]
fn every_ending_fits() {
    let catalog = Catalog::default();
    let side = Side::Guest;
    let ends = [
        [End::Won(side), End::Drawn, End::Agreed, End::Resigned(side), End::TimedOut(side)],
        [End::Forfeited(side), End::Missed(side), End::CalledOff, End::Paused, End::Voided],
        [End::Declined, End::Cancelled, End::Lapsed, End::Won(Side::Host), End::Drawn],
    ];
    for language in Language::all() {
        let style = BoardStyle { language, ..BoardStyle::default() };
        for (end, variant) in
            ends.concat().into_iter().zip(Variant::all().collect::<Vec<_>>().repeat(2))
        {
            for guest in [Player::Erased, Player::Computer(Level::Expert)] {
                let phase = Phase::Over { end, at: Time(0), rematch: Rematch::Unasked };
                let state =
                    MatchData { phase, ..MatchData::clone(&state(variant.id(), guest, "")) };
                check_limits(&draw(&catalog, &state.into(), &style, None));
            }
        }
    }
}

#[test]
fn every_list_of_records_fits() {
    let totals = Totals { wins: 9999, draws: 9999, losses: 9999 };
    let levels = Level::all().map(Some).chain([None]);
    let tally = |level, assisted| Tally { level, assisted, totals, streak: 99, best_streak: 99 };
    let stats = Stats {
        player: user(),
        by_game: Variant::all().map(|variant| (variant, totals)).collect(),
        tallies: levels
            .flat_map(|level| [tally(level, false), tally(level, true)])
            .take(9)
            .collect(),
        ratings: Variant::all().map(|variant| (variant, Rating::default())).collect(),
        curve: Vec::new(),
        head_to_head: Some((user(), totals)),
        tournament_wins: 99,
        puzzles: Streak { current: 99, best: 99 },
    };
    let variant = Variant::by_id("connect4").unwrap();
    let past = |day: u32| PastGame {
        id: (u64::MAX - u64::from(day)).to_string().parse().unwrap(),
        variant,
        opponent: Player::Person(user()),
        score: Score::Drawn,
        is_agreed: true,
        assisted: true,
        rating_change: Some(-999),
        ended: Time::start_of_day(20_000 + i64::from(day)),
    };
    let history = |games| History {
        at: HistoryPage { player: user(), page: 999, viewer: user() },
        games: (0..games).map(past).collect(),
        has_older: true,
    };
    let board = |period, ranked_by, players: u32| {
        let row = LeaderboardRow { place: 99_999, user: user(), ranked_by, games: 9999 };
        let at = LeaderboardPage {
            ranking: Ranking::Ratings,
            variant,
            period,
            page: 9998,
            viewer: user(),
        };
        Leaderboard {
            at,
            players,
            rows: vec![row; players.min(PAGE_LENGTH) as usize],
            own: Some(row),
        }
    };
    let counted = |ranking, players| Leaderboard {
        at: LeaderboardPage::first(ranking, user()),
        ..board(Period::All, RankedBy::Count(9999), players)
    };
    check_in_every_language(|words| {
        vec![
            records::stats(&stats, false, words),
            records::history(&history(PAGE_LENGTH), words),
            records::history(&history(0), words),
            leaderboard::leaderboard(&counted(Ranking::Streaks, 99_999), words),
            leaderboard::leaderboard(&counted(Ranking::Streaks, 0), words),
            leaderboard::leaderboard(&counted(Ranking::Titles, 99_999), words),
            leaderboard::leaderboard(&counted(Ranking::Titles, 0), words),
            leaderboard::leaderboard(
                &board(Period::All, RankedBy::Rating(Rating::default()), 99_999),
                words,
            ),
            leaderboard::leaderboard(
                &board(Period::Week, RankedBy::HalfPoints(9999), 99_999),
                words,
            ),
            leaderboard::leaderboard(&board(Period::All, RankedBy::HalfPoints(0), 0), words),
        ]
    });
}

#[test]
fn every_private_screen_and_ping_fits() {
    let record = |number: u64| {
        let id = (u64::MAX - number).to_string().parse().unwrap();
        let state = state("connect4", Player::Computer(Level::Medium), "");
        MatchRecord::new(id, state, Place::NOWHERE, BoardStyle::default())
    };
    let games = Vec::from_iter((0..25).map(record));
    let board = BoardMessage { id: u64::MAX.to_string().parse().ok(), ..BoardMessage::default() };
    let listed = Vec::from_iter(games.iter().map(|record| (record.clone(), board.clone())));
    let link = games[0].link(board.id);
    let someone = Player::Person(user());
    let excluded = [Exclusion { player: someone, made: Some((someone, Time(1 << 41))) }; 99];
    let rules = EffectiveSettings {
        level: Level::Medium,
        style: BoardStyle::default(),
        games_per_channel: 25,
        turn_seconds: 840,
        zone: None,
        players_role: None,
    };
    let role = RoleId(user().0);
    let zone = Zone::by_name("America/Argentina/ComodRivadavia");
    let chosen = ServerSettings { zone, players_role: Some(role), ..Default::default() };
    check_in_every_language(|words| {
        vec![
            games::open_games(user(), &listed, words),
            games::choose_resignation(user(), &games, words),
            games::confirm_resign(&games[0], words),
            games::kept_being_deleted(&games[0], words),
            pings::turn(&games[0], user(), PingReason::Reminder, link, words),
            pings::ended(&games[0], user(), link, words),
            pings::role(&games[0], role, link, words),
            pings::pairing(&games[0], link, words),
            blocks::list(&Blocks { everyone: true, people: vec![user(); 1000] }, words),
            exclusions::list(&excluded, words),
            settings::settings(&chosen, &rules, "1".parse().unwrap(), true, words),
            settings::confirm_ladder_reset(words),
            privacy::export(Vec::new(), 1, false, Some(&"p".repeat(256)), words),
            privacy::notice_without_export(None, words),
            privacy::confirm_erasure(words),
        ]
    });
}

#[test]
fn every_screen_of_a_puzzle_fits() {
    let mut shown = Vec::new();
    for variant in ai::puzzle::practice_games() {
        let index = ai::puzzle::pick_practice(Some(variant), &[], 1).unwrap();
        let mut attempt = Attempt::new(PuzzleId::Practice(index)).unwrap();
        let mv = attempt.game().legal_moves()[0];
        shown.push((attempt.clone(), Shown::Task));
        attempt.apply(mv, ai::puzzle::Verdict::Wrong).unwrap();
        shown.push((attempt, Shown::Miss(mv)));
    }
    let failed = Attempt::restore(PuzzleId::Daily(20_808), "", 3).unwrap();
    let line = ai::puzzle::solution(failed.game());
    shown.push((failed.clone(), Shown::Solution { line, step: 1 }));
    let streak = Streak { current: 999, best: 999 };
    check_in_every_language(|words| {
        let screen = |(attempt, shown): (Attempt, Shown)| {
            let progress = Progress { attempt, shown, streak, today: 20_808 };
            puzzle::screen(&progress, None, &BoardStyle::default(), false, words)
        };
        let others = [
            puzzle::shared(user(), 20_808, &failed, streak, words),
            puzzle::none_left(Source::Recent, words),
            puzzle::daily_post(20_808, &[user(); 99], 99_999, None, false, words).unwrap(),
        ];
        shown.iter().cloned().map(screen).chain(others).collect()
    });
}
