pub mod panels;
pub mod pools;
pub mod tools;
pub mod totals;
