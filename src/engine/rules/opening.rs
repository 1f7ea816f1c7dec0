//! The starts that a problem allows, and which of them a list of jumps is played from.

use super::{Hole, Jump, Pattern, Position, Problem, Solution, Start, Unfolding};

/// The most starts that are listed: those of 16 free holes. Not tuned.
const MOST_STARTS: usize = 1 << 16;
/// The most choices that are tried for the pegs that take no part in a game.
const MOST_CHOICES: usize = 1 << 12;

impl Problem {
    /// The positions on which play may begin. Where the player has a choice, the marked pegs stand.
    pub fn opening(&self) -> Pattern {
        let (board, pattern) = (&self.board, self.start.pattern(&self.board));
        let free = pattern.free(board);
        pattern.with_holes(board, pattern.full() | (free & self.rules.marked()), free)
    }

    /// The start as a diagram shows it. A vacancy of the player's choice is yet to be made.
    pub fn drawn_start(&self) -> Pattern {
        match self.start {
            Start::AnyVacancy => Pattern::exactly(self.board.full()),
            Start::Pegs(_) | Start::Open(_) => self.opening(),
        }
    }

    /// Whether play may begin on `position`.
    pub fn is_start(&self, position: Position) -> bool {
        self.opening().is_met(&self.board, position)
    }

    /// Whether the starts are few enough for [`Self::starts`]. Only an open start has more.
    pub fn lists_starts(&self) -> bool {
        self.opening().ways(&self.board, MOST_STARTS).is_some()
    }

    /// Every position on which play may begin, for a problem that [`Self::lists_starts`].
    pub fn starts(&self) -> Vec<Position> {
        assert!(self.lists_starts(), "the starts are too many to list");
        self.each_start().collect()
    }

    /// The starts one at a time, however many they are: fewest pegs first, or by vacancy.
    pub fn each_start(&self) -> Box<dyn Iterator<Item = Position>> {
        match self.start {
            Start::AnyVacancy => {
                let (full, marked) = (self.board.full(), self.rules.marked());
                Box::new(full.without(marked).pegs().map(move |vacancy| full.toggled(vacancy)))
            }
            Start::Pegs(_) | Start::Open(_) => Box::new(self.opening().placings(&self.board)),
        }
    }

    /// What is known of the start before any jump.
    pub fn unplayed(&self) -> Unfolding {
        let opening = self.opening();
        Unfolding { pegs: opening.full(), untouched: opening.free(&self.board) }
    }

    /// What is known before `first`, the first jump, is played.
    pub fn before(&self, first: Jump) -> Unfolding {
        match self.start {
            Start::Pegs(pegs) => Unfolding::known(pegs),
            Start::AnyVacancy => Unfolding::known(self.board.full().toggled(first.to)),
            Start::Open(_) => self.unplayed(),
        }
    }

    /// The jumps that some start allows.
    pub fn first_jumps(&self) -> Vec<Jump> {
        let mut jumps = self.jumps_after(&[]);
        jumps.retain(|jump| !self.rules.marked().has(jump.to));
        jumps
    }

    /// The jumps that can follow `played` from some start, whatever the rules say.
    pub fn jumps_after(&self, played: &[Jump]) -> Vec<Jump> {
        let is_legal = |&next: &Jump| {
            let start = self.before(*played.first().unwrap_or(&next));
            played.iter().chain([&next]).try_fold(start, |at, &jump| at.play(jump)).is_some()
        };
        self.board.jumps().iter().copied().filter(is_legal).collect()
    }

    /// The positions on which `jumps` may begin: [`Self::opening`], with the free holes that they
    /// touch filled as they require.
    pub fn opening_for(&self, jumps: &[Jump]) -> Pattern {
        let known = jumps.iter().fold(self.unplayed(), |known, &jump| known.ready_for(jump));
        self.opening().with_holes(&self.board, known.pegs, known.untouched)
    }

    /// The position from which `jumps` are played. A free vacancy is where the first jump lands,
    /// and an open start has the pegs that the game needs. While nothing has chosen, every hole
    /// that can hold a peg has one.
    pub fn start_of(&self, jumps: &[Jump]) -> Position {
        match (self.start, jumps.first()) {
            (Start::Open(_), _) => match self.army(jumps) {
                Some(army) => army,
                None if jumps.is_empty() => self.start.fullest(&self.board),
                None => self.opening_for(jumps).full(),
            },
            (_, Some(&first)) => self.before(first).pegs,
            (_, None) => self.start.fullest(&self.board),
        }
    }

    /// Takes out of a solution's open start the pegs that it can do without.
    pub fn dismiss_idle_pegs(&self, game: &mut Solution) {
        if self.start.is_open()
            && let Some(army) = self.army(&game.jumps).filter(|it| it.count() < game.start.count())
        {
            game.start = army;
        }
    }

    /// An open start from which `jumps` meet the waypoints and the goal. The pegs that they do not
    /// touch stand still throughout, so those go where a pattern names them or needs more.
    fn army(&self, jumps: &[Jump]) -> Option<Position> {
        let (board, opening) = (&*self.board, self.opening_for(jumps));
        let patterns = || self.rules.through.iter().chain([&self.goal, &opening]);
        let named = patterns().fold(Position::EMPTY, |named, it| named | it.full());
        let least = opening.full() | (opening.free(board) & named);
        let mut spare = opening.free(board).without(named);
        patterns().for_each(|it| spare = spare.without(it.empty(board)));
        if patterns().all(|it| it.count.is_none() && !it.stalemate) {
            spare = Position::EMPTY;
        }
        let change = Position::EMPTY.after(jumps);
        let spare: Vec<Hole> = spare.pegs().collect();
        let (mut open, ends) = (vec![(least, 0)], self.goal.pegs(board));
        for _ in 0..MOST_CHOICES {
            let (start, decided) = open.pop()?;
            let (end, left) = (start ^ change, &spare[decided..]);
            let is_unblocked = |jump: Jump| !left.contains(&jump.to);
            if end.count() > *ends.end()
                || end.count() + left.len() < *ends.start()
                || self.goal.stalemate && board.legal_jumps(end).any(is_unblocked)
            {
                continue;
            }
            if let Some(&hole) = left.first() {
                open.extend([(start.toggled(hole), decided + 1), (start, decided + 1)]);
            } else if opening.is_met(board, start)
                && self.goal.is_met(board, end)
                && self.waypoints_met(start, jumps) == self.rules.through.len()
            {
                return Some(start);
            }
        }
        None
    }
}
