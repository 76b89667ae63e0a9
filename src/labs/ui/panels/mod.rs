//! Under the player: fixes, the outcome map, and the settings to take away.

mod chart;
pub mod fixes;
mod map;
mod pools;

use web_sys::Element;
use yew::prelude::*;

use super::pools::PoolSettings;
use crate::base::limits::MOST_REPEATED;
use crate::base::words::{amount, say};
use crate::engines::impala::Admission;
use crate::engines::impala::room::Room;
use crate::labs::{LabScenario, Outcome};
use crate::scenario::edit::Edit;
use crate::scenario::settings::Selection;
use crate::widgets::browser::Watch;
use crate::widgets::controls::Choices;
use crate::widgets::pace::use_paced;
use crate::widgets::text::{rich, t};

const REDRAW_GAP_MS: f64 = 1000.0;

#[derive(Clone, Properties, PartialEq)]
pub struct Props {
    pub scenario: LabScenario,
    pub at: Selection,
    pub choices: Choices,
    pub pinned: Option<LabScenario>,
    pub outcome: Outcome,
    pub edit: Callback<Edit>,
}

/// The panels are made when they first come into view. Off screen they keep what they last showed, so that they
/// cost a drag nothing.
#[function_component]
pub fn Panels(props: &Props) -> Html {
    let node = use_node_ref();
    let is_seen = use_state_eq(|| false);
    let seeing = is_seen.setter();
    use_effect_with(node.clone(), move |node| {
        let watch = node
            .cast::<Element>()
            .and_then(|element| Watch::on_screen(&element, "0px", move |is_seen| seeing.set(is_seen)));
        move || drop(watch)
    });
    let last_seen = use_mut_ref(|| None);
    if *is_seen {
        *last_seen.borrow_mut() = Some(props.clone());
    }
    let latest = last_seen.borrow().clone();
    let contents = use_paced(&latest, REDRAW_GAP_MS).map(|shown| html!(<Contents {shown} is_seen={*is_seen}/>));
    html! {
        <div class="panels" id="panels" tabindex="0" role="region" aria-label={t!("panels-name")} ref={node}>
            { contents }
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct PanelProps {
    shown: Props,
    /// Nothing is asked of a worker until someone looks.
    is_seen: bool,
}

#[function_component]
fn Contents(PanelProps { shown, is_seen }: &PanelProps) -> Html {
    let model = shown.scenario.model();
    html! {
        <>
            if model.is_too_long_to_repeat() {
                <section>
                    <h2>{ t!("fix-title") }</h2>
                    <p>{ rich(&say!("fix-too-long", most = amount::grouped(MOST_REPEATED as i64))) }</p>
                </section>
            } else {
                <fixes::FixPanel shown={shown.clone()} {is_seen}/>
                <map::MapPanel shown={shown.clone()} {is_seen}/>
            }
            if let Some((scenario, run)) = shown.scenario.as_admission().zip(shown.outcome.report().and_then(|report| report.run.admission())) {
                <PoolSettings<Admission> {scenario} rooms={Room::of_each_pool(&run.admission, &run.trace)}
                    edit={&shown.edit}/>
            }
            <pools::PoolTable outcome={shown.outcome.clone()} pinned={shown.pinned.clone()}/>
            <chart::ChartPanel outcome={shown.outcome.clone()}/>
            { crate::widgets::exports::view(&shown.scenario.exports(shown.at.item, &[])) }
        </>
    }
}
