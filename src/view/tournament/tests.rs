use std::num::NonZeroU64;

use super::*;
use crate::model::tournament::PairingBoards;
use crate::{
    model::{
        ChannelId, GuildId, Language, MessageId, Place, TournamentId, UserId, tournament::Event,
    },
    view::{Catalog, Names, tests::screens::check_limits},
};

fn id(number: usize) -> NonZeroU64 {
    NonZeroU64::new(u64::MAX - number as u64).unwrap()
}

fn place(channel: usize) -> Place {
    Place { guild: Some(GuildId(id(0))), channel: ChannelId(id(channel)) }
}

fn entered(players: usize) -> TournamentRecord {
    let mut record = TournamentRecord::new(TournamentId(id(0)), place(999), 0);
    record.name = Some("_".repeat(50));
    record.card = u64::MAX.to_string().parse().ok();
    (0..players).for_each(|user| record.state.apply(Event::Join(UserId(id(user)))).unwrap());
    record
}

fn report(record: &mut TournamentRecord, pairing: usize) {
    let report = Event::Report { pairing, half_points: [3, 1], no_show: [false; 2] };
    record.state.apply(report).unwrap();
}

#[test]
fn the_card_has_every_pairing_at_any_size_and_in_every_language() {
    let catalog = Catalog::default();
    let named: Names = (0..64).map(|user| (UserId(id(user)), "𝔸".repeat(32))).collect();
    let threads: PairingBoards =
        (0..64).map(|pairing| (pairing, (place(pairing), Some(MessageId(id(0)))))).collect();
    for (language, players) in Language::all().zip([64, 63, 33, 12].into_iter().cycle()) {
        let mut record = entered(players);
        check_limits(&reminder(&record, catalog.words(language)));
        check_limits(&confirm_cancel(&record, true, catalog.words(language)));
        let open = Card { record: &record, boards: &threads, last_winners: &[] };
        check_limits(&open.screen(catalog.words(language).with_names(&named)));
        record.state.apply(Event::Start).unwrap();
        check_limits(&outcome(&record, &record.state.pairings[0], &named, catalog.words(language)));
        for reported in (0..players / 2).step_by(10) {
            for (names, boards) in [(&named, &threads), (&Names::new(), &PairingBoards::new())] {
                let words = catalog.words(language).with_names(names);
                let card = Card { record: &record, boards, last_winners: &[] }.screen(words);
                check_limits(&card);
                let counts = ["✅", "⏳", "💤"].map(|sign| card.text.matches(sign).count());
                assert_eq!(counts[1..], [players / 2 - reported, players % 2]);
                assert!(counts[0] == reported || names.is_empty());
                let mut open = record.state.open_pairings().filter(|_| !boards.is_empty());
                assert!(open.all(|(pairing, _)| card.text.contains(&id(pairing).to_string())));
            }
            (reported..players / 2).take(10).for_each(|pairing| report(&mut record, pairing));
        }
    }
}

#[test]
fn the_final_card_has_all_64_places() {
    let catalog = Catalog::default();
    let names: Names = (0..64).map(|user| (UserId(id(user)), "n".repeat(32))).collect();
    let words = catalog.words(Language::ENGLISH).with_names(&names);
    let mut record = TournamentRecord { name: None, ..entered(64) };
    record.state.apply(Event::Start).unwrap();
    (0..6 * 32).for_each(|pairing| report(&mut record, pairing));
    let card =
        Card { record: &record, boards: &PairingBoards::new(), last_winners: &[] }.screen(words);
    assert_eq!(card.text.matches("` nnn").count(), 64, "{}", card.text);
    check_limits(&card);
    check_limits(&podium(&record, words));
}

#[test]
fn a_bye_in_the_last_round_is_not_told_that_it_is_over() {
    let mut record = entered(3);
    [Event::SetRounds(Some(1)), Event::Start]
        .into_iter()
        .for_each(|event| record.state.apply(event).unwrap());
    let bye = record.state.pairings.iter().find(|pairing| pairing.second.is_none()).unwrap();
    let text =
        outcome(&record, bye, &Names::new(), Catalog::default().words(Language::ENGLISH)).text;
    assert!(text.contains("This is the final round"), "{text}");
}
