//! A beam for a small army. It plays back from the goal, and lets pegs pile up on a hole.
//!
//! The holes are taken in order, dearest [price](Prices) first. Each peg that is wanted on a hole
//! is either placed there at the start, or lands there by a jump whose two pegs are then wanted on
//! later holes. So the order of play is left aside, and an army is only a count of each jump.
//!
//! Such counts can always be played. To bring a peg to an empty hole, choose a jump that lands on it,
//! fill the earlier of its other two holes, and then the later. Filling a hole touches only holes
//! that come after it, so it neither takes the first peg nor blocks the landing.

use rustc_hash::FxHashSet;

use super::forecast::Forecast;
use crate::rules::{Board, Hole, Jump, Position, Solution};
use crate::search::prune::prices::{PEG, Prices};
use crate::search::{Activity, Budget, Charged, Stop};

/// The costs of crowding that are worth trying, best first, on armies of 20 to 50 pegs.
pub const CROWDINGS: [f32; 3] = [1.0, 0.4, 2.5];
/// A hole that is expected to give fewer pegs than this is never crowded.
const IDLE: f64 = 0.1;
/// The plans that one thread takes at a time.
const CHUNK: usize = 256;

/// An army in the making.
#[derive(Clone)]
struct ArmyPlan {
    /// The cost of the pegs that are placed or still wanted, but for a constant.
    cost: f32,
    /// The pegs that are placed.
    size: usize,
    /// The hole of each peg that is still wanted.
    wanted: Vec<u16>,
    /// The sum of the keys of those holes, which tells plans apart.
    key: u64,
    /// How many of those pegs each busy hole is expected to give. Holes that are done are dropped.
    loads: Vec<f32>,
    /// The place of its latest jump in the history.
    latest: Option<usize>,
}

/// A way to go on with a plan.
#[derive(Clone, Copy)]
struct Continuation {
    /// The plan's cost, plus its crowding. Lower is better.
    score: f32,
    key: u64,
    plan: u32,
    /// The jump that it adds, among those that land on the hole in hand. It is `None` if the plan
    /// wants no more pegs there.
    landing: Option<u16>,
}

/// What adding one jump does to a plan.
struct PlannedJump {
    jump: Jump,
    cost: f32,
    key: u64,
    loads: Vec<f32>,
}

/// The beam for one problem. It knows nothing of the rules, or of the holes that must end empty.
pub struct ArmyBeam<'a> {
    prices: &'a Prices,
    forecast: Forecast,
    /// The holes that may be crowded, latest in the order first.
    busy: Vec<Hole>,
    /// By hole: how many pegs each busy hole is expected to give for one peg there.
    loads: Charged<Vec<Vec<f32>>>,
    /// By hole: a random number.
    keys: Vec<u64>,
}

impl<'a> ArmyBeam<'a> {
    /// The beam that these `prices` guide.
    pub fn new(board: &Board, prices: &'a Prices, budget: &Budget) -> Result<Self, Stop> {
        let forecast = Forecast::new(board, prices, budget)?;
        let expected = forecast.origins(prices.goal.pegs());
        let busy: Vec<Hole> =
            forecast.order.iter().rev().copied().filter(|&hole| expected[hole] > IDLE).collect();
        let mut loads = Charged::<Vec<_>>::owning(busy.len() * size_of::<f32>(), budget);
        loads.with_room(board.holes().len())?.extend(board.holes().map(|hole| {
            let origins = forecast.origins([hole]);
            busy.iter().map(|&hole| origins[hole] as f32).collect()
        }));
        let mut rng = fastrand::Rng::with_seed(0);
        let keys = board.holes().map(|_| rng.u64(..)).collect();
        Ok(Self { prices, forecast, busy, loads, keys })
    }

    /// The game of the smallest army that a beam of `width` finds. `crowding` is what it costs, in
    /// pegs, to expect one peg of a hole. The cost grows with the square of the pegs.
    pub fn search(
        &self,
        width: usize,
        crowding: f32,
        budget: &Budget,
    ) -> Result<Option<Solution>, Stop> {
        let (Forecast { order, .. }, goal) = (&self.forecast, self.prices.goal);
        let plan_bytes = size_of::<ArmyPlan>() + 4 * self.busy.len() + 2 * self.most_pegs() + 64;
        let _plans = budget.reserve(width.saturating_mul(2 * plan_bytes))?;
        let load = |index: usize| goal.pegs().map(|hole| self.loads[hole][index]).sum();
        let mut plans = vec![ArmyPlan {
            cost: 0.0,
            size: 0,
            wanted: goal.pegs().map(|hole| hole as u16).collect(),
            key: 0,
            loads: (0..self.busy.len()).map(load).collect(),
            latest: None,
        }];
        // Each jump that a plan has added, with the place of the one before it.
        let mut history = Charged::<Vec<(Jump, Option<usize>)>>::new(budget);
        for (done, &hole) in order.iter().enumerate() {
            budget.stage(Activity::FindingSolution, done, order.len());
            plans.iter_mut().for_each(|plan| self.place(plan, hole));
            let landings = self.landings(hole);
            while plans.iter().any(|plan| plan.wanted.contains(&(hole as u16))) {
                let sequels = self.sequels(&plans, hole, &landings, crowding, budget)?;
                let (mut seen, mut next) = (FxHashSet::default(), Vec::new());
                for sequel in sequels.iter().filter(|it| seen.insert(it.key)).take(width) {
                    budget.tick(next.len())?;
                    let mut plan = plans[sequel.plan as usize].clone();
                    if let Some(landing) = sequel.landing.map(|it| &landings[usize::from(it)]) {
                        history.with_room(1)?.push((landing.jump, plan.latest));
                        plan.add(landing, history.len() - 1);
                    }
                    next.push(plan);
                }
                plans = next;
            }
        }
        Ok(plans.iter().min_by_key(|plan| plan.size).map(|plan| {
            let places = std::iter::successors(plan.latest, |&place| history[place].1);
            play(places.map(|place| history[place].0).collect(), self.prices, order)
        }))
    }

    fn most_pegs(&self) -> usize {
        self.prices.start.most
    }

    /// Lets one of the pegs that `plan` wants on `hole` start there, if the start allows it.
    fn place(&self, plan: &mut ArmyPlan, hole: Hole) {
        if self.busy[..plan.loads.len()].last() == Some(&hole) {
            plan.loads.pop();
        }
        if let Some(cost) = self.prices.placing(hole)
            && plan.unwant(hole)
        {
            // Every plan pays the rent, whether or not it uses the hole, so the rent is left out.
            plan.cost += (cost / PEG) as f32 - self.forecast.costs[hole] as f32;
            plan.size += usize::from(cost > 0);
            plan.key = plan.key.wrapping_sub(self.keys[hole]);
            plan.loads.iter_mut().zip(&self.loads[hole]).for_each(|(load, less)| *load -= less);
        }
    }

    /// The jumps that could bring a peg to `hole`.
    fn landings(&self, hole: Hole) -> Vec<PlannedJump> {
        let Self { forecast, loads, keys, .. } = self;
        let landing = |&jump: &Jump| {
            let Jump { from, over, to } = jump;
            let load = |index: usize| loads[from][index] + loads[over][index] - loads[to][index];
            PlannedJump {
                jump,
                cost: (forecast.cost_of(&jump) - forecast.costs[to]) as f32,
                key: keys[from].wrapping_add(keys[over]).wrapping_sub(keys[to]),
                loads: (0..self.busy.len()).map(load).collect(),
            }
        };
        forecast.landings[hole].iter().map(landing).filter(|it| it.cost.is_finite()).collect()
    }

    /// Every way to go on with the `plans` on `hole`, best first.
    fn sequels(
        &self,
        plans: &[ArmyPlan],
        hole: Hole,
        landings: &[PlannedJump],
        crowding: f32,
        budget: &Budget,
    ) -> Result<Charged<Vec<Continuation>>, Stop> {
        let _parts =
            budget.reserve(2 * plans.len() * landings.len().max(1) * size_of::<Continuation>())?;
        let parts = budget.map(plans.chunks(CHUNK).enumerate(), |(chunk, plans)| {
            let mut part = Vec::new();
            for (index, plan) in ((chunk * CHUNK) as u32..).zip(plans) {
                if !plan.wanted.contains(&(hole as u16)) {
                    let score =
                        plan.cost + crowding * plan.loads.iter().map(|it| it * it).sum::<f32>();
                    part.push(Continuation { score, key: plan.key, plan: index, landing: None });
                } else if plan.size + plan.wanted.len() < self.most_pegs() {
                    part.extend((0..).zip(landings).map(|(number, landing)| {
                        let loads = plan.loads.iter().zip(&landing.loads);
                        let squares: f32 = loads.map(|(load, more)| (load + more).powi(2)).sum();
                        let score = plan.cost + landing.cost + crowding * squares;
                        let key = plan.key.wrapping_add(landing.key);
                        Continuation { score, key, plan: index, landing: Some(number) }
                    }));
                }
            }
            Ok(part)
        })?;
        let mut sequels = Charged::adopt(parts.concat(), budget)?;
        sequels.as_mut_slice().sort_unstable_by(|a, b| a.score.total_cmp(&b.score));
        Ok(sequels)
    }
}

impl ArmyPlan {
    /// Takes one peg on `hole` off those that are wanted, and says whether there was one.
    fn unwant(&mut self, hole: Hole) -> bool {
        let place = self.wanted.iter().position(|&it| usize::from(it) == hole);
        place.map(|place| self.wanted.swap_remove(place)).is_some()
    }

    /// Adds a jump, which has this `place` in the history.
    fn add(&mut self, landing: &PlannedJump, place: usize) {
        self.unwant(landing.jump.to);
        self.wanted.reserve_exact(2);
        self.wanted.extend([landing.jump.from as u16, landing.jump.over as u16]);
        self.loads.iter_mut().zip(&landing.loads).for_each(|(load, more)| *load += more);
        self.cost += landing.cost;
        self.key = self.key.wrapping_add(landing.key);
        self.latest = Some(place);
    }
}

/// The game that plays the `unplayed` jumps, each of which lands earlier in `order` than it begins.
fn play(mut unplayed: Vec<Jump>, prices: &Prices, order: &[Hole]) -> Solution {
    let used = unplayed.iter().flat_map(|jump| [jump.from, jump.over]).collect::<Position>();
    let start = prices.start.full | (prices.start.free & (used | prices.goal));
    let mut game = Solution { start, jumps: Vec::new() };
    for &hole in order.iter().filter(|&&hole| prices.goal.has(hole)) {
        fill(hole, &mut game, &mut unplayed, order);
    }
    game
}

/// Plays some of the `unplayed` jumps, so that `game` ends with a peg on `hole`.
fn fill(hole: Hole, game: &mut Solution, unplayed: &mut Vec<Jump>, order: &[Hole]) {
    if !game.end().has(hole) {
        let index = unplayed.iter().position(|jump| jump.to == hole);
        let jump = unplayed.swap_remove(index.expect("each peg that is wanted has a jump"));
        for &needed in order.iter().filter(|&&it| it == jump.from || it == jump.over) {
            fill(needed, game, unplayed, order);
        }
        game.jumps.push(jump);
    }
}
