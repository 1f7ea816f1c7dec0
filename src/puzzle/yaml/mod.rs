//! YAML within limits. No other module knows which libraries read and write it.

mod node;
mod scalar;

use anyhow::Result;
use serde::de::DeserializeOwned;

pub(super) use node::{Fields, Node};
pub(super) use scalar::{block, inline, scalar};

use super::text::Fault;

/// Reads a value, refusing text past the limits on size, nesting and aliases. Errors name `origin`
/// and the line.
pub fn from_str<T: DeserializeOwned>(text: &str, origin: &str) -> Result<T> {
    let text = text.trim_start_matches('\u{feff}');
    // serde_yaml has no limits of its own, so it sees only text that has passed ours.
    Node::parse(text).map_err(|fault| fault.within(origin))?;
    serde_yaml::from_str(text).map_err(|error| {
        let (line, column) = error.location().map_or((1, 1), |at| (at.line(), at.column()));
        let cause = error.to_string().replace(&format!(" at line {line} column {column}"), "");
        Fault::new(line, cause).within(origin)
    })
}
