use web_sys::HtmlSelectElement;
use yew::prelude::*;

#[derive(Clone, PartialEq)]
pub struct MenuItem {
    pub label: String,
    pub is_chosen: bool,
    pub pick: Callback<()>,
}

impl MenuItem {
    /// An item for each value. Picking one hands its value to `pick`.
    pub fn list<T: Clone + PartialEq + 'static>(
        values: impl IntoIterator<Item = T>,
        chosen: Option<T>,
        label: impl Fn(&T) -> String,
        pick: &Callback<T>,
    ) -> Vec<Self> {
        let item = |value: T| Self {
            label: label(&value),
            is_chosen: chosen.as_ref() == Some(&value),
            pick: pick.reform(move |()| value.clone()),
        };
        values.into_iter().map(item).collect()
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub name: &'static str,
    pub items: Vec<MenuItem>,
    /// Either a label points to this id, or `label` names the menu.
    #[prop_or_default]
    pub id: Option<AttrValue>,
    #[prop_or_default]
    pub label: Option<AttrValue>,
}

/// A `<select>` that always shows its chosen item, or nothing. Left alone, a browser keeps what was last picked.
#[function_component]
pub fn Menu(Props { name, items, id, label }: &Props) -> Html {
    let node = use_node_ref();
    let redraw = use_force_update();
    let chosen = items.iter().position(|item| item.is_chosen).map_or(-1, |index| index as i32);
    use_effect({
        let node = node.clone();
        move || {
            if let Some(select) = node.cast::<HtmlSelectElement>().filter(|select| select.selected_index() != chosen) {
                select.set_selected_index(chosen);
            }
        }
    });
    let picks: Vec<_> = items.iter().map(|item| item.pick.clone()).collect();
    let onchange = move |event: Event| {
        if let Some(pick) = picks.get(event.target_unchecked_into::<HtmlSelectElement>().selected_index() as usize) {
            pick.emit(());
        }
        redraw.force_update();
    };
    html! {
        <select ref={node} name={*name} id={id.clone()} aria-label={label.clone()} {onchange}>
            { items.iter().map(|item| html!(<option>{ &item.label }</option>)).collect::<Html>() }
        </select>
    }
}
