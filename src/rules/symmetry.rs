//! The ways to turn or reflect a board onto itself.

use std::f64::consts::TAU;
use std::fmt;

use super::{Board, Hole, Jump, Layout, Position, automorphism};

/// What a symmetry looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    /// Nothing moves.
    Identity,
    /// A turn by this many degrees, anticlockwise.
    Rotation(u16),
    /// A reflection in an axis at this many degrees from the horizontal, so 90 swaps left and right.
    Mirror(u16),
    /// A motion between layers, or a relabelling that keeps the lines but not the drawing.
    Other,
}

impl fmt::Display for Motion {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Identity => write!(f, "identity"),
            Self::Rotation(180) => write!(f, "half turn"),
            Self::Rotation(90 | 270) => write!(f, "quarter turn"),
            Self::Rotation(degrees) => write!(f, "{}° turn", degrees.min(&(360 - degrees))),
            Self::Mirror(90) => write!(f, "left-right mirror"),
            Self::Mirror(0) => write!(f, "top-bottom mirror"),
            Self::Mirror(45) => write!(f, "rising diagonal mirror"),
            Self::Mirror(135) => write!(f, "falling diagonal mirror"),
            Self::Mirror(degrees) => write!(f, "{degrees}° mirror"),
            Self::Other => write!(f, "board symmetry"),
        }
    }
}

/// A permutation of a board's holes that takes every line of three to a line of three.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Symmetry {
    /// What it looks like.
    pub motion: Motion,
    images: Vec<Hole>,
}

impl Symmetry {
    /// Where it takes a hole.
    pub fn hole(&self, hole: Hole) -> Hole {
        self.images[hole]
    }

    /// Where it takes a position.
    pub fn position(&self, position: Position) -> Position {
        position.pegs().map(|hole| self.hole(hole)).collect()
    }

    /// Where it takes a jump.
    pub fn jump(&self, jump: Jump) -> Jump {
        Jump { from: self.hole(jump.from), over: self.hole(jump.over), to: self.hole(jump.to) }
    }

    /// Whether `position` looks the same afterwards.
    pub fn keeps(&self, position: Position) -> bool {
        position.pegs().all(|hole| position.has(self.hole(hole)))
    }
}

/// The largest group that is kept. A search pays for each member at every position.
const MAX_GROUP: usize = 48;

type Point = [f64; 3];

pub(super) fn of(board: &Board) -> Vec<Symmetry> {
    let drawn = as_drawn(board);
    // A graph may be drawn less evenly than it is joined.
    if let Layout::Graph(_) = board.layout()
        && let Some(group) = automorphism::all(board, MAX_GROUP)
    {
        let motion = |images: &[Hole]| {
            drawn.iter().find(|known| known.images == images).map(|known| known.motion)
        };
        return group
            .into_iter()
            .map(|images| Symmetry { motion: motion(&images).unwrap_or(Motion::Other), images })
            .collect();
    }
    if drawn.len() <= MAX_GROUP && is_group(&drawn) { drawn } else { drawn[..1].to_vec() }
}

/// Rounded coordinates can let some motions of a drawing pass and not their products.
fn is_group(members: &[Symmetry]) -> bool {
    members.iter().all(|first| {
        members.iter().all(|second| {
            let product = || first.images.iter().map(|&hole| second.hole(hole));
            members.iter().any(|member| member.images.iter().copied().eq(product()))
        })
    })
}

/// The rigid motions of the drawing that keep its lines.
fn as_drawn(board: &Board) -> Vec<Symmetry> {
    let holes = board.holes();
    let centre: Point = std::array::from_fn(|axis| {
        holes.clone().map(|hole| board.point(hole)[axis]).sum::<f64>() / holes.len() as f64
    });
    let points: Vec<Point> = holes
        .clone()
        .map(|hole| std::array::from_fn(|axis| board.point(hole)[axis] - centre[axis]))
        .collect();
    let radius = |point: &Point| point[0].hypot(point[1]);
    let outermost =
        points.iter().max_by(|a, b| radius(a).total_cmp(&radius(b))).copied().unwrap_or_default();
    let tolerance = 1e-3 * radius(&outermost).max(1e-9);
    let bearing = |point: &Point| point[1].atan2(point[0]);
    let degrees = |angle: f64, period: f64| angle.to_degrees().round().rem_euclid(period) as u16;

    let mut found = vec![Symmetry { motion: Motion::Identity, images: holes.collect() }];
    let mut consider = |motion, transform: &dyn Fn(Point) -> Point| {
        let image = |&point: &Point| {
            let moved = transform(point);
            points
                .iter()
                .position(|other| (0..3).all(|axis| (other[axis] - moved[axis]).abs() <= tolerance))
        };
        let Some(images) = points.iter().map(image).collect::<Option<Vec<_>>>() else {
            return;
        };
        let symmetry = Symmetry { motion, images };
        if found.iter().all(|known| known.images != symmetry.images)
            && symmetry.position(board.full()) == board.full()
            && board
                .jumps()
                .iter()
                .all(|&jump| board.jumps().binary_search(&symmetry.jump(jump)).is_ok())
        {
            found.push(symmetry);
        }
    };
    // A flat motion is fixed by where it takes one outermost hole.
    let rim = points.iter().filter(|point| radius(&outermost) - radius(point) <= tolerance);
    for target in rim.take(2 * MAX_GROUP) {
        let axis = bearing(target) + bearing(&outermost);
        let (sin, cos) = axis.sin_cos();
        consider(Motion::Mirror(degrees(axis / 2.0, 180.0)), &|[x, y, z]| {
            [x * cos + y * sin, x * sin - y * cos, z]
        });
        let turn = (bearing(target) - bearing(&outermost)).rem_euclid(TAU);
        let (sin, cos) = turn.sin_cos();
        consider(Motion::Rotation(degrees(turn, 360.0)), &|[x, y, z]| {
            [x * cos - y * sin, x * sin + y * cos, z]
        });
    }
    if board.shape().is_some_and(|shape| shape.depth > 1) {
        for axes in [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]] {
            for flips in 0..8 {
                let sign = |axis: usize| if flips >> axis & 1 == 1 { -1.0 } else { 1.0 };
                consider(Motion::Other, &|point| {
                    std::array::from_fn(|axis| sign(axis) * point[axes[axis]])
                });
            }
        }
    }
    found
}
