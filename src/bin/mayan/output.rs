//! Results go to standard output, and everything else to standard error.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::process;

use serde::Serialize;

use crate::exit::{Exit, Failure};

/// Prints the text as it is, at once. If the reader has gone, the run ends quietly.
pub fn print(text: &str) {
    if !write(text) {
        process::exit(Exit::Done as i32);
    }
}

/// The same, but the run goes on if the reader has gone, so that it still ends with its own status.
pub fn print_verdict(text: &str) {
    write(text);
}

/// Returns whether anyone is still reading.
fn write(text: &str) -> bool {
    let mut out = io::stdout().lock();
    match out.write_all(text.as_bytes()).and_then(|()| out.flush()) {
        Ok(()) => true,
        Err(error) if error.kind() == ErrorKind::BrokenPipe => false,
        Err(error) => {
            note(format_args!("standard output: {error}"));
            process::exit(Exit::BadInput as i32);
        }
    }
}

/// The value as one line of JSON.
pub fn json_line(value: &impl Serialize) -> String {
    serde_json_lenient::to_string(value).expect("every result has string keys") + "\n"
}

pub fn print_json(value: &impl Serialize) {
    print(&json_line(value));
}

/// With `--json`, prints the line that takes a result's place.
pub fn print_failure(failure: &Failure, json: bool) {
    if json {
        print_verdict(&json_line(&serde_json_lenient::json!({ "error": failure })));
    }
}

/// Says something on standard error, if anyone is there to hear it.
pub fn note(message: impl Display) {
    let _ = io::stderr().write_all(format!("mayan: {message}\n").as_bytes());
}

/// `1 move`, `2 moves`.
pub fn moves(count: usize) -> String {
    format!("{count} move{}", if count == 1 { "" } else { "s" })
}
