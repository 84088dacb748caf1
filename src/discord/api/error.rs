//! Why a request failed, in words that hold no URL and so no token.

use std::{fmt, time::Duration};

use reqwest::StatusCode;
use serde_json::Value;

use crate::discord::payload::Unreadable;

/// The most characters kept of what Discord says.
const LONGEST_DETAIL: usize = 500;

/// Discord's error codes that change what we do.
pub mod code {
    pub const UNKNOWN_CHANNEL: u64 = 10003;
    pub const UNKNOWN_MEMBER: u64 = 10007;
    pub const UNKNOWN_MESSAGE: u64 = 10008;
    pub const ALREADY_ANSWERED: u64 = 40060;
    pub const MISSING_ACCESS: u64 = 50001;
    pub const ARCHIVED_THREAD: u64 = 50083;
    pub const LOCKED_THREAD: u64 = 160_005;
}

#[derive(Clone, Debug, Default)]
pub struct ApiError {
    /// `None` if no answer came.
    pub status: Option<u16>,
    pub code: u64,
    pub blames_emoji: bool,
    /// Whether some attempt may have taken effect all the same.
    pub may_have_applied: bool,
    /// The rest of the rate limit that refused the request or held it back.
    pub retry_after: Option<Duration>,
    /// Whether our own limits kept it from being sent.
    pub is_held_back: bool,
    detail: String,
}

impl ApiError {
    /// For a request that was not sent at all.
    pub fn unsent(cause: &str) -> Self {
        Self { detail: cause.into(), ..Self::default() }
    }

    /// For a request that our own limits kept from being sent in time.
    pub(super) fn held_back(cause: &str, retry_after: Option<Duration>) -> Self {
        Self { is_held_back: true, retry_after, ..Self::unsent(cause) }
    }

    pub fn unanswered(cause: &str) -> Self {
        Self { may_have_applied: true, ..Self::unsent(cause) }
    }

    pub(super) fn network(error: reqwest::Error) -> Self {
        let error = anyhow::Error::new(error.without_url());
        Self::unanswered(&format!("the connection failed ({})", error.root_cause()))
    }

    pub(super) fn refused(status: StatusCode, body: &Value) -> Self {
        let mut parts: Vec<_> = body["message"].as_str().map(String::from).into_iter().collect();
        collect_field_errors(&body["errors"], "", &mut parts);
        let detail = parts.join("; ").replace(char::is_control, " ");
        Self {
            status: Some(status.as_u16()),
            code: body["code"].as_u64().unwrap_or(0),
            blames_emoji: status == 400 && body.to_string().to_lowercase().contains("emoji"),
            may_have_applied: status.is_server_error(),
            ..Self::unsent(&detail.chars().take(LONGEST_DETAIL).collect::<String>())
        }
    }

    pub(super) fn banned() -> Self {
        let cause = "Cloudflare is blocking this IP address, which may be shared with other bots";
        Self { status: Some(429), ..Self::unsent(cause) }
    }

    pub fn is_gone(&self) -> bool {
        matches!(self.code, code::UNKNOWN_CHANNEL | code::UNKNOWN_MESSAGE)
    }

    /// Whether Discord may take the same request with other content, such as without its file.
    pub fn blames_content(&self) -> bool {
        matches!(self.status, Some(400 | 403 | 413))
            && !matches!(
                self.code,
                code::ALREADY_ANSWERED | code::ARCHIVED_THREAD | code::LOCKED_THREAD
            )
    }

    /// Whether the same request may succeed later.
    pub fn is_transient(&self) -> bool {
        self.may_have_applied || self.is_held_back || self.status == Some(429)
    }
}

/// Discord nests each field's `_errors` under the path to that field.
fn collect_field_errors(errors: &Value, path: &str, found: &mut Vec<String>) {
    for (name, inner) in errors.as_object().into_iter().flatten() {
        match inner.as_array() {
            Some(list) => {
                let field = path.strip_prefix('.').unwrap_or("the body");
                let messages = list.iter().filter_map(|error| error["message"].as_str());
                found.extend(messages.map(|message| format!("{field}: {message}")));
            }
            None => collect_field_errors(inner, &format!("{path}.{name}"), found),
        }
    }
}

impl fmt::Display for ApiError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { code, detail, .. } = self;
        match self.status {
            Some(status) if detail.is_empty() => write!(f, "status {status}, code {code}"),
            Some(status) => write!(f, "status {status}, code {code} ({detail})"),
            None => f.write_str(detail),
        }
    }
}

impl std::error::Error for ApiError {}

impl From<Unreadable> for ApiError {
    fn from(fault: Unreadable) -> Self {
        Self::unsent(&fault.to_string())
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_refusal_keeps_its_message_and_field_errors() {
        let errors = json!({ "_errors": [{ "code": "BAD", "message": "Too\nlong." }] });
        let body = json!({
            "code": 50035, "message": "Invalid Form Body",
            "errors": { "components": { "0": { "label": errors } } },
        });
        assert_eq!(
            ApiError::refused(StatusCode::BAD_REQUEST, &body).to_string(),
            "status 400, code 50035 (Invalid Form Body; components.0.label: Too long.)"
        );
        let bare = ApiError::refused(StatusCode::BAD_GATEWAY, &Value::Null);
        assert_eq!(bare.to_string(), "status 502, code 0");
    }
}
