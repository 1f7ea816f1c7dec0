//! Lists the sets of lines along which one peg could sweep.
//!
//! # Why every sweep is listed
//!
//! Only the moving peg refills a hole, so a sweep passes over each hole at most once, and uses each
//! line at most once. Its lines are joined to its last hole, and as in Euler's walk over the bridges,
//! every hole but the first and the last is at the end of an even number of them. Every such set of
//! lines is listed. The order in which they are swept changes neither the position before nor the
//! one after, so it is left aside. That is why the longest sweeps are so few.

use crate::rules::{Board, Hole, Jump, Position};
use crate::search::{Budget, Stop};

/// Whether a listing went through to its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Coverage {
    /// Nothing was left out.
    Whole,
    /// It ran out of steps, or was asked to stop.
    Partial,
}

/// Lines that one peg could sweep in some order.
pub struct SweepTrail<'a> {
    /// The peg's hole before the sweep.
    first: Hole,
    /// The lines, each as a jump in either direction.
    lines: &'a [Jump],
    /// The pegs that the sweep needs: the one that moves, and those that it takes.
    pub pegs: Position,
}

impl SweepTrail<'_> {
    /// The jumps in an order that uses every line, by Hierholzer's method.
    pub fn jumps(&self) -> Vec<Jump> {
        let (mut unused, mut path, mut jumps) =
            (self.lines.to_vec(), Vec::<Jump>::new(), Vec::new());
        while jumps.len() < self.lines.len() {
            let here = path.last().map_or(self.first, |jump| jump.to);
            match unused.iter().position(|line| line.from == here || line.to == here) {
                Some(index) => {
                    let Jump { from, over, to } = unused.swap_remove(index);
                    path.push(Jump { from: here, over, to: if from == here { to } else { from } });
                }
                None => jumps.push(path.pop().expect("the lines of a trail are joined")),
            }
        }
        jumps.reverse();
        jumps
    }
}

/// The lines that a sweep could use on its way to one hole.
pub struct Lines {
    last: Hole,
    /// The lines, nearest to the last hole first.
    lines: Vec<Jump>,
    /// For each line and one more: the holes at the ends of it and the later lines.
    ends_from: Vec<Position>,
    /// For each line and one more: the holes that it and the later lines pass over.
    middles_from: Vec<Position>,
}

impl Lines {
    /// The lines for sweeps that end on `last`, and touch none of the pegs `standing`.
    pub fn towards(board: &Board, last: Hole, standing: Position) -> Self {
        let (mut holes, mut done, mut lines) = (vec![last], Position::EMPTY, Vec::new());
        let mut seen = Position::lone(last);
        while let Some(&hole) = holes.get(done.count()) {
            for &jump in board.jumps_from(hole) {
                if !done.has(jump.to) && !standing.has(jump.over) && !standing.has(jump.to) {
                    lines.push(jump);
                    holes.extend((!seen.has(jump.to)).then_some(jump.to));
                    seen.insert(jump.to);
                }
            }
            done.insert(hole);
        }
        let from_each = |holes: fn(&Jump) -> Position| {
            let mut sets = vec![Position::EMPTY; lines.len() + 1];
            (0..lines.len()).rev().for_each(|at| sets[at] = sets[at + 1] | holes(&lines[at]));
            sets
        };
        let ends_from = from_each(ends);
        let middles_from = from_each(|line| Position::lone(line.over));
        Self { last, lines, ends_from, middles_from }
    }

    /// Gives `visit` each trail of `length` lines until it returns false. Each line that is taken
    /// or left out uses one of the `steps`.
    pub fn each_trail(
        &self,
        length: usize,
        steps: &mut usize,
        budget: &Budget,
        mut visit: impl FnMut(&SweepTrail) -> Result<bool, Stop>,
    ) -> Result<Coverage, Stop> {
        let odd = Position::lone(self.last);
        let odd_with_all = self.lines.iter().fold(odd, |odd, line| odd ^ ends(line));
        let mut open =
            vec![SomeLines { next: 0, count: 0, taken: Position::EMPTY, odd, odd_with_all }];
        let mut chosen: Vec<Jump> = Vec::new();
        *steps = steps.saturating_sub(self.lines.len());
        while let Some(choice) = open.pop() {
            if *steps == 0 {
                return Ok(Coverage::Partial);
            }
            *steps -= 1;
            budget.tick(*steps)?;
            chosen.truncate(choice.count);
            if chosen.len() < choice.count {
                chosen.push(self.lines[choice.next - 1]);
            }
            if !self.can_complete(&choice, length) {
                continue;
            }
            if choice.count < length {
                let (line, next) = (&self.lines[choice.next], choice.next + 1);
                open.push(SomeLines {
                    next,
                    odd_with_all: choice.odd_with_all ^ ends(line),
                    ..choice
                });
                if !choice.taken.has(line.over) {
                    let (taken, odd) = (choice.taken.toggled(line.over), choice.odd ^ ends(line));
                    open.push(SomeLines { next, count: choice.count + 1, taken, odd, ..choice });
                }
            } else if let Some(first) = choice.odd.pegs().next()
                && !choice.taken.has(first)
                && self.are_joined(&chosen)
                && !visit(&SweepTrail { first, lines: &chosen, pegs: choice.taken.toggled(first) })?
            {
                return Ok(Coverage::Partial);
            }
        }
        Ok(Coverage::Whole)
    }

    /// Whether the later lines could make `choice` a trail of `length`. In the end just one hole is
    /// odd, the first, and taking a line or leaving one out mends two odd holes at most.
    fn can_complete(&self, choice: &SomeLines, length: usize) -> bool {
        let (wanted, left) = (length - choice.count, self.lines.len() - choice.next);
        choice.odd.without(self.ends_from[choice.next]).count() <= 1
            && wanted >= choice.odd.count() / 2
            && wanted + choice.odd_with_all.count() / 2 <= left
            && wanted <= self.middles_from[choice.next].without(choice.taken).count()
    }

    /// Whether a peg could get from the last hole to each of `lines` along them.
    fn are_joined(&self, lines: &[Jump]) -> bool {
        let mut reached = Position::lone(self.last);
        loop {
            let before = reached;
            for line in lines {
                if reached.has(line.from) || reached.has(line.to) {
                    reached = reached | ends(line);
                }
            }
            if reached == before {
                return lines.iter().all(|line| reached.has(line.from));
            }
        }
    }
}

/// A choice among the first few lines.
#[derive(Clone, Copy)]
struct SomeLines {
    /// The first line that is not decided.
    next: usize,
    /// How many lines are taken.
    count: usize,
    /// The holes that they pass over.
    taken: Position,
    /// The holes at the end of an odd number of them, with the last hole counted once more.
    odd: Position,
    /// The holes that would be odd if every later line were taken too.
    odd_with_all: Position,
}

fn ends(line: &Jump) -> Position {
    Position::lone(line.from).toggled(line.to)
}
