//! A tournament's card, which becomes its standings, and its podium.

use super::{
    Button, CardAction, Control, Screen, Tone, Words, limits,
    refusal::linked,
    say,
    words::{points, relative},
};
use crate::model::{
    Player, TournamentRecord,
    tournament::{PLAYERS, Stage, Standing},
};

/// Ever shorter ways to list the players: the longest name, and whether tiebreaks are shown.
const LAYOUTS: [(usize, bool); 4] = [(32, true), (16, true), (14, false), (8, false)];
const MEDALS: [&str; 3] = ["🥇", "🥈", "🥉"];

pub fn card(record: &TournamentRecord, words: Words) -> Screen {
    let state = &record.state;
    let mut head = vec![format!(
        "🏆 **{}**",
        say!(words, "tournament-title", game = words.game(record.variant))
    )];
    match state.stage {
        Stage::Open => {
            let rounds = state
                .total_rounds()
                .map(|rounds| say!(words, "tournament-rounds", rounds = rounds));
            let terms = [say!(words, "tournament-format"), words.clock(record.turn_seconds)];
            head.push(terms.into_iter().chain(rounds).collect::<Vec<_>>().join(" "));
            head.extend(
                record.starts_at.map(|at| say!(words, "tournament-starts", when = relative(at))),
            );
            head.push(say!(
                words,
                "tournament-players",
                count = state.entrants.len(),
                most = *PLAYERS.end()
            ));
        }
        Stage::Running => head.push(say!(
            words,
            "tournament-round",
            round = state.round(),
            rounds = state.total_rounds().unwrap_or(1),
            playing = state.open_pairings().count()
        )),
        Stage::Finished => head.push(say!(words, "tournament-finished")),
        Stage::FinishedEarly => head.push(say!(words, "tournament-finished-early")),
        Stage::Cancelled => head.push(say!(words, "tournament-cancelled")),
    }
    let button = |action, key: &str, tone| {
        Button::new(Control::Card(record.id, action), say!(words, key), tone)
    };
    let buttons = vec![
        button(CardAction::Join, "button-join", Tone::Green),
        button(CardAction::Leave, "button-leave", Tone::Plain),
        button(CardAction::Start, "button-start", Tone::Blue)
            .enabled_if(state.stage == Stage::Open),
        button(CardAction::Cancel, "button-cancel", Tone::Red),
    ];
    let rows = if state.is_over() { Vec::new() } else { vec![buttons] };
    let standings = state.standings();
    Screen {
        rows,
        ..fitted(&head, words, |words, has_tiebreak| {
            standings.iter().map(|each| row(record, each, has_tiebreak, words)).collect()
        })
    }
}

pub fn podium(record: &TournamentRecord, words: Words) -> Screen {
    let title =
        format!("🏆 **{}**", say!(words, "tournament-podium", game = words.game(record.variant)));
    let mut head = vec![linked(title, record.link(), words)];
    head.extend(
        (record.state.stage == Stage::FinishedEarly)
            .then(|| say!(words, "tournament-finished-early")),
    );
    let standings = record.state.standings();
    let line = |standing: &Standing, words: Words| {
        let medal = MEDALS.get(standing.place as usize - 1)?;
        Some(format!(
            "{medal} {} **{}**",
            name(record, standing, words),
            points(standing.half_points)
        ))
    };
    fitted(&head, words, |words, _| {
        standings.iter().filter_map(|standing| line(standing, words)).collect()
    })
}

/// `names` are as people chose them, since a thread's name is not markup.
pub fn thread_name(round: u8, [host, guest]: [&str; 2], words: Words) -> String {
    limits::clip(
        &say!(words, "tournament-thread", round = round, host = host, guest = guest),
        limits::THREAD_NAME,
    )
    .into()
}

fn name(record: &TournamentRecord, standing: &Standing, words: Words) -> String {
    words
        .player(record.state.entrants[standing.entrant].user.map_or(Player::Erased, Player::Person))
}

fn row(record: &TournamentRecord, standing: &Standing, has_tiebreak: bool, words: Words) -> String {
    let name = name(record, standing, words);
    if record.state.round() == 0 {
        return format!("• {name}");
    }
    let mut row = format!("`{:>2}` {name} · {}", standing.place, points(standing.half_points));
    if has_tiebreak && standing.tiebreak_quarters > 0 {
        row += &format!(" ({})", f64::from(standing.tiebreak_quarters) / 4.0);
    }
    if !record.state.entrants[standing.entrant].is_active {
        row += " 🚪";
    }
    row
}

/// The fullest layout that fits in a message. If none does, the last rows are counted instead.
fn fitted(head: &[String], words: Words, rows: impl Fn(Words, bool) -> Vec<String>) -> Screen {
    let fits = |screen: &Screen| screen.text.encode_utf16().count() <= limits::TEXT;
    let layouts =
        LAYOUTS.map(|(longest, has_tiebreak)| rows(words.with_names_cut_to(longest), has_tiebreak));
    let [.., shortest] = &layouts;
    let whole = layouts.iter().map(|rows| [head, rows].concat());
    let cut = (0..shortest.len()).rev().map(|kept| {
        [head, &shortest[..kept], &[say!(words, "and-more", count = shortest.len() - kept)]]
            .concat()
    });
    whole
        .chain(cut)
        .map(|lines| Screen::list(&lines))
        .find(fits)
        .unwrap_or_else(|| Screen::list(head))
}
