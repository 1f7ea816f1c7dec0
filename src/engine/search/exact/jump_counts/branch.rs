//! Branch and bound on how often each jump is played, with conditions added as counts break them.

use std::collections::BTreeSet;

use super::conditions::Conditions;
use super::unchecked::{RoughLedger, UncheckedProof};
use crate::proof::{Case, Condition, Split};
use crate::rules::{Jump, Position};
use crate::search::linear::programs::{Demand, Programs};
use crate::search::linear::simplex::{ProgramStatus, Simplex, Variable};
use crate::search::{Budget, Reservation, Stop};

/// Rounds of conditions before the first split, which may spare all splits.
const ROUNDS_AT_ROOT: usize = 60;
/// Rounds of conditions before each later split. With 1 or 6, hard positions take a fifth longer or more.
const ROUNDS: usize = 3;
/// The most splits above one case, which keeps the recursion within a thread's stack.
const DEEPEST: usize = 200;
/// About the memory that a leaf holds, beside its weights.
const LEAF_BYTES: usize = 2048;

/// Why an attempt gave no proof.
pub enum NoProof {
    /// Whole counts of these jumps meet every condition found, from this start.
    Counts(Position, Vec<(Jump, usize)>),
    /// The attempt reached a limit of its own.
    GaveUp,
}

/// A refuted case, with the rows of the splits above it that the refutation relies on.
type Refuted = Result<(UncheckedProof, BTreeSet<Variable>), NoProof>;

/// One tree of cases, grown depth first.
pub struct Attempt<'a> {
    case: &'a Case<'a>,
    budget: &'a Budget,
    conditions: Conditions<'a>,
    seed: usize,
    rounds: usize,
    most_work: usize,
    most_nodes: usize,
    /// The cells of a tableau that the attempt has visited.
    pub work: usize,
    nodes: usize,
    /// The row of the first hole. Those of `rows` follow the last hole's.
    first_row: Variable,
    /// What each row of the program in hand stands for.
    rows: Vec<Condition>,
    /// Pays for the conditions and the leaves.
    memory: Reservation,
}

impl<'a> Attempt<'a> {
    /// An attempt that splits no more once it has done `most_work`. The seed gives the jumps their
    /// costs, and so leads to other counts.
    pub fn new(case: &'a Case<'a>, seed: usize, most_work: usize, budget: &'a Budget) -> Self {
        let conditions = Conditions::new(case);
        Self {
            case,
            budget,
            seed,
            rounds: ROUNDS,
            most_work,
            most_nodes: usize::MAX,
            // Listing the conditions takes about as long as eight cells for each of their bytes.
            work: 8 * conditions.size(),
            conditions,
            nodes: 0,
            first_row: 0,
            rows: Vec::new(),
            memory: Reservation::empty(budget),
        }
    }

    /// An attempt that splits only when conditions have run out, and looks at no more than
    /// `most_nodes` cases.
    pub fn careful(case: &'a Case<'a>, seed: usize, most_nodes: usize, budget: &'a Budget) -> Self {
        Self { rounds: ROUNDS_AT_ROOT, most_nodes, ..Self::new(case, seed, usize::MAX, budget) }
    }

    /// A proof that the case has no whole counts.
    pub fn refute(&mut self) -> Result<Result<UncheckedProof, NoProof>, Stop> {
        let (board, budget) = (self.case.board(), self.budget);
        let programs = Programs { holes: board.holes().len(), jumps: board.jumps(), budget };
        let mut rng = fastrand::Rng::with_seed(self.seed as u64);
        let program;
        (program, self.first_row) =
            programs.counts(&self.case.start, &self.case.end, || rng.f64())?;
        Ok(self.node(program, 0)?.map(|(unchecked, _)| unchecked))
    }

    /// Refutes the case that `program` stands for, `depth` splits below the root.
    fn node(&mut self, mut program: Simplex<'a>, depth: usize) -> Result<Refuted, Stop> {
        let jumps = self.case.board().jumps();
        self.nodes += 1;
        let leaf = LEAF_BYTES + self.case.board().holes().len() * size_of::<f64>();
        self.memory.resize(self.conditions.size() + self.nodes * leaf / 2)?;

        let mut rounds = if depth == 0 { ROUNDS_AT_ROOT } else { self.rounds };
        let (jump, count) = loop {
            match program.solve(&mut self.work)? {
                ProgramStatus::Optimal => {}
                ProgramStatus::Contradiction(multiples) => return Ok(Ok(self.leaf(&multiples))),
                ProgramStatus::Stalled => return Ok(Err(NoProof::GaveUp)),
            }
            if self.work > self.most_work {
                return Ok(Err(NoProof::GaveUp));
            }
            let counts: Vec<f64> = (0..jumps.len()).map(|jump| program.value(jump)).collect();
            let fractional = most_fractional(&counts);
            let broken = match fractional {
                Some(_) if rounds == 0 => Vec::new(),
                _ => self.conditions.broken(&counts, &mut self.work),
            };
            match fractional {
                Some(jump) if broken.is_empty() => break (jump, counts[jump]),
                None if broken.is_empty() => return Ok(Err(self.whole_counts(&program))),
                _ => rounds = rounds.saturating_sub(1),
            }
            for (condition, demand) in broken {
                self.require(&mut program, condition, demand)?;
            }
        };
        if self.nodes >= self.most_nodes || depth == DEEPEST {
            return Ok(Err(NoProof::GaveUp));
        }
        program.loosen(|row| self.condition(row).is_some_and(|condition| !is_split(condition)))?;
        self.split(&program, jump, count.floor(), depth)
    }

    /// Refutes both cases of a split, or one in a way that does not rely on the split.
    fn split(
        &mut self,
        program: &Simplex<'a>,
        jump: usize,
        at_most: f64,
        depth: usize,
    ) -> Result<Refuted, Stop> {
        let jumps = BTreeSet::from([self.case.board().jumps()[jump]]);
        let (mut cases, mut relied_on, rows) = (Vec::new(), BTreeSet::new(), self.rows.len());
        // Playing a jump settles more than leaving it out, and so leads to whole counts sooner.
        for (condition, share, needed) in [
            (Condition::AtLeast(jumps.clone()), 1.0, at_most + 1.0),
            (Condition::AtMost(jumps.clone()), -1.0, -at_most),
        ] {
            let (mut program, shares) = (program.copy()?, vec![(jump, share)]);
            self.rows.truncate(rows);
            let row = self.require(&mut program, condition, Demand { shares, needed })?;
            let mut refuted = self.node(program, depth + 1)?;
            let needs_split = refuted.as_mut().is_ok_and(|(_, splits)| splits.remove(&row));
            match refuted {
                Ok((unchecked, splits)) if needs_split => {
                    cases.insert(0, unchecked);
                    relied_on.extend(splits);
                }
                settled => return Ok(settled),
            }
        }
        let split = Split::Count { jumps, at_most: at_most as u16 };
        let both = cases.try_into().map_err(|_| NoProof::GaveUp);
        Ok(both.map(|cases| (UncheckedProof::Split(split, cases), relied_on)))
    }

    fn require(
        &mut self,
        program: &mut Simplex,
        condition: Condition,
        demand: Demand,
    ) -> Result<Variable, Stop> {
        self.rows.push(condition);
        self.work += program.cell_count();
        program.require(demand.shares, demand.needed..=f64::INFINITY)
    }

    fn condition(&self, row: Variable) -> Option<&Condition> {
        self.rows.get(row.checked_sub(self.first_row + self.case.board().holes().len())?)
    }

    /// The ledger that these multiples of the rows make.
    fn leaf(&self, multiples: &[(Variable, f64)]) -> (UncheckedProof, BTreeSet<Variable>) {
        let mut weights = vec![0.0; self.case.board().holes().len()];
        let (mut prices, mut splits) = (Vec::new(), BTreeSet::new());
        for &(row, times) in multiples {
            if let Some(condition) = self.condition(row) {
                prices.push((condition.clone(), times));
                splits.extend(is_split(condition).then_some(row));
            } else if let Some(hole) = row.checked_sub(self.first_row) {
                weights[hole] = -times;
            }
        }
        (UncheckedProof::Leaf(RoughLedger { weights, prices }), splits)
    }

    fn whole_counts(&self, program: &Simplex) -> NoProof {
        let (jumps, start) = (self.case.board().jumps(), &self.case.start);
        let whole = |unknown| program.value(unknown).round() as usize;
        let chosen = start.free.pegs().zip(jumps.len()..).filter(|&(_, peg)| whole(peg) == 1);
        let counts = jumps.iter().enumerate().map(|(index, &jump)| (jump, whole(index)));
        NoProof::Counts(
            start.full | chosen.map(|(hole, _)| hole).collect(),
            counts.filter(|&(_, count)| count > 0).collect(),
        )
    }
}

fn is_split(condition: &Condition) -> bool {
    matches!(condition, Condition::AtLeast(_) | Condition::AtMost(_))
}

/// The jump whose count is furthest from a whole number, unless all are whole.
fn most_fractional(counts: &[f64]) -> Option<usize> {
    let distances = counts.iter().map(|count| (count - count.round()).abs()).enumerate();
    let furthest = distances.max_by(|(_, a), (_, b)| a.total_cmp(b));
    furthest.filter(|&(_, distance)| distance > 1e-5).map(|(jump, _)| jump)
}
