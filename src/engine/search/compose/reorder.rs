//! The order in which a solution's jumps make the fewest moves.

use rustc_hash::FxHashMap;

use crate::rules::{Position, Problem, Solution};
use crate::search::model::state::{GameState, GameTree, Moves};
use crate::search::solve::decide::refereed;
use crate::search::{Budget, Charged, Stop};

/// The solution with the same start and jumps as `game` that has the fewest moves. It fails with
/// [`Stop::Memory`] if that takes more than so many `visits`.
pub fn shortest_order(
    problem: &Problem,
    game: &Solution,
    visits: usize,
    budget: &Budget,
) -> Result<Solution, Stop> {
    let tree = GameTree::new(problem, Moves::Always, budget)?;
    let index = |jump| problem.board.jumps().partition_point(|earlier| earlier < jump);
    let mut jumps: Vec<usize> = game.jumps.iter().map(index).collect();
    jumps.sort_unstable();
    let mut orders = Orders { tree: &tree, jumps, known: Charged::new(budget), visits, budget };
    let mut at = tree.root(game.start).map(|state| (state, Position::EMPTY));
    let mut played = Vec::new();
    while let Some((state, used)) = at.take() {
        if let Some(BestContinuation { next: Some(place), .. }) = orders.best(state, used)? {
            played.push(tree.jump(orders.jumps[place]));
            at = tree.child(state, orders.jumps[place]).map(|child| (child, used.toggled(place)));
        }
    }
    Ok(refereed(problem, Solution { start: game.start, jumps: played }))
}

/// The best way on from a state.
#[derive(Clone, Copy)]
struct BestContinuation {
    /// The moves that are still to be begun.
    moves: usize,
    /// The place of the jump to play next, unless all have been played.
    next: Option<usize>,
}

struct Orders<'a> {
    tree: &'a GameTree<'a>,
    /// The indices of the game's jumps, sorted.
    jumps: Vec<usize>,
    known: Charged<FxHashMap<(GameState, Position), Option<BestContinuation>>>,
    visits: usize,
    budget: &'a Budget,
}

impl Orders<'_> {
    /// The best way to win from `state` with the jumps whose places are not `used`, if there is one.
    fn best(&mut self, state: GameState, used: Position) -> Result<Option<BestContinuation>, Stop> {
        if used.count() == self.jumps.len() {
            return Ok(self
                .tree
                .is_won(state)
                .then_some(BestContinuation { moves: 0, next: None }));
        } else if let Some(&known) = self.known.get(&(state, used)) {
            return Ok(known);
        } else if self.known.len() >= self.visits {
            return Err(Stop::Memory);
        }
        self.budget.tick(self.known.len())?;
        let (tree, mut best) = (self.tree, None::<BestContinuation>);
        for (jump, child) in tree.children(state) {
            let is_unused = |&place: &usize| self.jumps[place] == jump && !used.has(place);
            let Some(place) = (0..self.jumps.len()).find(is_unused) else { continue };
            let Some(later) = self.best(child, used.toggled(place))? else { continue };
            let moves = later.moves + usize::from(!state.history.is_continued_by(tree.jump(jump)));
            if best.is_none_or(|best| moves < best.moves) {
                best = Some(BestContinuation { moves, next: Some(place) });
            }
        }
        self.known.with_room(1)?.insert((state, used), best);
        Ok(best)
    }
}
