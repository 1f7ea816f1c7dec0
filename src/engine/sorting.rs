//! A stable sort for lists whose sorting is not worth a copy of the algorithm.
//!
//! The standard library compiles its sort anew for every type and every closure, and each copy is
//! large. Here one copy sorts the places of the items, for all callers.

use std::cmp::Ordering;

/// Sorts that keep equal items in their order.
pub trait Arrange<T> {
    /// Sorts the items by `compare`.
    fn arrange_by(&mut self, compare: impl Fn(&T, &T) -> Ordering);

    /// Sorts the items by a `key`, which is worked out once for each.
    fn arrange_by_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K);

    /// Sorts the items in their own order.
    fn arrange(&mut self)
    where
        T: Ord,
    {
        self.arrange_by(T::cmp);
    }
}

impl<T> Arrange<T> for [T] {
    fn arrange_by(&mut self, compare: impl Fn(&T, &T) -> Ordering) {
        for (place, other) in swaps(self.len(), &|a, b| compare(&self[a], &self[b])) {
            self.swap(place, other);
        }
    }

    fn arrange_by_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K) {
        let keys: Vec<K> = self.iter().map(key).collect();
        for (place, other) in swaps(self.len(), &|a, b| keys[a].cmp(&keys[b])) {
            self.swap(place, other);
        }
    }
}

/// The swaps that sort `count` items, which `compare` knows by their first places.
fn swaps(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<(usize, usize)> {
    let mut sources: Vec<usize> = (0..count).collect();
    sources.sort_by(|&a, &b| compare(a, b));
    // The item that belongs at a place comes from `sources[place]`. Each cycle of that is one run of swaps.
    let mut swaps = Vec::new();
    for first in 0..count {
        let mut place = first;
        loop {
            let source = std::mem::replace(&mut sources[place], place);
            if source == first || source == place {
                break;
            }
            swaps.push((place, source));
            place = source;
        }
    }
    swaps
}
