//! The row under a lab: its other views, and the drawers that hold everything else.

use yew::prelude::*;

use crate::base::words::{Phrase, say};
use crate::labs::LabScenario;
use crate::labs::kind::View;
use crate::widgets::text::{plain, t};

#[derive(Clone, Copy, PartialEq)]
pub enum Drawer {
    Lessons,
    Arithmetic,
    Fixes,
    Map,
    Pools,
    Export,
    Settings,
}

impl Drawer {
    pub fn all_of(scenario: &LabScenario) -> Vec<Self> {
        let all = [Self::Lessons, Self::Arithmetic, Self::Fixes, Self::Map, Self::Pools, Self::Export, Self::Settings];
        all.into_iter().filter(|drawer| *drawer != Self::Pools || scenario.as_admission().is_some()).collect()
    }

    pub fn label(self) -> Phrase {
        match self {
            Self::Lessons => say!("drawer-lessons"),
            Self::Arithmetic => say!("drawer-arithmetic"),
            Self::Fixes => say!("drawer-fixes"),
            Self::Map => say!("drawer-map"),
            Self::Pools => say!("drawer-pools"),
            Self::Export => say!("drawer-export"),
            Self::Settings => say!("drawer-settings"),
        }
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    /// The first is the usual one, which has no tab. Pressing another's tab again goes back to it.
    pub views: &'static [View],
    pub view: &'static View,
    pub show: Callback<&'static View>,
    pub drawers: Vec<Drawer>,
    pub open: Option<Drawer>,
    pub pull: Callback<Option<Drawer>>,
    /// Stands at the start of the row.
    pub children: Html,
}

#[function_component]
pub fn Tabs(Props { views, view, show, drawers, open, pull, children }: &Props) -> Html {
    let view_tab = |other: &'static View| {
        let is_shown = other == *view;
        let next = if is_shown { &views[0] } else { other };
        html! {
            <button type="button" name={other.name} aria-pressed={is_shown.to_string()} onclick={show.reform(move |_| next)}>
                { plain(&other.label()) }
            </button>
        }
    };
    let drawer_tab = |&drawer: &Drawer| {
        let is_open = *open == Some(drawer);
        let class = (drawer == Drawer::Settings).then_some("all-settings");
        html! {
            <button type="button" {class} aria-expanded={is_open.to_string()}
                onclick={pull.reform(move |_| (!is_open).then_some(drawer))}>
                { plain(&drawer.label()) }
            </button>
        }
    };
    html! {
        <div class="lab-tabs" role="group" aria-label={t!("drawers-name")}>
            { children.clone() }
            { views.iter().skip(1).map(view_tab).collect::<Html>() }
            { drawers.iter().map(drawer_tab).collect::<Html>() }
        </div>
    }
}
