//! For `doctor`: tries, in one channel, each kind of request that needs no person.

use std::{collections::HashSet, time::Duration};

use anyhow::{Result, anyhow, ensure};
use serde::de::DeserializeOwned;
use serenity::{
    all::{ChannelType, Permissions},
    http::LightMethod,
};
use tokio::time::Instant;

use super::{
    api::{Answer, Api, ApiError, Call, RequestClass, calls, code, message},
    interaction::{PERMISSIONS_USED, is_thread},
    names::member_route,
    payload::{Identified, answers::Notice},
    permissions,
};
use crate::{
    ai::Level,
    app,
    model::{
        ChannelId, Event, GameId, GuildId, Match, MatchRecord, MessageId, Place, Player, Terms,
        UserId,
    },
    rules::Variant,
    view::{BoardView, Catalog, Screen},
};

/// With the time for removing what was made, and for last answers, it stays under a minute.
const TRYING_TIME: Duration = Duration::from_secs(30);
const REMOVING_TIME: Duration = Duration::from_secs(15);
/// The type of the message with which Discord announces a thread.
const THREAD_CREATED: u64 = 18;

/// A refusal in a thread is never for want of these.
const NOT_FOR_THREADS: Permissions =
    Permissions::SEND_MESSAGES.union(Permissions::CREATE_PUBLIC_THREADS);

/// Is given the name and the outcome of each try.
type Report<'a> = &'a mut dyn FnMut(&str, Result<()>);

struct Trial<'a> {
    api: &'a Api,
    report: Report<'a>,
    granted: Permissions,
    deadline: Instant,
    posted: Vec<(ChannelId, MessageId)>,
}

pub async fn try_channel(
    api: &Api,
    bot: UserId,
    channel: ChannelId,
    catalog: &Catalog,
    report: Report<'_>,
) {
    let deadline = Instant::now() + TRYING_TIME;
    let (found, granted) = match permissions::granted(api, bot, channel, TRYING_TIME / 4).await {
        Ok(known) => known,
        Err(error) => return report("channel", Err(with_remedy(&error, Permissions::all()))),
    };
    report("channel", Ok(()));
    let granted = if is_thread(found.kind) { granted | NOT_FOR_THREADS } else { granted };
    let mut trial = Trial { api, report, granted, deadline, posted: Vec::new() };
    let guild = GuildId(found.guild_id.into());
    trial.check("member look-up", calls::get("name", member_route(guild, bot))).await;
    trial.try_boards(Place { guild: Some(guild), channel }, bot, catalog).await;
    let thread =
        if found.kind == ChannelType::Text { trial.try_thread(channel).await } else { None };
    trial.deadline = Instant::now() + REMOVING_TIME;
    trial.clean_up(channel, thread).await;
}

impl Trial<'_> {
    async fn try_boards(&mut self, place: Place, bot: UserId, catalog: &Catalog) -> Option<()> {
        let now = app::system_time();
        let computer = Player::Computer(Level::Easy);
        let game = |variant| {
            let state = Match::new(Terms::new(variant, 60), bot, computer, true, now);
            MatchRecord::new(GameId::new(now, 0), state, place, Default::default())
        };
        let mut shapes = HashSet::new();
        for variant in Variant::all() {
            let board = BoardView::of(&game(variant), false).screen(catalog);
            if shapes.insert(Vec::from_iter(board.rows.iter().map(Vec::len))) {
                self.post(&format!("board of {}", variant.id()), place.channel, &board).await;
            }
        }
        let (channel, first) = *self.posted.first()?;
        let pictured =
            Variant::all().map(game).find(|game| BoardView::of(game, true).has_picture())?;
        self.post("picture", channel, &BoardView::of(&pictured, true).screen(catalog)).await;

        let mut over = game(Variant::CLASSIC);
        over.state.apply(Event::Resign { by: bot, seen: None }, now).ok()?;
        let over = BoardView::of(&over, false).screen(catalog);
        let route = calls::message_route(channel, first);
        let edit = message::request(route, LightMethod::Patch, &message::message(&over), &over);
        self.check("edit", Call::new("edit", RequestClass::Bot, edit)).await;
        self.check("reaction", calls::offer_play_again(channel, first, true)).await
    }

    async fn try_thread(&mut self, parent: ChannelId) -> Option<ChannelId> {
        let call = calls::open_thread(parent, "tictactoe-bot doctor");
        let thread = ChannelId(self.ask::<Identified>("thread", call).await?.id.into());
        self.post("post in a thread", thread, &"🩺".to_string().into()).await;
        Some(thread)
    }

    async fn clean_up(&mut self, channel: ChannelId, thread: Option<ChannelId>) {
        let latest: Option<Vec<Notice>> =
            self.ask("history", calls::latest_messages(channel)).await;
        let is_ours = |notice: &Notice| {
            let about = notice.message_reference.as_ref().and_then(|about| about.channel_id);
            notice.kind == Some(THREAD_CREATED)
                && thread.is_some_and(|id| about == Some(id.0.into()))
        };
        let notices = latest.into_iter().flatten().filter(is_ours);
        self.posted.extend(notices.map(|notice| (channel, MessageId(notice.id.into()))));
        let mut removed = Ok(());
        for &(channel, posted) in &self.posted {
            let call = calls::delete(calls::message_route(channel, posted));
            removed = removed.and(self.send(call).await.map(drop));
        }
        (self.report)("deleting the messages", removed);
        let Some(thread) = thread else { return };
        if self.granted.manage_threads() {
            self.check("deleting the thread", calls::delete(calls::channel_route(thread))).await;
        } else {
            self.check(
                "archiving the thread (to delete it takes Manage Threads)",
                calls::archive(thread),
            )
            .await;
        }
    }

    async fn post(&mut self, name: &str, channel: ChannelId, screen: &Screen) {
        let call = message::post(channel, screen, &rand::random::<u64>().to_string());
        // The nonce makes a retry safe, and the retry tells which message to remove.
        let posted = self.ask(name, Call { is_repeatable: true, ..call }).await;
        self.posted.extend(posted.map(|Identified { id }| (channel, MessageId(id.into()))));
    }

    async fn check(&mut self, name: &str, call: Call<'_>) -> Option<()> {
        let outcome = self.send(call).await.map(drop);
        self.note(name, outcome)
    }

    /// Like `check`, for a request whose answer is needed.
    async fn ask<T: DeserializeOwned>(&mut self, name: &str, call: Call<'_>) -> Option<T> {
        let outcome = self.send(call).await.and_then(|answer| Ok(answer.read()?));
        self.note(name, outcome)
    }

    fn note<T>(&mut self, name: &str, outcome: Result<T>) -> Option<T> {
        let outcome = outcome.map_err(|error| (self.report)(name, Err(error)));
        outcome.inspect(|_| (self.report)(name, Ok(()))).ok()
    }

    async fn send(&self, call: Call<'_>) -> Result<Answer> {
        ensure!(Instant::now() < self.deadline, "not tried, because Discord is too slow");
        let sent = self.api.send(Call { deadline: self.deadline, ..call }).await;
        sent.map_err(|error| with_remedy(&error, self.granted))
    }
}

fn with_remedy(error: &ApiError, granted: Permissions) -> anyhow::Error {
    let missing = PERMISSIONS_USED - granted;
    let remedy = match error.code {
        code::UNKNOWN_CHANNEL => "Turn on Developer Mode in Discord, and use Copy Channel ID",
        _ if error.is_transient() => "Try again in a few minutes",
        _ if error.status == Some(403) && !missing.is_empty() => {
            &format!("Give the bot these permissions in the channel: {missing}")
        }
        _ if error.status == Some(403) => {
            "Invite the bot to that server, and give it View Channel and the invite link's other permissions in the channel. A private thread must have it as a member, and a voice channel must allow it Connect"
        }
        _ => "If that names nothing in your server, report this line as a fault of the bot",
    };
    anyhow!("{error}. {remedy}")
}
