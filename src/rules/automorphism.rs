//! The permutations of holes that keep a board's lines, whatever its drawing.

use super::{Board, Hole, Jump, Position};

/// Backtracking steps after which the board is taken to be too regular to list.
const MAX_STEPS: usize = 200_000;

/// Every automorphism, the identity first; `None` if there are more than `most` or they are too slow to list.
pub(super) fn all(board: &Board, most: usize) -> Option<Vec<Vec<Hole>>> {
    let mut touching = vec![Vec::new(); board.holes().len()];
    for triple in board.triples() {
        triple.iter().for_each(|&hole| touching[hole].push(*triple));
    }
    let mut matcher = Matcher {
        board,
        order: connected_order(&touching),
        images: vec![None; touching.len()],
        touching,
        used: Position::EMPTY,
        found: Vec::new(),
        most,
        steps: 0,
    };
    matcher.extend(0)?;
    matcher.found.sort();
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
                seen.set(hole, true);
                order.push(hole);
            }
        }
    }
    order
}

struct Matcher<'a> {
    board: &'a Board,
    touching: Vec<Vec<[Hole; 3]>>,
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
        for image in self.board.holes() {
            if self.used.has(image) || self.touching[image].len() != self.touching[hole].len() {
                continue;
            }
            self.steps += 1;
            if self.steps > MAX_STEPS {
                return None;
            }
            self.images[hole] = Some(image);
            if self.touching[hole].iter().all(|&triple| self.can_keep(triple, image)) {
                self.used.set(image, true);
                self.extend(placed + 1)?;
                self.used.set(image, false);
            }
        }
        self.images[hole] = None;
        Some(())
    }

    /// Whether some line through `image` fits the holes of `triple` that are placed so far.
    fn can_keep(&self, triple: [Hole; 3], image: Hole) -> bool {
        let fits = |jump: Jump| {
            triple
                .iter()
                .zip([jump.from, jump.over, jump.to])
                .all(|(&hole, to)| self.images[hole].is_none_or(|at| at == to))
        };
        self.touching[image].iter().any(|&[from, over, to]| {
            fits(Jump { from, over, to }) || fits(Jump { from: to, over, to: from })
        })
    }
}
