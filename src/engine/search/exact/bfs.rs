//! The complete search: level by level from both ends, until they meet or one runs dry.
//!
//! It keeps one position for each set of symmetric ones, since a symmetry of the task takes every
//! solution to another.

use super::stepper::{Stepper, Wanted};
use crate::rules::Solution;
use crate::search::model::bits::Bits;
use crate::search::model::compiled::{Compiled, Side};
use crate::search::model::tables::Direction::{self, Backward, Forward};
use crate::search::prune::pagoda_cuts::PagodaCuts;
use crate::search::sets::level::Level;
use crate::search::store::Store;
use crate::search::{Activity, Budget, Stop};

/// Parents whose children a new pagoda is learned from. Not tuned.
const SAMPLE: usize = 512;

/// Where a complete search stands.
pub enum BfsStatus {
    Solved(Solution),
    /// The search has looked everywhere, and found no solution.
    Exhausted,
    /// The next step is larger than the search was allowed to take.
    Paused,
}

/// A complete search that can be paused.
pub struct Bfs<'a, B> {
    compiled: &'a Compiled<'a, B>,
    pub stepper: Stepper<'a, B>,
    /// The levels that the search has reached, forwards and backwards.
    pub sides: [Side<B>; 2],
    /// Whether the ends are the complements of the starts. Then each backward level is the
    /// complement of a forward one, and only the one where they meet is made.
    pub mirrored: bool,
    /// How many levels of each side have been checked for arrivals.
    checked: [usize; 2],
}

impl<'a, B: Bits> Bfs<'a, B> {
    pub fn new(compiled: &'a Compiled<'a, B>, budget: &Budget) -> Result<Self, Stop> {
        let [starts, ends] = &compiled.origins;
        let board = compiled.task.board();
        let mirrored = starts.len() == ends.len()
            && starts.iter().all(|&start| {
                start.count() == starts[0].count()
                    && ends.binary_search(&board.complement(start)).is_ok()
            });
        let seeds = Direction::BOTH
            .into_iter()
            .flat_map(|direction| compiled.all_seeds(direction))
            .collect();
        Ok(Self {
            compiled,
            stepper: Stepper::new(&compiled.tables, &compiled.store, seeds),
            sides: [Side::new(compiled, Forward, budget)?, Side::new(compiled, Backward, budget)?],
            mirrored,
            checked: [0; 2],
        })
    }

    /// How many positions both sides hold.
    pub fn positions(&self) -> u64 {
        self.sides.iter().flat_map(|side| &side.levels).map(|level| level.len() as u64).sum()
    }

    /// The steps that remain before the sides meet.
    pub fn gap(&self) -> usize {
        let [front, back] = &self.sides;
        // In a mirrored task the front meets its own complement when half of the board is empty.
        let floor = if self.mirrored { self.compiled.tables.holes / 2 } else { back.pegs() };
        front.pegs().saturating_sub(floor)
    }

    /// The side whose next step is cheaper.
    fn cheaper(&self) -> Direction {
        let [front, back] = &self.sides;
        let backward = self.compiled.two_way
            && !self.mirrored
            && back.frontier().len() < front.frontier().len();
        if backward { Backward } else { Forward }
    }

    /// Adds levels until the sides meet, or until the next step would be from a level of more than
    /// `allowance` positions. It does not stop at a solution.
    pub fn close_gap(
        &mut self,
        allowance: usize,
        cuts_by_side: &mut [PagodaCuts<B>; 2],
        budget: &Budget,
    ) -> Result<(), Stop> {
        while self.gap() > 0 && self.sides[self.cheaper() as usize].frontier().len() <= allowance {
            self.step(self.cheaper(), cuts_by_side, budget)?;
        }
        Ok(())
    }

    /// Adds a level to one side.
    fn step(
        &mut self,
        direction: Direction,
        cuts_by_side: &mut [PagodaCuts<B>; 2],
        budget: &Budget,
    ) -> Result<(), Stop> {
        let done = self.sides.iter().map(|side| side.levels.len() - 1).sum();
        budget.stage(Activity::SearchingPositions, done, done + self.gap());
        let cuts = &mut cuts_by_side[direction as usize];
        self.learn(direction, cuts, budget)?;
        let side = &self.sides[direction as usize];
        let level = self.stepper.step(side.frontier(), direction, Wanted::Passing(cuts), budget)?;
        let seeds = self.compiled.seeds(direction, direction.after(side.pegs()));

        let level =
            joined(&self.compiled.store, level, Level::plain(seeds.to_vec(), budget)?, budget)?;
        self.sides[direction as usize].levels.push(level);
        Ok(())
    }

    /// Lets `cuts` learn from some of the positions that the next step in `direction` will make.
    fn learn(
        &self,
        direction: Direction,
        cuts: &mut PagodaCuts<B>,
        budget: &Budget,
    ) -> Result<(), Stop> {
        let (tables, frontier) = (&self.compiled.tables, self.sides[direction as usize].frontier());
        // A position dropped now spares its descendants too. A rule of thumb: levels double.
        let work = 2 * frontier.len() * (self.gap() - 1).min(4);
        let mut children = Vec::new();
        if work > 0 && cuts.would_learn(work) {
            let mut rng = fastrand::Rng::with_seed(work as u64);
            let (mut images, mut jumps) = (tables.images(), Vec::new());
            for parent in frontier.sample(SAMPLE)? {
                jumps.clear();
                tables.each_step(parent, direction, |jump| jumps.push(jump));
                rng.shuffle(&mut jumps);
                images.of(parent);
                children.extend(jumps.iter().take(4).map(|&jump| images.after(jump)));
            }
        }
        cuts.learn(&children, work, budget)
    }

    /// The positions that both sides reach, once the gap is closed.
    pub fn meeting(&mut self, budget: &Budget) -> Result<Level<B>, Stop> {
        let [front, back] = &self.sides;
        if self.compiled.two_way && self.mirrored {
            let Some(level) = front.level(self.compiled.tables.holes - front.pegs()) else {
                return Ok(Level::empty(budget));
            };

            return self.stepper.complements(level, Wanted::Among(front.frontier()), budget);
        }

        if !self.compiled.two_way {
            return arrivals(self.compiled, front.frontier(), Forward, budget);
        }
        let mut both = [front.frontier(), back.frontier()];
        if both[0].len() > both[1].len() {
            both.reverse();
        }
        let [few, many] = both;
        Level::make(
            &self.compiled.store.slot("meeting", both, few.plain_bytes()),
            budget,
            &mut |builder| builder.merge(&[few], &|positions| many.keep_members(positions), budget),
        )
    }

    /// Searches on, taking no step from a level of more than `allowance` positions.
    pub fn advance(
        &mut self,
        allowance: usize,
        cuts_by_side: &mut [PagodaCuts<B>; 2],
        budget: &Budget,
    ) -> Result<BfsStatus, Stop> {
        loop {
            for &direction in self.compiled.directions() {
                let side = &self.sides[direction as usize];
                if std::mem::replace(&mut self.checked[direction as usize], side.levels.len())
                    < side.levels.len()
                    && let Some(arrival) =
                        arrivals(self.compiled, side.frontier(), direction, budget)?.first_of(0)
                {
                    return self.compiled.solution(arrival, &[side], budget).map(BfsStatus::Solved);
                }
                if side.frontier().is_empty()
                    && !self.compiled.has_seeds_after(direction, side.pegs())
                {
                    return Ok(BfsStatus::Exhausted);
                }
            }
            if self.gap() == 0 {
                return match self.meeting(budget)?.first_of(0) {
                    Some(meeting) => self.through(meeting, budget).map(BfsStatus::Solved),
                    None => Ok(BfsStatus::Exhausted),
                };
            }
            let direction = self.cheaper();
            if self.sides[direction as usize].frontier().len() > allowance {
                return Ok(BfsStatus::Paused);
            }
            self.step(direction, cuts_by_side, budget)?;
        }
    }

    /// The solution that passes through `meeting`.
    fn through(&self, meeting: B, budget: &Budget) -> Result<Solution, Stop> {
        let [front, back] = &self.sides;
        if !self.mirrored {
            return self.compiled.solution(meeting, &[front, back], budget);
        }
        // The way to the complement, played in the opposite order, leads on to the goal.
        let full = self.compiled.tables.full;
        let (start, mut jumps) = self.compiled.path(meeting, &[front])?;
        jumps.extend(self.compiled.path(meeting ^ full, &[front])?.1.into_iter().rev());
        self.compiled.close(start, jumps, budget)
    }
}

/// The members of `level` at which a search in `direction` has reached the other end.
pub fn arrivals<B: Bits>(
    compiled: &Compiled<B>,
    level: &Level<B>,
    direction: Direction,
    budget: &Budget,
) -> Result<Level<B>, Stop> {
    if !level.first_of(0).is_some_and(|first| compiled.may_arrive(direction, first.pegs())) {
        return Ok(Level::empty(budget));
    }
    let sift = |positions: &mut Vec<B>| {
        compiled.arrivals(positions, direction, budget).map(|arrived| *positions = arrived)
    };
    let slot = compiled.store.slot("arrivals", (level, direction), level.plain_bytes());
    Level::make(&slot, budget, &mut |builder| builder.merge(&[level], &sift, budget))
}

/// The positions of `level` and of `more`.
pub fn joined<B: Bits>(
    store: &Store,
    level: Level<B>,
    more: Level<B>,
    budget: &Budget,
) -> Result<Level<B>, Stop> {
    if more.is_empty() {
        return Ok(level);
    }
    let both = [&level, &more];
    let slot = store.slot("joined", both, level.plain_bytes() + more.plain_bytes());
    Level::make(&slot, budget, &mut |builder| builder.merge(&both, &|_| Ok(()), budget))
}
