//! The permutations of holes that keep a board's lines, whatever its drawing.

use super::jump::is_triple;
use super::{Hole, Position};
use crate::sorting::Arrange;

/// Lines looked at, after which the listing is given up. The longest ring takes half as many.
const MAX_STEPS: usize = 1 << 23;

/// Every automorphism of the sorted `triples` on this many `holes`, the identity first. The answer
/// is `None` if there are more than `most`, or they are too slow to list.
pub(super) fn all(holes: usize, triples: &[[Hole; 3]], most: usize) -> Option<Vec<Vec<Hole>>> {
    let mut touching = vec![Vec::new(); holes];
    let mut partners = vec![[[Position::EMPTY; 3]; 3]; holes];
    for &triple in triples {
        for (place, hole) in triple.into_iter().enumerate() {
            touching[hole].push(triple);
            for (other_place, other) in triple.into_iter().enumerate() {
                partners[hole][place][other_place].insert(other);
                partners[hole][2 - place][2 - other_place].insert(other);
            }
        }
    }
    let kind = |hole: Hole| (touching[hole].len(), partners[hole][1][0].count());
    let kinds: Vec<_> = (0..holes).map(kind).collect();
    let alike = |kind| (0..holes).filter(|&other| kinds[other] == kind).collect();
    let mut matcher = Matcher {
        triples,
        order: connected_order(&touching),
        alike: kinds.iter().copied().map(alike).collect(),
        images: vec![None; holes],
        touching,
        partners,
        used: Position::EMPTY,
        found: Vec::new(),
        most,
        steps: 0,
    };
    matcher.extend(0)?;
    matcher.found.arrange();
    Some(matcher.found)
}

/// Holes in an order that keeps lines together, so that a wrong choice fails early.
fn connected_order(touching: &[Vec<[Hole; 3]>]) -> Vec<Hole> {
    let mut order: Vec<Hole> = Vec::new();
    let mut seen = Position::EMPTY;
    for next in 0..touching.len() {
        let neighbours: Vec<Hole> = match order.get(next) {
            Some(&hole) => touching[hole].concat(),
            None => {
                let root = (0..touching.len()).find(|&hole| !seen.has(hole)).unwrap_or_default();
                [vec![root], touching[root].concat()].concat()
            }
        };
        for hole in neighbours {
            if !seen.has(hole) {
                seen.insert(hole);
                order.push(hole);
            }
        }
    }
    order
}

/// A search that gives each hole an image in turn, and goes back when a line is not kept.
struct Matcher<'a> {
    triples: &'a [[Hole; 3]],
    touching: Vec<Vec<[Hole; 3]>>,
    /// By hole and two places in a line: the holes in the second while that hole is in the first.
    partners: Vec<[[Position; 3]; 3]>,
    /// By hole: those with as many lines and neighbours.
    alike: Vec<Position>,
    order: Vec<Hole>,
    images: Vec<Option<Hole>>,
    used: Position,
    found: Vec<Vec<Hole>>,
    most: usize,
    steps: usize,
}

impl Matcher<'_> {
    fn extend(&mut self, placed: usize) -> Option<()> {
        let Some(&hole) = self.order.get(placed) else {
            self.found.push(self.images.iter().flatten().copied().collect());
            return (self.found.len() <= self.most).then_some(());
        };
        for image in self.candidates(hole).pegs() {
            self.steps += 1 + self.touching[hole].len();
            if self.steps > MAX_STEPS {
                return None;
            }
            self.images[hole] = Some(image);
            if self.touching[hole].iter().all(|&triple| self.keeps(triple)) {
                self.used.insert(image);
                self.extend(placed + 1)?;
                self.used.remove(image);
            }
        }
        self.images[hole] = None;
        Some(())
    }

    /// The unused holes that could be the image of `hole`: those that lie on lines with the images
    /// so far as `hole` does with their originals.
    fn candidates(&mut self, hole: Hole) -> Position {
        self.steps += self.touching[hole].len();
        let mut fitting = self.alike[hole].without(self.used);
        for triple in &self.touching[hole] {
            let place = triple.iter().take_while(|&&other| other != hole).count();
            for (other_place, &other) in triple.iter().enumerate() {
                if let Some(image) = self.images[other] {
                    fitting = fitting & self.partners[image][other_place][place];
                }
            }
        }
        fitting
    }

    /// Whether `triple` goes to a line, or is not yet wholly placed.
    fn keeps(&self, triple: [Hole; 3]) -> bool {
        let [Some(from), Some(over), Some(to)] = triple.map(|hole| self.images[hole]) else {
            return true;
        };
        is_triple(self.triples, [from, over, to])
    }
}
