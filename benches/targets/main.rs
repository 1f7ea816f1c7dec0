//! Times pegstudio beside a baseline and any peers, as whole processes on one thread.
//!
//! `cargo bench --bench targets` runs every part, and with `-- count boards` only those.
//! docs/performance.md says how to give it a peer.

mod certificates;
mod child;
mod composing;
mod process;
mod questions;
mod records;
#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../../src/engine/testing/reference.rs"]
mod reference;
mod release;
mod scale;

use std::env;

use anyhow::{Result, ensure};

use process::{Cost, Job, race};

type Part = fn() -> Result<()>;

const PARTS: [(&str, Part); 19] = [
    ("everyday", release::everyday),
    ("hard", release::hard),
    ("count", count),
    ("winning", winning),
    ("rate", rate),
    ("threads", threads),
    ("disk", disk),
    ("solution", solution),
    ("boards", boards),
    ("verdicts", verdicts),
    ("generate", composing::generate),
    ("figures", composing::figures),
    ("scale", scale::run),
    ("questions", questions::run),
    ("optima", records::optima),
    ("games", records::games),
    ("certificates", certificates::run),
    ("shortest", records::proofs),
    ("wiegleb", records::wiegleb),
];

/// Each board, with a vacancy from which one peg can be left.
const BOARDS: [(&str, &str); 6] = [
    ("english", "44"),
    ("french", "24"),
    ("wiegleb", "55"),
    ("diamond-41", "48"),
    ("square-8", "13"),
    ("square-9", "55"),
];

fn main() -> Result<()> {
    let words: Vec<String> = env::args().skip(1).filter(|word| word != "--bench").collect();
    if let [flag, work] = &words[..]
        && flag == child::FLAG
    {
        return child::run(work);
    }
    let names = PARTS.map(|(name, _)| name);
    ensure!(words.iter().all(|word| names.contains(&&**word)), "the parts are {names:?}");
    println!(
        "| Work | pegstudio | Compared with | Its cost | Times faster |\n|---|---|---|---|---|"
    );
    let chosen = |name: &str| words.is_empty() || words.iter().any(|word| word == name);
    PARTS.iter().filter(|(name, _)| chosen(name)).try_for_each(|(_, part)| part())
}

fn row(work: &str, ours: &Cost, other: Option<(&str, &Cost)>) {
    match other {
        Some((name, cost)) => {
            let ratio = cost.seconds / ours.seconds;
            println!("| {work} | {ours} | {name} | {cost} | {ratio:.1} |");
        }
        None => println!("| {work} | {ours} | | | |"),
    }
}

/// Races `ours` with the peer's command if there is one, and checks that our output has `answer`.
fn beside_peer(work: &str, ours: Job, answer: &str, peer: Option<Job>, runs: usize) -> Result<()> {
    let costs = race([ours].into_iter().chain(peer), runs)?;
    ensure!(costs[0].output.contains(answer), "{work}: no {answer} in {}", costs[0].output);
    row(work, &costs[0], costs.get(1).map(|cost| ("peer", cost)));
    Ok(())
}

fn central_count() -> Job {
    Job::search("count central-game --only solutions")
}

fn count() -> Result<()> {
    let (work, peer) = ("Count the central game", Job::peer("PEER_COUNT", ""));
    beside_peer(work, central_count(), "\"40861647040079968\"", peer, 7)?;
    let lopsided = Job::search("count - --only solutions").reading(single("english", "13", "46"));
    beside_peer("Count a problem with no symmetry", lopsided, "\"345665338382770699\"", None, 3)
}

/// The puzzle of going from one `vacancy` to one peg on `finish`.
fn single(board: &str, vacancy: &str, finish: &str) -> String {
    format!("{{board: {board}, start: {{vacant: [{vacancy}]}}, goal: {{pegs: [{finish}]}}}}")
}

fn rate() -> Result<()> {
    beside_peer("Rate the central game", Job::search("rate central-game"), "expert", None, 3)
}

fn threads() -> Result<()> {
    let searches = [
        ("count - --only solutions", single("english", "13", "46")),
        ("count - --only reachable", single("french", "44", "44")),
        ("solve - --shortest", single("diamond-41", "24", "53")),
        ("rate -", single("english", "44", "44")),
        ("generate --pegs 26 --unique --seed 1", String::new()),
    ];
    for (line, puzzle) in searches {
        let job = |threads| Job::ours(&format!("{line} --json --threads {threads}"));
        let costs = race([2, 1].map(|threads| job(threads).reading(puzzle.clone())), 3)?;
        row(&format!("`{line}` {puzzle}"), &costs[0], Some(("one thread", &costs[1])));
    }
    Ok(())
}

fn winning() -> Result<()> {
    let line = "count central-game --only winning";
    let (ours, peer) = (Job::search(line), Job::peer("PEER_WINNING", ""));
    beside_peer("Its winning positions", ours, "1679072", peer, 7)?;
    let ours = Job::ours(&format!("{line} --json --threads 2"));
    beside_peer("The same on two threads", ours, "1679072", Job::peer("PEER_WINNING_2", ""), 7)
}

fn disk() -> Result<()> {
    let (folder, puzzle) =
        (tempfile::tempdir()?, "{board: french, start: {vacant: [44]}, goal: {survivors: 1}}");
    let on_disk = format!("--memory-limit 128 --work-dir {}", folder.path().display());
    let jobs = [&on_disk[..], ""].map(|flags| {
        let line = format!("count - --only reachable --time-limit 3600 {flags}");
        Job::search(&line).reading(puzzle.into())
    });
    // A second run would only read the first one's files.
    let costs = race(jobs, 1)?;
    ensure!(costs.iter().all(|cost| cost.output.contains("374349517")), "a count is wrong");
    row("The French board's positions, on disk", &costs[0], Some(("in memory", &costs[1])));
    Ok(())
}

fn solution() -> Result<()> {
    let (ours, peer) = (Job::search("solve central-game"), Job::peer("PEER_SOLUTION", ""));
    beside_peer("A first solution", ours, "\"solvable\"", peer, 101)
}

fn boards() -> Result<()> {
    BOARDS.into_iter().try_for_each(|(board, vacancy)| {
        let puzzle =
            format!("{{board: {board}, start: {{vacant: [{vacancy}]}}, goal: {{survivors: 1}}}}");
        let ours = Job::search("solve -").reading(puzzle);
        let peer = Job::peer("PEER_BOARDS", &format!("{board} {vacancy}"));
        beside_peer(&format!("One survivor: {board} from {vacancy}"), ours, "\"solvable\"", peer, 7)
    })
}

fn verdicts() -> Result<()> {
    let costs = race([Job::child("verdicts")?, Job::child("baseline-verdicts")?], 1)?;
    let [ours, baseline] = [0, 1].map(|side| child::seconds_for_each(&costs[side].output));
    let work = format!("Verdicts on {} English cases", ours.len());
    row(&work, &costs[0], Some(("baseline", &costs[1])));
    for (name, rank) in [("median", ours.len() / 2), ("worst", ours.len() - 1)] {
        let [ours, baseline] = [ours[rank], baseline[rank]].map(Cost::of_time);
        row(&format!("The {name} case of each"), &ours, Some(("baseline", &baseline)));
    }
    Ok(())
}
