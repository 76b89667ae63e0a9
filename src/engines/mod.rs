pub mod impala;
pub mod spark;
