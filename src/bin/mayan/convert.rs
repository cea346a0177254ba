//! `mayan convert`.

use std::ffi::OsString;

use mayan::format::{self, Format, Loss, Shared};

use crate::exit::{Exit, Failure};
use crate::flags::{self, PuzzleFlags};
use crate::input::{self, Levels};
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
    match input::levels(&input::read_text(args.input.as_deref())?, &args.puzzle)? {
        Levels::One(level) => {
            level.announce();
            output::print(&write(&level.shared, args)?);
            warn_of_losses(&level.shared, args.to);
        }
        Levels::Set(set) => {
            input::report_skipped(&set)?;
            let one_a_line = matches!(args.to, Format::Json | Format::Link | Format::Stack);
            for (title, level) in &set {
                let Ok(level) = level else { continue };
                let text = write(&level.shared, args)?;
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
