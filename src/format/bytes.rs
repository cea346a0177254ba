//! From a file's bytes to text. This chooses the encoding, and a library decodes it.

use encoding_rs::{Encoding, UTF_8};

use super::{Error, Fault, MAX_TEXT};

/// The text in a file: UTF-8, UTF-16 with or without a byte order mark, or GBK.
///
/// Bytes that are wrong in their encoding become U+FFFD. Only a file with a NUL inside, such as a
/// picture, is refused.
///
/// ```
/// use mayan::format::decode_bytes;
/// assert_eq!(decode_bytes(b"\xff\xfe3\0\n\0")?, "3\n");
/// assert_eq!(decode_bytes(b"\xb5\xda1\xb9\xd8")?, "第1关");
/// # Ok::<(), mayan::format::Error>(())
/// ```
pub fn decode_bytes(bytes: &[u8]) -> Result<String, Error> {
    decode_with(bytes, |label, bytes| {
        let encoding = Encoding::for_label(label.as_bytes()).unwrap_or(UTF_8);
        encoding.decode_without_bom_handling(bytes).0.into_owned()
    })
}

/// The same with another decoder, which is given the encoding's WHATWG label. The wasm module
/// passes `TextDecoder`, and so carries no tables of characters.
pub(crate) fn decode_with(
    bytes: &[u8],
    decode: impl FnOnce(&'static str, &[u8]) -> String,
) -> Result<String, Error> {
    if bytes.len() > MAX_TEXT {
        return Err(Fault::TooLarge.into());
    }
    let (label, body) = match bytes {
        [0xff, 0xfe, rest @ ..] => ("utf-16le", rest),
        [0xfe, 0xff, rest @ ..] => ("utf-16be", rest),
        [0xef, 0xbb, 0xbf, rest @ ..] => (narrow_label(rest), rest),
        _ => (utf16_label(bytes).unwrap_or_else(|| narrow_label(bytes)), bytes),
    };
    let body = match body {
        // Half a character: a tool that works on bytes has added its own line or file ending.
        [whole @ .., 0 | b'\n' | 0x1a] if label.starts_with("utf-16") && body.len() % 2 == 1 => {
            whole
        }
        _ => body,
    };
    let text = decode(label, body);
    if text.trim_end_matches('\0').contains('\0') {
        return Err(Fault::NotText.into());
    }
    Ok(text)
}

/// UTF-16 without a mark shows by its zeros: puzzles are mostly ASCII, whose high bytes are 0.
fn utf16_label(bytes: &[u8]) -> Option<&'static str> {
    let ascii = |low: usize| {
        bytes.chunks_exact(2).filter(|pair| pair[low] != 0 && pair[1 - low] == 0).count()
    };
    let (little, big) = (ascii(0), ascii(1));
    let label = if big > little { "utf-16be" } else { "utf-16le" };
    (little.max(big) > 1.max(bytes.len() / 8)).then_some(label)
}

fn narrow_label(bytes: &[u8]) -> &'static str {
    const NO_BREAK_SPACE: u8 = 0xa0;
    if str::from_utf8(bytes).is_ok() {
        "utf-8"
    } else if bytes.iter().all(|&byte| byte.is_ascii() || byte == NO_BREAK_SPACE) {
        "windows-1252"
    } else {
        // It includes GBK.
        "gb18030"
    }
}
