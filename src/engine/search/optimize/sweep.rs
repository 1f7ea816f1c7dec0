//! The longest closing sweep: the solution whose last move takes the most pegs.
//!
//! The very longest sweeps that fit on a board are [few](super::trails), so they are listed, and
//! the search plays back from the positions before them. A list that no game reaches lowers the
//! bound. Beside that, the ordinary search asks for a sweep that is one longer than the best. It
//! knows every rule, and settles small problems by itself. On large boards most is gained by
//! [changing the best sweep](super::lengthen).

use std::time::Duration;

use rustc_hash::FxHashSet;

use super::lengthen::lengthening;
use super::methods::{Turn, alternate, timed};
use super::reach::{Approach, Reached, Reacher};
use super::trails::{Coverage, Lines};
use crate::rules::{Jump, Position, Problem, Rules, Solution, Start};
use crate::search::model::task::Task;
use crate::search::{Activity, Budget, Charged, Optimum, Stop, Verdict, decide};
use crate::sorting::Arrange;
use crate::theory::chain_bound;

/// The first turn of the ordinary search.
const FIRST_TURN: Duration = Duration::from_millis(250);
/// The most time for the first turn of listed sweeps. On a large board it would starve the others.
const LONGEST_FIRST_TURN: Duration = Duration::from_secs(2);
/// The most sweeps of one length that are listed in the first turn.
const FIRST_SWEEPS: usize = 128;
/// The steps that listing them may take: about as long as playing back from them does.
const FIRST_STEPS: usize = 1 << 14;

/// Improves the closing sweep of a solution.
pub fn search(problem: &Problem, optimum: &mut Optimum, budget: &Budget) -> Result<(), Stop> {
    optimum.tighten(chain_bound(&problem.board));
    let mut ask = |optimum: &mut Optimum, effort| {
        ask_for_longer(problem, optimum, effort, budget)?;
        optimum.conclude();
        Ok(Turn::Last)
    };
    let free = &without_rules(optimum);
    let task = Task::new(free, free.starts(), budget).expect("the problem has a solution");
    let (reacher, has_every_start) = (&Reacher::new(&task, budget), free.start == problem.start);
    let [mut together, mut one_by_one] = [Approach::Together, Approach::OneByOne].map(|approach| {
        move |optimum: &mut Optimum, effort| {
            let bound = try_listed_sweeps(reacher, approach, 0, optimum, effort, budget)?;
            bound.filter(|_| has_every_start).into_iter().for_each(|it| optimum.tighten(it));
            Ok(Turn::Again)
        }
    });
    let mut change_the_best = lengthening(reacher, budget);
    alternate(vec![&mut ask, &mut together, &mut one_by_one, &mut change_the_best], optimum, budget)
}

/// The problem of `optimum` in free play. With fewer rules no sweep gets shorter, so a bound for it
/// is a bound with the rules too. If the starts are too many to list, it has the best game's start.
pub fn without_rules(optimum: &Optimum) -> Problem {
    let mut free = optimum.problem.with_rules(|rules| *rules = Rules::default());
    if let Some(game) = optimum.solution().filter(|_| !free.lists_starts()) {
        free.start = Start::Pegs(game.start);
    }
    free
}

/// Asks for a closing sweep that is longer than the best figure, until there is none.
pub fn ask_for_longer(
    problem: &Problem,
    optimum: &mut Optimum,
    effort: usize,
    budget: &Budget,
) -> Result<(), Stop> {
    let turn = timed(FIRST_TURN, effort, budget);
    while !optimum.is_proved() {
        optimum.report(budget);
        let longer = problem.with_rules(|rules| rules.sweep = optimum.best().map(|best| best + 1));
        match decide(&longer, &turn) {
            Verdict::Solvable(better) => optimum.offer(better),
            Verdict::Impossible(_) => break,
            Verdict::Undecided(undecided) => return Err(undecided.stop),
        }
    }
    Ok(())
}

/// Tries listed sweeps of several lengths between the best and the bound, and returns a bound on
/// the closing sweep if it proves one. Beside the ends of the game, the sweeps may lead to as many
/// as `earlier` positions that come shortly before an end.
pub fn try_listed_sweeps(
    reacher: &Reacher,
    approach: Approach,
    earlier: usize,
    optimum: &mut Optimum,
    effort: usize,
    budget: &Budget,
) -> Result<Option<usize>, Stop> {
    let (Some(game), Some(best)) = (optimum.solution(), optimum.best()) else { return Ok(None) };
    let budget = &timed(LONGEST_FIRST_TURN, effort, budget);
    let endgames = endgames(reacher.task, game.end(), earlier, budget)?;

    let mut bound = None;
    for lengths in ladder(best, optimum.bound.value()).chunks(budget.threads()) {
        budget.stage(Activity::PlayingBack, 0, 0);
        let lengths = lengths.iter().copied().filter(|&length| optimum.is_beaten_by(length));
        let attempt =
            |length| Ok((length, attempt(reacher, approach, &endgames, length, effort, budget)?));
        for (length, reached) in budget.map(lengths, attempt)? {
            match reached {
                Reached::By(game) => optimum.offer_if_valid(game),
                // The last jumps of a longer sweep would be a sweep of this length.
                Reached::Never if reacher.task.ends.is_some() => bound = Some(length - 1),
                Reached::Never | Reached::Unknown => {}
            }
        }
        optimum.report(budget);
    }
    Ok(bound)
}

/// Lengths above `best` and up to `bound`, longest first. They are closest together at both ends.
fn ladder(best: usize, bound: usize) -> Vec<usize> {
    let strides = std::iter::successors(Some(1), |stride| Some(stride * 2));
    let strides = strides.take_while(|&stride| stride <= bound - best);
    let mut lengths: Vec<usize> = strides.flat_map(|it| [best + it, bound + 1 - it]).collect();
    lengths.arrange_by(|a, b| b.cmp(a));
    lengths.dedup();
    lengths
}

/// The last jumps of a game, from the ends of `task` and from `earlier` more positions before them.
/// The ends have no jumps. Where they are too many to list, `known_end` stands for them.
fn endgames(
    task: &Task,
    known_end: Position,
    earlier: usize,
    budget: &Budget,
) -> Result<Charged<Vec<Solution>>, Stop> {
    let mut endgames = Charged::<Vec<Solution>>::owning(16 * size_of::<Jump>(), budget);
    let mut seen = Charged::<FxHashSet<Position>>::new(budget);
    let mut add = |endgames: &mut Charged<Vec<Solution>>, start: Position, jumps| {
        let least_image = task.group.iter().fold(start, |least, by| least.min(by.position(start)));
        if seen.with_room(1)?.insert(least_image) {
            endgames.with_room(1)?.push(Solution { start, jumps });
        }
        budget.tick(seen.len())
    };
    for &end in task.ends.as_deref().unwrap_or(&[known_end]) {
        add(&mut endgames, end, Vec::new())?;
    }
    let (enough, mut next) = (endgames.len() + earlier, 0);
    while let Some(later) = endgames.get(next).cloned().filter(|_| endgames.len() < enough) {
        for &jump in task.board().jumps() {
            if let Some(before) = jump.unplay(later.start) {
                add(&mut endgames, before, [&[jump], &later.jumps[..]].concat())?;
            }
        }
        next += 1;
    }
    Ok(endgames)
}

/// Looks for a game in which a sweep of `length` leads to one of the `endgames`.
fn attempt(
    reacher: &Reacher,
    approach: Approach,
    endgames: &[Solution],
    length: usize,
    effort: usize,
    budget: &Budget,
) -> Result<Reached, Stop> {
    let board = reacher.task.board();
    let finishes = || endgames.iter().flat_map(|it| it.start.pegs().map(move |last| (it, last)));
    let lines = |endgame: &Solution, last| Lines::towards(board, last, endgame.start.toggled(last));

    // 1. List the positions before the sweeps, giving each finish its share of what is left.
    let mut targets = Charged::<Vec<Position>>::new(budget);
    let mut finish_of_target = Charged::<Vec<(&Solution, usize)>>::new(budget);
    let (mut steps_left, mut waiting) = (FIRST_STEPS * effort, finishes().count());
    let mut listing = Coverage::Whole;
    for (endgame, last) in finishes() {
        budget.check()?;
        let room = (FIRST_SWEEPS * effort).saturating_sub(targets.len());
        if steps_left == 0 || room == 0 {
            listing = Coverage::Partial;
            break;
        }
        let share = (steps_left / waiting).max(4 * board.jumps().len());
        let (mut steps, enough) = (share, targets.len() + room.div_ceil(waiting));
        let listed = lines(endgame, last).each_trail(length, &mut steps, budget, |trail| {
            targets.with_room(1)?.push(endgame.start.toggled(last) | trail.pegs);
            finish_of_target.with_room(1)?.push((endgame, last));
            Ok(targets.len() < enough)
        })?;
        if listed == Coverage::Partial {
            listing = listed;
        }
        (steps_left, waiting) = (steps_left.saturating_sub(share - steps), waiting - 1);
    }

    // 2. Play back from them.
    let mut game = match reacher.reach(&targets, approach, effort, budget)? {
        Reached::By(game) => game,
        Reached::Never if listing == Coverage::Whole => return Ok(Reached::Never),
        Reached::Never | Reached::Unknown => return Ok(Reached::Unknown),
    };

    // 3. Find the sweep again that goes with the position that was reached.
    let reached = game.end();
    let index = targets.iter().position(|&it| it == reached).expect("a target was reached");
    let ((endgame, last), mut steps) = (finish_of_target[index], usize::MAX);
    lines(endgame, last).each_trail(length, &mut steps, budget, |trail| {
        let fits = endgame.start.toggled(last) | trail.pegs == reached;
        if fits {
            game.jumps.extend(trail.jumps());
        }
        Ok(!fits)
    })?;
    game.jumps.extend(&endgame.jumps);
    Ok(Reached::By(game))
}
