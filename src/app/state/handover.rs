//! What the labs' program leaves for the one that also has the pages for the user's own files.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::State;
use crate::app::document::Document;
use crate::app::link::Link;

/// One route as it was left. Its scenario stands apart, since it may be too large for an address.
#[derive(Serialize, Deserialize)]
struct Left {
    fragment: String,
    scenario: String,
}

impl State {
    /// As JSON.
    pub fn handover(&self) -> String {
        let left = |link: &Link| {
            let fragment = Link { document: None, ..link.clone() }.to_fragment();
            let fragment = fragment.or_else(|_| link.without_scenarios().to_fragment()).ok()?;
            Some(Left { fragment, scenario: link.document.as_ref()?.scenario().to_compact_json() })
        };
        let others = self.left.iter().filter(|left| left.route != self.link.route);
        serde_json::to_string(&others.chain([&self.link]).filter_map(left).collect::<Vec<_>>()).unwrap_or_default()
    }

    pub fn taking_over(handover: &str) -> Self {
        let link = |Left { fragment, scenario }| {
            let document = Document::from_json(&scenario).ok()?.with_attachments(Some(Arc::default()));
            Some(Link { document: Some(document), ..Link::parse(&fragment).0 })
        };
        let left: Vec<Left> = serde_json::from_str(handover).unwrap_or_default();
        Self { left: left.into_iter().filter_map(link).collect(), ..Self::default() }
    }
}
