pub mod attempt;
pub mod exhibit;
pub mod facts;
pub mod lessons;
pub mod practice;
#[cfg(any(test, feature = "site"))]
pub mod site;
#[cfg(feature = "page")]
pub mod ui;
