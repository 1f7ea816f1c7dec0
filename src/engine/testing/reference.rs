//! A plain search, level by level with a hash map and no pruning. The tests check the engine
//! against it and the benchmarks time the engine beside it, so it uses nothing else of this crate.

use std::collections::{HashMap, HashSet};

use rustc_hash::FxBuildHasher;

/// A jump's from, over and to, on a board of at most 64 holes.
pub type Line = [usize; 3];

fn children(jumps: &[Line], position: u64) -> impl Iterator<Item = (Line, u64)> + '_ {
    jumps.iter().filter_map(move |&[from, over, to]| {
        let (pegs, hole) = (1 << from | 1 << over, 1 << to);
        (position & (pegs | hole) == pegs).then_some(([from, over, to], position ^ pegs ^ hole))
    })
}

/// Whether play from `start` reaches `goal`.
pub fn is_solvable(jumps: &[Line], start: u64, goal: u64) -> bool {
    let mut level: HashSet<u64, FxBuildHasher> = HashSet::from_iter([start]);
    for _ in goal.count_ones()..start.count_ones() {
        level = level
            .iter()
            .flat_map(|&position| children(jumps, position))
            .map(|(_, child)| child)
            .collect();
    }
    level.contains(&goal)
}

/// How a position is reached.
#[derive(Clone, Copy, Debug, Default)]
pub struct Arrivals {
    /// By how many jump sequences.
    pub ways: u128,
    /// In how few moves.
    pub moves: u32,
    /// The holes on which the games of that many moves have just landed.
    movers: u64,
}

/// Gives `visit` every position that play from `start` reaches.
pub fn explore(jumps: &[Line], start: u64, visit: &mut dyn FnMut(u64, Arrivals)) {
    let mut level: HashMap<u64, Arrivals, FxBuildHasher> =
        HashMap::from_iter([(start, Arrivals { ways: 1, moves: 0, movers: 0 })]);
    while !level.is_empty() {
        let mut next: HashMap<u64, Arrivals, FxBuildHasher> = HashMap::default();
        for (&position, &parent) in &level {
            visit(position, parent);
            for ([from, _, to], child) in children(jumps, position) {
                let moves = parent.moves + u32::from(parent.movers >> from & 1 == 0);
                let known = next.entry(child).or_insert(Arrivals { ways: 0, moves, movers: 0 });
                known.ways += parent.ways;
                if moves < known.moves {
                    (known.moves, known.movers) = (moves, 0);
                }
                known.movers |= u64::from(moves == known.moves) << to;
            }
        }
        level = next;
    }
}
