//! How promising a position looks: compact, and like the end that it heads for.

use super::bits::Bits;
use super::course::Course;
use super::space::Direction;
use crate::rules::{Jump, Position};

/// What one pair of neighbours, a peg and an empty hole, adds to a score.
const PERIMETER: i32 = 4;

/// What a score counts beside the perimeter, on its scale.
#[derive(Clone, Copy, Debug)]
pub struct Taste {
    /// For each hole that differs from the end.
    pub figure: f32,
    /// For each peg, by each neighbour that its hole lacks: the board's edge as part of the perimeter.
    pub edge: f32,
    /// For each peg, by its steps from the end's nearest peg.
    pub distance: f32,
}

/// Scores steps in one direction; lower is better. Backwards it looks at the complement.
pub struct Compass<B> {
    lens: B,
    /// By jump: the neighbours of its three holes, and the part of its change that no other peg affects.
    steps: Vec<([B; 3], i32)>,
    neighbours: Vec<B>,
    field: Vec<i32>,
}

impl<B: Bits> Compass<B> {
    /// A compass for `course`.
    pub fn new(course: &Course<B>, direction: Direction, taste: Taste) -> Self {
        let (board, lens) = (course.task.board(), course.space.lens(direction));
        let mut near = vec![Position::EMPTY; course.space.holes];
        for jump in board.jumps() {
            near[jump.from].set(jump.over, true);
            near[jump.over].set(jump.from, true);
        }
        let ends = &course.origins[direction.opposite() as usize];
        let mut filled = vec![0_u32; near.len()];
        ends.iter().for_each(|&end| (B::pack(end) ^ lens).each_peg(|hole| filled[hole] += 1));
        let distances = steps_from(board.holes().filter(|&hole| filled[hole] > 0).collect(), &near);
        let most = near.iter().map(Position::count).max().unwrap_or(0);
        let field = board.holes().map(|hole| {
            let share = filled[hole] as f32 / ends.len().max(1) as f32;
            let extra = taste.figure * (1.0 - 2.0 * share)
                + taste.edge * (most - near[hole].count()) as f32
                + taste.distance * distances[hole] as f32;
            extra.round() as i32 + PERIMETER * near[hole].count() as i32
        });
        let mut compass = Self {
            lens,
            steps: Vec::new(),
            field: field.collect(),
            neighbours: near.into_iter().map(B::pack).collect(),
        };
        for (&jump, &toggle) in course.space.jumps.iter().zip(&course.space.toggles) {
            let Jump { from, over, to } = jump;
            let after = B::pack(Position::lone(to));
            let around = [from, over, to]
                .map(|hole| compass.neighbours[hole] & (toggle ^ course.space.full));
            compass
                .steps
                .push((around, compass.score(after ^ lens) - compass.score(toggle ^ after ^ lens)));
        }
        compass
    }

    /// The score of a position.
    pub fn score(&self, position: B) -> i32 {
        let (seen, mut score) = (position ^ self.lens, 0);
        seen.each_peg(|hole| {
            score += self.field[hole] - PERIMETER * (seen & self.neighbours[hole]).pegs() as i32
        });
        score
    }

    /// What a step by `jump` adds to the score of `position`.
    #[inline(always)]
    pub fn change(&self, position: B, jump: usize) -> i32 {
        let ([from, over, to], alone) = self.steps[jump];
        let seen = position ^ self.lens;
        alone
            + 2 * PERIMETER
                * ((seen & from).pegs() as i32 + (seen & over).pegs() as i32
                    - (seen & to).pegs() as i32)
    }
}

/// Each hole's steps from the nearest of `holes`, or 0 where none is joined to it.
fn steps_from(holes: Position, near: &[Position]) -> Vec<usize> {
    let mut steps = vec![0; near.len()];
    let (mut seen, mut ring) = (holes, holes);
    for step in 1.. {
        ring = ring.pegs().fold(Position::EMPTY, |next, hole| next | near[hole]).without(seen);
        if ring.is_empty() {
            break;
        }
        ring.pegs().for_each(|hole| steps[hole] = step);
        seen = seen | ring;
    }
    steps
}
