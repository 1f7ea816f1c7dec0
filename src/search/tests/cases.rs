//! Random problems on nine boards whose answers were computed elsewhere.

use serde::Deserialize;

use super::{Named, budget};
use crate::search::{Verdict, count, shortest, solve};

#[derive(Deserialize)]
struct Case {
    board: String,
    start: Vec<String>,
    goal: Vec<String>,
    verdict: String,
    solutions: Option<u64>,
    fewest_moves: Option<usize>,
    simplest_proof: Option<String>,
}

#[test]
fn every_case_gets_its_verdict_proof_count_and_fewest_moves() {
    let lines = include_str!("../../../tests/data/positions.jsonl").lines();
    assert_eq!(lines.clone().count(), 194);
    for line in lines {
        let case: Case = serde_json::from_str(line).unwrap();
        let problem = Named::new(&case.board).problem(&case.start.join(" "), &case.goal.join(" "));
        let verdict = solve(&problem, &budget());
        assert_eq!(verdict.word(), case.verdict, "{line}");
        if let Verdict::Impossible(proof) = verdict {
            assert_eq!(Some(proof.kind()), case.simplest_proof.as_deref(), "{line}");
        }
        if let Some(solutions) = case.solutions {
            assert_eq!(count(&problem, &budget()), Ok(solutions.into()), "{line}");
            let best = shortest(&problem, &budget());
            assert!(best.proved, "{line}");
            assert_eq!(
                best.verdict.solution().map(|solution| solution.moves()),
                case.fewest_moves,
                "{line}"
            );
        }
    }
}
