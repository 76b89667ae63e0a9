//! A row for each pool on one time axis. Each row is also a slider, which moves the brush.

use std::cmp::Reverse;

use yew::prelude::*;

use super::Played;
use crate::base::words::amount::{self, grouped};
use crate::impala_day::Look;
use crate::impala_day::account::Account;
use crate::impala_day::figure::{self, Heights, ROW_HEIGHT, Row};
use crate::impala_day::model::course::Bin;
use crate::impala_day::model::{Gap, Settings};
use crate::impala_day::outlook::Course;
use crate::widgets::browser::{use_width, value_of};
use crate::widgets::paint::paint;
use crate::widgets::text::{breakable, t, typesetter};

const MOST_ROWS: usize = 12;
/// A thinner brush could not be seen.
const LEAST_BRUSH_WIDTH: f64 = 5.0;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub(super) played: Played,
    pub settings: Settings,
    pub pool: Option<usize>,
    pub clock_ms: Option<i64>,
    pub look: Callback<Look>,
}

#[function_component]
pub fn Chart(&Props { ref played, settings, pool, clock_ms, ref look }: &Props) -> Html {
    let plot = use_node_ref();
    let width = use_width(&plot).max(100.0);
    let account @ Account { day, outlook } = played.account();
    let axis = outlook.axis;
    let (chosen, window) = outlook.focus(settings, pool, clock_ms);
    let recorded = outlook.recorded(settings);
    let queries_of = |pool: usize| shown(account, settings, pool).course.tally.queries;
    let mut pools: Vec<_> = (0..recorded.len()).filter(|pool| queries_of(*pool) > 0).collect();
    let left_out = pools.len().saturating_sub(MOST_ROWS);
    pools.sort_by_key(|&pool| Reverse((pool == chosen, recorded[pool].tally.failures(), queries_of(pool))));
    pools.truncate(MOST_ROWS);
    pools.sort_unstable();
    let brush_width = (axis.x(window.end, width) - axis.x(window.start, width)).max(LEAST_BRUSH_WIDTH);
    let brush_x = f64::midpoint(axis.x(window.start, width), axis.x(window.end, width)) - brush_width / 2.0;
    let row = |pool: usize| {
        let name = &day.pools_with(settings)[pool].name;
        let queries = queries_of(pool);
        let brush = move |place: i64| Look::At { pool, clock_ms: axis.start_ms + place * axis.window_ms };
        let move_to = look.reform(move |event: Event| brush(value_of(&event).parse().unwrap_or(0)));
        html! {
            <div key={pool} class={classes!("day-row", (pool == chosen).then_some("chosen"))}>
                <p class="name">
                    <button type="button" aria-pressed={(pool == chosen).to_string()}
                        onclick={look.reform({
                            let clock_ms = outlook.focus(settings, Some(pool), None).1.start;
                            move |_| Look::At { pool, clock_ms }
                        })}>{ breakable(name) }</button>
                    <span class="muted">{ t!("day-queries", count = queries, number = grouped(queries)) }</span>
                </p>
                <div class="plot">
                    <Plot played={played.clone()} {settings} {pool} {width}/>
                    <svg class="brush" viewBox={format!("0 0 {width} {ROW_HEIGHT}")} aria-hidden="true">
                        <rect x={brush_x.to_string()} y="1" width={brush_width.to_string()}
                            height={(ROW_HEIGHT - 2.0).to_string()} rx="2"/>
                    </svg>
                    <input type="range" name={format!("brush-{pool}")} aria-label={t!("day-brush", pool = name)}
                        min="0" max={(axis.length_ms() / axis.window_ms - 1).to_string()}
                        value={((window.start - axis.start_ms) / axis.window_ms).to_string()}
                        aria-valuetext={axis.told(&window)} oninput={move_to.reform(Event::from)}
                        onclick={move_to.reform(Event::from)}/>
                </div>
                { scale(played, settings, pool) }
            </div>
        }
    };
    let key = figure::key(&typesetter()).map(|(picture, label)| html!(<li>{ paint(&picture, None) }{ t!(label) }</li>));
    html! {
        <section class="day-chart">
            <div class="day-row heads">
                <div class="plot" ref={&plot}>{ paint(&figure::axis(&typesetter(), width, axis), None) }</div>
            </div>
            <div>{ pools.into_iter().map(row).collect::<Html>() }</div>
            <ul class="legend">
                { key.into_iter().collect::<Html>() }
                <li class="muted">{ t!("day-brush-hint") }</li>
                if left_out > 0 {
                    <li class="muted">{ t!("day-more-pools", count = left_out) }</li>
                }
            </ul>
        </section>
    }
}

/// What a pool's row draws.
struct Shown<'a> {
    course: &'a Course,
    limit: Option<i64>,
    is_replay: bool,
}

/// Where the replay has no say, a row keeps what was recorded.
fn shown(account: Account, settings: Settings, pool: usize) -> Shown {
    let Account { day, outlook } = account;
    let limit_of = |pool: usize| day.pools_with(Settings::AsRan)[pool].memory();
    match settings {
        Settings::AsRan => Shown { course: &outlook.recorded(settings)[pool], limit: limit_of(pool), is_replay: false },
        Settings::Tried if account.reproduces(settings, pool) => Shown {
            course: &outlook.played[pool],
            limit: day.design.pools[pool].memory(),
            is_replay: day.history.is_some(),
        },
        Settings::Tried => {
            let limit = day.senders_to(pool).map(limit_of).reduce(|sum, limit| Some(sum?.saturating_add(limit?)));
            Shown { course: &outlook.recorded(settings)[pool], limit: limit.flatten(), is_replay: false }
        }
    }
}

fn scale(played: &Played, settings: Settings, pool: usize) -> Html {
    let account = played.account();
    let Shown { course: Course { bins, .. }, limit, is_replay } = shown(account, settings, pool);
    let most = |amount: fn(&Bin) -> i64| bins.iter().map(amount).max().unwrap_or(0);
    html! {
        <p class="scale">
            if let Some(limit) = limit {
                <strong>{ t!("day-limit", memory = amount::exactly_in_impala(limit)) }</strong>
            } else if account.day.lacks(Gap::NoPoolMemory) {
                <strong>{ t!("day-unknown-limit", memory = amount::impala(most(|bin| bin.memory))) }</strong>
            } else {
                <strong>{ t!("day-no-limit", memory = amount::impala(most(|bin| bin.memory))) }</strong>
            }
            if settings == Settings::Tried && account.day.history.is_some() && !is_replay {
                <span>{ t!("day-as-recorded-only") }</span>
            } else if most(|bin| bin.queued) > 0 {
                <span>{ t!("day-longest-queue", count = most(|bin| bin.queued)) }</span>
            }
        </p>
    }
}

#[derive(Properties, PartialEq)]
struct PlotProps {
    played: Played,
    settings: Settings,
    pool: usize,
    width: f64,
}

/// It is a component of its own so that moving the brush does not draw it again.
#[function_component]
fn Plot(&PlotProps { ref played, settings, pool, width }: &PlotProps) -> Html {
    let account = played.account();
    let Account { day, outlook } = account;
    let Shown { course, limit, is_replay } = shown(account, settings, pool);
    // The two views of a pool share their scale, so that they can be compared.
    let other_settings = if settings == Settings::AsRan { Settings::Tried } else { Settings::AsRan };
    let name = &day.pools_with(settings)[pool].name;
    let namesake = day.pools_with(other_settings).iter().position(|other| other.name == *name);
    let other = namesake.map(|pool| shown(account, other_settings, pool));
    let bins = course.bins.iter().chain(other.iter().flat_map(|other| &other.course.bins));
    let heights = Heights::over(bins, limit.into_iter().chain(other.as_ref().and_then(|other| other.limit)));
    let row = Row { axis: outlook.axis, bins: &course.bins, limit, heights, is_predicted: is_replay };
    paint(&row.scene(&typesetter(), width), None)
}
