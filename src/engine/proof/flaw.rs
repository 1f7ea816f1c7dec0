//! The reasons for which the checker turns a certificate down.

/// Why a certificate is not accepted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// The certificate does not hold for this problem.
    Untrue(String),
    /// The certificate is past a limit, and may or may not hold.
    Limit(String),
}

/// Returns [`Flaw::Untrue`] with the given message, unless the condition holds.
macro_rules! require {
    ($holds:expr, $($why:tt)+) => {
        if !$holds {
            return Err(Flaw::Untrue(format!($($why)+)));
        }
    };
}
pub(super) use require;

/// Fails with [`Flaw::Limit`] if there are more than `most` of the things called `what`.
pub(super) fn at_most(most: usize, count: usize, what: &str) -> Result<(), Flaw> {
    if count <= most { Ok(()) } else { Err(Flaw::Limit(format!("it has over {most} {what}"))) }
}
