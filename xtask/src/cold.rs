//! Tells the search's code from the rest, so that one is built for speed and the other for size.
//! Built all for speed, the module is too heavy for a first visit; built all for size, the search
//! takes two fifths longer.
//!
//! Stable Rust has one optimisation level for a whole crate, but LLVM takes a list of attributes
//! for single functions. The list is made from the crate's unoptimised LLVM IR.

use std::collections::BTreeMap;

/// Whatever this module defines or calls keeps the crate's own optimisation level, unless it is
/// marked `#[cold]`.
const HOT_MODULE: &str = "mayan::solve::";
/// Parts of it that run once for many nodes. What they call in the other parts is fast anyway.
const NOT_HOT: [&str; 7] = [
    "serde",
    "core::fmt",
    "solve::pool::",
    "solve::search::",
    "solve::answer::",
    "proof::schedule::",
    "proof::sharing::",
];

/// A function in the IR.
struct Function<'a> {
    /// The comments above it, where rustc writes its path.
    comments: &'a str,
    /// The symbols that it refers to.
    uses: Vec<&'a str>,
}

/// The list for LLVM's `-forceattrs-csv-path`, or none if the IR holds no search.
pub fn attributes(ir: &str) -> Option<String> {
    let (marked, mut cold): (BTreeMap<_, _>, _) =
        functions(ir).into_iter().partition(|(_, it)| it.comments.contains("Attrs: cold"));
    let is_search =
        |path: &str| path.contains(HOT_MODULE) && !NOT_HOT.iter().any(|part| path.contains(part));
    let mut hot: Vec<&str> =
        cold.iter().filter(|(_, it)| is_search(it.comments)).map(|(&symbol, _)| symbol).collect();
    hot.first()?;
    while let Some(symbol) = hot.pop() {
        hot.extend(cold.remove(symbol).into_iter().flat_map(|function| function.uses));
    }
    Some(
        cold.keys()
            .chain(marked.keys())
            .map(|symbol| format!("{symbol},optsize\n{symbol},minsize\n"))
            .collect(),
    )
}

/// Every function that the IR defines, by its symbol.
fn functions(ir: &str) -> BTreeMap<&str, Function<'_>> {
    let parse = |text| {
        let (before, definition) = str::split_once(text, "\ndefine ")?;
        let comments = before.rsplit("\n\n").next()?;
        let mut uses = symbols(definition);
        Some((uses.next()?, Function { comments, uses: uses.collect() }))
    };
    ir.split("\n}\n").filter_map(parse).collect()
}

/// Each `@name` or `@"name"`.
fn symbols(text: &str) -> impl Iterator<Item = &str> {
    let ends_name = |c: char| !(c.is_ascii_alphanumeric() || "_$.".contains(c));
    let names = text.split('@').skip(1).map(|rest| rest.trim_start_matches('"'));
    names.filter_map(move |rest| rest.split(ends_name).next())
}

#[cfg(test)]
mod tests {
    const IR: &str = r#"
declare void @abort()

; mayan::solve::proof::Prover::advance
; Function Attrs: nounwind
define internal void @advance() {
start:
  br label %next

next:
  call void @"next$LT$T$GT$"()
}

; mayan::solve::proof::Prover::new
; Function Attrs: cold nounwind
define void @new() {
  call void @read()
}

; core::iter::next
define internal void @"next$LT$T$GT$"() {
  call void @abort()
}

define void @read() {
  call void @advance()
}
"#;

    #[test]
    fn only_what_the_search_never_calls_is_built_for_size() {
        assert_eq!(
            super::attributes(IR).unwrap(),
            "read,optsize\nread,minsize\nnew,optsize\nnew,minsize\n"
        );
    }

    #[test]
    fn a_search_that_has_moved_is_noticed() {
        assert_eq!(super::attributes(&IR.replace("::solve::", "::other::")), None);
    }
}
