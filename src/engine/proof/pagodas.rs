//! The pagodas by which a proof from both ends leaves positions out.

use std::array;

use super::case::Case;
use super::closing::free_jumps;
use super::endpoints::Endpoints;
use super::flaw::{Flaw, at_most, require};
use super::limits::CheckLimits;
use super::words::{PegSum, PegWords, PlayDirection};
use crate::rules::{Hole, Jump};

const MOST_PAGODAS: usize = 1024;
/// The pagodas that are weighed at once.
const LANES: usize = 16;

/// A weight under each of several pagodas. At most 512 weights of 16 bits cannot overflow it.
type Lanes = [i32; LANES];

/// Pagodas, each with the least that a position of a solution can weigh under it.
#[derive(Default)]
pub struct WeightBounds(Vec<(PegSum<Lanes>, Lanes)>);

impl WeightBounds {
    /// Checks that no free jump raises the weight under any of `pagodas`.
    ///
    /// Towards the goal, the bounds rule out a position that is lighter than every opening. Towards
    /// the start the weights are negated, so they rule out one that is heavier than every start.
    pub fn new(
        case: &Case,
        pagodas: &[Vec<i16>],
        endpoints: &Endpoints,
        direction: PlayDirection,
        limits: &mut CheckLimits,
    ) -> Result<Self, Flaw> {
        at_most(MOST_PAGODAS, pagodas.len(), "pagodas in a list")?;
        let (holes, jumps) = (case.board().holes(), free_jumps(case));
        for pagoda in pagodas {
            require!(pagoda.len() == holes.len(), "a pagoda is for another board");
            let weight = |hole: Hole| i32::from(pagoda[hole]);
            let falls = |jump: &Jump| weight(jump.from) + weight(jump.over) >= weight(jump.to);
            require!(jumps.iter().all(falls), "a jump raises the weight of one of its pagodas");
        }
        let (sign, targets) = match direction {
            PlayDirection::ToGoal => (1, &endpoints.openings),
            PlayDirection::ToStart => (-1, &endpoints.starts),
        };
        let mut bounds = Vec::new();
        for pagodas in pagodas.chunks(LANES) {
            limits.check()?;
            // The last pagoda also fills the lanes that are left over.
            let weights = |hole: Hole| -> Lanes {
                array::from_fn(|lane| sign * i32::from(pagodas[lane.min(pagodas.len() - 1)][hole]))
            };
            let scales = PegSum::new(&Vec::from_iter(holes.clone().map(weights)), limits)?;
            let mut least = [i32::MAX; LANES];
            for &target in targets {
                let weights = scales.of(PegWords::<8>::of(target));
                least = array::from_fn(|lane| least[lane].min(weights[lane]));
            }
            bounds.push((scales, least));
        }
        Ok(Self(bounds))
    }

    /// Whether some pagoda shows that `position` is on no solution.
    pub fn rule_out<const N: usize>(&self, position: PegWords<N>) -> bool {
        self.0.iter().any(|(scales, least)| {
            let weights = scales.of(position);
            (0..LANES).fold(false, |is_out, lane| is_out | (weights[lane] < least[lane]))
        })
    }
}
