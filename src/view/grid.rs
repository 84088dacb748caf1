//! The buttons that make a move.

use super::{Action, Button, Control, Tone, diagram, limits, position::Position, say};
use crate::{
    model::BoardStyle,
    rules::{Letter, Move, Region, Shape, Square},
};

const TRIED: &str = "🚫";

#[derive(Clone, Copy)]
pub struct Grid<'a> {
    pub position: Position<'a>,
    pub style: &'a BoardStyle,
    /// A puzzle's wrong moves in this position.
    pub tried: &'a [Move],
    pub control: &'a dyn Fn(Action) -> Control,
}

impl Grid<'_> {
    pub fn labelled(self, action: Action, label: String, tone: Tone) -> Button {
        let is_tried = match action {
            Action::Move(mv) => self.tried.contains(&mv),
            Action::Pick(square) => {
                !self.position.diagram.is_nested()
                    && self.tried.iter().any(|mv| mv.square == square)
            }
            _ => false,
        };
        let button = Button::new((self.control)(action), label, tone);
        Button { emoji: is_tried.then(|| TRIED.into()), ..button }
    }

    pub fn worded(self, action: Action, key: &str, tone: Tone) -> Button {
        self.labelled(action, say!(self.position.words, key), tone)
    }

    /// Whether the rows leave none for controls.
    pub fn fills_message(self) -> bool {
        match self.position.diagram.board.shape {
            Shape::Marks { .. } | Shape::Letters(_) | Shape::Scored { .. } => {
                usize::from(self.position.diagram.board.rows) == limits::ROWS
            }
            Shape::Nested(_) | Shape::Rack => false,
        }
    }

    /// Enabled once the first half of a move has been pressed.
    pub fn back(self) -> Button {
        self.worded(Action::Back, "button-back", Tone::Plain)
            .enabled_if(self.position.diagram.picked.is_some())
    }

    pub fn rows(self) -> Vec<Vec<Button>> {
        let diagram = self.position.diagram;
        match diagram.board.shape {
            Shape::Marks { .. } => square_of(diagram.board.rows, |at| self.square(at)),
            Shape::Letters(_) | Shape::Scored { .. } => self.lettered_rows(),
            Shape::Nested(_) => match diagram.region_in_play() {
                Some(region) => square_of(3, |at| self.square(region.enclosing(at))),
                None => square_of(3, |at| self.region(at)),
            },
            Shape::Rack => {
                let columns = Vec::from_iter((0..diagram.board.columns).map(|at| self.column(at)));
                Button::in_rows(&columns)
            }
        }
    }

    /// The letters for a picked square take the place of its row, so that no other button moves.
    fn lettered_rows(self) -> Vec<Vec<Button>> {
        let Position { game, diagram, .. } = self.position;
        let mut rows = square_of(diagram.board.rows, |at| self.square(at));
        if let Some(square) = diagram.picked {
            let letters = diagram.board.letters().iter().map(|&letter| {
                let action = Action::Move(Move::new(square, Some(letter)));
                self.marked(action, letter, Some(diagram.mark(game.turn())))
            });
            rows[usize::from(diagram.board.rows - 1 - square.row())] =
                letters.chain(self.fills_message().then(|| self.back())).collect();
        }
        rows
    }

    /// Where lines score, a colour stands for a player, so the button has that of `scorer`'s mark.
    /// S-O-S must stay readable there, so it shows no emoji.
    fn marked(self, action: Action, letter: Letter, scorer: Option<Letter>) -> Button {
        let tone = |mark| if mark == Letter::O { Tone::Red } else { Tone::Blue };
        let button = self.labelled(action, letter.to_string(), tone(letter));
        if matches!(self.position.diagram.board.shape, Shape::Scored { .. }) {
            return Button { tone: scorer.map_or(Tone::Plain, tone), ..button };
        }
        match self.style.own_emoji(letter) {
            Some(emoji) => Button { label: None, emoji: Some(emoji.into()), ..button },
            None => button,
        }
    }

    fn column(self, column: u8) -> Button {
        let diagram = self.position.diagram;
        let mv = diagram.legal.iter().copied().find(|mv| mv.square.column() == column);
        let top = Square::new(column, diagram.board.rows - 1);
        self.labelled(Action::Move(mv.unwrap_or(top.into())), self.position.label(top), Tone::Plain)
            .enabled_if(mv.is_some())
    }

    /// Marks are bright during play, and afterwards only those of the winning line.
    fn square(self, square: Square) -> Button {
        let diagram = self.position.diagram;
        let is_live = !diagram.legal.is_empty();
        let Some(letter) = diagram.letter(square) else {
            let action = match diagram.board.letters() {
                [] => Action::Move(square.into()),
                _ => Action::Pick(square),
            };
            return self
                .labelled(action, self.position.label(square), Tone::Plain)
                .enabled_if(is_live);
        };
        let mut button = self.marked(Action::Taken(square), letter, diagram.just_scored(square));
        if is_live && diagram.board.is_fading(square) {
            button.tone = Tone::Plain;
        }
        button.enabled_if(is_live || diagram.is_on_line(square))
    }

    fn region(self, region: Square) -> Button {
        let diagram = self.position.diagram;
        if let Some(letter) = diagram.region_letter(region) {
            let is_bright = !diagram.legal.is_empty() || diagram.board.is_in_run(region);
            return self.marked(Action::Taken(region), letter, None).enabled_if(is_bright);
        }
        let label = match diagram.board.region(region) {
            Some(Region::Drawn) => "=".into(),
            _ => region.key().to_string(),
        };
        self.labelled(Action::Pick(region), label, Tone::Plain).enabled_if(diagram.is_open(region))
    }
}

fn square_of(size: u8, button: impl Fn(Square) -> Button) -> Vec<Vec<Button>> {
    diagram::rows(size).map(|row| row.map(&button).collect()).collect()
}
