//! What a search may spend, how it is stopped, and how it reports progress.

use std::sync::atomic::{AtomicBool, AtomicIsize, AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::time::{Duration, Instant};

use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use super::slots::Slots;
use super::{Activity, Stop, WorkDir};

/// The most that one search may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// Wall-clock time.
    pub time: Duration,
    /// Bytes for the search's own tables.
    pub memory: usize,
    /// Threads; 0 is one for each core.
    pub threads: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self { time: Duration::from_secs(60), memory: 2048 << 20, threads: 0 }
    }
}

/// How far a search has got.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// What the search is doing.
    pub stage: Activity,
    /// Steps of this stage that are done.
    pub done: usize,
    /// Steps in this stage; 0 if that is not known.
    pub total: usize,
    /// Positions looked at so far.
    pub positions: u64,
    /// The fewest moves found so far, in a search for the shortest solution.
    pub best: Option<usize>,
    /// The moves that every solution is known to need, in such a search.
    pub bound: Option<usize>,
}

/// Limits that are running. Clones share the clock, the memory, the cancel flag and the progress,
/// so one can go to the searching thread while another watches.
#[derive(Clone, Debug)]
pub struct Budget {
    deadline: Option<Instant>,
    /// The bytes that no [`Reservation`](super::Reservation) holds.
    free_memory: Arc<AtomicUsize>,
    work_dir: Option<Arc<WorkDir>>,
    /// A flag that ends the searches on this share of a budget, and no others.
    abandoned: Option<Arc<AtomicBool>>,
    shared: Arc<Shared>,
}

#[derive(Debug, Default)]
struct Shared {
    threads: usize,
    cancelled: Arc<AtomicBool>,
    /// The checks that may still pass, where work is limited.
    work: Option<AtomicIsize>,
    progress: Mutex<Progress>,
    /// The threads start only when there is something to share, since most searches are over sooner.
    pool: OnceLock<Option<ThreadPool>>,
}

impl Budget {
    /// Starts the clock.
    pub fn new(limits: Limits) -> Self {
        Self {
            deadline: Instant::now().checked_add(limits.time),
            // A sixteenth is kept back for the small, short-lived lists that no table pays for.
            free_memory: Arc::new((limits.memory - limits.memory / 16).into()),
            work_dir: None,
            abandoned: None,
            shared: Arc::new(Shared { threads: limits.threads, ..Shared::default() }),
        }
    }

    /// A budget whose time is also up after `checks` calls of [`Self::check`], however slow the machine.
    #[cfg(feature = "testing")]
    pub fn of_work(limits: Limits, checks: isize) -> Self {
        let work = Some(checks.into());
        let shared = Arc::new(Shared { threads: limits.threads, work, ..Shared::default() });
        Self { shared, ..Self::new(limits) }
    }

    /// A share of this budget that ends after `time`, if that is sooner.
    #[must_use]
    pub fn at_most(&self, time: Duration) -> Self {
        let deadline = self.deadline.into_iter().chain(Instant::now().checked_add(time)).min();
        Self { deadline, ..self.clone() }
    }

    /// This budget, with its complete searches keeping their levels in `work_dir`, or else in memory.
    #[must_use]
    pub fn working_in(&self, work_dir: Option<Arc<WorkDir>>) -> Self {
        Self { work_dir, ..self.clone() }
    }

    pub fn work_dir(&self) -> Option<&Arc<WorkDir>> {
        self.work_dir.as_ref()
    }

    /// A share of this budget that has one thread and a progress of its own, and that ends after
    /// `checks` calls of [`Self::check`]. A search on it gets equally far on every machine.
    #[must_use]
    pub fn at_most_work(&self, checks: isize) -> Self {
        let (work, cancelled) = (Some(checks.into()), self.cancel_flag());
        let shared = Arc::new(Shared { threads: 1, work, cancelled, ..Shared::default() });
        Self { shared, ..self.clone() }
    }

    /// Makes every search on this budget stop soon.
    pub fn cancel(&self) {
        self.shared.cancelled.store(true, Ordering::Relaxed);
    }

    /// The flag that `cancel` sets, for a signal handler.
    pub fn cancel_flag(&self) -> Arc<AtomicBool> {
        self.shared.cancelled.clone()
    }

    /// Fails once the time is up or the search is cancelled. Every loop that can run long calls it.
    pub fn check(&self) -> Result<(), Stop> {
        let spend = |work: &AtomicIsize| work.fetch_sub(1, Ordering::Relaxed) <= 0;
        let is_set = |flag: &Arc<AtomicBool>| flag.load(Ordering::Relaxed);
        if is_set(&self.shared.cancelled) || self.abandoned.as_ref().is_some_and(is_set) {
            Err(Stop::Cancelled)
        } else if self.time_left().is_zero() || self.shared.work.as_ref().is_some_and(spend) {
            Err(Stop::Time)
        } else {
            Ok(())
        }
    }

    /// Checks at every 1,024th `step` of a loop whose steps are too quick to read the clock at each.
    #[inline(always)]
    pub fn tick(&self, step: usize) -> Result<(), Stop> {
        if step % 1024 == 1023 { self.check() } else { Ok(()) }
    }

    /// The time until the budget ends.
    pub fn time_left(&self) -> Duration {
        self.deadline
            .map_or(Duration::MAX, |deadline| deadline.saturating_duration_since(Instant::now()))
    }

    /// The bytes that are free now. A search sizes its tables by this, and then reserves them.
    pub fn memory(&self) -> usize {
        self.free_memory.load(Ordering::Relaxed)
    }

    pub(super) fn free_memory(&self) -> &Arc<AtomicUsize> {
        &self.free_memory
    }

    /// How far the search has got.
    pub fn progress(&self) -> Progress {
        self.report(|progress| *progress)
    }

    /// Changes the progress that watchers see.
    pub fn report<T>(&self, change: impl FnOnce(&mut Progress) -> T) -> T {
        change(&mut self.shared.progress.lock().unwrap_or_else(PoisonError::into_inner))
    }

    /// Says which stage the search is in, and how far through it.
    pub fn stage(&self, stage: Activity, done: usize, total: usize) {
        self.report(|progress| *progress = Progress { stage, done, total, ..*progress });
    }

    /// How many threads `map` uses.
    pub fn threads(&self) -> usize {
        self.pool().map_or(1, ThreadPool::current_num_threads)
    }

    /// Does `work` on every item, on the budget's threads, and gives the results in order.
    pub fn map<T: Send, R: Send>(
        &self,
        items: impl IntoIterator<Item = T>,
        work: impl Fn(T) -> Result<R, Stop> + Sync,
    ) -> Result<Vec<R>, Stop> {
        let (mut inputs, mut outputs) = (Slots::new(), Slots::new());
        for item in items {
            inputs.push(Some(item));
            outputs.push(None);
        }
        self.each(inputs.len(), &|index| {
            outputs.put(index, work(inputs.take(index))?);
            Ok(())
        })?;
        Ok(outputs.into_values())
    }

    /// The answer of `first`, or else that of `second`. With two threads `second` begins at once, and
    /// is abandoned if `first` has an answer. The result is the same on any number of threads.
    pub fn first_answer<'a, T: Send>(
        &self,
        first: &mut Seeker<'a, T>,
        second: &mut Seeker<'a, T>,
    ) -> Result<Option<T>, Stop> {
        let abandoned = Arc::new(AtomicBool::new(false));
        let second_budget = Self { abandoned: Some(abandoned.clone()), ..self.clone() };
        let seek_first = || {
            let answer = first(self);
            abandoned.store(!matches!(answer, Ok(None)), Ordering::Relaxed);
            answer
        };
        let seek_second = || match abandoned.load(Ordering::Relaxed) {
            true => Ok(None),
            false => second(&second_budget),
        };
        match self.both(seek_first, seek_second) {
            (Ok(None), second_answer) => second_answer,
            (first_answer, _) => first_answer,
        }
    }

    /// Does two pieces of work: at once if there are two threads, and otherwise in order.
    pub fn both<A: Send, B: Send>(
        &self,
        first: impl FnOnce() -> A + Send,
        second: impl FnOnce() -> B + Send,
    ) -> (A, B) {
        let (mut work, mut results) = ((Some(first), Some(second)), (None, None));
        self.join(&mut || results.0 = work.0.take().map(|work| work()), &mut || {
            results.1 = work.1.take().map(|work| work());
        });
        results.0.zip(results.1).expect("both pieces of work have run")
    }

    /// Runs a long `search` on one of the budget's threads. It can then do its own part of each
    /// [`Self::map`], where otherwise it would sleep and be woken for every one.
    pub fn on_own_thread<T: Send>(&self, search: impl FnOnce() -> T + Send) -> T {
        let (mut search, mut result) = (Some(search), None);
        self.install(&mut || result = search.take().map(|search| search()));
        result.expect("the search has run")
    }

    // These three are not generic, so that there is one copy of rayon's machinery.
    fn join(&self, first: &mut (dyn FnMut() + Send), second: &mut (dyn FnMut() + Send)) {
        match self.pool() {
            Some(pool) => pool.join(first, second),
            None => (first(), second()),
        };
    }

    fn install(&self, work: &mut (dyn FnMut() + Send)) {
        match self.pool() {
            Some(pool) => pool.install(work),
            None => work(),
        }
    }

    fn each(
        &self,
        count: usize,
        work: &(dyn Fn(usize) -> Result<(), Stop> + Sync),
    ) -> Result<(), Stop> {
        let work = |index| self.check().and_then(|()| work(index));
        match (count > 1).then(|| self.pool()).flatten() {
            Some(pool) => {
                pool.install(|| (0..count).into_par_iter().with_max_len(1).try_for_each(work))
            }
            None => (0..count).try_for_each(work),
        }
    }

    fn pool(&self) -> Option<&ThreadPool> {
        let build = || ThreadPoolBuilder::new().num_threads(self.shared.threads).build().ok();
        self.shared.pool.get_or_init(|| (self.shared.threads != 1).then(build).flatten()).as_ref()
    }
}

/// A search that may find an answer on the budget that it is given.
pub type Seeker<'a, T> = dyn FnMut(&Budget) -> Result<Option<T>, Stop> + Send + 'a;
