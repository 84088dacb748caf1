//! The text of a match's message: the invitation, the board, the result.

use super::{
    Catalog, Control, Diagram, Screen, Words, buttons,
    grid::Grid,
    position::{Position, is_pictured},
    say,
    words::relative,
};
use crate::{
    model::ladder::{RATED_PER_DAY, RatingNote},
    model::{
        BoardStyle, End, First, GameId, Match, MatchRecord, Offer, Phase, Player, Rematch,
        RunningScore, Side, Time, Toss,
    },
    rules::{Naming, Shape, Square, Variant},
};

/// Everything that decides how a match's message looks.
#[derive(Clone, Copy)]
pub struct BoardView<'a> {
    pub id: GameId,
    pub state: &'a Match,
    pub style: &'a BoardStyle,
    /// The first press of a two-press move.
    pub picked: Option<Square>,
    pub rating: RatingNote,
    pub may_attach: bool,
}

impl<'a> BoardView<'a> {
    pub fn of(record: &'a MatchRecord, may_attach: bool) -> Self {
        let MatchRecord { id, ref state, ref style, rating, .. } = *record;
        Self { id, state, style, picked: None, rating, may_attach }
    }

    /// If it has, `screen` is too slow for an async worker.
    pub fn has_picture(self) -> bool {
        let has_begun =
            !(self.state.is_invitation() || self.state.end().is_some_and(End::is_before_play));
        self.may_attach && has_begun && is_pictured(&self.state.game, self.style)
    }

    pub fn screen(self, catalog: &Catalog) -> Screen {
        let words = catalog.words(self.style.language);
        let game = &self.state.game;
        let diagram = &Diagram::of(self.state, game).with_pick(self.picked);
        let position = Position { game, diagram, words };
        let control =
            &|action| Control::Game { game: self.id, version: self.state.version, action };
        let grid = Grid { position, style: self.style, control };
        let file = self.has_picture().then(|| position.picture(None)).flatten();
        let text = Text {
            view: self,
            words,
            position,
            names: self.state.players.map(|player| words.player(player)),
        };
        let lines = match self.state.phase {
            Phase::Invited { deadline } => text.invitation(deadline),
            Phase::Over { end, .. } if end.is_before_play() => vec![text.ending(end)],
            Phase::Playing { deadline } => text.board(text.turn(deadline), file.is_none(), grid),
            Phase::Over { end, .. } => {
                text.board(format!("**{}**", text.ending(end)), file.is_none(), grid)
            }
        };
        let (rows, menu) = buttons::rows(self.state, grid);
        Screen { rows, menu, file, ..lines.join("\n").into() }
    }

    /// The board and its notes without Discord's markup, for players called `names`.
    pub fn plain(self, words: Words, names: [String; 2]) -> String {
        let diagram = &Diagram::of(self.state, &self.state.game);
        let text = Text {
            view: self,
            words,
            position: Position { game: &self.state.game, diagram, words },
            names,
        };
        let lines = [diagram.ascii(), String::new()].into_iter().chain(text.narration());
        lines.chain(self.state.end().and(text.score())).collect::<Vec<_>>().join("\n")
    }
}

struct Text<'a> {
    view: BoardView<'a>,
    words: Words<'a>,
    position: Position<'a>,
    names: [String; 2],
}

impl Text<'_> {
    fn name(&self, side: Side) -> &str {
        &self.names[side.index()]
    }

    fn sign(&self, side: Side) -> Option<&str> {
        self.position.sign(self.view.state.seat_of(side), self.view.style)
    }

    fn invitation(&self, deadline: Time) -> Vec<String> {
        let Self { words, view: BoardView { state, .. }, .. } = *self;
        let host = self.name(Side::Host);
        let call =
            if state.player(Side::Guest) == Player::Anyone { "invite-open" } else { "invite" };
        let marks = self.sign(Side::Host).zip(self.sign(Side::Guest)).map(|(own, other)| {
            say!(words, "invite-marks", host, hostMark = own, guestMark = other)
        });
        let first = match state.terms.first {
            First::Me => "invite-first-host",
            First::Opponent => "invite-first-guest",
            First::Random => "invite-first-random",
        };
        let clock = words.clock(state.terms.turn_seconds);
        let series = state.terms.best_of.map(|games| say!(words, "invite-series", games));
        let terms: Vec<_> =
            marks.into_iter().chain([say!(words, first, host), clock]).chain(series).collect();
        vec![
            say!(words, call, host, guest = self.name(Side::Guest)),
            words.about(state.terms.variant),
            terms.join(" "),
            format!("**{}**", self.stakes(true)),
            say!(words, "invite-lapses", when = relative(deadline)),
        ]
    }

    fn board(&self, status: String, is_text: bool, grid: Grid) -> Vec<String> {
        let state = self.view.state;
        let mut lines = vec![self.heading()];
        lines.extend(is_text.then(|| self.position.text()));
        lines.push(status);
        lines.extend(self.ratings());
        let mut notes = Vec::from_iter(self.next_step(is_text));
        // All that a picture's message says comes above it, so the score is brief while they play.
        if is_text || !state.is_playing() {
            lines.extend(self.score());
            lines.extend(self.series());
        } else {
            notes.extend(self.series());
            let [own, other] = state.score().wins;
            notes.extend(
                self.score()
                    .map(|_| say!(self.words, "games-won", score = format!("{own}–{other}"))),
            );
        }
        lines.extend(self.sequel());
        if state.is_duel() && (state.is_playing() || !state.is_rated()) {
            notes.push(self.stakes(state.is_first_turn() || !state.is_playing()));
        }
        notes.extend(self.toss());
        let offers = self.offers();
        if !offers.is_empty() {
            // In place of the other notes, since one more line would move the buttons.
            notes = offers;
        }
        if state.is_playing() && grid.fills_message() {
            notes.extend(self.commands());
        }
        notes.extend(state.assisted.then(|| say!(self.words, "assisted")));
        lines.extend(self.rule().map(|rule| format!("-# {rule}")));
        lines.extend((!notes.is_empty()).then(|| format!("-# {}", notes.join(" · "))));
        lines
    }

    /// Whether the duel is rated and, `in_full`, why not.
    fn stakes(&self, in_full: bool) -> String {
        let key = match self.view.state.terms.casual {
            None => "rated".into(),
            Some(why) if in_full => format!("casual-{}", <&str>::from(why)),
            Some(_) => "casual-chosen".into(),
        };
        say!(self.words, &key, count = RATED_PER_DAY)
    }

    /// Why no coin was tossed, until both have moved.
    fn toss(&self) -> Option<String> {
        let state = self.view.state;
        let is_shown =
            state.toss == Some(Toss::Stands) && state.is_playing() && !state.have_both_moved();
        is_shown.then(|| say!(self.words, "toss-stands", player = self.name(state.starter.other())))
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

    /// Who plays, with their points between them where the game has any.
    fn heading(&self) -> String {
        let [host, guest] = Side::BOTH.map(|side| match self.sign(side) {
            Some(sign) => format!("{sign} {}", self.name(side)),
            None => self.name(side).into(),
        });
        match self.points() {
            Some([own, other]) => format!("{host} **{own}–{other}** {guest}"),
            None => say!(self.words, "versus", host, guest),
        }
    }

    /// The host's, then the guest's.
    fn points(&self) -> Option<[u8; 2]> {
        let Shape::Scored { points, .. } = self.position.diagram.board.shape else { return None };
        Some(Side::BOTH.map(|side| points[self.view.state.seat_of(side).index()]))
    }

    /// The game's rule in one line, for a player who has yet to move.
    fn rule(&self) -> Option<String> {
        let state = self.view.state;
        let is_new = state.is_playing() && state.last_move_of(state.to_move()).is_none();
        (is_new && state.terms.variant != Variant::CLASSIC)
            .then(|| self.words.about(state.terms.variant))
    }

    /// What the player to move must know, where the board does not make it plain.
    fn next_step(&self, is_text: bool) -> Option<String> {
        self.position.prompt(is_text).or_else(|| self.extra_turn()).or_else(|| self.fading())
    }

    fn extra_turn(&self) -> Option<String> {
        let state = self.view.state;
        let &(seat, _) = state.game.history().last()?;
        (state.is_playing() && seat == state.game.turn())
            .then(|| say!(self.words, "extra-turn", player = self.name(state.to_move())))
    }

    fn fading(&self) -> Option<String> {
        let Shape::Marks { fading } = self.position.diagram.board.shape else { return None };
        let square = fading.filter(|_| self.view.state.is_playing())?;
        Some(say!(self.words, "fading", square = self.position.name(square.into())))
    }

    fn turn(&self, deadline: Time) -> String {
        let side = self.view.state.to_move();
        let mark = self.position.marks_to_play(self.view.style);
        say!(self.words, "your-move", player = self.name(side), mark, when = relative(deadline))
    }

    /// For the terminal, which has no heading: the computer's move, the points, and what comes next.
    fn narration(&self) -> Vec<String> {
        let Self { words, view: BoardView { state, .. }, position, .. } = *self;
        let [host, guest] = &self.names;
        let board = &position.diagram.board;
        let is_plain = board.naming() == Naming::Keys && board.letters().is_empty();
        let last_mover = state.game.history().last().map(|&(seat, _)| state.side_at(seat));
        let played = (!is_plain && last_mover == Some(Side::Guest))
            .then(|| say!(words, "played", player = guest, moves = position.latest_moves()));
        let points = self.points().map(|[own, other]| {
            say!(words, "points", host, hostPoints = own, guest, guestPoints = other)
        });
        [played, self.extra_turn(), points, self.fading()].into_iter().flatten().collect()
    }

    /// Where a series stands.
    fn series(&self) -> Option<String> {
        let Self { words, view: BoardView { state, .. }, .. } = *self;
        let games = state.terms.best_of?;
        let wins = state.score().wins;
        if state.end().is_none_or(|end| !end.has_result()) || state.series_goes_on() {
            return Some(say!(
                words,
                "series-game",
                number = state.score_before.games() + 1,
                games
            ));
        }
        let winner = self.name(if wins[0] > wins[1] { Side::Host } else { Side::Guest });
        let key = if wins[0] == wins[1] { "series-level" } else { "series-won" };
        Some(format!("🏆 **{}**", say!(words, key, winner)))
    }

    /// What follows a game that is over.
    fn sequel(&self) -> Option<String> {
        let Self { words, view: BoardView { state, .. }, .. } = *self;
        if let Some(until) = state.paused_until() {
            return Some(say!(words, "paused-lapses", when = relative(until)));
        }
        match state.phase {
            _ if state.series_goes_on() => Some(say!(words, "series-next")),
            Phase::Over { rematch: Rematch::AskedBy(side), .. } => {
                Some(say!(words, "rematch-asked", player = self.name(side)))
            }
            Phase::Over { rematch: Rematch::Started(_), .. } => {
                Some(say!(words, "rematch-started"))
            }
            _ => None,
        }
    }

    fn ratings(&self) -> Option<String> {
        match self.view.rating {
            RatingNote::Unrated => None,
            RatingNote::Capped => Some(say!(self.words, "rating-capped", count = RATED_PER_DAY)),
            RatingNote::Excluded => Some(say!(self.words, "casual-excluded")),
            RatingNote::Changed(changes) => {
                let lines = self.names.iter().zip(changes).map(|(player, (before, after))| {
                    let change = format!("{:+}", after - before);
                    say!(self.words, "rating-change", player, before, after, change)
                });
                Some(lines.collect::<Vec<_>>().join("\n"))
            }
        }
    }

    fn score(&self) -> Option<String> {
        let state = self.view.state;
        let RunningScore { wins: [own, other], draws } = state.score();
        let [host, guest] = &self.names;
        let is_kept =
            state.score_before != RunningScore::default() || state.terms.best_of.is_some();
        is_kept.then(|| {
            say!(self.words, "series", host, hostWins = own, guest, guestWins = other, draws)
        })
    }

    fn ending(&self, end: End) -> String {
        let state = self.view.state;
        let board = &self.position.diagram.board;
        let last_mover = state.game.history().last().map(|&(seat, _)| state.side_at(seat));
        if let Some(moderator) = state.ended_by {
            return say!(self.words, "called-off-by", moderator = self.words.player(moderator));
        }
        let key = match end {
            End::Won(_) if self.points().is_some() => "won-points",
            End::Won(side) if last_mover != Some(side) => "won-misere",
            End::Won(_) => "won-line",
            End::Drawn if board.pieces.len() < state.game.history().len() => "drawn-endless",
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
}
