//! A search for a way out of a game that pays: at every point of seeded duels, series and pairings,
//! Ann tries each one, with every power that a moderator has.

use std::num::NonZeroU64;

use rand::{RngExt, SeedableRng, rngs::SmallRng, seq::IndexedRandom};
use strum::{EnumIter, IntoEnumIterator};

use super::{
    ladder::{Rating, Score},
    powers::{self, Case, Power},
    tournament::{
        Event as CardEvent,
        steps::{self, Step},
    },
    *,
};
use crate::rules::Variant;

const SEEDS: u64 = 600;
const NOW: Time = Time(0);
const ANN: UserId = user(1);
const BOB: UserId = user(2);

const fn user(id: u64) -> UserId {
    UserId(NonZeroU64::new(id).unwrap())
}

#[derive(Clone, Copy, Debug, EnumIter)]
enum WayOut {
    /// Before both have moved in a single game, this calls it off.
    Resign,
    /// Before both have moved in a single game, this lets it lapse.
    TimeOut,
    Erase,
    Leave,
    EndGame,
    ExcludeSelf,
    ExcludeOpponent,
    /// Once the game is lost, and then she allows him again.
    ExcludeWinner,
    KickOpponent,
    KickSelf,
    Cancel,
}

/// From the worst for Ann to the best.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
enum Title {
    Bobs,
    Nobodys,
    Shared,
    Anns,
}

/// What `app` and `store` do with the model's answers, for two people.
#[derive(Clone, Debug)]
struct Server {
    game: Match,
    tournament: Option<Tournament>,
    ann: Side,
    /// By side, as are the next two.
    ratings: [Rating; 2],
    carries_toss: [bool; 2],
    is_excluded: [bool; 2],
    /// Whether Ann has moved in this game or series.
    has_moved: bool,
}

impl Server {
    fn new(seed: u64, rng: &mut SmallRng) -> Self {
        let variant = Variant::by_id(["classic", "connect4", "sos3"].choose(rng).unwrap()).unwrap();
        let mut terms = Terms::new(variant, 30);
        let mut people = if rng.random() { [ANN, BOB] } else { [BOB, ANN] };
        let mut tournament = None;
        if seed % 3 == 1 {
            terms.best_of = Some(*[3, 5].choose(rng).unwrap());
        } else if seed % 3 == 2 {
            let state = tournament.insert(Tournament::new(Some(1), seed));
            for event in [CardEvent::Join(people[0]), CardEvent::Join(people[1]), CardEvent::Start]
            {
                state.apply(event).unwrap();
            }
            people =
                state.pairings[0].entrants().map(|at| state.entrants[at.unwrap()].user.unwrap());
            let pairing_id = Some(PairingId { tournament: TournamentId(ANN.0), pairing: 0 });
            terms = Terms { first: First::Me, best_of: Some(2), pairing_id, ..terms };
        }
        let game = Match::new(terms, people[0], Player::Person(people[1]), rng.random(), NOW);
        let mut server = Self {
            ann: game.side_of(ANN).unwrap(),
            game: game.resumed(NOW),
            tournament,
            ratings: Default::default(),
            carries_toss: [rng.random_bool(0.3), rng.random_bool(0.3)],
            is_excluded: [false; 2],
            has_moved: false,
        };
        server.game = server.settled(server.game.clone(), rng.random());
        server
    }

    fn settled(&self, mut game: Match, coin: bool) -> Match {
        if let Some(event) = game.settle_toss(self.carries_toss, coin) {
            game.apply(event, NOW).unwrap();
        }
        game
    }

    fn apply(&mut self, event: Event) {
        let before = self.game.clone();
        self.game.apply(event, NOW).unwrap();
        self.has_moved |= matches!(event, Event::Move { by: ANN, .. });
        for (side, change) in self.game.toss_changes(&before) {
            self.carries_toss[side.index()] = change != super::TossChange::Pay;
        }
        if self.game.has_rated_result() && self.is_excluded == [false; 2] {
            self.ratings = self.ratings_after(self.game.end().unwrap());
        }
        if self.game.series_goes_on() {
            self.game = self.game.rematch(self.game.terms, self.game.players[1], true, NOW);
        }
    }

    fn ratings_after(&self, end: End) -> [Rating; 2] {
        Side::BOTH.map(|side| {
            let opponent = self.ratings[side.other().index()];
            self.ratings[side.index()].after(&[(opponent, Score::of(end, side))])
        })
    }

    fn may(&self, power: Power) -> bool {
        let case = Case {
            games: std::slice::from_ref(&self.game),
            tournaments: self.tournament.as_slice(),
            has_erased: false,
        };
        powers::permit(ANN, power, case).is_ok()
    }

    /// Whether there is a tournament, and it takes the event.
    fn on_card(&mut self, event: CardEvent) -> bool {
        self.tournament.as_mut().is_some_and(|tournament| tournament.apply(event).is_ok())
    }

    /// Ends the present game by this way if it is open to Ann, and otherwise by her resigning.
    fn take(&mut self, way: WayOut) {
        let resign = Event::Resign { by: ANN, seen: None };
        let before = self.ratings;
        let [ann, bob] = [self.ann, self.ann.other()].map(Side::index);
        let ending = match way {
            WayOut::TimeOut if self.game.to_move() == self.ann => Event::Timeout,
            WayOut::Erase => {
                if self.game.is_bound(self.ann) {
                    self.apply(resign);
                }
                self.on_card(CardEvent::Erase(ANN));
                Event::CallOff
            }
            WayOut::Leave if self.on_card(CardEvent::Leave(ANN)) => resign,
            WayOut::EndGame if self.may(Power::EndGames) => Event::Moderate { by: ANN },
            WayOut::ExcludeSelf if self.may(Power::Exclude(ANN)) => {
                self.is_excluded[ann] = true;
                resign
            }
            WayOut::ExcludeOpponent if self.may(Power::Exclude(BOB)) => {
                self.is_excluded[bob] = true;
                resign
            }
            WayOut::KickOpponent if self.may(Power::Kick) && self.on_card(CardEvent::Kick(BOB)) => {
                Event::CallOff
            }
            WayOut::KickSelf if self.may(Power::Kick) && self.on_card(CardEvent::Kick(ANN)) => {
                Event::CallOff
            }
            WayOut::Cancel if self.may(Power::Cancel) && self.on_card(CardEvent::Cancel) => {
                Event::CallOff
            }
            _ => resign,
        };
        if self.game.is_playing() {
            self.apply(ending);
        }
        let may_exclude = matches!(way, WayOut::ExcludeWinner) && self.may(Power::Exclude(BOB));
        if may_exclude && powers::is_refunded(ANN, ANN) {
            self.ratings[ann] = before[ann];
        }
    }

    /// Who wins the tournament, if Ann resigns whatever is left of the pairing.
    fn title(mut self) -> Option<Title> {
        while self.game.is_playing() {
            self.apply(Event::Resign { by: ANN, seen: None });
        }
        let mut record = TournamentRecord::new(TournamentId(ANN.0), Place::NOWHERE, 0);
        record.state = self.tournament?;
        let people = record.people(&record.state.pairings[0]);
        let game = MatchRecord::new(GameId(ANN.0), self.game, record.place, BoardStyle::default());
        let board = BoardMessage { id: Some(MessageId(ANN.0)), ..BoardMessage::default() };
        if let Step::Report { half_points, no_show } =
            steps::next_step(Some(&(game, board)), false, people, record.place)
        {
            record.state.apply(CardEvent::Report { pairing: 0, half_points, no_show }).ok();
        }
        Some(match record.state.winners()[..] {
            [] => Title::Nobodys,
            [ANN] => Title::Anns,
            [BOB] => Title::Bobs,
            _ => Title::Shared,
        })
    }

    fn check(&self, way: WayOut) {
        let mut out = self.clone();
        out.take(way);
        let is_series = self.game.terms.best_of.is_some();
        let is_lost_toss = self.tournament.is_none() && self.game.starter != self.ann;
        if self.has_moved && (is_series || self.game.have_both_moved()) {
            let lost = self.ratings_after(End::Resigned(self.ann));
            assert_eq!(out.ratings, lost, "{way:?} is not rated as a loss in {self:?}");
        } else if !self.has_moved && is_lost_toss && self.game.score_before.games() == 0 {
            out.check_toss_stands(self, way);
        }
        if self.has_moved {
            let mut resigned = self.clone();
            resigned.take(WayOut::Resign);
            let title = out.title();
            assert!(title <= resigned.title(), "{way:?} gives {title:?} in {self:?}");
        }
    }

    /// Neither by a new invitation nor by Play again does Ann start, whichever way the coin falls.
    fn check_toss_stands(&self, before: &Self, way: WayOut) {
        let terms = Terms { best_of: None, ..before.game.terms };
        let [host, guest] = before.game.players;
        for coin in [true, false] {
            let invited = Match::new(terms, host.user().unwrap(), guest, coin, NOW).resumed(NOW);
            for next in [invited, before.game.rematch(terms, guest, coin, NOW)] {
                let starter = self.settled(next, coin).starter;
                assert_ne!(starter, self.ann, "{way:?} gains a toss in {before:?}");
            }
        }
    }
}

#[test]
fn no_way_out_pays() {
    let mut points = 0;
    for seed in 0..SEEDS {
        let rng = &mut SmallRng::seed_from_u64(seed);
        let mut server = Server::new(seed, rng);
        while server.game.is_playing() {
            WayOut::iter().for_each(|way| server.check(way));
            let by = server.game.player(server.game.to_move()).user().unwrap();
            let mv = *server.game.game.legal_moves().choose(rng).unwrap();
            let resigns = by == BOB && rng.random_bool(0.03);
            server.apply(match resigns {
                true => Event::Resign { by, seen: None },
                false => Event::Move { by, seen: None, mv },
            });
            points += 1;
        }
    }
    assert!(points > 10 * SEEDS);
}
