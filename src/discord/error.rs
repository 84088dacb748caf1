//! Why an interaction is refused.

use strum::IntoStaticStr;

use crate::{
    app,
    model::Refusal,
    view::{Words, refusal},
};

pub type Result<T = ()> = std::result::Result<T, Error>;

/// Each converts to the key of its message.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case", prefix = "refuse-")]
pub enum Error {
    App(app::Error),
    Unreadable,
    OtherBot,
    OpponentAndOpen,
    /// Nobody else would see the invitation.
    NoDuelsHere,
    NotInServer,
    PrivateDuel,
    /// The puzzle channel.
    CannotPostThere,
    NotInThread,
    CannotConnect,
    /// Only the person has installed the bot.
    CannotHostAsGuest,
    ServerOnly,
    NotManager,
    NotModerator,
    NoPlayerChosen,
    OwnRecordsOnly,
    BadTime,
    BadZone,
    /// The person may not ping that role.
    PingNotYours,
    /// The bot may not.
    PingNotMine,
}

impl Error {
    pub fn text(self, words: Words) -> String {
        match self {
            Self::App(error) => error.text(words),
            _ => refusal::plain(self, words),
        }
    }
}

impl From<app::Error> for Error {
    fn from(error: app::Error) -> Self {
        Self::App(error)
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self::App(refusal.into())
    }
}
