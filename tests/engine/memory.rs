//! The ways in which a table pays for its memory.

use pegstudio_engine::search::{Budget, Charged, Limits, Stop};
use rustc_hash::FxHashMap;

const LIMIT: usize = 1 << 16;
/// The part of the limit that tables may take.
const MEMORY: usize = LIMIT / 16 * 15;

fn budget() -> Budget {
    Budget::new(Limits { memory: LIMIT, ..Limits::default() })
}

#[test]
fn a_reservation_lasts_until_it_is_dropped() {
    let budget = budget();
    let mut held = budget.reserve(1000).unwrap();
    assert_eq!(budget.at_most_work(1).memory(), MEMORY - 1000);
    assert_eq!(held.resize(MEMORY + 1), Err(Stop::Memory));
    assert_eq!(budget.memory(), MEMORY - 1000);
    drop(held);
    assert_eq!(budget.memory(), MEMORY);
}

#[test]
fn a_growing_table_stops_before_it_passes_the_limit() {
    let budget = budget();
    let peak = allocation_counter::measure(|| {
        let mut map = Charged::<FxHashMap<u64, u64>>::new(&budget);
        let filled = (0..).try_for_each(|key| map.with_room(1).map(|it| _ = it.insert(key, 0)));
        assert_eq!((filled, map.len()), (Err(Stop::Memory), 1792));
    });
    assert!(peak.bytes_max <= MEMORY as u64);
    assert_eq!(budget.memory(), MEMORY);
}
