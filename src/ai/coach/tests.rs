use super::*;
use crate::rules::Variant;

const AMPLE: Duration = Duration::from_secs(60);

fn game(variant: &str, moves: &str) -> Game {
    Variant::by_id(variant).unwrap().replay(moves).unwrap()
}

fn faults(variant: &str, moves: &str) -> Vec<(usize, Fault)> {
    let slips = review(&game(variant, moves), AMPLE).slips;
    slips.iter().map(|slip| (slip.number, slip.mistake.fault)).collect()
}

#[test]
fn hints_say_why() {
    for (variant, moves, squares, reason) in [
        ("classic", "a1 a2 b1 b2", "c1", Reason::Wins),
        ("classic", "a1 b2 b1", "c1", Reason::Blocks),
        ("classic", "a1 b1 b2 c3", "a2 a3", Reason::TwoThreats),
        ("classic", "a1", "b2", Reason::HoldsDraw),
        ("classic", "a1 b1 b2 c3 a3", "a2 c1", Reason::Blocks),
        ("wild", "", "X:b2 O:b2", Reason::ForcesWin),
        ("sos3", "S:a1 O:b1", "S:c1", Reason::Scores),
        ("connect4", "", "d1", Reason::ForcesWin),
        ("connect4", "c1", "c2 d1 e1 f1", Reason::HoldsDraw),
        ("connect4", "d1", "d2", Reason::Resists),
        ("connect4", "d1 a1 d2 a2 d3 a3", "d4", Reason::Wins),
        ("connect4", "d1 a1 d2 a2 g1 a3", "a4", Reason::Blocks),
        ("connect4", "d1 d2 e1 e2", "c1 f1", Reason::TwoThreats),
    ] {
        let hint = hint(&game(variant, moves), AMPLE, 1).unwrap();
        assert!(squares.contains(&hint.mv.to_string()), "{moves}: {hint:?}");
        assert_eq!(hint.reason, reason, "{moves}");
    }
    let early = hint(&game("ultimate", "e5"), Duration::ZERO, 1).unwrap();
    assert_eq!(early.reason, Reason::Promising);
}

#[test]
fn a_review_names_the_losing_move_and_what_held() {
    let review = review(&game("classic", "a1 c1 a3 a2 c3 b2 b3"), AMPLE);
    let slip = Slip {
        number: 2,
        seat: Seat::Second,
        played: "c1".parse().unwrap(),
        mistake: Mistake {
            fault: Fault::Fall(Value::Draw, Value::Loss),
            better: "b2".parse().unwrap(),
        },
    };
    assert_eq!((review.slips, review.unproven), (vec![slip], 0));
}

#[test]
fn a_review_finds_nothing_in_a_flawless_game() {
    let review = review(&game("classic", "b2 a1 c3 a3 a2 c2 b1 b3 c1"), AMPLE);
    assert_eq!(review, Review { slips: vec![], unproven: 0, last: Value::Draw });
}

#[test]
fn a_connect4_review_proves_every_move_however_little_time_it_is_given() {
    let falls = [3, 4].map(|number| (number, Fault::Fall(Value::Win, Value::Loss)));
    assert_eq!(faults("connect4", "d1 d2 e1 e2 c1 b1 f1"), falls);
    let edges = game("connect4", "a1 g1 g2 b1 a2 f1 b2 e1 d1 g3 a3 a4");
    assert_eq!(review(&edges, Duration::ZERO).unproven, 0);
}

#[test]
fn a_review_names_what_a_person_would_whatever_the_value() {
    for (variant, moves, number, fault) in [
        // Lost from the first move.
        ("connect4", "d1 a1 d2 a2 d3 b1 d4", 6, Fault::MissedBlock),
        ("connect4", "d1 d2 d3 d4 d5 d6 e1 e2", 8, Fault::QuickLoss),
        // Still won afterwards.
        ("classic", "a1 b1 a2 c3 b2", 5, Fault::MissedWin),
        ("misere", "b2 a1 a2 b1 c2", 5, Fault::QuickLoss),
    ] {
        let found = faults(variant, moves);
        assert!(found.contains(&(number, fault)), "{moves}: {found:?}");
    }
}

#[test]
fn a_hasty_review_still_sees_one_move_ahead() {
    let slips = review(&game("connect4", "a1 g1 a2 g2 a3 g3 b1"), Duration::ZERO).slips;
    let found = Vec::from_iter(slips.iter().map(|slip| (slip.number, slip.mistake.fault)));
    assert!(found.ends_with(&[(6, Fault::MissedBlock), (7, Fault::MissedWin)]), "{found:?}");
}

#[test]
fn a_review_proves_nothing_about_an_ultimate_opening() {
    let review = review(&game("ultimate", "e5 d4 a1 b2"), Duration::from_millis(20));
    assert_eq!(review.unproven, 4);
    assert!(review.slips.iter().all(|slip| slip.mistake.fault == Fault::Estimated));
}

#[test]
fn a_retry_agrees_with_the_review_and_takes_its_better_move() {
    use rand::seq::IndexedRandom;
    let rng = &mut SmallRng::seed_from_u64(1);
    let mut kinds = std::collections::HashSet::new();
    for variant in ["classic", "misere", "wild", "sos3", "vanishing"].repeat(8) {
        let mut game = game(variant, "");
        while let Some(&mv) = game.legal_moves().choose(rng) {
            game.play(mv).unwrap();
        }
        let review = review(&game, AMPLE);
        for (ply, &(seat, played)) in game.history().iter().enumerate() {
            let before = &game.rewound(ply);
            let is_right = |mv| matches!(judge(before, mv).unwrap(), Verdict::Right { .. });
            let is_retried = review.retries(seat).any(|at| at == ply);
            assert_eq!(is_right(played), !is_retried, "{variant}: {} {played}", before.notation());
            if let Some(Slip { mistake, .. }) =
                review.slips.iter().find(|slip| slip.number == ply + 1)
            {
                assert!(is_right(mistake.better), "{variant}: {} {mistake:?}", before.notation());
                kinds.insert(std::mem::discriminant(&mistake.fault));
            }
        }
    }
    assert_eq!(kinds.len(), 4);
}

#[test]
fn a_wrong_retry_is_answered_by_the_move_that_punishes_it() {
    let verdict = judge(&game("classic", "a1 b2 b1"), "a3".parse().unwrap());
    assert_eq!(verdict, Some(Verdict::Punished { reply: vec!["c1".parse().unwrap()] }));
}

#[test]
fn a_mistake_in_an_unproven_position_is_not_retried() {
    let slips = review(&game("classic", "a1 b2 b1 a3"), AMPLE).slips;
    let retries = |unproven| {
        let review = Review { slips: slips.clone(), unproven, last: Value::Unknown };
        Vec::from_iter(review.retries(Seat::Second))
    };
    assert_eq!([retries(3), retries(4)], [vec![3], vec![]]);
}
