//! The wrapping that every link has: a version, a kind, bytes in base64url, and a checksum.
//!
//! ```text
//! 1 p EUAAA DGGzLs
//! │ │ │     └ the CRC-32 of all before it, in six digits of base 62
//! │ │ └ the bytes
//! │ └ the kind
//! └ the version
//! ```

use base64::Engine;
use base64::alphabet::URL_SAFE;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use crc::{CRC_32_ISO_HDLC, Crc, NoTable};

use super::text::{MAX_TEXT, plain};
use super::{Error, Fault};

/// The CRC-32 of zlib and PNG. A table would weigh more in the module than it saves on a link.
static CRC: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);
/// The checksum uses the first 62 digits of base64url, so that a code ends in a letter or digit.
const CHECK_DIGITS: usize = 6;
/// How many places in one stretch of words are tried as a code's start, which keeps the time linear.
const MOST_STARTS: usize = 4;

/// What a code holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    Puzzle,
    Pack,
}

impl Kind {
    /// The version and the kind's letter.
    fn prefix(self) -> &'static [u8] {
        match self {
            Self::Puzzle => b"1p",
            Self::Pack => b"1k",
        }
    }

    fn of(code: &[u8]) -> Option<Self> {
        [Self::Puzzle, Self::Pack].into_iter().find(|kind| code.starts_with(kind.prefix()))
    }
}

/// The code for these bytes.
pub(crate) fn encode(kind: Kind, bytes: &[u8]) -> String {
    let mut code = [kind.prefix(), URL_SAFE_NO_PAD.encode(bytes).as_bytes()].concat();
    code.extend(check_digits(CRC.checksum(&code)));
    code.into_iter().map(char::from).collect()
}

/// The bytes in a code of this kind, which may be part of a link or of a message.
pub(crate) fn decode(kind: Kind, text: &str) -> Result<Vec<u8>, Error> {
    if text.len() > MAX_TEXT {
        return Err(Fault::TooLarge.into());
    }
    let code = find(&unescape(text)).ok_or(Fault::DamagedLink)?;
    match Kind::of(&code) {
        None => return Err(Fault::NewerLink.into()),
        Some(found) if found == kind => {}
        Some(Kind::Pack) => return Err(Fault::IsPack.into()),
        Some(Kind::Puzzle) => return Err(Fault::NotAPack.into()),
    }
    URL_SAFE_NO_PAD.decode(&code[kind.prefix().len()..]).map_err(|_| Fault::DamagedLink.into())
}

/// Whether the text is meant as a link or a code, damaged or not.
pub(crate) fn recognise(text: &str) -> bool {
    let text = unescape(text);
    let text = text.trim_ascii();
    let one_line = !text.contains(&b'\n');
    let address = text.windows(3).position(|three| three == b"://");
    // No row of a grid is this long, and no stack has letters.
    let long_word = text.len() > 12
        && text.iter().all(|&byte| is_digit(byte))
        && text.iter().any(u8::is_ascii_alphabetic);
    let start = text.iter().position(u8::is_ascii_alphanumeric).unwrap_or(0);
    text[start..].split(|&byte| byte == b'#').any(|part| Kind::of(part).is_some())
        || one_line && (address.is_some() || text.starts_with(b"#") || long_word)
        || address.is_some_and(|at| {
            text[at..].iter().take_while(|byte| !byte.is_ascii_whitespace()).any(|&b| b == b'#')
        })
        || find(text).is_some()
}

fn is_digit(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'_')
}

/// The text in plain characters, with percent-encoding undone, however often it was done.
fn unescape(text: &str) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(text.len());
    for byte in text.bytes() {
        bytes.push(byte);
        while let [.., b'%', high, low] = bytes[..]
            && let (Some(high), Some(low)) =
                (char::from(high).to_digit(16), char::from(low).to_digit(16))
        {
            bytes.truncate(bytes.len() - 3);
            bytes.push((high * 16 + low) as u8);
        }
    }
    String::from_utf8_lossy(&bytes).chars().filter_map(plain).collect::<String>().into_bytes()
}

/// The first code whose checksum holds, without that checksum.
fn find(text: &[u8]) -> Option<Vec<u8>> {
    text.split(|&byte| !is_digit(byte) && !byte.is_ascii_whitespace()).find_map(|stretch| {
        // A code starts a word, with a digit and then a letter.
        let is_start = |&at: &usize| {
            stretch[at].is_ascii_digit()
                && !stretch[..at].last().is_some_and(u8::is_ascii_alphanumeric)
                && stretch[at + 1..].trim_ascii_start().first().is_some_and(u8::is_ascii_alphabetic)
        };
        let mut starts = (0..stretch.len()).filter(is_start).take(MOST_STARTS);
        starts.find_map(|start| leading_code(&stretch[start..]))
    })
}

/// The code that the text starts with. White space may be a break inside the code or the end of
/// it, and the checksum tells which.
fn leading_code(text: &[u8]) -> Option<Vec<u8>> {
    let (mut code, mut crc, mut summed) = (Vec::new(), CRC.digest(), 0);
    for piece in text.split(u8::is_ascii_whitespace) {
        let end = piece.iter().rposition(u8::is_ascii_alphanumeric).map_or(0, |last| last + 1);
        code.extend_from_slice(&piece[..end]);
        if end > 0 && code.len() >= 2 + CHECK_DIGITS {
            let (body, check) = code.split_at(code.len() - CHECK_DIGITS);
            crc.update(&body[summed..]);
            summed = body.len();
            if check_digits(crc.clone().finalize()) == check {
                return Some(body.to_vec());
            }
        }
        code.extend_from_slice(&piece[end..]);
    }
    None
}

/// A CRC-32 in base 62, highest digit first.
fn check_digits(mut crc: u32) -> [u8; CHECK_DIGITS] {
    let mut digits = [0; CHECK_DIGITS];
    for digit in digits.iter_mut().rev() {
        (*digit, crc) = (URL_SAFE.as_str().as_bytes()[(crc % 62) as usize], crc / 62);
    }
    digits
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bytes_of_any_length_come_back() {
        let mut random = fastrand::Rng::with_seed(1);
        for length in 0..200 {
            let bytes: Vec<u8> = (0..length).map(|_| random.u8(..)).collect();
            assert_eq!(decode(Kind::Pack, &encode(Kind::Pack, &bytes)), Ok(bytes));
        }
    }

    #[test]
    fn another_kind_or_version_is_named() {
        let fault = |kind, code: &str| decode(kind, code).unwrap_err().fault().clone();
        assert_eq!(fault(Kind::Puzzle, &encode(Kind::Pack, b"abc")), Fault::IsPack);
        assert_eq!(fault(Kind::Pack, &encode(Kind::Puzzle, b"abc")), Fault::NotAPack);
        let check = check_digits(CRC.checksum(b"2pAAAA"));
        let newer = format!("2pAAAA{}", str::from_utf8(&check).unwrap());
        assert_eq!(fault(Kind::Puzzle, &newer), Fault::NewerLink);
    }
}
