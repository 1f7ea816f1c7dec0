//! Linear programs. They work in floating point and so only propose: whole numbers decide.

pub mod pagodas;
pub mod potentials;
pub mod programs;
pub mod simplex;

use super::Stop;

/// Takes a program that does not fit in memory as one that found nothing, since a search can go on
/// without it.
pub fn or_without<T>(found: Result<Option<T>, Stop>) -> Result<Option<T>, Stop> {
    found.or_else(|stop| if stop == Stop::Memory { Ok(None) } else { Err(stop) })
}
