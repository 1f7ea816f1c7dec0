//! Puts counted jumps in an order that can be played. It proves nothing when it fails.

use rustc_hash::FxHashSet;

use crate::rules::{Board, Jump, Position};
use crate::search::model::bits::{Bits, by_width};
use crate::search::{Budget, Stop};

/// Counts that have an order nearly always show it within a few hundred positions.
const MOST_POSITIONS: usize = 3000;

/// A game from `start` that plays each jump as often as `counts` says.
pub fn order(
    board: &Board,
    start: Position,
    counts: &[(Jump, usize)],
    work: &mut usize,
    budget: &Budget,
) -> Result<Option<Vec<Jump>>, Stop> {
    by_width!(board, search(start, counts, work, budget))
}

fn search<B: Bits>(
    start: Position,
    counts: &[(Jump, usize)],
    work: &mut usize,
    budget: &Budget,
) -> Result<Option<Vec<Jump>>, Stop> {
    let mut rng = fastrand::Rng::with_seed(0);
    let counted = |&(jump, left): &(Jump, usize)| {
        let each = [jump.from, jump.over, jump.to].map(|hole| B::pack(Position::lone(hole)));
        CountedJump { jump, each, holes: B::pack(jump.holes()), left, key: rng.u64(..) }
    };
    let jumps = counts.iter().map(counted).collect();
    let mut search = OrderSearch { jumps, game: Vec::new(), seen: FxHashSet::default(), budget };
    let found = search.play(B::pack(start), 0)?;
    *work += 8 * B::WORDS * search.seen.len() * counts.len().pow(2);
    Ok(found.then_some(search.game))
}

struct CountedJump<B> {
    jump: Jump,
    /// The holes that the jump leaves, passes and lands on.
    each: [B; 3],
    holes: B,
    left: usize,
    /// A random number, so that the sum of the keys tells which jumps have been played.
    key: u64,
}

struct OrderSearch<'a, B> {
    jumps: Vec<CountedJump<B>>,
    game: Vec<Jump>,
    seen: FxHashSet<u64>,
    budget: &'a Budget,
}

impl<B: Bits> OrderSearch<'_, B> {
    /// Says whether the jumps that are left can be played from `position`, and if so adds them to the game.
    fn play(&mut self, position: B, key: u64) -> Result<bool, Stop> {
        self.budget.check()?;
        if self.jumps.iter().all(|jump| jump.left == 0) {
            return Ok(true);
        }
        if self.seen.len() == MOST_POSITIONS || !self.seen.insert(key) {
            return Ok(false);
        }
        for index in self.fewest_choices(position) {
            let next = &mut self.jumps[index];
            next.left -= 1;
            self.game.push(next.jump);
            let (position, key) = (position ^ next.holes, key.wrapping_add(next.key));
            if self.play(position, key)? {
                return Ok(true);
            }
            self.game.pop();
            self.jumps[index].left += 1;
        }
        Ok(false)
    }

    /// A small set of legal jumps such that, if any order works, one that begins with one of them does.
    fn fewest_choices(&self, position: B) -> Vec<usize> {
        let (mut covered, mut fewest) = (B::default(), None::<Vec<usize>>);
        for jump in self.jumps.iter().filter(|jump| jump.left > 0) {
            let seed = jump.each[1];
            if !covered.covers(seed) {
                let (region, choices) = self.choices(position, seed);
                covered = covered | region;
                if fewest.as_ref().is_none_or(|fewest| choices.len() < fewest.len()) {
                    fewest = Some(choices);
                }
            }
        }
        fewest.unwrap_or_default()
    }

    /// Grows `region` until every jump that could be the first to touch it is legal and lies within
    /// it, and gives those jumps. The jumps played before the first of them do not touch its holes,
    /// so it can be played before them. (These are Valmari's stubborn sets.)
    fn choices(&self, position: B, mut region: B) -> (B, Vec<usize>) {
        let none = B::default();
        loop {
            let (before, mut choices) = (region, Vec::new());
            for (index, jump) in self.jumps.iter().enumerate() {
                let obstacles = (position ^ jump.holes ^ jump.each[2]) & jump.holes;
                if jump.left == 0 || jump.holes & region == none || obstacles & region != none {
                    continue;
                }
                if obstacles == none {
                    choices.push(index);
                    region = region | jump.holes;
                } else {
                    let hole = jump.each.into_iter().find(|&hole| obstacles.covers(hole));
                    region = region | hole.unwrap_or(obstacles);
                }
            }
            if region == before {
                return (region, choices);
            }
        }
    }
}
