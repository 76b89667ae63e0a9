//! The search for a job's fixes.

use yew::prelude::*;

use crate::base::words::say;
use crate::scenario::edit::Edit;
use crate::spark_job::JobScenario;
use crate::spark_job::advisor::{JobAdvisor, JobAnswer, JobQuestion};
use crate::widgets::advisor::use_advice;
use crate::widgets::fixes::{DELAY_MS, FixList};
use crate::widgets::shared::Shared;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub scenario: JobScenario,
    pub edit: Callback<Edit>,
}

#[function_component]
pub fn JobFixes(Props { scenario, edit }: &Props) -> Html {
    let advice = use_advice::<JobAdvisor>(scenario.clone(), vec![JobQuestion::Fixes], DELAY_MS);
    let inquiry = advice.inquiry();
    let offers = match inquiry.about(scenario, &JobQuestion::Fixes) {
        Some(JobAnswer::Fixes(offers)) => Some(Shared(offers.clone())),
        _ => None,
    };
    let status = inquiry.failure.is_none().then(|| say!("fix-searching", runs = 0));
    html! {
        <FixList scenario={scenario.erased()} {offers} {status} is_searching={inquiry.is_stale}
            alert={advice.alert.clone()} {edit}/>
    }
}
