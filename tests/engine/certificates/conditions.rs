//! What the checker assumes of every game, against every game on small boards.

use std::collections::BTreeSet;

use fastrand::Rng;
use pegstudio_engine::proof::{Case, Condition, Split, SplitSide};
use pegstudio_engine::rules::{Jump, Position, Solution};
use pegstudio_engine::testing::whole_games::accepted_games;

use super::small;

/// A split at random, and whether `game` falls under its second case.
fn split(rng: &mut Rng, case: &Case, game: &Solution, end: Position) -> (Split, bool) {
    let hole = rng.usize(case.board().holes());
    match rng.u8(..3) {
        0 => (Split::Start(hole), game.start.has(hole)),
        1 => (Split::End(hole), end.has(hole)),
        _ => {
            let jumps = case.board().jumps().iter().copied().filter(|_| rng.u8(..4) == 0);
            let (jumps, at_most): (BTreeSet<Jump>, u16) = (jumps.collect(), rng.u16(..2));
            let played = game.jumps.iter().filter(|jump| jumps.contains(jump)).count();
            (Split::Count { jumps, at_most }, played > at_most.into())
        }
    }
}

#[test]
fn every_solution_meets_every_condition_of_its_case() {
    let mut tight = [0; 3];
    for seed in 0..600 {
        let rng = &mut Rng::with_seed(seed);
        let problem = small(rng);
        let mut games = accepted_games(&problem);
        rng.shuffle(&mut games);
        for jumps in games.into_iter().take(4) {
            let idle =
                problem.starts().into_iter().find(|&at| problem.goal.is_met(&problem.board, at));
            let start = if jumps.is_empty() { idle.unwrap() } else { problem.start_of(&jumps) };
            let game = Solution { start, jumps };
            let end = game.start.after(&game.jumps);
            let (mut case, mut conditions) = (Case::of(&problem), Vec::new());
            for _ in 0..rng.usize(..12) {
                let (split, more) = split(rng, &case, &game, end);
                case = case.given(&split, if more { SplitSide::Second } else { SplitSide::First });
                if let Split::Count { jumps, .. } = split {
                    conditions
                        .extend([Condition::AtLeast(jumps.clone()), Condition::AtMost(jumps)]);
                }
            }
            let weights: Vec<i128> = problem.board.holes().map(|_| rng.i128(-3..=3)).collect();
            for (outline, position) in [(case.start, game.start), (case.end, end)] {
                let weight = |hole: usize| weights[hole];
                let range = outline.lightest(weight)..=outline.heaviest(weight);
                assert!(range.contains(&position.pegs().map(weight).sum()), "seed {seed}");
            }
            assert!(!case.is_void(), "seed {seed}");
            assert!(game.jumps.iter().all(|jump| case.jumps().contains(jump)), "seed {seed}");

            // Every set of up to five holes, and the whole board.
            let sets =
                (0..1_u64 << problem.board.holes().len()).filter(|set| set.count_ones() <= 5);
            for holes in sets.map(|set| Position::from_words(&[set])).chain([problem.board.full()])
            {
                conditions.extend(
                    [
                        Condition::Exits,
                        Condition::First,
                        Condition::Last,
                        Condition::FirstAndLast,
                        Condition::Parity,
                    ]
                    .map(|condition| condition(holes)),
                );
            }
            for condition in conditions {
                let total: i64 = game.jumps.iter().map(|&jump| condition.share(&case, jump)).sum();
                let needed = condition.needed(&case);
                assert!(total >= needed, "seed {seed}: {condition:?} in {game:?}");
                if total == needed && (0..3).contains(&needed) {
                    tight[needed as usize] += 1;
                }
            }
        }
    }
    assert!(tight.iter().all(|&count| count > 1000), "{tight:?}");
}
