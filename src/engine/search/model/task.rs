//! A problem as the searches see it, once the peg count and the classes have failed to refute it.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::rules::{Board, Hole, Jump, Pattern, Position, Problem, Symmetry};
use crate::search::{Budget, Proof, RuleConflict};
use crate::theory::{ClassMember, Classes};

/// The most ways to place the goal's pegs that are listed. Beyond it, searches run forwards only.
/// Not tuned: it takes in four survivors on the French board.
const MOST_ENDS: usize = 70_000;

/// The most symmetries that a search uses: a cube's. It pays for each at every position.
const MOST_SYMMETRIES: usize = 48;

/// Starts and ends that the classes allow, and what may be played between them.
#[derive(Clone)]
pub struct Task<'a> {
    pub problem: &'a Problem,
    /// The starts, sorted. There is at least one.
    pub starts: Vec<Position>,
    /// The positions that meet the goal, where they are few enough to list.
    pub ends: Option<Vec<Position>>,
    /// The jumps that may come before the last move.
    pub jumps: Vec<Jump>,
    /// A group of symmetries that keep the starts, the ends and the jumps.
    pub group: Vec<&'a Symmetry>,
    /// The fewest pegs that a solution may leave.
    pub fewest_pegs: usize,
    /// Whether some start is known to share its class with an end.
    pub classes_agree: bool,
}

impl<'a> Task<'a> {
    /// The task of solving `problem` from one of `starts`, or a quick proof that it cannot be done.
    /// A test that does not fit the budget is left out.
    pub fn new(
        problem: &'a Problem,
        mut starts: Vec<Position>,
        budget: &Budget,
    ) -> Result<Self, Proof> {
        let Problem { board, goal, rules, .. } = problem;
        assert!(rules.through.is_empty(), "a task knows nothing of waypoints");
        let marked = rules.marked();
        starts.retain(|&start| marked.without(start).is_empty());
        let Some(pegs) = starts.iter().map(Position::count).max() else {
            return Err(Proof::Rules(RuleConflict::MarkedHoleIsEmpty));
        };
        let least = goal.fewest_pegs();
        let too_few = Proof::PegCount { start: pegs, goal: least };
        let clears = goal.survivors() == Some(0) && !starts.contains(&Position::EMPTY);
        if goal.position().is_none() && (least > pegs || clears) {
            return Err(too_few);
        }

        let classes = Classes::of(board).within(budget.memory());
        // Where the starts are many they differ in few holes, and a class is a sum over its holes.
        let (first, first_class) = (starts[0], classes.class(starts[0]));
        let class_of = |start: Position| first_class ^ classes.class(start ^ first);
        let wanted: FxHashSet<Position> = starts.iter().map(|&start| class_of(start)).collect();
        let mut ends = placings(board, &classes, goal, &wanted, budget);
        if let Some(listed) = ends.as_mut().filter(|ends| !ends.is_empty() && least <= pegs) {
            listed.retain(|&end| end.count() <= pegs && goal.is_met(board, end));
            // The classes are not what rules these out, so the proof is left to the others.
            ends.take_if(|ends| ends.is_empty());
        }
        let mut classes_agree = ends.is_some();
        if let Some(ends) = &ends {
            let reached: FxHashSet<Position> = ends.iter().map(|&end| classes.class(end)).collect();
            starts.retain(|&start| reached.contains(&class_of(start)));
        } else if !goal.is_anywhere() || goal.count.is_some() {
            classes_agree = keep_hopeful(&mut starts, board, &classes, &class_of, *goal, budget);
        }
        if starts.is_empty() {
            return Err(Proof::Class);
        }
        let met = |start: &Position| goal.is_met(board, *start);
        if least > pegs
            || clears
            || least == pegs
                && goal.survivors().is_some()
                && !goal.stalemate
                && !starts.iter().any(met)
        {
            return Err(too_few);
        }
        if rules.watch.is_some() && rules.watch == rules.dead {
            return Err(Proof::Rules(RuleConflict::WatchIsDead));
        }

        starts.sort_unstable();
        starts.dedup();
        let untouched = |jump: &Jump| (jump.holes() & marked).is_empty();
        let jumps = board.jumps().iter().copied().filter(untouched).collect();
        let group = keeping(problem, &starts);
        Ok(Self { problem, starts, ends, jumps, group, fewest_pegs: least, classes_agree })
    }

    pub fn board(&self) -> &'a Board {
        &self.problem.board
    }
}

/// A searchable group of symmetries that keep the goal, the marked pegs, an open start's pattern and
/// the sorted set `starts`.
pub fn keeping<'a>(problem: &'a Problem, starts: &[Position]) -> Vec<&'a Symmetry> {
    // A symmetry is linear, so only the few holes in which the starts differ need to be moved.
    let first = starts.first().copied().unwrap_or_default();
    let keeps = |symmetry: &&Symmetry| {
        let first_image = symmetry.position(first);
        let image = |start: Position| first_image ^ symmetry.position(start ^ first);
        let turned = problem.start.moved(|pegs| symmetry.position(pegs));
        problem.keeps_goal_and_rules(symmetry)
            && (!problem.start.is_open() || turned == problem.start)
            && starts.iter().all(|&start| starts.binary_search(&image(start)).is_ok())
    };
    searchable(problem.board.symmetries().iter().filter(keeps).collect())
}

/// `group` or, if that is too large, the subgroup that leaves enough of the first holes in place.
pub fn searchable(mut group: Vec<&Symmetry>) -> Vec<&Symmetry> {
    let mut hole = 0;
    while group.len() > MOST_SYMMETRIES {
        group.retain(|symmetry| symmetry.hole(hole) == hole);
        hole += 1;
    }
    group
}

/// Drops the starts whose class has no placing of `goal`, and says whether some class has one.
/// If the answer for any class is unknown it drops none, so that the symmetries still keep those that remain.
fn keep_hopeful(
    starts: &mut Vec<Position>,
    board: &Board,
    classes: &Classes,
    class_of: &dyn Fn(Position) -> Position,
    mut goal: Pattern,
    budget: &Budget,
) -> bool {
    // Looking for a stalemate takes long, and seldom rules a class out.
    goal.stalemate = false;
    let mut hopeful = FxHashMap::default();
    for &start in starts.iter() {
        let class = class_of(start);
        if !hopeful.contains_key(&class) {
            let in_time = hopeful.is_empty() || budget.check().is_ok();
            match if in_time { classes.meeting(board, start, goal) } else { ClassMember::Unknown } {
                ClassMember::Unknown => return hopeful.into_values().any(|found| found),
                member => hopeful.insert(class, member != ClassMember::Absent),
            };
        }
    }
    starts.retain(|&start| hopeful[&class_of(start)]);
    true
}

/// Every placing of `goal` in one of the `wanted` classes, unless there are too many to try.
fn placings(
    board: &Board,
    classes: &Classes,
    goal: &Pattern,
    wanted: &FxHashSet<Position>,
    budget: &Budget,
) -> Option<Vec<Position>> {
    goal.ways(board, MOST_ENDS)?;
    let (full, free) = (goal.full(), goal.free(board));
    let terms: Vec<(Hole, Position)> =
        free.pegs().map(|hole| (hole, classes.class(Position::lone(hole)))).collect();
    let root = |pegs: usize| {
        let (placed, gaps) = (pegs - full.count(), (full | free).count() - pegs);
        // Placing the empty holes instead keeps nearly full boards cheap.
        let (base, toggles) = if placed <= gaps { (full, placed) } else { (full | free, gaps) };
        (base, classes.class(base), 0, toggles)
    };
    let (mut open, mut found) = (Vec::from_iter(goal.pegs(board).map(root)), Vec::new());
    let holes = board.holes().len();
    while let Some((position, class, first, left)) = open.pop() {
        if left == 0 {
            found.extend(wanted.contains(&class).then_some(position));
            // Each is copied several times, and the search needs most of the memory.
            if found.len() > holes.max(budget.memory() / (16 * size_of::<Position>())) {
                return None;
            }
        } else {
            // The holes after this one must suffice for the toggles that are left.
            for (index, &(hole, term)) in
                terms[..=terms.len() - left].iter().enumerate().skip(first)
            {
                // The last toggle settles the class, so a placing in another is dropped at once.
                if left > 1 || wanted.contains(&(class ^ term)) {
                    open.push((position.toggled(hole), class ^ term, index + 1, left - 1));
                }
            }
        }
    }
    found.sort_unstable();
    Some(found)
}
