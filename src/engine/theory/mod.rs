//! What can be proved about a problem without playing it.

mod chain_bound;
pub(crate) mod charosh;
mod classes;
mod de_bruijn;
mod exits;
mod flips;
mod gf4;
mod members;
mod outline;
mod pagoda;
pub(crate) mod symmetric_play;

pub use chain_bound::chain_bound;
pub use charosh::{Transformation, central_hole, transform};
pub use classes::Classes;
pub use de_bruijn::{DeBruijn, key_holes};
pub use exits::{could_be_first, could_be_last, exits_needed, is_exit, touches_needed};
pub use flips::{Flip, Flips, flipped};
pub use gf4::Gf4;
pub use members::ClassMember;
pub use outline::Outline;
pub use pagoda::{Pagoda, is_pagoda, weigh};
pub use symmetric_play::{
    Stretch, describe_symmetries, describe_symmetry, group_of, images_of, longest_stretch, moved,
    reversed, split_into_groups,
};
