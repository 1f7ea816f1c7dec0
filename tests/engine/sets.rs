//! Sets of positions, sorted in memory and packed for the disk.

use std::collections::BTreeSet;

use pegstudio_engine::rules::Position;
use pegstudio_engine::search::{Budget, Charged, Limits};
use pegstudio_engine::testing::internals::{Bits, KeptMembers, gather, keep, pack, unpack};

fn comes_back<B: Bits>() {
    let mut rng = fastrand::Rng::with_seed(1);
    for count in 0..40 {
        let mut word = || rng.u64(..).checked_shr(rng.u32(..70)).unwrap_or(0);
        let positions: Vec<B> =
            (0..count).map(|_| B::from_words(&[(); 8].map(|()| word()))).collect();
        assert_eq!(unpack::<B>(&pack(&positions)), positions);
    }
}

#[test]
fn positions_of_every_width_come_back() {
    comes_back::<u64>();
    comes_back::<u128>();
    comes_back::<Position>();
}

#[test]
fn gathering_many_batches_gives_the_sorted_set() {
    let parents: Vec<u64> = (0..400_000).collect();
    let children = |parent: u64| (0..3).map(move |child| (parent * 3 + child).scatter() % 700_001);
    let expected: Vec<u64> =
        BTreeSet::from_iter(parents.iter().flat_map(|&parent| children(parent)))
            .into_iter()
            .collect();
    // The small limit forces several merges.
    let budget = Budget::new(Limits { memory: 24 << 20, threads: 2, ..Limits::default() });
    let gathered = gather(&parents, 3, &budget, &|parents, sink| {
        parents.iter().flat_map(|&parent| children(parent)).for_each(|child| sink.push(child));
        Ok(())
    });
    assert_eq!(gathered.map(Charged::into_inner), Ok(expected));
}

#[test]
fn keep_intersects_and_subtracts() {
    for (which, expected) in
        [(KeptMembers::Common, vec![2, 5]), (KeptMembers::Others, vec![1, 3, 8, 9])]
    {
        let mut set = vec![1_u64, 2, 3, 5, 8, 9];
        keep(&mut set, &[0, 2, 4, 5, 7], which);
        assert_eq!(set, expected);
    }
}
