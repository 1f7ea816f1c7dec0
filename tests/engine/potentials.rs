//! The bound from potentials, its cut, and the rounds of the search by moves.

use std::sync::Arc;

use fastrand::Rng;
use pegstudio_engine::rules::{Board, Pattern, Position, Problem, Replay, count_moves};
use pegstudio_engine::testing::internals::{
    Chains, Closing, Compiled,
    Direction::{self, Forward},
    Merson, MoveSearch, Potential, PotentialWeights, RoundResult, Task, Weighed, separating,
};
use pegstudio_engine::testing::reference::explore;
use pegstudio_engine::testing::whole_games::accepted_games;

use super::{Named, budget, random, restricted};

fn regions(task: &Task) -> Vec<Position> {
    let both = Merson::<u64>::both(task, &budget()).unwrap();
    both.iter().flat_map(|it| &it.regions).map(|&it| Position::from_words(&[it])).collect()
}

#[test]
fn under_any_weights_no_move_wastes_less_than_the_cut_says() {
    let mut moves = 0;
    for seed in 0..300 {
        let rng = &mut Rng::with_seed(seed);
        let board = random::board(rng, 20);
        let problem = random::problem(rng, board.clone());
        let Ok(task) = Task::new(&problem, problem.starts(), &budget()) else { continue };
        let compiled = Compiled::<u64>::new(&task, Closing::WholeMove, &budget()).unwrap();
        // Sparse weights make the bound tight, so that a term too many or too few shows.
        let tenths = rng.u8(1..=10);
        let mut weight = || if rng.u8(..10) < tenths { 3.0 * rng.f64() - 1.0 } else { 0.0 };
        let weights = PotentialWeights {
            pegs: board.holes().map(|_| weight()).collect(),
            heights: board.holes().map(|_| weight()).collect(),
            regions: regions(&task).into_iter().map(|region| (region, weight())).collect(),
        };
        let (potential, tables) = (Potential::new(&compiled, &weights), &compiled.tables);
        for direction in Direction::BOTH.repeat(10) {
            let position = (rng.u64(..) | rng.u64(..) & rng.u64(..)) & tables.full;
            let chains = Chains::new(tables, direction);
            chains.each_move(&mut chains.walk(), position, |images, jumps| {
                let ends = |jump: usize| direction.ends(tables.jumps[jump]);
                let rise = potential.key(direction, images.canonical(), 1)
                    - potential.key(direction, position, 0);
                let mut waste = potential.begin(direction, position, ends(jumps[0]).0);
                for &jump in jumps {
                    waste = potential.step(waste, jump);
                    assert!((0..=rise).contains(&waste.least), "seed {seed}");
                }
                let last = ends(jumps[jumps.len() - 1]).1;
                assert_eq!(potential.end(waste, direction, images.all()[0], last), rise);
                moves += 1;
                jumps.len() < 6
            });
        }
    }
    assert!(moves > 10_000, "only {moves} moves were tried");
}

/// The central game's bound from the weights that are best for its start and its goal.
fn central_bound(with_regions: bool) -> f64 {
    let (problem, budget) = (Named::new("english").single("44", "44"), budget());
    let task = Task::new(&problem, problem.starts(), &budget).unwrap();
    let compiled = Compiled::<u64>::new(&task, Closing::WholeMove, &budget).unwrap();
    let [start, end] = [0, 1].map(|side| compiled.origins[side][0]);
    let full = |holes: Position, pegs| f64::from(holes.without(pegs).is_empty());
    let surplus = |holes| full(holes, start) - full(holes, end);
    let regions = if with_regions { regions(&task) } else { Vec::new() };
    let weights = separating(&problem.board, &regions, Weighed::RegionsAndPegs, &surplus, &budget)
        .unwrap()
        .unwrap();
    let potential = Potential::new(&compiled, &weights);
    let [start, end] = [start, end].map(|it| potential.key(Forward, it.word(0), 0));
    f64::from(start - end) / f64::from(potential.unit)
}

/// Its eight corners give 8 moves, and disjoint Merson regions 12.
#[test]
fn peg_types_raise_the_bound_of_the_central_game() {
    assert_eq!([false, true].map(|regions| central_bound(regions).ceil()), [12.0, 14.0]);
}

/// Every round's bound must hold, every game must be legal, and they must meet at `fewest`.
/// Says how many rounds that took.
fn rounds_to_reach(problem: &Problem, fewest: Option<usize>, seed: u64) -> usize {
    let budget = &budget();
    let Ok(mut task) = Task::new(problem, problem.starts(), budget) else {
        assert_eq!(fewest, None, "seed {seed}");
        return 0;
    };
    if seed % 4 == 3 {
        task.ends = None;
    }
    let compiled = Compiled::<u64>::new(&task, Closing::WholeMove, budget).unwrap();
    let merson = Merson::both(&task, budget).unwrap();
    let mut search = MoveSearch::new(&compiled, &merson, budget).unwrap().in_tiny_rounds();
    // A limit that is only just enough leaves the cut the most to do.
    let never = fewest.map_or(problem.board.holes().len(), |fewest| fewest + 1 + seed as usize % 3);
    let (mut least, mut best, mut rounds) = (0, never, 0);
    while least < best {
        let RoundResult { bound, solution } = search.round(least..=best - 1, budget).unwrap();
        assert!(fewest.is_none_or(|fewest| bound <= fewest), "seed {seed}");
        if let Some(game) = solution {
            assert!(Replay::from(problem, game.start, &game.jumps).solved, "seed {seed}");
            assert!(game.moves() < best, "seed {seed}");
            best = game.moves();
        }
        (least, rounds) = (least.max(bound), rounds + 1);
    }
    assert_eq!((best < never).then_some(best), fewest, "seed {seed}");
    rounds
}

fn fewest_by_the_reference(problem: &Problem) -> Option<usize> {
    let (lines, mut moves) = (random::lines(&problem.board), Vec::new());
    for start in problem.starts() {
        explore(&lines, start.word(0), &mut |position, how| {
            let met = problem.goal.is_met(&problem.board, Position::from_words(&[position]));
            moves.extend(met.then_some(how.moves as usize));
        });
    }
    moves.into_iter().min()
}

/// Frees some holes of a goal that names a position, and sometimes keeps its number of pegs.
fn widen(problem: &mut Problem, rng: &mut Rng) {
    if let Some(end) = problem.goal.position() {
        let free: Position = problem.board.holes().filter(|_| rng.u8(..3) == 0).collect();
        problem.goal = Pattern::new(&problem.board, end.without(free), free);
        problem.goal.count = rng.bool().then(|| end.count());
    }
}

#[test]
fn tiny_rounds_agree_with_the_reference() {
    let mut tuned = 0;
    for seed in 0..500 {
        let rng = &mut Rng::with_seed(seed);
        let board = random::board(rng, 15);
        let mut problem = random::problem(rng, board);
        if rng.u8(..3) == 0 {
            widen(&mut problem, rng);
        }
        tuned +=
            usize::from(rounds_to_reach(&problem, fewest_by_the_reference(&problem), seed) > 3);
    }
    assert!(tuned > 50, "only {tuned} took several rounds");
}

#[test]
fn tiny_rounds_agree_with_the_reference_on_long_games() {
    let presets = ["rectangle-5x4", "triangle-5", "square-4", "hexagon-3", "rectangle-6x3"];
    for (seed, preset) in (0..20).zip(presets.iter().cycle()) {
        let (rng, board) = (&mut Rng::with_seed(seed), Arc::new(Board::preset(preset).unwrap()));
        let start = board.full().toggled(rng.usize(board.holes()));
        let mut end = start;
        while let Some(jump) = rng.choice(board.legal_jumps(end).collect::<Vec<_>>()) {
            end = end ^ jump.holes();
        }
        let goal = if rng.bool() { Pattern::exactly(end) } else { Pattern::anywhere(2) };
        let problem = Problem::new(board, start, goal);
        rounds_to_reach(&problem, fewest_by_the_reference(&problem), seed);
    }
}

#[test]
fn tiny_rounds_agree_with_brute_force_under_restrictions() {
    let mut solvable = 0;
    for seed in 0..800 {
        let rng = &mut Rng::with_seed(seed);
        let mut problem = restricted::restricted(rng);
        problem.rules.max_moves = None;
        if rng.u8(..3) == 0 {
            widen(&mut problem, rng);
        }
        let fewest = accepted_games(&problem).iter().map(|game| count_moves(game)).min();
        rounds_to_reach(&problem, fewest, seed);
        solvable += usize::from(fewest.is_some() && !problem.rules.is_free());
    }
    assert!(solvable > 100, "only {solvable} could be solved under a rule");
}
