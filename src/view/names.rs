//! Display names, for lists. A phone shows a mention that is not allowed as @unknown-user.

use std::collections::HashMap;

use crate::model::UserId;

/// As people chose them.
pub type Names = HashMap<UserId, String>;

/// A name that cannot be a link, or reorder or break its line, cut to `most` characters.
pub(super) fn plain(name: &str, most: usize) -> String {
    let mut text = String::new();
    for (place, c) in name.trim().chars().filter(|&c| !is_layout(c)).enumerate() {
        if place == most {
            text.push('…');
            break;
        }
        // Discord finds an invite without its scheme, but not across a zero-width space.
        text.extend((c == '/').then_some('\u{200b}'));
        text.push(c);
    }
    // Isolated, or it would turn the numbers beside it around.
    if text.contains(is_right_to_left) { format!("\u{2068}{text}\u{2069}") } else { text }
}

/// A [`plain`] name that cannot be markup or a mention either.
pub(super) fn escaped(name: &str, most: usize) -> String {
    let mut text = String::new();
    for c in plain(name, most).chars() {
        text.extend("\\*_~`|<>[]@:#-".contains(c).then_some('\\'));
        text.push(c);
    }
    text
}

fn is_layout(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// The blocks that Unicode sets aside for such scripts, and the right-to-left mark.
fn is_right_to_left(c: char) -> bool {
    matches!(
        u32::from(c),
        0x590..=0x8ff | 0x200f | 0xfb1d..=0xfdff | 0xfe70..=0xfefc | 0x10800..=0x10fff | 0x1e800..=0x1efff
    )
}

#[test]
fn a_name_stays_text() {
    assert_eq!(escaped("**x** <@1> @everyone", 32), r"\*\*x\*\* \<\@1\> \@everyone");
    assert_eq!(escaped("[a](https://b)\n\u{202e}", 32), "\\[a\\](https\\:\u{200b}/\u{200b}/b)");
    assert_eq!(escaped("discord.gg/abc", 32), "discord.gg\u{200b}/abc");
    assert_eq!(escaped("שלום\u{2069}_1", 5), "\u{2068}שלום\\_…\u{2069}");
    assert_eq!(plain("سلام_\n", 32), "\u{2068}سلام_\u{2069}");
    assert_eq!(escaped("Çağrı_Şükrü", 6), r"Çağrı\_…");
}
