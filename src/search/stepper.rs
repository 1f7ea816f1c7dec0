//! From one level of a search to the next, by whichever means suits its size.

use super::bits::{Bits, vectorized};
use super::dense::Dense;
use super::sieve::Sieve;
use super::sorted::gather;
use super::space::{Direction, Space};
use super::{Budget, Stop, Tally};

/// Levels smaller than this never repay numbering the positions.
const SMALL: usize = 1024;

/// Steps levels: sorted sets of canonical positions with equal numbers of pegs.
pub struct Stepper<'a, B> {
    space: &'a Space<B>,
    seeds: Vec<B>,
    dense: Option<Option<Dense>>,
}

impl<'a, B: Bits> Stepper<'a, B> {
    /// For levels that jumps and unjumps lead to from `seeds`.
    pub fn new(space: &'a Space<B>, seeds: Vec<B>) -> Self {
        Self { space, seeds, dense: None }
    }

    /// The memory that it holds.
    pub fn bytes(&self) -> usize {
        self.dense.iter().flatten().map(Dense::bytes).sum()
    }

    fn numbering(&mut self, level: &[B]) -> Option<&mut Dense> {
        if level.len() < SMALL {
            return None;
        }
        self.dense
            .get_or_insert_with(|| Dense::new(self.space, self.seeds.iter().copied()))
            .as_mut()
    }

    /// The level one step after `level`, perhaps without some that `sieve` rules out.
    pub fn step(
        &mut self,
        level: &[B],
        direction: Direction,
        sieve: Option<&Sieve<B>>,
        budget: &Budget,
    ) -> Result<Vec<B>, Stop> {
        let (space, budget) = (self.space, &budget.holding(self.bytes()));
        budget.report(|progress| progress.positions += level.len() as u64);
        budget.check()?;
        if let Some(dense) = self.numbering(level).filter(|dense| dense.pays(level.len(), budget)) {
            return dense.step(space, level, direction, budget);
        }
        gather(level, space.jumps.len() / 4, budget, |parents, sink| {
            let mut images = space.images();
            vectorized(
                #[inline(always)]
                || {
                    for &parent in parents {
                        images.of(parent);
                        space.each_step(
                            parent,
                            direction,
                            #[inline(always)]
                            |jump| sink.push(images.after(jump)),
                        );
                    }
                },
            );
            sieve.inspect(|sieve| sink.thin(|children| sieve.keep_passing(children)));
            Ok(())
        })
    }

    /// The complements of `level`, which the seeds must also lead to.
    pub fn complements(&mut self, level: &[B], budget: &Budget) -> Result<Vec<B>, Stop> {
        let (space, budget) = (self.space, &budget.holding(self.bytes()));
        if let Some(dense) =
            self.numbering(level).filter(|dense| dense.pays(level.len() / 4, budget))
        {
            return dense.complements(space, level, budget);
        }
        gather(level, 1, budget, |positions, sink| {
            let mut images = space.images();
            positions
                .iter()
                .for_each(|&position| sink.push(images.of(position ^ space.full).canonical()));
            Ok(())
        })
    }

    /// How many positions `level` stands for.
    pub fn tally(&mut self, level: &[B], budget: &Budget) -> Result<Tally, Stop> {
        let (space, distinct) = (self.space, level.len() as u64);
        if space.symmetries == 1 {
            return Ok(Tally { positions: distinct, distinct });
        }
        let dense = self.numbering(level).map(|dense| &*dense);
        let sums = budget.map(level.chunks(1 << 16), |positions| {
            let mut images = space.images();
            Ok(match dense {
                Some(dense) => dense.images(positions, space.symmetries),
                None => positions.iter().map(|&position| images.of(position).orbit()).sum(),
            } as u64)
        })?;
        Ok(Tally { positions: sums.into_iter().sum(), distinct })
    }
}
