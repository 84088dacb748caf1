//! Reading a small text file.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

const LARGEST: u64 = 1 << 20;

/// Reads UTF-8, or whatever a byte-order mark says, with any line endings.
pub fn read(path: &Path) -> io::Result<String> {
    let mut bytes = Vec::new();
    if File::open(path)?.take(LARGEST + 1).read_to_end(&mut bytes)? as u64 > LARGEST {
        return Err(io::Error::other("the file is larger than 1 MiB"));
    }
    let (text, encoding, is_damaged) = encoding_rs::UTF_8.decode(&bytes);
    if is_damaged {
        let cause = format!("it is not valid {}. Save it as UTF-8", encoding.name());
        return Err(io::Error::new(io::ErrorKind::InvalidData, cause));
    }
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}
