//! Where a board's holes, grooves and plate are. The screen and paper both draw from this.

use super::curve::Curve;
use super::graph::Graph;
use super::plane::{Bounds, Point, convex_hull, distance, least_distance};
use super::position::Hole;
use super::shape::Shape;
use crate::sorting::Arrange;

/// How wide a row of layers may be, in holes: what the width of a page shows clearly.
const WIDEST_ROW: f64 = 26.0;

/// The room between two layers, across and down, which leaves a place for their axes and titles.
const LAYER_GAP: [f64; 2] = [2.0, 2.5];

/// A board laid flat, in its own units and with Y upwards. Its layers stand side by side in rows.
#[derive(Clone, Debug)]
pub struct Geometry {
    /// The centre of each hole.
    pub places: Vec<Point>,
    /// The bounds of the holes and of the grooves between them.
    pub bounds: Bounds,
    /// The least distance between two holes: 1 on a grid, and `f64::MAX` for a graph of one hole.
    pub spacing: f64,
    /// The paths between neighbouring holes of a layer, along which pegs jump.
    pub grooves: Vec<Curve>,
    /// The outline of the wood.
    pub plate: Plate,
    /// How many layers stand in a row.
    pub layers_abreast: usize,
    /// The bounds of the holes, with every layer laid on the first.
    first_layer: Bounds,
}

/// The wood of a board. A drawing widens it on every side, so that it has room for the pegs.
#[derive(Clone, Debug)]
pub enum Plate {
    /// A strip along each of these curves, and a disc round each hole.
    Strips(Vec<Curve>),
    /// The convex polygon with these corners. Strips would merge where a graph's edges cross.
    Slab(Vec<Point>),
}

impl Geometry {
    /// The geometry of a board on a grid, whose lines of three are `triples`.
    pub(super) fn of_shape(shape: &Shape, triples: &[[Hole; 3]]) -> Self {
        let points: Vec<[f64; 3]> = shape.cells.iter().map(|&cell| shape.point(cell)).collect();
        let first_layer = Bounds::around(points.iter().map(|&[x, y, _]| [x, y]));
        let fitting = (WIDEST_ROW / (first_layer.size()[0] + LAYER_GAP[0])) as usize;
        // Layers stand side by side as far as they fit, but never in more rows than columns.
        let rows = shape.depth.div_ceil(fitting.max((shape.depth - 1).isqrt() + 1));
        let layers_abreast = shape.depth.div_ceil(rows);
        let place = |&[x, y, layer]: &[f64; 3]| {
            on_layer([x, y], layer as usize, first_layer, layers_abreast)
        };
        let places: Vec<Point> = points.iter().map(place).collect();

        let in_one_layer = |&[a, b]: &[Hole; 2]| points[a][2] == points[b][2];
        let straight = |ends: [Hole; 2]| Curve::straight(ends, ends.map(|hole| places[hole]));
        let neighbours = triples.iter().flat_map(|&[a, b, c]| [[a, b], [b, c]]);
        let mut neighbours: Vec<[Hole; 2]> = neighbours.filter(in_one_layer).collect();
        neighbours.arrange();
        neighbours.dedup();
        let pairs = (0..places.len()).flat_map(|b| (0..b).map(move |a| [a, b]));
        let touching = pairs.filter(|&[a, b]| distance(places[a], places[b]) < 1.01);
        Self {
            bounds: Bounds::around(places.iter().copied()),
            spacing: 1.0,
            grooves: neighbours.into_iter().map(straight).collect(),
            plate: Plate::Strips(touching.map(straight).collect()),
            places,
            layers_abreast,
            first_layer,
        }
    }

    /// The geometry of a graph board.
    pub(super) fn of_graph(graph: &Graph) -> Self {
        let places: Vec<Point> = graph.holes.iter().map(|hole| hole.point).collect();
        let grooves = graph.curves();
        let bulges = grooves.iter().flat_map(|curve| curve.points(8));
        let plate = match graph.edges {
            Some(_) => Plate::Slab(convex_hull(places.clone())),
            None => Plate::Strips(grooves.clone()),
        };
        Self {
            bounds: Bounds::around(places.iter().copied().chain(bulges)),
            spacing: least_distance(&places),
            first_layer: Bounds::around(places.iter().copied()),
            layers_abreast: 1,
            places,
            grooves,
            plate,
        }
    }

    /// The bounds of the holes of one layer. Every layer is given the same size.
    pub fn layer(&self, layer: usize) -> Bounds {
        let Bounds { low, high } = self.first_layer;
        let moved = |corner| on_layer(corner, layer, self.first_layer, self.layers_abreast);
        Bounds { low: moved(low), high: moved(high) }
    }
}

/// Where `point` of a layer lies, when layers with the bounds `first` stand `abreast` in rows.
fn on_layer([x, y]: Point, layer: usize, first: Bounds, abreast: usize) -> Point {
    let (row, column) = ((layer / abreast) as f64, (layer % abreast) as f64);
    let [width, height] = first.size();
    [x + column * (width + LAYER_GAP[0]), y - row * (height + LAYER_GAP[1])]
}
