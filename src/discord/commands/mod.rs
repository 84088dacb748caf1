//! What each command and button does. Handlers parse, call the host, and send the view.

mod coach;
mod definitions;
mod options;
mod play;

pub use definitions::{definitions, is_registered};
use options::Options;
pub use play::react;

use super::{ask::Wish, bot::Turn, reply::Manner};
use crate::{
    table::Refusal,
    view::{self, Control},
};

/// How to defer, should the answer be slow. A command's privacy is fixed by its deferral.
pub fn usual_manner(wish: &Wish) -> Manner {
    match wish {
        Wish::Press { .. } => Manner::Update,
        Wish::Command(command)
            if ["tictactoe", "stats", "leaderboard"].contains(&command.name.as_str()) =>
        {
            Manner::Public
        }
        Wish::Command(_) => Manner::Private,
    }
}

/// Answers the interaction, or returns why it is refused.
pub async fn dispatch(turn: &Turn<'_>) -> Result<(), Refusal> {
    match &turn.ask.wish {
        Wish::Command(command) => match command.name.as_str() {
            "tictactoe" => play::start(turn, Options(command)).await,
            "resign" => play::resign(turn).await,
            "undo" => play::undo(turn).await,
            "hint" => coach::hint_command(turn).await,
            "help" => {
                for page in view::help(turn.words()) {
                    turn.reply.tell(Manner::Private, page).await;
                }
                Ok(())
            }
            _ => Err(Refusal::Unreadable),
        },
        Wish::Press { custom_id, message } => {
            match Control::parse(custom_id).ok_or(Refusal::Unreadable)? {
                Control::Table { game, version, action } => {
                    play::press(turn, *message, game, version, action).await
                }
            }
        }
    }
}
