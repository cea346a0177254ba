//! A file in any format and encoding: no panic, and whatever is read can be written and read again.
#![no_main]

use mayan::format::{self, Content, Format, Options};
use mayan::rules::Game;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(text) = format::decode_bytes(bytes) else { return };
    // The length chooses the options, so that a seed is a plain file.
    let game = Game::ALL.get(bytes.len() % 4).copied();
    let from = Format::ALL.get(bytes.len() % 7).copied();
    read(&text, Options::default());
    read(&text, Options::new(game, None));
    read(&text, Options::new(game, from));
});

fn read(text: &str, options: Options) {
    match format::read(text, options).map(|reading| reading.content) {
        Err(error) => assert!(!error.to_string().contains(char::is_control)),
        Ok(Content::Moves(moves)) => {
            assert_eq!(format::read_moves(&format::write_moves(&moves)), Ok(moves));
        }
        Ok(Content::Set(entries)) => assert!(entries.iter().all(|entry| entry.number > 0)),
        Ok(Content::Board(found)) => {
            assert!(found.flipped().is_none_or(|draft| draft.grid.floating().is_empty()));
            assert!(found.doubt.iter().all(|doubt| !doubt.text.contains(char::is_control)));
            let Ok(shared) = found.validate() else { return };
            for format in [Format::Link, Format::Json, Format::Contest, Format::Grid] {
                let Ok(written) = format::write(&shared, format) else { continue };
                let read = |game| format::parse(&written, Options::new(game, None));
                if format::losses(&shared, format).is_empty() {
                    assert_eq!(read(None).as_ref(), Ok(&shared));
                } else if format == Format::Contest {
                    assert!(Game::ALL.iter().any(|&game| read(Some(game)).is_ok()));
                }
            }
        }
        Ok(other) => panic!("no check for {other:?}"),
    }
}
