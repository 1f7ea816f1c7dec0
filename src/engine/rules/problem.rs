//! What is asked: a board, a start, a goal and any restrictions.

use std::sync::Arc;

use super::{Board, Hole, Jump, Pattern, Position, Start, Symmetry, count_moves};

/// The most waypoints that a problem may have.
pub const MAX_WAYPOINTS: usize = 32;

/// Bergholt's restrictions (`watch`, `dead` and `sweep`), a limit on moves, and waypoints. The
/// default is free play.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rules {
    /// The ball on the watch: the peg that starts here neither moves nor is taken until the last
    /// move, which it makes.
    pub watch: Option<Hole>,
    /// The dead ball: the peg that starts here never moves, and the last jump takes it.
    pub dead: Option<Hole>,
    /// The last move takes at least this many pegs.
    pub sweep: Option<usize>,
    /// The game has at most this many moves.
    pub max_moves: Option<usize>,
    /// The waypoints, which the game meets in turn. Any of its positions may do, the first and the
    /// last too, and one position may meet several.
    pub through: Vec<Pattern>,
}

impl Rules {
    /// Whether nothing is restricted.
    pub fn is_free(&self) -> bool {
        *self == Self::default()
    }

    /// The starting holes of the marked pegs: the ball on the watch (`watch`) and the dead ball.
    pub fn marked(&self) -> Position {
        self.watch.into_iter().chain(self.dead).collect()
    }

    /// How many waypoints a game has met at `position`, when it had met `before` until then.
    /// Meeting each as early as possible leaves the most room for the others.
    pub fn advance(&self, board: &Board, before: usize, position: Position) -> usize {
        before + self.through[before..].iter().take_while(|it| it.is_met(board, position)).count()
    }
}

/// A board, a start, a goal and rules: all that decides whether a puzzle can be solved.
#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    /// The board. It is shared, because problems are copied for every edit and search.
    pub board: Arc<Board>,
    /// Where play begins.
    pub start: Start,
    /// What the last position of a game must meet. Earlier positions may meet it too.
    pub goal: Pattern,
    /// What restricts the play.
    pub rules: Rules,
}

impl Problem {
    /// Free play from `start` to `goal`.
    pub fn new(board: Arc<Board>, start: Position, goal: Pattern) -> Self {
        Self { board, start: Start::Pegs(start), goal, rules: Rules::default() }
    }

    /// How many waypoints the legal `jumps` meet from `start`.
    pub fn waypoints_met(&self, start: Position, jumps: &[Jump]) -> usize {
        let advance = |met, position| (self.rules.advance(&self.board, met, position), position);
        jumps.iter().fold(advance(0, start), |(met, at), jump| advance(met, at ^ jump.holes())).0
    }

    /// A lower bound on the pegs of a position from which the goal, and the waypoints after the
    /// first `met`, can be met.
    pub fn pegs_needed(&self, met: usize) -> usize {
        let ahead = self.rules.through[met..].iter().chain([&self.goal]);
        ahead.map(Pattern::fewest_pegs).fold(0, usize::max)
    }

    /// Whether the start is fixed and meets the goal and every rule, so that nothing is left to play.
    pub fn is_solved_as_it_stands(&self) -> bool {
        let unplayed = |start| Solution { start, jumps: Vec::new() };
        let is_goal = |&start: &Position| self.goal.is_met(&self.board, start);
        self.start.position().filter(is_goal).is_some_and(|it| self.is_solved_by(&unplayed(it)))
    }

    /// The problem with this goal and these rules, from the fixed start `pegs`.
    #[must_use]
    pub fn starting_on(&self, pegs: Position) -> Self {
        Self { start: Start::Pegs(pegs), ..self.clone() }
    }

    /// The problem of free play from one stop of the game to a later one. Stop 0 is the start, the
    /// waypoints follow, and the goal is last. Every solution of the whole problem holds a solution
    /// of each leg, so an impossible leg refutes the whole.
    pub fn leg(&self, from: usize, to: usize) -> Self {
        let through = &self.rules.through;
        Self {
            board: self.board.clone(),
            start: from.checked_sub(1).map_or(self.start, |index| Start::of(through[index])),
            goal: *through.get(to - 1).unwrap_or(&self.goal),
            rules: Rules::default(),
        }
    }

    /// A copy of the problem with its rules changed.
    #[must_use]
    pub fn with_rules(&self, change: impl FnOnce(&mut Rules)) -> Self {
        let mut changed = self.clone();
        change(&mut changed.rules);
        changed
    }

    /// The board's symmetries that keep the whole problem. The identity is first.
    pub fn symmetries(&self) -> impl Iterator<Item = &Symmetry> {
        self.board.symmetries().iter().filter(|symmetry| {
            self.start.moved(|pegs| symmetry.position(pegs)) == self.start
                && self.keeps_goal_and_rules(symmetry)
        })
    }

    /// The board's symmetries that keep all of the problem but its start. The identity is first.
    pub fn end_symmetries(&self) -> impl Iterator<Item = &Symmetry> {
        self.board.symmetries().iter().filter(|symmetry| self.keeps_goal_and_rules(symmetry))
    }

    /// Whether `symmetry` keeps the goal, the waypoints and the marked pegs.
    pub fn keeps_goal_and_rules(&self, symmetry: &Symmetry) -> bool {
        let mut patterns = self.rules.through.iter().chain([&self.goal]);
        patterns.all(|it| it.moved(|pegs| symmetry.position(pegs)) == *it)
            && self.rules.marked().pegs().all(|hole| symmetry.hole(hole) == hole)
    }
}

/// A whole game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// The first position, which shows the vacancy where that was free.
    pub start: Position,
    /// The jumps in order.
    pub jumps: Vec<Jump>,
}

impl Solution {
    /// The last position.
    pub fn end(&self) -> Position {
        self.start.after(&self.jumps)
    }

    /// How many moves the game has, a chain counting as one.
    pub fn moves(&self) -> usize {
        count_moves(&self.jumps)
    }
}
