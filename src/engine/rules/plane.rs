//! Points, distances and boxes in the plane.

use crate::sorting::Arrange;

/// X and Y. On a board Y runs upwards; a drawing says which way its own runs.
pub type Point = [f64; 2];

/// The smallest upright rectangle round some points.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    /// The least X and the least Y.
    pub low: Point,
    /// The greatest X and the greatest Y.
    pub high: Point,
}

impl Bounds {
    /// The bounds of `points`, of which there must be at least one.
    pub fn around(points: impl IntoIterator<Item = Point>) -> Self {
        let nothing = Self { low: [f64::MAX; 2], high: [f64::MIN; 2] };
        points.into_iter().fold(nothing, |bounds, point| Self {
            low: [0, 1].map(|axis| bounds.low[axis].min(point[axis])),
            high: [0, 1].map(|axis| bounds.high[axis].max(point[axis])),
        })
    }

    /// The width and the height.
    pub fn size(self) -> [f64; 2] {
        [0, 1].map(|axis| self.high[axis] - self.low[axis])
    }

    /// The greater of the width and the height.
    pub fn longer_side(self) -> f64 {
        let [width, height] = self.size();
        width.max(height)
    }

    /// The point halfway between the corners.
    pub fn middle(self) -> Point {
        between(self.low, self.high, 0.5)
    }
}

/// The point that is `part` of the way from `from` to `to`.
pub fn between(from: Point, to: Point, part: f64) -> Point {
    [0, 1].map(|axis| from[axis] + part * (to[axis] - from[axis]))
}

/// The distance between two points.
pub fn distance(a: Point, b: Point) -> f64 {
    ((a[0] - b[0]) * (a[0] - b[0]) + (a[1] - b[1]) * (a[1] - b[1])).sqrt()
}

/// The angle from the X axis to the line from `from` to `to`, in radians.
pub fn bearing(from: Point, to: Point) -> f64 {
    (to[1] - from[1]).atan2(to[0] - from[0])
}

/// The distance from `point` to the nearest point of the straight line between `from` and `to`.
pub fn distance_to_segment(point: Point, from: Point, to: Point) -> f64 {
    let (x, y) = (to[0] - from[0], to[1] - from[1]);
    let along = ((point[0] - from[0]) * x + (point[1] - from[1]) * y) / (x * x + y * y + 1e-12);
    distance(point, between(from, to, along.clamp(0.0, 1.0)))
}

/// The least distance between two of `points`, or `f64::MAX` if there are fewer than two.
pub fn least_distance(points: &[Point]) -> f64 {
    let to_earlier = |(at, &a): (usize, &Point)| points[..at].iter().map(move |&b| distance(a, b));
    points.iter().enumerate().flat_map(to_earlier).fold(f64::MAX, f64::min)
}

/// The corners of the smallest convex shape round `points`, by Andrew's monotone chain.
pub(super) fn convex_hull(mut points: Vec<Point>) -> Vec<Point> {
    points.arrange_by(|a, b| a[0].total_cmp(&b[0]).then(a[1].total_cmp(&b[1])));
    let side = |points: &mut dyn Iterator<Item = &Point>| {
        let mut corners: Vec<Point> = Vec::new();
        for &[x, y] in points {
            while let [.., a, b] = corners[..]
                && (b[0] - a[0]) * (y - a[1]) <= (b[1] - a[1]) * (x - a[0])
            {
                corners.pop();
            }
            corners.push([x, y]);
        }
        corners
    };
    [side(&mut points.iter()), side(&mut points.iter().rev())].concat()
}
