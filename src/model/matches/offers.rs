//! Draw offers and takebacks, and the waits that keep them from being used to nag.

use serde::{Deserialize, Serialize};

use super::{Match, Refusal, Side};
use crate::model::Time;

/// How many moves someone makes between a declined draw offer and their next.
const MOVES_BETWEEN_DRAW_OFFERS: u8 = 3;
/// The wait for another takeback grows with the square of the refusals, up to this many.
const MOST_COUNTED_REFUSALS: u8 = 10;
const FIRST_TAKEBACK_WAIT_SECONDS: i64 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    Draw,
    Takeback,
}

/// One side's offers. No turn has two of a kind, so an offer's kind and turn name it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Offers {
    offers_draw: bool,
    asks_takeback: bool,
    moves_until_draw: u8,
    takebacks_refused: u8,
    next_takeback: Option<Time>,
}

impl Offers {
    pub(super) fn make(&mut self, offer: Offer, now: Time) -> Result<(), Refusal> {
        match offer {
            Offer::Draw if self.moves_until_draw > 0 => return Err(Refusal::DrawTooSoon),
            Offer::Takeback if let Some(until) = self.next_takeback.filter(|&at| now < at) => {
                return Err(Refusal::TakebackTooSoon(until));
            }
            Offer::Draw => self.offers_draw = true,
            Offer::Takeback => self.asks_takeback = true,
        }
        Ok(())
    }

    /// The opponent's move declines a draw, and either side's a takeback.
    pub(super) fn after_move(&mut self, is_own: bool, now: Time) {
        self.moves_until_draw = self.moves_until_draw.saturating_sub(is_own.into());
        if !is_own && std::mem::take(&mut self.offers_draw) {
            self.moves_until_draw = MOVES_BETWEEN_DRAW_OFFERS;
        }
        if std::mem::take(&mut self.asks_takeback) {
            self.takebacks_refused = MOST_COUNTED_REFUSALS.min(self.takebacks_refused + 1);
            let wait = FIRST_TAKEBACK_WAIT_SECONDS * i64::from(self.takebacks_refused).pow(2);
            self.next_takeback = Some(now.plus_seconds(wait));
        }
    }

    /// A draw offer was for the position that is gone. Whoever asked is forgiven their refusals.
    pub(super) fn after_takeback(&mut self) {
        self.offers_draw = false;
        if std::mem::take(&mut self.asks_takeback) {
            self.takebacks_refused = 0;
        }
    }
}

impl Match {
    /// The side whose offer of this kind waits for an answer.
    pub fn offered_by(&self, offer: Offer) -> Option<Side> {
        let stands = |side: &Side| match offer {
            Offer::Draw => self.offers[side.index()].offers_draw,
            Offer::Takeback => self.offers[side.index()].asks_takeback,
        };
        Side::BOTH.into_iter().find(stands).filter(|_| self.is_playing())
    }

    /// Why this game has no such offer, whatever its position.
    pub fn forbids(&self, offer: Offer) -> Option<Refusal> {
        match offer {
            _ if !self.is_duel() => Some(Refusal::DuelsOnly),
            _ if self.terms.pairing_id.is_some() => Some(Refusal::NoOffersInTournament),
            Offer::Takeback if self.is_rated() => Some(Refusal::CasualOnly),
            Offer::Draw | Offer::Takeback => None,
        }
    }

    pub(super) fn permit_offer(&self, offer: Offer, side: Side) -> Result<(), Refusal> {
        self.forbids(offer).map_or(Ok(()), Err)?;
        match (self.offered_by(offer), offer) {
            (Some(sender), _) if sender == side => Err(Refusal::AlreadyOffered),
            // The button was pressed to ask, so it must not answer.
            (Some(_), _) => Err(Refusal::Stale),
            (None, Offer::Draw) if !self.have_both_moved() => Err(Refusal::DrawTooEarly),
            (None, Offer::Takeback) if self.last_move_of(side).is_none() => {
                Err(Refusal::NothingToUndo)
            }
            (None, _) => Ok(()),
        }
    }

    /// How many moves were played before the side's last turn, with its extra moves.
    pub(super) fn before_last_turn_of(&self, side: Side) -> Option<usize> {
        let earlier = &self.game.history()[..self.last_move_of(side)?];
        let of_opponent = earlier.iter().rposition(|&(seat, _)| self.side_at(seat) != side);
        Some(of_opponent.map_or(0, |ply| ply + 1))
    }
}
