//! What the written pages have in common.

use super::edition::Edition;
use super::markup::plain;
use crate::base::escape;
use crate::base::route::Route;
use crate::base::words::{Language, say};
use crate::drawing::svg;

/// The same bar as `app::ui::header` draws. `top` leads to the top of the site, and `tools` stand at the bar's end.
pub fn header(edition: &Edition, top: &str, tools: &str) -> String {
    let words = edition.catalogue();
    let tab = |route: Route| {
        let current = if route == Route::Learn { r#" aria-current="page""# } else { "" };
        format!(r#"<a href="{top}{}"{current}>{}</a>"#, route.address(edition.language), plain(words, &route.title()))
    };
    let menu = format!(
        r#"<details class="menu"><summary>{}</summary><div>{}</div></details>"#,
        plain(words, &say!("page-labs")),
        Route::IN_MENU.map(tab).concat()
    );
    format!(
        r#"<header><a class="brand" href="{top}{home}">{logo}Spillway</a><nav aria-label="{pages}">{tabs}</nav><div class="row">{tools}</div></header>"#,
        home = Route::Learn.address(edition.language),
        logo = svg::LOGO,
        pages = plain(words, &say!("page-routes")),
        tabs = [tab(Route::Learn), menu, tab(Route::Practice), tab(Route::Case)].concat(),
    )
}

/// What a chat program shows of a link to the page.
pub fn link_preview(title: &str, description: &str, picture: &str) -> String {
    let property = |(name, value)| format!(r#"<meta property="og:{name}" content="{}">"#, escape::xml(value));
    let properties = [("site_name", "Spillway"), ("title", title), ("description", description), ("image", picture)];
    properties.map(property).concat() + r#"<meta name="twitter:card" content="summary_large_image">"#
}

/// Links to the same page in the other languages.
pub fn other_languages(own: Language, address_in: impl Fn(Language) -> String) -> String {
    let link = |other: Language| {
        let Language { code, name } = other;
        format!(r#"<a href="{}" lang="{code}" hreflang="{code}">{name}</a>"#, address_in(other))
    };
    Language::ALL.into_iter().filter(|other| *other != own).map(link).collect()
}
