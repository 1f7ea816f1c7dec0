//! Every position of few pegs from which a goal can be reached, as in a chess endgame table.
//!
//! The table is made by playing backwards from the goal, a peg at a time. A position with no more
//! pegs than its last level can reach the goal exactly if it is in the table, so a search from any
//! start can stop there. Above the last level, pagodas rule out many of the positions that cannot.

use rustc_hash::FxHashSet;

use crate::rules::{Hole, Position, Problem};
use crate::search::exact::bfs::joined;
use crate::search::exact::stepper::{Stepper, Wanted};
use crate::search::model::bits::{Bits, by_width};
use crate::search::model::seeds::Seeds;
use crate::search::model::tables::{Direction, Tables};
use crate::search::model::task::searchable;
use crate::search::prune::pagoda_cuts::PagodaCuts;
use crate::search::sets::level::Level;
use crate::search::store::Store;
use crate::search::{Budget, Charged, Stop};

/// The most positions from which a table is begun. It takes in four survivors on the French board.
const MOST_SEEDS: usize = 70_000;
/// A bound on how many times larger than the one before a level usually is.
const GROWTH: usize = 4;

/// The most games from which pagodas are learnt.
const SAMPLE_GAMES: usize = 256;

/// A test that every winning position passes.
pub type Sieve<'a> = Box<dyn Fn(Position) -> bool + Sync + 'a>;

/// The table for one goal. Of each set of positions that are images of one another it holds one.
pub struct Endgames {
    levels: Box<dyn Levels>,
    /// The pegs in the first level. The table says nothing of positions with fewer.
    fewest_pegs: usize,
    /// The pegs in the last level.
    most_pegs: usize,
    /// Whether every position in the table also wins under the problem's rules.
    is_exact: bool,
    /// The bytes by which the table may still grow.
    room: usize,
}

impl Endgames {
    /// The first level of the table for the problem's goal. The start plays no part. There is no
    /// table for a goal that can be met in too many ways.
    pub fn begin(problem: &Problem, budget: &Budget) -> Option<Self> {
        let Problem { board, goal, rules, .. } = problem;
        let most = MOST_SEEDS.min(budget.memory() / (32 * size_of::<Position>()));
        goal.ways(board, most)?;
        let ends: Vec<_> = goal.placings(board).filter(|&end| goal.is_met(board, end)).collect();
        // A game that has a whole sweep's jumps still to play must pass through the start of a
        // sweep. The pegs tell how many jumps are left only if the goal fixes their number.
        let sweep = rules.sweep.filter(|_| goal.survivors().is_some());
        let swept = sweep.and_then(|jumps| sweep_starts(problem, &ends, jumps, most, budget));
        let (fewest_pegs, others) = match sweep.filter(|_| swept.is_some()) {
            Some(jumps) => (goal.fewest_pegs() + jumps, problem.with_rules(|it| it.sweep = None)),
            None => (goal.fewest_pegs(), problem.clone()),
        };
        let seeds = swept.unwrap_or(ends);
        Some(Self {
            room: budget.memory() / 3,
            levels: by_width!(board, first_level(problem, &seeds, fewest_pegs, budget)).ok()?,
            fewest_pegs,
            most_pegs: fewest_pegs,
            is_exact: others.rules.is_free(),
        })
    }

    /// Adds levels of up to `pegs` pegs, for as long as each is made from at most `work` positions
    /// and fits in memory.
    pub fn deepen(&mut self, pegs: usize, work: usize, budget: &Budget) -> Result<(), Stop> {
        while self.most_pegs < pegs {
            let parents = self.count(self.most_pegs).unwrap_or(0);
            if parents > work || GROWTH * parents * self.levels.bytes_for_each() > self.room {
                break;
            }
            match self.levels.add(self.most_pegs + 1, &budget.working_in(None)) {
                Ok(bytes) => self.room = self.room.saturating_sub(bytes),
                Err(Stop::Memory) => {
                    self.room = 0;
                    break;
                }
                Err(stop) => return Err(stop),
            }
            self.most_pegs += 1;
        }
        Ok(())
    }

    /// How many positions of so many `pegs` the table holds, if it has reached that level.
    pub fn count(&self, pegs: usize) -> Option<usize> {
        self.level_of(pegs).map(|level| self.levels.len(level))
    }

    /// The position with this index, below [`Self::count`], among those of so many `pegs`.
    pub fn position(&self, pegs: usize, index: usize) -> Position {
        self.levels.position(pegs - self.fewest_pegs, index)
    }

    /// Whether `position` wins under the problem's rules, if the table can tell.
    pub fn wins(&self, position: Position) -> Option<bool> {
        let is_member = self.levels.contains(self.level_of(position.count())?, position);
        (self.is_exact || !is_member).then_some(is_member)
    }

    /// A test that no winning position fails. It asks the table or, for more pegs, some pagodas.
    /// Those are learnt from games that begin on `starts`, for a small part of so much `work`.
    pub fn sieve(
        &self,
        starts: &[Position],
        work: usize,
        budget: &Budget,
    ) -> Result<Sieve<'_>, Stop> {
        let pagodas = self.levels.pagodas(starts, self.most_pegs, work, budget)?;
        Ok(Box::new(move |position| match position.count() > self.most_pegs {
            true => pagodas(position),
            false => self.wins(position) != Some(false),
        }))
    }

    fn level_of(&self, pegs: usize) -> Option<usize> {
        pegs.checked_sub(self.fewest_pegs).filter(|_| pegs <= self.most_pegs)
    }
}

/// The positions from which one move of so many `jumps` reaches one of `ends`, unless there are
/// more than `most` on the way.
fn sweep_starts(
    problem: &Problem,
    ends: &[Position],
    jumps: usize,
    most: usize,
    budget: &Budget,
) -> Option<Vec<Position>> {
    let board = &problem.board;
    let mut sweeps: FxHashSet<(Position, Option<Hole>)> =
        ends.iter().map(|&end| (end, None)).collect();
    for _ in 0..jumps {
        let mut longer = FxHashSet::default();
        for (step, &(position, sweeper)) in sweeps.iter().enumerate() {
            let landings = board.jumps().iter().filter(|it| sweeper.is_none_or(|at| at == it.to));
            longer.extend(landings.filter_map(|it| Some((it.unplay(position)?, Some(it.from)))));
            if longer.len() > most || budget.tick(step).is_err() {
                return None;
            }
        }
        if longer.is_empty() {
            return Some(Vec::new());
        }
        sweeps = longer;
    }
    Some(sweeps.into_iter().map(|(position, _)| position).collect())
}

/// The levels of a table, whatever the width of a position. The first has index 0.
trait Levels: Send + Sync {
    /// Adds the next level, which has so many `pegs`, and gives the bytes that it takes.
    fn add(&mut self, pegs: usize, budget: &Budget) -> Result<usize, Stop>;
    fn bytes_for_each(&self) -> usize;
    fn len(&self, level: usize) -> usize;
    fn position(&self, level: usize, index: usize) -> Position;
    fn contains(&self, level: usize, position: Position) -> bool;
    /// Pagodas against the positions of more than so many `pegs` in random games from `starts`.
    fn pagodas(
        &self,
        starts: &[Position],
        pegs: usize,
        work: usize,
        budget: &Budget,
    ) -> Result<Sieve<'_>, Stop>;
}

struct SortedLevels<B> {
    tables: Tables<B>,
    store: Store,
    /// The positions from which the table is made. Every solution passes through one.
    ends: Charged<Vec<Position>>,
    /// The canonical ones among them.
    seeds: Seeds<B>,
    levels: Vec<IndexedLevel<B>>,
    /// The last level again, in the form from which the next is made.
    last: Level<B>,
}

/// A sorted level, with an index that is small enough to stay in the processor's cache.
struct IndexedLevel<B> {
    members: Charged<Vec<B>>,
    /// The first of each run of members.
    index: Charged<Vec<B>>,
}

impl<B: Bits> IndexedLevel<B> {
    /// The members in a run.
    const RUN: usize = 64;

    fn new(members: Charged<Vec<B>>, budget: &Budget) -> Result<Self, Stop> {
        let index = Charged::adopt(members.iter().step_by(Self::RUN).copied().collect(), budget)?;
        Ok(Self { members, index })
    }

    fn contains(&self, position: B) -> bool {
        let run = self.index.partition_point(|&first| first <= position).saturating_sub(1);
        self.members.chunks(Self::RUN).nth(run).is_some_and(|run| run.contains(&position))
    }
}

fn first_level<B: Bits>(
    problem: &Problem,
    positions: &[Position],
    pegs: usize,
    budget: &Budget,
) -> Result<Box<dyn Levels>, Stop> {
    let board = &problem.board;
    let group = searchable(problem.end_symmetries().collect());
    let tables = Tables::<B>::new(board, board.jumps(), &group, budget)?;
    let seeds = Seeds::new(positions, &tables, budget)?;
    let first = Charged::adopt(seeds.with(pegs).to_vec(), budget)?;
    let ends = Charged::adopt(positions.to_vec(), budget)?;
    let store = Store::new(problem, (), &budget.working_in(None));
    Ok(Box::new(SortedLevels {
        tables,
        store,
        ends,
        seeds,
        last: Level::plain(first.to_vec(), budget)?,
        levels: vec![IndexedLevel::new(first, budget)?],
    }))
}

impl<B: Bits> Levels for SortedLevels<B> {
    fn add(&mut self, pegs: usize, budget: &Budget) -> Result<usize, Stop> {
        let Self { tables, store, seeds, levels, last, .. } = self;
        let stepper = Stepper::new(tables, store, seeds.all().to_vec());
        let earlier = stepper.step(last, Direction::Backward, Wanted::All, budget)?;
        let ends = Level::plain(seeds.with(pegs).to_vec(), budget)?;
        let level = joined(store, earlier, ends, budget)?;
        levels.push(IndexedLevel::new(level.to_vec(budget)?, budget)?);
        *last = level;
        Ok(last.plain_bytes())
    }

    fn bytes_for_each(&self) -> usize {
        size_of::<B>()
    }

    fn len(&self, level: usize) -> usize {
        self.levels[level].members.len()
    }

    fn position(&self, level: usize, index: usize) -> Position {
        self.levels[level].members[index].unpack()
    }

    fn contains(&self, level: usize, position: Position) -> bool {
        let canonical = self.tables.images().of(B::pack(position)).canonical();
        self.levels[level].contains(canonical)
    }

    fn pagodas(
        &self,
        starts: &[Position],
        pegs: usize,
        work: usize,
        budget: &Budget,
    ) -> Result<Sieve<'_>, Stop> {
        let (mut rng, mut sample) = (fastrand::Rng::with_seed(0), Vec::new());
        let typical = starts.get(starts.len() / 2).copied().unwrap_or_default();
        let mut cuts = PagodaCuts::new(&self.tables, Direction::Forward, typical, &self.ends);
        let spread = starts.iter().step_by(starts.len() / SAMPLE_GAMES + 1).cycle();
        for &start in spread.take(if cuts.would_learn(work) { SAMPLE_GAMES } else { 0 }) {
            let mut position = B::pack(start);
            while position.pegs() > pegs {
                sample.push(position);
                let jumps: Vec<usize> = self.tables.steps(position, Direction::Forward).collect();
                let Some(&jump) = jumps.get(rng.u32(..jumps.len().max(1) as u32) as usize) else {
                    break;
                };
                position = position ^ self.tables.toggles[jump];
            }
        }
        // Without room for the pagodas, the search is only slower.
        match cuts.learn(&sample, work, budget) {
            Ok(()) => Ok(Box::new(move |position| cuts.passes(B::pack(position)))),
            Err(Stop::Memory) => Ok(Box::new(|_| true)),
            Err(stop) => Err(stop),
        }
    }
}
