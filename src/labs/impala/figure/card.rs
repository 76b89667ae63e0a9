//! A query as a card.

use crate::base::tone::Tone;
use crate::base::words::Text;
use crate::drawing::{Canvas, Fill, Label, Rect, Stroke, body_bold, small, small_bold};
use crate::labs::impala::now::{Now, id_of};

pub const CORNER: f64 = 10.0;
const PADDING: f64 = 3.0;

pub struct Card {
    query: usize,
    /// On one host.
    bytes: i64,
    note: Text,
    pub tone: Tone,
}

impl Card {
    /// Before the clamp, it shows what it asks for.
    pub fn asking(now: &Now, query: usize, note: impl Into<Text>) -> Self {
        Self { query, bytes: now.charge_of(query).per_host().asked, note: note.into(), tone: Tone::Work }
    }

    /// After the clamp, it shows what it is charged and on how many hosts.
    pub fn charged(now: &Now, query: usize) -> Self {
        let note = format!("× {}", now.admission.queries[query].hosts).into();
        Self { query, bytes: now.charge_of(query).per_host().bytes, note, tone: Tone::Work }
    }

    pub fn toned(self, tone: Tone) -> Self {
        Self { tone, ..self }
    }

    pub fn draw(self, canvas: &mut Canvas, area: Rect, now: &Now) {
        let edge = match self.tone {
            Tone::Cost => Stroke::Cost,
            Tone::Fail => Stroke::FailEdge,
            _ => Stroke::WorkEdge,
        };
        let inner = area.inset(0.0, PADDING);
        let name_row = Rect { height: inner.height / 3.0, ..inner };
        let size_row = name_row.moved(0.0, name_row.height);
        let note_row = size_row.moved(0.0, name_row.height);
        let size = now.scale().number(self.bytes);
        let whole_size = size.split('.').next().unwrap_or_default();
        let name = name_within(canvas, area.width - 2.0 * PADDING, &now.admission.query_name(self.query));
        let group = canvas.group(|canvas| {
            canvas.rect(area, CORNER, Fill::Card.edged(edge).pointed_if(now.pointed_query == Some(self.query)));
            canvas.rect(size_row.inset(4.0, 1.0), 6.0, Fill::Solid(Tone::Work));
            canvas.caption(name_row, [name]);
            canvas.caption(size_row.inset(2.0, 0.0), [small_bold(&size).or(whole_size).filled(Fill::OnWork)]);
            canvas.caption(note_row, [small(self.note).muted()]);
        });
        group.stands_for(id_of(self.query));
    }
}

/// The queries of a day have long numbers.
fn name_within(canvas: &Canvas, width: f64, name: &str) -> Label {
    let large = body_bold(name);
    if canvas.width_of(&large) <= width {
        large
    } else {
        small_bold(name).or(name.trim_start_matches(char::is_alphabetic))
    }
}
