//! Verdicts along a game, remembered so that stepping through it is instant.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use rustc_hash::FxHashMap;

use super::decide::verdict;
use super::portfolio::ProofWanted;
use crate::rules::{Jump, Problem, Replay, Solution, Start};
use crate::search::{Budget, GameState, Moves, Proof, Reservation, Stop, Verdict};

/// Whether a game can still be won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Winnability {
    Winning,
    Losing,
    /// No search has settled it yet.
    Unknown,
}

/// What the fate of a game is remembered by.
#[derive(Clone, PartialEq, Eq, Hash)]
enum GameKey {
    State(GameState),
    /// The jumps of a game that has no one state: its start is open or not yet chosen, or it has
    /// broken a rule.
    Jumps(Vec<Jump>),
}

/// What a search has shown of a game.
#[derive(Clone)]
enum Fate {
    /// The game is won by going on as this solution does after as many jumps.
    Wins(Arc<Solution>),
    /// The game is lost, by a proof that is good enough for a caller who wants this kind.
    Loses(Proof, ProofWanted),
}

/// Remembers what searches of one problem have learned. Threads can share it.
pub struct Coach {
    problem: Problem,
    fates: Mutex<FxHashMap<GameKey, Fate>>,
}

impl Coach {
    pub fn new(problem: Problem) -> Self {
        Self { problem, fates: Mutex::default() }
    }

    pub fn problem(&self) -> &Problem {
        &self.problem
    }

    fn fates(&self) -> MutexGuard<'_, FxHashMap<GameKey, Fate>> {
        self.fates.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn key(&self, played: &[Jump]) -> GameKey {
        let problem = &self.problem;
        let is_known = !played.is_empty() && !problem.start.is_open();
        let state =
            || GameState::reached(problem, problem.start_of(played), played, Moves::IfRulesAsk);
        is_known
            .then(state)
            .flatten()
            .map_or_else(|| GameKey::Jumps(played.to_vec()), GameKey::State)
    }

    fn fate(&self, played: &[Jump]) -> Option<Fate> {
        // Another choice of an open start may keep a rule that the referee's choice leaves unmet.
        let is_judged = !played.is_empty() && !self.problem.start.is_open();
        if is_judged && Replay::of(&self.problem, played).breach.is_some() {
            return Some(Fate::Loses(Proof::BROKEN_RULE, ProofWanted::Simplest));
        }
        self.fates().get(&self.key(played)).cloned()
    }

    /// The verdict after `played` if it is already known. It never searches.
    pub fn known(&self, played: &[Jump]) -> Option<Verdict> {
        match self.fate(played)? {
            Fate::Wins(game) => {
                let is_its_own = played.is_empty() || self.problem.start.is_open();
                let start = if is_its_own { game.start } else { self.problem.start_of(played) };
                Some(Verdict::Solvable(Solution {
                    start,
                    jumps: [played, &game.jumps[played.len()..]].concat(),
                }))
            }
            Fate::Loses(proof, ProofWanted::Simplest) => Some(Verdict::Impossible(proof)),
            Fate::Loses(_, ProofWanted::Any) => None,
        }
    }

    /// The verdict after `played`, searching if need be. The hint is the solution's next jump.
    pub fn verdict(&self, played: &[Jump], budget: &Budget) -> Verdict {
        if let Some(known) = self.known(played) {
            return known;
        }
        let Some(proof) = self.earlier_loss(played) else {
            return self.search(played, ProofWanted::Simplest, budget);
        };
        // The game is known to be lost, so the only thing to look for is a simpler reason.
        let simpler =
            self.search(played, ProofWanted::Simplest, &budget.at_most(Duration::from_millis(200)));
        if simpler.stop().is_none() {
            return simpler;
        }
        let here = Start::Pegs(self.problem.start_of(played).after(played));
        match proof {
            Proof::JumpCount(argument)
                if !played.is_empty() && argument.problem().start != here =>
            {
                Verdict::Impossible(Proof::JumpCount(Arc::new(argument.carried_on())))
            }
            Proof::Search(_) | Proof::JumpCount(_) | Proof::Class => Verdict::Impossible(proof),
            Proof::PegCount { .. } | Proof::Rules(_) | Proof::Pagoda(_) | Proof::Leg { .. } => {
                self.search(played, ProofWanted::Simplest, budget)
            }
        }
    }

    fn search(&self, played: &[Jump], wanted: ProofWanted, budget: &Budget) -> Verdict {
        let _fates = self.charge_fates(budget);
        let mut verdict = verdict(&self.problem, played, wanted, budget);
        match &mut verdict {
            Verdict::Solvable(solution) => {
                self.problem.dismiss_idle_pegs(solution);
                self.learn(solution);
            }
            Verdict::Impossible(proof) => {
                let may_be_simpler = matches!(proof, Proof::Search(_) | Proof::JumpCount(_));
                let kind = if may_be_simpler { wanted } else { ProofWanted::Simplest };
                let fate = Fate::Loses(proof.clone(), kind);
                self.fates().insert(self.key(played), fate);
            }
            Verdict::Undecided(_) => {}
        }
        verdict
    }

    /// Charges the fates to the `budget` of one search. They are forgotten once they take half of it.
    fn charge_fates(&self, budget: &Budget) -> Result<Reservation, Stop> {
        let mut fates = self.fates();
        // Each fate has its entry in a table that doubles, and a jump of its game.
        let each = 3 * size_of::<(GameKey, Fate)>() + 2 * size_of::<Jump>();
        if 2 * each * fates.len() > budget.memory() {
            *fates = FxHashMap::default();
        }
        budget.reserve(each * fates.len())
    }

    /// Remembers that every position of `solution` wins, if it does solve the problem.
    pub fn learn(&self, solution: &Solution) {
        if self.problem.is_solved_by(solution) {
            let game = Arc::new(solution.clone());
            let keys: Vec<GameKey> =
                (0..=game.jumps.len()).map(|played| self.key(&game.jumps[..played])).collect();
            self.fates().extend(keys.into_iter().map(|key| (key, Fate::Wins(game.clone()))));
        }
    }

    /// The latest proof that the game was lost by the end of `played`.
    fn earlier_loss(&self, played: &[Jump]) -> Option<Proof> {
        let fates = self.fates();
        (0..=played.len()).rev().find_map(|jumps| match fates.get(&self.key(&played[..jumps])) {
            Some(Fate::Loses(proof, _)) => Some(proof.clone()),
            _ => None,
        })
    }

    /// What is known of the game after `played`, leaving aside what is known of its earlier positions.
    fn winnability(&self, played: &[Jump]) -> Option<Winnability> {
        self.fate(played).map(|fate| match fate {
            Fate::Wins(_) => Winnability::Winning,
            Fate::Loses(..) => Winnability::Losing,
        })
    }

    /// What is known of every game that goes on from `played`.
    fn inherited(&self, played: &[Jump]) -> Winnability {
        self.earlier_loss(played).map_or(Winnability::Unknown, |_| Winnability::Losing)
    }

    /// Every legal jump after `played`, with what is known of it. It never searches.
    pub fn winnability_of_jumps(&self, played: &[Jump]) -> Vec<(Jump, Winnability)> {
        let inherited = self.inherited(played);
        let judged =
            |jump| (jump, self.winnability(&[played, &[jump]].concat()).unwrap_or(inherited));
        self.problem.jumps_after(played).into_iter().map(judged).collect()
    }

    /// Searches the legal jumps after `played`, so that [`Self::winnability_of_jumps`] fills in while it runs.
    pub fn study(&self, played: &[Jump], budget: &Budget) {
        // A quick pass first, so that one hard jump does not hold up the easy ones.
        for time in [Duration::from_millis(50), Duration::from_secs(1), Duration::MAX] {
            for (jump, _) in self
                .winnability_of_jumps(played)
                .into_iter()
                .filter(|(_, winnability)| *winnability == Winnability::Unknown)
            {
                if budget.check().is_err() {
                    return;
                }
                self.search(&[played, &[jump]].concat(), ProofWanted::Any, &budget.at_most(time));
            }
        }
    }

    /// The index in `played` of the jump that lost the game; `None` if it is not lost or never could be won.
    pub fn losing_jump(&self, played: &[Jump], budget: &Budget) -> Result<Option<usize>, Stop> {
        let wins = |jumps: usize| match self
            .winnability(&played[..jumps])
            .unwrap_or_else(|| self.inherited(&played[..jumps]))
        {
            Winnability::Unknown => match self.search(&played[..jumps], ProofWanted::Any, budget) {
                Verdict::Undecided(undecided) => Err(undecided.stop),
                decided => Ok(decided.solution().is_some()),
            },
            known => Ok(known == Winnability::Winning),
        };
        if wins(played.len())? || !wins(0)? {
            return Ok(None);
        }
        let (mut won, mut lost) = (0, played.len());
        while lost - won > 1 {
            let middle = (won + lost).div_ceil(2);
            *(if wins(middle)? { &mut won } else { &mut lost }) = middle;
        }
        Ok(Some(won))
    }
}
