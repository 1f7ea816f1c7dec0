//! How memory is charged to a budget.
//!
//! A table pays for itself: it holds a [`Reservation`], which gives the memory back when the table
//! is dropped. So no caller has to add up what the tables in its care hold. A table that grows is
//! a [`Charged`] collection, which can only grow by paying first.

use std::collections::VecDeque;
use std::hash::{Hash, Hasher};
use std::ops::Deref;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Budget, Stop};

/// Bytes that are taken from a budget until this is dropped.
#[derive(Debug)]
#[must_use = "the memory is given back as soon as the reservation is dropped"]
pub struct Reservation {
    free: Arc<AtomicUsize>,
    bytes: usize,
}

impl Budget {
    /// Takes `bytes` from the memory that is free, or fails if there is not so much.
    pub fn reserve(&self, bytes: usize) -> Result<Reservation, Stop> {
        let mut reservation = Reservation::empty(self);
        reservation.resize(bytes).map(|()| reservation)
    }
}

impl Reservation {
    /// A reservation of no bytes yet.
    pub fn empty(budget: &Budget) -> Self {
        Self { free: budget.free_memory().clone(), bytes: 0 }
    }

    /// Makes the reservation hold `bytes` in all. If they are not free, it stays as it was.
    pub fn resize(&mut self, bytes: usize) -> Result<(), Stop> {
        let left = |free: usize| (free + self.bytes).checked_sub(bytes);
        self.free.fetch_update(Relaxed, Relaxed, left).map_err(|_| Stop::Memory)?;
        self.bytes = bytes;
        Ok(())
    }

    /// Adds `bytes` to the reservation.
    pub fn grow(&mut self, bytes: usize) -> Result<(), Stop> {
        self.resize(self.bytes.saturating_add(bytes))
    }
}

impl Drop for Reservation {
    fn drop(&mut self) {
        self.free.fetch_add(self.bytes, Relaxed);
    }
}

/// A collection whose capacity is charged to a budget. It can be read like the collection itself.
#[derive(Debug)]
pub struct Charged<T> {
    items: T,
    /// The capacity that has been paid for.
    paid: usize,
    /// The bytes that each item owns outside the collection.
    owned: usize,
    reservation: Reservation,
}

impl<T: Growable> Charged<T> {
    /// An empty collection.
    pub fn new(budget: &Budget) -> Self {
        Self { items: T::default(), paid: 0, owned: 0, reservation: Reservation::empty(budget) }
    }

    /// Pays for a collection that has already been made.
    pub fn adopt(items: T, budget: &Budget) -> Result<Self, Stop> {
        let mut charged = Self { items, ..Self::new(budget) };
        charged.settle().map(|()| charged)
    }

    /// An empty collection whose items each own `bytes` more, as a list or a big number does.
    pub fn owning(bytes: usize, budget: &Budget) -> Self {
        Self { owned: bytes, ..Self::new(budget) }
    }

    /// The collection, once it has room for `more` items.
    #[inline(always)]
    pub fn with_room(&mut self, more: usize) -> Result<&mut T, Stop> {
        if self.items.len() + more > self.paid {
            self.grow(more)?;
        }
        Ok(&mut self.items)
    }

    /// Lets `change` shrink or reorder the collection, and then pays for what is left.
    pub fn edit<R>(&mut self, change: impl FnOnce(&mut T) -> R) -> Result<R, Stop> {
        let result = change(&mut self.items);
        self.settle().map(|()| result)
    }

    /// The collection itself, which is no longer charged.
    pub fn into_inner(self) -> T {
        self.items
    }

    #[cold]
    fn grow(&mut self, more: usize) -> Result<(), Stop> {
        let (needed, old) = (self.items.len() + more, self.items.capacity());
        if needed > old {
            // The old table and the new one are both held while the items move.
            let new = needed.max(2 * old);
            self.reservation.resize(T::bytes(old) + T::bytes(new) + new * self.owned)?;
            self.items.reserve(new - self.items.len());
        }
        self.settle()
    }

    fn settle(&mut self) -> Result<(), Stop> {
        let capacity = self.items.capacity();
        self.reservation.resize(T::bytes(capacity) + capacity * self.owned)?;
        self.paid = capacity;
        Ok(())
    }
}

impl<T> Charged<Vec<T>> {
    /// The items, to be changed in place.
    #[inline(always)]
    pub fn as_mut_slice(&mut self) -> &mut [T] {
        &mut self.items
    }
}

impl<T> Deref for Charged<T> {
    type Target = T;

    #[inline(always)]
    fn deref(&self) -> &T {
        &self.items
    }
}

impl<T: Hash> Hash for Charged<T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.items.hash(state);
    }
}

/// A collection of the standard library that [`Charged`] can hold.
pub trait Growable: Default {
    /// The memory that the collection takes when it has room for `capacity` items.
    fn bytes(capacity: usize) -> usize;
    fn len(&self) -> usize;
    fn capacity(&self) -> usize;
    fn reserve(&mut self, more: usize);
}

macro_rules! growable {
    ([$($generics:tt)*] $collection:ty, $bytes:expr, $reserve:ident) => {
        impl<$($generics)*> Growable for $collection {
            fn bytes(capacity: usize) -> usize {
                $bytes(capacity)
            }
            #[inline(always)]
            fn len(&self) -> usize {
                Self::len(self)
            }
            fn capacity(&self) -> usize {
                Self::capacity(self)
            }
            fn reserve(&mut self, more: usize) {
                Self::$reserve(self, more);
            }
        }
    };
}
growable!([T] Vec<T>, list_bytes::<T>, reserve_exact);
growable!([T] VecDeque<T>, list_bytes::<T>, reserve_exact);
growable!([K: Eq + Hash, V] FxHashMap<K, V>, hash_table_bytes::<(K, V)>, reserve);
growable!([K: Eq + Hash] FxHashSet<K>, hash_table_bytes::<K>, reserve);

fn list_bytes<T>(capacity: usize) -> usize {
    capacity.saturating_mul(size_of::<T>())
}

/// A hash table has a power of two of slots, keeps an eighth of them empty, and adds a byte to each.
fn hash_table_bytes<T>(capacity: usize) -> usize {
    (capacity * 8).div_ceil(7).next_power_of_two() * (size_of::<T>() + 1)
}
