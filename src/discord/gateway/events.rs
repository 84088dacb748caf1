//! Gateway events, each handed to its handler.

use std::sync::Arc;

use tokio::time::Instant;

use super::receiver::Handler;
use crate::{
    app::{self, Work},
    discord::{
        boards::PLAY_AGAIN,
        bot::Bot,
        commands,
        context::Context,
        error::Error,
        interaction::Interaction,
        payload::{
            events::{Event, Reaction, Server, Thread},
            interaction::{Action, ReplyTo},
        },
        permissions::Memberships,
        responder::{Responder, ResponseKind},
    },
    model::{ChannelId, GuildId, Language, MessageId, UserId},
};

pub(super) struct Events {
    bot: Arc<Bot>,
    memberships: Memberships,
}

#[serenity::async_trait]
impl Handler for Events {
    async fn handle(&self, shard: u16, event: Event) {
        let bot = &self.bot;
        let _tracked = bot.tasks.token();
        // The large futures are boxed, so that each of the many ignored events stays cheap.
        match event {
            // Even a refusal takes memory until Discord has it, and these could not be sent in time.
            Event::Interaction(_) | Event::UnreadableInteraction(..)
                if bot.tasks.len() > bot.api.most_connections =>
            {
                bot.app.turn_away()
            }
            Event::Interaction(payload) => Box::pin(self.receive(Interaction::of(*payload))).await,
            Event::UnreadableInteraction(_, reply_to) => Box::pin(apologise(bot, reply_to)).await,
            Event::Reaction(reaction) if reaction.emoji.name.as_deref() == Some(PLAY_AGAIN) => {
                Box::pin(play_again(bot, reaction)).await
            }
            Event::Ready(ready) => {
                let guilds = ready.guilds.iter().map(|guild| GuildId(guild.id.into()));
                Box::pin(bot.app.servers.listed(shard, guilds.collect())).await;
            }
            Event::ServerCreated(server) => Box::pin(self.server_created(server)).await,
            Event::ServerDeleted(server) => {
                let guild = GuildId(server.id.into());
                let is_outage = server.unavailable == Some(true);
                bot.app.games.set_server_down(guild, is_outage);
                if !is_outage {
                    Box::pin(bot.app.servers.left(guild)).await
                }
            }
            Event::Thread(thread) => Box::pin(self.thread_changed(thread)).await,
            Event::ChannelDeleted(channel) => {
                _ = Box::pin(bot.app.games.channel_deleted(ChannelId(channel.id.into()))).await
            }
            Event::Reaction(_) | Event::Resumed | Event::Unreadable(_) | Event::Ignored => {}
        }
    }
}

impl Events {
    pub fn new(bot: Arc<Bot>) -> Self {
        Self { bot, memberships: Memberships::new() }
    }

    async fn receive(&self, mut interaction: Interaction) {
        let bot = &self.bot;
        let arrived = Instant::now();
        bot.note_interaction(true);
        let guild = interaction.place.guild.filter(|_| interaction.has_bot);
        guild.inspect(|&guild| bot.app.games.heard_from_server(guild));
        bot.names.remember(guild, interaction.user, &interaction.name, bot.app.now());
        if let Action::Autocomplete(typed) = &interaction.action {
            let responder = Responder::new(bot, interaction.id, &interaction.token);
            return Box::pin(responder.suggest(&commands::suggestions(typed))).await;
        }
        if interaction.needs_membership {
            Box::pin(self.memberships.check(bot, &mut interaction)).await;
        }
        serve(bot, interaction, arrived).await;
    }

    async fn server_created(&self, server: Server) {
        let bot = &self.bot;
        let guild = GuildId(server.id.into());
        bot.app.games.set_server_down(guild, server.unavailable == Some(true));
        bot.list_threads(guild, &server.threads.unwrap_or_default());
        bot.app.servers.joined(guild).await
    }

    async fn thread_changed(&self, thread: Thread) {
        let games = &self.bot.app.games;
        let id = ChannelId(thread.id.into());
        self.bot.note_thread(&thread);
        self.memberships.forget(id).await;
        match thread.thread_metadata {
            Some(state) if state.locked == Some(true) => _ = games.thread_locked(id).await,
            Some(state) if !state.archived => _ = games.thread_opened(id).await,
            _ => {}
        }
    }
}

pub(super) async fn serve(bot: &Arc<Bot>, interaction: Interaction, arrived: Instant) {
    let mut context = Context::new(bot, &interaction);
    context.responder.arrived = arrived;
    let handler = std::pin::pin!(async {
        // Whoever is turned away could not move, so no clock may count this time.
        bot.app.load.admit(Work::Anything).inspect_err(|_| bot.app.uptime.interrupt())?;
        commands::dispatch(&context).await.map_err(|error| match error {
            Error::App(app::Error::CannotHost | app::Error::CannotHostPrivately) => {
                interaction.barrier.unwrap_or(error)
            }
            _ => error,
        })
    });
    context.serve(commands::deferral(&interaction), handler).await;
}

/// A reaction cannot be answered, so a refusal is only logged.
async fn play_again(bot: &Arc<Bot>, reaction: Reaction) {
    let user = UserId(reaction.user_id.into());
    let is_ours = reaction.message_author_id.is_none_or(|author| UserId(author.into()) == bot.user);
    let rematch = async {
        let _working = bot.app.load.enter();
        let guild = reaction.guild_id.map(|guild| GuildId(guild.into()));
        let message = MessageId(reaction.message_id.into());
        let key = bot.app.games.reacted_to(guild, message, user).await?;
        bot.retry_if_busy(key.channel, || bot.app.games.rematch_by_reaction(key, user)).await
    };
    if is_ours
        && user != bot.user
        && let Err(error) = rematch.await
    {
        tracing::debug!(why = <&str>::from(error), "a reaction did nothing");
    }
}

async fn apologise(bot: &Bot, reply_to: Option<ReplyTo>) {
    bot.note_interaction(false);
    // It may have been a move, so no clock may count this time.
    bot.app.uptime.interrupt();
    let Some(ReplyTo { id, token, locale }) = reply_to else { return };
    let language = locale.as_str().and_then(Language::from_locale).unwrap_or_default();
    let text = Error::Unreadable.text(bot.catalog.words(language));
    Responder::new(bot, id, &token).tell(ResponseKind::Ephemeral, text).await;
}
