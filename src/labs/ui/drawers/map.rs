//! The outcome map, and the menus that choose its sides.

use web_sys::Element;
use yew::prelude::*;

use super::PanelProps;
use crate::drawing::Point;
use crate::drawing::charts::map::{self, Grid, LegendEntry, Sides};
use crate::drawing::charts::{Cell, cells};
use crate::labs::LabScenario;
use crate::labs::advisor::{LabAdvisor, LabQuestion};
use crate::scenario::edit::Edit;
use crate::scenario::measure::Gauge;
use crate::scenario::settings::{Selection, Setting};
use crate::scenario::sweep::Variation;
use crate::widgets::advisor::use_advice;
use crate::widgets::browser::use_width;
use crate::widgets::controls::{MeasureMenu, Menu, MenuItem};
use crate::widgets::paint::paint;
use crate::widgets::text::{keyed, plain, said, t, typesetter};

const DELAY_MS: u32 = 150;
const LEAST_WIDTH: f64 = 200.0;

#[function_component]
pub fn MapPanel(PanelProps { shown }: &PanelProps) -> Html {
    let scenario = &shown.scenario;
    let at = shown.at;
    let gauge = shown.choices.chosen;
    let picked = use_state(|| None);
    let sides = Sides::of(&scenario.erased(), at, *picked, scenario.kind().map);
    let items = |chosen, with: fn(Sides, &'static Setting) -> Sides| {
        let picked = picked.setter();
        let pick = Callback::from(move |setting| picked.set(Some(with(sides, setting))));
        MenuItem::list(
            map::sliders(&scenario.erased(), at),
            Some(chosen),
            |setting| plain(&scenario.label(setting, at)),
            &pick,
        )
    };
    let across = items(sides.across, Sides::with_across);
    let up = items(sides.up, Sides::with_up);
    let key = format!("{} {}", sides.across.name, sides.up.name);
    let map = html!(<Map {key} scenario={scenario.clone()} {at} {gauge} {sides} edit={&shown.edit}/>);
    html! {
        <section class="map">
            <h2>{ t!("map-title") }</h2>
            <div class="row sides">
                <label>{ t!("map-across") }<Menu name="map-across" items={across}/></label>
                <label>{ t!("map-up") }<Menu name="map-up" items={up}/></label>
            </div>
            <MeasureMenu name="map-measure" choices={shown.choices.clone()} edit={&shown.edit}/>
            { keyed(map) }
        </section>
    }
}

#[derive(Properties, PartialEq)]
struct Props {
    scenario: LabScenario,
    at: Selection,
    gauge: Option<Gauge>,
    sides: Sides,
    edit: Callback<Edit>,
}

#[function_component]
fn Map(&Props { ref scenario, at, gauge, sides, ref edit }: &Props) -> Html {
    let node = use_node_ref();
    let width = use_width(&node).max(LEAST_WIDTH);
    let grid = use_memo(width, |width| Grid::new(sides, *width, &typesetter()));
    let [across, up] = [sides.across, sides.up].map(|setting| Variation::new(setting, at, gauge));
    let question = |row| LabQuestion::MapRow { across: across.clone(), up: up.clone(), row };
    let questions: Vec<_> = (0..grid.row_count()).map(question).collect();
    let advice = use_advice::<LabAdvisor>(scenario.clone(), questions.clone(), DELAY_MS);
    // The last whole map stays until the next one is whole.
    let rows = use_mut_ref(Vec::new);
    let answered = questions.iter().map(|question| advice.inquiry().about(scenario, question)?.samples());
    if let Some(answered) = answered.collect::<Option<Vec<_>>>() {
        rows.replace(answered);
    }
    let painted = use_memo((rows.borrow().clone(), gauge, width), |(rows, gauge, _)| {
        let cells = cells(&rows.concat(), *gauge);
        (paint(&grid.regions(&cells, &typesetter()), None), legend(&cells))
    });
    let (regions, legend) = (*painted).clone();
    let frame = paint(&grid.frame(&scenario.erased(), at, &typesetter()), Some(t!("map-description")));
    let onclick = {
        let node = node.clone();
        let edit = edit.clone();
        move |event: MouseEvent| {
            if let Some(values) = point_in(&node, &event).and_then(|point| grid.values_at(point)) {
                edit.emit(Edit::Set(values));
            }
        }
    };
    html! {
        <>
            { advice.alert.clone() }
            <div class="layers chart" ref={node} {onclick}>{ regions }{ frame }</div>
            { legend }
        </>
    }
}

fn point_in(node: &NodeRef, event: &MouseEvent) -> Option<Point> {
    let bounds = node.cast::<Element>()?.get_bounding_client_rect();
    Some(Point::new(f64::from(event.client_x()) - bounds.left(), f64::from(event.client_y()) - bounds.top()))
}

fn legend(cells: &[Cell]) -> Html {
    let entry = |LegendEntry { swatch, text }| html!(<li>{ paint(&swatch, None) }{ said(&text) }</li>);
    html! {
        <ul class="legend">
            { map::legend(cells, &typesetter()).into_iter().map(entry).collect::<Html>() }
            <li class="muted">{ t!("map-hint") }</li>
        </ul>
    }
}
