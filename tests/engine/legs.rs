//! The search that goes from one waypoint to the next.

use std::sync::Arc;

use pegstudio_engine::rules::{Board, Pattern};
use pegstudio_engine::search::{Budget, Limits, Stop, single_vacancy};
use pegstudio_engine::testing::internals::{ProofWanted, RestOfGame, UNGUIDED};

/// Setting a leg up lists its starts and ends, and 32 waypoints have hundreds of legs. The
/// allocations show whether any was set up.
#[test]
fn no_leg_is_set_up_once_the_budget_is_spent() {
    let mut problem = single_vacancy(&Arc::new(Board::preset("english").unwrap()), 16, 16);
    problem.rules.through = (1..=32).rev().map(Pattern::anywhere).collect();
    let (rest, spent) = (RestOfGame { problem, met: 0 }, Budget::new(Limits::default()));
    spent.cancel();
    let allocated = allocation_counter::measure(|| {
        assert_eq!(rest.by_legs(ProofWanted::Any, &spent), Err(Stop::Cancelled));
        assert_eq!(rest.against_open_legs(UNGUIDED, ProofWanted::Any, &spent), None);
        assert_eq!(rest.backwards(UNGUIDED, &spent), None);
        assert!(rest.guides(&spent).is_empty());
    });
    assert!(allocated.count_total < 20, "{allocated:?}");
}
