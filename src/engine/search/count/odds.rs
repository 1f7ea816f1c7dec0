//! What becomes of a player who chooses evenly among the starts and the legal jumps.

use fastrand::Rng;
use rustc_hash::FxHashSet;

use crate::rules::{Position, Problem};
use crate::search::exact::walk::{JumpLink, Prospect, Walk};
use crate::search::model::bits::{Bits, by_width};
use crate::search::model::state::{GameTree, Moves};
use crate::search::{Budget, Stop};

/// The states that a walk over every game may visit. Larger problems need the winning positions or
/// a sample.
const VISITS: usize = 200_000;

/// The result of trying every game.
#[derive(Clone, Copy, Debug, Default)]
pub struct Odds {
    /// The chance of solving the problem. A jump that breaks a rule loses.
    pub chance: f64,
    /// How many first jumps begin a solution.
    pub winning_first: usize,
    /// The jumps of the quickest solution.
    pub fewest_jumps: Option<usize>,
}

impl Odds {
    /// Tries every game, unless they pass through too many states.
    pub fn of(problem: &Problem, budget: &Budget) -> Result<Self, Stop> {
        by_width!(problem.board, try_every_game(problem, budget))
    }
}

fn try_every_game<B: Bits>(problem: &Problem, budget: &Budget) -> Result<Odds, Stop> {
    budget.check()?;
    let starts = problem.lists_starts().then(|| problem.starts()).ok_or(Stop::Memory)?;
    let tree = GameTree::<B>::new(problem, Moves::IfRulesAsk, budget)?;
    let mut walk = Walk::<B, Luck>::new(&tree, VISITS, budget);
    let (mut odds, mut winning) = (Odds::default(), FxHashSet::default());
    for (step, &start) in starts.iter().enumerate() {
        budget.tick(step)?;
        let Some(root) = tree.root(B::pack(start)) else { continue };
        let luck = walk.value(root)?;
        odds.chance += luck.chance / starts.len() as f64;
        odds.fewest_jumps = fewer(odds.fewest_jumps, luck.fewest_jumps.map(usize::from));
        for (jump, child) in tree.children(root) {
            winning.extend(walk.value(child)?.fewest_jumps.map(|_| jump));
        }
    }
    Ok(Odds { winning_first: winning.len(), ..odds })
}

/// The odds of random play from one state. The player stops as soon as the game is won.
#[derive(Clone, Copy)]
struct Luck {
    chance: f64,
    /// The fewest further jumps that win, if any do.
    fewest_jumps: Option<u16>,
}

impl Prospect for Luck {
    const LOST: Self = Self { chance: 0.0, fewest_jumps: None };
    const WON: Self = Self { chance: 1.0, fewest_jumps: Some(0) };

    fn add(&mut self, child: Self, _: JumpLink) {
        self.chance += child.chance;
        self.fewest_jumps = fewer(self.fewest_jumps, child.fewest_jumps.map(|jumps| jumps + 1));
    }

    fn is_final(self) -> bool {
        self.fewest_jumps == Some(0)
    }

    fn among(self, legal_jumps: usize) -> Self {
        Self { chance: self.chance / legal_jumps.max(1) as f64, ..self }
    }
}

fn fewer<T: Ord>(some: Option<T>, others: Option<T>) -> Option<T> {
    some.into_iter().chain(others).min()
}

/// The result of some random games.
#[derive(Clone, Copy, Debug, Default)]
pub struct Sample {
    pub games: usize,
    pub wins: usize,
    /// The sum, over the wins, of the product of the choices at each turn. By Knuth's argument, its
    /// mean over all games estimates the number of solutions.
    pub weight: f64,
    /// The jumps of the quickest win.
    pub fewest_jumps: Option<usize>,
}

impl Sample {
    /// Plays `games` games, or those for which there is time. They are the same on every run.
    pub fn take(problem: &Problem, games: usize, budget: &Budget) -> Self {
        let mut sample = Self::default();
        // A sample that is stopped still holds the games that were played.
        let _ = by_width!(problem.board, play_at_random(problem, games, &mut sample, budget));
        sample
    }
}

fn play_at_random<B: Bits>(
    problem: &Problem,
    games: usize,
    sample: &mut Sample,
    budget: &Budget,
) -> Result<(), Stop> {
    let tree = GameTree::<B>::new(problem, Moves::IfRulesAsk, budget)?;
    // An open start is filled by tossing a coin for each free hole.
    let (starts, free) = match problem.unplayed() {
        known if problem.start.is_open() => (vec![known.pegs], known.untouched),
        _ => (problem.starts(), Position::EMPTY),
    };
    let (mut rng, mut choices) = (Rng::with_seed(0), Vec::new());
    // A draw of a `usize` would differ on a machine where that has 32 bits.
    let below = |end: usize, rng: &mut Rng| rng.u64(..end as u64) as usize;
    while sample.games < games && !starts.is_empty() {
        budget.check()?;
        let start = starts[below(starts.len(), &mut rng)];
        let start = start | free.pegs().filter(|_| rng.u32(..2) == 0).collect();
        let mut weight = starts.len() as f64 * 2_f64.powi(free.count() as i32);
        let mut next = tree.root(B::pack(start));
        while let Some(state) = next.take() {
            if tree.is_won(state) {
                sample.wins += 1;
                sample.weight += weight;
                let jumps = start.count() - state.pegs.pegs();
                sample.fewest_jumps = fewer(sample.fewest_jumps, Some(jumps));
            } else if !tree.is_over(state) {
                choices.clear();
                choices.extend(tree.legal_jumps(state));
                if !choices.is_empty() {
                    weight *= choices.len() as f64;
                    next = tree.child(state, choices[below(choices.len(), &mut rng)]);
                }
            }
        }
        sample.games += 1;
    }
    Ok(())
}
