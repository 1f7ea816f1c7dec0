//! Random problems on nine boards whose answers were computed elsewhere.

use pegstudio_engine::rules::Problem;
use pegstudio_engine::search::{Objective, Verdict, count, optimize, solve};
use serde::Deserialize;

use super::{Named, budget};

#[derive(Deserialize)]
pub struct KnownCase {
    board: String,
    start: Vec<String>,
    goal: Vec<String>,
    pub verdict: String,
    solutions: Option<u64>,
    fewest_moves: Option<usize>,
    simplest_proof: Option<String>,
}

/// Each line of JSON, with its problem.
pub fn read(lines: &str) -> impl Iterator<Item = (KnownCase, Problem)> {
    lines.lines().map(|line| {
        let case: KnownCase = serde_json::from_str(line).unwrap();
        let problem = Named::new(&case.board).problem(&case.start.join(" "), &case.goal.join(" "));
        (case, problem)
    })
}

#[test]
fn every_case_gets_its_verdict_proof_count_and_fewest_moves() {
    let lines = include_str!("../data/positions.jsonl");
    assert_eq!(lines.lines().count(), 194);
    for ((case, problem), line) in read(lines).zip(lines.lines()) {
        let verdict = solve(&problem, &budget());
        assert_eq!(verdict.word(), case.verdict, "{line}");
        if let Verdict::Impossible(proof) = verdict {
            // The data's authors had no argument between a pagoda and a search.
            let simplest = case.simplest_proof.map(|kind| kind.replace("search", "jump-count"));
            assert_eq!(Some(proof.kind()), simplest.as_deref(), "{line}");
        }
        if let Some(solutions) = case.solutions {
            assert_eq!(count(&problem, &budget()), Ok(solutions.into()), "{line}");
            let best = optimize(&problem, Objective::Moves, &budget());
            assert!(best.is_proved(), "{line}");
            assert_eq!(
                best.verdict.solution().map(|solution| solution.moves()),
                case.fewest_moves,
                "{line}"
            );
        }
    }
}
