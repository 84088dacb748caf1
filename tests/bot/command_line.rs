//! `play`, `analyze`, and reading the settings.

use std::fs;

use crate::scene::*;

async fn launcher() -> Launcher {
    let mut launcher = Launcher::new(&Discord::start().await, PROGRAM);
    launcher.env.remove("DISCORD_TOKEN");
    launcher
}

/// Runs a command that must succeed, and checks that `parts` appear in this order.
async fn check(args: &str, input: impl AsRef<[u8]>, parts: &[&str]) {
    let (code, output) = launcher().await.run(&args.split(' ').collect::<Vec<_>>(), input).await;
    assert_eq!(code, 0, "{output}");
    parts.iter().fold(output.as_str(), |rest, part| {
        rest.split_once(part).unwrap_or_else(|| panic!("no {part:?} in turn in:\n{output}")).1
    });
}

#[tokio::test]
async fn play_asks_until_it_is_answered_and_ends_with_its_input() {
    let input = b"z\n\xff\no\r\n0\nd4\n7\nA3\nhint\nundo\nb2\nresign\nreview\nYup\n";
    let parts = [
        "X or O",
        "X or O",
        "X or O",
        "You go first",
        "not a move",
        "not a move",
        " O |",
        "taken",
        "Play ",
        "| O |",
        "The computer wins",
        "Review: Classic",
        "Moves: 5",
        "You go first",
    ];
    check("play --first ME --seed 1", input, &parts).await;
}

#[tokio::test]
async fn play_speaks_turkish_and_takes_letters() {
    let parts = ["SOS 3×3", "S", "Puanlar", "Tekrar", "Puanlar"];
    check("play --game sos3 --language tr --first me", "s5\nresign\nEvet\n", &parts).await;
}

#[tokio::test]
async fn analyze_answers_every_line() {
    let input = format!(
        "\u{feff}a1 b2 b1\r\nz9\nb2 b2\na1 a2 b1 b2 c1\n{}\na1 a2 b1 b2",
        "a1 ".repeat(9000)
    );
    let parts = [
        "c1\tdraw\n",
        "error\tmove 1",
        "error\tmove 2 (b2): that square is taken\n",
        "error\tthe game is over\n",
        "error\tthe line",
        "c1\twin\n",
    ];
    check("analyze", input, &parts).await;
    check("analyze --game ultimate --think-ms 1", "\n", &["\tunknown\n"]).await;
}

#[tokio::test]
async fn settings_read_the_same_however_they_are_saved() {
    let launcher = launcher().await;
    let toml = format!("token = \" Bot {TOKEN} \"\nDifficulty = \"EXPERT\"\nlanguage = \"TR\"\n");
    let dotenv = format!(
        "# mine\nDISCORD_TOKEN=Bot {TOKEN} \nexport TICTACTOE_DIFFICULTY='Expert'\nTICTACTOE_LANGUAGE = tr # why\n"
    );
    for (name, text) in [("config.toml", toml), (".env", dotenv)] {
        let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| {
            text.encode_utf16().flat_map(bytes).collect::<Vec<_>>()
        };
        for bytes in [
            utf16(&marked, u16::to_le_bytes),
            utf16(&marked, u16::to_be_bytes),
            marked.clone().into(),
        ] {
            fs::write(launcher.path(name), bytes).unwrap();
            assert_eq!(launcher.run(&["doctor"], "").await.0, 0, "{name}");
            assert_has(
                &launcher.run(&["play", "--game", "sos3"], "").await.1,
                "Bilgisayar (uzman)",
            );
        }
        for (bytes, cause) in [
            (utf16(&text, u16::to_le_bytes), format!("{name}, line ")),
            ([text.as_bytes(), b"# caf\xe9\n"].concat(), format!("{name}: it is not valid UTF-8")),
        ] {
            fs::write(launcher.path(name), bytes).unwrap();
            let (code, output) = launcher.run(&[], "").await;
            assert_has(&output, &cause);
            assert_eq!(code, 78);
        }
        fs::remove_file(launcher.path(name)).unwrap();
    }
}

#[tokio::test]
async fn the_environment_beats_dotenv_which_beats_the_file() {
    let mut launcher = launcher().await;
    let level = async |launcher: &Launcher| launcher.run(&["play", "--game", "sos3"], "").await.1;
    fs::write(launcher.path("config.toml"), "difficulty = 'easy'").unwrap();
    fs::write(launcher.path(".env"), "TICTACTOE_DIFFICULTY=hard").unwrap();
    assert_has(&level(&launcher).await, "(hard)");
    launcher.set("TICTACTOE_DIFFICULTY", "expert");
    assert_has(&level(&launcher).await, "(expert)");
}

#[tokio::test]
async fn a_bad_setting_is_named_and_the_token_is_not() {
    let launcher = launcher().await;
    for (name, text, cause) in [
        (
            "config.toml",
            "dificulty = 'easy'".into(),
            "config.toml, line 1: unknown setting \"dificulty\" (the nearest is difficulty)",
        ),
        (
            "config.toml",
            "turn_seconds = 841".into(),
            "turn_seconds must be a whole number from 1 to 840",
        ),
        ("config.toml", format!("\ntoken = {TOKEN}"), "config.toml, line 2"),
        ("config.toml", format!("language = '{TOKEN}'"), "language must be one of en, tr"),
        ("config.toml", "shard_count = 2\nshard_ids = '1-2'".into(), "the last id is 1"),
        (".env", TOKEN.into(), ".env, line 1"),
        (
            ".env",
            "TICTACTOE_COLOUR=red".into(),
            "TICTACTOE_COLOUR in .env, line 1: unknown setting",
        ),
    ] {
        fs::write(launcher.path(name), text).unwrap();
        let (code, output) = launcher.run(&[], "").await;
        assert_has(&output, cause);
        assert_eq!(code, 78);
        fs::remove_file(launcher.path(name)).unwrap();
    }
}

#[tokio::test]
async fn doctor_lists_every_fault_in_the_settings_with_its_file_and_line() {
    let launcher = launcher().await;
    fs::create_dir(launcher.path("texts")).unwrap();
    let nested = |open: &str| format!("\nlink = {}", open.repeat(30_000));
    let unknown = String::from_iter((0..80_000).map(|number| format!("m{number} = x\n")));
    for (name, bytes) in [
        (
            "config.toml",
            "think_ms = 0\ndifficulty = hard\ncolour = 1\nlocales_dir = 'texts'\nlanguage = 'xx'".into(),
        ),
        (".env", "# mine\nnonsense\nTICTACTOE_TURN_SECONDS=soon\nTICTACTOE_SHARD_IDS=0\nTICTACTOE_SHARD_COUNT=x".into()),
        ("texts/fr.ftl", b"link = all\xe9".to_vec()),
        ("texts/de.ftl", nested("{").into()),
        ("texts/es.ftl", nested("{F(").into()),
        ("texts/it.ftl", nested("{\"}\" ->\n*[a] ").into()),
        ("texts/nl.ftl", nested("\n = {1 ->\n *[a]").into()),
        ("texts/en.ftl", unknown.into()),
    ] {
        fs::write(launcher.path(name), bytes).unwrap();
    }
    let (code, output) = launcher.run(&["doctor"], "").await;
    for fault in [
        "FAIL  settings: config.toml, line 1: think_ms must be",
        "FAIL  settings: config.toml, line 2: ",
        "FAIL  settings: config.toml, line 3: unknown setting",
        "FAIL  settings: config.toml, line 5: language must be",
        "FAIL  settings: .env, line 2: expected NAME=value",
        "FAIL  settings: TICTACTOE_TURN_SECONDS in .env, line 3: turn_seconds must be",
        "fr.ftl: it is not valid UTF-8",
        "de.ftl: line 2: brackets are nested",
        "es.ftl: line 2: brackets are nested",
        "it.ftl: line 52: brackets are nested",
        "nl.ftl: line 103: brackets are nested",
        "en.ftl: line 50: there is no message called `m49`",
        "and 79950 more",
    ] {
        assert_has(&output, fault);
    }
    assert!(!output.contains("needs shard_count"), "{output}");
    assert_eq!(code, 1);
}

#[tokio::test]
async fn the_example_settings_load_and_explain_every_key() {
    let launcher = launcher().await;
    let example = include_str!("../../config.example.toml");
    let uncommented = example
        .lines()
        .map(|line| line.strip_prefix("# ").filter(|rest| rest.contains(" = ")).unwrap_or(line));
    fs::create_dir(launcher.path("texts")).unwrap();
    for text in [example.into(), uncommented.collect::<Vec<_>>().join("\n")] {
        fs::write(launcher.path("mine.toml"), text).unwrap();
        assert_eq!(launcher.run(&["play", "--config", "mine.toml"], "").await.0, 0);
    }
    fs::write(launcher.path("config.toml"), "nonsense = 1").unwrap();
    let complaint = launcher.run(&[], "").await.1;
    for key in complaint.split("one of ").nth(1).unwrap().trim().split(", ") {
        assert_has(example, &format!("{key} = "));
    }
}

#[tokio::test]
async fn texts_are_overridden_from_a_folder_and_a_bad_file_is_named() {
    let mut launcher = launcher().await;
    fs::create_dir(launcher.path("texts")).unwrap();
    launcher.set("TICTACTOE_LOCALES_DIR", "texts");
    fs::write(launcher.path("texts/en.ftl"), "\u{feff}terminal-ask-mark = Crosses or noughts?\r\n")
        .unwrap();
    assert_has(&launcher.run(&["play"], "").await.1, "Crosses or noughts?");
    fs::write(launcher.path("texts/tr.ftl"), "drawn = Pata\noops\n").unwrap();
    launcher.set("DISCORD_TOKEN", TOKEN);
    assert_has(&launcher.run(&[], "").await.1, "tr.ftl: line 2");
}

#[tokio::test]
async fn the_printed_texts_work_as_overrides() {
    let mut launcher = launcher().await;
    fs::create_dir(launcher.path("texts")).unwrap();
    launcher.set("TICTACTOE_LOCALES_DIR", "texts");
    let english = launcher.run(&["texts"], "").await.1;
    let edited = english.replace("X or O", "Cross or nought") + "privacy-kept = Removed since.\n";
    fs::write(launcher.path("texts/en.ftl"), edited).unwrap();
    for entry in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/locales")).unwrap() {
        let path = entry.unwrap().path();
        let code = path.file_stem().unwrap().to_str().unwrap();
        let printed = launcher.run(&["texts", "--language", code], "").await.1;
        assert_eq!(printed, fs::read_to_string(&path).unwrap());
        if code != "en" {
            fs::write(launcher.path(&format!("texts/{code}.ftl")), printed).unwrap();
        }
    }
    let output = launcher.run(&["play"], "").await.1;
    assert_has(&output, "Cross or nought");
    assert_has(&output, "no message called `privacy-kept`, so it is skipped");
}

#[tokio::test]
async fn help_names_the_token_variable() {
    check("--help", "", &["restore", "texts", "DISCORD_TOKEN"]).await;
}
