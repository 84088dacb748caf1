//! Everything that can happen in a match.

use super::{End, Match, Offer, Offers, Phase, Player, Refusal, Rematch, Side};
use crate::{
    model::{GameId, Time, Toss, UserId, fairness::Casual},
    rules::{Move, Outcome, Square},
};

/// `seen` is the version on the button that was pressed. A command has none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Accept {
        by: UserId,
    },
    Decline {
        by: UserId,
    },
    Cancel {
        by: UserId,
    },
    Move {
        by: UserId,
        seen: Option<u32>,
        mv: Move,
    },
    /// The first press of a two-press move, or its way back. It is only checked.
    Pick {
        by: UserId,
        seen: Option<u32>,
        square: Option<Square>,
    },
    /// A press on a mark. It is always refused.
    PressMark {
        by: UserId,
        seen: Option<u32>,
    },
    /// Only checked: a game counts as assisted once there is a hint to give.
    AskHint {
        by: UserId,
        seen: Option<u32>,
    },
    Hint {
        by: UserId,
        seen: Option<u32>,
    },
    Undo {
        by: UserId,
        seen: Option<u32>,
    },
    /// Only checked: the button asks for a confirmation first.
    AskResign {
        by: UserId,
        seen: Option<u32>,
    },
    Offer {
        by: UserId,
        seen: Option<u32>,
        offer: Offer,
    },
    /// Accepts the opponent's offer.
    Agree {
        by: UserId,
        seen: Option<u32>,
        offer: Offer,
    },
    /// Only in the commit that creates or starts the game.
    MakeCasual(Casual),
    /// The same.
    SettleToss {
        toss: Toss,
        starter: Side,
    },
    Continue {
        by: UserId,
    },
    /// The next game of a series follows by itself.
    NextGame(GameId),
    Resign {
        by: UserId,
        seen: Option<u32>,
    },
    /// `next` becomes the successor once every person has asked.
    Rematch {
        by: UserId,
        next: GameId,
    },
    /// The successor's board never appeared, so `by` may ask for another.
    RematchFailed {
        by: UserId,
    },
    ComputerMove(Move),
    /// Time that the players could not use is given back.
    MoveDeadline(Time),
    /// The deadline alone ends nothing: the caller decides whether the time has fairly run out.
    Timeout,
    CallOff,
    /// A moderator calls it off.
    Moderate {
        by: UserId,
    },
    /// Calls the game off, and with it its series or tournament.
    Void,
}

impl Event {
    /// Who acts, if it is an action that can end a match.
    pub fn ender(self) -> Option<UserId> {
        match self {
            Self::Accept { by }
            | Self::Decline { by }
            | Self::Cancel { by }
            | Self::Move { by, .. }
            | Self::Resign { by, .. }
            | Self::Agree { by, .. } => Some(by),
            _ => None,
        }
    }
}

impl Match {
    /// `Err` means that nothing changed.
    pub fn apply(&mut self, event: Event, now: Time) -> Result<(), Refusal> {
        self.permit(event)?;
        match event {
            Event::Pick { .. }
            | Event::PressMark { .. }
            | Event::AskHint { .. }
            | Event::AskResign { .. } => {}
            Event::Hint { .. } => self.0.assisted = true,
            Event::Accept { by } => {
                self.0.players[Side::Guest.index()] = Player::Person(by);
                self.start_turn(now);
            }
            Event::Move { mv, .. } | Event::ComputerMove(mv) => self.play(mv, now)?,
            Event::Undo { .. } => {
                let kept = self.last_move_of(Side::Host).ok_or(Refusal::NothingToUndo)?;
                self.0.game = self.game.rewound(kept);
                self.0.assisted = true;
                self.start_turn(now);
            }
            Event::Offer { by, offer, .. } => {
                let side = self.side(by)?;
                self.0.offers[side.index()].make(offer, now)?;
                self.0.version += 1;
            }
            Event::Agree { offer: Offer::Draw, .. } => self.close(End::Agreed, now),
            Event::Agree { by, offer: Offer::Takeback, .. } => {
                let asker = self.side(by)?.other();
                let kept = self.before_last_turn_of(asker).ok_or(Refusal::NothingToUndo)?;
                self.0.game = self.game.rewound(kept);
                self.0.offers.iter_mut().for_each(Offers::after_takeback);
                self.start_turn(now);
            }
            Event::MakeCasual(why) => self.0.terms.casual = Some(why),
            Event::SettleToss { toss, starter } => {
                self.0.toss = Some(toss);
                self.0.starter = starter;
            }
            Event::Moderate { by } => {
                self.0.ended_by = Some(Player::Person(by));
                self.apply(Event::CallOff, now)?;
            }
            Event::MoveDeadline(moved) => {
                if let Phase::Invited { deadline } | Phase::Playing { deadline } = &mut self.0.phase
                {
                    *deadline = moved;
                    self.0.version += 1;
                }
            }
            Event::Resign { .. } if !self.resigning_loses() => self.close(End::CalledOff, now),
            Event::Continue { .. } if self.paused_until() < Some(now) => {
                return Err(Refusal::PausedTooLong);
            }
            Event::Continue { .. } => self.start_turn(now),
            Event::NextGame(next) => self.set_rematch(Rematch::Started(next)),
            Event::Resign { by, .. } => self.close(End::Resigned(self.side(by)?), now),
            Event::Decline { .. } => self.close(End::Declined, now),
            Event::Timeout => self.close(self.end_by_time(), now),
            Event::CallOff if self.is_playing() => self.close(End::CalledOff, now),
            Event::Void if !self.is_invitation() => self.close(End::Voided, now),
            Event::CallOff | Event::Void | Event::Cancel { .. } => self.close(End::Cancelled, now),
            Event::Rematch { by, next } => self.ask_rematch(self.side(by)?, next)?,
            Event::RematchFailed { by } => {
                self.set_rematch(Rematch::AskedBy(self.side(by)?.other()))
            }
        }
        Ok(())
    }

    /// Whether this may happen now.
    fn permit(&self, event: Event) -> Result<(), Refusal> {
        match event {
            Event::Timeout | Event::CallOff | Event::Moderate { .. } | Event::MoveDeadline(_) => {
                require(self.end().is_none(), Refusal::Stale)
            }
            Event::Void => require(self.is_unfinished(), Refusal::Stale),
            Event::NextGame(_) => {
                require(self.series_goes_on() && self.successor().is_none(), Refusal::Stale)
            }
            Event::Continue { by } => {
                self.side(by).and(require(self.end() == Some(End::Paused), Refusal::Stale))
            }
            Event::MakeCasual(_) | Event::SettleToss { .. } => {
                require(self.is_duel(), Refusal::DuelsOnly)
            }
            Event::Offer { by, seen, offer } => {
                self.permit_offer(offer, self.current_side(by, seen)?)
            }
            Event::Agree { by, seen, offer } => {
                let side = self.current_side(by, seen)?;
                let sender = self.offered_by(offer).ok_or(Refusal::Stale)?;
                require(sender != side, Refusal::AlreadyOffered)
            }
            Event::ComputerMove(_) => require(self.awaits_computer().is_some(), Refusal::Stale),
            Event::Rematch { by, .. } | Event::RematchFailed { by } => {
                self.side(by)?;
                require(self.offers_rematch(), Refusal::Stale)?;
                require(!self.players.contains(&Player::Erased), Refusal::OpponentGone)
            }
            Event::Accept { by } | Event::Decline { by } | Event::Cancel { by } => {
                self.permit_reply(event, by)
            }
            Event::Resign { by, seen } | Event::AskResign { by, seen } => {
                self.current_side(by, seen).map(drop)
            }
            Event::Move { by, seen, .. } | Event::Pick { by, seen, .. } => {
                require(self.current_side(by, seen)? == self.to_move(), Refusal::NotYourTurn)
            }
            Event::PressMark { seen, .. }
                if !self.is_unfinished() && seen.is_none_or(|seen| self.is_current(seen)) =>
            {
                Err(Refusal::GameOver)
            }
            Event::PressMark { by, seen } => self.current_side(by, seen).and(Err(Refusal::Taken)),
            Event::AskHint { by, seen } | Event::Hint { by, seen } | Event::Undo { by, seen } => {
                self.current_side(by, seen)?;
                require(!self.is_duel(), Refusal::ComputerOnly)
            }
        }
    }

    fn permit_reply(&self, event: Event, by: UserId) -> Result<(), Refusal> {
        let side = self.side_of(by);
        if !self.is_invitation() {
            let outsider = side.is_none() && !self.end().is_some_and(End::is_before_play);
            return Err(if outsider { Refusal::SeatTaken } else { Refusal::Stale });
        }
        match (event, side) {
            (Event::Cancel { .. }, _) => require(side == Some(Side::Host), Refusal::NotChallenger),
            (Event::Accept { .. }, Some(Side::Host)) => Err(Refusal::Yourself),
            (Event::Accept { .. }, None) if self.player(Side::Guest) == Player::Anyone => Ok(()),
            _ => require(side == Some(Side::Guest), Refusal::NotInvited),
        }
    }

    /// The side of a player who is looking at the game as it stands.
    fn current_side(&self, by: UserId, seen: Option<u32>) -> Result<Side, Refusal> {
        let side = self.side(by)?;
        require(
            self.is_playing() && seen.is_none_or(|seen| self.is_current(seen)),
            Refusal::Stale,
        )?;
        Ok(side)
    }

    fn side(&self, user: UserId) -> Result<Side, Refusal> {
        self.side_of(user).ok_or(Refusal::NotPlayer)
    }

    fn play(&mut self, mv: Move, now: Time) -> Result<(), Refusal> {
        let mover = self.to_move();
        self.0.game.play(mv).map_err(|_| Refusal::IllegalMove)?;
        for side in Side::BOTH {
            self.0.offers[side.index()].after_move(side == mover, now);
        }
        match self.game.outcome() {
            Some(Outcome::Won(seat)) => self.close(End::Won(self.side_at(seat)), now),
            Some(Outcome::Draw) => self.close(End::Drawn, now),
            None => self.start_turn(now),
        }
        Ok(())
    }

    fn ask_rematch(&mut self, side: Side, next: GameId) -> Result<(), Refusal> {
        let Phase::Over { rematch, .. } = self.phase else { return Err(Refusal::Stale) };
        self.set_rematch(match rematch {
            Rematch::Started(_) => return Err(Refusal::RematchStarted),
            Rematch::AskedBy(asker) if asker == side => return Err(Refusal::AlreadyAsked),
            Rematch::Unasked if self.is_duel() => Rematch::AskedBy(side),
            Rematch::Unasked | Rematch::AskedBy(_) => Rematch::Started(next),
        });
        Ok(())
    }

    fn set_rematch(&mut self, state: Rematch) {
        if let Phase::Over { end, at, .. } = self.phase {
            self.0.version += 1;
            self.0.phase = Phase::Over { end, at, rematch: state };
        }
    }

    fn start_turn(&mut self, now: Time) {
        // First, since the time for a turn differs from that for an invitation.
        self.0.phase = Phase::Playing { deadline: now };
        self.enter(Phase::Playing { deadline: now.plus(self.allowance()) });
    }

    fn close(&mut self, end: End, now: Time) {
        self.enter(Phase::Over { end, at: now, rematch: Rematch::Unasked });
    }

    fn enter(&mut self, phase: Phase) {
        self.0.phase = phase;
        self.0.version += 1;
        self.0.turn = self.version;
    }
}

fn require(holds: bool, otherwise: Refusal) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(otherwise) }
}
