//! The depth-first walk over a game tree, which works out each state once.

use rustc_hash::FxHashMap;

use crate::search::model::bits::Bits;
use crate::search::model::state::{GameState, GameTree};
use crate::search::{Budget, Charged, Stop};

/// How a jump stands to the one before it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum JumpLink {
    SameMove,
    NewMove,
}

/// Something about the games that go on from a state, which follows from the same about its children.
pub trait Prospect: Copy {
    /// The prospect of a state that is not a solution, before any child is added.
    const LOST: Self;
    /// The prospect of a state that is a solution, before any child is added.
    const WON: Self;

    /// Takes account of a `child` that one jump leads to.
    fn add(&mut self, child: Self, link: JumpLink);

    /// Whether no further child could change it.
    fn is_final(self) -> bool {
        false
    }

    /// The prospect once every child is added, where the board allowed so many jumps.
    #[must_use]
    fn among(self, _legal_jumps: usize) -> Self {
        self
    }
}

/// Whether some game wins.
impl Prospect for bool {
    const LOST: Self = false;
    const WON: Self = true;

    fn add(&mut self, child: Self, _: JumpLink) {
        *self |= child;
    }

    fn is_final(self) -> bool {
        self
    }
}

/// A test that passes every state from which some game wins.
pub type StateFilter<'a, B> = dyn Fn(&GameState<B>) -> bool + 'a;

/// A walk that remembers the prospect of each state, whichever start it came from.
pub struct Walk<'a, B, V> {
    tree: &'a GameTree<'a, B>,
    filter: &'a StateFilter<'a, B>,
    known: Charged<FxHashMap<GameState<B>, V>>,
    visits_left: usize,
    budget: &'a Budget,
}

impl<'a, B: Bits, V: Prospect> Walk<'a, B, V> {
    /// A walk that may look at the children of `visits` states. Past that it fails as it does when
    /// memory runs out, at the same place on every machine.
    pub fn new(tree: &'a GameTree<'a, B>, visits: usize, budget: &'a Budget) -> Self {
        Self { tree, filter: &|_| true, known: Charged::new(budget), visits_left: visits, budget }
    }

    /// Makes the walk take the states that fail `filter` as lost, without looking further.
    #[must_use]
    pub fn guided_by(self, filter: &'a StateFilter<'a, B>) -> Self {
        Self { filter, ..self }
    }

    /// The visits that it may still make.
    pub fn visits_left(&self) -> usize {
        self.visits_left
    }

    /// Pays for one visit. A caller that does work of its own for some states can pay for it here.
    pub fn visit(&mut self) -> Result<(), Stop> {
        self.visits_left = self.visits_left.checked_sub(1).ok_or(Stop::Memory)?;
        self.budget.tick(self.visits_left)
    }

    /// The prospect of `state`.
    pub fn value(&mut self, state: GameState<B>) -> Result<V, Stop> {
        let tree = self.tree;
        let mut prospect = if tree.is_won(state) { V::WON } else { V::LOST };
        if prospect.is_final() || tree.is_over(state) {
            return Ok(prospect);
        } else if let Some(&known) = self.known.get(&state) {
            return Ok(known);
        }
        if (self.filter)(&state) {
            self.visit()?;
            let mut legal_jumps = 0;
            for jump in tree.legal_jumps(state) {
                legal_jumps += 1;
                if let Some(child) = tree.child(state, jump) {
                    let goes_on = state.history.is_continued_by(tree.jump(jump));
                    let link = if goes_on { JumpLink::SameMove } else { JumpLink::NewMove };
                    prospect.add(self.value(child)?, link);
                    if prospect.is_final() {
                        break;
                    }
                }
            }
            prospect = prospect.among(legal_jumps);
        }
        self.known.with_room(1)?.insert(state, prospect);
        Ok(prospect)
    }
}
