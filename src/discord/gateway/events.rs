//! Gateway events, each handed to its handler.

use std::{collections::BTreeMap, sync::Arc};

use dashmap::DashMap;
use serde::Deserialize;
use serde_json::Value;
use serenity::all::{
    Context as ShardContext, Event, InteractionId, RawEventHandler, ThreadCreateEvent,
    ThreadUpdateEvent, UnknownEvent,
};
use tokio::{
    sync::{Mutex, watch},
    time::Instant,
};

use crate::{
    app::{self, Work},
    discord::{
        boards::PLAY_AGAIN,
        bot::Bot,
        commands,
        context::Context,
        error::Error,
        interaction::Interaction,
        permissions::Memberships,
        responder::{Responder, ResponseKind},
    },
    model::{ChannelId, GuildId, Language, MessageId, UserId},
};

/// A raw handler, because only that kind sees the events that serenity could not parse.
pub struct Handler {
    bot: Arc<Bot>,
    memberships: Memberships,
    /// Where each shard's runner opens its next socket, which is to resume.
    pub resume_urls: DashMap<u16, Arc<Mutex<String>>>,
    /// How many servers each shard's last READY listed.
    pub servers: watch::Sender<BTreeMap<u16, usize>>,
}

impl Handler {
    pub fn new(bot: Arc<Bot>) -> Self {
        Self {
            bot,
            memberships: Memberships::new(),
            resume_urls: DashMap::new(),
            servers: watch::Sender::default(),
        }
    }

    async fn receive(&self, mut interaction: Interaction) {
        let bot = &self.bot;
        let arrived = Instant::now();
        let guild = interaction.place.guild.filter(|_| interaction.has_bot);
        bot.names.remember(guild, interaction.user, &interaction.name, bot.app.now());
        if interaction.needs_membership {
            Box::pin(self.memberships.check(bot, &mut interaction)).await;
        }
        serve(bot, interaction, arrived).await;
    }
}

#[serenity::async_trait]
impl RawEventHandler for Handler {
    async fn raw_event(&self, context: ShardContext, event: Event) {
        let bot = &self.bot;
        let shard = context.shard_id.0 as u16;
        let _tracked = bot.tasks.token();
        // The large futures are boxed, so that each of the many ignored events stays cheap.
        match event {
            // Even a refusal takes memory until Discord has it, and these could not be sent in time.
            Event::InteractionCreate(_) if bot.tasks.len() > bot.api.most_connections => {
                bot.app.turn_away()
            }
            Event::InteractionCreate(event) => {
                if let Some(interaction) = Interaction::of(event.interaction) {
                    Box::pin(self.receive(interaction)).await;
                }
            }
            Event::ReactionAdd(event) if event.reaction.emoji.unicode_eq(PLAY_AGAIN) => {
                let reaction = event.reaction;
                let is_ours = reaction
                    .message_author_id
                    .is_none_or(|author| UserId(author.into()) == bot.user);
                if let Some(user) = reaction.user_id.filter(|_| is_ours) {
                    Box::pin(play_again(
                        bot,
                        reaction.guild_id.map(|guild| GuildId(guild.into())),
                        MessageId(reaction.message_id.into()),
                        UserId(user.into()),
                    ))
                    .await;
                }
            }
            Event::Ready(event) => {
                let url = self.resume_urls.get(&shard).map(|url| url.clone());
                if let Some(url) = url {
                    url.lock().await.clone_from(&event.ready.resume_gateway_url);
                }
                self.servers
                    .send_modify(|servers| _ = servers.insert(shard, event.ready.guilds.len()));
                tracing::info!(shard, servers = event.ready.guilds.len(), "connected");
                metrics::counter!("tictactoe_gateway_connects_total", "kind" => "identify")
                    .increment(1);
                let guilds = event.ready.guilds.iter().map(|guild| GuildId(guild.id.into()));
                Box::pin(bot.app.servers.listed(shard, guilds.collect())).await;
            }
            Event::GuildCreate(event) => {
                let guild = GuildId(event.guild.id.into());
                bot.note_threads(guild, &event.guild.threads);
                Box::pin(bot.app.servers.joined(guild)).await
            }
            // An unavailable server is in an outage, and still has the bot.
            Event::GuildDelete(event) if !event.guild.unavailable => {
                Box::pin(bot.app.servers.left(GuildId(event.guild.id.into()))).await
            }
            Event::ThreadCreate(ThreadCreateEvent { thread, .. })
            | Event::ThreadUpdate(ThreadUpdateEvent { thread, .. }) => {
                let id = ChannelId(thread.id.into());
                bot.note_threads(GuildId(thread.guild_id.into()), std::slice::from_ref(&thread));
                self.memberships.forget(id).await;
                match thread.thread_metadata {
                    Some(state) if state.locked => {
                        _ = Box::pin(bot.app.games.thread_locked(id)).await
                    }
                    Some(state) if !state.archived => {
                        _ = Box::pin(bot.app.games.thread_opened(id)).await
                    }
                    _ => {}
                }
            }
            Event::ThreadDelete(event) => {
                _ = Box::pin(bot.app.games.channel_deleted(ChannelId(event.thread.id.into()))).await
            }
            Event::ChannelDelete(event) => {
                _ = Box::pin(bot.app.games.channel_deleted(ChannelId(event.channel.id.into())))
                    .await
            }
            Event::Resumed(_) => {
                metrics::counter!("tictactoe_gateway_connects_total", "kind" => "resume")
                    .increment(1)
            }
            Event::Unknown(event) => Box::pin(rescue(self, event)).await,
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
            Error::App(app::Error::CannotHost) => interaction.barrier.unwrap_or(error),
            _ => error,
        })
    });
    context.serve(commands::deferral(&interaction), handler).await;
}

/// A reaction cannot be answered, so a refusal is only logged.
async fn play_again(bot: &Arc<Bot>, guild: Option<GuildId>, message: MessageId, user: UserId) {
    let rematch = async {
        let _working = bot.app.load.enter();
        let key = bot.app.games.reacted_to(guild, message, user).await?;
        bot.retry_if_busy(key.channel, || bot.app.games.rematch_by_reaction(key, user)).await
    };
    if user != bot.user
        && let Err(error) = rematch.await
    {
        tracing::debug!(why = <&str>::from(error), "a reaction did nothing");
    }
}

/// Makes what it can of an event that serenity could not parse.
async fn rescue(handler: &Handler, event: UnknownEvent) {
    let bot = &handler.bot;
    metrics::counter!("tictactoe_unparsed_events_total").increment(1);
    let raw = event.value;
    match event.kind.as_str() {
        kind @ ("INTERACTION_CREATE" | "MESSAGE_REACTION_ADD" | "READY") => {
            tracing::warn!(kind, "an event could not be parsed")
        }
        kind => tracing::debug!(kind, "an event could not be parsed"),
    }
    match event.kind.as_str() {
        "GUILD_CREATE" => {
            if let Some(guild) = raw["id"].as_str().and_then(|id| id.parse().ok()) {
                bot.note_threads(guild, &[]);
                bot.app.servers.joined(guild).await;
            }
        }
        "INTERACTION_CREATE" => match Interaction::repaired(raw.clone()) {
            Some(interaction) => handler.receive(interaction).await,
            None => apologise(bot, &raw).await,
        },
        "MESSAGE_REACTION_ADD" if raw["emoji"]["name"] == PLAY_AGAIN => {
            let id = |field: &str| raw[field].as_str()?.parse().ok();
            if let (Some(message), Some(user)) = (id("message_id"), id("user_id")) {
                play_again(bot, id("guild_id").map(GuildId), MessageId(message), UserId(user))
                    .await;
            }
        }
        _ => {}
    }
}

async fn apologise(bot: &Bot, raw: &Value) {
    let (Ok(id), Some(token)) = (InteractionId::deserialize(&raw["id"]), raw["token"].as_str())
    else {
        return;
    };
    let language = raw["locale"].as_str().and_then(Language::from_locale).unwrap_or_default();
    let text = Error::Unreadable.text(bot.catalog.words(language));
    Responder::new(bot, id, token).tell(ResponseKind::Ephemeral, text).await;
}
