//! Errors that name a line of a text.

use anyhow::anyhow;

use super::printable::clean;

/// What is wrong with a text, and where.
#[derive(Debug)]
pub struct LineError {
    /// The number of the line, from 1.
    pub line: usize,
    /// What is wrong on that line.
    pub cause: String,
}

impl LineError {
    /// An error on this line, counted from 1.
    pub fn new(line: usize, cause: impl ToString) -> Self {
        Self { line, cause: cause.to_string() }
    }

    /// The error that users see, given the name of the file.
    pub fn within(self, origin: &str) -> anyhow::Error {
        anyhow!(clean(&format!("{origin}, line {}: {}", self.line, self.cause)))
    }
}

/// The number of the line that holds this byte, from 1.
pub fn line_at(text: &str, byte: usize) -> usize {
    text[..byte].matches('\n').count() + 1
}
