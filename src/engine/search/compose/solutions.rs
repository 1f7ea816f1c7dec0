//! The solutions from a position that differ in more than the order of their jumps.
//!
//! The solutions from a state are those of its children, each with one jump in front. Of those
//! that use the same jumps just one is kept, so the lists stay short where the orders are billions.
//! Each state is worked out once, whichever start it is reached from.

use std::mem;
use std::ops::Range;

use rustc_hash::FxHashMap;
use xxhash_rust::xxh3::xxh3_64;

use super::endgames::Sieve;
use crate::rules::{Jump, Position, Problem, Solution};
use crate::search::exact::walk::{StateFilter, Walk};
use crate::search::model::bits::{Bits, by_width};
use crate::search::model::state::{GameState, GameTree, Moves};
use crate::search::{Budget, Charged, Stop, Winning};

/// A table that spares a search the positions that cannot win.
#[derive(Clone, Copy)]
pub enum SearchShortcut<'a> {
    /// There is no table.
    None,
    /// The winning positions of the problem's own start.
    Winning(&'a Winning),
    /// The test that a table of endgames gives, which suits any start.
    Sieve(&'a Sieve<'a>),
}

impl SearchShortcut<'_> {
    /// Whether `position` may win. A table that cannot be read rules nothing out.
    fn allows(self, position: Position) -> bool {
        match self {
            Self::None => true,
            Self::Winning(winning) => winning.contains(position) != Ok(false),
            Self::Sieve(passes) => passes(position),
        }
    }
}

/// The solutions that begin in a certain way.
#[derive(Clone, Debug, Default)]
pub struct Continuations {
    /// One whole game for each choice of jumps.
    pub games: Vec<Solution>,
    /// Whether the finder had found enough, and did not look for more. The two figures below are
    /// then too low.
    pub is_cut: bool,
    /// The chance of winning from here by choosing evenly among the legal jumps.
    pub chance: f64,
    /// How many of the next jumps win.
    pub winning_jumps: usize,
}

/// Answers questions about the games of one goal and its rules, and remembers what it works out.
/// It fails with [`Stop::Memory`] once it has made the visits that it was given.
pub trait Finder {
    /// Whether some solution begins on `start` with the jumps `played`.
    fn wins(&mut self, start: Position, played: &[Jump]) -> Result<bool, Stop>;

    /// The solutions that begin on `start` with the jumps `played`.
    fn solutions(&mut self, start: Position, played: &[Jump]) -> Result<Continuations, Stop>;

    /// The visits that it may still make.
    fn visits_left(&self) -> usize;
}

/// A goal and its rules, compiled once for any number of finders on any threads.
pub trait FinderSource: Sync {
    /// A finder that stops looking once it has `enough` solutions from a state.
    fn finder<'a>(
        &'a self,
        enough: usize,
        visits: usize,
        budget: &'a Budget,
    ) -> Box<dyn Finder + 'a>;
}

/// Compiles the goal and the rules of `problem`.
pub fn finder_source<'a>(
    problem: &'a Problem,
    shortcut: SearchShortcut<'a>,
    budget: &Budget,
) -> Result<Box<dyn FinderSource + 'a>, Stop> {
    budget.check()?;
    by_width!(problem.board, compile(problem, shortcut, budget))
}

fn compile<'a, B: Bits>(
    problem: &'a Problem,
    shortcut: SearchShortcut<'a>,
    budget: &Budget,
) -> Result<Box<dyn FinderSource + 'a>, Stop> {
    Ok(Box::new(FilteredTree {
        tree: GameTree::<B>::new(problem, Moves::IfRulesAsk, budget)?,
        filter: move |state: &GameState<B>| shortcut.allows(state.pegs.unpack()),
    }))
}

struct FilteredTree<'a, B, F> {
    tree: GameTree<'a, B>,
    filter: F,
}

impl<B: Bits, F: Fn(&GameState<B>) -> bool + Sync> FinderSource for FilteredTree<'_, B, F> {
    fn finder<'a>(
        &'a self,
        enough: usize,
        visits: usize,
        budget: &'a Budget,
    ) -> Box<dyn Finder + 'a> {
        let filter: &StateFilter<B> = &self.filter;
        Box::new(Lister {
            tree: &self.tree,
            walk: Walk::new(&self.tree, visits, budget).guided_by(filter),
            enough,
            // Each tail is first held in the list and the index of the state that is being listed.
            tails: Charged::owning(2 * size_of::<Tail>(), budget),
            listed: Charged::new(budget),
            compared: Vec::new(),
            balance: vec![0; self.tree.problem.board.jumps().len()],
        })
    }
}

/// The end of a game: one jump, and the shorter end that follows it.
#[derive(Clone, Copy)]
struct Tail {
    /// The jump's index and the place of the rest among the tails, or `None` if the game is over.
    first: Option<(u16, u32)>,
    /// The sum of a hash of each jump, which is the same in any order.
    sum: u64,
}

/// What is known of the solutions from one winning state.
#[derive(Clone)]
struct KnownSolutions {
    tails: Range<u32>,
    chance: f64,
    winning_jumps: u16,
}

struct Lister<'a, B> {
    tree: &'a GameTree<'a, B>,
    walk: Walk<'a, B, bool>,
    enough: usize,
    tails: Charged<Vec<Tail>>,
    listed: Charged<FxHashMap<GameState<B>, KnownSolutions>>,
    /// Room in which two tails are compared: the jumps that were read, and by how much each is
    /// more frequent in the first. Between two comparisons the one is empty and the other all 0.
    compared: Vec<u16>,
    balance: Vec<i16>,
}

impl<B: Bits> Lister<'_, B> {
    /// Lists the solutions from a state that wins.
    fn list(&mut self, state: GameState<B>) -> Result<KnownSolutions, Stop> {
        if let Some(listed) = self.listed.get(&state) {
            return Ok(listed.clone());
        }
        let (tree, is_won) = (self.tree, self.tree.is_won(state));
        let mut found = Vec::from_iter(is_won.then_some(Tail { first: None, sum: 0 }));
        let mut places = FxHashMap::default();
        let (mut chance, mut winning_jumps) = (0.0, 0);
        for (jump, child) in tree.children(state) {
            if found.len() >= self.enough {
                break;
            } else if !self.walk.value(child)? {
                continue;
            }
            let later = self.list(child)?;
            chance += later.chance;
            winning_jumps += 1;
            let hash = xxh3_64(&(jump as u16).to_le_bytes());
            for rest in later.tails {
                self.walk.visit()?;
                let Tail { first, sum } = self.tails[rest as usize];
                // If the next jump has a lower index and could as well be played first, then this
                // loop has already found a game with these same jumps.
                let is_known = |(next, _): (u16, u32)| {
                    usize::from(next) < jump && tree.commute(jump, next.into())
                };
                if !first.is_some_and(is_known) {
                    let tail =
                        Tail { first: Some((jump as u16, rest)), sum: sum.wrapping_add(hash) };
                    self.add(tail, &mut found, &mut places);
                }
            }
        }
        found.truncate(self.enough);
        let first = self.tails.len() as u32;
        self.tails.with_room(found.len())?.extend(found);
        let chance = if is_won { 1.0 } else { chance / tree.legal_jumps(state).count() as f64 };
        let listed =
            KnownSolutions { tails: first..self.tails.len() as u32, chance, winning_jumps };
        self.listed.with_room(1)?.insert(state, listed.clone());
        Ok(listed)
    }

    /// Adds `tail` to those `found`, unless one of them has the same jumps. `places` finds them by
    /// their sums. Equal sums only suggest equal jumps, so the jumps themselves decide.
    fn add(&mut self, tail: Tail, found: &mut Vec<Tail>, places: &mut FxHashMap<u64, usize>) {
        let mut key = tail.sum;
        while let Some(&place) = places.get(&key) {
            if self.have_the_same_jumps(found[place], tail) {
                return;
            }
            key = key.wrapping_add(1);
        }
        places.insert(key, found.len());
        found.push(tail);
    }

    fn have_the_same_jumps(&mut self, mut one: Tail, mut other: Tail) -> bool {
        // Two orders of the same jumps soon run into one tail, which need not be read.
        let Self { tails, compared, balance, .. } = self;
        while let (Some(a), Some(b)) = (one.first, other.first)
            && a != b
        {
            balance[usize::from(a.0)] += 1;
            balance[usize::from(b.0)] -= 1;
            compared.extend([a.0, b.0]);
            (one, other) = (tails[a.1 as usize], tails[b.1 as usize]);
        }
        let balances = compared.drain(..).map(|jump| mem::take(&mut balance[usize::from(jump)]));
        balances.filter(|&balance| balance != 0).count() == 0 && one.first == other.first
    }

    fn jumps_of(&self, tail: u32) -> impl Iterator<Item = Jump> {
        let first_of = |tail: u32| self.tails[tail as usize].first;
        std::iter::successors(first_of(tail), move |&(_, rest)| first_of(rest))
            .map(|(jump, _)| self.tree.jump(jump.into()))
    }
}

impl<B: Bits> Finder for Lister<'_, B> {
    fn wins(&mut self, start: Position, played: &[Jump]) -> Result<bool, Stop> {
        self.tree.follow(start, played).map_or(Ok(false), |state| self.walk.value(state))
    }

    fn solutions(&mut self, start: Position, played: &[Jump]) -> Result<Continuations, Stop> {
        let state = match self.tree.follow(start, played) {
            Some(state) if self.walk.value(state)? => state,
            _ => return Ok(Continuations::default()),
        };
        let KnownSolutions { tails, chance, winning_jumps } = self.list(state)?;
        let game = |tail| {
            let jumps = played.iter().copied().chain(self.jumps_of(tail));
            Solution { start, jumps: jumps.collect() }
        };
        Ok(Continuations {
            is_cut: tails.len() >= self.enough,
            games: tails.map(game).collect(),
            chance,
            winning_jumps: winning_jumps.into(),
        })
    }

    fn visits_left(&self) -> usize {
        self.walk.visits_left()
    }
}
