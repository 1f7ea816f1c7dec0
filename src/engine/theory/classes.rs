//! Position classes on any board: two positions share one when they differ by a sum of lines over GF(2).

use num_bigint::BigUint;

use crate::rules::{Board, Hole, Position};

/// The classes of one board. A jump toggles one line of three, so it never changes the class.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Classes {
    /// The class of a lone peg on each hole. It has no free hole and no hole later than that one.
    terms: Vec<Position>,
    free: Position,
    /// The memory that a look for a member of a class may take.
    pub(super) memory: usize,
}

impl Classes {
    /// The classes of `board`.
    pub fn of(board: &Board) -> Self {
        Self::from_triples(board.holes().len(), board.triples())
    }

    /// The classes when only these lines may be used.
    pub fn from_triples(holes: usize, triples: &[[Hole; 3]]) -> Self {
        let mut terms: Vec<Position> = (0..holes).map(Position::lone).collect();
        let mut free = Position::EMPTY;
        for &[a, b, c] in triples {
            let relation = terms[a] ^ terms[b] ^ terms[c];
            if let Some(pivot) = relation.pegs().last() {
                free.insert(pivot);
                for term in terms[pivot..].iter_mut().filter(|term| term.has(pivot)) {
                    *term = *term ^ relation;
                }
            }
        }
        Self { terms, free, memory: usize::MAX }
    }

    /// Makes these classes leave a question open if its answer would take more than `memory` bytes.
    #[must_use]
    pub fn within(self, memory: usize) -> Self {
        Self { memory, ..self }
    }

    /// The one position equivalent to `position` that has no peg on a free hole. Linear over XOR.
    pub fn class(&self, position: Position) -> Position {
        position.pegs().fold(Position::EMPTY, |sum, hole| sum ^ self.terms[hole])
    }

    /// Whether flips lead from one position to the other.
    pub fn equivalent(&self, a: Position, b: Position) -> bool {
        self.class(a ^ b).is_empty()
    }

    /// The holes on which a last peg could stand.
    pub fn finishes(&self, position: Position) -> Position {
        let class = self.class(position);
        (0..self.terms.len()).filter(|&hole| self.terms[hole] == class).collect()
    }

    /// Holes that can be filled in any way within a class, after which the class fixes the others.
    pub fn free_holes(&self) -> Position {
        self.free
    }

    /// The number of classes is two to this power.
    pub fn dimension(&self) -> usize {
        self.terms.len() - self.free.count()
    }

    /// How many classes there are: `16`, or `2^40` where the digits would be too many.
    pub fn how_many(&self) -> String {
        match self.dimension() {
            dimension @ ..=16 => (1 << dimension).to_string(),
            dimension => format!("2^{dimension}"),
        }
    }

    /// A number that only the class of `position` has. The empty board's is 0.
    pub fn name(&self, position: Position) -> String {
        let class = self.class(position);
        let mut number = BigUint::ZERO;
        let fixed = (0..self.terms.len()).filter(|&hole| !self.free.has(hole));
        (0..).zip(fixed).for_each(|(bit, hole)| number.set_bit(bit, class.has(hole)));
        number.to_string()
    }

    /// The class of a lone peg on each hole.
    pub(super) fn terms(&self) -> &[Position] {
        &self.terms
    }
}
