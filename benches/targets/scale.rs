//! The same jobs at the usual size and at ten times that.

use std::fs;

use anyhow::Result;

use crate::process::{Job, race};
use crate::row;

/// Prints a row for each job; the last column is how many times more the larger one costs.
pub fn run() -> Result<()> {
    let folders = [library(100)?, library(1000)?];
    let check =
        folders.each_ref().map(|folder| Job::search(&format!("check {}", folder.path().display())));
    compare("Check 100 puzzle files", "1,000", check)?;

    // Both sides are multiples of 3 less one, so the same vacancy passes the class test.
    let puzzles = [8, 20].map(|side| {
        format!(
            "{{board: square-{side}, notation: letters, start: {{vacant: [c1]}}, goal: {{survivors: 1}}}}"
        )
    });
    let on_both = |job: fn(&str) -> Job, line| puzzles.clone().map(|text| job(line).reading(text));
    compare("Solve an 8×8 board", "20×20", on_both(Job::search, "solve -"))?;
    compare("Charosh's flips on it", "20×20", on_both(Job::ours, "transform -"))?;
    compare("An SVG of it", "20×20", on_both(Job::ours, "export - --format svg"))
}

fn compare(work: &str, larger: &str, jobs: [Job; 2]) -> Result<()> {
    let costs = race(jobs, 3)?;
    row(work, &costs[0], Some((larger, &costs[1])));
    Ok(())
}

/// A folder of this many generated puzzles.
fn library(puzzles: usize) -> Result<tempfile::TempDir> {
    let folder = tempfile::tempdir()?;
    let made = race([Job::ours(&format!("generate --pegs 12 --count {puzzles} --seed 1"))], 1)?;
    for (number, text) in made[0].output.split("\n---\n").enumerate() {
        fs::write(folder.path().join(format!("{number}.yaml")), text)?;
    }
    Ok(folder)
}
