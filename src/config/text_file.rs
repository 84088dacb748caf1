//! Text files as editors really save them.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};

const LARGEST: u64 = 1 << 20;

/// Reads UTF-8 or UTF-16, with or without a byte-order mark, and with any line endings.
pub fn read(path: &Path) -> io::Result<String> {
    let mut bytes = Vec::new();
    if File::open(path)?.take(LARGEST + 1).read_to_end(&mut bytes)? as u64 > LARGEST {
        return Err(io::Error::other("the file is larger than 1 MiB"));
    }
    let unmarked = match bytes[..] {
        [0, _, ..] => UTF_16BE,
        [_, 0, ..] => UTF_16LE,
        _ => UTF_8,
    };
    let (text, ..) = unmarked.decode(&bytes);
    Ok(text.trim_end_matches('\u{1a}').replace("\r\n", "\n").replace('\r', "\n"))
}
