//! `/stats` and `/history`.

use super::{Action, Button, Control, File, Screen, Tone, Words, limits, picture, say};
use crate::{
    model::Player,
    model::ladder::{
        CURVE_LENGTH, History, HistoryPage, PAGE_LENGTH, Rating, Score, Stats, Tally, Totals,
    },
};

pub(super) fn shown(rating: Rating) -> String {
    format!("{}{}", rating.rounded(), if rating.is_provisional() { "?" } else { "" })
}

pub(super) fn provisional_note(
    mut ratings: impl Iterator<Item = Rating>,
    words: Words,
) -> Option<String> {
    ratings.any(Rating::is_provisional).then(|| format!("-# {}", say!(words, "rating-provisional")))
}

fn totals(label: &str, Totals { wins, draws, losses }: Totals, words: Words) -> String {
    format!("{label}: {}", say!(words, "stats-tally", wins, draws, losses))
}

fn tally(tally: &Tally, words: Words) -> String {
    let mut opponent = tally
        .level
        .map_or_else(|| say!(words, "stats-people"), |level| words.player(Player::Computer(level)));
    if tally.assisted {
        opponent = say!(words, "stats-assisted", opponent);
    }
    let mut about = vec![totals(&opponent, tally.totals, words)];
    if tally.best_streak > 0 && !tally.assisted {
        about.push(say!(words, "stats-streak", streak = tally.streak, best = tally.best_streak));
    }
    format!("-# {}", about.join(" · "))
}

/// With a chart, it is too slow for an async worker.
pub fn stats(stats: &Stats, with_chart: bool, words: Words) -> Screen {
    let player = words.person(stats.player);
    if stats.tallies.is_empty() && stats.puzzles.best == 0 {
        return Screen::list(&[say!(words, "no-games", player)]);
    }
    let mut lines = vec![format!("**{}**", say!(words, "stats-title", player = &player))];
    for &(variant, results) in &stats.by_game {
        let mut line = totals(&format!("**{}**", words.game(variant)), results, words);
        if let Some(&(_, rating)) = stats.ratings.iter().find(|&&(rated, _)| rated == variant) {
            line += &format!(
                " · {}",
                say!(words, "stats-rating", rating = format!("**{}**", shown(rating)))
            );
        }
        lines.push(line);
    }
    lines.extend(stats.head_to_head.map(|(viewer, results)| {
        let pair =
            say!(words, "stats-head-to-head", viewer = words.person(viewer), player = &player);
        totals(&pair, results, words)
    }));
    if stats.tournament_wins > 0 {
        lines.push(say!(words, "stats-tournaments", count = stats.tournament_wins));
    }
    if stats.puzzles.best > 0 {
        lines.push(say!(
            words,
            "stats-puzzles",
            streak = stats.puzzles.current,
            best = stats.puzzles.best
        ));
    }
    let first_tally = lines.len();
    lines.extend(stats.tallies.iter().map(|each| tally(each, words)));
    lines.extend(provisional_note(stats.ratings.iter().map(|&(_, rating)| rating), words));
    let file = with_chart.then(|| chart(stats, words)).flatten();
    lines.extend(file.as_ref().and_then(|file| Some(format!("-# {}", file.alt_text.as_ref()?))));
    // The tallies with help come last, and are the first to give way.
    for tally in (0..stats.tallies.len()).rev() {
        if !limits::fits(&lines) {
            lines.remove(first_tally + tally);
        }
    }
    Screen { file, ..Screen::list(&lines) }
}

fn chart(stats: &Stats, words: Words) -> Option<File> {
    let mut curve = stats.curve.clone();
    if curve.len() < CURVE_LENGTH {
        // The whole career is here, so it begins where everyone's does.
        curve.insert(0, (curve.first()?.0, Rating::default().rounded()));
    }
    let game = words.game(stats.ratings.first()?.0);
    let [first, last] = [curve.first()?.1, curve.last()?.1];
    let alt_text = say!(words, "stats-chart-alt", game, first, last);
    Some(File { name: "rating.png", alt_text: Some(alt_text), bytes: picture::chart(&curve)? })
}

pub fn history(&History { at, ref games, has_older }: &History, words: Words) -> Screen {
    let player = words.person(at.player);
    if games.is_empty() {
        return Screen::list(&[say!(words, "no-games", player)]);
    }
    let mut lines = vec![format!("**{}**", say!(words, "history-title", player))];
    let mut buttons = Vec::new();
    let mut date = None;
    for (number, game) in (u64::from(at.page) * u64::from(PAGE_LENGTH) + 1..).zip(games) {
        if date.replace(game.ended.day()) != Some(game.ended.day()) {
            lines.push(format!("-# <t:{}:D>", game.ended.seconds()));
        }
        let key = match game.score {
            Score::Won => "history-won",
            Score::Drawn if game.is_agreed => "history-agreed",
            Score::Drawn => "history-drawn",
            Score::Lost => "history-lost",
        };
        let result = say!(
            words,
            key,
            game = words.game(game.variant),
            opponent = if let Player::Computer(level) = game.opponent {
                format!("🤖 {}", words.level(level))
            } else {
                words.player(game.opponent)
            }
        );
        let mut notes = vec![result];
        notes.extend(game.rating_change.map(|change| format!("{change:+}")));
        notes.extend(game.assisted.then(|| say!(words, "history-assisted")));
        lines.push(format!("`{number:>2}` {}", notes.join(" · ")));
        let control = Control::Game { game: game.id, version: 0, action: Action::Review };
        buttons.push(Button::new(control, number.to_string(), Tone::Plain));
    }
    lines.push(format!("-# {}", say!(words, "history-how")));
    let mut rows = Button::in_rows(&buttons);
    if at.page > 0 || has_older {
        let control = |page| Control::History(HistoryPage { page, ..at });
        rows.push(Button::paging(at.page, has_older, control, words));
    }
    Screen { rows, ..Screen::list(&lines) }
}
