//! The least move of one lever that works. Outcomes are not monotonic, so it walks outward and never assumes.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::dial::{Dial, Motion, Move};
use crate::base::tone::Tone;
use crate::base::verdict::Verdict;
use crate::labs::kind::{Failure, Way};
use crate::labs::{LabReport, LabScenario};
use crate::scenario::settings::Value;

/// In units of [`Report::effort`], for all the searches of one scenario together.
const EFFORT: usize = 30_000_000;
/// A walk that would cost more than this passes over some round values, and comes back for them where it has reason to.
const EFFORT_OF_WALK: usize = 60_000;
/// A walk passes over no more round values than this at a time, which is about two doublings.
const LONGEST_STRIDE: usize = 16;
/// Where the kind of failure keeps changing, a walk would otherwise try every notch.
const MOST_RUNS_FOR_GAPS: usize = 24;
/// What a value costs that cannot be run at all.
const EFFORT_OF_REFUSAL: usize = EFFORT / 1000;
/// The simulation would be glad to give the user's own objects nothing; a real executor would not.
const LEAST_UNMANAGED_SHARE: f64 = 0.1;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Goal {
    EndAll,
    /// End every failure in the pool that has the most, without making the rest worse.
    EndPool,
    /// End at least half of the failures.
    Halve,
    /// End the first failure in that pool, or the worst kind of problem.
    EndFirst,
}

pub struct Search {
    /// The first item that failed in the pool with the most failures. The search changes its settings and its pool's.
    pub item: usize,
    pool: usize,
    pub goal: Goal,
    verdict_before: Verdict,
    failures_before: Vec<Failure>,
    least_unmanaged_share: f64,
    effort_of_run: usize,
    pub effort_left: usize,
    pub runs: usize,
    /// Whether a value went untried for want of effort.
    pub was_cut_short: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Trial {
    Works,
    /// With the reason for the first failure. Where that changes, a narrow range that works may lie between.
    Fails(Option<&'static str>),
}

/// A notch of a dial, and how it fared.
#[derive(Clone, Copy)]
struct Tried {
    notch: i64,
    trial: Trial,
}

/// One dial of one scenario, turned one way.
struct Walk<'a> {
    scenario: &'a LabScenario,
    step: Move,
    dial: Dial,
    /// In the order that they are met.
    round_notches: Vec<i64>,
    runs_left_for_gaps: usize,
}

impl Walk<'_> {
    /// The round notch in the middle of those that lie strictly between two notches.
    fn round_between(&self, one: i64, other: i64) -> Option<i64> {
        let inside = one.min(other) + 1..one.max(other);
        let notches: Vec<_> = self.round_notches.iter().copied().filter(|notch| inside.contains(notch)).collect();
        notches.get(notches.len() / 2).copied()
    }
}

/// Any notch strictly between two, and a multiple of five if there is one near the middle.
fn notch_between(one: i64, other: i64) -> Option<i64> {
    let middle = i64::midpoint(one, other);
    [(middle + 2) / 5 * 5, middle].into_iter().find(|notch| (one.min(other) + 1..one.max(other)).contains(notch))
}

impl Search {
    pub fn new(report: &LabReport) -> Self {
        let failures = report.run.failures();
        let mut by_pool = BTreeMap::<usize, usize>::new();
        for failure in &failures {
            *by_pool.entry(failure.pool).or_default() += 1;
        }
        let first = failures.iter().min_by_key(|failure| Reverse(by_pool[&failure.pool]));
        Self {
            item: first.map_or(0, |failure| failure.item),
            pool: first.map_or(0, |failure| failure.pool),
            goal: Goal::EndAll,
            verdict_before: report.verdict(),
            failures_before: failures,
            least_unmanaged_share: report.run.unmanaged_share().min(LEAST_UNMANAGED_SHARE),
            effort_of_run: report.effort(),
            effort_left: EFFORT,
            runs: 0,
            was_cut_short: false,
        }
    }

    /// Those that mean something different for this scenario, the most ambitious first.
    pub fn goals(&self) -> Vec<Goal> {
        let fails_elsewhere = self.failures_before.iter().any(|failure| failure.pool != self.pool);
        let goals = [
            (Goal::EndAll, true),
            (Goal::EndPool, fails_elsewhere),
            (Goal::Halve, self.failures_before.len() > 2),
            (Goal::EndFirst, self.failures_before.len() != 1),
        ];
        goals.into_iter().filter_map(|(goal, applies)| applies.then_some(goal)).collect()
    }

    pub fn least_change(&mut self, scenario: &LabScenario, step: Move) -> Option<Value> {
        // If as much as anyone could want does not help, less is taken not to either.
        if let Some(most) = step.most_generous()
            && self.trial(scenario, step, most) != Trial::Works
        {
            return None;
        }
        let dial = match step.motion {
            Motion::Choose(choice) => return Some(choice),
            Motion::Turn(dial) => dial,
        };
        let start =
            Tried { notch: dial.start_notch(), trial: self.trial(scenario, step, dial.value_at(dial.start_notch())) };
        if start.trial == Trial::Works {
            return Some(dial.value_at(start.notch));
        }
        let ends = match step.lever.way {
            Way::Up => vec![dial.highest()],
            Way::Down => vec![dial.lowest()],
            _ => vec![dial.lowest(), dial.highest()],
        };
        let found = ends.into_iter().filter_map(|end| {
            let round_notches = dial.round_notches_to(end);
            self.walk(Walk { scenario, step, dial, round_notches, runs_left_for_gaps: MOST_RUNS_FOR_GAPS }, start)
        });
        let values = found.map(|notch| dial.value_at(notch));
        values.min_by(|left, right| dial.distance_to(*left).total_cmp(&dial.distance_to(*right)))
    }

    /// The first round notch that works, or failing that, one in a narrow range between two of them.
    fn walk(&mut self, mut walk: Walk, start: Tried) -> Option<i64> {
        let count = walk.round_notches.len();
        let stride =
            (count.saturating_mul(self.effort_of_run) / EFFORT_OF_WALK + 1).min(LONGEST_STRIDE).min(count / 4 + 1);
        let stops: Vec<_> = walk.round_notches.chunks(stride).filter_map(|passed| passed.last().copied()).collect();
        let mut last = start;
        for notch in stops {
            let next = self.try_notch(&walk, notch);
            if let Some(found) = self.between(&mut walk, last, next) {
                return Some(found);
            }
            last = next;
        }
        None
    }

    /// The notch nearest to `near` that works, looked for wherever the two ends differ.
    fn between(&mut self, walk: &mut Walk, near: Tried, far: Tried) -> Option<i64> {
        let round = walk.round_between(near.notch, far.notch);
        let middle = match far.trial {
            Trial::Works => round,
            _ if near.trial == far.trial || walk.runs_left_for_gaps == 0 => None,
            Trial::Fails(_) => {
                walk.runs_left_for_gaps -= 1;
                round.or_else(|| notch_between(near.notch, far.notch))
            }
        };
        let Some(middle) = middle else { return (far.trial == Trial::Works).then_some(far.notch) };
        let middle = self.try_notch(walk, middle);
        self.between(walk, near, middle).or_else(|| self.between(walk, middle, far))
    }

    fn try_notch(&mut self, walk: &Walk, notch: i64) -> Tried {
        Tried { notch, trial: self.trial(walk.scenario, walk.step, walk.dial.value_at(notch)) }
    }

    fn trial(&mut self, scenario: &LabScenario, step: Move, value: Value) -> Trial {
        if self.effort_left == 0 {
            self.was_cut_short = true;
            return Trial::Fails(None);
        }
        let report = step.applied(scenario, self.item, value).and_then(|changed| changed.trial().ok());
        self.runs += 1;
        self.effort_left =
            self.effort_left.saturating_sub(report.as_ref().map_or(EFFORT_OF_REFUSAL, LabReport::effort));
        match report {
            Some(report) if self.is_met_by(&report) => Trial::Works,
            Some(report) => Trial::Fails(report.run.failures().first().map(|failure| failure.reason)),
            None => Trial::Fails(None),
        }
    }

    pub fn is_met_by(&self, report: &LabReport) -> bool {
        let is_better = match self.goal {
            Goal::EndAll => !report.verdict().is_problem(),
            Goal::EndPool | Goal::Halve | Goal::EndFirst => self.is_strictly_better(report),
        };
        is_better && report.run.unmanaged_share() >= self.least_unmanaged_share
    }

    /// Trading one failure for another is no fix.
    fn is_strictly_better(&self, report: &LabReport) -> bool {
        let verdict = report.verdict();
        let before = self.failures_before.len();
        if before == 0 {
            return verdict < self.verdict_before && verdict.tone() != Tone::Fail;
        }
        let failures = report.run.failures();
        let is_enough = match self.goal {
            Goal::EndAll => failures.is_empty(),
            Goal::EndPool => failures.iter().all(|failure| failure.pool != self.pool),
            Goal::Halve => failures.len() <= before / 2,
            Goal::EndFirst => failures.iter().all(|failure| failure.item != self.item),
        };
        is_enough && failures.len() < before && verdict <= self.verdict_before
    }
}
