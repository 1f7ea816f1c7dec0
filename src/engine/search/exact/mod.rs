//! Searches and arguments that prove.

pub mod bfs;
pub mod cases;
pub mod closed_sets;
pub mod forward;
pub mod forward_chains;
pub mod grouped;
mod growth;
pub mod jump_counts;
mod move_layers;
pub mod move_lists;
pub mod move_search;
pub mod pagodas;
pub mod stepper;
pub mod walk;
