//! `/privacy`. Its messages are private, and its buttons act on whoever presses them.

use crate::{
    discord::{bot::now, reply::Manner, turn::Turn},
    table::{Event, Refusal},
    view::{say, settings},
};

pub async fn privacy(turn: &Turn<'_>) -> Result<(), Refusal> {
    let export = turn.bot.stored(turn.bot.host.store.export(turn.ask.user)).await?;
    let export = turn.ask.file_limit.is_some_and(|limit| export.len() <= limit).then_some(export);
    turn.reply.tell(Manner::Private, settings::privacy(export, turn.words())).await;
    Ok(())
}

pub async fn ask_to_confirm(turn: &Turn<'_>) -> Result<(), Refusal> {
    turn.reply.tell(Manner::Update, settings::confirm_erasure(turn.words())).await;
    Ok(())
}

pub async fn keep(turn: &Turn<'_>) -> Result<(), Refusal> {
    turn.reply.tell(Manner::Update, say!(turn.words(), "privacy-kept")).await;
    Ok(())
}

pub async fn erase(turn: &Turn<'_>) -> Result<(), Refusal> {
    let Turn { bot, ask, .. } = turn;
    let mut called_off = Vec::new();
    for (channel, game) in bot.host.games_of(ask.user) {
        called_off.extend(bot.host.act(channel, game, Event::CallOff, None, now()).await.ok());
    }
    let erased = bot.stored(bot.host.store.erase(ask.user, now())).await;
    if erased.is_ok() {
        turn.reply.tell(Manner::Update, say!(turn.words(), "privacy-erased")).await;
    }
    for (_, showing) in called_off {
        bot.redraw(showing).await;
    }
    erased
}
