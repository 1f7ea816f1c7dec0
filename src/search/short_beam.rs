//! A beam that prefers games of few moves. It gives the search for the shortest its best so far.

use rustc_hash::FxHashSet;

use super::beam::Candidate;
use super::bits::{Bits, vectorized};
use super::compass::Compass;
use super::course::Course;
use super::merson::Merson;
use super::sieve::Sieve;
use super::space::Direction;
use super::{Budget, Stop};
use crate::rules::{Jump, Solution};

/// A game so far. Symmetry is left aside, since the moving peg would have to turn with the board.
#[derive(Clone, Copy)]
struct Node<B> {
    position: B,
    look: i32,
    moves: u32,
    /// The hole of the peg that last moved.
    mover: Option<u16>,
}

/// A beam search for one direction.
pub struct ShortBeam<'a, B> {
    /// What is searched.
    pub course: &'a Course<'a, B>,
    /// Which way.
    pub direction: Direction,
    /// How positions look.
    pub compass: Compass<B>,
    /// How many moves they still need.
    pub merson: &'a Merson<B>,
    /// What a move adds to a score, on the compass's scale.
    pub move_cost: i32,
}

impl<B: Bits> ShortBeam<'_, B> {
    /// About the most memory that it uses at this width.
    pub fn bytes(&self, width: usize) -> usize {
        let depth = self.course.first_level(Direction::Forward);
        width * (8 * depth + 6 * size_of::<Node<B>>() + 4 * self.course.space.jumps.len())
    }

    /// The shortest solution that it finds of fewer than `to_beat` moves.
    pub fn search(
        &self,
        width: usize,
        to_beat: usize,
        sieve: &Sieve<B>,
        budget: &Budget,
    ) -> Result<Option<Solution>, Stop> {
        let (course, direction, space) = (self.course, self.direction, &self.course.space);
        let (first, last) =
            (course.first_level(direction), course.first_level(direction.opposite()));
        let mut best: Option<Solution> = None;
        // By level, how each node was made; a node that is an origin has no step.
        let mut steps: Vec<Vec<Option<(u32, u16)>>> = Vec::new();
        let (mut beam, mut candidates, mut seen) =
            (Vec::<Node<B>>::new(), Vec::new(), FxHashSet::default());
        let mut images = space.images();
        for depth in 0..=first.abs_diff(last) {
            budget.check()?;
            let pegs = if direction == Direction::Forward { first - depth } else { first + depth };
            let seeds = course.seeds(direction, pegs);
            for (index, &seed) in seeds.iter().enumerate().take(Candidate::WIDEST) {
                let score =
                    self.compass.score(seed) + self.move_cost * self.merson.bound(seed) as i32;
                candidates.push(Candidate::new(score, beam.len() + index, 0));
            }
            let (mut next, mut made) = (Vec::new(), Vec::new());
            seen.clear();
            vectorized(
                #[inline(always)]
                || {
                    Candidate::choose(
                        &mut candidates,
                        width,
                        #[inline(always)]
                        |candidate| {
                            let (_, parent, jump) = candidate.parts();
                            let node = match beam.get(parent) {
                                Some(&node) => self.after(node, jump),
                                None => {
                                    let position = seeds[parent - beam.len()];
                                    Node {
                                        position,
                                        look: self.compass.score(position),
                                        moves: 0,
                                        mover: None,
                                    }
                                }
                            };
                            let mover =
                                node.mover.filter(|&mover| self.can_go_on(node.position, mover));
                            let kept = seen.insert((images.of(node.position).canonical(), mover))
                                && sieve.passes(node.position);
                            if kept {
                                next.push(Node { mover, ..node });
                                made.push(
                                    (parent < beam.len()).then_some((parent as u32, jump as u16)),
                                );
                            }
                            kept
                        },
                    );
                },
            );
            beam = next;
            steps.push(made);
            let to_beat = best.as_ref().map_or(to_beat, Solution::moves);
            if course.may_arrive(direction, pegs) {
                best = self
                    .best_arrival(&beam, &steps, budget)?
                    .filter(|found| found.moves() < to_beat)
                    .or(best);
            }
            candidates.clear();
            let (mut children, mut positions, mut bounds) = (Vec::new(), Vec::new(), Vec::new());
            vectorized(
                #[inline(always)]
                || {
                    for (batch, nodes) in beam.chunks(16).enumerate() {
                        for (parent, &node) in (batch * 16..).zip(nodes) {
                            space.each_step(
                                node.position,
                                direction,
                                #[inline(always)]
                                |jump| {
                                    let child = self.after(node, jump);
                                    children.push((child, parent, jump));
                                    positions.push(child.position);
                                },
                            );
                        }
                        bounds.resize(positions.len(), 0);
                        self.merson.bounds(&positions, &mut bounds);
                        positions.clear();
                        for ((child, parent, jump), &bound) in children.drain(..).zip(&bounds) {
                            let moves = child.moves as usize + bound as usize;
                            // The bound may count the move that is under way.
                            if moves <= to_beat {
                                candidates.push(Candidate::new(
                                    child.look + self.move_cost * moves as i32,
                                    parent,
                                    jump,
                                ));
                            }
                        }
                    }
                },
            );
            budget.report(|progress| progress.positions += beam.len() as u64);
        }
        Ok(best)
    }

    #[inline(always)]
    fn after(&self, node: Node<B>, jump: usize) -> Node<B> {
        let (leaves, lands) = self.direction.ends(self.course.space.jumps[jump]);
        Node {
            position: node.position ^ self.course.space.toggles[jump],
            look: node.look + self.compass.change(node.position, jump),
            moves: node.moves + u32::from(node.mover != Some(leaves as u16)),
            mover: Some(lands as u16),
        }
    }

    #[inline(always)]
    fn can_go_on(&self, position: B, mover: u16) -> bool {
        let (space, mut can) = (&self.course.space, false);
        space.each_step(
            position,
            self.direction,
            #[inline(always)]
            |jump| {
                can |= self.direction.ends(space.jumps[jump]).0 == usize::from(mover);
            },
        );
        can
    }

    /// The game of the node with the fewest moves that has reached the other end.
    fn best_arrival(
        &self,
        beam: &[Node<B>],
        steps: &[Vec<Option<(u32, u16)>>],
        budget: &Budget,
    ) -> Result<Option<Solution>, Stop> {
        let space = &self.course.space;
        let arrivals = self.course.arrivals(
            &space.canonical_set(beam.iter().map(|node| node.position)),
            self.direction,
            budget,
        )?;
        let mut images = space.images();
        let arrived = beam.iter().enumerate().filter(|(_, node)| {
            arrivals.binary_search(&images.of(node.position).canonical()).is_ok()
        });
        let Some((mut index, node)) = arrived.min_by_key(|(_, node)| node.moves) else {
            return Ok(None);
        };
        let (mut origin, mut jumps) = (node.position, Vec::<Jump>::new());
        for level in steps.iter().rev() {
            let Some((parent, jump)) = level[index] else { break };
            index = parent as usize;
            origin = origin ^ space.toggles[usize::from(jump)];
            jumps.push(space.jumps[usize::from(jump)]);
        }
        if self.direction == Direction::Backward {
            return self.course.close(node.position, jumps, budget).map(Some);
        }
        jumps.reverse();
        self.course.close(origin, jumps, budget).map(Some)
    }
}
