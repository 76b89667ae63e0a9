//! What the player is showing, for links and saved figures to read. It changes every frame, so it is not state.

use std::cell::RefCell;
use std::rc::Rc;

use crate::drawing::Scene;

pub struct Figure {
    pub scene: Rc<Scene>,
    pub description: String,
}

#[derive(Default)]
struct Shown {
    playhead: f64,
    figure: Option<Rc<Figure>>,
}

#[derive(Clone, Default)]
pub struct OnScreen(Rc<RefCell<Shown>>);

impl OnScreen {
    pub fn playhead(&self) -> f64 {
        self.0.borrow().playhead
    }

    /// `None` while the table or a refusal stands in its place.
    pub fn figure(&self) -> Option<Rc<Figure>> {
        self.0.borrow().figure.clone()
    }

    pub(super) fn set_playhead(&self, playhead: f64) {
        self.0.borrow_mut().playhead = playhead;
    }

    pub(super) fn set_figure(&self, figure: Option<Rc<Figure>>) {
        self.0.borrow_mut().figure = figure;
    }
}

impl PartialEq for OnScreen {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}
