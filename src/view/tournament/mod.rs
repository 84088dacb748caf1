//! A tournament's card, and the short messages around it.

mod card;
#[cfg(test)]
mod tests;

pub use card::Card;

use super::{
    Button, CardAction, Control, Mentions, Names, Screen, Tone, Words, limits,
    refusal::to_card,
    say,
    words::{points, relative},
};
use crate::model::{
    Player, TournamentRecord,
    tournament::{LONGEST_NAME, Pairing, Stage, Status},
};

const MEDALS: [&str; 3] = ["🥇", "🥈", "🥉"];
/// Dozens can share a place.
const PODIUM_LENGTH: usize = 16;

/// Its name heads the message, above `title`. Without one, `title` does.
fn heading(record: &TournamentRecord, sign: &str, title: String) -> Vec<String> {
    match name(record) {
        Some(name) => vec![format!("{sign}**{name}**"), title],
        None => vec![format!("{sign}**{title}**")],
    }
}

fn name(record: &TournamentRecord) -> Option<String> {
    let name = super::names::escaped(record.name.as_ref()?, LONGEST_NAME.into());
    (!name.is_empty()).then_some(name)
}

pub fn podium(record: &TournamentRecord, words: Words) -> Screen {
    let title = say!(words, "tournament-podium", game = words.game(record.variant));
    let podium = record.state.podium();
    let trophy = if podium.is_empty() { "" } else { "🏆 " };
    let mut lines = heading(record, trophy, title);
    let last = lines.pop().map(|line| to_card(line, record.link(), words));
    lines.extend(last);
    lines.extend(early_finish(record, words));
    let (shown, rest) = podium.split_at(podium.len().min(PODIUM_LENGTH));
    for standing in shown {
        let name = entrant(record, standing.entrant, words);
        lines.push(medal(standing.place, &name, standing.half_points));
    }
    lines.extend((!rest.is_empty()).then(|| say!(words, "and-more", count = rest.len())));
    Screen::list(&lines)
}

pub(super) fn medal(place: u32, name: &str, half_points: u32) -> String {
    let medal = MEDALS.get(place as usize - 1).unwrap_or(&"");
    format!("{medal} {name} **{}**", points(half_points))
}

/// Pings the entrants of a timed start.
pub fn reminder(record: &TournamentRecord, words: Words) -> Screen {
    let people: Vec<_> = record.state.entrants.iter().filter_map(|entrant| entrant.user).collect();
    let names: Vec<_> = people.iter().map(|&user| words.person(user)).collect();
    let when = relative(record.starts_at.unwrap_or_default());
    let text = say!(words, "tournament-reminder", game = words.game(record.variant), when);
    let mut lines = Vec::from_iter(name(record).map(|name| format!("**{name}**")));
    lines.extend([to_card(text, record.link(), words), names.join(" ")]);
    Screen { mentions: Mentions::Only(people), ..lines.join("\n").into() }
}

/// What came of a pairing or a bye, and what comes next. It pings those who must act to play on.
pub fn outcome(
    record: &TournamentRecord,
    pairing: &Pairing,
    names: &Names,
    words: Words,
) -> Screen {
    let state = &record.state;
    let [won, lost] = pairing.half_points.unwrap_or_default().map(|half| points(half.into()));
    let mut lines = vec![if let Some(second) = pairing.second {
        // A phone cannot name a mention that a ping leaves out.
        let [first, second] =
            [pairing.first, second].map(|each| entrant(record, each, words.with_names(names)));
        format!("{first} **{won}–{lost}** {second}")
    } else {
        let player = entrant(record, pairing.first, words);
        say!(words, "tournament-bye-told", player = player, round = pairing.round)
    }];
    let may_return = state.stage == Stage::Running && state.has_later_round();
    let is_out = |user| {
        state
            .entrant_of(user)
            .is_some_and(|index| state.entrants[index].status == Status::Withdrawn)
    };
    let sides = record.people(pairing).into_iter().zip(pairing.no_show);
    let absent: Vec<_> =
        sides.filter_map(|(user, no_show)| user.filter(|&user| no_show && is_out(user))).collect();
    let key = if may_return { "tournament-withdrawn" } else { "tournament-withdrawn-late" };
    lines.extend(absent.iter().map(|&user| say!(words, key, player = words.person(user))));
    let next = match state.stage {
        Stage::Running if state.round() > pairing.round => "tournament-next-begun",
        Stage::Running if state.has_later_round() => "tournament-next-round",
        Stage::Running => "tournament-next-podium",
        _ => "tournament-next-none",
    };
    lines.push(say!(words, next, channel = format!("<#{}>", record.place.channel)));
    let mut screen = Screen::from(lines.join("\n"));
    if may_return && !absent.is_empty() {
        let control = Control::Card(record.id, CardAction::Return);
        screen.rows.push(vec![Button::new(control, say!(words, "button-join"), Tone::Green)]);
        screen.mentions = Mentions::Only(absent);
    }
    screen
}

/// Someone who may not cancel this edition is asked only about the later ones.
pub fn confirm_cancel(record: &TournamentRecord, may_cancel: bool, words: Words) -> Screen {
    if !may_cancel {
        let later = Control::Card(record.id, CardAction::CancelLater);
        return Screen::confirmation(say!(words, "tournament-stop-confirm"), later, words);
    }
    let this = Control::Card(record.id, CardAction::CancelThis);
    if record.repetition.is_none() {
        let question = say!(words, "tournament-cancel-confirm");
        return Screen::confirmation(question, this, words);
    }
    let all = Control::Card(record.id, CardAction::CancelAll);
    let buttons = vec![
        Button::new(this, say!(words, "button-this-edition"), Tone::Red),
        Button::new(all, say!(words, "button-all-editions"), Tone::Red),
        Button::new(Control::Dismiss, say!(words, "button-back"), Tone::Plain),
    ];
    Screen { rows: vec![buttons], ..say!(words, "tournament-cancel-which").into() }
}

/// The names are not escaped, since a thread's name is not markup.
pub fn thread_name(round: u8, names: [&str; 2], words: Words) -> String {
    let [host, guest] = names.map(|name| super::names::plain(name, 32));
    let name = say!(words, "tournament-thread", round, host, guest);
    limits::clip(&name, limits::THREAD_NAME).into()
}

fn early_finish(record: &TournamentRecord, words: Words) -> Option<String> {
    (record.state.stage == Stage::FinishedEarly).then(|| say!(words, "tournament-finished-early"))
}

fn entrant(record: &TournamentRecord, entrant: usize, words: Words) -> String {
    let user = record.state.entrants.get(entrant).and_then(|entrant| entrant.user);
    words.player(Player::or_erased(user))
}
