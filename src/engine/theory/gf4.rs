//! The field with four elements.

use std::fmt;
use std::iter::Sum;
use std::ops::{Add, Mul};

/// An element of GF(4), where 1 + 1 = 0 and p² = q = 1 + p.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Gf4 {
    /// 0.
    #[default]
    Zero,
    /// 1.
    One,
    /// A root of x² + x + 1.
    P,
    /// The other root.
    Q,
}

impl Gf4 {
    /// 0, 1, p and q. An element's index holds its coefficients of 1 and p as bits.
    pub const ALL: [Self; 4] = [Self::Zero, Self::One, Self::P, Self::Q];

    /// p to this power, which may be negative.
    pub fn power_of_p(exponent: isize) -> Self {
        Self::ALL[1 + exponent.rem_euclid(3) as usize]
    }

    fn logarithm(self) -> Option<isize> {
        (self != Self::Zero).then(|| self as isize - 1)
    }
}

impl Add for Gf4 {
    type Output = Self;
    #[expect(clippy::suspicious_arithmetic_impl, reason = "coefficients add modulo 2")]
    fn add(self, other: Self) -> Self {
        Self::ALL[self as usize ^ other as usize]
    }
}

impl Mul for Gf4 {
    type Output = Self;
    fn mul(self, other: Self) -> Self {
        let logarithms = self.logarithm().zip(other.logarithm());
        logarithms.map_or(Self::Zero, |(a, b)| Self::power_of_p(a.add(b)))
    }
}

impl Sum for Gf4 {
    fn sum<I: Iterator<Item = Self>>(terms: I) -> Self {
        terms.fold(Self::Zero, Add::add)
    }
}

impl fmt::Display for Gf4 {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["0", "1", "p", "q"][*self as usize])
    }
}
