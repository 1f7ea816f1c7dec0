//! The live verdict on the position in play, and the coach.

use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};

use super::{Job, Mode, Running, Settings, Studio};
use crate::rules::{Hole, Jump, Problem, Solution, Start};
use crate::search::{Coach, Limits, Outlook, Progress, Verdict};

/// What is known about the position in play, and the searches that are finding out.
pub struct Solver {
    coach: Arc<Coach>,
    /// `None` until the first position is followed.
    played: Option<Vec<Jump>>,
    verdict: Option<Verdict>,
    search: Option<Job<Verdict>>,
    /// Judges each jump, or each vacancy, once the verdict is in.
    study: Option<Job<(Hole, Verdict)>>,
    limits: Limits,
    coaching: bool,
}

fn is_undecided(verdict: &Verdict) -> bool {
    matches!(verdict, Verdict::Undecided(_))
}

impl Solver {
    pub(super) fn new(problem: Problem) -> Self {
        Self {
            coach: Arc::new(Coach::new(problem)),
            played: None,
            verdict: None,
            search: None,
            study: None,
            limits: Limits::default(),
            coaching: false,
        }
    }

    /// Turns to the position after `played`. The coach keeps what it knows while the problem stays,
    /// and checks and learns the `written` solutions, which may be beyond any quick search. Says
    /// whether that is a new position.
    pub(super) fn follow(
        &mut self,
        problem: Problem,
        played: Vec<Jump>,
        written: impl Iterator<Item = Solution>,
        settings: &Settings,
    ) -> bool {
        if *self.coach.problem() != problem {
            (self.coach, self.played) = (Arc::new(Coach::new(problem)), None);
        }
        written.for_each(|solution| self.coach.learn(&solution));
        let is_new = self.played.as_ref() != Some(&played);
        let is_open = self.verdict.as_ref().is_none_or(is_undecided);
        if is_new || is_open && self.coach.known(&played).is_some() {
            self.played = Some(played);
            self.start(settings.live, settings);
        }
        is_new
    }

    fn start(&mut self, limits: Limits, settings: &Settings) {
        let (coach, played) = (self.coach.clone(), self.played().to_vec());
        (self.verdict, self.study, self.limits) = (coach.known(&played), None, limits);
        self.search = self.verdict.is_none().then(|| {
            Job::answer(limits, &settings.wake, move |budget| coach.verdict(&played, budget))
        });
    }

    fn played(&self) -> &[Jump] {
        self.played.as_deref().unwrap_or_default()
    }

    pub(super) fn poll(&mut self, settings: &Settings) {
        self.search.iter_mut().for_each(Job::poll);
        self.study.iter_mut().for_each(Job::poll);
        if let Some(search) = self.search.take_if(|search| search.latest().is_some()) {
            self.verdict = search.latest().cloned();
        }
        if self.awaits_study() {
            let (coach, played) = (self.coach.clone(), self.played().to_vec());
            self.study = Some(Job::stream(self.limits, &settings.wake, move |budget, report| {
                let problem = coach.problem();
                if problem.start != Start::AnyVacancy {
                    return coach.study(&played, budget);
                }
                let cases = problem.starts().into_iter().filter_map(|start| {
                    let vacancy = problem.board.complement(start).pegs().next()?;
                    Some((vacancy, Problem { start: Start::Pegs(start), ..problem.clone() }))
                });
                super::inquiry::decide_each(cases.collect(), budget, report);
            }));
        }
    }

    fn awaits_study(&self) -> bool {
        let wanted = self.coaching || self.coach.problem().start == Start::AnyVacancy;
        wanted && self.verdict.is_some() && self.study.is_none()
    }

    pub(super) fn is_busy(&self) -> bool {
        self.search.is_some() || self.awaits_study() || self.progress().is_some()
    }

    pub(super) fn cancel(&self) {
        self.search.iter().for_each(Job::cancel);
        self.study.iter().for_each(Job::cancel);
    }

    /// The verdict, once there is one.
    pub fn verdict(&self) -> Option<&Verdict> {
        self.verdict.as_ref()
    }

    /// How far the running search has got, if there is one.
    pub fn progress(&self) -> Option<Progress> {
        self.search.as_ref().and_then(Job::progress).or_else(|| self.study.as_ref()?.progress())
    }

    /// Whether jumps are marked as winning or losing.
    pub fn is_coaching(&self) -> bool {
        self.coaching
    }

    /// Every legal jump, with what is known of it.
    pub fn outlooks(&self) -> Vec<(Jump, Outlook)> {
        self.coach.outlooks(self.played())
    }

    /// While the vacancy is free, the verdicts so far on each choice.
    pub fn vacancies(&self) -> &[(Hole, Verdict)] {
        self.study.as_ref().map_or(&[], Job::found)
    }

    pub(super) fn coach(&self) -> Arc<Coach> {
        self.coach.clone()
    }
}

impl Studio {
    /// The live verdict and the coach.
    pub fn solver(&self) -> &Solver {
        &self.solver
    }

    /// Shows or hides the coach's marks.
    pub fn toggle_coach(&mut self) {
        self.solver.coaching ^= true;
    }

    /// Gives whatever is undecided the long limits.
    pub fn search_deeper(&mut self) -> Result<()> {
        let solver = &self.solver;
        let unjudged = solver.coaching
            && solver.outlooks().iter().any(|it| it.1 == Outlook::Unknown)
            || solver.vacancies().iter().any(|(_, verdict)| is_undecided(verdict));
        ensure!(
            solver.verdict().is_none_or(is_undecided) || unjudged,
            "The verdict is already certain"
        );
        self.solver.start(self.settings.deep, &self.settings);
        Ok(())
    }

    fn found_solution(&self) -> Result<Solution> {
        match self.solver.verdict() {
            Some(Verdict::Solvable(solution)) => Ok(solution.clone()),
            Some(Verdict::Impossible(_)) => bail!("There is no solution from here"),
            Some(Verdict::Undecided(_)) => bail!("No solution is known yet; search deeper"),
            None => bail!("The solver is still looking"),
        }
    }

    /// Puts a solution in the move list: the one that an inquiry found, or else the way on from here.
    pub fn show_solution(&mut self) -> Result<()> {
        if let Some(solution) = self.inquiry.as_ref().and_then(|it| it.solution()).cloned() {
            self.load(&solution.jumps);
            self.inquiry.take_if(|inquiry| inquiry.question.is_map());
            return Ok(());
        }
        let solution = self.found_solution()?;
        let ply = self.played().len();
        ensure!(ply < solution.jumps.len(), "The goal is reached already");
        if self.is_editing() {
            self.load(&solution.jumps);
        } else {
            self.set_mode(Mode::Play);
            self.follow_path(&solution.jumps, ply, false);
        }
        Ok(())
    }

    /// One good jump. Its peg is picked up.
    pub fn hint(&mut self) -> Result<Jump> {
        self.set_mode(Mode::Play);
        let solution = self.found_solution()?;
        let next =
            solution.jumps.get(self.played().len()).context("The goal is reached already")?;
        let travel = self.travel(*next);
        if self.awaits_vacancy() {
            self.say(format!("Hint: take out the peg on {}", self.names.name(travel.to)));
        } else {
            self.picked = Some(travel.from);
            self.say(format!("Hint: {}", self.names.write_move(&[travel])));
        }
        Ok(travel)
    }
}
