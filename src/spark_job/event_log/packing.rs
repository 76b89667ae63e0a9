//! How a file is packed, by its first bytes. The page needs only this much of the reader, to know a log when it gets one.

use std::io::Read;

use flate2::read::MultiGzDecoder;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Packing {
    Plain,
    Gzip,
    Zstd,
    Lz4,
    Snappy,
    Lzf,
    Zip,
}

impl Packing {
    pub fn of(start: &[u8]) -> Self {
        match start {
            [0x1f, 0x8b, ..] => Self::Gzip,
            [0x28, 0xb5, 0x2f, 0xfd, ..] => Self::Zstd,
            [b'Z', b'V', 0 | 1, ..] => Self::Lzf,
            _ if start.starts_with(b"LZ4Block") => Self::Lz4,
            _ if start.starts_with(b"\x82SNAPPY\0") => Self::Snappy,
            _ if start.starts_with(b"PK\x03\x04") => Self::Zip,
            _ => Self::Plain,
        }
    }
}

/// Whether a file that starts with these bytes is for [`explain_event_log`](crate::explain_event_log). Its first 4096
/// bytes are enough. Of the files that Spillway reads, only event logs come as zip, zstd, LZ4, LZF or Snappy.
pub fn is_event_log(start: &[u8]) -> bool {
    match Packing::of(start) {
        Packing::Plain => starts_with_event(start),
        Packing::Gzip => {
            let mut text = [0; 64];
            MultiGzDecoder::new(start).read_exact(&mut text).is_ok() && starts_with_event(&text)
        }
        _ => true,
    }
}

pub fn starts_with_event(text: &[u8]) -> bool {
    let text = text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text).trim_ascii_start();
    text.strip_prefix(b"{").is_some_and(|rest| rest.trim_ascii_start().starts_with(br#""Event""#))
}
