//! Whatever must happen because something was committed. Jobs are stored as JSON, so a name that changes needs `serde(rename)`.

use serde::{Deserialize, Serialize};

use super::{
    ChannelId, GameId, MessageId, PingReason, Place, Side, Time, Token, TournamentId, UserId,
    erasure::Erasure,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Job {
    Ping {
        game: GameId,
        user: UserId,
        #[serde(rename = "notice")]
        reason: PingReason,
        #[serde(rename = "version")]
        turn: u32,
    },
    /// Tells the server's `players_role` of an open invitation.
    PingRole {
        game: GameId,
    },
    /// Tells a player that their slow game is over.
    Ended {
        game: GameId,
        user: UserId,
        side: Side,
    },
    /// Tells the channel that a game was called off because its board kept being deleted.
    BoardDeleted {
        game: GameId,
    },
    Erase(Erasure),
    /// Has the process that holds a game in memory read it again, since an erasure has changed it.
    Reload {
        game: GameId,
    },
    /// Finishes a ladder's reset that was cut short.
    ResetLadder,
    /// What is left of a ping to someone who has erased their data, until its message is deleted.
    #[serde(rename = "erased")]
    DeletePing,
    /// Turns a board that has been posted again into a link to the new one.
    Redirect {
        game: GameId,
        message: MessageId,
        token: Option<Token>,
    },
    /// Copies the database into `backup_dir`, and comes back each day.
    Backup,
    /// Queues a server's daily post, and comes back each day.
    PlanPuzzle,
    DailyPuzzle {
        day: i64,
        /// Whether it is the first of its week, and so names the last week's best.
        opens_week: bool,
    },
    /// Brings the count of solvers on a server's daily post up to date.
    CountSolvers,
    /// Opens the next edition of a repeating tournament that a restore has cancelled.
    Reopen {
        tournament: TournamentId,
    },
    /// Brings a tournament into step with its games and the time.
    Advance {
        tournament: TournamentId,
    },
    /// Redraws a tournament's card, or posts it if it is missing.
    Card {
        tournament: TournamentId,
    },
    /// Deletes a card that has been posted again.
    Delete {
        message: MessageId,
    },
    /// Pings the entrants shortly before a timed start.
    Reminder {
        tournament: TournamentId,
        start: Time,
    },
    /// Tells a pairing, or the holder of a bye, what comes next.
    Outcome {
        tournament: TournamentId,
        pairing: usize,
    },
    /// Makes a pairing's thread, and starts its first game.
    #[serde(rename = "open_table")]
    StartPairing {
        tournament: TournamentId,
        pairing: usize,
    },
    /// Pings both players of a pairing.
    #[serde(rename = "summons")]
    PingPairing {
        game: GameId,
    },
    Podium {
        tournament: TournamentId,
    },
    Archive {
        thread: ChannelId,
    },
    GameWebhook {
        game: GameId,
    },
    TournamentWebhook {
        tournament: TournamentId,
    },
}

/// What a commit does to the outbox.
#[derive(Clone, Debug, PartialEq)]
pub enum JobChange {
    Add {
        job: Job,
        at: Time,
    },
    /// Takes back this person's pings for this game.
    Withdraw {
        game: GameId,
        user: UserId,
    },
}

/// Jobs of one queue never wait for those of another. The numbers are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum JobQueue {
    /// A player waits for it.
    Urgent = 0,
    Webhook = 1,
    Background = 2,
}

impl JobQueue {
    pub const ALL: [Self; 3] = [Self::Urgent, Self::Webhook, Self::Background];
}

impl Job {
    /// A job that is added again while it waits replaces itself. Keys are logged, so none names a person.
    pub fn key(&self, place: Place) -> String {
        let guild = place.guild.map_or(0, |guild| guild.0.get());
        match self {
            Self::Ping { game, reason, turn, .. } => {
                format!("ping-{game}-{turn}-{}", *reason as u8)
            }
            Self::PingRole { game } => format!("role-{game}"),
            Self::CountSolvers => format!("solvers-{guild}"),
            Self::Reopen { tournament } => format!("reopen-{tournament}"),
            Self::Ended { game, side, .. } => format!("ended-{game}-{}", side.index()),
            Self::BoardDeleted { game } => format!("deleted-{game}"),
            Self::Erase(erasure) => format!("erase-{:x}", erasure.pseudonym),
            Self::Reload { game } => format!("reload-{game}"),
            Self::ResetLadder => format!("reset-{guild}"),
            Self::DeletePing => "erased".into(),
            Self::Backup => "backup".into(),
            Self::PlanPuzzle => format!("plan-{guild}"),
            Self::Advance { tournament } => format!("advance-{tournament}"),
            Self::Redirect { message, .. } => format!("redirect-{message}"),
            Self::DailyPuzzle { day, .. } => format!("puzzle-{}-{day}", place.channel),
            Self::Card { tournament } => format!("card-{tournament}"),
            Self::Delete { message } => format!("delete-{message}"),
            Self::Reminder { tournament, start } => format!("reminder-{tournament}-{}", start.0),
            Self::Outcome { tournament, pairing } => format!("outcome-{tournament}-{pairing}"),
            Self::StartPairing { tournament, pairing } => format!("table-{tournament}-{pairing}"),
            Self::PingPairing { game } => format!("summons-{game}"),
            Self::Podium { tournament } => format!("podium-{tournament}"),
            Self::Archive { thread } => format!("archive-{thread}"),
            Self::GameWebhook { game } => format!("game_{game}"),
            Self::TournamentWebhook { tournament } => format!("tournament_{tournament}"),
        }
    }

    pub fn queue(&self) -> JobQueue {
        match self {
            Self::GameWebhook { .. } | Self::TournamentWebhook { .. } => JobQueue::Webhook,
            Self::Backup
            | Self::PlanPuzzle
            | Self::CountSolvers
            | Self::DailyPuzzle { .. }
            | Self::Archive { .. }
            | Self::DeletePing => JobQueue::Background,
            _ => JobQueue::Urgent,
        }
    }

    /// The person whose id it holds, so that an erasure can find it.
    pub fn person(&self) -> Option<UserId> {
        match self {
            Self::Erase(erasure) => erasure.user,
            _ => self.addressee().map(|(_, user)| user),
        }
    }

    /// The game and the person that it pings, so that it can be withdrawn.
    pub fn addressee(&self) -> Option<(GameId, UserId)> {
        match *self {
            Self::Ping { game, user, .. } | Self::Ended { game, user, .. } => Some((game, user)),
            _ => None,
        }
    }

    /// Whether it waits for a refusal to pass, since a tournament is not whole without it.
    pub fn outwaits_refusals(&self) -> bool {
        matches!(self, Self::Card { .. } | Self::PingPairing { .. } | Self::Podium { .. })
    }

    /// Whether it posts a message, which is better lost than repeated.
    pub fn is_post(&self) -> bool {
        matches!(
            self,
            Self::Ping { .. }
                | Self::PingRole { .. }
                | Self::Ended { .. }
                | Self::BoardDeleted { .. }
                | Self::DailyPuzzle { .. }
                | Self::PingPairing { .. }
                | Self::Reminder { .. }
                | Self::Outcome { .. }
                | Self::Podium { .. }
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn jobs_keep_the_names_under_which_they_were_stored() {
        for stored in [
            r#"{"kind":"ping","game":1,"user":2,"notice":"LastCall","version":3}"#,
            r#"{"kind":"erased"}"#,
            r#"{"kind":"open_table","tournament":1,"pairing":0}"#,
            r#"{"kind":"summons","game":1}"#,
        ] {
            let job: Job = serde_json::from_str(stored).unwrap();
            assert_eq!(serde_json::to_string(&job).unwrap(), stored);
        }
    }
}
