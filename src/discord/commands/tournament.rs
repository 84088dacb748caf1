//! `/tournament`, and the buttons on its card.

use std::ops::RangeInclusive;

use serenity::all::{CreateCommand, InstallationContext, InteractionContext, Permissions};

use super::{Command, Context, Definition, Error, Options, ResponseKind, Result};
use crate::{
    app::TournamentPlan,
    model::{
        MessageId, TournamentId,
        tournament::{Event, ROUNDS, Stage},
    },
    rules::Variant,
    view::{CardAction, tournament},
};

pub(super) const COMMAND: Command = Command {
    name: "tournament",
    define,
    deferral: |_, _| ResponseKind::Public,
    run: |context, options| Box::pin(run(context, options)),
};

const DEFAULT_GAME: &str = "connect4";
const DEFAULT_TURN_SECONDS: u32 = 30;
const ROUND_COUNTS: RangeInclusive<u16> = *ROUNDS.start() as u16..=*ROUNDS.end() as u16;
/// Up to a week.
const MINUTES: RangeInclusive<u16> = 1..=10_080;

/// Discord checks the permission, so that a server can change it under Integrations.
fn define(command: CreateCommand, texts: Definition) -> CreateCommand {
    command
        .contexts(vec![InteractionContext::Guild])
        .integration_types(vec![InstallationContext::Guild])
        .default_member_permissions(Permissions::MANAGE_EVENTS)
        .set_options(vec![
            texts.game(),
            texts.number("rounds", ROUND_COUNTS),
            texts.clock(),
            texts.number("starts_in", MINUTES),
        ])
}

async fn run(context: &Context<'_>, options: Options<'_>) -> Result {
    let Context { bot, interaction, responder } = context;
    interaction.place.guild.ok_or(Error::ServerOnly)?;
    let plan = TournamentPlan {
        by: interaction.user,
        variant: options
            .text("game", Variant::by_id)?
            .or(Variant::by_id(DEFAULT_GAME))
            .ok_or(Error::Unreadable)?,
        rounds: options.number("rounds", ROUND_COUNTS)?.map(|rounds| rounds as u8),
        turn_seconds: options.clock()?.unwrap_or(DEFAULT_TURN_SECONDS),
        starts_in_minutes: options.number("starts_in", MINUTES)?,
        place: interaction.place,
        rights: interaction.rights,
        language: interaction.place_language,
    };
    let record = bot.app.tournaments.open(plan).await?;
    let card = tournament::card(&record, bot.catalog.words(record.language));
    // If either step fails, the outbox posts the card.
    if let Some(message) =
        responder.send(ResponseKind::Public, &card).await.ok().and_then(|sent| sent.message)
    {
        bot.app.tournaments.set_card(record.id, message).await.ok();
    }
    Ok(())
}

/// The answer is private. The card is redrawn by the outbox alone, so no older drawing can cover a newer.
pub async fn press(
    context: &Context<'_>,
    card: MessageId,
    id: TournamentId,
    action: CardAction,
) -> Result {
    let Context { bot, interaction, .. } = context;
    let (by, is_manager) =
        (interaction.user, interaction.may_manage || interaction.may_manage_events);
    let event = match action {
        CardAction::Join => Event::Join(by),
        CardAction::Leave => Event::Leave(by),
        CardAction::Start => Event::Start,
        CardAction::Cancel => Event::Cancel,
    };
    context.note_own_name();
    let is_open =
        bot.app.tournaments.press_card(id, event, by, is_manager, card).await?.state.stage
            == Stage::Open;
    let key = match action {
        CardAction::Join if is_open => "tournament-joined",
        CardAction::Join => "tournament-joined-late",
        CardAction::Leave if is_open => "tournament-left",
        CardAction::Leave => "tournament-left-late",
        CardAction::Start => "tournament-begun",
        CardAction::Cancel => "tournament-cancelled",
    };
    context.report(ResponseKind::Ephemeral, key).await
}
