//! `/leaderboard`.

use super::{
    Button, Control, Menu, Screen, Tone, Words,
    records::{provisional_note, shown},
    say,
    tournament::medal,
    words::points,
};
use crate::model::ladder::{Leaderboard, LeaderboardPage, PAGE_LENGTH, Period, RankedBy};

pub fn leaderboard(board: &Leaderboard, words: Words) -> Screen {
    let &Leaderboard { at, players, own, .. } = board;
    let LeaderboardPage { variant, period, page, viewer } = at;
    let mut lines =
        vec![format!("**{}**", say!(words, "leaderboard-title", game = words.game(variant)))];
    if period != Period::All {
        lines.push(say!(words, format!("leaderboard-{}", <&str>::from(period).replace('_', "-"))));
    }
    let menu = Some(Menu::of_games(
        Control::Leaderboards { period, viewer },
        "menu-leaderboard",
        Some(variant),
        words,
    ));
    if players == 0 {
        let key = if period == Period::All { "leaderboard-empty" } else { "leaderboard-no-games" };
        lines.push(say!(words, key));
        return Screen { menu, ..Screen::list(&lines) };
    }
    let value = |ranked_by| match ranked_by {
        RankedBy::Rating(rating) => shown(rating),
        RankedBy::HalfPoints(halves) => points(halves),
    };
    for row in &board.rows {
        let player = words.person(row.user);
        let rating = format!("**{}**", value(row.ranked_by));
        let text = say!(words, "leaderboard-row", player, rating, games = row.games);
        lines.push(format!("`{:>2}` {text}", row.place));
    }
    let player = words.person(viewer);
    let is_past = matches!(period, Period::LastMonth | Period::LastWeek);
    if let Some(own) = own {
        let key = if period == Period::All { "leaderboard-own" } else { "leaderboard-own-points" };
        let value = value(own.ranked_by);
        lines.push(String::new());
        lines.push(say!(
            words,
            key,
            player,
            place = own.place,
            total = players,
            rating = &value,
            points = &value
        ));
    } else if !is_past {
        lines.extend([String::new(), say!(words, "leaderboard-unranked", player)]);
    }
    let ratings = board.rows.iter().chain(&own).filter_map(|row| match row.ranked_by {
        RankedBy::Rating(rating) => Some(rating),
        RankedBy::HalfPoints(_) => None,
    });
    lines.extend(provisional_note(ratings, words));

    let pages = players.div_ceil(PAGE_LENGTH);
    let turn_to = |page, key: &str| {
        Button::new(
            Control::Leaderboard(LeaderboardPage { page, ..at }),
            say!(words, key),
            Tone::Plain,
        )
    };
    let mut rows = Vec::new();
    if pages > 1 {
        lines.push(format!("-# {}", say!(words, "page", page = page + 1, pages)));
        rows.push(vec![
            turn_to(page.saturating_sub(1), "button-previous").enabled_if(page > 0),
            turn_to(page + 1, "button-next").enabled_if(page + 1 < pages),
        ]);
    }
    Screen { rows, menu, ..Screen::list(&lines) }
}

/// The lines of a daily post that name last week's best, if there were any.
pub(super) fn podium(board: &Leaderboard, words: Words) -> Vec<String> {
    let title = say!(words, "leaderboard-podium", game = words.game(board.at.variant));
    let rows = board.rows.iter();
    let rows =
        rows.map(|row| medal(row.place, &words.person(row.user), row.ranked_by.value() as u32));
    (!board.rows.is_empty()).then_some(title).into_iter().chain(rows).collect()
}
