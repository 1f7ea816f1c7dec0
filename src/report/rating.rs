//! A puzzle's measures and its grade.

use serde_json::{Value, json};

use super::json::{Answer, merged};
use super::{Block, Blocks, Tone, Words, key, verdict};
use crate::analysis::{Measure, Rating};
use crate::notation::Names;
use crate::puzzle::Puzzle;
use crate::rules::Problem;
use crate::search::{Stop, Verdict};
use crate::text::in_digits;

/// The headings over [`cells`].
pub const HEADINGS: [&str; 5] = ["verdict", "solutions", "moves", "closing sweep", "grade"];

/// The verdict, every measure and the chart.
pub fn describe(rating: &Rating, problem: &Problem, names: &Names) -> Blocks {
    let mut blocks = Blocks::default();
    if let Some(verdict) = &rating.verdict {
        blocks.append(verdict::describe(verdict, problem, names));
    }
    blocks.append(measures(rating, names));
    if let Some(Verdict::Solvable(_)) = rating.verdict {
        blocks.append(key::tries(&rating.opening, names));
    }
    blocks.append(chart(rating));
    if !rating.every_symmetry {
        blocks.paragraph(format!("Not every symmetry was used, since {}.", Stop::Symmetries));
    }
    let is_decided = rating.verdict.as_ref().is_some_and(|verdict| verdict.stop().is_none());
    if let Some(stop) = rating.stop.filter(|_| is_decided) {
        let caveat = match rating.is_settled() {
            true => "The chart is not complete",
            false => "Some measures are not exact",
        };
        blocks.paragraph(format!("{caveat}: {stop}.")).advice(stop);
    }
    blocks
}

/// The solutions, the key and the grade in sentences, for where there is little room.
pub fn summary(rating: &Rating, names: &Names) -> Blocks {
    let mut blocks = Blocks::default();
    blocks.paragraph(match rating.different {
        Measure::Exact(0) | Measure::None => Words::from("It has no solution."),
        Measure::Exact(1) => Tone::Good.words("It has just one solution."),
        Measure::AtLeast(1) => "It has at least one solution.".into(),
        Measure::Unknown => "Its solutions are not counted.".into(),
        count => format!("It has {} solutions.", count.map(in_digits)).into(),
    });
    if let Some(Verdict::Solvable(_)) = rating.verdict {
        if rating.opening.choice.jumps() >= rating.first_jumps {
            key::sentence(&rating.opening, names).map(|sentence| blocks.paragraph(sentence));
        }
        blocks.paragraph(format!("Its grade is {}.", rating.grade));
    }
    blocks
}

/// Every measure.
pub fn measures(rating: &Rating, names: &Names) -> Blocks {
    let solutions = match rating.different {
        Measure::Exact(1) => Tone::Good.words("1, so it is unique"),
        count => count.map(in_digits).to_string().into(),
    };
    let key = match rating.verdict {
        Some(Verdict::Undecided(_)) | None => "unknown".into(),
        Some(Verdict::Solvable(_)) if rating.opening.choice.jumps() < rating.first_jumps => {
            "unknown".into()
        }
        Some(_) => key::key(&rating.opening, names),
    };
    let symmetry = match (&rating.symmetry, rating.every_symmetry) {
        (known, true) => known.clone().unwrap_or("none".into()),
        (Some(known), false) => format!("at least {known}"),
        (None, false) => "unknown".into(),
    };
    let mut blocks = Blocks::default();
    blocks.facts([
        ("grade", rating.grade.to_string().into()),
        ("solutions", solutions),
        ("key", key),
        ("fewest moves", rating.fewest_moves.to_string().into()),
        ("closing sweep", rating.longest_sweep.to_string().into()),
        ("orders of play", rating.solutions.map(in_digits).to_string().into()),
        ("random play wins", rating.chance.map(|&chance| in_odds(chance)).to_string().into()),
        ("symmetry", symmetry.into()),
    ]);
    blocks
}

/// The winning and the losing positions after each number of jumps.
pub fn chart(rating: &Rating) -> Blocks {
    let mut blocks = Blocks::default();
    blocks.push(Block::Chart(rating.chart.clone()));
    blocks
}

/// The puzzle's row in a table of many.
pub fn cells(rating: &Rating) -> Vec<Words> {
    vec![
        rating.verdict.as_ref().map(|it| verdict::word(it.kind())).unwrap_or_default(),
        cell(&rating.different.map(in_digits)),
        cell(&rating.fewest_moves),
        cell(&rating.longest_sweep),
        cell(&rating.grade),
    ]
}

/// A measure in few characters.
pub fn cell<T: std::fmt::Display>(measure: &Measure<T>) -> Words {
    Words::from(match measure {
        Measure::Exact(value) => value.to_string(),
        Measure::Estimate(value) => format!("≈ {value}"),
        Measure::AtLeast(value) => format!("≥ {value}"),
        Measure::AtMost(value) => format!("≤ {value}"),
        Measure::Between(least, most) => format!("{least}–{most}"),
        Measure::None => String::new(),
        Measure::Unknown => "?".into(),
    })
}

impl Answer for Rating {
    fn is_settled(&self) -> bool {
        Self::is_settled(self)
    }

    fn fields(&self, puzzle: &Puzzle, names: &Names) -> Value {
        let verdict = self.verdict.as_ref().map(|it| verdict::fields(it, &puzzle.problem, names));
        let measures = json!({
            "different_solutions": self.different,
            "solutions": self.solutions.map(ToString::to_string),
            "distinct_solutions": self.distinct,
            "unique": self.unique,
            "fewest_moves": self.fewest_moves,
            "longest_sweep": self.longest_sweep,
            "first_jumps": self.first_jumps,
            "winning_first_jumps": self.winning_first_jumps,
            "chance": self.chance,
            "symmetry": self.symmetry,
            "every_symmetry": self.every_symmetry,
            "chart": self.chart,
            "grade": self.grade,
            "stopped": self.stop,
        });
        merged(vec![verdict.unwrap_or_default(), key::fields(&self.opening, names), measures])
    }
}

/// A chance as "75%" or "1 in 40".
fn in_odds(chance: f64) -> String {
    match 1.0 / chance {
        f64::INFINITY => "never".into(),
        ..=1.000_000_001 => "always".into(),
        ..2.0 => format!("{}%", (100.0 * chance + 1e-9).floor()),
        games @ ..100.0 => format!("1 in {}", (10.0 * games).round() / 10.0),
        games @ ..1e15 => format!("1 in {}", in_digits(&(games.round() as u64))),
        games => format!("1 in {games:.1e}"),
    }
}
