//! A certificate as a file of JSON.

use std::fmt;

use serde::de::value::MapAccessDeserializer;
use serde::de::{Error, MapAccess, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

use super::certificate::{Certificate, Step};
use super::json::{self, Object};
use crate::rules::{Jump, Position, Solution};
use crate::text::decode_lossy;

/// The version that added the arguments about moves. A certificate without them is version 1.
const MOVES_VERSION: u64 = 2;
/// The latest version that can be read.
const LATEST_VERSION: u64 = MOVES_VERSION;
/// The size of the largest file.
pub const MOST_BYTES: usize = 256 << 20;
/// A short value takes many times its length in memory, so the number of values is limited too.
/// They are counted by their commas.
const MOST_COMMAS: usize = 8 << 20;

/// Why some bytes hold no certificate.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unreadable {
    /// The bytes are something else, or damaged.
    Malformed(String),
    /// The bytes are past the limits on size.
    TooLarge,
}

impl fmt::Display for Unreadable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            // The cause may quote the file, at any length.
            Self::Malformed(why) => write!(f, "{why:.300}"),
            Self::TooLarge => {
                write!(f, "it has over {} MiB, or over {MOST_COMMAS} commas", MOST_BYTES >> 20)
            }
        }
    }
}

/// The one field that every version has.
#[derive(Deserialize)]
struct VersionField {
    pegstudio_certificate: u64,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct FileFields {
    #[serde(rename = "pegstudio_certificate")]
    _version: u64,
    #[serde(default, deserialize_with = "json::present")]
    solution: Option<Object<GameFields>>,
    #[serde(default, deserialize_with = "json::present")]
    lower_bound: Option<u16>,
    #[serde(default, deserialize_with = "json::present")]
    refutation: Option<Vec<WrittenStep>>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct GameFields {
    start: Position,
    jumps: Vec<Jump>,
}

/// A step in a file, which is an object or the word `"void"`.
struct WrittenStep(Step);

impl<'de> Deserialize<'de> for WrittenStep {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(StepVisitor).map(Self)
    }
}

struct StepVisitor;

impl<'de> Visitor<'de> for StepVisitor {
    type Value = Step;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a step: an object, or \"void\"")
    }

    fn visit_str<E: Error>(self, word: &str) -> Result<Step, E> {
        match word {
            "void" => Ok(Step::Void),
            _ => Err(E::invalid_value(Unexpected::Str(word), &self)),
        }
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Step, A::Error> {
        Step::deserialize(MapAccessDeserializer::new(map))
    }
}

impl Certificate {
    /// Reads the contents of a file.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Unreadable> {
        check_size(bytes)?;
        // What cannot be decoded is valid nowhere in a certificate.
        let text = decode_lossy(bytes);
        let malformed = |why: &dyn fmt::Display| Unreadable::Malformed(why.to_string());
        let Object(VersionField { pegstudio_certificate: version }) =
            serde_json::from_str(&text).map_err(|error| malformed(&error))?;
        if !(1..=LATEST_VERSION).contains(&version) {
            return Err(malformed(&format_args!(
                "its version is {version}, and this pegstudio reads versions 1 to {LATEST_VERSION}"
            )));
        }
        let FileFields { solution, lower_bound, refutation, .. } =
            serde_json::from_str(&text).map_err(|error| malformed(&error))?;
        let solution =
            solution.map(|Object(GameFields { start, jumps })| Solution { start, jumps });
        let refutation = refutation.map(|steps| steps.into_iter().map(|step| step.0).collect());
        let certificate = match (solution, lower_bound, refutation) {
            (Some(solution), None, None) => Self::Solution(solution),
            (None, None, Some(steps)) => Self::Refutation(steps),
            (Some(solution), Some(moves), Some(refutation)) => {
                Self::LowerBound { solution, lower_bound: moves.into(), refutation }
            }
            _ => {
                return Err(malformed(
                    &"it needs either `solution` or `refutation`, or both with `lower_bound`",
                ));
            }
        };
        if version < certificate.version() {
            return Err(malformed(&"version 1 has no `lower_bound` and no `moves`"));
        }
        Ok(certificate)
    }

    /// The contents of the certificate's file, unless they are too large to be read again.
    pub fn to_bytes(&self) -> Option<Vec<u8>> {
        let mut bytes = format!("{{\"pegstudio_certificate\":{}", self.version()).into_bytes();
        if let Self::Solution(solution) | Self::LowerBound { solution, .. } = self {
            bytes.extend(b",\"solution\":\n");
            let game = GameFields { start: solution.start, jumps: solution.jumps.clone() };
            serde_json::to_writer(&mut bytes, &game).ok()?;
        }
        if let Self::LowerBound { lower_bound, .. } = self {
            bytes.extend(format!(",\n\"lower_bound\":{lower_bound}").bytes());
        }
        if let Self::Refutation(steps) | Self::LowerBound { refutation: steps, .. } = self {
            bytes.extend(b",\"refutation\":[");
            for (index, step) in steps.iter().enumerate() {
                bytes.extend(if index == 0 { "\n" } else { ",\n" }.as_bytes());
                serde_json::to_writer(&mut bytes, step).ok()?;
            }
            bytes.push(b']');
        }
        bytes.extend(b"}\n");
        check_size(&bytes).ok().map(|()| bytes)
    }

    /// The earliest version of the format that can hold the certificate.
    fn version(&self) -> u64 {
        if self.counts_moves() { MOVES_VERSION } else { 1 }
    }
}

fn check_size(bytes: &[u8]) -> Result<(), Unreadable> {
    let commas = || bytes.iter().filter(|&&byte| byte == b',').count();
    if bytes.len() > MOST_BYTES || commas() > MOST_COMMAS {
        Err(Unreadable::TooLarge)
    } else {
        Ok(())
    }
}
