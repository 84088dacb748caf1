//! `/privacy`.

use super::{Button, Control, File, Screen, Tone, Words, say};

pub fn notice(words: Words) -> Screen {
    let erase = Button::new(Control::AskErase, say!(words, "button-erase"), Tone::Red);
    Screen { rows: vec![vec![erase]], ..say!(words, "privacy").into() }
}

pub fn notice_without_export(words: Words) -> Screen {
    notice_and(&say!(words, "refuse-no-files"), words)
}

/// The first file is on the message with the button, so that it goes when the button is pressed.
pub fn export(json: Vec<u8>, number: u32, is_last: bool, words: Words) -> Screen {
    let screen = match (number, is_last) {
        (1, true) => notice_and(&say!(words, "privacy-attached"), words),
        (1, false) => notice_and(&say!(words, "privacy-attached-part", number), words),
        _ => say!(words, "privacy-attached-part", number).into(),
    };
    Screen { file: Some(File { name: "my-data.json", alt_text: None, bytes: json }), ..screen }
}

fn notice_and(more: &str, words: Words) -> Screen {
    let notice = notice(words);
    Screen { text: format!("{}\n{more}", notice.text), ..notice }
}

pub fn confirm_erasure(words: Words) -> Screen {
    Screen::confirmation(say!(words, "privacy-confirm"), Control::Erase, words)
}
