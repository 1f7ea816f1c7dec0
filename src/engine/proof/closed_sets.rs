//! The argument by complete search: sets of positions that play cannot leave.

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
use super::symmetries::{FreeJumps, Keyed, LeastImage, check_symmetries};
use super::tables::PositionTable;
use super::words::{PegWords, PlayDirection, with_words};
use crate::rules::{Hole, Position};

/// What a complete search saw. A listed position stands for all its images.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ClosedSets {
    /// A group of symmetries, each as the image of every hole.
    pub symmetries: Vec<Vec<Hole>>,
    /// The positions that play from a start reaches.
    pub reached: Positions,
    /// The search from the goal, if there was one.
    #[serde(default, deserialize_with = "json::object_or_null")]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub meeting: Option<Meeting>,
}

/// The half of a search that begins at the goal, and what knowing both ends lets it leave out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Meeting {
    /// `reached` covers the positions with more pegs than this, and `winning` the others.
    pub pegs: usize,
    /// The positions that lead to the goal.
    pub winning: Positions,
    /// Sets of holes whose parities no jump changes, by which starts and ends are left out.
    pub classes: Vec<Position>,
    /// Pagodas by which a position is too light for the goal.
    pub too_light: Vec<Vec<i16>>,
    /// Pagodas by which a position is too heavy to be reached.
    pub too_heavy: Vec<Vec<i16>>,
}

impl ClosedSets {
    /// Checks that the sets refute `case`.
    pub(super) fn check(&self, case: &Case, limits: CheckLimits) -> Result<(), Flaw> {
        check_symmetries(case, &self.symmetries)?;
        match &self.meeting {
            None => with_words!(case.board(), check_from_the_start(self, case, limits)),
            Some(meeting) => {
                with_words!(case.board(), check_both_ends(self, meeting, case, limits))
            }
        }
    }
}

fn check_from_the_start<const N: usize>(
    sets: &ClosedSets,
    case: &Case,
    mut limits: CheckLimits,
) -> Result<(), Flaw> {
    let least_image = &LeastImage::<N>::new(&sets.symmetries, &mut limits)?;
    let reached = PositionTable::new(&[((), &sets.reached)], least_image, &mut limits)?;
    let closing = ClosingChains::<N>::shortest(case, limits);
    limits.check_all(sets.reached.words(), &|positions| {
        for &position in positions {
            let has_won = closing.wins(position, case.problem.rules.through.len())?;
            require!(!has_won, "the search reaches the goal");
        }
        Ok(())
    })?;
    let side = SearchSide { case, direction: PlayDirection::ToGoal, least_image, limits };
    side.check_closed(
        &positions_that_fit(&case.start)?,
        sets.reached.words(),
        |Keyed { pegs, key }| reached.has(key) || pegs.count() < case.end.fewest,
    )
}

fn check_both_ends<const N: usize>(
    sets: &ClosedSets,
    meeting: &Meeting,
    case: &Case,
    mut limits: CheckLimits,
) -> Result<(), Flaw> {
    let limits = &mut limits;
    let ends = Endpoints::of(case, &meeting.classes, &ClosingChains::<N>::shortest(case, *limits))?;
    let too_light =
        WeightBounds::new(case, &meeting.too_light, &ends, PlayDirection::ToGoal, limits)?;
    let too_heavy =
        WeightBounds::new(case, &meeting.too_heavy, &ends, PlayDirection::ToStart, limits)?;
    let least_image = &LeastImage::<N>::new(&sets.symmetries, limits)?;
    let reached = PositionTable::new(&[((), &sets.reached)], least_image, limits)?;
    let winning = PositionTable::new(&[((), &meeting.winning)], least_image, limits)?;
    let side = |direction| SearchSide { case, direction, least_image, limits: *limits };

    let (early, late): (Vec<Position>, Vec<Position>) =
        ends.openings.iter().partition(|opening| opening.count() > meeting.pegs);
    let is_reached = |&opening: &Position| reached.has(least_image.of(PegWords::of(opening)));
    require!(!early.iter().any(is_reached), "the search reaches the goal");

    let below = meeting.winning.words().filter(|position| position.count() < meeting.pegs);
    side(PlayDirection::ToStart).check_closed(&late, below, |Keyed { pegs, key }| {
        winning.has(key) || too_heavy.rule_out(pegs)
    })?;
    side(PlayDirection::ToGoal).check_closed(
        &ends.starts,
        sets.reached.words(),
        |Keyed { pegs, key }| {
            let is_listed =
                if pegs.count() > meeting.pegs { reached.has(key) } else { !winning.has(key) };
            is_listed || too_light.rule_out(pegs)
        },
    )
}

/// The search from the start, or the one from the goal.
struct SearchSide<'a, const N: usize> {
    case: &'a Case<'a>,
    direction: PlayDirection,
    least_image: &'a LeastImage<N>,
    limits: CheckLimits<'a>,
}

impl<const N: usize> SearchSide<'_, N> {
    /// Checks that the proof accounts for each of `origins`, and for all that one free jump makes of
    /// a `listed` position.
    fn check_closed(
        &self,
        origins: &[Position],
        listed: impl Iterator<Item = PegWords<N>>,
        is_accounted_for: impl Fn(Keyed<N>) -> bool + Sync,
    ) -> Result<(), Flaw> {
        let side = if self.direction == PlayDirection::ToGoal { "start" } else { "goal" };
        let check = |positions: Vec<Keyed<N>>| {
            for position in positions {
                require!(
                    is_accounted_for(position),
                    "the search from the {side} does not account for the position {:?}",
                    position.pegs.position()
                );
            }
            Ok(())
        };
        self.limits.check_all(origins.iter().copied().map(PegWords::of), &|part| {
            check(part.iter().map(|&pegs| Keyed { pegs, key: self.least_image.of(pegs) }).collect())
        })?;
        let jumps = FreeJumps::new(self.case, self.direction, self.least_image, self.limits)?;
        self.limits.check_all(listed, &|part| check(jumps.neighbours(part)))
    }
}
