//! Searches in a work folder, against the same searches in memory.

use std::collections::BTreeMap;
use std::fs::{self, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use fastrand::Rng;
use num_bigint::BigUint;
use pegstudio_engine::rules::{Board, Pattern, Problem, Rules};
use pegstudio_engine::search::{
    Budget, Limits, Stop, Tally, Winning, WorkDir, count, decide, reachable,
};
use pegstudio_engine::testing::internals::{
    Bfs, BfsStatus, Closing, Compiled, Task, explain_lock_error,
};
use tempfile::tempdir;

use super::{Named, budget, random};

#[derive(Debug, PartialEq)]
struct Answers {
    reachable: Vec<Tally>,
    winning: Vec<Tally>,
    solutions: BigUint,
    /// Sums in another order may differ in their last digits.
    chance: String,
    solvable: bool,
}

fn answers(problem: &Problem, budget: &Budget) -> Result<Answers, Stop> {
    let winning = Winning::find(problem, budget)?;
    Ok(Answers {
        reachable: reachable(problem, budget)?,
        winning: winning.by_depth().to_vec(),
        solutions: count(problem, budget)?,
        chance: format!("{:.6e}", winning.chance(budget)? as f32),
        solvable: by_complete_search(problem, budget)?,
    })
}

/// The portfolio would leave most small problems to a beam.
fn by_complete_search(problem: &Problem, budget: &Budget) -> Result<bool, Stop> {
    let Ok(task) = Task::new(problem, problem.starts(), budget) else { return Ok(false) };
    let compiled = Compiled::<u64>::new(&task, Closing::RestrictedPart, budget)?;
    let outcome =
        Bfs::new(&compiled, budget)?.advance(usize::MAX, &mut compiled.cuts_by_side(), budget)?;
    if let BfsStatus::Solved(solution) = &outcome {
        assert!(
            pegstudio_engine::rules::Replay::from(problem, solution.start, &solution.jumps).solved
        );
    }
    Ok(matches!(outcome, BfsStatus::Solved(_)))
}

/// One run in a folder.
#[derive(Clone, Copy)]
struct Run {
    /// The bytes of positions in a block.
    block_bytes: usize,
    memory: usize,
    threads: usize,
    /// The checks of the budget after which it is interrupted.
    checks: isize,
    disk: u64,
}

const WHOLE: Run =
    Run { block_bytes: 256, memory: 1 << 20, threads: 1, checks: isize::MAX, disk: !0 };

impl Run {
    fn budget(self, folder: &Path) -> Budget {
        let limits = Limits { time: Duration::MAX, memory: self.memory, threads: self.threads };
        let folder = WorkDir::cramped(folder, self.block_bytes, self.disk);
        Budget::of_work(limits, self.checks).working_in(Some(Arc::new(folder)))
    }
}

fn files(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.map(|path| (path.clone(), fs::read(path).unwrap())).collect()
}

/// Gives the stops that it met on the way.
fn agrees_despite_interruptions(problem: &Problem, block_bytes: usize, seed: u64) -> Vec<Stop> {
    let (rng, folder) = (&mut Rng::with_seed(seed), tempdir().unwrap());
    let (expected, mut stops) = (answers(problem, &budget()).unwrap(), Vec::new());
    loop {
        let effort = 1 << stops.len().min(40);
        let run = Run {
            block_bytes,
            memory: rng.usize(200..600 + 10 * stops.len()) << 10,
            threads: rng.usize(1..=3),
            checks: rng.isize(0..40 * effort),
            disk: rng.u64(..1000 * effort as u64),
        };
        let budget = run.budget(folder.path());
        let answers = answers(problem, &budget);
        let bytes: usize = files(folder.path()).values().map(Vec::len).sum();
        assert_eq!(budget.work_dir().unwrap().bytes(), bytes as u64, "seed {seed}");
        match answers {
            Ok(answers) => break assert_eq!(answers, expected, "seed {seed}"),
            Err(stop) => stops.push(stop),
        }
        assert!(stops.len() < 60 && !stops.contains(&Stop::Damage), "seed {seed}: {stops:?}");
    }
    stops
}

#[test]
fn small_searches_agree_despite_interruptions() {
    let mut stops = Vec::new();
    for seed in 0..60 {
        let rng = &mut Rng::with_seed(seed);
        let board = random::board(rng, 13);
        let mut problem = random::problem(rng, board);
        if rng.u8(..5) == 0 {
            problem.rules = Rules { sweep: Some(2), ..Rules::default() };
        }
        stops.extend(agrees_despite_interruptions(&problem, 16 << rng.u8(..4), seed));
    }
    for stop in [Stop::Time, Stop::Disk] {
        assert!(stops.iter().filter(|&&met| met == stop).count() > 10, "{stop:?}");
    }
}

/// Large enough for pagodas, for the bit set and for runs of runs.
#[test]
fn larger_searches_agree_despite_interruptions() {
    for (seed, preset) in (0..).zip(["rectangle-5x4", "triangle-6", "hexagon-3"]) {
        let board = Arc::new(Board::preset(preset).unwrap());
        let problem = random::problem(&mut Rng::with_seed(seed), board);
        agrees_despite_interruptions(&problem, 1024, seed);
    }
}

/// In memory the count keeps its levels in bundles, and on disk it sorts them.
#[test]
fn sorted_levels_on_disk_agree_with_bundles_in_memory() {
    let board = Named::new("triangle-7");
    let problem = board.opening("a2", Pattern::anywhere(18));
    let folder = tempdir().unwrap();
    for threads in [1, 2] {
        // With tiny blocks, the index of a level this large would itself fill the memory.
        let run = Run { threads, block_bytes: 16 << 10, memory: 2 << 20, ..WHOLE };
        let budget = run.budget(&folder.path().join(threads.to_string()));
        assert_eq!(reachable(&problem, &budget), reachable(&problem, &super::budget()));
    }
}

#[test]
fn wide_positions_go_to_disk_too() {
    for side in [11, 20] {
        let board = Arc::new(Board::preset(&format!("square-{side}")).unwrap());
        let start = (0..12).map(|peg| side * side - 1 - peg / 4 * side - peg % 4).collect();
        let problem = Problem::new(board, start, Pattern::anywhere(2));
        let folder = tempdir().unwrap();
        let on_disk = Run { memory: 12 << 20, ..WHOLE }.budget(folder.path());
        assert_eq!(count(&problem, &on_disk), Ok(count(&problem, &budget()).unwrap()));
        assert!(on_disk.work_dir().unwrap().bytes() > 0);
    }
}

fn triangle(finish: &str) -> Problem {
    Named::new("triangle-5").single("a1", finish)
}

#[test]
fn short_runs_add_up_to_a_long_one() {
    let (problem, run) = (triangle("a1"), Run { block_bytes: 32, checks: 300, ..WHOLE });
    let folder = tempdir().unwrap();
    let runs = (1..50).find(|_| reachable(&problem, &run.budget(folder.path())).is_ok());
    assert!(runs.is_some_and(|runs| runs > 2), "{runs:?}");
}

#[test]
fn another_problems_work_is_neither_used_nor_changed() {
    let (folder, mut before) = (tempdir().unwrap(), BTreeMap::new());
    let sweep = Problem { rules: Rules { sweep: Some(3), ..Rules::default() }, ..triangle("a1") };
    for problem in [triangle("a1"), triangle("c5"), sweep] {
        let on_disk = Run { block_bytes: 16, ..WHOLE }.budget(folder.path());
        assert_eq!(answers(&problem, &on_disk), answers(&problem, &budget()));
        assert_eq!(decide(&problem, &on_disk).word(), decide(&problem, &budget()).word());
        let after = files(folder.path());
        assert!(after.len() > before.len());
        assert!(before.iter().all(|(path, bytes)| after.get(path) == Some(bytes)));
        before = after;
    }
}

#[test]
fn damage_is_named_and_never_believed() {
    let (problem, folder, rng) = (triangle("a1"), tempdir().unwrap(), &mut Rng::with_seed(1));
    let on_disk = || Run { block_bytes: 128, ..WHOLE }.budget(folder.path());
    let expected = answers(&problem, &on_disk());
    let (mut whole, mut noticed) = (files(folder.path()), 0);
    whole.retain(|_, bytes| !bytes.is_empty());
    for (path, bytes) in &whole {
        let mut damaged = bytes.clone();
        match rng.u8(..4) {
            0 => damaged.truncate(rng.usize(..bytes.len())),
            1 => damaged.clone_from(whole.values().find(|&other| other != bytes).unwrap()),
            _ => damaged[rng.usize(..bytes.len())] ^= 1 << rng.u8(..8),
        }
        fs::write(path, &damaged).unwrap();
        let budget = on_disk();
        let found = answers(&problem, &budget);
        // A page that no step needs again is not read.
        if found != expected {
            noticed += 1;
            assert_eq!(found, Err(Stop::Damage));
            assert!(budget.work_dir().unwrap().fault().unwrap().contains(path.to_str().unwrap()));
        }
        drop(budget);
        assert_eq!(fs::read(path).unwrap(), damaged);
        fs::remove_file(path).unwrap();
        assert_eq!(answers(&problem, &on_disk()), expected);
    }
    assert!(noticed > whole.len() / 2, "{noticed} of {}", whole.len());
}

#[test]
#[ignore = "takes minutes, and 1 GB of disk"]
fn the_french_board_is_counted_in_128_mib() {
    let (problem, folder) = (Named::new("french").single("44", "44"), tempdir().unwrap());
    let limits = Limits { time: Duration::MAX, memory: 128 << 20, threads: 0 };
    let folder = Arc::new(WorkDir::open(folder.path()).unwrap());
    let levels = reachable(&problem, &Budget::new(limits).working_in(Some(folder))).unwrap();
    assert_eq!(levels.iter().map(|level| level.distinct).sum::<Option<u64>>(), Some(374_349_517));
}

#[test]
fn a_file_system_without_locks_gets_advice() {
    let error = explain_lock_error(TryLockError::Error(io::Error::other("No locks available")));
    let message = error.to_string();
    assert!(message.contains("No locks available") && message.contains("a local disk"));
}
