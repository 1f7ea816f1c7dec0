//! True certificates, changed or not, offered for puzzles on which their verdict is wrong.

use fastrand::Rng;
use pegstudio_engine::proof::{Certificate, CheckLimits, Positions, Step, check};
use pegstudio_engine::rules::{Pattern, Position, Problem, Rules, Start};
use pegstudio_engine::search::{certify, decide, solve};
use pegstudio_engine::testing::whole_games::accepted_games;
use serde_json::Value;

use super::super::{Named, budget};
use super::{by_search, small};

/// `problem` with one small thing changed.
fn neighbour(rng: &mut Rng, problem: &Problem) -> Problem {
    let (mut other, board) = (problem.clone(), &problem.board);
    let nudged = |rng: &mut Rng, pegs: Position| match rng.choice(board.jumps()) {
        // Flips keep the class, so that the finer arguments are put to the test.
        Some(jump) if rng.u8(..4) > 0 => {
            pegs ^ jump.holes()
                ^ rng
                    .choice(board.jumps())
                    .filter(|_| rng.bool())
                    .map_or(Position::EMPTY, |jump| jump.holes())
        }
        _ => pegs.toggled(rng.usize(board.holes())),
    };
    let rules = &problem.rules;
    match (rng.u8(..10), problem.start, problem.goal.position()) {
        (0..3, Start::Pegs(pegs), _) => other.start = Start::Pegs(nudged(rng, pegs)),
        (3..6, _, Some(pegs)) => other.goal = Pattern::exactly(nudged(rng, pegs)),
        (6, ..) if board.holes().len() <= 10 => other.start = Start::AnyVacancy,
        (7, ..) => other.goal = Pattern::STALEMATE,
        (8, ..) if !rules.is_free() => {
            other.rules = Rules {
                watch: rules.watch.filter(|_| rng.bool()),
                dead: rules.dead.filter(|_| rng.bool()),
                sweep: rules.sweep.map(|sweep| sweep.saturating_sub(rng.usize(..2))),
                ..Rules::default()
            };
        }
        _ => other.goal = Pattern::anywhere(rng.usize(1..5)),
    }
    other
}

/// Changes one number or list somewhere in `value`: a weight, a price, a region, a branch, a
/// symmetry, a step.
fn mutate(rng: &mut Rng, value: &mut Value) {
    match value {
        Value::Number(number) => {
            let old = number.as_i64().unwrap();
            *value = rng.choice([old + 1, old - 1, -old, 0, old * 2]).unwrap().into();
        }
        Value::Array(items) if !items.is_empty() => {
            let (one, other) = (rng.usize(..items.len()), rng.usize(..items.len()));
            match rng.u8(..12) {
                0 => _ = items.remove(one),
                1 => items.insert(one, items[other].clone()),
                2 => items.swap(one, other),
                _ => mutate(rng, &mut items[one]),
            }
        }
        Value::Object(fields) => {
            let field = rng.usize(..fields.len());
            mutate(rng, fields.values_mut().nth(field).unwrap());
        }
        _ => {}
    }
}

/// `steps` with something changed, unless the change is not even well formed.
pub fn mutant(rng: &mut Rng, steps: &[Step]) -> Option<Vec<Step>> {
    let mut value = serde_json::to_value(steps).unwrap();
    (0..rng.u8(..3)).for_each(|_| mutate(rng, &mut value));
    let file = format!(r#"{{"pegstudio_certificate":2,"refutation":{value}}}"#);
    let Ok(Certificate::Refutation(mut steps)) = Certificate::from_bytes(file.as_bytes()) else {
        return None;
    };
    let lists: Vec<&mut Positions> = match steps.last_mut() {
        Some(Step::Search(sets)) => {
            let winning = sets.meeting.as_mut().map(|meeting| &mut meeting.winning);
            winning.into_iter().chain([&mut sets.reached]).collect()
        }
        Some(Step::Moves(lists)) => {
            let winning = lists.meeting.iter_mut().flat_map(|meeting| &mut meeting.winning);
            winning.chain(lists.reached.iter_mut().flatten()).collect()
        }
        _ => Vec::new(),
    };
    for list in lists {
        let mut positions: Vec<Position> = list.iter().collect();
        let some = rng.usize(..positions.len().max(1));
        match (rng.u8(..4), positions.get(some)) {
            (0, Some(_)) => _ = positions.remove(some),
            (1, Some(position)) => positions.push(position.toggled(rng.usize(..10))),
            _ => {}
        }
        *list = positions.into_iter().collect();
    }
    Some(steps)
}

/// Offers `certificate` and its mutants for solvable neighbours, and says how many were offered.
fn offer(
    rng: &mut Rng,
    problem: &Problem,
    certificate: &Certificate,
    is_solvable: impl Fn(&Problem) -> bool,
) -> usize {
    let Certificate::Refutation(steps) = certificate else { return 0 };
    let mut offered = 0;
    for _ in 0..12 {
        let other = neighbour(rng, problem);
        if is_solvable(&other) {
            let mutants = (0..8).filter_map(|_| mutant(rng, steps)).map(Certificate::Refutation);
            for forgery in mutants.chain([certificate.clone()]) {
                assert!(
                    check(&other, &forgery, &CheckLimits::NONE).is_err(),
                    "{other:?} {forgery:?}"
                );
                offered += 1;
            }
        }
    }
    offered
}

#[test]
fn no_refutation_holds_for_a_solvable_neighbour() {
    let (mut argued, mut searched) = (0, 0);
    for seed in 0..400 {
        let rng = &mut Rng::with_seed(seed);
        let problem = small(rng);
        let is_solvable = |other: &Problem| decide(other, &budget()).solution().is_some();
        if let Ok(certificate) = certify(&problem, &solve(&problem, &budget()), &budget()) {
            argued += offer(rng, &problem, &certificate, is_solvable);
        }
        if let Some(certificate) = by_search(&problem) {
            searched += offer(rng, &problem, &certificate, is_solvable);
        }
    }
    assert!(argued > 1000 && searched > 300, "{argued} arguments, {searched} searches");
}

/// On this board the proofs have regions and branches, and the searches have symmetries.
#[test]
fn no_refutation_on_the_triangle_holds_for_another_of_its_problems() {
    let (board, rng) = (Named::new("triangle-5").board, &mut Rng::with_seed(0));
    let single = |vacancy, last| {
        Problem::new(
            board.clone(),
            board.full().toggled(vacancy),
            Pattern::exactly(Position::lone(last)),
        )
    };
    let all =
        board.holes().flat_map(|vacancy| board.holes().map(move |last| single(vacancy, last)));
    let is_solvable = |problem: &Problem| decide(problem, &budget()).solution().is_some();
    let (solvable, impossible): (Vec<_>, Vec<_>) = all.partition(is_solvable);
    let mut offered = 0;
    for problem in &impossible {
        let Some(search) = by_search(problem) else { continue };
        let simplest = certify(problem, &solve(problem, &budget()), &budget()).unwrap();
        for certificate in [simplest, search] {
            let Certificate::Refutation(steps) = certificate else { panic!("solved") };
            for other in &solvable {
                let Some(forgery) = mutant(rng, &steps).map(Certificate::Refutation) else {
                    continue;
                };
                assert!(
                    check(other, &forgery, &CheckLimits::NONE).is_err(),
                    "{other:?} {forgery:?}"
                );
                offered += 1;
            }
        }
    }
    assert!(offered > 1000, "only {offered}");
}

#[test]
fn a_solution_holds_only_where_it_is_one() {
    let mut rejected = 0;
    for seed in 0..600 {
        let rng = &mut Rng::with_seed(seed);
        let problem = small(rng);
        let Some(solution) = solve(&problem, &budget()).solution().cloned() else { continue };
        let other = neighbour(rng, &problem);
        let solves = accepted_games(&other).contains(&solution.jumps);
        let holds = check(&other, &Certificate::Solution(solution), &CheckLimits::NONE).is_ok();
        assert!(solves || !holds, "seed {seed}");
        rejected += usize::from(!holds);
    }
    assert!(rejected > 100, "only {rejected}");
}
