//! The brushed minutes of one pool, played in the lab's figure.

use std::rc::Rc;

use yew::prelude::*;

use super::Played;
use crate::drawing::Part;
use crate::drawing::cue::NumberedCue;
use crate::drawing::story::{Story, beats_through};
use crate::impala_day::Look;
use crate::impala_day::model::Settings;
use crate::impala_day::model::excerpt::Excerpt;
use crate::impala_day::story::Minutes;
use crate::labs::impala::figure::parts::LANE;
use crate::labs::viewpoint::{Opening, Viewpoint};
use crate::scenario::edit::Edit;
use crate::widgets::pace::use_paced;
use crate::widgets::player::{OnScreen, Player, use_own_cues};
use crate::widgets::shared::Shared;
use crate::widgets::text::{Icon, button, icon_button, t};

const PARTS: &[Part] = &[LANE];

#[derive(Properties, PartialEq)]
pub struct Props {
    pub(super) played: Played,
    /// The outer `None` until it has come.
    pub excerpt: Option<Option<Shared<Excerpt>>>,
    pub settings: Settings,
    pub pool: Option<usize>,
    pub clock_ms: Option<i64>,
    pub cue: NumberedCue,
    pub on_screen: OnScreen,
    pub edit: Callback<Edit>,
    pub look: Callback<Look>,
    pub open_lab: Callback<Opening>,
}

#[function_component]
pub fn Lane(Props { played, excerpt, settings, pool, clock_ms, cue, on_screen, edit, look, open_lab }: &Props) -> Html {
    let excerpt = use_paced(excerpt, f64::INFINITY);
    let minutes = use_memo(excerpt.clone().flatten(), |excerpt| Some(Rc::new(Minutes::new(excerpt.as_ref()?).ok()?)));
    let cue = use_own_cues(excerpt.clone(), *cue);
    let account = played.account();
    let axis = account.outlook.axis;
    let (pool, window) = account.outlook.focus(*settings, *pool, *clock_ms);
    let turn = |by_ms: i64| {
        let clock_ms = axis.window_at(window.start + by_ms).start;
        look.reform(move |_| Look::At { pool, clock_ms })
    };
    let minutes = (*minutes).clone().filter(|minutes| minutes.beat_count() > 0);
    let open = |minutes: Rc<Minutes>| {
        let (played, settings, edit, open_lab) = (played.clone(), *settings, edit.clone(), open_lab.clone());
        Callback::from(move |_| {
            let moment = Some(beats_through(minutes.inner_beat(None)) as f64);
            match minutes.for_lab(&played.scenario, settings) {
                Ok(scenario) => open_lab.emit(Opening {
                    scenario,
                    viewpoint: Viewpoint { at: minutes.at, moment, ..Viewpoint::default() },
                }),
                Err(error) => edit.emit(Edit::Complain(error)),
            }
        })
    };
    let is_own = *settings == Settings::AsRan && account.day.history.is_some();
    let is_reproduced = account.reproduces(*settings, pool);
    html! {
        <section class="day-lane">
            <div class="row heading">
                { icon_button("turn", t!("day-earlier"), Icon::PREVIOUS, turn(-axis.window_ms)) }
                { icon_button("turn", t!("day-later"), Icon::NEXT, turn(axis.window_ms)) }
                <h2>{ t!("day-minutes", pool = &account.day.pools_with(*settings)[pool].name, window = axis.told(&window)) }</h2>
                if is_reproduced {
                    <span class="muted">{ t!("day-minutes-note", own = is_own) }</span>
                }
            </div>
            if !is_reproduced {
                <p class="muted empty">{ t!("day-minutes-unplayed") }</p>
            } else if let Some(minutes) = minutes {
                <Player story={Ok(Shared(minutes.clone() as Rc<dyn Story>))} {cue} on_screen={on_screen.clone()}
                    can_poke=false draggable={Vec::new()} hides_spoilers=false parts={Some(PARTS)} shows_workings=true {edit}/>
                <div class="toolbar">{ button("quiet", t!("exhibit-open"), open(minutes)) }</div>
            } else if excerpt.is_some() {
                <p class="muted empty">{ t!("day-minutes-empty", own = is_own) }</p>
            }
        </section>
    }
}
