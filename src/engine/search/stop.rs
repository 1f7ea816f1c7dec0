//! The reasons for which a search ends without an answer.

use std::fmt;

/// Why a search ended without an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Stop {
    /// The time limit was reached.
    Time,
    /// The memory limit was reached.
    Memory,
    /// The user stopped the search.
    Cancelled,
    /// The answer needs a list of the board's symmetries, and there are too many. A search for a
    /// verdict never stops for this reason.
    Symmetries,
    /// The answer needs a list of the starts, and an open start allows too many. A search for a
    /// verdict never stops for this reason.
    Starts,
    /// The work folder cannot be written to, as when its disk is full.
    Disk,
    /// A file in the work folder cannot be read as it was written.
    Damage,
}

impl fmt::Display for Stop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Time => "the time limit was reached",
            Self::Memory => "the memory limit was reached",
            Self::Cancelled => "the search was cancelled",
            Self::Symmetries => "the board has too many symmetries to list",
            Self::Starts => "the open start can be filled in too many ways to list",
            Self::Disk => "the disk is full, or the work folder cannot be written to",
            Self::Damage => "a file in the work folder is damaged",
        })
    }
}

impl std::error::Error for Stop {}
