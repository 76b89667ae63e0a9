//! Beside each pool's limits, its day as it ran and with those limits.

use std::rc::Rc;

use yew::prelude::*;

use crate::impala_day::account::Account;
use crate::impala_day::harms::Harm;
use crate::impala_day::model::Settings;
use crate::impala_day::model::played::Tally;
use crate::impala_day::outlook::Outlook;
use crate::labs::ui::pools::MOST_LISTED;
use crate::widgets::text::t;

/// `tallies` are those of the pools at other paces.
pub fn of_each_pool(account: Account, tallies: &[Rc<[Tally]>]) -> Vec<Html> {
    let harms = account.harms();
    let of_pool = |pool| {
        let results = harms.iter().map(|harm| result(account.outlook, tallies, harm, pool, account.predicts(pool)));
        html!(<dl class="results">{ results.collect::<Html>() }</dl>)
    };
    (0..account.outlook.played.len().min(MOST_LISTED)).map(of_pool).collect()
}

fn result(outlook: &Outlook, tallies: &[Rc<[Tally]>], harm: &Harm, pool: usize, is_predicted: bool) -> Html {
    let [before, after] =
        [outlook.recorded(Settings::Tried), &outlook.played].map(|courses| (harm.of)(&courses[pool].tally));
    let others = || tallies.iter().map(|tallies| (harm.of)(&tallies[pool]));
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
                    if tallies.len() > 1 && (harm.shown)(least) != (harm.shown)(most) {
                        <small>{ t!("day-range", least = (harm.shown)(least), most = (harm.shown)(most)) }</small>
                    }
                }
            </dd>
        </div>
    }
}
