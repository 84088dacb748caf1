//! The files and the consoles that the bot is deployed with.

use crate::scene::*;

#[test]
fn compose_needs_no_token_to_stop_and_its_settings_stay_out_of_git() {
    let compose = include_str!("../../../deploy/compose.yaml");
    assert!(!compose.contains(":?"));
    assert_has(compose, "env_file:\n      - path: .env\n        required: false");
    assert!(include_str!("../../../.gitignore").lines().any(|line| line == ".env"));
}

#[test]
fn no_action_of_the_release_runs_on_node_20() {
    let workflow = include_str!("../../../.github/workflows/release.yml");
    let first_on_node_24 = [("checkout", 5), ("upload-artifact", 6), ("download-artifact", 7)];
    for (name, first) in first_on_node_24 {
        let (_, rest) = workflow.split_once(&format!("uses: actions/{name}@v")).unwrap();
        assert!(rest.lines().next().unwrap().parse::<u8>().unwrap() >= first, "{name}");
    }
    assert_eq!(workflow.matches("uses:").count(), first_on_node_24.len());
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_console_gets_colour_codes_only_if_it_can_show_them() {
    let discord = Discord::start().await;
    let mut launcher = Launcher::new(&discord, PROGRAM);
    discord.world().refuse_identify = Some(4012);
    let program = format!("'{}'", launcher.command[0]);
    launcher.command = ["script", "-qec", &program, "/dev/null"].map(String::from).into();
    for (terminal, has_colours) in [("xterm", true), ("dumb", false)] {
        launcher.set("TERM", terminal);
        let (_, output) = launcher.run(&[], "").await;
        assert_has(&output, "starting");
        assert_eq!(output.contains('\x1b'), has_colours, "{output}");
    }
}
