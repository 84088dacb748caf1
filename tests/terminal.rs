//! The prompts of `play` and `puzzle`, and the moves that they and `analyze` read.

use std::{
    io::{BufRead, BufReader, Write},
    process::{Child, Command, Stdio},
};

use tempfile::TempDir;
use tictactoe_bot::rules::Variant;

/// Starts a command in an empty folder, which must outlive it.
fn start(args: &str) -> (Child, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let child = Command::new(env!("CARGO_BIN_EXE_tictactoe-bot"))
        .args(args.split(' '))
        .current_dir(&folder)
        .env_clear()
        .envs(std::env::vars().filter(|(name, _)| stand_in::INHERITED.contains(&name.as_str())))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    (child, folder)
}

/// Runs a command that must succeed, and returns what it printed.
fn run(args: &str, input: &str) -> String {
    let (mut child, _folder) = start(args);
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn assert_in_order(output: &str, parts: &[&str]) {
    parts.iter().fold(output, |rest, part| {
        rest.split_once(part).unwrap_or_else(|| panic!("no {part:?} in turn in:\n{output}")).1
    });
}

#[test]
fn help_gives_the_rules_and_asks_again_at_every_prompt() {
    let output = run("play --first me", "help\nx\nHELP\nresign\nhelp\n");
    for question in ["X or O", "Your move", "Play again"] {
        assert_in_order(&output, &[question, "If nobody slips", "hint", "quit", question]);
    }
    assert_eq!(output.matches("If nobody slips").count(), 3);
}

#[test]
fn quit_ends_the_session_at_every_prompt() {
    for (before, question) in [("", "X or O"), ("x\n", "Your move"), ("x\nresign\n", "Play again")]
    {
        let output = run("play --first me", &format!("{before}quit\nhelp\n"));
        assert!(output.lines().last().unwrap().contains(question), "{output}");
        assert!(!output.contains("If nobody slips"), "{output}");
    }
}

#[test]
fn help_and_quit_work_in_the_players_language() {
    let play = |input| run("play --first me --language tr", input);
    assert_ne!(play("help\n"), play("what\n"));
    assert_eq!(play("yardım\nçık\nx\n"), play("help\n"));
    assert_eq!(play("YARDIM\nÇIK\nx\n"), play("help\n"));
}

#[test]
fn the_prompt_shows_how_to_type_a_letter() {
    let output = run("play --game sos4 --first me", "a1\ns s:a1\ns a1\n");
    assert_in_order(&output, &["a letter, S / O", ":a1", "not a move", "not a move", "1  S "]);
}

#[test]
fn a_disc_is_dropped_by_column_or_square() {
    let play = |input| run("play --game connect4 --first me --mark x --seed 1", input);
    assert_in_order(&play("4\n"), &["a column, 1-7", " X ", "  1  2  3  4  5  6  7"]);
    assert_eq!(play("d\n"), play("4\n"));
    assert_eq!(play("D1\n"), play("4\n"));
    let parts = ["can't stay there", "not a move", "not a move", "square is taken"];
    assert_in_order(&play("d2\n8\n0\nd\nd1\n"), &parts);
}

#[test]
fn a_full_column_is_named() {
    let output = run("play --game connect4 --first me --mark x --seed 1", &"4\n".repeat(7));
    assert_in_order(&output, &["That column is full"]);
}

#[test]
fn analyze_reads_columns_only_where_discs_fall() {
    let output = run("analyze --game connect4", "1 1 2 2 3 3\na a1\na a2 b b c c\n");
    assert_eq!(output, "d1\twin\nerror\tmove 2 (a1): that square is taken\nd1\twin\n");
    assert!(run("analyze", "b\n").starts_with("error\tmove 1"));
}

#[test]
fn the_help_lists_every_game() {
    assert_in_order(&run("play --help", ""), &Vec::from_iter(Variant::all().map(Variant::id)));
}

#[test]
fn three_misses_show_a_solution_that_solves_the_puzzle() {
    let play = |input: &str| run("puzzle --date 2026-12-21", input);
    let failed = play("c3\nwhat\na1\na1\nb1\nc1\n");
    let task = "You're O. Win in 2 turns";
    assert_in_order(
        &failed,
        &[
            "Puzzle 1, 2026-12-21",
            task,
            "taken",
            "not a move",
            "Misses: 1",
            "Misses: 1",
            "Misses: 3",
        ],
    );
    let line = Vec::from_iter(failed.rsplit(": ").next().unwrap().split_whitespace());
    let solved = play(&format!("a1\n{}\n{}\n", line[0], line[2]));
    assert_in_order(
        &solved,
        &["Misses: 1", &format!("Your opponent played {}", line[1]), "[O]", "Solved! Misses: 1."],
    );
}

#[test]
fn a_review_offers_to_retry_a_mistake() {
    let lose = "play --first opponent --mark o --difficulty expert --seed 1";
    let output = run(lose, "2\n4\nreview\nretry\n8\nsolution\nsolution\n");
    let parts = [
        "Review: ",
        "Type retry",
        "find a better move (O)",
        "would answer with",
        "type solution",
        "The move to find was",
    ];
    assert_in_order(&output, &parts);
}

#[test]
fn a_puzzle_takes_help_quit_and_a_language() {
    let output = run("puzzle --date 2026-12-22", "help\nquit\nhelp\n");
    assert_in_order(&output, &["Win in", "a column", "Win in", "a column"]);
    assert_eq!(output.matches("Win in").count(), 2);
    assert!(run("puzzle --date 2026-12-22 --language tr", "").starts_with("Bulmaca 2,"));
}

#[test]
fn the_schedule_has_a_line_a_day() {
    let list = run("puzzle --list 1100 --date 2026-12-21", "");
    let (dates, rows): (Vec<_>, Vec<_>) =
        list.lines().map(|line| line.split_once('\t').unwrap()).unzip();
    let stored = Vec::from_iter(include_str!("../data/puzzles-daily.tsv").lines().skip(1));
    assert_eq!((&rows[..1099], rows[1099]), (&stored[..], stored[0]));
    assert_eq!([dates[0], dates[11], dates[1099]], ["2026-12-21", "2027-01-01", "2029-12-24"]);
    assert_eq!(run("puzzle --list 5 --date 9999-12-31", "").lines().count(), 1);
}

#[test]
fn the_schedule_starts_today() {
    let today = || jiff::Timestamp::now().strftime("%F").to_string();
    // Midnight may pass meanwhile.
    let before = today();
    let list = run("puzzle --list 1", "");
    let after = today();
    assert!(list.starts_with(&before) || list.starts_with(&after), "{list}");
}

#[test]
fn a_closed_pipe_ends_the_schedule_quietly() {
    let (mut child, _folder) = start("puzzle --list 1000000");
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
fn a_bad_date_is_refused_with_an_example() {
    for date in ["2027-02-29", "2027-13-01", "27-01-05", "2027-1-5", "99999-01-01", "today", "é"] {
        let (child, _folder) = start(&format!("puzzle --date {date}"));
        let output = child.wait_with_output().unwrap();
        assert_eq!(output.status.code(), Some(2));
        assert_in_order(&String::from_utf8_lossy(&output.stderr), &[date, "such as 2027-01-31"]);
    }
}

#[test]
fn a_day_before_the_first_puzzle_is_refused() {
    for args in ["puzzle --date 2026-12-20", "puzzle --list 3 --date 1999-01-01"] {
        let (child, _folder) = start(args);
        let output = child.wait_with_output().unwrap();
        assert_eq!(output.status.code(), Some(2));
        assert_in_order(&String::from_utf8_lossy(&output.stderr), &["first puzzle", "2026-12-21"]);
    }
}

#[test]
fn a_typo_at_play_again_asks_again_and_only_a_no_quits() {
    let questions = |language: &str, answers: &str| {
        let args = format!("play --first me --mark x --language {language}");
        let output = run(&args, &format!("resign\n{answers}\ntypo\n"));
        let last = output.trim_end().lines().last().unwrap();
        last.matches('?').count()
    };
    for no in ["", "n", "No"] {
        assert_eq!([questions("en", no), questions("tr", no)], [1, 1], "{no}");
    }
    assert_eq!(["h", "HAYIR", "hyaır"].map(|answer| questions("tr", answer)), [1, 1, 3]);
    assert_eq!(["tes", "reveiw", &"x".repeat(9000)].map(|answer| questions("en", answer)), [3; 3]);
}

#[test]
fn a_screen_has_one_notation() {
    let has_coordinate = |output: &str| {
        let is_square = |word: &str| matches!(word.as_bytes(), [b'a'..=b'i', b'1'..=b'9']);
        output.split(|c: char| !c.is_alphanumeric()).any(is_square)
    };
    for (args, input) in [
        ("play --first opponent --mark o --difficulty expert --seed 1", "hint\n2\n4\nreview\n"),
        ("play --game sos3 --first me --seed 1", "s5\nhint\nresign\nreview\n"),
        ("puzzle --date 2026-12-22", "1\n2\n3\n4\n5\n6\n7\n"),
    ] {
        let output = run(args, input);
        assert!(!has_coordinate(&output), "{output}");
    }
    let ultimate = run("play --game ultimate --first me --mark x", "hint\n");
    assert!(has_coordinate(&ultimate) && !ultimate.contains(", then"), "{ultimate}");
    assert_eq!(run("analyze", "1 5 2\n"), run("analyze", "a1 b2 b1\n"));
    assert_eq!(run("analyze --game sos3 --seed 1", "S:1 O:2\n"), "S:c1\twin\n");
}

#[test]
fn resigning_before_a_move_is_no_draw() {
    let output = run("play --first me --mark x", "resign\n");
    assert!(output.contains("called off") && !output.contains("a draw"), "{output}");
}
