//! Ways to keep a level of positions.

pub mod bloom;
pub mod bundle_line;
pub mod bundles;
pub mod level;
pub mod numbering;
pub mod packed;
pub mod sorted;
pub mod windows;
