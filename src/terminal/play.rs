//! `play`: games against the computer, with no account.

use std::{
    io::{self, ErrorKind},
    num::NonZeroU64,
    time::Duration,
};

use rand::{RngExt, rngs::SmallRng};

use super::{
    prompt::{Answer, Prompt, tell, until_quit, word},
    retry::retry,
};
use crate::{
    ai::{self, Level},
    model::ladder::RatingNote,
    model::{
        BoardStyle, End, Event, First, GameId, Mark, Match, Player, Side, Terms, Time, UserId,
        puzzle::{Attempt, OwnPosition, Source},
    },
    rules::Variant,
    view::{self, BoardView, Words, say},
};

const YOU: UserId = UserId(NonZeroU64::MIN);
const GAME: GameId = GameId(NonZeroU64::MIN);
/// Time stands still in the terminal, so no deadline ever comes.
const NOW: Time = Time(0);

pub struct Choices {
    pub variant: Variant,
    pub level: Level,
    pub mark: Option<Mark>,
    pub first: First,
    pub think: Duration,
}

pub fn play(choices: Choices, words: Words, rng: SmallRng) -> io::Result<()> {
    let names = [say!(words, "terminal-player"), words.player(Player::Computer(choices.level))];
    let prompt = Prompt::new(words, choices.variant, commands(words));
    until_quit(Session { choices, words, prompt, names, rng }.run())
}

fn commands(words: Words) -> String {
    let [hint, undo, resign] = ["hint", "undo", "resign"].map(|command| word(words, command));
    say!(words, "terminal-commands", hint, undo, resign)
}

struct Session<'a> {
    choices: Choices,
    words: Words<'a>,
    prompt: Prompt<'a>,
    names: [String; 2],
    rng: SmallRng,
}

impl Session<'_> {
    fn run(&mut self) -> io::Result<()> {
        let Choices { variant, level, first, .. } = self.choices;
        let words = self.words;
        tell(&format!("{}: {}", words.game(variant), words.rule(variant)))?;
        tell(&self.prompt.anytime())?;
        let terms = Terms { mark: self.mark()?, first, ..Terms::new(variant, 1) };
        tell(&commands(words))?;
        let mut state = Match::new(terms, YOU, Player::Computer(level), self.rng.random(), NOW);
        loop {
            self.play_game(&mut state)?;
            if !self.wants_another(&state)? {
                return Ok(());
            }
            state = state.rematch(terms, Player::Computer(level), self.rng.random(), NOW);
        }
    }

    fn mark(&self) -> io::Result<Mark> {
        let shares_letters = !self.choices.variant.start().board().letters().is_empty();
        let mut mark = self.choices.mark.or(shares_letters.then_some(Mark::X));
        loop {
            match mark {
                Some(mark) => return Ok(mark),
                None => {
                    mark = self.prompt.ask(&say!(self.words, "terminal-ask-mark"))?.parse().ok()
                }
            }
        }
    }

    fn play_game(&mut self, state: &mut Match) -> io::Result<()> {
        let starts = if state.starter == Side::Host {
            "terminal-you-first"
        } else {
            "terminal-computer-first"
        };
        tell(&say!(self.words, starts))?;
        loop {
            if let Some(level) = state.awaits_computer() {
                for mv in ai::take_turn(&state.game, level, self.choices.think, self.rng.random()) {
                    state
                        .apply(Event::ComputerMove(mv), NOW)
                        .map_err(|_| ErrorKind::InvalidData)?;
                }
            }
            let view = BoardView {
                id: GAME,
                state,
                style: &BoardStyle::default(),
                picked: None,
                rating: RatingNote::Unrated,
                may_attach: false,
            };
            tell(&format!("\n{}", view.plain(self.words, self.names.clone())))?;
            if let Some(end) = state.end() {
                return tell(&say!(self.words, verdict(end)));
            }
            while let Some(remark) = self.take_answer(state)? {
                tell(&remark)?;
            }
        }
    }

    /// Asks for a move. Returns a remark if the board is unchanged.
    fn take_answer(&mut self, state: &mut Match) -> io::Result<Option<String>> {
        let words = self.words;
        let by = YOU;
        let seen = None;
        let event = match self.prompt.ask_move(&state.game, &["hint", "undo", "resign"])? {
            Answer::Move(mv) => Event::Move { by, seen, mv },
            Answer::Command("hint") => {
                let hint = ai::coach::hint(&state.game, self.choices.think, self.rng.random());
                return Ok(hint.map(|hint| view::coach::hint(state, hint, false, words)));
            }
            Answer::Command("undo") => Event::Undo { by, seen },
            Answer::Command(_) => Event::Resign { by, seen },
        };
        Ok(state.apply(event, NOW).err().map(|refusal| view::refusal::plain(refusal, words)))
    }

    /// Asks until the answer is a yes or a no. An empty line is a no.
    fn wants_another(&self, state: &Match) -> io::Result<bool> {
        let Self { words, ref prompt, .. } = *self;
        let question = say!(words, "terminal-ask-again", review = word(words, "review"));
        loop {
            let answer = prompt.ask(&question)?;
            let is_retry = prompt.is_word(&answer, "retry");
            let is_initial = answer.chars().count() == 1 && word(words, "no").starts_with(&answer);
            if is_retry || prompt.is_word(&answer, "review") {
                self.coach(state, is_retry)?;
            } else if answer.starts_with('y') || answer.starts_with(&say!(words, "terminal-yes")) {
                return Ok(true);
            } else if matches!(&*answer, "" | "n") || is_initial || prompt.is_word(&answer, "no") {
                return Ok(false);
            }
        }
    }

    /// Retries the player's mistakes if that is wanted and there are any, and otherwise reviews the game.
    fn coach(&self, state: &Match, is_retry: bool) -> io::Result<()> {
        let words = self.words;
        let review = ai::coach::review(&state.game, ai::coach::REVIEW_TIME);
        let attempts = review.retries(state.seat_of(Side::Host)).filter_map(|ply| {
            Attempt::own(OwnPosition { game: GAME, ply, source: Source::Review }, state, YOU)
        });
        let mut attempts = attempts.peekable();
        let has_mistakes = attempts.peek().is_some();
        if is_retry && has_mistakes {
            return attempts.try_for_each(|attempt| retry(attempt, &self.prompt, words));
        }
        tell(&view::coach::title(state, words))?;
        tell(&view::coach::review(state, &review, &self.names, words))?;
        if has_mistakes {
            tell(&say!(words, "terminal-retry", retry = word(words, "retry")))?;
        }
        Ok(())
    }
}

fn verdict(end: End) -> &'static str {
    match end.winner() {
        Some(Side::Host) => "terminal-won",
        Some(Side::Guest) => "terminal-lost",
        None if end.has_result() => "drawn",
        None => "called-off",
    }
}
