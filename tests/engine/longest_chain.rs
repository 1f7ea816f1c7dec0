//! The longest chain, against a list of every game.

use std::time::Duration;

use fastrand::Rng;
use pegstudio_engine::rules::{Feats, Jump, Pattern, Position, Problem, Replay, Solution, Start};
use pegstudio_engine::search::{Budget, Limits, Objective, optimize};
use pegstudio_engine::theory::chain_bound;

use super::graphs::random_graph;
use super::{Named, budget, random};

fn length(game: &Solution) -> usize {
    Feats::of(&game.jumps).longest_chain
}

/// Every game of any length from every start, whatever the goal and the rules.
fn games(problem: &Problem) -> Vec<Solution> {
    let begun = |start| Solution { start, jumps: Vec::new() };
    let mut games: Vec<Solution> = problem.each_start().map(begun).collect();
    let mut next = 0;
    while let Some(game) = games.get(next).cloned() {
        let longer = |jump: Jump| Solution { jumps: [&game.jumps[..], &[jump]].concat(), ..game };
        games.extend(problem.board.legal_jumps(game.end()).map(longer));
        next += 1;
    }
    games
}

/// A problem with any form of start, goal and rule, most of which one long game keeps.
fn wide_problem(rng: &mut Rng) -> Problem {
    let board = if rng.bool() { random::board(rng, 10) } else { random_graph(rng, 7) };
    let mut problem = random::problem(rng, board.clone());
    let some = |rng: &mut Rng| board.holes().filter(|_| rng.u8(..3) == 0).collect::<Position>();
    let loosened = |rng: &mut Rng, pegs: Position| {
        let free = some(rng);
        Pattern::new(&board, pegs.without(free), free)
    };
    let all = games(&problem);
    let game = (0..3).filter_map(|_| rng.choice(&all)).max_by_key(|it| it.jumps.len()).unwrap();
    let after = |jumps: usize| game.start.after(&game.jumps[..jumps]);
    if rng.u8(..4) == 0 {
        problem.start = Start::of(loosened(rng, game.start));
    }
    match rng.u8(..4) {
        0 => problem.goal = loosened(rng, game.end()),
        1 => problem.goal = Pattern::anywhere(game.end().count()),
        _ => {}
    }
    let (feats, rules) = (Feats::of(&game.jumps), &mut problem.rules);
    rules.watch = feats.watch.filter(|_| rng.u8(..4) == 0);
    rules.dead = feats.dead.filter(|_| rng.u8(..4) == 0);
    rules.sweep = (rng.u8(..5) == 0).then_some(feats.closing_sweep);
    rules.max_moves = (rng.u8(..5) == 0).then(|| game.moves());
    let mut stop = 0;
    while rng.u8(..3) == 0 {
        stop = rng.usize(stop..=game.jumps.len());
        let pegs = after(stop);
        rules.through.push(if rng.bool() { Pattern::exactly(pegs) } else { loosened(rng, pegs) });
    }
    problem
}

#[test]
fn the_longest_chain_is_that_of_a_list_of_every_game_and_is_bracketed_under_any_budget() {
    let (mut solvable, mut not_last, mut cut_short) = (0, 0, 0);
    for seed in 0..600 {
        let rng = &mut Rng::with_seed(seed);
        let problem = wide_problem(rng);
        let mut games = games(&problem);
        assert!(games.iter().all(|it| length(it) <= chain_bound(&problem.board)), "seed {seed}");
        games.retain(|game| Replay::from(&problem, game.start, &game.jumps).solved);
        let longest = games.iter().map(length).max();
        let closing = games.iter().map(|game| Feats::of(&game.jumps).closing_sweep).max();
        solvable += usize::from(longest.is_some());
        not_last += usize::from(longest > closing);

        let best = optimize(&problem, Objective::Chain, &budget());
        assert_eq!(best.verdict.proof().is_some(), longest.is_none(), "seed {seed}");
        assert_eq!(best.verdict.solution().map(length), longest, "seed {seed}");
        assert_eq!(best.is_proved().then_some(best.bound.value()), longest, "seed {seed}");

        let limits = Limits { time: Duration::MAX, threads: 1, ..Limits::default() };
        let best = optimize(&problem, Objective::Chain, &Budget::of_work(limits, rng.isize(5..50)));
        if let Some(game) = best.verdict.solution() {
            assert!(games.contains(game) && Some(best.bound.value()) >= longest, "seed {seed}");
            assert_eq!(best.is_proved(), length(game) == best.bound.value(), "seed {seed}");
            assert_eq!(best.is_proved(), best.stop.is_none(), "seed {seed}");
            cut_short += usize::from(!best.is_proved());
        }
    }
    assert!(solvable > 300 && not_last > 5 && cut_short > 30, "{solvable} {not_last} {cut_short}");
}

#[test]
fn the_lines_of_a_board_bound_its_chains() {
    for (board, most) in [("english", 16), ("triangle-6", 9), ("square-8", 21)] {
        assert_eq!(chain_bound(&Named::new(board).board), most, "{board}");
    }
}

#[test]
#[ignore = "takes a minute"]
fn sweeps_of_sixteen_are_found_where_no_complete_search_fits() {
    let problem = Named::new("wiegleb").single("76", "46");
    let best = optimize(&problem, Objective::Chain, &Budget::new(Limits::default()));
    assert!(best.verdict.solution().map(length) >= Some(16), "{best:?}");
}
