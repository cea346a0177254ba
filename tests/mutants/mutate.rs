//! Changes a C program in one place at a time, by its text alone.

/// A program with one line changed.
pub struct Mutant {
    /// The file, the line's number, and the line as it now is.
    pub name: String,
    pub source: String,
}

/// Operators are written with a space on each side, and `&` and `*` are left alone.
const SWAPS: [(&str, &str); 13] = [
    (" < ", " <= "),
    (" <= ", " < "),
    (" > ", " >= "),
    (" >= ", " > "),
    (" == ", " != "),
    (" != ", " == "),
    (" && ", " || "),
    (" || ", " && "),
    (" + ", " - "),
    (" - ", " + "),
    ("(!", "("),
    ("continue;", "break;"),
    ("break;", "continue;"),
];
const WEAK_HASHES: [(&str, &[&str]); 2] = [
    ("BASE", &["1", "2", "3", "4", "8", "16", "32", "256"]),
    ("MODULUS", &["251", "1009", "10007", "65536", "100003"]),
];
/// A `while` loop is cut short after each of these numbers of rounds.
const CAPS: [u8; 8] = [1, 2, 3, 4, 5, 6, 7, 8];

pub fn mutants(file: &str, source: &str) -> Vec<Mutant> {
    let lines: Vec<&str> = source.lines().collect();
    let mut mutants = Vec::new();
    // Only the bodies of functions are indented.
    for (index, line) in lines.iter().enumerate().filter(|(_, line)| line.starts_with(' ')) {
        for changed in changes(line.trim()) {
            let source = [&lines[..index], &[&changed], &lines[index + 1..]].concat().join("\n");
            mutants.push(Mutant { name: format!("{file}:{} {changed}", index + 1), source });
        }
    }
    mutants
}

fn changes(line: &str) -> Vec<String> {
    let mut changes = Vec::new();
    let mut replace = |at: usize, old: &str, new: &str| {
        changes.push([&line[..at], new, &line[at + old.len()..]].concat());
    };
    let weak = WEAK_HASHES.iter().flat_map(|&(old, weak)| weak.iter().map(move |&new| (old, new)));
    for (old, new) in SWAPS.into_iter().chain(weak) {
        // `< 5` to `<= 5` is the same change as to `< 6`, which is made below.
        let is_bound = |at: usize| {
            old.contains(['<', '>'])
                && line[at + old.len()..].starts_with(|c: char| c.is_ascii_digit())
        };
        line.match_indices(old)
            .filter(|&(at, _)| !is_bound(at))
            .for_each(|(at, _)| replace(at, old, new));
    }
    for (at, digits) in numbers(line) {
        let number: i32 = digits.parse().unwrap();
        for other in [number + 1, number - 1] {
            replace(at, digits, &if other < 0 { format!("({other})") } else { other.to_string() });
        }
    }
    if let Some((condition, rest)) =
        line.strip_prefix("while (").and_then(|rest| rest.rsplit_once(')'))
    {
        changes.extend(
            CAPS.map(|cap| format!("for (int k = 0; k < {cap} && ({condition}); k++){rest}")),
        );
    }
    let declares = ["int ", "char ", "unsigned ", "State ", "typeof"]
        .iter()
        .any(|word| line.starts_with(word));
    let returns_value = line.starts_with("return ");
    if line.ends_with(';') && !declares && !returns_value {
        changes.push(format!("; // {line}"));
    }
    changes
}

/// Each number that is not in quotes, with its place.
fn numbers(line: &str) -> Vec<(usize, &str)> {
    let starts = |&(at, c): &(usize, char)| {
        c.is_ascii_digit()
            && !line[..at].ends_with(|before: char| before.is_ascii_alphanumeric())
            && line[..at].matches(['"', '\'']).count().is_multiple_of(2)
    };
    let digits = |at: usize| line[at..].split(|c: char| !c.is_ascii_digit()).next().unwrap();
    line.char_indices().filter(starts).map(|(at, _)| (at, digits(at))).collect()
}
