//! Choosing what the strips and the map measure.

use yew::prelude::*;

use super::{Menu, MenuItem};
use crate::scenario::edit::Edit;
use crate::scenario::measure::{Gauge, Measure};
use crate::scenario::summary;
use crate::widgets::text::{plain, t};

/// With more pools than this, the others can be measured only through a link.
const MOST_POOLS: usize = 30;

#[derive(Clone, PartialEq)]
pub struct Choices {
    pub measures: &'static [&'static Measure],
    pub pools: Vec<String>,
    /// A view that has a measure of its own is not about the verdict.
    pub has_verdict: bool,
    pub chosen: Option<Gauge>,
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub name: &'static str,
    pub choices: Choices,
    pub edit: Callback<Edit>,
}

#[function_component]
pub fn MeasureMenu(Props { name, choices, edit }: &Props) -> Html {
    let pools = if choices.pools.len() > 1 { choices.pools.len().min(MOST_POOLS) } else { 0 };
    let scopes = [None].into_iter().chain((0..pools).map(Some));
    let gauges = scopes.flat_map(|pool| choices.measures.iter().map(move |&measure| Some(Gauge { measure, pool })));
    let label = |gauge: &Option<Gauge>| match gauge {
        Some(gauge) => plain(&summary::label(*gauge, &choices.pools)),
        None => t!("measure-worst"),
    };
    let listed = choices.has_verdict.then_some(None).into_iter().chain(gauges);
    let items = MenuItem::list(listed, Some(choices.chosen), label, &edit.reform(Edit::Measure));
    html!(<label class="labelled">{ t!("measure-choose") }<Menu name={*name} {items}/></label>)
}
