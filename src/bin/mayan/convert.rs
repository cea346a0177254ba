//! `mayan convert`.

use std::ffi::OsString;

use mayan::format::{self, Fault, Format, Loss, Options, Shared};
use mayan::rules::Game;

use crate::exit::{Exit, Failure};
use crate::flags::{self, PuzzleFlags};
use crate::input::{self, Contents};
use crate::output;

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// A puzzle in any format; standard input without it
    #[arg(value_name = "FILE|LINK")]
    input: Option<OsString>,
    /// The format to write
    #[arg(long, value_name = "FORMAT", value_parser = flags::format())]
    to: Format,
    /// With --to link: the page's address, to print a whole link instead of its code
    #[arg(long, value_name = "URL")]
    base: Option<String>,
    #[command(flatten)]
    puzzle: PuzzleFlags,
}

pub fn run(args: &Args) -> Result<Exit, Failure> {
    match input::load(&input::read_text(args.input.as_deref())?, &args.puzzle)? {
        Contents::One(loaded) => {
            loaded.announce();
            let text = write(&loaded.shared, args)?;
            let game = game_to_read(&text, &loaded.shared, args.to)?;
            output::print(&text);
            warn_of_losses(&loaded.shared, args.to);
            if let Some(game) = game {
                output::note(format_args!("to read it again, add --game {}", game.name()));
            }
        }
        Contents::Set(set) => {
            input::report_skipped(&set)?;
            let one_a_line = matches!(args.to, Format::Json | Format::Link | Format::Stack);
            for (title, loaded) in &set {
                let Ok(loaded) = loaded else { continue };
                let text = write(&loaded.shared, args)?;
                output::print(&if one_a_line { text } else { format!("# {title}\n{text}\n") });
            }
        }
    }
    Ok(Exit::Done)
}

fn write(shared: &Shared, args: &Args) -> Result<String, Failure> {
    let text = match args.to {
        Format::Contest if shared.puzzle().limit().is_none() => {
            return Err(Failure::new("missing-limit", "contest text needs a limit; add --limit"));
        }
        Format::Moves if shared.moves().is_none() => {
            return Err(Failure::new("no-moves", "it holds no moves; mayan solve finds them"));
        }
        format => format::write(shared, format)?,
    };
    Ok(match args.base.as_deref().filter(|_| args.to == Format::Link) {
        Some(base) => format!("{}#{text}", base.split_once('#').map_or(base, |(page, _)| page)),
        None => text,
    })
}

/// The game that must be named to read the text again, if any. A text that nothing reads is refused.
fn game_to_read(text: &str, shared: &Shared, format: Format) -> Result<Option<Game>, Failure> {
    let board = shared.puzzle().board();
    let width = board.size().width();
    let own = Game::ALL.iter().copied().find(|game| game.size().width() == width);
    match format {
        Format::Stack => Ok(own),
        Format::Contest => Ok(own.filter(|&game| game != Game::Mayan)),
        Format::Grid if format::parse(text, Options::default()).is_err() => {
            let height = board.columns().iter().map(Vec::len).max().unwrap_or(0) as u8;
            Err(format::Error::from(Fault::WrongSize { width, height }).into())
        }
        _ => Ok(None),
    }
}

fn warn_of_losses(shared: &Shared, format: Format) {
    let name = |loss| match loss {
        Loss::Size => "the size",
        Loss::Goal => "the goal",
        Loss::Limit => "the limit",
        Loss::EqualSwaps => "the rule on equal swaps",
        Loss::VerticalSwaps => "the rule on vertical swaps",
        Loss::Moves => "the moves",
        _ => "a setting",
    };
    let lost: Vec<&str> = format::losses(shared, format).into_iter().map(name).collect();
    if !lost.is_empty() {
        let (format, lost) = (format.name(), lost.join(", "));
        output::note(format_args!("{format} text does not keep {lost}; json and link do"));
    }
}
