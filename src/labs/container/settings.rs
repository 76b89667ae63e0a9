//! The settings of a container.

use crate::base::units::{GIB, MIB};
use crate::engines::spark::conf;
use crate::engines::spark::container::ContainerRule;
use crate::engines::spark::container_use::{ContainerUse, Jvm};
use crate::labs::pyspark::settings::{BESIDE_HEAP, mebibytes_if_set};
pub use crate::labs::pyspark::settings::{OVERHEAD, PLATFORM, PYTHON_MEMORY};
pub use crate::labs::spark::settings::{DRIVER_MEMORY, EXECUTOR_MEMORY, OFF_HEAP, VERSION};
use crate::labs::spark::settings::{driver_memory, executor_memory, off_heap};
use crate::scenario::settings::Place::{Conf as InConf, Top};
use crate::scenario::settings::Value::{self, Choice, Flag};
use crate::scenario::settings::{Off, Setting, Table, Unit};

pub const TABLE: Table<ContainerUse> = &[
    (OVERHEAD, |model, _| only_of(Jvm::Executor, model, mebibytes_if_set(&model.conf, conf::EXECUTOR_OVERHEAD))),
    (DRIVER_OVERHEAD, |model, _| only_of(Jvm::Driver, model, mebibytes_if_set(&model.conf, conf::DRIVER_OVERHEAD))),
    (EXECUTOR_MEMORY, |model, _| only_of(Jvm::Executor, model, executor_memory(&model.conf))),
    (DRIVER_MEMORY, |model, _| only_of(Jvm::Driver, model, driver_memory(&model.conf))),
    (USE_BESIDE_HEAP, |model, _| Some(Value::bytes_if_set(model.beside_heap))),
    (LARGEST, |model, _| Some(Value::bytes_if_set(model.largest))),
    (PLATFORM, |model, _| Some(Choice(model.platform.name()))),
    (IS_PYTHON, |model, _| Some(Flag(model.is_python))),
    (ROUNDING, |model, _| (model.platform == ContainerRule::Yarn).then(|| Value::bytes_if_set(model.rounding))),
    (OFF_HEAP, |model, _| only_of(Jvm::Executor, model, off_heap(&model.conf))),
    (PYTHON_MEMORY, |model, _| {
        only_of(Jvm::Executor, model, mebibytes_if_set(&model.conf, conf::PYTHON_MEMORY)).filter(|_| model.is_python)
    }),
    (VERSION, |model, _| Some(Choice(model.conf.version.name()))),
];

pub const DRIVER_OVERHEAD: &Setting = &Setting::amount("driver_overhead", InConf(conf::DRIVER_OVERHEAD), BESIDE_HEAP);
pub const USE_BESIDE_HEAP: &Setting = &Setting::amount("beside_heap", Top("beside_heap"), BESIDE_HEAP);
pub const LARGEST: &Setting =
    &Setting::amount("largest_container", Top("largest"), Unit::Mebibytes.between(GIB, 512 * GIB).or(Off::NotSet))
        .known_as("yarn.scheduler.maximum-allocation-mb");
pub const ROUNDING: &Setting =
    &Setting::amount("rounding", Top("rounding"), Unit::Mebibytes.between(32 * MIB, 4 * GIB).or(Off::NotSet))
        .known_as("yarn.scheduler.minimum-allocation-mb");
pub const IS_PYTHON: &Setting = &Setting::menu("is_python", Top("python"), &[Flag(false), Flag(true)]);

pub fn memory_of(jvm: Jvm) -> &'static Setting {
    if jvm == Jvm::Driver { DRIVER_MEMORY } else { EXECUTOR_MEMORY }
}

pub fn overhead_of(jvm: Jvm) -> &'static Setting {
    if jvm == Jvm::Driver { DRIVER_OVERHEAD } else { OVERHEAD }
}

fn only_of(jvm: Jvm, model: &ContainerUse, value: Option<Value>) -> Option<Value> {
    value.filter(|_| model.jvm == jvm)
}
