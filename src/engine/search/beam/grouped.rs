//! The positions that a lone opening and then groups of jumps reach under one symmetry.

use std::ops::Range;

use rustc_hash::FxHashSet;

use crate::rules::{Jump, Position, Problem, Solution, Symmetry};
use crate::search::{Budget, Charged, Stop};
use crate::sorting::Arrange;
use crate::theory::{ClassMember, Classes, images_of};

/// The longest opening that is tried. Not tuned; beyond it nothing is claimed.
const LONGEST_OPENING: usize = 14;

/// One jump on its own, or with its images.
struct JumpGroup {
    jumps: Vec<Jump>,
    holes: Position,
}

#[derive(Clone, Copy)]
struct GroupedNode {
    position: Position,
    /// The node before it and the step from there, unless it is a start.
    parent: Option<(u32, u32)>,
    /// Whether two or more jumps have been played together.
    grouped: bool,
}

/// A place where play in groups can stop.
pub struct Pause {
    node: usize,
    /// The lone jumps before the groups.
    pub opening: usize,
    /// Those, and the fewest that the ending can have.
    pub lone: usize,
}

/// The pauses that one beam finds.
pub struct Pauses<'a> {
    /// Fewest lone jumps first.
    pub pauses: Vec<Pause>,
    /// Every game that the beam left out has at least this many lone jumps.
    pub bound: usize,
    problem: &'a Problem,
    budget: &'a Budget,
    width: usize,
    /// The lone steps, and then the groups.
    steps: Vec<JumpGroup>,
    nodes: Charged<Vec<GroupedNode>>,
}

impl<'a> Pauses<'a> {
    /// Finds pauses that promise fewer than `to_beat` lone jumps.
    pub fn find(
        problem: &'a Problem,
        symmetry: &Symmetry,
        width: usize,
        to_beat: usize,
        budget: &'a Budget,
    ) -> Result<Self, Stop> {
        let Problem { board, goal, rules, .. } = problem;
        let lone = board.jumps().iter().map(|&jump| vec![jump]);
        let groups = board.jumps().iter().filter_map(|&jump| {
            images_of(symmetry, jump).filter(|group| group.iter().all(|&image| image >= jump))
        });
        // Marked pegs belong to the last move, which is left to the ending.
        let step = |jumps: Vec<Jump>| {
            let holes = jumps.iter().fold(Position::EMPTY, |holes, jump| holes | jump.holes());
            (holes & rules.marked()).is_empty().then_some(JumpGroup { jumps, holes })
        };
        let mut steps: Vec<JumpGroup> = lone.filter_map(step).collect();
        let first_group = steps.len();
        steps.extend(groups.filter_map(step));
        // Each node also has an entry in the set of those seen.
        let (pauses, nodes) = (Vec::new(), Charged::owning(size_of::<GroupedNode>(), budget));
        // With marked pegs, a group in the last move is never looked for.
        let bound = if rules.marked().is_empty() { usize::MAX } else { 0 };
        let mut found = Self { pauses, bound, problem, budget, width, steps, nodes };

        // No game passes through a symmetric position unless the symmetry keeps its class.
        let (classes, mut starts) = (Classes::of(board).within(budget.memory()), Vec::new());
        for position in problem.starts() {
            budget.check()?;
            if classes.equivalent(position, symmetry.position(position))
                && classes.meeting(board, position, *goal) != ClassMember::Absent
            {
                starts.push(GroupedNode { position, parent: None, grouped: false });
            }
        }
        let mut openings = found.keep(starts, 0, |_| 0)?;
        let skew = |position| (position ^ symmetry.position(position)).count();
        let mut seen = FxHashSet::default();
        for opening in 0..to_beat {
            if openings.is_empty() {
                break;
            } else if opening > LONGEST_OPENING {
                found.bound = found.bound.min(opening);
                break;
            }
            let mut symmetric = openings.clone();
            symmetric.retain(|&node| symmetry.keeps(found.nodes[node].position));
            found.play_groups(symmetric, first_group, opening, to_beat, &mut seen)?;
            if opening + 1 < to_beat {
                let mut longer = found.children(&openings, 0..first_group, 0)?;
                let mut distinct = FxHashSet::default();
                longer.retain(|node| distinct.insert(node.position));
                // A jump mends at most three holes and their three images, so a more skewed opening ends too late.
                let mendable = 6 * (to_beat - opening - 2).min(usize::MAX / 6);
                longer.retain(|node| skew(node.position) <= mendable);
                openings = found.keep(longer, opening + 1, skew)?;
            }
        }
        found.pauses.arrange_by_key(|pause| pause.lone);
        Ok(found)
    }

    pub fn position(&self, pause: &Pause) -> Position {
        self.nodes[pause.node].position
    }

    pub fn game(&self, pause: &Pause) -> Solution {
        let (mut node, mut jumps) = (self.nodes[pause.node], Vec::new());
        while let Some((parent, step)) = node.parent {
            jumps.extend(self.steps[step as usize].jumps.iter().rev());
            node = self.nodes[parent as usize];
        }
        jumps.reverse();
        Solution { start: node.position, jumps }
    }

    /// Follows groups from the symmetric ends of openings of one length.
    fn play_groups(
        &mut self,
        seeds: Vec<usize>,
        first_group: usize,
        opening: usize,
        to_beat: usize,
        seen: &mut FxHashSet<(Position, bool)>,
    ) -> Result<(), Stop> {
        let Problem { board, goal, .. } = self.problem;
        let Some(pegs) = seeds.first().map(|&seed| self.nodes[seed].position.count()) else {
            return Ok(());
        };
        // Compact positions last longest, and a figure draws them towards itself.
        let raggedness = |position: Position| {
            let edge = |jump: &&Jump| position.has(jump.from) != position.has(jump.over);
            let astray = goal.position().map_or(0, |goal| goal.without(position).count());
            board.jumps().iter().filter(edge).count() + 4 * astray
        };
        let mut by_pegs: Vec<Vec<GroupedNode>> = vec![Vec::new(); pegs + 1];
        by_pegs[pegs] = seeds.into_iter().map(|seed| self.nodes[seed]).collect();
        while let Some(mut level) = by_pegs.pop() {
            // A shorter opening has already done all that can be done from a position seen before.
            let mut distinct = FxHashSet::default();
            level.retain(|node| {
                let key = (node.position, node.grouped);
                !seen.contains(&key) && distinct.insert(key)
            });
            let kept = self.keep(level, opening, raggedness)?;
            for &node in &kept {
                let GroupedNode { position, grouped, .. } = self.nodes[node];
                seen.insert((position, grouped));
                let met = goal.is_met(board, position);
                let ending =
                    goal.survivors().map_or(usize::from(!met), |left| position.count() - left);
                if grouped && opening + ending < to_beat && (met || ending > 0) {
                    self.pauses.push(Pause { node, opening, lone: opening + ending });
                }
            }
            let waiting = by_pegs.iter().map(Vec::len).sum();
            for child in self.children(&kept, first_group..self.steps.len(), waiting)? {
                by_pegs[child.position.count()].push(child);
            }
        }
        Ok(())
    }

    /// The nodes one of `steps` from `parents`, made while `waiting` others are held.
    fn children(
        &mut self,
        parents: &[usize],
        steps: Range<usize>,
        waiting: usize,
    ) -> Result<Vec<GroupedNode>, Stop> {
        let least = self.problem.goal.fewest_pegs();
        let (mut children, mut memory) = (Vec::new(), self.budget.reserve(0)?);
        for &parent in parents {
            self.budget.check()?;
            memory.resize(4 * (waiting + children.len()) * size_of::<GroupedNode>())?;
            let GroupedNode { position, grouped, .. } = self.nodes[parent];
            let spare = position.count().saturating_sub(least);
            for index in steps.clone() {
                // In a symmetric position, a group can be played if its first jump can.
                let JumpGroup { jumps, holes } = &self.steps[index];
                if jumps[0].obstacle(position).is_none() && jumps.len() <= spare {
                    children.push(GroupedNode {
                        position: position ^ *holes,
                        parent: Some((parent as u32, index as u32)),
                        grouped: grouped || jumps.len() > 1,
                    });
                }
            }
        }
        self.budget.report(|progress| progress.positions += parents.len() as u64);
        Ok(children)
    }

    /// Stores the nodes of lowest `rank` that fit the beam. Games through the others have `lone` lone jumps or more.
    fn keep(
        &mut self,
        mut nodes: Vec<GroupedNode>,
        lone: usize,
        rank: impl Fn(Position) -> usize,
    ) -> Result<Vec<usize>, Stop> {
        if nodes.len() > self.width {
            self.bound = self.bound.min(lone);
            let ranked = |(index, node): (usize, &GroupedNode)| {
                self.budget.tick(index).map(|()| (rank(node.position), index))
            };
            let mut ranks = nodes.iter().enumerate().map(ranked).collect::<Result<Vec<_>, _>>()?;
            ranks.sort_unstable();
            nodes = ranks[..self.width].iter().map(|&(_, index)| nodes[index]).collect();
        }
        let first = self.nodes.len();
        self.nodes.with_room(nodes.len())?.extend(nodes);
        Ok((first..self.nodes.len()).collect())
    }
}
