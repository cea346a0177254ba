//! The `mayan` command.

mod check;
mod convert;
mod exit;
mod explain;
mod flags;
mod generate;
mod input;
mod interrupt;
mod output;
mod progress;
mod solve;
mod stress;
mod verify;

use std::process::ExitCode;

use clap::error::ContextKind;
use clap::{Parser, Subcommand};

/// Solves the Mayan puzzle (NOIP 2011), Move the Box and Panel de Pon puzzles.
///
/// With no command it is `mayan solve`, and so a drop-in contest solution: mayan < mayan.in
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true, after_help = exit::HELP)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    solve: solve::Args,
}

#[derive(Subcommand)]
enum Command {
    /// Print the moves that clear a board, or -1 if there are none
    Solve(solve::Args),
    /// Write a puzzle in another format
    Convert(convert::Args),
    /// Make puzzles of a proven shortest length, as one line of JSON each
    Generate(generate::Args),
    /// Prove each level of a pack, count its solutions and look for duplicates
    Verify(verify::Args),
    /// Judge a program's output, and name the likely bug behind a wrong one
    Check(check::Args),
    /// Run a contest solution on inputs aimed at the usual mistakes, or write them as files
    Stress(stress::Args),
}

/// The error for a first argument that is nearly a command's name. It would pass for a file's.
fn misspelt_command() -> Option<clap::Error> {
    let commands_only = Command::augment_subcommands(clap::Command::new("mayan"));
    let error = commands_only.try_get_matches_from(std::env::args_os().take(2)).err()?;
    error.get(ContextKind::SuggestedSubcommand).is_some().then_some(error)
}

fn main() -> ExitCode {
    let cli = Cli::try_parse().unwrap_or_else(|error| misspelt_command().unwrap_or(error).exit());
    let result = match cli.command.unwrap_or(Command::Solve(cli.solve)) {
        Command::Solve(args) => solve::run(&args),
        Command::Convert(args) => convert::run(&args),
        Command::Generate(args) => generate::run(&args),
        Command::Verify(args) => verify::run(&args),
        Command::Check(args) => check::run(&args),
        Command::Stress(args) => stress::run(&args),
    };
    let exit = result.unwrap_or_else(|failure| {
        output::note(failure);
        exit::Exit::BadInput
    });
    ExitCode::from(exit as u8)
}
