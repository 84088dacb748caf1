//! `/privacy`. Its messages are private, and its buttons act on whoever presses them.

use crate::{
    discord::{bot::now, reply::Manner, turn::Turn},
    store::Erasure,
    table::{Event, Refusal},
    view::{say, settings},
};

pub async fn privacy(turn: &Turn<'_>) -> Result<(), Refusal> {
    let Turn { bot, ask, reply } = turn;
    let is_quick = bot.stored(bot.host.store.is_quick_to_export(ask.user)).await?;
    if !is_quick {
        reply.tell(Manner::Private, settings::privacy(turn.words())).await;
    }
    let export = bot.stored(bot.host.store.export(ask.user)).await?;
    let export = ask.file_limit.is_some_and(|limit| export.len() <= limit).then_some(export);
    let screen = if is_quick { settings::privacy_with_export } else { settings::export };
    reply.tell(Manner::Private, screen(export, turn.words())).await;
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
    let progress = bot.stored(bot.host.store.begin_erasure(ask.user, now())).await;
    if let Ok(progress) = progress {
        report(turn, progress).await;
    }
    for (_, showing) in called_off {
        bot.redraw(showing).await;
    }
    if progress? == Erasure::Begun {
        match bot.host.store.finish_erasure(ask.user, now()).await {
            Ok(()) => report(turn, Erasure::Finished).await,
            // A refusal would say that nothing was changed.
            Err(error) => tracing::warn!(%error, "an erasure will be resumed later"),
        }
    }
    Ok(())
}

async fn report(turn: &Turn<'_>, progress: Erasure) {
    let text = match progress {
        Erasure::Begun => say!(turn.words(), "privacy-erasing"),
        Erasure::Finished => say!(turn.words(), "privacy-erased"),
    };
    turn.reply.tell(Manner::Update, text).await;
}
