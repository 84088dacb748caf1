//! `doctor --channel` tries each kind of request, and leaves nothing behind.

use crate::scene::*;

/// Returns the exit code, the output, and the stand-in with its channel.
async fn doctor(
    permissions: u64,
    prepare: impl FnOnce(&mut World),
) -> (i32, String, Discord, Place) {
    let discord = Discord::start().await;
    let launcher = Launcher::new(&discord, PROGRAM);
    let here = discord.place(|place| place.permissions = permissions);
    prepare(&mut discord.world());
    let (code, output) =
        launcher.run(&["doctor", "--channel", &here.channel.to_string()], "").await;
    assert_eq!(discord.world().public_messages(here), [], "{output}");
    assert_eq!(std::fs::read_dir(launcher.path("")).unwrap().count(), 0);
    (code, output, discord, here)
}

#[tokio::test]
async fn with_the_invite_links_permissions_everything_passes_and_the_thread_is_archived() {
    let (code, output, discord, here) = doctor(permission::USUAL, |_| {}).await;
    for name in [
        "member look-up",
        "board of classic",
        "board of 4x4",
        "board of 5x5",
        "board of connect4",
        "picture",
        "edit",
        "reaction",
        "thread",
        "post in a thread",
        "history",
        "deleting the messages",
    ] {
        assert_has(&output, &format!("ok    {name}: "));
    }
    let world = discord.world();
    let [thread] = world.threads(here).try_into().unwrap();
    assert!(thread.archived && world.public_messages(thread.place).is_empty());
    assert_eq!((code, &world.violations, &world.pings, world.identifies), (0, &vec![], &vec![], 1));
}

#[tokio::test]
async fn with_manage_threads_the_thread_is_deleted_and_a_lost_answer_leaves_no_board() {
    let lose = |world: &mut World| world.faults.add("/messages", Fault::CutAfter, 1);
    let (code, output, discord, here) =
        doctor(permission::USUAL | permission::MANAGE_THREADS, lose).await;
    assert_eq!((code, discord.world().threads(here).len()), (0, 0), "{output}");
}

#[tokio::test]
async fn each_refusal_comes_with_discords_error_and_the_remedy() {
    let check = async |missing: u64, name, remedy| {
        let (code, output, ..) = doctor(permission::USUAL & !missing, |_| {}).await;
        let line =
            output.lines().find(|line| line.starts_with(&format!("FAIL  {name}: status 403")));
        assert_has(line.expect(&output), remedy);
        assert_eq!(code, 1);
    };
    tokio::join!(
        check(permission::VIEW, "channel", "View Channel"),
        check(permission::SEND, "board of classic", "Send Messages"),
        check(permission::ATTACH, "picture", "Attach Files"),
        check(permission::REACT, "reaction", "Add Reactions"),
        check(permission::READ_HISTORY, "history", "Read Message History"),
        check(permission::CREATE_THREADS, "thread", "Create Public Threads"),
        check(permission::SEND_IN_THREADS, "post in a thread", "Send Messages in Threads"),
    );
}

#[tokio::test]
async fn a_wrong_id_is_named() {
    let discord = Discord::start().await;
    let launcher = Launcher::new(&discord, PROGRAM);
    for (id, status, said) in
        [("77", 1, "Copy Channel ID"), ("#games", 2, "Copy Channel ID"), ("0", 2, "'0'")]
    {
        let (code, output) = launcher.run(&["doctor", "--channel", id], "").await;
        assert_has(&output, said);
        assert_eq!(code, status);
    }
}

#[tokio::test]
async fn in_a_thread_the_remedy_is_the_permission_that_applies_there() {
    let discord = Discord::start().await;
    let launcher = Launcher::new(&discord, PROGRAM);
    let doctor = async |channel: u64| {
        launcher.run(&["doctor", "--channel", &channel.to_string()], "").await.1
    };
    let here = discord.channel();
    doctor(here.channel).await;
    let thread = discord.world().threads(here)[0].place.channel;
    for channel in [here.channel, thread] {
        let mut world = discord.world();
        world.channels.get_mut(&channel).unwrap().place.permissions &=
            !(permission::SEND | permission::SEND_IN_THREADS);
    }
    assert_has(&doctor(thread).await, "in the channel: Send Messages in Threads\n");
}
