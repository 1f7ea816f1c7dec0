mod printed;
mod reprinted;

use std::sync::Arc;

use pegstudio_engine::testing::move_lists::*;

use super::*;
use crate::notation::*;
use crate::rules::{Board, Pattern, Position, Problem};
