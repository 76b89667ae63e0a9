//! The questions of a sheet, one at a time, and the result. First tries are stored, so a reload gives no second one.

use yew::prelude::*;

use crate::learn::exhibit::{Room, WIDTHS};
use crate::learn::practice::{FirstTries, Sheet};
use crate::learn::ui::exhibit::{LiveExhibit, Venue};
use crate::widgets::browser;
use crate::widgets::copyable::Copyable;
use crate::widgets::shared::Shared;
use crate::widgets::text::{self, button, keyed, plain, t};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub sheet: Sheet,
    pub open: Callback<Sheet>,
}

#[function_component]
pub fn Questions(Props { sheet, open }: &Props) -> Html {
    let tries = use_state(|| FirstTries::from_stored(&browser::stored(&sheet.storage_key()).unwrap_or_default()));
    let number = use_state_eq(|| tries.count());
    let heading = use_node_ref();
    let answered = Callback::from({
        let (tries, number, key) = (tries.clone(), *number, sheet.storage_key());
        move |is_right| {
            let mut updated = (*tries).clone();
            updated.record(number, is_right);
            browser::store(&key, &updated.to_stored());
            tries.set(updated);
        }
    });
    let go_on = Callback::from({
        let (number, heading) = (number.clone(), heading.clone());
        move |_| {
            number.set(*number + 1);
            browser::focus(&heading);
        }
    });
    let is_over = sheet.count.is_some_and(|count| *number >= count);
    let place = match sheet.count {
        _ if is_over => t!("practice-so-far", right = tries.right(), count = tries.count()),
        Some(count) => t!("practice-place-of", number = *number + 1, count = count),
        None => t!("practice-place", number = *number + 1),
    };
    let result = sheet.result(&tries).iter().map(plain).collect::<Vec<_>>().join("\n");
    let others = open.reform({
        let sheet = sheet.clone();
        move |_| Sheet { seed: None, ..sheet.clone() }
    });
    let topic = sheet.topic(*number);
    html! {
        <div class="sheet">
            <div class="row">
                <h3 ref={heading} tabindex="-1">{ place }</h3>
                <span class="spacer"/>
                if tries.count() > 0 && !is_over {
                    <span class="muted">{ t!("practice-so-far", right = tries.right(), count = tries.count()) }</span>
                }
            </div>
            if !is_over {
                { keyed(html!(<Question key={*number} sheet={sheet.clone()} number={*number} {answered}/>)) }
            }
            <div class="row">
                if !is_over && tries.count() > *number {
                    if sheet.count == Some(*number + 1) {
                        { button("primary", t!("practice-finish"), go_on) }
                    } else {
                        { button("primary", t!("practice-next"), go_on) }
                    }
                    <a href={topic.chapter.address(text::language())}>{ t!("lesson-chapter") }</a>
                }
                <span class="spacer"/>
                { button("link", t!("practice-others"), others) }
            </div>
            if is_over || (sheet.count.is_none() && tries.count() > 0) {
                <Copyable name={t!("practice-result")} text={result}/>
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct QuestionProps {
    sheet: Sheet,
    number: usize,
    answered: Callback<bool>,
}

#[function_component]
fn Question(QuestionProps { sheet, number, answered }: &QuestionProps) -> Html {
    let exhibit = use_memo((), |()| Shared::new(sheet.question(*number)));
    let room = use_memo((), |()| Room::unreserved(&WIDTHS));
    html! {
        <figure class="exhibit asks">
            <div class="live"><LiveExhibit exhibit={(*exhibit).clone()} {room} venue={Venue::Practice} {answered}/></div>
        </figure>
    }
}
