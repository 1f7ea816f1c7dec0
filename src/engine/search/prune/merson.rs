//! A lower bound on moves, from Merson regions.
//!
//! While such a region is full, only a move that starts inside it can take a peg from it: a
//! corner, two neighbours on an edge, a 2×2 block. So each of a set of disjoint regions that is
//! full at one time and not at a later one accounts for a move between the two.

use crate::rules::{Board, Position};
use crate::search::model::bits::Bits;
use crate::search::model::tables::Direction;
use crate::search::model::task::Task;
use crate::search::{Budget, Stop};
use crate::sorting::Arrange;

/// The largest region that is looked for: a hexagon on a triangular grid.
const LARGEST: usize = 7;

/// The regions that count towards a task's moves in one direction.
pub struct Merson<B> {
    direction: Direction,
    /// The regions, smallest first, so that a greedy choice of disjoint ones takes many.
    pub regions: Vec<B>,
    /// How many of the chosen regions may hold a free vacancy, and so need no move.
    excused: usize,
}

impl<B: Bits> Merson<B> {
    /// The bound for each direction.
    pub fn both(task: &Task, budget: &Budget) -> Result<[Self; 2], Stop> {
        let one_vacancy = |start: &Position| start.count() + 1 == task.board().holes().len();
        let any_vacancy = task.starts.len() > 1 && task.starts.iter().all(one_vacancy);
        let mut both = Direction::BOTH.map(|direction| {
            let excused = usize::from(direction == Direction::Backward && any_vacancy);
            Self { direction, regions: Vec::new(), excused }
        });
        let (board, goal) = (task.board(), &task.problem.goal);
        for region in regions(board, budget)? {
            budget.check()?;
            let is_full = |position: &Position| region.without(*position).is_empty();
            let must_open = match &task.ends {
                Some(ends) => !ends.iter().any(is_full),
                None => {
                    !(region & goal.empty(board)).is_empty()
                        || (region | goal.full()).count() > *goal.pegs(board).end()
                }
            };
            let was_full = any_vacancy || task.starts.iter().all(is_full);
            for (merson, counts) in both.iter_mut().zip([must_open, was_full]) {
                merson.regions.extend(counts.then(|| B::pack(region)));
            }
        }
        Ok(both)
    }

    /// The forward bound for positions that are still a jump or more from the goal. A last peg lands
    /// on an empty hole, so where only one is left, even a corner on which it may end must be opened.
    pub fn before_the_last_jump(task: &Task, budget: &Budget) -> Result<Self, Stop> {
        let [mut forward, _] = Self::both(task, budget)?;
        if *task.problem.goal.pegs(task.board()).end() == 1 {
            forward.regions = regions(task.board(), budget)?.into_iter().map(B::pack).collect();
        }
        Ok(forward)
    }

    /// The fewest moves between `position` and the far end.
    pub fn bound(&self, position: B) -> usize {
        let (forward, none) = (self.direction == Direction::Forward, B::default());
        let (mut used, mut moves) = (none, 0_usize);
        for &region in &self.regions {
            if position.covers(region) == forward && used & region == none {
                (used, moves) = (used | region, moves + 1);
            }
        }
        moves.saturating_sub(self.excused)
    }
}

/// The smallest regions around each hole.
fn regions(board: &Board, budget: &Budget) -> Result<Vec<Position>, Stop> {
    let mut over = vec![Vec::new(); board.holes().len()];
    board.triples().iter().for_each(|&[first, middle, last]| over[middle].push([first, last]));
    let mut found: Vec<Position> = Vec::new();
    let mut open: Vec<Position> = board.holes().map(Position::lone).collect();
    let mut memory = budget.reserve(0)?;
    for _ in 0..LARGEST {
        let mut larger: Vec<Position> = Vec::new();
        for region in open {
            budget.check()?;
            memory.resize(4 * (size_of_val(&found[..]) + size_of_val(&larger[..])))?;
            if found.iter().any(|known| known.without(region).is_empty()) {
                continue;
            }
            // A line that crosses the region from outside to outside must have one end brought in.
            let mut lines = region.pegs().flat_map(|hole| &over[hole]);
            match lines.find(|ends| ends.iter().all(|&end| !region.has(end))) {
                Some(ends) => larger.extend(ends.map(|end| region.toggled(end))),
                None => found.push(region),
            }
        }
        larger.sort_unstable();
        larger.dedup();
        open = larger;
    }
    found.arrange_by_key(|region| (region.count(), region.pegs().collect::<Vec<_>>()));
    Ok(found)
}
