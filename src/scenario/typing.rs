//! Why a control cannot take a value, in the control's own terms. A file's errors name fields; these name limits.

use super::settings::{Range, Selection, Setting, Unit, Value, typed};
use super::{Readable, Scenario};
use crate::base::error::Error;
use crate::base::units::MIB;
use crate::base::words::say;

impl<M: Readable> Scenario<M> {
    /// Puts in a value from a control, and says in the control's terms if that cannot be run. An engine's refusal to
    /// start is not an error here, since the page shows it.
    pub fn with_entered(&self, setting: &Setting, at: Selection, value: Value) -> Result<Self, Error> {
        self.with_value(setting, at, value).map_err(|fault| self.refusal_of(setting, at, value, fault))
    }

    /// `fault` is what reading or running the scenario with that value gave.
    pub fn refusal_of(&self, setting: &Setting, at: Selection, value: Value, fault: Error) -> Error {
        let probe = Probe { scenario: self, setting, at };
        let reason = match probe.bound(value, &fault) {
            Ok(Some(bound)) => say!(
                "typed-out-of-range",
                typed = setting.value_phrase(value),
                low = value.amount() < bound.amount(),
                bound = setting.value_phrase(bound)
            ),
            Ok(None) => fault.phrase().clone(),
            Err(limit) => limit.phrase().clone(),
        };
        Error::new("invalid_value", say!("typed-refused", label = self.label(setting, at), reason = reason))
    }
}

struct Probe<'a, M> {
    scenario: &'a Scenario<M>,
    setting: &'a Setting,
    at: Selection,
}

impl<M: Readable> Probe<'_, M> {
    /// The last value that can be run, on the way from the present one to one that cannot. The limits depend on the
    /// rest of the scenario, so they are found by trying. An error is a limit of the simulator that comes sooner.
    fn bound(&self, refused: Value, fault: &Error) -> Result<Option<Value>, Error> {
        let (Some(range), Some(wanted)) = (self.setting.range(), refused.amount()) else { return Ok(None) };
        let changed = |value| self.scenario.with_value(self.setting, self.at, value);
        let is_readable = changed(refused).is_ok();
        // A run that meets a limit of the simulator may take a second to do so, and it names that limit itself.
        if is_readable && fault.code() == "too_large" {
            return Ok(None);
        }
        let works = |value| match changed(value) {
            Ok(scenario) => {
                !is_readable || scenario.model().check().err().is_none_or(|fault| fault.engine_line().is_some())
            }
            Err(_) => false,
        };
        let present = self.scenario.value(self.setting, self.at).and_then(Value::amount).unwrap_or(range.least);
        let bound = bisect(range, present, wanted, works);
        match changed(bound)?.model().check() {
            Err(limit) if limit.code() == "too_large" => Err(limit),
            _ => Ok(Some(bound).filter(|bound| !typed::shown(*bound, range).is_empty())),
        }
    }
}

fn bisect(range: Range, good: f64, bad: f64, works: impl Fn(Value) -> bool) -> Value {
    let amount_of = |steps: i64| match range.unit {
        Unit::Fraction | Unit::Percent | Unit::Decimal => steps as f64 / 1000.0,
        Unit::Mebibytes => steps as f64 * MIB as f64,
        Unit::Bytes | Unit::RoundBytes | Unit::Count | Unit::Millis => steps as f64,
    };
    let mut good = (good / amount_of(1)).round() as i64;
    let mut bad = (bad / amount_of(1)).round() as i64;
    while good.abs_diff(bad) > 1 {
        let middle = i64::midpoint(good, bad);
        if works(range.value_of(amount_of(middle))) {
            good = middle;
        } else {
            bad = middle;
        }
    }
    range.value_of(amount_of(good))
}
