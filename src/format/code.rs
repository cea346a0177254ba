//! The wrapping that every link has: a version, a kind, bytes in base64url, and a checksum.
//!
//! ```text
//! 1 p EUAAA DGGzLs
//! │ │ │     └ the CRC-32 of all before it, in six digits of base 62
//! │ │ └ the bytes
//! │ └ the kind
//! └ the version
//! ```

use super::text::{MAX_TEXT, plain};
use super::{Error, Fault};

/// The digits of base64url. The checksum uses the first 62, so a code ends in a letter or digit.
const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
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
pub(crate) fn seal(kind: Kind, bytes: &[u8]) -> String {
    let mut code = kind.prefix().to_vec();
    let reader = Reader::new(bytes);
    code.extend((0..bytes.len() * 8).step_by(6).map(|start| DIGITS[reader.peek(start, 6)]));
    code.extend(Crc::START.add(&code).digits());
    code.into_iter().map(char::from).collect()
}

/// The bytes in a code of this kind, which may be part of a link or of a message.
pub(crate) fn open(kind: Kind, text: &str) -> Result<Vec<u8>, Error> {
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
    let mut writer = Writer::default();
    for digit in &code[kind.prefix().len()..] {
        writer.put(DIGITS.iter().position(|known| known == digit).unwrap_or(0), 6);
    }
    writer.bytes.truncate(writer.length / 8);
    Ok(writer.bytes)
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
    let (mut code, mut crc, mut summed) = (Vec::new(), Crc::START, 0);
    for piece in text.split(u8::is_ascii_whitespace) {
        let end = piece.iter().rposition(u8::is_ascii_alphanumeric).map_or(0, |last| last + 1);
        code.extend_from_slice(&piece[..end]);
        if end > 0 && code.len() >= 2 + CHECK_DIGITS {
            let (body, check) = code.split_at(code.len() - CHECK_DIGITS);
            (crc, summed) = (crc.add(&body[summed..]), body.len());
            if crc.digits() == check {
                return Some(body.to_vec());
            }
        }
        code.extend_from_slice(&piece[end..]);
    }
    None
}

/// The CRC-32 of zlib and PNG, a bit at a time: a table would be larger than any link.
#[derive(Clone, Copy)]
struct Crc(u32);

impl Crc {
    const START: Self = Self(!0);

    fn add(self, bytes: &[u8]) -> Self {
        let shift = |crc: u32, _| (crc >> 1) ^ ((crc & 1) * 0xedb8_8320);
        Self(bytes.iter().fold(self.0, |crc, &byte| (0..8).fold(crc ^ u32::from(byte), shift)))
    }

    fn digits(self) -> [u8; CHECK_DIGITS] {
        let mut rest = !self.0;
        let mut digits = [0; CHECK_DIGITS];
        for digit in digits.iter_mut().rev() {
            (*digit, rest) = (DIGITS[(rest % 62) as usize], rest / 62);
        }
        digits
    }
}

/// Packs numbers into bytes, highest bit first.
#[derive(Default)]
pub(crate) struct Writer {
    bytes: Vec<u8>,
    length: usize,
}

impl Writer {
    pub(crate) fn put(&mut self, value: usize, bits: usize) {
        for bit in (0..bits).rev() {
            self.bytes.resize(self.length / 8 + 1, 0);
            self.bytes[self.length / 8] |= ((value >> bit & 1) as u8) << (7 - self.length % 8);
            self.length += 1;
        }
    }

    /// The bytes, the last filled up with zeros.
    pub(crate) fn finish(self) -> Vec<u8> {
        self.bytes
    }
}

/// Reads what a [`Writer`] wrote.
pub(crate) struct Reader<'a> {
    bytes: &'a [u8],
    position: usize,
}

impl<'a> Reader<'a> {
    pub(crate) fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, position: 0 }
    }

    /// Bits past the end are 0.
    fn peek(&self, start: usize, bits: usize) -> usize {
        let bit = |at: usize| self.bytes.get(at / 8).map_or(0, |byte| byte >> (7 - at % 8) & 1);
        (start..start + bits).fold(0, |value, at| value << 1 | usize::from(bit(at)))
    }

    pub(crate) fn take(&mut self, bits: usize) -> Result<usize, Error> {
        if self.position + bits > self.bytes.len() * 8 {
            return Err(Fault::DamagedLink.into());
        }
        self.position += bits;
        Ok(self.peek(self.position - bits, bits))
    }

    /// Checks that only the last byte's filling is left.
    pub(crate) fn finish(self) -> Result<(), Error> {
        let left = self.bytes.len() * 8 - self.position;
        if left >= 8 || self.peek(self.position, left) != 0 {
            return Err(Fault::DamagedLink.into());
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_checksum_is_the_usual_crc_32() {
        assert_eq!(!Crc::START.add(b"123456789").0, 0xcbf4_3926);
    }

    #[test]
    fn bytes_of_any_length_come_back() {
        let mut random = fastrand::Rng::with_seed(1);
        for length in 0..200 {
            let bytes: Vec<u8> = (0..length).map(|_| random.u8(..)).collect();
            assert_eq!(open(Kind::Pack, &seal(Kind::Pack, &bytes)), Ok(bytes));
        }
    }

    #[test]
    fn another_kind_or_version_is_named() {
        let fault = |kind, code: &str| open(kind, code).unwrap_err().fault().clone();
        assert_eq!(fault(Kind::Puzzle, &seal(Kind::Pack, b"abc")), Fault::IsPack);
        assert_eq!(fault(Kind::Pack, &seal(Kind::Puzzle, b"abc")), Fault::NotAPack);
        let check = Crc::START.add(b"2pAAAA").digits();
        let newer = format!("2pAAAA{}", str::from_utf8(&check).unwrap());
        assert_eq!(fault(Kind::Puzzle, &newer), Fault::NewerLink);
    }
}
