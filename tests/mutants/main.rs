//! Measures the tester's inputs: three plain solutions are changed in one place at a time, and a
//! usual test has to catch every change that is not listed in `harmless.txt`.
//!
//! All of them take minutes: `cargo test --release --test mutants -- --ignored --nocapture`.
//! The solutions are in C, so that a slip reads past an array as silently as a student's does.

#![cfg(all(unix, feature = "cli"))]

mod mutate;

use std::io::{Read, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::LazyLock;

use mayan::tester::{Case, Inputs, PACKAGE_COUNT, Purpose, Settings};

use self::mutate::{Mutant, mutants};

const SOLUTIONS: [(&str, &str); 3] = [
    ("marks.c", include_str!("marks.c")),
    ("stacks.c", include_str!("stacks.c")),
    ("rows.c", include_str!("rows.c")),
];

/// The inputs of a usual test.
static INPUTS: LazyLock<Vec<(Purpose, Case)>> = LazyLock::new(|| {
    let Settings { seed, count, large, .. } = Settings::default();
    Inputs::new(seed, large).take(count).collect()
});

fn all_mutants() -> impl Iterator<Item = Mutant> {
    SOLUTIONS.into_iter().flat_map(|(file, source)| mutants(file, source))
}

fn harmless() -> impl Iterator<Item = &'static str> {
    include_str!("harmless.txt").lines().filter(|line| !line.is_empty() && !line.starts_with('#'))
}

fn is_harmless(mutant: &Mutant) -> bool {
    harmless().any(|name| name == mutant.name)
}

/// The number, from 1, of a usual input that a program fails. The ten contest-like inputs take
/// long, so they come last, and only if asked for.
fn first_failure(source: &str, with_contest: bool) -> Option<usize> {
    let folder = tempfile::tempdir().unwrap();
    let (file, program) = (folder.path().join("solution.c"), folder.path().join("solution"));
    std::fs::write(&file, [include_str!("prelude.h"), source].concat()).unwrap();
    let mut compiler = Command::new("cc");
    compiler.args(["-O1", "-w", "-fno-strict-aliasing", "-o"]).args([&program, &file]);
    assert!(compiler.status().unwrap().success(), "{source}");
    let failing = |contest: bool, limit_ms: &str| {
        let fails = |(purpose, case): &(Purpose, Case)| {
            (*purpose == Purpose::Contest) == contest && !passes(&program, case, limit_ms)
        };
        INPUTS.iter().position(fails).map(|index| index + 1)
    };
    failing(false, "1000").or_else(|| with_contest.then(|| failing(true, "30000"))?)
}

fn passes(program: &Path, case: &Case, limit_ms: &str) -> bool {
    let mut command = Command::new(program);
    command
        .env("LIMIT_MS", limit_ms)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null());
    let mut child = command.spawn().unwrap();
    // This fails only if the program has ended without reading, which its output will show.
    let _ = child.stdin.take().unwrap().write_all(case.input().as_bytes());
    let mut output = Vec::new();
    child.stdout.take().unwrap().take(1000).read_to_end(&mut output).unwrap();
    child.wait().unwrap().success() && output == case.right.to_string().as_bytes()
}

#[test]
fn the_solutions_themselves_pass() {
    for (file, source) in SOLUTIONS {
        assert_eq!(first_failure(source, false), None, "{file}");
    }
}

#[test]
fn the_list_of_harmless_changes_names_only_mutants() {
    let names: Vec<String> = all_mutants().map(|mutant| mutant.name).collect();
    harmless().for_each(|name| assert!(names.iter().any(|own| own == name), "{name}"));
}

#[test]
fn a_sample_of_the_mutants_is_caught() {
    for mutant in all_mutants().filter(|mutant| !is_harmless(mutant)).step_by(30) {
        assert!(first_failure(&mutant.source, true).is_some(), "{}", mutant.name);
    }
}

#[test]
#[ignore = "takes minutes"]
fn every_mutant_that_is_not_harmless_is_caught() {
    let mutants: Vec<_> = all_mutants().filter(|mutant| !is_harmless(mutant)).collect();
    let caught: Vec<_> = first_failures(&mutants, true).into_iter().flatten().collect();
    let early = caught.iter().filter(|&&number| number <= PACKAGE_COUNT).count();
    println!(
        "{} of {} caught, {early} by the first {PACKAGE_COUNT} inputs",
        caught.len(),
        mutants.len()
    );
    assert_eq!(caught.len(), mutants.len());
}

#[test]
#[ignore = "takes minutes"]
fn the_harmless_mutants_pass() {
    let mutants: Vec<_> = all_mutants().filter(is_harmless).collect();
    assert!(first_failures(&mutants, false).iter().all(Option::is_none));
}

/// Tries and prints each mutant, on a few threads.
fn first_failures(mutants: &[Mutant], with_contest: bool) -> Vec<Option<usize>> {
    let test = |mutant: &Mutant| {
        let failure = first_failure(&mutant.source, with_contest);
        println!("{:>6} {}", failure.map_or("passed".to_owned(), |n| n.to_string()), mutant.name);
        failure
    };
    std::thread::scope(|scope| {
        let shares = mutants.chunks(mutants.len().div_ceil(4));
        let threads: Vec<_> = shares
            .map(|share| scope.spawn(move || share.iter().map(test).collect::<Vec<_>>()))
            .collect();
        threads.into_iter().flat_map(|thread| thread.join().unwrap()).collect()
    })
}
