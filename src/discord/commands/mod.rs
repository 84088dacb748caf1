//! The slash commands, a file each, and the buttons. Handlers parse, call `app`, and send the view.

mod board;
mod board_buttons;
mod challenge;
mod definition;
mod draw;
mod games;
mod help;
mod hint;
mod history;
mod invitations;
mod leaderboard;
mod moderate;
mod options;
mod privacy;
mod puzzle;
mod resign;
mod review;
mod settings;
mod stats;
mod tictactoe;
mod tournament;
mod undo;

use definition::Definition;
use futures_util::{FutureExt, future::BoxFuture};
use options::Options;
use serde_json::{Value, json};
use serenity::all::CreateCommand;

use super::{
    context::Context,
    error::{Error, Result},
    interaction::Interaction,
    payload::interaction::{self as payload, Action},
    responder::ResponseKind,
};
use crate::{
    model::{
        MessageId,
        ladder::{LeaderboardPage, Ranking},
        local_time::Zone,
    },
    rules::Variant,
    view::{Catalog, Control},
};

struct Command {
    name: &'static str,
    /// Adds the options, and where it is offered.
    define: fn(CreateCommand, Definition) -> CreateCommand,
    /// How a slow answer is deferred, which fixes who sees it.
    deferral: fn(&Interaction, Options) -> ResponseKind,
    run: for<'a> fn(&'a Context<'a>, Options<'a>) -> BoxFuture<'a, Result>,
}

const COMMANDS: &[Command] = &[
    tictactoe::COMMAND,
    board::COMMAND,
    games::COMMAND,
    puzzle::COMMAND,
    tournament::COMMAND,
    resign::COMMAND,
    hint::COMMAND,
    undo::COMMAND,
    draw::COMMAND,
    invitations::COMMAND,
    challenge::COMMAND,
    help::COMMAND,
    stats::COMMAND,
    history::COMMAND,
    privacy::COMMAND,
    leaderboard::COMMAND,
    settings::COMMAND,
    moderate::COMMAND,
];

fn find(name: &str) -> Option<&'static Command> {
    COMMANDS.iter().find(|command| command.name == name)
}

/// The commands as Discord is told of them.
pub fn definitions(catalog: &Catalog) -> Vec<Value> {
    let texts = catalog.plain_texts();
    let texts = Definition(&texts);
    COMMANDS
        .iter()
        .map(|command| json!((command.define)(texts.command(command.name), texts)))
        .collect()
}

pub fn deferral(interaction: &Interaction) -> ResponseKind {
    match &interaction.action {
        Action::Command(data) => find(&data.name).map_or(ResponseKind::Ephemeral, |command| {
            (command.deferral)(interaction, Options(data))
        }),
        Action::Press { .. } | Action::Autocomplete(_) => ResponseKind::Update,
    }
}

/// Only `timezone` is autocompleted.
pub fn suggestions(typed: &payload::Command) -> Vec<String> {
    let part = Options(typed).text("timezone", |part| Some(part.to_owned()));
    Zone::names_with(&part.ok().flatten().unwrap_or_default())
}

/// Answers the interaction, or returns why it is refused.
pub async fn dispatch(context: &Context<'_>) -> Result {
    let (custom_id, message, value) = match &context.interaction.action {
        Action::Command(data) => {
            return (find(&data.name).ok_or(Error::Unreadable)?.run)(context, Options(data)).await;
        }
        Action::Autocomplete(_) => return Err(Error::Unreadable),
        Action::Press { custom_id, message, value } => {
            (custom_id, MessageId(message.id.into()), value)
        }
    };
    // Every menu is one of games.
    let chosen = value.as_deref().and_then(Variant::by_id);
    match Control::parse(custom_id).ok_or(Error::Unreadable)? {
        Control::Game { game, version, action } => {
            board_buttons::press(context, message, game, version, action, chosen).await
        }
        Control::PlayPrivately(solo) => tictactoe::play_privately(context, solo).boxed().await,
        Control::Play(variant) => tictactoe::play(context, variant).boxed().await,
        Control::Practice => puzzle::practise(context, ResponseKind::Update, None).boxed().await,
        Control::Puzzle { id, step, action } => {
            puzzle::press(context, id, step, action).boxed().await
        }
        Control::Solve(day) => puzzle::solve(context, Some(day)).boxed().await,
        Control::Card(id, action) => tournament::press(context, message, id, action).boxed().await,
        Control::Leaderboard(at) => leaderboard::turn_page(context, at).boxed().await,
        Control::Leaderboards { period, viewer } => {
            let variant = chosen.ok_or(Error::Unreadable)?;
            let first = LeaderboardPage::first(Ranking::Ratings, viewer);
            leaderboard::turn_page(context, LeaderboardPage { variant, period, ..first })
                .boxed()
                .await
        }
        Control::History(at) => history::turn_page(context, at).boxed().await,
        Control::Rules => help::show(context, ResponseKind::Update, chosen).boxed().await,
        Control::Exclude(player) => moderate::exclude(context, player).boxed().await,
        Control::ResetLadder => settings::reset_ladder(context).boxed().await,
        Control::Dismiss => context.report(ResponseKind::Update, "done-nothing").boxed().await,
        Control::AskErase => privacy::ask_to_confirm(context).boxed().await,
        Control::Erase => privacy::erase(context).boxed().await,
        Control::Sample(_) => Err(Error::Unreadable),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_description_has_its_message() {
        let all = json!(definitions(&Catalog::default())).to_string();
        // A message that is missing shows as its key, in braces.
        assert_eq!(all.split("\"{").nth(1).and_then(|rest| rest.split('}').next()), None);
    }

    #[test]
    fn every_option_has_a_message_for_its_name() {
        let catalog = Catalog::default();
        let texts = catalog.plain_texts();
        for command in json!(definitions(&catalog)).as_array().unwrap() {
            for option in command["options"].as_array().unwrap() {
                let key = format!("name-{}", option["name"].as_str().unwrap().replace('_', "-"));
                assert!(texts.contains_key(&key), "add {key} to en.ftl");
            }
        }
    }
}
