//! The checker's own reading of the rules against the referee's, on every start of some tiny boards
//! and under every mix of rules.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use pegstudio_engine::proof::*;
use pegstudio_engine::rules::{Board, Jump, Pattern, Position, Problem, Rules, Solution, Start};
use pegstudio_engine::testing::internals::{ClosingChains, PegWords, PlayDirection, free_jumps};
use pegstudio_engine::testing::whole_games::rings;

/// The square has a loop of four jumps. On the ring, a peg can jump over a hole of its own type.
fn tiny_boards() -> [Arc<Board>; 3] {
    let preset = |name| Arc::new(Board::preset(name).unwrap());
    [preset("square-3"), preset("triangle-3"), rings(1, 5)]
}

fn every_position(board: &Board) -> impl Iterator<Item = Position> + use<> {
    (0..1 << board.holes().len()).map(|bits| Position::from_words(&[bits]))
}

/// Every sequence of legal jumps from `start`.
fn every_game(board: &Board, start: Position) -> Vec<Solution> {
    let (mut games, mut next) = (vec![Solution { start, jumps: Vec::new() }], 0);
    while let Some(game) = games.get(next).cloned() {
        let longer = |jump| Solution { start, jumps: [&game.jumps[..], &[jump]].concat() };
        games.extend(board.legal_jumps(game.end()).map(longer));
        next += 1;
    }
    games
}

/// Gives `visit` each start up to symmetry under each mix of rules, with any position for its goal,
/// and with every game from that start.
fn each_tiny_problem(mut visit: impl FnMut(&Problem, &[Solution])) {
    for board in tiny_boards() {
        let is_least =
            |&start: &Position| board.symmetries().iter().all(|it| it.position(start) >= start);
        for start in every_position(&board).filter(is_least) {
            let games = every_game(&board, start);
            let marks = || start.pegs().map(Some).chain([None]);
            let pairs = marks().flat_map(|watch| marks().map(move |dead| (watch, dead)));
            for (watch, dead) in pairs.filter(|&(watch, dead)| watch.is_none() || watch != dead) {
                for sweep in [None, Some(1), Some(2), Some(3), Some(4)] {
                    let rules = Rules { watch, dead, sweep, ..Rules::default() };
                    let (board, start) = (board.clone(), Start::Pegs(start));
                    visit(&Problem { board, start, goal: Pattern::ANY, rules }, &games);
                }
            }
        }
    }
}

/// For each last position of a game that the referee accepts, the fewest moves of such a game.
fn fewest_moves_by_end(problem: &Problem, games: &[Solution]) -> BTreeMap<Position, usize> {
    let mut fewest = BTreeMap::new();
    for game in games.iter().filter(|game| problem.is_solved_by(game)) {
        let moves = fewest.entry(game.end()).or_insert(usize::MAX);
        *moves = game.moves().min(*moves);
    }
    fewest
}

/// The games that have free jumps only.
fn free_games<'a>(problem: &Problem, games: &'a [Solution]) -> Vec<&'a Solution> {
    let free = free_jumps(&Case::of(problem));
    games.iter().filter(|game| game.jumps.iter().all(|jump| free.contains(jump))).collect()
}

#[test]
fn free_jumps_and_a_closing_chain_make_just_the_games_that_the_referee_accepts() {
    let mut solvable = 0;
    each_tiny_problem(|problem, games| {
        let (case, free) = (&Case::of(problem), free_games(problem, games));
        let expected = fewest_moves_by_end(problem, games);
        solvable += expected.len();
        let reached: BTreeSet<Position> = free.iter().map(|game| game.end()).collect();
        let whole = ClosingChains::whole_moves(case, CheckLimits::NONE);
        let ends_from = |chains: &ClosingChains<1>, position| {
            let ends =
                chains.far_ends(&[PegWords::of(position)], 0, PlayDirection::ToGoal).unwrap();
            ends.into_iter().map(PegWords::position)
        };
        for chains in [&ClosingChains::shortest(case, CheckLimits::NONE), &whole] {
            let ends: BTreeSet<_> = reached.iter().flat_map(|&at| ends_from(chains, at)).collect();
            assert!(ends.iter().eq(expected.keys()), "forwards: {problem:?}");
            for end in games.iter().map(Solution::end).collect::<BTreeSet<_>>() {
                let opens = chains.openings(&[end]).unwrap().iter().any(|it| reached.contains(it));
                assert_eq!(opens, expected.contains_key(&end), "back from {end:?}: {problem:?}");
            }
        }
        let mut fewest = BTreeMap::new();
        for game in free {
            for end in ends_from(&whole, game.end()) {
                let moves = fewest.entry(end).or_insert(usize::MAX);
                *moves = (game.moves() + usize::from(whole.takes_a_move())).min(*moves);
            }
        }
        assert_eq!(fewest, expected, "moves: {problem:?}");
    });
    assert!(solvable > 3000, "only {solvable}");
}

/// Each kind of leaf that lists positions, made honestly from `games` whether or not they win.
fn honest_leaves(problem: &Problem, games: &[Solution], meeting_pegs: usize) -> Vec<Step> {
    let (board, free) = (&problem.board, free_games(problem, games));
    let symmetries = vec![board.holes().collect::<Vec<_>>()];
    let listed = |wanted: &dyn Fn(&Solution) -> bool| -> Positions {
        free.iter().filter(|game| wanted(game)).map(|game| game.end()).collect()
    };
    let wins_from = |start: Position| {
        let from_there = Problem { start: Start::Pegs(start), ..problem.clone() };
        every_game(board, start).iter().any(|game| from_there.is_solved_by(game))
    };
    let small = every_position(board).filter(|position| position.count() <= meeting_pegs);
    let meeting = Meeting {
        pegs: meeting_pegs,
        winning: small.filter(|&position| wins_from(position)).collect(),
        classes: Vec::new(),
        too_light: Vec::new(),
        too_heavy: Vec::new(),
    };
    let search = |reached, meeting| {
        Step::Search(Box::new(ClosedSets { symmetries: symmetries.clone(), reached, meeting }))
    };
    let zeros = vec![0; board.holes().len()];
    let by_moves = MoveLists {
        symmetries: symmetries.clone(),
        potential: PotentialTerms {
            unit: 0,
            weights: zeros.clone(),
            heights: zeros,
            regions: vec![],
        },
        reached: vec![board.holes().map(|moves| listed(&|game| game.moves() == moves)).collect()],
        meeting: None,
    };
    vec![
        search(listed(&|_| true), None),
        search(listed(&|game| game.end().count() > meeting_pegs), Some(meeting)),
        Step::Stages(vec![listed(&|_| true)]),
        Step::Moves(Box::new(by_moves)),
    ]
}

#[test]
fn honest_lists_hold_just_where_the_referee_finds_no_solution() {
    let (rng, mut verdicts) = (&mut fastrand::Rng::with_seed(0), [0; 2]);
    each_tiny_problem(|open, games| {
        let fewest = fewest_moves_by_end(open, games);
        // A sample, which has every problem with the square's loop and few that nothing can solve.
        let has_loop = open.rules.sweep == Some(4) && !fewest.is_empty();
        if !has_loop && rng.usize(..if fewest.is_empty() { 60 } else { 6 }) > 0 {
            return;
        }
        let any_end = rng.choice(games).unwrap().end();
        for end in rng.choice(fewest.keys().copied()).into_iter().chain([any_end]) {
            let problem = Problem { goal: Pattern::exactly(end), ..open.clone() };
            let meeting_pegs = rng.usize(..=games[0].start.count().min(5));
            let leaves = honest_leaves(&problem, games, meeting_pegs);
            let holds = |problem: &Problem, leaf: &Step| {
                check_refutation(problem, std::slice::from_ref(leaf)).is_ok()
            };
            for leaf in &leaves {
                assert_eq!(
                    holds(&problem, leaf),
                    !fewest.contains_key(&end),
                    "{problem:?} {leaf:?}"
                );
            }
            verdicts[usize::from(fewest.contains_key(&end))] += 1;
            let Some(&fewest) = fewest.get(&end) else { continue };
            for most in 0..=fewest {
                let hurried = problem.with_rules(|rules| rules.max_moves = Some(most));
                assert_eq!(holds(&hurried, &leaves[3]), most < fewest, "{hurried:?}");
            }
        }
    });
    assert!(verdicts.iter().all(|&count| count > 200), "{verdicts:?}");
}

#[test]
fn no_position_off_the_board_is_a_start_or_meets_a_pattern() {
    let [board, ..] = tiny_boards();
    let stray = board.full().toggled(6).toggled(8).toggled(100);
    for pattern in
        [Pattern::ANY, Pattern::anywhere(8), Pattern::new(&board, Position::lone(0), board.full())]
    {
        assert!(!pattern.is_met(&board, stray));
    }
    let problem =
        Problem { board, start: Start::AnyVacancy, goal: Pattern::ANY, rules: Rules::default() };
    let game = Solution { start: stray, jumps: vec![Jump { from: 0, over: 3, to: 6 }] };
    assert!(!problem.is_solved_by(&game));
    assert!(check(&problem, &Certificate::Solution(game), &CheckLimits::NONE).is_err());
}

#[test]
fn a_step_that_names_what_the_board_lacks_does_not_hold() {
    let [board, ..] = tiny_boards();
    // The case is void, so every leaf that lies on the board holds.
    let problem = Problem::new(board, Position::lone(0), Pattern::anywhere(10));
    let judge = |leaf: &str| {
        let text = format!(r#"{{"pegstudio_certificate":2,"refutation":[{leaf}]}}"#);
        check(&problem, &Certificate::from_bytes(text.as_bytes()).unwrap(), &CheckLimits::NONE)
    };
    let ledger = |condition| {
        format!(
            r#"{{"ledger":{{"weights":[],"charges":[{{"price":1,"condition":{condition}}}]}}}}"#
        )
    };
    let moves = r#"{"moves":{"symmetries":[],"reached":[["LIST"]],"potential":
        {"unit":1,"weights":[],"heights":[],"regions":[{"holes":[HOLE],"weight":1}]}}}"#;
    for leaf in [
        r#"{"classes":[[HOLE]]}"#.into(),
        r#"{"stages":["LIST"]}"#.into(),
        r#"{"search":{"symmetries":[],"reached":"LIST"}}"#.into(),
        ledger(r#"{"exits":[HOLE]}"#),
        ledger(r#"{"at_most":[[6,7,HOLE]]}"#),
        moves.replace("LIST", ""),
        moves.replace("HOLE", "0"),
    ] {
        // The two lists are the lone pegs on holes 8 and 9.
        assert_eq!(judge(&leaf.replace("HOLE", "8").replace("LIST", "gAI=")), Ok(()), "{leaf}");
        assert!(judge(&leaf.replace("HOLE", "9").replace("LIST", "gAQ=")).is_err(), "{leaf}");
    }
}

#[test]
fn each_value_has_just_one_form() {
    let read = |text: &str| Certificate::from_bytes(text.as_bytes());
    let with_step =
        |step: &str| read(&format!(r#"{{"pegstudio_certificate":2,"refutation":[{step}]}}"#));
    let search =
        |meeting| format!(r#"{{"search":{{"symmetries":[],"reached":"","meeting":{meeting}}}}}"#);
    assert!(with_step(r#""void""#).is_ok() && with_step(&search("null")).is_ok());
    for step in [
        r#"{"void":null}"#,
        r#"{"void":{}}"#,
        r#"["void"]"#,
        r#"{"leg":[0,1]}"#,
        r#"{"leg":{"from":0,"to":1,"to":1}}"#,
        r#"{"leg":{"from":0,"to":1},"classes":[]}"#,
        r#"{"split":{"count":[[],0]}}"#,
        r#"{"split":{"end":1.0}}"#,
        r#"{"ledger":[[],[]]}"#,
        r#"{"ledger":{"weights":[],"charges":[[1,{"exits":[]}]]}}"#,
        r#"{"search":[[],""]}"#,
        &search(r#"[0,"",[],[],[]]"#),
        r#"{"moves":{"symmetries":[],"reached":[],"potential":[1,[],[],[]]}}"#,
    ] {
        assert!(matches!(with_step(step), Err(Unreadable::Malformed(_))), "{step}");
    }
    for file in [
        r#"[1,null,["void"]]"#,
        r#"{"pegstudio_certificate":1,"solution":[[0],[]]}"#,
        r#"{"pegstudio_certificate":1,"solution":null,"refutation":["void"]}"#,
        r#"{"pegstudio_certificate":2,"lower_bound":1,"refutation":["void"]}"#,
        r#"{"pegstudio_certificate":1,"solution":{"start":[],"jumps":[]},"lower_bound":0,"refutation":[]}"#,
    ] {
        assert!(matches!(read(file), Err(Unreadable::Malformed(_))), "{file}");
    }
}
