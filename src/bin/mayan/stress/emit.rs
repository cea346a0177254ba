//! Writes the inputs and their right outputs as files for a judge.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use mayan::check::Bug;

use super::cases::{Aim, Case};
use crate::exit::Failure;

pub const LIST: &str = "catches.txt";

/// Writes `01.in`, `01.out` and so on, and the list of what each catches. It overwrites nothing.
pub fn emit(
    folder: &Path,
    cases: impl Iterator<Item = (Aim, Case)>,
    count: usize,
) -> Result<(), Failure> {
    let digits = count.to_string().len().max(2);
    let stem = |number: usize| format!("{number:0digits$}");
    let pairs =
        (1..=count).flat_map(|number| ["in", "out"].map(|kind| format!("{}.{kind}", stem(number))));
    if let Some(taken) =
        pairs.chain([LIST.to_owned()]).map(|name| folder.join(name)).find(|path| path.exists())
    {
        let message =
            format!("{} is already there; give a folder without earlier tests", taken.display());
        return Err(Failure::new("file-exists", message));
    }
    if folder.is_file() {
        let message = format!("{} is a file; --emit takes a folder", folder.display());
        return Err(Failure::new("file-exists", message));
    }
    let write = || -> io::Result<()> {
        fs::create_dir_all(folder)?;
        let mut list = File::create(folder.join(LIST))?;
        for (number, (aim, case)) in (1..=count).zip(cases) {
            let stem = stem(number);
            fs::write(folder.join(format!("{stem}.in")), case.input())?;
            fs::write(folder.join(format!("{stem}.out")), case.right.to_string())?;
            writeln!(list, "{stem}.in: {aim}\n{}", also_caught(aim, &case))?;
        }
        Ok(())
    };
    write().map_err(|error| Failure::io(folder.display(), error))
}

/// The other bugs that are seen to change the output. Wrong coordinates change nearly every one.
fn also_caught(aim: Aim, case: &Case) -> String {
    let telling =
        |&bug: &Bug| aim != Aim::Bug(bug) && !matches!(bug, Bug::CountsFromOne | Bug::PrintsYFirst);
    let caught = Bug::ALL.iter().copied().filter(telling).filter(|&bug| case.catches(bug));
    let also = if matches!(aim, Aim::Bug(_)) { "also " } else { "" };
    caught.map(|bug| format!("  {also}catches programs that {bug}\n")).collect()
}
