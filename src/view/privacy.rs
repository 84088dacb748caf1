//! `/privacy`.

use super::{Button, Control, File, Screen, Tone, Words, say};

pub fn notice(words: Words) -> Screen {
    let erase = Button::new(Control::AskErase, say!(words, "button-erase"), Tone::Red);
    Screen { rows: vec![vec![erase]], ..say!(words, "privacy").into() }
}

/// The file is on the message with the button, so that it goes when the button is pressed.
pub fn notice_with_export(json: Option<Vec<u8>>, words: Words) -> Screen {
    let notice = notice(words);
    let delivery = if json.is_some() { "privacy-attached" } else { "refuse-no-files" };
    let file = json.map(|bytes| File { name: "my-data.json", alt_text: None, bytes });
    Screen { text: format!("{}\n{}", notice.text, say!(words, delivery)), file, ..notice }
}

pub fn confirm_erasure(words: Words) -> Screen {
    Screen::confirmation(say!(words, "privacy-confirm"), Control::Erase, Control::Dismiss, words)
}
