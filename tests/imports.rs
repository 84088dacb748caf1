//! Imports run one way, and each outside system stays in its own layer.

use std::{fs, path::Path};

/// A module may use only those before it.
const LAYERS: [&str; 15] = [
    "rules", "ai", "retry", "model", "view", "store", "app", "webhook", "config", "logging",
    "monitor", "discord", "terminal", "run", "cli",
];

/// What else each may not name.
const WALLS: [(&str, &[&str]); 7] = [
    ("rules", &["tokio", "sqlx", "rand"]),
    ("ai", &["tokio", "sqlx"]),
    ("model", &["tokio", "sqlx", "fs"]),
    ("view", &["tokio", "sqlx", "fs"]),
    ("store", &["view", "reqwest"]),
    ("app", &["sqlx", "reqwest"]),
    ("discord", &["store", "sqlx"]),
];

/// The first name of each path, such as `store` in `crate::{app::App, store}`.
fn imports(source: &str) -> Vec<String> {
    let code: String = source.lines().filter(|line| !line.trim().starts_with("//")).collect();
    let name = |text: &str| {
        text.trim().split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap().to_string()
    };
    let mut names = Vec::new();
    for path in code.split("crate::").skip(1) {
        let mut depth = 0;
        names.push(name(path));
        for (at, c) in path.char_indices() {
            depth += i32::from(c == '{') - i32::from(c == '}');
            if depth == 0 {
                break;
            }
            names.extend((depth == 1 && "{,".contains(c)).then(|| name(&path[at + 1..])));
        }
    }
    let outside = ["tokio", "sqlx", "rand", "reqwest", "serenity", "fs"];
    names.extend(
        outside
            .iter()
            .filter(|name| code.contains(&format!("{name}::")))
            .map(|name| name.to_string()),
    );
    names
}

fn check(path: &Path, layer: &str) {
    if path.is_dir() {
        return path.read_dir().unwrap().for_each(|entry| check(&entry.unwrap().path(), layer));
    }
    let later = LAYERS.iter().skip_while(|&&name| name != layer).skip(1);
    let walled = WALLS.iter().filter(|(name, _)| *name == layer).flat_map(|(_, walls)| *walls);
    let used = imports(&fs::read_to_string(path).unwrap());
    for banned in later.chain(walled).chain((layer != "discord").then_some(&"serenity")) {
        assert!(!used.iter().any(|name| name == banned), "{} uses {banned}", path.display());
    }
}

#[test]
fn each_module_uses_only_those_before_it() {
    assert_eq!(imports("use crate::{app::{App, cli}, store};")[1..], ["app", "store"]);
    for entry in Path::new(env!("CARGO_MANIFEST_DIR")).join("src").read_dir().unwrap() {
        let path = entry.unwrap().path();
        let layer = path.file_stem().unwrap().to_str().unwrap();
        if layer != "lib" && layer != "main" {
            assert!(LAYERS.contains(&layer), "{layer} has no place among the layers");
            check(&path, layer);
        }
    }
}
