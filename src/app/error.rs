//! Why a use case did not happen.

use strum::IntoStaticStr;

use crate::{
    model::{Link, Player, Refusal, Solo, Time, powers::OwnCase, tournament},
    store,
    view::{Words, refusal},
};

pub type Result<T> = std::result::Result<T, Error>;

/// Each converts to the key of its message.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case", prefix = "refuse-")]
pub enum Error {
    Refused(Refusal),
    ChannelBusy {
        players: [Player; 2],
        board: Option<Link>,
        free_at: Time,
        /// What to offer in private instead, if it was to be against the computer.
        solo: Option<Solo>,
    },
    /// The press was on a message that is no longer the board.
    Moved(Option<Link>),
    /// A slow game, a series or a tournament where the bot cannot post and edit.
    CannotHost,
    CannotHostPrivately,
    NoPuzzles,
    UnknownPuzzle,
    UnknownTournament,
    AlreadyShared,
    NotShareable,
    Tournament(tournament::Refusal),
    TournamentBusy(Option<Link>),
    NotOrganiser,
    #[strum(serialize = "tournament-kicked")]
    Excluded,
    NoTournamentHere,
    NotPlayingHere,
    OwnCase(OwnCase),
    InvitationPending,
    InvitedTooSoon(Time),
    TooManyInvitations,
    TooManyGames(Time),
    TooManyChallenges(Time),
    TooManyJobs(Time),
    TooManyBoards(Time),
    TooManyBlocks,
    BlockYourself,
    UnknownGame,
    NoGameHere,
    NotFinished,
    BadEmoji,
    /// Another process wrote first, and nothing was written.
    #[strum(serialize = "stale")]
    Conflict,
    /// Nothing was written.
    Storage,
    /// Nothing was written, since another session keeps one row locked. Other games can go on.
    #[strum(serialize = "storage")]
    Locked,
    /// A write may or may not have happened.
    Unconfirmed,
    Overloaded,
    Internal,
}

impl Error {
    pub fn text(self, words: Words) -> String {
        match self {
            Self::Refused(why) => refusal::of_match(why, words),
            Self::OwnCase(why) => refusal::plain(why, words),
            Self::Tournament(why) => refusal::plain(why, words),
            Self::ChannelBusy { players, board, free_at, .. } => {
                refusal::channel_busy(players, board, free_at, words)
            }
            Self::Moved(board) => refusal::with_board(self, board, words),
            Self::TournamentBusy(card) => refusal::with_card(self, card, words),
            Self::InvitedTooSoon(when)
            | Self::TooManyGames(when)
            | Self::TooManyChallenges(when)
            | Self::TooManyBoards(when)
            | Self::TooManyJobs(when) => refusal::until(self, when, words),
            _ => refusal::plain(self, words),
        }
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<OwnCase> for Error {
    fn from(why: OwnCase) -> Self {
        Self::OwnCase(why)
    }
}

impl From<tournament::Refusal> for Error {
    fn from(refusal: tournament::Refusal) -> Self {
        Self::Tournament(refusal)
    }
}

/// The cause is logged here, since the person is told only its kind.
impl From<store::Error> for Error {
    fn from(error: store::Error) -> Self {
        match error {
            store::Error::Conflict => Self::Conflict,
            store::Error::Unreadable(_) => {
                tracing::warn!(%error, "a stored row cannot be read");
                Self::UnknownGame
            }
            _ => {
                tracing::warn!(%error, "the database failed");
                metrics::counter!("tictactoe_storage_errors_total").increment(1);
                match error {
                    store::Error::Unconfirmed => Self::Unconfirmed,
                    store::Error::Locked => Self::Locked,
                    _ => Self::Storage,
                }
            }
        }
    }
}
