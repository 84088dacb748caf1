//! What must hold at the end of every schedule.

use super::*;

/// A slow turn's deadline is not moved for less than a second, each time that it is checked.
const SLOW_TOLERANCE: Duration = Duration::from_secs(2);

impl Bot {
    /// Returns the kind of each game that was lost on time.
    pub async fn check(&self, store: &Store) -> Vec<&'static str> {
        let messages = std::mem::take(&mut self.discord().messages);
        let chances = std::mem::take(&mut self.discord().chances);
        let mut results = 0;
        let mut timeouts = Vec::new();
        for game in BTreeSet::from_iter(messages.values().map(|message| message.shows.id)) {
            let (record, board) = store.game(game).await.unwrap().unwrap();
            let state = record.state;
            if let Some(message) =
                board.id.map(|id| &messages[&id]).filter(|message| !message.is_deleted)
            {
                assert_eq!(
                    message.shows.state.turn, state.turn,
                    "{state:?} shows as {:?}",
                    message.shows
                );
            }
            if matches!(state.end(), Some(End::TimedOut(_) | End::Forfeited(_) | End::Missed(_))) {
                let chance = chances.get(&(game, state.game.history().len()));
                let had = chance.map_or(Duration::ZERO, |chance| match state.terms.is_slow() {
                    true => chance.total + SLOW_TOLERANCE,
                    false => chance.longest,
                });
                assert!(had >= state.allowance(), "lost on time with {chance:?}: {state:?}");
                timeouts.push(kind(&state));
            }
            if state.end().is_some_and(End::has_result) {
                results += state.players.iter().filter_map(|player| player.user()).count() as u32;
            }
        }
        assert_eq!(store.count("results").await, results);
        assert_eq!(store.total("wins + draws + losses", "tallies").await, results);
        timeouts
    }
}

fn kind(state: &Match) -> &'static str {
    match (state.terms.is_slow(), state.terms.pairing_id, state.terms.best_of) {
        (false, Some(_), _) => "quick pairing",
        (false, _, Some(_)) => "quick series",
        (false, ..) => "quick duel",
        (true, Some(_), _) => "slow pairing",
        (true, _, Some(_)) => "slow series",
        (true, ..) => "slow duel",
    }
}
