//! The published class values and Charosh's facts, and seeded comparisons with brute force.

use std::collections::BTreeSet;
use std::sync::Arc;

use fastrand::Rng;
use pegstudio_engine::rules::{
    Board, Cell, Grid, Hole, Jump, Layout, Motion, Pattern, Position, Problem, Replay, Shape,
    Solution,
};
use pegstudio_engine::testing::internals::{PlayedTogether, simplest_form};
use pegstudio_engine::theory::Gf4::{One, P, Q, Zero};
use pegstudio_engine::theory::*;

fn board(name: &str) -> Board {
    Board::preset(name).unwrap()
}

/// A hole of a 7×7 frame by Gardner's number.
fn hole(board: &Board, number: usize) -> Hole {
    board.hole_at(Cell { layer: 0, row: 7 - number % 10, column: number / 10 - 1 }).unwrap()
}

fn pegs(board: &Board, numbers: &[usize]) -> Position {
    numbers.iter().map(|&number| hole(board, number)).collect()
}

fn vacant(board: &Board, numbers: &[usize]) -> Position {
    board.complement(pegs(board, numbers))
}

fn game(board: &Board, text: &str) -> Vec<Jump> {
    let jump = |[from, to]: [usize; 2]| Jump {
        from: hole(board, from),
        over: hole(board, (from + to) / 2),
        to: hole(board, to),
    };
    let chain = |chain: &str| {
        let stops: Vec<usize> = chain.split('-').map(|stop| stop.parse().unwrap()).collect();
        stops.windows(2).map(|pair| jump([pair[0], pair[1]])).collect::<Vec<_>>()
    };
    text.split_whitespace().flat_map(chain).collect()
}

fn random_position(board: &Board, rng: &mut Rng) -> Position {
    let density = rng.f32();
    board.holes().filter(|_| rng.f32() < density).collect()
}

/// A 4×4 frame with cells missing, on any grid, so that thin and split boards come up.
fn ragged_board(rng: &mut Rng) -> Board {
    let grid = rng.choice([Grid::Square, Grid::Square, Grid::Triangular]).unwrap();
    let mut shape = Shape::carved(grid, [4, 4, 1], |_| true);
    shape.diagonals = grid == Grid::Square && rng.u8(..4) == 0;
    shape.cells = rng.choose_multiple(shape.cells, 11).into_iter().collect();
    Board::new(Layout::Shape(shape)).unwrap()
}

fn roomy_boards() -> Vec<Board> {
    ["english", "french", "square-6", "triangle-6", "hexagon-4", "box-3x3x4", "peace", "square-20"]
        .map(board)
        .into()
}

/// Everything that flips reach, without any algebra.
fn by_flipping(board: &Board, start: Position) -> BTreeSet<Position> {
    let mut seen = BTreeSet::from([start]);
    for &flip in board.triples() {
        seen.extend(seen.clone().into_iter().map(|position| flipped(position, flip)));
    }
    seen
}

#[test]
fn de_bruijn_sums_are_the_published_ones() {
    let (english, french, square) = (board("english"), board("french"), board("square-7"));
    let mut cases = vec![
        (&english, vacant(&english, &[44]), (One, One)),
        (&square, pegs(&square, &[35, 46, 42, 55, 65, 76]), (One, P)),
        (&english, english.full(), (Zero, Zero)),
        (&french, vacant(&french, &[44]), (Zero, Zero)),
        (&english, pegs(&english, &[35, 45, 55]), (Zero, Zero)),
        (&english, Position::EMPTY, (Zero, Zero)),
        (&french, french.full(), (One, One)),
        (&english, vacant(&english, &[37, 46]), (Zero, One)),
    ];
    cases.extend([44, 14, 41, 47, 74].map(|at| (&english, pegs(&english, &[at]), (One, One))));
    for (board, position, (a, b)) in cases {
        assert_eq!(DeBruijn::of(board, position), Some(DeBruijn { a, b }), "{position:?}");
    }
}

#[test]
fn the_origin_of_an_even_square_is_left_of_and_below_the_middle() {
    let square = board("square-4");
    let at = |column, row| square.hole_at(Cell { layer: 0, row, column }).unwrap();
    let terms = DeBruijn::terms(&square).unwrap();
    let written = [at(1, 2), at(2, 2), at(1, 1)].map(|hole| terms[hole].to_string());
    assert_eq!(written, ["(1, 1)", "(p, p)", "(p, q)"]);
}

#[test]
fn other_geometries_have_numbered_classes_and_no_sums() {
    let shape = Shape { diagonals: true, ..board("english").shape().unwrap().clone() };
    for (board, classes) in [
        (board("triangle-5"), "4"),
        (board("hexagon-3"), "4"),
        (board("box-3x3x3"), "256"),
        (Board::new(Layout::Shape(shape)).unwrap(), "1"),
    ] {
        assert_eq!(DeBruijn::of(&board, board.full()), None);
        assert_eq!(Classes::of(&board).how_many(), classes);
        assert_eq!(Classes::of(&board).name(Position::EMPTY), "0");
    }
    assert_eq!(Classes::of(&board("rectangle-20x2")).how_many(), "16");
    assert_eq!(Classes::from_triples(40, &[]).how_many(), "2^40");
}

#[test]
fn the_chart_shows_each_class_on_the_four_holes() {
    let english = board("english");
    for class in DeBruijn::chart().into_iter().flatten() {
        let filled = [45, 55, 44, 54].into_iter().zip(class.block().into_iter().flatten());
        let numbers: Vec<usize> = filled.filter(|&(_, peg)| peg).map(|(at, _)| at).collect();
        assert_eq!(DeBruijn::of(&english, pegs(&english, &numbers)), Some(class));
    }
}

#[test]
fn a_shift_of_three_and_the_two_removals_keep_the_class() {
    let english = board("english");
    for change in [&[24, 54][..], &[43, 44, 45], &[42, 45]] {
        assert!(Classes::of(&english).equivalent(pegs(&english, change), Position::EMPTY));
    }
}

#[test]
fn five_key_pegs_can_finish_in_the_centre() {
    let english = board("english");
    assert_eq!(key_holes(&english, hole(&english, 44)), pegs(&english, &[44, 24, 64, 42, 46]));
}

#[test]
fn classes_give_the_published_finishes() {
    let (english, french) = (board("english"), board("french"));
    let classes = Classes::of(&english);
    assert_eq!(classes.finishes(pegs(&english, &[44])), pegs(&english, &[44, 14, 41, 47, 74]));
    assert!(classes.finishes(vacant(&english, &[37, 46])).is_empty());
    assert!(classes.finishes(english.full()).is_empty());
    assert!(classes.equivalent(vacant(&english, &[33]), pegs(&english, &[33])));
    assert!(!Classes::of(&french).equivalent(vacant(&french, &[33]), pegs(&french, &[33])));

    let from_corner = |side: usize| {
        let square = board(&format!("square-{side}"));
        Classes::of(&square).finishes(square.full().toggled(0))
    };
    assert_eq!(from_corner(6).pegs().map(|hole| hole + 1).collect::<Vec<_>>(), [1, 4, 19, 22]);
    for side in 3..=12 {
        assert_eq!(!from_corner(side).is_empty(), side % 3 == 0, "side {side}");
    }
}

#[test]
fn the_central_game_clears_full_triples_down_to_43_and_45() {
    let english = board("english");
    for goal in [Pattern::exactly(pegs(&english, &[44])), Pattern::anywhere(1)] {
        let Transformation::Equivalent(route) = transform(&english, vacant(&english, &[44]), goal)
        else {
            panic!("the central game is solvable");
        };
        assert_eq!(route.flips.len(), 11);
        assert_eq!(route.after(10), pegs(&english, &[43, 45]));
        assert_eq!(route.end(), pegs(&english, &[44]));
    }
}

#[test]
fn the_central_game_and_45_reduce_to_different_pegs() {
    let english = board("english");
    let goal = Pattern::exactly(pegs(&english, &[45]));
    let Transformation::Apart { start, goal } = transform(&english, vacant(&english, &[44]), goal)
    else {
        panic!("the classes differ");
    };
    assert_eq!([start.end(), goal.unwrap().end()], [44, 45].map(|at| pegs(&english, &[at])));
}

#[test]
fn a_roomy_square_reduces_to_one_peg_two_diagonal_neighbours_or_nothing() {
    let (english, mut rng) = (board("english"), Rng::with_seed(1));
    let classes = Classes::of(&english);
    let forms: BTreeSet<Position> = (0..400)
        .map(|_| simplest_form(&english, &classes, random_position(&english, &mut rng)))
        .collect();
    assert_eq!(forms.len(), 16);
    for form in forms {
        match form.pegs().map(|hole| english.point(hole)).collect::<Vec<_>>()[..] {
            [a, b] => assert_eq!([(a[0] - b[0]).abs(), (a[1] - b[1]).abs()], [1.0; 2]),
            _ => assert!(form.count() < 2),
        }
    }
}

#[test]
fn a_peg_is_carried_straight_across_a_large_board() {
    let square = board("square-20");
    for (from, to, most) in [(0, 18, 12), (1, 361, 12), (42, 357, 20)] {
        let route = Flips::between(&square, Position::lone(from), Position::lone(to)).unwrap();
        assert!(route.flips.len() <= most, "{from} to {to}: {}", route.flips.len());
    }
}

#[test]
fn a_jump_keeps_the_class_and_the_sums_agree_with_it() {
    let mut rng = Rng::with_seed(2);
    for board in roomy_boards() {
        let classes = Classes::of(&board);
        for _ in 0..40 {
            let [a, b] = [(); 2].map(|()| random_position(&board, &mut rng));
            for after in board.legal_jumps(a).take(5).map(|jump| a ^ jump.holes()) {
                assert!(classes.equivalent(a, after));
                assert_eq!(DeBruijn::of(&board, a), DeBruijn::of(&board, after));
            }
            assert_eq!(classes.name(a) == classes.name(b), classes.equivalent(a, b));
            if let Some(sums) = DeBruijn::of(&board, a) {
                assert_eq!(Some(sums) == DeBruijn::of(&board, b), classes.equivalent(a, b));
            }
        }
    }
}

#[test]
fn flips_reach_every_form_of_goal_on_roomy_boards() {
    let mut rng = Rng::with_seed(3);
    for board in roomy_boards() {
        let start = random_position(&board, &mut rng);
        let scramble = board.triples().iter().copied().filter(|_| rng.bool());
        let end = scramble.fold(start, flipped);
        for goal in [Pattern::exactly(end), Pattern::anywhere(end.count()), Pattern::STALEMATE] {
            let Transformation::Equivalent(route) = transform(&board, start, goal) else {
                panic!("{goal:?} on {:?}", board.preset_name());
            };
            assert!(route.from == start && goal.is_met(&board, route.end()));
            assert!(route.flips.iter().all(|flip| board.triples().contains(flip)));
        }
    }
}

#[test]
fn classes_and_transformations_match_brute_force_on_ragged_boards() {
    let mut rng = Rng::with_seed(4);
    for _ in 0..150 {
        let board = ragged_board(&mut rng);
        let classes = Classes::of(&board);
        let [start, other] = [(); 2].map(|()| random_position(&board, &mut rng));
        let members = by_flipping(&board, start);
        assert_eq!(members.len() << classes.dimension(), 1 << board.holes().len());

        let form = simplest_form(&board, &classes, start);
        assert_eq!(Some(form.count()), members.iter().map(Position::count).min());
        assert_eq!(simplest_form(&board, &classes, *rng.choice(&members).unwrap()), form);

        let goals =
            (0..=12).map(Pattern::anywhere).chain([Pattern::exactly(other), Pattern::STALEMATE]);
        for goal in goals {
            let possible = members.iter().any(|&member| goal.is_met(&board, member));
            match transform(&board, start, goal) {
                Transformation::Equivalent(route) => assert!(goal.is_met(&board, route.end())),
                Transformation::Apart { start, goal } => {
                    assert!(!possible && start.end() == form);
                    assert!(goal.is_none_or(|goal| goal.end() != form));
                }
                Transformation::Unknown(_) => panic!("a small board is always decided"),
            }
        }
    }
}

#[test]
fn peg_counts_are_decided_on_a_board_of_many_separate_strips() {
    let strips = Shape::carved(Grid::Square, [39, 20, 1], |cell| cell.column % 2 == 0);
    let board = Board::new(Layout::Shape(strips)).unwrap();
    let classes = Classes::of(&board);
    // Each of the twenty strips keeps at least one peg.
    let top_row: Position = (0..20).collect();
    assert_eq!(classes.with_pegs(top_row, 19), ClassMember::Absent);
    for count in [20, 21, 200, 350] {
        let ClassMember::Found(found) = classes.with_pegs(top_row, count) else {
            panic!("{count}")
        };
        assert!(found.count() == count && classes.equivalent(found, top_row));
    }
}

#[test]
fn symmetry_is_told_in_words() {
    let english = board("english");
    for (numbers, words) in [
        (&[35, 43, 44, 45, 46, 55][..], Some("left-right mirror")),
        (&[44], Some("4 mirrors, quarter turn")),
        (&[43, 45], Some("left-right and top-bottom mirrors, half turn")),
        (&[33, 55], Some("both diagonal mirrors, half turn")),
        (&[15, 57, 73, 31], Some("quarter turn")),
        (&[15, 44], None),
    ] {
        assert_eq!(describe_symmetry(&english, pegs(&english, numbers)).as_deref(), words);
    }
}

#[test]
fn images_play_together_unless_they_share_a_hole() {
    let english = board("english");
    let mirror = english.symmetries().iter().find(|at| at.motion == Motion::Mirror(90)).unwrap();
    let group =
        |text, empty: &[usize]| group_of(mirror, game(&english, text)[0], vacant(&english, empty));
    assert_eq!(group("15-35", &[35, 55]), Some(game(&english, "15-35 75-55")));
    assert_eq!(group("15-35", &[35]), None);
    assert_eq!(group("24-44", &[44]), None);
    assert_eq!(group("46-44", &[44]), Some(game(&english, "46-44")));
}

const JABBERWOCKY: &str = "46-44 65-45 57-55 45-65 25-45 44-46 47-45 37-35 45-25
    15-35 75-55 34-36 54-56 14-34 74-54 33-35 53-55 36-34 56-54 31-33 51-53 34-32 54-52 13-33 73-53
    43-63 33-31-51-53 63-43 42-44";

#[test]
fn the_jabberwocky_has_eight_mirror_pairs() {
    let english = board("english");
    let groups = split_into_groups(&english, vacant(&english, &[44]), &game(&english, JABBERWOCKY));
    let pairs: Vec<PlayedTogether> =
        groups.into_iter().filter(|group| group.jumps.len() > 1).collect();
    let pair = |at: usize| PlayedTogether { jumps: at..at + 2, motion: Some(Motion::Mirror(90)) };
    assert_eq!(pairs, (9..25).step_by(2).map(pair).collect::<Vec<_>>());
}

#[test]
fn a_chain_and_its_image_are_one_group() {
    let english = board("english");
    let start = pegs(&english, &[15, 25, 34, 75, 65, 54]);
    let groups = split_into_groups(&english, start, &game(&english, "15-35-33 75-55-53"));
    assert_eq!(groups, [PlayedTogether { jumps: 0..4, motion: Some(Motion::Mirror(90)) }]);
}

#[test]
fn images_and_reversals_solve_their_problems() {
    let english = Arc::new(board("english"));
    let start = vacant(&english, &[44]);
    let jumps = game(&english, JABBERWOCKY)[..20].to_vec();
    let end = jumps.iter().fold(start, |at, jump| jump.play(at).unwrap());
    let problem = Problem::new(english.clone(), start, Pattern::exactly(end));
    let solution = Solution { start, jumps };
    let images = english.symmetries().iter().map(|symmetry| moved(&problem, &solution, symmetry));
    for (problem, solution) in images.chain([reversed(&problem, &solution)]) {
        assert!(Replay::of(&problem, &solution.jumps).solved);
    }
    let (complement, backwards) = reversed(&problem, &solution);
    assert_eq!(reversed(&complement, &backwards), (problem, solution));
}

#[test]
fn it_is_a_field_in_which_p_squared_is_one_plus_p() {
    assert_eq!([P * P, One + P, P * P * P, One + One], [Q, Q, One, Zero]);
    assert_eq!(Gf4::power_of_p(-1), Q);
    for a in Gf4::ALL {
        assert_eq!([a + Zero, a * One, a + a, a * Zero], [a, a, Zero, Zero]);
        assert_eq!(Gf4::ALL.iter().any(|&b| a * b == One), a != Zero);
        for (b, c) in Gf4::ALL.iter().flat_map(|&b| Gf4::ALL.map(|c| (b, c))) {
            assert_eq!([a + b, a * b], [b + a, b * a]);
            assert_eq!([(a + b) + c, (a * b) * c], [a + (b + c), a * (b * c)]);
            assert_eq!(a * (b + c), a * b + a * c);
        }
    }
}
