//! What can be proved about a problem without playing it.

mod pagoda;

pub use pagoda::Pagoda;
