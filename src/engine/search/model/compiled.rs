//! A task compiled for search: where each direction begins, and how a meeting becomes a solution.

use super::bits::Bits;
use super::last_move::{Closing, LastMove};
use super::seeds::Seeds;
use super::tables::{Direction, Tables};
use super::task::Task;
use crate::rules::{Jump, Position, Solution};
use crate::search::prune::pagoda_cuts::PagodaCuts;
use crate::search::sets::level::Level;
use crate::search::sets::sorted;
use crate::search::store::Store;
use crate::search::{Budget, Reservation, Stop};

/// Free play from the starts to the positions from which a last move wins.
pub struct Compiled<'a, B> {
    pub task: &'a Task<'a>,
    pub tables: Tables<B>,
    pub last_move: LastMove<'a>,
    /// The positions at which each direction begins. Backwards there are none unless the task is `two_way`.
    pub origins: [Vec<Position>; 2],
    /// Whether the far end is listed, so that a search can also begin there.
    pub two_way: bool,
    /// Where complete searches keep their levels.
    pub store: Store,
    /// The *seeds* of each direction: its origins in canonical form.
    seeds: [Seeds<B>; 2],
    _memory: Reservation,
}

impl<'a, B: Bits> Compiled<'a, B> {
    /// Compiles `task`, leaving the `closing` part of each game to [`LastMove`].
    pub fn new(task: &'a Task<'a>, closing: Closing, budget: &Budget) -> Result<Self, Stop> {
        budget.check()?;
        let tables = Tables::new(task.board(), &task.jumps, &task.group, budget)?;
        // The heuristics and chains that are built on the tables take a few positions for each jump.
        let mut memory = budget.reserve(task.jumps.len() * 20 * size_of::<B>())?;
        let last_move = LastMove::new(task, closing);
        let most_pegs = task.starts.iter().map(Position::count).max().unwrap_or(0);
        let openings =
            task.ends.as_ref().and_then(|ends| last_move.openings(ends, most_pegs, budget));
        let two_way = openings.is_some();
        let origins = [task.starts.clone(), openings.unwrap_or_default()];
        // An origin is also in the task, and among the seeds of each stepper.
        let origin_bytes = 2 * size_of::<Position>() + 3 * size_of::<B>();
        memory.grow(origins.iter().map(Vec::len).sum::<usize>() * origin_bytes)?;
        let seeds =
            [Seeds::new(&origins[0], &tables, budget)?, Seeds::new(&origins[1], &tables, budget)?];
        let setting = (tables.identity(), &origins, two_way, task.fewest_pegs, closing);
        let store = Store::new(task.problem, setting, budget);
        Ok(Self { task, tables, last_move, origins, two_way, store, seeds, _memory: memory })
    }

    /// The directions in which a search can run.
    pub fn directions(&self) -> &'static [Direction] {
        &Direction::BOTH[..1 + usize::from(self.two_way)]
    }

    /// The canonical origins of `direction` that have this many pegs.
    pub fn seeds(&self, direction: Direction, pegs: usize) -> &[B] {
        self.seeds[direction as usize].with(pegs)
    }

    /// The canonical origins of `direction`.
    pub fn all_seeds(&self, direction: Direction) -> impl Iterator<Item = B> {
        self.seeds[direction as usize].all().iter().copied()
    }

    /// The number of pegs at which a search in `direction` begins.
    pub fn first_level(&self, direction: Direction) -> usize {
        let seeds = self.seeds[direction as usize].all();
        let first = if direction == Direction::Forward { seeds.last() } else { seeds.first() };
        first.map_or(self.task.fewest_pegs, |seed| seed.pegs())
    }

    /// Whether `direction` has origins further on than this many pegs.
    pub fn has_seeds_after(&self, direction: Direction, pegs: usize) -> bool {
        let seeds = self.seeds[direction as usize].all();
        match direction {
            Direction::Forward => seeds.first().is_some_and(|seed| seed.pegs() < pegs),
            Direction::Backward => seeds.last().is_some_and(|seed| seed.pegs() > pegs),
        }
    }

    /// Whether a search in `direction` can end at this many pegs.
    pub fn may_arrive(&self, direction: Direction, pegs: usize) -> bool {
        if self.two_way {
            !self.seeds(direction.opposite(), pegs).is_empty()
        } else {
            self.last_move.fits(pegs)
        }
    }

    /// The members of a sorted `level` at which a search in `direction` has reached the other end.
    pub fn arrivals(
        &self,
        level: &[B],
        direction: Direction,
        budget: &Budget,
    ) -> Result<Vec<B>, Stop> {
        let Some(pegs) = level
            .first()
            .map(|first| first.pegs())
            .filter(|&pegs| self.may_arrive(direction, pegs))
        else {
            return Ok(Vec::new());
        };
        if self.two_way {
            return Ok(sorted::common(self.seeds(direction.opposite(), pegs), level));
        }
        let closes = |positions: &[B]| -> Result<Vec<bool>, Stop> {
            positions.iter().map(|&position| self.closes(position, budget)).collect()
        };
        let closing = budget.map(level.chunks(1024), closes)?.concat();
        Ok(level.iter().zip(closing).filter_map(|(&at, closes)| closes.then_some(at)).collect())
    }

    /// Whether a last move wins from `position`.
    pub fn closes(&self, position: B, budget: &Budget) -> Result<bool, Stop> {
        let quiet = || self.tables.steps(position, Direction::Forward).next().is_none();
        // Most positions fail to be stalemates by a jump that the tables show at once.
        let hopeless = self.last_move.is_free() && self.task.problem.goal.stalemate && !quiet();
        Ok(!hopeless && self.last_move.find(position.unpack(), budget)?.is_some())
    }

    /// The cuts for each direction, with no pagoda yet.
    pub fn cuts_by_side(&self) -> [PagodaCuts<'_, B>; 2] {
        Direction::BOTH.map(|direction| {
            let origins = &self.origins[direction as usize];
            let origin = origins.get(origins.len() / 2).copied().unwrap_or_default();
            PagodaCuts::new(
                &self.tables,
                direction,
                origin,
                &self.origins[direction.opposite() as usize],
            )
        })
    }

    /// The game that plays `jumps` from `start` and then closes.
    pub fn close(&self, start: B, mut jumps: Vec<Jump>, budget: &Budget) -> Result<Solution, Stop> {
        let start = start.unpack();
        let end = start.after(&jumps);
        jumps.extend(self.last_move.find(end, budget)?.unwrap_or_default());
        Ok(Solution { start, jumps })
    }

    /// The solution that passes through `meeting`, which each of `sides` has reached. In a direction
    /// that has no side here, `meeting` must be an origin.
    pub fn solution(
        &self,
        meeting: B,
        sides: &[&Side<B>],
        budget: &Budget,
    ) -> Result<Solution, Stop> {
        let (start, jumps) = self.path(meeting, sides)?;
        self.close(start, jumps, budget)
    }

    /// The start and the jumps of the game through `meeting`, without the closing chain.
    pub fn path(&self, meeting: B, sides: &[&Side<B>]) -> Result<(B, Vec<Jump>), Stop> {
        let (mut start, mut halves) = (meeting, [Vec::new(), Vec::new()]);
        let mut images = self.tables.images();
        for side in sides {
            let mut position = meeting;
            while self
                .seeds(side.direction, position.pegs())
                .binary_search(&images.of(position).canonical())
                .is_err()
            {
                let back = side.direction.opposite();
                let jump = self.tables.step_to(position, back, |parent| side.contains(parent))?;
                let jump = jump.expect("a position in a level has a parent in the one before");
                position = position ^ self.tables.toggles[jump];
                halves[side.direction as usize].push(self.tables.jumps[jump]);
            }
            if side.direction == Direction::Forward {
                start = position;
            }
        }
        halves[0].reverse();
        Ok((start, halves.concat()))
    }
}

/// The levels that a search has reached in one direction.
pub struct Side<B> {
    pub direction: Direction,
    /// The number of pegs in the first level.
    pub first: usize,
    /// Canonical positions, one level for each step.
    pub levels: Vec<Level<B>>,
}

impl<B: Bits> Side<B> {
    /// A side that has only its first origins.
    pub fn new(
        compiled: &Compiled<B>,
        direction: Direction,
        budget: &Budget,
    ) -> Result<Self, Stop> {
        let first = compiled.first_level(direction);
        let origins = Level::plain(compiled.seeds(direction, first).to_vec(), budget)?;
        Ok(Self { direction, first, levels: vec![origins] })
    }

    /// The level with this many pegs, if it has been reached.
    pub fn level(&self, pegs: usize) -> Option<&Level<B>> {
        let steps = match self.direction {
            Direction::Forward => self.first.checked_sub(pegs),
            Direction::Backward => pegs.checked_sub(self.first),
        };
        steps.and_then(|steps| self.levels.get(steps))
    }

    /// Whether the side has reached a `canonical` position.
    pub fn contains(&self, canonical: B) -> Result<bool, Stop> {
        self.level(canonical.pegs()).map_or(Ok(false), |level| level.contains(canonical))
    }

    /// The number of pegs in the last level.
    pub fn pegs(&self) -> usize {
        (1..self.levels.len()).fold(self.first, |pegs, _| self.direction.after(pegs))
    }

    /// The last level that the side has reached.
    pub fn frontier(&self) -> &Level<B> {
        &self.levels[self.levels.len() - 1]
    }

    /// Unpacks the levels if there is room, since looking a position up is then far quicker.
    pub fn unpack(&mut self, budget: &Budget) -> Result<(), Stop> {
        let plain: usize = self.levels.iter().map(Level::plain_bytes).sum();
        if budget.work_dir().is_none() && plain <= budget.memory() / 4 {
            for level in &mut self.levels {
                *level = Level::Plain(level.to_vec(budget)?);
            }
        }
        Ok(())
    }
}
