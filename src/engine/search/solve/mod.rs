//! Giving each method its turn.

pub mod army;
pub mod certify;
pub mod coach;
pub mod decide;
pub mod legs;
mod one_leg;
pub mod portfolio;
pub mod shortest;
pub mod survey;
