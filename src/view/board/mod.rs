//! A match's message: the invitation, the board, the result.

mod buttons;
mod caption;
mod ending;

use super::{
    Catalog, Control, Diagram, Screen, Words,
    grid::Grid,
    position::{Position, is_pictured},
    say,
    words::relative,
};
use crate::{
    model::{
        BoardStyle, End, First, GameId, Match, MatchRecord, Phase, Player, RunningScore, Side,
        Time,
        ladder::{RATED_PER_DAY, RatingNote},
    },
    rules::{Naming, Shape, Square},
};

/// Between the notes of one line.
const DOT: &str = " · ";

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
        let grid = Grid { position, style: self.style, tried: &[], control };
        let file = self.has_picture().then(|| position.picture(None)).flatten();
        let text = Text {
            view: self,
            words,
            position,
            names: self.state.players.map(|player| words.player(player)),
        };
        let drawing = file.is_none().then(|| position.text());
        let lines = match self.state.phase {
            Phase::Invited { deadline } => text.invitation(deadline),
            Phase::Over { end, .. } if end.is_before_play() => vec![text.ending(end)],
            Phase::Playing { deadline } => {
                let caption = text.caption_in_play(file.is_none(), grid);
                [Some(text.turn(deadline)), drawing, Some(caption)].into_iter().flatten().collect()
            }
            Phase::Over { end, .. } => text.result(end, drawing),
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
        let [host, guest] = &self.names;
        let is_open = state.player(Side::Guest) == Player::Anyone;
        let call = if is_open { "invite-open" } else { "invite" };
        let mut terms = vec![match state.terms.first {
            First::Me => say!(words, "invite-first-host", host),
            First::Opponent if is_open => say!(words, "invite-first-guest"),
            First::Opponent => say!(words, "invite-first-host", host = guest),
            First::Random => say!(words, "invite-first-random"),
        }];
        terms.extend(state.terms.best_of.map(|games| say!(words, "invite-series", games)));
        terms.push(say!(words, "invite-lapses", when = relative(deadline)));
        let game = words.game(state.terms.variant);
        vec![
            say!(words, call, host, guest),
            format!("**{game}**{DOT}{}", words.clock(state.terms.turn_seconds)),
            format!("-# {}", terms.join(DOT)),
            format!("-# {}", self.stakes(true)),
        ]
    }

    /// Against the computer, running out of time only pauses, so there is no countdown.
    fn turn(&self, deadline: Time) -> String {
        let state = self.view.state;
        let key = if state.is_duel() { "your-move" } else { "your-move-untimed" };
        let player = self.name(state.to_move());
        let mark = self.sign(state.to_move()).unwrap_or_default();
        say!(self.words, key, player, mark, when = relative(deadline)).trim_start().into()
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

    /// The host's, then the guest's.
    fn points(&self) -> Option<[u8; 2]> {
        let Shape::Scored { points, .. } = self.position.diagram.board.shape else { return None };
        Some(Side::BOTH.map(|side| points[self.view.state.seat_of(side).index()]))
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

    fn score(&self) -> Option<String> {
        let state = self.view.state;
        let RunningScore { wins: [own, other], draws } = state.score();
        let [host, guest] = &self.names;
        self.has_score().then(|| {
            say!(self.words, "series", host, hostWins = own, guest, guestWins = other, draws)
        })
    }

    fn has_score(&self) -> bool {
        let state = self.view.state;
        state.score_before != RunningScore::default() || state.terms.best_of.is_some()
    }
}
