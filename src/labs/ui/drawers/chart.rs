//! A run's own chart, if its kind has one.

use yew::prelude::*;

use crate::labs::Outcome;
use crate::widgets::browser::use_width;
use crate::widgets::paint::paint;
use crate::widgets::text::{plain, typesetter};

const LEAST_WIDTH: f64 = 200.0;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub outcome: Outcome,
}

#[function_component]
pub fn ChartPanel(Props { outcome }: &Props) -> Html {
    let node = use_node_ref();
    let width = use_width(&node).max(LEAST_WIDTH);
    let chart = outcome.report().and_then(|report| report.run.chart(&typesetter(), width));
    html! {
        <section class="growth" ref={node} hidden={chart.is_none()}>
            if let Some(chart) = chart {
                <h2>{ plain(&chart.title) }</h2>
                <div class="layers chart">{ paint(&chart.scene, chart.description.as_ref().map(plain)) }</div>
            }
        </section>
    }
}
