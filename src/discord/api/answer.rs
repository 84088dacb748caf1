//! The answer to a request that succeeded.

use hyper::body::Bytes;
use reqwest::{Method, Url};
use serde::de::DeserializeOwned;

use crate::discord::payload::{self, Unreadable};

/// No word of a route is longer, and every token is.
const LONGEST_WORD: usize = 16;

pub struct Answer {
    pub(super) method: Method,
    pub(super) url: Url,
    pub(super) body: Bytes,
}

impl Answer {
    /// A fault is logged, so a caller that can do without the answer may drop it.
    pub fn read<T: DeserializeOwned>(&self) -> Result<T, Unreadable> {
        payload::read(&self.body, || format!("the answer to {} {}", self.method, self.route()))
    }

    /// The path, without its ids and tokens.
    fn route(&self) -> String {
        let is_word = |part: &str| {
            part.len() <= LONGEST_WORD && !part.starts_with(|first: char| first.is_ascii_digit())
        };
        let parts = self.url.path().rsplit("/api/v10").next().unwrap_or_default().split('/');
        Vec::from_iter(parts.map(|part| if is_word(part) { part } else { "*" })).join("/")
    }
}
