//! Links of puzzles and of packs. A fuzzer cannot guess a checksum, so each input is also given a
//! right one, worked out as docs/formats.md says, and reaches the bits behind it.
#![no_main]

use mayan::format::{decode, encode};
use mayan::pack::Pack;

const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

libfuzzer_sys::fuzz_target!(|text: &str| {
    for link in [text, &with_checksum(text)] {
        if let Ok(shared) = decode(link) {
            assert_eq!(decode(&encode(&shared)), Ok(shared));
        }
        if let Ok(pack) = Pack::read(link) {
            assert_eq!(pack.encode().and_then(|code| Pack::read(&code)), Ok(pack));
        }
    }
});

fn with_checksum(text: &str) -> String {
    let body: String = text.bytes().filter(|byte| DIGITS.contains(byte)).map(char::from).collect();
    let crc = crc32fast::hash(body.as_bytes());
    let check = (0..6).rev().map(|place| DIGITS[(crc / 62_u32.pow(place) % 62) as usize]);
    body.chars().chain(check.map(char::from)).collect()
}
