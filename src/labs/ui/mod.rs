pub mod panels;
pub mod pools;
pub mod rail;
pub mod tools;
pub mod totals;
