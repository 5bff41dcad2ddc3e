use std::time::{Duration, UNIX_EPOCH};

use serde::{Deserialize, Serialize};

/// A second in UTC.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Time(u64);

impl Time {
    /// A day stands for its first second.
    pub fn start_of(text: &str) -> Result<Self, String> {
        Self::parse(text, "00:00:00")
    }

    /// A day stands for its last second.
    pub fn end_of(text: &str) -> Result<Self, String> {
        Self::parse(text, "23:59:59")
    }

    pub(super) fn seconds(self) -> i64 {
        self.0 as i64
    }

    fn parse(text: &str, time_of_day: &str) -> Result<Self, String> {
        let whole = if text.contains(':') { text.into() } else { format!("{text}T{time_of_day}") };
        let time = humantime::parse_rfc3339_weak(&whole).ok().and_then(|time| time.duration_since(UNIX_EPOCH).ok());
        let time = time.ok_or("write a day as 2024-12-31, or a time in UTC as 2024-12-31T18:00:00Z")?;
        Ok(Self(time.as_secs()))
    }
}

impl TryFrom<String> for Time {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        Self::start_of(&text)
    }
}

impl From<Time> for String {
    fn from(time: Time) -> Self {
        humantime::format_rfc3339_seconds(UNIX_EPOCH + Duration::from_secs(time.0)).to_string()
    }
}
