//! The day in a sentence, how well its replay matches, and the choice of what is drawn.

use yew::prelude::*;

use super::Played;
use crate::base::words::say;
use crate::engines::impala::clock::{self, MINUTE};
use crate::impala_day::model::{Day, Settings};
use crate::impala_day::{DayScenario, Look};
use crate::scenario::edit::Edit;
use crate::widgets::conclusion;
use crate::widgets::controls::{Menu, MenuItem};
use crate::widgets::text::{plain, rich, t};

/// In minutes, the time zones that are not a whole number of hours from UTC.
const UNEVEN_SHIFTS: [i64; 8] = [-210, 210, 270, 330, 345, 390, 570, 630];

#[derive(Properties, PartialEq)]
pub struct Props {
    pub(super) played: Played,
    pub settings: Settings,
    pub edit: Callback<Edit>,
    pub look: Callback<Look>,
}

#[function_component]
pub fn Heading(Props { played, settings, edit, look }: &Props) -> Html {
    let (account, conclusion) = (played.account(), played.conclusion());
    let tab = |label: String, shown: Settings| {
        let onclick = look.reform(move |_| Look::With(shown));
        html!(<button type="button" aria-pressed={(*settings == shown).to_string()} {onclick}>{ label }</button>)
    };
    let moves = account.day.moves().filter(|_| *settings == Settings::Tried);
    let invitation = if account.day.has_assumed_pools() { say!("day-adopt-hint") } else { say!("intro-day") };
    html! {
        <div class="summary">
            <div>
                <h2>{ rich(&conclusion.headline) }</h2>
                <p role="status">{ rich(conclusion.prediction.as_ref().unwrap_or(&invitation)) }</p>
                if conclusion.prediction.is_some() && account.day.has_assumed_pools() {
                    <p>{ rich(&invitation) }</p>
                }
                { moves.map(|(from, to)| html!(<p>{ t!("day-counted-in", from = from, to = to) }</p>)).collect::<Html>() }
                { conclusion::statements(&conclusion) }
            </div>
            <div class="origin">
                if account.day.history.is_some() {
                    <div class="tabs">{ tab(t!("view-ran"), Settings::AsRan) }{ tab(t!("view-what_if"), Settings::Tried) }</div>
                }
                <span>{ plain(&account.origin()) }</span>
                if account.day.history.is_some() {
                    { clock_menu(&played.scenario, account.day, edit) }
                } else {
                    <a href="#/case">{ t!("day-bring") }</a>
                }
            </div>
        </div>
    }
}

fn clock_menu(scenario: &DayScenario, day: &Day, edit: &Callback<Edit>) -> Html {
    let mut shifts: Vec<_> = (-12..=14).map(|hours| 60 * hours).chain(UNEVEN_SHIFTS).collect();
    shifts.sort_unstable();
    // A coordinator's page has its own local time.
    let utc = !day.has_only_charges();
    let label = |&minutes: &i64| match format!(
        "{}{}",
        if minutes < 0 { '−' } else { '+' },
        clock::to_the_minute(minutes.abs() * MINUTE)
    ) {
        _ if minutes == 0 => t!("day-clock-own", utc = utc),
        shift => t!("day-clock-shifted", utc = utc, shift = shift),
    };
    let scenario = scenario.clone();
    let pick = edit.reform(move |minutes| Edit::revise(scenario.with_clock_shift(minutes)));
    let items = MenuItem::list(shifts, Some(day.clock_shift_ms / MINUTE), label, &pick);
    html!(<label>{ t!("day-clock") }{ " " }<Menu name="clock" {items}/></label>)
}
