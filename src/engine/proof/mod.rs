//! Certificates, and their checker. `docs/certificates.md` specifies both.
//!
//! Nothing here searches for an answer or trusts what does: it uses only `text`, `rules` and
//! `theory`.

mod case;
mod certificate;
mod check;
mod classes;
mod closed_sets;
pub(crate) mod closing;
mod endpoints;
mod flaw;
mod format;
mod json;
mod ledger;
mod limits;
mod move_lists;
mod pagodas;
mod positions;
mod potential;
mod stages;
mod symmetries;
mod tables;
pub(crate) mod words;

pub use case::{Case, Split, SplitSide};
pub use certificate::{Certificate, Claim, Step};
pub use check::{check, check_refutation};
pub use classes::check_classes;
pub use closed_sets::{ClosedSets, Meeting};
pub use flaw::Flaw;
pub use format::{MOST_BYTES, Unreadable};
pub use ledger::{Charge, Condition, Ledger};
pub use limits::CheckLimits;
pub use move_lists::{MoveLists, MoveMeeting};
pub use positions::Positions;
pub use potential::{PotentialTerms, WeightedRegion};
