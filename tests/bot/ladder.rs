//! Ratings, records, server settings and privacy.

use serde_json::{Value, json};

use crate::{scene::*, steps::*};

#[tokio::test]
async fn duels_move_ratings_up_to_the_daily_cap() {
    let mut scene = Scene::new().await;
    assert_has(
        &scene.slash(ANN, scene.here, "leaderboard", json!({})).await.text,
        "pick an `opponent`",
    );
    let board = scene.play(scene.duel(scene.here).await, "1 4 2 5").await;
    scene.world().faults.add("/callback", Fault::CutBefore, 1);
    let (over, again) = tokio::join!(scene.press(ANN, &board, "3"), scene.press(ANN, &board, "3"));
    assert_has(
        &over.text,
        &format!("{}: 1500 → 1662 (+162)\n{}: 1500 → 1338 (-162)", ANN.mention(), BOB.mention()),
    );
    assert_eq!(over.text, again.text);
    for game in 2..=6 {
        let over = scene.resign(BOB, &scene.play(scene.duel(scene.here).await, "5 1").await).await;
        assert_has(&over.text, if game <= 5 { "→" } else { "limit of 5 a day" });
    }
    scene.resign(ANN, &scene.play(scene.solo(scene.here).await, "5").await).await;

    let ladder = scene.slash(BOB, scene.here, "leaderboard", json!({})).await.text;
    assert_has(&ladder, "?** (5 games)");
    assert_has(&ladder, "2 of 2");
    let stats = scene.slash(BOB, scene.here, "stats", json!({ "player": ANN.id })).await;
    assert_has(&stats.text, "**Classic**: won 6, drew 0, lost 1 · rating");
    assert_has(&stats.text, "-# Against people: won 6, drew 0, lost 0 · wins in a row: 6, best: 6");
    assert_has(&stats.text, "Computer (medium): won 0, drew 0, lost 1");
    let [ann, bob] = [ANN, BOB].map(|person| scene.world().name(person));
    assert_has(&stats.text, &format!("{bob} against {ann}: won 0, drew 0, lost 6"));
    assert!(stats.file.unwrap().starts_with(b"\x89PNG"));
    scene.end(&[]).await;
}

#[tokio::test]
async fn records_stay_in_their_own_server() {
    let mut scene = Scene::new().await;
    let elsewhere = scene.channel();
    let dm = scene.place(|place| place.guild = None);
    scene.play(scene.duel(scene.here).await, "1 4 2 5 3").await;
    scene.resign(ANN, &scene.play(scene.solo(dm).await, "5").await).await;
    let history = scene.slash(ANN, scene.here, "history", json!({})).await;
    assert_eq!(history.buttons().count(), 1);
    let review = scene.press(BOB, &history, "1").await;
    scene.until_message(review.id, |review| review.text.contains("1 4 2 5 3")).await;

    let empty = scene.slash(ANN, elsewhere, "stats", json!({})).await;
    assert_has(&empty.text, "hasn't finished a game here");
    assert_private(
        &scene.send_press(ANN, &empty, &history.rows[0][0].custom_id).await.unwrap().message,
        "don't have that game",
    );
    assert_private(
        &scene.slash(ANN, dm, "history", json!({})).await,
        "**Lost** · Classic · 🤖 medium",
    );
    assert_private(
        &scene.slash(BOB, dm, "history", json!({ "player": ANN.id })).await,
        "only see your own",
    );
    scene.end(&[]).await;
}

#[tokio::test]
async fn a_leaderboard_is_paged() {
    let mut scene = Scene::new().await;
    for n in 0..12 {
        let row = format!(
            "{}, {}, 'wild', {}, 50, 0.06, 9, NULL, 9e15",
            ANN.id + n,
            scene.here.guild.unwrap(),
            1500 + n
        );
        scene.sql(&format!("INSERT INTO ratings VALUES ({row})")).await;
    }
    let first = scene.slash(ANN, scene.here, "leaderboard", json!({ "game": "wild" })).await;
    assert_has(&first.text, "12 of 12 (rating 1500)");
    assert_private(&scene.press(BOB, &first, "Next").await, "not on the list yet");
    let second = scene.press(ANN, &first, "Next").await;
    assert_has(&second.text, &format!("`12` {}", scene.world().name(ANN)));
    assert!(second.id == first.id && second.has_button("Previous") && !second.has_button("Next"));
    scene.end(&[]).await;
}

#[tokio::test]
async fn a_leaderboard_opens_on_the_most_played_game_with_a_menu_of_the_others() {
    let mut scene = Scene::new().await;
    scene.play(scene.duel(scene.here).await, "1 4 2 5 3").await;
    for (place, variant, games) in [(scene.here, "wild", 3), (scene.channel(), "sos3", 9)] {
        let row = format!(
            "{}, {}, '{variant}', 1600, 50, 0.06, {games}, NULL, 9e15",
            EVE.id,
            place.guild.unwrap()
        );
        scene.sql(&format!("INSERT INTO ratings VALUES ({row})")).await;
    }
    let wild = scene.slash(ANN, scene.here, "leaderboard", json!({})).await;
    assert_has(&wild.text, "Leaderboard: Wild");
    assert_private(&scene.select(BOB, &wild, "classic").await, "2 of 2");
    let classic = scene.select(ANN, &wild, "classic").await;
    assert_has(&classic.text, "1 of 2");
    assert_eq!(classic.id, wild.id);
    scene.end(&[]).await;
}

#[tokio::test]
async fn a_manager_resets_the_ladder_after_confirming_and_the_history_stays() {
    let mut scene = Scene::new().await;
    let elsewhere = scene.channel();
    for place in [scene.here, elsewhere] {
        scene.play(scene.duel(place).await, "1 4 2 5 3").await;
    }
    let ask = async || {
        scene.slash(MANAGER, scene.here, "settings", json!({ "reset_ladder": true })).await
    };
    let ladder = async |place| scene.slash(ANN, place, "leaderboard", json!({})).await.text;
    assert_private(&scene.press(MANAGER, &ask().await, "Cancel").await, "Nothing was changed");
    // Eve is the manager, after losing the permission.
    let question = ask().await;
    assert_private(&scene.press(EVE, &question, "Confirm").await, "Manage Server");
    assert_has(&ladder(scene.here).await, "1662");

    assert_private(&scene.press(MANAGER, &question, "Confirm").await, "been reset");
    assert_has(&ladder(scene.here).await, "Nobody has a rating");
    assert_has(&ladder(elsewhere).await, "1662");
    assert_has(&scene.slash(ANN, scene.here, "history", json!({})).await.text, "**Won**");
    assert_has(&scene.play(scene.duel(scene.here).await, "1 4 2 5 3").await.text, "1500 → 1662");
    let stats = scene.slash(ANN, scene.here, "stats", json!({})).await;
    assert_has(&stats.text, "won 2, drew 0, lost 0");
    scene.end(&[]).await;
}

#[tokio::test]
async fn an_emoji_that_discord_drops_from_text_is_refused() {
    let mut scene = Scene::new().await;
    scene.world().custom_emoji.insert("12".into());
    scene.world().unwritable_emoji.push("<:cat:12>");
    let trial =
        scene.slash(MANAGER, scene.here, "settings", json!({ "emoji_x": "<:cat:12>" })).await;
    assert!(scene.until_text(&trial, "can't use that emoji").await.rows.is_empty());
    assert_has(&scene.solo(scene.here).await.text, "🇽 <@");
    scene.end(&[]).await;
}

#[tokio::test]
async fn clear_returns_one_setting_to_its_default_and_leaves_the_rest() {
    let mut scene = Scene::new().await;
    let change = json!({
        "language": "de", "difficulty": "hard", "games_per_channel": 2, "turn_seconds": 30,
        "emoji_x": "🐱", "emoji_o": "🐶", "board": "text", "puzzle_channel": { "channel": scene.here.channel },
    });
    let answer = scene.slash(crate::steps::ORGANISER, scene.here, "settings", change.clone()).await;
    scene.until_text(&answer, "Saved").await;
    let chosen =
        "SELECT COUNT(language) + COUNT(level) + COUNT(games_per_channel) + COUNT(turn_seconds)
        + COUNT(emoji_x) + COUNT(emoji_o) + COUNT(display) + COUNT(puzzle_channel) FROM settings";
    for (name, left) in change.as_object().unwrap().keys().zip((0..8).rev()) {
        let answer = scene.slash(MANAGER, scene.here, "settings", json!({ "clear": name })).await;
        assert_private(&answer, "Saved");
        let column = name.replace("difficulty", "level").replace("board", "display");
        assert_eq!(scene.number(&format!("SELECT COUNT({column}) FROM settings")).await, 0);
        assert_eq!(scene.number(chosen).await, left);
    }
    scene.end(&[]).await;
}

#[tokio::test]
async fn a_large_export_is_whole_in_several_files() {
    const GAMES: usize = 12_000;
    let mut scene = Scene::new().await;
    scene.play(scene.duel(scene.here).await, "1 4 2 5 3").await;
    scene.bot.stop().await;
    let multiply = format!(
        "CREATE TEMP TABLE copies AS WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {GAMES} - 1)
            SELECT games.* FROM games, n;
        UPDATE copies SET id = id - rowid, message_id = NULL;
        INSERT INTO games SELECT * FROM copies;
        INSERT INTO results (game_id, user_id, guild_id, variant, half_points, assisted, ended_at)
            SELECT id, host_id, guild_id, variant, 2, 0, ended_at FROM copies"
    );
    scene.sql(&multiply).await;
    scene.bot = scene.launcher.start().await;
    scene.slash(ANN, scene.here, "privacy", json!({})).await;
    let files = |world: &World| {
        Vec::from_iter(world.messages.values().filter_map(|message| message.file.clone()))
    };
    let is_last =
        |file: &[u8]| String::from_utf8_lossy(&file[..200]).contains(r#""complete":true"#);
    let has_last = |world: &World| {
        world.messages.values().any(|message| message.file.as_deref().is_some_and(is_last))
    };
    let files = scene.until("the last file", |world| has_last(world).then(|| files(world))).await;
    // A file is held in memory several times over.
    assert!(files.iter().all(|file| file.len() < 4 << 20));
    let files: Vec<Value> =
        files.iter().map(|file| serde_json::from_slice(file).unwrap()).collect();
    assert!(files.len() > 1);
    for (table, key, count) in
        [("games", "id", GAMES), ("results", "game_id", GAMES), ("ratings", "variant", 1)]
    {
        let rows = Vec::from_iter(files.iter().flat_map(|file| file[table].as_array().unwrap()));
        let keys = std::collections::HashSet::<_>::from_iter(rows.iter().map(|row| &row[key]));
        assert_eq!((rows.len(), keys.len()), (count, count), "{table}");
    }

    scene.world().faults.add("POST /webhooks", Fault::Refuse(400, 40094), 1);
    let notice = scene.slash(BOB, scene.here, "privacy", json!({})).await;
    assert!(scene.until_text(&notice, "couldn't send all the parts").await.file.is_some());
    scene.end(&[]).await;
}

#[tokio::test]
async fn managers_change_and_reset_their_servers_settings() {
    let mut scene = Scene::new().await;
    let change = json!({ "language": "de", "difficulty": "hard", "games_per_channel": 2, "turn_seconds": 30, "emoji_o": " ❤ " });
    assert_private(
        &scene.slash(ANN, scene.here, "settings", change.clone()).await,
        "Manage Server",
    );
    let answer = scene.slash(MANAGER, scene.here, "settings", change).await;
    scene.until_message(answer.id, |answer| answer.text.contains("Saved")).await;
    scene.crash_and_restart().await;
    assert_has(&scene.solo(scene.here).await.text, "❤️ Computer (schwer)");
    assert!(!scene.ask(BOB, json!({})).await.is_private);
    assert_has(&scene.solo(scene.channel()).await.text, "⭕ Computer (medium)");
    assert_private(
        &scene.slash(MANAGER, scene.here, "settings", json!({ "reset": true })).await,
        "**120** (default)",
    );
    scene.end(&[]).await;
}

#[tokio::test]
async fn changes_to_different_settings_at_once_all_hold() {
    let mut scene = Scene::new().await;
    let changes = [
        json!({ "turn_seconds": 77 }),
        json!({ "difficulty": "hard" }),
        json!({ "games_per_channel": 9 }),
    ];
    futures_util::future::join_all(
        changes.map(|change| scene.slash(MANAGER, scene.here, "settings", change)),
    )
    .await;
    let settings = scene.slash(MANAGER, scene.here, "settings", json!({})).await;
    ["**77**", "**hard**", "**9**"].iter().for_each(|value| assert_has(&settings.text, value));
    scene.end(&[]).await;
}

#[tokio::test]
async fn an_unusable_emoji_is_refused_and_a_deleted_one_breaks_no_board() {
    let mut scene = Scene::new().await;
    for emoji in [
        "x",
        "@everyone",
        "🐱🐶",
        "⭕",
        "<:a`b:12>",
        "<:cat:0>",
        "<a:猫:12>",
        "<猫:a:1>",
        "<:ca猫:12>",
        "<:cat:12>",
    ] {
        assert_private(
            &scene.slash(MANAGER, scene.here, "settings", json!({ "emoji_x": emoji })).await,
            "can't use that emoji",
        );
    }
    scene.world().custom_emoji.insert("12".into());
    let answer =
        scene.slash(MANAGER, scene.here, "settings", json!({ "emoji_x": "<:cat:12>" })).await;
    scene.until_message(answer.id, |answer| answer.text.contains("Saved")).await;
    let board = scene.play(scene.duel(scene.here).await, "5").await;
    assert_eq!(board.grid()[4].emoji["name"], "cat");
    scene.world().custom_emoji.clear();
    let board = scene.play(board, "1").await;
    // Another round trip, so that the next press does not overtake Discord's answer to that one.
    scene.slash(ANN, scene.here, "games", json!({})).await;
    assert_eq!(scene.play(board, "9").await.marks(), "..X.X.O..");
    scene.end(&["invalid emoji"; 2]).await;
}

#[tokio::test]
async fn privacy_exports_and_then_erases_every_trace() {
    let mut scene = Scene::new().await;
    let over = scene.play(scene.duel(scene.here).await, "1 4 2 5 3").await;
    scene.finish(scene.solo(scene.here).await).await;
    let live = scene.play(scene.duel(scene.here).await, "5").await;
    let notice = scene.slash(ANN, scene.here, "privacy", json!({})).await;
    let export: Value = serde_json::from_slice(notice.file.as_ref().unwrap()).unwrap();
    assert_eq!(
        (&export["games"][2]["moves"], &export["games"][0]["token"]),
        (&json!("a1 a2 b1 b2 c1"), &Value::Null)
    );
    assert_eq!(export["ratings"][0]["user_id"], ANN.id.to_string());

    let question = scene.press(ANN, &notice, "Delete my data").await;
    until_erased(&scene, &scene.press(ANN, &question, "Confirm").await).await;
    assert!(scene.world().messages.values().all(|message| message.file.is_none()));
    scene.until_message(live.id, |board| board.text.contains("called off")).await;
    assert_private(&scene.press(BOB, &over, "Play again").await, "isn't around any more");
    assert_has(
        &scene.slash(BOB, scene.here, "stats", json!({})).await.text,
        "won 0, drew 0, lost 1",
    );
    assert_has(&scene.slash(BOB, scene.here, "history", json!({})).await.text, "(former player)");
    scene.end(&[]).await;

    let files = std::fs::read_dir(scene.launcher.path("")).unwrap();
    let bytes: Vec<_> =
        files.flat_map(|file| std::fs::read(file.unwrap().path()).unwrap()).collect();
    let holds = |needle: &[u8]| bytes.windows(needle.len()).any(|window| window == needle);
    assert!(
        holds(&BOB.id.to_be_bytes())
            && !holds(&ANN.id.to_be_bytes())
            && !holds(ANN.id.to_string().as_bytes())
    );
}

#[tokio::test]
async fn with_many_games_privacy_answers_first_and_then_exports_or_erases_them_all() {
    let mut scene = Scene::new().await;
    for _ in 0..101 {
        let place = scene.channel();
        scene.play(scene.solo(place).await, "5").await;
        scene.slash(ANN, place, "resign", json!({})).await;
    }
    let is_over = |board: &Message| board.is_private || board.has_button("Review");
    scene.until("the boards", |world| world.messages.values().all(is_over).then_some(())).await;
    scene.world().faults.add("PATCH /webhooks", Fault::Refuse(502, 0), 1);
    let notice = scene.slash(ANN, scene.here, "privacy", json!({})).await;
    let with_file = scene.file_since(&notice).await;
    assert_private(&with_file, "in the attached");
    assert!(notice.file.is_none() && !notice.text.contains("in the attached"));
    let export: Value = serde_json::from_slice(with_file.file.as_ref().unwrap()).unwrap();
    assert_eq!(export["games"].as_array().unwrap().len(), 101);

    let question = scene.press(ANN, &with_file, "Delete my data").await;
    refuse(&scene, "DELETE ON tallies").await;
    let begun = scene.press(ANN, &question, "Confirm").await;
    assert_private(&begun, "Deleting your data");
    assert!(begun.rows.is_empty() && begun.file.is_none());
    scene.bot.logged("the database failed").await;
    let meanwhile = scene.solo(scene.here).await;
    scene.until_message(meanwhile.id, |board| board.text.contains("called off")).await;
    allow_again(&scene).await;
    until_erased(&scene, &begun).await;
    for table in ["games", "results", "tallies", "outbox WHERE user_id IS NOT NULL"] {
        assert_eq!(scene.number(&format!("SELECT COUNT(*) FROM {table}")).await, 0, "{table}");
    }
    assert!(scene.world().messages.values().all(|message| message.file.is_none()));
    scene.end(&[]).await;
}

#[tokio::test]
async fn a_removal_is_noted_and_an_outage_is_not() {
    let mut scene = Scene::new().await;
    let removed = scene.channel().guild.unwrap();
    let in_outage = scene.here.guild.unwrap();
    scene.world().dispatch(
        None,
        "GUILD_DELETE",
        &json!({ "id": in_outage.to_string(), "unavailable": true }),
    );
    scene.world().dispatch(None, "GUILD_DELETE", &json!({ "id": removed.to_string() }));
    scene.solo(scene.here).await;
    scene.end(&[]).await;
    assert_eq!(
        scene.number("SELECT SUM(guild_id) FROM servers WHERE left_at IS NOT NULL").await,
        removed as i64
    );
}
