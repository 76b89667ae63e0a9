//! Beside each pool's limits, its day as it ran and with those limits.

use yew::prelude::*;

use crate::impala_day::account::Account;
use crate::impala_day::advisor::DayAnswers;
use crate::impala_day::harms::Harm;
use crate::impala_day::model::Settings;
use crate::labs::ui::pools::MOST_LISTED;
use crate::widgets::text::t;

pub fn of_each_pool(known: &DayAnswers) -> Vec<Html> {
    let Some(day) = known.scenario.model_as() else { return Vec::new() };
    let account = Account { day, outlook: &known.outlook };
    let harms = account.harms();
    let of_pool = |pool| {
        let results = harms.iter().map(|harm| result(known, harm, pool, account.predicts(pool)));
        html!(<dl class="results">{ results.collect::<Html>() }</dl>)
    };
    (0..known.outlook.played.len().min(MOST_LISTED)).map(of_pool).collect()
}

fn result(known: &DayAnswers, harm: &Harm, pool: usize, is_predicted: bool) -> Html {
    let [before, after] =
        [known.outlook.recorded(Settings::Tried), &known.outlook.played].map(|courses| (harm.of)(&courses[pool].tally));
    let others = || known.tallies.iter().map(|(_, tallies)| (harm.of)(&tallies[pool]));
    let (least, most) = (others().fold(after, i64::min), others().fold(after, i64::max));
    let tone = |amount: i64| (amount > 0).then_some(if harm.is_failure { "fail" } else { "cost" });
    html! {
        <div>
            <dt>{ t!(harm.label) }</dt>
            <dd>
                <strong class={classes!(tone(before))}>{ (harm.shown)(before) }</strong>
                if is_predicted {
                    { " → " }
                    <span class={classes!("predicted", tone(after))}>{ "≈\u{a0}" }{ (harm.shown)(after) }</span>
                    if known.tallies.len() > 1 && (harm.shown)(least) != (harm.shown)(most) {
                        <small>{ t!("day-range", least = (harm.shown)(least), most = (harm.shown)(most)) }</small>
                    }
                }
            </dd>
        </div>
    }
}
