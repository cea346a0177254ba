//! `mayan verify`.

use std::ffi::OsString;
use std::time::{Duration, Instant};

use mayan::coach::Outlook;
use mayan::pack::{Level, LevelReport, Pack, Verification, Verifier};
use mayan::solve::Config;

use crate::exit::{Exit, Failure};
use crate::interrupt::Interrupt;
use crate::progress::Progress;
use crate::{flags, input, output};

/// The nodes between two looks at the clock.
const STEP_NODES: u64 = 4096;

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// A pack's file, link or code; standard input without it
    #[arg(value_name = "FILE|LINK")]
    input: Option<OsString>,
    /// Also reject a level with more than one shortest solution
    #[arg(long)]
    unique: bool,
    /// Stop after this long and print what is known [default: no limit]
    #[arg(long, value_name = "SECONDS", value_parser = flags::seconds)]
    #[arg(allow_negative_numbers = true)]
    time_limit: Option<Duration>,
    /// Print the result as one line of JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> Result<Exit, Failure> {
    verify(args).inspect_err(|failure| output::print_failure(failure, args.json))
}

fn verify(args: &Args) -> Result<Exit, Failure> {
    let pack = Pack::read(&input::read_text(args.input.as_deref())?)?;
    let interrupt = Interrupt::catch();
    let _listening = interrupt.listen();
    let verification = work(&pack, args.time_limit, &interrupt);

    let is_faulty = |report: &LevelReport| {
        report.status == Outlook::Lost
            || report.duplicate_of.is_some()
            || args.unique && report.solutions.is_some_and(|count| count > 1)
    };
    let faulty = verification.levels.iter().filter(|report| is_faulty(report)).count();
    if args.json {
        output::print_verdict(&output::json_line(&verification));
    } else {
        for (number, (level, report)) in (1..).zip(pack.levels.iter().zip(&verification.levels)) {
            let mark = match (is_faulty(report), report.finished) {
                (true, _) => "FAULT",
                (false, true) => "ok",
                (false, false) => "open",
            };
            // A title is someone else's text, which the terminal must not obey.
            let title = level.title.replace(char::is_control, " ");
            output::print_verdict(&format!(
                "{number:3} {mark:5} {title}: {}\n",
                describe(level, report)
            ));
        }
        let open = verification.levels.iter().filter(|report| !report.finished).count();
        let levels = pack.levels.len();
        output::print_verdict(&format!("levels: {levels}, faulty: {faulty}, open: {open}\n"));
    }
    Ok(match (faulty, verification.finished) {
        (1.., _) => Exit::Rejected,
        (0, true) => Exit::Done,
        (0, false) => Exit::Unfinished,
    })
}

/// Verifies until it is finished, out of time or interrupted.
fn work(pack: &Pack, time_limit: Option<Duration>, interrupt: &Interrupt) -> Verification {
    let (mut verifier, started) = (Verifier::new(pack, Config::default()), Instant::now());
    let mut progress = Progress::anywhere();
    while !verifier.advance(STEP_NODES)
        && !interrupt.came()
        && time_limit.is_none_or(|limit| started.elapsed() < limit)
    {
        progress.update(started.elapsed(), || {
            let levels = verifier.verification().levels;
            let done = levels.iter().filter(|report| report.finished).count();
            format!("{done} of {} levels verified; Ctrl-C prints what is known", levels.len())
        });
    }
    progress.clear();
    verifier.verification()
}

fn describe(level: &Level, report: &LevelReport) -> String {
    let limit = level.puzzle.limit().map(|limit| usize::from(limit.get()));
    let length = report.length.map(|length| length as usize);
    let mut parts = vec![match (report.status, length, limit) {
        (_, Some(length), Some(limit)) if length != limit => {
            format!("needs {} and allows {limit}", output::moves(length))
        }
        (_, Some(length), _) => output::moves(length),
        (Outlook::Lost, _, Some(limit)) => format!("cannot be won in {}", output::moves(limit)),
        (Outlook::Lost, ..) => "cannot be won".into(),
        (Outlook::Winnable, ..) => "can be won; its shortest length is not proven".into(),
        (Outlook::Unknown, ..) => "not decided".into(),
    }];
    let solutions = |count| if count == 1 { "unique".into() } else { format!("{count} solutions") };
    parts.extend(report.solutions.map(solutions));
    parts.extend(report.difficulty.map(|difficulty| difficulty.name().into()));
    parts.extend(report.duplicate_of.map(|index| format!("duplicate of level {}", index + 1)));
    parts.join(", ")
}
