//! A second proof that the central game on the 9×9 board needs 26 moves, which is more than the
//! published 24. It shares no code with the engine: it has its own board, moves and bound.

use std::sync::Arc;

use pegstudio_engine::rules::{Board, Solution, moves};
use pegstudio_engine::search::{Objective, optimize, single_vacancy};
use rustc_hash::FxHashSet;

use super::budget;

/// A square board, with the hole in `row` and `column` at bit `row * side + column`.
struct Square {
    side: i32,
    /// For each hole, the holes over which and into which its peg can jump.
    jumps: Vec<Vec<(usize, usize)>>,
    /// The corners, and the pairs of neighbours between them in their order along each edge.
    rim: Vec<u128>,
    /// The inner 2×2 blocks. Each has just one hole whose row and column are both even, and the
    /// blocks that share that hole are listed together.
    blocks: Vec<Vec<u128>>,
}

impl Square {
    fn new(side: i32) -> Self {
        let last = side - 1;
        let hole = |row: i32, column: i32| (row * side + column) as usize;
        let bit = |row, column| 1_u128 << hole(row, column);
        let (mut jumps, mut rim, mut blocks) = (Vec::new(), Vec::new(), Vec::new());
        for edge in [0, last] {
            rim.extend([bit(edge, 0), bit(edge, last)]);
            rim.extend((2..last).map(|at| bit(edge, at - 1) | bit(edge, at)));
            rim.extend((2..last).map(|at| bit(at - 1, edge) | bit(at, edge)));
        }
        for (row, column) in (0..side * side).map(|at| (at / side, at % side)) {
            let jump = |(down, right): (i32, i32)| {
                let (to_row, to_column) = (row + 2 * down, column + 2 * right);
                let fits = (0..side).contains(&to_row) && (0..side).contains(&to_column);
                fits.then(|| (hole(row + down, column + right), hole(to_row, to_column)))
            };
            jumps.push([(0, 1), (1, 0), (0, -1), (-1, 0)].into_iter().filter_map(jump).collect());
            if row % 2 == 0 && column % 2 == 0 {
                let corners =
                    [(row - 1, column - 1), (row - 1, column), (row, column - 1), (row, column)];
                let inner =
                    |&(top, left): &(i32, i32)| top.min(left) > 0 && top.max(left) < last - 1;
                let block = |(top, left)| 3 * (bit(top, left) | bit(top + 1, left));
                blocks.push(corners.into_iter().filter(inner).map(block).collect());
            }
        }
        Self { side, jumps, rim, blocks }
    }

    /// Adds the position after each move that a peg in `from` can make.
    fn moves(&self, pegs: u128, from: usize, ends: &mut FxHashSet<u128>) {
        for &(over, to) in &self.jumps[from] {
            let (lifted, landed) = (1 << from | 1 << over, 1 << to);
            if pegs & (lifted | landed) == lifted {
                ends.insert(pegs ^ lifted ^ landed);
                self.moves(pegs ^ lifted ^ landed, to, ends);
            }
        }
    }

    /// Whether `pegs` fills more than `moves` disjoint corners, edge pairs and inner 2×2 blocks.
    /// Each needs a move that starts in it, if the game is to end with one peg that is in no corner.
    fn needs_more(&self, pegs: u128, moves: usize) -> bool {
        let (mut unused, mut on_rim) = (pegs, 0);
        for &region in &self.rim {
            if unused & region == region {
                unused ^= region;
                on_rim += 1;
            }
        }
        let mut choices = Vec::new();
        for blocks in &self.blocks {
            if blocks.iter().any(|block| block & !pegs == 0) {
                choices.push(&blocks[..]);
            }
        }
        on_rim > moves || can_choose(&choices, moves + 1 - on_rim, !pegs)
    }

    /// Whether `most` moves lead from one vacancy to one survivor.
    fn solvable(&self, vacancy: (i32, i32), finish: (i32, i32), most: usize) -> bool {
        let bit = |(row, column): (i32, i32)| 1 << (row * self.side + column);
        let full = (1 << (self.side * self.side)) - 1;
        let mut level = FxHashSet::from_iter([full ^ bit(vacancy)]);
        for left in (0..most).rev() {
            let mut ends = FxHashSet::default();
            for &pegs in &level {
                (0..self.jumps.len()).for_each(|from| self.moves(pegs, from, &mut ends));
            }
            if ends.contains(&bit(finish)) {
                return true;
            }
            ends.retain(|&pegs| !self.needs_more(pegs, left));
            level = ends;
        }
        false
    }
}

/// Whether `wanted` disjoint blocks, at most one from each of `choices`, keep clear of `used`.
fn can_choose(choices: &[&[u128]], wanted: usize, used: u128) -> bool {
    let [first, rest @ ..] = choices else { return wanted == 0 };
    if wanted == 0 || wanted > choices.len() {
        return wanted == 0;
    }
    first.iter().any(|&block| block & used == 0 && can_choose(rest, wanted - 1, used | block))
        || can_choose(rest, wanted, used)
}

/// A shortest game by the engine, on the square of this `side`.
fn shortest_game(side: i32, vacancy: (i32, i32), finish: (i32, i32)) -> Solution {
    let board = Arc::new(Board::preset(&format!("square-{side}")).unwrap());
    let [from, to] = [vacancy, finish].map(|(row, column)| (row * side + column) as usize);
    let best = optimize(&single_vacancy(&board, from, to), Objective::Moves, &budget());
    assert!(best.is_proved());
    best.verdict.solution().unwrap().clone()
}

#[test]
fn the_plain_search_agrees_with_the_engine_on_a_small_square() {
    let fewest = shortest_game(4, (0, 1), (0, 2)).moves();
    let within = |most| Square::new(4).solvable((0, 1), (0, 2), most);
    assert!(within(fewest) && !within(fewest - 1));
}

#[test]
fn the_plain_bound_lets_a_shortest_game_through() {
    let game = shortest_game(6, (2, 2), (2, 2));
    let mut position = game.start;
    for (made, chain) in moves(&game.jumps).enumerate() {
        assert!(!Square::new(6).needs_more(position.word(0).into(), game.moves() - made));
        position = position.after(chain);
    }
    assert!(Square::new(6).needs_more(game.start.word(0).into(), 14));
}

#[test]
fn the_central_game_needs_26_moves() {
    assert!(!Square::new(9).solvable((4, 4), (4, 4), 25));
}
