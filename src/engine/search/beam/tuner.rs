//! Tunes the weights of the score on the problem in hand, by the cross-entropy method: try weights
//! around a mean, and move the mean to those that gave the shortest games. Its constants did best
//! of a few values each, on squares, triangles and crosses of 37 to 81 holes.

use super::move_score::{FIRST_GUESS, TermWeights};
use crate::sorting::Arrange;

/// The weights that are tried in one generation, and how many of the best set the next mean.
pub const POPULATION: usize = 24;
const ELITE: usize = 6;
/// How far the mean moves towards the best of a generation.
const PACE: f32 = 0.7;
/// The spread of a weight at first, what each generation keeps of it, and its floor. With no floor
/// the beams all play one game.
const SPREAD: [f32; 3] = [1.2, 0.95, 0.4];

/// Weights for the near end of a game and for the far one.
pub type Schedule = [TermWeights; 2];

/// The weights that have done best so far, and how far from them the next are drawn.
#[derive(Clone)]
pub struct Tuner {
    mean: Schedule,
    spread: f32,
    rng: fastrand::Rng,
}

impl Tuner {
    /// A tuner at the first guess, whose draws follow from `seed`.
    pub fn new(seed: u64) -> Self {
        Self { mean: [FIRST_GUESS; 2], spread: SPREAD[0], rng: fastrand::Rng::with_seed(seed + 1) }
    }

    /// Weights near the mean, `boldness` times as far from it as a generation's are.
    pub fn sample(&mut self, boldness: f32) -> Schedule {
        let [mut near, mut far] = self.mean;
        let mut bell = || (self.rng.f32() + self.rng.f32() + self.rng.f32() - 1.5) * 2.0;
        for (near, far) in near.iter_mut().zip(&mut far) {
            let [both, tilt] = [1.0, 0.5].map(|share| bell() * share * self.spread * boldness);
            (*near, *far) = (*near + both + tilt, *far + both - tilt);
        }
        [near, far]
    }

    /// Learns from a generation's costs, and gives the mean cost of its best.
    pub fn learn(&mut self, mut trials: Vec<(f32, Schedule)>) -> f32 {
        trials.arrange_by(|a, b| a.0.total_cmp(&b.0));
        let elite = &trials[..ELITE];
        for (index, mean) in self.mean.as_flattened_mut().iter_mut().enumerate() {
            let sum: f32 = elite.iter().map(|(_, weights)| weights.as_flattened()[index]).sum();
            *mean += PACE * (sum / ELITE as f32 - *mean);
        }
        self.spread = (self.spread * SPREAD[1]).max(SPREAD[2]);
        elite.iter().map(|(cost, _)| cost).sum::<f32>() / ELITE as f32
    }
}
