//! Whether a duel is rated and, if not, why.

use strum::{EnumIter, EnumString, IntoStaticStr};

use super::{First, Match, Place, Player, Time, ladder::RATED_PER_DAY};

const NEW_ACCOUNT_SECONDS: i64 = 7 * 86_400;
/// How long a pair's rated games are counted. An erasure forgets them, so it is held against
/// its person for as long.
pub const COUNTED_SECONDS: i64 = 86_400;

/// Why a duel moves no rating. The names are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Casual {
    Chosen,
    NoServer,
    /// Its owner could shut the opponent out.
    PrivateThread,
    /// The host chose who starts a game that the first player wins by force.
    FirstMove,
    NewAccount,
    Erased,
    Excluded,
    /// The pair has used up its rated games for the day.
    Capped,
}

/// What is known of a duel's place and players.
#[derive(Clone, Copy, Debug, Default)]
pub struct Circumstances {
    pub is_in_private_thread: bool,
    /// Whether either has erased their data within [`COUNTED_SECONDS`].
    pub has_erased: bool,
    /// Whether this server has excluded either from its ladder.
    pub has_excluded: bool,
    /// Their rated games here within [`COUNTED_SECONDS`], and those that they are playing or
    /// that a series may still bring.
    pub rated_together: u32,
    /// Whether each side carries a lost toss at this game, in this server.
    pub lost_tosses: [bool; 2],
}

/// `None` if the duel is rated.
pub fn why_casual(duel: &Match, place: Place, known: Circumstances, now: Time) -> Option<Casual> {
    let terms = duel.terms;
    let is_start_chosen = terms.first != First::Random && terms.best_of.is_none();
    let mut people = duel.players.into_iter().filter_map(Player::user);
    let has_newcomer = people.any(|user| now < user.created().plus_seconds(NEW_ACCOUNT_SECONDS));
    let reasons = [
        (place.guild.is_none(), Casual::NoServer),
        (known.is_in_private_thread, Casual::PrivateThread),
        (is_start_chosen && terms.variant.first_player_wins(), Casual::FirstMove),
        (has_newcomer, Casual::NewAccount),
        (known.has_erased, Casual::Erased),
        (known.has_excluded, Casual::Excluded),
        (known.rated_together >= RATED_PER_DAY, Casual::Capped),
    ];
    terms.casual.or(reasons.into_iter().find_map(|(holds, why)| holds.then_some(why)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        model::{Terms, UserId},
        rules::Variant,
    };

    /// The example in Discord's reference, made on 2016-04-30 at 11:18:25.796 UTC.
    const GUEST: &str = "175928847299117063";
    const GUEST_MADE: Time = Time(1_462_015_105_796);
    const A_WEEK_LATER: Time = Time(GUEST_MADE.0 + 7 * 86_400_000);

    fn judge(terms: Terms, in_server: bool, known: Circumstances, now: Time) -> Option<Casual> {
        let people: [UserId; 2] = ["7", GUEST].map(|id| id.parse().unwrap());
        let guild = "1".parse().ok().filter(|_| in_server);
        let place = Place { guild, channel: "2".parse().unwrap() };
        why_casual(&Match::between(terms, people, now), place, known, now)
    }

    #[test]
    fn choosing_who_starts_is_casual_only_where_that_decides_a_single_game() {
        for variant in Variant::all() {
            let is_won = ["wild", "vanishing", "connect4"].contains(&variant.id());
            for (first, best_of, is_casual) in [
                (First::Me, None, is_won),
                (First::Opponent, None, is_won),
                (First::Random, None, false),
                (First::Me, Some(3), false),
            ] {
                let terms = Terms { first, best_of, ..Terms::new(variant, 30) };
                let why = judge(terms, true, Circumstances::default(), A_WEEK_LATER);
                assert_eq!(why, is_casual.then_some(Casual::FirstMove), "{terms:?}");
            }
        }
    }

    #[test]
    fn each_reason_holds_up_to_its_edge() {
        let terms = Terms::new(Variant::CLASSIC, 30);
        let clear = Circumstances::default();
        for (known, why) in [
            (Circumstances { rated_together: 4, ..clear }, None),
            (Circumstances { rated_together: 5, ..clear }, Some(Casual::Capped)),
            (Circumstances { is_in_private_thread: true, ..clear }, Some(Casual::PrivateThread)),
            (Circumstances { has_erased: true, ..clear }, Some(Casual::Erased)),
            (Circumstances { has_excluded: true, ..clear }, Some(Casual::Excluded)),
        ] {
            assert_eq!(judge(terms, true, known, A_WEEK_LATER), why);
        }
        let too_soon = Time(A_WEEK_LATER.0 - 1);
        assert_eq!(judge(terms, true, clear, too_soon), Some(Casual::NewAccount));
        assert_eq!(judge(terms, false, clear, A_WEEK_LATER), Some(Casual::NoServer));
    }

    #[test]
    fn a_duel_announced_as_casual_stays_so() {
        let terms = Terms { casual: Some(Casual::Capped), ..Terms::new(Variant::CLASSIC, 30) };
        assert_eq!(judge(terms, true, Circumstances::default(), A_WEEK_LATER), terms.casual);
    }
}
