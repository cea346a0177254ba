//! How a run ends.

use std::{fmt, io};

use mayan::{format, rules};
use serde::Serialize;
use serde_json_lenient::{Map, Value};

pub const HELP: &str = "Exit status: 0 for a finished search (-1 too) or an accepted answer, \
    1 for a rejected answer,\n2 for bad input, 3 for a search that was stopped early.";

/// The exit status.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Exit {
    Done = 0,
    Rejected = 1,
    BadInput = 2,
    Unfinished = 3,
}

impl Exit {
    /// The status of a run with both outcomes. Bad input comes before an unfinished search.
    pub fn and(self, other: Self) -> Self {
        if self == Self::BadInput || other == Self::Done { self } else { other }
    }
}

/// Bad input. It serialises as its `code`, its `message` and the fields that locate it.
#[derive(Clone, Serialize)]
pub struct Failure {
    #[serde(flatten)]
    fields: Map<String, Value>,
    message: String,
}

impl Failure {
    pub fn new(code: &str, message: impl fmt::Display) -> Self {
        Self {
            fields: Map::from_iter([("code".into(), code.into())]),
            message: message.to_string(),
        }
    }

    /// One of the library's errors.
    pub fn of(error: &(impl fmt::Display + Serialize)) -> Self {
        match serde_json_lenient::to_value(error) {
            Ok(Value::Object(fields)) => Self { fields, message: error.to_string() },
            _ => Self::new("error", error),
        }
    }

    /// `what` is the file, or what was being done.
    pub fn io(what: impl fmt::Display, error: io::Error) -> Self {
        Self::new("io", format_args!("{what}: {error}"))
    }

    /// The same, with advice after its message.
    pub fn with_advice(self, advice: &str) -> Self {
        Self { message: format!("{}; {advice}", self.message), ..self }
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl From<format::Error> for Failure {
    fn from(error: format::Error) -> Self {
        Self::of(&error)
    }
}

impl From<rules::Error> for Failure {
    fn from(error: rules::Error) -> Self {
        Self::of(&error)
    }
}
