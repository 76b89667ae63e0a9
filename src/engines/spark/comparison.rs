//! The same moves under both memory managers.

use super::conf::Conf;
use super::layout::Manager;
use super::trace::{Keep, Trace};
use crate::base::error::Error;

#[derive(Debug)]
pub struct Comparison {
    /// Under the manager that the settings choose.
    pub chosen: Trace,
    /// Under the other one, unless it was not asked for or would not start with these settings.
    pub other: Option<Trace>,
}

impl Comparison {
    /// `other_keeps` is `None` if the other manager is not to be run at all.
    pub fn run(
        conf: &Conf,
        keeps: Keep,
        other_keeps: Option<Keep>,
        run: impl Fn(Manager, Keep) -> Result<Trace, Error>,
    ) -> Result<Self, Error> {
        let manager = Manager::chosen_by(conf)?;
        let chosen = run(manager, keeps)?;
        let other = other_keeps.and_then(|keep| run(manager.other(), keep).ok());
        Ok(Self { chosen, other })
    }
}
