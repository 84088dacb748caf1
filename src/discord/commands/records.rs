//! `/leaderboard`, `/stats` and `/history`.

use super::Options;
use crate::{
    discord::{reply::Manner, turn::Turn},
    rules::Variant,
    table::{Refusal, UserId},
    view::{Words, records},
};

pub async fn leaderboard(turn: &Turn<'_>, options: Options<'_>) -> Result<(), Refusal> {
    let variant = options.text("game", Variant::by_id)?.unwrap_or(Variant::CLASSIC);
    show_page(turn, variant, 0, Manner::Public).await
}

/// Whoever asked for a leaderboard turns its pages. Anyone else gets a private copy.
pub async fn turn_page(
    turn: &Turn<'_>,
    variant: Variant,
    page: u32,
    viewer: UserId,
) -> Result<(), Refusal> {
    show_page(
        turn,
        variant,
        page,
        if viewer == turn.ask.user { Manner::Update } else { Manner::Private },
    )
    .await
}

async fn show_page(
    turn: &Turn<'_>,
    variant: Variant,
    page: u32,
    manner: Manner,
) -> Result<(), Refusal> {
    let guild = turn.ask.venue.guild.ok_or(Refusal::ServerOnly)?;
    let board = turn
        .bot
        .stored(turn.bot.host.store.leaderboard(guild, variant, page, turn.ask.user))
        .await?;
    let words = if manner == Manner::Private { turn.words() } else { turn.public_words().await? };
    turn.reply.tell(manner, records::leaderboard(&board, words)).await;
    Ok(())
}

/// Games outside servers share one scope, so there nobody may look at anyone else's.
fn player(turn: &Turn<'_>, options: Options<'_>) -> Result<UserId, Refusal> {
    let player = options.user("player")?.unwrap_or(turn.ask.user);
    (turn.ask.venue.guild.is_some() || player == turn.ask.user)
        .then_some(player)
        .ok_or(Refusal::OwnRecordsOnly)
}

/// Outside a server, records cover every private conversation, so they are shown to nobody else.
async fn audience<'a>(turn: &Turn<'a>) -> Result<(Manner, Words<'a>), Refusal> {
    match turn.ask.venue.guild {
        Some(_) => Ok((Manner::Public, turn.public_words().await?)),
        None => Ok((Manner::Private, turn.words())),
    }
}

pub async fn stats(turn: &Turn<'_>, options: Options<'_>) -> Result<(), Refusal> {
    let Turn { bot, ask, .. } = turn;
    let stats =
        bot.stored(bot.host.store.stats(ask.venue.guild, player(turn, options)?, ask.user)).await?;
    let (manner, words) = audience(turn).await?;
    turn.reply.tell(manner, records::stats(&stats, ask.file_limit.is_some(), words)).await;
    Ok(())
}

pub async fn history(turn: &Turn<'_>, options: Options<'_>) -> Result<(), Refusal> {
    let player = player(turn, options)?;
    let games = turn.bot.stored(turn.bot.host.store.history(turn.ask.venue.guild, player)).await?;
    let (manner, words) = audience(turn).await?;
    turn.reply.tell(manner, records::history(player, &games, words)).await;
    Ok(())
}
