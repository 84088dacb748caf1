//! Lines from a person or a program, of bounded length and in any state.

use std::io::{self, BufRead, Read};

/// Room for the longest game many times over.
pub const LONGEST_LINE: usize = 8192;

pub enum Line {
    Text(String),
    TooLong,
}

/// The next line, trimmed, or `None` at the end of input.
pub fn read_line(input: &mut impl BufRead) -> io::Result<Option<Line>> {
    let mut bytes = Vec::new();
    if input.take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    if bytes.len() > LONGEST_LINE && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        return Ok(Some(Line::TooLong));
    }
    Ok(Some(Line::Text(
        String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').trim().into(),
    )))
}
