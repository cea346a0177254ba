//! Writes the inputs and their right outputs as files for a judge. It overwrites nothing.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use mayan::check::{Bug, mimic};
use mayan::tester::{Case, Inputs, Layout, Purpose, TestFile, package};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::exit::Failure;

const LIST: &str = "catches.txt";

/// Writes a zip if the path is named like one, or else a folder. Returns what to say of it.
pub fn emit(path: &Path, inputs: Inputs, count: usize, layout: Layout) -> Result<String, Failure> {
    let is_zip =
        path.extension().is_some_and(|end| end.eq_ignore_ascii_case("zip")) && !path.is_dir();
    if path.is_file() {
        let problem = if is_zip { "is already there" } else { "is a file; --emit takes a folder" };
        return Err(Failure::new("file-exists", format!("{} {problem}", path.display())));
    }
    let (purposes, cases): (Vec<_>, Vec<_>) = inputs.take(count).unzip();
    let mut files = package(&cases, layout);
    let failure = |error| Failure::io(path.display(), error);
    if is_zip {
        // Luogu refuses a zip with anything but tests in it, so the list is left out.
        write_zip(path, &files).map_err(failure)?;
        return Ok(format!("Wrote {count} pairs to {}.\n", path.display()));
    }
    let inputs = files.iter().step_by(2).zip(purposes).zip(&cases);
    let text = inputs.map(|((file, purpose), case)| entry(&file.name, purpose, case)).collect();
    files.push(TestFile { name: LIST.to_owned(), text });
    if let Some(taken) = files.iter().map(|file| path.join(&file.name)).find(|path| path.exists()) {
        let message =
            format!("{} is already there; give a folder without earlier tests", taken.display());
        return Err(Failure::new("file-exists", message));
    }
    write_folder(path, &files).map_err(failure)?;
    Ok(format!("Wrote {count} pairs; {} says what each catches.\n", path.join(LIST).display()))
}

fn write_zip(path: &Path, files: &[TestFile]) -> io::Result<()> {
    let mut zip = ZipWriter::new(File::create_new(path)?);
    for file in files {
        zip.start_file(file.name.as_str(), SimpleFileOptions::default())?;
        zip.write_all(file.text.as_bytes())?;
    }
    zip.finish()?;
    Ok(())
}

fn write_folder(folder: &Path, files: &[TestFile]) -> io::Result<()> {
    for file in files {
        let path = folder.join(&file.name);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(path, &file.text)?;
    }
    Ok(())
}

/// What an input is for, and the bugs that are seen to change its output.
fn entry(name: &str, purpose: Purpose, case: &Case) -> String {
    let about = match purpose {
        Purpose::Trap => "made for a usual mistake",
        Purpose::Coverage => "needs the rules to be applied in every place",
        Purpose::Seeded => "a random small board",
        Purpose::Contest => return format!("{name}: like the contest's own inputs\n\n"),
        Purpose::Large => {
            return format!("{name}: a nearly full board and five moves, for speed\n\n");
        }
    };
    let is_caught =
        |&&bug: &&Bug| mimic(&case.puzzle, &[bug]).is_some_and(|wrong| wrong != case.right);
    let bugs = Bug::ALL.iter().filter(is_caught);
    let lines: String = bugs.map(|bug| format!("  catches programs that {bug}\n")).collect();
    format!("{name}: {about}\n{lines}\n")
}
