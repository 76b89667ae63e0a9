//! A slider's track, and under it what would happen at every other value. The slider lies over both, so a click
//! on the strip jumps there.

use std::rc::Rc;

use yew::prelude::*;

use crate::base::tone::Tone;
use crate::drawing::charts::strip::{self, Band, Column, FULL_HEIGHT, Name};
use crate::drawing::charts::{Region, cells};
use crate::drawing::{Fill, svg};
use crate::scenario::measure::Gauge;
use crate::scenario::sweep::Sample;
use crate::widgets::text::typesetter;

const TRACK_Y: &str = "12";
/// The bands stand on this line.
const FLOOR: f64 = 38.0;
const NAME_BASELINE: &str = "50";

#[derive(Properties, PartialEq)]
pub struct Props {
    pub outcomes: Option<Rc<[Sample]>>,
    pub gauge: Option<Gauge>,
    /// Of the thumb, among so many stops.
    pub place: usize,
    /// Of the value that it really ran with.
    pub as_ran: Option<usize>,
    /// Of the value before the last drag.
    pub ghost: Option<usize>,
    pub count: usize,
}

fn percent(share: f64) -> String {
    svg::numbers(&[share * 100.0]) + "%"
}

fn length(pixels: f64) -> String {
    svg::numbers(&[pixels])
}

#[function_component]
pub fn Strip(Props { outcomes, gauge, place, as_ran, ghost, count }: &Props) -> Html {
    let outcomes = outcomes.clone().filter(|outcomes| outcomes.len() == *count);
    let laid_out = use_memo((outcomes.clone(), *gauge), |(outcomes, gauge)| {
        let cells = cells(outcomes.as_deref().unwrap_or_default(), *gauge);
        let bands = strip::bands(&cells);
        let partings = bands.windows(2).filter_map(|pair| parting(&pair[0], &pair[1]));
        let picture = bands.iter().map(band).chain(partings).collect::<Html>();
        (cells, bands, picture)
    });
    let (cells, bands, picture) = &*laid_out;
    let names = use_memo((outcomes, *gauge, strip::band_of(bands, *place)), |(_, _, thumb_band)| {
        strip::names(bands, cells, *thumb_band, &typesetter()).into_iter().map(name).collect::<Html>()
    });
    let at = percent(*place as f64 / (*count - 1) as f64);
    html! {
        <svg class="strip" aria-hidden="true">
            <line class="track" x1="0" x2="100%" y1={TRACK_Y} y2={TRACK_Y}/>
            <line class="track-passed" x1="0" x2={at.clone()} y1={TRACK_Y} y2={TRACK_Y}/>
            if let Some(was) = as_ran {
                <circle class="muted" cx={percent(*was as f64 / (*count - 1) as f64)} cy={TRACK_Y} r="5"/>
            }
            if let Some(was) = ghost {
                <circle class="card ghost" cx={percent(*was as f64 / (*count - 1) as f64)} cy={TRACK_Y} r="8"/>
            }
            <g>{ picture.clone() }</g>
            <g>{ (*names).clone() }</g>
            if !bands.is_empty() {
                <line class="stroke-ink" x1={at.clone()} x2={at} y1={TRACK_Y} y2={length(FLOOR + 1.0)}/>
            }
        </svg>
    }
}

fn band(band: &Band) -> Html {
    let layer = |class: Classes| {
        let column = |&Column { span, height }: &Column| {
            let y = length(FLOOR - height);
            html!(<rect x={percent(span.left)} width={percent(span.width())} {y} height={length(height)}/>)
        };
        html!(<g {class} shape-rendering="crispEdges">{ band.columns.iter().map(column).collect::<Html>() }</g>)
    };
    let verdict = if let Region::Verdict(verdict) = band.region { Some(verdict.name()) } else { None };
    html! {
        <g data-outcome={verdict}>
            { layer(classes!("band", band.region.tone().map_or("idle", Tone::name))) }
            if let Some(pattern) = band.region.pattern() {
                { layer(classes!(pattern.name())) }
            }
        </g>
    }
}

/// Between two bands of one colour.
fn parting(left: &Band, right: &Band) -> Option<Html> {
    let x = percent(right.span.left);
    let is_alike = left.region.tone() == right.region.tone();
    let top = length(FLOOR - FULL_HEIGHT);
    is_alike.then(|| html!(<line class="parting" x1={x.clone()} x2={x} y1={top} y2={length(FLOOR)}/>))
}

fn name(Name { region, text, span }: Name) -> Html {
    let class = classes!("small", region.tone().map_or(Fill::Muted, Fill::Legible).class());
    html!(<text {class} x={percent(span.middle())} y={NAME_BASELINE} text-anchor="middle">{ text }</text>)
}
