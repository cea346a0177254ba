//! Running the command as its users do.

use std::io::Write;
use std::process::{Child, Command, Output, Stdio};
use std::thread;

use serde_json::Value;

/// The statement's sample, and its answer.
pub const SAMPLE: &str = "3\n1 0\n2 1 0\n2 3 4 0\n3 1 0\n2 4 3 4 0\n";
pub const ANSWER: &str = "2 1 1\n3 1 1\n3 0 1\n";
/// Cleared by `0 0 1`.
pub const EASY: &str = r#"{"columns":[[1],[],[1],[1],[]],"limit":1}"#;

/// A full 9 × 12 board in ten colours, which no search finishes.
pub fn endless() -> String {
    let column = |x: usize| (0..12).map(|y| (x * 3 + y * 7 + x * y / 5) % 10 + 1).collect();
    let columns: Vec<Vec<usize>> = (0..9).map(column).collect();
    serde_json::json!({ "columns": columns }).to_string()
}

#[derive(Debug)]
pub struct Ran {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

impl From<Output> for Ran {
    fn from(output: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { status: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
    }
}

impl Ran {
    pub fn json_lines(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    #[track_caller]
    pub fn assert_prints(&self, out: &str) {
        assert_eq!((self.status, &*self.out), (Some(0), out), "{}", self.err);
    }

    #[track_caller]
    pub fn assert_says(&self, words: &str) {
        assert!(self.err.contains(words), "{self:?}");
    }

    #[track_caller]
    pub fn assert_refuses(&self, words: &str) {
        assert_eq!((self.status, &*self.out), (Some(2), ""), "{}", self.err);
        self.assert_says(words);
    }
}

pub fn start(args: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mayan"));
    command.args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.spawn().unwrap()
}

/// Runs it on these pieces of input, for as long as it reads them.
pub fn stream<'a>(args: &[&str], pieces: impl Iterator<Item = &'a [u8]> + Send) -> Ran {
    let mut child = start(args);
    let mut input = child.stdin.take().unwrap();
    thread::scope(|scope| {
        scope.spawn(move || pieces.map(|piece| input.write_all(piece)).any(|sent| sent.is_err()));
        child.wait_with_output().unwrap().into()
    })
}

pub fn mayan(args: &[&str], input: impl AsRef<[u8]>) -> Ran {
    stream(args, [input.as_ref()].into_iter())
}
