//! Decides a problem that has waypoints.
//!
//! The *stops* of a game are its start (stop 0), its waypoints and its goal. A *leg* is the free
//! play from one stop to a later one, which is an ordinary problem. A proof against any leg refutes
//! the whole. Legs that end on single positions can also be solved apart and joined. What the legs
//! leave open goes to the forward search.

use std::ops::Range;

use num_bigint::BigUint;

use super::army;
use super::one_leg;
use super::portfolio::{Decision, ProofWanted};

use crate::rules::{Jump, Pattern, Problem, Replay, Rules, Solution, Start};
use crate::search::exact::forward::{ForwardSearch, Guide};
use crate::search::{Budget, Objective, Optimum, Proof, Stop, Winning};

/// Beams up to this width come before the open legs and the legs' winning positions. Not tuned.
pub const UNGUIDED: usize = 1 << 12;
/// The open legs get one check of the budget for this much of a beam's width. Not tuned.
const STATES_PER_CHECK: usize = 8;

/// Whether the game after `played` is beyond a [`Task`](crate::search::model::task::Task), which
/// lists its starts and remembers only the position.
pub fn needs_forward_search(problem: &Problem, played: &[Jump]) -> bool {
    !problem.rules.through.is_empty()
        || problem.start.is_open() && !(played.is_empty() && problem.lists_starts())
}

/// What is left of a game, with no rule but the waypoints that are ahead.
pub struct RestOfGame {
    /// The problem from where the game stands.
    pub problem: Problem,
    /// How many waypoints the game has already met.
    pub met: usize,
}

impl RestOfGame {
    /// The leg to each stop, from the last stop before it that is the start or a single position.
    fn legs(&self) -> impl Iterator<Item = Range<usize>> {
        let last = self.problem.rules.through.len() + 1;
        (1..=last).map(|to| (1..to).rfind(|&stop| self.is_fixed(stop)).unwrap_or(0)..to)
    }

    /// Whether this stop is the goal or a single position, so that legs can be joined there.
    fn is_fixed(&self, stop: usize) -> bool {
        self.problem.rules.through.get(stop - 1).is_none_or(|it| it.position().is_some())
    }

    /// A proof against one leg, or else a game that joins solutions of them, if each has one.
    pub fn by_legs(&self, wanted: ProofWanted, budget: &Budget) -> Result<Option<Decision>, Stop> {
        let mut games = Vec::new();
        for Range { start: from, end: to } in self.legs() {
            budget.check()?;
            let game = match decide_leg(&self.problem.leg(from, to), &[], wanted, budget) {
                Ok(Ok(game)) => Some(game),
                Ok(Err(proof)) => return Ok(Some(Err(self.refuted(from..to, proof)))),
                Err(_) => budget.check().map(|()| None)?,
            };
            games.extend(self.is_fixed(to).then_some(game));
        }
        Ok(games.into_iter().collect::<Option<Vec<Solution>>>().map(|games| {
            let start = games[0].start;
            Ok(Solution { start, jumps: games.into_iter().flat_map(|game| game.jumps).collect() })
        }))
    }

    /// The proof against the whole game that a `proof` against one `leg` gives.
    fn refuted(&self, leg: Range<usize>, proof: Proof) -> Proof {
        Proof::Leg {
            from: (leg.start > 0).then_some(self.met + leg.start),
            to: (leg.end <= self.problem.rules.through.len()).then_some(self.met + leg.end),
            proof: Box::new(proof),
        }
    }

    /// The legs that begin at a waypoint with free holes, which is then an open start.
    fn open_legs(&self) -> Vec<Range<usize>> {
        let last = self.problem.rules.through.len() + 1;
        let legs = (2..=last).flat_map(|to| {
            (1..to).rev().take_while(|&stop| !self.is_fixed(stop)).map(move |from| from..to)
        });
        legs.collect()
    }

    /// A proof against one of the open legs, if this much `work` finds it.
    pub fn against_open_legs(
        &self,
        work: usize,
        wanted: ProofWanted,
        budget: &Budget,
    ) -> Option<Proof> {
        let legs = self.open_legs();
        // Setting a leg up takes a while even when its own turn allows no search.
        legs.iter().take_while(|_| budget.check().is_ok()).find_map(|leg| {
            let turn = budget.at_most_work((work / legs.len()) as isize);
            let decision = decide_leg(&self.problem.leg(leg.start, leg.end), &[], wanted, &turn);
            Some(self.refuted(leg.clone(), decision.ok()?.err()?))
        })
    }

    /// A game that is built from its end: each leg is played to where the next happens to begin.
    /// It suits late waypoints, which a forward search aims at badly. Failure proves nothing.
    pub fn backwards(&self, work: usize, budget: &Budget) -> Option<Solution> {
        let turn = budget.at_most_work(work as isize);
        let mut game: Option<Solution> = None;
        for stop in (0..=self.problem.rules.through.len()).rev() {
            let mut leg = self.problem.leg(stop, stop + 1);
            leg.goal = game.as_ref().map_or(leg.goal, |later| Pattern::exactly(later.start));
            budget.check().ok()?;
            let mut earlier = decide_leg(&leg, &[], ProofWanted::Any, &turn).ok()?.ok()?;
            earlier.jumps.extend(game.into_iter().flat_map(|later| later.jumps));
            game = Some(earlier);
        }
        game
    }

    /// The winning positions of as many legs as half of the budget finds.
    pub fn guides(&self, budget: &Budget) -> Vec<Guide> {
        let (budget, _other_half) =
            (&budget.at_most(budget.time_left() / 2), budget.reserve(budget.memory() / 2));
        let guide = |leg: Range<usize>| {
            budget.check().ok()?;
            let winning = Winning::find(&self.problem.leg(leg.start, leg.end), budget).ok()?;
            Some((self.met + leg.start..self.met + leg.end, winning))
        };
        self.legs().filter(|leg| self.is_fixed(leg.end)).filter_map(guide).collect()
    }
}

/// The winning positions of the legs of a whole game, as far as half of the budget finds them.
pub fn guides(problem: &Problem, budget: &Budget) -> Vec<Guide> {
    RestOfGame { problem: problem.clone(), met: 0 }.guides(budget)
}

/// A whole game that begins with `played`, or a proof that there is none.
pub fn decide(
    problem: &Problem,
    played: &[Jump],
    wanted: ProofWanted,
    budget: &Budget,
) -> Result<Decision, Stop> {
    if problem.rules.is_free() && !played.is_empty() {
        return after_placing(problem, played, wanted, budget);
    }
    // 1. What is left of the game?
    let mut problem = problem.clone();
    // Where play stands is not known while an open start has holes that no jump has touched.
    let mut rest = None;
    if played.is_empty() {
        rest = Some(RestOfGame { problem: problem.clone(), met: 0 });
    } else if problem.start.is_open() {
        problem.start = Start::Open(problem.opening_for(played));
    } else {
        problem.start = Start::Pegs(problem.start_of(played));
        let Replay { position, waypoints: met, breach, .. } = Replay::of(&problem, played);
        if breach.is_some() {
            return Ok(Err(Proof::BROKEN_RULE));
        }
        let rules = Rules { through: problem.rules.through[met..].to_vec(), ..Rules::default() };
        let start = Start::Pegs(position);
        rest = Some(RestOfGame { problem: Problem { start, rules, ..problem.clone() }, met });
    }
    let rest = rest.filter(|_| !problem.rules.through.is_empty());
    let whole = |Solution { start, jumps }| {
        let start = problem.start.position().unwrap_or(start);
        let game = Solution { start, jumps: [played, &jumps[..]].concat() };
        problem.is_solved_by(&game).then_some(game)
    };

    // 2. Do the legs between single positions decide it?
    if let Some(rest) = &rest {
        if rest.met == problem.rules.through.len() {
            // The waypoints are behind, so the other rules are all that is left.
            let plain = problem.with_rules(|rules| rules.through.clear());
            return decide_leg(&plain, played, wanted, budget);
        }
        if let Some(decision) =
            rest.by_legs(wanted, budget)?.and_then(|it| it.map(whole).transpose())
        {
            return Ok(decision);
        }
    }

    // 3. Ever wider forward searches take turns with the open legs.
    let open = rest.as_ref().filter(|rest| !rest.open_legs().is_empty());
    let by_open_legs = |work| match open?.against_open_legs(work, wanted, budget) {
        Some(proof) => Some(Err(proof)),
        None => open?.backwards(work, budget).and_then(whole).map(Ok),
    };
    if !problem.lists_starts() {
        return by_open_legs(UNGUIDED).map_or_else(|| army::decide(&problem, played, budget), Ok);
    }
    let (starts, mut guides, mut width) = (problem.starts(), Vec::new(), 16);
    loop {
        let (mut found, games) = (
            Optimum::unknown(&problem, Objective::Jumps),
            ForwardSearch { problem: &problem, starts: &starts, played, guides: &guides },
        );
        let walked = games.walk(width, &mut found, budget)?;
        if let Some(game) = found.solution() {
            return Ok(Ok(game.clone()));
        } else if walked.is_complete {
            let simpler = open.filter(|_| wanted == ProofWanted::Simplest);
            let simpler = simpler.and_then(|it| it.against_open_legs(UNGUIDED, wanted, budget));
            return Ok(Err(simpler.unwrap_or(Proof::Search(walked.positions.max(1)))));
        } else if width >= UNGUIDED
            && let Some(decision) = by_open_legs(width / STATES_PER_CHECK)
        {
            return Ok(decision);
        }
        if let Some(rest) = rest.as_ref().filter(|_| width == UNGUIDED) {
            guides = rest.guides(budget);
        }
        width = width.saturating_mul(4);
    }
}

/// Decides a problem without waypoints, for a caller who only needs to know what stopped it.
fn decide_leg(
    problem: &Problem,
    played: &[Jump],
    wanted: ProofWanted,
    budget: &Budget,
) -> Result<Decision, Stop> {
    one_leg::decide(problem, played, wanted, budget).map_err(|undecided| undecided.stop)
}

/// Decides free play from an open start after some jumps. What they leave is another open start,
/// since the holes that they have not touched are still free.
fn after_placing(
    problem: &Problem,
    played: &[Jump],
    wanted: ProofWanted,
    budget: &Budget,
) -> Result<Decision, Stop> {
    let Some(known) = played.iter().try_fold(problem.unplayed(), |at, &jump| at.play(jump)) else {
        return Ok(Err(Proof::BROKEN_RULE));
    };
    let mut here = problem.opening().with_holes(&problem.board, known.pegs, known.untouched);
    here.count = here.count.map(|pegs| pegs.saturating_sub(played.len()));
    let rest = Problem { start: Start::of(here), ..problem.clone() };
    Ok(decide_leg(&rest, &[], wanted, budget)?.map(|Solution { start, jumps }| Solution {
        start: start.after(played),
        jumps: [played, &jumps].concat(),
    }))
}

/// The number of solutions.
pub fn count(problem: &Problem, budget: &Budget) -> Result<BigUint, Stop> {
    if !problem.lists_starts() {
        let decision = decide(problem, &[], ProofWanted::Any, budget);
        return if let Ok(Err(_)) = decision { Ok(BigUint::ZERO) } else { Err(Stop::Starts) };
    }
    let (starts, guides) = (&problem.starts(), &guides(problem, budget));
    ForwardSearch { problem, starts, played: &[], guides }.count(budget)
}
