//! Points, tiebreaks and places.

use std::cmp::Reverse;

use super::{Status, Tournament};
use crate::model::UserId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// From 1. Level players share a place, and the next places are skipped: 1, 1, 3.
    pub place: u32,
    pub entrant: usize,
    pub half_points: u32,
    /// Sonneborn-Berger, in quarter points.
    pub tiebreak_quarters: u32,
}

impl Tournament {
    /// Every entrant, withdrawn or not, by points and then by Sonneborn-Berger. The kicked come last.
    pub fn standings(&self) -> Vec<Standing> {
        let scores = self.scores();
        let tiebreaks = self.tiebreaks(&scores);
        let rank = |entrant: usize| {
            (self.is_kicked(entrant), Reverse((scores[entrant], tiebreaks[entrant])))
        };
        let mut order: Vec<_> = (0..self.entrants.len()).collect();
        order.sort_by_key(|&entrant| rank(entrant));
        let standing = |&entrant: &usize| Standing {
            place: order.partition_point(|&other| rank(other) < rank(entrant)) as u32 + 1,
            entrant,
            half_points: scores[entrant],
            tiebreak_quarters: tiebreaks[entrant],
        };
        order.iter().map(standing).collect()
    }

    /// The first three places of a finished tournament. Points that were not played for win no medal,
    /// and it passes to nobody.
    pub fn podium(&self) -> Vec<Standing> {
        let mut standings = self.standings();
        standings.retain(|&Standing { place, entrant, .. }| {
            self.has_finished()
                && place <= 3
                && self.has_played(entrant)
                && !self.is_kicked(entrant)
        });
        standings
    }

    /// An erased winner's place passes to nobody.
    pub fn winners(&self) -> Vec<UserId> {
        let leaders = self.podium().into_iter().filter(|standing| standing.place == 1);
        leaders.filter_map(|standing| self.entrants[standing.entrant].user).collect()
    }

    fn is_kicked(&self, entrant: usize) -> bool {
        self.entrants[entrant].status == Status::Kicked
    }

    /// Whether they came to a pairing in which points were won.
    pub fn has_played(&self, entrant: usize) -> bool {
        self.pairings.iter().any(|pairing| {
            let side = pairing.entrants().iter().position(|&each| each == Some(entrant));
            let (Some(side), Some(points)) = (side, pairing.half_points) else { return false };
            let has_come = points[side] > 0 || (points != [0; 2] && !pairing.no_show[side]);
            pairing.second.is_some() && has_come
        })
    }

    /// Each entrant's half points.
    pub(super) fn scores(&self) -> Vec<u32> {
        let mut scores = vec![0u32; self.entrants.len()];
        for (entrant, _, won) in self.results() {
            scores[entrant] = scores[entrant].saturating_add(won);
        }
        scores
    }

    /// The sum, over opponents, of the points taken from each times that opponent's score.
    ///
    /// A forfeit counts like a played result, since its winner did not choose it. A bye has no
    /// opponent and adds nothing to its holder's tiebreak, but is part of the holder's score.
    fn tiebreaks(&self, scores: &[u32]) -> Vec<u32> {
        let mut tiebreaks = vec![0u32; scores.len()];
        for (entrant, opponent, won) in self.results() {
            let quarters = opponent.map_or(0, |opponent| won.saturating_mul(scores[opponent]));
            tiebreaks[entrant] = tiebreaks[entrant].saturating_add(quarters);
        }
        tiebreaks
    }

    /// An entrant, the opponent and the half points won, for each side of each scored pairing.
    /// A stored pairing that names an unknown entrant is skipped.
    fn results(&self) -> impl Iterator<Item = (usize, Option<usize>, u32)> {
        let known = self
            .pairings
            .iter()
            .filter(|pairing| pairing.first.max(pairing.second.unwrap_or(0)) < self.entrants.len());
        known.flat_map(|pairing| {
            let sides = pairing.entrants();
            (0..2).filter_map(move |side| {
                Some((sides[side]?, sides[1 - side], pairing.half_points?[side].into()))
            })
        })
    }
}
