//! A scenario as a part of an address.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use super::{AnyScenario, FORMAT, RawScenario};
use crate::base::error::Error;
use crate::base::limits;
use crate::base::tail::Tail;
use crate::base::words::{amount, say};

/// The keys that carry a scenario in a link.
pub fn keys_of(scenario: &AnyScenario) -> Result<[(&'static str, String); 2], Error> {
    Ok([("v", FORMAT.to_string()), ("s", pack(scenario)?)])
}

/// zlib rather than bare deflate, for its checksum: a damaged link is refused, not misread.
pub fn pack(scenario: &AnyScenario) -> Result<String, Error> {
    let too_large =
        |_| Error::new("too_large", say!("error-not-linked", most = amount::spark(limits::LINK_BYTES.most)));
    // Writing out a long history, only to find it too long, would hold up a frame.
    limits::LINK_BYTES.check(scenario.tail().map_or(0, Tail::text_length)).map_err(too_large)?;
    let json = scenario.to_compact_json();
    limits::LINK_BYTES.check(json.len()).map_err(too_large)?;
    Ok(URL_SAFE_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec_zlib(json.as_bytes(), 6)))
}

pub fn unpack(packed: &str) -> Result<RawScenario, Error> {
    let damaged = || Error::new("invalid_link", say!("error-link-damaged"));
    let bytes = URL_SAFE_NO_PAD.decode(packed).map_err(|_| damaged())?;
    let json = decompress_to_vec_zlib_with_limit(&bytes, limits::LINK_BYTES.most as usize).map_err(|fault| {
        if fault.status == TINFLStatus::HasMoreOutput { limits::LINK_BYTES.passed() } else { damaged() }
    })?;
    RawScenario::of_file(std::str::from_utf8(&json).map_err(|_| damaged())?)
}
