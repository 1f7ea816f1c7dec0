//! What can be proved about a problem without playing it.

mod classes;
mod de_bruijn;
mod gf4;
mod members;
mod pagoda;

pub use classes::Classes;
pub use de_bruijn::{DeBruijn, key_holes};
pub use gf4::Gf4;
pub use members::Member;
pub use pagoda::{Pagoda, PagodaFinder, is_pagoda, weigh};
