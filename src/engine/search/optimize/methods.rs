//! Shares the time among the methods that work on one optimum.
//!
//! No one method suits every problem, and nothing tells in advance which will do best. So each has
//! an equal share of the time, in turns that grow longer whenever they achieve nothing.

use std::time::{Duration, Instant};

use crate::search::{Budget, Optimum, Stop};

/// How much more effort a method gets after a turn in which it achieved nothing.
const GROWTH: usize = 4;
/// A method that achieves nothing with this much effort is given up. No memory holds such a turn.
const MOST_EFFORT: usize = 1 << 24;

/// Whether a method wants another turn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Turn {
    /// More effort may achieve more.
    Again,
    /// It has done all that it can.
    Last,
}

/// One turn of a method. It is given an effort, which is 1 at first, and does work in proportion.
pub type Method<'a> = &'a mut dyn FnMut(&mut Optimum, usize) -> Result<Turn, Stop>;

/// Gives turns to the `methods` until the optimum is proved. The first method has the first turn.
///
/// One of them must be a complete search, which gives up only for lack of memory.
pub fn alternate(methods: Vec<Method>, optimum: &mut Optimum, budget: &Budget) -> Result<(), Stop> {
    struct Entrant<'a> {
        method: Method<'a>,
        effort: usize,
        spent: Duration,
    }
    let enter = |method| Entrant { method, effort: 1, spent: Duration::ZERO };
    let mut entrants: Vec<Entrant> = methods.into_iter().map(enter).collect();
    while !optimum.is_proved() {
        optimum.report(budget);
        budget.check()?;
        let next = (0..entrants.len()).min_by_key(|&index| entrants[index].spent);
        let index = next.ok_or(Stop::Memory)?;
        let Entrant { method, effort, spent } = &mut entrants[index];
        let (began, before) = (Instant::now(), (optimum.best(), optimum.bound));
        let turn = match method(optimum, *effort) {
            // The time that is up may be only that of the turn.
            Err(Stop::Time) => Turn::Again,
            Err(Stop::Memory) => Turn::Last,
            other => other?,
        };
        *spent += began.elapsed();
        if (optimum.best(), optimum.bound) == before {
            *effort *= GROWTH;
        }
        if turn == Turn::Last || *effort > MOST_EFFORT {
            entrants.remove(index);
        }
    }
    Ok(())
}

/// The budget for a turn of a method whose work is measured by the clock. Its `first` turn should be
/// long enough for small problems, so that their answers do not depend on the machine.
pub fn timed(first: Duration, effort: usize, budget: &Budget) -> Budget {
    budget.at_most(first * effort as u32)
}
