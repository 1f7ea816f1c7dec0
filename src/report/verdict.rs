//! Whether a problem can be solved, and why not.

use serde_json::{Value, json};

use super::json::{Answer, class, merged, weights};
use super::proof::{self, Origin};
use super::{Blocks, Tone, Words};
use crate::analysis::Check;
use crate::notation::Names;
use crate::puzzle::Puzzle;
use crate::rules::{Position, Problem};
use crate::search::{Proof, Undecided, Verdict, VerdictKind};
use crate::text::{in_digits, several};
use crate::theory::Pagoda;

/// The tone in which a verdict of this kind is announced.
pub fn tone(kind: VerdictKind) -> Tone {
    match kind {
        VerdictKind::Solvable => Tone::Good,
        VerdictKind::Impossible => Tone::Bad,
        VerdictKind::Undecided => Tone::Warning,
    }
}

/// The verdict in one word, for a table.
pub fn word(kind: VerdictKind) -> Words {
    tone(kind).words(kind.name())
}

/// The kind of proof or the limit that was reached, for a table.
pub fn remark(verdict: &Verdict) -> String {
    match verdict {
        Verdict::Solvable(_) => String::new(),
        Verdict::Impossible(proof) => format!("proof by {}", proof.kind()),
        Verdict::Undecided(undecided) => undecided.stop.to_string(),
    }
}

/// How many verdicts there are of each kind, such as "12 solvable, 5 impossible".
pub fn totals(kinds: impl Iterator<Item = VerdictKind> + Clone) -> String {
    let total = |kind: VerdictKind| {
        let count = kinds.clone().filter(|&other| other == kind).count();
        (count > 0).then(|| format!("{count} {}", kind.name()))
    };
    VerdictKind::ALL.into_iter().filter_map(total).collect::<Vec<_>>().join(", ")
}

/// The verdict on a whole game and its evidence, but no solution.
pub fn describe(verdict: &Verdict, problem: &Problem, names: &Names) -> Blocks {
    let mut blocks = Blocks::default();
    match verdict {
        Verdict::Solvable(_) => blocks.paragraph(Tone::Good.words("Solvable.")),
        Verdict::Undecided(found) => blocks
            .paragraph(Tone::Warning.words("Undecided.").then(" ").then(undecided(found)))
            .advice(found.stop),
        Verdict::Impossible(proof) => {
            let reason = proof::reason(proof, Origin::of(problem));
            blocks.paragraph(Tone::Bad.words("Impossible.").then(" ").then(reason));
            blocks.append(proof::evidence(proof, problem, names))
        }
    };
    blocks
}

/// The answer of `check`: the verdict, and which vacancies work where the player may choose.
pub fn describe_check(found: &Check, problem: &Problem, names: &Names) -> Blocks {
    let mut blocks = describe(&found.verdict, problem, names);
    if let (Some(vacancies), Some(_)) = (&found.vacancies, found.verdict.solution()) {
        let line = |(kind, holes): (VerdictKind, Position)| {
            let opening = match kind {
                VerdictKind::Solvable => "These vacancies work:",
                VerdictKind::Impossible => "These do not:",
                VerdictKind::Undecided => "These are undecided:",
            };
            (!holes.is_empty()).then(|| format!("{opening} {}\n", names.list(holes).join(" ")))
        };
        blocks.paragraph(vacancies.by_kind().into_iter().filter_map(line).collect::<String>());
    }
    blocks
}

/// What ended a search early, and what it had learned by then.
pub fn undecided(&Undecided { stop, classes_agree, no_pagoda, positions }: &Undecided) -> String {
    let learned = match (classes_agree, no_pagoda) {
        (true, true) => " The classes agree, and no pagoda rules it out.",
        (true, false) => " The classes agree.",
        (false, _) => "",
    };
    let positions = several(in_digits(&positions), "position");
    format!("No solution and no proof after {positions}: {stop}.{learned}")
}

impl Answer for Check {
    fn is_settled(&self) -> bool {
        self.verdict.stop().is_none()
    }

    fn fields(&self, puzzle: &Puzzle, names: &Names) -> Value {
        let mut fields = fields(&self.verdict, &puzzle.problem, names);
        if let Some(vacancies) = &self.vacancies {
            fields["vacancies"] = json!({});
            for (kind, holes) in vacancies.by_kind() {
                holes
                    .pegs()
                    .for_each(|it| fields["vacancies"][names.name(it)] = kind.name().into());
            }
        }
        fields
    }
}

/// A verdict and its evidence in JSON, without the solution.
pub fn fields(verdict: &Verdict, problem: &Problem, names: &Names) -> Value {
    json!({
        "verdict": verdict.word(),
        "proof": verdict.proof().map(|proof| proof_fields(proof, Origin::of(problem), names)),
        "class": class(problem),
        "stopped": verdict.stop(),
    })
}

fn proof_fields(proof: &Proof, origin: Origin, names: &Names) -> Value {
    let weighed = |pagoda: &Pagoda| {
        json!({
            "weights": weights(&pagoda.weights, names),
            "start_weight": pagoda.start_weight,
            "goal_weight": pagoda.goal_weight,
        })
    };
    let details = match proof {
        Proof::Pagoda(pagodas) if pagodas.len() == 1 => weighed(&pagodas[0]),
        Proof::Pagoda(all) => json!({ "pagodas": Value::from_iter(all.iter().map(weighed)) }),
        Proof::JumpCount(argument) => json!({ "cases": argument.ledgers() }),
        Proof::Search(positions) => json!({ "positions": positions }),
        Proof::Leg { from, to, proof } => {
            let leg = proof_fields(proof, from.map_or(origin, Origin::Waypoint), names);
            json!({ "from": from, "to": to, "leg": leg })
        }
        Proof::Class | Proof::PegCount { .. } | Proof::Rules(_) => Value::Null,
    };
    let explanation = proof::reason(proof, origin);
    merged(vec![json!({ "kind": proof.kind(), "explanation": explanation }), details])
}
