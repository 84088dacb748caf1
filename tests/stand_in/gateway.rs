//! The gateway WebSocket.

use std::borrow::Cow;

use axum::{
    extract::{
        State, WebSocketUpgrade,
        ws::{CloseFrame, Message as Frame, WebSocket},
    },
    http::{StatusCode, Uri},
    response::{IntoResponse, Response},
};
use serde_json::{Value, json};
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};

use super::{BOT_ID, Discord, Rewrite, TOKEN, Thread, World, payloads};

/// Members, presences and message content.
const PRIVILEGED: u64 = 1 << 1 | 1 << 8 | 1 << 15;

/// The opcode, which is no close code.
pub const INVALID_SESSION: u16 = 9;

/// `None` cuts the connection.
type Outbox = UnboundedSender<Option<Frame>>;

pub struct Session {
    id: String,
    /// Its id, and how many there are.
    shard: [u64; 2],
    pub sequence: u64,
    outbox: Outbox,
    rewrite: Option<Rewrite>,
    /// Its connection stays open, and carries nothing.
    pub is_silent: bool,
    /// How many resumes it has refused, if it refuses them.
    pub refused_resumes: Option<usize>,
}

fn send(outbox: &Outbox, text: String) {
    outbox.send(Some(Frame::text(text))).ok();
}

fn close(outbox: &Outbox, code: Option<u16>) {
    outbox
        .send(Some(Frame::Close(
            code.map(|code| CloseFrame { code, reason: "for test 4004".into() }),
        )))
        .ok();
}

impl Session {
    fn covers(&self, guild: Option<u64>) -> bool {
        (guild.unwrap_or(0) >> 22) % self.shard[1] == self.shard[0]
    }

    fn push(&mut self, event: &str, data: &Value) {
        let mut data = Cow::Borrowed(data);
        self.rewrite.inspect(|rewrite| rewrite(data.to_mut()));
        self.sequence += 1;
        send(&self.outbox, format!(r#"{{"op":0,"t":"{event}","s":{},"d":{data}}}"#, self.sequence));
    }
}

impl World {
    pub fn dispatch(&mut self, guild: Option<u64>, event: &str, data: &Value) {
        self.sessions
            .iter_mut()
            .filter(|session| session.covers(guild) && !session.is_silent)
            .for_each(|session| session.push(event, data));
    }

    /// An outage of one server, or its end.
    pub fn set_server_down(&mut self, guild: u64, is_down: bool) {
        let (event, data) = match is_down {
            true => ("GUILD_DELETE", json!({ "id": guild.to_string(), "unavailable": true })),
            false => ("GUILD_CREATE", payloads::guild(guild, &self.guilds[&guild])),
        };
        self.dispatch(Some(guild), event, &data);
    }

    pub fn session_of(&mut self, guild: Option<u64>) -> &mut Session {
        self.sessions.iter_mut().rfind(|session| session.covers(guild)).unwrap()
    }

    fn acknowledge(&mut self, sequence: &Value, outbox: &Outbox) {
        self.heartbeats.push(sequence.clone());
        if !self
            .sessions
            .iter()
            .any(|session| session.is_silent && session.outbox.same_channel(outbox))
        {
            send(outbox, json!({ "op": 11 }).to_string());
        }
    }

    pub fn cut_gateway(&self) {
        self.sessions.iter().for_each(|session| drop(session.outbox.send(None)));
    }

    pub fn close_gateway(&self, code: Option<u16>) {
        self.sessions.iter().for_each(|session| close(&session.outbox, code));
    }

    pub fn invalidate_sessions(&mut self) {
        self.sessions
            .drain(..)
            .for_each(|session| send(&session.outbox, json!({ "op": 9, "d": false }).to_string()));
    }

    fn identify(&mut self, data: &Value, outbox: &Outbox, url: &str) {
        self.identifies += 1;
        let refusal = match () {
            () if !data["token"].as_str().is_some_and(|token| token.ends_with(TOKEN)) => Some(4004),
            () if data["intents"].as_u64().is_none_or(|intents| intents & PRIVILEGED != 0) => {
                Some(4014)
            }
            () => self.refuse_identify,
        };
        match refusal {
            Some(INVALID_SESSION) => {
                return send(outbox, json!({ "op": 9, "d": false }).to_string());
            }
            Some(code) => return close(outbox, Some(code)),
            None => {}
        }
        let shard = serde_json::from_value(data["shard"].clone()).unwrap_or([0, 1]);
        let mut session = Session {
            id: self.new_id().to_string(),
            shard,
            sequence: 0,
            outbox: outbox.clone(),
            rewrite: self.rewrite,
            is_silent: false,
            refused_resumes: None,
        };
        let guilds: Vec<_> =
            self.guilds.iter().filter(|&(&id, _)| session.covers(Some(id))).collect();
        let listed: Value = guilds
            .iter()
            .map(|(id, _)| json!({ "id": id.to_string(), "unavailable": true }))
            .collect();
        let ready = json!({
            "v": 10, "user": payloads::user(BOT_ID), "guilds": listed, "session_id": session.id, "shard": shard,
            "resume_gateway_url": url, "application": { "id": BOT_ID.to_string(), "flags": 0 },
        });
        session.push("READY", &ready);
        let is_active = |thread: &Thread| !thread.archived;
        let standing = self.channels.values().filter(|channel| !channel.is_deleted);
        let threads = Vec::from_iter(
            standing.filter(|channel| channel.thread.as_ref().is_some_and(is_active)),
        );
        guilds.into_iter().for_each(|(&id, channels)| {
            let mut guild = payloads::guild(id, channels);
            let own = threads.iter().filter(|thread| thread.place.guild == Some(id));
            guild["threads"] = own.map(|thread| thread.to_json()).collect();
            session.push("GUILD_CREATE", &guild)
        });
        self.sessions.retain(|session| !session.outbox.is_closed());
        self.sessions.push(session);
    }

    fn resume(&mut self, data: &Value, outbox: &Outbox) {
        let Some(session) =
            self.sessions.iter_mut().find(|session| data["session_id"] == session.id)
        else {
            return send(outbox, json!({ "op": 9, "d": false }).to_string());
        };
        if let Some(count) = &mut session.refused_resumes {
            *count += 1;
            return drop(outbox.send(None));
        }
        session.outbox = outbox.clone();
        session.push("RESUMED", &json!({}));
        self.resumes += 1;
    }
}

pub async fn connect(
    State(discord): State<Discord>,
    uri: Uri,
    upgrade: WebSocketUpgrade,
) -> Response {
    discord.world().gateway_paths.push(uri.path().into());
    if discord.world().is_gateway_down {
        discord.world().refused_connections += 1;
        discord.changed.send_replace(());
        return StatusCode::SERVICE_UNAVAILABLE.into_response();
    }
    upgrade.on_upgrade(async move |socket| _ = serve(&discord, socket).await)
}

async fn serve(discord: &Discord, mut socket: WebSocket) -> Option<()> {
    let (outbox, mut outgoing) = unbounded_channel();
    send(&outbox, json!({ "op": 10, "d": { "heartbeat_interval": 41_250 } }).to_string());
    loop {
        tokio::select! {
            frame = outgoing.recv() => socket.send(frame??).await.ok()?,
            frame = socket.recv() => {
                let frame: Value = serde_json::from_slice(&frame?.ok()?.into_data()).unwrap_or_default();
                match frame["op"].as_u64() {
                    Some(1) => discord.world().acknowledge(&frame["d"], &outbox),
                    Some(2) => discord.world().identify(&frame["d"], &outbox, &format!("ws://{}/resume", discord.address)),
                    Some(6) => discord.world().resume(&frame["d"], &outbox),
                    _ => {}
                }
                discord.changed.send_replace(());
            }
        }
    }
}
