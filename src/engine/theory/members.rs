//! Whether a class holds a position that meets a pattern.
//!
//! The holes are decided from last to first. What matters of the choices so far is only the class
//! that the other holes still owe, and a hole that is not free has no choice, so the states are
//! few unless the board has very many classes.

use rustc_hash::FxHashMap;

use super::Classes;
use crate::rules::{Board, Hole, MAX_HOLES, Pattern, Position};
use crate::sorting::Arrange;

/// States after which the question is left open. Any board's test for one peg fits.
const MAX_STATES: usize = 1 << 18;
/// The memory that one state takes, in a table that has just doubled.
const STATE_BYTES: usize = 4 * size_of::<(Position, PegCounts)>();

/// The outcome of looking in a class for a position of some kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClassMember {
    /// This position is of the kind.
    Found(Position),
    /// The class is proved to have no such position.
    Absent,
    /// The board has too many classes to tell.
    Unknown,
}

/// A set of peg counts, as bits.
type PegCounts = [u128; 3];

fn allows(counts: &PegCounts, pegs: usize) -> bool {
    counts[pegs / 128] >> (pegs % 128) & 1 == 1
}

impl Classes {
    /// A position that meets `goal` in the class of `position`: that position itself, if it does.
    pub fn meeting(&self, board: &Board, position: Position, goal: Pattern) -> ClassMember {
        let (full, free) = (goal.full(), goal.free(board));
        let rest = match goal.count {
            _ if goal.is_met(board, position) => return ClassMember::Found(position),
            _ if goal.pegs(board).is_empty() => return ClassMember::Absent,
            _ if goal.stalemate => return self.stalemate(board, position, &goal),
            Some(pegs) => self.placed_on(free, position ^ full, pegs - full.count()),
            None => self.spanned_by(free, position ^ full),
        };
        if let ClassMember::Found(rest) = rest { ClassMember::Found(rest | full) } else { rest }
    }

    /// A position of exactly `pegs` pegs in the class of `position`, and much like it.
    pub fn with_pegs(&self, position: Position, pegs: usize) -> ClassMember {
        self.placed_on((0..self.terms().len()).collect(), position, pegs)
    }

    /// A position of exactly `pegs` pegs, all on `holes`, in the class of `position`.
    fn placed_on(&self, holes: Position, position: Position, pegs: usize) -> ClassMember {
        let Some(gaps) = holes.count().checked_sub(pegs) else { return ClassMember::Absent };
        // Counting the empty holes instead keeps the counts small.
        let (swap, pegs) = if pegs > gaps { (holes, gaps) } else { (Position::EMPTY, pegs) };
        let Some(table) = ClassTable::take(self, holes, position ^ swap, pegs) else {
            return ClassMember::Unknown;
        };
        table.pick(pegs).map_or(ClassMember::Absent, |found| ClassMember::Found(found ^ swap))
    }

    /// Any pegs on `holes` that are in the class of `position`, by elimination over GF(2).
    fn spanned_by(&self, holes: Position, position: Position) -> ClassMember {
        // Each row is a class that lacks the leading holes of those before it, and pegs in it.
        let mut rows: Vec<(Hole, Position, Position)> = Vec::new();
        let reduced = |rows: &[(Hole, Position, Position)], class: Position, pegs: Position| {
            rows.iter().fold((class, pegs), |(class, pegs), &(lead, other, its_pegs)| {
                if class.has(lead) { (class ^ other, pegs ^ its_pegs) } else { (class, pegs) }
            })
        };
        for hole in holes.pegs() {
            let (class, pegs) = reduced(&rows, self.terms()[hole], Position::lone(hole));
            rows.extend(class.pegs().next().map(|lead| (lead, class, pegs)));
        }
        let (owed, pegs) = reduced(&rows, self.class(position), Position::EMPTY);
        if owed.is_empty() { ClassMember::Found(pegs) } else { ClassMember::Absent }
    }

    /// A position with the fewest pegs in the class of `position`. It depends only on the class.
    /// Where the classes are too many for that, it is just one with few.
    pub fn lightest(&self, position: Position) -> Position {
        let class = self.class(position);
        let most = class.count().min(MAX_HOLES / 2);
        ClassTable::take(self, (0..self.terms().len()).collect(), class, most)
            .and_then(|table| (0..=most).find_map(|pegs| table.pick(pegs)))
            .unwrap_or(class)
    }

    /// A stalemate that meets `goal` in the class of `position`, by backtracking.
    fn stalemate(&self, board: &Board, position: Position, goal: &Pattern) -> ClassMember {
        let (barred, counts) = ([goal.full(), goal.empty(board)], goal.pegs(board));
        let order = self.deciding_order();
        let mut turn = vec![0; order.len()];
        order.iter().enumerate().for_each(|(index, &hole)| turn[hole] = index);
        // A jump is tested as soon as its three holes are decided.
        let mut tests = vec![Vec::new(); order.len()];
        for &jump in board.jumps() {
            tests[turn[jump.from].max(turn[jump.over]).max(turn[jump.to])].push(jump);
        }
        let mut waiting = vec![(0, Position::EMPTY, self.class(position))];
        for _ in 0..MAX_STATES {
            let Some((index, pegs, owed)) = waiting.pop() else { return ClassMember::Absent };
            let Some(&hole) = order.get(index) else {
                if counts.contains(&pegs.count()) {
                    return ClassMember::Found(pegs);
                }
                continue;
            };
            for (peg, pegs, left) in
                [(true, pegs.toggled(hole), owed ^ self.terms()[hole]), (false, pegs, owed)]
            {
                let stuck = tests[index].iter().all(|jump| jump.obstacle(pegs).is_some());
                let fits = !barred[usize::from(peg)].has(hole) && pegs.count() <= *counts.end();
                if stuck && fits && self.may_choose(hole, peg, owed) {
                    waiting.push((index + 1, pegs, left));
                }
            }
        }
        ClassMember::Unknown
    }

    /// The holes from last to first, one independent part of the board after another.
    fn deciding_order(&self) -> Vec<Hole> {
        let mut part: Vec<Hole> = (0..self.terms().len()).collect();
        for (hole, term) in self.terms().iter().enumerate() {
            for other in term.pegs() {
                let (old, new) = (part[hole], part[other]);
                if old != new {
                    part[..=hole].iter_mut().filter(|part| **part == old).for_each(|at| *at = new);
                }
            }
        }
        let mut order: Vec<Hole> = (0..part.len()).rev().collect();
        order.arrange_by_key(|&hole| part[hole]);
        order
    }

    /// Whether `hole` may hold a peg, or be empty, when it and the holes before it owe `owed`.
    fn may_choose(&self, hole: Hole, peg: bool, owed: Position) -> bool {
        self.free_holes().has(hole) || owed.has(hole) == peg
    }
}

/// The numbers of pegs with which the members of one class can be built, hole by hole.
struct ClassTable<'a> {
    classes: &'a Classes,
    /// The holes that may hold a peg.
    holes: Position,
    position: Position,
    order: Vec<Hole>,
    /// After each number of holes, the peg counts with which each class can be left owing.
    layers: Vec<FxHashMap<Position, PegCounts>>,
}

impl<'a> ClassTable<'a> {
    /// Follows every member of the class with up to `most` pegs, which is at most half of `MAX_HOLES`.
    fn take(
        classes: &'a Classes,
        holes: Position,
        position: Position,
        most: usize,
    ) -> Option<Self> {
        let order = classes.deciding_order();
        let mut wanted = PegCounts::default();
        (0..=most).for_each(|pegs| wanted[pegs / 128] |= 1 << (pegs % 128));
        let mut layers = vec![FxHashMap::from_iter([(classes.class(position), [1, 0, 0])])];
        let mut states = 0;
        for (index, &hole) in order.iter().enumerate() {
            let mut next: FxHashMap<Position, PegCounts> = FxHashMap::default();
            for (&owed, &[low, middle, high]) in &layers[index] {
                let one_more = [low << 1, middle << 1 | low >> 127, high << 1 | middle >> 127];
                for (peg, left, counts) in [
                    (false, owed, [low, middle, high]),
                    (true, owed ^ classes.terms()[hole], one_more),
                ] {
                    let counts: PegCounts = std::array::from_fn(|word| counts[word] & wanted[word]);
                    let fits = !peg || holes.has(hole);
                    if fits && counts != [0; 3] && classes.may_choose(hole, peg, owed) {
                        let known = next.entry(left).or_default();
                        (0..3).for_each(|word| known[word] |= counts[word]);
                    }
                }
                if states + next.len() > MAX_STATES.min(classes.memory / STATE_BYTES) {
                    return None;
                }
            }
            states += next.len();
            layers.push(next);
        }
        Some(Self { classes, holes, position, order, layers })
    }

    /// Walks back through the choices, agreeing with the position wherever that still works.
    fn pick(&self, mut pegs: usize) -> Option<Position> {
        let (mut found, mut owed) = (Position::EMPTY, Position::EMPTY);
        for (&hole, before) in self.order.iter().zip(&self.layers).rev() {
            let liked = self.position.has(hole);
            let (peg, earlier) = [liked, !liked].into_iter().find_map(|peg| {
                let earlier = if peg { owed ^ self.classes.terms()[hole] } else { owed };
                let possible = allows(before.get(&earlier)?, pegs.checked_sub(peg.into())?);
                (possible && (!peg || self.holes.has(hole))).then_some((peg, earlier))
            })?;
            found.set(hole, peg);
            pegs -= usize::from(peg);
            owed = earlier;
        }
        Some(found)
    }
}
