//! The single edits that make an impossible problem solvable, or leave a solvable one fewer solutions.

use rustc_hash::FxHashMap;
use serde::Serialize;

use super::edit::{Edit, EditLimits, EditedPart, Unfit};
use super::solutions::Variety;
use crate::analysis::Measure;
use crate::analysis::turns::take_turns;
use crate::rules::{Pattern, Position, Problem, Solution};
use crate::search::{
    Activity, Budget, Endgames, Reservation, SearchShortcut, Stop, Verdict, decide,
};
use crate::theory::{ClassMember, Classes};

/// An edit that leaves more solutions than this is not ranked.
const MOST_RANKED: usize = 2_000;
/// The same limit where the problem's own solutions are too many to count. Most edits then leave
/// too many as well, and each would take as long to give up on.
const MOST_RANKED_AMONG_MANY: usize = 100;
/// The visits in which an edit's solutions are counted.
const RANKING_VISITS: usize = 300_000;
/// The jumps that a search plays before it reaches the table of endgames, if that is deep enough.
const UNAIDED_JUMPS: usize = 4;
/// The largest level from which that table is deepened.
const TABLE_WORK: usize = 200_000;

/// What the edits are for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Aim {
    /// The problem is impossible, and they make it solvable.
    Solvable,
    /// It has several solutions, and they leave one or at least fewer.
    Unique,
    /// It has one solution already, so there are none.
    AlreadyUnique,
    /// The problem itself is undecided, so there are none.
    Unknown,
}

/// An edit that improves the problem.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Suggestion {
    /// The edit.
    pub edit: Edit,
    /// A solution of the edited problem.
    pub solution: Solution,
    /// How many different solutions the edited problem has.
    pub solutions: Measure<usize>,
}

impl Suggestion {
    /// Whether the edited problem is proved to have one solution.
    pub fn is_unique(&self) -> bool {
        self.solutions == Measure::Exact(1)
    }
}

/// The edits that improve a problem.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WhatIf {
    /// What they are for.
    pub aim: Aim,
    /// How many different solutions the problem has as it is.
    pub solutions: Measure<usize>,
    /// The edits, those that leave the fewest solutions first.
    pub suggestions: Vec<Suggestion>,
    /// The edits that are not known to reach the aim or to miss it.
    pub undecided: Vec<Edit>,
    /// What left something undecided, once the search is over.
    pub stop: Option<Stop>,
}

impl WhatIf {
    /// Whether `suggestion` reaches the aim, and does not just come closer to it.
    pub fn reaches_aim(&self, suggestion: &Suggestion) -> bool {
        self.aim == Aim::Solvable || suggestion.is_unique()
    }

    /// Lists `suggestion` at its rank, if it improves the problem.
    fn suggest(&mut self, suggestion: Suggestion) {
        let now = self.solutions.value().copied().unwrap_or(0);
        let leaves_fewer = suggestion.solutions.exact().is_some_and(|&count| count < now);
        if self.reaches_aim(&suggestion) || leaves_fewer {
            let rank = |it: &Suggestion| {
                (it.solutions.exact().copied().unwrap_or(usize::MAX), it.edit.order())
            };
            let place = self.suggestions.partition_point(|it| rank(it) < rank(&suggestion));
            self.suggestions.insert(place, suggestion);
        }
    }
}

/// Tries every single edit. `partial` sees the answer at the outset and each time that it grows.
pub fn what_if(
    problem: &Problem,
    limits: EditLimits,
    budget: &Budget,
    mut partial: impl FnMut(&WhatIf),
) -> Result<WhatIf, Unfit> {
    // This fails if the board lacks the symmetry that is asked for.
    limits.motions(&problem.board)?;
    let mut endgames = Endgames::begin(problem, budget);
    // A table of endgames lets each count of solutions skip dead ends. For few pegs it is soon made.
    let pegs = problem.start_of(&[]).count().saturating_sub(UNAIDED_JUMPS);
    endgames.take_if(|table| table.deepen(pegs, TABLE_WORK, budget).is_err());
    let sieve = endgames.as_ref().and_then(|table| table.sieve(&[], 0, budget).ok());
    let shortcut = sieve.as_ref().map_or(SearchShortcut::None, SearchShortcut::Sieve);
    let examined = examine(problem, Aim::Unique, MOST_RANKED, shortcut, budget);
    let aim = match &examined {
        Ok(None) => Aim::Solvable,
        Ok(Some((_, Measure::Exact(1)))) => Aim::AlreadyUnique,
        Ok(Some(_)) => Aim::Unique,
        Err(_) => Aim::Unknown,
    };
    let solutions = examined.as_ref().map_or(Measure::Unknown, |found| {
        found.as_ref().map_or(Measure::Exact(0), |&(_, count)| count)
    });
    let (mut edits, mut stop) = (Vec::new(), examined.err());
    if let Aim::Solvable | Aim::Unique = aim {
        // While the edits are listed and sorted, each is held up to four times.
        match budget.reserve(4 * size_of::<Edit>() * Edit::most(problem)) {
            Ok(_listing) => edits = Edit::all(problem, limits)?,
            Err(full) => stop = Some(full),
        }
        keep_hopeful(&mut edits, problem, budget);
    }
    let mut found = WhatIf { aim, solutions, suggestions: Vec::new(), undecided: edits, stop };
    partial(&found);

    let (edits, mut held) = (found.undecided.clone(), Reservation::empty(budget));
    let total = edits.len();
    let most = match solutions {
        Measure::Exact(0) => MOST_RANKED,
        Measure::Exact(now) => now,
        _ => MOST_RANKED_AMONG_MANY,
    };
    let stopped = held.grow(2 * size_of_val(&edits[..])).err().or_else(|| {
        take_turns(edits, budget, |&edit, turn| {
            let shortcut =
                if edit.part == EditedPart::Start { shortcut } else { SearchShortcut::None };
            let examined = examine(&edit.apply(problem), aim, most, shortcut, turn)?;
            if let Some((solution, solutions)) = examined {
                held.grow(2 * (size_of::<Suggestion>() + size_of_val(&solution.jumps[..])))?;
                found.suggest(Suggestion { edit, solution, solutions });
                partial(&found);
            }
            if let Some(place) = found.undecided.iter().position(|&open| open == edit) {
                found.undecided.remove(place);
            }
            budget.stage(Activity::TryingEdits, total - found.undecided.len(), total);
            Ok(())
        })
    });
    Ok(WhatIf { stop: stop.or(stopped), ..found })
}

/// A solution and the number of different ones up to the `most`, or `None` if the problem is
/// impossible. Where the aim is a unique solution, it fails unless it can tell whether there is a
/// second.
fn examine(
    problem: &Problem,
    aim: Aim,
    most: usize,
    shortcut: SearchShortcut<'_>,
    budget: &Budget,
) -> Result<Option<(Solution, Measure<usize>)>, Stop> {
    let solution = match decide(problem, budget) {
        Verdict::Solvable(solution) => solution,
        Verdict::Impossible(_) => return Ok(None),
        Verdict::Undecided(undecided) => return Err(undecided.stop),
    };
    let effort = (shortcut, RANKING_VISITS);
    let mut variety = Variety::search(problem, &solution, most, effort, budget);
    if let Some(stop @ (Stop::Time | Stop::Cancelled)) = variety.stop {
        return Err(stop);
    } else if aim == Aim::Unique {
        if variety.is_unique(problem) == Err(Stop::Memory) {
            variety = Variety::search_fully(problem, &solution, 1, budget);
        }
        variety.is_unique(problem)?;
    }
    Ok(Some((solution, variety.count(problem))))
}

/// Keeps the edits that the class test does not refute. It is given up where the classes are too many.
fn keep_hopeful(edits: &mut Vec<Edit>, problem: &Problem, budget: &Budget) {
    let (classes, mut given_up) = (Classes::of(&problem.board).within(budget.memory() / 2), false);
    let mut answers: FxHashMap<(Position, Pattern), bool> = FxHashMap::default();
    edits.retain(|edit| {
        let edited = edit.apply(problem);
        match (edited.start.position(), edited.goal.position()) {
            (Some(start), Some(goal)) => classes.equivalent(start, goal),
            (Some(start), None) if !edited.goal.stalemate => {
                given_up
                    || *answers.entry((classes.class(start), edited.goal)).or_insert_with(|| {
                        let member = classes.meeting(&problem.board, start, edited.goal);
                        given_up = member == ClassMember::Unknown || budget.check().is_err();
                        member != ClassMember::Absent
                    })
            }
            _ => true,
        }
    });
    edits.shrink_to_fit();
}
