//! Questions to the person at the terminal, each of which also takes `help` and `quit`.

use std::io::{self, ErrorKind, Write};

use super::input::{Line, read_line};
use crate::{
    model::Mark,
    rules::{Game, IllegalMove, Letter, Move, Naming, Shape, Variant},
    view::{Diagram, Position, Words, say},
};

/// Quitting, like the end of input, is an error, so that it unwinds every question.
const QUIT: ErrorKind = ErrorKind::UnexpectedEof;

/// The result of a conversation, in which quitting is no failure.
pub fn until_quit(result: io::Result<()>) -> io::Result<()> {
    match result {
        Err(error) if error.kind() == QUIT => tell(""),
        other => other,
    }
}

pub fn tell(text: &str) -> io::Result<()> {
    writeln!(io::stdout(), "{text}")
}

/// The language's own word for a command.
pub fn word(words: Words, command: &str) -> String {
    say!(words, format!("terminal-word-{command}"))
}

pub enum Answer {
    /// A legal move.
    Move(Move),
    /// One of the commands on offer, by its English name.
    Command(&'static str),
}

pub struct Prompt<'a> {
    words: Words<'a>,
    help: String,
}

impl<'a> Prompt<'a> {
    /// `help` shows the game's rules, then the sentence `commands`.
    pub fn new(words: Words<'a>, variant: Variant, commands: String) -> Self {
        let rules = say!(words, format!("rules-{}", variant.id()));
        Self { words, help: format!("{rules}\n{commands}") }
    }

    /// The sentence that names `help` and `quit`.
    pub fn anytime(&self) -> String {
        let [help, quit] = ["help", "quit"].map(|command| word(self.words, command));
        say!(self.words, "terminal-anytime", help, quit)
    }

    /// Whether `answer` is the command, in English or in the language's own word.
    pub fn is_word(&self, answer: &str, command: &str) -> bool {
        // Lowering a Turkish I gives i, where the word has ı.
        let dotted = |text: &str| text.replace('ı', "i");
        answer == command || dotted(answer) == dotted(&word(self.words, command))
    }

    /// The answer in lower case.
    pub fn ask(&self, question: &str) -> io::Result<String> {
        loop {
            write!(io::stdout(), "{question} ")?;
            io::stdout().flush()?;
            let answer = match read_line(&mut io::stdin().lock())?.ok_or(QUIT)? {
                // Lowering a Turkish İ leaves its dot behind as a mark of its own.
                Line::Text(text) => text.to_lowercase().replace('\u{307}', ""),
                // Not empty, which can mean no.
                Line::TooLong => "?".into(),
            };
            if self.is_word(&answer, "quit") {
                return Err(QUIT.into());
            }
            if !self.is_word(&answer, "help") {
                return Ok(answer);
            }
            tell(&format!("{}\n{}", self.help, self.anytime()))?;
        }
    }

    /// Asks until the answer is a legal move or one of `commands`.
    pub fn ask_move(&self, game: &Game, commands: &[&'static str]) -> io::Result<Answer> {
        loop {
            let answer = self.ask(&self.move_question(game))?;
            if let Some(command) = commands.iter().find(|command| self.is_word(&answer, command)) {
                return Ok(Answer::Command(command));
            }
            let complaint = match read_move(&answer, game) {
                Some(mv) => match game.clone().play(mv) {
                    Ok(()) => return Ok(Answer::Move(mv)),
                    Err(why) => complaint(why, mv, game),
                },
                None => "terminal-not-a-move",
            };
            tell(&say!(self.words, complaint))?;
        }
    }

    fn move_question(&self, game: &Game) -> String {
        let words = self.words;
        let board = game.board();
        let example = as_typed(game, game.legal_moves().into_iter().take(1), words);
        let letters: Vec<_> = board.letters().iter().map(Letter::to_string).collect();
        match board.naming() {
            _ if !letters.is_empty() => {
                say!(words, "terminal-ask-letter", letters = letters.join(" / "), move = example)
            }
            Naming::Keys => say!(words, "terminal-ask-keypad"),
            Naming::Coordinates => say!(words, "terminal-ask-square", move = example),
            Naming::Columns => say!(words, "terminal-ask-column", last = board.columns),
        }
    }
}

/// Moves in the one notation that the game's screens use.
pub fn as_typed(game: &Game, moves: impl IntoIterator<Item = Move>, words: Words) -> String {
    let position = Position { game, diagram: &Diagram::new(game, Mark::X, false), words };
    Vec::from_iter(moves.into_iter().map(|mv| position.short(mv))).join(" ")
}

/// Reads what the game reads. A letter may also lead as `s b2` or `s5`.
fn read_move(text: &str, game: &Game) -> Option<Move> {
    game.read_move(text).ok().or_else(|| {
        let (letter, rest) = text.split_at_checked(1)?;
        let mv = game.read_move(rest.trim_start_matches([':', ' '])).ok()?;
        mv.letter.is_none().then_some(Move::new(mv.square, Some(letter.parse().ok()?)))
    })
}

/// The key of the message that says why `mv` was refused.
fn complaint(why: IllegalMove, mv: Move, game: &Game) -> &'static str {
    let has_room = game.legal_moves().iter().any(|free| free.square.column == mv.square.column);
    match why {
        IllegalMove::Taken if game.board().shape == Shape::Rack && !has_room => {
            "terminal-column-full"
        }
        IllegalMove::Taken => "terminal-taken",
        IllegalMove::WrongBoard => "terminal-wrong-board",
        IllegalMove::Floating => "terminal-floating",
        _ => "terminal-not-a-move",
    }
}
