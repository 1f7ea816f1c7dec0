//! Certificates for the fewest moves: each true bound gets one, and no false bound gets past.

use fastrand::Rng;
use pegstudio_engine::proof::{
    Certificate, CheckLimits, Flaw, MoveLists, Step, WeightedRegion, check,
};
use pegstudio_engine::rules::{Pattern, Position, Problem, Solution};
use pegstudio_engine::search::{Objective, Stop, Uncertified, certify_moves, optimize};
use pegstudio_engine::testing::pattern_games::{wide_problem, winning_games};

use super::super::{Named, budget};
use super::forgeries::mutant;
use super::{small, verify};

/// The steps that show `game` to be a shortest solution of `problem`, once they have been verified.
fn certified(problem: &Problem, game: &Solution) -> Vec<Step> {
    let (certificate, weakened_by) = certify_moves(problem, game, game.moves(), &budget());
    assert_eq!((verify(problem, &certificate), weakened_by), (Ok(()), None), "{problem:?}");
    assert!(certificate.claim(problem).is_shortest());
    let Certificate::LowerBound { refutation, .. } = certificate else { panic!("it has no bound") };
    refutation
}

fn shortest(problem: &Problem) -> Option<Solution> {
    optimize(problem, Objective::Moves, &budget()).solution().cloned()
}

/// Whether `steps` are accepted as a proof that `problem` cannot be solved in `most` moves.
fn judge(problem: &Problem, most: usize, steps: Vec<Step>) -> Result<(), Flaw> {
    let hurried = problem.with_rules(|rules| rules.max_moves = Some(most));
    check(&hurried, &Certificate::Refutation(steps), &CheckLimits::NONE)
}

/// Offers `steps` and changed copies as proofs that a solution of so many `moves` does not exist.
fn offer_forgeries(rng: &mut Rng, problem: &Problem, moves: usize, steps: &[Step], tries: usize) {
    let mutants: Vec<_> = (0..tries).filter_map(|_| mutant(rng, steps)).collect();
    for forgery in mutants.into_iter().chain([steps.to_vec()]) {
        assert!(judge(problem, moves, forgery.clone()).is_err(), "{problem:?} {forgery:?}");
    }
}

#[test]
fn the_fewest_moves_are_certified_under_every_rule_and_one_more_never_is() {
    let (mut from_both_ends, mut through_waypoints) = (0, 0);
    for seed in 0..450 {
        let rng = &mut Rng::with_seed(seed);
        let problem = if seed % 2 == 0 { small(rng) } else { wide_problem(6, rng) };
        let Some(game) = winning_games(&problem).into_iter().min_by_key(Solution::moves) else {
            continue;
        };
        let steps = certified(&problem, &game);
        if let [Step::Moves(lists)] = &steps[..] {
            from_both_ends += usize::from(lists.meeting.is_some());
            through_waypoints += usize::from(lists.reached.len() > 1);
        }
        offer_forgeries(rng, &problem, game.moves(), &steps, 6);
    }
    assert!(from_both_ends > 50 && through_waypoints > 0, "{from_both_ends} {through_waypoints}");
}

/// On this board the proofs have tuned potentials, regions and symmetries.
#[test]
fn no_changed_proof_on_the_triangle_raises_a_bound() {
    let (triangle, rng) = (Named::new("triangle-5"), &mut Rng::with_seed(0));
    for (vacancy, finish) in [("a1", "a1"), ("a1", "c5"), ("c5", "c5"), ("d4", "a4")] {
        let problem = triangle.single(vacancy, finish);
        let game = shortest(&problem).unwrap();
        offer_forgeries(rng, &problem, game.moves(), &certified(&problem, &game), 150);
    }
}

/// Each of these potentials would show at a glance that the triangle needs 100 moves.
#[test]
fn the_checker_tests_the_potential_for_itself() {
    let problem = Named::new("triangle-5").single("a1", "a1");
    let [Step::Moves(honest)] = &certified(&problem, &shortest(&problem).unwrap())[..] else {
        panic!("the proof is not one leaf");
    };
    let forge = |change: &dyn Fn(&mut MoveLists)| {
        let mut lists = MoveLists { reached: vec![vec![]], meeting: None, ..(**honest).clone() };
        lists.symmetries.truncate(1);
        lists.potential.unit = 1;
        lists.potential.weights.fill(0);
        lists.potential.heights.fill(0);
        lists.potential.regions.clear();
        change(&mut lists);
        let Err(Flaw::Untrue(why)) = judge(&problem, 99, vec![Step::Moves(Box::new(lists))]) else {
            panic!("a forgery was accepted");
        };
        why
    };
    let region = |hole, weight| WeightedRegion { holes: Position::lone(hole), weight };
    let (inner, corner) = (4, 14);
    let why = forge(&|lists| lists.potential.regions = vec![region(inner, 1); 100]);
    assert!(why.contains("not a Merson region"), "{why}");
    for forged in [
        forge(&|lists| lists.potential.regions = vec![region(corner, 1); 100]),
        forge(&|lists| lists.potential.regions = vec![region(corner, u32::MAX); 2]),
        forge(&|lists| lists.potential.weights.fill(i32::MAX)),
        forge(&|lists| {
            lists.potential.weights[0] = i32::MIN;
            lists.potential.heights[0] = i32::MIN;
        }),
    ] {
        assert!(forged.contains("the unit is 1"), "{forged}");
    }
    let why = forge(&|lists| {
        lists.symmetries.clone_from(&honest.symmetries);
        lists.potential.regions = vec![region(corner, 1)];
    });
    assert!(why.contains("changes its potential"), "{why}");
}

#[test]
fn a_bound_is_certified_on_boards_of_any_width() {
    for name in ["square-9", "square-12"] {
        let board = Named::new(name).board;
        let last = board.holes().len() - 1;
        let start = [0, 1, 3, last - 3, last - 1, last, 62, 63, 66].into_iter().collect();
        let problem = Problem::new(board, start, Pattern::anywhere(5));
        let game = shortest(&problem).unwrap();
        assert!(judge(&problem, game.moves(), certified(&problem, &game)).is_err());
    }
}

#[test]
fn a_search_that_is_stopped_certifies_a_lower_bound_and_says_why() {
    let problem = Named::new("triangle-5").single("a1", "a1");
    let (game, stopped) = (shortest(&problem).unwrap(), budget());
    stopped.cancel();
    let (certificate, weakened_by) = certify_moves(&problem, &game, game.moves(), &stopped);
    assert_eq!(weakened_by, Some(Uncertified::Stopped(Stop::Cancelled)));
    assert_eq!(certificate.claim(&problem).lower_bound, Some(0));
    assert_eq!(verify(&problem, &certificate), Ok(()));
}

#[test]
fn the_central_game_is_certified_to_need_18_moves() {
    let problem = Named::new("english").single("44", "44");
    let game = shortest(&problem).unwrap();
    assert_eq!(game.moves(), 18);
    assert!(judge(&problem, 18, certified(&problem, &game)).is_err());
}

#[test]
#[ignore = "slow"]
fn the_french_board_is_certified_to_need_20_moves() {
    let problem = Named::new("french").opening("37", Pattern::anywhere(1));
    let game = shortest(&problem).unwrap();
    assert_eq!(game.moves(), 20);
    assert!(judge(&problem, 20, certified(&problem, &game)).is_err());
}
