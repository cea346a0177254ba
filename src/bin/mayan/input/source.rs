//! Text from a file, a link or standard input, in bounded memory.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, BufRead, BufReader, IsTerminal, Read};

use mayan::format::{self, Fault, Format, MAX_TEXT};

use crate::exit::Failure;
use crate::output;

/// One byte more than a text may have, which is enough to refuse it.
pub const MOST_BYTES: u64 = MAX_TEXT as u64 + 1;

/// Where input comes from.
pub struct Source {
    pub reader: Box<dyn BufRead>,
    name: String,
    typed: bool,
}

impl Source {
    /// Standard input for nothing or `-`; else the file of that name; else the link that it is.
    pub fn open(argument: Option<&OsStr>) -> Result<Self, Failure> {
        let Some(path) = argument.filter(|&path| path != "-") else {
            let (reader, typed) = (Box::new(io::stdin().lock()), io::stdin().is_terminal());
            if typed {
                let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
                output::note(format_args!("type or paste, then press {end} (or see mayan --help)"));
            }
            return Ok(Self { reader, name: "standard input".into(), typed });
        };
        let name = path.to_string_lossy().into_owned();
        let reader: Box<dyn BufRead> = match File::open(path) {
            Ok(file) => Box::new(BufReader::new(file)),
            Err(_) if is_link(&name) => Box::new(io::Cursor::new(name.replace(['\r', '\n'], " "))),
            Err(error) => return Err(Failure::io(name, error)),
        };
        Ok(Self { reader, name, typed: false })
    }

    pub fn failure(&self, error: io::Error) -> Failure {
        Failure::io(&self.name, error)
    }

    /// All of its bytes. Typing ends with the last column of contest text, as for any contest
    /// solution.
    fn bytes(mut self) -> Result<Vec<u8>, Failure> {
        let mut bytes = Vec::new();
        let mut reader = (&mut self.reader).take(MOST_BYTES);
        let read = loop {
            if !self.typed {
                break reader.read_to_end(&mut bytes);
            }
            match reader.read_until(b'\n', &mut bytes) {
                Ok(1..) if !is_whole_contest_text(&bytes) => {}
                end => break end,
            }
        };
        read.map_err(|error| self.failure(error))?;
        Ok(bytes)
    }
}

/// Whether an argument that names no file is a link, damaged or not, and no mistyped file name.
fn is_link(argument: &str) -> bool {
    let code = argument.rsplit('#').next().unwrap_or(argument).trim();
    argument.contains("://")
        || argument.starts_with('#')
        || code.starts_with("1p") && !code.contains(['.', '/', '\\'])
        || !format::decode(argument).is_err_and(|error| error.fault() == &Fault::DamagedLink)
}

fn is_whole_contest_text(bytes: &[u8]) -> bool {
    let read = format::read(&String::from_utf8_lossy(bytes), format::Options::default());
    read.is_ok_and(|reading| reading.format == Format::Contest)
}

/// At most [`MOST_BYTES`], which [`format::decode_bytes`] refuses.
pub fn read_bytes(argument: Option<&OsStr>) -> Result<Vec<u8>, Failure> {
    Source::open(argument)?.bytes()
}

pub fn read_text(argument: Option<&OsStr>) -> Result<String, Failure> {
    Ok(format::decode_bytes(&read_bytes(argument)?)?)
}
