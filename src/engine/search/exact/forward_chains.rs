//! The longest chain under rules that remember the way to a position.

use super::forward::{Guide, passes_guides};
use super::walk::{JumpLink, Prospect, Walk};
use crate::rules::{Jump, Problem, Solution};
use crate::search::model::bits::{Bits, by_width};
use crate::search::model::state::{GameState, GameTree, Moves};
use crate::search::{Activity, Budget, Stop};

/// Follows every game of `problem`, one start after another. `found` is given each solution whose
/// longest chain beats the last, and says whether to go on.
pub fn longest(
    problem: &Problem,
    guides: &[Guide],
    found: &mut dyn FnMut(Solution) -> bool,
    budget: &Budget,
) -> Result<(), Stop> {
    by_width!(problem.board, search(problem, guides, found, budget))
}

fn search<B: Bits>(
    problem: &Problem,
    guides: &[Guide],
    found: &mut dyn FnMut(Solution) -> bool,
    budget: &Budget,
) -> Result<(), Stop> {
    budget.stage(Activity::FollowingGames, 0, 0);
    let tree = GameTree::<B>::new(problem, Moves::Always, budget)?;
    let filter = |state: &GameState<B>| passes_guides(guides, state);
    let mut walk = Walk::new(&tree, usize::MAX, budget).guided_by(&filter);
    let mut to_beat = 0;
    for (step, start) in problem.each_start().enumerate() {
        budget.tick(step)?;
        if let Some(root) = tree.root(B::pack(start))
            && let Some(ChainsAhead { longest, .. }) = walk.value(root)?
            && longest > to_beat
        {
            to_beat = longest;
            let jumps = game_with_chain(&tree, &mut walk, root, longest)?;
            if !found(Solution { start, jumps }) {
                break;
            }
        }
    }
    Ok(())
}

/// The chains that the games which win from a state can still play.
#[derive(Clone, Copy)]
struct ChainsAhead {
    /// The most jumps with which the peg that has just moved goes on.
    continued: u16,
    /// The most jumps in a row by any one peg.
    longest: u16,
}

impl Prospect for Option<ChainsAhead> {
    const LOST: Self = None;
    const WON: Self = Some(ChainsAhead { continued: 0, longest: 0 });

    fn add(&mut self, child: Self, link: JumpLink) {
        if let Some(ChainsAhead { continued, longest }) = child {
            let best = self.get_or_insert(ChainsAhead { continued: 0, longest: 0 });
            best.longest = best.longest.max(longest).max(continued + 1);
            if link == JumpLink::SameMove {
                best.continued = best.continued.max(continued + 1);
            }
        }
    }
}

/// A game that wins from `state` with a chain of `length`, which the walk has shown to exist.
fn game_with_chain<B: Bits>(
    tree: &GameTree<B>,
    walk: &mut Walk<B, Option<ChainsAhead>>,
    mut state: GameState<B>,
    length: u16,
) -> Result<Vec<Jump>, Stop> {
    // `owed` counts the jumps of the chain that are still to be played.
    let (mut jumps, mut owed) = (Vec::new(), length);
    'game: while owed > 0 || !tree.is_won(state) {
        for (jump, child) in tree.children(state) {
            let Some(ChainsAhead { continued, longest }) = walk.value(child)? else { continue };
            let (jump, has_begun) = (tree.jump(jump), owed < length);
            let may_join = !has_begun || state.history.is_continued_by(jump);
            let is_in_chain = may_join && continued + 1 >= owed;
            if owed == 0 || is_in_chain || !has_begun && longest >= owed {
                (state, owed) = (child, owed.saturating_sub(is_in_chain.into()));
                jumps.push(jump);
                continue 'game;
            }
        }
        unreachable!("the prospect of a state comes from one of its children");
    }
    Ok(jumps)
}
