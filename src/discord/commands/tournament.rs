//! `/tournament`, and the buttons on its card.

use std::ops::RangeInclusive;

use serenity::all::{
    CommandOptionType, CreateCommand, InstallationContext, InteractionContext, Permissions,
};
use strum::VariantNames;

use super::{Command, Context, Definition, Error, Options, ResponseKind, Result};
use crate::{
    app::TournamentPlan,
    discord::responder::Sent,
    model::{
        MessageId, TournamentId,
        local_time::{WEEKDAYS, read_time, read_weekday},
        powers::Power,
        tournament::{Event, LONGEST_NAME, ROUNDS, Repeat, Stage, TermsChange},
    },
    rules::Variant,
    view::{
        CardAction,
        tournament::{self, Card},
    },
};

pub(super) const COMMAND: Command = Command {
    name: "tournament",
    define,
    deferral: |_, _| ResponseKind::Public,
    run: |context, options| Box::pin(run(context, options)),
};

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
            texts.option("time", CommandOptionType::String),
            texts.choice("day", "day", WEEKDAYS),
            texts.timezone(),
            texts.choice("repeat", "repeat", Repeat::VARIANTS.iter().copied()),
            texts.option("name", CommandOptionType::String).max_length(LONGEST_NAME),
            texts.option("ping", CommandOptionType::Role),
        ])
}

async fn run(context: &Context<'_>, options: Options<'_>) -> Result {
    let Context { bot, interaction, responder } = context;
    interaction.place.guild.ok_or(Error::ServerOnly)?;
    let time = options.text("time", |text| Some(read_time(text)))?;
    let terms = TermsChange {
        variant: options.text("game", Variant::by_id)?,
        rounds: options.number("rounds", ROUND_COUNTS)?.map(|rounds| rounds as u8),
        turn_seconds: options.clock()?,
        starts_in_minutes: options.number("starts_in", MINUTES)?,
        time: time.map(|time| time.ok_or(Error::BadTime)).transpose()?,
        day: options.text("day", read_weekday)?,
        zone: options.zone()?,
        repeat: options.text("repeat", |id| id.parse().ok())?,
        name: options.text("name", read_name)?.filter(|name| !name.is_empty()),
        ping: options.role_to_ping("ping", interaction)?,
    };
    let plan = TournamentPlan {
        by: interaction.user,
        terms,
        place: interaction.place,
        access: interaction.access,
        language: interaction.place_language,
    };
    let Some(record) = bot.app.tournaments.open(plan).await? else {
        return context.report(ResponseKind::Ephemeral, "tournament-changed").await;
    };
    let card = Card { record: &record, boards: &Default::default(), last_winners: &[] };
    let card = card.post(bot.catalog.words(record.language));
    // If either step fails, the outbox posts the card. It also makes the ping that a deferred answer cannot.
    if let Ok(Sent { message: Some(message), is_edit, .. }) =
        responder.send(ResponseKind::Public, &card).await
    {
        bot.app.tournaments.card_posted(&record, message, 0, !is_edit, None).await.ok();
    }
    Ok(())
}

fn read_name(text: &str) -> Option<String> {
    let name = text.replace(char::is_control, " ");
    (name.chars().count() <= LONGEST_NAME.into()).then(|| name.trim().into())
}

/// The answer is private. The card is redrawn by the outbox alone, so no older edit can cover a newer.
pub async fn press(
    context: &Context<'_>,
    message: MessageId,
    id: TournamentId,
    action: CardAction,
) -> Result {
    let tournaments = &context.bot.app.tournaments;
    let by = context.actor();
    let (event, [before_start, later]) = match action {
        CardAction::Join | CardAction::Return => {
            (Event::Join(by.user), ["tournament-joined", "tournament-joined-late"])
        }
        CardAction::Leave => (Event::Leave(by.user), ["tournament-left", "tournament-left-late"]),
        CardAction::Start => (Event::Start, ["tournament-begun"; 2]),
        CardAction::AskCancel => {
            let (record, may_cancel) = tournaments.ask_to_cancel(id, by).await?;
            let question = tournament::confirm_cancel(&record, may_cancel, context.words());
            context.responder.tell(ResponseKind::Ephemeral, question).await;
            return Ok(());
        }
        CardAction::CancelThis => return cancel(context, id, &[Power::Cancel]).await,
        CardAction::CancelLater => return cancel(context, id, &[Power::StopRepeating]).await,
        CardAction::CancelAll => {
            return cancel(context, id, &[Power::StopRepeating, Power::Cancel]).await;
        }
    };
    context.note_own_name();
    let card = (action != CardAction::Return).then_some(message);
    let is_open = tournaments.press(id, event, by, card).await?.state.stage == Stage::Open;
    context.report(ResponseKind::Ephemeral, if is_open { before_start } else { later }).await
}

async fn cancel(context: &Context<'_>, id: TournamentId, powers: &[Power]) -> Result {
    context.note_own_name();
    context.bot.app.tournaments.cancel(id, context.actor(), powers).await?;
    let is_cancelled = powers.contains(&Power::Cancel);
    let key = if is_cancelled { "tournament-cancelled" } else { "tournament-stopped" };
    context.report(ResponseKind::Update, key).await
}
