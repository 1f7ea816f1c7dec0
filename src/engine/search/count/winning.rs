//! The positions that lie on some solution, and those that can be reached at all.

use num_bigint::BigUint;

use super::bundled::BundledPlay;
use super::ways::{Finish, Games, Value, Ways};
use crate::rules::{Position, Problem, Rules};
use crate::search::exact::bfs::{Bfs, arrivals, joined};
use crate::search::exact::stepper::{Stepper, Tally, Wanted};
use crate::search::linear::or_without;
use crate::search::model::bits::{Bits, by_width};
use crate::search::model::compiled::{Compiled, Side};
use crate::search::model::last_move::Closing;
use crate::search::model::tables::{Direction, Tables};
use crate::search::model::task::{Task, searchable};
use crate::search::sets::bundles::Bundles;
use crate::search::sets::level::Level;
use crate::search::store::Store;
use crate::search::{Activity, Budget, Stop};

/// Sorted levels give way to bundles at this size when all positions are counted. Smaller levels
/// take a millisecond or so.
const LARGE_LEVEL: usize = 4096;
/// Pagodas keep the sorted levels of many problems small, so the search for the winning positions
/// goes on until a level has this share of all the ways to fill the board, up to symmetry. On the
/// English board without symmetry that is a level of 260,000 positions.
const LARGE_SHARE: u64 = 1 << 15;

/// The positions that free play reaches after 0, 1, 2 … jumps, down to the goal's number of pegs.
/// An open start's smaller armies are counted with the positions that have as many pegs.
pub fn reachable(problem: &Problem, budget: &Budget) -> Result<Vec<Tally>, Stop> {
    by_width!(problem.board, count_reachable(&free(problem)?, budget))
}

/// `problem` without its rules, if its starts can be listed.
fn free(problem: &Problem) -> Result<Problem, Stop> {
    let free = Problem { rules: Rules::default(), ..problem.clone() };
    free.lists_starts().then_some(free).ok_or(Stop::Starts)
}

/// The tables of free play.
fn tables_of<B: Bits>(problem: &Problem, budget: &Budget) -> Result<Tables<B>, Stop> {
    let (board, group) = (&problem.board, searchable(problem.symmetries().collect()));
    Tables::new(board, board.jumps(), &group, budget)
}

/// Free play in bundles from and to `seeds`, if the problem and the budget allow it.
fn bundled_play(problem: &Problem, seeds: &[u64], budget: &Budget) -> Option<BundledPlay> {
    let board = &problem.board;
    // A run that can be resumed keeps sorted levels, which are what a work folder holds.
    let is_suited = board.holes().len() <= 64
        && board.knows_every_symmetry()
        && problem.symmetries().count() <= 8
        && budget.work_dir().is_none();
    BundledPlay::new(is_suited.then(|| tables_of(problem, budget).ok())??, seeds)
}

/// The first words of `positions`, if they all have one number of pegs and there are any.
fn one_level<B: Bits>(positions: impl Iterator<Item = B>) -> Option<Vec<u64>> {
    let words: Vec<u64> = positions.map(|position| position.word(0)).collect();
    let pegs = words.first()?.pegs();
    words.iter().all(|word| word.pegs() == pegs).then_some(words)
}

/// The tallies of `starts` and of the levels up to so many `jumps` after them.
fn count_bundles(
    play: &BundledPlay,
    starts: &[u64],
    jumps: usize,
    budget: &Budget,
) -> Result<Vec<Tally>, Stop> {
    let mut level = play.level_of(starts, budget)?;
    let mut tallies = vec![play.tally(&level, budget)?];
    for depth in 0..jumps {
        budget.stage(Activity::CountingPositions, depth, jumps);
        level = play.step(Direction::Forward, &level, None, budget)?;
        if level.is_empty() {
            break;
        }
        tallies.push(play.tally(&level, budget)?);
    }
    Ok(tallies)
}

fn count_reachable<B: Bits>(problem: &Problem, budget: &Budget) -> Result<Vec<Tally>, Stop> {
    let tables = tables_of::<B>(problem, budget)?;
    let starts = tables.canonical_set(problem.starts().into_iter().map(B::pack), budget)?;
    let most = starts.iter().map(|start| start.pegs()).max().unwrap_or(0);
    let with = |pegs| {
        Level::plain(starts.iter().copied().filter(|it| it.pegs() == pegs).collect(), budget)
    };
    let jumps = most.saturating_sub(problem.goal.survivors().unwrap_or(0));
    let store = Store::new(problem, tables.identity(), budget);
    let stepper = Stepper::new(&tables, &store, starts.clone());
    let mut level = with(most)?;
    let mut tallies = vec![stepper.tally(&level, problem, budget)?];
    let mut for_bundles = one_level(starts.iter().copied());
    for depth in 0..jumps {
        if let Some(starts) = for_bundles.take_if(|_| level.len() > LARGE_LEVEL)
            && let Some(play) = bundled_play(problem, &starts, budget)
            && let Some(tallies) = or_without(
                budget.on_own_thread(|| count_bundles(&play, &starts, jumps, budget)).map(Some),
            )?
        {
            return Ok(tallies);
        }
        budget.stage(Activity::CountingPositions, depth, jumps);
        level = stepper.step(&level, Direction::Forward, Wanted::All, budget)?;
        level = joined(&store, level, with(most - depth - 1)?, budget)?;
        if level.is_empty() {
            break;
        }
        tallies.push(stepper.tally(&level, problem, budget)?);
    }
    Ok(tallies)
}

/// The canonical positions that lie on some solution, by the jumps from the start.
pub(super) fn levels<B: Bits>(compiled: &Compiled<B>, budget: &Budget) -> Result<Side<B>, Stop> {
    let (mut search, mut cuts_by_side) = (Bfs::new(compiled, budget)?, compiled.cuts_by_side());
    search.close_gap(usize::MAX, &mut cuts_by_side, budget)?;
    outwards(compiled, search, budget)
}

/// The winning positions of every level, once the two sides of `search` have met.
fn outwards<B: Bits>(
    compiled: &Compiled<B>,
    mut search: Bfs<B>,
    budget: &Budget,
) -> Result<Side<B>, Stop> {
    let middle = search.meeting(budget)?;
    let Bfs { stepper, mut sides, mirrored, .. } = search;
    sides.iter_mut().for_each(|side| drop(side.levels.pop()));

    // From the middle outwards, a position wins if it is next to one that does, or is itself an end.
    let mut halves = [Vec::new(), Vec::new()];
    for (side, half) in sides.iter_mut().zip(&mut halves) {
        while let Some(reached) = side.levels.pop() {
            let (done, left) = (half.len(), side.levels.len() + 1);
            budget.stage(Activity::FindingWinners, done, done + left);
            let inner = half.last().unwrap_or(&middle);
            let level =
                stepper.step(inner, side.direction.opposite(), Wanted::Among(&reached), budget)?;

            let ends = arrivals(compiled, &reached, side.direction, budget)?;
            half.push(joined(&compiled.store, level, ends, budget)?);
        }
    }
    let [upper, lower] = halves;
    let mut levels: Vec<_> = upper.into_iter().rev().chain([middle]).chain(lower).collect();
    let first = sides[0].first;
    let last = first.saturating_sub(compiled.first_level(Direction::Backward));
    while mirrored && levels.len() <= last {
        let mirror = &levels[last - levels.len()];
        levels.push(stepper.complements(mirror, Wanted::All, budget)?);
    }
    while levels.pop_if(|level| level.is_empty()).is_some() {}
    Ok(Side { direction: Direction::Forward, first, levels })
}

/// The positions that lie on some solution in free play; the problem's rules are left aside.
pub struct Winning {
    by_depth: Vec<Tally>,

    set: Box<dyn KeptWinning>,
}

impl Winning {
    /// Finds the winning positions of `problem`.
    pub fn find(problem: &Problem, budget: &Budget) -> Result<Self, Stop> {
        by_width!(problem.board, find(free(problem)?, budget))
    }

    /// Whether `position` can be reached and can still win.
    pub fn contains(&self, position: Position) -> Result<bool, Stop> {
        self.set.contains(position)
    }

    /// How many winning positions there are after 0, 1, 2 … jumps. It is empty where there is no solution.
    pub fn by_depth(&self) -> &[Tally] {
        &self.by_depth
    }

    /// Whether [`Self::solutions`] is the count for `problem`: it has no rule, and its starts are all
    /// on the first level.
    pub fn counts(problem: &Problem) -> bool {
        problem.rules.is_free() && !problem.start.is_open()
    }

    /// The number of jump sequences that solve the problem.
    pub fn solutions(&self, budget: &Budget) -> Result<BigUint, Stop> {
        self.set.solutions(budget)
    }

    /// The chance that choosing evenly among the vacancies and the legal jumps reaches the goal,
    /// for a problem that it [`Self::counts`] and a goal that no game can meet twice.
    pub fn chance(&self, budget: &Budget) -> Result<f64, Stop> {
        self.set.chance(budget)
    }
}

fn find<B: Bits>(problem: Problem, budget: &Budget) -> Result<Winning, Stop> {
    let mut side = Side { direction: Direction::Forward, first: 0, levels: Vec::new() };
    let mut by_depth = Vec::new();
    if let Ok(task) = Task::new(&problem, problem.starts(), budget) {
        let compiled = Compiled::<B>::new(&task, Closing::RestrictedPart, budget)?;
        let (mut search, mut cuts_by_side) =
            (Bfs::new(&compiled, budget)?, compiled.cuts_by_side());
        // The search begins with sorted levels, and changes to bundles if those grow large.
        let fillings = 1_u64 << compiled.tables.holes.min(48);
        let large = (fillings / LARGE_SHARE) as usize / compiled.tables.symmetries;
        search.close_gap(large.max(LARGE_LEVEL), &mut cuts_by_side, budget)?;
        if search.gap() > 0
            && let [Some(starts), Some(ends)] =
                Direction::BOTH.map(|it| one_level(compiled.all_seeds(it)))
            && let Some(winning) = or_without(find_in_bundles(&problem, &starts, &ends, budget))?
        {
            return Ok(winning);
        }
        search.close_gap(usize::MAX, &mut cuts_by_side, budget)?;
        drop(cuts_by_side);
        side = outwards(&compiled, search, budget)?;
        let seeds = Direction::BOTH.into_iter().flat_map(|it| compiled.all_seeds(it)).collect();
        let stepper = Stepper::new(&compiled.tables, &compiled.store, seeds);
        for level in &side.levels {
            by_depth.push(stepper.tally(level, &problem, budget)?);
        }
    }
    side.unpack(budget)?;
    let tables = tables_of(&problem, budget)?;
    Ok(Winning { by_depth, set: Box::new(WinningSet { tables, problem, side }) })
}

/// The winning positions between `starts` and `ends`, if they can be found in bundles.
fn find_in_bundles(
    problem: &Problem,
    starts: &[u64],
    ends: &[u64],
    budget: &Budget,
) -> Result<Option<Winning>, Stop> {
    let Some(play) = bundled_play(problem, &[starts, ends].concat(), budget) else {
        return Ok(None);
    };
    let levels = budget.on_own_thread(|| play.winning(starts, ends, budget))?;
    let by_depth =
        levels.iter().map(|level| play.tally(level, budget)).collect::<Result<_, _>>()?;
    let set = WinningBundles { play, levels, problem: problem.clone() };
    Ok(Some(Winning { by_depth, set: Box::new(set) }))
}

/// The winning positions, however they are kept.
trait KeptWinning: Send + Sync {
    fn contains(&self, position: Position) -> Result<bool, Stop>;
    fn solutions(&self, budget: &Budget) -> Result<BigUint, Stop>;
    fn chance(&self, budget: &Budget) -> Result<f64, Stop>;
}

/// The winning positions in bundles.
struct WinningBundles {
    play: BundledPlay,
    levels: Vec<Bundles>,
    problem: Problem,
}

impl Games for WinningBundles {
    fn total<W: Value>(&self, budget: &Budget) -> Result<W, Stop> {
        let total = budget.on_own_thread(|| self.play.total(&self.levels, budget));
        if let Some(total) = or_without(total.map(Some))? {
            return Ok(total);
        }
        // Bundles hold the values of two whole levels, where sorted levels can take them in parts.
        let problem = &self.problem;
        let Ok(task) = Task::new(problem, problem.starts(), budget) else {
            return Ok(W::default());
        };
        let compiled = Compiled::<u64>::new(&task, Closing::RestrictedPart, budget)?;
        let side = &levels(&compiled, budget)?;
        Ways { problem, tables: &compiled.tables, side, finish: problem }.total(budget)
    }
}

impl KeptWinning for WinningBundles {
    fn contains(&self, position: Position) -> Result<bool, Stop> {
        Ok(self.play.contains(&self.levels, position.word(0)))
    }

    fn solutions(&self, budget: &Budget) -> Result<BigUint, Stop> {
        self.count(budget)
    }

    fn chance(&self, budget: &Budget) -> Result<f64, Stop> {
        Ok(self.total::<f64>(budget)? / self.problem.starts().len() as f64)
    }
}

/// The winning positions in sorted levels.
struct WinningSet<B> {
    problem: Problem,
    tables: Tables<B>,
    side: Side<B>,
}

impl<B: Bits> WinningSet<B> {
    fn ways(&self) -> Ways<'_, B> {
        Ways {
            problem: &self.problem,
            tables: &self.tables,
            side: &self.side,
            finish: &self.problem,
        }
    }
}

/// In free play, one game ends at each position that meets the goal.
impl<B: Bits> Finish<B> for Problem {
    fn is_possible(&self, pegs: usize) -> bool {
        self.goal.pegs(&self.board).contains(&pegs)
    }

    fn games(&self, position: B, _: &Budget) -> Result<u64, Stop> {
        Ok(self.goal.is_met(&self.board, position.unpack()).into())
    }
}

impl<B: Bits> KeptWinning for WinningSet<B> {
    fn contains(&self, position: Position) -> Result<bool, Stop> {
        self.side.contains(self.tables.images().of(B::pack(position)).canonical())
    }

    fn solutions(&self, budget: &Budget) -> Result<BigUint, Stop> {
        self.ways().count(budget)
    }

    fn chance(&self, budget: &Budget) -> Result<f64, Stop> {
        let total: f64 = self.ways().total(budget)?;
        Ok(total / self.problem.starts().len() as f64)
    }
}
