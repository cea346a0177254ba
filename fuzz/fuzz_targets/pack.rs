//! A pack's file in any encoding: no panic, and whatever is read comes back from its file and from its link.
#![no_main]

use mayan::format::decode_bytes;
use mayan::pack::Pack;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(pack) = decode_bytes(bytes).and_then(|text| Pack::read(&text)) else { return };
    assert_eq!(pack.to_json().and_then(|json| Pack::read(&json)).as_ref(), Ok(&pack));
    assert_eq!(pack.encode().and_then(|code| Pack::read(&code)), Ok(pack));
});
