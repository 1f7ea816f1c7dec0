//! Tight beams, on their own.

use std::sync::Arc;
use std::time::Duration;

use pegstudio_engine::rules::{Board, Pattern, Position, Problem, Start};
use pegstudio_engine::search::{Budget, Limits, Objective, Optimum, solve};
use pegstudio_engine::testing::internals::{Closing, Compiled, Task, TightBeams};

/// The moves to which tight beams alone bring a game from any vacancy to one peg. They go on
/// until they give up, or have found one of `enough` moves.
fn shortened(preset: &str, enough: usize) -> usize {
    let budget = Budget::new(Limits { time: Duration::MAX, ..Limits::default() });
    let board = Arc::new(Board::preset(preset).unwrap());
    let fixed = Problem::new(board, Position::EMPTY, Pattern::anywhere(1));
    let problem = Problem { start: Start::AnyVacancy, ..fixed };
    let task = Task::new(&problem, problem.starts(), &budget).unwrap();
    let compiled = Compiled::<u64>::new(&task, Closing::WholeMove, &budget).unwrap();
    let mut beams = TightBeams::new(&compiled, &budget).unwrap();
    let mut optimum = Optimum::new(&problem, Objective::Moves, solve(&problem, &budget));
    while !beams.has_given_up && optimum.best() > Some(enough) {
        beams.round(&mut optimum, &budget).unwrap();
    }
    assert!(problem.is_solved_by(optimum.solution().unwrap()));
    optimum.best().unwrap()
}

/// The figures are George Bell's, in OEIS A127500.
#[test]
fn tight_beams_find_the_fewest_moves_and_then_give_up() {
    assert_eq!([shortened("triangle-5", 0), shortened("triangle-6", 0)], [9, 9]);
}

#[test]
#[ignore = "it takes half a minute"]
fn tight_beams_find_18_moves_on_the_triangle_of_side_10() {
    assert_eq!(shortened("triangle-10", 18), 18);
}
