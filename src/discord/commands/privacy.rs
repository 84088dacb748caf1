//! `/privacy`. Its messages are private, and its buttons act on whoever presses them.

use std::time::Duration;

use tokio::time::Instant;

use super::{Command, Context, ResponseKind, Result};
use crate::{app, model::erasure::Progress, view::privacy};

/// A file is copied several times on its way out.
const FILE_SIZE: usize = 3 << 20;
/// How long after the press an erasure is said to be under way, and to have only its traces left.
const ANSWER_TIME: Duration = Duration::from_millis(1500);
const TRACES_TIME: Duration = Duration::from_secs(10);
/// An interaction's token cannot report what takes longer.
const TOKEN_TIME: Duration = Duration::from_secs(14 * 60);

pub(super) const COMMAND: Command = Command {
    name: "privacy",
    define: |command, _| command,
    deferral: |_, _| ResponseKind::Ephemeral,
    run: |context, _| Box::pin(run(context)),
};

async fn run(context: &Context<'_>) -> Result {
    let Context { bot, interaction, responder } = context;
    bot.app.admit_heavy_job(interaction.user)?;
    let words = context.words();
    let policy = bot.privacy_policy.as_deref();
    let Some(limit) = interaction.file_limit else {
        responder
            .tell(ResponseKind::Ephemeral, privacy::notice_without_export(policy, words))
            .await;
        return Ok(());
    };
    let mut first_kind = ResponseKind::Ephemeral;
    let _permit;
    if !bot.app.exports.is_quick(interaction.user).await? {
        responder.tell(first_kind, privacy::notice(policy, words)).await;
        first_kind = ResponseKind::Update;
        _permit = bot.app.exports.permit().await?;
    }
    let mut export = bot.app.exports.begin(interaction.user).await?;
    for number in 1.. {
        let json = export.next_file(FILE_SIZE.min(limit / 2)).await.map_err(app::Error::from)?;
        let fits = json.len() <= limit;
        let screen = privacy::export(json, number, export.is_complete(), policy, words);
        let kind = if number == 1 { first_kind } else { ResponseKind::Ephemeral };
        // Where only a person has installed the bot, Discord refuses a sixth follow-up.
        if !fits || responder.send(kind, &screen).await.is_err() {
            match number {
                1 => responder.tell(kind, privacy::notice_without_export(policy, words)).await,
                _ => responder.reword(&privacy::export_cut_short(policy, words)).await,
            }
            break;
        }
        if export.is_complete() {
            break;
        }
    }
    Ok(())
}

pub async fn ask_to_confirm(context: &Context<'_>) -> Result {
    context.responder.tell(ResponseKind::Update, privacy::confirm_erasure(context.words())).await;
    Ok(())
}

pub async fn erase(context: &Context<'_>) -> Result {
    let erasures = &context.bot.app.erasures;
    let user = context.interaction.user;
    context.bot.names.forget(user);
    let erasure = erasures.begin(user).await?;
    let wait = |wanted, time| erasures.wait(&erasure, wanted, context.responder.arrived + time);
    let mut progress = wait(Progress::Finished, ANSWER_TIME).await;
    if progress < Progress::Finished {
        context.report(ResponseKind::Update, "privacy-erasing").await?;
        progress = wait(Progress::Finished, TRACES_TIME).await;
    }
    if progress < Progress::Deleted {
        wait(Progress::Deleted, TOKEN_TIME).await;
        // The later steps usually take an instant.
        progress = erasures.wait(&erasure, Progress::Finished, Instant::now() + ANSWER_TIME).await;
    }
    match progress {
        Progress::Begun => Ok(()),
        Progress::Deleted => context.report(ResponseKind::Update, "privacy-erased-traces").await,
        Progress::Finished => context.report(ResponseKind::Update, "privacy-erased").await,
    }
}
