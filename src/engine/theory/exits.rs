//! Beasley's exit conditions: jumps that must be played for a region to be opened or cleared.

use super::Outline;
use crate::rules::{Jump, Position};

/// Whether `jump` moves or takes a peg of `region`, and lands outside it.
pub fn is_exit(region: Position, jump: Jump) -> bool {
    (region.has(jump.from) || region.has(jump.over)) && !region.has(jump.to)
}

/// How many exits from `region` are played in any game from a position of `start` to one of `end`.
///
/// A region that changes is touched by some jump. If it starts full, the first such jump cannot
/// land in it, and if it ends empty, the last cannot: each is an exit. They are one jump only if
/// that jump alone clears the region, and a jump empties two holes. This holds for any set of
/// holes on any board.
pub fn exits_needed(region: Position, start: &Outline, end: &Outline) -> u8 {
    if (region & start.changes(end)).is_empty() {
        return 0;
    }
    let starts_full = region.without(start.full).is_empty();
    let ends_empty = region.without(end.empty).is_empty();
    if starts_full && ends_empty && region.count() >= 3 {
        2
    } else {
        u8::from(starts_full || ends_empty)
    }
}

/// Whether `jump` could be the first to touch `region`. Until then the region is as it started, so
/// those of the jump's holes that lie in it must allow the jump at the start.
pub fn could_be_first(region: Position, start: &Outline, jump: Jump) -> bool {
    touches(region, jump, &start.empty, &start.full)
}

/// Whether `jump` could be the last to touch `region`, which it must leave as it ends.
pub fn could_be_last(region: Position, end: &Outline, jump: Jump) -> bool {
    touches(region, jump, &end.full, &end.empty)
}

/// Whether `jump` touches `region`, but not where it is barred from leaving or landing.
fn touches(region: Position, jump: Jump, no_leaving: &Position, no_landing: &Position) -> bool {
    let holes = [(jump.from, no_leaving), (jump.over, no_leaving), (jump.to, no_landing)];
    holes.iter().any(|&(hole, _)| region.has(hole))
        && !holes.iter().any(|&(hole, barred)| region.has(hole) && barred.has(hole))
}

/// How many jumps touch `region`, at least, in any game from a position of `start` to one of `end`.
/// A jump empties two holes and fills one, and so takes one peg from the board as a whole.
pub fn touches_needed(region: Position, start: &Outline, end: &Outline) -> usize {
    let emptied = (region & start.full & end.empty).count();
    let filled = (region & start.empty & end.full).count();
    let whole_board = (start.full | start.empty | start.free).without(region).is_empty();
    let taken = if whole_board { start.fewest.saturating_sub(end.most) } else { 0 };
    emptied.div_ceil(2).max(filled).max(taken)
}
