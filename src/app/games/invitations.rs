//! Keeps invitations from being used to pester.

use std::num::NonZeroU64;

use dashmap::{DashMap, Entry};

use crate::{
    app::{Error, Result},
    model::{End, GameId, MatchRecord, Player, Time, UserId},
};

/// How long someone waits to invite a person again who did not accept.
const WAIT_SECONDS: u16 = 60;

/// A server (or a private channel), and two people in either order. An open invitation has one.
type Pair = (NonZeroU64, [Option<UserId>; 2]);

enum PairState {
    Pending(GameId),
    /// After a refusal the host must wait. After cancelling they may correct it at once, but not ping again.
    Closed {
        host: Player,
        until: Time,
        was_refused: bool,
    },
}

#[derive(Default)]
pub(super) struct Invitations(DashMap<Pair, PairState>);

fn pair(record: &MatchRecord) -> Pair {
    let mut users = record.state.players.map(Player::user);
    users.sort_unstable();
    (record.place.guild.map_or(record.place.channel.0, |guild| guild.0), users)
}

/// Whether these two would be invitations between the same people in the same place.
pub(super) fn is_same_pair(one: &MatchRecord, other: &MatchRecord) -> bool {
    one.state.is_invitation() && other.state.is_invitation() && pair(one) == pair(other)
}

impl Invitations {
    /// Takes the pair's one place, and tells whether the guest may be pinged.
    pub fn open(&self, record: &MatchRecord, now: Time) -> Result<bool> {
        let inviter = record.state.players[0];
        let entry = self.0.entry(pair(record));
        let may_ping = match &entry {
            Entry::Vacant(_) => true,
            Entry::Occupied(state) => match *state.get() {
                PairState::Pending(_) => return Err(Error::InvitationPending),
                PairState::Closed { host, until, .. } if host != inviter || now >= until => true,
                PairState::Closed { was_refused: false, .. } => false,
                PairState::Closed { until, .. } => return Err(Error::InvitedTooSoon(until)),
            },
        };
        entry.insert(PairState::Pending(record.id));
        Ok(may_ping)
    }

    /// `record` is the invitation, and `end` is how it ended, if it was seen and not accepted.
    pub fn close(&self, record: &MatchRecord, end: Option<End>, now: Time) {
        let players = record.state.players;
        let entry = self.0.entry(pair(record));
        let pending = match &entry {
            Entry::Occupied(state) if let PairState::Pending(game) = *state.get() => Some(game),
            _ => None,
        };
        // A slow invitation is pending only in the database.
        if pending.map_or(!record.state.terms.is_slow(), |game| game != record.id) {
            return;
        }
        match (end.filter(|_| players[1] != Player::Anyone), entry) {
            (Some(end), entry) if end.is_before_play() => {
                let until = now.plus_seconds(WAIT_SECONDS);
                let was_refused = end != End::Cancelled;
                entry.insert(PairState::Closed { host: players[0], until, was_refused });
            }
            (_, Entry::Occupied(entry)) => _ = entry.remove(),
            (_, Entry::Vacant(_)) => {}
        }
    }

    pub fn forget_expired(&self, now: Time) {
        self.0.retain(|_, state| match *state {
            PairState::Pending(_) => true,
            PairState::Closed { until, .. } => now < until,
        });
    }
}
