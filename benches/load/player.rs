//! One person, who plays classic at random in a channel of their own.

use std::time::{Duration, Instant};

use rand::{SeedableRng, rngs::SmallRng, seq::IndexedRandom};
use serde_json::json;
use stand_in::{Discord, Message, Person, Place};
use tokio::{task::JoinSet, time::timeout};

const GIVE_UP: Duration = Duration::from_secs(10);
/// Nobody presses sooner than this after a board changes.
const PAUSE: Duration = Duration::from_millis(100);

pub struct Player {
    discord: Discord,
    place: Place,
    pub board: Option<Message>,
    rng: SmallRng,
}

#[derive(Default)]
pub struct Report {
    /// `None` if the move never showed.
    pub reply: Option<Duration>,
    pub is_unanswered: bool,
    pub was_turned_away: bool,
}

fn is_over(board: &Message) -> bool {
    const LINES: [[usize; 3]; 8] =
        [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];
    let marks = board.marks().into_bytes();
    !marks.contains(&b'.')
        || LINES
            .iter()
            .any(|&[a, b, c]| marks[a] != b'.' && marks[a] == marks[b] && marks[b] == marks[c])
}

fn mark_count(board: &Message) -> usize {
    board.marks().matches(['X', 'O']).count()
}

impl Player {
    pub fn new(discord: &Discord, place: Place, seed: u64) -> Self {
        Self { discord: discord.clone(), place, board: None, rng: SmallRng::seed_from_u64(seed) }
    }

    fn person(&self) -> Person {
        Person::new(self.place.channel + 1)
    }

    async fn shown(&self, wanted: impl Fn(&Message) -> bool) -> Option<Message> {
        let mut latest = self.discord.world().channels[&self.place.channel].latest.subscribe();
        timeout(GIVE_UP, latest.wait_for(|message| message.as_ref().is_some_and(&wanted)))
            .await
            .ok()?
            .ok()?
            .clone()
    }

    async fn open(&mut self) -> Option<()> {
        let command = self.discord.command(self.person(), self.place, "tictactoe", &json!({}));
        let posted = self
            .discord
            .interact(self.place, command)
            .await
            .filter(|answer| !answer.message.is_private)?
            .message
            .id;
        self.board =
            Some(self.shown(|board| board.id == posted && !board.free_squares().is_empty()).await?);
        Some(())
    }

    async fn press(&mut self, board: Message, due: Instant) -> Report {
        // A bot may have made its opening move in a later edit.
        let board = self.discord.current(&board);
        let square =
            board.free_squares().choose(&mut self.rng).expect("an open game").custom_id.clone();
        let answer = self.discord.send_press(self.person(), &board, &square).await;
        let has_moved_on = |next: &Message| {
            is_over(next)
                || (mark_count(next) >= mark_count(&board) + 2 && !next.free_squares().is_empty())
        };
        let next = match &answer {
            Some(answer) if answer.message.is_private => None,
            _ => self.shown(has_moved_on).await,
        };
        let reply = next.is_some().then(|| due.elapsed());
        self.board = Some(next.unwrap_or(board)).filter(|board| !is_over(board));
        Report { reply, is_unanswered: answer.is_none(), was_turned_away: false }
    }

    /// One press, and a new game if that ends it.
    pub async fn turn(&mut self, board: Message, due: Instant) -> Report {
        let mut report = self.press(board, due).await;
        tokio::time::sleep(PAUSE).await;
        for attempt in 0..60 {
            if self.board.is_some() || self.open().await.is_some() {
                break;
            }
            report.was_turned_away = true;
            tokio::time::sleep(PAUSE * (attempt + 5)).await;
        }
        tokio::time::sleep(PAUSE).await;
        report
    }
}

pub async fn open_all(mut closed: Vec<Player>) -> Vec<Player> {
    let mut opening = JoinSet::new();
    let mut open = Vec::new();
    loop {
        while opening.len() < 16
            && let Some(mut player) = closed.pop()
        {
            opening.spawn(async move { player.open().await.map(|()| player) });
        }
        match opening.join_next().await {
            Some(player) => open.push(player.unwrap().expect("a game did not open")),
            None => return open,
        }
    }
}
