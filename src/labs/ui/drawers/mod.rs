//! The drawers that work something out about a run: its fixes, its map, its pools and its exports.

mod chart;
mod fixes;
mod map;
mod pools;

use yew::prelude::*;

use super::pools::PoolSettings;
use super::tabs::Drawer;
use crate::base::limits::MOST_REPEATED;
use crate::base::words::{amount, say};
use crate::engines::impala::Admission;
use crate::engines::impala::room::Room;
use crate::labs::kind::View;
use crate::labs::{LabScenario, Outcome};
use crate::scenario::edit::Edit;
use crate::scenario::settings::Selection;
use crate::widgets::controls::Choices;
use crate::widgets::exports;
use crate::widgets::pace::use_paced;
use crate::widgets::text::rich;

/// They follow a drag slowly, so that they cost it little.
const REDRAW_GAP_MS: f64 = 400.0;

#[derive(Clone, Properties, PartialEq)]
pub struct Props {
    pub drawer: Drawer,
    pub scenario: LabScenario,
    pub at: Selection,
    pub view: &'static View,
    pub choices: Choices,
    pub pinned: Option<LabScenario>,
    pub outcome: Outcome,
    pub edit: Callback<Edit>,
}

#[function_component]
pub fn Panels(props: &Props) -> Html {
    let shown = Props { drawer: props.drawer, ..use_paced(props, REDRAW_GAP_MS) };
    html!(<Contents {shown}/>)
}

#[derive(Properties, PartialEq)]
pub struct PanelProps {
    shown: Props,
}

#[function_component]
fn Contents(PanelProps { shown }: &PanelProps) -> Html {
    let Props { drawer, scenario, outcome, .. } = shown;
    match drawer {
        Drawer::Fixes | Drawer::Map if scenario.model().is_too_long_to_repeat() => {
            html!(<p>{ rich(&say!("fix-too-long", most = amount::grouped(MOST_REPEATED as i64))) }</p>)
        }
        Drawer::Fixes => html!(<fixes::FixPanel shown={shown.clone()}/>),
        Drawer::Map => html!(<><map::MapPanel shown={shown.clone()}/><chart::ChartPanel outcome={outcome.clone()}/></>),
        Drawer::Pools => html! {
            <>
                if let Some((scenario, run)) = scenario.as_admission().zip(outcome.report().and_then(|report| report.run.admission())) {
                    <PoolSettings<Admission> {scenario} rooms={Room::of_each_pool(&run.admission, &run.trace)}
                        edit={&shown.edit}/>
                }
                <pools::PoolTable outcome={outcome.clone()} pinned={shown.pinned.clone()}/>
            </>
        },
        Drawer::Export => exports::view(&scenario.exports(shown.at.item, &[])),
        Drawer::Lessons | Drawer::Arithmetic | Drawer::Settings => Html::default(),
    }
}
