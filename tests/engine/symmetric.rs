//! The search for the most symmetric game, against brute force.

use std::sync::Arc;
use std::time::Duration;

use pegstudio_engine::rules::{Board, Problem, Replay, Solution, Symmetry};
use pegstudio_engine::search::{
    Budget, Limits, Objective, Optimum, Stop, decide, optimize, single_vacancy,
};
use pegstudio_engine::testing::internals::GroupedBeams;
use pegstudio_engine::testing::whole_games::{small_problem, solutions};
use pegstudio_engine::theory::{Stretch, group_of};

fn budget() -> Budget {
    Budget::new(Limits { threads: 1, time: Duration::from_secs(3600), ..Limits::default() })
}

/// The longest stretch of `game` from jump `first` that is played in groups, not all of one jump.
fn stretch(game: &Solution, first: usize, symmetry: &Symmetry) -> Option<usize> {
    let play = |end: usize| game.start.after(&game.jumps[..end]);
    let (mut end, mut grouped) = (first, false);
    while symmetry.keeps(play(end))
        && let Some(group) = game.jumps.get(end).and_then(|&j| group_of(symmetry, j, play(end)))
        && game.jumps[end..].starts_with(&group)
    {
        grouped |= group.len() > 1;
        end += group.len();
    }
    grouped.then_some(end - first)
}

/// The lone jumps of the answer, once its claims are checked.
fn lone_jumps(problem: &Problem, answer: &Optimum) -> Option<usize> {
    let game = answer.verdict.solution()?;
    assert!(Replay::from(problem, game.start, &game.jumps).solved);
    let Stretch { motion, jumps } = answer.grouped()?;
    let mut named = problem.board.symmetries().iter().filter(|turn| turn.motion == motion);
    assert!(named.any(|turn| stretch(game, jumps.start, turn) >= Some(jumps.len())));
    Some(game.jumps.len() - jumps.len())
}

#[test]
fn the_fewest_lone_jumps_match_brute_force() {
    let (mut rng, mut grouped) = (fastrand::Rng::with_seed(1), 0);
    for _ in 0..400 {
        let problem = small_problem(8, &mut rng);
        let (answer, all) =
            (optimize(&problem, Objective::LoneJumps, &budget()), solutions(&problem));
        assert_eq!(answer.verdict.solution().is_some(), !all.is_empty());
        let mut fewest = None;
        for game in all.iter().map(|at| &at.game) {
            for turn in &problem.board.symmetries()[1..] {
                let stretches = (0..game.jumps.len()).filter_map(|at| stretch(game, at, turn));
                let lone = stretches.map(|length| game.jumps.len() - length);
                fewest = lone.chain(fewest).min();
            }
        }
        let lone = lone_jumps(&problem, &answer);
        assert_eq!(lone, fewest, "{problem:?}");
        assert!(answer.is_settled() || answer.stop == Some(Stop::Symmetries), "{problem:?}");
        grouped += usize::from(lone.is_some());
    }
    assert!(grouped > 40, "{grouped}");
}

#[test]
fn the_central_game_and_carlsons_square_are_played_mostly_in_groups() {
    for (name, hole, most) in [("english", 16, 15), ("square-6", 0, 16)] {
        let problem = single_vacancy(&Arc::new(Board::preset(name).unwrap()), hole, hole);
        let (problem, budget) = (&problem, &budget());
        let mut optimum = Optimum::new(problem, Objective::LoneJumps, decide(problem, budget));
        let mut beams = GroupedBeams::new(problem, budget).unwrap();
        for width in [32, 256, 2048, 16_384] {
            if optimum.best() > Some(most) {
                beams.round(width, &mut optimum).unwrap();
            }
        }
        let lone = lone_jumps(problem, &optimum);
        assert!(lone.is_some_and(|lone| lone <= most), "{name}: {lone:?}");
    }
}

#[test]
fn without_any_group_the_solution_is_an_ordinary_one() {
    let strip = Arc::new(Board::preset("rectangle-4x1").unwrap());
    let answer = optimize(&single_vacancy(&strip, 1, 2), Objective::LoneJumps, &budget());
    assert!(answer.is_proved() && answer.grouped().is_none());
}
