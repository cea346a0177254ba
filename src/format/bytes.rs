//! From a file's bytes to text.

use super::{Error, Fault, MAX_TEXT};

/// The text in a file: UTF-8, UTF-16 with or without a byte order mark, or GBK.
///
/// Of GBK it knows the characters that the formats give a meaning to. The others, which can only
/// be part of a title, become U+FFFD.
///
/// ```
/// assert_eq!(mayan::format::decode_bytes(b"\xff\xfe3\0\n\0")?, "3\n");
/// # Ok::<(), mayan::format::Error>(())
/// ```
pub fn decode_bytes(bytes: &[u8]) -> Result<String, Error> {
    if bytes.len() > MAX_TEXT {
        return Err(Fault::TooLarge.into());
    }
    let text = match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, 0),
        [0xfe, 0xff, rest @ ..] => utf16(rest, 1),
        [0xef, 0xbb, 0xbf, rest @ ..] => narrow(rest),
        _ => match low_byte(bytes) {
            Some(low) => utf16(bytes, low),
            None => narrow(bytes),
        },
    };
    if text.trim_end_matches('\0').contains('\0') {
        return Err(Fault::NotText.into());
    }
    Ok(text)
}

/// In UTF-16 without a mark, which byte of a pair is the low one. Puzzles are mostly ASCII, whose
/// high bytes are 0.
fn low_byte(bytes: &[u8]) -> Option<usize> {
    let ascii = |low: usize| {
        bytes.chunks_exact(2).filter(|pair| pair[low] != 0 && pair[1 - low] == 0).count()
    };
    let (little, big) = (ascii(0), ascii(1));
    (little.max(big) > 1.max(bytes.len() / 8)).then_some(usize::from(big > little))
}

fn utf16(bytes: &[u8], low: usize) -> String {
    let units = bytes.chunks_exact(2).map(|pair| u16::from_le_bytes([pair[low], pair[1 - low]]));
    let mut text: String = char::decode_utf16(units).map(|c| c.unwrap_or('\u{fffd}')).collect();
    // Half a character is a sign of a cut file, unless a byte-wise tool added an ending.
    if bytes.len() % 2 == 1 && !matches!(bytes.last(), Some(0 | b'\n' | 0x1a)) {
        text.push('\u{fffd}');
    }
    text
}

fn narrow(bytes: &[u8]) -> String {
    str::from_utf8(bytes).map_or_else(|_| gbk(bytes), str::to_owned)
}

fn gbk(mut bytes: &[u8]) -> String {
    let mut text = String::new();
    loop {
        let (c, length) = match *bytes {
            [] => return text,
            [ascii @ ..0x80, ..] => (ascii.into(), 1),
            // The no-break space of Windows' Western code page.
            [0xa0, ..] => (' ', 1),
            [0xa1, 0xa1, ..] => (' ', 2),
            [0xa1, 0xa2, ..] => ('、', 2),
            [0xa1, 0xa3, ..] => ('。', 2),
            [0xa3, wide @ 0xa1..=0xfe, ..] => ((wide - 0x80).into(), 2),
            [0xb2, 0xbd, ..] => ('步', 2),
            [0xca, 0xfd, ..] => ('数', 2),
            [_, 0x40..=0xfe, ..] => ('\u{fffd}', 2),
            _ => ('\u{fffd}', 1),
        };
        text.push(c);
        bytes = &bytes[length..];
    }
}
