//! Bergholt's restrictions and the coach, against a brute force over whole games.

use fastrand::Rng;
use pegstudio_engine::rules::{Feats, Jump, Pattern, Problem, Replay, Rules, count_moves};
use pegstudio_engine::search::{
    Coach, Objective, Winnability, count, optimize, solve, solve_after,
};
use pegstudio_engine::testing::whole_games::accepted_games;

use super::{budget, random};

/// A problem under some of the rules. They are mostly taken from a game, so that many can be kept.
pub fn restricted(rng: &mut Rng) -> Problem {
    let board = random::board(rng, 10);
    let mut problem = random::problem(rng, board);
    let game = rng.choice(accepted_games(&problem)).unwrap_or_default();
    let feats = Feats::of(&game);
    let mut hole = |known: Option<usize>| {
        let any = rng.usize(problem.board.holes());
        (rng.u8(..3) == 0).then(|| known.filter(|_| rng.u8(..5) > 0).unwrap_or(any))
    };
    problem.rules = Rules {
        watch: hole(feats.watch),
        dead: hole(feats.dead),
        sweep: rng.bool().then(|| feats.closing_sweep + rng.usize(..2)),
        max_moves: (rng.u8(..3) == 0).then(|| count_moves(&game).saturating_sub(rng.usize(..2))),
        through: Vec::new(),
    };
    problem
}

fn fewest_jumps(problem: &Problem) -> Option<usize> {
    let best = optimize(problem, Objective::Jumps, &budget());
    best.verdict.solution().filter(|_| best.is_proved()).map(|solution| solution.jumps.len())
}

#[test]
fn the_quickest_stalemate_is_found_under_each_rule() {
    let mut solvable = [0; 4];
    for seed in 0..300 {
        let rng = &mut Rng::with_seed(seed);
        let board = random::board(rng, 9);
        let start = board.full().toggled(rng.usize(board.holes()));
        let free = Problem::new(board.clone(), start, Pattern::STALEMATE);
        let games = accepted_games(&free);
        let Some(game) = rng.choice(&games) else { continue };
        let feats = Feats::of(game);
        let each = [
            Rules { watch: feats.watch, ..Rules::default() },
            Rules { dead: feats.dead, ..Rules::default() },
            Rules { sweep: Some(feats.closing_sweep), ..Rules::default() },
            Rules {
                max_moves: games.iter().map(|game| count_moves(game)).min(),
                ..Rules::default()
            },
        ];
        for (rules, solvable) in each.into_iter().zip(&mut solvable) {
            let problem = Problem { rules: rules.clone(), ..free.clone() };
            let kept = games.iter().filter(|game| Replay::from(&problem, start, game).solved);
            assert_eq!(fewest_jumps(&problem), kept.map(Vec::len).min(), "seed {seed}: {rules:?}");
            *solvable += usize::from(!rules.is_free());
        }
    }
    assert!(solvable.iter().all(|&problems| problems > 30), "{solvable:?}");
}

#[test]
fn rules_agree_with_brute_force() {
    let mut solvable = 0;
    for seed in 0..2500 {
        let problem = restricted(&mut Rng::with_seed(seed));
        let games = accepted_games(&problem);
        solvable += usize::from(!games.is_empty());
        let expected = if games.is_empty() { "impossible" } else { "solvable" };
        assert_eq!(solve(&problem, &budget()).word(), expected, "seed {seed}");
        assert_eq!(count(&problem, &budget()), Ok(games.len().into()), "seed {seed}");

        let best = optimize(&problem, Objective::Moves, &budget());
        let fewest =
            best.verdict.solution().filter(|_| best.is_proved()).map(|solution| solution.moves());
        assert_eq!(fewest, games.iter().map(|game| count_moves(game)).min(), "seed {seed}");

        let sweep = |game: &[Jump]| Feats::of(game).closing_sweep;
        let best = optimize(&problem, Objective::Sweep, &budget());
        let longest = best
            .verdict
            .solution()
            .filter(|_| best.is_proved())
            .map(|solution| sweep(&solution.jumps));
        assert_eq!(longest, games.iter().map(|game| sweep(game)).max(), "seed {seed}");

        assert_eq!(fewest_jumps(&problem), games.iter().map(Vec::len).min(), "seed {seed}");
    }
    assert!(solvable > 400, "only {solvable} could be solved");
}

#[test]
fn verdicts_in_play_agree_with_brute_force() {
    for seed in 0..600 {
        let rng = &mut Rng::with_seed(seed);
        let mut problem = restricted(rng);
        if seed % 3 == 0 {
            problem.rules = Rules::default();
        }
        let games = accepted_games(&problem);
        let wins = |played: &[Jump]| games.iter().any(|game| game.starts_with(played));
        let coach = Coach::new(problem.clone());
        // Several games, so that later ones meet what the coach remembers.
        for _ in 0..3 {
            let mut played = Vec::new();
            loop {
                for verdict in
                    [solve_after(&problem, &played, &budget()), coach.verdict(&played, &budget())]
                {
                    assert_eq!(
                        verdict.word(),
                        if wins(&played) { "solvable" } else { "impossible" },
                        "seed {seed}"
                    );
                    assert!(
                        verdict
                            .solution()
                            .is_none_or(|solution| solution.jumps.starts_with(&played)
                                && games.contains(&solution.jumps)),
                        "seed {seed}"
                    );
                }
                coach.study(&played, &budget());
                let outlooks = coach.winnability_of_jumps(&played);
                for &(jump, outlook) in &outlooks {
                    let expected = if wins(&[&played[..], &[jump]].concat()) {
                        Winnability::Winning
                    } else {
                        Winnability::Losing
                    };
                    assert_eq!(outlook, expected, "seed {seed}");
                }
                let Some((jump, _)) = rng.choice(outlooks) else { break };
                played.push(jump);
            }
            let blunder =
                (0..played.len()).find(|&index| wins(&played[..index]) && !wins(&played[..=index]));
            assert_eq!(
                Coach::new(problem.clone()).losing_jump(&played, &budget()),
                Ok(blunder),
                "seed {seed}"
            );
        }
    }
}
