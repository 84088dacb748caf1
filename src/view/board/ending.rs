//! The text of a match that is over.

use super::Text;
use crate::{
    ai::{self, Level},
    model::{
        End, Side,
        ladder::{RATED_PER_DAY, RatingNote},
    },
    view::{say, words::relative},
};

impl Text<'_> {
    /// Once the next game has begun, only the result and the position are left.
    pub(super) fn result(&self, end: End, drawing: Option<String>) -> Vec<String> {
        let mut lines = vec![format!("**{}**", self.ending(end))];
        lines.extend(drawing);
        lines.extend(self.series_result());
        lines.extend(self.ratings());
        // Points are part of the result.
        if self.view.state.successor().is_none() || self.points().is_some() {
            lines.push(self.caption_after_play());
        }
        lines.extend(self.sequel());
        lines
    }

    pub(super) fn ending(&self, end: End) -> String {
        let state = self.view.state;
        let board = &self.position.diagram.board;
        let last_mover = state.game.history().last().map(|&(seat, _)| state.side_at(seat));
        if let Some(moderator) = state.ended_by {
            return say!(self.words, "called-off-by", moderator = self.words.player(moderator));
        }
        let key = match end {
            End::Won(_) if self.points().is_some() => "won-points",
            End::Won(side) if last_mover != Some(side) => "won-misere",
            End::Won(Side::Guest) if !state.is_duel() => "won-computer",
            End::Won(_) => "won-line",
            End::Drawn if board.pieces.len() < state.game.history().len() => "drawn-endless",
            End::Drawn
                if state.level() == Some(Level::Expert) && ai::is_unbeatable(&state.game) =>
            {
                "drawn-best"
            }
            End::Drawn => "drawn",
            End::Agreed => "drawn-agreed",
            End::Resigned(_) => "won-resigned",
            End::TimedOut(_) => "won-time",
            End::Forfeited(_) => "won-forfeit",
            End::Missed(side) => return say!(self.words, "missed", player = self.name(side)),
            End::CalledOff | End::Voided => "called-off",
            End::Paused => "paused",
            End::Declined => "invite-declined",
            End::Cancelled => "invite-cancelled",
            End::Lapsed => "invite-lapsed",
        };
        let side = end.winner().unwrap_or(Side::Host);
        let [host, guest] = &self.names;
        let [winner, loser] = [side, side.other()].map(|side| self.name(side));
        say!(self.words, key, winner, loser, host, guest)
    }

    pub(super) fn ends_series(&self) -> bool {
        let state = self.view.state;
        state.terms.best_of.is_some()
            && state.end().is_some_and(End::has_result)
            && !state.series_goes_on()
    }

    fn series_result(&self) -> Option<String> {
        let [own, other] = self.view.state.score().wins;
        let winner = self.name(if own > other { Side::Host } else { Side::Guest });
        let (sign, key) =
            if own == other { ("🤝", "series-level") } else { ("🏆", "series-won") };
        self.ends_series().then(|| format!("{sign} **{}**", say!(self.words, key, winner)))
    }

    fn ratings(&self) -> Vec<String> {
        match self.view.rating {
            RatingNote::Unrated => Vec::new(),
            RatingNote::Capped => vec![say!(self.words, "rating-capped", count = RATED_PER_DAY)],
            RatingNote::Excluded => vec![say!(self.words, "casual-excluded")],
            RatingNote::Changed(changes) => {
                let lines = self.names.iter().zip(changes).map(|(player, (before, after))| {
                    let change = format!("{:+}", after - before);
                    say!(self.words, "rating-change", player, before, after, change)
                });
                lines.collect()
            }
        }
    }

    /// What may follow.
    fn sequel(&self) -> Option<String> {
        let state = self.view.state;
        if let Some(side) = state.rematch_asked_by() {
            return Some(say!(self.words, "rematch-asked", player = self.name(side)));
        }
        state.paused_until().map(|until| say!(self.words, "paused-lapses", when = relative(until)))
    }
}
