//! Impala's messages, from 2.x to 4.x.

mod admission;
mod running;

use super::Recogniser;

pub const TABLES: &[&[Recogniser]] = &[admission::TABLE, running::TABLE];
