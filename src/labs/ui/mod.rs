pub mod drawers;
pub mod examples;
pub mod pin;
pub mod pools;
pub mod results;
pub mod sliders;
pub mod tabs;
