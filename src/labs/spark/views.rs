//! The views of an executor, and the controls that each puts first.

use super::measures::{EVICTED, RECOMPUTED, SPILLED};
use super::settings::*;
use crate::labs::kind::{Controls, View};

pub const HOME: View = View::home(
    Controls::ByManager {
        unified: &[STORAGE_FRACTION, FRACTION, WORKING_SET],
        of_static: &[LEGACY_STORAGE, LEGACY_SHUFFLE, WORKING_SET],
    },
    &[EVICTED, SPILLED, RECOMPUTED],
);

/// A strip tells of one manager, and here there are two.
pub const BOTH_MANAGERS: View = View {
    name: "managers",
    controls: Controls::These(&[LEGACY_STORAGE, LEGACY_SHUFFLE, WORKING_SET, HEAP]),
    has_strips: false,
    ..HOME
};
