//! Whom a person refuses to be approached by.

use super::{Event, Match, Phase, Player, Rematch, Side, UserId};

/// The most people whom one person can block.
pub const MOST_BLOCKS: u32 = 1000;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Blocks {
    pub everyone: bool,
    /// The latest first. Those who have since erased their data stay blocked, but are not listed.
    pub people: Vec<UserId>,
}

/// One person asking another for a game, which a block stops.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Approach {
    pub from: UserId,
    pub to: UserId,
}

impl Approach {
    /// Joining an open game, or being the first to ask for a rematch. An answer is no approach.
    pub fn of(event: Event, state: &Match) -> Option<Self> {
        let is_open = state.is_invitation() && state.player(Side::Guest) == Player::Anyone;
        let (from, side) = match (event, state.phase) {
            (Event::Accept { by }, _) if is_open => (by, Side::Host),
            (Event::Rematch { by, .. }, Phase::Over { rematch: Rematch::Unasked, .. }) => {
                (by, state.side_of(by)?.other())
            }
            _ => return None,
        };
        let to = state.player(side).user().filter(|&to| to != from)?;
        Some(Self { from, to })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        model::{Terms, Time},
        rules::Variant,
    };

    #[test]
    fn asking_is_an_approach_and_answering_is_not() {
        let [ann, bob]: [UserId; 2] = ["1", "2"].map(|id| id.parse().unwrap());
        let invite = |guest| Match::new(Terms::new(Variant::CLASSIC, 9), ann, guest, true, Time(0));
        let accept = Event::Accept { by: bob };
        let again = |by| Event::Rematch { by, next: "7".parse().unwrap() };
        let to_ann = Some(Approach { from: bob, to: ann });
        assert_eq!(Approach::of(accept, &invite(Player::Anyone)), to_ann);

        let mut state = invite(Player::Person(bob));
        assert_eq!(Approach::of(accept, &state), None);
        state.apply(accept, Time(0)).unwrap();
        state.apply(Event::CallOff, Time(0)).unwrap();
        assert_eq!(Approach::of(again(bob), &state), to_ann);
        state.apply(again(ann), Time(0)).unwrap();
        assert_eq!(Approach::of(again(bob), &state), None);
    }
}
