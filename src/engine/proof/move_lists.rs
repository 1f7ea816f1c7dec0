//! The argument that no solution keeps to the limit on moves: the positions after each move.
//!
//! Every position that a free move reaches from one list must be in the next list or an earlier one,
//! unless it cannot win in the moves that are left. The [potential](super::potential) shows that for
//! a position whose total is too great. Lists that are made backwards from the goal show it for
//! more: they hold every position that wins in k moves and has `k × unit − total` below a ceiling.

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::case::Case;
use super::classes::positions_that_fit;
use super::closing::ClosingChains;
use super::endpoints::Endpoints;
use super::flaw::{Flaw, require};
use super::json;
use super::limits::CheckLimits;
use super::pagodas::WeightBounds;
use super::positions::Positions;
use super::potential::{CheckedPotential, Landing, PotentialTerms};
use super::symmetries::{LeastImage, check_symmetries, image};
use super::tables::PositionTable;
use super::words::{PegWords, PlayDirection, with_words};
use crate::rules::{Hole, MAX_HOLES, Position, Problem};

/// What a search by whole moves saw. A listed position stands for all its images.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MoveLists {
    /// A group of symmetries, each as the image of every hole.
    pub symmetries: Vec<Vec<Hole>>,
    /// The total by which a position is too many moves from the goal.
    #[serde(deserialize_with = "json::object")]
    pub potential: PotentialTerms,
    /// For each number of waypoints met, the positions after 0, 1, 2 … moves.
    pub reached: Vec<Vec<Positions>>,
    /// The search from the goal, if there was one.
    #[serde(default, deserialize_with = "json::object_or_null")]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub meeting: Option<MoveMeeting>,
}

/// The half of a search by moves that begins at the goal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MoveMeeting {
    /// A position that wins in k free moves is listed if `k × unit − total` is below this.
    pub ceiling: i32,
    /// The positions that win in 0, 1, 2 … free moves.
    pub winning: Vec<Positions>,
    /// Sets of holes whose parities no jump changes, by which starts and ends are left out.
    pub classes: Vec<Position>,
    /// Pagodas by which a position is too light for the goal.
    pub too_light: Vec<Vec<i16>>,
    /// Pagodas by which a position is too heavy to be reached.
    pub too_heavy: Vec<Vec<i16>>,
}

impl MoveLists {
    /// Checks that the lists refute `case`.
    pub(super) fn check(&self, case: &Case, limits: CheckLimits) -> Result<(), Flaw> {
        let Problem { board, rules, .. } = case.problem;
        let (found, needed) = (self.reached.len(), rules.through.len() + 1);
        require!(found == needed, "it has {found} rows of lists, and needs {needed}");
        check_symmetries(case, &self.symmetries)?;
        for (number, images) in (1..).zip(&self.symmetries) {
            let mut holes = rules.through.iter().flat_map(|it| [it.full(), it.empty(board)]);
            let keeps_waypoints = holes.all(|holes| image(images, holes) == holes);
            require!(keeps_waypoints, "symmetry {number} changes a waypoint");
        }
        with_words!(board, check_lists(self, case, limits))
    }
}

/// For the least image of each listed position, the number of the first list that has it.
type FirstList<const N: usize> = PositionTable<N, usize>;

/// What the checks of both sides share.
struct MoveChecker<'a, const N: usize> {
    case: &'a Case<'a>,
    closing: ClosingChains<'a, N>,
    potential: CheckedPotential<N>,
    least_image: LeastImage<N>,
    /// The most moves that may come before the closing chain.
    free_moves: usize,
    limits: CheckLimits<'a>,
}

/// What is known of the far end of the free moves, by which a position is too far from it.
struct FarEnd<const N: usize> {
    /// The greatest total with which the free moves of a solution can end.
    greatest_total: i64,
    /// The fewest pegs with which they can end.
    fewest_pegs: usize,
    /// The positions on which they can end, if the proof has a meeting.
    openings: Option<FxHashSet<PegWords<N>>>,
    ceiling: i64,
    winning: FirstList<N>,
    too_light: WeightBounds,
}

fn check_lists<const N: usize>(
    lists: &MoveLists,
    case: &Case,
    mut limits: CheckLimits,
) -> Result<(), Flaw> {
    let potential = CheckedPotential::new(&lists.potential, case, &lists.symmetries, &mut limits)?;
    let closing = ClosingChains::whole_moves(case, limits);
    // No game has more moves than the largest board has holes.
    let most_moves = case.problem.rules.max_moves.unwrap_or(MAX_HOLES).min(MAX_HOLES);
    let closing_moves = usize::from(closing.takes_a_move());
    let Some(free_moves) = most_moves.checked_sub(closing_moves) else { return Ok(()) };
    let least_image = LeastImage::<N>::new(&lists.symmetries, &mut limits)?;
    let mut checker = MoveChecker { case, closing, potential, least_image, free_moves, limits };

    let Some(meeting) = &lists.meeting else {
        let last_move = checker.units(closing_moves);
        let far_end = FarEnd {
            greatest_total: lists.potential.greatest_total(&case.end) + last_move,
            fewest_pegs: 0,
            openings: None,
            ceiling: i64::MIN,
            winning: FirstList::default(),
            too_light: WeightBounds::default(),
        };
        return checker.check_reached(&lists.reached, &positions_that_fit(&case.start)?, &far_end);
    };
    let ends = Endpoints::of(case, &meeting.classes, &checker.closing)?;
    match checker.check_winning(meeting, &ends)? {
        Some(far_end) => checker.check_reached(&lists.reached, &ends.starts, &far_end),
        None => Ok(()),
    }
}

impl<const N: usize> MoveChecker<'_, N> {
    /// The most that so many `moves` take off the total.
    fn units(&self, moves: usize) -> i64 {
        moves as i64 * self.potential.unit
    }

    fn landing(&self, pegs: PegWords<N>, met: usize) -> Landing<N> {
        Landing { pegs, total: self.potential.total(pegs), met }
    }

    fn first_lists(&mut self, lists: &[Positions]) -> Result<FirstList<N>, Flaw> {
        let numbered: Vec<_> = (0..=self.free_moves).zip(lists).collect();
        PositionTable::new(&numbered, &self.least_image, &mut self.limits)
    }

    /// Checks that the winning lists have every position below the ceiling. It gives `None` if there
    /// is no opening, and so no solution.
    fn check_winning(
        &mut self,
        meeting: &MoveMeeting,
        ends: &Endpoints,
    ) -> Result<Option<FarEnd<N>>, Flaw> {
        let (case, limits) = (self.case, &mut self.limits);
        let too_light =
            WeightBounds::new(case, &meeting.too_light, ends, PlayDirection::ToGoal, limits)?;
        let too_heavy =
            WeightBounds::new(case, &meeting.too_heavy, ends, PlayDirection::ToStart, limits)?;
        let Some(fewest_pegs) = ends.openings.iter().map(Position::count).min() else {
            return Ok(None);
        };
        let (winning, ceiling) = (self.first_lists(&meeting.winning)?, i64::from(meeting.ceiling));

        let check_listed = |Landing { pegs, total, .. }: Landing<N>, moves: usize| {
            if pegs.count() > ends.most_pegs {
                return Ok(None);
            }
            let is_covered = self.units(moves) - total >= ceiling
                || winning.label(self.least_image.of(pegs)).is_some_and(|first| first <= moves)
                || too_heavy.rule_out(pegs);
            require!(is_covered, "winning list {moves} lacks the position {:?}", pegs.position());
            Ok(Some(0))
        };
        let mut greatest_total = i64::MIN;
        for &opening in &ends.openings {
            self.limits.check()?;
            let opening = self.landing(PegWords::of(opening), 0);
            greatest_total = greatest_total.max(opening.total);
            check_listed(opening, 0)?;
        }
        for (moves, list) in (0..self.free_moves).zip(&meeting.winning) {
            self.limits.check_all(list.words(), &|positions| {
                positions.iter().try_for_each(|&pegs| {
                    let origin = self.landing(pegs, 0);
                    let most_waste = ceiling - 1 - (self.units(moves) - origin.total);
                    let check = |before| check_listed(before, moves + 1);
                    let Self { potential, limits, .. } = &*self;
                    potential.follow_moves(
                        origin,
                        PlayDirection::ToStart,
                        most_waste,
                        limits,
                        &check,
                    )
                })
            })?;
        }
        let openings = Some(ends.openings.iter().copied().map(PegWords::of).collect());
        Ok(Some(FarEnd { greatest_total, fewest_pegs, openings, ceiling, winning, too_light }))
    }

    /// Checks that the `rows` of lists have every position that could still win in time, and that
    /// none of those has won.
    fn check_reached(
        &mut self,
        rows: &[Vec<Positions>],
        starts: &[Position],
        far_end: &FarEnd<N>,
    ) -> Result<(), Flaw> {
        let problem = self.case.problem;
        let reached: Vec<FirstList<N>> =
            rows.iter().map(|lists| self.first_lists(lists)).collect::<Result<_, _>>()?;
        let pegs_needed: Vec<usize> =
            (0..rows.len()).map(|met| problem.pegs_needed(met).max(far_end.fewest_pegs)).collect();

        let check_listed = |Landing { pegs, total, mut met }: Landing<N>, moves: usize| {
            if met < problem.rules.through.len() {
                met = problem.rules.advance(&problem.board, met, pegs.position());
            }
            if pegs.count() < pegs_needed[met] {
                return Ok(None);
            }
            let left = self.free_moves - moves;
            if total - self.units(left) <= far_end.greatest_total {
                let key = self.least_image.of(pegs);
                let is_covered = (self.units(left) - total < far_end.ceiling
                    && far_end.winning.label(key).is_none_or(|first| first > left))
                    || reached[met].label(key).is_some_and(|first| first <= moves)
                    || far_end.too_light.rule_out(pegs);
                require!(is_covered, "list {moves} lacks the position {:?}", pegs.position());
            }
            Ok(Some(met))
        };
        self.limits.check_all(starts.iter(), &|starts| {
            let check = |&&start| check_listed(self.landing(PegWords::of(start), 0), 0).map(drop);
            starts.iter().try_for_each(check)
        })?;
        let check_origin = |pegs: PegWords<N>, met: usize, moves: usize| {
            let may_close = far_end.openings.as_ref().is_none_or(|it| it.contains(&pegs));
            let has_won = may_close && self.closing.wins(pegs, met)?;
            require!(!has_won, "the goal is reached from list {moves}");
            if moves == self.free_moves {
                return Ok(());
            }
            let origin = self.landing(pegs, met);
            let most_waste =
                self.units(self.free_moves - moves) - (origin.total - far_end.greatest_total);
            let check = |after| check_listed(after, moves + 1);
            self.potential.follow_moves(
                origin,
                PlayDirection::ToGoal,
                most_waste,
                &self.limits,
                &check,
            )
        };
        for (met, lists) in rows.iter().enumerate() {
            for (moves, list) in (0..=self.free_moves).zip(lists) {
                self.limits.check_all(list.words(), &|positions| {
                    positions.iter().try_for_each(|&pegs| check_origin(pegs, met, moves))
                })?;
            }
        }
        Ok(())
    }
}
