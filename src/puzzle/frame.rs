//! The limit on a drawn board's frame, which may be far larger than its holes.

use anyhow::{Result, ensure};

/// The most places in a frame, holes or not.
const MAX_PLACES: usize = 128 * 128;

/// Refuses a `[width, height, depth]` frame that is too large to draw.
pub fn check_frame(sides: [usize; 3]) -> Result<()> {
    let places = sides.iter().fold(1_usize, |places, &side| places.saturating_mul(side.max(1)));
    ensure!(places <= MAX_PLACES, "the picture has more places than the limit of {MAX_PLACES}");
    Ok(())
}
