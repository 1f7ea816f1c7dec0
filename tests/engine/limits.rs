//! A search that cannot finish says so, and one that can always says the same.

use std::sync::Arc;
use std::time::Duration;

use num_bigint::BigUint;
use pegstudio_engine::rules::{Board, Grid, Layout, Pattern, Problem, Shape};
use pegstudio_engine::search::{Budget, Limits, Objective, Stop, Verdict, count, optimize, solve};

use super::{Named, budget};

fn stop(verdict: Verdict) -> Option<Stop> {
    if let Verdict::Undecided(undecided) = verdict { Some(undecided.stop) } else { None }
}

#[test]
fn running_out_is_undecided() {
    let problem = Named::new("wiegleb").single("15", "15");
    let limited = |time, memory| Budget::new(Limits { time, memory, threads: 1 });
    assert_eq!(stop(solve(&problem, &limited(Duration::ZERO, 1 << 30))), Some(Stop::Time));
    assert_eq!(stop(solve(&problem, &limited(Duration::MAX, 1 << 18))), Some(Stop::Memory));
    assert_eq!(count(&problem, &limited(Duration::MAX, 1 << 18)), Err(Stop::Memory));
    let cancelled = budget();
    cancelled.cancel();
    assert_eq!(stop(solve(&problem, &cancelled)), Some(Stop::Cancelled));
}

#[test]
fn an_unfinished_search_does_not_say_shortest() {
    let problem = Named::new("english").single("44", "44");
    let best = optimize(
        &problem,
        Objective::Moves,
        &Budget::new(Limits { time: Duration::MAX, memory: 1 << 20, threads: 1 }),
    );
    assert!(!best.is_proved() && best.bound.value() <= 18, "{best:?}");
    assert_eq!(best.stop, Some(Stop::Memory));
    assert!(best.verdict.solution().unwrap().moves() > best.bound.value());
}

#[test]
fn threads_do_not_change_the_answer() {
    let with = |threads| Budget::new(Limits { time: Duration::MAX, threads, ..Limits::default() });
    let hard = Named::new("diamond-41").single("24", "26");
    assert_eq!(solve(&hard, &with(1)), solve(&hard, &with(3)));
    let long = Named::new("english").single("33", "33");
    assert_eq!(
        optimize(&long, Objective::Moves, &with(1)),
        optimize(&long, Objective::Moves, &with(3))
    );
}

/// Four separate rows of 43 holes, in each of which one peg must take 21 others in turn.
#[test]
fn a_count_past_128_bits_is_exact() {
    let shape = Shape::carved(Grid::Square, [43, 7, 1], |cell| cell.row % 2 == 0);
    let board = Arc::new(Board::new(Layout::Shape(shape)).unwrap());
    let pegs = |keep: fn(usize) -> bool| board.holes().filter(|hole| keep(hole % 43)).collect();
    let (start, goal) =
        (pegs(|column| column == 0 || column % 2 == 1), pegs(|column| column == 42));
    let factorial = |n: u32| (1..=n).map(BigUint::from).product::<BigUint>();
    let interleavings = factorial(84) / factorial(21).pow(4);
    assert!(interleavings.bits() > 128);
    assert_eq!(
        count(&Problem::new(board, start, Pattern::exactly(goal)), &budget()),
        Ok(interleavings)
    );
}
