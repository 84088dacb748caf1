//! The least that a serenity bot can do for a press: classic at random. With `--durable` it syncs
//! one row for each move before it answers, and otherwise it saves nothing.
//! `load --floor` measures our bot against both. It connects only to a stand-in on loopback.

use std::{env, net::IpAddr};

use anyhow::{Context as _, Result, ensure};
use rand::seq::IteratorRandom;
use reqwest::Url;
use serenity::all::{
    ButtonStyle, ClientBuilder, Command, CommandType, Context, CreateActionRow, CreateButton,
    CreateCommand, CreateInteractionResponse, CreateInteractionResponseMessage, EventHandler,
    GatewayIntents, HttpBuilder, Interaction, Ready,
};
use sqlx::{
    ConnectOptions, SqliteConnection,
    sqlite::{SqliteConnectOptions, SqliteJournalMode, SqliteSynchronous},
};
use tokio::sync::Mutex;

const LINES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];
const KEYS: [char; 9] = ['7', '8', '9', '4', '5', '6', '1', '2', '3'];
const FREE: u8 = b'.';

/// From the top left. Each button's id carries it, so the bot keeps nothing.
type Board = [u8; 9];

fn ending(board: &Board) -> Option<&'static str> {
    let has_line = |mark| LINES.iter().any(|line| line.iter().all(|&at| board[at] == mark));
    match () {
        () if has_line(b'X') => Some("You win!"),
        () if has_line(b'O') => Some("The computer wins."),
        () => (!board.contains(&FREE)).then_some("It is a draw."),
    }
}

/// The board after the pressed button's move and the reply.
fn play(custom_id: &str) -> Option<Board> {
    let (marks, square) = custom_id.split_once(':')?;
    let mut board: Board = marks.as_bytes().try_into().ok()?;
    *board.get_mut(square.parse::<usize>().ok()?)? = b'X';
    if ending(&board).is_none() {
        board[(0..9).filter(|&at| board[at] == FREE).choose(&mut rand::rng())?] = b'O';
    }
    Some(board)
}

fn draw(board: &Board) -> CreateInteractionResponseMessage {
    let marks = String::from_utf8_lossy(board);
    let ending = ending(board);
    let button = |at: usize| {
        let (label, style) = match board[at] {
            b'X' => ('X', ButtonStyle::Primary),
            b'O' => ('O', ButtonStyle::Danger),
            _ => (KEYS[at], ButtonStyle::Secondary),
        };
        let is_closed = board[at] != FREE || ending.is_some();
        CreateButton::new(format!("{marks}:{at}")).label(label).style(style).disabled(is_closed)
    };
    let rows = [0..3, 3..6, 6..9].map(|row| CreateActionRow::Buttons(row.map(button).collect()));
    CreateInteractionResponseMessage::new()
        .content(ending.unwrap_or("Your move."))
        .components(rows.into())
}

struct Floor {
    /// sqlx runs it on a thread of its own.
    database: Option<Mutex<SqliteConnection>>,
}

async fn open_database() -> Result<SqliteConnection> {
    let options = SqliteConnectOptions::new()
        .filename("floor.db")
        .create_if_missing(true)
        .journal_mode(SqliteJournalMode::Wal)
        .synchronous(SqliteSynchronous::Full);
    let mut db = options.connect().await?;
    let create = "CREATE TABLE IF NOT EXISTS games (id INTEGER PRIMARY KEY, board BLOB)";
    sqlx::query(create).execute(&mut db).await?;
    Ok(db)
}

impl Floor {
    async fn save(&self, message: i64, board: &Board) -> Result<()> {
        let Some(db) = &self.database else { return Ok(()) };
        let sql = "INSERT INTO games VALUES ($1, $2) ON CONFLICT (id) DO UPDATE SET board = $2";
        sqlx::query(sql).bind(message).bind(&board[..]).execute(&mut *db.lock().await).await?;
        Ok(())
    }
}

#[serenity::async_trait]
impl EventHandler for Floor {
    async fn ready(&self, context: Context, _: Ready) {
        let command =
            CreateCommand::new("tictactoe").kind(CommandType::ChatInput).description("Play");
        if let Err(error) = Command::set_global_commands(&context, vec![command]).await {
            eprintln!("cannot register the command: {error}");
        }
    }

    async fn interaction_create(&self, context: Context, interaction: Interaction) {
        let answered = match interaction {
            Interaction::Command(command) => {
                command
                    .create_response(&context, CreateInteractionResponse::Message(draw(&[FREE; 9])))
                    .await
            }
            Interaction::Component(press) => {
                let Some(board) = play(&press.data.custom_id) else { return };
                if let Err(error) = self.save(press.message.id.into(), &board).await {
                    return eprintln!("cannot save a move: {error}");
                }
                press
                    .create_response(
                        &context,
                        CreateInteractionResponse::UpdateMessage(draw(&board)),
                    )
                    .await
            }
            _ => return,
        };
        if let Err(error) = answered {
            eprintln!("cannot answer: {error}");
        }
    }
}

fn on_loopback(url: &str) -> Option<Url> {
    let url = Url::parse(url).ok()?;
    let host = url.host_str()?.trim_matches(['[', ']']);
    (host == "localhost" || host.parse::<IpAddr>().is_ok_and(|ip| ip.is_loopback())).then_some(url)
}

#[tokio::main]
async fn main() -> Result<()> {
    let api = env::var("DISCORD_API_URL").ok().and_then(|url| on_loopback(&url));
    let api = api.context(
        "DISCORD_API_URL must name a stand-in on loopback, such as http://127.0.0.1:8080",
    )?;
    let http = HttpBuilder::new(env::var("DISCORD_TOKEN").context("DISCORD_TOKEN is not set")?)
        .client(reqwest::Client::builder().no_proxy().build()?)
        .proxy(api.origin().ascii_serialization())
        // serenity's rate limiter ignores the proxy.
        .ratelimiter_disabled(true)
        .build();
    let gateway = http.get_gateway().await?.url;
    ensure!(on_loopback(&gateway).is_some(), "the gateway {gateway} is not on loopback");
    let mut floor = Floor { database: None };
    if env::args().any(|arg| arg == "--durable") {
        floor.database = Some(open_database().await?.into());
    }
    let mut client =
        ClientBuilder::new_with_http(http, GatewayIntents::GUILDS).event_handler(floor).await?;
    // serenity asks for the address itself, and falls back to Discord's own if that fails.
    *client.ws_url.lock().await = gateway;
    Ok(client.start().await?)
}
