//! The engine of pegstudio: the rules, the theory, the proofs and the searches.
//!
//! Its items change from one release to the next. Programs should call the `pegstudio` library.

// Each layer uses only those before it.
pub mod text;

pub mod sorting;

pub mod rules;

pub mod notation;

pub mod theory;

pub mod proof;

pub mod search;

#[cfg(feature = "testing")]
pub mod testing;
