//! Symmetric positions, jumps played in groups, and the images of a solution.

use std::ops::Range;

use crate::rules::{Board, Jump, Motion, Pattern, Position, Problem, Solution, Symmetry, moves};
use crate::sorting::Arrange;

/// The board's symmetries, other than the identity, under which `position` looks the same.
pub fn symmetries_of(board: &Board, position: Position) -> Vec<&Symmetry> {
    board.symmetries()[1..].iter().filter(|symmetry| symmetry.keeps(position)).collect()
}

/// How `position` is symmetric, such as `left-right mirror`; `None` if it is not.
pub fn describe_symmetry(board: &Board, position: Position) -> Option<String> {
    describe_symmetries(symmetries_of(board, position))
}

/// Describes some symmetries in a few words; `None` if there is only the identity.
pub fn describe_symmetries<'a>(
    symmetries: impl IntoIterator<Item = &'a Symmetry>,
) -> Option<String> {
    let (mut mirrors, mut turns, mut others) = (Vec::new(), Vec::new(), 0);
    for symmetry in symmetries {
        match symmetry.motion {
            Motion::Identity => {}
            Motion::Mirror(_) => mirrors.push(symmetry.motion),
            Motion::Rotation(degrees) => turns.push(degrees),
            Motion::Other => others += 1,
        }
    }
    if others > 0 {
        return Some(format!("{}-fold symmetry", 1 + mirrors.len() + turns.len() + others));
    }
    let mirrors = match &mirrors[..] {
        [] => None,
        [mirror] => Some(mirror.to_string()),
        [Motion::Mirror(45 | 135), _] => Some("both diagonal mirrors".into()),
        [Motion::Mirror(0 | 90), _] => Some("left-right and top-bottom mirrors".into()),
        many => Some(format!("{} mirrors", many.len())),
    };
    // The smallest turn implies the others.
    let turn = turns.into_iter().min().map(|degrees| Motion::Rotation(degrees).to_string());
    let parts: Vec<String> = mirrors.into_iter().chain(turn).collect();
    (!parts.is_empty()).then(|| parts.join(", "))
}

/// The group of `jump`: the jump and its images under `symmetry`, unless two of them need the same
/// hole. A jump along a mirror's axis is a group by itself.
pub fn images_of(symmetry: &Symmetry, jump: Jump) -> Option<Vec<Jump>> {
    let next = |&last: &Jump| Some(symmetry.jump(last)).filter(|&image| image != jump);
    let group: Vec<Jump> = std::iter::successors(Some(jump), next).collect();
    let holes = group.iter().fold(Position::EMPTY, |holes, jump| holes | jump.holes());
    (holes.count() == 3 * group.len()).then_some(group)
}

/// The group of `jump` under `symmetry`, if all of it can be played at once in `position`.
pub fn group_of(symmetry: &Symmetry, jump: Jump, position: Position) -> Option<Vec<Jump>> {
    images_of(symmetry, jump)
        .filter(|group| group.iter().all(|jump| jump.obstacle(position).is_none()))
}

/// Jumps that lead from one symmetric position to the next, a group at a time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stretch {
    /// The symmetry that the positions have.
    pub motion: Motion,
    /// The places of the jumps in the game. A jump along a mirror's axis is a group by itself.
    pub jumps: Range<usize>,
}

/// The longest stretch of `game` that keeps one symmetry and has a group of two or more jumps.
/// Of equal stretches it gives an upright mirror's, which is the easiest to play with two hands.
pub fn longest_stretch(board: &Board, game: &Solution) -> Option<Stretch> {
    let mut stretches = Vec::new();
    let mut position = game.start;
    for (first, jump) in game.jumps.iter().enumerate() {
        for symmetry in symmetries_of(board, position) {
            let (mut end, mut largest_group) = (first, 0);
            while let Some(group) = game.jumps.get(end).and_then(|&it| images_of(symmetry, it))
                && game.jumps[end..].starts_with(&group)
            {
                end += group.len();
                largest_group = largest_group.max(group.len());
            }
            if largest_group > 1 {
                stretches.push(Stretch { motion: symmetry.motion, jumps: first..end });
            }
        }
        position = position ^ jump.holes();
    }
    stretches.into_iter().rev().max_by_key(|it| (it.jumps.len(), it.motion == Motion::Mirror(90)))
}

/// Consecutive jumps of a game that are played together.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayedTogether {
    /// The indices of the jumps in the game.
    pub jumps: Range<usize>,
    /// What takes one to the next; `None` for a jump on its own.
    pub motion: Option<Motion>,
}

/// Splits a legal game into groups: a jump or a chain followed by its images, from one symmetric
/// position to the next. Every other jump stands alone.
pub fn split_into_groups(board: &Board, start: Position, jumps: &[Jump]) -> Vec<PlayedTogether> {
    let mut groups = Vec::new();
    let (mut position, mut done) = (start, 0);
    while done < jumps.len() {
        let rest = &jumps[done..];
        let together = symmetries_of(board, position)
            .into_iter()
            .filter_map(|symmetry| {
                Some((length_with_images(symmetry, rest)?, Some(symmetry.motion)))
            })
            .rev()
            .max_by_key(|&(length, _)| length);
        let (length, motion) = together.unwrap_or((1, None));
        position = position.after(&rest[..length]);
        groups.push(PlayedTogether { jumps: done..done + length, motion });
        done += length;
    }
    groups
}

/// How many jumps at the head of `jumps` are one chain followed by all its images, if any are.
fn length_with_images(symmetry: &Symmetry, jumps: &[Jump]) -> Option<usize> {
    (1..=moves(jumps).next()?.len()).find_map(|length| {
        let chain = &jumps[..length];
        let next = |last: &Vec<Jump>| {
            Some(last.iter().map(|&jump| symmetry.jump(jump)).collect::<Vec<_>>())
                .filter(|image| image != chain)
        };
        let mut images: Vec<Vec<Jump>> =
            std::iter::successors(Some(chain.to_vec()), next).collect();
        let mut played: Vec<&[Jump]> = jumps.chunks(length).take(images.len()).collect();
        images.arrange();
        played.arrange();
        (images.len() > 1 && images == played).then_some(length * images.len())
    })
}

/// The problem and its solution, both reflected or rotated.
pub fn moved(problem: &Problem, solution: &Solution, symmetry: &Symmetry) -> (Problem, Solution) {
    let mut image = problem.clone();
    let turned = |pegs| symmetry.position(pegs);
    (image.start, image.goal) = (problem.start.moved(turned), problem.goal.moved(turned));
    image.rules.through.iter_mut().for_each(|waypoint| *waypoint = waypoint.moved(turned));
    image.rules.watch = problem.rules.watch.map(|hole| symmetry.hole(hole));
    image.rules.dead = problem.rules.dead.map(|hole| symmetry.hole(hole));
    let jumps = solution.jumps.iter().map(|&jump| symmetry.jump(jump)).collect();
    (image, Solution { start: symmetry.position(solution.start), jumps })
}

/// The complementary problem and its solution: the same jumps in reverse order lead from the
/// complement of the end to the complement of the start. Restrictions do not carry over.
pub fn reversed(problem: &Problem, solution: &Solution) -> (Problem, Solution) {
    let board = &problem.board;
    let end = solution.start.after(&solution.jumps);
    let start = board.complement(end);
    let goal = Pattern::exactly(board.complement(solution.start));
    let jumps = solution.jumps.iter().rev().copied().collect();
    (Problem::new(board.clone(), start, goal), Solution { start, jumps })
}
