//! The argument by classes: sets of holes whose number of pegs stays odd or stays even.

use rustc_hash::FxHashSet;

use super::case::Case;
use super::flaw::{Flaw, at_most, require};
use super::limits::MOST_LISTED;
use crate::rules::{Hole, Jump, MAX_HOLES, Position};
use crate::theory::Outline;

/// Which of the sets hold an odd number of pegs, as a set of their indices.
type OddSets = Position;

/// Sets of holes of which every jump of a case touches none or two.
pub struct Parities {
    by_hole: Vec<OddSets>,
}

impl Parities {
    /// Checks that every jump of `case` touches an even number of holes in each of `sets`.
    pub fn new(case: &Case, sets: &[Position]) -> Result<Self, Flaw> {
        at_most(MAX_HOLES, sets.len(), "sets of holes")?;
        let of_hole = |hole| (0..sets.len()).filter(|&set| sets[set].has(hole)).collect();
        let parities = Self { by_hole: case.board().holes().map(of_hole).collect() };
        for jump @ Jump { from, over, to } in case.jumps() {
            let kept = parities.class(jump.holes()).is_empty();
            require!(kept, "jump [{from}, {over}, {to}] changes the parity of a set");
        }
        Ok(parities)
    }

    fn class(&self, position: Position) -> OddSets {
        position.pegs().fold(OddSets::EMPTY, |class, hole| class ^ self.by_hole[hole])
    }

    /// Drops those of `positions` that are in the class of none of `others`.
    pub fn keep_matched(&self, positions: &mut Vec<Position>, others: &[Position]) {
        let classes: FxHashSet<OddSets> = others.iter().map(|&other| self.class(other)).collect();
        positions.retain(|&position| classes.contains(&self.class(position)));
    }
}

/// Every position that fits `outline`.
pub fn positions_that_fit(outline: &Outline) -> Result<Vec<Position>, Flaw> {
    sums(outline, Position::lone)
}

/// The XOR of `term` over the pegs, for each position that fits `outline`. This function decides
/// one free hole at a time, and merges the choices that agree so far.
fn sums(outline: &Outline, term: impl Fn(Hole) -> Position) -> Result<Vec<Position>, Flaw> {
    let known = outline.full.pegs().fold(Position::EMPTY, |sum, hole| sum ^ term(hole));
    let (mut partial, mut steps) = (FxHashSet::from_iter([(known, outline.full.count())]), 0);
    for (hole, left) in outline.free.pegs().zip((0..outline.free.count()).rev()) {
        partial = partial
            .into_iter()
            .flat_map(|(sum, pegs)| [(sum, pegs), (sum ^ term(hole), pegs + 1)])
            .filter(|&(_, pegs)| pegs <= outline.most && pegs + left >= outline.fewest)
            .collect();
        steps += partial.len();
        at_most(MOST_LISTED, partial.len().max(steps / 16), "ways to place the pegs")?;
    }
    Ok(partial.into_iter().map(|(sum, _)| sum).collect())
}

/// Checks that `sets` tell every start of `case` from every end.
pub fn check_classes(case: &Case, sets: &[Position]) -> Result<(), Flaw> {
    let parities = Parities::new(case, sets)?;
    let classes = |outline| sums(outline, |hole| parities.by_hole[hole]);
    let starts = FxHashSet::from_iter(classes(&case.start)?);
    let apart = !classes(&case.end)?.iter().any(|class| starts.contains(class));
    require!(apart, "a start and an end agree in the parity of every set");
    Ok(())
}
