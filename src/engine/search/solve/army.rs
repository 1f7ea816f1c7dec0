//! Open starts: verdicts where the starts are too many to list.

use super::portfolio::Decision;
use crate::rules::{Jump, Position, Problem, Solution};
use crate::search::beam::army::{ArmyBeam, CROWDINGS};
use crate::search::exact::forward::{ForwardSearch, Walked};
use crate::search::exact::jump_counts::JumpCounts;
use crate::search::exact::pagodas::outweighing;
use crate::search::linear::or_without;
use crate::search::prune::prices::Prices;
use crate::search::{Budget, Objective, Optimum, Proof, Stop};
use crate::theory::Outline;

/// The cells of a simplex tableau in the first round. With the two below it is not tuned, but
/// keeps the search to a small share, since counts decide the armies that are known.
const FIRST_WORK: usize = 1 << 27;
/// The states that a search keeps at each jump, in the first round.
const FIRST_WIDTH: usize = 1 << 8;
/// The starts that are searched together.
const BATCH: usize = 64;

/// A game that begins with `played`, or a proof that there is none, without a list of the starts.
///
/// A pagoda and counts of jumps treat all the starts at once. They take turns with a search of the
/// starts one batch after another, which alone knows every rule.
pub fn decide(problem: &Problem, played: &[Jump], budget: &Budget) -> Result<Decision, Stop> {
    let (start, end) = (Outline::of_start(problem), Outline::of_end(problem));
    if start.most < problem.goal.fewest_pegs() {
        return Ok(Err(Proof::PegCount { start: start.most, goal: problem.goal.fewest_pegs() }));
    } else if played.is_empty()
        && let Some(pagoda) = or_without(outweighing(problem, start, end, budget))?
    {
        return Ok(Err(Proof::Pagoda(vec![pagoda])));
    }
    if played.is_empty()
        && let Some(game) = or_without(by_prices(problem, budget))?
    {
        return Ok(Ok(game));
    }
    let mut counts = played.is_empty().then(|| JumpCounts::of_outlines(problem));
    let mut unsearched = problem.each_start();
    let mut batch: Vec<Position> = unsearched.by_ref().take(BATCH).collect();
    let (mut found, mut positions) = (Optimum::unknown(problem, Objective::Jumps), 0_u64);
    for effort in std::iter::successors(Some(1_usize), |effort| effort.checked_mul(4)) {
        if let Some(counts) = &mut counts {
            match counts.advance(FIRST_WORK.saturating_mul(effort), budget)? {
                Some(Ok(game)) if !problem.is_solved_by(&game) => {}
                Some(answer) => return Ok(answer),
                None => {}
            }
        }
        let width = FIRST_WIDTH.saturating_mul(effort);
        let enough = positions.saturating_add(width as u64);
        while positions < enough {
            let games = ForwardSearch { problem, starts: &batch, played, guides: &[] };
            let walked = match games.walk(width, &mut found, budget) {
                Err(Stop::Memory) => Walked::default(),
                walked => walked?,
            };
            positions += walked.positions;
            if let Some(game) = found.solution() {
                return Ok(Ok(game.clone()));
            } else if !walked.is_complete {
                break;
            }
            batch = unsearched.by_ref().take(BATCH).collect();
            if batch.is_empty() {
                return Ok(Err(Proof::Search(positions.max(1))));
            }
        }
    }
    Err(Stop::Memory)
}

/// The army that a narrow beam finds, if that solves the problem.
fn by_prices(problem: &Problem, budget: &Budget) -> Result<Option<Solution>, Stop> {
    // The beam cannot aim at an army of a given size.
    if problem.opening().count.is_some() {
        return Ok(None);
    }
    let Some(prices) = Prices::best(problem, budget)? else { return Ok(None) };
    let beam = ArmyBeam::new(&problem.board, &prices, budget)?;
    let game = beam.search(FIRST_WIDTH, CROWDINGS[0], budget)?;
    Ok(game.filter(|game| problem.is_solved_by(game)))
}
