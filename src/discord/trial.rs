//! For `doctor`: tries, in one channel, each kind of request that needs no person.

use std::{collections::HashSet, time::Duration};

use anyhow::{Context, Result, anyhow};
use serde_json::Value;
use serenity::{
    all::{ChannelType, GuildChannel, Member, PartialGuild},
    http::{LightMethod, Route},
};
use tokio::time::Instant;

use super::{
    api::{Api, Call, Lane, calls, code, message},
    names::member_route,
};
use crate::{
    ai::Level,
    model::{
        BoardStyle, ChannelId, Event, GameId, GuildId, Match, MatchRecord, MessageId, Place,
        Player, Terms, Time, UserId,
    },
    rules::Variant,
    view::{BoardView, Catalog, Screen},
};

/// With the time for removing what was made, and for last answers, it stays under a minute.
const TRYING_TIME: Duration = Duration::from_secs(35);
const REMOVING_TIME: Duration = Duration::from_secs(15);
/// The type of the message with which Discord announces a thread.
const THREAD_CREATED: u8 = 18;

pub struct Trial<'a> {
    api: &'a Api,
    channel: ChannelId,
    /// Is given the name and the outcome of each try.
    report: &'a mut dyn FnMut(&str, Result<&str>),
    deadline: Instant,
    posted: Vec<MessageId>,
}

impl<'a> Trial<'a> {
    pub fn new(
        api: &'a Api,
        channel: ChannelId,
        report: &'a mut dyn FnMut(&str, Result<&str>),
    ) -> Self {
        Self { api, channel, report, deadline: Instant::now() + TRYING_TIME, posted: Vec::new() }
    }

    /// Stops early if the channel is out of reach.
    pub async fn run(mut self, bot: UserId, catalog: &Catalog, now: Time) -> Option<()> {
        let call = calls::get("find", calls::channel_route(self.channel));
        let found = self.send(call, "View Channel").await.and_then(|json| {
            serde_json::from_value(json).ok().context("it is not a channel of a server")
        });
        let channel: GuildChannel = self.note("channel", "the bot can see it", found)?;
        let guild = GuildId(channel.guild_id.into());
        let member =
            self.check("member look-up", calls::get("name", member_route(guild, bot)), "").await;
        let call = calls::get("permissions", Route::Guild { guild_id: channel.guild_id });
        let server = self.check("server look-up", call, "").await;
        self.check("user look-up", calls::get("name", Route::User { user_id: bot.0.into() }), "")
            .await;

        self.try_boards(Place { guild: Some(guild), channel: self.channel }, bot, catalog, now)
            .await;
        let mut thread = None;
        if channel.kind == ChannelType::Text {
            let may_delete = server.zip(member).and_then(|found| {
                let (server, member): (PartialGuild, Member) =
                    serde_json::from_value(vec![found.0, found.1].into()).ok()?;
                Some(server.user_permissions_in(&channel, &member).manage_threads())
            });
            thread = self.try_thread(may_delete == Some(true)).await;
        }
        let latest = self
            .check("history", calls::latest_messages(self.channel), "Read Message History")
            .await;
        let is_notice = |found: &&Value| {
            found["type"] == THREAD_CREATED
                && Some(&found["message_reference"]["channel_id"]) == thread.as_ref()
        };
        let latest = latest.iter().filter_map(Value::as_array).flatten();
        self.posted.extend(latest.filter(is_notice).filter_map(message::message_id));

        self.deadline = Instant::now() + REMOVING_TIME;
        let mut removed = Ok(());
        for &posted in &self.posted {
            let call = calls::delete(calls::message_route(self.channel, posted));
            removed = removed.and(self.send(call, "View Channel").await.map(drop));
        }
        self.note("clean-up", "its messages are deleted", removed)
    }

    async fn try_boards(
        &mut self,
        place: Place,
        bot: UserId,
        catalog: &Catalog,
        now: Time,
    ) -> Option<()> {
        let game = |variant| {
            let state =
                Match::new(Terms::new(variant, 60), bot, Player::Computer(Level::Easy), true, now);
            MatchRecord::new(GameId::new(now, 0), state, place, BoardStyle::default())
        };
        let mut shapes = HashSet::new();
        for variant in Variant::all() {
            let board = BoardView::of(&game(variant), false).screen(catalog);
            if shapes.insert(Vec::from_iter(board.rows.iter().map(Vec::len))) {
                self.post(&format!("board of {}", variant.id()), &board, "Send Messages").await;
            }
        }
        let first = *self.posted.first()?;
        let mut games = Variant::all().map(game);
        let pictured = games.find(|record| BoardView::of(record, true).has_picture())?;
        self.post("picture", &BoardView::of(&pictured, true).screen(catalog), "Attach Files").await;

        let mut over = game(Variant::CLASSIC);
        over.state.apply(Event::Resign { by: bot, seen: None }, now).ok()?;
        let over = BoardView::of(&over, false).screen(catalog);
        let route = calls::message_route(self.channel, first);
        let edit = message::request(route, LightMethod::Patch, &message::message(&over), &over);
        self.check("edit", Call::new("edit", Lane::Bot, edit), "View Channel").await;
        let reaction = calls::offer_play_again(self.channel, first);
        self.check("reaction", reaction, "Add Reactions and Read Message History").await.map(drop)
    }

    async fn post(&mut self, name: &str, screen: &Screen, needs: &str) {
        let call = message::post(self.channel, screen, &rand::random::<u64>().to_string());
        // The nonce makes a retry safe, and the retry tells which message to remove.
        let posted = self.check(name, Call { is_repeatable: true, ..call }, needs).await;
        self.posted.extend(posted.as_ref().and_then(message::message_id));
    }

    /// Returns the thread's id.
    async fn try_thread(&mut self, may_delete: bool) -> Option<Value> {
        let call = calls::open_thread(self.channel, "tictactoe-bot doctor");
        let id = self.check("thread", call, "Create Public Threads").await?["id"].take();
        let thread = id.as_str()?.parse().ok()?;
        let call = message::post(thread, &"🩺".to_string().into(), &thread.to_string());
        let posted = self.check("post in a thread", call, "Send Messages in Threads").await;
        self.deadline = self.deadline.max(Instant::now() + REMOVING_TIME / 3);
        if let Some(posted) = posted.as_ref().and_then(message::message_id) {
            self.send(calls::delete(calls::message_route(thread, posted)), "").await.ok();
        }
        let (call, done) = match may_delete {
            true => (calls::delete(calls::channel_route(thread)), "deleted"),
            false => {
                (calls::archive(thread), "emptied and archived; only Manage Threads can delete it")
            }
        };
        let removed = self.send(call, "View Channel").await;
        self.note("the thread's end", done, removed);
        Some(id)
    }

    async fn check(&mut self, name: &str, call: Call<'_>, needs: &str) -> Option<Value> {
        let outcome = self.send(call, needs).await;
        self.note(name, "Discord took it", outcome)
    }

    fn note<T>(&mut self, name: &str, success: &str, outcome: Result<T>) -> Option<T> {
        let outcome = outcome.map_err(|error| (self.report)(name, Err(error)));
        outcome.inspect(|_| (self.report)(name, Ok(success))).ok()
    }

    /// `needs` names the permission whose lack would explain a refusal.
    async fn send(&self, call: Call<'_>, needs: &str) -> Result<Value> {
        anyhow::ensure!(Instant::now() < self.deadline, "not tried, because Discord is too slow");
        self.api.send(Call { deadline: self.deadline, ..call }).await.map_err(|error| {
            let remedy = match error.code {
                code::UNKNOWN_CHANNEL => "Turn on Developer Mode in Discord, and use the channel's Copy Channel ID".into(),
                code::MISSING_ACCESS => "Invite the bot to that server and give it View Channel there. It must be a member of a private thread, and needs Connect in a voice channel".into(),
                _ if error.is_transient() => "Try again in a few minutes".into(),
                _ if error.status == Some(403) && !needs.is_empty() => format!("Give the bot {needs} in this channel"),
                _ => "If Discord's words name nothing in your server, report this line as a fault of the bot".into(),
            };
            anyhow!("{error}. {remedy}")
        })
    }
}
