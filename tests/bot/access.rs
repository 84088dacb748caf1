//! Places where the bot's permissions promise more than it can do.

use serde_json::json;

use crate::scene::*;

/// Everything that needs the bot's own posts is refused there, and a quick game is not.
async fn assert_shut_out(scene: &Scene, place: Place, cause: &str) {
    for (command, options) in [
        ("tictactoe", json!({ "opponent": BOB.id, "clock": "1d" })),
        ("tictactoe", json!({ "opponent": BOB.id, "best_of": 3 })),
        ("tournament", json!({})),
    ] {
        assert_private(&scene.slash(ANN, place, command, options).await, cause);
    }
    assert!(scene.finish(scene.solo(place).await).await.has_button("Play again"));
}

async fn assert_let_in(scene: &Scene, place: Place) {
    let slow = json!({ "open": true, "clock": "1d" });
    assert!(scene.slash(ANN, place, "tictactoe", slow).await.has_button("Join"));
}

#[tokio::test]
async fn a_private_thread_hosts_long_games_only_once_the_bot_is_in_it() {
    let mut scene = Scene::new().await;
    let thread = scene.place(|place| place.kind = 12);
    assert_shut_out(&scene, thread, "not in this private thread").await;
    // One look for each command, none for a press, and no try at the reaction.
    assert_eq!(scene.world().count_requests("/channels/"), 4);
    scene.add_bot_to(thread);
    assert_let_in(&scene, thread).await;

    let moderated = scene.place(|place| place.kind = 12);
    let moderated =
        Place { permissions: permission::USUAL | permission::MANAGE_THREADS, ..moderated };
    scene.set_permissions(moderated, moderated.permissions);
    assert_let_in(&scene, moderated).await;
    scene.end(&[]).await;
}

#[tokio::test]
async fn a_voice_channels_chat_hosts_long_games_only_with_connect() {
    let mut scene = Scene::new().await;
    let voice = scene.place(|place| place.kind = 2);
    assert_shut_out(&scene, voice, "Connect").await;
    assert_eq!(scene.world().count_requests("/channels/"), 0);
    let voice = Place { permissions: permission::USUAL | permission::CONNECT, ..voice };
    scene.set_permissions(voice, voice.permissions);
    assert_let_in(&scene, voice).await;
    scene.end(&[]).await;
}
