//! Of a history, only the limits that differ from those of the day go out.

use serde_json::json;

use super::DayScenario;
use super::model::{Day, Settings};
use crate::base::words::say;
use crate::engines::impala::pool_file::PoolFile;
use crate::labs::impala::export::of_pools;
use crate::labs::impala::pools::HasPools;
use crate::labs::impala::settings::OF_POOL;
use crate::scenario::Model;
use crate::scenario::exports::{Exports, Request};
use crate::scenario::provenance::{self, Provenance, Source, Spot};
use crate::scenario::settings::{InForce, Selection};

/// What the user has changed of a pool, for a scenario in which it has `place`. All that is known of a pool with a new name counts as changed.
pub fn changed_spots(day: &Day, pool: usize, place: usize) -> Vec<Spot> {
    let at = Selection { item: 0, pool: Some(pool) };
    let is_new = day.pools_with(Settings::AsRan).iter().all(|old| old.name != day.design.pools[pool].name);
    let as_ran = day.as_ran(at);
    let is_assumed = |one: &InForce| as_ran.contains(one) && day.assumes(one.setting);
    let is_changed = |one: &InForce| if is_new { !is_assumed(one) } else { !as_ran.contains(one) };
    let changed = day.settings(at).into_iter().filter(|one| OF_POOL.contains(&one.setting) && is_changed(one));
    changed.map(|one| Spot::of_pool(one.setting, place)).chain(is_new.then(|| Spot::name_of_pool(place))).collect()
}

/// `given` are pool files beside those that came with it.
pub fn all(scenario: &DayScenario, given: &[PoolFile]) -> Exports {
    let day = scenario.model();
    let pools = &day.design.pools;
    if day.history.is_none() {
        return of_pools(pools, Request { item: 0, provenance: scenario.provenance(), own_files: &[] })
            .without_empty_texts();
    }
    let mut changes = json!({});
    provenance::start(&mut changes);
    for pool in 0..pools.len() {
        provenance::record(&mut changes, Spot::name_of_pool(pool), Source::Read);
        for spot in changed_spots(day, pool, pool) {
            provenance::record(&mut changes, spot, Source::Changed);
        }
    }
    let own_files = &scenario.pool_files_and(given);
    let mut exports = of_pools(pools, Request { item: 0, provenance: Provenance::of(&changes), own_files });
    exports.notes.extend(day.moves().map(|(from, to)| say!("export-queries-moved", from = from, to = to)));
    let is_empty = exports.texts.is_empty() && exports.notes.is_empty();
    exports.notes.insert(0, if is_empty { say!("export-no-pool-changed") } else { say!("export-only-changes") });
    exports.without_empty_texts()
}
