//! Races several shorteners, and gives most of the work to those that are doing best.
//!
//! A shortener tunes its score to one way of clearing the board, and after a while finds nothing
//! better that way. So where the player may choose the start, each start has a shortener of its
//! own, and heats of a few rounds choose among them. And whenever the best game has stood for
//! long, one more begins afresh with other draws. Close to Merson's bound, tight beams take over.

use super::shortener::Shortener;
use super::tight::TightBeams;
use crate::rules::Position;
use crate::search::model::bits::Bits;
use crate::search::model::compiled::Compiled;
use crate::search::model::tables::Direction;
use crate::search::model::task::Task;
use crate::search::{Budget, Optimum, Stop};
use crate::sorting::Arrange;

/// The most starts that have a shortener each: those of a triangle of side 16. Not tuned.
const MOST_STARTS: usize = 32;
/// The rounds in which a score is tuned before the heats.
const WARM_UP: usize = 6;
/// Heats halve the field until it is this small.
const FINALISTS: usize = 4;
/// The rounds that a fresh start has before it is judged. Its first costs are mostly luck.
const GRACE: usize = 5;
/// How many times dearer a shortener's work counts for each move by which it does worse.
const HANDICAP: f32 = 1.5;
/// No more moves than this count towards that, since a shortener may yet catch up.
const MOST_BEHIND: f32 = 2.0;
/// The first fresh start comes after this many moves are tried, which takes a few seconds.
const FIRST_PATIENCE: u64 = 50_000_000;
/// Each later one comes when the work has grown by this factor with no shorter game.
const PATIENCE: u64 = 2;
/// The moves that the tight beams may try for each that the shorteners have tried.
const TIGHT_SHARE: u64 = 4;

/// A task for each start of `task` but for images, or else `task` alone if it has too many.
pub fn split_by_start<'a>(task: &Task<'a>, budget: &Budget) -> Vec<Task<'a>> {
    let vacancies = |start: Position| task.board().complement(start).pegs();
    let is_first = |&&start: &&Position| {
        task.group.iter().all(|by| vacancies(start).le(vacancies(by.position(start))))
    };
    let mut starts: Vec<_> = task.starts.iter().filter(is_first).take(MOST_STARTS + 1).collect();
    if task.starts.len() == 1 || starts.len() > MOST_STARTS {
        return vec![task.clone()];
    }
    starts.arrange_by(|&&a, &&b| vacancies(a).cmp(vacancies(b)));
    starts
        .into_iter()
        .filter_map(|&start| Task::new(task.problem, vec![start], budget).ok())
        .collect()
}

/// The beams of one problem.
pub struct Race<'a, B> {
    runners: Vec<Shortener<'a, B>>,
    tight: TightBeams<'a, B>,
    /// The moves that the shorteners have tried.
    tried_by_shorteners: u64,
    /// When so many have been tried, another shortener joins.
    patience: u64,
    /// The rounds that each must have had to end the heat in hand, until the heats are over.
    heat: Option<usize>,
}

impl<'a, B: Bits> Race<'a, B> {
    /// A race with a shortener for each of the `tasks` into which `whole` is split. All must have
    /// whole last moves.
    pub fn new(
        whole: &'a Compiled<'a, B>,
        tasks: &'a [Compiled<'a, B>],
        budget: &Budget,
    ) -> Result<Self, Stop> {
        let runners = tasks.iter().map(|compiled| Shortener::new(compiled, budget));
        Ok(Self {
            runners: runners.collect::<Result<_, _>>()?,
            tight: TightBeams::new(whole, budget)?,
            tried_by_shorteners: 0,
            patience: FIRST_PATIENCE,
            heat: Some(0),
        })
    }

    /// The moves that all its beams have tried.
    pub fn tried(&self) -> u64 {
        self.tried_by_shorteners + self.tight.tried
    }

    /// Gives a round to the tight beams or to one shortener.
    pub fn round(&mut self, optimum: &mut Optimum, budget: &Budget) -> Result<(), Stop> {
        let may_beat = optimum.best().is_some_and(|best| self.tight.may_beat(best));
        if may_beat && self.tight.tried < self.tried_by_shorteners * TIGHT_SHARE {
            return self.tight.round(optimum, budget);
        }
        let (next, directions) = match self.next_in_heats(budget) {
            // Beams from the end are slow, and tell little about a start.
            Some(next) => (next, &[Direction::Forward][..]),
            None => (self.next_in_final(budget)?, &Direction::BOTH[..]),
        };
        let runner = &mut self.runners[next];
        let (best, tried) = (optimum.best(), runner.tried());
        runner.round(directions, optimum, budget)?;
        self.tried_by_shorteners += runner.tried() - tried;
        if optimum.best() != best {
            self.patience = self.patience.max(self.tried_by_shorteners * PATIENCE);
        }
        Ok(())
    }

    /// The shortener whose turn it is in the heats. Each heat is twice as long as the last.
    fn next_in_heats(&mut self, budget: &Budget) -> Option<usize> {
        while let Some(rounds) = self.heat.filter(|_| self.runners.len() > FINALISTS) {
            // An untuned score does badly from every start, so one is tuned first for all.
            if rounds == 0 {
                let (first, others) = self.runners.split_first_mut()?;
                if first.rounds() < WARM_UP {
                    return Some(0);
                }
                others.iter_mut().for_each(|other| other.learn_from(first));
                self.heat = Some(1);
                continue;
            } else if let Some(next) = self.runners.iter().position(|it| it.rounds() < rounds) {
                return Some(next);
            }
            self.runners.arrange_by(|a, b| a.cost().total_cmp(&b.cost()));
            self.runners.truncate(self.runners.len().div_ceil(2));
            self.heat = Some(2 * rounds + 1);
            // The finalists begin afresh, since their scores were tuned for another start.
            if self.runners.len() <= FINALISTS {
                let runners = std::mem::take(&mut self.runners).into_iter();
                let afresh =
                    |old: Shortener<'a, B>| Shortener::afresh(old.compiled, 0, budget).ok();
                self.runners = runners.filter_map(afresh).collect();
                self.patience = self.tried_by_shorteners * FINALISTS as u64 * PATIENCE;
            }
        }
        self.heat = None;
        None
    }

    /// The shortener that has had least work for how well it does. It may be a fresh one.
    fn next_in_final(&mut self, budget: &Budget) -> Result<usize, Stop> {
        let leader = self.runners.iter().min_by(|a, b| a.cost().total_cmp(&b.cost()));
        let (compiled, least) = leader.map(|it| (it.compiled, it.cost())).ok_or(Stop::Memory)?;
        if self.tried_by_shorteners > self.patience
            && self.runners.iter().all(|it| it.rounds() >= GRACE)
        {
            let seed = self.runners.len() as u64;
            self.runners.extend(Shortener::afresh(compiled, seed, budget).ok());
            self.patience = self.tried_by_shorteners * PATIENCE;
        }
        let dues = |runner: &Shortener<B>| match runner.rounds() {
            rounds @ ..GRACE => rounds as f32 - GRACE as f32,
            _ => runner.tried() as f32 * HANDICAP.powf((runner.cost() - least).min(MOST_BEHIND)),
        };
        let by_dues =
            |&a: &usize, &b: &usize| dues(&self.runners[a]).total_cmp(&dues(&self.runners[b]));
        (0..self.runners.len()).min_by(by_dues).ok_or(Stop::Memory)
    }
}
