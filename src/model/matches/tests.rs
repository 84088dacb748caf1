use super::*;
use crate::{
    model::{GameId, Time, UserId},
    rules::Variant,
};

fn user(name: &str) -> UserId {
    u64::from(name.as_bytes()[0]).to_string().parse().unwrap()
}

fn start(guest: Player) -> Match {
    let terms = Terms { first: First::Me, ..Terms::new(Variant::CLASSIC, 10) };
    Match::new(terms, user("ann"), guest, false, Time(0))
}

/// Runs steps such as `bob accept` or `clock timeout`, and describes the refusal or the last phase.
fn run(state: &mut Match, script: &str) -> String {
    for step in script.split(", ") {
        let (who, what) = step.split_once(' ').unwrap();
        let by = user(who);
        // `draw@3` presses the button that the board had at version 3.
        let (what, seen) = match what.split_once('@') {
            Some((what, version)) => (what, version.parse().ok()),
            None => (what, Some(state.version)),
        };
        let event = match what {
            "timeout" => Event::Timeout,
            "again" => Event::Rematch { by, next: "7".parse::<GameId>().unwrap() },
            mv if who == "computer" => Event::ComputerMove(mv.parse().unwrap()),
            "accept" => Event::Accept { by },
            "decline" => Event::Decline { by },
            "cancel" => Event::Cancel { by },
            "resign" => Event::Resign { by, seen },
            "continue" => Event::Continue { by },
            "undo" => Event::Undo { by, seen },
            "draw" => Event::Offer { by, seen, offer: Offer::Draw },
            "agree" => Event::Agree { by, seen, offer: Offer::Draw },
            "ask" => Event::Offer { by, seen, offer: Offer::Takeback },
            "allow" => Event::Agree { by, seen, offer: Offer::Takeback },
            "stale" => Event::Resign { by, seen: Some(state.version - 1) },
            mv => Event::Move { by, seen, mv: mv.parse().unwrap() },
        };
        let before = state.clone();
        if let Err(refusal) = state.apply(event, Time(0)) {
            assert_eq!(*state, before, "a refusal changed the state");
            return format!("{refusal:?}");
        }
    }
    state.end().map_or_else(|| "live".into(), |end| format!("{end:?}"))
}

#[test]
fn duels() {
    for (script, expected) in [
        ("bob decline", "Declined"),
        ("ann cancel", "Cancelled"),
        ("bob cancel", "NotChallenger"),
        ("eve accept", "NotInvited"),
        ("eve decline", "NotInvited"),
        ("ann accept", "Yourself"),
        ("ann b2", "Stale"),
        ("clock timeout", "Lapsed"),
        ("bob accept, bob accept", "Stale"),
        ("bob accept, bob b2", "NotYourTurn"),
        ("bob accept, eve b2", "NotPlayer"),
        ("bob accept, ann stale", "Stale"),
        ("bob accept, ann b2, ann undo", "ComputerOnly"),
        ("bob accept, ann b2, bob b2", "IllegalMove"),
        ("bob accept, ann b2, bob resign", "CalledOff"),
        ("bob accept, ann b2, bob a1, bob resign", "Resigned(Guest)"),
        ("bob accept, ann b2, clock timeout", "CalledOff"),
        ("bob accept, ann b2, bob a1, clock timeout", "TimedOut(Host)"),
        ("bob accept, computer b2", "Stale"),
        ("bob accept, bob resign, clock timeout", "Stale"),
        ("bob accept, ann a1, bob a2, ann b1, bob b2, ann c1", "Won(Host)"),
        ("bob accept, bob resign, ann resign", "Stale"),
    ] {
        assert_eq!(run(&mut start(Player::Person(user("bob"))), script), expected, "{script}");
    }
}

#[test]
fn an_open_invitation_seats_one() {
    assert_eq!(run(&mut start(Player::Anyone), "eve accept, bob accept"), "SeatTaken");
}

#[test]
fn a_rematch_needs_both_swaps_the_start_and_keeps_the_score() {
    let mut state = start(Player::Person(user("bob")));
    run(&mut state, "bob accept, ann b2, bob a1, ann resign");
    assert_eq!(run(&mut state, "eve again"), "NotPlayer");
    assert_eq!(run(&mut state, "ann again, ann again"), "AlreadyAsked");
    assert_eq!(state.successor(), None);
    assert_eq!(run(&mut state, "bob again, ann again"), "RematchStarted");
    assert_eq!(state.successor(), "7".parse().ok());
    let next = state.rematch(state.terms, state.player(Side::Guest), true, Time(0));
    assert_eq!((next.starter, next.score_before.wins), (Side::Guest, [0, 1]));
}

#[test]
fn undo_takes_back_the_reply_too() {
    let mut state = start(Player::Computer(Level::Easy));
    assert_eq!(run(&mut state, "ann undo"), "NothingToUndo");
    run(&mut state, "ann b2, computer a1");
    run(&mut state, "ann undo");
    assert!(state.game.history().is_empty() && state.assisted);
}

#[test]
fn an_idle_solo_game_pauses_for_thirty_days() {
    let mut state = start(Player::Computer(Level::Easy));
    assert_eq!(run(&mut state, "ann b2, computer a1, clock timeout"), "Paused");
    assert_eq!(run(&mut state, "bob continue"), "NotPlayer");
    assert_eq!(run(&mut state, "ann again"), "Stale");
    let late = Time(1).plus_seconds(30 * 86_400);
    assert_eq!(state.apply(Event::Continue { by: user("ann") }, late), Err(Refusal::PausedTooLong));
    assert_eq!(run(&mut state, "ann continue, ann c3"), "live");
}

#[test]
fn a_series_stops_once_it_is_decided_or_used_up() {
    const DRAW: &str = "b2 a1 c3 a3 a2 c2 b1 b3 c1";
    // The starter of each game moves first in its script. Ann starts the first.
    for (games, wins, draws) in [
        (&["a1 a2 b1 b2 c1", "resign"][..], [2, 0], 0),
        (&["resign", "b2 a1 timeout", DRAW], [1, 1], 1),
        (&["a1 a2 b1 b2 c1", DRAW, "b2 timeout"], [2, 0], 1),
        (&["timeout"], [0, 3], 0),
    ] {
        let terms =
            Terms { first: First::Me, best_of: Some(3), ..Terms::new(Variant::CLASSIC, 10) };
        let mut state = Match::between(terms, [user("ann"), user("bob")], Time(0));
        for (number, script) in games.iter().enumerate() {
            if number > 0 {
                assert!(state.series_goes_on() && !state.offers_rematch(), "{games:?}");
                state = state.rematch(terms, state.player(Side::Guest), true, Time(0));
            }
            for step in script.split(' ') {
                let who = ["ann", "bob"][state.to_move().index()];
                run(&mut state, &format!("{who} {step}"));
            }
        }
        assert_eq!(
            (state.series_goes_on(), state.score()),
            (false, RunningScore { wins, draws }),
            "{games:?}"
        );
    }
}

/// Ann starts, at version 1.
fn duel(variant: &str, casual: Option<Casual>) -> Match {
    let terms = Terms { casual, ..Terms::new(Variant::by_id(variant).unwrap(), 10) };
    let mut state = Match::new(terms, user("ann"), Player::Person(user("bob")), true, Time(0));
    run(&mut state, "bob accept");
    state
}

fn pairing() -> Match {
    let pairing_id = Some(PairingId { tournament: "1".parse().unwrap(), pairing: 0 });
    let terms =
        Terms { pairing_id, best_of: Some(2), ..duel("classic", Some(Casual::Erased)).terms };
    Match::between(terms, [user("ann"), user("bob")], Time(0))
}

#[test]
fn draw_offers() {
    assert_eq!(run(&mut duel("5x5", None), "ann a1, bob draw"), "DrawTooEarly");
    for (script, expected) in [
        ("ann draw, bob agree", "Agreed"),
        ("bob draw, ann agree", "Agreed"),
        ("eve draw", "NotPlayer"),
        ("ann draw, eve agree", "NotPlayer"),
        ("bob agree", "Stale"),
        ("ann draw, ann agree", "AlreadyOffered"),
        ("ann draw, ann draw", "AlreadyOffered"),
        ("ann draw, bob draw@3", "Stale"),
        ("bob draw, ann c3, ann agree", "Stale"),
        ("ann draw, ann c3, bob agree", "Agreed"),
        ("ann draw, ann c3, bob c4, bob agree", "Stale"),
        ("bob draw, ann c3@3, bob c4", "live"),
        ("ann draw, clock timeout, bob agree", "Stale"),
        ("ann draw, bob agree, clock timeout", "Stale"),
        ("bob draw, ann c3, ann draw, bob agree@4", "Stale"),
        ("bob draw, ann c3, bob c4, ann e1, bob e2, ann a5, bob draw", "DrawTooSoon"),
        ("bob draw, ann c3, bob c4, ann e1, bob e2, ann a5, bob b5, bob draw", "live"),
        ("ann ask", "CasualOnly"),
    ] {
        let mut state = duel("5x5", None);
        run(&mut state, "ann a1, bob a2");
        assert_eq!(run(&mut state, script), expected, "{script}");
    }
}

#[test]
fn an_offer_changes_the_board_but_not_the_turn_or_its_clock() {
    let mut state = duel("classic", Some(Casual::Chosen));
    run(&mut state, "ann a1, bob a2");
    for offer in [Offer::Draw, Offer::Takeback] {
        let before = state.clone();
        state.apply(Event::Offer { by: user("ann"), seen: None, offer }, Time(5000)).unwrap();
        assert_eq!((state.turn, state.phase), (before.turn, before.phase));
        assert!(state.version > before.version);
    }
}

#[test]
fn there_are_no_offers_in_a_tournament_or_to_the_computer() {
    for offer in ["draw", "ask"] {
        let script = format!("ann a1, bob a2, ann {offer}");
        assert_eq!(run(&mut pairing(), &script), "NoOffersInTournament");
        let script = script.replace("bob", "computer");
        assert_eq!(run(&mut start(Player::Computer(Level::Easy)), &script), "DuelsOnly");
    }
}

#[test]
fn a_takeback_returns_to_the_start_of_the_askers_last_turn() {
    const SCORED: &str = "ann S:a1, bob O:b1, ann S:c1";
    for (variant, moves, asker, kept) in [
        ("classic", "ann a1", "ann", ""),
        ("classic", "ann a1, bob a2, ann b1", "ann", "a1 a2"),
        ("classic", "ann a1, bob a2, ann b1", "bob", "a1"),
        ("sos4", SCORED, "ann", "S:a1 O:b1"),
        ("sos4", &format!("{SCORED}, ann O:d4"), "ann", "S:a1 O:b1"),
        ("sos4", &format!("{SCORED}, ann O:d4"), "bob", "S:a1"),
    ] {
        let mut state = duel(variant, Some(Casual::Chosen));
        let other = if asker == "ann" { "bob" } else { "ann" };
        assert_eq!(run(&mut state, &format!("{moves}, {asker} ask, {other} allow")), "live");
        assert_eq!(state.game.notation(), kept, "{moves}");
        assert!(state.waits_for(user(asker)) && !state.assisted);
    }
}

#[test]
fn a_takeback_is_never_taken_for_another_offer() {
    for (script, expected) in [
        ("bob ask", "NothingToUndo"),
        ("ann ask, ann allow", "AlreadyOffered"),
        ("bob a2, ann ask, bob ask@3", "Stale"),
        ("bob a2, ann ask, bob agree", "Stale"),
        ("bob a2, ann draw, bob allow", "Stale"),
        ("bob a2, ann draw, bob ask, ann allow, bob agree", "Stale"),
        ("ann ask, bob allow, ann b2, ann ask, bob allow@3", "Stale"),
    ] {
        let mut state = duel("classic", Some(Casual::Chosen));
        assert_eq!(run(&mut state, &format!("ann a1, {script}")), expected, "{script}");
    }
}

#[test]
fn the_wait_after_a_refused_takeback_grows_until_one_is_allowed() {
    let mut state = duel("5x5", Some(Casual::Chosen));
    let ask = Event::Offer { by: user("ann"), seen: None, offer: Offer::Takeback };
    run(&mut state, "ann a1, ann ask");
    for (script, until) in [("bob a2", 10), ("ann b1", 40), ("bob b2", 90)] {
        run(&mut state, script);
        let until = Time(until * 1000);
        assert_eq!(state.apply(ask, Time(until.0 - 1)), Err(Refusal::TakebackTooSoon(until)));
        state.apply(ask, until).unwrap();
    }
    run(&mut state, "bob allow");
    state.apply(ask, Time(90_000)).unwrap();
    assert_eq!(run(&mut state, "ann b1, ann ask"), "TakebackTooSoon(Time(10000))");
}

#[test]
fn only_a_chosen_casual_game_stays_casual_in_its_rematch() {
    for (why, is_rated) in [(Casual::Chosen, false), (Casual::Capped, true)] {
        let state = duel("classic", Some(why));
        let next = state.rematch(state.terms, state.player(Side::Guest), true, Time(0));
        assert_eq!(next.is_rated(), is_rated);
    }
}

#[test]
fn only_someone_who_has_moved_wins_a_pairing_by_forfeit() {
    let mut first = pairing();
    assert_eq!(run(&mut first, "clock timeout"), "Missed(Host)");
    assert!(first.series_goes_on());
    for (script, end, wins) in [
        ("clock timeout", "Missed(Guest)", [0, 0]),
        ("bob b2, clock timeout", "Forfeited(Host)", [0, 2]),
    ] {
        let mut next = first.rematch(first.terms, first.player(Side::Guest), true, Time(0));
        assert_eq!(run(&mut next, script), end);
        assert_eq!((next.series_goes_on(), next.score().wins), (false, wins));
    }
}

#[test]
fn a_series_that_began_casual_stays_so() {
    let terms = Terms { best_of: Some(3), ..duel("classic", Some(Casual::Capped)).terms };
    let mut first = Match::between(terms, [user("ann"), user("bob")], Time(0));
    run(&mut first, "ann resign");
    assert!(first.series_goes_on());
    assert!(!first.rematch(terms, first.player(Side::Guest), true, Time(0)).is_rated());
}
