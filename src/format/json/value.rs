//! Untyped values, and typed access to them that names the path of whatever is wrong.

use std::fmt;
use std::ops::RangeInclusive;
use std::rc::Rc;

use serde::de::{Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};

use crate::format::error::excerpt;
use crate::format::{Error, Fault};

/// How deep lists and objects may nest.
pub(crate) const MAX_DEPTH: usize = 32;

/// A value from JSON text or from JavaScript. Both pass through this, so both get the same checks.
/// Unlike a JSON library's own, it keeps keys in order and keeps both of a key that is given twice.
pub(crate) enum Value {
    Null,
    Bool(bool),
    Whole(u64),
    Text(String),
    List(Vec<Value>),
    Object(Vec<(String, Value)>),
    /// What no format has a use for, as a message names it: `-1`, `1.5`, `NaN`, `a function`.
    Other(String),
}

impl Value {
    fn describe(&self) -> String {
        match self {
            Self::Null => "null".into(),
            Self::Bool(flag) => flag.to_string(),
            Self::Whole(number) => number.to_string(),
            Self::Text(text) => format!("\"{}\"", excerpt(text)),
            Self::List(_) => "a list".into(),
            Self::Object(_) => "an object".into(),
            Self::Other(description) => description.clone(),
        }
    }
}

impl<'de> Deserialize<'de> for Value {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(AnyValue)
    }
}

struct AnyValue;

impl<'de> Visitor<'de> for AnyValue {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a value")
    }

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_bool<E>(self, flag: bool) -> Result<Value, E> {
        Ok(Value::Bool(flag))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Value, E> {
        Ok(Value::Whole(number))
    }

    fn visit_i64<E>(self, negative: i64) -> Result<Value, E> {
        Ok(Value::Other(negative.to_string()))
    }

    fn visit_f64<E>(self, number: f64) -> Result<Value, E> {
        Ok(Value::Other(format!("{number:?}")))
    }

    fn visit_str<E>(self, text: &str) -> Result<Value, E> {
        Ok(Value::Text(text.to_owned()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Value, A::Error> {
        gather(|| list.next_element()).map(Value::List)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<Value, A::Error> {
        gather(|| object.next_entry()).map(Value::Object)
    }
}

fn gather<T, E>(mut next: impl FnMut() -> Result<Option<T>, E>) -> Result<Vec<T>, E> {
    let mut items = std::iter::from_fn(|| next().transpose()).collect::<Result<Vec<T>, E>>()?;
    // Spare room in a great many tiny lists would add up.
    items.shrink_to_fit();
    Ok(items)
}

/// A value and the path that leads to it.
pub(crate) struct Field<'a> {
    value: &'a Value,
    /// Shared by a list's items, so that only an error pays for spelling out an item's path.
    base: Rc<str>,
    index: Option<usize>,
}

impl<'a> Field<'a> {
    pub(crate) fn root(value: &'a Value) -> Self {
        Self::named(value, "")
    }

    pub(crate) fn named(value: &'a Value, path: &str) -> Self {
        Self { value, base: path.into(), index: None }
    }

    fn path(&self) -> Rc<str> {
        self.index
            .map_or_else(|| self.base.clone(), |index| format!("{}[{index}]", self.base).into())
    }

    pub(crate) fn value(&self) -> &'a Value {
        self.value
    }

    /// A fault of this value.
    pub(crate) fn error(&self, fault: impl Into<Error>) -> Error {
        fault.into().under(&self.path())
    }

    /// The error that says what this value should have been.
    pub(crate) fn expected(&self, expected: &str) -> Error {
        self.error(Fault::BadValue { expected: expected.into(), found: self.value.describe() })
    }

    fn entries(&self) -> Result<&'a [(String, Value)], Error> {
        match self.value {
            Value::Object(entries) => Ok(entries),
            _ => Err(self.expected("an object")),
        }
    }

    /// Checks that it is an object with no other keys than these.
    pub(crate) fn only(&self, known: &[&str]) -> Result<(), Error> {
        match self.entries()?.iter().find(|(key, _)| !known.contains(&key.as_str())) {
            Some((key, _)) => {
                Err(self.error(Fault::UnknownKey { key: excerpt(key), known: known.join(", ") }))
            }
            None => Ok(()),
        }
    }

    /// Whether it is an object with this key.
    pub(crate) fn has(&self, wanted: &str) -> bool {
        self.entries().is_ok_and(|entries| entries.iter().any(|(key, _)| key == wanted))
    }

    /// What it holds under this key, unless that is nothing or `null`.
    pub(crate) fn optional(&self, key: &'static str) -> Result<Option<Self>, Error> {
        Ok(self.find(key)?.filter(|field| !matches!(field.value, Value::Null)))
    }

    fn find(&self, key: &'static str) -> Result<Option<Self>, Error> {
        let mut found = self.entries()?.iter().filter(|(own, _)| own == key);
        let Some((_, value)) = found.next() else { return Ok(None) };
        if found.next().is_some() {
            return Err(self.error(Fault::DuplicateKey { key }));
        }
        Ok(Some(self.member(key, value)))
    }

    fn member(&self, key: &str, value: &'a Value) -> Self {
        let path = self.path();
        let dot = if path.is_empty() { "" } else { "." };
        Self::named(value, &format!("{path}{dot}{key}"))
    }

    /// The keys and values of an object whose keys are free.
    pub(crate) fn members(&self) -> Result<impl ExactSizeIterator<Item = (&'a str, Self)>, Error> {
        Ok(self.entries()?.iter().map(|(key, value)| (&key[..], self.member(&excerpt(key), value))))
    }

    pub(crate) fn get(&self, key: &'static str) -> Result<Self, Error> {
        self.find(key)?.ok_or_else(|| self.error(Fault::MissingKey { key }))
    }

    pub(crate) fn items(
        &self,
    ) -> Result<impl ExactSizeIterator<Item = Field<'a>> + use<'a>, Error> {
        let Value::List(items) = self.value else { return Err(self.expected("a list")) };
        let base = self.path();
        let item = move |(index, value)| Self { value, base: base.clone(), index: Some(index) };
        Ok(items.iter().enumerate().map(item))
    }

    pub(crate) fn whole(&self, range: RangeInclusive<u64>) -> Result<u64, Error> {
        match self.value {
            Value::Whole(number) if range.contains(number) => Ok(*number),
            _ => Err(self.expected_whole(range)),
        }
    }

    /// A number whose range the rules check, so that its error is the same in every format.
    /// `range` only serves the message for what is no such number at all.
    pub(super) fn count(&self, range: RangeInclusive<u64>) -> Result<usize, Error> {
        match *self.value {
            Value::Whole(number) if number <= u32::MAX.into() => Ok(number as usize),
            _ => Err(self.expected_whole(range)),
        }
    }

    fn expected_whole(&self, range: RangeInclusive<u64>) -> Error {
        self.expected(&format!("a whole number from {} to {}", range.start(), range.end()))
    }

    pub(crate) fn flag(&self) -> Result<bool, Error> {
        match *self.value {
            Value::Bool(flag) => Ok(flag),
            _ => Err(self.expected("true or false")),
        }
    }

    pub(crate) fn text(&self) -> Result<&'a str, Error> {
        match self.value {
            Value::Text(text) => Ok(text),
            _ => Err(self.expected("a string")),
        }
    }

    /// The thing that this string is the name of. `names` lists them for the message.
    pub(crate) fn named_by<T>(&self, find: fn(&str) -> Option<T>, names: &str) -> Result<T, Error> {
        self.text().ok().and_then(find).ok_or_else(|| self.expected(names))
    }
}
