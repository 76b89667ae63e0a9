//! Impala's pools as a table, in which every limit is edited in place. The lab and a day's page share it.

mod cluster;
pub mod entry;

use entry::{Entry, Note, revising};
use yew::prelude::*;

use crate::base::words::{amount, say};
use crate::engines::impala::room::Room;
use crate::labs::impala::pools::HasPools;
use crate::labs::impala::settings::*;
use crate::scenario::Scenario;
use crate::scenario::edit::Edit;
use crate::scenario::provenance::Origin;
use crate::scenario::settings::{Selection, Setting, Value};
use crate::widgets::text::{button, plain, rich, t};

pub const MOST_LISTED: usize = 100;

/// Each with the message of its short label.
const AMOUNTS: [(&Setting, &str); 6] = [
    (POOL_MEMORY, "pools-memory"),
    (MIN_LIMIT, "pools-min"),
    (MAX_LIMIT, "pools-max"),
    (MAX_RUNNING, "pools-running"),
    (MAX_QUEUED, "pools-queued"),
    (TIMEOUT, "pools-timeout"),
];

#[derive(Properties)]
pub struct Props<M: HasPools> {
    pub scenario: Scenario<M>,
    /// For each pool, once they are known.
    pub rooms: Vec<Option<Room>>,
    /// What stands beside each pool's limits.
    #[prop_or_default]
    pub results: Vec<Html>,
    /// They stand beside the heading.
    #[prop_or_default]
    pub tools: Html,
    pub edit: Callback<Edit>,
}

impl<M: HasPools> PartialEq for Props<M> {
    fn eq(&self, other: &Self) -> bool {
        self.scenario == other.scenario
            && self.rooms == other.rooms
            && self.results == other.results
            && self.tools == other.tools
            && self.edit == other.edit
    }
}

#[function_component]
pub fn PoolSettings<M: HasPools>(Props { scenario, rooms, results, tools, edit }: &Props<M>) -> Html {
    let names = scenario.pool_names();
    let removal = use_state(|| None::<Removal<M>>);
    let remove = Callback::from({
        let (scenario, removal, edit) = (scenario.clone(), removal.setter(), edit.clone());
        move |pool| {
            let after = scenario.without_pool(pool);
            removal.set(after.clone().ok().map(|after| Removal { pool, before: scenario.clone(), after }));
            edit.emit(Edit::revise(after));
        }
    });
    // A row is made anew when pools come or go, since it then stands for another.
    let row = |(pool, name): (usize, &String)| {
        html! {
            <li key={format!("{pool} of {}", names.len())} class="pool-row">
                <div class="limits">
                    <Limits<M> scenario={scenario.clone()} {pool} name={name.clone()} {edit}/>
                    if names.len() > 1 {
                        <button type="button" class="remove" aria-label={t!("pools-remove", pool = name)}
                            title={t!("pools-remove", pool = name)} onclick={remove.reform(move |_| pool)}>{ "×" }</button>
                    }
                    <p class="room">{ rooms.get(pool).map(|found| room(scenario, pool, *found)).unwrap_or_default() }</p>
                </div>
                { results.get(pool).cloned().unwrap_or_default() }
            </li>
        }
    };
    let add = edit.reform({
        let scenario = scenario.clone();
        move |_| Edit::revise(scenario.with_new_pool())
    });
    html! {
        <section class="pool-settings">
            <div class="row heading">
                <h2>{ t!("pools-title") }</h2>
                <span class="muted spacer">{ t!("pools-lead") }</span>
                { tools.clone() }
                { button("quiet", t!("pools-add"), add) }
            </div>
            <ul>{ names.iter().enumerate().take(MOST_LISTED).map(row).collect::<Html>() }</ul>
            <p class="row removal" role="status">
                { removal.as_ref().filter(|removal| removal.after == *scenario).map(|removal| removal.view(edit)) }
            </p>
            if names.len() > MOST_LISTED {
                <p class="notice">{ t!("pools-not-listed", count = MOST_LISTED) }</p>
            }
            <cluster::Cluster<M> scenario={scenario.clone()} {edit}/>
        </section>
    }
}

struct Removal<M> {
    pool: usize,
    before: Scenario<M>,
    after: Scenario<M>,
}

impl<M: HasPools> Removal<M> {
    fn view(&self, edit: &Callback<Edit>) -> Html {
        let before = self.before.clone();
        let heir = before.heir_of_pool(self.pool).map(|heir| heir.name.clone()).unwrap_or_default();
        let is_designed = before.model().arrivals_for_new_pool(self.pool).is_some();
        let told = t!("pools-removed", pool = &before.pool_names()[self.pool], designed = is_designed, heir = heir);
        html!(<>{ told }{ button("quiet", t!("fix-undo"), edit.reform(move |_| Edit::revise(Ok(before.clone())))) }</>)
    }
}

fn room<M: HasPools>(scenario: &Scenario<M>, pool: usize, room: Option<Room>) -> Html {
    rich(&match room {
        None => say!("pools-no-queries"),
        Some(_) if scenario.is_pool_memory_unknown(pool) => say!("pools-room-unknown"),
        Some(Room { charge, count: None }) => say!("pools-room-unlimited", charge = amount::impala(charge)),
        Some(Room { charge, count: Some(count) }) => say!("pools-room", charge = amount::impala(charge), count = count),
    })
}

#[derive(Properties)]
struct LimitsProps<M: HasPools> {
    scenario: Scenario<M>,
    pool: usize,
    name: String,
    edit: Callback<Edit>,
}

impl<M: HasPools> PartialEq for LimitsProps<M> {
    fn eq(&self, other: &Self) -> bool {
        self.scenario == other.scenario && self.pool == other.pool && self.name == other.name && self.edit == other.edit
    }
}

#[function_component]
fn Limits<M: HasPools>(&LimitsProps { ref scenario, pool, ref name, ref edit }: &LimitsProps<M>) -> Html {
    let at = Selection { item: 0, pool: Some(pool) };
    let as_ran = scenario.model().as_ran(at);
    let note = |setting: &Setting| {
        let was = as_ran.iter().find(|one| one.setting == setting).map(|one| one.value);
        let is_assumed = was.is_some() && scenario.model().assumes(setting);
        match was.filter(|was| Some(*was) != scenario.value(setting, at)) {
            Some(was) => Some(Note::Was(plain(&setting.value_phrase(was)))),
            None => (is_assumed || Origin::of(scenario, setting, at) == Some(Origin::Assumed)).then_some(Note::Assumed),
        }
    };
    let amounts =
        AMOUNTS.map(|(setting, label)| entry::of_setting(scenario, setting, at, t!(label), note(setting), edit));
    let toggle = edit.reform({
        let scenario = scenario.clone();
        let other = Value::Flag(scenario.value(CLAMP, at) != Some(Value::Flag(true)));
        move |_| Edit::revise(scenario.with_value(CLAMP, at, other))
    });
    let rename = revising(edit, {
        let scenario = scenario.clone();
        move |text| scenario.with_pool_named(pool, text)
    });
    html! {
        <>
            <Entry name={format!("pool_name-{pool}")} label={t!("pools-name")} value={name.clone()} take={rename}
                full_label={t!("pools-cell", label = say!("pools-name"), pool = name)}/>
            { amounts.into_iter().collect::<Html>() }
            if let Some(is_on) = scenario.value(CLAMP, at) {
                <label class="entry ticked">
                    <span class="label">{ t!("pools-clamp") }</span>
                    <input type="checkbox" name={format!("clamp-{pool}")} checked={is_on == Value::Flag(true)}
                        aria-label={t!("pools-cell", label = say!("pools-clamp"), pool = name)} title={CLAMP.key}
                        onchange={toggle}/>
                </label>
            }
        </>
    }
}
