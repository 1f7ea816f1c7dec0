//! Solitaire on graphs, against Beeler and Gray's census and a list of every game.

use std::sync::Arc;

use fastrand::Rng;
use pegstudio_engine::rules::{
    Board, Graph, GraphHole, Hole, Layout, Pattern, Problem, count_moves,
};
use pegstudio_engine::search::{Objective, count, optimize, solve};
use pegstudio_engine::testing::whole_games::accepted_games;

use super::{budget, random};

type Edges = Vec<[Hole; 2]>;

fn board(holes: usize, edges: &[[Hole; 2]]) -> Arc<Board> {
    let hole = |hole: Hole| GraphHole { name: hole.to_string(), point: [hole as f64, 0.0] };
    let (holes, edges) = ((0..holes).map(hole).collect(), Some(edges.to_vec()));
    Arc::new(Board::new(Layout::Graph(Graph { holes, edges, ..Graph::default() })).unwrap())
}

/// A graph of up to `most` holes, which need not be connected.
pub fn random_graph(rng: &mut Rng, most: usize) -> Arc<Board> {
    let holes = rng.usize(3..=most);
    let mut edges: Edges = (0..holes).flat_map(|b| (0..b).map(move |a| [a, b])).collect();
    rng.shuffle(&mut edges);
    edges.truncate(rng.usize(holes - 1..holes + 4));
    board(holes, &edges)
}

/// One of each connected graph on `holes`, given those on one fewer. Each has a hole whose removal
/// leaves it connected.
fn grown(smaller: &[Edges], holes: usize) -> Vec<Edges> {
    let mut orders = vec![Vec::new()];
    for hole in 0..holes {
        let with = |order: Vec<Hole>| {
            (0..=hole).map(move |at| [&order[..at], &[hole], &order[at..]].concat())
        };
        orders = orders.into_iter().flat_map(with).collect();
    }
    let bit = |a: Hole, b: Hole| 1_usize << (a.max(b) * (a.max(b) - 1) / 2 + a.min(b));
    let (mut seen, mut graphs) = (vec![false; 1 << (holes * (holes - 1) / 2)], Vec::new());
    for graph in smaller {
        for joined in 1..1 << (holes - 1) {
            let new = (0..holes).filter(|hole| joined >> hole & 1 == 1).map(|it| [it, holes - 1]);
            let edges: Edges = graph.iter().copied().chain(new).collect();
            if !seen[edges.iter().map(|&[a, b]| bit(a, b)).sum::<usize>()] {
                for order in &orders {
                    seen[edges.iter().map(|&[a, b]| bit(order[a], order[b])).sum::<usize>()] = true;
                }
                graphs.push(edges);
            }
        }
    }
    graphs
}

/// For 3, 4 … `most` holes: the connected graphs, those that can be played down to one peg from some
/// vacancy, and those that can from every vacancy.
fn census(most: usize) -> Vec<[usize; 3]> {
    let mut graphs = vec![vec![[0, 1]]];
    let row = |holes| {
        graphs = grown(&graphs, holes);
        let vacancies = |edges: &Edges| {
            let board = board(holes, edges);
            let wins = |&vacancy: &Hole| {
                let start = board.full().toggled(vacancy);
                let verdict =
                    solve(&Problem::new(board.clone(), start, Pattern::anywhere(1)), &budget());
                assert_eq!(verdict.stop(), None);
                verdict.solution().is_some()
            };
            board.holes().filter(wins).count()
        };
        let wins: Vec<usize> = graphs.iter().map(vacancies).collect();
        [0, 1, holes].map(|least| wins.iter().filter(|&&wins| wins >= least).count())
    };
    (3..=most).map(row).collect()
}

/// As Beeler and Gray count them.
const CENSUS: [[usize; 3]; 5] =
    [[2, 2, 1], [6, 5, 3], [21, 18, 13], [112, 107, 103], [853, 843, 820]];

#[test]
fn the_graphs_of_up_to_five_vertices_come_out_as_beeler_and_gray_count() {
    assert_eq!(census(5), CENSUS[..3]);
}

#[test]
#[ignore = "solves 6,778 problems"]
fn the_graphs_of_up_to_seven_vertices_come_out_as_beeler_and_gray_count() {
    assert_eq!(census(7), CENSUS);
}

#[test]
fn answers_on_graphs_agree_with_brute_force() {
    let mut solvable = 0;
    for seed in 0..300 {
        let rng = &mut Rng::with_seed(seed);
        let board = random_graph(rng, 7);
        let problem = random::problem(rng, board);
        let games = accepted_games(&problem);
        solvable += usize::from(!games.is_empty());
        assert_eq!(count(&problem, &budget()), Ok(games.len().into()), "seed {seed}");
        let best = optimize(&problem, Objective::Moves, &budget());
        assert_eq!(best.verdict.proof().is_some(), games.is_empty(), "seed {seed}");
        let fewest = best.verdict.solution().filter(|_| best.is_proved()).map(|it| it.moves());
        assert_eq!(fewest, games.iter().map(|game| count_moves(game)).min(), "seed {seed}");
    }
    assert!(solvable > 100, "only {solvable} could be solved");
}
