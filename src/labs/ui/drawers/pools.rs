//! The measures of each pool, where there are several.

use yew::prelude::*;

use crate::labs::ui::pin::{amount, use_pinned_measures};
use crate::labs::{LabScenario, Outcome};
use crate::scenario::measure::Measured;
use crate::scenario::summary;
use crate::widgets::text::{plain, t};

const MOST_ROWS: usize = 100;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub outcome: Outcome,
    pub pinned: Option<LabScenario>,
}

#[function_component]
pub fn PoolTable(Props { outcome, pinned }: &Props) -> Html {
    let before = use_pinned_measures(pinned);
    let Some(report) = outcome.report() else { return Html::default() };
    let pools = report.scenario.pool_names();
    if pools.len() < 2 {
        return Html::default();
    }
    // A pool is known by its place, which means nothing if the pinned scenario has other pools.
    let is_comparable = pinned.as_ref().is_some_and(|pinned| pinned.pool_names() == pools);
    let before: Vec<_> = before.iter().copied().filter(|was| is_comparable || was.gauge.pool.is_none()).collect();
    let mut measures = report.run.measures();
    measures.retain(Measured::is_telling);
    let row = |name: String, pool| {
        let cells = summary::of_pool(&measures, pool).into_iter().map(|now| html!(<td>{ amount(now, &before) }</td>));
        html!(<tr><th scope="row">{ name }</th>{ cells.collect::<Html>() }</tr>)
    };
    let heading = |now: Measured| html!(<th scope="col">{ plain(&now.measure().label()) }</th>);
    let headings = summary::of_pool(&measures, None).into_iter().map(heading);
    let rows = pools.into_iter().enumerate().take(MOST_ROWS).map(|(index, name)| row(name, Some(index)));
    html! {
        <section class="pools">
            <h2>{ t!("measure-title") }</h2>
            <div class="scrolling" tabindex="0" role="group" aria-label={t!("measure-title")}>
                <table class="things">
                    <thead><tr><th scope="col">{ t!("measure-pool") }</th>{ headings.collect::<Html>() }</tr></thead>
                    <tbody>{ rows.collect::<Html>() }{ row(t!("measure-all-pools"), None) }</tbody>
                </table>
            </div>
            <p class="muted">{ t!("measure-waits-note") }</p>
        </section>
    }
}
