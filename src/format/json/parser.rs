//! JSON text to a [`Value`]. It also takes what Panel Attack's files have and stricter parsers
//! refuse: trailing commas, and line breaks inside strings.

use super::{MAX_DEPTH, Value};
use crate::format::error::excerpt;
use crate::format::text::{MAX_TEXT, plain};
use crate::format::{Error, Fault};

/// The one value in a text.
pub(crate) fn parse(text: &str) -> Result<Value, Error> {
    parse_from(text, 0)
}

/// The one value from this byte on. Lines still count from the text's start.
pub(super) fn parse_from(text: &str, start: usize) -> Result<Value, Error> {
    if text.len() > MAX_TEXT {
        return Err(Fault::TooLarge.into());
    }
    let mut parser = Parser { text, rest: &text[start..] };
    let value = parser.value(0)?;
    // A value that was copied out of a list brings its comma along.
    parser.eat(',');
    match parser.peek() {
        None => Ok(value),
        Some(_) => Err(parser.expected("the end of the text")),
    }
}

struct Parser<'a> {
    text: &'a str,
    rest: &'a str,
}

impl Parser<'_> {
    /// Skips white space, and shows what comes next.
    fn peek(&mut self) -> Option<char> {
        self.rest = self.rest.trim_start_matches(|c| plain(c).is_none_or(char::is_whitespace));
        self.rest.chars().next()
    }

    /// Skips this ASCII character if it comes next.
    fn eat(&mut self, wanted: char) -> bool {
        let found = self.peek() == Some(wanted);
        self.rest = &self.rest[usize::from(found)..];
        found
    }

    fn next(&mut self) -> Option<char> {
        let mut chars = self.rest.chars();
        let next = chars.next();
        self.rest = chars.as_str();
        next
    }

    fn error(&self, fault: Fault) -> Error {
        let before = self.text[..self.text.len() - self.rest.len()].chars();
        let advance =
            |(line, column), c| if c == '\n' { (line + 1, 1) } else { (line, column + 1) };
        let (line, column) = before.fold((1, 1), advance);
        Error::at(fault, line, column)
    }

    fn expected(&self, expected: &'static str) -> Error {
        self.error(Fault::BadJson { expected })
    }

    fn value(&mut self, depth: usize) -> Result<Value, Error> {
        match self.peek() {
            Some('[' | '{') if depth == MAX_DEPTH => Err(self.error(Fault::TooDeep)),
            Some('[') => self.list(depth + 1),
            Some('{') => self.object(depth + 1),
            Some('"') => self.string().map(Value::Text),
            _ => self.word(),
        }
    }

    fn list(&mut self, depth: usize) -> Result<Value, Error> {
        self.next();
        let mut items = Vec::new();
        while !self.eat(']') {
            items.push(self.value(depth)?);
            if !self.eat(',') && self.peek() != Some(']') {
                return Err(self.expected("\",\" or \"]\""));
            }
        }
        // Spare room in a great many tiny lists would add up.
        items.shrink_to_fit();
        Ok(Value::List(items))
    }

    fn object(&mut self, depth: usize) -> Result<Value, Error> {
        self.next();
        let mut entries = Vec::new();
        while !self.eat('}') {
            if self.peek() != Some('"') {
                return Err(self.expected("a key in double quotes"));
            }
            let key = self.string()?;
            if !self.eat(':') {
                return Err(self.expected("\":\""));
            }
            entries.push((key, self.value(depth)?));
            if !self.eat(',') && self.peek() != Some('}') {
                return Err(self.expected("\",\" or \"}\""));
            }
        }
        entries.shrink_to_fit();
        Ok(Value::Object(entries))
    }

    fn string(&mut self) -> Result<String, Error> {
        self.next();
        let mut text = String::new();
        loop {
            match self.next() {
                Some('"') => return Ok(text),
                Some('\\') => text.push(self.escape().ok_or_else(|| self.expected("an escape"))?),
                Some(c) => text.push(c),
                None => return Err(self.expected("a closing quote")),
            }
        }
    }

    fn escape(&mut self) -> Option<char> {
        Some(match self.next()? {
            c @ ('"' | '\\' | '/') => c,
            'b' => '\x08',
            'f' => '\x0c',
            'n' => '\n',
            'r' => '\r',
            't' => '\t',
            'u' => {
                let mut units = [self.unit()?, 0];
                if (0xd800..0xdc00).contains(&units[0])
                    && self.rest.starts_with("\\ud") | self.rest.starts_with("\\uD")
                {
                    self.rest = &self.rest[2..];
                    units[1] = self.unit()?;
                }
                char::decode_utf16(units).next()?.unwrap_or('\u{fffd}')
            }
            _ => return None,
        })
    }

    fn unit(&mut self) -> Option<u16> {
        (0..4).try_fold(0, |unit, _| Some(unit << 4 | self.next()?.to_digit(16)? as u16))
    }

    /// A number, `true`, `false` or `null`.
    fn word(&mut self) -> Result<Value, Error> {
        let is_part = |c: char| c.is_ascii_alphanumeric() || matches!(c, '+' | '-' | '.');
        let after = self.rest.trim_start_matches(is_part);
        let value = match &self.rest[..self.rest.len() - after.len()] {
            "null" => Value::Null,
            "true" => Value::Bool(true),
            "false" => Value::Bool(false),
            word => number(word).ok_or_else(|| self.expected("a value"))?,
        };
        self.rest = after;
        Ok(value)
    }
}

/// Only whole numbers from 0 have a use, so the others are kept as text and no float is parsed.
fn number(word: &str) -> Option<Value> {
    let unsigned = word.strip_prefix('-').unwrap_or(word);
    let (mantissa, exponent) = unsigned.split_once(['e', 'E']).unwrap_or((unsigned, "0"));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, "0"));
    let parts = [whole, fraction, exponent.strip_prefix(['+', '-']).unwrap_or(exponent)];
    if parts.iter().any(|part| part.is_empty() || part.bytes().any(|b| !b.is_ascii_digit())) {
        return None;
    }
    let exact = unsigned == word && parts[1..].iter().all(|part| part.bytes().all(|b| b == b'0'));
    let value = whole.parse().ok().filter(|_| exact);
    Some(value.map_or_else(|| Value::Other(excerpt(word)), Value::Whole))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escapes_are_undone() {
        let Ok(Value::Text(text)) = parse(r#""\"\\\/\n\u4e2d\ud83d\uDE00\ud800\u0041""#) else {
            panic!("not a string");
        };
        assert_eq!(text, "\"\\/\n中😀\u{fffd}A");
    }

    #[test]
    fn broken_text_is_refused() {
        for text in ["", "[", "[1 2]", "[,]", "{1:2}", "{\"a\" 1}", "\"a", "\"\\x\"", "1.", "[]]"] {
            let fault = parse(text).err().map(|error| error.fault().clone());
            assert!(matches!(fault, Some(Fault::BadJson { .. })), "{text}");
        }
    }
}
