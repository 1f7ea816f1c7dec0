//! A beam whose levels are whole moves. It gives the search for the shortest its best so far.

use std::cmp::Ordering;

use rustc_hash::FxHashMap;

use super::move_score::{Score, ScoreTerms, TermWeights};
use crate::rules::Solution;
use crate::search::model::bits::{Bits, vectorized};
use crate::search::model::chains::Chains;
use crate::search::model::compiled::Compiled;
use crate::search::model::tables::Direction;
use crate::search::prune::pagoda_cuts::PagodaCuts;
use crate::search::{Budget, Charged, Stop};

/// A level is made in this many waves of parents, each pruned by the waves before it. So the
/// result does not depend on the threads.
const WAVES: usize = 32;
/// The parents that one thread takes at a time.
const CHUNK: usize = 32;
/// The most parents in a wave, whose children are all held at once.
const LARGEST_WAVE: usize = 1024;
/// The moves tried for each place in a level, by direction. The few parents that have more forwards
/// are those with long sweeps, but on an open board a peg can unjump almost for ever.
const MOVES: [usize; 2] = [4096, 256];
/// The moves that take as long as setting up the beams of a round.
pub const ROUND_WORK: u64 = 10_000;

/// A canonical position, and the index of its parent in the level before.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct MoveNode<B> {
    score: i32,
    pub position: B,
    parent: u32,
}

impl<B: Copy> MoveNode<B> {
    /// Its parent's position, given the level before.
    pub fn parent_in(&self, level: &[Self]) -> B {
        level[self.parent as usize].position
    }
}

/// Canonical positions from which the way to the far end is known: how many moves, and the next.
pub type KnownWays<B> = FxHashMap<B, (usize, B)>;

/// What one beam is asked to search.
pub struct BeamRequest<'a, B> {
    /// The weights at the near end and at the far one. In between they are mixed.
    pub weights: &'a [TermWeights; 2],
    /// The positions that are kept after each move.
    pub width: usize,
    /// The canonical positions to begin with.
    pub origins: &'a [B],
    /// The most moves that are of interest.
    pub most: usize,
    /// The positions at which a game can stop, since the rest of it is known.
    pub known: &'a [&'a KnownWays<B>],
    /// The pagodas that rule positions out.
    pub cuts: &'a PagodaCuts<'a, B>,
}

impl<B: Bits> BeamRequest<'_, B> {
    #[inline(always)]
    fn way(&self, position: B) -> Option<(usize, B)> {
        self.known.iter().filter_map(|known| known.get(&position).copied()).min()
    }
}

/// What a beam found.
pub struct BeamRun<B> {
    /// The positions kept after each number of moves, best first.
    pub levels: Vec<Vec<MoveNode<B>>>,
    /// The positions of its shortest game, from an origin to the far end.
    pub game: Option<Vec<B>>,
    /// That game's moves, or a guess where there is none, with a fraction for how narrowly.
    pub cost: f32,
    /// The moves that it tried.
    pub tried: usize,
}

/// A way to the far end: its moves in all, those of them that were known, and the node where they begin.
type Arrival<B> = (usize, usize, MoveNode<B>);

/// What the moves from some parents led to.
struct Expansion<B> {
    children: Vec<(MoveNode<B>, u64)>,
    arrivals: Vec<Arrival<B>>,
    tried: usize,
}

/// The level that a beam is making.
struct NextLevel<'a, B> {
    request: &'a BeamRequest<'a, B>,
    score: Score<'a, B>,
    moves: usize,
    /// The moves to try from each parent.
    allowance: usize,
    /// A score that `width` children have already beaten.
    worst: i32,
    /// Hashes of positions that were met before. It forgets some, which costs only their places.
    seen: &'a mut [u64],
}

/// The beam for one direction.
pub struct MoveBeam<'a, B> {
    compiled: &'a Compiled<'a, B>,
    direction: Direction,
    chains: Chains<'a, B>,
    terms: ScoreTerms<B>,
    /// The regions that need no move of the beam. A restricted last move opens one, and so does a
    /// choice of starts.
    excused: usize,
}

impl<'a, B: Bits> MoveBeam<'a, B> {
    /// A beam that counts these Merson `regions`.
    pub fn new(compiled: &'a Compiled<'a, B>, direction: Direction, regions: &[B]) -> Self {
        let chains = Chains::new(&compiled.tables, direction);
        let has_choice = direction == Direction::Backward && compiled.task.starts.len() > 1;
        let excused = usize::from(has_choice) + usize::from(!compiled.last_move.is_free());
        Self {
            compiled,
            direction,
            chains,
            excused,
            terms: ScoreTerms::new(compiled, direction, regions),
        }
    }

    /// The `wanted` width, or the most that memory allows for `at_once` beams of so many `moves`.
    pub fn affordable(
        wanted: f32,
        at_once: usize,
        moves: usize,
        budget: &Budget,
    ) -> Result<usize, Stop> {
        let nodes = budget.memory() / at_once / size_of::<MoveNode<B>>();
        // Each place of the width has a node in every level. Each parent in a wave has its children.
        let (for_place, for_parent) = (moves + moves / 4 + 8, 2 * MOVES[0]);
        let with_growing_waves = nodes / (for_place + for_parent / WAVES);
        let with_largest_waves = nodes.saturating_sub(LARGEST_WAVE * for_parent) / for_place;
        match with_growing_waves.max(with_largest_waves).min(wanted as usize) {
            0 => Err(Stop::Memory),
            width => Ok(width),
        }
    }

    /// The positions of the far end, from each of which no move is needed.
    pub fn far_end(&self, budget: &Budget) -> Result<Charged<KnownWays<B>>, Stop> {
        let ends = self.compiled.all_seeds(self.direction.opposite());
        Charged::adopt(ends.map(|end| (end, (0, end))).collect(), budget)
    }

    /// The jumps between a position and the far end.
    #[inline(always)]
    fn room(&self, position: B, far_end: usize) -> usize {
        match self.direction {
            Direction::Forward => position.pegs().saturating_sub(far_end),
            Direction::Backward => far_end.saturating_sub(position.pegs()),
        }
    }

    /// Plays from the origins until it can find no shorter game.
    pub fn search(&self, request: &BeamRequest<B>, budget: &Budget) -> Result<BeamRun<B>, Stop> {
        let BeamRequest { weights: [near, far], width, origins, .. } = *request;
        let [near_end, far_end] =
            [self.direction, self.direction.opposite()].map(|end| self.compiled.first_level(end));
        let origin = |&position| MoveNode { score: 0, position, parent: 0 };
        // Of very many origins a narrow beam tries only some.
        let some = origins.iter().step_by(origins.len().div_ceil(4 * width).max(1));
        let mut levels = vec![some.map(origin).collect::<Vec<_>>()];
        let mut seen = vec![0; (4 * width).next_power_of_two()];
        let (mut best, mut ways, mut guess, mut tried) = (None::<Arrival<B>>, 0, 1000.0_f32, 0);
        while levels.len() <= best.map_or(request.most, |(moves, ..)| moves.min(request.most)) {
            let (moves, parents) = (levels.len(), &levels[levels.len() - 1]);
            let Some(first) = parents.first() else { break };
            let left = self.room(first.position, far_end) as f32;
            let left = left / near_end.abs_diff(far_end).max(1) as f32;
            let weights = std::array::from_fn(|term| near[term] * left + far[term] * (1.0 - left));
            let mut level = NextLevel {
                request,
                score: self.terms.weighted(&weights),
                moves,
                allowance: MOVES[self.direction as usize] * width / parents.len().min(width),
                worst: i32::MAX,
                seen: &mut seen,
            };
            let mut next = Vec::new();
            let wave = (parents.len() / WAVES).clamp(4, LARGEST_WAVE);
            for first in (0..parents.len()).step_by(wave) {
                let last = (first + wave).min(parents.len());
                let chunks = (first..last).step_by(CHUNK).map(|at| at..(at + CHUNK).min(last));
                for expansion in
                    budget.map(chunks, |at| self.expand(&level, parents, at, budget))?
                {
                    tried += expansion.tried;
                    for arrival in expansion.arrivals {
                        match best.map(|(moves, ..)| arrival.0.cmp(&moves)) {
                            None | Some(Ordering::Less) => ways = 1,
                            Some(Ordering::Equal) => ways += 1,
                            Some(Ordering::Greater) => {}
                        }
                        best = best.into_iter().chain([arrival]).min();
                    }
                    level.admit(expansion.children, &mut next);
                }
            }
            next.sort_unstable();
            next.truncate(width);
            next.shrink_to_fit();
            budget.report(|progress| progress.positions += parents.len() as u64);
            let closest = next.iter().map(|node| self.room(node.position, far_end)).min();
            if let Some(room) = closest {
                guess = guess.min((moves + 3 + room * (1 + self.direction as usize)) as f32);
            }
            levels.push(next);
        }
        let game =
            best.filter(|(moves, ..)| *moves <= request.most).map(|(all, known, mut node)| {
                let mut game = vec![node.position];
                for level in levels[..all - known].iter().rev() {
                    node = level[node.parent as usize];
                    game.push(node.position);
                }
                game.reverse();
                while let Some((1.., next)) = request.way(game[game.len() - 1]) {
                    game.push(next);
                }
                game
            });
        let cost =
            best.map_or(guess, |(moves, ..)| moves as f32 + 1.0 / (1.0 + ways as f32).sqrt());
        Ok(BeamRun { levels, game, cost, tried })
    }

    /// The solution whose moves lead through images of the positions of `game`, from the start on.
    pub fn solution_through(&self, game: &[B], budget: &Budget) -> Result<Solution, Stop> {
        let tables = &self.compiled.tables;
        let chains = Chains::new(tables, Direction::Forward);
        let (mut position, mut jumps) = (game[0], Vec::new());
        for &next in &game[1..] {
            let chain = chains.between(position, next, budget)?;
            for jump in chain.expect("each position of a game is a move from the one before") {
                position = position ^ tables.toggles[jump];
                jumps.push(tables.jumps[jump]);
            }
        }
        self.compiled.close(game[0], jumps, budget)
    }

    /// The children of the `parents` at these places that may earn a place in `level`.
    fn expand(
        &self,
        level: &NextLevel<B>,
        parents: &[MoveNode<B>],
        places: std::ops::Range<usize>,
        budget: &Budget,
    ) -> Result<Expansion<B>, Stop> {
        let NextLevel { request, score, worst, moves, .. } = level;
        let (compiled, far_end) =
            (self.compiled, self.compiled.first_level(self.direction.opposite()));
        let mut expansion = Expansion { children: Vec::new(), arrivals: Vec::new(), tried: 0 };
        let (mut walk, mut state) = (self.chains.walk(), Ok(()));
        // A position with more regions to open than moves to make cannot end in time.
        let most_regions = request.most + self.excused - moves;
        let mut locals = vec![0; compiled.tables.holes + 1];
        // Only the nearest ends are sure to be looked for; others, among the children that score well.
        let closing =
            (0..=compiled.tables.holes).map(|pegs| compiled.may_arrive(self.direction, pegs));
        let closing: Vec<bool> = closing.collect();
        vectorized(
            #[inline(always)]
            || {
                for place in places {
                    let parent = parents[place].position;
                    let (room, last) =
                        (self.room(parent, far_end), expansion.tried + level.allowance);
                    let regions = score.regions(parent);
                    let hopeless = worst
                        .saturating_add(score.hope())
                        .saturating_sub(score.global(parent, regions));
                    let must_open = regions > most_regions && self.direction == Direction::Forward;
                    locals[0] = score.local(parent);
                    // Only the first jump of a move can open a region, and only from inside it.
                    let movers =
                        if must_open { self.terms.in_full_regions(parent) } else { parent };
                    self.chains.each_chosen_move(
                        &mut walk,
                        parent,
                        #[inline(always)]
                        |jump| {
                            !must_open
                                || (movers.has(compiled.tables.jumps[jump].from)
                                    && score
                                        .regions(parent & (parent ^ compiled.tables.toggles[jump]))
                                        <= most_regions)
                        },
                        #[inline(always)]
                        |images, jumps| {
                            let (length, here) = (jumps.len(), images.all()[0]);
                            if length > room || state.is_err() {
                                return false;
                            }
                            state = budget.tick(expansion.tried);
                            expansion.tried += 1;
                            let local = locals[length - 1] + score.change(here, jumps[length - 1]);
                            locals[length] = local;
                            let may_arrive = closing[here.pegs()];
                            if local < hopeless || may_arrive {
                                let position = images.canonical();
                                let regions = score.regions(position);
                                let score = if regions > most_regions {
                                    i32::MAX
                                } else {
                                    local + score.global(position, regions)
                                };
                                let node = MoveNode { score, position, parent: place as u32 };
                                if may_arrive || score < *worst {
                                    let hash = position.scatter();
                                    if let Some((left, _)) = request.way(position) {
                                        expansion.arrivals.push((moves + left, left, node));
                                    } else if may_arrive && !compiled.two_way {
                                        match compiled.closes(position, budget) {
                                            Ok(true) => expansion.arrivals.push((*moves, 0, node)),
                                            other => state = other.map(drop),
                                        }
                                    }
                                    if score < *worst
                                        && level.seen[level.slot(hash)] != hash
                                        && request.cuts.passes(position)
                                    {
                                        expansion.children.push((node, hash));
                                    }
                                }
                            }
                            expansion.tried < last
                        },
                    );
                }
            },
        );
        state.map(|()| expansion)
    }
}

impl<B: Bits> NextLevel<'_, B> {
    #[inline(always)]
    fn slot(&self, hash: u64) -> usize {
        (hash >> (64 - self.seen.len().trailing_zeros())) as usize
    }

    /// Adds the new `children` to `next`, and drops its worst when it is well over the width.
    fn admit(&mut self, children: Vec<(MoveNode<B>, u64)>, next: &mut Vec<MoveNode<B>>) {
        let width = self.request.width;
        for (node, hash) in children {
            let slot = self.slot(hash);
            if node.score < self.worst && std::mem::replace(&mut self.seen[slot], hash) != hash {
                next.push(node);
                if next.len() > width + width / 2 {
                    self.worst = next.select_nth_unstable(width).1.score;
                    next.truncate(width);
                }
            }
        }
    }
}
