//! Looks for regions and sets of holes whose conditions some counts break. It may miss one, and
//! what it finds is only used as the checker reads it.

use crate::proof::{Case, Condition};
use crate::rules::Position;
use crate::search::model::bits::{Bits, by_width, vectorized};
use crate::sorting::Arrange;

/// A condition that is met to within this is not worth a row.
const NEARLY: f64 = 0.05;
/// The most sets of holes that are offered for their parity.
const MOST_SETS: usize = 6;

/// A jump that the counts play, at least in part.
struct PlayedJump<B> {
    count: f64,
    holes: B,
    /// The holes that keep the jump from being played in the start, and those that it would leave
    /// otherwise than they are in the end.
    clashes: [B; 2],
}

/// Conditions on `case` that are broken if each jump is played as often as `counts` says.
pub fn broken(case: &Case, counts: &[f64], work: &mut usize) -> Vec<Condition> {
    by_width!(case.board(), find(case, counts, work))
}

fn find<B: Bits>(case: &Case, counts: &[f64], work: &mut usize) -> Vec<Condition> {
    let (board, start, end) = (case.board(), &case.start, &case.end);
    let mut order: Vec<usize> = (0..counts.len()).filter(|&jump| counts[jump] > 1e-6).collect();
    order.arrange_by(|&a, &b| counts[b].total_cmp(&counts[a]));
    let played: Vec<PlayedJump<B>> = order
        .into_iter()
        .map(|index| {
            let (jump, count) = (board.jumps()[index], counts[index]);
            let (holes, to) = (B::pack(jump.holes()), B::pack(Position::lone(jump.to)));
            let clash = |no_leaving, no_landing| {
                (holes ^ to) & B::pack(no_leaving) | to & B::pack(no_landing)
            };
            let clashes = [clash(start.empty, start.full), clash(end.full, end.empty)];
            PlayedJump { count, holes, clashes }
        })
        .collect();

    // Each of the searches below weighs every jump about once for each hole.
    *work += 32 * B::WORDS * played.len() * board.holes().len();

    let (all, emptied) = (B::pack(board.full()), B::pack(start.full & end.empty));
    let filled = B::pack(start.empty & end.full);
    let changes = |region: B| meet(region, emptied | filled);
    let needs_two = |region: B| (region & emptied).pegs() > 2 || (region & filled).pegs() > 1;
    let first = |jump: &PlayedJump<B>, region| !meet(jump.clashes[0], region);
    let last = |jump: &PlayedJump<B>, region| !meet(jump.clashes[1], region);
    let either = |jump: &PlayedJump<B>, region| first(jump, region) || last(jump, region);
    let regions = [
        unreached(&played, all, 1.0, changes, first).map(Condition::First),
        unreached(&played, all, 1.0, changes, last).map(Condition::Last),
        unreached(&played, all, 2.0, needs_two, either).map(Condition::FirstAndLast),
    ];
    let mut broken: Vec<Condition> = regions.into_iter().flatten().collect();
    if broken.is_empty() {
        let known = board.complement(start.free | end.free);
        let sets = vectorized(
            #[inline(always)]
            || odd_sets(&played, known, emptied | filled),
        );
        broken.extend(sets.into_iter().map(|set| Condition::Parity(set.unpack())));
    }
    broken
}

#[inline(always)]
fn meet<B: Bits>(a: B, b: B) -> bool {
    a & b != B::default()
}

/// A region that passes `needs`, though the jumps that `allows` lets touch it are played fewer than
/// `needed` times.
///
/// Starting from the whole board, it takes out the holes of the most played allowed jump again and
/// again. Of the regions on the way it keeps the one that the fewest jumps touch, and then takes from
/// that every hole that it can spare.
fn unreached<B: Bits>(
    played: &[PlayedJump<B>],
    mut region: B,
    needed: f64,
    needs: impl Fn(B) -> bool,
    allows: impl Fn(&PlayedJump<B>, B) -> bool,
) -> Option<Position> {
    let touches = |jump: &PlayedJump<B>, region| meet(jump.holes, region) & allows(jump, region);
    let met = |region| played.iter().filter(|it| touches(it, region)).map(|it| it.count).sum();
    let (mut least, mut best) = (needed - NEARLY, None);
    let mut improves = |region: B| {
        let met: f64 = met(region);
        let improves = met < least + 1e-9;
        least = least.min(met);
        improves
    };
    while needs(region) {
        if improves(region) {
            best = Some(region);
        }
        let smaller = played.iter().filter(|jump| touches(jump, region));
        let mut smaller = smaller.map(|jump| region ^ region & jump.holes);
        region = smaller.find(|&smaller| needs(smaller)).unwrap_or_default();
    }
    let mut best = best?;
    best.each_peg(|hole| {
        let smaller = best ^ B::pack(Position::lone(hole));
        if needs(smaller) && improves(smaller) {
            best = smaller;
        }
    });
    Some(best.unpack())
}

/// Sets of the `known` holes that hold an odd number of the `changes`, though less than one jump
/// touches an odd number of their holes. They come from Gaussian elimination, in which the most
/// played jumps are the first to be made even on every set that is left.
#[inline(always)]
fn odd_sets<B: Bits>(played: &[PlayedJump<B>], known: Position, changes: B) -> Vec<B> {
    let odd = |set: B, holes: B| (set & holes).pegs() % 2 == 1;
    let mut basis: Vec<B> = known.pegs().map(|hole| B::pack(Position::lone(hole))).collect();
    let mut sets = Vec::new();
    for jump in played {
        let pivots = (0..basis.len()).filter(|&index| odd(basis[index], jump.holes));
        if let Some(pivot) = pivots.min_by_key(|&index| odd(basis[index], changes)) {
            let pivot = basis.swap_remove(pivot);
            basis.iter_mut().filter(|set| odd(**set, jump.holes)).for_each(|it| *it = *it ^ pivot);
            sets.push(pivot);
        }
    }
    let met = |set| played.iter().filter(|it| odd(set, it.holes)).map(|it| it.count).sum::<f64>();
    sets.extend(basis);
    sets.retain(|&set| odd(set, changes) && met(set) < 1.0 - 2.0 * NEARLY);
    sets.split_off(sets.len().saturating_sub(MOST_SETS))
}
