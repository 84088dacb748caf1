//! One message, ready to send.

use super::{Control, Words, say};
use crate::{
    model::{GuildId, RoleId, UserId},
    rules::Variant,
};

/// Discord's limits, from its message, component and command references.
pub mod limits {
    pub const TEXT: usize = 2000;
    pub const ROWS: usize = 5;
    pub const ROW_LENGTH: usize = 5;
    pub const THREAD_NAME: usize = 100;
    pub const LABEL: usize = 80;
    pub const ALT_TEXT: usize = 1024;
    pub const DESCRIPTION: usize = 100;

    pub fn fits(lines: &[String]) -> bool {
        lines.join("\n").encode_utf16().count() <= TEXT
    }

    /// Cuts text to a limit. Only an owner's long override should ever need it.
    pub fn clip(text: &str, limit: usize) -> &str {
        let mut units = 0;
        let end = text.char_indices().find(|(_, c)| {
            units += c.len_utf16();
            units > limit
        });
        end.map_or(text, |(end, _)| &text[..end])
    }
}

#[derive(Clone, Debug, Default)]
pub struct Screen {
    pub text: String,
    pub rows: Vec<Vec<Button>>,
    /// Takes a row of its own, under the buttons.
    pub menu: Option<Menu>,
    pub file: Option<File>,
    pub mentions: Mentions,
}

/// What the mentions in a text do. A phone can show only those that are allowed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Mentions {
    /// All are allowed, and none notifies.
    #[default]
    Silent,
    /// These notify, and no others are allowed.
    Only(Vec<UserId>),
    /// It notifies, and nobody else is allowed.
    Role(RoleId),
    Everyone,
}

impl Mentions {
    pub fn of_role(role: RoleId, guild: Option<GuildId>) -> Self {
        if role.is_everyone(guild) { Self::Everyone } else { Self::Role(role) }
    }
}

#[derive(Clone, Debug)]
pub struct Menu {
    pub control: Control,
    pub placeholder: String,
    /// Each value, with its label.
    pub options: Vec<(&'static str, String)>,
}

impl Menu {
    /// Every game but the one on show.
    pub fn of_games(control: Control, key: &str, shown: Option<Variant>, words: Words) -> Self {
        let others = Variant::all().filter(|&variant| Some(variant) != shown);
        Self {
            control,
            placeholder: say!(words, key),
            options: others.map(|variant| (variant.id(), words.game(variant))).collect(),
        }
    }
}

impl Screen {
    /// For text that has its names written out. Whoever is left as a mention is not even marked.
    pub fn list(lines: &[String]) -> Self {
        Self { mentions: Mentions::Only(Vec::new()), ..lines.join("\n").into() }
    }

    /// A question, with Confirm for `control`, and Cancel.
    pub fn confirmation(question: String, control: Control, words: Words) -> Self {
        let confirm = Button::new(control, say!(words, "button-confirm"), Tone::Red);
        let cancel = Button::new(Control::Dismiss, say!(words, "button-cancel"), Tone::Plain);
        Self { rows: vec![vec![confirm, cancel]], ..question.into() }
    }
}

impl From<String> for Screen {
    fn from(text: String) -> Self {
        Self { text, ..Self::default() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Blue,
    Green,
    Red,
}

#[derive(Clone, Debug)]
pub struct Button {
    pub control: Control,
    pub label: Option<String>,
    /// A Unicode emoji, or a server's own as `<:name:id>`.
    pub emoji: Option<String>,
    pub tone: Tone,
    pub enabled: bool,
}

impl Button {
    pub fn new(control: Control, label: String, tone: Tone) -> Self {
        Self { control, label: Some(label), emoji: None, tone, enabled: true }
    }

    /// A phone wraps a row of five, so rows are of four unless there would be too many.
    pub fn in_rows(buttons: &[Self]) -> Vec<Vec<Self>> {
        let length = buttons.len().div_ceil(limits::ROWS).max(4);
        buttons.chunks(length).map(<[_]>::to_vec).collect()
    }

    /// Previous and Next, around the page with this number. `control` opens a page.
    pub fn paging(
        page: u32,
        has_next: bool,
        control: impl Fn(u32) -> Control,
        words: Words,
    ) -> Vec<Self> {
        let to = |page, key: &str| Self::new(control(page), say!(words, key), Tone::Plain);
        vec![
            to(page.saturating_sub(1), "button-previous").enabled_if(page > 0),
            to(page.saturating_add(1), "button-next").enabled_if(has_next),
        ]
    }

    pub fn enabled_if(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }
}

#[derive(Clone, Debug)]
pub struct File {
    pub name: &'static str,
    pub alt_text: Option<String>,
    pub bytes: Vec<u8>,
}
