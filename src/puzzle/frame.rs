//! Drawn boards as they come in: the limit on their frames, and the presets that they turn out to be.

use anyhow::{Result, ensure};

use crate::rules::{Board, Layout, PRESETS, Shape};

/// The most places in a frame, holes or not.
const MAX_PLACES: usize = 128 * 128;

/// Refuses a `[width, height, depth]` frame that is too large to draw.
pub fn check_frame(sides: [usize; 3]) -> Result<()> {
    let places = sides.iter().fold(1_usize, |places, &side| places.saturating_mul(side.max(1)));
    ensure!(places <= MAX_PLACES, "the picture has more places than the limit of {MAX_PLACES}");
    Ok(())
}

/// The names of the presets that take no size.
pub fn fixed_presets() -> impl Iterator<Item = &'static str> {
    PRESETS.into_iter().filter(|preset| !preset.contains(char::is_uppercase))
}

/// The board of this shape, as a preset if it is one.
pub fn named_board(shape: Shape) -> Result<Board> {
    let Shape { width, height, .. } = shape;
    let board = Board::new(Layout::Shape(shape))?;
    let sized = [
        format!("square-{width}"),
        format!("rectangle-{width}x{height}"),
        format!("triangle-{width}"),
        format!("hexagon-{}", width.div_ceil(2)),
    ];
    let names = fixed_presets().map(String::from).chain(sized);
    let preset = names.filter_map(|name| Board::preset(&name).ok()).find(|it| *it == board);
    Ok(preset.unwrap_or(board))
}
