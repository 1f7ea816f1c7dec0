//! The complete search for a solution of at most so many moves: move by move from both ends,
//! dropping what Merson regions show to need too many. After Barker and Korf (2012).

use super::bits::{Bits, vectorized};
use super::chains::Chains;
use super::course::Course;
use super::merson::Merson;
use super::sieve::Sieve;
use super::sorted::{self, Sink, gather};
use super::space::Direction::{self, Backward, Forward};
use super::{Budget, Stop};
use crate::rules::{Jump, Solution};

/// Searches one course under any limit on moves. What its sieves learn serves every limit.
pub struct Bounded<'a, B> {
    course: &'a Course<'a, B>,
    merson: &'a [Merson<B>; 2],
    chains: [Chains<'a, B>; 2],
    /// What it has learned.
    pub sieves: [Sieve<'a, B>; 2],
    /// A search that was paused.
    paused: Option<(Rings<B>, [f64; 2])>,
    /// The positions that its searches have kept.
    pub positions: u64,
}

/// For each direction, the positions that are first reached by 0, 1, 2 … moves.
type Rings<B> = [Vec<Vec<B>>; 2];

fn bytes<B>(rings: &Rings<B>) -> usize {
    rings.iter().flatten().map(|ring| sorted::bytes(ring)).sum()
}

/// What a search says of a limit on moves.
pub enum Bound {
    /// This solution keeps to it.
    Met(Solution),
    /// None does.
    Raised,
    /// Its next step is larger than it was allowed.
    Paused,
}

impl<'a, B: Bits> Bounded<'a, B> {
    /// A search of `course`, which must have whole closings.
    pub fn new(course: &'a Course<'a, B>, merson: &'a [Merson<B>; 2]) -> Self {
        let chains = Direction::BOTH.map(|direction| Chains::new(&course.space, direction));
        Self { course, merson, chains, sieves: course.sieves(), paused: None, positions: 0 }
    }

    /// The memory that it holds while paused.
    pub fn bytes(&self) -> usize {
        self.paused.as_ref().map_or(0, |(rings, _)| bytes(rings))
    }

    /// Looks for a solution of at most `most` moves, pausing before a step that would try more
    /// than `allowance` moves. After a pause it must be called with the same `most`.
    pub fn search(&mut self, most: usize, budget: &Budget, allowance: u64) -> Result<Bound, Stop> {
        let course = self.course;
        let closing = usize::from(!course.closing.is_free());
        let Some(free) = most.checked_sub(closing) else { return Ok(Bound::Raised) };
        let seeds = |direction| {
            let mut seeds: Vec<B> = course.all_seeds(direction).collect();
            seeds.sort_unstable();
            vec![seeds]
        };
        // `effort` is the moves that a position of each side had, at its last step.
        let (mut rings, mut effort) =
            self.paused.take().unwrap_or_else(|| (Direction::BOTH.map(seeds), [1.0; 2]));
        for made in rings[0].len() + rings[1].len() - 2..=free {
            budget.stage("searching move by move", made, free);
            let budget = &budget.holding(bytes(&rings));
            let [front, back] = rings.each_ref().map(|rings| &rings[rings.len() - 1][..]);
            if let Some(meeting) = self.meeting(front, back, budget)? {
                return self.through(meeting, &rings, budget).map(Bound::Met);
            }
            if made == free || front.is_empty() || course.two_way && back.is_empty() {
                break;
            }
            let backward =
                course.two_way && back.len() as f64 * effort[1] < front.len() as f64 * effort[0];
            let (direction, parents, other) =
                if backward { (Backward, back, front) } else { (Forward, front, back) };
            if parents.len() as f64 * effort[direction as usize] > allowance as f64 {
                self.paused = Some((rings, effort));
                return Ok(Bound::Paused);
            }
            let own = &rings[direction as usize];
            // The forward bound counts the closing move; the backward one starts before it.
            let left = if backward { free } else { most } - own.len();
            let last = made + 1 == free && course.two_way;
            let (mut ring, landings) =
                self.expand(parents, direction, left, last.then_some(other), budget)?;
            effort[direction as usize] = landings as f64 / parents.len() as f64;
            own.iter().for_each(|earlier| sorted::keep(&mut ring, earlier, false));
            self.sieves[direction as usize].sift(
                &mut ring,
                4 * (free - made - 1).min(3),
                budget,
            )?;
            self.positions += ring.len() as u64;
            if std::env::var("TRACE").is_ok() {
                eprintln!(
                    "most {most} {direction:?} {} -> {} landings {landings}",
                    own.len(),
                    ring.len()
                );
            }
            rings[direction as usize].push(ring);
        }
        Ok(Bound::Raised)
    }

    fn meeting(&self, front: &[B], back: &[B], budget: &Budget) -> Result<Option<B>, Stop> {
        if self.course.two_way {
            return Ok(sorted::common(front, back).first().copied());
        }
        for positions in front.chunks(4096) {
            budget.check()?;
            for &position in positions {
                if self.course.closes(position, budget)? {
                    return Ok(Some(position));
                }
            }
        }
        Ok(None)
    }

    /// The positions one move from `parents` that may need no more than `left` further moves, and
    /// how many moves were tried. With `only`, a sorted set, it keeps little but members of that.
    fn expand(
        &self,
        parents: &[B],
        direction: Direction,
        left: usize,
        only: Option<&[B]>,
        budget: &Budget,
    ) -> Result<(Vec<B>, u64), Stop> {
        let side = direction as usize;
        let (chains, merson, sieve) = (&self.chains[side], &self.merson[side], &self.sieves[side]);
        let far_end = self.course.first_level(direction.opposite());
        let filter = only.map(|members| Filter::new(members, budget)).transpose()?;
        let budget =
            &budget.holding(filter.as_ref().map_or(0, |filter| sorted::bytes(&filter.bits)));
        let landings = std::sync::atomic::AtomicU64::new(0);
        let produce = |parents: &[B], sink: &mut Sink<B>| {
            let mut walk = chains.walk();
            let (mut landed, mut state) = (0_u64, Ok(()));
            vectorized(
                #[inline(always)]
                || {
                    for &parent in parents {
                        let room = parent.pegs().abs_diff(far_end);
                        chains.each_move(
                            &mut walk,
                            parent,
                            #[inline(always)]
                            |images, jumps| {
                                landed += 1;
                                // One position of a large board can have more moves than any budget allows.
                                if landed.is_multiple_of(1 << 14) {
                                    state = budget.check().and_then(|()| {
                                        budget.afford(4 * budget.threads() * sink.bytes())
                                    });
                                }
                                let position = images.all()[0];
                                if jumps.len() > room || state.is_err() {
                                    return false;
                                }
                                match &filter {
                                    Some(filter) => {
                                        let child = images.canonical();
                                        if filter.may_hold(child) {
                                            sink.push(child);
                                        }
                                    }
                                    None if !sieve.passes(position) => return false,
                                    None if merson.bound(position) <= left => {
                                        sink.push(images.canonical())
                                    }
                                    None => {}
                                }
                                true
                            },
                        );
                    }
                },
            );
            landings.fetch_add(landed, std::sync::atomic::Ordering::Relaxed);
            budget.report(|progress| progress.positions += parents.len() as u64);
            state
        };
        let ring = gather(parents, self.course.space.jumps.len() / 2, budget, produce)?;
        Ok((ring, landings.into_inner()))
    }

    /// The game through a position in the last ring of each side.
    fn through(&self, meeting: B, rings: &Rings<B>, budget: &Budget) -> Result<Solution, Stop> {
        let space = &self.course.space;
        let (mut ends, mut halves): (_, [Vec<Jump>; 2]) = ([meeting; 2], Default::default());
        for side in 0..2 {
            let chains = &self.chains[1 - side];
            for earlier in rings[side].iter().rev().skip(1) {
                let (mut found, mut state) = (None, Ok(()));
                chains.each_move(&mut chains.walk(), ends[side], |images, jumps| {
                    if found.is_none() && earlier.binary_search(&images.canonical()).is_ok() {
                        found = Some((images.all()[0], jumps.to_vec()));
                    }
                    state = state.and_then(|()| budget.check());
                    found.is_none() && state.is_ok()
                });
                let Some((position, jumps)) = found else {
                    return Err(
                        state.expect_err("a position in a ring has a parent in the one before")
                    );
                };
                ends[side] = position;
                halves[side].extend(jumps.into_iter().map(|jump| space.jumps[jump]));
            }
        }
        halves[0].reverse();
        self.course.close(ends[0], halves.concat(), budget)
    }
}

/// Tells most positions that are not in a set from those that are, in one memory access.
struct Filter {
    bits: Vec<u64>,
}

impl Filter {
    fn new<B: Bits>(members: &[B], budget: &Budget) -> Result<Self, Stop> {
        let words = (members.len() / 4).max(2).next_power_of_two();
        budget.afford(words * 8)?;
        let mut filter = Self { bits: vec![0; words] };
        for &member in members {
            let (word, bits) = filter.place(member);
            filter.bits[word] |= bits;
        }
        Ok(filter)
    }

    #[inline(always)]
    fn place<B: Bits>(&self, position: B) -> (usize, u64) {
        let hash = position.scatter();
        (
            (hash >> (64 - self.bits.len().trailing_zeros())) as usize,
            1 << (hash >> 26 & 63) | 1 << (hash >> 32 & 63),
        )
    }

    #[inline(always)]
    fn may_hold<B: Bits>(&self, position: B) -> bool {
        let (word, bits) = self.place(position);
        self.bits[word] & bits == bits
    }
}
