//! The small print under a board: who plays, the score, and what they must know.

use super::{DOT, Text};
use crate::{
    model::{Offer, Side, Toss, fairness::Casual},
    rules::Variant,
    view::{grid::Grid, say},
};

impl Text<'_> {
    /// News takes the place of who plays, since one more line would move the buttons. Only above a
    /// picture is there room for a new player's rule as well.
    pub(super) fn caption_in_play(&self, is_text: bool, grid: Grid) -> String {
        let state = self.view.state;
        let offers = self.offers();
        let is_quiet = offers.is_empty();
        let news = (!is_quiet)
            .then(|| offers.join(DOT))
            .or_else(|| self.position.prompt(is_text))
            .or_else(|| self.extra_turn())
            .or_else(|| self.fading())
            .or_else(|| self.toss())
            .or_else(|| self.rule().filter(|_| is_text));
        let says_why = news.is_none()
            && state.is_first_turn()
            && state.terms.casual.is_some_and(|why| why != Casual::Chosen);
        let has_points = self.points().is_some_and(|points| points != [0; 2]);
        let mut notes = Vec::new();
        if has_points || !(news.is_some() || says_why && is_text) {
            notes.extend(self.standing());
        }
        let has_terms = is_quiet && (news.is_none() || state.is_first_turn());
        notes.extend(news);
        if has_terms {
            notes.extend(self.series_game());
            notes.extend(state.is_duel().then(|| self.stakes(says_why)));
        }
        if grid.fills_message() {
            notes.extend(self.commands());
        }
        notes.extend(self.assistance());
        let lines = [notes.join(DOT)].into_iter().chain(self.rule().filter(|_| !is_text));
        Vec::from_iter(lines.map(|line| format!("-# {line}"))).join("\n")
    }

    pub(super) fn caption_after_play(&self) -> String {
        let state = self.view.state;
        let mut notes = self.standing();
        notes.extend(self.series_game());
        notes.extend((state.is_duel() && !state.is_rated()).then(|| self.stakes(true)));
        notes.extend(self.assistance());
        format!("-# {}", notes.join(DOT))
    }

    /// Who plays. Between them stand their points where the game has any, or else their running score.
    fn standing(&self) -> Vec<String> {
        let words = self.words;
        let [host, guest] = Side::BOTH.map(|side| match self.sign(side) {
            Some(sign) => format!("{sign} {}", self.name(side)),
            None => self.name(side).into(),
        });
        let score = self.view.state.score();
        let is_kept = self.has_score() && score.games() > 0;
        let wins = is_kept.then(|| format!("{}–{}", score.wins[0], score.wins[1]));
        let mut notes = match (self.points(), wins) {
            (Some([own, other]), wins) => {
                let wins = wins.map(|score| say!(words, "games-won", score));
                [format!("{host} **{own}–{other}** {guest}")].into_iter().chain(wins).collect()
            }
            (None, Some(wins)) => vec![format!("{host} {wins} {guest}")],
            (None, None) => vec![say!(words, "versus", host, guest)],
        };
        if is_kept && score.draws > 0 {
            notes.push(say!(words, "games-drawn", count = score.draws));
        }
        notes
    }

    /// Which game of its series it is, unless it has ended that.
    fn series_game(&self) -> Option<String> {
        let state = self.view.state;
        let games = state.terms.best_of.filter(|_| !self.ends_series())?;
        Some(say!(self.words, "series-game", number = state.score_before.games() + 1, games))
    }

    fn assistance(&self) -> Option<String> {
        self.view.state.assisted.then(|| say!(self.words, "assisted"))
    }

    /// The game's rule in one line, for a player who has yet to move. A duel's invitation has named it.
    fn rule(&self) -> Option<String> {
        let state = self.view.state;
        let variant = state.terms.variant;
        (state.is_first_turn() && variant != Variant::CLASSIC).then(|| match state.is_duel() {
            true => self.words.rule(variant),
            false => self.words.about(variant),
        })
    }

    /// Why no coin was tossed, until both have moved.
    fn toss(&self) -> Option<String> {
        let state = self.view.state;
        (state.toss == Some(Toss::Stands) && !state.have_both_moved())
            .then(|| say!(self.words, "toss-stands", player = self.name(state.starter.other())))
    }

    fn offers(&self) -> Vec<String> {
        let note = |(offer, key): (Offer, &str)| {
            let side = self.view.state.offered_by(offer)?;
            Some(say!(self.words, key, player = self.name(side)))
        };
        let kinds = [(Offer::Draw, "offers-draw"), (Offer::Takeback, "asks-takeback")];
        kinds.into_iter().filter_map(note).collect()
    }

    /// What stands in for the controls where the grid leaves them no row. While an offer stands,
    /// only its answer.
    fn commands(&self) -> Vec<String> {
        let state = self.view.state;
        if !state.is_duel() {
            return vec!["/hint · /undo · /resign".into()];
        }
        let is_quiet = self.offers().is_empty();
        let is_shown = |offer| {
            state.offered_by(offer).is_some() || (is_quiet && state.forbids(offer).is_none())
        };
        let commands = [
            ("/draw", is_shown(Offer::Draw)),
            ("/undo", is_shown(Offer::Takeback)),
            ("/resign", is_quiet),
        ];
        commands
            .into_iter()
            .filter(|&(_, is_shown)| is_shown)
            .map(|(name, _)| name.into())
            .collect()
    }
}
