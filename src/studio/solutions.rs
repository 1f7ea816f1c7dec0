//! The solutions stored with a puzzle, and the solutions that follow from one.

use anyhow::{Context, Result, ensure};

use super::game::Game;
use super::{Mode, Studio};
use crate::notation::{Names, Notation};
use crate::puzzle::text::clean_lines;
use crate::puzzle::{Puzzle, StoredSolution};
use crate::rules::{Jump, Problem, Replay, Solution};
use crate::theory::{moved, reversed};

impl Studio {
    /// Puts the stored solution with this index in the move list, at its beginning.
    pub fn load_stored(&mut self, index: usize) -> Result<()> {
        let stored = self.puzzle().solutions.get(index).context("There is no such solution")?;
        let names = [&self.puzzle().names(), &self.names];
        let text = Game::written(&clean_lines(&stored.moves)).recast(self.problem(), names, &Some);
        self.set_mode(Mode::Play);
        self.change(None, |work| work.game = Game::written(&text));
        Ok(())
    }

    /// Puts these jumps in the move list, at their beginning.
    pub(super) fn load(&mut self, jumps: &[Jump]) {
        let game = Game::written(&self.names.write(jumps));
        self.set_mode(Mode::Play);
        self.change(None, |work| work.game = game);
    }

    /// Fails unless the move list is fit to store.
    pub fn check_storable(&self) -> Result<()> {
        ensure!(self.work.game.reversed_from.is_none(), "Turn the game forwards first");
        ensure!(self.line.reading.error.is_none(), "The moves have an error; put that right first");
        ensure!(!self.line.jumps.is_empty(), "There are no moves to store");
        Ok(())
    }

    /// The move list as the puzzle's file would write it.
    pub(super) fn text_for_file(&self) -> String {
        let names = [&self.names, &self.puzzle().names()];
        self.work.game.recast(self.problem(), names, &Some).trim().to_owned()
    }

    /// Stores the move list with the puzzle.
    pub fn store(&mut self, title: &str, author: &str) -> Result<()> {
        self.check_storable()?;
        let moves = self.text_for_file();
        let stored = StoredSolution { title: title.into(), author: author.into(), moves };
        self.change(None, |work| {
            work.puzzle_mut().solutions.push(stored);
            work.game.own = false;
        });
        self.say(match self.line.reading.replay.solved {
            true => "The solution is stored with the puzzle",
            false => "The moves are stored, though they do not reach the goal",
        });
        Ok(())
    }

    /// Removes the stored solution with this index.
    pub fn forget_stored(&mut self, index: usize) -> Result<()> {
        ensure!(index < self.puzzle().solutions.len(), "There is no such solution");
        self.change(None, |work| drop(work.puzzle_mut().solutions.remove(index)));
        Ok(())
    }

    /// Names the holes in another way, and rewrites the move list to match. The file keeps its own.
    pub fn set_notation(&mut self, notation: Notation) -> Result<()> {
        let names = Names::new(self.board(), Some(notation))?;
        let text = self.work.game.recast(self.problem(), [&self.names, &names], &Some);
        self.change(None, |work| (work.notation, work.game.text) = (Some(notation), text));
        // A list that fitted only the new notation can now be played.
        if self.work.game.ply == 0 && self.work.game.own {
            self.go_to(usize::MAX);
        }
        Ok(())
    }

    /// The move list, if it solves the puzzle.
    pub fn listed_solution(&self) -> Option<Solution> {
        let solves = self.work.game.reversed_from.is_none() && self.line.reading.replay.solved;
        solves.then(|| Solution { start: self.line.start, jumps: self.line.jumps.clone() })
    }

    /// The stored solutions that work.
    pub fn working_solutions(&self) -> impl Iterator<Item = Solution> {
        let names = self.puzzle().names();
        self.puzzle().solutions.iter().filter_map(move |stored| {
            let line = Game::written(&stored.moves).read(self.problem(), &names);
            line.reading.replay.solved.then_some(Solution { start: line.start, jumps: line.jumps })
        })
    }

    /// A solution to share: the move list's, or else a stored one, or the solver's.
    pub fn any_solution(&self) -> Option<Solution> {
        let found = || self.solver.verdict()?.solution().filter(|_| !self.is_reversed()).cloned();
        self.listed_solution().or_else(|| self.working_solutions().next()).or_else(found)
    }

    /// Moves the listed solution by the board's symmetry with this index, or else reverses it into
    /// one for the complementary problem. If it no longer solves the puzzle, it gets one of its own.
    pub fn recast_solution(&mut self, symmetry: Option<usize>) -> Result<()> {
        let solution = self.listed_solution().context("The move list is not a solution yet")?;
        let (problem, image) = match symmetry.and_then(|it| self.board().symmetries().get(it)) {
            Some(symmetry) => moved(self.problem(), &solution, symmetry),
            None => reversed(self.problem(), &solution),
        };
        if Replay::of(self.problem(), &image.jumps).solved {
            self.load(&image.jumps);
            self.say("This solves the same puzzle");
        } else {
            self.derive(problem, &image.jumps, "Derived");
            self.say("That solves another problem, which is now open as a new puzzle");
        }
        Ok(())
    }

    /// Opens `problem` as a new puzzle that `jumps` solve.
    pub(super) fn derive(&mut self, problem: Problem, jumps: &[Jump], title: &str) {
        let mut puzzle = Puzzle { notation: self.puzzle().notation, ..Puzzle::new(problem) };
        let moves = puzzle.names().write(jumps);
        puzzle.solutions.push(StoredSolution { title: title.into(), moves, ..Default::default() });
        let (notation, game) = (self.work.notation, Game::written(&self.names.write(jumps)));
        let lesson = self.lesson();
        self.replace(puzzle.into(), |work, home| {
            (work.notation, work.game) = (notation, game);
            (home.saved, home.lesson) = (None, lesson);
        });
    }
}
