//! Places through which threads take their items and hand back their results.

use std::sync::{Mutex, MutexGuard, PoisonError};

/// A list of places that each hold a value or nothing, and that several threads may use at once.
///
/// Its methods depend only on `T`, so the many callers of `Budget::map` share few compiled copies.
/// They are never inlined, since each caller would then get a copy after all.
pub struct Slots<T>(Vec<Mutex<Option<T>>>);

impl<T> Slots<T> {
    /// A list with no places.
    pub fn new() -> Self {
        Self(Vec::new())
    }

    /// The number of places.
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Adds a place at the end.
    #[inline(never)]
    pub fn push(&mut self, value: Option<T>) {
        self.0.push(Mutex::new(value));
    }

    /// Fills the place at `index`.
    #[inline(never)]
    pub fn put(&self, index: usize, value: T) {
        *self.lock(index) = Some(value);
    }

    /// Empties the place at `index`, which must be full.
    #[inline(never)]
    pub fn take(&self, index: usize) -> T {
        self.lock(index).take().expect("the place is full")
    }

    /// The values in order. Every place must be full.
    #[inline(never)]
    pub fn into_values(self) -> Vec<T> {
        let mut values = Vec::with_capacity(self.len());
        for index in 0..self.len() {
            values.push(self.take(index));
        }
        values
    }

    fn lock(&self, index: usize) -> MutexGuard<'_, Option<T>> {
        self.0[index].lock().unwrap_or_else(PoisonError::into_inner)
    }
}
