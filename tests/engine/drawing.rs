//! Drawings of well-known graphs.

use fastrand::Rng;
use pegstudio_engine::rules::plane::{distance, distance_to_segment, least_distance};
use pegstudio_engine::rules::{Board, Graph, GraphHole, Hole, Layout, Motion, Point};
use pegstudio_engine::testing::internals::{SPACING, crossings, extent};

type EdgeList = Vec<[Hole; 2]>;

fn laid_out(edges: &[[Hole; 2]]) -> Graph {
    let holes = edges.iter().flatten().max().unwrap() + 1;
    let hole = |hole: Hole| GraphHole { name: hole.to_string(), point: [0.0; 2] };
    let holes = (0..holes).map(hole).collect();
    let mut graph = Graph { holes, edges: Some(edges.to_vec()), ..Graph::default() };
    graph.lay_out();
    graph
}

/// The places of the holes, none of which may crowd another or touch an edge.
fn clear(edges: &[[Hole; 2]]) -> Vec<Point> {
    let points: Vec<Point> = laid_out(edges).holes.iter().map(|hole| hole.point).collect();
    assert!(least_distance(&points) > 0.99 * SPACING, "{edges:?}");
    for &[a, b] in edges {
        for hole in (0..points.len()).filter(|hole| ![a, b].contains(hole)) {
            assert!(
                distance_to_segment(points[hole], points[a], points[b]) > 0.25 * SPACING,
                "{edges:?}"
            );
        }
    }
    points
}

fn is_flat(edges: &[[Hole; 2]]) -> bool {
    let points = clear(edges);
    edges.iter().all(|&edge| crossings(&points, edge, edges) == 0.0)
}

fn joined(holes: usize, is_edge: impl Fn(Hole, Hole) -> bool) -> EdgeList {
    (0..holes).flat_map(|b| (0..b).map(move |a| [a, b])).filter(|&[a, b]| is_edge(a, b)).collect()
}

/// A ring joined by spokes to a star.
fn petersen(ring: usize, step: usize) -> EdgeList {
    let at = |at| [[at, (at + 1) % ring], [at, ring + at], [ring + at, ring + (at + step) % ring]];
    (0..ring).flat_map(at).collect()
}

#[test]
fn paths_trees_and_the_regular_solids_have_no_crossing() {
    let mut rng = Rng::with_seed(1);
    let trees =
        [5, 9, 14, 20, 60, 120].map(|holes| (1..holes).map(|it| [rng.usize(..it), it]).collect());
    let paths = [2, 8, 9, 50].map(|holes| joined(holes, |a, b| a + 1 == b));
    let pieces = vec![[0, 1], [1, 2], [2, 0], [3, 4], [6, 7], [7, 8]];
    for edges in trees.into_iter().chain(paths).chain([petersen(4, 1), petersen(10, 2), pieces]) {
        assert!(is_flat(&edges), "{edges:?}");
    }
}

#[test]
fn a_grid_is_drawn_as_one() {
    for (width, height) in [(3, 3), (2, 7), (6, 4), (9, 9)] {
        let edges = joined(width * height, |a, b| a + width == b || a + 1 == b && b % width > 0);
        let points = clear(&edges);
        assert!(edges.iter().all(|&[a, b]| distance(points[a], points[b]) == SPACING));
        let sides = [width.max(height), width.min(height)];
        assert_eq!(extent(&points), sides.map(|side| (side - 1) as f64 * SPACING));
    }
}

#[test]
fn a_graph_with_a_rotation_shows_it() {
    for (edges, degrees) in [
        (joined(9, |a, b| a + 1 == b || a + 8 == b), 40),
        (joined(11, |a, _| a == 0), 36),
        (joined(6, |_, _| true), 60),
        (petersen(5, 2), 72),
        (petersen(4, 1), 90),
        (petersen(10, 2), 72),
    ] {
        clear(&edges);
        let board = Board::new(Layout::Graph(laid_out(&edges))).unwrap();
        assert!(board.symmetries().iter().any(|it| it.motion == Motion::Rotation(degrees)));
    }
}

#[test]
fn any_small_graph_is_clear_however_its_edges_are_ordered() {
    for seed in 0..25 {
        let rng = &mut Rng::with_seed(seed);
        let mut edges = joined(rng.usize(5..10), |_, _| true);
        rng.shuffle(&mut edges);
        edges.truncate(rng.usize(4..16));
        let points = clear(&edges);
        rng.shuffle(&mut edges);
        edges[0].reverse();
        assert_eq!(clear(&edges), points);
    }
}
