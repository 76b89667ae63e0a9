//! Fixes as they are told: to the page, to programs and in the terminal.

use std::fmt;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use serde_json::{Value as Json, json};

use super::measure::{Shift, Trend};
use super::{Change, Scenario, summary};
use crate::base::verdict::Verdict;
use crate::base::words::{Phrase, in_english, in_terminal, say};
use crate::labs::fixes::finder::{Fix, Fixes, Proposed};

const MOST_SHIFTS: usize = 8;

/// The fixes as the page shows them.
#[derive(Debug, Serialize, Deserialize)]
pub struct Offers {
    pub heading: Phrase,
    /// The item whose settings they change.
    pub item: usize,
    pub fixes: Vec<Offer>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Offer {
    pub changes: Vec<OfferedChange>,
    /// The measures that it makes better, and those that it makes worse.
    pub gains: Option<Phrase>,
    pub losses: Option<Phrase>,
    /// The scenario's document, with the changes made.
    pub document: Json,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct OfferedChange {
    pub summary: Phrase,
    pub cost: Phrase,
}

impl Offer {
    /// `shifts` has every measure, before and after the changes.
    pub fn new(before: &Scenario, after: &Scenario, changes: &[Change], shifts: &[Shift]) -> Self {
        let offered = |change: &Change| OfferedChange { summary: change.for_engine(before), cost: cost_of(change) };
        let pools = after.pool_names();
        Self {
            changes: changes.iter().map(offered).collect(),
            gains: told(shifts, &pools, Trend::Better).map(|shifts| say!("fix-gains", shifts = shifts)),
            losses: told(shifts, &pools, Trend::Worse).map(|shifts| say!("fix-losses", shifts = shifts)),
            document: after.document().clone(),
        }
    }
}

pub fn cost_of(change: &Change) -> Phrase {
    // A limit that was not there before can only lower what is given.
    let is_lower = change.from.amount().is_none() || change.to.amount() < change.from.amount();
    let option = change.setting.written(change.to).unwrap_or_default();
    change.setting.cost().with("lower", is_lower).with("option", option)
}

/// For a run that has no problem. A case is not called fine because its stand-ins are.
pub fn nothing_to_fix(scenario: &Scenario, verdict: Verdict) -> Phrase {
    say!(
        "fix-heading",
        state = if scenario.provenance().is_case() { "stand_in" } else { "fine" },
        problem = verdict.phrase()
    )
}

#[derive(Serialize)]
struct FixesJson {
    verdict: &'static str,
    fixes: Vec<FixJson>,
    search_complete: bool,
    warnings: Vec<String>,
    conclusion: Option<Json>,
}

#[derive(Serialize)]
struct FixJson {
    setting: String,
    from: String,
    to: String,
    changes: Vec<Json>,
    verdict: &'static str,
    complete: bool,
    /// The changes in the keys that the reader's platform reads.
    told: Vec<String>,
    before: Json,
    after: Json,
    /// As text, since a long one would take over ten times the room as a value.
    scenario: Box<RawValue>,
}

impl Fixes {
    /// `{"fixes": [{"setting", "from", "to", "scenario", …}]}`, as `docs/formats.md` describes.
    pub fn to_json(&self) -> String {
        let fixes = self.fixes.iter().map(fix_json).collect();
        let output = FixesJson {
            verdict: self.problem.name(),
            fixes,
            search_complete: !self.was_cut_short,
            warnings: self.scenario.warnings().iter().map(in_english).collect(),
            conclusion: self.proposed.as_ref().map(|proposed| proposed.conclusion.to_json()),
        };
        serde_json::to_string(&output).expect("every key is a string")
    }

    pub(crate) fn offers(&self) -> Offers {
        let fixes = self.fixes.iter().map(|fix| fix.offer.clone()).collect();
        Offers { heading: self.heading(), item: self.item, fixes }
    }

    fn heading(&self) -> Phrase {
        if let Some(Proposed { conclusion, notes }) = &self.proposed {
            let heading = say!("fix-proposed", advice = conclusion.advice().name(), count = self.fixes.len());
            return notes
                .iter()
                .cloned()
                .fold(heading, |heading, note| say!("fix-with-note", heading = heading, note = note));
        }
        let state = match self.fixes.first() {
            _ if !self.problem.is_problem() => return nothing_to_fix(&self.scenario, self.problem),
            None if self.was_cut_short => "unknown",
            None => "none",
            Some(fix) if fix.verdict.is_problem() => "partial",
            Some(_) => "complete",
        };
        let heading = say!("fix-heading", state = state, problem = self.problem.phrase());
        if self.was_cut_short { say!("fix-cut-short", heading = heading, runs = self.runs) } else { heading }
    }
}

/// Where there are several pools, each is told by itself.
fn told(shifts: &[Shift], pools: &[String], trend: Trend) -> Option<Phrase> {
    let is_told = |shift: &&Shift| {
        let is_telling = shift.before.is_telling() || shift.after.is_telling();
        is_telling && shift.trend() == trend && shift.after.gauge.pool.is_some() == (pools.len() > 1)
    };
    summary::joined(shifts.iter().filter(is_told).take(MOST_SHIFTS).map(|shift| summary::told_shift(shift, pools)))
}

fn fix_json(fix: &Fix) -> FixJson {
    let changes: Vec<_> = fix.changes.iter().map(|change| change_json(change, fix)).collect();
    let joined =
        |key: &str| changes.iter().map(|change| change[key].as_str().unwrap_or("unset")).collect::<Vec<_>>().join(", ");
    let (before, after): (Vec<_>, Vec<_>) = fix.shifts.iter().map(|shift| (shift.before, shift.after)).unzip();
    let pools = fix.scenario.pool_names();
    FixJson {
        setting: joined("setting"),
        from: joined("from"),
        to: joined("to"),
        changes,
        verdict: fix.verdict.name(),
        complete: !fix.verdict.is_problem(),
        told: fix.offer.changes.iter().map(|change| in_english(&change.summary)).collect(),
        before: summary::to_json(&before, &pools),
        after: summary::to_json(&after, &pools),
        scenario: RawValue::from_string(fix.scenario.to_compact_json()).expect("a scenario is JSON"),
    }
}

fn change_json(change: &Change, fix: &Fix) -> Json {
    json!({
        "setting": change.setting.place.field(),
        "of": change.subject(&fix.scenario),
        "from": change.setting.written(change.from),
        "to": change.setting.written(change.to),
        "cost": in_english(&cost_of(change)),
    })
}

impl fmt::Display for Fixes {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for warning in self.scenario.warnings() {
            writeln!(out, "{}", in_terminal(&warning))?;
        }
        if let Some(proposed) = &self.proposed {
            writeln!(out, "{}", proposed.conclusion)?;
        }
        let offers = self.offers();
        out.write_str(&in_terminal(&offers.heading))?;
        for (offer, number) in offers.fixes.iter().zip(1..) {
            writeln!(out)?;
            for (place, change) in offer.changes.iter().enumerate() {
                let label = if place == 0 { format!("{number}.") } else { "+".into() };
                write!(out, "\n{label:>3} {}\n    {}", in_terminal(&change.summary), in_terminal(&change.cost))?;
            }
            for shifts in offer.gains.iter().chain(&offer.losses) {
                write!(out, "\n    {}", in_terminal(shifts))?;
            }
        }
        Ok(())
    }
}
