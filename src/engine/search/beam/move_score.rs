//! How many moves a position looks to need: its pegs, plus a weighted sum of terms that any board has.

use super::heuristic::{neighbours, steps_from};
use crate::rules::{Board, Jump, Position};
use crate::search::model::bits::{Bits, byte_table};
use crate::search::model::compiled::Compiled;
use crate::search::model::tables::Direction;

/// Terms of one peg: the neighbours that its hole lacks, whether it cannot be jumped, whether it can
/// hop to such a corner, whether it can hop to the far end, and its steps from each end.
const SINGLES: usize = 6;
/// Terms of two pegs: neighbours, the ends of a line, and others with a neighbour in common.
const PAIRS: usize = 3;
/// Terms of the whole: Merson regions that still need a move, and pegs with no peg beside them.
const WHOLES: usize = 2;
const TERMS: usize = SINGLES + PAIRS + WHOLES;

/// What a peg adds to a score. Scores are whole numbers, so that every machine ranks alike.
const PEG: f32 = 256.0;

/// Each term's weight, in pegs.
pub type TermWeights = [f32; TERMS];

/// Where tuning starts: the signs and rough sizes that it reached on squares and triangles alike.
pub const FIRST_GUESS: TermWeights = [0.8, 0.5, 0.6, 0.3, 0.3, 0.3, -0.7, 0.0, -0.4, 2.0, 0.7];

/// The terms for one direction. Backwards they look at the complement.
pub struct ScoreTerms<B> {
    lens: B,
    full: B,
    forward: bool,
    jumps: Vec<Jump>,
    singles: Vec<[f32; SINGLES]>,
    partners: Vec<[B; PAIRS]>,
    /// A pair's share of a peg's partners, so that weights mean the same on every grid.
    shares: [f32; PAIRS],
    /// By jump: the partners of its three holes, leaving aside those holes.
    around: Vec<[[B; PAIRS]; 3]>,
    neighbours: Union<B>,
    /// Sets of regions, a bit for each: those that each hole is in, all, and those apart from each.
    regions_of: Union<B>,
    regions: B,
    apart: Vec<B>,
    /// The holes of each set of regions.
    holes_of: Union<B>,
}

impl<B: Bits> ScoreTerms<B> {
    /// The terms, with as many of the Merson `regions` as a position has bits.
    pub fn new(compiled: &Compiled<B>, direction: Direction, regions: &[B]) -> Self {
        let (board, tables) = (compiled.task.board(), &compiled.tables);
        let (lens, near) = (tables.lens(direction), neighbours(board));
        let hops: Vec<Position> =
            board.holes().map(|at| board.jumps_from(at).iter().map(|it| it.to).collect()).collect();
        let partners: Vec<[B; PAIRS]> = (board.holes())
            .map(|hole| {
                let second = near[hole].pegs().fold(Position::EMPTY, |all, next| all | near[next]);
                let aslant = second.without(near[hole] | hops[hole] | Position::lone(hole));
                [near[hole], hops[hole].without(near[hole]), aslant].map(B::pack)
            })
            .collect();
        let share = |pair: usize| {
            2.0 / partners.iter().map(|all| all[pair].pegs()).max().unwrap_or(0).max(1) as f32
        };
        let around = tables.jumps.iter().zip(&tables.toggles).map(|(jump, &toggle)| {
            let holes = [jump.from, jump.over, jump.to];
            holes.map(|hole| partners[hole].map(|all| all & (toggle ^ tables.full)))
        });
        let regions = &regions[..regions.len().min(64 * B::WORDS)];
        let those = |test: &dyn Fn(B) -> bool| {
            B::pack((0..regions.len()).filter(|&index| test(regions[index])).collect())
        };
        let regions_of = |hole| those(&|region| region.covers(B::pack(Position::lone(hole))));
        Self {
            lens,
            full: tables.full,
            forward: direction == Direction::Forward,
            jumps: tables.jumps.clone(),
            singles: singles(board, &compiled.origins, direction, &near, &hops),
            shares: std::array::from_fn(share),
            around: around.collect(),
            neighbours: Union::new(tables.holes, |hole| partners[hole][0]),
            regions_of: Union::new(tables.holes, regions_of),
            holes_of: Union::new(regions.len(), |index| regions[index]),
            regions: those(&|_| true),
            apart: regions.iter().map(|&one| those(&|other| one & other == B::default())).collect(),
            partners,
        }
    }

    /// About the memory that the terms for these take.
    pub fn size(holes: usize, jumps: usize) -> usize {
        (256 * (2 * holes.div_ceil(8) + 8 * B::WORDS) + 4 * holes + 4 * PAIRS * jumps)
            * size_of::<B>()
    }

    /// The pegs of `position` that lie in a full region.
    #[inline(always)]
    pub fn in_full_regions(&self, position: B) -> B {
        self.holes_of.of(self.regions ^ self.regions_of.of(position ^ self.full))
    }

    /// The score with these weights.
    pub fn weighted(&self, weights: &TermWeights) -> Score<'_, B> {
        let whole = |pegs: f32| (pegs * PEG) as i32;
        let single = |terms: &[f32; SINGLES]| {
            whole(terms.iter().zip(weights).fold(1.0, |sum, (term, weight)| sum + term * weight))
        };
        let mut score = Score {
            terms: self,
            singles: self.singles.iter().map(single).collect(),
            pairs: std::array::from_fn(|pair| whole(weights[SINGLES + pair] * self.shares[pair])),
            alone: Vec::new(),
            wholes: std::array::from_fn(|term| whole(weights[SINGLES + PAIRS + term])),
        };
        let alone = |&Jump { from, over, to }: &Jump| {
            score.singles[to] - score.singles[from] - score.singles[over] - score.pairs[0]
        };
        score.alone = self.jumps.iter().map(alone).collect();
        score
    }
}

/// Each hole's terms for a peg in it.
fn singles(
    board: &Board,
    origins: &[Vec<Position>; 2],
    direction: Direction,
    near: &[Position],
    hops: &[Position],
) -> Vec<[f32; SINGLES]> {
    let any = |holes: &mut dyn Iterator<Item = Position>| holes.fold(Position::EMPTY, |a, b| a | b);
    let vacancies = any(&mut origins[0].iter().map(|&start| board.complement(start)));
    let finishes = any(&mut origins[1].iter().copied());
    let [from, to] = match direction {
        Direction::Forward => [vacancies, finishes],
        Direction::Backward => [finishes, vacancies],
    };
    let corners = board.full().without(board.jumps().iter().map(|jump| jump.over).collect());
    let hopping = [corners, finishes].map(|holes| (holes, steps_from(holes, hops)));
    let steps = [from, to].map(|holes| steps_from(holes, near));
    let most = |counts: &mut dyn Iterator<Item = usize>| counts.max().unwrap_or(0).max(1) as f32;
    let farthest = steps.each_ref().map(|steps| most(&mut steps.iter().copied()));
    let crowded = most(&mut near.iter().map(Position::count));
    let terms = |hole: usize| {
        let can_hop = hopping.each_ref().map(|(holes, hops)| holes.has(hole) || hops[hole] > 0);
        [
            2.0 * (1.0 - near[hole].count() as f32 / crowded),
            f32::from(corners.has(hole)),
            f32::from(can_hop[0]) / 2.0,
            f32::from(can_hop[1]) / 2.0,
            steps[0][hole] as f32 / farthest[0],
            steps[1][hole] as f32 / farthest[1],
        ]
    };
    board.holes().map(terms).collect()
}

/// Scores positions; lower is better. A score is its local part and its global part together.
pub struct Score<'a, B> {
    terms: &'a ScoreTerms<B>,
    singles: Vec<i32>,
    pairs: [i32; PAIRS],
    /// By jump: the part of its change that no other peg affects.
    alone: Vec<i32>,
    wholes: [i32; WHOLES],
}

impl<B: Bits> Score<'_, B> {
    #[inline(always)]
    fn paired(&self, seen: B, partners: &[B; PAIRS]) -> i32 {
        let mut sum = 0;
        for (&partners, weight) in partners.iter().zip(self.pairs) {
            sum += weight * (seen & partners).pegs() as i32;
        }
        sum
    }

    /// The part from single pegs and pairs, which [`Self::change`] follows cheaply.
    #[inline(always)]
    pub fn local(&self, position: B) -> i32 {
        let (seen, mut twice) = (position ^ self.terms.lens, 0);
        seen.each_peg(
            #[inline(always)]
            |hole| twice += 2 * self.singles[hole] + self.paired(seen, &self.terms.partners[hole]),
        );
        twice / 2
    }

    /// What the step by `jump` that led to `position` added to the local part.
    #[inline(always)]
    pub fn change(&self, position: B, jump: usize) -> i32 {
        let (seen, [from, over, to]) = (position ^ self.terms.lens, &self.terms.around[jump]);
        self.alone[jump] + self.paired(seen, to) - self.paired(seen, from) - self.paired(seen, over)
    }

    /// How many Merson regions that share no hole still need a move each.
    #[inline(always)]
    pub fn regions(&self, position: B) -> usize {
        let terms = self.terms;
        let opened = terms.regions_of.of(position ^ terms.full);
        let mut left = if terms.forward { terms.regions ^ opened } else { opened };
        let mut chosen = 0;
        for word in 0..B::WORDS {
            while left.word(word) != 0 {
                let bit = left.word(word).trailing_zeros();
                left = left & terms.apart[64 * word + bit as usize];
                chosen += 1;
            }
        }
        chosen
    }

    /// The part from lone pegs, and from so many [`Self::regions`].
    #[inline(always)]
    pub fn global(&self, position: B, regions: usize) -> i32 {
        let seen = position ^ self.terms.lens;
        let lone = seen ^ (seen & self.terms.neighbours.of(seen));
        regions as i32 * self.wholes[0] + lone.pegs() as i32 * self.wholes[1]
    }

    /// What a good move takes off the global part: a few regions, and a few lone pegs.
    pub fn hope(&self) -> i32 {
        4 * self.wholes.iter().map(|weight| weight.abs()).sum::<i32>()
    }
}

/// A set for each hole, tabled so that the union over a position's pegs takes a step for each byte.
struct Union<B>(Vec<[B; 256]>);

impl<B: Bits> Union<B> {
    fn new(holes: usize, set: impl Fn(usize) -> B) -> Self {
        let sets: Vec<B> = (0..holes).map(set).collect();
        let table = |sets: &[B]| {
            byte_table(B::default(), |all, bit| all | sets.get(bit).copied().unwrap_or_default())
        };
        Self(sets.chunks(8).map(table).collect())
    }

    #[inline(always)]
    fn of(&self, position: B) -> B {
        let mut union = B::default();
        for (byte, table) in self.0.iter().enumerate().take(8 * B::WORDS) {
            union = union | table[position.byte(byte)];
        }
        union
    }
}
