//! The complete search for the fewest lone jumps. It follows every game that could beat the best,
//! through its opening, its groups and its ending, under all the rules.

use rustc_hash::FxHashMap;

use super::forward::{Guide, passes_guides};
use crate::rules::{Jump, Problem, Solution};
use crate::search::model::bits::{Bits, by_width};
use crate::search::model::state::{GameState, GameTree, Moves};
use crate::search::model::tables::{Images, Tables};
use crate::search::model::task::searchable;
use crate::search::{Activity, Budget, Charged, Optimum, Stop};
use crate::theory::images_of;

/// The part of a symmetric game in which a position stands.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Phase {
    /// Lone jumps are played before the groups.
    Opening,
    /// The symmetry with this index has been kept, but only by jumps along its axis.
    OnAxis(u16),
    /// The symmetry with this index has been kept, by at least one group of two or more jumps.
    Groups(u16),
    /// Lone jumps are played after the groups.
    Ending,
}

/// Offers `optimum` the solution of fewest lone jumps under the symmetries that the board lists.
pub fn search(
    problem: &Problem,
    guides: &[Guide],
    optimum: &mut Optimum,
    budget: &Budget,
) -> Result<(), Stop> {
    budget.stage(Activity::FollowingGames, 0, 0);
    by_width!(problem.board, follow_each_start(problem, guides, optimum, budget))
}

fn follow_each_start<B: Bits>(
    problem: &Problem,
    guides: &[Guide],
    optimum: &mut Optimum,
    budget: &Budget,
) -> Result<(), Stop> {
    // What the rules remember of a game is not turned with its pegs, so only free play has images.
    let used = if problem.rules.is_free() { usize::MAX } else { 1 };
    let group = searchable(problem.symmetries().take(used).collect());
    let tables = Tables::<B>::new(&problem.board, &[], &group, budget)?;
    let mut search = GroupedSearch {
        tree: &GameTree::new(problem, Moves::IfRulesAsk, budget)?,
        guides,
        images: tables.images(),
        seen: Charged::new(budget),
        game: Solution { start: problem.board.full(), jumps: Vec::new() },
        most_survivors: *problem.goal.pegs(&problem.board).end(),
        to_beat: optimum.best().unwrap_or(usize::MAX),
        optimum,
        budget,
    };
    for start in problem.each_start() {
        search.game.start = start;
        if let Some(root) = search.tree.root(B::pack(start)) {
            search.follow(root, Phase::Opening, 0)?;
        }
    }
    Ok(())
}

struct GroupedSearch<'a, B> {
    tree: &'a GameTree<'a, B>,
    guides: &'a [Guide],
    images: Images<'a, B>,
    /// The fewest lone jumps with which each state has been reached in each phase.
    seen: Charged<FxHashMap<(GameState<B>, Phase), u16>>,
    /// The game that leads to the state in hand.
    game: Solution,
    most_survivors: usize,
    to_beat: usize,
    optimum: &'a mut Optimum,
    budget: &'a Budget,
}

impl<B: Bits> GroupedSearch<'_, B> {
    /// Follows every way to go on from `state`, which took so many `lone` jumps.
    fn follow(&mut self, state: GameState<B>, phase: Phase, lone: usize) -> Result<(), Stop> {
        let (tree, symmetries) = (self.tree, self.tree.problem.board.symmetries());
        if !self.is_worth_following(state, phase, lone)? {
            return Ok(());
        }
        match phase {
            Phase::Opening => {
                for (index, symmetry) in (0..).zip(symmetries).skip(1) {
                    if symmetry.keeps(state.pegs.unpack()) {
                        self.follow(state, Phase::OnAxis(index), lone)?;
                    }
                }
                self.follow_lone_jumps(state, phase, lone)
            }
            Phase::OnAxis(index) | Phase::Groups(index) => {
                for first in tree.legal_jumps(state) {
                    // In a symmetric position, the images of a legal jump are legal too.
                    if let Some(group) =
                        images_of(&symmetries[usize::from(index)], tree.jump(first))
                    {
                        let phase = if group.len() > 1 { Phase::Groups(index) } else { phase };
                        self.follow_after(&group, state, phase, lone)?;
                    }
                }
                match phase {
                    Phase::Groups(_) => self.follow(state, Phase::Ending, lone),
                    _ => Ok(()),
                }
            }
            Phase::Ending if tree.is_won(state) => {
                self.optimum.offer(self.game.clone());
                self.optimum.report(self.budget);
                self.to_beat = self.optimum.best().unwrap_or(lone);
                Ok(())
            }
            Phase::Ending => self.follow_lone_jumps(state, phase, lone),
        }
    }

    /// Whether `state` could lead to a better game, and has not been reached as cheaply before.
    fn is_worth_following(
        &mut self,
        state: GameState<B>,
        phase: Phase,
        lone: usize,
    ) -> Result<bool, Stop> {
        let (mut key, mut owed) = (state, 0);
        if phase == Phase::Ending {
            owed = state.pegs.pegs().saturating_sub(self.most_survivors);
        }
        if lone + owed >= self.to_beat {
            return Ok(false);
        }
        if let Phase::Opening | Phase::Ending = phase {
            key.pegs = self.images.of(state.pegs).canonical();
        }
        let fewest = self.seen.with_room(1)?.entry((key, phase)).or_insert(u16::MAX);
        if usize::from(*fewest) <= lone {
            return Ok(false);
        }
        *fewest = lone as u16;
        self.budget.tick(self.seen.len())?;
        Ok(passes_guides(self.guides, &state))
    }

    fn follow_lone_jumps(
        &mut self,
        state: GameState<B>,
        phase: Phase,
        lone: usize,
    ) -> Result<(), Stop> {
        let tree = self.tree;
        for (jump, child) in tree.children(state) {
            self.game.jumps.push(tree.jump(jump));
            self.follow(child, phase, lone + 1)?;
            self.game.jumps.pop();
        }
        Ok(())
    }

    /// Plays `group` from `state`, if the rules allow it, and goes on from there.
    fn follow_after(
        &mut self,
        group: &[Jump],
        state: GameState<B>,
        phase: Phase,
        lone: usize,
    ) -> Result<(), Stop> {
        let tree = self.tree;
        let play = |state, &jump| {
            tree.child(state, tree.legal_jumps(state).find(|&index| tree.jump(index) == jump)?)
        };
        if let Some(after) = group.iter().try_fold(state, play) {
            self.game.jumps.extend(group);
            self.follow(after, phase, lone)?;
            self.game.jumps.truncate(self.game.jumps.len() - group.len());
        }
        Ok(())
    }
}
