//! Discord's JSON, read into types that hold only what the bot uses, so that no other field can make
//! it fail. It knows nothing of what is done with them.

pub mod answers;
pub mod events;
pub mod interaction;
#[cfg(test)]
mod tests;
mod unreadable;

use serde::{Deserialize, de::DeserializeOwned};
pub use serenity::all::GenericId as Id;
use serenity::all::Permissions;
pub use unreadable::Unreadable;

/// `source` names the event or the request. A fault is logged here.
pub fn read<T: DeserializeOwned>(
    json: &[u8],
    source: impl FnOnce() -> String,
) -> Result<T, Unreadable> {
    // Tracking the path allocates for each field, so only a second pass does.
    serde_json::from_slice(json).or_else(|_| {
        serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_slice(json))
            .map_err(|error| Unreadable::of(source(), &error))
    })
}

/// Anything of which only the id matters.
#[derive(Debug, Deserialize)]
pub struct Identified {
    pub id: Id,
}

/// A set of permissions. Discord's number has no upper limit, and those that the bot knows are in
/// its lowest 64 bits.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(try_from = "Number")]
pub struct Bits(pub Permissions);

#[derive(Deserialize)]
#[serde(untagged)]
enum Number {
    Digits(String),
    Plain(u64),
}

impl TryFrom<Number> for Bits {
    type Error = &'static str;

    fn try_from(number: Number) -> Result<Self, Self::Error> {
        let append = |bits: u64, digit: char| {
            Some(bits.wrapping_mul(10).wrapping_add(digit.to_digit(10)?.into()))
        };
        let bits = match number {
            Number::Digits(digits) => digits.chars().try_fold(0, append).ok_or("not a number")?,
            Number::Plain(bits) => bits,
        };
        Ok(Self(Permissions::from_bits_truncate(bits)))
    }
}
