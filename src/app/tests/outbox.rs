//! Each ping and each daily post happens once.

use super::*;

#[derive(Clone, Copy, Debug)]
enum Post {
    Turn,
    Reminder,
    Puzzle,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Kill {
    BeforeQueueing,
    BeforeSending,
    BeforeItArrives,
    BeforeTheAnswer,
    Afterwards,
}

const POSTS: [Post; 3] = [Post::Turn, Post::Reminder, Post::Puzzle];

async fn ask_for_puzzles(app: &App) {
    let change = SettingsChange { puzzle_channel: Some(HERE.channel), ..Default::default() };
    app.servers.change_settings(GUILD, &change, Language::ENGLISH).await.unwrap();
}

/// A process for which this post has just become due, with nothing posted so far.
async fn on_the_brink(world: &World, post: Post) -> Process<'_> {
    let process = world.start().await;
    match post {
        Post::Turn | Post::Reminder => _ = process.slow_game().await,
        Post::Puzzle => ask_for_puzzles(&process.app).await,
    }
    if let Post::Reminder = post {
        process.run_for(3 * DAY * 4 / 5 - 60).await;
        world.take_posts();
        world.store.run("DELETE FROM outbox").await;
    }
    process.idle(60);
    process
}

#[tokio::test(start_paused = true)]
async fn no_kill_repeats_a_post_and_only_one_of_unknown_fate_is_dropped() {
    use Kill::*;
    for post in POSTS {
        for kill in [BeforeQueueing, BeforeSending, BeforeItArrives, BeforeTheAnswer, Afterwards] {
            for downtime in [10, NONCE_SECONDS] {
                let world = World::new().await;
                let process = on_the_brink(&world, post).await;
                match kill {
                    BeforeQueueing => {}
                    BeforeSending => drop(process.wake().await),
                    BeforeItArrives | BeforeTheAnswer => {
                        let job = process.wake().await.remove(0);
                        process.die_sending(job, kill == BeforeTheAnswer).await
                    }
                    Afterwards => process.run_for(0).await,
                }
                world.pass(downtime);
                world.start().await.run_for(HOUR).await;
                let is_dropped = kill == BeforeItArrives && downtime == NONCE_SECONDS;
                let count = world.discord().posts.len();
                assert_eq!(count, usize::from(!is_dropped), "{post:?}, {kill:?}, {downtime} s");
                assert_eq!(
                    world
                        .store
                        .count("outbox WHERE message_id IS NULL AND job_key NOT LIKE 'plan-%'")
                        .await,
                    0
                );
            }
        }
    }
}

#[tokio::test(start_paused = true)]
async fn two_processes_post_once_without_the_help_of_a_nonce() {
    for post in POSTS {
        let world = World::new().await;
        let one = on_the_brink(&world, post).await;
        let mut ours = one.wake().await;
        let other = world.boot().await;
        let mut theirs = other.wake().await;
        assert_eq!((ours.len(), theirs.len()), (1, 1));
        one.attempt(ours.remove(0), &world).await;
        world.discord().nonces.clear();
        other.attempt(theirs.remove(0), &world).await;
        tokio::join!(one.run_for(HOUR), other.run_for(0));
        assert_eq!(world.discord().posts.len(), 1, "{post:?}");
    }
}

#[tokio::test(start_paused = true)]
async fn a_post_that_was_surely_refused_is_tried_again_however_late() {
    let world = World::new().await;
    let process = on_the_brink(&world, Post::Turn).await;
    let job = process.wake().await.remove(0);
    process.attempt(job, &Sender(|_| async { JobOutcome::LATER })).await;
    process.run_for(HOUR).await;
    assert_eq!(world.pings(), [(ANN, PingReason::Turn)]);
}

#[tokio::test(start_paused = true)]
async fn a_ping_that_is_overtaken_by_the_move_is_not_left_standing() {
    for is_on_its_way in [false, true] {
        let world = World::new().await;
        let process = world.start().await;
        let key = process.slow_game().await;
        process.idle(60);
        let job = process.wake().await.remove(0);
        let resign = || process.press(key, ANN, Event::Resign { by: ANN, seen: None });
        if is_on_its_way {
            let sender = Sender(|job| async {
                resign().await;
                world.take(job)
            });
            process.attempt(job, &sender).await;
        } else {
            resign().await;
            process.attempt(job, &world).await;
        }
        process.run_for(10).await;
        let pings = world.pings().len();
        let counts = [pings, world.discord().deleted.len()];
        assert_eq!(counts, [usize::from(is_on_its_way); 2]);
    }
}

#[tokio::test(start_paused = true)]
async fn each_day_has_one_post_and_missed_days_are_not_made_up() {
    let world = World::new().await;
    let process = world.start().await;
    ask_for_puzzles(&process.app).await;
    for seconds in [0, 12 * HOUR - 1, 1, HOUR] {
        process.run_for(seconds).await;
        ask_for_puzzles(&process.app).await;
    }
    drop(process);
    world.pass(3 * DAY);
    world.start().await.run_for(HOUR).await;
    assert_eq!(world.take_posts(), [0, 1, 4].map(|days| daily_post(days, days == 0)));
}

fn daily_post(days_after_monday: i64, opens_week: bool) -> Job {
    Job::DailyPuzzle { day: MONDAY + days_after_monday, opens_week }
}

#[tokio::test(start_paused = true)]
async fn the_post_waits_for_its_hour_and_a_weeks_first_need_not_be_mondays() {
    let world = World::new().await;
    let process = world.start().await;
    let change = SettingsChange { puzzle_hour: Some(18), ..SettingsChange::default() };
    let guild = HERE.guild.unwrap();
    process.app.servers.change_settings(guild, &change, Language::ENGLISH).await.unwrap();
    ask_for_puzzles(&process.app).await;
    // It is noon.
    for (seconds, posts) in [(0, 0), (6 * HOUR - 1, 0), (1, 1), (DAY - 1, 0), (1, 1)] {
        process.run_for(seconds).await;
        assert_eq!(world.take_posts().len(), posts);
    }
    drop(process);
    world.pass(7 * DAY);
    let process = world.start().await;
    for seconds in [0, DAY] {
        process.run_for(seconds).await;
    }
    assert_eq!(world.take_posts(), [daily_post(8, true), daily_post(9, false)]);
}

#[tokio::test(start_paused = true)]
async fn unreadable_jobs_hold_up_no_other() {
    let world = World::new().await;
    for number in 0..100 {
        let columns = "job_key, job, lane, guild_id, channel_id, created_at, due_at";
        let row = format!("'odd-{number}', '{{}}', 0, 1, 2, {}, 0", world.now().0);
        world.store.run(&format!("INSERT INTO outbox ({columns}) VALUES ({row})")).await;
    }
    on_the_brink(&world, Post::Turn).await.run_for(0).await;
    assert_eq!(world.pings(), [(ANN, PingReason::Turn)]);
    assert_eq!(world.store.count("outbox WHERE job_key LIKE 'odd-%'").await, 100);
}

#[tokio::test(start_paused = true)]
async fn a_failing_job_backs_off() {
    let world = World::new().await;
    let process = on_the_brink(&world, Post::Turn).await;
    world.discord().posts_get = Some(JobOutcome::LATER);
    process.tick_for(120).await;
    assert_eq!(world.store.total("attempts", "outbox").await, 9);
}
