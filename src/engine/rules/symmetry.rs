//! The ways to turn or reflect a board onto itself.

use std::f64::consts::TAU;
use std::fmt;

use super::jump::is_triple;
use super::{Hole, Jump, Layout, MAX_HOLES, Position, automorphism};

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
    /// What the symmetry looks like.
    pub motion: Motion,
    images: Vec<Hole>,
}

impl Symmetry {
    /// Where the symmetry takes a hole.
    #[inline]
    pub fn hole(&self, hole: Hole) -> Hole {
        self.images[hole]
    }

    /// Where the symmetry takes a position.
    pub fn position(&self, position: Position) -> Position {
        position.pegs().map(|hole| self.hole(hole)).collect()
    }

    /// Where the symmetry takes a jump.
    pub fn jump(&self, jump: Jump) -> Jump {
        Jump { from: self.hole(jump.from), over: self.hole(jump.over), to: self.hole(jump.to) }
    }

    /// Whether `position` looks the same afterwards.
    pub fn keeps(&self, position: Position) -> bool {
        position.pegs().all(|hole| position.has(self.hole(hole)))
    }
}

/// The most symmetries that are listed: every order of seven holes.
const MAX_GROUP: usize = 5040;
/// The most images of holes in such a list: those of the longest ring.
const MAX_IMAGES: usize = 2 * MAX_HOLES * MAX_HOLES;
/// The most motions of a drawing that stand in for a longer list: those of a cube.
const MAX_DRAWN: usize = 48;

/// X, Y and the layer.
type SpacePoint = [f64; 3];

/// Symmetries of a board that are closed under composition.
#[derive(Clone, Debug)]
pub(super) struct SymmetryGroup {
    /// The symmetries, with the identity first.
    pub members: Vec<Symmetry>,
    /// Whether the board is known to have no other symmetry.
    pub is_complete: bool,
}

/// The symmetries of a board whose holes are at `points` and whose sorted lines are `triples`.
pub(super) fn group(
    layout: &Layout,
    points: &[SpacePoint],
    triples: &[[Hole; 3]],
) -> SymmetryGroup {
    let centred = CentredBoard::new(layout, points, triples);
    if let Layout::Shape(_) = layout {
        return SymmetryGroup { members: centred.symmetries(), is_complete: true };
    }
    // A graph may be drawn less evenly than it is joined.
    let most = MAX_GROUP.min(MAX_IMAGES / points.len());
    if let Some(group) = automorphism::all(points.len(), triples, most) {
        let named = |images: Vec<Hole>| Symmetry { motion: centred.motion(&images), images };
        return SymmetryGroup {
            members: group.into_iter().map(named).collect(),
            is_complete: true,
        };
    }
    let mut members = centred.symmetries();
    if members.len() > MAX_DRAWN || !is_group(&members) {
        members.truncate(1);
    }
    SymmetryGroup { members, is_complete: false }
}

/// Whether `members` are closed under composition. Rounded coordinates can let some motions of a
/// drawing pass and not their products.
fn is_group(members: &[Symmetry]) -> bool {
    members.iter().all(|first| {
        members.iter().all(|second| {
            let product = || first.images.iter().map(|&hole| second.hole(hole));
            members.iter().any(|member| member.images.iter().copied().eq(product()))
        })
    })
}

/// A board's holes, as points about their centre.
struct CentredBoard<'a> {
    triples: &'a [[Hole; 3]],
    has_layers: bool,
    points: Vec<SpacePoint>,
    outermost: Hole,
    tolerance: f64,
}

fn radius(point: SpacePoint) -> f64 {
    point[0].hypot(point[1])
}

impl<'a> CentredBoard<'a> {
    fn new(layout: &Layout, points: &[SpacePoint], triples: &'a [[Hole; 3]]) -> Self {
        let holes = || points.iter();
        let centre: SpacePoint = std::array::from_fn(|axis| {
            holes().map(|point| point[axis]).sum::<f64>() / holes().len() as f64
        });
        let points: Vec<SpacePoint> =
            holes().map(|point| std::array::from_fn(|axis| point[axis] - centre[axis])).collect();
        let further = |&a: &Hole, &b: &Hole| radius(points[a]).total_cmp(&radius(points[b]));
        let outermost = (0..points.len()).max_by(further).unwrap_or_default();
        // A graph's coordinates were rounded by whoever typed them.
        let tolerance = match layout {
            Layout::Shape(_) => 1e-6,
            Layout::Graph(_) => 1e-3 * radius(points[outermost]).max(1e-9),
        };
        let has_layers = matches!(layout, Layout::Shape(shape) if shape.depth > 1);
        Self { triples, has_layers, points, outermost, tolerance }
    }

    fn is_at(&self, hole: Hole, point: SpacePoint) -> bool {
        (0..3).all(|axis| (self.points[hole][axis] - point[axis]).abs() <= self.tolerance)
    }

    /// The mirror and the turn that take the outermost hole to `target`. No other flat motion does.
    fn flat_motions(&self, target: Hole) -> [(Motion, impl Fn(SpacePoint) -> SpacePoint); 2] {
        let [from, to] =
            [self.outermost, target].map(|hole| self.points[hole][1].atan2(self.points[hole][0]));
        let degrees =
            |angle: f64, period: f64| angle.to_degrees().round().rem_euclid(period) as u16;
        let transform = |angle: f64, flip: f64| {
            let (sin, cos) = angle.sin_cos();
            move |[x, y, z]: SpacePoint| [x * cos - flip * y * sin, x * sin + flip * y * cos, z]
        };
        let turn = (to - from).rem_euclid(TAU);
        [
            (Motion::Mirror(degrees((to + from) / 2.0, 180.0)), transform(to + from, -1.0)),
            (Motion::Rotation(degrees(turn, 360.0)), transform(turn, 1.0)),
        ]
    }

    /// What the permutation `images` looks like.
    fn motion(&self, images: &[Hole]) -> Motion {
        if images.iter().copied().eq(0..self.points.len()) {
            return Motion::Identity;
        }
        let mut motions = self.flat_motions(images[self.outermost]).into_iter();
        let shown = motions.find(|(_, transform)| {
            images
                .iter()
                .zip(&self.points)
                .all(|(&image, &point)| self.is_at(image, transform(point)))
        });
        shown.map_or(Motion::Other, |(motion, _)| motion)
    }

    /// The rigid motions that keep the lines.
    fn symmetries(&self) -> Vec<Symmetry> {
        let Self { triples, points, .. } = self;
        let holes = || 0..points.len();
        let mut found = vec![Symmetry { motion: Motion::Identity, images: holes().collect() }];
        let mut consider = |motion, transform: &dyn Fn(SpacePoint) -> SpacePoint| {
            let image = |&point: &SpacePoint| {
                let moved = transform(point);
                holes().find(|&hole| self.is_at(hole, moved))
            };
            let Some(images) = points.iter().map(image).collect::<Option<Vec<_>>>() else {
                return;
            };
            let symmetry = Symmetry { motion, images };
            let is_kept =
                |triple: &[Hole; 3]| is_triple(triples, triple.map(|it| symmetry.hole(it)));
            if found.iter().all(|known| known.images != symmetry.images)
                && symmetry.position(holes().collect()).count() == points.len()
                && triples.iter().all(is_kept)
            {
                found.push(symmetry);
            }
        };
        let inside = |hole: Hole| radius(points[self.outermost]) - radius(points[hole]);
        let rim = holes().filter(|&hole| inside(hole) <= self.tolerance);
        for (motion, transform) in rim.flat_map(|target| self.flat_motions(target)) {
            consider(motion, &transform);
        }
        if self.has_layers {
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
}
