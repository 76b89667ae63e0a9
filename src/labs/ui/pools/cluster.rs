//! The hosts, and the pools' limits against what those can admit.

use yew::prelude::*;

use super::entry::{self, Entry, Note, revising};
use crate::base::words::say;
use crate::engines::impala::UNKNOWN_HOST_MEMORY;
use crate::labs::impala::figure::commitment::commitment;
use crate::labs::impala::pools::HasPools;
use crate::labs::impala::settings::{HOST_MEMORY, HOSTS, SLOTS};
use crate::scenario::Scenario;
use crate::scenario::edit::Edit;
use crate::scenario::provenance::Origin;
use crate::scenario::settings::{Selection, Setting, Unit, Value, typed};
use crate::widgets::browser::use_width;
use crate::widgets::paint::paint;
use crate::widgets::text::{plain, rich, t, typesetter};

#[derive(Properties)]
pub struct Props<M: HasPools> {
    pub scenario: Scenario<M>,
    pub edit: Callback<Edit>,
}

impl<M: HasPools> PartialEq for Props<M> {
    fn eq(&self, other: &Self) -> bool {
        self.scenario == other.scenario && self.edit == other.edit
    }
}

#[function_component]
pub fn Cluster<M: HasPools>(Props { scenario, edit }: &Props<M>) -> Html {
    let bar = use_node_ref();
    let width = use_width(&bar).max(100.0);
    let design = scenario.model().design();
    let at = Selection::default();
    let field = |setting: &'static Setting, label: String| {
        let is_assumed =
            Origin::of(scenario, setting, at) == Some(Origin::Assumed) || scenario.model().assumes(setting);
        entry::of_setting(scenario, setting, at, label, is_assumed.then_some(Note::Assumed), edit)
    };
    html! {
        <div class="cluster">
            <div class="entries">
                { field(HOSTS, plain(&HOSTS.label(""))) }
                { host_memory(scenario, design.cluster.host_memory, edit) }
                { field(SLOTS, plain(&SLOTS.label(""))) }
            </div>
            <div class="commitment" ref={&bar}>
                { paint(&commitment(&typesetter(), width, &design.pools, scenario.cluster_memory()), None) }
                <p>{ scenario.commitment().iter().map(|line| html!(<>{ rich(line) }{ " " }</>)).collect::<Html>() }</p>
            </div>
            <details>
                <summary>{ t!("pools-host-help") }</summary>
                <p>{ rich(&say!("pools-host-help-where")) }</p>
                <p>{ rich(&say!("pools-host-help-rule")) }</p>
            </details>
            <p class="muted key">{ rich(&say!("pools-key")) }</p>
        </div>
    }
}

/// While it is not known the field is empty, and emptying it makes it unknown again.
fn host_memory<M: HasPools>(scenario: &Scenario<M>, bytes: i64, edit: &Callback<Edit>) -> Html {
    let range = Unit::RoundBytes.between(0, 1);
    let is_unknown = bytes == UNKNOWN_HOST_MEMORY;
    let note =
        (Origin::of(scenario, HOST_MEMORY, Selection::default()) == Some(Origin::Assumed)).then_some(Note::Assumed);
    let scenario = scenario.clone();
    let take = revising(edit, move |text| {
        let value = if text.trim().is_empty() {
            Value::Bytes(UNKNOWN_HOST_MEMORY)
        } else {
            typed::read_with_unit(text, range)?
        };
        scenario.with_entered(HOST_MEMORY, Selection::default(), value)
    });
    html! {
        <div class={classes!(is_unknown.then_some("wanted"))}>
            <Entry name="host_memory-entry" label={t!("pools-host-memory")} full_label={t!("pools-host-memory")}
                value={if is_unknown { String::new() } else { typed::shown(Value::Bytes(bytes), range) }}
                placeholder={t!("pools-enter-yours")} {note} {take}/>
        </div>
    }
}
