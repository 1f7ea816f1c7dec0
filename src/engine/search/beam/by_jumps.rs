//! Finds solutions by keeping only the most promising positions of each level. It proves nothing when it fails.

use rustc_hash::FxHashSet;

use super::heuristic::Heuristic;
use crate::rules::Solution;
use crate::search::model::bits::{Bits, vectorized};
use crate::search::model::compiled::{Compiled, Side};
use crate::search::model::tables::Direction;
use crate::search::prune::pagoda_cuts::PagodaCuts;
use crate::search::sets::level::Level;
use crate::search::{Budget, Stop};

/// A step from a beam, packed so that sorting puts the best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct BeamStep(u64);

impl BeamStep {
    /// The widest beam whose parents, and as many origins, fit their 25 bits.
    pub const WIDEST: usize = 1 << 24;
    /// Makes any score positive.
    const BIAS: i32 = 1 << 25;

    /// The step by `jump` from the beam's `parent`th position.
    #[inline(always)]
    pub fn new(score: i32, parent: usize, jump: usize) -> Self {
        Self(((score + Self::BIAS) as u64) << 38 | (parent as u64) << 13 | jump as u64)
    }

    #[inline(always)]
    pub fn parts(self) -> (i32, usize, usize) {
        (
            (self.0 >> 38) as i32 - Self::BIAS,
            (self.0 >> 13) as usize % (1 << 25),
            self.0 as usize % (1 << 13),
        )
    }

    /// Offers `candidates` to `take`, best first, until it has accepted `width`. Most are never sorted.
    #[inline(always)]
    pub fn choose(
        mut candidates: &mut [Self],
        width: usize,
        budget: &Budget,
        mut take: impl FnMut(Self) -> bool,
    ) -> Result<(), Stop> {
        let mut taken = 0;
        while taken < width && !candidates.is_empty() {
            let batch = (3 * (width - taken)).max(width / 2).min(candidates.len());
            if batch < candidates.len() {
                candidates.select_nth_unstable(batch);
            }
            let best;
            (best, candidates) = candidates.split_at_mut(batch);
            best.sort_unstable();
            for (step, &candidate) in best.iter().enumerate() {
                budget.tick(step)?;
                taken += usize::from(take(candidate));
                if taken == width {
                    return Ok(());
                }
            }
        }
        Ok(())
    }
}

/// What a beam search came to.
pub enum BeamResult<B> {
    Found(Solution),
    /// The beam found nothing. These are some of the positions that it tried, to learn pagodas from.
    Missed(Vec<B>),
}

/// About the most memory that a beam of this width uses.
pub fn size<B: Bits>(compiled: &Compiled<B>, width: usize) -> usize {
    let depth = compiled.first_level(Direction::Forward);
    // Beside its levels it holds the positions that it has seen, and those that it tests.
    let tested = if compiled.two_way { 0 } else { 16 };
    let steps = compiled.tables.fan_out() * size_of::<BeamStep>();
    width.saturating_mul((depth + 12 + tested) * size_of::<B>() + steps + 32)
}

/// Searches in `direction`, keeping `width` positions of each level.
pub fn search<B: Bits>(
    compiled: &Compiled<B>,
    direction: Direction,
    heuristic: &Heuristic<B>,
    cuts: &PagodaCuts<B>,
    width: usize,
    budget: &Budget,
) -> Result<BeamResult<B>, Stop> {
    let (tables, memory) = (&compiled.tables, budget.reserve(size(compiled, width))?);
    let (first, mut levels) = (compiled.first_level(direction), Vec::<Vec<B>>::new());
    let (mut pegs, last) = (first, compiled.first_level(direction.opposite()));
    let mut images = tables.images();
    let (mut candidates, mut seen) = (Vec::new(), FxHashSet::default());
    let (mut beam, mut scores): (Vec<B>, Vec<i32>) = (Vec::new(), Vec::new());
    loop {
        budget.check()?;
        // Every child is looked up among listed ends. A test of the goal costs more, so only the best get one.
        let mut arrival = None;
        if compiled.may_arrive(direction, pegs) {
            let mut children: Vec<B> = compiled.seeds(direction, pegs).to_vec();
            let tested =
                if compiled.two_way { candidates.len() } else { candidates.len().min(8 * width) };
            let ends = compiled.seeds(direction.opposite(), pegs);
            BeamStep::choose(&mut candidates, tested, budget, |candidate| {
                let (_, parent, jump) = candidate.parts();
                let child = images.of(beam[parent]).after(jump);
                if !compiled.two_way || ends.binary_search(&child).is_ok() {
                    children.push(child);
                }
                true
            })?;
            children.sort_unstable();
            children.dedup();
            arrival = compiled.arrivals(&children, direction, budget)?.first().copied();
        }
        if let Some(arrival) = arrival {
            // From here on the levels pay for themselves.
            drop((memory, candidates, seen));
            levels.iter_mut().for_each(|level| level.sort_unstable());
            let levels = levels.into_iter().map(|level| Level::plain(level, budget));
            let side = Side { direction, first, levels: levels.collect::<Result<_, _>>()? };
            return compiled.solution(arrival, &[&side], budget).map(BeamResult::Found);
        }

        // Origins that begin at this level compete as parents with no jump.
        let (parents, seeds) = (beam.len(), compiled.seeds(direction, pegs));
        let joining = seeds.iter().take(BeamStep::WIDEST).enumerate();
        candidates.extend(
            joining.map(|(index, &seed)| BeamStep::new(heuristic.score(seed), parents + index, 0)),
        );
        let mut next = Vec::with_capacity(width.min(candidates.len()));
        seen.clear();
        scores.clear();
        vectorized(
            #[inline(always)]
            || {
                BeamStep::choose(
                    &mut candidates,
                    width,
                    budget,
                    #[inline(always)]
                    |candidate| {
                        let (score, parent, jump) = candidate.parts();
                        let child = match beam.get(parent) {
                            Some(&parent) => images.of(parent).after(jump),
                            None => seeds[parent - parents],
                        };
                        let new = seen.insert(child);
                        let kept = new && cuts.passes(child);
                        // Lost positions are remembered only while there is room.
                        if new && !kept && seen.len() > 2 * width {
                            seen.remove(&child);
                        }
                        if kept {
                            next.push(child);
                            scores.push(score);
                        }
                        kept
                    },
                )?;
                candidates.clear();
                for (parent, (&position, &score)) in next.iter().zip(&scores).enumerate() {
                    budget.tick(parent)?;
                    tables.each_step(
                        position,
                        direction,
                        #[inline(always)]
                        |jump| {
                            candidates.push(BeamStep::new(
                                score + heuristic.change(position, jump),
                                parent,
                                jump,
                            ));
                        },
                    );
                }
                Ok(())
            },
        )?;
        beam.clone_from(&next);
        levels.push(next);
        let past_the_end = match direction {
            Direction::Forward => pegs <= last,
            Direction::Backward => pegs >= last,
        };
        if past_the_end || candidates.is_empty() && !compiled.has_seeds_after(direction, pegs) {
            break;
        }
        pegs = direction.after(pegs);
    }
    let tried: usize = levels.iter().map(Vec::len).sum();
    budget.report(|progress| progress.positions += tried as u64);
    Ok(BeamResult::Missed(levels.iter().flatten().step_by(tried / 4096 + 1).copied().collect()))
}
