//! `/privacy`.

use super::{Button, Control, File, Screen, Tone, Words, say};

/// `policy` is the address of the owner's own.
pub fn notice(policy: Option<&str>, words: Words) -> Screen {
    let erase = Button::new(Control::AskErase, say!(words, "button-erase"), Tone::Red);
    let mut lines = vec![say!(words, "privacy")];
    lines.extend(policy.map(|url| say!(words, "privacy-policy", link = format!("<{url}>"))));
    Screen { rows: vec![vec![erase]], ..lines.join("\n").into() }
}

pub fn notice_without_export(policy: Option<&str>, words: Words) -> Screen {
    notice_and(&say!(words, "refuse-no-files"), policy, words)
}

/// The first file is on the message with the button, so that it goes when the button is pressed.
pub fn export(
    json: Vec<u8>,
    number: u32,
    is_last: bool,
    policy: Option<&str>,
    words: Words,
) -> Screen {
    let screen = match (number, is_last) {
        (1, true) => notice_and(&say!(words, "privacy-attached"), policy, words),
        (1, false) => notice_and(&say!(words, "privacy-attached-part", number), policy, words),
        _ => say!(words, "privacy-attached-part", number).into(),
    };
    Screen { file: Some(File { name: "my-data.json", alt_text: None, bytes: json }), ..screen }
}

/// The text over the first file, if a later one cannot be sent.
pub fn export_cut_short(policy: Option<&str>, words: Words) -> String {
    let more = [say!(words, "privacy-attached-part", number = 1), say!(words, "privacy-cut-short")];
    notice_and(&more.join("\n"), policy, words).text
}

fn notice_and(more: &str, policy: Option<&str>, words: Words) -> Screen {
    let notice = notice(policy, words);
    Screen { text: format!("{}\n{more}", notice.text), ..notice }
}

pub fn confirm_erasure(words: Words) -> Screen {
    Screen::confirmation(say!(words, "privacy-confirm"), Control::Erase, words)
}
