//! Byte counts are `i64` everywhere, as in both engines; `usize` has only 32 bits in wasm.

pub const KIB: i64 = 1 << 10;
pub const MIB: i64 = 1 << 20;
pub const GIB: i64 = 1 << 30;
pub const TIB: i64 = 1 << 40;

/// The shortest exact spelling that both engines read: `512m`, `4g`, or plain bytes with `b`.
/// It stops at `g`, because Impala 3.2 has no `t`.
pub fn exact_size(bytes: i64) -> String {
    let unit = [(GIB, 'g'), (MIB, 'm'), (KIB, 'k')].into_iter().find(|(size, _)| bytes % size == 0);
    match unit {
        _ if bytes <= 0 => bytes.to_string(),
        Some((size, letter)) => format!("{}{letter}", bytes / size),
        None => format!("{bytes}b"),
    }
}
