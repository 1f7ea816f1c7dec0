//! The time, memory and threads that one check may use.

use rayon::ThreadPoolBuilder;
use rayon::prelude::*;

use super::flaw::Flaw;

/// The most starts, ends, classes or closing chains that the checker lists for itself in one step.
pub const MOST_LISTED: usize = 1 << 20;

/// The positions that are unpacked at a time, and the part of them that one thread takes.
const BATCH: usize = 1 << 18;
const PART: usize = 1 << 9;

/// What one check may spend.
#[derive(Clone, Copy)]
pub struct CheckLimits<'a> {
    /// The bytes that the tables of one leaf may take.
    pub memory: usize,
    /// The threads that share out the positions of a list.
    pub threads: usize,
    /// The checker calls this often. It gives the reason to stop, once there is one.
    pub stop: &'a (dyn Fn() -> Option<String> + Sync),
}

impl CheckLimits<'_> {
    /// As much time and memory as the check takes, on one thread.
    pub const NONE: Self = Self { memory: usize::MAX, threads: 1, stop: &|| None };

    /// Fails once there is a reason to stop.
    pub(super) fn check(&self) -> Result<(), Flaw> {
        (self.stop)().map_or(Ok(()), |why| Err(Flaw::Limit(why)))
    }

    /// Takes `bytes` out of the memory that is left.
    pub(super) fn spend(&mut self, bytes: usize) -> Result<(), Flaw> {
        let left = self.memory.checked_sub(bytes);
        self.memory = left.ok_or_else(|| Flaw::Limit("the memory limit was reached".into()))?;
        Ok(())
    }

    /// Gives all the `items` to `check_part`, a few at a time, and returns the first flaw.
    pub(super) fn check_all<T: Sync>(
        &self,
        mut items: impl Iterator<Item = T>,
        check_part: &(dyn Fn(&[T]) -> Result<(), Flaw> + Sync),
    ) -> Result<(), Flaw> {
        loop {
            let batch: Vec<T> = items.by_ref().take(BATCH).collect();
            let parts: Vec<&[T]> = batch.chunks(PART).collect();
            self.share_out(parts.len(), &|index| check_part(parts[index]))?;
            if batch.len() < BATCH {
                return Ok(());
            }
        }
    }

    fn share_out(
        &self,
        parts: usize,
        check_part: &(dyn Fn(usize) -> Result<(), Flaw> + Sync),
    ) -> Result<(), Flaw> {
        let flaw_of = |index| self.check().and_then(|()| check_part(index)).err();
        let start_pool = || ThreadPoolBuilder::new().num_threads(self.threads).build().ok();
        let flaw = match (parts > 1 && self.threads > 1).then(start_pool).flatten() {
            Some(pool) => pool.install(|| (0..parts).into_par_iter().find_map_first(flaw_of)),
            None => (0..parts).find_map(flaw_of),
        };
        flaw.map_or(Ok(()), Err)
    }
}
