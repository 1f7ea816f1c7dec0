//! Hole names and strict move lists.

mod lists;
mod names;
mod published;

use std::sync::Arc;

use pegstudio_engine::notation::*;
use pegstudio_engine::rules::{Board, Pattern, Problem};
use pegstudio_engine::testing::move_lists::*;
