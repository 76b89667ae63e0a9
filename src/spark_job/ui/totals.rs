//! The whole job, as it ran and with the settings to try.

use yew::prelude::*;

use crate::spark_job::account::Account;
use crate::spark_job::totals::{Cell, Total};
use crate::widgets::text::{plain, t};

pub fn view(account: Account) -> Html {
    html! {
        <table class="card whole">
            <thead>
                <tr>
                    <th scope="col">{ t!("replay-whole") }</th>
                    <th scope="col">{ t!("replay-as-ran") }</th>
                    if account.forecast.tried.is_some() {
                        <th scope="col">{ t!("replay-with-these") }</th>
                    }
                </tr>
            </thead>
            <tbody>{ account.totals().into_iter().map(row).collect::<Html>() }</tbody>
        </table>
    }
}

fn row(Total { label, as_ran, baseline, tried }: Total) -> Html {
    let amount = |cell: Cell| html!(<span class={if cell.is_predicted { "predicted" } else { "measured" }}>{ plain(&cell.text) }</span>);
    html! {
        <tr>
            <th scope="row">{ plain(&label) }</th>
            <td>
                { amount(as_ran) }
                if let Some(baseline) = baseline {
                    <small>{ t!("total-baseline", baseline = baseline) }</small>
                }
            </td>
            if let Some(tried) = tried {
                <td>{ amount(tried) }</td>
            }
        </tr>
    }
}
