//! A tournament's card: its terms and entrants, then each round's pairings, and the standings.

use super::{early_finish, entrant, heading};
use crate::{
    model::{
        Access, Link, Player, TournamentRecord, UserId,
        powers::Act,
        tournament::{PLAYERS, Pairing, PairingBoards, Stage, Standing, Status},
    },
    view::{
        Button, CardAction, Control, Mentions, Screen, Tone, Words,
        limits::fits,
        role_mention, say,
        words::{points, relative},
    },
};

#[derive(Clone, Copy)]
struct Layout {
    longest_name: usize,
    has_tiebreaks: bool,
    /// Otherwise a thread is mentioned, which is shorter and shows its players' names.
    has_addresses: bool,
}

const MOST_MODERATORS_NAMED: usize = 4;
const FINISHED: char = '✅';
/// From the fullest to the shortest.
const LAYOUTS: [Layout; 5] = [
    Layout { longest_name: 32, has_tiebreaks: true, has_addresses: true },
    Layout { longest_name: 16, has_tiebreaks: true, has_addresses: true },
    Layout { longest_name: 16, has_tiebreaks: true, has_addresses: false },
    Layout { longest_name: 14, has_tiebreaks: false, has_addresses: false },
    Layout { longest_name: 8, has_tiebreaks: false, has_addresses: false },
];

pub struct Card<'a> {
    pub record: &'a TournamentRecord,
    pub boards: &'a PairingBoards,
    /// Of the latest edition that had any.
    pub last_winners: &'a [UserId],
}

impl Card<'_> {
    pub fn screen(&self, words: Words) -> Screen {
        let state = &self.record.state;
        let button = |action, key: &str, tone| {
            Button::new(Control::Card(self.record.id, action), say!(words, key), tone)
        };
        let buttons = vec![
            button(CardAction::Join, "button-join", Tone::Green),
            button(CardAction::Leave, "button-leave", Tone::Plain),
            button(CardAction::Start, "button-start", Tone::Blue)
                .enabled_if(state.stage == Stage::Open),
            button(CardAction::AskCancel, "button-cancel", Tone::Red),
        ];
        let rows = if state.is_over() { Vec::new() } else { vec![buttons] };
        Screen { rows, ..Screen::list(&self.fitted(words)) }
    }

    /// For a new message, which pings the role if it is the announcement.
    pub fn post(&self, words: Words) -> Screen {
        let screen = self.screen(words);
        let ping =
            self.record.role_to_ping().map(|role| Mentions::of_role(role, self.record.place.guild));
        Screen { mentions: ping.unwrap_or(screen.mentions), ..screen }
    }

    /// The fullest layout that fits in a message. If none does, the last places are only counted,
    /// and then the finished pairings are left out.
    fn fitted(&self, words: Words) -> Vec<String> {
        let standings = self.record.state.standings();
        let [.., shortest] = LAYOUTS;
        let whole = LAYOUTS.map(|layout| (layout, standings.len()));
        let cut = (0..standings.len()).rev().map(|kept| (shortest, kept));
        let draw = |(layout, kept): (Layout, usize)| {
            let words = words.with_names_cut_to(layout.longest_name);
            let mut lines = self.head(words);
            lines.extend(self.pairings(layout, words));
            lines.extend(standings[..kept].iter().map(|each| self.row(each, layout, words)));
            let rest = standings.len() - kept;
            lines.extend((rest > 0).then(|| say!(words, "and-more", count = rest)));
            if self.record.state.round() > 0 {
                lines.push(format!("-# {}", say!(words, "tournament-legend")));
            }
            lines
        };
        let mut drawn = whole.into_iter().chain(cut).map(draw);
        drawn.find(|lines| fits(lines)).unwrap_or_else(|| {
            let mut lines = draw((shortest, 0));
            lines.retain(|line| !line.starts_with(FINISHED));
            lines
        })
    }

    fn head(&self, words: Words) -> Vec<String> {
        let record = self.record;
        let state = &record.state;
        let title = say!(words, "tournament-title", game = words.game(record.variant));
        let mut lines = heading(record, "🏆 ", title);
        let rated = match record.access.contains(Access::PRIVATE_THREAD) {
            true => say!(words, "casual-private-thread"),
            false => say!(words, "tournament-rated"),
        };
        let terms = [words.clock(record.turn_seconds), rated].join(" · ");
        match state.stage {
            Stage::Open => lines.extend(self.invitation(terms, words)),
            Stage::Running => {
                lines.push(format!("-# {terms}"));
                lines.push(say!(
                    words,
                    "tournament-round",
                    round = state.round(),
                    rounds = state.total_rounds().unwrap_or(1),
                    playing = state.open_pairings().count()
                ));
            }
            Stage::Finished | Stage::FinishedEarly => {
                lines.push(say!(words, "tournament-finished"));
                lines.extend(early_finish(record, words));
            }
            Stage::Cancelled => lines.push(self.cancellation(words)),
        }
        lines.extend(self.kicks(words));
        lines.extend(record.has_died_out().then(|| say!(words, "tournament-died-out")));
        lines
    }

    fn moderators(&self, act: Act) -> impl Iterator<Item = Player> {
        self.record.traces.iter().filter(move |trace| trace.act == act).map(|trace| trace.moderator)
    }

    fn cancellation(&self, words: Words) -> String {
        match self.moderators(Act::Cancel).next() {
            Some(by) => say!(words, "tournament-cancelled-by", moderator = words.player(by)),
            None => say!(words, "tournament-cancelled"),
        }
    }

    /// A line for each moderator who has kicked someone.
    fn kicks(&self, words: Words) -> Vec<String> {
        let mut counts: Vec<(Player, usize)> = Vec::new();
        for by in self.moderators(Act::Kick) {
            match counts.iter_mut().find(|(other, _)| *other == by) {
                Some((_, count)) => *count += 1,
                None => counts.push((by, 1)),
            }
        }
        let line = |&(by, count): &(Player, usize)| {
            format!(
                "⛔ {}",
                say!(words, "tournament-kicked-by", moderator = words.player(by), count)
            )
        };
        counts.iter().take(MOST_MODERATORS_NAMED).map(line).collect()
    }

    fn invitation(&self, terms: String, words: Words) -> Vec<String> {
        let record = self.record;
        let mut about = vec![terms];
        let rounds = record.state.total_rounds();
        about.extend(rounds.map(|rounds| say!(words, "tournament-rounds", rounds)));
        let mut lines = vec![say!(words, "tournament-format"), format!("-# {}", about.join(" · "))];
        if let Some(at) = record.starts_at {
            let starts = say!(words, "tournament-starts", when = relative(at));
            let called = record.role_called().map(|role| role_mention(role, record.place.guild));
            lines.extend(called);
            lines.extend([starts, format!("🗓️ <t:{}:F>", at.seconds())]);
        }
        if let Some(repetition) = record.repetition {
            lines.push(say!(words, format!("tournament-{}", <&str>::from(repetition.every))));
        }
        if !self.last_winners.is_empty() {
            let names: Vec<_> = self.last_winners.iter().map(|&user| words.person(user)).collect();
            lines.push(say!(words, "tournament-last-winner", players = names.join(", ")));
        }
        let count = record.state.entrants.len();
        lines.push(say!(words, "tournament-players", count, most = *PLAYERS.end()));
        lines
    }

    fn pairings(&self, layout: Layout, words: Words) -> Vec<String> {
        let state = &self.record.state;
        if state.stage != Stage::Running {
            return Vec::new();
        }
        let round = state.pairings.iter().enumerate().filter(|(_, p)| p.round == state.round());
        let lines = round.map(|(index, pairing)| self.pairing(index, pairing, layout, words));
        lines.chain([String::new()]).collect()
    }

    fn pairing(&self, index: usize, pairing: &Pairing, layout: Layout, words: Words) -> String {
        let first = entrant(self.record, pairing.first, words);
        let Some(second) = pairing.second.map(|second| entrant(self.record, second, words)) else {
            return format!("💤 {}", say!(words, "tournament-bye", player = first));
        };
        let line = match pairing.half_points.map(|halves| halves.map(|half| points(half.into()))) {
            Some([won, lost]) => format!("{FINISHED} {first} **{won}–{lost}** {second}"),
            None => format!("⏳ {first} – {second}"),
        };
        let Some(&(place, board)) = self.boards.get(&index) else { return line };
        if let Some(message) = board.filter(|_| layout.has_addresses) {
            format!("{line} {}", words.board_link(Link { place, message }))
        } else if place != self.record.place && pairing.half_points.is_none() {
            format!("⏳ <#{}>", place.channel)
        } else {
            line
        }
    }

    fn row(&self, standing: &Standing, layout: Layout, words: Words) -> String {
        let state = &self.record.state;
        let name = entrant(self.record, standing.entrant, words);
        if state.round() == 0 {
            return format!("• {name}");
        }
        let mut row = format!("`{:>2}` {name} · {}", standing.place, points(standing.half_points));
        if layout.has_tiebreaks && standing.tiebreak_quarters > 0 {
            row += &format!(" ({})", f64::from(standing.tiebreak_quarters) / 4.0);
        }
        row + match state.entrants[standing.entrant].status {
            Status::Active => "",
            Status::Withdrawn => " 🚪",
            Status::Kicked => " ⛔",
        }
    }
}
