//! The argument by complete search through waypoints: a set of positions for each number met.

use super::case::Case;
use super::classes::positions_that_fit;
use super::closing::ClosingChains;
use super::flaw::{Flaw, require};
use super::limits::CheckLimits;
use super::positions::Positions;
use super::symmetries::{FreeJumps, LeastImage};
use super::tables::PositionTable;
use super::words::{PegWords, PlayDirection, with_words};
use crate::rules::Problem;

/// Checks that free jumps from a start stay within `lists`, from which no closing chain wins.
pub fn check_stages(case: &Case, lists: &[Positions], limits: CheckLimits) -> Result<(), Flaw> {
    let stages = case.problem.rules.through.len() + 1;
    require!(lists.len() == stages, "it has {} lists, and needs {stages}", lists.len());
    with_words!(case.board(), check_lists(case, lists, limits))
}

fn check_lists<const N: usize>(
    case: &Case,
    lists: &[Positions],
    mut limits: CheckLimits,
) -> Result<(), Flaw> {
    let Problem { board, rules, .. } = case.problem;
    let no_symmetry = LeastImage::<N>::new(&[], &mut limits)?;
    let tables =
        lists.iter().map(|list| PositionTable::new(&[((), list)], &no_symmetry, &mut limits));
    let tables: Vec<_> = tables.collect::<Result<_, _>>()?;
    let pegs_needed: Vec<usize> = (0..lists.len()).map(|it| case.problem.pegs_needed(it)).collect();
    let check_covered = |met_before: usize, words: PegWords<N>| {
        let position = words.position();
        let met = rules.advance(board, met_before, position);
        let is_covered = words.count() < pegs_needed[met] || tables[met].has(words);
        require!(is_covered, "the search does not account for the position {position:?}");
        Ok(())
    };
    limits.check_all(positions_that_fit(&case.start)?.into_iter(), &|starts| {
        starts.iter().try_for_each(|&start| check_covered(0, PegWords::of(start)))
    })?;
    let closing = ClosingChains::shortest(case, limits);
    let jumps = FreeJumps::new(case, PlayDirection::ToGoal, &no_symmetry, limits)?;
    for (met, list) in lists.iter().enumerate() {
        limits.check_all(list.words(), &|positions| {
            for position in positions {
                require!(!closing.wins(*position, met)?, "the search reaches the goal");
            }
            let children = jumps.neighbours(positions);
            children.into_iter().try_for_each(|child| check_covered(met, child.pegs))
        })?;
    }
    Ok(())
}
