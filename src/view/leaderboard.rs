//! `/leaderboard`.

use super::{
    Button, Control, Menu, Screen, Words,
    records::{provisional_note, shown},
    say,
    tournament::medal,
    words::points,
};
use crate::model::ladder::{Leaderboard, LeaderboardPage, PAGE_LENGTH, Period, RankedBy, Ranking};

pub fn leaderboard(board: &Leaderboard, words: Words) -> Screen {
    let at @ LeaderboardPage { ranking, variant, period, page, viewer } = board.at;
    let mut lines = match ranking {
        Ranking::Ratings => by_rating(board, words),
        Ranking::Streaks | Ranking::Titles => by_count(board, words),
    };
    let games = Control::Leaderboards { period, viewer };
    let menu = (ranking == Ranking::Ratings)
        .then(|| Menu::of_games(games, "menu-leaderboard", Some(variant), words));
    let pages = board.players.div_ceil(PAGE_LENGTH);
    let mut rows = Vec::new();
    if pages > 1 {
        lines.push(format!("-# {}", say!(words, "page", page = page + 1, pages)));
        let control = |page| Control::Leaderboard(LeaderboardPage { page, ..at });
        rows.push(Button::paging(page, page + 1 < pages, control, words));
    }
    Screen { rows, menu, ..Screen::list(&lines) }
}

fn by_rating(board: &Leaderboard, words: Words) -> Vec<String> {
    let &Leaderboard { at, players, own, .. } = board;
    let LeaderboardPage { variant, period, viewer, .. } = at;
    let mut lines =
        vec![format!("**{}**", say!(words, "leaderboard-title", game = words.game(variant)))];
    if period != Period::All {
        lines.push(say!(words, format!("leaderboard-{}", <&str>::from(period).replace('_', "-"))));
    }
    if players == 0 {
        let key = if period == Period::All { "leaderboard-empty" } else { "leaderboard-no-games" };
        lines.push(say!(words, key));
        return lines;
    }
    let value = |ranked_by: RankedBy| match ranked_by {
        RankedBy::Rating(rating) => shown(rating),
        _ => points(ranked_by.value() as u32),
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
        _ => None,
    });
    lines.extend(provisional_note(ratings, words));
    lines
}

fn by_count(board: &Leaderboard, words: Words) -> Vec<String> {
    let key = format!("leaderboard-{}", <&str>::from(board.at.ranking));
    let mut lines = vec![format!("**{}**", say!(words, key))];
    lines.extend((board.players == 0).then(|| say!(words, format!("{key}-empty"))));
    for row in &board.rows {
        let text = say!(
            words,
            format!("{key}-row"),
            player = words.person(row.user),
            count = row.ranked_by.value()
        );
        lines.push(format!("`{:>2}` {text}", row.place));
    }
    if let Some(own) = board.own {
        let player = words.person(own.user);
        let place =
            say!(words, "leaderboard-own-place", player, place = own.place, total = board.players);
        lines.extend([String::new(), place]);
    }
    lines
}

/// The lines of a daily post that name last week's best, if there were any.
pub(super) fn podium(board: &Leaderboard, words: Words) -> Vec<String> {
    let title = say!(words, "leaderboard-podium", game = words.game(board.at.variant));
    let rows = board.rows.iter();
    let rows =
        rows.map(|row| medal(row.place, &words.person(row.user), row.ranked_by.value() as u32));
    (!board.rows.is_empty()).then_some(title).into_iter().chain(rows).collect()
}
