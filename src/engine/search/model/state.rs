//! A position together with what the rules remember of the way to it.
//!
//! This is the engine's one reading of the rules, jump by jump. The referee and the certificate
//! checker each keep their own, which is why they can be trusted to check it.

use super::bits::Bits;
use super::tables::{Direction, Tables};
use crate::rules::{Jump, Position, Problem, Rules};
use crate::search::{Budget, Stop};

/// What the rules remember of a game. A part that no rule needs stays at its default, so that more
/// games share a state.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct RuleHistory {
    /// The hole on which the last jump landed.
    mover: Option<u16>,
    /// The moves so far, if they are limited.
    moves: u16,
    /// The jumps of the move under way, up to the length of the sweep that is asked for.
    chain: u16,
    waypoints: u8,
    watch_has_moved: bool,
    dead_is_taken: bool,
}

/// When a state remembers which peg has just moved.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Moves {
    /// Only if a rule depends on it.
    IfRulesAsk,
    /// Always, for a search that counts moves or measures chains.
    Always,
}

impl RuleHistory {
    /// The history after the legal `jump`, unless that breaks a rule. Waypoints are left as they are.
    #[inline]
    pub fn after(self, jump: Jump, rules: &Rules, moves: Moves) -> Option<Self> {
        let is_new_move = !self.is_continued_by(jump);
        let move_count = self.moves + u16::from(is_new_move && rules.max_moves.is_some());
        let chain = if is_new_move { 1 } else { usize::from(self.chain) + 1 };
        let breaks_watch =
            if self.watch_has_moved { is_new_move } else { rules.watch == Some(jump.over) };
        let breaks_dead = self.dead_is_taken || rules.dead == Some(jump.from);
        let breaks_limit = rules.max_moves.is_some_and(|most| usize::from(move_count) > most);
        let follows_mover =
            moves == Moves::Always || rules.watch.or(rules.sweep).or(rules.max_moves).is_some();
        (!breaks_watch && !breaks_dead && !breaks_limit).then_some(Self {
            mover: follows_mover.then_some(jump.to as u16),
            moves: move_count,
            chain: chain.min(rules.sweep.unwrap_or(0)) as u16,
            waypoints: self.waypoints,
            watch_has_moved: self.watch_has_moved || rules.watch == Some(jump.from),
            dead_is_taken: rules.dead == Some(jump.over),
        })
    }

    /// The history after all of `jumps`, unless one breaks a rule. Waypoints are left as they are.
    pub fn after_all(self, jumps: &[Jump], rules: &Rules, moves: Moves) -> Option<Self> {
        jumps.iter().try_fold(self, |history, &jump| history.after(jump, rules, moves))
    }

    /// Whether `jump` is by the peg that has just moved. It is false where that is not remembered.
    #[inline]
    pub fn is_continued_by(self, jump: Jump) -> bool {
        self.mover == Some(jump.from as u16)
    }

    /// The moves so far, if the rules limit them.
    pub fn moves(self) -> usize {
        self.moves.into()
    }

    /// How many waypoints the game has met.
    #[inline]
    pub fn waypoints(self) -> usize {
        self.waypoints.into()
    }

    /// Whether the ball on the watch has moved or the dead ball has been taken.
    pub fn has_touched_marked_peg(self) -> bool {
        self.watch_has_moved || self.dead_is_taken
    }

    /// Whether a game that ended here would have done all that `rules` ask.
    #[inline]
    fn fulfils(self, rules: &Rules) -> bool {
        self.waypoints() == rules.through.len()
            && self.watch_has_moved == rules.watch.is_some()
            && self.dead_is_taken == rules.dead.is_some()
            && usize::from(self.chain) >= rules.sweep.unwrap_or(0)
    }
}

/// All that the rest of a game depends on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameState<B = Position> {
    pub pegs: B,
    pub history: RuleHistory,
}

/// The history is hashed as one word, since walks spend much of their time on hashing.
impl<B: std::hash::Hash> std::hash::Hash for GameState<B> {
    #[inline]
    fn hash<H: std::hash::Hasher>(&self, hasher: &mut H) {
        let RuleHistory { mover, moves, chain, waypoints, .. } = self.history;
        let parts = [mover.unwrap_or(0), moves, chain, waypoints.into()];
        self.pegs.hash(hasher);
        hasher.write_u64(parts.into_iter().fold(0, |word, part| word << 16 | u64::from(part)));
    }
}

impl GameState {
    /// The state that the legal `jumps` reach from `start`, unless they break a rule.
    pub fn reached(
        problem: &Problem,
        start: Position,
        jumps: &[Jump],
        moves: Moves,
    ) -> Option<Self> {
        let history = RuleHistory::default().after_all(jumps, &problem.rules, moves)?;
        let history =
            RuleHistory { waypoints: problem.waypoints_met(start, jumps) as u8, ..history };
        let has_marked_pegs = problem.rules.marked().without(start).is_empty();
        has_marked_pegs.then_some(Self { pegs: start.after(jumps), history })
    }
}

/// The games of a problem under all its rules, from any start. It leaves out a state that has too
/// few pegs for the waypoints ahead or for the goal.
pub struct GameTree<'a, B = Position> {
    pub problem: &'a Problem,
    moves: Moves,
    /// Whether jumps leave the history as it is, as they do in free play.
    is_free: bool,
    tables: Tables<B>,
    /// The fewest pegs that a state needs, by the waypoints that it has met.
    pegs_needed: Vec<usize>,
    /// The holes that the goal fills, and those that it fills or empties.
    goal: (B, B),
}

impl<'a, B: Bits> GameTree<'a, B> {
    pub fn new(problem: &'a Problem, moves: Moves, budget: &Budget) -> Result<Self, Stop> {
        let Problem { board, goal, rules, .. } = problem;
        Ok(Self {
            problem,
            moves,
            is_free: rules.is_free() && moves == Moves::IfRulesAsk,
            tables: Tables::new(board, board.jumps(), &[&board.symmetries()[0]], budget)?,
            pegs_needed: (0..=rules.through.len()).map(|met| problem.pegs_needed(met)).collect(),
            goal: (B::pack(goal.full()), B::pack(goal.full() | goal.empty(board))),
        })
    }

    /// The jump with this index among the board's.
    #[inline]
    pub fn jump(&self, index: usize) -> Jump {
        self.tables.jumps[index]
    }

    /// The state before the first jump, unless no game can win from `start`.
    pub fn root(&self, start: B) -> Option<GameState<B>> {
        let has_marked_pegs = start.covers(B::pack(self.problem.rules.marked()));
        self.arrive(start, RuleHistory::default()).filter(|_| has_marked_pegs)
    }

    /// The indices of the jumps that the board allows in `state`, whether or not the rules do.
    #[inline]
    pub fn legal_jumps(&self, state: GameState<B>) -> impl Iterator<Item = usize> {
        self.tables.steps(state.pegs, Direction::Forward)
    }

    /// The state after the legal jump with this index, unless the tree leaves it out.
    #[inline]
    pub fn child(&self, state: GameState<B>, jump: usize) -> Option<GameState<B>> {
        let history = match self.is_free {
            true => state.history,
            false => state.history.after(self.jump(jump), &self.problem.rules, self.moves)?,
        };
        self.arrive(state.pegs ^ self.tables.toggles[jump], history)
    }

    /// Whether two jumps lead to the same state in either order: they share no hole, and no rule
    /// minds the order.
    #[inline]
    pub fn commute(&self, one: usize, other: usize) -> bool {
        self.is_free && self.tables.toggles[one] & self.tables.toggles[other] == B::default()
    }

    /// The state after each jump that keeps the rules, with the jump's index.
    #[inline]
    pub fn children(&self, state: GameState<B>) -> impl Iterator<Item = (usize, GameState<B>)> {
        self.legal_jumps(state).filter_map(move |jump| Some((jump, self.child(state, jump)?)))
    }

    /// The state after `jumps` from `start`, if they are legal and the tree has it.
    pub fn follow(&self, start: Position, jumps: &[Jump]) -> Option<GameState<B>> {
        jumps.iter().try_fold(self.root(B::pack(start))?, |state, &jump| {
            self.child(state, self.legal_jumps(state).find(|&index| self.jump(index) == jump)?)
        })
    }

    /// Whether a game that ends in `state` is a solution.
    #[inline]
    pub fn is_won(&self, state: GameState<B>) -> bool {
        let (Problem { board, goal, rules, .. }, (full, fixed)) = (self.problem, self.goal);
        state.pegs & fixed == full
            && goal.count.is_none_or(|pegs| pegs == state.pegs.pegs())
            && state.history.fulfils(rules)
            && (!goal.stalemate
                || self.legal_jumps(state).next().is_none()
                    && goal.is_met(board, state.pegs.unpack()))
    }

    /// Whether any further jump would leave too few pegs for the goal.
    #[inline]
    pub fn is_over(&self, state: GameState<B>) -> bool {
        state.pegs.pegs() <= self.pegs_needed[self.pegs_needed.len() - 1]
    }

    /// The state in which a game with this `history` has just reached `pegs`.
    #[inline]
    fn arrive(&self, pegs: B, mut history: RuleHistory) -> Option<GameState<B>> {
        let Problem { board, rules, .. } = self.problem;
        if history.waypoints() < rules.through.len() {
            history.waypoints = rules.advance(board, history.waypoints(), pegs.unpack()) as u8;
        }
        (pegs.pegs() >= self.pegs_needed[history.waypoints()])
            .then_some(GameState { pegs, history })
    }
}
