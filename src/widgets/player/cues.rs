//! Cues for a player whose story is not the scenario's own, such as one stage of a job.

use yew::prelude::*;

use crate::drawing::cue::{Cue, NumberedCue};

/// A new `subject` starts at its highlight. Of the page's cues, only those of the keyboard are passed on.
#[hook]
pub fn use_own_cues<Subject: PartialEq + 'static>(subject: Subject, of_page: NumberedCue) -> NumberedCue {
    let cues = use_mut_ref(NumberedCue::default);
    use_memo(of_page, |of_page| {
        if matches!(of_page.cue, Cue::PlayOrPause | Cue::StepBack | Cue::StepForward) {
            cues.borrow_mut().give(of_page.cue);
        }
    });
    use_memo(subject, |_| cues.borrow_mut().give(Cue::Highlight));
    *cues.borrow()
}
