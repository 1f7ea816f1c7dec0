//! Forward play, level by level, through the states of a game tree.
//!
//! It serves waypoints, and the rest of a game from an open start. It uses no symmetry and does not
//! play back from the goal, so it needs nothing of the problem's form.

use std::collections::hash_map::Entry;
use std::ops::Range;

use num_bigint::BigUint;
use rustc_hash::FxHashMap;

use crate::proof::Positions;
use crate::rules::{Jump, Position, Problem, Solution, count_moves};
use crate::search::model::bits::{Bits, by_width};
use crate::search::model::state::{GameState, GameTree, Moves};
use crate::search::{Activity, Budget, Charged, Objective, Optimum, Stop, Winning};

/// The winning positions of a leg, with the numbers of waypoints that a game on it has met.
pub type Guide = (Range<usize>, Winning);

/// Whether `state` is a winning position of each leg that it lies on.
pub fn passes_guides<B: Bits>(guides: &[Guide], state: &GameState<B>) -> bool {
    // A guide only saves work, so one that cannot be read rules nothing out.
    guides.iter().all(|(leg, winning)| {
        !leg.contains(&state.history.waypoints())
            || winning.contains(state.pegs.unpack()) != Ok(false)
    })
}

/// The games of a problem that begin on one of `starts` with the jumps `played`.
#[derive(Clone, Copy)]
pub struct ForwardSearch<'a> {
    pub problem: &'a Problem,
    pub starts: &'a [Position],
    pub played: &'a [Jump],
    /// A game that leaves one of these cannot reach the end of its leg.
    pub guides: &'a [Guide],
}

/// How much of the games a walk has seen.
#[derive(Default)]
pub struct Walked {
    /// Whether it left no state out.
    pub is_complete: bool,
    /// The states that it followed.
    pub positions: u64,
}

impl ForwardSearch<'_> {
    /// Improves `optimum`, which counts moves or jumps, keeping `width` states after each jump.
    pub fn walk(
        self,
        width: usize,
        optimum: &mut Optimum,
        budget: &Budget,
    ) -> Result<Walked, Stop> {
        by_width!(self.problem.board, walk(self, width, optimum, budget))
    }

    /// How many of the games are solutions.
    pub fn count(self, budget: &Budget) -> Result<BigUint, Stop> {
        let mut total = BigUint::ZERO;
        self.each_state(budget, &mut |_, solutions| {
            total += solutions;
            Ok(())
        })?;
        Ok(total)
    }

    /// The positions that the games reach with 0, 1, 2 … waypoints met and enough pegs for the
    /// rest, before any marked peg is touched.
    pub fn reached(self, budget: &Budget) -> Result<Vec<Positions>, Stop> {
        by_width!(self.problem.board, reached(self, budget))
    }

    fn each_state(self, budget: &Budget, visit: &mut StateVisitor) -> Result<(), Stop> {
        by_width!(self.problem.board, each_state(self, budget, visit))
    }

    /// Each start from which the jumps so far keep the rules, with its index and the state after them.
    fn roots<B: Bits>(self, tree: &GameTree<B>) -> impl Iterator<Item = (usize, GameState<B>)> {
        let root = move |(index, &start)| Some((index, tree.follow(start, self.played)?));
        let roots = self.starts.iter().enumerate().filter_map(root);
        roots.filter(move |(_, state)| passes_guides(self.guides, state))
    }

    fn children<B: Bits>(
        self,
        tree: &GameTree<B>,
        state: GameState<B>,
    ) -> impl Iterator<Item = (usize, GameState<B>)> {
        tree.children(state).filter(move |(_, child)| passes_guides(self.guides, child))
    }
}

/// A score that is lower for a state that has met more waypoints, is compact, and is like the next
/// pattern.
fn scorer<B: Bits>(problem: &Problem) -> impl Fn(GameState<B>) -> (u16, u32) + use<B> {
    let Problem { board, goal, rules, .. } = problem;
    let near = |hole| B::pack(board.jumps_from(hole).iter().map(|jump| jump.over).collect());
    let near: Vec<B> = board.holes().map(near).collect();
    let patterns = rules.through.iter().chain([goal]);
    let ahead: Vec<[B; 2]> = patterns.map(|it| [it.full(), it.empty(board)].map(B::pack)).collect();
    move |GameState { pegs, history }| {
        let [full, empty] = ahead[history.waypoints()];
        let mut score = 2 * ((pegs & (full | empty)) ^ full).pegs();
        pegs.each_peg(|hole| score += (near[hole] ^ (near[hole] & pegs)).pegs());
        ((ahead.len() - history.waypoints()) as u16, score as u32)
    }
}

/// The best way to a state: its moves, and its last jump from a place in the level before. In the
/// first level, the place is that of its start.
#[derive(Clone, Copy)]
struct BestWay {
    moves: u16,
    parent: u32,
    jump: u16,
}

/// The states after some number of jumps, each with the best way to it.
type Frontier<B> = Charged<Vec<(GameState<B>, BestWay)>>;

fn walk<B: Bits>(
    games: ForwardSearch,
    width: usize,
    optimum: &mut Optimum,
    budget: &Budget,
) -> Result<Walked, Stop> {
    let counts_moves = optimum.objective == Objective::Moves;
    let moves = if counts_moves { Moves::Always } else { Moves::IfRulesAsk };
    let tree = GameTree::<B>::new(games.problem, moves, budget)?;
    let (score, moves) = (scorer(games.problem), count_moves(games.played) as u16);
    let root = |(start, state)| (state, BestWay { moves, parent: start as u32, jump: 0 });
    let mut level: Frontier<B> = Charged::adopt(games.roots(&tree).map(root).collect(), budget)?;
    let (mut trail, mut walked) = (Vec::new(), Walked { is_complete: true, positions: 0 });
    for jumps in games.played.len().. {
        budget.stage(Activity::FollowingGames, 0, 0);
        budget.check()?;
        let spent = |way: &BestWay| if counts_moves { way.moves.into() } else { jumps };
        let won = level.iter().filter(|(state, _)| tree.is_won(*state));
        if let Some((_, way)) = won.min_by_key(|(_, way)| spent(way))
            && optimum.is_beaten_by(spent(way))
        {
            optimum.offer(retrace(games, &trail, *way));
        }
        let to_beat = optimum.best().unwrap_or(usize::MAX);
        level.edit(|level| level.retain(|(_, way)| spent(way) < to_beat))?;
        if walked.is_complete {
            optimum.tighten(level.iter().map(|(_, way)| spent(way)).min().unwrap_or(to_beat));
        }
        if level.is_empty() {
            break;
        } else if level.len() > width {
            let mut ranks = Charged::<Vec<((u16, u32), u32)>>::new(budget);
            let unranked = ranks.with_room(level.len())?;
            for (place, (state, _)) in level.iter().enumerate() {
                budget.tick(place)?;
                unranked.push((score(*state), place as u32));
            }
            let best = best_ranks(ranks.as_mut_slice(), width).iter();
            level = Charged::adopt(best.map(|&(_, at)| level[at as usize]).collect(), budget)?;
            walked.is_complete = false;
        }
        let next = next_level(games, &tree, &level, budget)?;
        walked.positions += level.len() as u64;
        budget.report(|progress| progress.positions += level.len() as u64);
        trail.push(Charged::adopt(level.iter().map(|(_, way)| *way).collect(), budget)?);
        level = next;
    }
    Ok(walked)
}

/// The `width` lowest of `ranks`, in order.
fn best_ranks(ranks: &mut [((u16, u32), u32)], width: usize) -> &[((u16, u32), u32)] {
    let best = ranks.select_nth_unstable(width).0;
    best.sort_unstable();
    best
}

fn next_level<B: Bits>(
    games: ForwardSearch,
    tree: &GameTree<B>,
    level: &Frontier<B>,
    budget: &Budget,
) -> Result<Frontier<B>, Stop> {
    let mut next: Frontier<B> = Charged::new(budget);
    let mut places = Charged::<FxHashMap<GameState<B>, usize>>::new(budget);
    for (parent, &(state, way)) in level.iter().enumerate() {
        budget.tick(parent)?;
        for (jump, child) in games.children(tree, state) {
            let moves = way.moves + u16::from(!state.history.is_continued_by(tree.jump(jump)));
            let way = BestWay { moves, parent: parent as u32, jump: jump as u16 };
            match places.with_room(1)?.entry(child) {
                Entry::Vacant(place) => {
                    place.insert(next.len());
                    next.with_room(1)?.push((child, way));
                }
                Entry::Occupied(place) if moves < next[*place.get()].1.moves => {
                    next.as_mut_slice()[*place.get()].1 = way;
                }
                Entry::Occupied(_) => {}
            }
        }
    }
    Ok(next)
}

fn retrace(games: ForwardSearch, trail: &[Charged<Vec<BestWay>>], mut way: BestWay) -> Solution {
    let mut jumps = Vec::new();
    for level in trail.iter().rev() {
        jumps.push(games.problem.board.jumps()[usize::from(way.jump)]);
        way = level[way.parent as usize];
    }
    jumps.extend(games.played.iter().rev());
    jumps.reverse();
    Solution { start: games.starts[way.parent as usize], jumps }
}

/// Is given each state that the games reach, and how many solutions end there.
type StateVisitor<'a> = dyn FnMut(GameState, &BigUint) -> Result<(), Stop> + 'a;

fn each_state<B: Bits>(
    games: ForwardSearch,
    budget: &Budget,
    visit: &mut StateVisitor,
) -> Result<(), Stop> {
    let tree = GameTree::<B>::new(games.problem, Moves::IfRulesAsk, budget)?;
    let mut level = counts_by_state(budget);
    for (_, root) in games.roots(&tree) {
        *level.with_room(1)?.entry(root).or_default() += 1_u8;
    }
    while !level.is_empty() {
        budget.stage(Activity::FollowingGames, 0, 0);
        budget.check()?;
        let mut next = counts_by_state(budget);
        for (step, (&state, ways)) in level.iter().enumerate() {
            budget.tick(step)?;
            let solutions = if tree.is_won(state) { ways } else { &BigUint::ZERO };
            visit(GameState { pegs: state.pegs.unpack(), history: state.history }, solutions)?;
            for (_, child) in games.children(&tree, state) {
                *next.with_room(1)?.entry(child).or_default() += ways;
            }
        }
        level = next;
    }
    Ok(())
}

/// An empty table of how many games lead to each state.
pub fn counts_by_state<B: Bits>(budget: &Budget) -> Charged<FxHashMap<GameState<B>, BigUint>> {
    // A count of up to 192 bits has an allocation of this size.
    Charged::owning(32, budget)
}

fn reached<B: Bits>(games: ForwardSearch, budget: &Budget) -> Result<Vec<Positions>, Stop> {
    let stages = 0..=games.problem.rules.through.len();
    let mut lists: Vec<Charged<Vec<B>>> = stages.map(|_| Charged::new(budget)).collect();
    games.each_state(budget, &mut |GameState { pegs, history }, _| {
        if !history.has_touched_marked_peg() {
            lists[history.waypoints()].with_room(1)?.push(B::pack(pegs));
        }
        Ok(())
    })?;
    let packed = |list: Charged<Vec<B>>| {
        let mut list = list.into_inner();
        list.sort_unstable();
        list.dedup();
        list.into_iter().map(B::unpack).collect()
    };
    Ok(lists.into_iter().map(packed).collect())
}
