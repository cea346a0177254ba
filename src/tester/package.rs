//! The inputs and their right outputs as files for another judge.

use serde::Serialize;

use super::case::Case;
use super::inputs::{CONTEST_INPUTS, SHORT_ROUND};

/// The usual number of tests in a package, which ends with the contest-like ones.
pub const PACKAGE_COUNT: usize = SHORT_ROUND + CONTEST_INPUTS;

/// The judge that a package is laid out for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// `01.in`, `01.out` and so on, and nothing else. Hydro takes it too, with its own limits.
    Luogu,
    /// The same, and the contest's limits in `config.yaml`.
    Hydro,
    /// `data/secret/01.in`, `data/secret/01.ans` and so on, and the limits, as Kattis has them too.
    Domjudge,
}

impl Layout {
    /// The layout called `luogu`, `hydro` or `domjudge`.
    pub fn from_name(name: &str) -> Option<Self> {
        match name {
            "luogu" => Some(Self::Luogu),
            "hydro" => Some(Self::Hydro),
            "domjudge" => Some(Self::Domjudge),
            _ => None,
        }
    }
}

/// A file of a package.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct TestFile {
    /// Its path in the package, with `/` between folders.
    pub name: String,
    /// Its content.
    pub text: String,
}

/// Each case's input and then its output, followed by any files of settings.
pub fn package(cases: &[Case], layout: Layout) -> Vec<TestFile> {
    let (folder, extension, settings): (_, _, &[(&str, &str)]) = match layout {
        Layout::Luogu => ("", "out", &[]),
        Layout::Hydro => ("", "out", &[("config.yaml", "time: 3s\nmemory: 128m\n")]),
        Layout::Domjudge => (
            "data/secret/",
            "ans",
            &[
                ("problem.yaml", "name: Mayan puzzle\nlimits:\n  memory: 128\n"),
                ("domjudge-problem.ini", "timelimit = 3\n"),
            ],
        ),
    };
    let digits = cases.len().max(10).ilog10() as usize + 1;
    let mut files = Vec::new();
    for (number, case) in (1_usize..).zip(cases) {
        for (extension, text) in [("in", case.input()), (extension, case.right.to_string())] {
            files.push(TestFile { name: format!("{folder}{number:0digits$}.{extension}"), text });
        }
    }
    for &(name, text) in settings {
        files.push(TestFile { name: name.to_owned(), text: text.to_owned() });
    }
    files
}
