//! JSON text to a [`Value`], by serde_json_lenient. It takes what Panel Attack's files have and
//! stricter parsers refuse: trailing commas, and line breaks inside strings.

use serde::Deserialize;
use serde_json_lenient::Deserializer;

use super::Value;
use super::pasted::{Tidy, is_word_part};
use crate::format::{Error, Fault, MAX_TEXT};

const END: &str = "the end of the text";
const VALUE: &str = "a value";
const KEY: &str = "a key in double quotes";

/// The one value in a text.
#[cfg(test)]
pub(crate) fn parse(text: &str) -> Result<Value, Error> {
    parse_part(text, 0, None)
}

/// The one value from the byte `start` on, as if the `bracket` stood there: lines that were copied
/// out of an object or a list lack theirs. Errors count lines from the text's start.
pub(super) fn parse_part(text: &str, start: usize, bracket: Option<char>) -> Result<Value, Error> {
    if text.len() > MAX_TEXT {
        return Err(Fault::TooLarge.into());
    }
    let tidy = Tidy::new(&text[start..], bracket);
    let json = &tidy.json;
    // Allowed in strings: half a surrogate pair, line breaks, and other control characters.
    let mut parser =
        Deserializer::from_slice_with_options(json.as_bytes(), true, true, true, false, false);
    parser.set_allow_comments(false);
    let value = Value::deserialize(&mut parser);
    let (at, expected) = match value.and_then(|value| parser.end().map(|()| value)) {
        Ok(value) => return Ok(value),
        Err(error) => explain(json, &error),
    };
    let fault = match tidy.too_deep && at + 1 == json.len() {
        true => Fault::TooDeep,
        false => Fault::BadJson { expected },
    };
    let before = text[..start].chars().chain(text[start..].chars().take(tidy.chars_before(at)));
    let advance = |(line, column), c| if c == '\n' { (line + 1, 1) } else { (line, column + 1) };
    let (line, column) = before.fold((1, 1), advance);
    Err(Error::at(fault, line, column))
}

/// The byte at fault, and what would be valid there. The library tells its errors apart only by
/// their messages.
fn explain(json: &str, error: &serde_json_lenient::Error) -> (usize, &'static str) {
    let line_start: usize =
        json.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
    let after = line_start + error.column();
    let at = if error.is_eof() { json.len() } else { after.saturating_sub(1) };
    let before = &json.as_bytes()[..at];
    let word = before.iter().rev().take_while(|&&byte| is_word_part(byte.into())).count();
    let in_word = word > 0 && json.as_bytes().get(at).is_some_and(|&b| is_word_part(b.into()));

    let message = error.to_string();
    let says = |words| message.contains(words);
    if says("escape") {
        // The library reads all four digits of `\u` before it looks at them.
        let is_unicode = after >= 6 && json.as_bytes()[after - 6..].starts_with(b"\\u");
        let digits = json.bytes().skip(after.saturating_sub(4)).take_while(u8::is_ascii_hexdigit);
        (if is_unicode { after - 3 + digits.count() } else { after }, "an escape")
    } else if says("key must") {
        (at, KEY)
    } else if says("string") {
        (at, "a closing quote")
    } else if in_word || says("value") || says("ident") || says("number") {
        (at - word, VALUE)
    } else if says("`:`") {
        (at, "\":\"")
    } else if says("`]`") {
        (at, "\",\" or \"]\"")
    } else if says("`}`") {
        (at, "\",\" or \"}\"")
    } else {
        (at, END)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escapes_are_undone() {
        let Ok(Value::Text(text)) = parse(r#""\"\\\/\n\u4e2d\ud83d\uDE00\ud800A""#) else {
            panic!("not a string");
        };
        assert_eq!(text, "\"\\/\n中😀\u{fffd}A");
    }

    #[test]
    fn broken_text_is_refused_with_its_column_and_what_belongs_there() {
        let cases = [
            ("", 1, VALUE),
            ("[", 2, VALUE),
            ("[,]", 2, VALUE),
            ("[1.]", 2, VALUE),
            ("[12ab]", 2, VALUE),
            ("[tru]", 2, VALUE),
            ("[1, // one\n2]", 5, VALUE),
            ("[\"中\"\u{3000}2]", 6, "\",\" or \"]\""),
            ("{1:2}", 2, KEY),
            ("{\"a\":1,", 8, KEY),
            ("{\"a\" 1}", 6, "\":\""),
            ("{\"a\":1 2}", 8, "\",\" or \"}\""),
            ("\"a", 3, "a closing quote"),
            ("\"\\x\"", 4, "an escape"),
            ("\"\\u4sers\"", 6, "an escape"),
            ("{\"a\"", 5, "\":\""),
            ("[]]", 3, END),
            ("[],,", 4, END),
        ];
        for (text, column, expected) in cases {
            let error = parse(text).err().expect(text);
            let found = (error.fault(), error.column());
            assert_eq!(found, (&Fault::BadJson { expected }, Some(column)), "{text}");
        }
    }
}
