//! Steps that the tests of puzzles, slow games, series and tournaments share.

use serde_json::{Value, json};
use sqlx::{AssertSqlSafe, Connection, PgConnection};

use crate::scene::*;

pub const ORGANISER: Person = Person {
    permissions: permission::USUAL | permission::MANAGE_SERVER | permission::MANAGE_EVENTS,
    ..EVE
};

/// Whom the board asks to move.
pub fn to_move(board: &Message) -> Option<Person> {
    let (before, _) = board.text.split_once(">, your move")?;
    Some(Person::new(before.rsplit_once("<@")?.1.parse().ok()?))
}

/// The public messages there that contain `part`, oldest first.
pub fn posts(world: &World, place: Place, part: &str) -> Vec<Message> {
    let mut posts = world.public_messages(place);
    posts.retain(|message| message.text.contains(part));
    posts
}

pub async fn until_post(scene: &Scene, place: Place, part: &str) -> Message {
    scene.until(part, |world| posts(world, place, part).pop()).await
}

pub fn live_boards(world: &World, place: Place) -> Vec<Message> {
    let mut boards = posts(world, place, ">, your move");
    boards.retain(|board| !board.has_ended);
    boards
}

/// The first live board that is posted after `earlier`.
pub async fn board_after(scene: &Scene, place: Place, earlier: &Message) -> Message {
    let find = |world: &World| live_boards(world, place).into_iter().find(|b| b.id > earlier.id);
    scene.until("a new board", find).await
}

/// Presses the first free square. If every move is made so, whoever starts wins.
pub async fn move_on(scene: &Scene, board: &Message) -> Message {
    let after = scene.press(to_move(board).unwrap(), board, &board.free_squares()[0].label).await;
    assert!(!after.is_private, "{}", after.text);
    after
}

pub async fn play_out(scene: &Scene, mut board: Message) -> Message {
    while to_move(&board).is_some() {
        board = move_on(scene, &board).await;
    }
    board
}

/// Ann against Bob with these further options, and Ann to move.
pub async fn duel_with(scene: &Scene, place: Place, mut options: Value) -> Message {
    options["open"] = true.into();
    options["first"] = "me".into();
    scene.press(BOB, &scene.slash(ANN, place, "tictactoe", options).await, "Join").await
}

pub fn count_pings(world: &World, person: Person) -> usize {
    world.pings.iter().filter(|&&id| id == person.id).count()
}

/// Runs `sql` on whichever database the stopped bot uses, and starts it again.
pub async fn change_and_start(scene: &mut Scene, sql: &str) {
    match scene.launcher.env.get("DATABASE_URL") {
        Some(url) => {
            let mut db = PgConnection::connect(url).await.unwrap();
            sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut db).await.unwrap();
        }
        None => scene.sql(sql).await,
    }
    scene.bot = scene.launcher.start().await;
}

pub async fn export(scene: &Scene, person: Person) -> Value {
    let notice = scene.slash(person, scene.here, "privacy", json!({})).await;
    serde_json::from_slice(&notice.file.unwrap()).unwrap()
}

/// Returns the first answer to Confirm.
pub async fn ask_to_erase(scene: &Scene, person: Person) -> Message {
    let notice = scene.slash(person, scene.here, "privacy", json!({})).await;
    let question = scene.press(person, &notice, "Delete my data").await;
    scene.press(person, &question, "Confirm").await
}

pub async fn until_erased(scene: &Scene, answer: &Message) {
    let is_done = |message: &Message| message.text == "Your data has been deleted.";
    assert!(scene.until_message(answer.id, is_done).await.is_private);
}

pub async fn erase(scene: &Scene, person: Person) {
    until_erased(scene, &ask_to_erase(scene, person).await).await;
}

/// Has SQLite refuse each such `change`, as in `DELETE ON games`, until `allow_again`.
pub async fn refuse(scene: &Scene, change: &str) {
    let refusal = "BEGIN SELECT RAISE(ABORT, 'no'); END";
    scene.sql(&format!("CREATE TRIGGER refuse BEFORE {change} {refusal}")).await;
}

pub async fn allow_again(scene: &Scene) {
    scene.sql("DROP TRIGGER refuse").await;
}

/// Stops the bot, and checks that Discord refused nothing but these, however often.
pub async fn end_allowing(scene: &mut Scene, refusals: &[&str]) {
    scene.bot.stop().await;
    let violations = scene.world().violations.clone();
    assert!(violations.iter().all(|why| refusals.contains(&why.as_str())), "{violations:?}");
}
