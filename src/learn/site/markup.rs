//! Messages as HTML text. `ui::text` does the same for the live page.

use crate::base::escape;
use crate::base::words::markup::{Span, Style, spans};
use crate::base::words::{Catalogue, Phrase};

pub fn html(source: &str) -> String {
    let element = |Span { style, text, closer }| match style {
        Style::Plain => escape::xml(&text),
        Style::Code => code(&text),
        Style::Strong => format!("<strong>{}</strong>", escape::xml(&text)),
        Style::Term { tone, entry: "" } => format!(r#"<span class="chip {tone}">{}</span>"#, escape::xml(&text)),
        Style::Term { tone, entry } => {
            let class = if tone.is_empty() { "term".into() } else { format!("term chip {tone}") };
            format!(
                r#"<span class="unbroken"><button type="button" class="{class}" popovertarget="term-{entry}">{}</button>{closer}</span>"#,
                escape::xml(&text)
            )
        }
    };
    spans(source).into_iter().map(element).collect()
}

/// A long key wraps after a dot.
pub fn code(text: &str) -> String {
    format!(r#"<code translate="no">{}</code>"#, escape::xml(text).replace('.', ".<wbr>"))
}

pub fn rich(catalogue: &Catalogue, phrase: &Phrase) -> String {
    html(&catalogue.marked_up(phrase))
}

/// Also for the inside of an attribute.
pub fn plain(catalogue: &Catalogue, phrase: &Phrase) -> String {
    escape::xml(&catalogue.plain(phrase))
}
